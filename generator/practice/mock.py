"""An exercise's closed fields, for the practice page's mock exam to ask and mark."""

from typing import Any
from xml.etree.ElementTree import Element

from generator.files.data import Json
from generator.files.values import json_value
from generator.formats.html import html, on_screen
from generator.kinds.answerable import refuse_unanswerable
from generator.model.exercise import Item, numbered
from generator.model.fields import Field, FieldWithColumns, Interval, Number, Steps, Subset
from generator.model.problem import Problem
from generator.text.composer import Composer

USUAL_POINTS = 2.5


def mock_parts(composer: Composer, problem: Problem[Any, Any]) -> list[Json]:
    """What only a person can judge is left out."""
    if not problem.options.points:
        problem = type(problem)(problem.options.model_copy(update={"points": USUAL_POINTS}), problem.instance)
    refuse_unanswerable(exercises := numbered([problem]))
    items = exercises[0].items
    return [_part(composer, item, closed) for item in items if (closed := [f for f in item.asked if f.is_closed])]


def _part(composer: Composer, item: Item, fields: list[Field[Any]]) -> Json:
    document = composer.call("drill/mock", "asked", item, fields)
    computed, [question, *elements] = on_screen(document.figures), document.root

    def worded(element: Element) -> Json:
        label, shown, *options = (html(each, computed) for each in element)
        return {"label": label, "shown": shown, "names": options}

    listed = [field_json(field) | worded(element) for field, element in zip(fields, elements, strict=True)]
    return {"ask": html(question, computed), "fields": listed}


def field_json(field: Field[Any]) -> Json:
    """As in the record, with what else its scoring needs."""
    stored: Json = {key: value for key, value in field.to_json().items() if key not in ("id", "part")}
    match field:
        case Steps():
            return stored | {"given": field.given}
        case Subset():
            return stored | {"may_be_none": field.may_be_empty}
        case FieldWithColumns():
            return stored | {"columns": list(field.columns)}
        case Number():
            return stored | {"may_be_none": field.may_be_none}
        case Interval():
            return stored | {"least": json_value(field.least)}
    return stored
