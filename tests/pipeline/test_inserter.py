import pytest
import spacy

from spacy_disc import make_doc, to_record


def restore(utterances, **settings):
    nlp = spacy.blank("zh")
    nlp.add_pipe("disc_inserter", config=settings)
    return nlp(make_doc(nlp, {"utterances": utterances}))


def said(text, *slots, speaker="甲"):
    dropped = [dict(zip(("offset", "label", "score"), slot, strict=False)) for slot in slots]
    return {"speaker": speaker, "text": text, "dropped": dropped}


def test_it_writes_concrete_pronouns_above_its_threshold():
    doc = restore(
        [said("来了，下雨了，去找", (0, "我", 0.9), (3, "pleonastic", 1.0), (7, "你", 0.5), (9, "她"))]
    )
    assert doc._.restored_text == "甲: 我来了，下雨了，去找她"
    assert to_record(doc)["utterances"][0]["edits"] == [
        {"start": 0, "end": 0, "text": "我"},
        {"start": 9, "end": 9, "text": "她"},
    ]
    assert len(doc._.dropped_pronouns) == 4


@pytest.mark.parametrize(
    "settings, expected",
    [
        ({"threshold": 0.4}, "我去找她"),
        ({"threshold": 0.4, "labels": ["她"]}, "去找她"),
        ({"brackets": "[]"}, "[我]去找"),
        ({"brackets": ["<b>", "</b>"]}, "<b>我</b>去找"),
    ],
)
def test_settings(settings, expected):
    assert (
        restore([said("去找", (0, "我", 0.9), (2, "她", 0.5))], **settings)._.utterances[0]._.restored
        == expected
    )


@pytest.mark.parametrize("settings", [{"threshold": 2}, {"labels": ["event"]}, {"brackets": "("}])
def test_bad_settings_are_refused(settings):
    with pytest.raises(ValueError, match="disc_inserter"):
        restore([], **settings)


@pytest.mark.parametrize(
    "question, word", [("學生來了嗎", "他們"), ("学生来了吗", "他们"), ("在台北吃了", "他们")]
)
def test_it_follows_the_conversations_script(question, word):
    assert restore([said(question), said("到了", (0, "他们"))])._.utterances[1]._.restored == f"{word}到了"


def test_it_follows_each_speakers_use_of_nin():
    doc = restore([said("您好"), said("在吗", (0, "你"), speaker="乙"), said("要几个", (0, "你"))])
    assert [span._.restored for span in doc._.utterances[1:]] == ["你在吗", "您要几个"]


@pytest.mark.parametrize(
    "text, brackets, offset",
    [
        ("我买了", "", 0),
        ("我买了", "", 1),
        ("[我]买了", "", 3),
        ("（我）买了", "（）", 3),
        ("＜我＞买了", "<>", 3),
    ],
)
def test_a_word_that_is_there_is_not_written_again(text, brackets, offset):
    assert restore([said(text, (offset, "我"))], brackets=brackets)._.restored_text == f"甲: {text}"


def test_a_sticker_is_not_taken_for_a_marked_name():
    doc = restore(
        [said("王老师[捂脸]"), said("[捂脸]忙", (4, "她")), said("[王老师]忙", (5, "她"))],
        names=True,
        brackets="[]",
    )
    assert [span._.restored for span in doc._.utterances[1:]] == ["[捂脸][她]忙", "[王老师]忙"]
