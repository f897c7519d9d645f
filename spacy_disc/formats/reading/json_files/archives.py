"""The zip archives in which Slack, ChatGPT and Messenger hand out their JSON."""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from io import TextIOWrapper
from pathlib import PurePosixPath
from typing import Any

from ....conversation.errors import InputError, located
from ...limits import check_file_size
from ..apps import chatgpt, messenger, slack
from ..messages import Thread
from ..options import Options
from ..source import Source
from .fields import Object
from .values import json_values

_APPS = (slack, chatgpt, messenger)


def is_json_archive(source: Source, options: Options) -> bool:
    return any(app.MEMBER.fullmatch(member) for app in _APPS for member in _members(source))


def read_json_archive(source: Source, options: Options) -> Iterator[Thread]:
    """The members' names tell whose it is. The size limit counts them unpacked."""
    members = _members(source)
    app = next(app for app in _APPS if any(map(app.MEMBER.fullmatch, members)))
    with located(source.name):
        try:
            with zipfile.ZipFile(source.path) as archive:
                check_file_size(sum(archive.getinfo(member).file_size for member in members))
                paths = {_path(archive.getinfo(member)): member for member in members}
                yield from app.read_archive(sorted(paths), _loader(archive, paths))
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError, OSError):
            raise InputError("a zip archive that is cut off or damaged") from None


def _members(source: Source) -> list[str]:
    return [each for each in source.members if each.endswith(".json") and not each.startswith("__MACOSX")]


def _path(member: zipfile.ZipInfo) -> PurePosixPath:
    """Slack spells a channel's folder in UTF-8 without saying so, and zipfile then assumes code page 437."""
    if member.flag_bits & 1:
        raise InputError("an encrypted zip archive; unpack it first")
    is_declared = member.flag_bits & 0x800
    name = member.filename if is_declared else member.filename.encode("cp437").decode(errors="replace")
    return PurePosixPath(name)


def _loader(
    archive: zipfile.ZipFile, paths: dict[PurePosixPath, str]
) -> Callable[[PurePosixPath], Iterator[Object]]:
    def load(path: PurePosixPath) -> Iterator[Any]:
        with TextIOWrapper(archive.open(paths[path]), "utf-8-sig") as file:
            for each in json_values(iter(lambda: file.read(1 << 16), ""), str(path)):
                if not isinstance(each.value, dict):
                    raise InputError(f"{path}:{each.line}: unknown format: expected a JSON object")
                yield each.value

    return load
