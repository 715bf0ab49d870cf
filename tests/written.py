"""An exam answered beside its questions, whose pages are handed in as readings, with no scanner."""

from generator.exam.record.layout import read_layouts
from generator.marking.storage.rows import Reading

from classroom import add_scan
from support import run_exam

MINIMAX, ALPHABETA, COMPARE, TABLE = "tree/minimax", "tree/alphabeta", "tree/compare", "table/alphabeta"
BESIDE = 'scan = true\nanswers = "beside"'


def print_beside(folder):
    """Parts 1a and 1b are answered on the tree. 1c and 2a have a `value` to write, and working to judge."""
    kinds = ('tree\nparts = ["minimax", "alphabeta", "compare"]\npoints = { minimax = 1, alphabeta = 3, compare = 2 }',)
    names = [f"Muestra {number}" for number in range(1, 7)]
    return run_exam(folder, names=names, kinds=(*kinds, "table\npoints = 4"), top=BESIDE, tex_only=False)


class Copy:
    """A perfect paper, with working in every room, to be changed before it is handed in."""

    def __init__(self, out, code):
        self.out, self.code, self.layout = out, code, read_layouts(out)[code][0].layout()
        self.written = {cell.id: cell.right for cell in self.layout.cells if cell.right}
        self.marked, self.doubtful = {box.id for box in self.layout.boxes if box.right}, []
        self.rooms = {f"{area.exercise}/{area.part}": area for area in self.layout.areas}
        self.worked = {COMPARE: 30, TABLE: 150}

    def cells(self, field, line=""):
        return self.layout.fields[field].lines[line]

    def right(self, field, line=""):
        return "".join(self.layout.spots[cell].right for cell in self.cells(field, line))

    def write(self, field, text, line="", doubt=None):
        """The doubt is of its first cell."""
        cells = self.cells(field, line)
        self.written = {cell: each for cell, each in self.written.items() if cell not in cells}
        self.written |= dict(zip(cells, text, strict=False))
        self.doubtful += [(cells[0], doubt)] * bool(doubt)
        return self

    def boxes(self, field, right):
        return [box.id for box in self.layout.boxes if box.field == field and box.right == right]

    def hand_in(self):
        """Returns the ids of its scans."""
        return [add_scan(self.out, self._reading(page)) for page in range(1, self.layout.pages + 1)]

    def _reading(self, page):
        here = {name for name, spot in self.layout.spots.items() if spot.page == page}
        rooms = [(self.rooms[part], height) for part, height in self.worked.items()]
        return Reading(
            "",
            self.code,
            self.layout.printing,
            page,
            sorted(self.marked & here),
            [each for each in self.doubtful if each[0] in here],
            {cell: each for cell, each in self.written.items() if cell in here},
            [(room.rect[1] + 45, room.rect[1] + 45 + height) for room, height in rooms if room.page == page],
        )
