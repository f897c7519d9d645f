"""spacy_disc.load: a bundled pipeline, or any other with the rule components that it lacks."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language

from . import pretrained
from .conversation.errors import InputError
from .pipeline.workers import prepare_for_threads

_RULES = ("disc_resolver", "disc_inserter")


def load(name: str | Path = "zh_fast", **settings: Any) -> Language:
    """Load "zh_fast", "zh_accurate", or any spaCy pipeline by name or path. `settings` go to `spacy.load`."""
    settings["config"], rule_settings = _split_overrides(settings.get("config") or {})
    bundled = name in pretrained.NAMES
    nlp = _load_bundled(pretrained.FOLDER / name, **settings) if bundled else _load_other(name, **settings)
    _add_rules(nlp, rule_settings, settings)
    prepare_for_threads(nlp)
    return nlp


def _load_other(name: str | Path, **settings: Any) -> Language:
    if (
        not spacy.util.is_package(str(name))
        and not str(name).startswith("blank:")
        and not _is_saved(Path(name))
    ):
        raise InputError(
            f"{name}: neither {', '.join(pretrained.NAMES)}, an installed pipeline nor a saved one"
        )
    return spacy.load(name, **settings)


def _split_overrides(config: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, dict[str, Any]]]:
    """Sets aside the settings of the rule components, which spaCy refuses for a pipeline that lacks them."""
    rest: dict[str, Any] = {**config, "components": dict(config.get("components", {}))}
    rules = {name: dict(rest["components"].pop(name, {})) for name in _RULES}
    for name in _RULES:
        prefix = f"components.{name}."
        for key in [key for key in rest if key.startswith(prefix)]:
            rules[name][key.removeprefix(prefix)] = rest.pop(key)
    return {key: value for key, value in rest.items() if key != "components" or value}, rules


def _add_rules(nlp: Language, rule_settings: dict[str, dict[str, Any]], settings: dict[str, Any]) -> None:
    from .resolution.lang import LANGUAGES

    names = {factory: name for name, factory in nlp.pipe_factories.items()}
    if "disc_utterances" not in names:
        nlp.add_pipe("disc_utterances", first=True)
    parses = any("token.dep" in nlp.get_pipe_meta(name).assigns for name in nlp.pipe_names)
    resolves = parses and nlp.lang in LANGUAGES
    for rule, useful in zip(_RULES, (resolves, resolves or "disc_joint" in names), strict=True):
        left_out = any(rule in settings.get(key, ()) for key in ("exclude", "disable"))
        if left_out or settings.get("enable") and rule not in settings["enable"]:
            continue
        if rule not in names and useful:
            nlp.add_pipe(rule, before=names.get("disc_inserter"), config=rule_settings[rule])
        elif rule not in names and rule_settings[rule]:
            raise InputError(f"{rule} has settings, but it needs a Chinese or English pipeline with a parser")
        elif rule_settings[rule]:
            saved = {
                key: value for key, value in nlp.get_pipe_config(names[rule]).items() if key != "factory"
            }
            nlp.replace_pipe(names[rule], rule, config=saved | rule_settings[rule])


def _is_saved(path: Path) -> bool:
    return (path / "config.cfg").is_file()


def _load_bundled(folder: Path, *, config: Any = None, **settings: Any) -> Language:
    overrides = spacy.util.dict_to_dot(config or {}, for_overrides=True)
    nlp = spacy.util.load_model_from_config(
        spacy.util.load_config(folder / "config.cfg", overrides=overrides),
        meta=spacy.util.get_model_meta(folder),
        **settings,
    )
    absent = [part for part in pretrained.SHARED_PARTS if not (folder / part).exists()]
    return nlp.from_disk(folder, exclude=absent, overrides=overrides)
