"""What disc_parser and disc_stanza share: parse utterances apart, in batches, and write the trees back."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import cast

import numpy
from spacy.pipeline import Pipe
from spacy.tokens import Doc, Span
from spacy.util import minibatch
from thinc.types import Ints2d

from ..conversation import store

# The columns of one utterance's analysis, as `Doc.to_array` gives them: HEAD is relative to the token.
COLUMNS: list[int | str] = ["HEAD", "DEP", "POS", "TAG"]
ASSIGNS = ["token.head", "token.dep", "token.pos", "token.tag", "token.is_sent_start", "doc.sents"]


class UtteranceSyntax(Pipe):
    """A component that gives each utterance trees of its own. A subclass says how, in `analyse`."""

    def analyse(self, utterances: Sequence[Span]) -> Iterable[numpy.ndarray]:
        """Tag and parse utterances, each alone.

        utterances (Sequence[Span]): The utterances of a batch of Docs, none of them empty.
        RETURNS (Iterable[numpy.ndarray]): For each, a uint64 array of shape (tokens, COLUMNS). The strings
            behind its hashes must be in the utterance's vocab.
        """
        raise NotImplementedError

    def __call__(self, doc: Doc) -> Doc:
        """Set the heads, dependencies and tags of one Doc. Speakers' names get flat trees.

        doc (Doc): A Doc with utterances.
        RETURNS (Doc): The same Doc.
        """
        return next(self.pipe([doc]))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        """Parse Docs in batches.

        stream (Iterable[Doc]): Docs with utterances.
        batch_size (int): How many Docs have their utterances parsed together.
        YIELDS (Doc): The same Docs, in order.
        """
        for docs in minibatch(stream, size=batch_size):
            yield from self._parse(docs, self.analyse)

    def _parse(self, docs: list[Doc], analyse: Callable[[list[Span]], Iterable[numpy.ndarray]]) -> list[Doc]:
        bounds = [store.token_bounds(doc) for doc in docs]
        spans = [
            [doc[first:last] for first, last in edges.tolist() if first < last]
            for doc, edges in zip(docs, bounds, strict=True)
        ]
        analyses = iter(analyse([span for utterances in spans for span in utterances]))
        for doc, edges, utterances in zip(docs, bounds, spans, strict=True):
            if len(doc):
                table = _flat_trees(doc, edges)
                for span in utterances:
                    table[span.start : span.end] = next(analyses)
                doc.from_array(COLUMNS, cast(Ints2d, table))
        return docs


def _flat_trees(doc: Doc, bounds: numpy.ndarray) -> numpy.ndarray:
    """Stands for the speaker prefixes and line breaks, which are not speech and are not parsed."""
    code = {name: numpy.uint64(doc.vocab.strings.add(name)) for name in ("ROOT", "dep", "SPACE", "_SP", "X")}
    positions = numpy.arange(len(doc))
    edges = numpy.concatenate([[0], bounds.ravel()])
    heads = edges[numpy.searchsorted(edges, positions, side="right") - 1] - positions
    is_space = doc.to_array("IS_SPACE") > 0
    columns = [
        heads.astype("uint64"),
        numpy.where(heads == 0, code["ROOT"], code["dep"]),
        numpy.where(is_space, code["SPACE"], code["X"]),
        numpy.where(is_space, code["_SP"], code["X"]),
    ]
    return numpy.stack(columns, axis=1)
