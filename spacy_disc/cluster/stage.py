"""spacy_disc.annotate_dataset: a Ray Data stage."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from .._loading import load
from ..conversation.docs import make_doc, to_record
from ..conversation.errors import InputError
from ..conversation.record import LABEL_KEYS, Conversation, checked, without_labels
from ..formats.jsonl import parse_json, to_json
from ..formats.limits import MAX_CONVERSATION_CHARACTERS, check_limits, check_nesting
from ..pipeline.failures import each_apart_on_failure
from .deaths import start_ledger, unless_fatal

_BATCH_ROWS = 64


def annotate_dataset(
    dataset: Any,
    model: str = "zh_fast",
    *,
    column: str | None = None,
    workers: int | None = None,
    gpus_per_worker: float = 0,
    config: Mapping[str, Any] | None = None,
) -> Any:
    """Label the conversations of a Ray dataset. A bad row gets an error, and the others go on.

    dataset (ray.data.Dataset): A conversation in each row. A row that comes with an `error` keeps it.
    model (str): As `load`'s name. Each worker loads it once.
    column (str | None): The column that holds each conversation as JSON text. By default the row is the
        record.
    workers (int | None): How many workers to use. By default Ray scales the pool.
    gpus_per_worker (float): Each worker's share of a GPU. At 0 they run on the CPU.
    config (Mapping[str, Any] | None): Settings to change, as for `load`.
    RETURNS (ray.data.Dataset): The rows with the columns `conversation`, as a line of JSON Lines, and
        `error`. One of the two is null.
    """
    return add_stage(dataset, partial(load, model, config=config), column, workers, gpus_per_worker)


def add_stage(
    dataset: Any, load_pipeline: Callable[[], Language], column: str | None, workers: int | None, gpus: float
) -> Any:
    """`annotate_dataset` with any function that loads a pipeline. Each worker calls it once."""
    from ray.data import ActorPoolStrategy

    return dataset.map_batches(
        Annotator,
        fn_constructor_args=(load_pipeline, column, gpus > 0, start_ledger()),
        batch_size=_BATCH_ROWS,
        batch_format="pyarrow",
        compute=ActorPoolStrategy(size=workers) if workers else ActorPoolStrategy(),
        num_cpus=1,
        num_gpus=gpus,
    )


class Annotator:
    """Lives in a worker, so the pipeline is loaded once for each."""

    def __init__(
        self, load_pipeline: Callable[[], Language], column: str | None, use_gpu: bool, ledger: Any
    ) -> None:
        if use_gpu:
            from spacy import require_gpu

            require_gpu()
        self._nlp, self._column, self._ledger = load_pipeline(), column, ledger
        self._nlp.max_length = max(self._nlp.max_length, MAX_CONVERSATION_CHARACTERS)

    def __call__(self, table: Any) -> Any:
        import pyarrow

        rows = table.to_pylist()
        results: list[str | None] = [None] * len(rows)
        errors = [row.pop("error", None) for row in rows]  # an earlier stage's are passed on
        texts = {
            index: row[self._column] if self._column else as_json(row)
            for index, row in enumerate(rows)
            if errors[index] is None
        }
        outcomes = each_apart_on_failure(self._label_unless_fatal, list(texts.values()))
        for index, outcome in zip(texts, outcomes, strict=True):
            line = str(outcome).encode(errors="backslashreplace").decode()
            (errors if isinstance(outcome, InputError) else results)[index] = line
        table = table.drop_columns([name for name in ("conversation", "error") if name in table.column_names])
        table = table.append_column("conversation", pyarrow.array(results, pyarrow.large_string()))
        return table.append_column("error", pyarrow.array(errors, pyarrow.string()))

    def _label_unless_fatal(self, texts: Sequence[Any]) -> Sequence[str | InputError]:
        with unless_fatal(self._ledger, texts), self._nlp.memory_zone():
            return each_apart_on_failure(self._label, texts)

    def _label(self, texts: Sequence[Any]) -> list[str | InputError]:
        """A record that cannot be read is set aside here, so that the others still run as one batch."""
        docs: list[Doc | InputError] = []
        for text in texts:
            try:
                docs.append(make_doc(self._nlp, _record(text)))
            except InputError as error:
                docs.append(error)
        done = iter(self._nlp.pipe(doc for doc in docs if isinstance(doc, Doc)))
        return [to_json(to_record(next(done))) if isinstance(doc, Doc) else doc for doc in docs]


def as_json(row: Mapping[str, Any]) -> str:
    """Arrow gives every utterance every key, with null for the ones that it lacked. Times become text."""
    if isinstance(row.get("utterances"), list):
        row = {**row, "utterances": list(map(_without_nulls, row["utterances"]))}
    return json.dumps(_without_nulls(row), default=str)


def _without_nulls(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: item for key, item in value.items() if item is not None and key not in LABEL_KEYS}


def _record(text: Any) -> Conversation:
    if not isinstance(text, str):
        raise InputError("the column holds no JSON text")
    value = parse_json(text)
    check_nesting([value])
    record = checked(value)
    check_limits(record)
    return without_labels(record)
