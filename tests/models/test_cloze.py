import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.testing import assert_close
from transformers import BertModel

import spacy_disc
from spacy_disc.layers.bert import AdaptedLinear, within_sequences
from spacy_disc.layers.cloze import ClozeNetwork
from spacy_disc.models import base_encoder
from spacy_disc.models.blocks import overlapping
from spacy_disc.models.cloze_batch import Reading, build_cloze_batch, word_pieces
from spacy_disc.models.cloze_stream import ClozeStream
from spacy_disc.models.weights import load_state, quantize_, state_to_bytes
from spacy_disc.training.examples import parsed_docs
from tests.samples import RECORDS, randomise


def network_of(folder, rank=0):
    network = ClozeNetwork(**base_encoder.base_settings(str(folder), None), rank=rank, width=8)
    base_encoder.copy_base_weights(network, str(folder), None)
    return network


def test_our_bert_equals_the_transformers_librarys(tiny_bert):
    ids, turns = torch.randint(5, 40, (12,)), torch.randint(2, (12,))
    positions = torch.cat([torch.arange(7), torch.arange(5)])
    ours = network_of(tiny_bert)._encode(torch.stack([ids, positions, turns, 0 * ids], dim=1), [7, 5])
    library = BertModel.from_pretrained(tiny_bert).eval()
    parts = (slice(7), slice(7, 12))
    theirs = [library(ids[None, part], token_type_ids=turns[None, part])[0][0] for part in parts]
    assert_close(ours, torch.cat(theirs), atol=1e-4, rtol=1e-4)


def test_adapters_give_the_same_merged_as_apart_and_are_all_that_is_saved(tiny_bert):
    layer = randomise(network_of(tiny_bert, rank=2).layers[0])
    states = torch.randn(5, 32)
    with torch.no_grad():
        merged = layer(states, within_sequences([5]))
    assert_close(merged, layer(states, within_sequences([5])))
    assert "expand.up" in layer.state_dict() and "expand.weight" not in layer.state_dict()


def test_integer_products_and_their_gradients_are_close_and_no_row_affects_another():
    torch.manual_seed(0)
    layer = randomise(AdaptedLinear(64, 48, rank=2))
    layer.weight.normal_()
    states = (torch.randn(20, 64) * torch.logspace(-2, 2, 20)[:, None]).requires_grad_()
    results = []
    for layer.use_integers in (False, True):
        output = layer(states)
        with torch.no_grad():
            results.append(
                [output, *torch.autograd.grad(output, states, torch.ones_like(output)), layer(states)]
            )
    for exact, rounded in zip(*results, strict=True):
        assert 0 < ((exact - rounded).norm(dim=1) / exact.norm(dim=1)).max() < 0.04
    with torch.no_grad():
        assert torch.equal(layer(states[:3]), layer(states)[:3])


def test_each_token_is_read_from_its_own_pieces_in_any_block_or_part(nlp, tiny_bert):
    network = network_of(tiny_bert)
    record = {"utterances": [*RECORDS[0]["utterances"], {"text": ""}, {"text": "王老师也去吗？" * 90}] * 2}
    (doc,) = parsed_docs(nlp, [record])
    batch = build_cloze_batch([doc], network, Reading(4, 1, mask_above=0.0))
    pieces = list(network.piece_ids)
    read = "".join(pieces[number] for number in batch.inputs[batch.pieces, 0])
    assert read == "".join(utterance["text"] for utterance in record["utterances"])
    assert {pieces[number] for number in batch.inputs[torch.cat([batch.first, batch.following]), 0]} == {
        "[MASK]"
    }
    assert max(batch.lengths) == len(network.positions)


def test_an_unknown_latin_word_gets_its_ends_or_is_spelled_out():
    pieces = ["[UNK]", "s", "sheep", "shee", "##s", "##p", "##ish", "##h", "'"]
    ids = {piece: number for number, piece in enumerate(pieces)}
    assert [pieces[each] for each in word_pieces("sheepish", ids)] == ["s", "##h"]
    assert [pieces[each] for each in word_pieces("sheepishs's", ids, True)] == [
        "sheep",
        "##ish",
        "##s",
        "'",
        "s",
    ]


@given(st.integers(0, 60), st.integers(1, 9), st.integers(0, 8))
def test_blocks_bring_each_item_once(count, step, overlap):
    blocks = list(overlapping(count, step + overlap, overlap))
    assert [item for _, new, end in blocks for item in range(new, end)] == list(range(count))
    assert all(
        end - start <= step + overlap and new - start == min(overlap, new) for start, new, end in blocks
    )


def test_quantised_weights_are_saved_small_and_exact():
    layer, copy = torch.nn.Linear(256, 256), torch.nn.Linear(256, 256)
    original = layer.weight.detach().clone()
    load_state(copy, full := state_to_bytes(layer))
    assert torch.equal(copy.weight, original)
    quantize_(layer)
    load_state(copy, small := state_to_bytes(layer))
    assert torch.equal(copy.weight, layer.weight)
    assert len(small) < 0.3 * len(full)
    assert (layer.weight - original).abs().max() < original.abs().max() / 200


def test_a_folder_that_lacks_the_base_encoder_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv(base_encoder.FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(spacy_disc.InputError, match=f"{tmp_path.name}.*lacks config.json"):
        base_encoder.base_settings("some/encoder", None)


def test_offline_it_says_what_it_lacks(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    with pytest.raises(spacy_disc.InputError, match="bert-base-chinese.*SPACY_DISC_BASE_ENCODER"):
        spacy_disc.load("zh_accurate")


@pytest.mark.parametrize("long_text", ["好", "王老师也去吗？" * 90])
def test_a_stream_gives_what_one_pass_gives_when_nothing_looks_ahead(nlp, tiny_bert, long_text):
    network, reading = randomise(network_of(tiny_bert)).eval(), Reading(4, 1, mask_above=0.4)
    utterances = [*RECORDS[0]["utterances"], {"text": ""}, {"text": long_text}] * 2
    utterances = [{"speaker": each.get("speaker"), "text": each["text"]} for each in utterances]
    stream, streamed = ClozeStream(network, reading, 4), []
    for end in range(1, len(utterances) + 1):
        (window,) = parsed_docs(nlp, [{"utterances": utterances[max(end - 4, 0) : end]}])
        states = stream.encode(window, max(end - 4, 0))
        streamed.append(states[len(states) - len(window._.utterances[-1]) :])
    batch = build_cloze_batch(list(parsed_docs(nlp, [{"utterances": utterances}])), network, reading)
    with torch.no_grad():
        assert not torch.allclose(network(batch), torch.cat(streamed), atol=1e-3)
        network.looks_ahead = False
        assert_close(network(batch), torch.cat(streamed), atol=1e-3, rtol=1e-3)
