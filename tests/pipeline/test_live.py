from pathlib import Path

import pytest
import spacy

import spacy_disc
from spacy_disc.conversation.record import checked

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
    "keys", [{"text": 3}, {"reply_to": 1}, {"reply_to": True}, {"given_qud": {"end": 1, "type": "aside"}}]
)
def test_a_refused_utterance_leaves_the_chat_as_it_was(nlp, keys):
    chat = spacy_disc.LiveChat(nlp)
    chat.add("票买了吗？", "林晓")
    with pytest.raises(spacy_disc.InputError):
        chat.add(**{"text": "买了", **keys})
    assert chat.add("买了。", "陈默")["head"] == 0
