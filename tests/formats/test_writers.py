import csv
import io

import networkx
from hypothesis import given
from hypothesis import strategies as st

from spacy_disc.formats.writing.new_file import write
from tests.formats.helpers import read_content

TEACHER = {"text": "王老师", "entity": 5, "utterance": 0, "start": 0, "end": 3}
PREDICTION = {
    "id": "trip",
    "utterances": [
        {
            "speaker": "林晓",
            "text": "王老师去吗",
            "head": None,
            "relation": "root",
            "head_score": 1.0,
            "dropped": [],
        },
        {
            "speaker": "陈默",
            "text": "不去，问过她",
            "time": "09:05",
            "reply_to": 0,
            "head": 0,
            "relation": "answer",
            "head_score": 0.9,
            "dropped": [
                {"offset": 0, "label": "她", "score": 0.8, "antecedent": TEACHER},
                {"offset": 3, "label": "我", "score": 0.7, "antecedent": {"text": "陈默", "speaker": "陈默"}},
            ],
            "pronouns": [{"start": 5, "end": 6, "antecedent": TEACHER}],
            "restored": "她不去，问过她",
            "edits": [{"start": 0, "end": 0, "text": "她"}],
        },
    ],
}
hostile = st.text(st.sampled_from(list("=+-@＝ \t\r\n\0\x1b\"',;<>&]好1")), max_size=6)


def written(format, *records):
    return b"".join(write(records, format)).decode()


def with_everywhere(text):
    return {"id": text, "utterances": [{"speaker": text, "text": text, "time": text, "restored": text}]}


def test_csv_has_a_row_for_each_utterance():
    _, row = csv.DictReader(io.StringIO(written("csv", PREDICTION).removeprefix("\ufeff")))
    assert (row["conversation"], row["restored"], row["head"]) == ("trip", "她不去，问过她", "0")
    assert row["dropped"] == "0:她 3:我"


@given(hostile)
def test_no_csv_cell_is_a_formula(text):
    header, row = csv.reader(io.StringIO(written("csv", with_everywhere(text)), newline=""))
    assert not any(cell.lstrip().startswith(tuple("=+-@＝")) for cell in row)
    assert row[header.index("text")] in (text, f"'{text}")


def test_graphml_holds_each_conversations_tree():
    graph = networkx.parse_graphml(written("graphml", PREDICTION, PREDICTION), node_type=int)
    link = {"relation": "answer", "score": 0.9}
    assert list(graph.edges(data=True)) == [(0, 1, link), (2, 3, link)]
    assert graph.nodes[3].items() >= {"conversation": "trip", "utterance": 1, "speaker": "陈默"}.items()


@given(hostile.filter(bool))
def test_markup_stays_text_in_graphml(text):
    (node,) = networkx.parse_graphml(written("graphml", with_everywhere(text))).nodes.values()
    assert node["text"] == node["speaker"] == text.replace("\0", "\ufffd").replace("\x1b", "\ufffd")


def test_text_holds_no_terminal_codes():
    assert written("text", with_everywhere("\x1b[2J"), PREDICTION).startswith("\ufffd[2J: \ufffd[2J\n\n林晓")


def test_a_prediction_is_written_so_that_corrections_count():
    notation = written("notation", PREDICTION)
    assert notation == (
        "# id: trip\n林晓: 王老师去吗 | 0 root\n"
        "陈默: <她=王老师>不去，<我>问过{她=王老师} | 1 answer @09:05\n\n"
    )
    (corrected,) = read_content(notation.replace("<我>", "").replace("1 answer", "0 root"))
    last = corrected["utterances"][1]
    assert (last["head"], len(last["dropped"])) == (None, 1)


def test_labels_lose_nothing_in_either_format():
    slot = {"offset": 0, "label": "她", "antecedent": TEACHER}
    labelled = read_content(
        {"utterances": [{"text": "王老师"}, {"text": "好", "reply_to": 0, "dropped": [slot]}]}
    )
    assert (
        read_content(written("notation", *labelled)) == read_content(written("jsonl", *labelled)) == labelled
    )
