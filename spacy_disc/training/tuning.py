"""Fine-tuning a loaded pipeline, with the settings of configs/finetune.cfg."""

import random
from collections.abc import Iterator, Sequence

from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.training.batchers import minibatch_by_words
from thinc.api import Adam, fix_random_seed, warmup_linear

from ..conversation.record import Conversation
from . import augment
from .examples import parsed_docs, to_example

_LEARN_RATE, _WARM_UP, _DROPOUT, _BATCH_WORDS = 1e-4, 20, 0.1, 800
_NO_SPEAKERS, _NO_PUNCTUATION = 0.1, 0.12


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
