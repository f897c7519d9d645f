import pytest
import spacy
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

import spacy_disc
from spacy_disc import InputError, LiveChat, make_doc, rewrite, to_record
from spacy_disc.conversation.record import checked, without_labels
from spacy_disc.formats.notation import read_notation
from spacy_disc.layers.outputs import map_arrays
from spacy_disc.layers.pointer import Query, choose
from spacy_disc.models.decoding import whole_names
from spacy_disc.models.wrapping import module_of
from spacy_disc.pipeline.rewrite import _shortened
from spacy_disc.training.examples import parsed_docs
from tests.samples import ALL_HEADS, encoder_config, initialized, randomise, train

NOTATION = """\
# id: phone
user: 华为Mate 60防水吗 | 0 root | =
assistant: <它=华为Mate 60>防水 | 1 answer | [华为Mate 60]防水
user: 价格多少 | 2 question | [华为Mate 60+的]价格多少

# id: weather
user: 北京明天天气怎么样 | 0 root | =
assistant: 晴 | 1 answer | =
user: 上海呢 | 2 question | 上海[呢=明天天气怎么样]
assistant: 小雨 | 3 answer | =
user: 红烧肉怎么做 | 0 root | =

# id: office
邵磊: 老王和丽姐来了吗 | 0 root | =
闻佳: {他们=老王+丽姐}来了 | 1 answer | [他们=老王+和+丽姐]来了
小蒲: {她=闻佳}说得对，管{他}呢 | 2 feedback | [她=闻佳]
"""
RECORDS = list(read_notation(NOTATION.split("\n"), "samples"))


@pytest.fixture(scope="module")
def trained():
    nlp, examples = initialized(encoder_config("bigru"), RECORDS, **ALL_HEADS)
    train(nlp, examples, 70)
    nlp.add_pipe("disc_resolver", before="disc_inserter")
    return nlp, examples


def run(nlp, record):
    return to_record(nlp(make_doc(nlp, without_labels(record))))["utterances"]


def test_it_learns_antecedents_and_standalone_forms_from_labels(trained):
    nlp, examples = trained
    scores = nlp.evaluate(examples)
    assert [scores[name] for name in ("antecedent_acc", "standalone_exact", "standalone_kept")] == [1, 1, 1]


def test_an_antecedent_is_a_whole_phrase_a_group_a_speaker_or_nothing(trained):
    nlp, _ = trained
    assert run(nlp, RECORDS[0])[1]["dropped"][0]["antecedent"]["text"] == "华为Mate 60"
    _, plural, remark = run(nlp, RECORDS[2])
    assert [part["text"] for part in plural["pronouns"][0]["antecedent"]["parts"]] == ["老王", "丽姐"]
    speaker, nothing = (each["antecedent"] for each in remark["pronouns"])
    assert speaker["speaker"] == "闻佳" and nothing is None


def test_explain_shows_what_the_pointer_chose(trained):
    nlp, _ = trained
    (shown,) = nlp.get_pipe("disc_resolver").explain(nlp(make_doc(nlp, without_labels(RECORDS[0]))))
    assert (shown["reason"], shown["candidates"][0]["text"]) == ("pointer", "华为Mate 60")


def test_rewrite_takes_roles_parts_or_strings(trained):
    nlp, _ = trained
    assert rewrite(nlp, ["北京明天天气怎么样", "晴", "上海呢"]) == "上海明天天气怎么样"
    messages = [
        {"role": "system", "content": "你是导购"},
        {"role": "user", "content": [{"type": "text", "text": "华为Mate 60防水吗"}, {"type": "image_url"}]},
        {"role": "assistant", "content": None},
        {"role": "assistant", "content": "防水"},
        {"role": "user", "content": "价格多少"},
    ]
    assert rewrite(nlp, messages) == "华为Mate 60的价格多少"
    assert rewrite(nlp, ["价格多少"]) == "价格多少"


@pytest.mark.parametrize(
    "messages", [[], "上海呢", [3], [{"body": "好"}], [{"role": "user", "content": {"a": 3}}]]
)
def test_rewrite_refuses_what_is_no_chat(trained, messages):
    with pytest.raises(InputError):
        rewrite(trained[0], messages)


def test_a_pipeline_without_the_head_says_so():
    nlp, _ = initialized(encoder_config("bigru"))
    with pytest.raises(InputError, match="no stand-alone forms"):
        rewrite(nlp, ["北京天气", "晴", "上海呢"])
    assert nlp("甲: 好")._.utterances[0]._.standalone is None


def test_a_long_answer_keeps_its_items_and_what_the_follow_up_mentions():
    filler = "这里还有很多不太要紧的说明，" * 12
    answer = f"{filler}\n1. 西湖：{filler}\n2. 灵隐寺：{filler}可以吃素斋。"
    short = _shortened(answer, "吃素斋那个要门票吗", 80)
    assert len(short) <= 80 and all(part in short for part in ("1. 西湖", "2. 灵隐寺", "可以吃素斋"))


def test_the_inserter_writes_the_form_and_a_higher_certainty_writes_less(trained):
    nlp, _ = trained
    doc = nlp(make_doc(nlp, without_labels(RECORDS[0])))
    assert doc._.utterances[2]._.standalone == "华为Mate 60的价格多少"
    writing = nlp.create_pipe("disc_inserter", config={"standalone": True, "brackets": "[]"})
    assert writing(doc)._.restored_text.endswith("[华为Mate 60的]价格多少")
    spacy_disc.conversation.store.utterances_of(doc)[2]["standalone_candidates"][0]["score"] = 0.6
    for certainty, expected in ((0.5, "华为Mate 60的价格多少"), (0.7, "价格多少")):
        inserter = nlp.create_pipe("disc_inserter", config={"certainty": certainty})
        assert inserter(doc)._.utterances[2]._.standalone == expected


@pytest.mark.parametrize(
    "question, answer, expected",
    [("年会定在哪", "定在三楼", "年会定在三楼"), ("天安门在哪", "门票免费", "天安门门票免费")],
)
def test_a_phrase_that_was_cut_late_doubles_no_character(question, answer, expected):
    source = {"text": question[:3], "utterance": 0, "start": 0, "end": 3}
    edit = {"start": 0, "end": 0, "text": source["text"], "sources": [source], "score": 0.9}
    nlp = spacy.blank("zh")
    nlp.add_pipe("disc_inserter")
    doc = nlp(make_doc(nlp, [question, {"text": answer, "standalone_candidates": [edit]}]))
    assert checked(to_record(doc))["utterances"][1]["standalone"]["text"] == expected


def test_a_live_chat_numbers_sources_in_the_whole_chat(trained):
    chat = LiveChat(trained[0], context=2)
    lines = [*RECORDS[2]["utterances"], *RECORDS[0]["utterances"]]
    said = [chat.add(each["text"], each["speaker"]) for each in lines]
    assert said[-1]["standalone"]["edits"][0]["sources"][0]["utterance"] == 3
    checked({"utterances": said})


def test_joined_docs_keep_their_sources(trained):
    nlp, _ = trained
    with pytest.warns(UserWarning, match="W102"):
        joined = Doc.from_docs([nlp(make_doc(nlp, without_labels(each))) for each in RECORDS[:2]])
    again = nlp.get_pipe("disc_inserter")(joined)
    assert checked(to_record(again))["utterances"][5]["standalone"]["text"] == "上海明天天气怎么样"


def test_it_is_saved_and_loaded(trained, tmp_path):
    trained[0].to_disk(tmp_path)
    assert run(spacy.load(tmp_path), RECORDS[1]) == run(trained[0], RECORDS[1])


@pytest.fixture(scope="module")
def random_heads():
    nlp, _ = initialized(encoder_config("bigru"), RECORDS, joint={"threshold": 0.0}, **ALL_HEADS)
    randomise(module_of(nlp.get_pipe("disc_joint").model.get_ref("network")))
    nlp.add_pipe("disc_resolver", before="disc_inserter")
    nlp.replace_pipe("disc_inserter", "disc_inserter", config={"certainty": 0.0})
    return nlp


lines = st.fixed_dictionaries(
    {"speaker": st.sampled_from([None, "老王", "丽姐"]), "text": st.text("他她们老王的 了@a\n", max_size=9)},
    optional={"time": st.sampled_from(["09:00:01", "1/2/24 23:59", "soon", 5, None])},
)


@settings(max_examples=40, deadline=None)
@given(st.lists(lines, min_size=1, max_size=5))
def test_whatever_the_weights_it_only_copies_earlier_text(random_heads, utterances):
    found = checked({"utterances": run(random_heads, {"utterances": utterances})})["utterances"]
    for index, utterance in enumerate(found):
        for pronoun in (*utterance["dropped"], *utterance["pronouns"]):
            for phrase in (each["antecedent"] or {} for each in pronoun.get("candidates", ())):
                if "utterance" in phrase:
                    assert (
                        phrase["text"] == found[phrase["utterance"]]["text"][phrase["start"] : phrase["end"]]
                    )
                    assert (phrase["utterance"], phrase["end"]) <= (
                        index,
                        pronoun.get("offset", pronoun.get("start")),
                    )


def test_a_querys_choices_sum_to_one_and_ignore_the_rest_of_the_batch(random_heads):
    model = random_heads.get_pipe("disc_joint").model

    def last_slot(records):
        logits, structure = model.predict(list(parsed_docs(random_heads, records)))
        logits = map_arrays(torch.from_numpy, logits)
        asked = torch.tensor([len(logits.pronouns) - 1]), torch.tensor([Query.DROPPED])
        (choices,) = choose(logits.pointer, structure.map(torch.from_numpy), logits.arcs, *asked)
        return torch.cat([each.flatten() for each in choices[2:]]).exp()

    alone = last_slot(RECORDS[2:])
    assert float(alone.sum()) == pytest.approx(1, abs=1e-4)
    torch.testing.assert_close(last_slot(RECORDS), alone, atol=1e-4, rtol=0)


@pytest.mark.parametrize(
    "text, chosen, whole",
    [
        ("买华为Mate 60 Pro吧", "华为Mate", "华为Mate 60 Pro"),
        ("用uv 2年了", "uv", "uv"),
        ("装docker run不了", "docker", "docker"),
    ],
)
def test_a_latin_name_is_not_cut_at_a_space(text, chosen, whole):
    start, end = whole_names(text, text.index(chosen), text.index(chosen) + len(chosen))
    assert text[start:end] == whole


@pytest.mark.parametrize("doubt, expected", [(0.4, "王老师"), (0.9, None)])
def test_a_sure_ranker_overrules_a_doubtful_pointer_for_a_person(doubt, expected):
    nlp = spacy_disc.load(exclude=["disc_joint", "disc_inserter"])
    pronoun = {"start": 0, "end": 1, "candidates": [{"antecedent": None, "score": doubt}]}
    doc = nlp(make_doc(nlp, ["王老师来了吗？", {"text": "她来了。", "pronouns": [pronoun]}]))
    assert (doc._.pronouns[0]["antecedent"] or {}).get("text") == expected
