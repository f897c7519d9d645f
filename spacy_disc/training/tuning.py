"""Fine-tuning a loaded pipeline, with the settings of configs/finetune.cfg."""

import random
from collections.abc import Iterator, Sequence

from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.training.batchers import minibatch_by_words
from thinc.api import Adam, fix_random_seed, warmup_linear

from ..conversation.record import Conversation
from ..models.growing import fit_new_pronouns, fit_new_relations
from ..pipeline.joint import JointPipe
from . import augment
from .examples import parsed_docs, to_example

_LEARN_RATE, _WARM_UP, _DROPOUT, _BATCH_WORDS = 1e-4, 20, 0.1, 800
_NO_SPEAKERS, _NO_PUNCTUATION = 0.1, 0.12
_UTTERANCES_TO_FIT = 4000


def add_labels(nlp: Language, joint: JointPipe, records: Sequence[Conversation]) -> list[str]:
    """Gives `joint` the labels that only `records` have, and returns them.

    Fine-tuning's rate is too low to learn a label from nothing, so their weights are first fitted alone.
    """
    known = {kind: len(joint.cfg[kind]) for kind in ("pronouns", "relations")}
    added = joint.add_labels_of(records)
    for kind, key, fit in (
        ("pronouns", "dropped", fit_new_pronouns),
        ("relations", "relation", fit_new_relations),
    ):
        if len(joint.cfg[kind]) > known[kind]:
            examples = map(to_example, parsed_docs(nlp, _sample(records, key)))
            fit(joint.model, minibatch_by_words(examples, _BATCH_WORDS), joint.cfg[kind], known[kind])
    return added


def _sample(records: Sequence[Conversation], key: str) -> Iterator[Conversation]:
    """Some of the conversations whose utterances have `key`."""
    count = 0
    for record in random.Random(0).sample(records, len(records)):
        if count < _UTTERANCES_TO_FIT and any(key in each for each in record["utterances"]):
            count += len(record["utterances"])
            yield record


def tune(nlp: Language, joint: TrainablePipe, records: Sequence[Conversation], steps: int) -> Iterator[int]:
    """Updates `joint`, a component of `nlp`, and yields the number of each step once it is taken."""
    fix_random_seed(0)
    chance, step = random.Random(0), 0
    rates = warmup_linear(_LEARN_RATE, min(_WARM_UP, steps // 5), steps)
    optimizer = Adam(rates)  # type: ignore[arg-type]  # Thinc types its own schedules as iterables
    while True:
        varied = (_varied(record, chance) for record in chance.sample(records, len(records)))
        examples = map(to_example, parsed_docs(nlp, varied))
        for batch in minibatch_by_words(examples, _BATCH_WORDS):
            joint.update(batch, drop=_DROPOUT, sgd=optimizer)
            optimizer.step_schedules()
            yield (step := step + 1)
            if step == steps:
                return


def _varied(record: Conversation, chance: random.Random) -> Conversation:
    if chance.random() < _NO_SPEAKERS:
        record = augment.without_speakers(record)
    if chance.random() < _NO_PUNCTUATION:
        record = augment.without_punctuation(record, chance.choice(["", "", " "]))
    return record
