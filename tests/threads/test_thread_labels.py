import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin

import spacy_disc
from spacy_disc.conversation.record import checked, without_labels
from spacy_disc.conversation.thread_labels import thread_numbers
from spacy_disc.threads.labelling import addressees_of
from spacy_disc.threads.splitting import split_by_thread
from tests.resolution.parsed import blank, meant, parsed, resolver
from tests.threads.group import busy_day

LINES = [
    ("林晓: 早", {"head": None}),
    ("周舟: 在", {"head": None, "head_score": 0.6}),
    ("陈默: 早", {"head": 0, "head_score": 0.7}),
    ("林晓: @陈默 @周舟 来", {"head": 1, "head_score": 0.9}),
]


def labelled(*own_keys):
    lines = [
        (line, {**keys, **own}) for (line, keys), own in zip(LINES, [*own_keys, *[{}] * 4], strict=False)
    ]
    return resolver("zh")(parsed("zh", *lines))


def column(doc, key):
    return [each.get(key) for each in spacy_disc.to_record(doc)["utterances"]]


def test_keys_and_extensions_agree():
    doc = labelled()
    assert column(doc, "thread") == [span._.thread for span in doc._.utterances] == [0, 1, 0, 1]
    addressees = [[], [], ["林晓"], ["陈默", "周舟"]]
    assert column(doc, "addressees") == [span._.addressees for span in doc._.utterances] == addressees
    assert column(doc, "thread_score") == [1.0, 0.6, 0.7, 0.6]
    assert doc[:]._.thread is None
    assert all(
        set(each) == {"speaker", "text"} for each in without_labels(spacy_disc.to_record(doc))["utterances"]
    )


@pytest.mark.parametrize("own", [7, 0, "1715.0042", 10**20, None, {"id": 1}])
def test_a_users_own_thread_is_never_replaced(own):
    doc = resolver("zh")(labelled({}, {"thread": own}))
    (doc,) = DocBin().from_bytes(DocBin(store_user_data=True, docs=[doc]).to_bytes()).get_docs(doc.vocab)
    utterances = without_labels(spacy_disc.to_record(doc))["utterances"]
    assert [each["thread"] for each in utterances if "thread" in each] == [own]
    assert column(doc, "thread") == [None, own, None, None]
    assert [span._.thread for span in doc._.utterances] == [0, 1, 0, 1]
    assert column(doc, "addressees")[2] == ["林晓"]


def test_a_users_own_addressees_are_never_replaced():
    doc = resolver("zh")(labelled({"addressees": ["a@b.cn"]}))
    assert column(doc, "addressees") == [["a@b.cn"], None, None, None]
    assert doc._.utterances[2]._.addressees == ["林晓"]


@pytest.mark.filterwarnings("ignore:.*W102")
def test_cut_and_joined_docs_count_their_own_threads():
    doc = labelled()
    assert column(doc[doc._.utterances[1].start :].as_doc(copy_user_data=True), "thread") == [0, 1, 0]
    assert column(Doc.from_docs([doc, labelled()]), "thread") == [0, 1, 0, 1, 2, 3, 2, 3]


def test_threads_of_a_gold_doc():
    doc = spacy_disc.make_doc(blank("zh"), busy_day())
    assert doc._.threads[0] == {
        "thread": 0,
        "utterances": [0, 2, 5],
        "participants": ["林晓", "陈默"],
        "start": "2024-05-06 09:30:00",
        "end": "2024-05-06 09:35:00",
        "subject": ["火车票"],
    }
    assert [thread["subject"] for thread in doc._.threads[1:]] == [["打印机"], ["麻烦把报告发给我"]]
    assert [
        (item["utterance"], item["kind"], item["speaker"], item["addressees"]) for item in doc._.open_items
    ] == [
        (1, "question", "周舟", []),
        (3, "request", "林晓", ["周舟"]),
    ]


def test_without_links_there_are_no_threads():
    doc = spacy_disc.make_doc(blank("zh"), without_labels(busy_day()))
    assert (doc._.threads, doc._.open_items, doc._.utterances[0]._.thread) == ([], [], None)
    assert spacy.blank("en")("hi")._.threads == []


@given(
    st.lists(
        st.tuples(st.none() | st.integers(0, 7), st.text("票吗?@甲 a《》", max_size=8)),
        min_size=1,
        max_size=8,
    )
)
def test_any_links_part_a_conversation_into_valid_ones(lines):
    utterances = [
        {
            "speaker": "甲乙丙"[at % 3],
            "text": text,
            "head": head if head != at and (head or 0) < len(lines) else None,
        }
        for at, (head, text) in enumerate(lines)
    ]
    numbers = thread_numbers(utterances)
    assert all(
        numbers[each["head"]] == numbers[at] for at, each in enumerate(utterances) if each["head"] is not None
    )
    parts = list(map(checked, split_by_thread([{"utterances": utterances}])))
    assert sorted(at for part in parts for at in part["thread_summary"]["utterances"]) == list(
        range(len(lines))
    )
    for part in parts:
        assert set(thread_numbers(part["utterances"])) == {0}
        for phrase in part["thread_summary"]["subject"]:
            assert any(phrase in each["text"] for each in part["utterances"])


SPEAKERS = ["陈默", "Ann Lee", "Anna", "🌸小鹿🌸", "王强-产品", "y=mx+b", "cheny9292", "说话人1", "林晓"]


@pytest.mark.parametrize(
    ("text", "called"),
    [
        ("@陈默你看一下", ["陈默"]),
        ("＠陳默\u2005在吗", ["陈默"]),
        ("@ 陈默 在吗", ["陈默"]),
        ("几点出发@陈默", ["陈默"]),
        ("@陈默ok吗", ["陈默"]),
        ("(reply @ann lee) 好", ["Ann Lee"]),
        ("@Anna@陈默 来", ["Anna", "陈默"]),
        ("hi@anna", ["Anna"]),
        ("@小鹿 来", ["🌸小鹿🌸"]),
        ("@王强你来", ["王强-产品"]),
        ("@y=mx+b: 来", ["y=mx+b"]),
        ("@Cheny 来", ["cheny9292"]),
        ("@说话人1 来", ["说话人1"]),
        ("@老吴 来", ["老吴"]),
        ("@所有人 @陈默 开会", []),
        ("写信到 me@anna.com", ["林晓"]),
        ("加上 `@Override` 和 @types/node", ["林晓"]),
        ("没查到@@", ["林晓"]),
        ("有事@我", ["林晓"]),
    ],
)
def test_at_names_however_they_are_typed(text, called):
    utterances = [{"speaker": name, "text": "早", "head": None} for name in SPEAKERS]
    assert addressees_of([*utterances, {"speaker": "周舟", "text": text, "head": 8}])[-1] == called


def test_you_is_the_addressee():
    lines = [(f"{name}: 早", {"head": None}) for name in SPEAKERS]
    assert meant("zh", *lines, ("周舟: @小鹿 你 来", {"head": 0})) == "🌸小鹿🌸"


def test_a_live_chat_gives_the_thread_of_each_message(nlp):
    live = spacy_disc.LiveChat(nlp, context=2)
    results = [
        live.add(each["text"], each["speaker"], time=each["time"]) for each in busy_day()["utterances"]
    ]
    results.append(live.add("三楼", "陈默", reply_to=1))
    assert [each["thread"] for each in results] == thread_numbers(results)
    assert results[-1]["addressees"] == ["周舟"]
    assert live.add("好", "周舟", thread="mine")["thread"] == "mine"
