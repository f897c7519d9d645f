"""spacy_disc.load: a bundled pipeline, or any other with the rule components that it lacks."""

from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language

from . import pretrained
from .conversation.errors import InputError

# These are saved with the fast pipeline alone, and are what both components use when they are given none.
_SHARED_PARTS = ("tokenizer", "parser")


def load(name: str | Path = "zh_fast", **settings: Any) -> Language:
    """Load "zh_fast", "zh_accurate", or any spaCy pipeline by name or path. `settings` go to `spacy.load`."""
    if name in pretrained.NAMES:
        return _load_bundled(pretrained.FOLDER / name, **settings)
    if (
        not spacy.util.is_package(str(name))
        and not str(name).startswith("blank:")
        and not _is_saved(Path(name))
    ):
        raise InputError(
            f"{name}: neither {', '.join(pretrained.NAMES)}, an installed pipeline nor a saved one"
        )
    nlp = spacy.load(name, **settings)
    factories = set(nlp.pipe_factories.values())
    if "disc_utterances" not in factories:
        nlp.add_pipe("disc_utterances", first=True)
    if "disc_joint" in factories and "disc_inserter" not in factories:
        nlp.add_pipe("disc_inserter")
    return nlp


def _is_saved(path: Path) -> bool:
    return (path / "config.cfg").is_file()


def _load_bundled(folder: Path, *, config: Any = None, **settings: Any) -> Language:
    overrides = spacy.util.dict_to_dot(config or {}, for_overrides=True)
    nlp = spacy.util.load_model_from_config(
        spacy.util.load_config(folder / "config.cfg", overrides=overrides),
        meta=spacy.util.get_model_meta(folder),
        **settings,
    )
    absent = [part for part in _SHARED_PARTS if not (folder / part).exists()]
    return nlp.from_disk(folder, exclude=absent, overrides=overrides)
