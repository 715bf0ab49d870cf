"""An exercise's closed fields, for the practice page's mock exam to ask and mark."""

from typing import Any
from xml.etree.ElementTree import Element

from generator.files.data import Json
from generator.files.values import json_value
from generator.formats.html import Computed, html, mathml, on_screen
from generator.kinds.answerable import refuse_unanswerable
from generator.model.exercise import Item, with_every_field_counting
from generator.model.fields import Choice, Field, FieldWithColumns, Interval, Number, Steps, Subset
from generator.model.problem import Problem
from generator.practice.pictures import Pictures
from generator.text.composer import Composer

USUAL_POINTS = 2.5


def mock_parts(composer: Composer, problem: Problem[Any, Any], pictures: Pictures) -> list[Json]:
    """What only a person can judge is left out."""
    if not problem.options.points:
        problem = type(problem)(problem.options.model_copy(update={"points": USUAL_POINTS}), problem.instance)
    refuse_unanswerable([exercise := with_every_field_counting(problem)])
    asked = ((item, [each for each in item.asked if each.is_closed and each.points]) for item in exercise.items)
    return [
        _part(composer, item, fields) | _review(composer, item, fields, pictures) for item, fields in asked if fields
    ]


def _part(composer: Composer, item: Item, fields: list[Field[Any]]) -> Json:
    document = composer.call("drill/mock", "asked", item, fields)
    computed, [question, *elements] = on_screen(document.figures), document.root

    def worded(element: Element) -> Json:
        label, shown, *options = (html(each, computed) for each in element)
        return {"label": label, "shown": shown, "names": options}

    listed = [field_json(field) | worded(element) for field, element in zip(fields, elements, strict=True)]
    return {"name": item.name, "ask": html(question, computed), "fields": listed}


def _review(composer: Composer, item: Item, fields: list[Field[Any]], pictures: Pictures) -> Json:
    """The worked solution, and each usual mistake with the answers that it changes, by the place of their fields.

    A mistake that changes only a choice is left out, since a guess could do the same.
    """
    document, places = composer.call("drill/mock", "worked", item), {each.name: n for n, each in enumerate(fields)}
    slips = [
        [name.partition(":")[0], [[places[f.name], f.written(response)] for f, response in changes if f.name in places]]
        for name, changes in item.mistakes
        if any(field.name in places and not isinstance(field, Choice) for field, _ in changes)
    ]
    computed: Computed = {
        **pictures.slots(document.figures),
        "formula": mathml,
        "h": lambda tag: f"<h3>{html(tag, computed)}</h3>",
        "solved": lambda _: '<span data-frame="last"></span>',
    }
    return {"worked": html(document.root, computed), "slips": slips}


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
