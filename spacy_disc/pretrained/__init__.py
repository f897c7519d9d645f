"""The bundled pipelines (data only). Private: see docs/api.md for what is public."""

from pathlib import Path

FOLDER = Path(__file__).parent
FAST = FOLDER / "zh_fast"
NAMES = ("zh_fast", "zh_accurate")
# Saved with the fast pipeline alone: the segmenter and the parser use its weights when given none.
SHARED_PARTS = ("tokenizer", "parser")
