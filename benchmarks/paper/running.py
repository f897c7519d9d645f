"""Make one run, and keep its predictions on dev and test."""

import time
from collections.abc import Callable
from functools import cache, partial

import srsly
from spacy.language import Language

import spacy_disc
from benchmarks import provenance
from benchmarks.paper import training
from benchmarks.paper.data import ZHIDAO_FOLDS, docs_with_vectors, records
from benchmarks.paper.experiments import Run
from benchmarks.paper.scoring import best_threshold, kept_path, merit, scores, without_text
from spacy_disc.conversation.record import Conversation
from spacy_disc.training.examples import to_example

_docs = cache(docs_with_vectors)


def _trained(run: Run, seed: int) -> Language:
    def judge(dev: list[Conversation]) -> float:
        if run.cross_validated:
            return 0.0  # it has one evaluation, so there is nothing to choose
        found = scores(without_text(dev, best_threshold(dev, run.data)), run.data, "dev")
        return merit(found, by_links=run.overrides.get("components.disc_joint.beta") == 0)

    if isinstance(run.start, Run):
        return training.train(run, seed, judge, _trained(run.start, run.start.seeds[0]))
    return training.train(run, seed, judge, spacy_disc.load(run.start) if run.start else None)


def _cross_validated(run: Run, seed: int, split: str) -> list[Conversation]:
    """Each dev conversation is predicted by a model that has not trained on it."""
    if split == "test":
        return training.predict(_trained(run, seed), run, split)
    folds = [run.varied(data=name) for name in ZHIDAO_FOLDS]
    found = {
        each["id"]: each for fold in folds for each in training.predict(_trained(fold, seed), fold, split)
    }
    return [found[record["id"]] for record in records(run.data, split)]


def _predictor(run: Run, seed: int) -> Callable[[str], list[Conversation]]:
    if run.cross_validated:
        return partial(_cross_validated, run, seed)
    if run.config:
        return partial(training.predict, _trained(run, seed), run)
    from benchmarks.paper.baselines import discourse, pronouns

    train = (discourse.BASELINES | pronouns.BASELINES)[run.name]
    predict = train(_docs(run.data, "train"), _docs(run.data, "dev"), seed)
    return lambda split: predict([to_example(doc).predicted for doc in _docs(run.data, split)])


def make(run: Run, seed: int) -> None:
    path = kept_path(run, seed)
    if path.exists():
        return
    commit, begun = provenance.commit(), time.process_time()
    predict = _predictor(run, seed)
    dev = predict("dev")
    threshold = best_threshold(dev, run.data)
    kept = {"dev": without_text(dev, threshold), "test": without_text(predict("test"), threshold)}
    minutes = (time.process_time() - begun) / 60
    facts = {"commit": commit, "hardware": provenance.hardware(), "minutes": minutes, "threshold": threshold}
    path.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_gzip_json(path.with_suffix(".partial"), facts | kept, indent=0)
    path.with_suffix(".partial").replace(path)
    print(
        f"{run.data}/{run.name}-{seed} in {minutes:.1f} minutes, dev:",
        scores(kept["dev"], run.data, "dev"),
        flush=True,
    )
