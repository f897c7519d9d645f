"""Train the segmenter on a teacher pipeline's words, and write its trees for configs/syntax.cfg."""

import argparse
import random
from itertools import pairwise
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import DocBin

from rebuild.unlabelled import unlabelled_conversations
from spacy_disc.conversation.record import Utterance
from spacy_disc.conversation.script import is_han
from spacy_disc.pipeline.parser import parser_input
from spacy_disc.pipeline.segmenter import Segmenter
from spacy_disc.training.splits import read_corpus

HELD_OUT = 1500
UNPUNCTUATED_SHARE = 0.1


def teacher_words(teacher: Language, utterance: Utterance) -> list[str]:
    """The teacher's words, cut again at each labelled slot."""
    text = utterance["text"]
    edges = {0, len(text), *(slot["offset"] for slot in utterance.get("dropped", ()))}
    for token in teacher.make_doc(text):
        edges.update((token.idx, token.idx + len(token)))
    return [text[start:end] for start, end in pairwise(sorted(edges))]


def without_punctuation(words: list[str]) -> list[str]:
    return [word for word in words if any(character.isalnum() or is_han(character) for character in word)]


def word_spans(words: list[str]) -> set[tuple[int, str]]:
    return {(len("".join(words[:index])), word) for index, word in enumerate(words)}


def word_f(found: list[list[str]], wanted: list[list[str]]) -> float:
    shared = sum(len(word_spans(a) & word_spans(b)) for a, b in zip(found, wanted, strict=True))
    return 2 * shared / sum(map(len, found + wanted))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--teacher", default="zh_core_web_md")
    parser.add_argument("--parsed", type=int, default=100_000, help="how many utterances the teacher parses")
    args = parser.parse_args()
    args.output.mkdir(parents=True, exist_ok=True)
    teacher = spacy.load(args.teacher, exclude=["ner", "attribute_ruler"])
    chance = random.Random(0)

    labelled = [each for record in read_corpus(args.corpus, "train") for each in record["utterances"]]
    records = unlabelled_conversations(args.corpus, balanced=False)
    public = {each["text"]: each for record in records for each in record["utterances"] if each["text"]}
    sentences = [teacher_words(teacher, each) for each in (*public.values(), *labelled, *labelled)]
    held_out, sentences = sentences[:HELD_OUT], sentences[HELD_OUT:]
    segmenter = Segmenter(teacher.vocab)
    segmenter.fit(without_punctuation(s) if chance.random() < UNPUNCTUATED_SHARE else s for s in sentences)
    segmenter.to_disk(args.output / "tokenizer")
    found = [[token.text for token in segmenter("".join(words))] for words in held_out]
    baseline = word_f([list("".join(words)) for words in held_out], held_out)
    print(f"Word F against the teacher: {word_f(found, held_out):.3f}; one word a character: {baseline:.3f}")

    texts = list(
        dict.fromkeys([*list(public)[: args.parsed - len(labelled)], *(u["text"] for u in labelled)])
    )
    for name, part in (("dev", texts[:HELD_OUT]), ("train", texts[HELD_OUT:])):
        docs = (parser_input(teacher.vocab, [token.text for token in segmenter(text)]) for text in part)
        trees = DocBin(["ORTH", "TAG", "HEAD", "DEP"], docs=teacher.pipe(docs, batch_size=256))
        trees.to_disk(args.output / f"{name}.spacy")


if __name__ == "__main__":
    main()
