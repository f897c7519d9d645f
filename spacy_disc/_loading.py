"""spacy_disc.load: a bundled pipeline, or any other with the components that it lacks."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language

from . import pretrained
from .conversation.errors import InputError
from .pipeline.concurrency import prepare_for_threads

_RULES = ("disc_resolver", "disc_inserter")


def load(name: str | Path = "zh_fast", **settings: Any) -> Language:
    """Load a pipeline, and add the components of spacy-disc that it lacks and can use.

    name (str | Path): "zh_fast", "zh_accurate", or any spaCy pipeline's name or path. "zh_accurate" fetches
        its base encoder once. Another Chinese pipeline borrows zh_fast's model, under the name disc_joint.
    **settings (Any): Those of `spacy.load`. `config`, `exclude`, `disable` and `enable` reach the added
        disc_joint, disc_resolver and disc_inserter too.
    RETURNS (Language): The pipeline.
    """
    bundled = name in pretrained.NAMES
    added = _RULES if bundled or _has_joint(name) else ("disc_joint", *_RULES)
    settings["config"], own_settings = _split_overrides(settings.get("config") or {}, added)
    nlp = pretrained.load(str(name), **settings) if bundled else _load_other(name, **settings)
    _add_components(nlp, own_settings, settings)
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


def _has_joint(name: str | Path) -> bool:
    """From its config, since a setting for a component that it lacks must be kept from spacy.load."""
    if spacy.util.is_package(str(name)):
        configs = list(spacy.util.get_package_path(str(name)).glob("**/config.cfg"))
    else:
        configs = list(Path(name).glob("config.cfg"))
    components = (each for path in configs for each in spacy.util.load_config(path)["components"].values())
    return any(each.get("factory") in ("disc_joint", "disc_bundled") for each in components)


def _split_overrides(
    config: Mapping[str, Any], names: Sequence[str]
) -> tuple[dict[str, Any], dict[str, dict[str, Any]]]:
    """Sets aside the settings of these components, which spaCy refuses for a pipeline that lacks them."""
    rest: dict[str, Any] = {**config, "components": dict(config.get("components", {}))}
    own = {name: dict(rest["components"].pop(name, {})) for name in names}
    for name in names:
        prefix = f"components.{name}."
        for key in [key for key in rest if key.startswith(prefix)]:
            own[name][key.removeprefix(prefix)] = rest.pop(key)
    return {key: value for key, value in rest.items() if key != "components" or value}, own


def _add_components(nlp: Language, own_settings: dict[str, dict[str, Any]], settings: dict[str, Any]) -> None:
    from .resolution.lang import LANGUAGES

    def is_wanted(name: str) -> bool:
        left_out = any(name in settings.get(key, ()) for key in ("exclude", "disable"))
        return not left_out and (not settings.get("enable") or name in settings["enable"])

    names = {factory: name for name, factory in nlp.pipe_factories.items()}
    if "disc_utterances" not in names:
        nlp.add_pipe("disc_utterances", first=True)
    parses = any("token.dep" in nlp.get_pipe_meta(name).assigns for name in nlp.pipe_names)
    # Whoever put the rules into a pipeline has said where its labels come from.
    is_bare = "disc_joint" in own_settings and names.keys().isdisjoint(_RULES)
    if borrows := is_bare and nlp.lang == "zh" and is_wanted("disc_joint"):
        nlp.add_pipe("disc_bundled", "disc_joint", config=own_settings["disc_joint"])
        bundled = spacy.util.load_config(pretrained.FAST / "config.cfg")["components"]
        own_settings["disc_inserter"].setdefault("threshold", bundled["disc_inserter"]["threshold"])
    elif own_settings.get("disc_joint"):
        raise InputError("disc_joint has settings, but this pipeline does not have it")
    resolves = borrows or parses and nlp.lang in LANGUAGES
    for rule, useful in zip(_RULES, (resolves, resolves or "disc_joint" in names), strict=True):
        if not is_wanted(rule):
            continue
        if rule not in names and useful:
            nlp.add_pipe(rule, before=names.get("disc_inserter"), config=own_settings[rule])
        elif rule not in names and own_settings[rule]:
            raise InputError(f"{rule} has settings, but it needs a Chinese or English pipeline with a parser")
        elif own_settings[rule]:
            saved = {
                key: value for key, value in nlp.get_pipe_config(names[rule]).items() if key != "factory"
            }
            nlp.replace_pipe(names[rule], rule, config=saved | own_settings[rule])


def _is_saved(path: Path) -> bool:
    return (path / "config.cfg").is_file()
