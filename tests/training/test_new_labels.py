"""A label that the bundled model lacks is usable before the first step of fine-tuning."""

import json
from pathlib import Path

import pytest
import torch

import spacy_disc
from spacy_disc.cli.scoring import score
from spacy_disc.conversation.record import without_labels
from spacy_disc.models.wrapping import module_of
from spacy_disc.training.splits import read_corpus
from spacy_disc.training.tuning import add_labels

CHATS = sorted((Path(__file__).parents[2] / "assets/corpus/written").glob("service-*.txt"))


def renamed(path):
    text = json.dumps(list(read_corpus(path, "train"))[:25], ensure_ascii=False)
    return json.loads(text.replace('"label": "你"', '"label": "您"').replace('"answer"', '"reply"'))


def weights_of(nlp):
    return module_of(nlp.get_pipe("disc_joint").model.get_ref("network")).state_dict()


@pytest.fixture(scope="module")
def grown():
    nlp = spacy_disc.load()
    assert add_labels(nlp, nlp.get_pipe("disc_joint"), renamed(CHATS[0])) == ["您", "reply"]
    return nlp


def test_new_labels_are_found_in_other_chats(grown):
    gold = renamed(CHATS[1])
    docs = grown.pipe(spacy_disc.make_doc(grown, without_labels(record)) for record in gold)
    scores = score((spacy_disc.to_record(doc)["utterances"] for doc in docs), gold)
    assert scores["dropped_per_type"]["您"]["f"] > 0.5 and scores["link_rel_per_type"]["reply"]["f"] > 0.6


def test_the_old_labels_keep_their_weights(grown, nlp):
    new = weights_of(grown)
    for name, old in weights_of(nlp).items():
        assert torch.equal(new[name][tuple(map(slice, old.shape))], old), name


def test_labels_that_no_slot_or_arc_can_teach_are_still_added():
    nlp = spacy_disc.load()
    inside_a_word = {"text": "飞机", "dropped": [{"offset": 1, "label": "咱"}]}
    beyond_the_window = {"text": "好", "head": 0, "relation": "reply"}
    record = {"utterances": [inside_a_word, *[{"text": "嗯"}] * 20, beyond_the_window]}
    assert add_labels(nlp, nlp.get_pipe("disc_joint"), [record]) == ["咱", "reply"]
    assert all(each.isfinite().all() for each in weights_of(nlp).values())
