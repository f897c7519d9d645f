"""The supervised form of the paper's referent attention: a slot points at a span of the earlier text.

score(slot, span) = mention(span) + query·start + query·end + terms for how far back it is and who said it.
A slot can also choose a speaker, nothing, or a joiner. No parse is used.
"""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .biaffine import MASKED
from .outputs import PointerFactors
from .pooling import mean_pool
from .structure import NO_CANDIDATE, Structure

MAX_SPAN = 12  # tokens
UTTERANCES_BACK, TOKENS_BACK = 16, 512
NOTHING = 0
WORDS = 3  # choices that are no span: nothing, then `standalone.JOINERS`
_KEY_WIDTH, _HIDDEN, _MENTION_WIDTH = 128, 384, 96
_TOKEN_DISTANCES = 10  # on a logarithmic scale
_TERMS = (_KEY_WIDTH, WORDS, _TOKEN_DISTANCES, UTTERANCES_BACK + 1, UTTERANCES_BACK + 1, 2)
_CHUNK = 128  # queries that lie within this many tokens are scored together


class Query(IntEnum):
    """What a slot asks the pointer for. It has a query vector for each."""

    DROPPED = 0  # the antecedent of a pronoun dropped at the slot
    SPOKEN = 1  # of the pronoun that is spoken after it
    SECOND = 2  # the second of two antecedents
    PHRASE = 3  # the phrases of a stand-alone edit, in order
    SECOND_PHRASE = 4
    THIRD_PHRASE = 5


PHRASES = (Query.PHRASE, Query.SECOND_PHRASE, Query.THIRD_PHRASE)


class Choices(NamedTuple):
    """Log probabilities for some queries. Each query's sum to one over the three arrays."""

    rows: Tensor  # (queries,) their places among those that were asked
    first_token: int
    words: Tensor  # (queries, WORDS)
    speakers: Tensor  # (queries, UTTERANCES_BACK + 1) the speaker of the utterance so many back
    spans: Tensor  # (queries, tokens from `first_token` on, MAX_SPAN) by last token, and tokens before it

    def flat(self) -> Tensor:
        """(queries, choices): the words, then the speakers, then the spans."""
        return torch.cat([self.words, self.speakers, self.spans.flatten(1)], dim=1)


class Pointer(nn.Module):
    """Makes each slot's queries and each token's keys, from which `choose` scores the spans."""

    def __init__(self, token_width: int, slot_width: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.0)
        self.slot = nn.Linear(slot_width, _HIDDEN)
        self.shared_query = nn.Linear(_HIDDEN, sum(_TERMS))
        self.own_query = nn.Linear(_HIDDEN, len(Query) * sum(_TERMS))
        nn.init.zeros_(self.own_query.weight)
        self.token = nn.Linear(token_width, _HIDDEN)
        self.keys = nn.Linear(_HIDDEN, 3 * _KEY_WIDTH + 2 * _MENTION_WIDTH)
        self.span_widths = nn.Parameter(torch.zeros(MAX_SPAN, _MENTION_WIDTH))
        self.mention = nn.Linear(_MENTION_WIDTH, 2)

    def forward(self, tokens: Tensor, slots: Tensor, lengths: Tensor) -> PointerFactors:
        """tokens (sum of lengths, token_width), slots (slots, slot_width), lengths (utterances,).

        -> the factors, in the shapes that PointerFactors gives.
        """
        hidden = functional.gelu(self.slot(self.dropout(slots)))
        queries = self.shared_query(hidden)[:, None] + self.own_query(hidden).unflatten(1, (len(Query), -1))
        keys = self.keys(functional.gelu(self.token(self.dropout(tokens))))
        starts, ends, speakers, opens, closes = keys.split([_KEY_WIDTH] * 3 + [_MENTION_WIDTH] * 2, dim=1)
        spans = _looking_back(opens.T).permute(1, 2, 0) + closes[:, None] + self.span_widths
        mentions = self.mention(functional.relu(spans))
        return PointerFactors(queries, starts, ends, mentions, mean_pool(speakers, lengths))


def _looking_back(values: Tensor) -> Tensor:
    """(rows, tokens) -> (rows, tokens, MAX_SPAN): for each token, the value so many tokens before it."""
    return functional.pad(values, (MAX_SPAN, 0)).unfold(1, MAX_SPAN, 1)[:, 1:].flip(2)


def choose(
    factors: PointerFactors, structure: Structure[Tensor], arcs: Tensor, slots: Tensor, kinds: Tensor
) -> Iterator[Choices]:
    """Answers the queries of these kinds at these slots. `arcs` are the link logits."""
    lengths = structure.lengths
    first_tokens, utterance_of = lengths.cumsum(0) - lengths, torch.repeat_interleave(lengths)
    own = torch.repeat_interleave(lengths + 1)[slots]
    is_copy = kinds >= Query.PHRASE
    # An antecedent may stand in the pronoun's own utterance, and a copied phrase may not.
    limits = torch.where(is_copy, first_tokens[own], slots - own)
    oldest = torch.maximum(own - UTTERANCES_BACK, structure.openings[own])
    floors = torch.maximum(first_tokens[oldest], limits - TOKENS_BACK)
    earlier = own[:, None] - torch.arange(UTTERANCES_BACK + 1, device=slots.device)
    in_reach, earlier = earlier >= oldest[:, None], earlier.clamp(min=0)
    is_same_speaker = structure.speakers[earlier] == structure.speakers[own, None]
    is_head = (structure.candidates[own, None] == earlier[..., None]) & (
        structure.candidates[own, None] != NO_CANDIDATE
    )
    head_chance = (is_head * arcs[own].detach().softmax(-1)[:, None]).sum(2)

    for chunk in torch.unique(limits // _CHUNK).tolist():
        rows = torch.nonzero(limits // _CHUNK == chunk)[:, 0]
        asked = factors.queries[slots[rows], kinds[rows]]
        keys, words, by_distance, by_utterance, by_speaker, weights = asked.split(_TERMS, dim=1)
        keys = keys * _KEY_WIDTH**-0.25
        context = weights[:, :1] * is_same_speaker[rows] + 2 * weights[:, 1:] * head_chance[rows]
        speakers = (factors.speakers[earlier[rows]] * keys[:, None]).sum(2) + by_speaker + context
        speakers = speakers.masked_fill(~in_reach[rows] | (structure.speakers[earlier[rows]] == 0), MASKED)

        first, end = int(floors[rows].min()), int(limits[rows].max())
        tokens = torch.arange(first, end, device=slots.device)
        distances = (limits[rows, None] - tokens).clamp(1, TOKENS_BACK).log2().long()
        backs = (own[rows, None] - utterance_of[tokens]).clamp(0, UTTERANCES_BACK)
        ends = keys @ factors.ends[first:end].T
        ends = ends + by_distance.gather(1, distances) + (by_utterance + context).gather(1, backs)
        ends = ends.masked_fill(tokens >= limits[rows, None], MASKED)
        starts = (keys @ factors.starts[first:end].T).masked_fill(tokens < floors[rows, None], MASKED)
        room = tokens - first_tokens[utterance_of[tokens]].clamp(min=first)
        crosses = torch.arange(MAX_SPAN, device=slots.device) > room[:, None]
        mentions = factors.mentions[first:end].masked_fill(crosses[..., None], MASKED).permute(2, 0, 1)
        spans = mentions[is_copy[rows].long()] + ends[..., None] + _looking_back(starts)

        total = torch.cat([words, speakers, spans.flatten(1)], dim=1).logsumexp(1, keepdim=True)
        yield Choices(rows, first, words - total, speakers - total, spans - total[..., None])


class ReferentFeedback(nn.Module):
    """Lets a pronoun's label see what the slot points at, which tells 他 from 她 and 它."""

    _WORTH_ASKING = 0.03  # a slot's probability of holding any pronoun

    def __init__(self, token_width: int, slot_width: int, classes: int) -> None:
        super().__init__()
        self.value = nn.Linear(token_width, _KEY_WIDTH)
        self.slot = nn.Linear(slot_width + 2, _KEY_WIDTH)
        self.output = nn.Linear(_KEY_WIDTH, classes, bias=False)
        nn.init.zeros_(self.output.weight)

    def forward(
        self,
        pronouns: Tensor,
        tokens: Tensor,
        slots: Tensor,
        factors: PointerFactors,
        structure: Structure[Tensor],
        arcs: Tensor,
    ) -> Tensor:
        """The logits `pronouns` (slots, classes), corrected at the slots that may hold a pronoun.

        tokens (tokens, token_width), slots (slots, slot_width), and the link logits arcs (utterances,
        columns).
        """
        likely = torch.nonzero(pronouns.softmax(1)[:, 0] < 1 - self._WORTH_ASKING)[:, 0]
        values = self.value(tokens)
        for choices in choose(factors, structure, arcs, likely, torch.full_like(likely, Query.DROPPED)):
            chances, own = (
                choices.spans.exp().sum(2),
                likely[choices.rows],
            )  # by a span's last token, its head
            referents = chances @ values[choices.first_token : choices.first_token + chances.shape[1]]
            certainty = torch.stack([choices.words[:, NOTHING].exp(), chances.square().sum(1)], dim=1)
            hidden = functional.gelu(referents + self.slot(torch.cat([slots[own], certainty], dim=1)))
            pronouns = pronouns.index_add(0, own, self.output(hidden).to(pronouns.dtype))
        return pronouns
