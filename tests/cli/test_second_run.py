"""A second run over the output adds nothing, with the bundled model."""

import json
from contextlib import ExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_disc.cli.model import Model
from spacy_disc.formats.reading.files import read_source
from spacy_disc.formats.reading.options import Options
from spacy_disc.formats.reading.source import open_source
from spacy_disc.formats.writing.edited_original import write_back
from spacy_disc.formats.writing.new_file import write
from tests.formats.test_subtitles import ass, srt, vtt
from tests.formats.test_tables import table, workbook

TRIP = [
    "周六的火车票买了吗？",
    "买了，是早上那班。",
    "王老师也去吗？",
    "不去了，说要出差。",
    "记得带身份证。",
]
LINES = ["知道了[捂脸]", "准备睡了", "顺便问下 今天怎么没热水", "用几年了", "我妈来了，想见见你", "还省电"]
SPEAKERS = ["林晓", "我的小可爱"]
EVENT = "Dialogue: 0,0:00:{0:02}.00,0:00:{0:02}.90,,{1},0,0,0,,{2}"
FILES = {
    "text": lambda chat: "".join(f"{name}: {text}\n" for name, text in chat),
    "srt": lambda chat: srt(*(text for _, text in chat)),
    "vtt": lambda chat: vtt(*(f"<v {name}>{text}" for name, text in chat)),
    "ass": lambda chat: ass(*(EVENT.format(index, *each) for index, each in enumerate(chat))),
    "csv": lambda chat: table([("speaker", "text"), *chat]),
    "tsv": lambda chat: table([("speaker", "text"), *chat], delimiter="\t"),
    "xlsx": lambda chat: workbook(chat=[("speaker", "text"), *chat]),
    "openai": lambda chat: json.dumps([{"role": "user", "name": a, "content": b} for a, b in chat]),
    "sharegpt": lambda chat: json.dumps({"conversations": [{"from": a, "value": b} for a, b in chat]}),
}
FLAGS = {"": {}, "brackets": {"brackets": "[]"}, "names": {"names": True}}
FLAGS["both"] = {"names": True, "brackets": "<>"}


@pytest.fixture(scope="module", params=FLAGS)
def annotated(request, tmp_path_factory):
    model, path = Model("zh_fast", FLAGS[request.param], 1, -1), tmp_path_factory.mktemp("runs") / "chat"
    model.load()

    def annotated(content, format):
        def annotate(records):
            return model.annotate(records, "chat", lambda count: None, format)

        path.write_bytes(content)
        with ExitStack() as cleanup:
            source = open_source(path, None, cleanup)
            if format == "source":
                return write_back(source, Options(), annotate)
            return b"".join(write(annotate(read_source(source, Options())), format))

    return annotated


@pytest.mark.parametrize("kind", FILES)
@settings(max_examples=2)
@given(st.lists(st.sampled_from(LINES), min_size=1, max_size=4, unique=True))
def test_a_second_run_adds_nothing(annotated, kind, lines):
    content = FILES[kind]([(SPEAKERS[index % 2], text) for index, text in enumerate([*TRIP, *lines])])
    content, format = content if kind == "xlsx" else content.encode(), "text" if kind == "text" else "source"
    once = annotated(content, format)
    assert once != content and annotated(once, format) == once
