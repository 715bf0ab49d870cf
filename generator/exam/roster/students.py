"""The students of a class list."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.errors import InputError, log, plural, refuse
from generator.figures.shapes import printable
from generator.files.roster_file import Listing, Person, read_listings
from generator.files.text import folded
from generator.files.wording import language_of

LONGEST_CELL = 200
LABELLED = re.compile(r"(?i)^(grupo?|group|aula|room)\b[ :._-]*(?=\S)")
# What accented letters turn into when a file is read in the wrong encoding.
GARBLED = re.compile(r"[ÃÂ][^\w\s]|Ã[ºª³]|\w[–—‡œŽ]\w*[–—‡œŽ]?[a-z]|[a-z]Ž")


class Student(NamedTuple):
    """`namesake` tells apart students whom nothing else does: it counts earlier ones of the same name.

    `surnames` is empty unless the list says which they are.
    """

    name: str
    id: str = ""
    email: str = ""
    group: str = ""
    namesake: int = 0
    surnames: str = ""
    room: str = ""
    language: str = ""

    @property
    def key(self) -> str:
        """It survives the edits that lists suffer: case, accents, and a spreadsheet dropping leading zeros."""
        if self.id or self.email:
            return f"id:{self.id.casefold().lstrip('0')}" if self.id else f"email:{self.email.casefold()}"
        return f"name:{folded(self.name)}:{self.namesake}"

    @property
    def group_number(self) -> str:
        """The group without the word for it, to follow a label."""
        return LABELLED.sub("", self.group)

    @property
    def room_number(self) -> str:
        return LABELLED.sub("", self.room)


def read_roster(path: Path) -> list[Student]:
    """The students of every visible sheet, in the order of the file."""
    listings = _without_repeats(read_listings(path))
    count = sum(len(listing.people) for listing in listings)
    if not count:
        raise InputError(f"{path}: there are no students; write one name per line")
    if count > limits.VARIANTS:
        raise InputError(f"{path}: {count:,} students are past the limit of {limits.VARIANTS:,}; split the class")
    rows = [row for listing in listings for row in _students(listing, len(listings) > 1)]
    refuse(_problems(rows, f"{path}, "))
    students = list(_told_apart(rows))
    for sheet, people, source in listings:
        log.info(f"{sheet.place}: {plural(len(people), 'student')}{source}; the first is '{people[0].name}'")
    return students


def _students(listing: Listing, is_one_of_several: bool) -> Iterator[tuple[str, Student]]:
    """Each with its place in the file. Among several sheets, one that gives no groups is a group."""
    sheet, people, _ = listing
    is_group = is_one_of_several and not any(person.group for person in people)
    for person in people:
        group = sheet.name if is_group else person.group
        if not (language := language_of(person.language)) and folded(person.language):
            log.warning(f"{sheet.at(person.row)}: '{person.language:.40}' is not a language, so the exam's is used")
        yield (
            sheet.at(person.row),
            Student(person.name, person.id, person.email, group, 0, person.surnames, person.room, language or ""),
        )


def _without_repeats(listings: list[Listing]) -> list[Listing]:
    """Workbooks list students again, on a sheet of marks or of the whole class. The sheet that says most counts."""
    earlier: dict[str, list[Person]] = {}
    kept: dict[int, Listing] = {}
    for index, listing in sorted(enumerate(listings), key=lambda pair: -pair[1].sheet.known):
        sheet, people, _ = listing
        verdicts = [_is_repeated(person, earlier.get(_words(person), [])) for person in people]
        if False not in verdicts:
            log.warning(f"{sheet.place}: all its students are on another sheet; left out, unless IDs tell them apart")
            continue
        for person in (person for person, verdict in zip(people, verdicts, strict=True) if verdict):
            log.warning(f"{sheet.at(person.row)}: '{person.name}' is also on another sheet, and gets one exam")
        kept[index] = listing._replace(people=[p for p, verdict in zip(people, verdicts, strict=True) if not verdict])
        for person in people:
            earlier.setdefault(_words(person), []).append(person)
    return [kept[index] for index in sorted(kept)]


def _words(person: Person) -> str:
    return " ".join(sorted(folded(person.name).split()))


def _is_repeated(person: Person, namesakes: list[Person]) -> bool | None:
    """None if only the name says so."""
    verdicts = [_is_same(person, other) for other in namesakes]
    return True if True in verdicts else None if None in verdicts else False


def _is_same(one: Person, other: Person) -> bool | None:
    pairs = ((one.id.lstrip("0"), other.id.lstrip("0")), (one.email, other.email))
    return next((a.casefold() == b.casefold() for a, b in pairs if a and b), None)


def _told_apart(rows: list[tuple[str, Student]]) -> Iterator[Student]:
    seen: Counter[str] = Counter()
    for place, student in rows:
        if (shown := printable(student.name)) != student.name:
            log.warning(f"{place}: the fonts lack letters of '{student.name}'; it prints as '{shown}'")
        if GARBLED.search(student.name):
            log.warning(f"{place}: '{student.name}' looks garbled; save the file as UTF-8")
        if seen[student.key]:
            log.warning(f"{place}: another '{student.name}'; only their order tells them apart")
        yield student._replace(namesake=seen[student.key])
        seen[student.key] += 1


def _problems(rows: list[tuple[str, Student]], file: str) -> Iterator[str]:
    first: dict[str, str] = {}
    for place, student in rows:
        if not student.name:
            yield f"{place}: the name is empty; write it or delete the row"
        elif max(map(len, (*student[:4], student.room))) > LONGEST_CELL:
            yield f"{place}: a cell is longer than {LONGEST_CELL} characters; look for an unclosed quotation mark"
        elif (student.id or student.email) and first.setdefault(student.key, place) != place:
            remedy = "delete the repeated row or, if that column does not identify students, rename it"
            other = first[student.key].removeprefix(file)
            yield f"{place}: '{student.id or student.email}' is also in {other}; {remedy}"
