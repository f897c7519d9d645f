"""The pipeline as the commands run it."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from ..conversation.errors import InputError, located
from ..conversation.record import Conversation, without_labels
from ..conversation.script import are_chinese
from ..formats.limits import MAX_CONVERSATION_CHARACTERS, length_of
from ..pipeline.failures import each_apart_on_failure
from ..pipeline.settling import settle

if TYPE_CHECKING:
    from spacy.language import Language

    from .processes import Processes

_BATCH_CHARACTERS = 10_000


class Failure(NamedTuple):
    """A conversation that could not be labelled, and the line that reports it."""

    record: Conversation
    message: str


class _Placed(NamedTuple):
    record: Conversation
    number: int
    line: int | None


class Model:
    """A pipeline in this process or in several workers. Call `load` first, and `close` at the end."""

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
        format: str = "jsonl",
        line: Callable[[], int | None] = lambda: None,
    ) -> Iterator[Any]:
        """Label the conversations of the file `name`, and tell `advance` how many utterances are done.

        Yields for each what the output `format` is written from, a record or the bytes of a DocBin, or else
        a Failure. `line` tells where the record that was read last begins.
        """
        work = partial(_annotate, format)
        call = partial(self._processes.call, work) if self._processes else partial(work, self._nlp)

        def label(batch: list[_Placed]) -> Iterable[tuple[_Placed, Any]]:
            return zip(batch, each_apart_on_failure(call, [each.record for each in batch]), strict=True)

        batches = _batches(_Placed(record, number, line()) for number, record in enumerate(records, 1))
        done = self._processes.map(label, batches) if self._processes else map(label, batches)
        for (record, number, place), outcome in chain.from_iterable(done):
            if isinstance(outcome, InputError):
                where = f"{name}:{place}" if place else name
                yield Failure(record, f"{where}: conversation {record.get('id', number)}: {outcome}")
                continue
            result, is_foreign = outcome
            if is_foreign:
                message = f"{name}: has text that is not Chinese, in which no pronouns are recovered"
                warnings.warn(message, stacklevel=1)
            advance(len(record["utterances"]))
            yield result


def load_pipeline(name: str, inserter_settings: Mapping[str, Any], gpu_id: int = -1) -> "Language":
    """Loads it with room for the longest conversation allowed. One that will not load is an InputError."""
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


def _annotate(format: str, nlp: "Language", batch: Sequence[Conversation]) -> Sequence[Any]:
    """For each record its result and whether it is foreign, or its fault."""
    from spacy.tokens import DocBin

    from ..conversation.docs import make_doc, to_record

    def run(records: Sequence[Conversation]) -> list[Any]:
        docs = nlp.pipe([make_doc(nlp, without_labels(each)) for each in records], batch_size=len(records))
        if format == "docbin":
            return [DocBin(store_user_data=True, docs=[doc]).to_bytes() for doc in docs]
        return list(map(to_record, docs))

    def label(records: Sequence[Conversation]) -> list[tuple[Any, bool]]:
        results = run(records)
        if format in ("text", "source"):  # the others keep the original text, which a second run would read
            settle(results, run)
        return list(zip(results, (nlp.lang == "zh" and _is_foreign(each) for each in records), strict=True))

    # Outside a zone, the vocab would keep every word that it has met.
    with nlp.memory_zone():
        return each_apart_on_failure(label, batch)


def _batches(records: Iterable[_Placed]) -> Iterator[list[_Placed]]:
    """spaCy batches by count, which would hold many long conversations at once."""
    batch, size = [], 0
    for each in records:
        batch.append(each)
        size += length_of(each.record) + 1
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
        elif factory in ("disc_joint", "disc_bundled"):  # what it leaves out could never be written
            joint: Any = nlp.get_pipe(name)
            joint = joint.inner.get_pipe("disc_joint") if factory == "disc_bundled" else joint
            joint.threshold = min(joint.threshold, settings.get("threshold", 1))


def _is_foreign(record: Conversation) -> bool:
    worded = [each["text"] for each in record["utterances"] if any(map(str.isalpha, each["text"]))]
    return sum(are_chinese(worded)) < len(worded) / 2
