"""The pipeline as the commands run it."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from ..conversation.errors import InputError, located
from ..conversation.record import Conversation, without_labels
from ..conversation.script import are_chinese
from ..formats.limits import MAX_CONVERSATION_CHARACTERS, length_of

if TYPE_CHECKING:
    from spacy.language import Language

    from .processes import Processes

_BATCH_CHARACTERS = 10_000


class Model:
    def __init__(self, name: str, inserter_settings: Mapping[str, Any], processes: int, gpu_id: int) -> None:
        self._load, self._count = partial(load_pipeline, name, inserter_settings, gpu_id), processes
        self._processes: Processes | None = None

    def load(self) -> None:
        if self._count == 1:
            self._nlp = self._load()
            return
        from .processes import Processes

        self._processes = Processes(self._count, self._load)
        self._processes.start()

    def close(self) -> None:
        if self._processes:
            self._processes.close()

    def annotate(
        self,
        records: Iterable[Conversation],
        name: str,
        advance: Callable[[int], object],
        as_docbins: bool = False,
    ) -> Iterator[Any]:
        """Label the conversations of the file `name`, and tell `advance` how many utterances are done.

        Yields records, or the bytes of DocBins.
        """
        work, batches = partial(_annotate, name, as_docbins), _batches(records)
        done = (
            self._processes.map(work, batches) if self._processes else map(partial(work, self._nlp), batches)
        )
        for results, utterances, is_foreign in done:
            if is_foreign:
                message = f"{name}: has text that is not Chinese, in which no pronouns are recovered"
                warnings.warn(message, stacklevel=1)
            advance(utterances)
            yield from results


def load_pipeline(name: str, inserter_settings: Mapping[str, Any], gpu_id: int = -1) -> "Language":
    from .._loading import load

    if gpu_id >= 0:
        _use_gpu(gpu_id)
    try:
        nlp = load(name)
    except InputError:
        raise
    except (OSError, ValueError, ImportError) as error:
        raise InputError(f"{name}: the pipeline cannot be loaded: {_cause(error)}") from None
    nlp.max_length = max(nlp.max_length, MAX_CONVERSATION_CHARACTERS)
    if inserter_settings:
        with located(name):
            _configure_inserter(nlp, inserter_settings)
    return nlp


def _use_gpu(gpu_id: int) -> None:
    from thinc.api import require_gpu, set_gpu_allocator

    try:
        require_gpu(gpu_id)
        set_gpu_allocator("pytorch")
    except (ValueError, RuntimeError) as error:
        raise InputError(f"--gpu-id {gpu_id}: {_cause(error)}") from None


def _cause(error: Exception) -> str:
    return " ".join(str(error).split())[:200]


def _annotate(
    name: str, as_docbins: bool, nlp: "Language", batch: list[Conversation]
) -> tuple[list[Any], int, bool]:
    from spacy.tokens import DocBin

    from ..conversation.docs import make_doc, to_record

    # Outside a zone, the vocab would keep every word that it has met.
    with located(name), nlp.memory_zone():
        docs = nlp.pipe([make_doc(nlp, without_labels(record)) for record in batch], batch_size=len(batch))
        results: list[Any] = (
            [DocBin(store_user_data=True, docs=docs).to_bytes()] if as_docbins else list(map(to_record, docs))
        )
    utterances = sum(len(record["utterances"]) for record in batch)
    return results, utterances, nlp.lang == "zh" and any(map(_is_foreign, batch))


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


def _is_foreign(record: Conversation) -> bool:
    worded = [each["text"] for each in record["utterances"] if any(map(str.isalpha, each["text"]))]
    return sum(are_chinese(worded)) < len(worded) / 2
