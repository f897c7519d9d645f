"""Plain facts about an utterance and a candidate head. The paper has none of these."""

from collections.abc import Collection
from itertools import accumulate

from torch import Tensor, nn

# Each group's features, as how many values they take, in the order of `Structure.pair_features`.
PAIR_FEATURES = {
    "distance": (16,),
    "speaker": (13,),
    "addressee": (4,),
    "turns": (9, 21),
    "words": (5, 6, 5, 8, 8),
}
# The same for what only the link reader sees: three pauses, and three ways in which a name is called.
THREAD_FEATURES = (14, 14, 14, 4, 8, 8)
_SIZES = [size for sizes in PAIR_FEATURES.values() for size in sizes]
_GROUPS = [group for group, sizes in PAIR_FEATURES.items() for _ in sizes]


class PairEmbedding(nn.Module):
    """The sum of one learned vector for each feature's value. Features outside `groups` are not read."""

    def __init__(self, groups: Collection[str], width: int) -> None:
        super().__init__()
        self.columns = [column for column, group in enumerate(_GROUPS) if group in groups]
        self.offsets = [0, *accumulate(_SIZES[column] for column in self.columns)]
        self.table = nn.EmbeddingBag(self.offsets.pop(), width, mode="sum")
        nn.init.normal_(self.table.weight, std=0.3)

    def forward(self, features: Tensor) -> Tensor:
        """features (utterances, columns, all features) -> (utterances, columns, width)."""
        rows = features[..., self.columns] + features.new_tensor(self.offsets)
        return self.table(rows.flatten(0, 1)).unflatten(0, features.shape[:2])
