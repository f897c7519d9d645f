import numpy
import pytest

import spacy_disc
from spacy_disc.conversation.record import without_labels
from spacy_disc.models import architecture, excerpts
from spacy_disc.models.wrapping import module_of
from spacy_disc.training.examples import parsed_docs
from tests.samples import ALL_HEADS, RECORDS, encoder_config, initialized, randomise

LINES = [each for record in RECORDS for each in without_labels(record)["utterances"]]


@pytest.fixture(scope="module")
def pipeline(tiny_bert):
    nlp, _ = initialized(encoder_config("cloze", tiny_bert), window_before=3, window_after=1, **ALL_HEADS)
    randomise(module_of(nlp.get_pipe("disc_joint").model.get_ref("network")))
    return nlp.from_bytes(nlp.to_bytes())


def best_phrases(prediction):
    return [ranking[0][0] for each in prediction.references for ranking in each.spoken.values()]


def cut_small(monkeypatch):
    for module in (excerpts, architecture):
        monkeypatch.setattr(module, "TOKENS_AT_ONCE", 150)


def test_excerpts_give_the_logits_of_the_whole(pipeline, monkeypatch):
    long = [{"text": ""}, *LINES * 4, {"text": " 好 "}, {"text": "", "speaker": "甲"}, *LINES * 3]
    long[40] = {**long[40], "reply_to": 38}
    docs = list(parsed_docs(pipeline, [{"utterances": each} for each in (LINES, long, [], LINES[:2])]))
    component = pipeline.get_pipe("disc_joint")
    whole = component.predict(docs)
    cut_small(monkeypatch)
    assert len(list(architecture.parts_of(component.model, docs[1:2]))) > 3
    parts = component.predict(docs)
    assert len(parts.references) == len(whole.structure.lengths)
    assert best_phrases(parts) == best_phrases(whole) != []
    for wanted, found in zip(whole.logits[:3], parts.logits[:3], strict=True):
        if wanted.ndim == 3:  # the relations of a head that cannot be chosen are never read
            wanted, found = wanted[whole.structure.allowed], found[whole.structure.allowed]
        numpy.testing.assert_allclose(found, wanted, atol=2e-3)


def test_a_reply_reaches_its_head_in_another_excerpt(pipeline, monkeypatch):
    cut_small(monkeypatch)
    record = {"utterances": [*LINES * 7, {"speaker": "甲", "text": "买了", "reply_to": 1}]}
    doc = pipeline(spacy_disc.make_doc(pipeline, record))
    last = spacy_disc.to_record(doc)["utterances"][-1]
    assert (last["head"], last["head_score"]) == (1, 1.0)
