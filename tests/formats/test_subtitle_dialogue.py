"""What of a subtitle file is dialogue, and where no word may be written into it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_disc
from tests.formats.helpers import left_out, read_content, said, utterances
from tests.formats.test_subtitles import ass, srt, vtt
from tests.formats.test_write_back import assert_restored, insert_everywhere, rewritten

LINES = ["票买了吗？", "买了。", "几点的？"]


def event(second, text, style="Default", actor="", effect=""):
    return f"Dialogue: 0,0:00:{second:02}.00,0:00:{second + 1:02}.00,{style},{actor},0,0,0,{effect},{text}"


def film(*events):
    return ass(*(event(n, line) for n, line in enumerate(LINES)), *events)


def timed(*cues):
    return "WEBVTT\n\n" + "".join(f"00:{a:06.3f} --> 00:{b:06.3f}\n{text}\n\n" for a, b, text in cues)


def texts(content):
    return [text for _, text in said(content)]


def restored(nlp, content):
    """With 我 predicted at the start of every line."""
    (record,) = read_content(content)
    for each in record["utterances"]:
        starts = [0, *(n + 1 for n, character in enumerate(each["text"]) if character == "\n")]
        each["dropped"] = [{"offset": start, "label": "我"} for start in starts]
    doc = nlp.get_pipe("disc_inserter")(spacy_disc.make_doc(nlp, record))
    return [each["restored"] for each in spacy_disc.to_record(doc)["utterances"]]


@pytest.mark.parametrize(
    "shown",
    [
        event(5, "想回家", style)
        for style in ("Signs", "OP_CN", "EDJP", "IN-CH", "EpTitle", "Staff2", "螢幕屏字", "歌詞")
    ]
    + [event(5, "想回家", effect=effect) for effect in ("fx", "Banner;10")]
    + [event(5, text) for text in (r"{\k20}想{\kf30}回家", r"{\pos(1,2)\frz12}售票处", r"{\p1}m 0 0")]
    + [event(5, r"{\pos(1,2)}售票处", "Wall"), event(5, "售票处", actor="sign")],
)
def test_signs_and_karaoke_are_left_out_and_counted(shown):
    assert (texts(film(shown)), left_out(film(shown))) == (LINES, 1)


@pytest.mark.parametrize(
    "spoken",
    [event(5, "想回家", style) for style in ("Ed", "Top", "Main-Italic", "Designer", "Text-CN")]
    + [event(5, r"{\pos(1,2)\frz0}想回家", style) for style in ("Default", "Default-Up")],
)
def test_dialogue_stays_in_any_other_style_or_place(spoken):
    assert texts(film(spoken)) == [*LINES, "想回家"]


@pytest.mark.parametrize(
    "credits",
    [
        ["翻译：阿岚 校对：小满"],
        ["翻譯：阿嵐", "後期：小滿"],
        ["时间轴：阿岚"],
        ["本字幕由晚风字幕组制作\n仅供学习"],
    ],
)
def test_credits_are_left_out(credits):
    assert said(srt(*credits, *LINES)) == [(None, line) for line in LINES]


def test_an_interpreter_is_a_speaker():
    assert said(srt("翻译：他说不去了", "监制：好吧", "翻译：明天见"))[2] == ("翻译", "明天见")


@given(st.lists(st.sampled_from(["好", "票买了吗", "买了", "早就买了"]), min_size=1, max_size=6))
def test_youtube_s_rolling_captions_are_read_once_and_written_in_every_copy(lines):
    cues = []
    for n, line in enumerate(lines):
        above = lines[n - 1] if n else " "
        cues += [
            (n, n + 0.99, f"{above}\n{line[0]}<00:00:00.500><c>{line[1:]}</c>"),
            (n + 0.99, n + 1, f"{line}\n "),
        ]
    assert texts(timed(*cues)) == lines
    written = assert_restored(timed(*cues), lambda text: [{"start": 0, "end": 0, "text": "咱"}])
    assert written.decode().count("咱") == 3 * len(lines) - 1


@pytest.mark.parametrize(
    "cues",
    [
        [LINES[0], "\n".join(LINES[:2]), "\n".join(LINES), "\n".join(LINES[1:])],
        ["票", "票买了", LINES[0], "买", *LINES[1:]],
        ["<u>票</u>买了吗？", "票<u>买了</u>吗？", "票买了<u>吗？</u>", *LINES[1:]],
    ],
)
def test_captions_that_roll_grow_or_light_up_are_read_once(cues):
    assert texts(timed(*((n, n + 1, cue) for n, cue in enumerate(cues)))) == LINES


def test_what_is_said_twice_is_read_twice():
    cues = ["快跑", "快跑", "我", "我不知道", "走吧\n快点", "快点"]
    assert texts(timed(*((n, n + 1, cue) for n, cue in enumerate(cues)))) == cues


def test_layers_are_one_turn_and_stay_alike():
    layered = film(event(1, r"{\blur3}买了。"))
    assert texts(layered) == LINES
    assert assert_restored(layered, insert_everywhere("咱")).decode().count("咱买咱了咱。咱") == 2
    assert (
        rewritten(layered, lambda text: [{"start": 0, "end": 1, "text": "卖"}]).decode().count("卖了。") == 2
    )


@pytest.mark.parametrize("others", [["切符は買った？", "大丈夫。", "何時の？"], ["Got it?", "Yes.", "When?"]])
def test_a_translation_is_kept_beside_its_turn(others):
    both = list(zip(LINES, others, strict=True))
    for content in (
        srt(*(f"{line}\n{other}" for line, other in both)),
        vtt(*(f"{other}\n{line}" for line, other in both)),
        ass(*(event(n, rf"{line}\N{{\fs9}}{other}") for n, (line, other) in enumerate(both))),
        film(*(event(n, other, "Second") for n, other in enumerate(others))),
    ):
        assert [(each["text"], each["translation"]) for each in utterances(content)] == both
        written = assert_restored(content, insert_everywhere("咱")).decode()
        assert all(other in written for other in others)


def test_each_dash_has_its_own_translation():
    found = utterances(srt("- 票买了吗？ - 买了。\n- Got it? - Yes.", *LINES))
    assert [each.get("translation") for each in found] == ["Got it?", "Yes.", None, None, None]


@pytest.mark.parametrize(
    ("cues", "turns"),
    [
        (["- 你好\n- Hello"], 2),
        ([*LINES, "Hello", "想买\niPhone"], 5),
        (["大丈夫\nですか", "はい", "行こう"], 3),
    ],
)
def test_other_foreign_lines_are_speech(cues, turns):
    found = utterances(srt(*cues))
    assert len(found) == turns and not any("translation" in each for each in found)


@pytest.mark.parametrize(
    "verse",
    [["♪ 想见你 ♪"], ["♪ 想见你\n只想见你 ♪"], ["♫ 想见你", "只想见你", "到永远 ♫"], ["# 想见你 #"]],
)
def test_no_word_is_written_into_a_lyric(nlp, verse):
    assert restored(nlp, srt(*verse, "买了。")) == [*verse, "我买了。"]


@pytest.mark.parametrize(
    "first",
    [
        "我明天早上",
        "如果你",
        "我买了票，",
        "那个穿红衣服的女孩",
        "我们打算下个月",
        "王老师和学生们",
        "小王很想",
        "我……",
    ],
)
def test_a_sentence_over_two_lines_has_one_subject(nlp, first):
    assert restored(nlp, srt(first, "去看看"))[1] == "去看看"
    assert restored(nlp, srt(f"{first}\n去看看"))[0].endswith("\n去看看")


@pytest.mark.parametrize(
    "first", ["票买了吗", "我到了", "你去哪儿", "记得带身份证", "好", "我也去。", "今天天气很好"]
)
def test_a_new_sentence_gets_its_subject(nlp, first):
    assert restored(nlp, srt(first, "去看看"))[1] == "我去看看"


def test_a_pause_or_another_speaker_ends_a_sentence(nlp):
    for content in (
        timed((0, 1, "我明天"), (9, 10, "去看看")),
        srt("- 我明天\n- 去看看"),
        vtt("<v 林晓>我明天", "<v 陈默>去看看"),
    ):
        assert restored(nlp, content)[1] == "我去看看"


def test_a_pronoun_in_brackets_is_no_speaker():
    cues = ["[我]买了。", "[你]记得带身份证。"]
    assert said(srt(*cues)) == [(None, cue) for cue in cues]
