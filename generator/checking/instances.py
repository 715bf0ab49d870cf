"""A kind's code: that it draws instances that can be stored, and whose right answers earn their points."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, get_args

from generator.checking.faults import Faults
from generator.exam.spec.exercises import options_from
from generator.kinds.registry import instance_from, solved
from generator.model.boxes import boxes_of, extent_of, response_of, ticks_for
from generator.model.fields import WORKING, Field, FieldWithOptions
from generator.model.options import Difficulty, Options
from generator.model.part import Part
from generator.model.problem import Problem
from generator.model.stream import Stream

DRAWS, POINTS = 4, 2


def sample(name: str, faults: Faults) -> list[Problem[Any, Any]]:
    """Some of each difficulty, with the default parts, and one with each other part."""
    problems = []
    for difficulty in get_args(Difficulty):
        with faults.noting(f"difficulty '{difficulty}'"):
            options = options_from({"kind": name, "id": name, "points": POINTS, "difficulty": difficulty})
            if not options.weights():
                faults.add("its options ask for no part; give them `parts`, with a default")
            problems += _drawn(options, DRAWS, faults)
    for part in _other_parts(problems):
        with faults.noting(f"part '{part}'"):
            problems += _drawn(options_from({"kind": name, "id": name, "points": POINTS, "parts": [part]}), 1, faults)
    return problems


def _other_parts(problems: list[Problem[Any, Any]]) -> list[str]:
    def named(annotation: object) -> list[str]:
        return (
            [annotation]
            if isinstance(annotation, str)
            else [name for each in get_args(annotation) for name in named(each)]
        )

    asked = {part for each in problems for part in each.options.weights()}
    declared = type(problems[0].options).model_fields.get("parts") if problems else None
    return [part for part in named(declared and declared.annotation) if part not in asked]


def _drawn(options: Options, count: int, faults: Faults) -> list[Problem[Any, Any]]:
    instances = [options.kind_class.draw(options, Stream("check", number)) for number in (*range(count), 0)]
    if instances.pop() != instances[0]:
        faults.add("draw: the same stream gave two instances; take all randomness from `stream`")
    if count > 1 and len({each.identity for each in instances}) == 1:
        faults.add("draw: every stream gave the same instance, so every student would get it")
    for instance in instances:
        with faults.noting("storing an instance"):
            stored = instance_from(options, json.loads(json.dumps(instance.to_json())))
            if _as_json(solved(options, stored).answer()) != _as_json(solved(options, instance).answer()):
                faults.add("an instance has another answer once it is stored; keep all that it needs in its fields")
    return [solved(options, each) for each in instances]


def _as_json(value: object) -> object:
    return json.loads(json.dumps(value, allow_nan=False))


def parts_in(problem: Problem[Any, Any], faults: Faults) -> Iterator[Part]:
    """Those that it can give."""
    for name in problem.options.weights():
        with faults.noting(f"part '{name}'"):
            part = problem.part(name)
            for fault in _part_faults(part, name):
                faults.add(f"part '{name}': {fault}")
            yield part


def _part_faults(part: Part, name: str) -> Iterator[str]:
    if (part.slot or part.name) != name:
        yield f"it calls itself '{part.name}'"
    for called, times in Counter(each.name for each in part.fields).items():
        if times > 1 or called == WORKING or not re.fullmatch(r"\w+", called):
            yield f"'{called}' cannot name a field; use letters, digits and _, once each, and not '{WORKING}'"
    if len({tuple(name for name, _ in each.mistakes) for each in part.fields if each.mistakes}) > 1:
        yield "its fields list different mistakes; build them with with_mistakes"
    for field in (each for each in part.fields if each.is_closed):
        yield from (f"the field '{field.name}' {fault}" for fault in _field_faults(field))


def _field_faults(field: Field[Any]) -> Iterator[str]:
    if isinstance(field, FieldWithOptions) and not all(isinstance(each, str) for each in field.options):
        yield "has options that are not texts"
        return
    _as_json(field.to_json())
    ticks = ticks_for(field, field.expected)
    if not ticks <= {*boxes_of(field, extent_of(field))}:
        yield f"has no boxes for its right answer, {field.expected!r:.40}; look at its options, and at its sign"
    elif field.credit(response_of(field, ticks)) != 1:
        yield f"gives no full marks to its right answer as boxes can say it, {field.expected!r:.40}; round it"
