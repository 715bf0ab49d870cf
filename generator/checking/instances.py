"""A kind's code: that it draws instances that can be stored, and whose right answers earn their points."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, get_args

from generator.checking.faults import Faults
from generator.errors import InputError
from generator.exam.spec.exercises import options_from
from generator.kinds.answerable import Flaw, flaw_of
from generator.kinds.registry import instance_from, solved
from generator.model.boxes import boxes_of, extent_of, response_of, ticks_for
from generator.model.fields import WORKING, Field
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
            if _answer(solved(options, stored)) != _answer(solved(options, instance)):
                faults.add("an instance has another answer once it is stored; keep all that it needs in its fields")
    return [solved(options, each) for each in instances]


def _answer(problem: Problem[Any, Any]) -> object:
    answer = problem.answer()
    try:
        return _as_json(answer)
    except (TypeError, ValueError) as error:
        remedy = "write a Fraction or an infinity as str(x), and a set as sorted(x)"
        raise InputError(f"answer() must return only what JSON can hold ({error}); {remedy}") from None


def _as_json(value: object) -> object:
    return json.loads(json.dumps(value, allow_nan=False))


def parts_in(problem: Problem[Any, Any], faults: Faults) -> Iterator[Part]:
    """Those that it can give."""
    for name in problem.options.weights():
        with faults.noting(f"part '{name}'"):
            part = problem.part(name)
            for fault in _part_faults(part, name):
                faults.add(f"part '{name}': {fault}")
            for field in (each for each in part.fields if each.is_closed):
                if flaw := flaw_of(field) or _flaw_in_boxes(field):
                    faults.add(flaw.of(name, field), f"{name}.{field.name}: {flaw.remedy}")
            yield part


def _part_faults(part: Part, name: str) -> Iterator[str]:
    if (part.slot or part.name) != name:
        yield f"it calls itself '{part.name}'"
    for called, times in Counter(each.name for each in part.fields).items():
        if times > 1 or called == WORKING or not re.fullmatch(r"\w+", called):
            yield f"'{called}' cannot name a field; use letters, digits and _, once each, and not '{WORKING}'"
    if len({tuple(name for name, _ in each.mistakes) for each in part.fields if each.mistakes}) > 1:
        yield "its fields list different mistakes; build them with with_mistakes"


def _flaw_in_boxes(field: Field[Any]) -> Flaw | None:
    _as_json(field.to_json())
    ticks = ticks_for(field, field.expected)
    if ticks <= {*boxes_of(field, extent_of(field))} and field.credit(response_of(field, ticks)) == 1:
        return None
    return Flaw(f"has the answer {field.expected!r:.40}, which its boxes cannot say", "use another type of field")
