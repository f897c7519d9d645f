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


@pytest.mark.parametrize("colon", [": ", "：", ":"])
@pytest.mark.parametrize(
    "name",
    [
        "我的小可爱",
        "快乐的",
        "13800138000",
        "Jean Claude Van Damme",
        "今天也要加油鸭",
        '老王"大厨"',
        "系统",
        "我是谁",
    ],
)
def test_whoever_speaks_once_is_a_speaker(name, colon):
    chat = [*PAIR, (name, "我也去。"), PAIR[0]]
    assert said("".join(f"{who}{colon}{text}\n" for who, text in chat)) == chat


@pytest.mark.parametrize("name", ["时间", "你好，明天", "人生很难", "听我说", "答案", "7"])
def test_a_name_that_reads_as_a_label_or_a_clause_counts_when_it_takes_turns(name):
    chat = [PAIR[0], (name, "买了。")] * 2
    assert said("".join(f"{who}：{text}\n" for who, text in chat)) == chat


@pytest.mark.parametrize(
    "rest",
    [
        "原因很简单：没钱",
        "@小蒲：来吗",
        "2024-03-15 14:00",
        '{\n"a": "b"\n}',
        "时间：九点\n地点：北门",
        "开会时间\n2024-03-15 14:00",
        "第一段\n第二段\n" * 5 + "完",
    ],
)
def test_a_line_of_a_message_is_no_speaker(rest):
    chat = [("林晓", f"通知如下\n{rest}" if "开会" not in rest else rest), PAIR[1]]
    assert said("".join(f"{who}：{text}\n" for who, text in chat)) == chat


@pytest.mark.parametrize(
    "text",
    [
        "妈妈拍了拍我",
        "他刚才撤回了一条消息",
        "我昨天就退出了群聊",
        "小王领取了一个大红包",
        "null",
        "logo.png",
        "点[文件]菜单",
    ],
)
def test_speech_that_resembles_a_notice_is_kept(text):
    assert said(f"好\n{text}\n行")[1] == (None, text)
    assert said(f"林晓: 好\n陈默: {text}")[1] == ("陈默", text)
    assert said(f"林晓: 好\n{text}\n陈默: 行")[0] == ("林晓", f"好\n{text}")


@pytest.mark.parametrize(
    "notice",
    ['"小蒲" 拍了拍 "林晓"', '"林晓"邀请"小蒲"加入了群聊', "小蒲领取了你的红包", "系统: 小蒲加入了群聊"],
)
def test_a_whole_notice_is_left_out(notice):
    assert said(f"林晓: 票买了吗？\n{notice}\n陈默: 买了。") == PAIR


def test_a_blank_line_parts_conversations_but_not_the_paragraphs_of_a_message():
    chat = "林晓: 票买了吗？\n陈默: 买了。\n"
    assert list(map(pairs, read_content(f"{chat}\n{chat}"))) == [PAIR, PAIR]
    assert len(said(f"{chat}\n是早上那班。\n\n{chat}")) == 4


def test_a_sentence_above_the_first_name_is_no_title():
    assert said("都到了吗？\n\n林晓: 票买了吗？\n陈默: 买了。") == [(None, "都到了吗？"), *PAIR]


def test_a_pronoun_in_brackets_is_no_speaker():
    assert said("[你]票买了吗？\n[我]买了。") == [(None, "[你]票买了吗？"), (None, "[我]买了。")]
