"""The converters, on small files written here in each set's format."""

import json

import pytest

from benchmarks.graph_scores import graph_scores
from rebuild.datasets.edus import read_molweni, read_stac
from rebuild.datasets.moddp import read_moddp
from rebuild.datasets.mzprt import read_zhidao
from rebuild.datasets.treebank import read_treebank
from spacy_disc import InputError
from spacy_disc.conversation.record import checked

TREES = """\
<S ID=1>
( (IP (NP-SBJ (-NONE- *pro*)) (VP (VV 想) (IP (NP-SBJ (-NONE- *PRO*)) (VP (VV 买)
    (NP-OBJ (-NONE- *pro*-1))))) ) )
</S>
(TOP (IP (NP-SBJ (NR Big) (NR Ben)) (PU -LRB-) (VP (VA 好) (-NONE- *T*-2)) (PU -RRB-)))
(TOP (FRAG (-NONE- *pro*)))
"""


def dialogue(word, *arcs):
    edus = [{"speaker": "AB"[number % 2], "text": f"{word} {number}"} for number in range(4)]
    return {"edus": edus, "relations": [{"x": x, "y": y, "type": label} for x, y, label in arcs]}


def save(path, value):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(value))


def test_stac_holds_out_a_tenth_and_no_repeat_crosses_the_splits(tmp_path):
    save(tmp_path / "train.json", [dialogue(number % 20, (0, 1, "Comment")) for number in range(40)])
    save(tmp_path / "test.json", [dialogue("test", (0, 1, "Comment"))])
    records = list(read_stac(tmp_path))
    assert sorted(record["split"] for record in records) == ["dev"] * 2 + ["test"] + ["train"] * 18
    assert len({record["utterances"][0]["text"] for record in records}) == 21


def test_the_whole_graph_is_scored_though_a_unit_keeps_one_head(tmp_path):
    graph = dialogue("a", (0, 2, "QAP"), (1, 2, "Comment"), (2, 1, "Result"), (3, 3, "Comment"))
    save(tmp_path / "MRC/train.json", {"data": {"dialogues": [dialogue("b", (0, 1, "C"))]}})
    save(tmp_path / "DP/dev.json", [])
    save(tmp_path / "DP/test.json", [graph])
    train, test = read_molweni(tmp_path)
    assert train["utterances"][1] == {"speaker": "B", "text": "b 1", "head": 0}
    assert [each["head"] for each in test["utterances"]] == [None, 2, 1, None]
    # Four of five gold arcs, two of them to the root, and nothing wrong.
    assert graph_scores([test], [test]) == pytest.approx({"link_f": 8 / 9, "link_rel_f": 8 / 9})


def test_moddp_counts_from_one_and_may_point_forward(tmp_path):
    rows = ['d\t1\td\tA\t"要是下雨\t1\t2,1\tConditional', "d\t2\td\tA\t就不去了\t2\t0,2\t<root>"]
    for name in ("train", "eval", "test"):
        (tmp_path / f"{name}.csv").write_text("\n".join(rows) + "\n", "utf8")
    records = list(map(checked, read_moddp(tmp_path)))
    assert [record["split"] for record in records] == ["train", "dev", "test"]
    assert records[0]["utterances"] == [
        {"speaker": "A", "text": '"要是下雨', "head": 1, "relation": "Conditional"},
        {"speaker": "A", "text": "就不去了", "head": None, "relation": "root"},
    ]


def test_zhidao_keeps_a_repeated_question_in_one_split(tmp_path):
    threads = [
        f"[doc]\n第{n}台机器为什么不转{tail}\n<你>_S换个电机，<你>_Pa旧的别扔"
        for n in range(9)
        for tail in "呢啊"
    ]
    (tmp_path / "Baidu_knows.zh").write_text("\n".join(threads), "utf8")
    records = list(read_zhidao(tmp_path))
    splits = [record["split"] for record in records]
    assert splits[::2] == splits[1::2] and set(splits) == {"dev", "test"}
    assert records[0]["utterances"][1]["dropped"] == [{"offset": 0, "label": "你"}]


def test_only_small_pro_is_a_slot_in_a_tree(tmp_path):
    (tmp_path / "call.parse").write_text(TREES, "utf8")
    (record,) = map(checked, read_treebank(tmp_path))
    found = [(each["text"], [slot["offset"] for slot in each["dropped"]]) for each in record["utterances"]]
    assert found == [("想买", [0, 2]), ("Big Ben(好)", [])]


@pytest.mark.parametrize(("text", "fault"), [(TREES[:-3], "not closed"), (TREES + ")", ":7: a bracket")])
def test_a_broken_tree_is_named(tmp_path, text, fault):
    (tmp_path / "call.parse").write_text(text, "utf8")
    with pytest.raises(InputError, match=f"call.parse.*{fault}"):
        list(read_treebank(tmp_path))
