from datetime import datetime, timedelta
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_disc import InputError
from tests.formats.helpers import SAMPLES, read_content

STYLES = {
    "ymd": ["%Y-%m-%dT%H:%M:%S+08:00", "%y/%m/%d %H:%M", "%Y年%m月%d日 %H:%M", "%Y%m%d%H%M%S"],
    "dmy": ["%d.%m.%y, %H.%M", "%d %b %Y %H:%M", "%H:%M, %d/%m/%Y"],
    "mdy": ["%m/%d/%y, %I:%M %p", "%B %d, %Y at %I:%M %p"],
}


def sizes(times, **options):
    record = {"utterances": [{"text": "好", "time": time} for time in times]}
    return [len(part["utterances"]) for part in read_content(record, split_gap=60, **options)]


@given(
    st.sampled_from([(order, style) for order in STYLES for style in STYLES[order]]),
    st.datetimes(datetime(2010, 1, 1), datetime(2030, 1, 1)),
    st.lists(st.sampled_from([0, 1, 60, 61, 720, 50_000]), max_size=6),
)
def test_a_chat_is_cut_at_each_longer_silence_and_never_wrongly_by_a_guess(writing, start, gaps):
    order, style = writing
    times = [(start + timedelta(minutes=offset)).strftime(style) for offset in accumulate([0, *gaps])]
    expected = [len(run) + 1 for run in "".join("|" if gap > 60 else "." for gap in gaps).split("|")]
    assert sizes(times, date_order=order) == expected
    try:
        assert sizes(times) == expected
    except InputError as error:
        assert "--date-order" in str(error)


@pytest.mark.parametrize(
    "times",
    [
        ["2024/3/14 上午11:50", "2024/3/14 中午12:10", "2024/3/14 下午1:30"],
        ["2024/3/14 晚上11:50", "2024/3/15 凌晨12:10", "2024/3/15 凌晨1:30"],
        ["2024-03-14T09:00:00Z", "2024-03-14T17:10:00+08:00", "2024-03-14T09:10:00-05:00"],
        [1710378302, "1710378902000", 1710398302],
        ["45365.5", "45365.52", "45365.6"],
        ["00:05", "59:00", "02:00:00"],
        ["30/01/2024 23:59", "31/01/2024 00:10", "01/02/2024 00:10"],
    ],
)
def test_ways_of_writing_a_time(times):
    assert sizes(times) == [2, 1]


def test_an_ambiguous_date_is_an_error_only_where_it_moves_a_cut():
    assert sizes(["01/02/2024 09:00", "02/02/2024 09:00"]) == [1, 1]
    with pytest.raises(InputError, match='"02/02/2024 00:05" can be read in more than one way'):
        sizes(["01/02/2024 23:55", "02/02/2024 00:05"])


def test_parts_are_numbered_and_replies_follow():
    replies = [None, 0, 1, 2]
    said = [
        {"text": "好", "start": at, "reply_to": to} for at, to in zip([0, 1, 500, 501], replies, strict=True)
    ]
    first, second = read_content({"id": "a", "utterances": said}, split_gap=1)
    assert (first["id"], second["id"]) == ("a-1", "a-2")
    assert [each.get("reply_to") for each in second["utterances"]] == [None, 0]


def test_what_cannot_be_cut_is_said():
    with pytest.raises(InputError, match="cannot read the time 'soon'"):
        sizes(["soon"])
    with pytest.raises(InputError, match="labelled"):
        read_content({"utterances": [{"text": "", "start": at, "head": None} for at in (0, 99)]}, split_gap=1)
    with pytest.warns(UserWarning, match="no times"):
        assert len(read_content((SAMPLES / "clean.txt").read_bytes(), split_gap=1)) == 1
