"""DiscProReco above its encoder: token states in, and the scores of every head out."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from .biaffine import MASKED, Biaffine
from .edits import EditPlaces
from .fusion import Fusion
from .link_prior import LinkPrior
from .link_reader import LinkReader
from .outputs import JointLogits
from .pointer import Pointer, ReferentFeedback
from .pooling import mean_pool
from .pronoun_output import PronounOutput
from .referent_attention import ReferentAttention
from .rel_gcn import RelGCN
from .revision import Revision
from .structure import Structure
from .syn_gcn import SynGCN


class JointNetwork(nn.Module):
    """SynGCN, pooling, biaffine scorers, RelGCN, fusion, attention and output (sections 3.2 to 3.5).

    `inputs` is the encoder's width, and `pronoun_classes` counts "none", which is class 0. The other
    settings are those of spacy-disc.Joint.v1.
    """

    def __init__(
        self,
        *,
        inputs: int,
        pronoun_classes: int,
        relations: int,
        width: int,
        arc_width: int,
        relation_width: int,
        syntax_layers: int,
        discourse_layers: int,
        fusion: bool,
        referent_attention: bool,
        attention_reach: int,
        pair_features: Sequence[str],
        residual: bool,
        pointer: bool = False,
        standalone: bool = False,
        link_reader: bool = False,
    ) -> None:
        super().__init__()
        self.residual = residual
        self.dropout = nn.Dropout(0.0)
        self.project = nn.Identity() if inputs == width else nn.Linear(inputs, width)
        self.syntax = nn.ModuleList(SynGCN(width) for _ in range(syntax_layers))
        self.syntax_revisions = nn.ModuleList(Revision(width, residual) for _ in self.syntax)
        self.arcs = Biaffine(width, arc_width, 1, labelled=False, features=pair_features)
        self.prior = LinkPrior(pair_features) if pair_features else None
        self.labels = Biaffine(width, relation_width, relations, labelled=True, features=pair_features)
        self.relation_states = nn.Parameter(torch.randn(2, relations, width))
        self.discourse = nn.ModuleList(RelGCN(width) for _ in range(discourse_layers))
        self.discourse_revisions = nn.ModuleList(Revision(width, residual) for _ in self.discourse)
        self.relation_updates = nn.ModuleList(nn.Linear(width, width, bias=False) for _ in self.discourse[1:])
        self.end_slot = nn.Linear(width, width)
        self.fusion = Fusion(width) if fusion else None
        self.fusion_revision = Revision(width, residual and fusion)
        self.attention = ReferentAttention(width, attention_reach) if referent_attention else None
        self.output = PronounOutput(
            width * (2 if referent_attention else 1), width, pronoun_classes, normalise=residual
        )
        # These heads are ours. They read the encoder's own states too, which may be wider than `width`.
        self.link_reader = LinkReader(inputs) if link_reader else None
        self.pointer = Pointer(inputs, inputs + width) if pointer else None
        self.feedback = ReferentFeedback(inputs, inputs + width, pronoun_classes) if pointer else None
        self.edits = EditPlaces(inputs + width) if standalone else None

    def forward(self, encoded: Tensor, structure: Structure[Tensor]) -> JointLogits:
        """encoded (tokens, inputs) -> the logits of each head, in the shapes that JointLogits gives."""
        tokens = self.project(self.dropout(encoded))
        for layer, revise in zip(self.syntax, self.syntax_revisions, strict=True):
            tokens = revise(tokens, layer(tokens, structure.syntax))
        utterances = mean_pool(tokens, structure.lengths)

        pairs = structure.candidates, structure.pair_features
        arcs = self.arcs(utterances, *pairs).squeeze(-1)
        if self.prior is not None:
            arcs = arcs + self.prior(structure.pair_features)
        if self.link_reader is not None:
            arcs = arcs + self.link_reader(encoded, structure)
        arcs = arcs.masked_fill(~structure.allowed, MASKED)
        labels = self.labels(utterances, *pairs)
        if len(classes := self.output.output.bias) == 1 and self.pointer is None:  # no more is labelled
            return JointLogits(classes.repeat(len(tokens) + len(utterances), 1), arcs, labels)
        # Soft edges, not the best tree, so that the pronoun loss reaches both scorers.
        weights = arcs.softmax(-1)[..., None] * labels.softmax(-1)
        relations: Tensor = self.relation_states
        for depth, (layer, revise) in enumerate(zip(self.discourse, self.discourse_revisions, strict=True)):
            relations = self.relation_updates[depth - 1](relations) if depth else relations
            utterances = revise(utterances, layer(utterances, relations, structure.candidates, weights))

        counts = structure.lengths + 1
        slots = fused = _with_end_slots(tokens, structure.lengths, self.end_slot)
        if self.fusion is not None:
            fused = self.fusion_revision(slots, self.fusion(slots, utterances, counts))
        pronouns = self._pronouns(slots, fused, structure)
        if self.pointer is None or self.feedback is None:
            return JointLogits(pronouns, arcs, labels)
        slots = torch.cat([_with_end_slots(encoded, structure.lengths, nn.Identity()), fused], dim=1)
        factors = self.pointer(encoded, slots, structure.lengths)
        pronouns = self.feedback(pronouns, encoded, slots, factors, structure, arcs)
        edits = None if self.edits is None else self.edits(slots, counts)
        return JointLogits(pronouns, arcs, labels, factors, edits)

    def _pronouns(self, slots: Tensor, fused: Tensor, structure: Structure[Tensor]) -> Tensor:
        if self.attention is None:
            return self.output(fused)
        counts = structure.lengths + 1
        first_slots = nn.functional.pad(counts.cumsum(0), (1, 0))
        referents = self.attention(fused, first_slots[structure.window].repeat_interleave(counts, dim=0))
        return self.output(fused if self.residual else slots, referents)


def _with_end_slots(tokens: Tensor, lengths: Tensor, end_slot: nn.Module) -> Tensor:
    """A row for each slot: its token's, or at an end what `end_slot` makes of the last token's."""
    last_tokens = nn.functional.pad(tokens, (0, 0, 1, 0))[lengths.cumsum(0) * (lengths > 0)]
    token_rows = torch.arange(len(tokens), device=tokens.device) + torch.repeat_interleave(lengths)
    end_rows = (lengths + 1).cumsum(0) - 1
    order = torch.cat([token_rows, end_rows]).argsort()
    return torch.cat([tokens, end_slot(last_tokens)])[order]
