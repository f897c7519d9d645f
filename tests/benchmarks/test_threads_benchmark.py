from math import inf

import pytest

from benchmarks.threads import by_pause, link_accuracy, links_to_called, thread_scores
from tests.threads.group import busy_day, chat


def test_the_pause_rule_and_its_scores():
    gold = busy_day()
    (paused,), (chained,) = by_pause(90, [gold]), by_pause(inf, [gold])
    assert [each["head"] for each in paused["utterances"]] == [None, 0, 1, 2, 3, None]
    assert link_accuracy([(chained, gold)]) == pytest.approx(1 / 6)
    assert thread_scores([(chained, gold)]) == pytest.approx({"p": 4 / 15, "r": 1, "f": 8 / 19})


def test_only_at_names_of_those_who_have_spoken_count():
    lines = ("林晓: @陈默 在吗 | 0 root", "陈默: @林晓 在 | 1 answer", "周舟: @林晓 早 | 2 feedback")
    assert list(links_to_called(chat(*lines))) == [True, False]
