import pytest
from hypothesis import HealthCheck, settings

import spacy_disc

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_state_folder(tmp_path_factory, monkeypatch):
    """Where the command notes what it has finished."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.getbasetemp() / "state"))


@pytest.fixture(scope="session")
def nlp():
    """The bundled pipeline. Tests share it, so none may change it."""
    return spacy_disc.load()


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    from tests.samples import save_tiny_bert

    return save_tiny_bert(tmp_path_factory.mktemp("bert"))
