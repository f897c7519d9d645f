import numpy
import pytest
import spacy
from thinc.api import Adam

from spacy_disc.models.bigru import build_vector_embed


@pytest.fixture
def docs():
    nlp = spacy.blank("en")
    nlp.vocab.set_vector("long", numpy.array([30, 40], "float32"))
    nlp.vocab.set_vector("short", numpy.array([0, 0.1], "float32"))
    return [nlp("long short unknown"), nlp("")]


def test_by_default_the_vectors_are_given_as_they_are(docs):
    rows, empty = build_vector_embed().initialize(X=docs).predict(docs)
    assert rows == pytest.approx(numpy.array([[30, 40], [0, 0.1], [0, 0]])) and len(empty) == 0


def test_only_the_embedding_beside_the_scaled_vectors_learns(docs):
    embed = build_vector_embed(length=5, learned_width=3, rows=50).initialize(X=docs)
    before, backprop = embed.begin_update(docs)
    backprop([numpy.ones_like(each) for each in before])
    embed.finish_update(Adam(0.1))
    after = embed.predict(docs)[0]
    assert after[:, :2] == pytest.approx(numpy.array([[3, 4], [0, 5], [0, 0]]))
    assert (after[:, 2:] < before[0][:, 2:]).all()
