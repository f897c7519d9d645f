import pytest
import spacy

from spacy_disc import InputError
from spacy_disc.pipeline.segmenter import Segmenter
from tests.samples import SEGMENTER


@pytest.fixture(scope="module")
def parser():
    nlp = spacy.blank("zh", config=SEGMENTER)
    nlp.add_pipe("disc_utterances")
    nlp.add_pipe("disc_parser")
    return nlp


def tree(span):
    return [(token.head.i - span.start, token.dep_, token.pos_, token.tag_) for token in span]


def test_it_tags_and_parses(parser):
    (span,) = parser("甲: 我喜欢电影。")._.utterances
    assert [token.text for token in span] == ["我", "喜欢", "电影", "。"]
    assert (span.root.text, span[0].dep_, span[0].pos_, span[2].dep_) == ("喜欢", "nsubj", "PRON", "dobj")


def test_an_utterance_is_parsed_alike_in_any_company_and_script(parser):
    alone = tree(parser("她说明天不来开会了")._.utterances[0])
    assert tree(parser("王老师：还有谁\n陳默：她說明天不來開會了\n好")._.utterances[1]) == alone


def test_no_sentence_crosses_an_utterances_edge(parser):
    doc = parser("甲: 因为他\n乙: 没有来 所以\n我们走了")
    edges = {edge for span in doc._.utterances for edge in (span.start, span.end)}
    assert not any(sentence.start < edge < sentence.end for sentence in doc.sents for edge in edges)
    assert doc.has_annotation("DEP", require_complete=True)


def test_it_needs_utterances(parser):
    with pytest.raises(InputError, match="disc_utterances"):
        parser("你好", disable=["disc_utterances"])


def test_the_segmenter_keeps_latin_words_numbers_and_emoji_whole(parser):
    words = [token.text for token in parser.make_doc("买iPhone  花了5999元👨‍👩‍👧好")]
    assert {"iPhone", "  ", "5999", "👨‍👩‍👧"} <= set(words)


def test_the_segmenter_learns():
    segmenter = Segmenter(spacy.blank("zh").vocab)
    segmenter.fit([["电", "影喜", "欢"]] * 300)
    assert [token.text for token in segmenter("电影喜欢")] == ["电", "影喜", "欢"]
