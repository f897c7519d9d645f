import srsly
import torch
from transformers import RobertaConfig, RobertaModel

from benchmarks.paper.roberta import word_piece_vocabulary, write_as_bert
from spacy_disc.layers.cloze import ClozeNetwork
from spacy_disc.models.base_encoder import base_settings, copy_base_weights
from spacy_disc.models.cloze_batch import word_pieces

PIECES = ["<s>", "<pad>", "</s>", "<unk>", "Ġwheat", "wheat", "Ġbuck", "?", "Ġ?", "<mask>"]
IDS = {piece: number for number, piece in enumerate(PIECES)}


def test_words_get_the_pieces_that_roberta_reads():
    ids = {piece: number for number, piece in enumerate(word_piece_vocabulary(IDS))}
    found = [PIECES[each] for word in ("wheat", "buckwheat", "?") for each in word_pieces(word, ids, True)]
    assert found == ["Ġwheat", "Ġbuck", "wheat", "?"]


def test_the_renamed_weights_give_robertas_states(tmp_path):
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
    config = RobertaConfig(vocab_size=len(IDS), type_vocab_size=1, initializer_range=0.5, **sizes)
    original = RobertaModel(config).eval()
    original.save_pretrained(tmp_path / "roberta")
    srsly.write_json(tmp_path / "roberta" / "vocab.json", IDS)
    write_as_bert(tmp_path / "roberta", tmp_path / "bert")

    network = ClozeNetwork(**base_settings(str(tmp_path / "bert"), None), rank=0, width=8)
    copy_base_weights(network, str(tmp_path / "bert"), None)
    pieces, places = torch.tensor([0, 4, 6, 5, 7, 2]), torch.arange(6)
    found = network._encode(torch.stack([pieces, places, places % 2, places * 0], dim=1), [6])
    torch.testing.assert_close(found, original(pieces[None]).last_hidden_state[0], atol=1e-3, rtol=0)
