"""The bundled pipelines as a user meets them."""

import re
import runpy
from pathlib import Path

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

import spacy_disc
from spacy_disc import pretrained
from spacy_disc.conversation.labels import CONCRETE_PRONOUNS
from spacy_disc.conversation.record import apply_edits, without_labels
from spacy_disc.conversation.scores import JointScores
from spacy_disc.conversation.script import fold, to_traditional
from spacy_disc.training.splits import read_corpus

ROOT = Path(__file__).parents[1]
CHAT = (ROOT / "examples/chat.txt").read_text("utf8")
fragments = st.sampled_from(
    ["甲: ", "乙：", "\n", "\r\n", " ", "买了吗？", "吃了", "记得带伞", "來不及了", "，"]
)


@given(st.lists(fragments | st.text(max_size=4), max_size=12).map("".join))
def test_any_text_is_kept_and_removing_the_inserted_words_gives_it_back(nlp, text):
    doc = nlp(text)
    assert doc.text == text
    restored = doc._.restored_text
    for span, utterance in zip(doc._.utterances, spacy_disc.to_record(doc)["utterances"], strict=True):
        assert apply_edits(span.text, utterance["edits"]) == span._.restored
        for edit in utterance["edits"]:  # left to right, so all before this edit is the input again
            at = span.start_char + edit["start"]
            assert restored.startswith(edit["text"], at)
            assert fold(edit["text"]) in (*CONCRETE_PRONOUNS, "您")
            restored = restored[:at] + restored[at + len(edit["text"]) :]
    assert restored == text


def test_it_keeps_its_quality_on_dev(nlp):
    """The limits leave a few points for the differences between CPUs."""
    scores = JointScores()
    for record in list(read_corpus(ROOT / "assets/corpus/written", "dev"))[::3]:
        doc = nlp(spacy_disc.make_doc(nlp, without_labels(record)))
        scores.add(spacy_disc.to_record(doc)["utterances"], record["utterances"])
    assert scores.to_dict()["dropped_f"] > 0.46
    assert scores.to_dict()["link_rel_f"] > 0.66


def test_traditional_script_gets_the_same_labels(nlp):
    def labels(doc):
        return doc._.discourse_arcs, [
            (s["utterance"], s["offset"], s["label"]) for s in doc._.dropped_pronouns
        ]

    assert labels(nlp(to_traditional(CHAT))) == labels(nlp(CHAT))


def test_the_example_prints_links_and_pronouns(capsys):
    runpy.run_path(str(ROOT / "examples/show_chat.py"))
    output = capsys.readouterr().out
    assert "answer → 0" in output and "[你]" in output


def test_the_weights_fit_their_budget():
    assert sum(path.stat().st_size for path in pretrained.FOLDER.rglob("*") if path.is_file()) <= 45_000_000


def test_load_adds_the_rule_components_to_another_pipeline(tmp_path):
    spacy.blank("en").to_disk(tmp_path)
    doc = spacy_disc.load(tmp_path)("Ann: hi\nBob: hello")
    assert spacy_disc.to_record(doc)["utterances"][1] == {"speaker": "Bob", "text": "hello"}


def test_an_unknown_pipeline_is_named():
    with pytest.raises(spacy_disc.InputError, match="zh_acurate"):
        spacy_disc.load("zh_acurate")


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/scaling.md", "docs/standalone.md"])
def test_the_pages_python_examples_run(page):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf8"), re.DOTALL)
    assert blocks
    for block in blocks:
        exec(block, {})


def test_the_accurate_pipeline_gives_the_same_kind_of_output_and_recovers_the_example(nlp):
    try:
        accurate = spacy_disc.load("zh_accurate")
    except spacy_disc.InputError as error:
        pytest.skip(str(error))  # its base encoder cannot be fetched here
    assert accurate.pipe_names == nlp.pipe_names
    assert "你记得带身份证" in accurate(CHAT)._.restored_text


lines = st.lists(st.sampled_from(["小", "v", "3", ":", " ", "买了", "😀", "\u200d"]), max_size=5).map("".join)


@given(
    st.lists(st.fixed_dictionaries({"speaker": st.sampled_from([None, "A", "7"]), "text": lines}), min_size=1)
)
def test_an_utterance_is_cut_alike_wherever_it_stands(nlp, messages):
    """LiveChat relies on this, to keep an utterance's states from turn to turn."""

    def words(some):
        return [[token.text for token in span] for span in spacy_disc.make_doc(nlp, some)._.utterances]

    assert words(messages) == [words([each])[0] for each in messages]
