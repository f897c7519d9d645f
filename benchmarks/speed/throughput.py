"""Utterances a second on one thread, and where the time goes."""

import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import spacy
import torch
from spacy.language import Language

import spacy_disc
from benchmarks.speed.workload import cpu_seconds, sample
from spacy_disc import pretrained
from spacy_disc.conversation.record import Conversation
from spacy_disc.models.wrapping import module_of

ROUNDS = 3
PAPER_TARGETS = 40


def _annotate(nlp: Language, records: Sequence[Conversation]) -> None:
    for doc in nlp.pipe(spacy_disc.make_doc(nlp, record) for record in records):
        spacy_disc.to_record(doc)


def _paper_procedure(records: Sequence[Conversation]) -> Callable[[], None]:
    """XLM-R base in float32 on each target, 5 utterances before it and 2 after. Only that is timed."""
    from transformers import AutoModel, AutoTokenizer

    name = "FacebookAI/xlm-roberta-base"
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).float().eval()
    snippets = [
        " ".join(each["text"] for each in record["utterances"][max(target - 5, 0) : target + 3])
        for record in records
        for target in range(len(record["utterances"]))
    ]

    @torch.no_grad()
    def encode() -> None:
        for snippet in random.Random(0).sample(snippets, PAPER_TARGETS):
            model(**tokenizer(snippet, return_tensors="pt"))

    return encode


def compare() -> dict[str, Any]:
    """The best of a few rounds, in each of which all take their turn."""
    records = sample()
    texts = [utterance["text"] for record in records for utterance in record["utterances"]]
    reference = spacy.load("zh_core_web_sm")
    runs: dict[str, tuple[int, Callable[[], Any]]] = {
        "zh_core_web_sm": (len(texts), lambda: list(reference.pipe(texts))),
        "paper": (PAPER_TARGETS, _paper_procedure(records)),
        **{
            name: (len(texts), partial(_annotate, spacy_disc.load(name), records))
            for name in pretrained.NAMES
        },
    }
    rates = dict.fromkeys(runs, 0.0)
    for _ in range(ROUNDS):
        for name, (count, run) in runs.items():
            rates[name] = max(rates[name], count / cpu_seconds(run))
    return {"utterances": len(texts), "characters": sum(map(len, texts)), "utterances_a_second": rates}


def profile() -> dict[str, Any]:
    return {name: _profile(spacy_disc.load(name), sample()) for name in pretrained.NAMES}


def _profile(nlp: Language, records: Sequence[Conversation]) -> dict[str, Any]:
    _annotate(nlp, records)  # the first run also compiles kernels
    encoder = module_of(nlp.get_pipe("disc_joint").model.get_ref("encoder").layers[0])  # type: ignore[attr-defined]
    tally = {"encoder": 0.0}

    def clock(sign: int, *_: Any) -> None:
        tally["encoder"] += sign * time.process_time()

    encoder.register_forward_pre_hook(partial(clock, -1))
    encoder.register_forward_hook(partial(clock, 1))
    docs: list[Any] = []
    seconds = {
        "tokenizer": cpu_seconds(lambda: docs.extend(spacy_disc.make_doc(nlp, each) for each in records))
    }
    for name, component in nlp.pipeline:
        stream = component.pipe(docs) if hasattr(component, "pipe") else map(component, docs)
        seconds[name] = cpu_seconds(partial(list, stream))
    seconds["disc_joint"] -= tally["encoder"]
    seconds["encoder"] = tally["encoder"]
    return {name: each / sum(seconds.values()) for name, each in seconds.items()}
