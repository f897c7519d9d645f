"""Does the joint model's referent attention point at the antecedent? On our dev set, from the text alone."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy
import torch
from spacy.tokens import Doc

import spacy_disc
from spacy_disc.conversation import store
from spacy_disc.models.slots import Slots
from spacy_disc.resolution.features import Context, describe_options
from spacy_disc.resolution.lang.zh.salience import weights
from spacy_disc.resolution.mentions import Mention
from spacy_disc.resolution.ranker import Ranker, probabilities

from .common import BASELINE, make_resolver, paired, predicted, resolved, save, share, with_third_person
from .ours import judge_dropped

_FLOOR = 1e-4  # the attention of a candidate outside the model's window


def attention_matrix(layer: Any, states: torch.Tensor, ranges: torch.Tensor) -> numpy.ndarray:
    """The weights that the layer uses and does not return, shape (slots, slots)."""
    rows = torch.arange(len(states))
    outside = (rows < ranges[:, :1]) | (rows >= ranges[:, 1:]) | ((rows - rows[:, None]).abs() > layer.reach)
    scores = (states.float() * layer.weight) @ states.float().T
    return scores.masked_fill(outside, -torch.inf).softmax(-1).detach().numpy()


def by_attention(doc: Doc, matrix: numpy.ndarray, with_ranker: bool) -> Ranker:
    """A candidate scores the most attention that any word of its recent mentions gets from the pronoun."""
    places, starts = Slots(doc).places(), store.starts_of(doc)

    def rows(mention: Mention) -> slice:
        start = starts[mention.utterance]
        first, end = numpy.searchsorted(places, [start + mention.start, start + mention.end])
        return slice(first, max(end, first + 1))

    def rank(context: Context, candidates: Sequence[Mention]) -> list[float]:
        attention = matrix[rows(context.pronoun).start]
        recent = [each.entity.recent if each.entity else [] for each in candidates]
        scores = (
            numpy.array([max((attention[rows(each)].max() for each in own), default=0) for own in recent])
            + _FLOOR
        )
        *learned, none = probabilities(weights(), describe_options(context, candidates))
        scores, none = (scores * learned, none) if with_ranker else (scores, 0.0)
        return [*(scores / scores.sum() * (1 - none)).tolist(), none]

    return rank


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="zh_fast")
    model = parser.parse_args().model
    nlp = spacy_disc.load(model)
    joint: Any = nlp.get_pipe("disc_joint")
    layer = joint.model.get_ref("network").shims[0]._model.attention
    if layer is None:
        raise SystemExit(f"{model} has no referent attention")
    matrices = []
    layer.register_forward_hook(lambda layer, inputs, _: matrices.append(attention_matrix(layer, *inputs)))
    outcomes: dict[str, list[bool]] = {}
    for record in with_third_person("dev"):
        (doc,) = predicted(nlp, [record])
        outputs = {name: resolved(nlp, [doc], name)[0] for name in (BASELINE, "LRC", "default")}
        for name, with_ranker in (("attention", False), ("attention times ranker", True)):
            resolver = make_resolver(nlp, {}, by_attention(doc, matrices[-1], with_ranker))
            outputs[name] = spacy_disc.to_record(resolver(doc))["utterances"]
        for name, output in outputs.items():
            judged = judge_dropped(record["utterances"], output)
            outcomes.setdefault(name, []).extend(right for right in judged if right is not None)
    table = {name: share(own) | paired(own, outcomes["default"]) for name, own in outcomes.items()}
    save(f"attention-{Path(model).name}", {"model": Path(model).name, "against the default": table})


if __name__ == "__main__":
    main()
