"""The Chinese ranker's weights, which rebuild/train_ranker.py learns from our corpus."""

import json
from functools import cache

from .... import pretrained

PATH = pretrained.FOLDER / "resolver" / "zh.json"


@cache
def weights() -> dict[str, float]:
    return json.loads(PATH.read_text("utf8"))
