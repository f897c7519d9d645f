"""Where on the page each antecedent is: a stretch of text, a speaker's name, or several of these."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ....conversation.record import Antecedent, Utterance
from ....conversation.standalone import standalone_of


class Place(NamedTuple):
    """A stretch of an utterance's text. `key` is its name in the page."""

    utterance: int
    start: int
    end: int

    @property
    def key(self) -> str:
        return f"m{self.utterance}-{self.start}-{self.end}"


class Antecedents:
    """An element lists in `data-is` the keys that it shows, and a pronoun lights those in `data-lights`."""

    def __init__(self, utterances: Sequence[Utterance]) -> None:
        self._utterances = utterances
        names = dict.fromkeys(name for utterance in utterances if (name := utterance.get("speaker")))
        self.speakers = {name: number for number, name in enumerate(names)}
        self.mentions: dict[int, set[Place]] = defaultdict(set)
        for utterance in utterances:
            pronouns = (*utterance.get("dropped", ()), *utterance.get("pronouns", ()))
            phrases: list[Any] = [pronoun.get("antecedent") for pronoun in pronouns]
            if label := standalone_of(utterance):  # a source has the shape of an antecedent
                phrases += [source for edit in label["edits"] for source in edit["sources"]]
            for phrase in phrases:
                for place in self.places(phrase):
                    self.mentions[place.utterance].add(place)

    def places(self, antecedent: Antecedent | None) -> list[Place]:
        """A position that the conversation lacks, as in an excerpt of a longer one, is left out."""
        places = (
            Place(part.get("utterance", -1), part.get("start", 0), part.get("end", 0))
            for part in _with_parts(antecedent)
        )
        return [
            place
            for place in places
            if 0 <= place.utterance < len(self._utterances)
            and 0 <= place.start < place.end <= len(self._utterances[place.utterance]["text"])
        ]

    def keys(self, antecedent: Antecedent | None) -> list[str]:
        names = (part.get("speaker") for part in _with_parts(antecedent))
        speakers = [f"s{self.speakers[name]}" for name in names if name in self.speakers]
        return [place.key for place in self.places(antecedent)] + speakers


def _with_parts(antecedent: Antecedent | None) -> Iterator[Antecedent]:
    if antecedent:
        yield antecedent
        for part in antecedent.get("parts", ()):
            yield from _with_parts(part)
