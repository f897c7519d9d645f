"""spacy_disc.annotate_dataset: a Ray Data stage."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from spacy.language import Language

from .._loading import load
from ..conversation.docs import make_doc, to_record
from ..conversation.errors import InputError
from ..conversation.record import LABEL_KEYS, Conversation, checked, without_labels
from ..formats.jsonl import parse_json, to_json
from ..formats.limits import MAX_CONVERSATION_CHARACTERS, check_limits, check_nesting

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
    """Adds the columns `conversation`, as a line of JSON Lines, and `error`. One of the two is null.

    A row is a conversation, or holds one as JSON text in `column`. See docs/scaling.md.
    """
    return add_stage(dataset, partial(load, model, config=config), column, workers, gpus_per_worker)


def add_stage(
    dataset: Any, load_pipeline: Callable[[], Language], column: str | None, workers: int | None, gpus: float
) -> Any:
    from ray.data import ActorPoolStrategy

    return dataset.map_batches(
        Annotator,
        fn_constructor_args=(load_pipeline, column, gpus > 0),
        batch_size=_BATCH_ROWS,
        batch_format="pyarrow",
        compute=ActorPoolStrategy(size=workers) if workers else ActorPoolStrategy(),
        num_cpus=1,
        num_gpus=gpus,
    )


class Annotator:
    """Lives in a worker, so the pipeline is loaded once for each."""

    def __init__(self, load_pipeline: Callable[[], Language], column: str | None, use_gpu: bool) -> None:
        if use_gpu:
            from spacy import require_gpu

            require_gpu()
        self._nlp, self._column = load_pipeline(), column
        self._nlp.max_length = max(self._nlp.max_length, MAX_CONVERSATION_CHARACTERS)

    def __call__(self, table: Any) -> Any:
        import pyarrow

        rows = table.to_pylist()
        results: list[str | None] = [None] * len(rows)
        errors = [row.pop("error", None) for row in rows]  # an earlier stage's are passed on
        with self._nlp.memory_zone():
            docs = {}
            for index, row in enumerate(rows):
                try:
                    if errors[index] is None:
                        docs[index] = make_doc(
                            self._nlp, _record(row[self._column] if self._column else as_json(row))
                        )
                except InputError as error:
                    errors[index] = str(error)
            for index, doc in zip(docs, self._nlp.pipe(docs.values()), strict=True):
                results[index] = to_json(to_record(doc)).encode(errors="backslashreplace").decode()
        table = table.drop_columns([name for name in ("conversation", "error") if name in table.column_names])
        table = table.append_column("conversation", pyarrow.array(results, pyarrow.large_string()))
        return table.append_column("error", pyarrow.array(errors, pyarrow.string()))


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
