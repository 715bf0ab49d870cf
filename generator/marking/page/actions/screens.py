"""Confirming a screen of tiles, and taking that back. A form names its tiles, and nothing else is decided."""

from collections.abc import Iterator

from generator.marking.judgements import Judgement
from generator.marking.ledger import Decided
from generator.marking.marks import Marks
from generator.marking.page import readings, working
from generator.marking.page.editors import LONGEST_LINE
from generator.marking.page.forms import ConflictError, FormData, RefusedError
from generator.marking.spots import spot_subject
from generator.marking.storage.rows import Subject


def _typed(form: FormData, name: str) -> str:
    """A text that the form lacks is not an empty one."""
    if not form.all(name):
        raise RefusedError("unknown")
    return form.text(name, LONGEST_LINE).upper()


def _line(tile: readings.ReadingTile, line: str, form: FormData) -> Iterator[tuple[Subject, object]]:
    """A line that is retyped has all its text in its first cell."""
    cells, text = tile.scanned.cells(line), _typed(form, f"{tile.id}:line-{line}")
    for cell in cells:
        as_read = str(cell.value).replace(readings.UNREAD, "")
        yield cell.subject, as_read if text == tile.text(line) else text * (cell is cells[0])


def _boxes(marks: Marks, tile: readings.ReadingTile, form: FormData) -> Iterator[tuple[Subject, object]]:
    for name, box in tile.scanned.printed.boxes.items():
        is_marked = box.key in form.all(f"{tile.id}:tick")
        if is_marked or name in tile.scanned.notable:
            yield spot_subject(tile.scanned.pages[0], name), is_marked


def confirm_readings(marks: Marks, form: FormData) -> Decided:
    """Those sent on for `later` are left as they are."""
    decided: list[tuple[Subject, object]] = []
    for name in (each for each in form.all("tile") if each not in form.all("later")):
        if not (tile := readings.tile_with(marks, name)):
            raise ConflictError
        if tile.extent == "cell":
            decided.append((tile.spots[0].subject, _typed(form, f"{name}:text")))
        elif tile.extent == "box":
            decided.append((tile.spots[0].subject, bool(form.all(f"{name}:tick"))))
        else:
            decided += (each for line in tile.lines for each in _line(tile, line, form))
            decided += () if tile.extent == "line" else _boxes(marks, tile, form)
    return decided


def accept_gallery(marks: Marks, form: FormData) -> Decided:
    """A tile that lacks a level stays in the gallery."""
    shown = marks.marks_of(form.one_of("part", marks.parts))
    by_id, decided = {working.tile_id(mark): mark for mark in shown if working.can_be_shown(marks, mark)}, []
    for name in form.all("tile"):
        if not (mark := by_id.get(name)):
            raise ConflictError
        levels = {
            field.name: form.one_of(f"{name}:{field.name}", ["", *working.offered_levels(mark, field)])
            for field in mark.judged
        }
        if all(levels.values()):
            decided.append((mark.subject, mark.stored(Judgement(levels))))
    return decided


def undo_screen(marks: Marks, form: FormData) -> Decided:
    """Whatever has been decided again since then stays."""
    decisions, act = marks.decisions, form.text("undone")
    values = {entry.id: entry.value for entry in decisions.entries}
    own = (entry for entry in decisions.entries if entry.act == act and decisions.heads(entry.subject) == [entry])
    return [(entry.subject, values.get(entry.seen[-1]) if entry.seen else None) for entry in own]


ACTIONS = (confirm_readings, accept_gallery, undo_screen)
