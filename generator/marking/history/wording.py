"""What a decision or an outside change comes to, as templates/marking/history.xml words it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any

from generator.exam.record.layout import PrintedCell
from generator.marking.answers import Answer
from generator.marking.history.terms import Terms, changed_terms
from generator.marking.judgements import Judgement
from generator.marking.marks import Marks
from generator.marking.rubric import custom_items, level
from generator.marking.rulings import Weight, bank_of
from generator.marking.storage.rows import Entry, Scan
from generator.model.boxes import TickBox
from generator.model.exercise import Item


def said(marks: Marks, macro: str, *arguments: object) -> str:
    return marks.exam.composer.text("marking/history", macro, *arguments)


def local_time(time: str) -> datetime:
    return datetime.fromisoformat(time).astimezone()


def _in_part(item: Item | None, sentence: str) -> str:
    return f"{item.shown_label}) {sentence}" if item else sentence


def told(marks: Marks, entry: Entry, together: Sequence[Entry]) -> str:
    """It says what was decided, whatever has been since. A cell is told as its line, with those decided `together`."""
    kind, code, part, _ = entry.subject
    if kind == "box":
        return _told_of_spot(marks, entry, together)
    item = (marks.exam.items(code) if code else marks.parts).get(part)
    if part and not item:
        return said(marks, "unknown_part", part)
    arguments = _about_part(marks, entry, item) if item else _about_exam(marks, entry)
    return _in_part(item, said(marks, f"{'part' if item else 'exam'}_{kind}", *arguments))


def _about_part(marks: Marks, entry: Entry, item: Item) -> Sequence[object]:
    (kind, _, _, name), value = entry.subject, entry.value
    fields = {field.name: field for field in item.fields}
    match kind:
        case "answer":
            return item, fields.get(name) and Answer(fields[name], value and frozenset(map(TickBox.of, value["ticks"])))
        case "mark":
            given = Judgement.of(value)
            levels = [
                level(item, fields[at], each, marks.decisions) for at, each in given.levels.items() if at in fields
            ]
            texts = {**given.basis.criteria, **{each.id: each.text for each in custom_items(item, marks.decisions)}}
            points = None if given.override is None else given.override * item.points
            return item, levels, [texts.get(each, "?") for each in given.items], points
        case "rubric":
            text = value and (value["text"] or value["basis"]["criteria"][name])
            return text, value and value["share"] * item.points
        case "share":
            return item, name.split()[-1], value
        case "weight":
            return item, Weight(**value or {})
        case "question":
            return bank_of(item)[int(name)], value or {"void": False, "accept": []}
    return (value,)


def _about_exam(marks: Marks, entry: Entry) -> Sequence[object]:
    (kind, code, _, name), value = entry.subject, entry.value
    match kind:
        case "mark":
            return (value and value["override"] * marks.exam.points,)
        case "absent":
            return value, marks.exam.variants[code].student if marks.roll.is_borrowed(code) else None
        case "page":
            scan = next((each for each in marks.scans if each.key == name), None)
            return scan, value and value.get("code"), bool(value and value.get("discard"))
    return (value,)


def _told_of_spot(marks: Marks, entry: Entry, together: Sequence[Entry]) -> str:
    _, code, _, name = entry.subject
    printing, spot = name.split()
    label, field_name, _ = spot.split(".")
    item = next((each for each in marks.exam.items(code).values() if each.label == label), None)
    field = next((each for each in item.fields if each.name == field_name), None) if item else None
    if not field or (code, printing) not in marks.exam.store.printings():
        return said(marks, "exam_box", None, None, None, entry.value)
    layout = marks.exam.layout(code, printing)
    printed, whole = layout.spots[spot], layout.fields[f"{label}.{field_name}"]
    if entry.value is None:
        return said(marks, "exam_unsettled", item, field)
    if not isinstance(printed, PrintedCell):
        return said(marks, "exam_box", item, field, whole.boxes[spot], entry.value)
    values = {f"{printing} {each.printed.id}": each.value for each in marks.pile.seen_spots(code)}
    values |= {each.subject.name: each.value or "" for each in together if each.subject[:2] == entry.subject[:2]}
    text = "".join(str(values.get(f"{printing} {cell}", "")) for cell in whole.lines[printed.line])
    return said(marks, "exam_line", item, field, printed.line, text)


def told_of_act(marks: Marks, entries: Sequence[Entry], code: str) -> str:
    """In one exam's history, an act that names several says only what concerns that one."""
    entries = list({each.subject: each for each in entries}.values())
    own = [each for each in entries if not each.subject.code or code in each.codes] or entries
    others = [each for entry in own for each in marks.decisions.heads(entry.subject) if each.id != entry.id]
    is_disputed = any(each.subject in marks.decisions.disputed for each in own)
    authors = sorted({each.author for each in others})
    dispute = [said(marks, "disputed", authors)] if is_disputed else []
    return _joined([*(_told_to(marks, each, own, code) for each in own), *dispute])


def _told_to(marks: Marks, entry: Entry, together: Sequence[Entry], code: str) -> str:
    other, what = entry.subject.code if entry.subject.code != code else "", told(marks, entry, together)
    return said(marks, "in_other_exam", other, what) if other else what


def new_scans(marks: Marks, code: str, before: Terms, after: Terms) -> list[Scan]:
    keys = {name for kind, _, name, _, _ in changed_terms(before, after) if kind == "scan"}
    return [scan for scan in marks.scans_by_code.get(code, ()) if scan.key in keys]


def told_of_changes(marks: Marks, code: str, before: Terms, after: Terms) -> str:
    """An exam that has no earlier terms has only gained scans."""
    by_file: dict[str, list[Scan]] = defaultdict(list)
    for scan in new_scans(marks, code, before, after):
        by_file[scan.file].append(scan)
    scanned = (_scanned(marks, file, scans) for file, scans in by_file.items())
    changed = _exam_changes(marks, code, changed_terms(before, after) if before else [])
    return _joined([*scanned, *changed]) or said(marks, "recomputed")


def _scanned(marks: Marks, file: str, scans: Sequence[Scan]) -> str:
    counting = marks.pile.scans_of(scans[0].reading.code)
    used, aside = ({each.reading.page for each in scans if (each in counting) == counts} for counts in (True, False))
    return said(marks, "scanned", file, sorted(used), sorted(aside))


def _exam_changes(marks: Marks, code: str, changes: Iterable[tuple[str, str, str, Any, Any]]) -> Iterator[str]:
    items = marks.exam.items(code)
    for kind, part, name, old, new in changes:
        if kind != "scan" and (not part or part in items):
            item = items.get(part)
            field = item and next((each for each in item.fields if each.name == name), None)
            yield _in_part(item, said(marks, f"new_{kind}", item, field or name, old, new))


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(sentences))
