"""The exam file's JSON Schema, with which editors complete and check it."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from generator import limits
from generator.exam.spec.exam_file import ExamFile
from generator.files.data import Json
from generator.kinds.registry import every_kind
from generator.kinds.shared.adversarial.options import AdversarialOptions

SCHEMA = "poda.schema.json"
SCHEMA_TITLE = "poda exam file"
AMOUNT: Json = {"type": ["number", "string"]}
BY_PART: Json = {"anyOf": [AMOUNT, {"type": "object", "additionalProperties": AMOUNT}]}
PEOPLE: Json = {"type": ["array", "string", "integer"], "items": {"type": ["string", "integer"]}}
# Keys that take more than their type says, because poda converts what is written.
LENIENT: dict[str, Json] = {
    "points": BY_PART,
    "room": BY_PART,
    "working": AMOUNT,
    "penalty": {"type": ["string", "number"]},
    "position": {"type": ["string", "integer"]},
    "exclude": PEOPLE,
    "large_print": {"anyOf": [{"type": "boolean"}, PEOPLE]},
}


def exam_schema() -> Json:
    cases = [
        {
            "if": {"properties": {"kind": {"const": name}}, "required": ["kind"]},
            "then": _table(kind.options_model),
        }
        for name, kind in every_kind().items()
    ]
    kinds = {"oneOf": [{"const": name, "description": kind.summary} for name, kind in every_kind().items()]}
    exercise = {"type": "object", "required": ["kind"], "properties": {"kind": kinds}, "allOf": cases}
    schema = _table(ExamFile)
    schema["properties"]["exercise"] = {"type": "array", "minItems": 1, "maxItems": limits.EXERCISES, "items": exercise}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": SCHEMA_TITLE,
        **schema,
        "required": ["exercise"],
    }


def _table(model: type[BaseModel]) -> Json:
    definitions = (generated := model.model_json_schema()).get("$defs", {})
    keys: Json = {
        key: _key(key, each)
        for key, each in generated["properties"].items()
        if key not in ("given", "part_points", "pictures", "amendments")
    }
    keys = _inlined(keys, definitions)
    if issubclass(model, AdversarialOptions):
        keys["depth"]["anyOf"].append({"const": "end"})
    return {"type": "object", "properties": keys, "additionalProperties": False}


def _inlined(schema: Any, definitions: Json) -> Any:
    """A nested table may also be given as its text alone, and under other names for its keys."""
    if isinstance(schema, list):
        return [_inlined(each, definitions) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        table = definitions[schema["$ref"].rpartition("/")[2]]
        return {"type": ["object", "string"], "properties": {key: {} for key in table["properties"]}}
    return {key: _inlined(each, definitions) for key, each in schema.items()}


def _key(name: str, generated: Json) -> Json:
    """TOML has no null, and a default may depend on the difficulty."""
    described = {key: generated[key] for key in ("description",) if key in generated}
    if name in LENIENT:
        return LENIENT[name] | described
    options = generated.get("anyOf", [generated])
    kept = (
        {key: each for key, each in option.items() if key not in ("title", "default", "description")}
        for option in options
    )
    return {"anyOf": [option for option in kept if option.get("type") != "null"], **described}


def write_schema(folder: Path) -> None:
    """An earlier one of poda's own is brought up to date."""
    path = folder / SCHEMA
    if not path.exists() or f'"title": "{SCHEMA_TITLE}"'.encode() in path.read_bytes():
        path.write_text(json.dumps(exam_schema(), ensure_ascii=False, indent=1) + "\n", encoding="utf-8", newline="\n")
