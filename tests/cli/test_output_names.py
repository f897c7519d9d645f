"""An output is in the format that its name promises, or is not written."""

import json
import zipfile
from pathlib import Path

import pytest
from openpyxl import load_workbook

import spacy_disc
from tests.formats.helpers import PAIR, pairs
from tests.formats.test_subtitles import srt, vtt
from tests.formats.test_tables import table, workbook

CHATS = [PAIR, [("=甲", "=1+1"), ("'=乙", "'=1"), ("007", "#N/A"), ("+86", "@甲 好\n第二行")]]
ROWS = [("speaker", "text"), *PAIR]


@pytest.fixture(autouse=True)
def inputs(run):
    records = ({"utterances": [{"speaker": name, "text": text} for name, text in chat]} for chat in CHATS)
    texts = {"in.jsonl": "\n".join(map(json.dumps, records)), "in.txt": "林晓: 票买了吗？\n陈默: 买了。\n"}
    texts |= {"in.srt": srt("买了"), "in.vtt": vtt("买了"), "in.csv": table(ROWS)}
    for name, text in texts.items():
        Path(name).write_text(text, "utf8")
    Path("in.xlsx").write_bytes(workbook(chat=ROWS))
    with zipfile.ZipFile("in.zip", "w") as archive:
        archive.writestr("chat.txt", table(ROWS))


@pytest.mark.parametrize("command", ["convert", "annotate --model {}"])
@pytest.mark.parametrize("name", ["out.json", "out.xlsx", "OUT.XLSX", "out.csv", "out.ndjson"])
def test_what_is_written_reads_back(run, fixed_model, command, name):
    assert run(*command.format(fixed_model).split(), "in.jsonl", "-o", name) == (0, "", "")
    assert list(map(pairs, spacy_disc.read(name))) == CHATS


def test_json_is_one_value(run):
    run("convert", "in.jsonl", "-o", "out.json")
    assert list(map(pairs, json.loads(Path("out.json").read_bytes()))) == CHATS


def test_a_new_workbook_holds_text_as_text(run):
    record = {"utterances": [{"speaker": "=A1", "text": "#N/A\x1b", "id": 12345678901234567890}]}
    run("convert", "-o", "out.xlsx", stdin=json.dumps(record).encode())
    header, row = load_workbook("out.xlsx").active.iter_rows()
    cells = {name.value: (cell.value, cell.data_type) for name, cell in zip(header, row, strict=True)}
    expected = {"speaker": "=A1", "text": "#N/A\ufffd", "id": "12345678901234567890"}
    assert cells.items() >= {name: (value, "s") for name, value in expected.items()}.items()


def test_a_text_too_long_for_a_cell_is_not_cut(run):
    status, _, err = run("convert", "-o", "out.xlsx", stdin=f"甲: {'好' * 40_000}".encode())
    assert status == 1 and "a cell holds at most" in err and not Path("out.xlsx").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("in.txt -o out.docx", "does not write .docx"),
        ("in.txt -o out.xls", "does not write .xls"),
        ("in.txt --to text -o out.json", "--to text does not write a .json"),
        ("in.txt --to csv -o out.xlsx", "--to csv does not write a .xlsx"),
        ("in.txt -o out.srt", "writes only into"),
        ("in.jsonl --to source -o out.jsonl", "writes only into"),
        ("in.zip --to source -o out.zip", "zip archive"),
        ("in.srt -o out.vtt", "written back as .srt"),
        ("in.vtt -o out.ass", "written back as .vtt"),
        ("in.csv -o out.tsv", "written back as .csv"),
        ("in.csv --to source -o out.xlsx", "written back as .csv"),
        ("in.xlsx -o out.xlsm", "written back as .xlsx"),
        ("in.srt --to source -o out.docx", "written back as .srt"),
    ],
)
def test_a_name_that_would_lie_is_refused_before_the_model_is_loaded(run, arguments, cause):
    status, out, err = run("annotate", "--model", "nowhere", *arguments.split())
    assert (status, out, err.count("\n")) == (1, "", 1) and cause in err
    assert not list(Path().glob("out.*"))


@pytest.mark.parametrize(
    "flags", ["-o out.log", "--to jsonl -o out.txt", "--to jsonl -o out.json", "-o v1.zip/"]
)
def test_a_name_that_promises_nothing_else_is_taken(run, flags):
    assert run("convert", "in.txt", *flags.split()) == (0, "", "")


def test_piped_subtitles_are_told_by_their_content(run, fixed_model):
    assert run("annotate", "--model", fixed_model, "-o", "out.vtt", stdin=vtt("买了").encode()).status == 0
    assert Path("out.vtt").read_text("utf8") == vtt("我买了")
