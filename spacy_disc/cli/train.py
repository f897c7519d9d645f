"""spacy-disc train"""

import argparse
import random
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..conversation.errors import InputError
from .arguments import add_gpu, add_model, positive
from .output import write_output
from .terminal import progress_bar, report

if TYPE_CHECKING:
    from spacy.language import Language

    from ..conversation.record import Conversation

_WEIGHTS = {"dropped_f": 0.5, "link_f": 0.15, "link_rel_f": 0.15, "antecedent_acc": 0.1, "standalone_f": 0.1}
_SCORINGS = 6  # of dev, in the course of a run
_HELD_OUT = 0.15

Scores = Mapping[str, Any]


def add_to(commands: Any) -> None:
    summary = "fine-tune a pipeline on corrected conversations, and score it before and after"
    parser = commands.add_parser("train", help=summary, description=summary)
    parser.add_argument("path", type=Path, metavar="PATH", help="a labelled file, or a folder of them")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT", help="a new folder")
    add_model(parser)
    parser.add_argument("--steps", type=positive, default=300, metavar="N", help="default: 300")
    add_gpu(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    """Fine-tunes disc_joint, saves the step that did best on dev, and prints the scores before and after."""
    from .model import load_pipeline

    output: Path = args.output.resolve()
    if output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise InputError(f"{args.output}: exists already; name a new folder")
    parts = _splits(args.path)
    train = parts.pop("train")
    nlp = load_pipeline(args.model, {}, args.gpu_id)
    joint: Any = next(
        (nlp.get_pipe(name) for name, kind in nlp.pipe_factories.items() if kind == "disc_joint"), None
    )
    if joint is None:
        raise InputError(f"{args.model}: has no disc_joint of its own to train")
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        # Made first, so that a folder that cannot be written costs no training.
        with tempfile.TemporaryDirectory(prefix=f".{output.name}.", dir=output.parent) as partial:
            before = {name: _scores(nlp, records) for name, records in parts.items()}
            step = _train(nlp, joint, train, parts["dev"], args.steps, _overall(before["dev"]))
            after = {name: _scores(nlp, records) for name, records in parts.items()} if step else before
            nlp.to_disk(saved := Path(partial, "pipeline"))
            if output.exists():
                output.rmdir()
            saved.rename(output)
    except OSError as error:
        raise InputError(f"{args.output}: {error.strerror}") from None
    tables = [_table(name, records, before[name], after[name]) for name, records in parts.items()]
    verdict = f"Nothing beat the starting point on dev, so {args.output} holds {args.model} unchanged."
    if step:
        verdict = (
            f"Step {step} of {args.steps} did best on dev, which flatters that score. It is in {args.output}."
        )
    write_output(["\n\n".join([*tables, verdict]).encode() + b"\n"], None)
    return 0


def _splits(path: Path) -> dict[str, list["Conversation"]]:
    """Train, dev and, if there is any, test. Where dev is empty, some of train stands in."""
    from .scoring import is_labelled, read_labelled

    parts: dict[str, list[Any]] = {"train": [], "dev": [], "test": []}
    for record in filter(is_labelled, read_labelled(path)):
        parts[str(record.get("split"))].append(record)
    if len(parts["train"]) < (1 if parts["dev"] else 2):
        raise InputError(
            f"{path}: training needs a labelled conversation to learn from, and another to score"
        )
    if not parts["dev"]:
        random.Random(0).shuffle(parts["train"])
        count = max(round(_HELD_OUT * len(parts["train"])), 1)
        parts["dev"], parts["train"] = parts["train"][:count], parts["train"][count:]
        report(f"{path}: nothing is in the dev split, so {count} of the conversations are held out")
    return {name: records for name, records in parts.items() if records}


def _train(
    nlp: "Language",
    joint: Any,
    train: Sequence["Conversation"],
    dev: Sequence["Conversation"],
    steps: int,
    to_beat: float,
) -> int:
    """Leaves `joint` at the step that did best on dev, and returns that step: 0 for the starting point."""
    from ..training.tuning import add_labels, tune

    best_step, best = 0, joint.to_bytes(exclude=["vocab"])
    if added := add_labels(nlp, joint, train):
        report(f"new labels: {', '.join(added)}")
    with progress_bar(steps, "steps") as bar:
        for step in tune(nlp, joint, train, steps):
            bar.update()
            is_scored = step == steps or step % max(steps // _SCORINGS, 5) == 0
            if is_scored and (overall := _overall(_scores(nlp, dev))) > to_beat:
                best_step, best, to_beat = step, joint.to_bytes(exclude=["vocab"]), overall
    joint.from_bytes(best, exclude=["vocab"])
    return best_step


def _scores(nlp: "Language", gold: Sequence["Conversation"]) -> Scores:
    from ..conversation.docs import make_doc, to_record
    from ..conversation.record import without_labels
    from .scoring import score

    docs = nlp.pipe((make_doc(nlp, without_labels(record)) for record in gold), batch_size=8)
    return score((to_record(doc)["utterances"] for doc in docs), gold)


def _overall(scores: Scores) -> float:
    return sum(weight * (scores[key] or 0) for key, weight in _WEIGHTS.items())


def _table(split: str, gold: Sequence["Conversation"], before: Scores, after: Scores) -> str:
    from .scoring import MEASURES, SHARES, baseline, score

    count = sum(len(record["utterances"]) for record in gold)
    lines = [f"{f'{split}: {count:,} utterances':32}{'baseline':>9}{'before':>9}{'after':>9}"]
    columns = score(baseline(gold), gold), before, after
    for key, title in ({f"{key}_f": f"{title}, F" for key, title in MEASURES.items()} | SHARES).items():
        if before[key] is not None or after[key] is not None:
            cells = ("" if each[key] is None else f"{each[key] * 100:.1f}" for each in columns)
            lines.append(f"{title:32}" + "".join(f"{cell:>9}" for cell in cells))
    return "\n".join(lines)
