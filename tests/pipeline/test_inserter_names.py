import pytest

import spacy_disc
from spacy_disc.conversation import store
from spacy_disc.conversation.record import apply_edits
from tests.resolution.parsed import LRC, blank, parsed, resolver

TEACHER = "林晓: 王老师/NN/nsubj/2 去/VV/ROOT/0"
MOTHER = "{}: 我/PN/nmod:poss/2 妈/NN/nsubj/3 来/VV/ROOT/0"
SHE_IS_BUSY = "陈默: <她> 忙/VA/ROOT/0"


def restored(language, *lines, score=1.0, slot_score=1.0, **settings):
    """The last utterance, with the scores of its pronouns set."""
    doc = resolver(language, **LRC)(parsed(language, *lines))
    last = store.utterances_of(doc)[-1]
    for pronoun in (*last["dropped"], *last["pronouns"]):
        pronoun["antecedent_score"] = score
    for slot in last["dropped"]:
        slot["score"] = slot_score
    inserter = blank(language).create_pipe("disc_inserter", config={"names": True, **settings})
    last = spacy_disc.to_record(inserter(doc))["utterances"][-1]
    assert apply_edits(last["text"], last["edits"]) == last["restored"]
    return last["restored"]


def test_names_are_off_by_default():
    assert blank("zh").create_pipe("disc_inserter").names is False
    assert restored("zh", TEACHER, SHE_IS_BUSY, names=False) == "她忙"


def test_recovered_and_spoken_pronouns_become_names():
    assert restored("zh", TEACHER, "陈默: <我> 买 了 火车票") == "陈默买了火车票"
    assert restored("zh", TEACHER, "陈默: 我 找 你") == "陈默找林晓"
    assert restored("zh", TEACHER, SHE_IS_BUSY, brackets="[]") == "[王老师]忙"


def test_a_third_person_is_named_once_in_an_utterance():
    assert (
        restored("zh", TEACHER, "陈默: 她/PN/nsubj/2 说/VV/ROOT/0 <她> 不去/VV/ccomp/2") == "王老师说她不去"
    )
    assert restored("zh", "陈默: 王老师/NN/nsubj/2 说/VV/ROOT/0 <她> 不去/VV/ccomp/2") == "王老师说她不去"


def test_where_unsure_the_pronoun_stays():
    assert restored("zh", TEACHER, SHE_IS_BUSY, score=0.5) == "她忙"
    assert restored("zh", TEACHER, SHE_IS_BUSY, slot_score=0.65) == "她忙"
    assert restored("zh", TEACHER, SHE_IS_BUSY, slot_score=0.3) == "忙"
    assert restored("zh", "林晓: 她/PN/nsubj/2 去/VV/ROOT/0", SHE_IS_BUSY) == "她忙"


@pytest.mark.parametrize("speaker", ["SPEAKER_00", "assistant", "说话人2"])
def test_a_placeholder_is_never_written(speaker):
    assert restored("zh", TEACHER, f"{speaker}: <我> 找 你") == "我找林晓"
    assert restored("zh", TEACHER, f"{speaker}: 咱们 走") == "咱们走"


def test_a_placeholder_inside_a_phrase_is_not_written_either():
    line = "{}: user/NN/nmod:assmod/3 的/DEG/case/1 妈妈/NN/nsubj/4 来/VV/ROOT/0"
    assert restored("zh", line.format("林晓"), SHE_IS_BUSY) == "user的妈妈忙"
    assert restored("zh", line.format("user"), SHE_IS_BUSY) == "她忙"


def test_a_pronoun_inside_the_name_keeps_its_meaning():
    assert restored("zh", MOTHER.format("林晓"), SHE_IS_BUSY) == "林晓的妈忙"
    assert restored("zh", MOTHER.format("user"), SHE_IS_BUSY) == "她忙"
    assert restored("zh", MOTHER.format("user"), "user: <她> 忙/VA/ROOT/0") == "我妈忙"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("I/PRP/nsubj/2 bought/VBD/ROOT/0 it/PRP/dobj/2", "Bob bought the ticket"),
        ("It/PRP/nsubj/2 is/VBZ/ROOT/0 mine/PRP/attr/2", "The ticket is Bob's"),
        ("I/PRP/nsubj/2 'm/VBP/ROOT/0 late/JJ/acomp/2", "Bob is late"),
        ("I/PRP/nsubj/2 try/VBP/ROOT/0 and/CC/cc/2 watch/VBP/conj/2", "Bob tries and watches"),
        ("Do/VBP/aux/3 you/PRP/nsubj/3 drive/VB/ROOT/0 ?/PU/punct/3", "Does Ann drive?"),
        ("call/VB/ROOT/0 her/PRP$/poss/3 boss/NN/dobj/1", "call Mary's boss"),
        ("call/VB/ROOT/0 her/PRP/dobj/1", "call Mary"),
        ("you/PRP/nsubj/3 never/RB/neg/3 know/VBP/ROOT/0", "you never know"),
        ("I/PRP/nsubj/2 hurt/VBD/ROOT/0 myself/PRP/dobj/2", "I hurt myself"),
    ],
)
def test_english_stays_grammatical(line, expected):
    context = "Ann: Mary/NNP/nsubj/2 needs/VBZ/ROOT/0 a/DT/det/4 ticket/NN/dobj/2"
    assert restored("en", context, f"Bob: {line}") == expected
