"""Small exports of many programs, each with the speakers and the speech that it holds."""

import json
from pathlib import Path

import pytest

import spacy_disc
from tests.formats.helpers import pairs

FOLDER = Path(__file__).parent / "faults"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_all_speech_is_read_and_nothing_else(name):
    (record,) = spacy_disc.read(FOLDER / name)
    assert pairs(record) == list(map(tuple, EXPECTED[name]))
