import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_disc import InputError
from spacy_disc.conversation.record import apply_edits, checked, without_labels
from spacy_disc.formats.notation import write_notation
from spacy_disc.training.augment import in_traditional_script, without_punctuation
from tests.formats.test_notation import parse

OPENING = "# labels: none\n小林: 北京明天天气怎么样 | _ _ | =\n助手: 晴，适合去故宫和长城。 | _ _\n"


def last(line):
    return parse(OPENING + line)[0]["utterances"][-1]


@pytest.mark.parametrize(
    "text, field, expected",
    [
        ("上海呢", "上海[呢=明天天气怎么样]", "上海明天天气怎么样"),
        ("门票多少钱", "[故宫+的]门票", "故宫的门票多少钱"),
        ("前者大还是后者大", "[前者=故宫]*[后者=长城]", "故宫大还是长城大"),
        ("他问过了", "[他=小林]", "小林问过了"),
        ("远吗[疑问]", r"[长城]远吗\[疑问\]", "长城远吗[疑问]"),
    ],
)
def test_a_field_gives_the_standalone_text(text, field, expected):
    assert last(f"小林: {text} | _ _ | {field}")["standalone"]["text"] == expected


def test_an_edit_names_its_sources():
    sources = [{"text": "故宫", "utterance": 1, "start": 5, "end": 7}, {"text": "的"}]
    edits = last("小林: 门票呢 | _ _ | [故宫+的]门票呢")["standalone"]["edits"]
    assert edits == [{"start": 0, "end": 0, "text": "故宫的", "sources": sources}]


def test_needing_nothing_differs_from_not_labelled():
    question, answer = parse(OPENING)[0]["utterances"]
    assert question["standalone"] == {"text": "北京明天天气怎么样", "edits": []}
    assert "standalone" not in answer


def test_times_and_fields_come_back_as_they_were_written():
    text = "甲: 票<你>买了吗 | 0 root @2024-05-06 09:30:12 | =\n乙: <我>买了 | 1 answer @09:31 | [票]买了\n"
    (record,) = parse(text)
    assert [each["time"] for each in record["utterances"]] == ["2024-05-06 09:30:12", "09:31"]
    assert write_notation(record) == text + "\n"


@pytest.mark.parametrize(
    "field, cause",
    [
        ("[天坛]远不远", 'phrase "天坛"'),
        ("[故宫]近不近", "not in the text"),
        ("[故宫]远", "more than one place"),
        ("故宫远不远", "not in the text"),
        ("远不远", "has no"),
        ("[故宫远不远", "expected"),
    ],
)
def test_a_faulty_field_names_its_cause(field, cause):
    with pytest.raises(InputError, match=f"file.txt:4: .*{cause}"):
        last(f"小林: 远不远 | _ _ | {field}")


@pytest.mark.parametrize(
    "damage, cause",
    [
        (lambda label: label.update(text="别的"), "not what its edits give"),
        (lambda label: label["edits"][0].update(end=9), "outside the text"),
        (lambda label: label["edits"][0].update(text="天坛"), "not its sources"),
        (lambda label: label["edits"][0]["sources"][0].update(start=0), "not where its source says"),
        (lambda label: label["edits"][0].pop("sources"), "sources: field required"),
    ],
)
def test_a_stored_label_must_be_a_copy(damage, cause):
    (record,) = parse(OPENING + "小林: 远吗 | _ _ | [故宫]远吗")
    damage(record["utterances"][2]["standalone"])
    with pytest.raises(InputError, match=f"utterances.2.standalone.*{cause}"):
        checked(record)


@pytest.mark.parametrize("value", ["票买了", True, {"by": "me"}])
def test_a_users_own_key_of_that_name_passes_through(value):
    record = checked({"utterances": [{"text": "买了", "standalone": value}]})
    assert parse(write_notation(record)) == [record] == [without_labels(record)]


def test_a_pipeline_is_not_given_the_label():
    assert "standalone" not in without_labels(parse(OPENING)[0])["utterances"][0]


def test_varied_text_keeps_no_stale_label():
    (record,) = parse(OPENING + "小林: 远吗？ | _ _ | [长城]远吗")
    assert checked(in_traditional_script(record))["utterances"][2]["standalone"]["text"] == "長城遠嗎？"
    assert "standalone" not in without_punctuation(record)["utterances"][2]


awkward = st.text(st.sampled_from("[]*=+|\\<{ \n\u3000n甲的"), min_size=1, max_size=6)


@given(awkward, awkward, st.data())
def test_any_label_comes_back_whole(earlier, text, data):
    cuts = sorted(data.draw(st.lists(st.integers(0, len(text)), max_size=4)))
    edits = []
    for start, end in zip(cuts[::2], cuts[1::2], strict=False):
        first = data.draw(st.integers(0, len(earlier) - 1))
        source = {"text": earlier[first:], "utterance": 0, "start": first, "end": len(earlier)}
        edits.append({"start": start, "end": end, "text": source["text"], "sources": [source]})
    label = {"text": apply_edits(text, edits), "edits": edits}
    record = checked({"utterances": [{"text": earlier}, {"text": text, "standalone": label}]})
    assert parse(write_notation(record)) == [record]
