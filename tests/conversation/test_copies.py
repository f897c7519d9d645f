"""Docs that were copied, cut, joined or retokenized."""

import copy
import pickle
from pathlib import Path

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin

import spacy_disc
from spacy_disc import InputError, make_doc, to_record
from spacy_disc.conversation.record import checked, without_labels
from tests.samples import RECORDS

pytestmark = pytest.mark.filterwarnings("ignore:.*W102")  # Doc.from_docs, of the key that it cannot shift
BLANK = spacy.blank("zh")
TRIP = without_labels(RECORDS[0])


def through_docbin(doc):
    return next(DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(doc.vocab))


def with_user_data(doc, user_data):
    return Doc(doc.vocab, [token.text for token in doc], [False] * len(doc), user_data=user_data)


COPIES = {
    "copy": Doc.copy,
    "shallow": copy.copy,
    "deep": copy.deepcopy,
    "pickle": lambda doc: pickle.loads(pickle.dumps(doc)),
    "bytes": lambda doc: Doc(doc.vocab).from_bytes(doc.to_bytes()),
    "docbin": through_docbin,
    "as_doc": lambda doc: doc[:].as_doc(copy_user_data=True),
    "from_docs": lambda doc: Doc.from_docs([doc]),
    "one_dict": lambda doc: with_user_data(doc, doc.user_data),
}


def said(doc):
    return [(span._.speaker, span.text) for span in doc._.utterances]


@pytest.mark.parametrize("kind", COPIES)
def test_a_copy_is_equal_and_its_own(nlp, kind):
    doc = make_doc(nlp, TRIP)
    other = COPIES[kind](doc)
    assert to_record(nlp(other)) == to_record(nlp(make_doc(nlp, TRIP)))
    assert to_record(doc) == TRIP


@pytest.mark.parametrize("origin", [lambda doc: doc, through_docbin])
def test_a_span_and_its_parent_are_run_apart(nlp, origin):
    parent = origin(make_doc(nlp, TRIP))
    span = parent.char_span(parent.text.index("林晓: 王老师"), parent.text.index("\n林晓: 太"))
    child, untouched = (span.as_doc(copy_user_data=True) for _ in range(2))
    part = {**TRIP, "utterances": TRIP["utterances"][2:4]}
    assert to_record(nlp(child)) == to_record(nlp(make_doc(nlp, part)))
    assert to_record(parent) == TRIP
    nlp(parent)
    assert to_record(untouched) == part


def test_a_span_keeps_the_labels_that_point_inside_it():
    doc = make_doc(BLANK, RECORDS[0])
    spans = doc._.utterances
    child = doc[spans[2].start : spans[3].end].as_doc(copy_user_data=True)
    question, answer = to_record(child)["utterances"]
    assert "head" not in question and child._.discourse_arcs == [(0, 1, "answer")]
    assert answer["dropped"][0]["antecedent"]["utterance"] == 0
    (alone,) = to_record(spans[3][2:].as_doc(copy_user_data=True))["utterances"]
    assert alone == {
        "speaker": "陈默",
        "text": "不去了。",
        "dropped": [{"offset": 0, "label": "她"}],
        "pronouns": [],
    }


@pytest.fixture(scope="module")
def labelled(nlp):
    return nlp(make_doc(nlp, TRIP))


@given(data=st.data())
def test_a_doc_cut_anywhere_is_valid_and_its_halves_restore_the_whole(labelled, data):
    doc = labelled
    cut = data.draw(st.integers(1, len(doc) - 1))
    halves = [through_docbin(span.as_doc(copy_user_data=True)) for span in (doc[:cut], doc[cut:])]
    assert "".join(half._.restored_text for half in halves) == doc._.restored_text
    for half in halves:
        utterances = checked(to_record(half))["utterances"]
        assert said(half) == [(each["speaker"], each["text"]) for each in utterances]
        for pronoun in (*half._.dropped_pronouns, *half._.pronouns):
            if "utterance" in (phrase := pronoun.get("antecedent") or {}):
                assert (
                    utterances[phrase["utterance"]]["text"][phrase["start"] : phrase["end"]] == phrase["text"]
                )


def test_joined_docs_are_one_conversation(nlp):
    docs = [nlp(make_doc(nlp, {**record, "app": "qq"})) for record in RECORDS[:2]]
    before = list(map(to_record, docs))
    joined, count = Doc.from_docs(docs), len(docs[0]._.utterances)
    assert said(joined) == said(docs[0]) + said(docs[1])
    assert joined._.restored_text == " ".join(doc._.restored_text for doc in docs)
    shifted = [
        (head + count, dependent + count, label) for head, dependent, label in docs[1]._.discourse_arcs
    ]
    assert joined._.discourse_arcs == docs[0]._.discourse_arcs + shifted
    record = checked(to_record(joined))
    assert record["app"] == "qq" and "id" not in record
    entities = [set(), set()]
    for pronoun in (*joined._.pronouns, *joined._.dropped_pronouns):
        if pronoun["antecedent"]:
            entities[pronoun["utterance"] >= count].add(pronoun["antecedent"]["entity"])
    assert all(entities) and not entities[0] & entities[1]
    assert to_record(nlp(joined)) == to_record(nlp(make_doc(nlp, record)))
    assert list(map(to_record, docs)) == before and "王老师" in spacy_disc.render(joined)


def test_utterances_are_joined_again(nlp):
    doc = nlp(make_doc(nlp, TRIP))
    pieces = [span.as_doc(copy_user_data=True) for span in doc._.utterances]
    assert said(Doc.from_docs(pieces)) == said(doc)


def test_text_that_is_in_no_utterance_is_an_error():
    doc = make_doc(BLANK, TRIP)
    for misfit in (
        Doc.from_docs([doc, BLANK("还有一句")]),
        Doc.from_docs([BLANK("还有一句"), doc]),
        with_user_data(BLANK("别的话"), dict(doc.user_data)),
    ):
        with pytest.raises(InputError, match="not that of the conversation"):
            to_record(misfit)


def test_a_docbin_of_the_first_release_is_cut_rightly_or_refused():
    stored = DocBin().from_disk(Path(__file__).parents[1] / "stored/v1/docs.spacy")
    doc = next(stored.get_docs(BLANK.vocab))
    with pytest.raises(InputError, match="not that of the conversation"):
        to_record(doc[3:5].as_doc(copy_user_data=True))
    spacy_disc.register_extensions()
    assert doc._.utterances[1].as_doc(copy_user_data=True)._.restored_text == "我买了，它是早上那班。"


@pytest.mark.parametrize("run_first", [False, True])
def test_tokens_are_merged_and_split_inside_utterances(nlp, run_first):
    doc = nlp(make_doc(nlp, TRIP)) if run_first else make_doc(nlp, TRIP)
    record, speech = to_record(doc), said(doc)
    word = next(token for token in doc._.utterances[5] if len(token) > 1)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc._.utterances[0][:3])
        retokenizer.split(word, list(word.text), heads=[(word, 0)] * len(word))
    assert (to_record(doc), said(doc)) == (record, speech)
    assert said(nlp(doc)) == speech and doc._.dropped_pronouns


@pytest.mark.parametrize("run_first", [False, True])
def test_a_merge_across_utterances_is_refused_until_it_is_split_again(nlp, run_first):
    doc = nlp(make_doc(nlp, TRIP)) if run_first else make_doc(nlp, TRIP)
    first, second = doc._.utterances[:2]
    speech = said(doc)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[first.end - 1 : second.start + 1])
    for use in (said, nlp.get_pipe("disc_joint"), lambda doc: doc[3:5]._.speaker):
        with pytest.raises(InputError, match="crosses the edge"):
            use(doc)
    assert said(nlp(doc)) == speech and doc._.discourse_arcs[0] == (0, 1, "answer")
