import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_disc import make_doc, to_record
from tests.samples import SEGMENTER


def splitter(language, **settings):
    nlp = spacy.blank(language, **settings)
    nlp.add_pipe("disc_utterances")
    return nlp


PIPELINES = [splitter("zh", config=SEGMENTER), splitter("zh"), splitter("en")]
chatty = st.text(st.sampled_from("甲乙ab1 :：\n\r\t。\u3000") | st.characters(codec="utf-8"), max_size=30)


def turns(doc):
    return [(span._.speaker, span.text) for span in doc._.utterances]


@pytest.mark.parametrize("nlp", PIPELINES)
def test_either_colon_any_line_end_blank_lines_and_no_speaker(nlp):
    doc = nlp("\ufeff林晓: 票买了吗？\r\n\r\n  陈默：买了。 \r好的\nAnn Lee:ok\n")
    assert turns(doc) == [("林晓", "票买了吗？"), ("陈默", "买了。"), (None, "好的"), ("Ann Lee", "ok")]


@pytest.mark.parametrize(
    "line",
    [
        "10:30见",
        "明天下午3：15开会",
        "比分是2:1",
        "https://example.com/a",
        "看这个 http://example.com",
        r"C:\Users\data",
        "他说：明天不来了",
        "我跟你说：别去",
        "注意：不要迟到",
        "原因很简单：没钱",
        "只有一个问题：太贵",
        "好的，我的想法是：先等等",
        "The answer is this: no",
        "清单如下：",
    ],
)
def test_a_colon_in_a_time_url_or_sentence_is_no_speaker(line):
    assert turns(PIPELINES[0](f"甲: 在吗\n{line}")) == [("甲", "在吗"), (None, line)]


@pytest.mark.parametrize(
    "name", ["我", "我妈", "A", "SPEAKER_00", "说话人1", "客服小鹿", "不想上班233", "🐱", "Dr. Wu"]
)
def test_names(name):
    assert turns(PIPELINES[0](f"{name}: 10:30到，网址：http://example.com")) == [
        (name, "10:30到，网址：http://example.com")
    ]


def test_a_name_that_looks_like_a_sentence_counts_once_it_recurs():
    doc = PIPELINES[0]("今天也要加油鸭: 早\n说话人1:3点见\n今天也要加油鸭: 好\n说话人1:嗯")
    assert [speaker for speaker, _ in turns(doc)] == ["今天也要加油鸭", "说话人1"] * 2


@pytest.mark.parametrize("nlp", PIPELINES)
@given(chatty)
def test_any_text_is_kept_and_utterances_fall_on_token_edges(nlp, text):
    doc = nlp(text)
    assert doc.text == text
    assert [span.text for span in doc._.utterances] == [each["text"] for each in to_record(doc)["utterances"]]
    assert all(span[0].is_sent_start for span in doc._.utterances if len(span))


@pytest.mark.parametrize("nlp", PIPELINES)
@given(st.lists(st.fixed_dictionaries({"speaker": st.none() | chatty, "text": chatty}), max_size=4))
def test_ready_utterances_come_out_one_for_one(nlp, utterances):
    doc = nlp(make_doc(nlp, {"utterances": utterances}))
    assert to_record(doc)["utterances"] == utterances
    assert [(who, text.strip()) for who, text in turns(doc)] == [
        (u["speaker"], u["text"].strip()) for u in utterances
    ]


def test_after_a_parser_it_cuts_the_trees_at_utterance_edges():
    nlp = PIPELINES[2]
    words = ["A", ":", "go", "\n", "home"]
    doc = nlp(
        spacy.tokens.Doc(
            nlp.vocab, words, [False] * 5, heads=[2] * 5, deps=["dep", "dep", "ROOT", "dep", "dep"]
        )
    )
    assert {"go", "home"} <= {sentence.text for sentence in doc.sents}
