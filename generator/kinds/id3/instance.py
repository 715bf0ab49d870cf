"""A table of examples, as an instructor writes it and as exam.json stores it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from generator import kit
from generator.kinds.id3.solver import Data, Example

MOST_EXAMPLES, MOST_ATTRIBUTES, MOST_VALUES, MOST_NEW = 1000, 12, 30, 10
UNKNOWN = ("", "?", "¿?")
NUMBERING = {"", "#", "n", "nº", "n.º", "n°", "no.", "id", "ejemplo", "example", "caso", "día", "dia", "day"}
ACCENTS = str.maketrans("áéíóú", "aeiou")
Row = list[kit.ShortName]


class Id3Instance(kit.Instance):
    """The last of the `header` is the class, which the `new` examples lack. poda's own words are `translated`."""

    header: Annotated[Row, Field(min_length=2, max_length=MOST_ATTRIBUTES + 1)]
    examples: Annotated[list[Row], Field(min_length=1, max_length=MOST_EXAMPLES)]
    new: Annotated[list[Row], Field(max_length=MOST_NEW)] = []  # noqa: RUF012
    translated: bool = False

    @model_validator(mode="after")
    def _is_a_table(self) -> Self:
        if problem := next(self._problems(), None):
            raise ValueError(problem)
        return self

    def _problems(self) -> Iterator[str]:
        if repeated := [name for name, times in Counter(self.header).items() if times > 1]:
            yield f"two columns are called '{repeated[0]}'; rename one"
        for key, rows, size in (
            ("examples", self.examples, len(self.header)),
            ("new", self.new, len(self.header) - 1),
        ):
            yield from (f"{key}.{n}: it needs {size} values" for n, row in enumerate(rows, 1) if len(row) != size)
        for name, values in self.data.values.items():
            if len(values) > MOST_VALUES:
                yield f"the column '{name}' has {len(values)} values, past the limit of {MOST_VALUES}; group them"
        for name, value in (pair for each in self.new_examples for pair in each.items()):
            if value not in (known := self.data.values[name]):
                yield f"a new example has '{value}' for {name}, which no other has; {kit.suggestion(value, known)}"

    @cached_property
    def data(self) -> Data:
        return Data(
            self.header[:-1], self.header[-1], [dict(zip(self.header, row, strict=True)) for row in self.examples]
        )

    @property
    def new_examples(self) -> list[Example]:
        return [dict(zip(self.header, row, strict=False)) for row in self.new]

    @property
    def identity(self) -> str:
        return repr((self.header, sorted(self.examples)))


def read_examples(path: Path) -> Id3Instance:
    """A row whose class is empty or "?" is a new example. A first column that only numbers the rows is left out."""
    if path.suffix.lower() in (".json", ".toml"):
        return kit.read_model(Id3Instance, path)
    sheet = kit.read_table(path)
    header = list(sheet.header.cells)
    rows = [[row.cell(place) for place in range(len(header))] for row in sheet.rows]
    kept = [place for place, name in enumerate(header) if name or any(row[place] for row in rows)]
    if len(kept) > 2 and _numbers_the_rows(header[kept[0]], [row[kept[0]] for row in rows]):
        kept.pop(0)
    if not all(header[place] for place in kept):
        raise kit.InputError(f"{sheet.at(sheet.header.number)}: a column has no name; give it one")
    for row, place in ((row, place) for row in sheet.rows for place in kept[:-1] if row.cell(place) in UNKNOWN):
        raise kit.InputError(
            f"{sheet.at(row.number)}: it has no value for '{header[place]}'; fill it in or delete the row"
        )
    table = list(zip(*(_spelt_alike([row[place] for row in rows]) for place in kept), strict=True))
    known, new = [row for row in table if row[-1] not in UNKNOWN], [row[:-1] for row in table if row[-1] in UNKNOWN]
    try:
        return kit.validated(Id3Instance, {"header": [header[place] for place in kept], "examples": known, "new": new})
    except kit.InputError as error:
        raise error.at(path) from None


def _numbers_the_rows(heading: str, cells: Sequence[str]) -> bool:
    """Such as 1, 2, 3 or D1, D2, D3. ID3 would split on it alone."""
    filled = [cell for cell in cells if cell]
    is_counted = all(cell.lower().lstrip("abcdefghijklmnopqrstuvwxyz_ ") == str(n) for n, cell in enumerate(filled, 1))
    return len({*filled}) == len(filled) > 2 and (heading.lower() in NUMBERING or (is_counted and len(filled) > 4))


def _spelt_alike(cells: Sequence[str]) -> list[str]:
    """«Sí», «si» and «SI.» are one value, spelt as it first is."""
    first: dict[str, str] = {}
    return [first.setdefault(cell.casefold().translate(ACCENTS).removesuffix("."), str(cell)) for cell in cells]
