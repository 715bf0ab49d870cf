"""A constraint problem, as an instructor writes it and as exam.json stores it."""

import math
import operator
import re
from collections.abc import Callable, Iterator
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from generator import kit
from generator.kinds.csp.options import Theme
from generator.kinds.csp.solver import Arc, Csp, Value

MOST_VARIABLES, MOST_VALUES, MOST_CONSTRAINTS, LONGEST_VALUE = 100, 30, 1000, 40
SIGNS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "!=": operator.ne,
}  # fmt: skip
ALSO_WRITTEN = {"≤": "<=", "≥": ">=", "≠": "!=", "<>": "!=", "==": "="}
PRINTED = {"<=": "≤", ">=": "≥", "!=": "≠"}
Relation = str | list[tuple[Value, Value]]


def _value(given: object) -> Value:
    if type(given) in (int, float) and isinstance(given, int | float) and math.isfinite(given):
        return int(given) if given == int(given) else given
    if not isinstance(given, str) or not 0 < len(text := " ".join(given.split())) <= LONGEST_VALUE:
        raise ValueError(f"{given!r:.40} is not a value; write a number, or up to {LONGEST_VALUE} characters in quotes")
    return _value(float(text)) if re.fullmatch(r"-?(0|[1-9]\d{0,8})(\.\d{1,6})?", text) else text


def _relation(given: object) -> Relation:
    if isinstance(given, str) and (sign := ALSO_WRITTEN.get(given.strip(), given.strip())) in SIGNS:
        return sign
    if isinstance(given, list) and all(isinstance(pair, list | tuple) and len(pair) == 2 for pair in given):
        return [(_value(first), _value(second)) for first, second in given]
    raise ValueError(f"{given!r:.40} is not a relation; write {', '.join(SIGNS)}, or a list of the allowed pairs")


def _three_things(given: object) -> object:
    """The allowed pairs may also come last."""
    if not isinstance(given, list | tuple) or len(given) != 3:
        raise ValueError('write a variable, a relation and another variable, such as ["A", "<", "B"]')
    return [given[0], given[2], given[1]] if isinstance(given[2], list) else given


Domain = Annotated[list[Annotated[Any, PlainValidator(_value)]], Field(min_length=1, max_length=MOST_VALUES)]
Constraint = Annotated[
    tuple[kit.ShortName, Annotated[Any, PlainValidator(_relation)], kit.ShortName], BeforeValidator(_three_things)
]


class CspInstance(kit.Instance):
    """A drawn map has its `regions`: a text for each row of squares, with the variable that each belongs to."""

    variables: Annotated[dict[kit.ShortName, Domain], Field(min_length=1, max_length=MOST_VARIABLES)]
    constraints: Annotated[list[Constraint], Field(max_length=MOST_CONSTRAINTS)]
    theme: Theme | None = None
    regions: list[str] = []  # noqa: RUF012

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if problem := next(self._problems(), None):
            raise ValueError(problem)
        return self

    def _problems(self) -> Iterator[str]:
        for name, domain in self.variables.items():
            if len({*domain}) < len(domain):
                yield f"variables: {name} has a value twice; keep one"
        if not {*"".join(self.regions)} <= self.variables.keys() or len({*map(len, self.regions)}) > 1:
            yield "regions: give texts of one length, in which each letter is a variable"
        for number, constraint in enumerate(self.constraints, 1):
            yield from (f"constraints.{number}: {problem}" for problem in self._faults(*constraint))

    def _faults(self, first: str, relation: Relation, second: str) -> Iterator[str]:
        for name in (name for name in (first, second) if name not in self.variables):
            remedy = "to rule out a value, take it from the domain" if name[-1].isdigit() else ""
            yield f"'{name}' is not a variable; {remedy or kit.suggestion(name, self.variables)}"
        ours, theirs = self.variables[first], self.variables[second]
        if first == second:
            yield f"it joins {first} to itself; to rule out a value, take it from the domain"
        if isinstance(relation, list):
            for pair in (pair for pair in relation if pair[0] not in ours or pair[1] not in theirs):
                yield f"the pair {list(pair)} is not a value of {first} and then one of {second}"
        elif relation not in ("=", "!=") and any(isinstance(value, str) for value in (*ours, *theirs)):
            yield f"{relation} compares numbers, and {first} or {second} has a text; list the allowed pairs"

    @property
    def csp(self) -> Csp:
        """All the constraints between two variables make one arc each way."""
        allowed: dict[Arc, set[tuple[Value, Value]]] = {}
        for first, relation, second in self.constraints:
            if isinstance(relation, list):
                pairs = {*relation}
            else:
                pairs = {(a, b) for a in self.variables[first] for b in self.variables[second] if SIGNS[relation](a, b)}
            allowed[first, second] = allowed.get((first, second), pairs) & pairs
            allowed[second, first] = {(b, a) for a, b in allowed[first, second]}
        return Csp({name: tuple(domain) for name, domain in self.variables.items()}, allowed)
