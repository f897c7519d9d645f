import zlib
from datetime import datetime
from pathlib import Path

import pytest
import spacy

import spacy_disc
from spacy_disc.conversation.record import checked
from spacy_disc.conversation.thread_labels import thread_numbers
from spacy_disc.pipeline import live, scratch
from spacy_disc.pipeline.references import phrases_in

CHAT = next(spacy_disc.read(Path(__file__).parents[2] / "examples/chat.txt"))["utterances"]


def test_each_result_is_that_of_the_conversation_so_far(nlp):
    chat = spacy_disc.LiveChat(nlp)
    results = [chat.add(**utterance) for utterance in CHAT]
    checked({"utterances": results})
    for count, result in enumerate(results, 1):
        doc = nlp(spacy_disc.make_doc(nlp, {"utterances": CHAT[:count]}))
        wanted = spacy_disc.to_record(doc)["utterances"][-1]
        for key in ("head", "relation", "restored", "grounding_act"):
            assert result[key] == wanted[key]
    assert any(result["edits"] for result in results)


def test_the_model_reads_only_the_window_and_the_rules_remember_all():
    nlp, sizes = spacy_disc.load(), []

    @spacy.Language.component("test_count_utterances")
    def count_utterances(doc):
        sizes.append(len(doc._.utterances))
        return doc

    nlp.add_pipe("test_count_utterances")
    chat = spacy_disc.LiveChat(nlp, context=2)
    chat.add("王老师也去吗？", "林晓")
    for speaker in ("陈默", "林晓") * 3:
        last = chat.add("嗯", speaker)
    assert last["head"] in (4, 5, None)
    result = chat.add("她说不去了。", "陈默", reply_to=0, time="09:00")
    assert (result["head"], result["reply_to"], result["time"]) == (0, 0, "09:00")
    assert result["pronouns"][0]["antecedent"]["text"] == "王老师"
    assert sizes == [1, 2, 3, 3, 3, 3, 3, 4]


def test_entities_keep_their_ids_and_a_changed_result_changes_nothing(nlp):
    chat = spacy_disc.LiveChat(nlp, context=1)
    first = chat.add("我到了", "林晓")
    entity = first["pronouns"][0]["antecedent"]["entity"]
    first.clear()
    for text in ("我还在路上", "堵车", "马上到"):
        chat.add(text, "陈默")
    assert chat.add("我等着", "林晓")["pronouns"][0]["antecedent"]["entity"] == entity


@pytest.mark.parametrize(
    "keys",
    [
        {"text": ["好"]},
        {"text": "好" * 50_001},
        {"id": object()},
        {"reply_to": 1},
        {"reply_to": True},
        {"given_qud": {"end": 1, "type": "aside"}},
    ],
)
def test_a_refused_utterance_leaves_the_chat_as_it_was(nlp, keys):
    chat = spacy_disc.LiveChat(nlp)
    chat.add("票买了吗？", "林晓")
    with pytest.raises(spacy_disc.InputError):
        chat.add(**{"text": "买了", **keys})
    assert chat.add("买了。", "陈默")["head"] == 0


@pytest.fixture
def forgetful(monkeypatch):
    """Chats with a context of 3 hold 8 to 12 utterances, and can quote 20."""
    for name, value in (("_KEPT", 0), ("_GROWTH", 4), ("QUOTABLE", 20)):
        monkeypatch.setattr(live, name, value)


def long_chat(count):
    utterances = [dict(CHAT[index % len(CHAT)]) for index in range(count)]
    for index, target in ((9, 2), (16, 2), (27, 1)):  # still held, quotable, and forgotten
        if index < count:
            utterances[index]["reply_to"] = target
    return utterances


def test_a_chat_that_moves_gives_what_it_would_have(nlp, forgetful):
    stays, moves = spacy_disc.LiveChat(nlp, context=3), spacy_disc.LiveChat(nlp, context=3)
    for index, utterance in enumerate(long_chat(30)):
        if index % 3 != 2:
            moves = spacy_disc.LiveChat(nlp).from_bytes(moves.to_bytes())
        assert moves.add(**utterance) == stays.add(**utterance)


def test_forgetting_keeps_the_indices_threads_and_participants_of_the_whole_chat(nlp, forgetful):
    chat = spacy_disc.LiveChat(nlp, context=3)
    results = [chat.add(**utterance) for utterance in long_chat(30)]
    checked({"utterances": results})
    assert [(results[at]["head"], results[at]["reply_to"]) for at in (9, 16, 27)] == [(2, 2), (2, 2), (1, 1)]
    assert [each["thread"] for each in results[:27]] == thread_numbers(results[:27])
    for phrase in (phrase for result in results for phrase in phrases_in(result)):
        assert results[phrase["utterance"]]["text"][phrase["start"] : phrase["end"]] == phrase["text"]
    named = {(each["text"], each["entity"]) for result in results for each in phrases_in(result, "entity")}
    assert len({entity for _, entity in named}) == len(named) > 2
    assert sorted(text for text, _ in named if text in ("林晓", "陈默")) == ["林晓", "陈默"]


def test_neither_the_chat_nor_the_vocab_grows_with_new_words(nlp, forgetful, monkeypatch):
    monkeypatch.setattr(scratch, "_MOST_WORDS", 30)
    chat, sizes, words = spacy_disc.LiveChat(nlp, context=3), [], len(nlp.vocab.strings)
    for number in range(72):
        chat.add(f"订单x{number:03}到了吗", "甲乙"[number % 2])
        sizes.append(len(zlib.decompress(chat.to_bytes())))
    assert "x999" in spacy_disc.rewrite(nlp, ["订单y999呢", "x999到了"])
    assert max(sizes[48:]) < 1.15 * max(sizes[24:48])
    assert len(nlp.vocab.strings) == words
    assert len(nlp.tokenizer._scratch.current()) <= 30


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not the bytes"),
        (zlib.compress(b"[1]"), "not the bytes"),
        (zlib.compress(b'{"version": 9}'), "version 9"),
    ],
)
def test_other_bytes_are_refused_and_leave_the_chat_as_it_was(nlp, data, cause):
    chat = spacy_disc.LiveChat(nlp)
    chat.add("票买了吗？", 1, time=datetime(2026, 1, 2, 9, 30))
    with pytest.raises(spacy_disc.InputError, match=cause):
        chat.from_bytes(data)
    assert chat.add("买了。", 2)["addressees"] == ["1"]
