import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rebuild.weak_labels import keep_sure_labels, unsaid_labels
from spacy_disc import to_record
from spacy_disc.formats.notation import read_notation
from spacy_disc.models.loss import UNLABELLED, pronoun_targets
from spacy_disc.training.corpus import create_corpus_reader
from spacy_disc.training.deletion import without_subjects
from spacy_disc.training.examples import parsed_docs, to_example
from spacy_disc.training.splits import read_corpus


@pytest.fixture(scope="module")
def docs(nlp):
    records = list(read_corpus(Path(__file__).parents[2] / "assets/corpus/written/family-01.txt", "train"))
    return list(parsed_docs(nlp, records))


def said_in_full(utterance):
    text = utterance["text"]
    for slot in reversed(utterance["dropped"]):
        text = text[: slot["offset"]] + slot["label"] + text[slot["offset"] :]
    return text.replace("您", "你").replace("咱们", "我们")


@given(st.integers(0, 1000), st.floats(0, 2))
def test_deleting_subjects_loses_no_word_and_moves_no_label(docs, seed, rate):
    doc = docs[seed % len(docs)]
    before, after = to_record(doc), without_subjects(doc, random.Random(seed), rate)
    assert list(map(said_in_full, after["utterances"])) == list(map(said_in_full, before["utterances"]))


def test_the_reader_deletes_subjects_but_no_object_or_possessor(nlp, tmp_path):
    (tmp_path / "train.txt").write_text("# id: a\n甲: 我们明天去找你，你的车在哪？ | 0 root\n", "utf8")
    examples = create_corpus_reader(tmp_path, copies=20, no_subjects=1.0)(nlp)
    found = [to_record(example.reference)["utterances"][0] for example in examples]
    assert {each["text"] for each in found} == {"我们明天去找你，你的车在哪？", "明天去找你，你的车在哪？"}
    assert {said_in_full(each) for each in found} == {"我们明天去找你，你的车在哪？"}


def test_a_slot_of_unknown_label_adds_no_loss(nlp):
    (record,) = read_notation(["# id: a", "甲: <我>买了，走吧 | 0 root"], "sample")
    record["utterances"][0]["dropped"].append({"offset": 3, "label": "_"})
    targets = pronoun_targets([to_example(doc) for doc in parsed_docs(nlp, [record])], ["我"]).tolist()
    assert targets[0] == 1 and targets.count(UNLABELLED) == 1 and set(targets[1:]) == {0, UNLABELLED}


@pytest.mark.parametrize(
    ("chinese", "english", "labels"),
    [
        ("还没回来", "she is not back yet", ["她"]),
        ("她还没回来", "she is not back yet", []),
        ("以为走了", "i thought he left", []),
        ("多谢", "thank you", []),
    ],
)
def test_english_names_only_a_single_unsaid_subject(chinese, english, labels):
    assert unsaid_labels(chinese, english) == labels


def test_english_overrules_the_model_and_unsure_slots_are_left_out():
    def labels(english, score):
        utterance = {"text": "还没回来", "dropped": [{"offset": 0, "label": "我", "score": score}]}
        keep_sure_labels(utterance, english)
        return utterance["dropped"][0]["label"]

    assert [labels("she is not back", 0.9), labels("", 0.9), labels("", 0.4)] == ["她", "我", "_"]
