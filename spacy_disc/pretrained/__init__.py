"""The bundled pipelines (data only). Private: see docs/api.md for what is public."""

from pathlib import Path

FOLDER = Path(__file__).parent
FAST = FOLDER / "zh_fast"
NAMES = ("zh_fast", "zh_accurate")
