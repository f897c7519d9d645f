"""The trivial rules that every figure stands beside."""

import re
from collections import Counter
from collections.abc import Sequence

from spacy_disc.conversation.labels import ROOT
from spacy_disc.conversation.record import Conversation, Edit, without_labels

_CLAUSE_START = re.compile(r"(?:^|(?<=[，。！？；,.!?;\s]))(?=[\u3400-\u9fff])")


class TrivialRules:
    """The commonest relation to the previous utterance, and the commonest label at each clause start."""

    def __init__(self, training: Sequence[Conversation]) -> None:
        utterances = [each for record in training for each in record["utterances"]]
        labels = Counter(slot["label"] for each in utterances for slot in each.get("dropped", ()))
        relations = Counter(each["relation"] for each in utterances if each.get("relation", ROOT) != ROOT)
        self.label, self.relation = labels.most_common(1)[0][0], relations.most_common(1)[0][0]

    def __call__(self, records: Sequence[Conversation]) -> list[Conversation]:
        predicted = [without_labels(record) for record in records]
        for record in predicted:
            for index, utterance in enumerate(record["utterances"]):
                starts = [match.start() for match in _CLAUSE_START.finditer(utterance["text"])]
                utterance["head"] = index - 1 if index else None
                utterance["relation"] = self.relation if index else ROOT
                utterance["dropped"] = [{"offset": at, "label": self.label} for at in starts]
                utterance["edits"] = [Edit(start=at, end=at, text=self.label) for at in starts]
        return predicted
