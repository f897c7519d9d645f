import pytest

from spacy_disc.resolution.participants import is_placeholder
from tests.resolution.parsed import last_decision, meant, removed

GROUP = [("林晓: 早", {"head": None}), ("陈默: 早", {"head": 0})]


def test_first_and_second_person_between_two():
    antecedent = last_decision("zh", "林晓: 早", "陈默: <我> 来")["antecedent"]
    assert antecedent == {"text": "陈默", "entity": antecedent["entity"], "speaker": "陈默"}
    assert meant("zh", "林晓: 您 来", "陈默: 早") == "陈默"
    assert meant("en", "Ann: hi", "Bob: I/PRP/nsubj/2 left/VBD/ROOT/0") == "Bob"
    assert meant("en", "Ann: hi", "Bob: you/PRP/nsubj/2 left/VBD/ROOT/0") == "Ann"


def test_in_a_group_the_addressee_is_the_heads_speaker():
    assert meant("zh", *GROUP, ("周舟: 你 来", {"head": 0})) == "林晓"
    assert meant("zh", *GROUP, ("周舟: 早", {"head": 0}), ("周舟: 你 来", {"head": 2})) == "林晓"
    assert meant("zh", *GROUP, ("周舟: 你 来", {"head": None})) is None


@pytest.mark.parametrize(
    ("text", "addressee"),
    [
        ("@陈默 你 来", "陈默"),
        ("陈默 ， 你 来", "陈默"),
        ("@老吴 ， 你 来", "老吴"),
        ("@所有人 你 来", None),
        ("@陈默 @林晓 你 来", None),
        ("a@b.cn ， 你 来", "林晓"),
    ],
)
def test_a_name_overrules_the_head(text, addressee):
    assert meant("zh", *GROUP, (f"周舟: {text}", {"head": 0})) == addressee


def test_nobody_is_guessed():
    assert meant("zh", ": 我 来") is None
    assert meant("zh", "林晓: 早", "陈默: 我们 来") is None
    assert last_decision("zh", "林晓: 早", "陈默: 写 着 “ 我 来 ”")["reason"] == "quoted"


def test_the_inclusive_we_is_a_group_of_both():
    antecedent = last_decision("zh", "林晓: 早", "陈默: 咱们 走")["antecedent"]
    assert [part["speaker"] for part in antecedent["parts"]] == ["陈默", "林晓"]


def test_a_third_person_may_be_a_bystander_but_never_the_one_spoken_to():
    named = "陈默: 晓萌/NR/nsubj/2 来/VV/ROOT/0"
    she = "林晓: 她/PN/nsubj/2 好/VA/ROOT/0"
    assert last_decision("zh", "涂晓萌: 早", named, she)["antecedent"]["speaker"] == "涂晓萌"
    assert removed(last_decision("zh", "涂晓萌: 早", she))["涂晓萌"] == "person"


@pytest.mark.parametrize(
    "label",
    [
        "SPEAKER_00",
        "Speaker 2",
        "spk1",
        "S1",
        "A",
        "assistant",
        "User",
        "说话人1",
        "用户A",
        "甲",
        "我",
        "10086",
        "wxid_a1",
        "U02AB3CDE9F",
    ],
)
def test_placeholders(label):
    assert is_placeholder(label)


@pytest.mark.parametrize(
    "name", ["陈默", "Ann", "Al", "Mei", "妈", "客服小曲", "Userkaf", "Dr. Wu", "Iris", "王一"]
)
def test_names_are_no_placeholders(name):
    assert not is_placeholder(name)
