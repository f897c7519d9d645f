"""disc_resolver: says whom or what each spoken and recovered pronoun stands for."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..conversation import store
from ..conversation.extensions import register_extensions
from ..conversation.record import Act, DroppedPronoun, SpokenPronoun, Utterance
from ..resolution.decisions import Decision, Settings
from ..resolution.discourse import Discourse
from ..resolution.filters import FILTERS
from ..resolution.lang import LANGUAGES
from ..resolution.ranker import Ranker, weighted
from ..resolution.reporting import DIGITS, antecedent_of, explanation_of
from ..resolution.semantics import Semantics
from ..resolution.syntax import Sentence, sentences_by_utterance
from ..threads.labelling import ThreadLabeller
from .bundled import parsed_copy

_SEARCHES = ("ranker", "centering", "tree")


class Resolver:
    """Joins the pointer's choices into entities, and resolves all other pronouns by rule."""

    def __init__(
        self,
        language: str,
        settings: Settings,
        types: Mapping[str, Sequence[str]],
        demands: Mapping[str, Mapping[str, Sequence[str]]],
    ) -> None:
        """Create the component.

        language (str): "zh" or "en".
        settings (Settings): How to search, and whether to take the pointer's choices.
        types (Mapping): A domain's nouns, by semantic type.
        demands (Mapping): By predicate, the types that its "subject" or "object" must have.
        """
        if language not in LANGUAGES:
            raise ValueError(f"disc_resolver knows the languages {' and '.join(LANGUAGES)}, not {language}")
        if settings.search not in _SEARCHES:
            raise ValueError(
                f"disc_resolver's search is one of {', '.join(_SEARCHES)}, not {settings.search}"
            )
        if unknown := set(settings.filters) - set(FILTERS):
            raise ValueError(f"disc_resolver's filters are {', '.join(FILTERS)}, not {min(unknown)}")
        self._language, self._settings = language, settings
        self._ranker: Ranker | None = None  # the benchmarks put their own here
        self._semantics = Semantics(LANGUAGES[language].nouns, LANGUAGES[language].predicates, types, demands)

    def __call__(self, doc: Doc) -> Doc:
        """Set the antecedents, dialogue acts, segments, threads and addressees.

        doc (Doc): A Doc with utterances. Chinese without a parse is read with the bundled parser.
        RETURNS (Doc): The same Doc.
        """
        utterances = store.utterances_of(doc)
        discourse = self._discourse_of(doc)
        for utterance, act in zip(utterances, discourse.acts, strict=True):
            _reset(utterance, act)
        for start, end, kind in discourse.segments:
            utterances[start]["qud"] = {"end": end, "type": kind}
        _record(discourse.resolve(parses_of(doc)), utterances)
        for utterance in utterances:
            _keep_resolved(utterance)
        ThreadLabeller().label_all(utterances, store.given_of(doc), discourse.addressees)
        return doc

    def follow(
        self, utterances: Sequence[Utterance], earlier_speakers: Iterable[str]
    ) -> Callable[[list[Sentence]], None]:
        """Resolve a conversation as it grows. No segments are found.

        utterances (Sequence[Utterance]): A list that is still empty, to which the caller appends.
        earlier_speakers (Iterable[str]): Those who spoke before the list begins.
        RETURNS (Callable[[list[Sentence]], None]): Call it with the parse of each utterance as it is
            appended. It labels that utterance in place.
        """
        discourse, labeller = self._discourse(utterances), ThreadLabeller()
        discourse.meet(earlier_speakers)

        def resolve_newest(sentences: list[Sentence]) -> None:
            decisions = discourse.resolve_newest(sentences)
            _reset(utterances[-1], discourse.acts[-1])
            _record(decisions, utterances)
            _keep_resolved(utterances[-1])
            labeller.label_newest(utterances[-1], discourse.addressees[-1])

        return resolve_newest

    def explain(self, doc: Doc) -> list[dict[str, Any]]:
        """Say how each pronoun is resolved, without changing the Doc.

        doc (Doc): A Doc that the pipeline has processed.
        RETURNS (list[dict]): For each pronoun, its text and place, `antecedent`, `reason` and `candidates`.
            Those are in order, each with `removed_by` and `score`.
        """
        utterances = store.utterances_of(doc)
        decisions = self._discourse_of(doc).resolve(parses_of(doc))
        return [explanation_of(decision, utterances) for decision in decisions]

    def _discourse_of(self, doc: Doc) -> Discourse:
        if len(doc) and doc.lang_ != "zh" and not doc.has_annotation("DEP"):
            warnings.warn(
                "disc_resolver finds no noun phrases without a parse: put a parser before it", stacklevel=1
            )
        return self._discourse(store.utterances_of(doc))

    def _discourse(self, utterances: Sequence[Utterance]) -> Discourse:
        language = LANGUAGES[self._language]
        ranker = self._ranker or weighted(language.ranker_weights())
        return Discourse(utterances, language, self._semantics, self._settings, ranker)


def parses_of(doc: Doc, skip: int = 0) -> Iterator[list[Sentence]]:
    """Of each utterance but the first `skip`. For Chinese without a parse, the bundled parser gives one."""
    is_unparsed = doc.lang_ == "zh" and not doc.has_annotation("DEP")
    return sentences_by_utterance(parsed_copy(doc) if is_unparsed else doc, skip)


def _reset(utterance: Utterance, act: Act) -> None:
    utterance["grounding_act"] = act
    pointed = (each for each in utterance.get("pronouns", ()) if "candidates" in each)
    utterance["pronouns"] = [
        {"start": each["start"], "end": each["end"], "candidates": each["candidates"]} for each in pointed
    ]
    utterance.pop("qud", None)
    for slot in utterance.get("dropped", ()):
        slot["antecedent"] = None
        slot.pop("antecedent_score", None)


def _keep_resolved(utterance: Utterance) -> None:
    """The pointer answers for every 他, also where the parse shows it to be part of a word."""
    resolved = (each for each in utterance["pronouns"] if "antecedent" in each)
    utterance["pronouns"] = sorted(resolved, key=lambda each: each["start"])


def _record(decisions: Iterable[Decision], utterances: Sequence[Utterance]) -> None:
    """Each is written as it comes, since later decisions change its entity."""
    for index, own in groupby(decisions, lambda decision: decision.pronoun.utterance):
        slots = {slot["offset"]: slot for slot in utterances[index].get("dropped", ())}
        pointed = {each["start"]: each for each in utterances[index]["pronouns"]}
        for pronoun, entity, *_ in own:
            labels: DroppedPronoun | SpokenPronoun
            if pronoun.is_dropped:
                labels = slots[pronoun.start]
            elif pronoun.start in pointed:
                labels = pointed[pronoun.start]
                labels["end"] = pronoun.end
            else:
                labels = SpokenPronoun(start=pronoun.start, end=pronoun.end)
                utterances[index]["pronouns"].append(labels)
            labels["antecedent"] = antecedent_of(entity, utterances)
            if labels["antecedent"]:
                labels["antecedent_score"] = round(pronoun.certainty, DIGITS)


@Language.factory(
    "disc_resolver",
    requires=["doc._.utterances", "token.head", "token.dep", "token.pos"],
    assigns=[
        "doc._.pronouns",
        "doc._.qud_segments",
        "span._.dialogue_act",
        "span._.thread",
        "span._.addressees",
    ],
    default_config={
        "search": "ranker",
        "filters": list(FILTERS),
        "demote_preposed": False,
        "acts": False,
        "segments": False,
        "types": {},
        "demands": {},
    },
)
def make_resolver(
    nlp: Language,
    name: str,
    search: str,
    filters: list[str],
    demote_preposed: bool,
    acts: bool,
    segments: bool,
    types: dict[str, list[str]],
    demands: dict[str, dict[str, list[str]]],
) -> Resolver:
    """Create disc_resolver, which finds antecedents, threads and addressees in Chinese or English.

    It goes after the parser and disc_joint. Any setting but its default makes the rules decide in place of
    the model's pointer.

    nlp (Language): The pipeline. Its language chooses the rules.
    name (str): The component's name in it.
    search (str): "ranker" scores the candidates that pass the filters. "centering" takes the first, in the
        order of Left-Right Centering. "tree" does so too, but visits the utterance's ancestors first.
    filters (list[str]): Any of "person", "number", "gender", "binding" and "semantic".
    demote_preposed (bool): Rank the phrases before the subject last.
    acts (bool): Take unacknowledged utterances out of the history.
    segments (bool): Take closed asides out of the history, and collapse other closed segments.
    types (dict[str, list[str]]): A domain's nouns by semantic type: `{"service": ["网关"]}`.
    demands (dict[str, dict[str, list[str]]]): The types that a predicate takes as its "subject" or
        "object": `{"重启": {"object": ["service"]}}`.
    RETURNS (Resolver): The component.
    """
    register_extensions()
    # Each of these settings steers the rules, so whoever gives one wants the rules to decide.
    steered = set(filters) != set(FILTERS) or any((demote_preposed, acts, segments, types, demands))
    settings = Settings(
        search, filters, demote_preposed, acts, segments, pointer=search == "ranker" and not steered
    )
    return Resolver(nlp.lang or "", settings, types, demands)
