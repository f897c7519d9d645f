import pickle
import subprocess
import sys

import pytest
import spacy
from spacy.tokens import Doc, DocBin, Span

from spacy_disc import InputError, make_doc, register_extensions, to_record
from tests.samples import RECORDS

BLANK = spacy.blank("zh")


def test_the_extensions_of_a_gold_doc():
    doc = make_doc(BLANK, RECORDS[1])
    question, other, answer, _ = doc._.utterances
    assert (answer.text, answer._.speaker, answer._.discourse_relation) == ("来了", "闻佳", "answer")
    assert (answer._.discourse_head, other._.discourse_head, other._.discourse_relation) == (
        question,
        None,
        "root",
    )
    assert doc._.discourse_arcs == [(0, 2, "answer"), (2, 3, "expansion")]
    graph = doc._.discourse_graph
    assert (list(graph), list(graph.edges), graph[0][2]["relation"]) == (
        [0, 1, 2, 3],
        [(0, 2), (2, 3)],
        "answer",
    )
    assert [(slot["utterance"], slot["offset"], slot["label"]) for slot in doc._.dropped_pronouns] == [
        (2, 0, "她"),
        (3, 3, "她"),
    ]
    assert [token._.dropped_pronoun for token in answer] == ["她", None]
    assert (answer[:1]._.speaker, answer[:1]._.restored, doc[:]._.discourse_head) == (None, None, None)


def test_utterances_outlive_a_merge_of_tokens():
    doc = make_doc(BLANK, RECORDS[1])
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc._.utterances[0][:2])
    assert [span.text for span in doc._.utterances] == [each["text"] for each in RECORDS[1]["utterances"]]


def test_nothing_is_lost_through_a_doc_a_docbin_or_a_pickle():
    extra = {"speaker": None, "text": "", "message_id": 10**25, "tags": ["a", {"nd": [1]}], "reply_to": 0}
    record = {**RECORDS[0], "meta": {"app": ["qq"]}, "utterances": [*RECORDS[0]["utterances"], extra]}
    doc = make_doc(BLANK, record)
    (stored,) = DocBin().from_bytes(DocBin(store_user_data=True, docs=[doc]).to_bytes()).get_docs(BLANK.vocab)
    assert to_record(doc) == to_record(stored) == to_record(pickle.loads(pickle.dumps(doc))) == record


@pytest.mark.parametrize(
    "utterance, cause",
    [
        ({}, 'has a "text" or a "content"'),
        ({"text": ["a"]}, "text: input should be a valid string"),
        ({"text": "\ud83d"}, "surrogate|string"),
        ({"text": "a", "head": 0}, "head 0"),
        ({"text": "a", "reply_to": 0}, "reply_to 0"),
        ({"text": "a", "head": None, "relation": "answer"}, "null head"),
        ({"text": "a", "dropped": [{"offset": 2, "label": "我"}]}, "outside the text"),
        ({"text": "a", "pronouns": [{"start": 0, "end": 2}]}, "outside the text"),
    ],
)
def test_a_bad_record_is_refused_with_its_place(utterance, cause):
    with pytest.raises(InputError, match=f"utterances.0.*({cause})"):
        make_doc(BLANK, {"utterances": [utterance]})


def test_a_newer_format_is_refused():
    with pytest.raises(InputError, match="version 2"):
        make_doc(BLANK, {"version": 2, "utterances": []})


def test_a_foreign_extension_is_a_clear_error():
    register_extensions()
    Span.set_extension("speaker", default="theirs", force=True)
    try:
        with pytest.raises(ValueError, match=r"Span\._\.speaker"):
            spacy.blank("zh").add_pipe("disc_utterances")
    finally:
        Span.remove_extension("speaker")
        register_extensions()
    assert Doc(BLANK.vocab, ["a"])._.utterances == []


def test_being_installed_gives_the_factories_and_registers_no_extension():
    program = """
import sys, spacy
from spacy.tokens import Doc
nlp = spacy.blank("zh")
assert not Doc.has_extension("utterances")
nlp.add_pipe("disc_utterances")
print(len(nlp("a: b")._.utterances))
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "1\n"
