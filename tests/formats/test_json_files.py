import json
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_disc import InputError
from spacy_disc.conversation.record import checked
from spacy_disc.formats.reading.json_files.values import json_values
from tests.formats.helpers import PAIR, chats, pairs, read_content, said, sample_text, utterances

SHAPES = [
    lambda chat: {"utterances": [{"speaker": name, "text": text} for name, text in chat]},
    lambda chat: {"messages": [{"role": "user", "name": name, "content": text} for name, text in chat]},
    lambda chat: [{"role": name, "content": [{"type": "text", "text": text}]} for name, text in chat],
    lambda chat: {"body": {"messages": [{"role": name, "content": text} for name, text in chat]}},
    lambda chat: {"conversations": [{"from": name, "value": text} for name, text in chat]},
    lambda chat: {"edus": [{"speaker": name, "text": text} for name, text in chat]},
    lambda chat: {"text": "…", "segments": [{"speaker": name, "text": text} for name, text in chat]},
    lambda chat: {"messages": [{"type": "message", "date": "", "from": a, "text": [b]} for a, b in chat]},
    lambda chat: [{"发言人": name, "内容": text} for name, text in chat],
    lambda chat: {"data": [{"speaker": name, "text": text} for name, text in chat]},
]
KEYS = ["utterances", "edus", "relations", "type", "messages", "role", "content", "text", "segments", "words"]
KEYS += ["speaker", "sentence_info", "start", "key", "chats", "list", "id", "data", "choices", "message"]


def values_with(keys):
    leaves = (
        st.none() | st.integers(-1, 3) | st.booleans() | st.sampled_from(["", "好", '"\\\n😀', "message"])
    )
    return st.recursive(
        leaves, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=4)
    )


@pytest.mark.parametrize("shape", SHAPES)
@given(
    many=st.lists(chats, min_size=1, max_size=2), indent=st.sampled_from([None, 1]), in_array=st.booleans()
)
def test_one_or_many_chats_in_an_array_or_one_after_another(shape, many, indent, in_array):
    values = [shape(chat) for chat in many]
    text = "\n".join(json.dumps(value, indent=indent) for value in ([values] if in_array else values))
    assert [pairs(record) for record in read_content(text)] == many


@given(st.lists(st.dictionaries(st.text(max_size=3), values_with(st.text(max_size=3)))), st.integers(1, 9))
def test_values_are_the_same_wherever_the_text_is_cut_into_pieces(values, size):
    text = json.dumps(values, indent=1)
    pieces = [text[start : start + size] for start in range(0, len(text), size)]
    assert [each.value for each in json_values(pieces, "x")] == values


def test_an_array_is_read_no_further_than_is_needed():
    pieces = iter(["[", *['{"a": 1},\n'] * 1000])
    assert next(json_values(pieces, "x")).value == {"a": 1}
    assert len(list(pieces)) > 990


@pytest.mark.parametrize("name", ["openai_messages.json", "sharegpt.json"])
@given(share=st.floats(0.05, 0.99))
def test_json_that_is_cut_anywhere_is_called_cut_off(name, share):
    text = sample_text(name).strip()
    with pytest.raises(InputError, match="cut off"):
        read_content(text[: int(share * len(text))])


@pytest.mark.parametrize("shape", SHAPES)
@given(data=st.data())
def test_a_value_of_the_wrong_type_gives_sound_records_or_an_input_error(shape, data):
    holder = root = shape(PAIR)
    while data.draw(st.booleans()):
        inner = [
            each
            for each in (holder.values() if isinstance(holder, dict) else holder)
            if isinstance(each, dict | list)
        ]
        holder = inner[0] if inner else holder
    key = data.draw(st.sampled_from([*holder, *KEYS])) if isinstance(holder, dict) else 0
    holder[key] = data.draw(values_with(st.sampled_from(KEYS)))
    try:
        with warnings.catch_warnings(action="ignore"):
            records = read_content(root, "x.json")
    except InputError as error:
        assert "x.json" in str(error)
    else:
        assert [checked(record) for record in records] == records


def test_only_what_people_and_the_model_say_is_speech():
    messages = [
        {"role": "developer", "content": "简短"},
        {
            "role": "user",
            "content": [{"type": "image_url", "image_url": {}}, {"type": "text", "text": "在吗"}],
        },
        {"role": "assistant", "content": None, "tool_calls": []},
        {"role": "tool", "content": "{}"},
    ]
    response = {"choices": [{"message": {"role": "assistant", "content": "<think>嗯</think>在"}}]}
    assert said({"request": {"messages": messages}, "response": response}) == [
        ("user", "在吗"),
        ("assistant", "在"),
    ]


def test_a_message_a_line_and_pairs_of_turns():
    assert said("\n".join(json.dumps({"role": name, "content": text}) for name, text in PAIR)) == PAIR
    assert said({"conversation": [{"human": "在吗", "assistant": "在"}]}) == [
        ("human", "在吗"),
        ("assistant", "在"),
    ]


def test_half_an_emoji_is_replaced():
    assert said('[{"role": "user", "content": "好\\ud83d"}]') == [("user", "好\ufffd")]


def test_a_whole_telegram_account():
    chat = json.loads(sample_text("telegram_result.json"))
    chat["messages"][0]["from"] = None
    chat["messages"][4]["reply_to_peer_id"] = "channel5"
    first, second = read_content({"chats": {"list": [chat, {"id": 1, "messages": []}, {**chat, "id": 2}]}})
    assert (first["id"], second["id"], pairs(first)[0][0]) == (1000, 2, "林晓")
    assert not any("reply_to" in utterance for utterance in first["utterances"])


@pytest.mark.parametrize(
    "result",
    [
        {"segments": [{"start": 1, "end": 2, "text": " 好"}]},
        {"transcription": [{"offsets": {"from": 1000, "to": 2000}, "text": "好"}, {"text": "[BLANK_AUDIO]"}]},
        {"text": "好", "chunks": [{"timestamp": [1, 2], "text": "好"}]},
    ],
)
def test_whisper_and_its_ports(result):
    assert utterances(result) == [{"speaker": None, "text": "好", "start": 1, "end": 2}]


def test_a_segment_without_a_speaker_takes_its_words():
    words = [{"speaker": "A"}, {}, {"speaker": 1}, {"speaker": 1.0}]
    assert said({"segments": [{"text": "好", "words": words}]}) == [("1", "好")]


def test_funasr_without_sentences_is_cut_at_punctuation():
    assert said([{"key": "a", "text": "<|zh|><|Speech|>票买了吗？买了。"}]) == [
        (None, text) for _, text in PAIR
    ]
    assert said([{"key": "a", "text": "票 买 了 吗"}]) == [(None, "票买了吗")]


def test_stac_relations_become_labels():
    relations = [{"x": 0, "y": 2, "type": "Comment"}, {"x": 1, "y": 2, "type": "QAP"}]
    found = utterances({"edus": [{"text": "a"}] * 3, "relations": relations})
    assert [(each["head"], each["relation"]) for each in found] == [
        (None, "root"),
        (None, "root"),
        (1, "QAP"),
    ]
