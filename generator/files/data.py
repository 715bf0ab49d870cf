"""TOML and JSON files, and their validation with every error reported at once."""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from generator import limits
from generator.errors import InputError, suggestion
from generator.files.text import read_text

Json = dict[str, Any]
Model = TypeVar("Model", bound=BaseModel)


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def read_data(path: Path, limit: int = limits.FILE_BYTES, list_key: str = "") -> Json:
    """A `.json` file's object, or any other file read as TOML. A bare list is put under `list_key`, if there is one."""
    text = read_text(path, limit)
    is_json = path.suffix.lower() == ".json"
    try:
        data = json.loads(text, object_pairs_hook=_once_each) if is_json else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        remedy = _remedy(text, error)
        raise InputError(f"{path}: not valid {'JSON' if is_json else 'TOML'}: {error}; {remedy}") from None
    if list_key and isinstance(data, list):
        return {list_key: data}
    if not isinstance(data, dict):
        raise InputError(f"{path}: expected an object in braces, {{…}}")
    return data


def _remedy(text: str, error: Exception) -> str:
    if place := re.search(r"line (\d+),? column (\d+)", str(error)):
        line, column = map(int, place.groups())
        found = "".join(text.split("\n")[line - 1 : line])[column - 1 : column]
        if found.isspace() and not found.isascii():
            return "that is a special space, as text copied from a web page has; type a plain one in its place"
    return 'text goes in straight quotes ("…"), decimals take a point, and paths take / instead of \\'


def _once_each(pairs: list[tuple[str, Any]]) -> Json:
    data = dict(pairs)
    if len(data) < len(pairs):
        [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key '{repeated}' is repeated")
    return data


def validated(model: type[Model], data: object) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InputError(*_explained(model, error)) from None


def read_model(model: type[Model], path: Path) -> Model:
    data = read_data(path)
    try:
        return validated(model, data)
    except InputError as error:
        raise error.at(path) from None


def _explained(model: type[BaseModel], error: ValidationError) -> Iterator[str]:
    for fault in error.errors():
        place = ".".join(str(step + 1 if isinstance(step, int) else step) for step in fault["loc"])
        given = fault["input"]
        if fault["type"] == "extra_forbidden":
            keys = [key for key, field in model.model_fields.items() if not field.exclude]
            yield f"{place}: unknown key; {suggestion(fault['loc'][-1], keys)}"
        elif fault["type"] == "literal_error":
            valid = re.findall("'(.*?)'", fault["ctx"]["expected"])
            yield f"{place}: {given!r} is not valid; {suggestion(given, valid)}"
        elif fault["type"] == "missing":
            yield f"{place}: missing; add it"
        elif fault["type"] == "value_error":
            yield f"{place}: {fault['ctx']['error']}".removeprefix(": ")
        else:
            yield f"{place}: {fault['msg'][0].lower()}{fault['msg'][1:]}, not {given!r:.60}"
