"""Train a pipeline's link reader alone, on what its encoder gives once for many group chats.

A step then costs a thirtieth of a whole one, so the reader can see the groups several times.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import spacy
import torch
from spacy.language import Language
from torch import Tensor
from torch.nn import functional

from rebuild.mixture import mixture
from spacy_disc.layers.biaffine import MASKED
from spacy_disc.layers.structure import Structure
from spacy_disc.models.loss import UNLABELLED, gold_columns
from spacy_disc.models.wrapping import module_of
from spacy_disc.training.examples import parsed_docs, to_example

# Of the characters. Without chats of two, it would learn to open threads in those too.
SHARES = {"groups": 0.44, "irc": 0.32, "earlier": 0.07, "written": 0.06, "chat": 0.03, "speech": 0.08}
EPOCHS, CONVERSATIONS_A_STEP, LEARN_RATE, WEIGHT_DECAY, DROPOUT = 3, 4, 1e-3, 0.1, 0.2


class Lesson(NamedTuple):
    encoded: Tensor
    structure: Structure[Tensor]
    other_scores: Tensor  # of the arcs, from the layers that stay as they are
    gold: Tensor


def lessons(nlp: Language, corpora: list[Path], utterances: int) -> Iterator[Lesson]:
    model = nlp.get_pipe("disc_joint").model  # type: ignore[attr-defined]
    seen: dict[str, Tensor] = {}
    reader = module_of(model.get_ref("network")).link_reader
    with reader.register_forward_hook(
        lambda _, inputs, scores: seen.update(encoded=inputs[0], scores=scores)
    ):
        for example in map(to_example, parsed_docs(nlp, mixture(corpora, 0, SHARES))):
            logits, structure = model.predict([example.predicted])
            gold = torch.from_numpy(gold_columns([example], structure))
            others = torch.from_numpy(logits.arcs) - seen["scores"]
            yield Lesson(seen["encoded"].half(), structure.map(torch.from_numpy), others, gold)
            if (utterances := utterances - len(gold)) <= 0:
                return


def teach(reader: Any, taught: list[Lesson]) -> None:
    chance, reader.dropout.p = random.Random(0), DROPOUT
    optimizer = torch.optim.AdamW(reader.train().parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    order = [lesson for _ in range(EPOCHS) for lesson in chance.sample(taught, len(taught))]
    for step, (encoded, structure, others, gold) in enumerate(order, 1):
        arcs = (others + reader(encoded.float(), structure)).masked_fill(~structure.allowed, MASKED)
        functional.cross_entropy(arcs, gold, ignore_index=UNLABELLED, reduction="sum").backward()
        if step % CONVERSATIONS_A_STEP == 0:
            optimizer.param_groups[0]["lr"] = LEARN_RATE * (1 - step / len(order))
            optimizer.step()
            optimizer.zero_grad()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("corpora", type=Path, nargs="+")
    parser.add_argument("--utterances", type=int, default=40_000)
    args = parser.parse_args()
    torch.manual_seed(0)
    nlp = spacy.load(args.model)
    network = module_of(nlp.get_pipe("disc_joint").model.get_ref("network"))  # type: ignore[attr-defined]
    teach(network.link_reader, list(lessons(nlp, args.corpora, args.utterances)))
    nlp.to_disk(args.output)


if __name__ == "__main__":
    main()
