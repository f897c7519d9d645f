import csv
import io
import json
import re
import zipfile
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from spacy_disc import InputError
from spacy_disc.conversation.record import apply_edits
from spacy_disc.formats.reading.options import Options
from spacy_disc.formats.reading.source import open_source
from spacy_disc.formats.writing.edited_original import write_back
from tests.formats.helpers import SAMPLES, chats, said, sample_text
from tests.formats.test_subtitles import ass, srt, vtt
from tests.formats.test_tables import table, workbook

WRITABLE = ["subtitles.ass", "subtitles.vtt", "subtitles_no_speakers.srt", "wechat_memotrace_private.csv"]
WRITABLE += ["openai_messages.json", "sharegpt.json"]


def insert_everywhere(word):
    """Before each character that is not white space, and at the end."""

    def edits(text):
        places = [at for at, character in enumerate(text + ".") if not character.isspace()]
        return [{"start": at, "end": at, "text": word} for at in places]

    return edits


def rewritten(content, edits):
    def annotate(records):
        for record in records:
            yield {"utterances": [{**each, "edits": edits(each["text"])} for each in record["utterances"]]}

    with TemporaryDirectory() as folder, ExitStack() as cleanup:
        path = Path(folder, "chat")
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return write_back(open_source(path, None, cleanup), Options(), annotate)


def assert_restored(content, edits):
    written = rewritten(content, edits)
    assert said(written) == [(name, apply_edits(text, edits(text))) for name, text in said(content)]
    return written


@pytest.mark.parametrize("name", WRITABLE)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_only_the_words_are_added(name, encoding):
    original = sample_text(name).encode(encoding)
    written = assert_restored(original, insert_everywhere("咱"))
    assert written.decode(encoding).replace("咱", "").encode(encoding) == original


@given(chats, st.sampled_from(["我", '"我"', ",我;", "\t我"]), st.sampled_from(",;\t"), st.booleans())
def test_a_table_keeps_its_cells_whatever_is_inserted(chat, word, delimiter, quote_all):
    rows = [("note", "speaker", "text"), *(('a"\n,b', *each) for each in chat)]
    content = table(rows, delimiter=delimiter, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL)
    written = rewritten(content, lambda text: [{"start": 1, "end": 1, "text": word}]).decode()
    expected = [list(rows[0]), *([note, name, text[0] + word + text[1:]] for note, name, text in rows[1:])]
    assert list(csv.reader(io.StringIO(written, newline=""), delimiter=delimiter)) == expected


@given(chats, st.sampled_from(["我", '"\\我😀']), st.booleans())
def test_json_keeps_its_spelling_across_parts_and_lines(chat, word, ascii_only):
    messages = [
        {"role": name, "content": [{"type": "text", "text": part} for part in f" 😀{text}".split("\n")]}
        for name, text in chat
    ]
    content = json.dumps({"messages": messages}, ensure_ascii=ascii_only)[:-1] + ', "top_p": 1.50}'
    written = assert_restored(content, insert_everywhere(word))
    assert written.endswith(b"1.50}") and written.isascii() == ascii_only


@given(chats, st.sampled_from([srt, vtt]), st.sampled_from(["- {}: <i>{}</i>", "<v {}>&lt;{}&amp;"]))
def test_subtitles_keep_their_markup(chat, write, spelling):
    content = write(*(spelling.format(*each) for each in chat)).replace("\n", "\r\n")
    assert assert_restored(content, insert_everywhere("咱")).decode().replace("咱", "") == content


def test_an_inserted_word_never_becomes_markup():
    def edits(text):
        return [{"start": 0, "end": 0, "text": "<b>{我}"}]

    assert "\n&lt;b&gt;{我}好\n" in rewritten(vtt("好"), edits).decode()
    assert "\n＜b＞｛我｝好\n" in rewritten(srt("好"), edits).decode()


def test_a_replaced_word_leaves_the_markup_inside_it():
    line = "Dialogue: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,"
    written = rewritten(ass(line + "他{\\b1}们来了"), lambda text: [{"start": 0, "end": 2, "text": "甲和乙"}])
    assert written.decode() == ass(line + "甲和乙{\\b1}来了")


def test_a_workbook_keeps_its_runs_formulas_and_other_sheets():
    bold = CellRichText(["票", TextBlock(InlineFont(b=True), "买了")])
    content = workbook(a=[["说话人", "内容", "n"], ["甲", bold, "=1+1"], ["乙", "好", 2]], b=[["别的"]])
    written = assert_restored(content, insert_everywhere("="))
    book = load_workbook(io.BytesIO(written), rich_text=True)
    assert (book["a"]["C2"].value, book["b"]["A1"].value, book["a"]["B3"].data_type) == ("=1+1", "别的", "s")
    assert [(str(run), isinstance(run, TextBlock)) for run in book["a"]["B2"].value] == [
        ("=票", False),
        ("=买=了=", True),
    ]


@pytest.mark.parametrize("name", ["qq.txt", "whisperx.json", "stac_edus.json"])
def test_other_files_are_refused(name):
    with pytest.raises(InputError, match="writes only into"):
        rewritten((SAMPLES / name).read_bytes(), insert_everywhere("我"))


def test_a_word_that_the_encoding_lacks_is_an_error():
    with pytest.raises(InputError, match="cannot hold 们"):
        rewritten(srt("買了，這是早上的票").encode("big5"), insert_everywhere("我们"))


@pytest.mark.parametrize("delimiter", ",\t")
@pytest.mark.parametrize(
    ("cell", "word"), [("好", "=A1"), ("好", "-我-"), ("好", "a;+1"), ("=好", "=SUM(A1)")]
)
def test_an_edit_makes_no_formula_in_a_table(delimiter, cell, word):
    content = table([("speaker", "text"), ("甲", cell)], delimiter=delimiter)
    assert rewritten(content, lambda text: [{"start": 0, "end": 0, "text": word}]).decode() == content


def with_parts(content, **changes):
    """The workbook with other XML for its sheet and its shared strings, under a namespace prefix."""
    namespace = 'xmlns:x="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    prefixed = {name: re.sub("<(/?)", r"<\1x:", xml) for name, xml in changes.items()}
    parts["xl/sharedStrings.xml"] = f"<x:sst {namespace}>{prefixed['strings']}</x:sst>"
    parts["xl/worksheets/sheet2.xml"] = f"<x:worksheet {namespace}>{prefixed['sheet']}</x:worksheet>"
    if "sharedStrings" not in parts["[Content_Types].xml"]:
        kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
        relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings"
        for name, entry in (
            ("[Content_Types].xml", f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/>'),
            (
                "xl/_rels/workbook.xml.rels",
                f'<Relationship Id="s" Type="{relation}" Target="sharedStrings.xml"/>',
            ),
        ):
            parts[name] = parts[name].replace("</", f"{entry}</")
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return saved.getvalue()


def test_a_shared_string_changes_only_in_the_edited_cell():
    strings = (
        "<si><t>speaker</t></si><si><t>text</t></si><si><t>买了</t></si>"
        "<si><r><t>a_x005F_票</t></r><r><rPr><b/></rPr><t>买了</t></r></si>"
        '<si><t>买票</t><rPh sb="0" eb="1"><t>mai</t></rPh></si>'
    )
    # The cells leave their addresses out, as they may.
    rows = "".join(
        "<row>" + "".join(f'<c t="s"><v>{index}</v></c>' for index in row) + "</row>"
        for row in ((0, 1), (2, 2, 2), (2, 3), (2, 4))
    )
    rows += '<row r="7"><c r="B7" t="str"><f t="array" ref="B7:B8">D1:D2</f><v>买了</v></c></row>'
    rows += '<row><c r="B8" t="str"><v>买了</v></c></row><row><c r="B9" t="str"><v>买了</v></c></row>'
    content = with_parts(workbook(chat=[]), strings=strings, sheet=f"<sheetData>{rows}</sheetData>")
    written = rewritten(
        content, lambda text: [{"start": text.index("买"), "end": text.index("买"), "text": "我"}]
    )
    sheet = load_workbook(io.BytesIO(written), rich_text=True, data_only=True)["chat"]
    assert [cell.value for cell in sheet[2]] == ["买了", "我买了", "买了"]
    assert [sheet[f"B{row}"].value for row in (4, 7, 8, 9)] == ["我买票", "买了", "买了", "我买了"]
    assert str(sheet["B3"].value[1]) == "我买了" and sheet["B3"].value[1].font.b
    assert b'sb="1" eb="2"' in zipfile.ZipFile(io.BytesIO(written)).read("xl/worksheets/sheet2.xml")
