"""The automatic dialogue acts against MapTask's moves, as its converter maps them."""

import argparse
from collections import Counter

from spacy.scorer import PRFScore

from rebuild.datasets.maptask import read_maptask
from spacy_disc.resolution.acts import find_acts
from spacy_disc.resolution.lang import LANGUAGES

from .common import EXTERNAL, save, share


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("val", "test"), default="test")
    split = parser.parse_args().split
    found, gold = [], []
    for record in read_maptask(EXTERNAL / "maptask" / split):
        found += find_acts(record["utterances"], LANGUAGES["en"].cues)
        gold += [utterance["grounding_act"] for utterance in record["utterances"]]
    commonest = Counter(gold).most_common(1)[0][0]
    by_act = {}
    for act in "IACN":
        score = PRFScore()
        score.score_set(*({at for at, each in enumerate(acts) if each == act} for acts in (found, gold)))
        by_act[act] = {name: round(value, 3) for name, value in score.to_dict().items()}
    results = {
        "four acts": share([ours == theirs for ours, theirs in zip(found, gold, strict=True)]),
        f"always {commonest}": share([act == commonest for act in gold]),
        "by act": by_act,
    }
    save(f"acts-{split}", results)


if __name__ == "__main__":
    main()
