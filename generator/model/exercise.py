"""An exercise as it stands on a sheet: numbered, with lettered parts and the points of every field."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Any, NamedTuple

from generator.model.fields import WORKING, Field, Open
from generator.model.options import Options
from generator.model.part import Part
from generator.model.points import shares
from generator.model.problem import Problem
from generator.model.work import Work

BLANKS_PER_LINE = 5


class Slip(NamedTuple):
    """A usual mistake, and the fields that it changes, each with the response that it leads to."""

    name: str
    changes: list[tuple[Field[Any], object]]


@dataclass(frozen=True, eq=False)
class Item:
    """A part on a sheet. Its `fields` include the written working, if that earns points."""

    letter: str
    name: str
    template: str
    points: float
    subject: object
    problem: Problem[Any, Any]
    fields: list[Field[Any]]
    work: Work

    @property
    def room(self) -> float:
        return self.work.levels * (2.4 if self.work.boards else 1.6) + self.work.lines * 0.7

    @property
    def asked(self) -> list[Field[Any]]:
        """The fields that have a blank."""
        return [field for field in self.fields if field.name != WORKING]

    @property
    def working(self) -> Field[Any] | None:
        return next((field for field in self.fields if field.name == WORKING), None)

    @property
    def mistakes(self) -> list[Slip]:
        slips = []
        for column in zip(*(field.mistakes for field in self.asked if field.mistakes), strict=True):
            responses = zip((field for field in self.asked if field.mistakes), column, strict=True)
            changes = [(field, response) for field, (_, response) in responses if response != field.expected]
            slips.append(Slip(column[0][0], changes))
        return [slip for slip in slips if slip.changes]


class Exercise(NamedTuple):
    number: int
    problem: Problem[Any, Any]
    points: float
    items: list[Item]


def numbered(problems: Sequence[Problem[Any, Any]]) -> list[Exercise]:
    return [_exercise(number, problem) for number, problem in enumerate(problems, 1)]


def _exercise(number: int, problem: Problem[Any, Any]) -> Exercise:
    options: Options = problem.options
    points, items = options.points_by_part(), []
    for letter, part in zip(ascii_lowercase, problem.parts(), strict=False):
        slot = part.slot or part.name
        fields = _with_points(part, points[slot], part.working if options.working is None else options.working)
        items.append(Item(letter, part.name, part.template, points[slot], part.subject, problem, fields, part.work))
    return Exercise(number, problem, options.points or 0, items)


def _with_points(part: Part, points: float, working: float) -> list[Field[Any]]:
    """Where no closed field can carry points, the working takes them all."""
    closed = sum(field.weight for field in part.fields if field.is_closed)
    judged = [field for field in part.fields if not field.is_closed]
    working = working if closed else 1
    judged += [Open(WORKING)] if working else []
    for_working = round(points * working, 3)
    fields = _split([field for field in part.fields if field.is_closed], points - for_working) + _split(
        judged, for_working
    )
    return [replace(field, id=f"{part.slot or part.name}.{field.name}", part=part.name) for field in fields]


def _split(fields: list[Field[Any]], points: float) -> list[Field[Any]]:
    weights = [field.weight for field in fields]
    if not points or not any(weights):
        return fields
    return [
        replace(field, points=share) for field, share in zip(fields, shares(points, weights, (50, 25, 10)), strict=True)
    ]


def in_lines(fields: Sequence[Field[Any]]) -> list[list[Field[Any]]]:
    """Their blanks: short ones share a line, and a list takes its own."""
    lines: list[list[Field[Any]]] = []
    for field in fields:
        if not lines or field.is_list or lines[-1][0].is_list or len(lines[-1]) == BLANKS_PER_LINE:
            lines.append([])
        lines[-1].append(field)
    return lines
