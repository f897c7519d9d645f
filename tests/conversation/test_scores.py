import pytest

from spacy_disc.conversation.scores import JointScores
from spacy_disc.formats.notation import read_notation


def score(predicted, gold, labels=None):
    scores = JointScores(labels)
    scores.add(*(next(read_notation(lines, "test"))["utterances"] for lines in (predicted, gold)))
    return scores.to_dict()


GOLD = ["a: <你>来吗 | 0 root", "b: <我>来，<pleonastic>下雨了 | 1 answer", "a: <我>等<你> | 2 feedback"]
PREDICTED = ["a: <你>来吗 | 0 root", "b: <你>来，下雨了 | 1 feedback", "a: <我>等 | 1 expansion"]


def test_counts():
    scores = score(PREDICTED, GOLD)
    assert (scores["dropped_p"], scores["dropped_r"]) == pytest.approx((2 / 3, 2 / 5))
    assert (scores["dropped_position_p"], scores["dropped_position_r"]) == pytest.approx((1, 3 / 5))
    assert (scores["link_f"], scores["link_rel_f"]) == pytest.approx((2 / 3, 1 / 3))
    assert scores["dropped_per_type"]["我"] == pytest.approx({"p": 1, "r": 1 / 2, "f": 2 / 3})
    assert scores["dropped_weighted_f"] == pytest.approx((2 * 2 / 3 + 2 * 1 / 2 + 0) / 5)


def test_only_the_chosen_labels_count():
    assert score(PREDICTED, GOLD, ["我"])["dropped_f"] == pytest.approx(2 / 3)


def test_what_the_gold_does_not_label_is_not_scored():
    scores = score(PREDICTED, ["# labels: links", "a: 来吗 | 0 root", "b: 来，下雨了 | 1 _", "a: 等 | _ _"])
    assert (scores["dropped_f"], scores["link_f"], scores["link_rel_f"]) == (None, 1, 1)
