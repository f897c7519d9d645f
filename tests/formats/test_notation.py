import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_disc import InputError, read
from spacy_disc.conversation.record import checked
from spacy_disc.formats.notation import read_notation, write_notation
from tests.samples import NOTATION, RECORDS


def parse(text):
    return list(read_notation(text.split("\n"), "file.txt"))


def test_the_fields_of_a_line():
    teacher = {"text": "王老师", "entity": 1, "utterance": 2, "start": 0, "end": 3}
    assert RECORDS[0]["utterances"][3] == {
        "speaker": "陈默",
        "text": "她说不去了。",
        "head": 2,
        "relation": "answer",
        "dropped": [{"offset": 2, "label": "她", "antecedent": teacher}],
        "pronouns": [{"start": 0, "end": 1, "antecedent": teacher}],
    }


def test_groups_speakers_and_unlabelled_antecedents():
    (record,) = parse("甲: 老王在吗 | _ _\n乙: <他们=甲+老王>走了，<他>来，<她=?>也来 | _ _")
    group, nobody, unknown = record["utterances"][1]["dropped"]
    assert [part.get("speaker") for part in group["antecedent"]["parts"]] == ["甲", None]
    assert nobody["antecedent"] is None and "antecedent" not in unknown
    assert "head" not in record["utterances"][1]


def test_notation_comes_back_as_it_was_written():
    assert "".join(map(write_notation, RECORDS)) == NOTATION + "\n"


awkward = st.text(
    st.sampled_from("<>{}|=+:：#\\?_ \n\r\u2028n甲a0") | st.characters(codec="utf-8"), max_size=8
)
json_values = st.none() | st.integers() | awkward | st.lists(awkward, max_size=2)
extra_keys = st.dictionaries(
    st.sampled_from(["id", "time", "labels", "a b", "keys"]), json_values, max_size=2
)


@st.composite
def records(draw):
    texts = draw(st.lists(awkward, max_size=4))
    names = st.sampled_from([*texts, "甲"])
    mention = st.fixed_dictionaries({"text": names}, optional={"entity": st.integers(0, 3)})
    antecedent = {
        "antecedent": st.none() | mention | st.fixed_dictionaries({"text": names, "parts": st.lists(mention)})
    }
    utterances = []
    for index, text in enumerate(texts):
        offsets = st.integers(0, len(text))
        label = st.sampled_from(["我", "她", "event", "mine"]) | awkward
        slot = st.fixed_dictionaries(
            {"offset": offsets, "label": label}, optional={**antecedent, "score": st.just(0.5)}
        )
        optional = {
            "speaker": st.none() | awkward,
            "dropped": st.lists(slot, unique_by=lambda s: s["offset"]),
        }
        if text:
            spoken = {"start": st.integers(0, len(text) - 1), "end": st.just(len(text))}
            optional["pronouns"] = st.lists(st.fixed_dictionaries(spoken, optional=antecedent), max_size=2)
        links = [{}, {"head": None, "relation": "root"}, {"relation": "answer"}]
        for head in set(range(len(texts))) - {index}:
            links += [
                {"head": head},
                {"head": head, "relation": draw(st.sampled_from(["answer", "Q-Elab", "a b"]))},
            ]
        fields = draw(st.fixed_dictionaries({"text": st.just(text)}, optional=optional))
        utterances.append({**fields, **draw(st.sampled_from(links)), **draw(extra_keys)})
    return checked({**draw(extra_keys), "utterances": utterances})


@given(st.lists(records(), max_size=2))
def test_any_record_comes_back_whole(conversations):
    assert parse("".join(map(write_notation, conversations))) == conversations


@pytest.mark.parametrize(
    "line, cause",
    [
        ("乙: 没有链接", "expected"),
        ("乙: <我来了 | 1 answer", "unmatched <"),
        ("乙: <俺>来了 | 1 answer", 'unknown pronoun label "俺"'),
        ("乙: 来了 | 1 reply", 'unknown relation "reply"'),
        ("乙: 来了 | 2 answer", "head 2"),
        ("乙: 来了 | 1 root", "root goes with head 0"),
        ("乙: <他=老李>来了 | 1 answer", 'antecedent "老李"'),
        ("乙: <我><你>来了 | 1 answer", "share one slot"),
        ("# id: next", "blank line"),
    ],
)
def test_a_fault_names_its_file_line_and_cause(tmp_path, line, cause):
    path = tmp_path / "corpus.txt"
    path.write_text(f"# id: one\n甲: 老王呢 | 0 root\n{line}\n", "utf8")
    with pytest.raises(InputError, match=f"corpus.txt:3: .*{cause}"):
        list(read(path))
