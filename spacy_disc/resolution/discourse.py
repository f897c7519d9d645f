"""Goes through one conversation, mention by mention, and gives each its entity."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence

from ..conversation.record import DroppedPronoun, Utterance
from . import centering
from .acts import Acts
from .decisions import Decision, Settings
from .entities import Entities
from .features import Context
from .filters import Query, clause_mates
from .history import Collapsing, Grounding
from .lang.language import Language
from .mentions import PLURAL, Entity, Kind, Mention
from .participants import Addressee, next_addressees, speakers_by_name
from .pointed import pointed_decision, pointer_ranking
from .ranker import Ranker
from .search import MENTIONS_BACK, find_candidates
from .segments import find_segments
from .semantics import Semantics
from .syntax import Sentence

_ANCESTORS, _RANKED = 4, 16  # how many are looked at
_NONE_ABOVE = 0.8  # the ranker's probability that no candidate is right
# For people, whom the pointer loses in long scenes, a ranker this sure overrules one that is less so.
_OVERRULES = 0.85
_QUOTATION = re.compile(r'“[^“”]*”|「[^「」]*」|"[^"]*"|《[^《》]*》|(?<=[说說问問道讲講喊])[:：].*')


class Discourse:
    """The resolver's state for one conversation: its entities, Cf-lists, acts, segments and addressees."""

    def __init__(
        self,
        utterances: Sequence[Utterance],
        language: Language,
        semantics: Semantics,
        settings: Settings,
        ranker: Ranker,
    ) -> None:
        self._utterances, self._language, self._semantics = utterances, language, semantics
        self._settings, self._ranker = settings, ranker
        self._act_finder = Acts(language.cues)
        self.acts = list(map(self._act_finder.next, utterances))
        self.segments = find_segments(utterances, self.acts, language.cues)
        self._speakers = {each["speaker"]: None for each in utterances if each["speaker"]}
        self._names = speakers_by_name(self._speakers)
        self.addressees: list[list[Addressee]] = []
        self._entities = Entities(self._names, language.gender_of_name)
        self._cf_lists: list[list[list[Mention]]] = []
        self._sentences = 0
        self._hidden: dict[int, str] = {}  # each utterance that has left the history, and why
        self._histories: dict[str, Grounding | Collapsing] = {}
        if settings.acts:
            self._histories["acts"] = Grounding(utterances, self.acts)
        if settings.segments:
            self._histories["segments"] = Collapsing(self.segments, self.acts)

    def resolve(self, parses: Iterable[list[Sentence]]) -> Iterator[Decision]:
        for sentences in parses:
            yield from self._resolve_utterance(sentences)

    def resolve_newest(self, sentences: list[Sentence]) -> Iterator[Decision]:
        """For an utterance that has been appended since the last call. It opens and closes no segment."""
        utterance = self._utterances[-1]
        self.acts.append(self._act_finder.next(utterance))
        if utterance["speaker"] and utterance["speaker"] not in self._speakers:
            self.meet([utterance["speaker"]])
        return self._resolve_utterance(sentences)

    def meet(self, speakers: Iterable[str]) -> None:
        self._speakers.update(dict.fromkeys(speakers))
        self._names.clear()  # a short form that fitted one speaker may now fit two
        self._names.update(speakers_by_name(self._speakers))

    def _resolve_utterance(self, sentences: list[Sentence]) -> Iterator[Decision]:
        index = len(self._cf_lists)
        utterance = self._utterances[index]
        for name, history in self._histories.items():
            self._hidden.update(dict.fromkeys(history.hidden_by(index), name))
        self._cf_lists.append([])
        self.addressees.append(
            next_addressees(self._utterances, self.addressees, self._speakers, self._names, sentences)
        )
        text = utterance["text"]
        quoted = {at for match in _QUOTATION.finditer(text) for at in range(*match.span())[1:]}
        for sentence, slots in zip(sentences, _slots_by_sentence(utterance, sentences), strict=True):
            mentions = self._language.find_mentions(sentence, text, slots, self._semantics, self._names)
            for mention in mentions:
                mention.utterance, mention.sentence = index, self._sentences
            self._sentences += 1
            yield from self._resolve_sentence(mentions, quoted)
        if speaker := self._speaker(index):
            presence = Mention(Kind.SPEAKER, 0, 0, "", utterance=index, sentence=max(self._sentences - 1, 0))
            speaker.add(presence)
            self._cf_lists[index].insert(0, [presence])

    def _resolve_sentence(self, mentions: list[Mention], quoted: set[int]) -> Iterator[Decision]:
        earlier: list[Mention] = []
        mentions.sort(key=lambda each: (each.place, each.is_dropped, bool(each.parts), -each.start))
        for mention in mentions:
            neighbours = earlier[-MENTIONS_BACK:]
            if mention.is_nominal:
                entity = self._entities.named_by(mention, neighbours)
            else:
                decision = self._decide(mention, neighbours, mention.start in quoted)
                mention.certainty = decision.certainty
                yield decision
                # An unresolved "she" or "that" stands for something, which a later pronoun can take up.
                refers = (
                    mention.kind == Kind.DEMONSTRATIVE or mention.kind == Kind.PERSONAL and not mention.empty
                )
                entity = decision.entity or (self._entities.new() if refers else None)
            if entity:
                entity.add(mention)
                earlier.append(mention)
        if earlier:
            self._cf_lists[-1].append(centering.cf_list(earlier, self._settings.demote_preposed))

    def _speaker(self, index: int) -> Entity | None:
        name = self._utterances[index]["speaker"]
        return self._entities.participant(name) if name else None

    def _addressee(self, index: int) -> Addressee | None:
        return self.addressees[index][0] if len(self.addressees[index]) == 1 else None

    def _decide(self, pronoun: Mention, neighbours: list[Mention], quoted: bool) -> Decision:
        if pronoun.empty:
            return Decision(pronoun, None, "no noun phrase")
        if self._settings.pointer and (ranking := pointer_ranking(pronoun, self._utterances)):
            if pronoun.form.startswith(("他", "她")) and ranking[0]["score"] < _OVERRULES:
                ranked = self._search(pronoun, neighbours)
                if ranked.entity and ranked.certainty >= _OVERRULES:
                    return ranked
            return pointed_decision(pronoun, ranking, self._utterances, self._entities)
        if pronoun.person not in (1, 2):
            return self._search(pronoun, neighbours)
        if quoted:
            return Decision(pronoun, None, "quoted")
        speaker, addressed = self._speaker(pronoun.utterance), self._addressee(pronoun.utterance)
        if speaker and pronoun.person == 1 and pronoun.number != PLURAL:
            return Decision(pronoun, speaker, "speaker")
        if addressed:
            addressee, certainty = self._entities.participant(addressed.name), addressed.certainty
            if pronoun.person == 2 and pronoun.number != PLURAL:
                return Decision(pronoun, addressee, "addressee", certainty=certainty)
            if speaker and pronoun.form == "咱们" and addressed.evident:
                both = self._entities.group(speaker, addressee)
                return Decision(pronoun, both, "speaker and addressee", certainty=certainty)
        return Decision(pronoun, None, "unknown participants")

    def _search(self, pronoun: Mention, neighbours: list[Mention]) -> Decision:
        index, addressed = pronoun.utterance, self._addressee(pronoun.utterance)
        addressee = self._entities.participant(addressed.name) if addressed else None
        # In a group, a remark on the last speaker may be made to the others.
        spoken_to = addressed and addressed.evident or any(each.person == 2 for each in neighbours)
        present = (self._speaker(index), addressee if spoken_to else None)
        query = Query(
            pronoun,
            present,
            neighbours,
            clause_mates(pronoun, neighbours),
            self._semantics.demand_on(pronoun),
        )
        context = Context(pronoun, self._utterances, self._ancestors(index), addressee)
        candidates = find_candidates(query, self._cf_lists, self._hidden, context.ancestors, self._settings)
        passed = [candidate for candidate in candidates if candidate.removed_by is None][:_RANKED]
        if not passed:
            return Decision(pronoun, None, "nothing fits", candidates)
        *scores, none = self._ranker(context, [candidate.mention for candidate in passed])
        for candidate, score in zip(passed, scores, strict=True):
            candidate.score = score
        # The ranker knows personal pronouns only.
        ranks = self._settings.search == "ranker" and pronoun.kind == Kind.PERSONAL
        is_certain_type = query.demand is not None and query.demand.strict  # which the ranker has never seen
        if ranks and none > _NONE_ABOVE and not is_certain_type:
            return Decision(pronoun, None, "nothing fits", candidates)
        best = scores.index(max(scores)) if ranks else 0
        chosen = passed[best].mention
        certainty = min(scores[best], chosen.certainty)  # no surer than the pronoun that it follows
        reason = "best score" if ranks else "first to fit"
        return Decision(pronoun, chosen.entity, reason, candidates, certainty)

    def _ancestors(self, index: int) -> list[int]:
        ancestors: list[int] = []
        while len(ancestors) < _ANCESTORS:
            head = self._utterances[index].get("head", self._utterances[index].get("reply_to"))
            if head is None or head >= index:
                break
            ancestors.append(index := head)
        return ancestors


def _slots_by_sentence(utterance: Utterance, sentences: list[Sentence]) -> list[list[DroppedPronoun]]:
    starts = [sentence[0].start for sentence in sentences[1:]]
    slots: list[list[DroppedPronoun]] = [[] for _ in sentences]
    for slot in utterance.get("dropped", ()) if sentences else ():
        slots[bisect_right(starts, slot["offset"])].append(slot)
    return slots
