"""Print the scores that `spacy evaluate --per-component` saved. Its own table has no room for ours."""

import argparse
import json
from pathlib import Path

from wasabi import msg


def percent(value: float | None) -> str:
    return "-" if value is None else f"{100 * value:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scores", type=Path)
    scores = json.loads(parser.parse_args().scores.read_text("utf8"))["disc_joint"]
    names = {
        "pronouns": "dropped",
        "position only": "dropped_position",
        "link": "link",
        "link and relation": "link_rel",
    }
    rows = [(title, *(percent(scores[f"{name}_{part}"]) for part in "prf")) for title, name in names.items()]
    for by_type in (scores["dropped_per_type"], scores["link_rel_per_type"]):
        rows += [
            (f"  {label}", *(percent(each[part]) for part in "prf"))
            for label, each in (by_type or {}).items()
        ]
    msg.table(rows, header=("", "P", "R", "F"), aligns=("l", "r", "r", "r"), divider=True)
    print(f"Gold slots that fall between tokens: {percent(scores['dropped_reachable'])}%")


if __name__ == "__main__":
    main()
