"""Telling whoever ran a command whose totals it changed, and by how much."""

from collections.abc import Iterable

from generator.errors import log, plural
from generator.marking.marks import Marks
from generator.marking.storage.rows import Event, Standing

MOST_UNFINISHED = 12


def net(events: Iterable[Event]) -> list[Event]:
    """For each exam that they leave changed, its last event, starting from where its first did."""
    by_code: dict[str, Event] = {}
    for event in events:
        by_code[event.code] = event._replace(before=by_code.get(event.code, event).before)
    return [event for event in by_code.values() if event.before != event.after]


def report(marks: Marks, events: Iterable[Event]) -> None:
    """Every settled grade that moved is named. An exam that had no total yet has lost nothing."""
    moves = net(events)
    if settled := [each for each in moves if each.moves_a_grade]:
        lines = "".join(_line(marks, each) for each in settled)
        log.warning(f"this changes {plural(len(settled), 'finished exam')}; 'poda history' says why:{lines}")
    if others := [
        each for each in moves if each.before.state == "unfinished" and each.before.total != each.after.total
    ]:
        lines = "".join(_line(marks, each) for each in others[:MOST_UNFINISHED])
        more = "\n  …'poda history' lists them all" if len(others) > MOST_UNFINISHED else ""
        log.info(f"this changes the total of {plural(len(others), 'exam')} that had not been finished:{lines}{more}")


def _line(marks: Marks, move: Event) -> str:
    before, after = move.before.total, move.after.total
    change = f" ({round(after - before, 2):+g})" if before is not None and after is not None and before != after else ""
    state = ", unfinished" if move.after.state == "unfinished" else ""
    return f"\n  {marks.label(move.code)}: {_shown(move.before)} -> {_shown(move.after)}{change}{state}"


def _shown(standing: Standing) -> str:
    return standing.state if standing.total is None else f"{standing.total:g}"
