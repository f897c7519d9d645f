"""Train a pipeline with a cloze encoder further on the corpus's mixture, for a given time.

Unlike `spacy train`, it gives the encoder and the heads rates of their own. It saves after each round, and a
second run resumes there. The corpus is read again for each round.
"""

import argparse
import json
import random
import shutil
import time
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy
import spacy
import torch
from spacy.language import Language
from spacy.training import Example
from thinc.api import set_dropout_rate

from rebuild.imitation import imitation_loss
from rebuild.mixture import SHARES, TAUGHT_SHARES, mixture
from spacy_disc.layers.outputs import arrays_of
from spacy_disc.models.architecture import JointOutput
from spacy_disc.models.wrapping import module_of, to_tensor
from spacy_disc.training.examples import parsed_docs, to_example

BATCH_TOKENS, REPLAYED_BATCHES = 400, 500
LIVE_SHARE = 0.2  # of the batches are read as LiveChat reads them
LABEL_WEIGHT = 0.5  # beside a teacher, which has 1
WARM_UP = 0.02  # of the time
HEAD_RATE, ADAPTER_RATE, ENCODER_RATE = 1e-3, 6e-4, 1.2e-4
_NEW_HEADS = ("pointer", "feedback", "edits", "link_reader")


def make_optimizer(joint: Any, frozen_layers: int) -> torch.optim.Optimizer:
    encoder = module_of(joint.model.get_ref("encoder").layers[0])
    network = module_of(joint.model.get_ref("network"))
    encoder.words.requires_grad_(False)  # most rows would never be seen, and all cost time
    if frozen_layers:  # with all below them, so that no gradient has to pass through
        for part in (encoder.turns, encoder.speakers, encoder.input_norm, encoder.layers[:frozen_layers]):
            part.requires_grad_(False)
    own_rate = ADAPTER_RATE if encoder.settings["rank"] else ENCODER_RATE
    rates: dict[float, list[torch.Tensor]] = {}
    for name, parameter in encoder.named_parameters():
        rates.setdefault(HEAD_RATE / 3 if name.startswith("output") else own_rate, []).append(parameter)
    for name, parameter in network.named_parameters():
        rates.setdefault(HEAD_RATE if name.startswith(_NEW_HEADS) else HEAD_RATE / 3, []).append(parameter)
    groups = [{"params": parameters, "peak": rate} for rate, parameters in rates.items()]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)


def batches(nlp: Language, corpora: list[Path], seed: int, taught: bool) -> Iterator[list[Example]]:
    batch: list[Example] = []
    for doc in parsed_docs(nlp, mixture(corpora, seed, TAUGHT_SHARES if taught else SHARES)):
        batch.append(to_example(doc))
        if sum(map(len, batch)) >= BATCH_TOKENS:
            yield batch
            batch = []


class Learner:
    """New heads need many more steps than the encoder, and cost far less. So after each full step they take
    a few alone, on what the encoder gave for recent batches."""

    def __init__(self, joint: Any, optimizer: torch.optim.Optimizer, replays: int, teacher: Any) -> None:
        self._teacher = teacher
        self._joint, self._optimizer, self._replays = joint, optimizer, replays
        self._network = joint.model.get_ref("network")
        self._encoder = module_of(joint.model.get_ref("encoder").layers[0])
        self._recent: deque[tuple[list[Example], numpy.ndarray, Any]] = deque(maxlen=REPLAYED_BATCHES)
        self._chance = random.Random(0)
        module_of(self._network).register_forward_pre_hook(self._note)

    def _note(self, _: torch.nn.Module, inputs: tuple[Any, ...]) -> None:
        self._encoded = inputs[0].detach().cpu().numpy()

    def update(self, batch: list[Example], progress: float) -> float:
        for group in self._optimizer.param_groups:
            group["lr"] = group["peak"] * max(min(progress / WARM_UP, 1, 1.5 * (1 - progress)), 0.01)
        self._encoder.looks_ahead = self._chance.random() > LIVE_SHARE
        output, backprop = self._joint.model.begin_update([example.predicted for example in batch])
        loss = self._step(batch, output, backprop, self._teacher)
        self._recent.append((batch, self._encoded.astype("float16"), output.structure))
        # A short list would be learnt by heart.
        for earlier, encoded, structure in self._chance.sample(
            self._recent, min(self._replays, len(self._recent) // 10)
        ):
            inputs = self._network.ops.asarray2f(encoded.astype("float32")), structure.map(to_tensor)
            logits, backprop = self._network.begin_update(inputs)
            self._step(earlier, JointOutput(logits, structure), backprop)
        return loss

    def _step(
        self, batch: list[Example], output: JointOutput, backprop: Callable[[Any], Any], teacher: Any = None
    ) -> float:
        loss, gradients = self._joint.get_loss(batch, output)
        if teacher is not None:
            further_loss, further = imitation_loss(teacher, [example.predicted for example in batch], output)
            loss = LABEL_WEIGHT * loss + further_loss
            for gradient, addition in zip(arrays_of(gradients), arrays_of(further), strict=True):
                gradient[...] = LABEL_WEIGHT * gradient + addition
        backprop(gradients)
        parameters = [each for group in self._optimizer.param_groups for each in group["params"]]
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        self._optimizer.step()
        self._optimizer.zero_grad()
        return loss


def save(nlp: Language, optimizer: torch.optim.Optimizer, state: dict[str, float], folder: Path) -> None:
    partial = folder.with_suffix(".partial")
    nlp.to_disk(partial)
    torch.save(optimizer.state_dict(), partial / "optimizer.pt")
    (partial / "progress.json").write_text(json.dumps(state))
    shutil.rmtree(folder, ignore_errors=True)
    partial.rename(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("corpora", type=Path, nargs="+")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--round-minutes", type=float, default=30)
    parser.add_argument("--frozen-layers", type=int, default=0)
    parser.add_argument("--replays", type=int, default=2, help="steps of the heads alone after each step")
    parser.add_argument("--teacher", type=Path, help="also learn its scores, on unlabelled text too")
    args = parser.parse_args()
    resumes = (args.output / "progress.json").exists()
    nlp = spacy.load(args.output if resumes else args.model)
    joint: Any = nlp.get_pipe("disc_joint")
    set_dropout_rate(joint.model, 0.1)
    optimizer, state = make_optimizer(joint, args.frozen_layers), {"minutes": 0.0, "steps": 0, "tokens": 0}
    if resumes:
        optimizer.load_state_dict(torch.load(args.output / "optimizer.pt"))
        state = json.loads((args.output / "progress.json").read_text())
    teacher = spacy.load(args.teacher).get_pipe("disc_joint") if args.teacher else None
    learner = Learner(joint, optimizer, args.replays, teacher)
    while state["minutes"] < args.minutes:
        before, started, losses = state["minutes"], time.monotonic(), []
        torch.manual_seed(state["steps"])
        for batch in batches(nlp, args.corpora, int(state["steps"]), teacher is not None):
            losses.append(learner.update(batch, state["minutes"] / args.minutes))
            state["steps"] += 1
            state["tokens"] += sum(map(len, batch))
            state["minutes"] = before + (time.monotonic() - started) / 60
            if len(losses) % 50 == 0:
                print(state, f"loss {sum(losses[-50:]) / 50:.3f}", flush=True)
            if state["minutes"] >= min(before + args.round_minutes, args.minutes):
                break
        save(nlp, optimizer, state, args.output)


if __name__ == "__main__":
    main()
