"""Names as the bundled pipeline writes them."""

import pytest

import spacy_disc


@pytest.fixture(scope="module")
def named():
    nlp = spacy_disc.load(config={"components.disc_inserter.names": True})

    def named(*texts, before="会开完了。", speaker="林晓", others=("陈默",)):
        turns = [*((name, before) for name in others), *((speaker, text) for text in texts)]
        record = {"utterances": [{"speaker": name, "text": text} for name, text in turns]}
        return nlp(spacy_disc.make_doc(nlp, record))._.utterances[-1]._.restored

    return named


@pytest.mark.parametrize(
    "text",
    [
        *(
            "《你好，李焕英》",
            "我的世界",
            "真是你死我活",
            "你一言我一语",
            "我行我素",
            "我的天",
            "我去，",
            "去你的",
        ),
        *("`我`", "#我爱你#", "@我的电脑", "“我找你”", "♪ 我想你 ♪", "老板说：我找你", "老闆說，我找你"),
        *("老板说我找你", "他问我：你找我吗", "周舟：我找你"),
    ],
)
def test_idioms_titles_and_reported_speech_keep_their_pronouns(named, text):
    assert text.removeprefix("他问我") in named(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("票你买了吗", "票陈默买了吗"),
        ("你找我吗", "陈默找林晓吗"),
        ("我跟你说，我买了", "林晓跟陈默说，林晓买了"),
        ("老板问我来不来", "老板问林晓来不来"),
        ("我看了《我不是药神》", "林晓看了《我不是药神》"),
    ],
)
def test_the_speakers_own_words_are_named(named, text, expected):
    assert named(text) == expected


def test_going_is_no_curse_once_someone_has_asked(named):
    assert (named("我去。", before="谁去？"), named("我去。", before="我昨天去了三亚")) == (
        "林晓去。",
        "我去。",
    )


@pytest.mark.parametrize("others", [["陈默"], ["周舟", "陈默"]])
@pytest.mark.parametrize(
    "texts",
    [
        *("小王，把报告发给我", "小王你把报告发给我", "好的。王总，您看一下", "你把报告发给我，小王"),
        *("张伟，你把报告发给我", "Tom，你来吗", "妈，你吃了吗", "@小王 你来吗", "小王，在吗|你把报告发给我"),
    ],
)
def test_a_call_to_someone_else_never_names_the_last_speaker(named, texts, others):
    assert "陈默" not in named(*texts.split("|"), others=others)


def test_a_call_that_fits_the_other_speaker_names_them(named):
    assert named("老陈，你来吗") == "老陈，陈默来吗"


@pytest.mark.parametrize("speaker", ["=MAX(A1)", "-小陈-", "+86小陈", "@小陈", "a;=1", "A: B"])
def test_a_name_that_would_not_stay_text_is_not_written(named, speaker):
    assert named("我买了。", speaker=speaker) == "我买了。"
