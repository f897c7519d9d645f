"""disc_utterances: `speaker: text` lines to utterances."""

from spacy.language import Language
from spacy.tokens import Doc

from ..conversation import store
from ..conversation.docs import cut_at_utterances, set_conversation
from ..conversation.extensions import register_extensions
from ..formats.reading.text.speaker_lines import split_lines


class UtteranceSplitter:
    """A Doc from `make_doc` has its utterances already, and passes unchanged."""

    def __call__(self, doc: Doc) -> Doc:
        if not store.has_conversation(doc):
            set_conversation(doc, *split_lines(doc.text))
        elif store.crossing_tokens(doc):  # they were merged since
            cut_at_utterances(doc)
        return doc


@Language.factory(
    "disc_utterances", assigns=["doc._.utterances", "span._.speaker", "token.is_sent_start"], retokenizes=True
)
def make_utterance_splitter(nlp: Language, name: str) -> UtteranceSplitter:
    register_extensions()
    return UtteranceSplitter()
