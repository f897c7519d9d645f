import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_disc import InputError
from spacy_disc.conversation.record import checked
from spacy_disc.resolution.acts import find_acts
from spacy_disc.resolution.history import Collapsing, Grounding
from spacy_disc.resolution.lang import LANGUAGES
from spacy_disc.resolution.segments import find_segments


def turns(*lines, links=()):
    utterances = [dict(zip(("speaker", "text"), line.split(": "), strict=True)) for line in lines]
    for utterance, (head, relation) in zip(utterances, links, strict=False):
        utterance.update(head=head, relation=relation)
    return utterances


def structure(language, utterances):
    cues = LANGUAGES[language].cues
    acts = find_acts(utterances, cues)
    return "".join(acts), [tuple(segment) for segment in find_segments(utterances, acts, cues)]


def test_acts_from_words():
    english = turns(
        "A: Where is it?", "B: um", "B: On the left.", "A: Okay, thanks.", "A: okay", "A: Go on up."
    )
    assert structure("en", english)[0] == "INCANI"
    chinese = turns(
        "甲: 票买了吗", "乙: 什么？", "甲: 票买了吗", "乙: 买了", "甲: 嗯嗯好的", "乙: 好久没见老王了"
    )
    assert structure("zh", chinese)[0] == "INICAI"


def test_acts_from_the_tree_and_a_given_act_above_both():
    utterances = turns(
        "甲: 下雨了",
        "乙: 真烦",
        "甲: 原来你在家",
        links=[(None, "root"), (0, "feedback"), (1, "understanding")],
    )
    assert structure("zh", utterances)[0] == "ICA"
    utterances[1]["given_act"] = "N"
    assert structure("zh", utterances)[0] == "INA"


def test_cues_nest_questions_and_close_them():
    utterances = turns(
        *("A: Where is the truck?", "B: Which truck do you mean?", "A: The red one.", "B: Okay."),
        *("B: At the depot.", "A: Right.", "B: Yeah.", "A: Send it."),
    )
    assert structure("en", utterances)[1] == [(0, 6, "question"), (1, 3, "question")]
    assert structure("en", turns("A: Who drives?", "B: Ann does.", "A: So we wait."))[1] == [
        (0, 1, "question")
    ]
    assert structure("en", turns("A: Who drives?", "A: Never mind."))[1] == []


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["A: Take the truck.", "B: By the way, I got a dog.", "A: Cute.", "B: Anyway, I'll take it."]),
        ("zh", ["甲: 车到了", "乙: 对了，我养了只狗", "甲: 真可爱", "乙: 言归正传，我去开"]),
    ],
)
def test_cues_mark_an_aside(language, lines):
    assert structure(language, turns(*lines))[1] == [(1, 2, "aside")]


def test_the_tree_gives_questions_and_asides():
    lines = ["甲: 谁去", "乙: 下雨了", "丙: 真烦", "丙: 老王", "甲: 嗯", "乙: 我带伞"]
    links = [(None, "root"), (None, "root"), (1, "feedback"), (0, "answer"), (3, "understanding")]
    assert structure("zh", turns(*lines[:5], links=links))[1] == [(0, 4, "question"), (1, 2, "aside")]
    # A thread that is taken up again was no aside.
    assert structure("zh", turns(*lines, links=[*links, (2, "feedback")]))[1] == [(0, 4, "question")]


@pytest.mark.parametrize(
    ("speakers", "acts", "hidden"),
    [
        ("ab", "II", [0]),
        ("ab", "IA", []),
        ("ab", "IC", []),
        ("aab", "III", [0, 1]),
        ("aaab", "IIII", []),
        ("abb", "INA", [1]),
        ("aab", "IAI", [0]),
        ("aba", "ICI", [1]),
    ],
)
def test_what_is_not_acknowledged_leaves(speakers, acts, hidden):
    grounding = Grounding([{"speaker": speaker, "text": ""} for speaker in speakers], acts)
    assert [each for index in range(len(acts)) for each in grounding.hidden_by(index)] == hidden


@given(st.data(), st.booleans())
def test_segments_never_cross_and_nothing_leaves_twice(data, with_tree):
    texts = st.sampled_from(["who?", "yes", "so go", "by the way", "anyway", "um", "it left"])
    utterances = data.draw(
        st.lists(st.fixed_dictionaries({"speaker": st.sampled_from("abc"), "text": texts}), max_size=25)
    )
    for index, utterance in enumerate(utterances if with_tree else ()):
        head = data.draw(st.none() | st.integers(0, index - 1)) if index else None
        utterance.update(
            head=head, relation="root" if head is None else data.draw(st.sampled_from(["answer", "feedback"]))
        )
    acts = find_acts(utterances, LANGUAGES["en"].cues)
    segments = find_segments(utterances, acts, LANGUAGES["en"].cues)
    for start, end, kind in segments:
        utterances[start]["given_qud"] = {"end": end, "type": kind}
    checked({"utterances": utterances})  # refuses segments that cross
    collapsing = Collapsing(segments, acts)
    hidden = [each for index in range(len(acts)) for each in collapsing.hidden_by(index)]
    assert len(hidden) == len(set(hidden))
    assert all(any(start <= each <= end for start, end, _ in segments) for each in hidden)


@pytest.mark.parametrize(
    "keys",
    [
        [{"given_act": "Q"}, {}, {}],
        [{"given_qud": {"end": 3, "type": "aside"}}, {}, {}],
        [{}, {"given_qud": {"end": 0, "type": "aside"}}, {}],
        [{"given_qud": {"end": 1, "type": "aside"}}, {"given_qud": {"end": 2, "type": "aside"}}, {}],
    ],
)
def test_a_bad_act_or_segment_is_refused(keys):
    with pytest.raises(InputError, match="given_"):
        checked({"utterances": [{"text": "", **each} for each in keys]})
