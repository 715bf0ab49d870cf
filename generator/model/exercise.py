"""An exercise as it stands on a sheet: numbered, with lettered parts and their points."""

from string import ascii_lowercase
from typing import Any, NamedTuple

from generator.model.points import shares
from generator.model.problem import Problem


class Item(NamedTuple):
    letter: str
    name: str
    template: str
    points: float
    subject: object


class Exercise(NamedTuple):
    number: int
    problem: Problem[Any]
    points: float
    items: list[Item]


def numbered(problems: list[Problem[Any]]) -> list[Exercise]:
    return [_exercise(number, problem) for number, problem in enumerate(problems, 1)]


def _exercise(number: int, problem: Problem[Any]) -> Exercise:
    parts, points = problem.parts(), problem.options.points or 0
    split = shares(points, [part.weight for part in parts])
    items = [
        Item(letter, part.name, part.template, share, part.subject)
        for letter, part, share in zip(ascii_lowercase, parts, split, strict=False)
    ]
    return Exercise(number, problem, points, items)
