from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from benchmarks.paper.turning import turn, turn_back


def utterances(*arcs):
    return [{"head": head, "relation": relation} for head, relation in arcs]


def test_a_forward_arc_becomes_a_marked_backward_one():
    found = utterances((None, "root"), (2, "Background"), (0, "Result"))
    turn(found)
    assert found == utterances((None, "root"), (0, "Result"), (1, "Background (turned)"))


@given(st.lists(st.tuples(st.none() | st.integers(0, 6), st.sampled_from("abc")), max_size=7))
def test_turning_back_restores_any_heads(arcs):
    found = utterances(*arcs)
    before = deepcopy(found)
    turn(found)
    turn_back(found)
    assert found == before


def test_a_mark_on_a_longer_arc_is_dropped():
    found = utterances((None, "root"), (0, "a"), (0, "b (turned)"))
    turn_back(found)
    assert found == utterances((None, "root"), (0, "a"), (0, "b"))
