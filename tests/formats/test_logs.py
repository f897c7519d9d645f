import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.helpers import PAIR, chats, left_out, pairs, read_content, said, sample_text, utterances

DATES = [
    "2024/3/14 09:05",
    "2024-03-14 9:05:02",
    "14/03/2024, 09:05",
    "3/14/24, 9:05\u202fAM",
    "14.03.24, 09:05:02",
    "14-03-2024 09.05",
    "2024/3/14 上午9:05",
    "2024/3/14 晚上 9:05:02",
    "2024年3月14日 下午9:05",
    "14/3/2024, 9:05 a. m.",
    "2024. 3. 14. 오전 9:05",
    "14 Mar 2024, 09:05",
    "March 14, 2024 at 9:05 PM",
    "09:05, 14/03/2024",
]
DATED = [
    "{time} - {name}: {text}\n",
    "[{time}] {name}: {text}\n",
    "{time} {name}\n{text}\n\n",
    "{time} {name}\n{text}\n",
    "{time} {name}: {text}\n",
    "{name} {time}\n{text}\n\n",
    "{name} ({time}):\n{text}\n\n",
    "{name}, [{time}]\n{text}\n\n",
    "{name}\n{time}\n{text}\n\n",
]
MINUTES = [
    "{name} {time} \n{text}\n\n",
    "{name} {time}\n{text}\n",
    "{name} {time} {text}\n\n",
    "{name}({time}): {text}\n\n",
    "{name}({time}):\n{text}\n\n",
    "{name}（{time}）：{text}\n",
    "[{time}] {name}: {text}\n",
    "{time} {name}\n{text}\n\n",
]


def written(layout, time, chat):
    return "".join(layout.format(time=time, name=name, text=text) for name, text in chat)


@pytest.mark.parametrize("layout", DATED)
@pytest.mark.parametrize("time", DATES)
def test_each_layout_in_each_date_style(layout, time):
    assert utterances(written(layout, time, PAIR)) == [
        {"speaker": name, "text": text, "time": time} for name, text in PAIR
    ]


@given(st.sampled_from(DATED), st.sampled_from(DATES), chats, st.sampled_from(["", "聊天记录\n\n"]))
def test_any_chat_is_read_back_from_a_log(layout, time, chat, title):
    assert said(title + written(layout, time, chat)) == chat


@given(st.sampled_from(MINUTES), st.sampled_from(["00:05", "01:02:03"]), chats)
def test_any_chat_is_read_back_from_minutes(layout, time, chat):
    assert said(written(layout, time, chat)) == chat


def test_minutes_leave_out_their_summary():
    summary = "周会 09:30\n会议时间 2024-03-14 09:30\n关键词:\n火车票\n\n" + "要点\n" * 20 + "文字记录:\n"
    assert said(summary + written(MINUTES[0], "00:05", PAIR)) == PAIR


def test_a_line_that_only_looks_like_a_header_stays_in_its_message():
    chat = [("林晓", "安排如下\n2024-03-15 10:00 开会\n明天 8:30"), *PAIR, *PAIR]
    assert said(written(DATED[2], DATES[1], chat)) == chat
    assert said(written(MINUTES[0], "00:05", chat)) == chat


def test_minutes_may_mix_text_on_the_speakers_line_and_the_next():
    assert said(written(MINUTES[1], "00:05", PAIR * 3) + written(MINUTES[2], "00:09", PAIR)) == PAIR * 4


def test_a_single_message_below_a_notice():
    assert said(f"{DATES[0]} - 林晓 created this group\n" + written(DATED[0], DATES[0], PAIR[:1])) == PAIR[:1]


def test_forms_in_messages_do_not_hide_the_log():
    chat = [(name, "登记\n姓名：甲\n班级：乙\n学号：1") for name, _ in PAIR]
    assert said(written(DATED[2], DATES[1], chat)) == chat


def test_whatsapp_on_ios_marks_what_it_writes_itself():
    lines = [
        "[14/03/2024, 09:04:00] 周末: \u200eLos mensajes están cifrados.",
        "[14/03/2024, 09:05:02] 林晓: 票买了吗？ \u200e<This message was edited>",
        "\u200e[14/03/2024, 09:05:20] 陈默: \u200e<attached: 0001-PHOTO.jpg>",
        "\u200e[14/03/2024, 09:05:21] 陈默: 行程.pdf • \u200e2 pages \u200edocument omitted",
        "[14/03/2024, 09:05:27] ~\u202f陈默: 买了。",
    ]
    assert said("\r\n".join(lines)) == PAIR


@pytest.mark.parametrize(
    "line",
    [
        "陈默: <Media omitted>",
        "陈默: <媒體已略去>",
        "陈默: IMG-20240314-WA0001.jpg (file attached)",
        "陈默: This message was deleted",
        "陈默: [動畫表情]",
        '陈默: [语音] 12"',
        "陈默: [文件] 行程.pdf",
        '陈默 changed the subject to "周末: 出行"',
        "陈默加入了群聊",
        "你已更改群组名称为“周末：出行”",
    ],
)
def test_notices_and_placeholders_are_not_speech(line):
    first, second = (written(DATED[0], DATES[0], [each]) for each in PAIR)
    assert said(f"{first}{DATES[0]} - {line}\n{second}") == PAIR


def test_speech_beside_a_placeholder_or_about_a_notice_is_kept():
    chat = [("林晓", "[图片]好看吗[微笑]"), ("陈默", "他刚才撤回了一条消息"), ("林晓", "【文件】明天交")]
    assert said(written(DATED[2], DATES[1], chat)) == [("林晓", "好看吗[微笑]"), *chat[1:]]


def test_a_qq_export_has_a_conversation_for_each_chat_and_a_name_for_each_account():
    def banner(name):
        return "{0}\n消息分组:好友\n{0}\n消息对象:{1}\n{0}\n\n".format("=" * 64, name)

    group = [("小林(10001)", "一"), ("林晓(10001)", "二"), ("阿默(10002)", "三"), ("阿默(10003)", "四")]
    first, second = read_content(
        banner("群") + written(DATED[2], DATES[1], group) + banner("陈默") + written(DATED[2], DATES[1], PAIR)
    )
    assert [name for name, _ in pairs(first)] == ["林晓", "林晓", "阿默 (10002)", "阿默 (10003)"]
    assert (second["id"], second["title"], pairs(second)) == ("chat-2", "陈默", PAIR)


@pytest.mark.parametrize(
    "reply, target",
    [
        ("买了。\n引用:林晓:票买了吗？", 0),
        ("买了。\n引用:晓晓:票买…", 0),
        ("「林晓：票买了吗？」\n- - - - - - - - - - - - - - -\n买了。", 0),
        ("买了。[引用 林晓：票买了吗？]", 0),
        ("买了。\n引用:林晓:[图片]", None),
        ("买了。\n引用:未知", None),
    ],
)
def test_a_quotation_becomes_a_link(reply, target):
    last = utterances(written(DATED[2], DATES[1], [PAIR[0], ("小蒲", "在吗"), ("陈默", reply)]))[-1]
    assert (last["text"], last.get("reply_to")) == ("买了。", target)


def test_a_day_divider_dates_the_times_below_it():
    log = "—————  2024-03-14  —————\n\n" + written("{name}  {time}\n\n{text}\n\n", "09:05", PAIR)
    assert [each["time"] for each in utterances(log)] == ["2024-03-14 09:05"] * 2


@pytest.mark.parametrize("layout", [*DATED, "{time}: {name}: {text}\n"])
@pytest.mark.parametrize(
    "name",
    ["系统", "你好，明天", "哈哈！", '老王"大厨"', "13800138000", "时间", "妈妈拍了拍", "+86 138 0013 8000"],
)
def test_whoever_speaks_once_is_a_speaker(layout, name):
    chat = [*PAIR, (name, "我也去。"), *PAIR]
    assert said(written(layout, DATES[1], chat)) == chat


@pytest.mark.parametrize("layout", [MINUTES[index] for index in (0, 3, 4, 5, 6, 7)])
@pytest.mark.parametrize("name", ["你好，明天", "时间", "唐青-发言人2"])
def test_any_name_speaks_in_minutes(layout, name):
    chat = [*PAIR, (name, "我也去。"), *PAIR]
    assert said(written(layout, "00:05", chat) + "内容由AI生成，仅供参考\n") == chat


@pytest.mark.parametrize("layout", DATED)
@pytest.mark.parametrize(
    "line",
    [
        "2024-03-15 14:00",
        "2024-03-15 14:00 开会",
        "2024/3/15 14:00 - 开会",
        "截止 2024-03-15 14:00",
        "=" * 30,
    ],
)
@pytest.mark.parametrize("rest", ["", "\n别迟到"])
def test_a_date_inside_a_message_stays_there(layout, line, rest):
    chat = [*PAIR, ("林晓", f"安排\n{line}{rest}"), *PAIR]
    assert said(written(layout, DATES[1], chat)) == chat


def test_an_agenda_in_whatsapps_own_date_style_is_no_notice():
    chat = [("林晓", f"安排\n{DATES[0]} - 开会\n别迟到"), PAIR[1]]
    assert said(written(DATED[0], DATES[0], chat)) == chat


def test_one_who_speaks_once_may_say_a_time():
    chat = [PAIR[0], ("陈默", "明天 8:30"), PAIR[0]]
    assert said(written(MINUTES[1], "00:05", chat)) == chat


def test_speech_without_a_name_is_kept():
    assert said("[00:01] 林晓: 票买了吗？\n[00:03] 谁啊\n[00:05] 陈默: 买了。")[1] == (None, "谁啊")
    assert said("都到了吗？\n\n" + written(DATED[2], DATES[1], PAIR)) == [(None, "都到了吗？"), *PAIR]


def test_a_direction_mark_in_pasted_text_loses_nothing():
    assert said(written(DATED[1], DATES[2], [("林晓", "看看 \u200e这个"), PAIR[1]]))[0] == (
        "林晓",
        "看看 这个",
    )


def test_discords_text_export():
    chat = [
        ("林晓", "票买了吗？\n\n{Reactions}\n👍"),
        ("陈默", "\n{Attachments}\nhttps://a.example/1.png"),
        PAIR[1],
    ]
    rule = "=" * 62
    log = written("[{time}] {name}\n{text}\n\n\n", DATES[3], chat)
    assert (
        said(f"{rule}\nGuild: 周末\nChannel: 出行\n{rule}\n\n{log}{rule}\nExported 3 message(s)\n{rule}\n")
        == PAIR
    )


def test_all_that_is_left_out_is_counted():
    assert left_out(sample_text("whatsapp_android.txt")) == 3
    assert left_out(sample_text("wechat_memotrace_private.csv")) == 2
    assert left_out("林晓: 好\n小蒲撤回了一条消息\n陈默: [图片]\n陈默: 行") == 2
    assert left_out(sample_text("clean.txt")) == left_out(sample_text("feishu_minutes.txt")) == 0
