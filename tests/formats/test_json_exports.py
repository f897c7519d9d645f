import io
import json
import warnings
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_disc
from spacy_disc import InputError
from spacy_disc.conversation.record import checked
from tests.formats.helpers import PAIR, chats, left_out, pairs, read_content, said, utterances
from tests.formats.test_write_back import assert_restored, insert_everywhere

NOON = 1714968000
QUESTION, ANSWER = (text for _, text in PAIR)
WITH_A_MODEL = [("user", QUESTION), ("assistant", ANSWER)]


def qq(chat):
    messages = [
        {
            "id": str(n),
            "time": "2024-05-06T04:00:00.000Z",
            "sender": {"uid": f"u_{name}", "name": name},
            "type": "text",
            "content": {"text": text, "elements": [{"type": "text", "data": {"text": text}}]},
        }
        for n, (name, text) in enumerate(chat)
    ]
    return {"chatInfo": {"name": "爬山"}, "messages": messages}


def chatlab(chat):
    messages = [
        {"sender": name, "timestamp": NOON, "type": 0, "content": text, "platformMessageId": str(n)}
        for n, (name, text) in enumerate(chat)
    ]
    members = [{"platformId": name, "accountName": "别名", "groupNickname": name} for name, _ in chat]
    return {
        "chatlab": {"version": "0.0.2"},
        "meta": {"name": "爬山"},
        "members": members,
        "messages": messages,
    }


def chatlab_lines(chat):
    whole = chatlab(chat)
    lines = [{"_type": "header", "chatlab": whole["chatlab"], "meta": whole["meta"]}]
    return lines + [{"_type": kind, **each} for kind in ("member", "message") for each in whole[f"{kind}s"]]


def discord(chat):
    messages = [
        {
            "id": str(n),
            "type": "Default",
            "timestamp": "2024-05-06T12:00:00+08:00",
            "content": text,
            "author": {"id": name, "name": "user", "nickname": name},
        }
        for n, (name, text) in enumerate(chat)
    ]
    return {"guild": {"id": "1"}, "channel": {"id": "2", "name": "爬山"}, "messages": messages}


def slack(chat):
    return [
        {
            "type": "message",
            "user": name,
            "user_profile": {"real_name": name},
            "text": text,
            "ts": f"{NOON + n}.5",
        }
        for n, (name, text) in enumerate(chat)
    ]


def messenger(chat, start=0):
    def garbled(text):
        return text.encode().decode("latin-1")

    messages = [
        {"sender_name": garbled(name), "timestamp_ms": NOON * 1000 + n // 2, "content": garbled(text)}
        for n, (name, text) in enumerate(chat, start)
    ]
    return {"participants": [], "title": garbled("爬山"), "messages": messages[::-1]}


def encrypted_messenger(chat):
    messages = [{"senderName": name, "timestamp": NOON * 1000, "text": text} for name, text in chat]
    return {"threadName": "爬山", "messages": messages}


def node(parent, role, *parts, **keys):
    content = {"content_type": "text", "parts": list(parts)}
    return {
        "parent": parent,
        "message": {"author": {"role": role}, "create_time": NOON, "content": content, **keys},
    }


def chatgpt(chat):
    mapping = {str(n + 1): node(str(n), *each) for n, each in enumerate(chat)}
    return {"title": "爬山", "mapping": {"0": {"message": None}, **mapping}, "current_node": str(len(chat))}


def bilibili(chat):
    return {"body": [{"from": n, "to": n + 1, "content": ": ".join(each)} for n, each in enumerate(chat)]}


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, value in members.items():
            archive.writestr(name, value if isinstance(value, str) else json.dumps(value))
    return buffer.getvalue()


EXPORTS = [qq, chatlab, chatlab_lines, discord, slack, messenger, encrypted_messenger, chatgpt, bilibili]


@pytest.mark.parametrize("export", EXPORTS)
@given(chats)
def test_any_chat_is_read_back(export, chat):
    assert said(export(chat)) == chat


@pytest.mark.parametrize("export", EXPORTS)
def test_times_can_be_split_at(export):
    assert [pairs(each) for each in read_content(export(PAIR), split_gap=1)] == [PAIR]


@pytest.mark.parametrize("export", EXPORTS)
@given(data=st.data())
def test_a_value_of_the_wrong_type_gives_sound_records_or_an_input_error(export, data):
    holder = root = export(PAIR)
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (holder[key] and isinstance(holder[key], dict | list) and data.draw(st.integers(0, 4))):
            break
        holder = holder[key]
    holder[key] = data.draw(
        st.sampled_from([None, True, 1, 10**400, float("nan"), "", "1", [], [1], [{}], {}, {"a": 1}])
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            records = read_content(root, "x.json")
    except InputError as error:
        assert str(error).count("x.json") == 1
    else:
        assert [checked(record) for record in records] == records


def test_qq_chat_exporter_keeps_mentions_captions_and_replies():
    export = qq([*PAIR, ("林晓", "[图片:a.jpg]"), ("系统", "林晓撤回了一条消息")])
    _, reply, picture, notice = export["messages"]
    reply["content"]["elements"][:0] = [
        {"type": "reply", "data": {"referencedMessageId": "0", "content": "票买…"}},
        {"type": "at", "data": {"name": "林晓 "}},
        {"type": "image", "data": {"filename": "a.jpg"}},
    ]
    picture["content"]["elements"] = [{"type": "image", "data": {"filename": "a.jpg"}}]
    notice["system"] = True
    assert utterances(export)[1].items() >= {"text": "@林晓 买了。", "reply_to": 0}.items()
    assert left_out(export) == 2
    assert said("\n".join(map(json.dumps, export["messages"]))) == said(export)


def test_qq_chat_exporter_4_has_placeholders_in_its_text():
    export = qq(PAIR)
    export["messages"][1]["content"] = {
        "text": f"[回复 林晓: {QUESTION}]\n[图片: [1].jpg]{ANSWER}",
        "reply": {"senderName": "林晓", "content": QUESTION},
    }
    assert said(export) == PAIR and utterances(export)[1]["reply_to"] == 0


@pytest.mark.parametrize(
    ("kind", "content", "kept"),
    [(1, "[图片] 看这个", "看这个"), (25, "好[引用 林晓：票]", "好"), (99, "在吗", "在吗"), (1, None, None)]
    + [
        (4, "[文件] 合同 终稿.pdf", None),
        (2, "[语音] 3秒", None),
        (7, "十个好去处", None),
        (80, "入群", None),
    ],
)
def test_chatlab_by_type(kind, content, kept):
    export = chatlab([*PAIR, ("林晓", content)])
    export["messages"][2]["type"] = kind
    assert said(export) == PAIR + [("林晓", kept)] * bool(kept)


def test_chatlab_lines_have_comments_replies_and_several_chats():
    lines = chatlab_lines(PAIR)
    lines[-1]["replyToMessageId"] = "0"
    first, second = read_content("".join(f"# 备注\n{json.dumps(line)}\n" for line in lines * 2))
    assert pairs(first) == pairs(second) == PAIR
    assert (second["title"], second["utterances"][1]["reply_to"]) == ("爬山", 0)


def test_discord_has_replies_notices_and_raw_mentions():
    export = discord(
        [PAIR[0], ("陈默", "<@!7> 买了<:ok:12>"), ("陈默", "Joined the server."), ("陈默", "Boosted")]
    )
    _, reply, joined, boosted = export["messages"]
    reply.update(type="Reply", reference={"messageId": "0"}, mentions=[{"id": "7", "nickname": "阿K"}])
    joined["type"], boosted["type"] = "GuildMemberJoin", "8"
    assert utterances(export)[1].items() >= {"text": "@阿K 买了:ok:", "reply_to": 0}.items()
    assert left_out(export) == 2


def slack_export():
    def message(second, user, text, **keys):
        return {"type": "message", "ts": f"{NOON + second}.000100", "user": user, "text": text, **keys}

    block = {
        "type": "rich_text_section",
        "elements": [{"type": "text", "text": "好"}, {"type": "user", "user_id": "U2"}],
    }
    return {
        "users.json": [{"id": "U1", "profile": {"real_name": "林晓"}}, {"id": "U2", "name": "陈默"}],
        "爬山/2024-05-07.json": [message(9, "U2", "<@U1> 买了 &amp;lt; <!here>", thread_ts=f"{NOON}.000100")],
        "爬山/2024-05-06.json": [
            message(0, "U1", "看<#C1|通知>和<https://a.example|这里>"),
            message(1, "U2", "<@U2> has joined the channel", subtype="channel_join"),
        ],
        "general/2024-05-06.json": [
            message(0, "U1", "", blocks=[{"type": "rich_text", "elements": [block]}])
        ],
        "general/notes.txt": "附件",
        "channels.json": [{"id": "C1", "name": "general"}],
    }


def test_a_slack_archive_has_a_conversation_for_each_channel():
    general, hiking = read_content(zipped(slack_export()), "export.zip")
    assert pairs(general) == [("林晓", "好@陈默")]
    assert pairs(hiking) == [("林晓", "看#通知和这里"), ("陈默", "@林晓 买了 &lt; @here")]
    assert (hiking["title"], hiking["utterances"][1]["reply_to"]) == ("爬山", 0)
    assert left_out(zipped(slack_export())) == 1


def test_an_unpacked_slack_day_finds_its_users(tmp_path):
    zipfile.ZipFile(io.BytesIO(zipped(slack_export()))).extractall(tmp_path)
    (record,) = spacy_disc.read(tmp_path / "general/2024-05-06.json", "slack")
    assert pairs(record) == [("林晓", "好@陈默")]


def test_messenger_leaves_out_calls_and_whole_notices():
    speech = [("Ann Lee", "Ann sent an attachment. Did you see it?"), ("Zoé", "déjà vu")]
    export = messenger([*speech, ("Ann Lee", "Ann sent an attachment."), ("Ann Lee", "通话结束")])
    export["messages"][0]["call_duration"] = 3
    assert (said(export), left_out(export)) == (speech, 2)


def test_a_messenger_archive_joins_the_parts_of_a_chat():
    parts = {
        "inbox/a/message_1.json": messenger(PAIR[1:], start=9),
        "inbox/a/message_2.json": messenger(PAIR[:1]),
    }
    assert said(zipped(parts)) == PAIR


def test_chatgpt_is_read_along_the_branch_on_screen():
    cited = '买了\ue200entity\ue202["city", "北京", 0]\ue201的\ue200cite\ue202turn0search1\ue201。'
    mapping = {
        "a": node(None, "user", "我是老师", metadata={"is_visually_hidden_from_conversation": True}),
        "b": node(
            "a", "user", {"asset_pointer": "x"}, {"content_type": "audio_transcription", "text": QUESTION}
        ),
        "c": node("b", "assistant", "search(票)", recipient="web"),
        "d": node("c", "tool", "结果"),
        "e": node("d", "assistant", cited),
        "f": node("b", "assistant", "不知道。"),
    }
    export = [{"mapping": mapping, "current_node": "e"}]
    assert (
        said(export)
        == said(zipped({"conversations.json": export}))
        == [WITH_A_MODEL[0], ("assistant", "买了北京的。")]
    )
    assert left_out(export) == 4
    mapping["a"]["parent"] = "e"
    with pytest.raises(InputError, match="its own ancestor"):
        said(export)


ASKED, ANSWERED = ({"role": role, "content": text} for role, text in WITH_A_MODEL)
OUTPUT = [
    {"type": "reasoning", "id": "rs_1", "summary": []},
    {"type": "function_call", "call_id": "c", "arguments": "{}"},
    {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": ANSWER}]},
]
LOGS = [
    {"request": {"instructions": "简短", "input": QUESTION}, "response": {"output": OUTPUT}},
    {"body": {"input": [ASKED]}, "response": {"body": {"object": "response", "output": OUTPUT}}},
    {"input": [ASKED], "output_text": ANSWER},
    [ASKED, *OUTPUT],
    [ASKED, {"role": "assistant", "content": [{"type": "refusal", "refusal": ANSWER}]}],
    [ASKED, {"role": "assistant", "content": None, "audio": {"transcript": ANSWER}}],
    {"prompt": QUESTION, "chosen": [ASKED, ANSWERED], "rejected": [ASKED]},
    {"messages": [ASKED], "chosen": ANSWER, "rejected": "不知道。"},
    {"input": {"messages": [ASKED]}, "preferred_output": [ANSWERED]},
]


@pytest.mark.parametrize("log", LOGS)
def test_a_model_s_answer_is_found_wherever_it_is_logged(log):
    assert said(log) == WITH_A_MODEL


@pytest.mark.parametrize(
    "content", [LOGS[0], chatgpt(WITH_A_MODEL), bilibili([("- 林晓", "票？\n- 陈默: 买了")])]
)
@pytest.mark.parametrize("ascii_only", [False, True])
def test_words_are_written_back(content, ascii_only):
    written = assert_restored(json.dumps(content, ensure_ascii=ascii_only), insert_everywhere("咱"))
    assert json.loads(written.decode().replace("咱", "").replace("\\u54b1", "")) == content


def test_system_is_a_speaker_where_no_one_else_answers():
    prompt, answer = ({"role": "system", "content": text} for text in ("简短", ANSWER))
    assert said([prompt, ASKED, answer]) == [("user", QUESTION), ("system", ANSWER)]
    assert (said([ASKED, prompt, ANSWERED]), left_out([ASKED, prompt, ANSWERED])) == (WITH_A_MODEL, 1)


@pytest.mark.parametrize("key", ["sentence_info", "segments"])
@pytest.mark.parametrize("timed", [[0], [1], [0, 2], []])
def test_what_a_recogniser_has_only_in_its_whole_text_is_read(key, timed):
    sentences = [QUESTION, ANSWER, "几点的？"]
    result = {"text": "".join(sentences), key: [{"text": sentences[n], "start": n, "end": n} for n in timed]}
    assert "".join(text for _, text in said(result)) == result["text"]


def test_a_whole_text_in_other_words_is_not_read_twice():
    result = {"text": "九点的。好。", "sentence_info": [{"text": "9点的。", "spk": 0}]}
    assert said(result) == [("说话人0", "9点的。"), (None, "好。")]


NESTED = {"messages": [{"author": {"name": name}, "text": text} for name, text in PAIR]}
UNKNOWN = {
    "of no known program": NESTED,
    "'sender', 'content', whose": {"messages": [{"sender": "林晓", "content": {"words": "好"}}]},
    "not ChatGPT's": {"mapping": {"1": {"message": {"fragments": []}}}},
    "as a part of a message": [{"role": "user", "content": [{"type": "text", "words": "好"}]}],
    "a/2024-05-06.json:1: not valid JSON": zipped({"a/2024-05-06.json": "[{"}),
    "not Slack's": zipped({"a/2024-05-06.json": [{"price": 1}]}),
    "'uuid', which is not": zipped({"conversations.json": [{"uuid": "1"}]}),
}


@pytest.mark.parametrize("cause", UNKNOWN)
def test_json_of_no_known_program_is_refused(cause):
    with pytest.raises(InputError, match=cause):
        read_content(UNKNOWN[cause])


def test_nested_keys_can_be_named():
    assert said(NESTED, columns={"speaker": "author.name"}) == PAIR
