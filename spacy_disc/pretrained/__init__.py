"""The bundled pipelines. Private: see docs/api.md for what is public."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language

FOLDER = Path(__file__).parent
FAST = FOLDER / "zh_fast"
NAMES = ("zh_fast", "zh_accurate")
# Saved with the fast pipeline alone: the segmenter and the parser use its weights when given none.
SHARED_PARTS = ("tokenizer", "parser")


def load(name: str, *, config: Any = None, **settings: Any) -> "Language":
    """One of NAMES as it was saved, with the settings of `spacy.load`."""
    from spacy import util  # the command reads NAMES before it needs spaCy

    folder, overrides = FOLDER / name, util.dict_to_dot(config or {}, for_overrides=True)
    nlp = util.load_model_from_config(
        util.load_config(folder / "config.cfg", overrides=overrides),
        meta=util.get_model_meta(folder),
        **settings,
    )
    absent = [part for part in SHARED_PARTS if not (folder / part).exists()]
    return nlp.from_disk(folder, exclude=absent, overrides=overrides)
