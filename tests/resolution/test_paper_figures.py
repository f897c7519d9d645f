"""The excerpts of the dialogue-structure paper, with its acts and segments given."""

import pytest

from tests.resolution.parsed import LRC, last_decision, meant, parsed, removed, resolver

FIGURE_1 = [
    ("I", "S: so/UH/intj/2 gabriela/NNP/ROOT/0"),
    ("A", "U: yes"),
    (
        "I",
        "S: at/IN/prep/7 the/DT/det/4 rochester/NNP/compound/4 airport/NN/pobj/1 there/EX/expl/7 "
        "has/VBZ/aux/7 been/VBN/ROOT/0 a/DT/det/10 bomb/NN/compound/10 attack/NN/attr/7",
    ),
    ("A", "U: oh my/UH/dep/1 goodness"),
    ("I", "S: but/CC/cc/3 it/PRP/nsubj/3 's/VBZ/ROOT/0 okay/JJ/acomp/3"),
    ("I", "U: where/WRB/advmod/2 is/VBZ/ROOT/0 it/PRP/nsubj/2"),
    ("N", "U: just/RB/advmod/3 a/DT/det/3 second/NN/ROOT/0"),
    (
        "I",
        "U: i/PRP/nsubj/3 can't/VBP/aux/3 find/VB/ROOT/0 the/DT/det/6 rochester/NNP/compound/6 "
        "airport/NN/dobj/3",
    ),
    ("N", "S: it/PRP/nsubj/2 's/VBZ/ROOT/0"),
    (
        "I",
        "U: i/PRP/nsubj/2 think/VBP/ROOT/0 i/PRP/nsubj/4 have/VBP/ccomp/2 a/DT/det/6 disability/NN/dobj/4 "
        "with/IN/prep/6 maps/NNS/pobj/7",
    ),
    (
        "I",
        "U: have/VBP/aux/4 i/PRP/nsubj/4 ever/RB/advmod/4 told/VBN/ROOT/0 you/PRP/dative/4 that/DT/dobj/4 "
        "before/RB/advmod/4",
    ),
    (
        "I",
        "S: it/PRP/nsubjpass/3 's/VBZ/auxpass/3 located/VBN/ROOT/0 on/IN/prep/3 brooks/NNP/compound/6 "
        "avenue/NNP/pobj/4",
    ),
    ("A", "U: oh thank you"),
    ("I", "S: do/VBP/aux/3 you/PRP/nsubj/3 see/VB/ROOT/0 it/PRP/dobj/3"),
    ("A", "U: yes"),
]
FIGURE_2 = [(5, 12, "clarification"), (9, 10, "aside"), (13, 14, "confirmation")]
FIGURE_3 = [
    (
        "I",
        "S: so/RB/advmod/3 I/PRP/nsubj/3 guess/VBP/ROOT/0 we/PRP/nsubj/6 should/VBP/aux/6 send/VB/ccomp/3 "
        "one/CD/nummod/8 ambulance/NN/dobj/6 straight/RB/advmod/10 off/RB/advmod/6 to/IN/prep/6 "
        "marketplace/NN/pobj/11 right/RB/advmod/14 now/RB/advmod/6 ,/PU/punct/3 right/UH/intj/3",
    ),
    ("N", "U: a"),
    ("A", "U: right yeah"),
    (
        "I",
        "S: that/DT/nsubj/2 's/VBZ/ROOT/0 the/DT/det/6 heart/NN/compound/5 attack/NN/compound/6 "
        "patient/NN/attr/2 I/PRP/nsubj/8 guess/VBP/parataxis/2",
    ),
    ("I", "U: we/PRP/nsubj/3 should/VBP/aux/3 send/VB/ROOT/0 that/DT/dobj/3 off/RP/prt/3"),
]
NO_SEMANTICS = {"filters": ["person", "number", "gender", "binding"]}


def given(figure, segments=()):
    lines = [(line, {"given_act": act}) for act, line in figure]
    for start, end, kind in segments:
        lines[start][1]["given_qud"] = {"end": end, "type": kind}
    return lines


def decisions_on_it(**settings):
    explained = resolver("en", **LRC, **settings).explain(parsed("en", *given(FIGURE_1, FIGURE_2)))
    return {each["utterance"]: each for each in explained if each["text"] == "it"}


def test_given_acts_and_segments_are_the_extensions():
    doc = resolver("en")(parsed("en", *given(FIGURE_1, FIGURE_2)))
    assert [span._.dialogue_act for span in doc._.utterances] == [act for act, _ in FIGURE_1]
    assert [tuple(segment.values()) for segment in doc._.qud_segments] == FIGURE_2


@pytest.mark.parametrize(
    "structure", [{}, {"acts": True}, {"segments": True}, {"acts": True, "segments": True}]
)
def test_figure_1_it_is_the_airport(structure):
    decisions = decisions_on_it(**structure)
    assert {decisions[index]["antecedent"]["text"] for index in (5, 13)} == {"the rochester airport"}
    attack = next(
        each for each in decisions[5]["candidates"] if each["antecedent"]["text"] == "a bomb attack"
    )
    assert attack["removed_by"] == "semantic"


def test_figure_1_a_chain_of_initiations_needs_no_acknowledgement():
    candidates = decisions_on_it(acts=True)[11]["candidates"]
    assert {each["utterance"] for each in candidates if each["removed_by"] != "acts"} >= {7, 9, 10}


def test_figure_2_the_aside_leaves_the_history():
    assert decisions_on_it(**NO_SEMANTICS)[11]["antecedent"]["text"] == "that"
    decision = decisions_on_it(**NO_SEMANTICS, segments=True)[11]
    assert removed(decision)["a disability with maps"] == removed(decision)["that"] == "segments"
    assert decision["antecedent"]["utterance"] < 9


def test_figure_2_the_clarification_collapses_to_its_question_and_answer():
    candidates = decisions_on_it(segments=True)[13]["candidates"]
    left = [each for each in candidates if 5 <= each["utterance"] <= 12 and each["removed_by"] != "segments"]
    assert [each["text"] for each in left if each["removed_by"] != "person"] == ["it", "brooks avenue"]


def test_figure_3_the_unacknowledged_patient_gives_way_to_the_ambulance():
    assert meant("en", *given(FIGURE_3), **LRC) == "the heart attack patient"
    decision = last_decision("en", *given(FIGURE_3), **LRC, acts=True)
    assert decision["antecedent"]["text"] == "one ambulance"
    assert "acts" in removed(decision).values()
