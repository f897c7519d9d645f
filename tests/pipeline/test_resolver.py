import pickle
import re
from pathlib import Path

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import DocBin
from spacy.training import Example

import spacy_disc
from tests.resolution.parsed import last_decision, parsed, resolver

TRIP = [
    "林晓: 王老师/NN/nsubj/2 去/VV/ROOT/0",
    "陈默: 她/PN/nsubj/2 说/VV/ROOT/0 <她> 不去/VV/ccomp/2 <event>",
]


@pytest.fixture(scope="module")
def parser():
    nlp = spacy.blank("zh", config={"nlp": {"tokenizer": {"@tokenizers": "spacy-disc.Segmenter.v1"}}})
    for name in ("disc_utterances", "disc_parser", "disc_resolver"):
        nlp.add_pipe(name)
    nlp.add_pipe("disc_inserter", config={"names": True})
    return nlp


def test_spoken_and_recovered_pronouns_get_antecedents_in_the_record():
    answer = spacy_disc.to_record(resolver("zh")(parsed("zh", *TRIP)))["utterances"][1]
    (spoken,), (recovered, abstract) = answer["pronouns"], answer["dropped"]
    teacher = {
        "text": "王老师",
        "entity": spoken["antecedent"]["entity"],
        "utterance": 0,
        "start": 0,
        "end": 3,
    }
    assert (spoken["start"], spoken["end"]) == (0, 1)
    assert spoken["antecedent"] == recovered["antecedent"] == teacher
    assert 0.5 < recovered["antecedent_score"] <= spoken["antecedent_score"] <= 1
    assert abstract["antecedent"] is None


def test_results_survive_a_docbin_and_a_second_run():
    doc = resolver("zh")(parsed("zh", *TRIP))
    record = spacy_disc.to_record(doc)
    (copy,) = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(doc.vocab)
    assert spacy_disc.to_record(copy) == record
    assert spacy_disc.to_record(pickle.loads(pickle.dumps(resolver("zh")))(copy)) == record


def test_explain_agrees_with_the_doc_and_leaves_it_alone():
    doc = resolver("zh")(parsed("zh", *TRIP))
    record = spacy_disc.to_record(doc)
    first, _ = resolver("zh").explain(doc)
    assert spacy_disc.to_record(doc) == record
    assert first["antecedent"] == doc._.pronouns[0]["antecedent"]
    assert [(each["text"], each["removed_by"]) for each in first["candidates"]] == [
        ("王老师", None),
        ("林晓", "person"),
    ]
    assert first["candidates"][0]["score"] == doc._.pronouns[0]["antecedent_score"]


def test_the_work_for_a_pronoun_is_bounded():
    def candidates(count):
        lines = [f"A: thing{number}/NN/nsubj/2 broke/VBD/ROOT/0" for number in range(count)]
        return len(last_decision("en", *lines, "B: it/PRP/nsubj/2 left/VBD/ROOT/0")["candidates"])

    assert candidates(100) == candidates(300) < 100


@pytest.mark.parametrize(
    ("language", "config", "message"),
    [
        ("zh", {"search": "best"}, "search is one of"),
        ("zh", {"filters": ["case"]}, "not case"),
        ("zh", {"demands": {"吃": {"agent": ["food"]}}}, '"subject" or an "object"'),
        ("zh", {"demands": {"吃": {"object": ["snack"]}}}, '"snack"'),
        ("de", {}, "not de"),
    ],
)
def test_bad_settings_are_refused(language, config, message):
    with pytest.raises(ValueError, match=message):
        resolver(language, **config)


def test_without_a_parse_it_warns_and_still_trains_and_saves(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("disc_utterances")
    nlp.add_pipe(
        "disc_resolver", config={"types": {"服务": ["Nginx"]}, "demands": {"Restart": {"object": ["服务"]}}}
    )
    examples = [Example.from_dict(nlp.make_doc("Ann: I left"), {})]
    nlp.update(examples, sgd=nlp.initialize(lambda: examples))
    nlp.to_disk(tmp_path)
    loaded = spacy.load(tmp_path)
    assert loaded.get_pipe_config("disc_resolver") == nlp.get_pipe_config("disc_resolver")
    with pytest.warns(UserWarning, match="without a parse"):
        assert loaded("Ann: I left")._.pronouns[0]["antecedent"]["speaker"] == "Ann"
    assert loaded("")._.pronouns == []


def test_load_adds_the_rules_to_a_pipeline_with_a_parser_and_passes_their_settings(tmp_path):
    nlp = spacy.blank("zh")
    nlp.add_pipe("disc_parser")
    nlp.to_disk(tmp_path)
    for config in (
        {"components.disc_inserter.names": True},
        {"components": {"disc_inserter": {"names": True}}},
    ):
        loaded = spacy_disc.load(tmp_path, config=config)
        assert loaded.pipe_names == [
            "disc_utterances",
            "disc_parser",
            "disc_joint",
            "disc_resolver",
            "disc_inserter",
        ]
        assert loaded.get_pipe("disc_inserter").names
    assert "disc_resolver" not in spacy_disc.load(tmp_path, exclude=["disc_resolver"]).pipe_names
    assert spacy_disc.load("blank:en").pipe_names == ["disc_utterances"]


def test_an_override_keeps_a_saved_components_other_settings(tmp_path):
    nlp = spacy.blank("zh")
    nlp.add_pipe("disc_parser")
    nlp.add_pipe("disc_inserter", config={"threshold": 0.9})
    nlp.to_disk(tmp_path)
    loaded = spacy_disc.load(tmp_path, config={"components.disc_inserter.names": True})
    inserter = loaded.get_pipe("disc_inserter")
    assert (inserter.names, inserter.threshold) == (True, 0.9)
    assert loaded.pipe_names[-2:] == ["disc_resolver", "disc_inserter"]


def test_the_manuals_examples_run():
    page = (Path(__file__).parents[2] / "docs" / "resolver.md").read_text("utf8")
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert examples
    exec("".join(examples), {})


def test_the_bundled_pipeline_resolves(nlp):
    assert nlp.pipe_names[-2:] == ["disc_resolver", "disc_inserter"]
    assert nlp("林晓: 王老师也去吗？\n陈默: 她说不去了。")._.pronouns[0]["antecedent"]["text"] == "王老师"


def test_english_from_end_to_end():
    pytest.importorskip("en_core_web_sm")
    nlp = spacy_disc.load("en_core_web_sm", config={"components.disc_inserter.names": True})
    doc = nlp("Ann: Did Mary buy the tickets?\nBob: Yes, she bought them. I like her car.")
    assert [each["antecedent"]["text"] for each in doc._.pronouns] == ["Mary", "the tickets", "Bob", "Mary"]
    assert doc._.utterances[1]._.restored.startswith("Yes, Mary bought")


PIECES = [
    "我",
    "你们",
    "他",
    "她",
    "它",
    "自己",
    "那里",
    "这",
    "妈",
    "王老师",
    "和",
    "的",
    "是",
    "票",
    "买",
    "《",
    "》",
]
PIECES += ["·", "(", "店)", "[", "]", "k4", " ", "\n", "。", "@林晓", "“", "”", "😀", "咱们", "İ"]


@st.composite
def utterances(draw):
    text = "".join(draw(st.lists(st.sampled_from(PIECES), max_size=12)))
    offsets = sorted(draw(st.sets(st.integers(0, len(text)), max_size=2)))
    dropped = [
        {"offset": offset, "label": draw(st.sampled_from(["我", "她", "它们", "event"]))}
        for offset in offsets
    ]
    return {
        "speaker": draw(st.sampled_from(["林晓", "陈默", "user", None])),
        "text": text,
        "dropped": dropped,
    }


@settings(max_examples=150)
@given(st.lists(utterances(), max_size=5))
def test_an_antecedent_is_earlier_text_and_edits_never_overlap(parser, turns):
    output = spacy_disc.to_record(parser(spacy_disc.make_doc(parser, {"utterances": turns})))["utterances"]
    for index, utterance in enumerate(output):
        for pronoun in (*utterance["dropped"], *utterance["pronouns"]):
            antecedent = pronoun["antecedent"] or {}
            if "start" in antecedent:
                at, start, end = (antecedent[key] for key in ("utterance", "start", "end"))
                assert output[at]["text"][start:end] == antecedent["text"] != ""
                assert (at, start) < (index, pronoun.get("offset", pronoun.get("start")))
        edges = [edge for edit in utterance["edits"] for edge in (edit["start"], edit["end"])]
        assert edges == sorted(edges)
        assert "user" not in utterance["restored"]
