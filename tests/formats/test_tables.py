import csv
import io
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from spacy_disc import InputError, read
from tests.formats.helpers import PAIR, chats, pairs, read_content, said, utterances

WECHAT = "localId,TalkerId,Type,SubType,IsSender,CreateTime,Status,StrContent,StrTime,Remark,NickName,Sender"


def table(rows, **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **dialect).writerows(rows)
    return buffer.getvalue()


def workbook(**sheets):
    book, buffer = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def wechat(*rows):
    """Each row is a type, whether it was sent, a content, and any names."""
    full = [
        [n, 7, kind, 0, sent, 0, 2, text, "", *names] for n, (kind, sent, text, *names) in enumerate(rows)
    ]
    return table([WECHAT.split(","), *full])


@given(
    chats,
    st.sampled_from(",\t;|"),
    st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
    st.sampled_from(
        [("Speaker", "Text"), ("發言人", "內容"), (" sender_name ", "Message (raw)"), ("sender", "台词")]
    ),
    st.sampled_from([[], [["聊天记录"], []], [["导出时间", "今天"], ["消息", "8"]]]),
)
def test_any_chat_is_read_back(chat, delimiter, quoting, header, above):
    rows = [*above, header, *chat[:1], [], ["", ""], *chat[1:]]
    assert said(table(rows, delimiter=delimiter, quoting=quoting)) == chat


def test_a_conversation_column_parts_rows_that_are_mixed_or_merged():
    rows = [
        ["会话ID", "说话人", "内容"],
        ["a", *PAIR[0]],
        ["b", "丙", "在吗"],
        ["a", *PAIR[1]],
        ["", "丁", "好"],
    ]
    found = [(record["id"], pairs(record)) for record in read_content(table(rows))]
    assert found == [("a", [*PAIR, ("丁", "好")]), ("b", [("丙", "在吗")])]


def test_a_number_is_one_id_however_it_is_typed():
    assert said(table([["session", "name", "text"], ["１", *PAIR[0]], ["1.0", *PAIR[1]]])) == PAIR


def test_ids_times_replies_and_types():
    first, last = utterances(
        "id,date,time,type,from,备注,text,reply_to\n"
        "7,2024-03-14,09:05,文本,林晓,重要,票买了吗？,\n8,,,图片,陈默,,a,\n9,,,文本,陈默,,买了。,7.0\n"
    )
    assert first == {"speaker": "林晓", "text": "票买了吗？", "time": "2024-03-14 09:05", "id": "7"}
    assert (last["text"], last["reply_to"]) == ("买了。", 0)


def test_columns_named_or_numbered_by_the_user():
    assert said(table([["甲", "乙", "text"], *PAIR]), columns={"speaker": "甲", "text": "乙"}) == PAIR
    assert said(table(PAIR), columns={"speaker": 1, "text": "2"}) == PAIR
    assert said(table([["name", "text"], *PAIR]), columns={"text": 2}) == PAIR
    rows = [["session", "name", "text"], ["a", *PAIR[0]], ["b", *PAIR[1]]]
    assert said(table(rows), columns={"conversation": ""}) == PAIR


@pytest.mark.parametrize(
    "content, columns, cause",
    [
        ("甲,乙\n1,2", {}, "no column is known to hold the text; .* 甲, 乙"),
        ("name,content,message\n1,2,3", {}, '"content" and "message" could each hold the text'),
        ("name,text\n1,2", {"speaker": "who"}, 'no column is called "who"; there are: name, text'),
        ("name,text\n甲,好,再见", {}, "chat.csv:2: more cells than the header"),
        ("name,text\n甲,好", {"colour": "name"}, 'not "colour"'),
    ],
)
def test_an_ambiguous_table_names_the_cause(content, columns, cause):
    with pytest.raises(InputError, match=cause):
        read_content(content, "chat.csv", columns=columns)


def test_a_table_with_no_header_is_not_taken_for_lines():
    with pytest.raises(InputError, match="--column text="):
        read_content(table(PAIR * 2, delimiter="\t"))


def test_an_unknown_speaker_column_is_pointed_out():
    with pytest.warns(UserWarning, match="no column is known to hold the speaker"):
        assert said(table([["哪位", "内容"], *PAIR]), "chat.csv") == [(None, text) for _, text in PAIR]


def test_ids_that_look_like_conversations_are_pointed_out():
    with pytest.warns(UserWarning, match="--column conversation="):
        assert said(table([["id", "name", "text"], *([1, *each] for each in PAIR)])) == PAIR


def test_a_markdown_table():
    assert (
        said("| 说话人 | 内容 |\n|:--|---|\n" + "".join("| {} | {} |\n".format(*each) for each in PAIR))
        == PAIR
    )


def test_whisper_writes_tsv_in_milliseconds_and_without_quoting():
    assert utterances('start\tend\ttext\n1000\t4500\t"好"是她说的\n') == [
        {"speaker": None, "text": '"好"是她说的', "start": 1, "end": 4.5}
    ]


def test_a_wechat_group():
    quote = (
        "<msg><appmsg><title>买了。</title><refermsg><displayname>林晓</displayname>"
        "<content>票买了吗？</content></refermsg></appmsg></msg>"
    )
    found = utterances(
        wechat(
            (1, 0, "wxid_lin:\n票买了吗？", "林晓", "晓晓", "wxid_lin"),
            (10000, 0, "小蒲通过扫描二维码加入", "", "", ""),
            (1, 0, "wxid_pu:\n在吗"),
            (49, 1, quote, "", "陈默", "wxid_chen"),
        )
    )
    assert pairs({"utterances": found}) == [PAIR[0], ("wxid_pu", "在吗"), PAIR[1]]
    assert found[2]["reply_to"] == 0


def test_a_private_wechat_chat_that_names_the_contact_on_every_row():
    contact = ("林晓", "晓晓", "wxid_lin")
    assert said(wechat((1, 0, "在吗", *contact), (1, 1, "在", *contact))) == [("林晓", "在吗"), ("我", "在")]


def test_every_sheet_with_a_header_is_read():
    rows = [
        ["记录"],
        [],
        ["时间", "发言人", "内容"],
        *([datetime(2024, 3, 14, 9, 5), *each] for each in PAIR),
    ]
    first, second = read_content(
        workbook(说明=[["无"]], 三月=rows, 四月=[["name", "text"], [7, 12]]), "export"
    )
    assert (first["title"], pairs(first), pairs(second)) == ("三月", PAIR, [("7", "12")])
    assert first["utterances"][0]["time"] == "2024-03-14 09:05:00"


def test_a_type_marks_a_row_only_where_the_column_holds_kinds_of_messages():
    topics = [["系统通知", "客户", "收不到"], ["视频", "客户", "ok"], ["system", "客服", "好的"]]
    assert len(said(table([["类型", "发言人", "内容"], *topics]))) == 3
    kinds = [
        ["text", *PAIR[0]],
        ["system", "", "会话已转接"],
        ["image", "林晓", "车票.png"],
        ["service", *PAIR[1]],
    ]
    assert said(table([["type", "name", "text"], *kinds])) == PAIR


def test_memotraces_own_table():
    rows = [
        ["消息ID", "类型", "发送人", "时间", "内容", "备注", "昵称", "更多信息"],
        [1, "语音", "wxid_a", "", "【语音】票买了吗？", "林晓", "晓晓", "more"],
        [2, "拍一拍", "wxid_b", "", "我拍了拍林晓", "陈默", "默", "more"],
        [3, "小程序", "wxid_b", "", "买票", "陈默", "默", "more"],
        [4, "引用消息", "wxid_b", "", "买了。\n引用：林晓: 【语音】票买了吗？", "陈默", "默", "more"],
    ]
    found = utterances(table(rows))
    assert (pairs({"utterances": found}), found[1]["reply_to"]) == (PAIR, 0)


def test_a_hidden_sheet_is_left_out_and_named_as_such(tmp_path):
    book = Workbook()
    for sheet, text in ((book.active, "在吗"), (book.create_sheet(), "别告诉他")):
        sheet.append(["speaker", "text"])
        sheet.append(["林晓", text])
    sheet.sheet_state = "hidden"
    book.save(tmp_path / "chat.xlsx")
    with pytest.warns(UserWarning, match="1 hidden sheet"):
        (record,) = read(tmp_path / "chat.xlsx")
    assert [each["text"] for each in record["utterances"]] == ["在吗"]
