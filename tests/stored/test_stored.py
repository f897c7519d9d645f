"""What a release stored opens whole in every later one. The v* folders are never written again."""

import json
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin

import spacy_disc
from spacy_disc.conversation.record import without_labels


@pytest.fixture(params=["v1", "v1-heads"])
def folder(request):
    return Path(__file__).with_name(request.param)


@pytest.fixture
def records(folder):
    return [json.loads(line) for line in (folder / "records.jsonl").read_text("utf8").splitlines()]


@pytest.mark.parametrize("name", ["records.jsonl", "records.txt"])
def test_files(folder, records, name):
    assert list(spacy_disc.read(folder / name)) == records


def test_docbin(folder, records):
    docs = list(DocBin().from_disk(folder / "docs.spacy").get_docs(spacy.blank("zh").vocab))
    assert [spacy_disc.to_record(doc) for doc in docs] == records
    assert docs[0]._.utterances[1]._.restored == "我买了，它是早上那班。"


def test_pipeline(folder, records):
    def results(record):
        utterances = record["utterances"]
        labels = [(each["head"], each["relation"], each["restored"]) for each in utterances]
        return labels, [slot["score"] for each in utterances for slot in each["dropped"]]

    nlp = spacy.load(folder / "pipeline")
    for record in records:
        labels, scores = results(spacy_disc.to_record(nlp(spacy_disc.make_doc(nlp, without_labels(record)))))
        assert labels == results(record)[0]
        assert scores == pytest.approx(results(record)[1], abs=0.005)


def test_live_chat():
    folder = Path(__file__).with_name("v1-heads")
    last = next(spacy_disc.read(folder / "records.jsonl"))["utterances"][-1]
    chat = spacy_disc.LiveChat(spacy.load(folder / "pipeline")).from_bytes(
        (folder / "chat.bytes").read_bytes()
    )
    result = chat.add(last["text"], last["speaker"])
    assert (result["head"], result["thread"]) == (last["head"], last["thread"]) and last["head"] is not None
