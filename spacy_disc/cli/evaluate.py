"""spacy-disc evaluate"""

import argparse
import json
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..conversation.errors import InputError
from .arguments import add_hardware, add_model
from .output import write_output
from .terminal import progress_bar

if TYPE_CHECKING:
    from ..conversation.record import Utterance


def add_to(commands: Any) -> None:
    summary = "score a pipeline on labelled conversations, beside a baseline"
    parser = commands.add_parser("evaluate", help=summary, description=summary)
    parser.add_argument("path", type=Path, metavar="PATH", help="a labelled file, or a folder of them")
    add_model(parser)
    add_hardware(parser)
    parser.add_argument("--split", choices=("train", "dev", "test"), help="default: every conversation")
    parser.add_argument(
        "--to", choices=("text", "json"), default="text", help="json adds scores for each label"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    """Prints the pipeline's scores beside the baseline's."""
    from .model import Model
    from .scoring import baseline, read_labelled, score

    gold = read_labelled(args.path, args.split)
    utterances = [utterance for record in gold for utterance in record["utterances"]]
    with closing(Model(args.model, {}, args.processes, args.gpu_id)) as model:
        model.load()
        with progress_bar(len(utterances)) as bar:
            predicted = model.annotate(gold, str(args.path), bar.update)
            scores = score(map(_utterances_of, predicted), gold)
    result = {
        "conversations": len(gold),
        "utterances": len(utterances),
        **scores,
        "baseline": score(baseline(gold), gold),
    }
    text = json.dumps(result, ensure_ascii=False, indent=2) if args.to == "json" else _table(result)
    write_output([f"{text}\n".encode()], None)
    return 0


def _utterances_of(result: Any) -> Sequence["Utterance"]:
    from .model import Failure

    if isinstance(result, Failure):  # scores over the rest would mislead
        raise InputError(result.message)
    return result["utterances"]


def _table(result: Mapping[str, Any]) -> str:
    from .scoring import MEASURES, SHARES

    lines = [
        f"{result['conversations']:,} conversations, {result['utterances']:,} utterances",
        f"{'':20}{'P':>7}{'R':>7}{'F':>7}{'baseline F':>13}",
    ]
    for key, title in MEASURES.items():
        if result[f"{key}_f"] is not None:
            scores = "".join(f"{result[f'{key}_{letter}'] * 100:7.1f}" for letter in "prf")
            lines.append(f"{title:20}{scores}{(result['baseline'][f'{key}_f'] or 0) * 100:13.1f}")
    for key, title in SHARES.items():
        if result[key] is not None:
            baseline = "" if result["baseline"][key] is None else f"{result['baseline'][key] * 100:13.1f}"
            lines.append(f"{title:34}{result[key] * 100:7.1f}{baseline}")
    return "\n".join(lines)
