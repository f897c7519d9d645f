"""Learns the Chinese ranker's bundled weights from the train split of our corpus."""

import argparse
import json
import random
from collections.abc import Mapping, Sequence
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc

from benchmarks.resolution.common import make_resolver, parser_only, with_third_person
from benchmarks.resolution.judging import Utterances, same_entity, third_person
from rebuild.ranker_fitting import Choice, fit
from spacy_disc import to_record
from spacy_disc.conversation import store
from spacy_disc.conversation.record import LINK_KEYS, drop_keys
from spacy_disc.resolution.features import Context, describe_options
from spacy_disc.resolution.lang.zh.salience import PATH
from spacy_disc.resolution.mentions import Entity, Mention
from spacy_disc.resolution.ranker import probabilities
from spacy_disc.resolution.reporting import antecedent_of
from spacy_disc.resolution.syntax import sentences_by_utterance
from spacy_disc.training.examples import parsed_docs

PENALTY = 8.0
_WITHOUT_LINKS, _WITHOUT_OPENING = 0.3, 0.06  # shares of the conversations
_MISSED = 0.3
# Our corpus has few bystanders who are not meant, so the ranker overrates them. Chosen on MMC dev.
_SHIFTS = {"kind=speaker": -1.5, "kind=participant": -1.0}


class Recorder:
    """A ranker that notes each choice and its right answers. With no weights it follows the labels."""

    def __init__(self, gold: Utterances, weights: Mapping[str, float] | None) -> None:
        self._gold, self._labels, self._weights = gold, third_person(gold), weights
        self.choices: list[Choice] = []

    def __call__(self, context: Context, candidates: Sequence[Mention]) -> list[float]:
        options, pronoun = describe_options(context, candidates), context.pronoun
        right = [self._is_right(context, candidate.entity) for candidate in candidates]
        right.append(not any(right))
        if (pronoun.utterance, pronoun.start, pronoun.end) in self._labels:
            self.choices.append(Choice(options, right))
        if self._weights is not None:
            return probabilities(self._weights, options)
        return [float(index == right.index(True)) for index in range(len(right))]

    def _labelled(self, pronoun: Mention) -> Mapping | None:
        return self._labels.get((pronoun.utterance, pronoun.start, pronoun.end), {}).get("antecedent")

    def _is_right(self, context: Context, entity: Entity | None) -> bool:
        labelled = self._labelled(context.pronoun)
        if entity is None or labelled is None:
            return False
        if entity.noun is None and entity.speaker is None and entity.pronoun:
            return (self._labelled(entity.pronoun) or {}).get("text") == labelled["text"]
        return same_entity(antecedent_of(entity, context.utterances), labelled, self._gold)


def record_choices(nlp: Language, docs: Sequence[Doc], weights: Mapping[str, float] | None) -> list[Choice]:
    """Some conversations lose their opening, as a chat joined late does, to teach that none may fit."""
    choices, chance = [], random.Random(weights is None)
    resolver = make_resolver(nlp, {})
    for doc in docs:
        resolver._ranker = recorder = Recorder(to_record(doc)["utterances"], weights)
        parses = list(sentences_by_utterance(doc))
        if chance.random() < _WITHOUT_OPENING:
            parses[0] = []
        list(resolver._discourse_of(doc).resolve(parses))
        choices += recorder.choices
    return choices


def _miss_some_slots(docs: Sequence[Doc]) -> None:
    """The joint model finds only some dropped pronouns, so the chains that the ranker meets have gaps."""
    chance = random.Random(0)
    for doc in docs:
        for utterance in store.utterances_of(doc):
            slots = utterance.get("dropped", ())
            utterance["dropped"] = [slot for slot in slots if chance.random() > _MISSED]


def train(nlp: Language, docs: Sequence[Doc]) -> dict[str, float]:
    """First with the labelled history, then also with the history that its own choices make."""
    choices = record_choices(nlp, docs, None)
    weights = fit(choices, PENALTY / 2)
    for doc in random.Random(0).sample(docs, int(len(docs) * _WITHOUT_LINKS)):
        for utterance in store.utterances_of(doc):
            drop_keys(utterance, LINK_KEYS)
    _miss_some_slots(docs)
    weights = fit(choices + record_choices(nlp, docs, weights), PENALTY)
    return weights | {name: round(weights.get(name, 0) + shift, 2) for name, shift in _SHIFTS.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    corpus, nlp = parser.parse_args().corpus, parser_only()
    weights = train(nlp, list(parsed_docs(nlp, with_third_person("train", corpus))))
    PATH.write_text(json.dumps(weights, ensure_ascii=False, separators=(",", ":")) + "\n", "utf8")
    print(f"{len(weights)} weights in {PATH}")


if __name__ == "__main__":
    main()
