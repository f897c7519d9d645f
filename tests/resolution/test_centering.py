import pytest

from tests.resolution.parsed import LRC, last_decision, meant, parsed, removed, resolver

DOG_CHASED_CAT = "A: the/DT/det/2 dog/NN/nsubj/3 chased/VBD/ROOT/0 a/DT/det/5 cat/NN/dobj/3"
IT_LEFT = "B: it/PRP/nsubj/2 left/VBD/ROOT/0"
SHE_LEFT = "B: she/PRP/nsubj/2 left/VBD/ROOT/0"
ANN_CAME = "A: Ann/NNP/nsubj/2 came/VBD/ROOT/0"
ALL_FILTERS = ["person", "number", "gender", "binding", "semantic"]


def test_a_cf_list_is_ranked_by_function_and_the_newest_comes_first():
    fronted = "A: the/DT/det/2 book/NN/dobj/5 the/DT/det/4 dog/NN/nsubj/5 chewed/VBD/ROOT/0"
    decision = last_decision("en", DOG_CHASED_CAT.replace("dog", "fox"), fronted, IT_LEFT, **LRC)
    order = [each["text"] for each in decision["candidates"] if each["removed_by"] is None]
    assert order == ["the dog", "the book", "the fox", "a cat"]
    assert decision["reason"] == "first to fit"


def test_the_current_utterance_is_searched_first_from_the_left_unless_demoted():
    line = (
        "A: in/IN/prep/6 the/DT/det/3 garage/NN/pobj/1 the/DT/det/5 dog/NN/nsubj/6 licked/VBD/ROOT/0 "
        "its/PRP$/poss/8 paw/NN/dobj/6"
    )
    assert meant("en", DOG_CHASED_CAT.replace("dog", "fox"), line, **LRC) == "the garage"
    assert meant("en", line, **LRC, demote_preposed=True) == "the dog"


def test_a_reflexive_looks_from_right_to_left_within_its_sentence():
    line = "A: Ann/NNP/nsubj/2 said/VBD/ROOT/0 Mary/NNP/nsubj/4 hurt/VBD/ccomp/2 {}/PRP/dobj/4"
    assert meant("en", line.format("herself")) == "Mary"
    assert meant("en", line.format("her")) == "Ann"
    assert meant("en", ANN_CAME, "B: nothing/NN/nsubj/2 hurt/VBD/ROOT/0 herself/PRP/dobj/2") != "Ann"
    assert meant("zh", "林晓: 王老师/NN/nsubj/3 自己/PN/advmod/3 来/VV/ROOT/0") == "王老师"


def test_a_resolved_pronoun_joins_its_entity_and_keeps_it_salient():
    she_met = "B: she/PRP/nsubj/2 met/VBD/ROOT/0 Mary/NNP/dobj/2"
    first, second = resolver("en", **LRC)(parsed("en", ANN_CAME, she_met, SHE_LEFT))._.pronouns
    assert first["antecedent"] == second["antecedent"]
    assert first["antecedent"] | {"entity": 0} == {
        "text": "Ann",
        "entity": 0,
        "utterance": 0,
        "start": 0,
        "end": 3,
    }


def test_the_antecedent_is_the_nearest_noun_phrase_and_a_pronoun_only_without_one():
    assert last_decision("en", ANN_CAME, ANN_CAME, SHE_LEFT)["antecedent"]["utterance"] == 1
    first, second = resolver("en")(parsed("en", SHE_LEFT, SHE_LEFT))._.pronouns
    assert first["antecedent"] is None
    assert second["antecedent"]["text"] == "she"


@pytest.mark.parametrize(
    ("name", "lines", "blocked", "right"),
    [
        ("number", ["A: dogs/NNS/nsubj/2 chased/VBD/ROOT/0 Rex/NNP/dobj/2", IT_LEFT], "dogs", "Rex"),
        ("gender", ["A: John/NNP/nsubj/2 met/VBD/ROOT/0 Ann/NNP/dobj/2", SHE_LEFT], "John", "Ann"),
        (
            "person",
            ["A: we/PRP/nsubj/2 met/VBD/ROOT/0 kids/NNS/dobj/2", IT_LEFT.replace("it", "they")],
            "we",
            "kids",
        ),
        ("binding", [ANN_CAME, "B: Mary/NNP/nsubj/2 saw/VBD/ROOT/0 her/PRP/dobj/2"], "Mary", "Ann"),
        ("semantic", ["A: doctor/NN/nsubj/2 bought/VBD/ROOT/0 bread/NN/dobj/2", IT_LEFT], "doctor", "bread"),
    ],
)
def test_each_filter_removes_its_candidate_and_can_be_switched_off(name, lines, blocked, right):
    decision = last_decision("en", *lines, **LRC)
    assert (decision["antecedent"]["text"], removed(decision)[blocked]) == (right, name)
    others = [each for each in ALL_FILTERS if each != name]
    assert removed(last_decision("en", *lines, **LRC, filters=others))[blocked] is None


def test_a_predicate_demands_a_type_of_its_argument():
    truck = "A: truck/NN/nsubj/2 brought/VBD/ROOT/0 bread/NN/dobj/2"
    assert meant("en", truck, "B: Bob/NNP/nsubj/2 ate/VBD/ROOT/0 it/PRP/dobj/2", **LRC) == "bread"
    assert meant("en", truck, "B: Bob/NNP/nsubj/2 saw/VBD/ROOT/0 it/PRP/dobj/2", **LRC) == "truck"


def test_users_add_types_and_demands():
    lines = ["A: script/NN/nsubj/2 broke/VBD/ROOT/0 nginx/NN/dobj/2", "B: restart/VB/ROOT/0 it/PRP/dobj/1"]
    domain = {"types": {"service": ["Nginx"]}, "demands": {"restart": {"object": ["service"]}}}
    assert meant("en", *lines, **LRC) == "script"
    assert meant("en", *lines, **LRC, **domain) == "nginx"


def test_a_users_chinese_noun_is_found_however_it_was_cut():
    lines = [
        "甲: 脚本/NN/nsubj/2 弄坏/VV/ROOT/0 网/NN/dobj/2 关/VV/conj/2",
        "乙: 重启/VV/ROOT/0 它/PN/dobj/1",
    ]
    domain = {"types": {"服务": ["网关"]}, "demands": {"重启": {"object": ["服务"]}}}
    assert meant("zh", *lines, **domain) == "网关"


@pytest.mark.parametrize(
    "line",
    [
        "B: it/PRP/nsubj/3 is/VBZ/aux/3 raining/VBG/ROOT/0",
        "B: it/PRP/nsubj/2 seems/VBZ/ROOT/0 that/IN/mark/5 Bob/NNP/nsubj/5 left/VBD/ccomp/2",
        "B: it/PRP/nsubj/2 is/VBZ/ROOT/0 hard/JJ/acomp/2 to/TO/aux/5 find/VB/xcomp/2 Bob/NNP/dobj/5",
        "B: it/PRP/expl/3 is/VBZ/cop/3 hard/JJ/root/0 to/TO/mark/5 sleep/VB/csubj/3",
        "B: that/DT/nsubj/2 is/VBZ/ROOT/0 true/JJ/acomp/2",
    ],
)
def test_a_pronoun_that_stands_for_no_noun_phrase_is_null(line):
    decision = last_decision("en", DOG_CHASED_CAT, line)
    assert (decision["antecedent"], decision["reason"]) == (None, "no noun phrase")


def test_it_that_is_easy_to_do_something_with_is_not_pleonastic():
    line = "B: it/PRP/nsubj/2 is/VBZ/ROOT/0 hard/JJ/acomp/2 to/TO/aux/5 catch/VB/xcomp/2"
    assert meant("en", DOG_CHASED_CAT, line, **LRC) == "the dog"


@pytest.mark.parametrize(
    "line",
    [
        "A: near/IN/prep/5 the/DT/det/3 park/NN/pobj/1 Ann/NNP/nsubj/5 is/VBZ/ROOT/0 with/IN/prep/5 "
        "the/DT/det/8 owner/NN/pobj/6 of/IN/prep/8 Rex/NNP/pobj/9",
        "A: near/IN/case/3 the/DT/det/3 park/NN/obl/5 Ann/NNP/nsubj/5 is/VBZ/root/0 with/IN/case/8 "
        "the/DT/det/8 owner/NN/obl/5 of/IN/case/10 Rex/NNP/nmod/8",
    ],
    ids=["CLEAR", "UD"],
)
def test_both_schemes_give_the_same_phrases_in_the_same_order(line):
    order = list(removed(last_decision("en", line, SHE_LEFT, **LRC)))
    assert order[:4] == ["Ann", "the park", "the owner of Rex", "Rex"]


def test_chinese_works_with_ud_labels():
    lines = ["甲: 护士/NN/nsubj:pass/3 被/SB/aux:pass/3 叫/VV/root/0 医生/NN/obj/3", "乙: <她> 来/VV/root/0"]
    assert meant("zh", *lines, **LRC) == "护士"


def test_there_is_a_place():
    sent = "A: Ann/NNP/nsubj/2 sent/VBD/ROOT/0 bread/NN/dobj/2 to/IN/prep/2 the/DT/det/6 airport/NN/pobj/4"
    assert meant("en", sent, "B: go/VB/ROOT/0 there/RB/advmod/1") == "the airport"
    assert meant("en", ANN_CAME, "B: come/VB/ROOT/0 here/RB/advmod/1") is None
    arrived = "甲: 行李/NN/nsubj/2 到/VV/ROOT/0 机场/NN/dobj/2"
    assert meant("zh", arrived, "乙: 那里/PN/nsubj/2 远/VA/ROOT/0") == "机场"
    assert last_decision("zh", arrived, "乙: 来/VV/ROOT/0 我/PN/dep/3 这里/PN/dobj/1")["text"] == "我"


def test_a_chinese_demonstrative_is_resolved_only_in_place_of_a_noun_phrase():
    bought = "甲: 老王/NR/nsubj/2 买/VV/ROOT/0 面包/NN/dobj/2"
    assert meant("zh", bought, "乙: 那个/PN/nsubj/2 好吃/VA/ROOT/0") == "面包"
    assert meant("zh", bought, "乙: 这/PN/nsubj/2 太好/VA/ROOT/0") is None
    assert (
        resolver("zh")(parsed("zh", bought, "乙: 那个/DT/det/2 店/NN/nsubj/3 远/VA/ROOT/0"))._.pronouns == []
    )


@pytest.mark.parametrize(
    ("language", "lines", "parts"),
    [
        (
            "en",
            ["A: Ann/NNP/nsubj/4 and/CC/cc/1 Bob/NNP/conj/1 came/VBD/ROOT/0", IT_LEFT.replace("it", "they")],
            ["Ann", "Bob"],
        ),
        (
            "zh",
            ["甲: 老王/NR/conj/3 和/CC/cc/3 小李/NR/nsubj/4 来/VV/ROOT/0", "乙: <他们> 好/VA/ROOT/0"],
            ["老王", "小李"],
        ),
        (
            "zh",
            ["甲: 爷爷/NN/compound:nn/2 奶奶/NN/nsubj/3 来/VV/ROOT/0", "乙: <他们> 好/VA/ROOT/0"],
            ["爷爷", "奶奶"],
        ),
    ],
)
def test_a_coordination_is_one_antecedent_with_parts(language, lines, parts):
    antecedent = last_decision(language, *lines, **LRC)["antecedent"]
    assert [part["text"] for part in antecedent["parts"]] == parts


def test_a_description_does_not_replace_a_name():
    doctor = "B: she/PRP/nsubj/2 is/VBZ/ROOT/0 a/DT/det/4 doctor/NN/attr/2"
    assert meant("en", ANN_CAME, doctor, SHE_LEFT) == "Ann"
    assert meant("en", doctor, SHE_LEFT) == "a doctor"


def test_the_tree_search_follows_the_head_past_a_nearer_utterance():
    lines = [
        ("甲: 王老师/NN/nsubj/2 去/VV/ROOT/0", {"head": None}),
        ("乙: 司机/NN/nsubj/2 到/VV/ROOT/0", {"head": None}),
        ("丙: <她> 不去/VV/ROOT/0", {"head": 0}),
    ]
    assert meant("zh", *lines, **LRC) == "司机"
    assert meant("zh", *lines, search="tree") == "王老师"


def test_the_ranker_favours_what_the_head_mentions():
    def score(head):
        lines = ["甲: 王老师/NN/nsubj/2 去/VV/ROOT/0", "乙: 李老师/NN/nsubj/2 去/VV/ROOT/0"]
        answer = ("丙: <他> 不去/VV/ROOT/0", {"head": head, "relation": "answer"})
        candidates = last_decision("zh", *lines, answer)["candidates"]
        return next(each["score"] for each in candidates if each["text"] == "王老师")

    assert score(head=0) > 2 * score(head=1)


def test_a_reply_reaches_its_head_at_any_distance():
    lines = ["甲: 王老师/NN/nsubj/2 去/VV/ROOT/0", *["乙: 哈哈"] * 60]
    assert meant("zh", *lines, "甲: 她/PN/nsubj/2 不去/VV/ROOT/0") is None
    assert (
        meant("zh", *lines, ("甲: 她/PN/nsubj/2 不去/VV/ROOT/0", {"reply_to": 0}), search="tree") == "王老师"
    )
