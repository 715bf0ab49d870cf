"""The exam file's JSON Schema, with which editors complete and check it."""

import json
from pathlib import Path

from pydantic import BaseModel

from generator import limits
from generator.exam.spec import ExamFile
from generator.files.data import Json
from generator.kinds.adversarial.options import AdversarialOptions
from generator.kinds.registry import KINDS, kind_named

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
    "position": {"type": ["string", "integer"]},
    "exclude": PEOPLE,
    "large_print": {"anyOf": [{"type": "boolean"}, PEOPLE]},
}


def exam_schema() -> Json:
    cases = [
        {
            "if": {"properties": {"kind": {"const": name}}, "required": ["kind"]},
            "then": _table(kind_named(name).options_model),
        }
        for name in KINDS
    ]
    kinds = {"oneOf": [{"const": name, "description": kind_named(name).summary} for name in KINDS]}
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
    keys = {
        key: _key(key, each)
        for key, each in model.model_json_schema()["properties"].items()
        if key not in ("given", "part_points")
    }
    if issubclass(model, AdversarialOptions):
        keys["depth"]["anyOf"].append({"const": "end"})
    return {"type": "object", "properties": keys, "additionalProperties": False}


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
