import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.helpers import PAIR, chats, said, utterances

SPELLINGS = [
    "{}: {}",
    "{}：{}",
    "[{}]: {}",
    "[{}] {}",
    "【{}】{}",
    "（{}）{}",
    "<v {}>{}",
    "<v.loud {}>{}</v>",
]
SPELLINGS += ["- {}: {}", ">> {}: {}", "{}:\n{}", "[{}]\n{}", "<b>{}:</b> <i>{}</i>", "{{\\an8}}{}: {}"]


def srt(*cues):
    return "".join(f"{n}\n00:00:{n:02},000 --> 00:00:{n:02},900\n{cue}\n\n" for n, cue in enumerate(cues, 1))


def vtt(*cues):
    return "WEBVTT\n\n" + "".join(f"00:{n:02}.000 --> 00:{n:02}.900\n{cue}\n\n" for n, cue in enumerate(cues))


def ass(*events):
    return "[Script Info]\n\n[Events]\n" + "".join(f"{event}\n" for event in events)


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_speakers_in_separate_cues_and_in_one(spelling):
    cues = [spelling.format(*each) for each in PAIR]
    assert said(srt(*cues)) == said(vtt(*cues)) == PAIR
    if "\n" not in spelling:
        assert said(srt("\n".join(cues))) == PAIR


@given(st.sampled_from([srt, vtt]), st.sampled_from(SPELLINGS), chats)
def test_any_chat_is_read_back(write, spelling, chat):
    assert said(write(*(spelling.format(*each) for each in chat))) == chat


@pytest.mark.parametrize(
    "cue", ["-票买了吗？\n-买了。", "- 票买了吗？  - 买了。", "<i>– 票买了吗？\n– 买了。</i>"]
)
def test_a_dash_begins_a_turn(cue):
    assert said(srt(cue)) == [(None, text) for _, text in PAIR]


def test_sounds_are_neither_speech_nor_speakers_and_unknown_markup_is_text():
    cues = ["[音乐]", "♪ ♪", "（笑）好啊", "（笑）行", "-5度", "1 < 2 <script>", "2024"]
    assert said(srt(*cues)) == [(None, text) for text in cues[2:]]


def test_vtt_blocks_cue_names_entities_and_word_times():
    text = vtt("<v A&amp;B>甲<00:00:00.500><c>&lt;乙</c>\n\nNOTE 备注\n第二行\n\nsecond", "丙")
    first, second = utterances(text.replace("second\n\n", "second\n"))
    assert (first["speaker"], first["text"], second["id"]) == ("A&B", "甲<乙", "second")


def test_srt_with_doubled_line_ends_or_no_blank_lines():
    text = srt(*(": ".join(each) for each in PAIR))
    assert said(text.replace("\n", "\r\r\n")) == said(text.replace("\n\n", "\n")) == PAIR


def test_ass_is_read_in_order_of_time_by_its_own_format_line_without_drawings():
    events = ass(
        "Format: Start, End, Actor, Text",
        "Dialogue: 0:00:05.00,0:00:06.00,NTP,陈默：买了,\\h好",
        "Dialogue: 0:00:03.00,0:00:04.00,,{\\p1}m 0 0 l 9 9",
        "Dialogue: 0:00:01.00,0:00:02.00,林晓,林晓：票{注}买了吗？",
    )
    assert said(events) == [PAIR[0], ("陈默", "买了, 好")]
