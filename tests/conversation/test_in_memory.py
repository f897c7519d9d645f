from datetime import UTC, datetime

import numpy
import pandas
import pytest

import spacy_disc
from spacy_disc.conversation.times import moments


def utterances(nlp, given):
    return spacy_disc.to_record(spacy_disc.make_doc(nlp, given))["utterances"]


def test_each_string_is_one_utterance_whatever_it_holds(nlp):
    texts = ["注意: 两行\n都算", "", "好"]
    assert utterances(nlp, iter(texts)) == [{"speaker": None, "text": text} for text in texts]


def test_what_nobody_said_keeps_its_place_and_is_no_head(nlp):
    messages = [
        {"role": "system", "content": "你是助手"},
        {
            "role": "user",
            "name": "林晓",
            "content": [{"type": "image_url"}, {"type": "text", "text": "票买了吗？"}],
        },
        {"role": "tool", "content": "{}"},
        {"role": "assistant", "content": "买了。"},
    ]
    found = spacy_disc.to_record(nlp(spacy_disc.make_doc(nlp, messages)))["utterances"]
    assert [(each["speaker"], each["text"]) for each in found] == [
        (None, ""),
        ("林晓", "票买了吗？"),
        (None, ""),
        ("assistant", "买了。"),
    ]
    assert (found[0]["content"], found[1]["head"], found[3]["head"]) == ("你是助手", None, 1)


@pytest.mark.parametrize("types", [lambda frame: frame, pandas.DataFrame.convert_dtypes])
@pytest.mark.parametrize(
    "shape",
    [
        lambda frame: frame,
        lambda frame: frame.to_dict("records"),
        lambda frame: {"utterances": frame.to_dict("records")},
    ],
)
def test_a_data_frame_with_numbers_missing_values_and_times(nlp, types, shape):
    columns = {
        "speaker": [10001, None, 7],
        "text": ["来吗", None, 666],
        "time": pandas.to_datetime(["2026-01-02 09:30:00", None, "2026-01-02 09:31:05"]),
        "reply_to": [None, None, 0],
    }
    assert utterances(nlp, shape(types(pandas.DataFrame(columns)))) == [
        {"speaker": "10001", "text": "来吗", "time": "2026-01-02 09:30:00", "reply_to": None},
        {"speaker": None, "text": "", "time": None, "reply_to": None},
        {"speaker": "7", "text": "666", "time": "2026-01-02 09:31:05", "reply_to": 0},
    ]


def test_the_model_can_read_every_kind_of_time(nlp):
    times = [datetime(2026, 1, 2, 9, 30, 0, 5, UTC), numpy.datetime64("2026-01-02T09:30:10", "ns")]
    first, second = moments(utterances(nlp, [{"text": "好", "time": time} for time in times]))
    assert second - first == pytest.approx(10, abs=0.01)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("甲: 好", "to nlp"),
        ({"id": 1}, "utterances"),
        ([{"body": "好"}], "0: .* it has body"),
        ([{"text": {}}], "0.text"),
    ],
)
def test_anything_else_is_refused_with_its_cause(nlp, given, cause):
    with pytest.raises(spacy_disc.InputError, match=cause):
        spacy_disc.make_doc(nlp, given)
