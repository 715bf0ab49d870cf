"""An exercise as it stands on a sheet: numbered, with lettered parts and the points of every field."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Any, NamedTuple

from generator.model.abilities import InPlace, Written
from generator.model.answer_sheet import BoxedField, scored_fields
from generator.model.boxes import ticks_for
from generator.model.fields import WORKING, Field, FieldWithColumns, Open
from generator.model.options import Answers, Options
from generator.model.part import Follow, Part, Place
from generator.model.points import shares
from generator.model.problem import Problem
from generator.model.sizes import Size, Sizes, sizes_of
from generator.model.work import MINUTES_TO_COPY, MINUTES_TO_READ, Work

# In points, what handwriting takes: a blank of each type, and each character of a list.
BLANK_WIDTH = {"choice": 40, "number": 32, "fraction": 36, "interval": 95, "open": 95}
CHARACTER_WIDTH = 7
# In points: a blank gets at most four lines, and TeX cannot take a length past 16,383.
WIDEST_BLANK = 2500
SPARE_ROWS = 2
# In cm. It leaves a page enough for a figure, a question and its cells.
MOST_ROOM_BESIDE = 17.5
FIELD_UNITS = (50, 10)


class Slip(NamedTuple):
    """A usual mistake, and the fields that it changes, each with the response that it leads to."""

    name: str
    changes: list[tuple[Field[Any], object]]


@dataclass(frozen=True, eq=False)
class Item:
    """A part on a sheet. Its `fields` include the written working, if that earns points.

    `boxed` are those that have boxes or cells, on the answer sheet or beside it.
    """

    number: int
    letter: str
    name: str
    template: str
    points: float
    subject: object
    problem: Problem[Any, Any]
    fields: list[Field[Any]]
    size: Size
    place: Place
    own_room: float | None
    boxed: Sequence[BoxedField] = ()
    is_dealt: bool = False
    """Whether other students may have another question in its place."""
    answers: Answers = "blanks"
    placed: Collection[str] = ()
    follow: Follow | None = None

    @property
    def label(self) -> str:
        return f"{self.number}{self.letter}"

    @property
    def shown_label(self) -> str:
        """The only part of an exercise is printed without its letter."""
        return self.label if len(self.problem.options.all_weights()) > 1 else str(self.number)

    @property
    def work(self) -> Work:
        return Work(**self.size.work)

    @property
    def is_calculation(self) -> bool:
        """Whether it asks for rounded numbers."""
        return any(getattr(each, "decimals", 0) for each in self.fields)

    @property
    def minutes(self) -> float:
        copied = scored_fields(self.label, self.fields) if self.answers == "sheet" else ()
        marks = sum(1 + len(ticks_for(field, field.expected)) for _, field in copied)
        return self.work.minutes + marks * MINUTES_TO_COPY

    @property
    def room(self) -> float:
        """In cm. What is answered on a printed tree or table needs no drawing, unless its states have no names."""
        if self.own_room is not None:
            return self.own_room
        is_drawn = self.place == "room" or (self.place == "lists" and self.work.boards)
        room = round(self.work.writing_room + (self.work.drawing_room if is_drawn else 0), 1)
        return min(room, MOST_ROOM_BESIDE) if self.answers == "beside" else room

    @property
    def rows(self) -> int:
        """Of the table of lists."""
        return self.work.steps + SPARE_ROWS

    def blank_width(self, field: Field[Any]) -> float:
        if not field.is_list:
            return BLANK_WIDTH[field.type]
        return min(WIDEST_BLANK, (self.size.lengths.get(field.name, 0) + 3) * CHARACTER_WIDTH)

    @property
    def asked(self) -> list[Field[Any]]:
        """The fields that have a blank, or boxes."""
        return [field for field in self.fields if field.name != WORKING]

    @property
    def with_blank(self) -> list[Field[Any]]:
        """A table to fill in stays beside its question, which needs its columns, even if there is an answer sheet."""
        boxed = [each.field for each in self.boxed]
        gone = [each.name for each in boxed if self.answers == "beside" or not isinstance(each, FieldWithColumns)]
        return [field for field in self.asked if field.name not in gone]

    def boxed_field(self, name: str) -> BoxedField | None:
        return next((each for each in self.boxed if each.field.name == name), None)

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

    @property
    def minutes(self) -> int:
        return round(MINUTES_TO_READ + sum(item.minutes for item in self.items))


def numbered(
    problems: Sequence[Problem[Any, Any]], sizes: Mapping[str, Sizes] | None = None, answers: Answers = "blanks"
) -> list[Exercise]:
    """`sizes`, by exercise id, are the class's; without them, each problem has its own."""
    return [
        _exercise(number, each, (sizes or {}).get(each.options.id, {}), answers, each.predictable_fields())
        for number, each in enumerate(problems, 1)
    ]


def with_every_field_counting(problem: Problem[Any, Any]) -> Exercise:
    """For practice, where nobody gains by knowing which answers are nearly always the same."""
    return _exercise(1, problem, {}, "blanks", ())


def share_rules(exercises: Sequence[Exercise]) -> None:
    """On one sheet, rules that an earlier exercise has given are not given again."""
    first: dict[object, int] = {}
    for number, problem, _, _ in exercises:
        if (rules := problem.options.shared_rules()) and first.setdefault(rules, number) != number:
            problem.rules_given_in = first[rules]


def parts_of(problem: Problem[Any, Any], answers: Answers = "blanks") -> list[Part]:
    """Every search that the sheets show is done by the time this returns."""
    return _parts(problem, answers, problem.predictable_fields())


def _parts(problem: Problem[Any, Any], answers: Answers, predictable: Collection[str]) -> list[Part]:
    options = problem.options
    title = options.title if not options.weights() else ""
    written = problem.custom_parts() if isinstance(problem, Written) else options.custom_parts()
    parts = [
        *map(problem.part, options.weights()),
        *(each.part(name, options.pictures, title) for name, each in written.items()),
    ]
    if answers == "beside" and isinstance(problem, InPlace):
        # If the working earns all of a part's points, it has no cells or boxes to place.
        parts = [each if options.working == 1 and not each.is_even else problem.in_place(each) for each in parts]
    return [_without_points_for(predictable, part) for part in parts]


def _without_points_for(predictable: Collection[str], part: Part) -> Part:
    """If the working earns points, it gets those fields' too."""
    fields = [replace(each, weight=0) if f"{part.name}.{each.name}" in predictable else each for each in part.fields]
    before, after = (sum(each.weight for each in group if each.is_closed) for group in (part.fields, fields))
    if after == before or not part.working:
        return replace(part, fields=fields)
    return replace(part, fields=fields, working=1 - (1 - part.working) * after / before)


def _exercise(
    number: int, problem: Problem[Any, Any], sizes: Sizes, answers: Answers, predictable: Collection[str]
) -> Exercise:
    options: Options = problem.options
    parts, points, items = _parts(problem, answers, predictable), options.points_by_part(), []
    sizes = sizes if sizes.keys() == points.keys() else sizes_of([parts])
    for letter, part in zip(ascii_lowercase, parts, strict=False):
        slot = part.slot or part.name
        fields = _with_points(part, points[slot], options.working)
        room = options.room.get(slot) if isinstance(options.room, dict) else options.room
        layout = sizes[slot], part.place or options.place_of(slot), room if part.room is None else part.room
        about = part.name, part.template, points[slot], part.subject
        item = Item(number, letter, *about, problem, fields, *layout, is_dealt=bool(part.slot), answers=answers)
        items.append(replace(item, placed=part.placed, follow=part.follow))
    return Exercise(number, problem, options.points or 0, items)


def _points_for_working(part: Part, points: float, share: float | None) -> float:
    """The instructor's share is exact and the usual one rounded. With no closed field to carry points, it is all."""
    if not any(field.weight for field in part.fields if field.is_closed):
        return points
    if share is not None:
        return round(points * share, 3)
    return shares(points, [1 - part.working, part.working], FIELD_UNITS)[1]


def _with_points(part: Part, points: float, share: float | None) -> list[Field[Any]]:
    if part.is_even:
        return _named(part, [replace(field, points=points / len(part.fields)) for field in part.fields])
    for_working = _points_for_working(part, points, share)
    judged = [field for field in part.fields if not field.is_closed] + [Open(WORKING)] * bool(for_working)
    fields = _split([field for field in part.fields if field.is_closed], points - for_working) + _split(
        judged, for_working
    )
    return _named(part, fields)


def _named(part: Part, fields: list[Field[Any]]) -> list[Field[Any]]:
    return [replace(field, id=f"{part.slot or part.name}.{field.name}", part=part.name) for field in fields]


def _split(fields: list[Field[Any]], points: float) -> list[Field[Any]]:
    weights = [field.weight for field in fields]
    if not points or not any(weights):
        return fields
    return [
        replace(field, points=share) for field, share in zip(fields, shares(points, weights, FIELD_UNITS), strict=True)
    ]
