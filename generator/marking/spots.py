"""What a scanned field's boxes and cells hold, as read and as people have settled them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from generator.exam.record.layout import PrintedBox, PrintedCell, PrintedField
from generator.marking.storage.rows import Doubt, Scan, Subject
from generator.model.boxes import TickBox, ticks_for
from generator.model.cells import right_text, ticks_written
from generator.model.fields import Field


def spot_subject(scan: Scan, spot: str) -> Subject:
    """It holds for any scan of that paper. Its value says whether a box is marked, or is the text of a cell."""
    return Subject("box", scan.reading.code, "", f"{scan.reading.printing} {spot}")


class SeenSpot(NamedTuple):
    """A box or a cell. `settled` is None until a person says what it holds."""

    scan: Scan
    printed: PrintedBox | PrintedCell
    doubts: Collection[Doubt] = ()
    settled: bool | str | None = None

    @property
    def subject(self) -> Subject:
        return spot_subject(self.scan, self.printed.id)

    @property
    def is_cell(self) -> bool:
        return isinstance(self.printed, PrintedCell)

    @property
    def read(self) -> bool | str:
        reading, name = self.scan.reading, self.printed.id
        return reading.written.get(name, "") if self.is_cell else name in reading.marked

    @property
    def value(self) -> bool | str:
        return self.read if self.settled is None else self.settled


class ScannedField(NamedTuple):
    """By id, `notable` has its cells, its first box, and any box with a mark, a doubt or a decision."""

    printed: PrintedField
    notable: Mapping[str, SeenSpot]
    pages: Sequence[Scan]

    @property
    def scans(self) -> list[str]:
        return [scan.key for scan in self.pages]

    @property
    def offered(self) -> Collection[TickBox]:
        return self.printed.boxes.values()

    def boxes(self) -> list[SeenSpot]:
        return [spot for spot in self.notable.values() if not spot.is_cell]

    def cells(self, line: str) -> list[SeenSpot]:
        return [self.notable[cell] for cell in self.printed.lines[line]]

    def text(self, line: str) -> str:
        """Whichever of its cells were used."""
        return "".join(str(cell.value) for cell in self.cells(line))

    def ticks(self, field: Field[Any]) -> frozenset[TickBox]:
        marked = (self.printed.boxes[spot.printed.id] for spot in self.boxes() if spot.value)
        return frozenset(marked).union(*(ticks_written(field, line, self.text(line)) for line in self.printed.lines))

    def can_say(self, field: Field[Any]) -> bool:
        """Whether the right answer fits the paper, which it may not once a key is corrected."""
        lines = self.printed.lines
        is_short = all(len(right_text(field, line)) <= len(cells) for line, cells in lines.items())
        return is_short and all(box in self.offered or box.line in lines for box in ticks_for(field, field.expected))
