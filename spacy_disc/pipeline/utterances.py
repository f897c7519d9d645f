"""disc_utterances: `speaker: text` lines to utterances."""

from spacy.language import Language
from spacy.tokens import Doc

from ..conversation import store
from ..conversation.docs import cut_at_utterances, set_conversation
from ..conversation.extensions import register_extensions
from ..formats.reading.text.speaker_lines import split_lines


class UtteranceSplitter:
    """Makes an utterance of each line that is not blank, and guesses which lines name a speaker."""

    def __call__(self, doc: Doc) -> Doc:
        """Set the utterances, and split the tokens and sentences that cross their edges.

        doc (Doc): Any Doc. One that has utterances already, as from `make_doc`, keeps them.
        RETURNS (Doc): The same Doc.
        """
        if not store.has_conversation(doc):
            set_conversation(doc, *split_lines(doc.text))
        elif store.crossing_tokens(doc):  # they were merged since
            cut_at_utterances(doc)
        return doc


@Language.factory(
    "disc_utterances", assigns=["doc._.utterances", "span._.speaker", "token.is_sent_start"], retokenizes=True
)
def make_utterance_splitter(nlp: Language, name: str) -> UtteranceSplitter:
    """Create disc_utterances, which reads `speaker: text` lines. It goes first, and has no settings.

    nlp (Language): The pipeline.
    name (str): The component's name in it.
    RETURNS (UtteranceSplitter): The component.
    """
    register_extensions()
    return UtteranceSplitter()
