"""Train one of our configs. A checkpoint is kept at each evaluation, and a second call resumes there."""

from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import spacy
import srsly
from spacy.language import Language
from spacy.schemas import ConfigSchemaTraining
from spacy.tokens import Doc, DocBin
from spacy.training.initialize import init_nlp
from spacy.training.loop import create_train_batches
from spacy.util import fix_random_seed, registry, resolve_dot_names
from thinc.api import Config

import spacy_disc
from benchmarks.paper import frozen_xlmr, roberta  # noqa: F401 (the first registers its layer)
from benchmarks.paper.data import ENGLISH, WORK, docbin_path, vectors_name
from benchmarks.paper.experiments import Run
from spacy_disc.conversation import store
from spacy_disc.conversation.record import Conversation
from spacy_disc.models.wrapping import module_of
from spacy_disc.training.examples import to_example

LOWEST_THRESHOLD = 0.05
# Not taken from the model that a run starts from: the layers sized by labels, and the fitted prior.
_LABEL_LAYERS = (
    "labels.bilinear",
    "labels.head_term.",
    "labels.dependent_term.",
    "relation_states",
    "output.output.",
    "prior.",
)
_DISCOURSE_LAYERS = ("arcs.", "labels.", "prior.")

Judge = Callable[[list[Conversation]], float]


def _config(run: Run, seed: int, start: Language | None) -> Config:
    paths = {f"paths.{split}": str(docbin_path(run.data, split)) for split in ("train", "dev")}
    config = spacy.util.load_config(
        f"configs/{run.config}", {**paths, "training.seed": seed, **run.overrides}
    )
    if str(roberta.FOLDER) in run.overrides.values():
        roberta.fetch()
    if "vectors" in config["paths"]:
        config["paths"]["vectors"] = vectors_name(run.data)
    if "base" in config["paths"]:  # spaCy takes components from a folder only
        base = start or spacy_disc.load(config["paths"]["base"])
        base.to_disk(folder := checkpoint_path(run, seed).with_suffix(".base"))
        config["paths"]["base"] = str(folder)
        config["initialize"] = {"vectors": str(folder) if base.vocab.vectors.size else None}
    if run.data in ENGLISH:  # the DocBins have the tokens and the parse
        config["nlp"].update(
            lang="en", tokenizer={"@tokenizers": "spacy.Tokenizer.v1"}, pipeline=["disc_joint"]
        )
        config["components"] = {"disc_joint": config["components"]["disc_joint"]}
    return config


def _give_arcs(predicted: Doc, gold: Doc) -> None:
    for index, (given, labelled) in enumerate(zip(*map(store.utterances_of, (predicted, gold)), strict=True)):
        if (head := labelled.get("head")) is not None and head < index:
            given["reply_to"] = head


def predict(nlp: Language, run: Run, split: str) -> list[Conversation]:
    """With every pronoun that a threshold chosen later might keep."""
    examples = list(map(to_example, DocBin().from_disk(docbin_path(run.data, split)).get_docs(nlp.vocab)))
    for example in examples if run.gold_arcs else ():
        _give_arcs(example.predicted, example.reference)
    joint: Any = nlp.get_pipe("disc_joint")
    joint.threshold = LOWEST_THRESHOLD
    return list(map(store.record_of, joint.pipe((each.predicted for each in examples), batch_size=32)))


def _modules(joint: Any) -> Sequence[Any]:
    return [module_of(node) for node in joint.model.walk() if node.shims]


def _take_weights(joint: Any, source: Any) -> None:
    for module, trained in zip(_modules(joint), _modules(source), strict=True):
        state = {
            name: each for name, each in trained.state_dict().items() if not name.startswith(_LABEL_LAYERS)
        }
        module.load_state_dict(state, strict=False)


def _freeze_discourse(joint: Any) -> None:
    joint.alpha = 0.0
    for name, parameter in module_of(joint.model.get_ref("network")).named_parameters():
        if name.startswith(_DISCOURSE_LAYERS):
            parameter.requires_grad, parameter.grad = False, None


def checkpoint_path(run: Run, seed: int) -> Path:
    return WORK / "checkpoints" / run.data / f"{run.name}-{seed}.msgpack"


def train(run: Run, seed: int, judge: Judge, start: Language | None = None) -> Language:
    """The pipeline with the weights that `judge` scored highest on dev. Resuming resets Adam's moments."""
    path = checkpoint_path(run, seed)
    path.parent.mkdir(parents=True, exist_ok=True)
    nlp = init_nlp(_config(run, seed, start))
    joint: Any = nlp.get_pipe("disc_joint")
    if start is not None:
        _take_weights(joint, start.get_pipe("disc_joint"))
    state: Any = srsly.read_msgpack(path) if path.exists() else {"step": 0, "score": -1.0, "finished": False}
    if state["step"]:
        joint.from_bytes(state["last"], exclude=["vocab"])

    def evaluate(step: int, finished: bool) -> int:
        """Returns the step that has done best."""
        score, weights = judge(predict(nlp, run, "dev")), joint.to_bytes(exclude=["vocab"])
        print(f"{run.data}/{run.name}-{seed}: step {step}, dev score {score:.4f}", flush=True)
        state.update(step=step, last=weights, finished=finished)
        if score > state["score"] and step >= (run.freeze_at or 0):
            state.update(score=score, best=weights, best_step=step)
        srsly.write_msgpack(path.with_suffix(".partial"), state)
        path.with_suffix(".partial").replace(path)
        return state.get("best_step", step)

    if not state["finished"]:
        _update(nlp, run, seed, state["step"], evaluate)
    joint.from_bytes(state["best"], exclude=["vocab"])
    return nlp


def _update(nlp: Language, run: Run, seed: int, done: int, evaluate: Callable[[int, bool], int]) -> None:
    config = nlp.config.interpolate()
    settings = registry.resolve(config["training"], schema=ConfigSchemaTraining)
    (corpus,) = resolve_dot_names(config, [settings["train_corpus"]])
    joint: Any = nlp.get_pipe("disc_joint")
    fix_random_seed(seed)
    batches = create_train_batches(nlp, corpus, settings["batcher"], settings["max_epochs"])
    step = 0
    for step, (_, batch) in enumerate(islice(batches, settings["max_steps"] or None), 1):
        if run.freeze_at is not None and step == run.freeze_at + 1:
            _freeze_discourse(joint)
        if step > done:
            for example in batch if run.gold_arcs else ():
                _give_arcs(example.predicted, example.reference)
            joint.update(batch, drop=settings["dropout"], sgd=settings["optimizer"])
            is_scored = step % settings["eval_frequency"] == 0 and step != settings["max_steps"]
            if is_scored and step - evaluate(step, False) >= settings["patience"] > 0:
                break
        settings["optimizer"].step_schedules()
    evaluate(step, True)
