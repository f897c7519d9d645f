"""English trees: which phrases are candidates, and which of them binding and agreement leave."""

import pytest

from tests.resolution.parsed import LRC, last_decision, meant, removed

BOX = "A: the/DT/det/2 box/NN/nsubj/3 came/VBD/root/0"
ANN = "A: Ann/NNP/nsubj/2 came/VBD/root/0"
IT, HE, THEY = (f"B: {form}/PRP/nsubj/2 left/VBD/root/0" for form in ("it", "he", "they"))


@pytest.mark.parametrize(
    ("line", "phrase"),
    [
        ("A: in/IN/case/2 fact/NN/obl/4 we/PRP/nsubj/4 won/VBD/root/0", "fact"),
        ("A: in/IN/prep/4 fact/NN/pobj/1 we/PRP/nsubj/4 won/VBD/ROOT/0", "fact"),
        ("A: honey/NN/vocative/2 wait/VB/root/0", "honey"),
        ("A: we/PRP/nsubj/2 have/VBP/root/0 no/DT/det/4 car/NN/obj/2", "no car"),
        ("A: we/PRP/nsubj/2 ran/VBD/root/0 at/IN/case/4 night/NN/obl/2", "night"),
        ("A: it/PRP/nsubj/5 is/VBZ/cop/5 not/RB/advmod/5 a/DT/det/5 toy/NN/root/0", "a toy"),
        ("A: buy/VB/reparandum/3 cake/NN/obj/1 sing/VB/root/0", "cake"),
        (
            "A: the/DT/det/2 problem/NN/nsubj:outer/5 is/VBZ/cop/5 we/PRP/nsubj/5 lost/VBD/root/0",
            "the problem",
        ),
        ("A: the/DT/det/2 problem/NN/nsubj/3 is/VBZ/ROOT/0 we/PRP/nsubj/5 lost/VBD/ccomp/3", "the problem"),
    ],
)
def test_a_phrase_that_brings_in_nothing_is_no_candidate(line, phrase):
    decision = last_decision("en", BOX, line, IT, **LRC)
    assert phrase not in removed(decision)
    assert decision["antecedent"]["text"] == "the box"


def test_where_a_thing_is_does_not_say_what_it_is():
    line = "A: it/PRP/nsubj/5 is/VBZ/cop/5 in/IN/case/5 the/DT/det/5 garage/NN/root/0"
    assert meant("en", BOX, line, IT, **LRC) == "the box"
    assert meant("en", BOX, line, "B: go/VB/root/0 there/RB/advmod/1", **LRC) == "the garage"


@pytest.mark.parametrize(
    ("line", "blocked"),
    [
        (
            "B: the/DT/det/2 tool/NN/root/0 we/PRP/nsubj/4 fix/VBP/acl:relcl/2 it/PRP/obj/4",
            "the tool we fix it",
        ),
        ("B: in/IN/case/2 water/NN/obl/4 it/PRP/nsubj/4 sinks/VBZ/root/0", "water"),
        ("B: Rex/NNP/nsubj/2 ran/VBD/root/0 and/CC/cc/4 bit/VBD/conj/2 it/PRP/obj/4", "Rex"),
        ("B: Rex/NNP/nsubj/2 won/VBD/root/0 by/IN/mark/4 biting/VBG/advcl/2 it/PRP/obj/4", "Rex"),
    ],
    ids=["relative clause", "fronted", "shared subject", "understood subject"],
)
def test_binding_reaches_beyond_the_predicates_own_arguments(line, blocked):
    decision = last_decision("en", BOX, line, **LRC)
    assert (removed(decision)[blocked], decision["antecedent"]["text"]) == ("binding", "the box")


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("B: Mary/NNP/nsubj/2 took/VBD/root/0 tea/NN/obj/2 with/IN/case/5 her/PRP/obl/2", "Mary"),
        ("B: cake/NN/dislocated/3 we/PRP/nsubj/3 like/VBP/root/0 it/PRP/obj/3", "cake"),
        ("B: tea/NN/root/0 with/IN/case/3 milk/NNS/nmod/1 in/IN/case/5 it/PRP/nmod/3", "tea"),
        ("B: kids/NNS/root/0 who/WP/nsubj/3 pay/VBP/acl:relcl/1 their/PRP$/nmod:poss/5 way/NN/obj/3", "kids"),
        ("B: girl/NN/root/0 who/WP/nsubj/3 hurt/VBD/acl:relcl/1 herself/PRP/obj/3", "girl"),
    ],
)
def test_binding_leaves_what_grammar_allows(line, start):
    assert meant("en", ANN, BOX, line, **LRC).startswith(start)


def test_someone_called_he_is_neither_it_nor_they():
    luther = "A: Luther/NNP/nsubj/2 came/VBD/root/0"
    assert meant("en", BOX, luther, IT, **LRC) == "Luther"
    assert meant("en", BOX, luther, HE, IT, **LRC) == "the box"
    assert meant("en", luther, HE, THEY, **LRC) is None


def test_an_animal_is_both_he_and_it():
    assert meant("en", BOX, "A: the/DT/det/2 dog/NN/nsubj/3 came/VBD/root/0", HE, IT, **LRC) == "the dog"


def test_an_unlisted_noun_is_he_only_as_a_near_argument():
    fed = "A: we/PRP/nsubj/2 fed/VBD/root/0 the/DT/det/4 iguana/NN/obj/2"
    sat = "A: we/PRP/nsubj/2 sat/VBD/root/0 on/IN/case/4 rubble/NN/obl/2"
    assert meant("en", fed, HE, **LRC) == "the iguana"
    assert meant("en", sat, HE, **LRC) is None


@pytest.mark.parametrize(
    "line",
    [
        "A: Mrs./NNP/nmod:desc/2 Okafor/NNP/nsubj/3 came/VBD/root/0",
        "A: Okafor/NNP/nsubj/4 my/PRP$/nmod:poss/3 aunt/NN/appos/1 came/VBD/root/0",
    ],
)
def test_a_title_or_an_apposition_tells_the_gender(line):
    assert meant("en", "A: Bob/NNP/nsubj/2 came/VBD/root/0", line, HE, **LRC) == "Bob"


def test_her_mom_is_not_the_moms_mom():
    met = "A: Ann/NNP/nmod:poss/3 's/POS/case/1 mom/NN/nsubj/4 called/VBD/root/0"
    assert meant("en", met, "B: her/PRP$/nmod:poss/2 mom/NN/nsubj/3 knows/VBZ/root/0", **LRC) == "Ann"


def test_a_firm_is_they_where_it_acts():
    kids = "A: kids/NNS/nsubj/2 came/VBD/root/0"
    assert meant("en", kids, "A: the/DT/det/2 firm/NN/nsubj/3 called/VBD/root/0", THEY, **LRC) == "the firm"
    assert meant("en", kids, "A: call/VB/root/0 the/DT/det/3 firm/NN/obj/1", THEY, **LRC) == "kids"


@pytest.mark.parametrize(
    "line",
    [
        "B: it/PRP/nsubj/5 was/VBD/cop/5 my/PRP$/nmod:poss/5 first/JJ/amod/5 time/NN/root/0",
        "B: it/PRP/nsubj/2 look/VBZ/root/0 like/IN/mark/5 it/PRP/nsubj/5 works/VBZ/advcl/2",
    ],
)
def test_an_it_that_only_looks_pleonastic_is_resolved(line):
    assert "it" in removed(last_decision("en", BOX, line, IT, **LRC))


def test_only_the_ranker_takes_a_run_on_sentence_clause_by_clause():
    line = "A: cars/NNS/nsubj/2 came/VBD/root/0 and/CC/cc/5 bikes/NNS/nsubj/5 fell/VBD/conj/2"

    def first(**settings):
        candidates = last_decision("en", line, THEY, **settings)["candidates"]
        return candidates[0]["text"]

    assert (first(**LRC), first()) == ("cars", "bikes")


def test_a_noun_of_a_users_own_type_may_be_he():
    line = "A: we/PRP/nsubj/2 sat/VBD/root/0 with/IN/case/4 ortho/NN/obl/2"
    assert meant("en", line, HE, **LRC, types={"staff": ["ortho"]}) == "ortho"
