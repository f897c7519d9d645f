import pytest

from tests.resolution.parsed import LRC, last_decision, meant, parsed, removed, resolver


@pytest.mark.parametrize(
    ("line", "pronoun", "phrase"),
    [
        ("我/PN/nsubj/2 哥到/VV/ROOT/0 了/AS/aux:asp/2", "他", "我哥"),
        ("邵太/NN/nsubj/3 太/AD/advmod/3 来/VV/ROOT/0", "她", "邵太太"),
        ("马特/NR/dep/3 ·/PU/punct/3 达蒙/NR/nsubj/4 来/VV/ROOT/0", "他", "马特·达蒙"),
        ("看/VV/ROOT/0 《/PU/punct/3 活着/VV/ccomp/1 》/PU/punct/3", "它", "《活着》"),
        ("买/VV/ROOT/0 k/VV/dep/1 40/CD/dep/1 [/PU/dep/1 允悲/NN/dobj/1 ]/PU/dep/1", "它", "k40"),
        (
            "买/VV/ROOT/0 周六/NN/nmod:assmod/5 的/DEG/case/2 火车/NN/compound:nn/5 票/NN/dobj/1",
            "它",
            "周六的火车票",
        ),
        ("那个/DT/det/2 護士/NN/nsubj/3 來/VV/ROOT/0", "她", "護士"),
        ("两/CD/nummod/3 个/M/mark:clf/1 妹妹/NN/nsubj/4 来/VV/ROOT/0", "她们", "两个妹妹"),
    ],
)
def test_the_whole_phrase_is_found_despite_a_rough_parse(line, pronoun, phrase):
    assert meant("zh", f"甲: {line}", f"乙: <{pronoun}> 好/VA/ROOT/0", **LRC) == phrase


def test_gender_number_and_animacy_come_from_the_noun():
    line = "甲: 我/PN/nmod:poss/2 爸/NN/nsubj/3 带/VV/ROOT/0 同学们/NN/dobj/3 "
    line += "给/VV/conj/3 阿姨/NN/dobj/5 送/VV/conj/3 票/NN/dobj/7"
    for pronoun, phrase in {"他": "我爸", "她": "阿姨", "他们": "同学们", "它": "票"}.items():
        assert meant("zh", line, f"乙: {pronoun}/PN/nsubj/2 好/VA/ROOT/0", **LRC) == phrase


def test_only_a_spoken_ta_is_masculine():
    aunt = "甲: 阿姨/NN/nsubj/2 来/VV/ROOT/0"
    assert removed(last_decision("zh", aunt, "乙: 他/PN/nsubj/2 好/VA/ROOT/0"))["阿姨"] == "gender"
    assert removed(last_decision("zh", aunt, "乙: <他> 好/VA/ROOT/0"))["阿姨"] is None


def test_a_recovered_pronoun_is_a_mention_like_any_other():
    lines = [
        "甲: 王老师/NN/nsubj/2 来/VV/ROOT/0",
        "乙: <她> 找/VV/ROOT/0 护士/NN/dobj/1",
        "甲: 她/PN/nsubj/2 忙/VA/ROOT/0",
    ]
    assert meant("zh", *lines, **LRC) == "王老师"
    assert meant("zh", lines[0], lines[1].replace("<她> ", ""), lines[2], **LRC) == "护士"


def test_a_dropped_object_is_not_its_own_subject():
    lines = ["甲: 老王/NR/nsubj/2 来/VV/ROOT/0", "乙: 小李/NR/nsubj/2 认识/VV/ROOT/0 <他>"]
    assert removed(last_decision("zh", *lines))["小李"] == "binding"


def test_my_mother_and_your_mother_are_one_entity_only_with_one_owner():
    def entity(speaker, owner):
        return [
            f"{speaker}: {owner}/PN/nmod:poss/2 妈/NN/nsubj/3 来/VV/ROOT/0",
            f"{speaker}: <她> 好/VA/ROOT/0",
        ]

    doc = resolver("zh", **LRC)(
        parsed("zh", *entity("林晓", "我"), *entity("陈默", "你"), *entity("陈默", "我"))
    )
    first, second, third = (slot["antecedent"]["entity"] for slot in doc._.dropped_pronouns)
    assert first == second != third


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("其他 吉他 迷你 自我", ""),
        ("你 好", ""),
        ("你 好好 休息", "你"),
        ("我去 安排 他", "我他"),
        ("他 妈妈", "他"),
        ("妳們", "妳們"),
    ],
)
def test_spoken_pronouns_are_found_by_their_characters(words, found):
    doc = resolver("zh")(parsed("zh", f"甲: {words}"))
    assert "".join(doc.text[each["start"] : each["end"]] for each in doc._.pronouns) == found
