"""The folders of templates: poda's own, and one for each kind. A template's name begins with its folder's."""

import re
from functools import cache
from pathlib import Path

from generator.files.built_in import TEMPLATES

CORE, DEFAULTS = "", "kinds"
FOLDER = re.compile(r"(compat/v1/[^/]+|kinds/shared/[^/]+|kinds/[^/]+|guests/[^/]+)/")

_guests: dict[str, Path] = {}


@cache
def folders_of(kind: type) -> tuple[str, ...]:
    """Its own, then those of its base classes, and last the defaults of every kind."""
    owners = (each for each in kind.__mro__ if "templates" in vars(each))
    return (*dict.fromkeys(map(_name_of, owners)), DEFAULTS)


def _name_of(owner: type) -> str:
    if (path := Path(vars(owner)["templates"])).is_relative_to(TEMPLATES):
        return path.relative_to(TEMPLATES).as_posix()
    name = f"guests/{owner.__module__.partition('.')[0]}"
    name += f"-{path.name}" if _guests.setdefault(name, path) != path else ""
    _guests[name] = path
    return name


def folder_of(template: str) -> str:
    return found[1] if (found := FOLDER.match(template)) else CORE


def path_of(template: str) -> Path:
    """Where that template is shipped, whether or not it exists."""
    folder = folder_of(template)
    return _guests[folder] / template.removeprefix(f"{folder}/") if folder in _guests else TEMPLATES / template


def within(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name
