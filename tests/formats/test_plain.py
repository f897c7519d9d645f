import pytest
from hypothesis import given

from tests.formats.helpers import PAIR, chats, pairs, read_content, said, sample_text, utterances


@pytest.mark.parametrize("layout", ["{}: {}\n", "{}：{}\n\n", "[{}]: {}\n", "【{}】{}\n", "{}:\n{}\n\n"])
@given(chat=chats)
def test_any_chat_is_read_back(layout, chat):
    assert said("".join(layout.format(*each) for each in chat)) == chat


def test_a_transcript_with_no_speakers_gets_none_from_a_colon():
    texts = [line.split(": ")[1] for line in sample_text("clean.txt").splitlines()]
    assert said("\n".join(texts)) == [(None, text) for text in texts]


@pytest.mark.parametrize(
    "texts",
    [
        ["明天 8:30 出发", "好", "后天 9:30 回来", "行", "带上票", "嗯", "几点到", "不知道", "再说", "好的"],
        ["明天 8:30", "好"],
        ["#周末# 去哪", "#周末# 不知道"],
        ["2024-03-14 09:05 买了", "2024-03-14 09:06 好"],
        ["买了,早上那班", "好,到了说", "行,再见"],
        ["票买了吗", "买了", "2024-03-14 09:05 那班", "好"],
    ],
)
def test_times_and_commas_in_speech_make_no_log_or_table(texts):
    assert said("\n".join(texts)) == [(None, text) for text in texts]


def test_a_title_notices_and_placeholders_are_not_speech():
    (record,) = read_content(
        "周末出行\n\n林晓: 票买了吗？\n小蒲撤回了一条消息\n陈默: [图片]\n昨天 9:05\n陈默: 买了。"
    )
    assert (record["title"], pairs(record)) == ("周末出行", PAIR)


@pytest.mark.parametrize(
    "stamp", ["[01:01.000 --> 01:04.500]", "[00:01:01.000 --> 00:01:04.500] ", "[61.00s -> 64.50s]"]
)
def test_what_whisper_prints(stamp):
    found = utterances(f"Detected language: Chinese\n{stamp} 票买了吗？\n{stamp} 买了。")
    assert found == [{"speaker": None, "text": text, "start": 61, "end": 64.5} for _, text in PAIR]
