"""What subtitles show besides dialogue: signs, notes, karaoke and the subtitlers' credits."""

import re
from collections.abc import Sequence

from ....conversation.script import fold
from ..messages import spoken
from .cues import Cue

# ASS has no field for the kind of a line. Subtitlers name its style after it.
_SHOWN = re.compile(
    r"""(?<![a-z])(?:signs?|screen|onscreen|scr|typeset(?:ting)?|ts|(?:ep|episode)?titles?|notes?
        |comments?|cmt|staff|credits?|logo|songs?|lyrics?|karaoke|kara
        |romaji|kanji|ruby|furigana|opening|ending|insert
        |(?:op|ed)(?:cn|ch|chs|cht|sc|tc|zh|jp|jpn|ja|en|eng))(?![a-z])
      | 屏字|屏幕|画面字|标题|标牌|招牌|注释|注解|备注
      | 歌词|歌曲|插曲|插入[歌曲]|主题[歌曲]|片头|片尾|制作|名单|字幕组|卡拉""",
    re.VERBOSE,
)
_SONG = re.compile(r"(?<![A-Za-z])(?:OP|ED|IN|op|ed)(?![A-Za-z])")  # Ed may be someone's name
_SHOWN_ACTOR = re.compile(r"signs?|(?:on-?)?screen|staff|屏字|画面字|注释|标题")
_DIALOGUE = re.compile(r"default|main|dial|top|ital|flashback|对白|对话|正文|旁白")
_SHOWN_EFFECT = re.compile(r"fx|karaoke|template|code|banner;|scroll (?:up|down);")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])")
_PLACED = re.compile(r"\\(?:pos|move)\(")
_FITTED = re.compile(r"\\(?:fr[xyz]?|fa[xy])-?[\d.]*[1-9]|\\(?:org|i?clip)\(")  # to something in the picture
_SYLLABLE = re.compile(r"\\(?:k[fo]?|K)\d")

_JOB = (
    "翻译|听译|听写|听录|校对|校译|校订|校正|审核|审校|润色|时间轴|时轴|打轴|调轴"
    "|后期|特效|压制|片源|监制|总监|统筹|字幕(?:制作|翻译|来源)?"
    "|制作|发布|繁化|美工|[日英]听|translat(?:ion|or|ed by)|timing|encod(?:er|ing)|subtitles"
)
_CREDIT = re.compile(rf"(?:^|(?<=[\s/|&、\[【]))({_JOB})\s*[:：]")
# An interpreter or a producer may also speak in the film.
_ONLY_A_SUBTITLER = re.compile("听译|听录|校对|校译|轴|压制|片源|字幕|繁化")
_LIKE_SPEECH = re.compile(r"[，。？！?!]|[了吗呢吧啊]$|[我你他她]们?[说不是的要在有没会]", re.MULTILINE)
_NOTICE = re.compile(
    r"""\W*(?:本?字幕由.{1,40}(?:提供|制作|翻译|出品|译制)
        | 本(?:字幕|作品|片字幕)仅供.{0,12}(?:学习|交流|试看)
        | 仅供.{0,6}(?:学习|交流).{0,12}(?:禁止|请勿|严禁|不得).{0,8}商[业用]
        | (?:subtitles?|captions?|sync(?:ed)?(?:\ (?:and|&)\ correct\w+)?)\ by\ ).*
      | [^，。？！]{1,24}字幕[组社]\s*(?:荣誉|倾情|原创)?(?:出品|制作|翻译|译制|奉献)\W*""",
    re.VERBOSE | re.DOTALL,
)


def drop_typesetting(cues: Sequence[Cue]) -> None:
    """Empty the signs and the karaoke of an ASS file."""
    flowing = {cue.style for cue in cues if cue.text and not _PLACED.search(cue.markup)}
    rest = []
    for cue in cues:
        is_placed = bool(flowing and _PLACED.search(cue.markup))
        # Dialogue too is moved, to keep clear of a sign. But no style of dialogue is placed throughout.
        is_sign_style = cue.style not in flowing and not cue.speaker and not _DIALOGUE.search(fold(cue.style))
        if _is_labelled(cue) or is_placed and (is_sign_style or _FITTED.search(cue.markup)):
            cue.text = ""
        else:
            rest.append(cue)
    timed = [cue for cue in rest if _SYLLABLE.search(cue.markup)]
    for cue in timed:
        if len(timed) < len(rest):
            cue.text = ""
        else:  # a song, or a recogniser's timing of words: it is kept, and left as it is
            cue.keys["sung"] = True


def _is_labelled(cue: Cue) -> bool:
    return bool(
        _SHOWN.search(fold(_WORD_BREAK.sub(" ", cue.style)))
        or _SONG.search(_WORD_BREAK.sub(" ", cue.style))
        or _SHOWN_ACTOR.fullmatch(fold(cue.speaker or ""))
        or _SHOWN_EFFECT.match(fold(cue.effect))
    )


def drop_credits(cues: Sequence[Cue]) -> None:
    """Empties the text of the cues that hold the subtitlers' credits and notices."""
    texts = ["\n".join(map(fold, spoken(cue.text).splitlines())) for cue in cues]
    jobs = [_jobs(text) for text in texts]
    for index, (cue, text) in enumerate(zip(cues, texts, strict=True)):
        near = {job for each in jobs[max(index - 1, 0) : index + 2] for job in each}
        if jobs[index] and (len(near) > 1 or _ONLY_A_SUBTITLER.search(min(near))) or _NOTICE.fullmatch(text):
            cue.text = ""


def _jobs(text: str) -> list[str]:
    """Those that a text credits, if it holds nothing else."""
    if _LIKE_SPEECH.search(text):
        return []
    found = [_CREDIT.findall(line) or ["字幕组"] * ("字幕组" in line) for line in text.splitlines()]
    return [job for line in found for job in line] if all(found) and _CREDIT.search(text) else []
