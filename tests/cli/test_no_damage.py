"""Files that once came out damaged, through the command and the bundled model."""

import csv
import json
import zipfile
from pathlib import Path

import pytest
from openpyxl import load_workbook

FAULTS = Path(__file__).parent / "faults"


def test_code_addresses_titles_and_tags_are_unchanged(run):
    status, out, _ = run("annotate", FAULTS / "code.json", "--to", "source")
    before, after = (
        [message["content"] for message in json.loads(content)["messages"]]
        for content in ((FAULTS / "code.json").read_bytes(), out)
    )
    assert status == 0 and after != before and after[2] == before[2]
    for index, start, end in (
        (1, "\n", "\n运行"),
        (1, " `echo", "就行"),
        (3, " http", None),
        (4, "《", None),
    ):
        text = before[index]
        assert text[text.index(start) : text.index(end) if end else None] in after[index]


def test_names_leave_titles_idioms_code_and_reported_speech(run):
    out = run("annotate", FAULTS / "names.txt", "--names").out
    for kept in (
        "老板说：我明天不来了，你自己看着办。",
        "《我不是药神》和《你好，李焕英》",
        '我的世界，`print("我")`，https://example.com/我/主页',
        "我靠，我去，真是你死我活。林晓的妈来了。",
        "这个迷你风扇不错，自我感觉良好，其他的算了。",
    ):
        assert kept in out


def test_a_name_makes_no_formula(run):
    out = run("annotate", FAULTS / "names_formula.csv", "--names", "--to", "source").out
    assert [text for _, text in csv.reader(out.splitlines())][2::2] == ["我买了。", "我去。"]
    assert out.endswith("=MAX(A1),我买了。\n")


def parts_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def cells_of(path, **settings):
    rows = load_workbook(path, **settings).worksheets[0].iter_rows()
    return {cell.coordinate: (cell.value, cell.data_type) for row in rows for cell in row}


@pytest.mark.parametrize("name", ["book.xlsx", "macro.xlsm", "formula.xlsx"])
def test_a_workbook_keeps_all_but_the_edited_cells(run, fixed_model, name):
    assert run("annotate", FAULTS / name, "--model", fixed_model, "-o", name).status == 0
    before, after = parts_of(FAULTS / name), parts_of(name)
    assert list(after) == list(before)
    assert [part for part in before if before[part] != after[part]] == ["xl/worksheets/sheet1.xml"]
    typed = [place for place, (_, kind) in cells_of(FAULTS / name).items() if place[0] == "B" and kind == "s"]
    for data_only in (False, True):
        expected = cells_of(FAULTS / name, data_only=data_only)
        expected.update({place: ("我" + expected[place][0], "s") for place in typed[1:]})
        assert cells_of(name, data_only=data_only) == expected
