import pytest
import spacy

import spacy_disc
from spacy_disc.conversation import store
from spacy_disc.pipeline.references import keep_entities_whole

TEXT = "林晓: 王老师也去吗？\n陈默: 她们说不去了，感冒还没好。\n林晓: 票买了吗？\n陈默: 买了。"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """Another's pipeline: a token for each character, entities, and no parse."""
    nlp = spacy.blank("zh")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "PERSON", "pattern": "王老师"}])
    nlp.to_disk(folder := tmp_path_factory.mktemp("host"))
    return folder


def test_any_chinese_pipeline_gets_the_whole_analysis_and_keeps_its_own(nlp, host, tmp_path):
    loaded = spacy_disc.load(host)
    doc = loaded(TEXT)
    without_entities = loaded(TEXT, disable=["entity_ruler"])  # which would widen some candidates
    assert spacy_disc.to_record(without_entities) == spacy_disc.to_record(nlp(TEXT))
    assert doc._.dropped_pronouns and doc._.discourse_arcs
    assert (len(doc), [each.text for each in doc.ents]) == (len(spacy.load(host)(TEXT)), ["王老师"])
    chat = spacy_disc.LiveChat(loaded)
    chat.add("王老师也去吗？", "林晓")
    assert chat.add("她说不去了。", "陈默")["pronouns"][0]["antecedent"]["text"] == "王老师"
    loaded.to_disk(tmp_path)
    assert spacy_disc.load(tmp_path).pipe_names == loaded.pipe_names


def test_it_takes_settings_and_can_be_left_out(host):
    assert not spacy_disc.load(host, config={"components.disc_joint.threshold": 1})(TEXT)._.dropped_pronouns
    assert spacy_disc.load(host, exclude=["disc_joint"]).pipe_names == ["disc_utterances", "entity_ruler"]


def test_a_phrase_that_cuts_an_entity_is_widened_to_it():
    doc = spacy_disc.make_doc(spacy.blank("zh"), ["北京故宫博物院有三个门", "它几点开"])
    doc.ents = [doc.char_span(0, 7, "ORG"), doc.char_span(8, 10, "CARDINAL")]

    def phrase(start, end):
        return {"text": doc.text[start:end], "utterance": 0, "start": start, "end": end}

    asking = store.utterances_of(doc)[1]
    asking["pronouns"] = [{"start": 0, "end": 1, "antecedent": phrase(2, 4)}]
    sources = [phrase(0, 2), phrase(4, 7), phrase(9, 11)]
    asking["standalone_candidates"] = [{"start": 0, "end": 1, "text": "", "sources": sources}]
    keep_entities_whole(doc)
    assert asking["pronouns"][0]["antecedent"] == phrase(0, 7)
    assert asking["standalone_candidates"][0]["text"] == "北京故宫博物院个门"
