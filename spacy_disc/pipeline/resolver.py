"""disc_resolver: says whom or what each spoken and recovered pronoun stands for."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..conversation import store
from ..conversation.extensions import register_extensions
from ..conversation.record import DroppedPronoun, SpokenPronoun
from ..resolution.decisions import Settings
from ..resolution.discourse import Discourse
from ..resolution.filters import FILTERS
from ..resolution.lang import LANGUAGES
from ..resolution.ranker import Ranker, weighted
from ..resolution.reporting import DIGITS, antecedent_of, explanation_of
from ..resolution.semantics import Semantics
from ..resolution.syntax import sentences_by_utterance

_SEARCHES = ("ranker", "centering", "tree")


class Resolver:
    def __init__(
        self,
        language: str,
        settings: Settings,
        types: Mapping[str, Sequence[str]],
        demands: Mapping[str, Mapping[str, Sequence[str]]],
    ) -> None:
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
        utterances, discourse = store.utterances_of(doc), self._discourse(doc)
        for utterance, act in zip(utterances, discourse.acts, strict=True):
            utterance["grounding_act"], utterance["pronouns"] = act, []
            utterance.pop("qud", None)
        for start, end, kind in discourse.segments:
            utterances[start]["qud"] = {"end": end, "type": kind}
        slots = {
            (index, slot["offset"]): slot
            for index, utterance in enumerate(utterances)
            for slot in utterance.get("dropped", ())
        }
        for slot in slots.values():
            slot["antecedent"] = None
            slot.pop("antecedent_score", None)
        for pronoun, entity, _, _ in discourse.resolve(sentences_by_utterance(doc)):
            labels: DroppedPronoun | SpokenPronoun
            if pronoun.is_dropped:
                labels = slots[pronoun.utterance, pronoun.start]
            else:
                labels = SpokenPronoun(start=pronoun.start, end=pronoun.end)
                utterances[pronoun.utterance]["pronouns"].append(labels)
            labels["antecedent"] = antecedent_of(entity, utterances)
            if labels["antecedent"]:
                labels["antecedent_score"] = round(pronoun.certainty, DIGITS)
        return doc

    def explain(self, doc: Doc) -> list[dict[str, Any]]:
        """For each pronoun of a processed Doc: the reason, the candidates in order, and what removed each."""
        utterances = store.utterances_of(doc)
        decisions = self._discourse(doc).resolve(sentences_by_utterance(doc))
        return [explanation_of(decision, utterances) for decision in decisions]

    def _discourse(self, doc: Doc) -> Discourse:
        utterances = store.utterances_of(doc)
        if len(doc) and not doc.has_annotation("DEP"):
            warnings.warn(
                "disc_resolver finds no noun phrases without a parse: put a parser before it", stacklevel=1
            )
        language = LANGUAGES[self._language]
        ranker = self._ranker or weighted(language.ranker_weights())
        return Discourse(utterances, language, self._semantics, self._settings, ranker)


@Language.factory(
    "disc_resolver",
    requires=["doc._.utterances", "token.head", "token.dep", "token.pos"],
    assigns=["doc._.pronouns", "doc._.qud_segments", "span._.dialogue_act"],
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
    register_extensions()
    return Resolver(
        nlp.lang or "", Settings(search, filters, demote_preposed, acts, segments), types, demands
    )
