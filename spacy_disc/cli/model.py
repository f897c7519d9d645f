"""The pipeline as the commands run it."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from ..conversation.errors import InputError, located
from ..conversation.record import Conversation, without_labels
from ..conversation.script import are_chinese
from ..formats.limits import MAX_CONVERSATION_CHARACTERS, length_of

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_BATCH_CHARACTERS = 10_000


class Model:
    def __init__(self, name: str, inserter_settings: Mapping[str, Any]) -> None:
        self._name, self._settings = name, inserter_settings

    def load(self) -> None:
        from .._loading import load

        try:
            self._nlp = load(self._name)
        except InputError:
            raise
        except (OSError, ValueError, ImportError) as error:
            cause = " ".join(str(error).split())[:200]
            raise InputError(f"{self._name}: the pipeline cannot be loaded: {cause}") from None
        self._nlp.max_length = max(self._nlp.max_length, MAX_CONVERSATION_CHARACTERS)
        if self._settings:
            with located(self._name):
                _configure_inserter(self._nlp, self._settings)

    def annotate(
        self, records: Iterable[Conversation], name: str, advance: Callable[[int], object]
    ) -> Iterator["Doc"]:
        """Label the conversations of the file `name`, and tell `advance` how many utterances are done."""
        from ..conversation.docs import make_doc

        for batch in _batches(records):
            with located(name):
                docs = list(self._nlp.pipe([make_doc(self._nlp, without_labels(record)) for record in batch]))
            for record, doc in zip(batch, docs, strict=True):
                if self._nlp.lang == "zh":
                    _warn_if_not_chinese(record, name)
                advance(len(record["utterances"]))
                yield doc


def _batches(records: Iterable[Conversation]) -> Iterator[list[Conversation]]:
    """spaCy batches by count, which would hold many long conversations at once."""
    batch, size = [], 0
    for record in records:
        batch.append(record)
        size += length_of(record) + 1
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _configure_inserter(nlp: "Language", settings: Mapping[str, Any]) -> None:
    """After loading, since `load` may itself have added the inserter, which no override would reach."""
    if "disc_inserter" not in nlp.pipe_factories.values():
        raise InputError(f"this pipeline restores no pronouns, so --{next(iter(settings))} cannot apply")
    for name, factory in nlp.pipe_factories.items():
        if factory == "disc_inserter":
            config = {key: value for key, value in nlp.get_pipe_config(name).items() if key != "factory"}
            nlp.replace_pipe(name, factory, config={**config, **settings})
        elif factory == "disc_joint":  # what it leaves out could never be written
            joint: Any = nlp.get_pipe(name)
            joint.threshold = min(joint.threshold, settings.get("threshold", 1))


def _warn_if_not_chinese(record: Conversation, name: str) -> None:
    worded = [each["text"] for each in record["utterances"] if any(map(str.isalpha, each["text"]))]
    if sum(are_chinese(worded)) < len(worded) / 2:
        warnings.warn(
            f"{name}: has text that is not Chinese, in which no pronouns are recovered", stacklevel=1
        )
