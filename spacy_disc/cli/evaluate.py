"""spacy-disc evaluate"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..conversation.errors import InputError
from ..conversation.labels import ROOT
from ..conversation.standalone import standalone_of
from .arguments import add_hardware, add_model
from .output import write_output
from .terminal import progress_bar

if TYPE_CHECKING:
    from ..conversation.record import Conversation, Utterance

_MEASURES = {
    "dropped": "dropped pronouns",
    "dropped_position": "their positions",
    "link": "links",
    "link_rel": "links with relation",
    "standalone": "added characters",
}
_SHARES = {
    "antecedent_acc": "antecedents, as whole phrases",
    "standalone_exact": "stand-alone forms, exactly",
    "standalone_kept": "complete turns left alone",
}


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
    from ..training.splits import read_corpus
    from .model import Model

    gold = list(read_corpus(args.path, args.split))
    utterances = [utterance for record in gold for utterance in record["utterances"]]
    if not any("head" in each or "dropped" in each or standalone_of(each) for each in utterances):
        where = f" in the {args.split} split" if args.split else ""
        raise InputError(f"{args.path}: no labelled conversation{where}")
    with closing(Model(args.model, {}, args.processes, args.gpu_id)) as model:
        model.load()
        with progress_bar(len(utterances)) as bar:
            predicted = model.annotate(gold, str(args.path), bar.update)
            scores = _score(map(_utterances_of, predicted), gold)
    result = {
        "conversations": len(gold),
        "utterances": len(utterances),
        **scores,
        "baseline": _score(_baseline(gold, utterances), gold),
    }
    text = json.dumps(result, ensure_ascii=False, indent=2) if args.to == "json" else _table(result)
    write_output([f"{text}\n".encode()], None)
    return 0


def _utterances_of(result: Any) -> Sequence["Utterance"]:
    from .model import Failure

    if isinstance(result, Failure):  # scores over the rest would mislead
        raise InputError(result.message)
    return result["utterances"]


def _score(predicted: Iterable[Sequence["Utterance"]], gold: Sequence["Conversation"]) -> dict[str, Any]:
    from ..conversation.reference_scores import ReferenceScores
    from ..conversation.scores import JointScores

    scores, references = JointScores(), ReferenceScores()
    for utterances, record in zip(predicted, gold, strict=True):
        scores.add(utterances, record["utterances"])
        references.add(utterances, record["utterances"])
    return scores.to_dict() | references.to_dict()


def _baseline(gold: Sequence["Conversation"], utterances: Sequence["Utterance"]) -> Iterator[list[Any]]:
    """Each utterance opens with the commonest pronoun, and follows the last in the commonest relation."""
    labels = Counter(slot["label"] for each in utterances for slot in each.get("dropped", ()))
    relations = Counter(each["relation"] for each in utterances if each.get("relation", ROOT) != ROOT)
    dropped = [{"offset": 0, "label": label} for label, _ in labels.most_common(1)]
    relation = max(relations, key=relations.__getitem__, default="")
    for record in gold:
        links = [(None, ROOT), *((head, relation) for head in range(len(record["utterances"])))]
        yield [
            {"text": each["text"], "dropped": dropped, "head": head, "relation": label}
            | {"standalone": {"text": each["text"], "edits": []}}
            for each, (head, label) in zip(record["utterances"], links, strict=False)
        ]


def _table(result: Mapping[str, Any]) -> str:
    lines = [
        f"{result['conversations']:,} conversations, {result['utterances']:,} utterances",
        f"{'':20}{'P':>7}{'R':>7}{'F':>7}{'baseline F':>13}",
    ]
    for key, title in _MEASURES.items():
        if result[f"{key}_f"] is not None:
            scores = "".join(f"{result[f'{key}_{letter}'] * 100:7.1f}" for letter in "prf")
            lines.append(f"{title:20}{scores}{(result['baseline'][f'{key}_f'] or 0) * 100:13.1f}")
    for key, title in _SHARES.items():
        if result[key] is not None:
            baseline = "" if result["baseline"][key] is None else f"{result['baseline'][key] * 100:13.1f}"
            lines.append(f"{title:34}{result[key] * 100:7.1f}{baseline}")
    return "\n".join(lines)
