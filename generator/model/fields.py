"""The answer to a part, as typed fields. Blanks, key, record, Moodle's gaps and marking all read them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from dataclasses import field as dataclass_field
from fractions import Fraction
from itertools import takewhile
from typing import Any, ClassVar, Generic, NotRequired, TypedDict, TypeVar

from generator.files.intervals import Span, SpanJson, union
from generator.files.values import json_value

Response = TypeVar("Response")
Vocabulary = str
"""How a field's options are worded: `state`, as they are; `yes_no`; or any other, by its kind's macro `option`."""
YES, NO = "yes", "no"


class FieldJson(TypedDict):
    id: str
    part: str
    type: str
    options: NotRequired[list[str]]
    expected: object
    points: float
    penalty: NotRequired[float]
    tolerance: NotRequired[float]


@dataclass(frozen=True)
class Field(ABC, Generic[Response]):
    """A kind gives `weight`; `id`, `part` and `points` follow when the exercise is put on a sheet.

    `mistakes` has, under the name of each usual mistake, the response that it leads to.
    """

    type: ClassVar[str]
    is_closed: ClassVar[bool] = True
    is_list: ClassVar[bool] = False
    is_route: ClassVar[bool] = False

    name: str
    expected: Response
    _: KW_ONLY
    weight: float = 1
    mistakes: Sequence[tuple[str, Response]] = ()
    id: str = ""
    part: str = ""
    points: float = 0

    @abstractmethod
    def credit(self, response: Response) -> float:
        """The share of the points, from 0 to 1, that a response earns."""

    def score(self, response: Response) -> float:
        return self.points * self.credit(response)

    def rounded_to(self, target: Response, response: Response) -> Response:
        """The response, with each number that passes for the target's changed to it."""
        return response

    def written(self, response: Response) -> object:
        """As JSON holds it."""
        return response

    def to_json(self) -> FieldJson:
        expected = self.written(self.expected)
        return {"id": self.id, "part": self.part, "type": self.type, "expected": expected, "points": self.points}


@dataclass(frozen=True)
class FieldWithOptions(Field[Response]):
    options: Sequence[str]
    vocabulary: Vocabulary = "state"

    def to_json(self) -> FieldJson:
        return {**super().to_json(), "options": list(self.options)}


@dataclass(frozen=True)
class Choice(FieldWithOptions[str]):
    """A wrong choice costs the share `penalty` of its points."""

    type = "choice"

    penalty: float = 0

    def credit(self, response: str) -> float:
        return 1.0 if response == self.expected else 0.0 - self.penalty

    def to_json(self) -> FieldJson:
        return {**super().to_json(), "penalty": self.penalty} if self.penalty else super().to_json()


def yes_or_no(name: str, is_yes: bool, weight: float = 1) -> Choice:
    return Choice(name, YES if is_yes else NO, (YES, NO), "yes_no", weight=weight)


@dataclass(frozen=True)
class Subset(FieldWithOptions[frozenset[str]]):
    type, is_list = "subset", True

    may_be_empty: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "expected", frozenset(self.expected))

    def credit(self, response: frozenset[str]) -> float:
        """Each right member earns its share, and a wrong one costs at least as much: choosing all earns nothing."""
        if not self.expected:
            return float(not response)
        wrong_options = max(1, len(self.options) - len(self.expected))
        penalty = len(response - self.expected) / min(len(self.expected), wrong_options)
        return max(0.0, len(response & self.expected) / len(self.expected) - penalty)

    def errors(self, response: frozenset[str]) -> tuple[list[str], list[str]]:
        """What a response has in excess, and what it lacks."""
        return self.written(response - self.expected), self.written(self.expected - response)

    def written(self, response: frozenset[str]) -> list[str]:
        """In the order of the options."""
        return [*(option for option in self.options if option in response), *sorted(response.difference(self.options))]


@dataclass(frozen=True)
class Branches(Subset):
    """The branches of a figure that are cut off, each named by the node below it.

    `above` has the branch above each. A cross under another cross says nothing new, and is ignored.
    """

    above: Mapping[str, str] = dataclass_field(default_factory=dict)

    def credit(self, response: frozenset[str]) -> float:
        return super().credit(self.topmost(response))

    def topmost(self, response: frozenset[str]) -> frozenset[str]:
        def is_cut_off(branch: str | None) -> bool:
            return branch is not None and (branch in response or is_cut_off(self.above.get(branch)))

        return frozenset(branch for branch in response if not is_cut_off(self.above.get(branch)))


@dataclass(frozen=True)
class Steps(FieldWithOptions[tuple[str, ...]]):
    """A sequence of options, of which the statement itself fixes the first `given`.

    A student may end it with `closing`, such as the goal after a search's expansions, or leave that out.
    `length` is how many steps are asked for, if the statement says.
    `letters`, if given, has what is written in cells for each option.
    If it `may_be_empty`, it has a box for "none" even where no variant needs one.
    """

    type, is_list = "sequence", True

    given: int = 0
    closing: str = ""
    length: int = 0
    letters: Sequence[str] = ()
    may_be_empty: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "expected", tuple(self.expected))

    def credit(self, response: tuple[str, ...]) -> float:
        """The steps before the first wrong one count, since all that follows depends on it."""
        if response == self.expected:
            return 1.0
        pairs = zip(response, self.expected, strict=False)
        right = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs)) - self.given
        return right / (max(len(response), len(self.expected)) - self.given) if right > 0 else 0.0

    def written(self, response: tuple[str, ...]) -> list[str]:
        return list(response)


@dataclass(frozen=True)
class Route(Steps):
    """A path to a goal, empty if there is none. Where it cannot be written out, it is picked among `candidates`."""

    is_route = True

    candidates: Callable[[], Sequence[tuple[str, ...]]] = tuple


def as_fraction(number: float) -> Fraction:
    """The one that was written in cells, and read as a number with nine decimals."""
    return Fraction(number).limit_denominator(10_000)


def _is_same_number(given: float | None, right: float | None, tolerance: float = 0) -> bool:
    if given is None or right is None:
        return given is right
    return math.isclose(given, right, rel_tol=0, abs_tol=tolerance + 1e-9)


@dataclass(frozen=True)
class Number(Field[float | None]):
    """None says that there is no such number. If it may be ±∞, `possible` lists every value that it may have.

    If a whole class has one answer, `least_cells` keeps its cells from telling how long it is. It has room for at
    least so many `decimals`, and a response within `tolerance` of it is right.
    """

    type = "number"

    possible: Sequence[float] = ()
    may_be_none: bool = False
    is_signed: bool = True
    least_cells: int = 0
    decimals: int = 0
    tolerance: float = 0

    def credit(self, response: float | None) -> float:
        return float(_is_same_number(response, self.expected, self.tolerance))

    def rounded_to(self, target: float | None, response: float | None) -> float | None:
        return target if _is_same_number(response, target, self.tolerance) else response

    def to_json(self) -> FieldJson:
        return {**super().to_json(), "tolerance": self.tolerance} if self.tolerance else super().to_json()

    def written(self, response: float | None) -> float | str | None:
        return None if response is None else json_value(response)


@dataclass(frozen=True)
class Quotient(Field[Fraction]):
    """An exact number, which need not be given in its lowest terms."""

    type = "fraction"

    is_signed: bool = False

    def credit(self, response: Fraction) -> float:
        return float(response == self.expected)

    def written(self, response: Fraction) -> str:
        return str(response)


@dataclass(frozen=True)
class FieldWithColumns(Field[tuple[float | None, ...]]):
    """A row of a table, with a number under each of `columns`, scored cell by cell. None is a cell left empty."""

    is_list = True

    columns: Sequence[str]

    def credit(self, response: tuple[float | None, ...]) -> float:
        return sum(map(_is_same_number, response, self.expected)) / len(self.expected)

    def written(self, response: tuple[float | None, ...]) -> list[float | str | None]:
        return [None if number is None else json_value(number) for number in response]


@dataclass(frozen=True)
class NumberRow(FieldWithColumns):
    """Each cell is asked for as a Number is. If one may be ±∞, `possible` lists every value that a cell may have."""

    type = "row"

    possible: Sequence[float] = ()
    is_signed: bool = True
    decimals: int = 0
    tolerance: float = 0

    def credit(self, response: tuple[float | None, ...]) -> float:
        return super().credit(self.rounded_to(self.expected, response))

    def rounded_to(self, target: Sequence[float | None], response: Sequence[float | None]) -> tuple[float | None, ...]:
        pairs = zip(response, target, strict=False)
        return tuple(right if _is_same_number(given, right, self.tolerance) else given for given, right in pairs)

    def to_json(self) -> FieldJson:
        return {**super().to_json(), "tolerance": self.tolerance} if self.tolerance else super().to_json()

    def __post_init__(self) -> None:
        object.__setattr__(self, "expected", tuple(self.expected))
        if not self.columns or len(self.expected) != len(self.columns) or None in self.expected:
            raise ValueError(f"the row '{self.name}' needs one or more columns, and a number for each")
        if any(cell not in self.possible for cell in self.expected if self.possible or cell in (math.inf, -math.inf)):
            raise ValueError(f"the row '{self.name}' needs `possible` to list every value that a cell may have")


@dataclass(frozen=True)
class NodeValues(FieldWithColumns):
    """A value in each of a figure's nodes, which `columns` name. One that is expected to be None is never reached.

    Each has `width` cells, or its own of `widths`, for digits and `symbols`. All these must follow from the statement,
    and not from the answer. With "/" among the symbols, the values are fractions.
    """

    type = "nodes"

    width: int = 2
    symbols: str = ""
    widths: Sequence[int] = ()

    def exact(self, number: float) -> float | Fraction:
        return as_fraction(number) if "/" in self.symbols and math.isfinite(number) else number

    def written(self, response: tuple[float | None, ...]) -> list[float | str | None]:
        cells = super().written(response)
        return [str(self.exact(cell)) if isinstance(cell, float) and "/" in self.symbols else cell for cell in cells]

    def credit(self, response: tuple[float | None, ...]) -> float:
        reached = [pair for pair in zip(response, self.expected, strict=True) if pair[1] is not None]
        return sum(_is_same_number(*pair) for pair in reached) / len(reached)

    def changed(self, response: tuple[float | None, ...]) -> tuple[float | None, ...]:
        """Only its wrong values or, if it merely stops sooner, all of them."""
        wrong = tuple(None if _is_same_number(*pair) else pair[0] for pair in zip(response, self.expected, strict=True))
        return wrong if any(each is not None for each in wrong) else response


@dataclass(frozen=True)
class Signs(FieldWithColumns):
    """A row whose statement gives each cell's size, so that the answer sheet asks only for its sign."""

    type = "numbers"


@dataclass(frozen=True)
class Interval(Field[tuple[Span, ...]]):
    """A set of real numbers. The statement itself rules out those below `least`, so a response need not."""

    type = "interval"

    least: float = -math.inf

    def credit(self, response: tuple[Span, ...]) -> float:
        """Half for the right ends, if one of them is wrongly open or closed."""
        allowed = (span if span.low >= self.least else span._replace(low=self.least, has_low=True) for span in response)
        given, right = union(allowed), union(self.expected)
        return 1.0 if given == right else 0.5 * ([span[:2] for span in given] == [span[:2] for span in right])

    def written(self, response: tuple[Span, ...]) -> list[SpanJson]:
        return [span.to_json() for span in response]


@dataclass(frozen=True)
class Open(Field[float]):
    """What a person must judge. Its response is the share of the points that they give."""

    type, is_closed = "open", False

    expected: float = 1

    def credit(self, response: float) -> float:
        return min(1.0, max(0.0, response))

    def written(self, response: float) -> None:
        return None


WORKING = "working"
"""The name of the open field for a part's drawing or reasoning, which takes its room and no blank."""


def with_mistakes(
    right: Sequence[Field[Any]], mistaken: Iterable[tuple[str, Sequence[Field[Any]]]]
) -> list[Field[Any]]:
    """`mistaken` has each mistake's name, and the fields filled in from its own trace. One left out stays right."""
    others = [(name, {each.name: each.expected for each in fields}) for name, fields in mistaken]
    names = {field.name for field in right}
    for name, responses in others:
        if unknown := responses.keys() - names:
            raise ValueError(f"the mistake '{name}' has a field '{min(unknown)}'; name it as one of {sorted(names)}")
    return [
        replace(field, mistakes=[(name, responses.get(field.name, field.expected)) for name, responses in others])
        for field in right
    ]
