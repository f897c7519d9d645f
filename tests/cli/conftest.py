import io
import sys
from typing import NamedTuple

import pytest

from spacy_disc.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return Result(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def fixed_model(tmp_path_factory):
    """A pipeline whose predictions are known: 我 opens each utterance, which answers the one before."""
    import spacy

    from spacy_disc.conversation import store

    @spacy.Language.component("test_fixed_labels")
    def set_fixed_labels(doc):
        for index, utterance in enumerate(store.utterances_of(doc)):
            link = {"head": index - 1, "relation": "answer"} if index else {"head": None, "relation": "root"}
            utterance.update(link, head_score=0.9, dropped=[{"offset": 0, "label": "我", "score": 0.7}])
        return doc

    nlp = spacy.blank("zh")
    for name in ("disc_utterances", "test_fixed_labels", "disc_inserter"):
        nlp.add_pipe(name)
    nlp.to_disk(path := tmp_path_factory.mktemp("model"))
    return path
