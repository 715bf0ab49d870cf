"""Whose each row of Moodle's worksheet is, and the grades and feedback files to upload for them."""

import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from generator.errors import InputError, log
from generator.exam.record.variants import file_name
from generator.exam.roster.students import Student
from generator.files.text import folded, tidy
from generator.marking.grades.worksheet import WHERE, Worksheet, number_in
from generator.marking.papers import Paper, rounded

# Moodle skips a row dated before its own last change, and uploading the feedback files is such a change.
GOOD_FOR = timedelta(days=366)
MOST_NAMED = 12


class _Proof(IntEnum):
    """That a row is a student's. A NAMESAKE's has the name, with another e-mail or ID."""

    NAMESAKE = 0
    NAME = 1
    ID = 2
    EMAIL = 3


class _Person(NamedTuple):
    """Whom a row is about, ready to compare."""

    name: list[str]
    emails: set[str]
    ids: set[str]


def matched_rows(sheet: Worksheet, papers: Sequence[Paper], classmates: Sequence[Student]) -> dict[int, Paper]:
    """By the index of each one's row. No grade goes to a row that may be someone else's."""
    sitters = [paper.student for paper in papers if paper.student]
    keys = {student.key for student in sitters}
    students = [*sitters, *(student for student in classmates if student.key not in keys)]
    claims = _claims(_people(sheet), students)
    found: dict[int, Paper] = {}
    for paper in papers:
        rows = claims[paper.student] if paper.student else {}
        if len(rows) == 1 and any(rows.values()) and sum(_is_as_good(claims[each], rows) for each in students) == 1:
            found[min(rows)] = paper
        else:
            cause = _cause(sheet, rows)
            log.warning(f"{sheet.path}: {paper.label} {cause}, so that grade is left out; enter it in Moodle yourself")
    if papers and not any(proof for student in sitters for proof in claims[student].values()):
        raise InputError(
            f"{sheet.path}: none of the marked students is there; check that it is this course's, and not anonymous"
        )
    _warn_of_old_grades(sheet, found)
    return found


def _cause(sheet: Worksheet, rows: Mapping[int, _Proof]) -> str:
    if not rows:
        return "is not there"
    identifiers = " or ".join(f"'{sheet.rows[row][0]}'" for row in rows)
    doubt = "cannot be told from someone else" if any(rows.values()) else "has another e-mail or ID there"
    return f"may be {identifiers}, but {doubt}"


def _people(sheet: Worksheet) -> list[_Person]:
    id_columns = sheet.columns("id", "username")
    return [
        _Person(
            folded(row[1]).split(),
            {tidy(cell).casefold() for cell in row[1 : sheet.grade] if "@" in cell},
            {_plain_id(row[column]) for column in id_columns} - {""},
        )
        for row in sheet.rows
    ]


def _plain_id(text: str) -> str:
    return tidy(text).casefold().lstrip("0")


def _claims(people: Sequence[_Person], students: Sequence[Student]) -> dict[Student, dict[int, _Proof]]:
    """The rows that each student may be."""
    by_id = {student: _with_id(people, student) for student in students}
    # A class list may number its students in its own way, and then a different ID rules nobody out.
    shares_ids = 2 * sum(map(bool, by_id.values())) > sum(bool(student.id) for student in students)
    claims = {}
    for student in students:
        name, email = folded(student.name).split(), student.email.casefold()
        named = [index for index, person in enumerate(people) if _is_same_name(person.name, name)]
        if by_email := [index for index, person in enumerate(people) if email in person.emails]:
            claims[student] = dict.fromkeys(by_email, _Proof.EMAIL)
        elif rows := by_id[student]:
            claims[student] = dict.fromkeys(rows if {*rows} & {*named} else rows + named, _Proof.ID)
        else:
            rows = [index for index in named if not _differs(people[index], student, shares_ids)]
            claims[student] = dict.fromkeys(rows or named, _Proof.NAME if rows else _Proof.NAMESAKE)
    return claims


def _with_id(people: Sequence[_Person], student: Student) -> list[int]:
    """The row must bear part of the name too, since two lists may give a short number to different people."""
    number, words = _plain_id(student.id), {*folded(student.name).split()}
    return [index for index, person in enumerate(people) if number in person.ids and words.intersection(person.name)]


def _differs(person: _Person, student: Student, shares_ids: bool) -> bool:
    return bool((student.email and person.emails) or (shares_ids and student.id and person.ids))


def _is_same_name(one: list[str], other: list[str]) -> bool:
    """Also with the surnames first."""
    return len(one) == len(other) and any(one[turn:] + one[:turn] == other for turn in range(len(one)))


def _is_as_good(claim: Mapping[int, _Proof], other: Mapping[int, _Proof]) -> bool:
    return any(row in claim and max(claim[row], _Proof.NAME) >= proof for row, proof in other.items())


def _warn_of_old_grades(sheet: Worksheet, papers: Mapping[int, Paper]) -> None:
    old = {index: number_in(row[sheet.grade]) for index, row in enumerate(sheet.rows)}
    changed = [index for index in sorted(papers) if old[index] != _scaled(sheet, papers[index])]
    if sheet.modified is None:
        log.warning(f"{sheet.path}: Moodle will refuse it without the column of the grade's last change; {WHERE}")
    if locked := [index for index in changed if sheet.is_locked(index)]:
        remedy = "it is locked or overridden in the gradebook, so release it there before uploading"
        log.warning(f"{sheet.path}: Moodle will not change the grade of {_names(sheet, locked)}; {remedy}")
    if kept := [index for index, grade in old.items() if grade is not None and index not in papers]:
        remedy = "there is none to upload, so if it no longer holds, remove it in Moodle"
        log.warning(f"{sheet.path}: Moodle will keep the grade that it has for {_names(sheet, kept)}; {remedy}")
    if replaced := [index for index in changed if old[index] is not None and index not in locked]:
        log.info(f"uploading the worksheet will replace the grade that Moodle has for {_names(sheet, replaced)}")


def _names(sheet: Worksheet, rows: Sequence[int]) -> str:
    more = f" and {len(rows) - MOST_NAMED} more" if len(rows) > MOST_NAMED else ""
    return ", ".join(tidy(sheet.rows[index][1]) for index in rows[:MOST_NAMED]) + more


def _scaled(sheet: Worksheet, paper: Paper) -> float:
    """Moodle silently skips a grade that is out of range."""
    return max(0, min(rounded(paper.total / paper.out_of * sheet.maximum), sheet.maximum))


def filled_rows(sheet: Worksheet, papers: Mapping[int, Paper]) -> Iterator[list[str]]:
    """With a decimal point and an ISO date, which Moodle reads in any language and time zone. Other cells stay."""
    modified, date = sheet.modified, f"{datetime.now(UTC) + GOOD_FOR:%Y-%m-%d}T00:00:00+00:00"
    yield sheet.header
    for index, row in enumerate(sheet.rows):
        filled = {sheet.grade: f"{_scaled(sheet, papers[index]):.2f}", modified: date} if index in papers else {}
        yield [filled.get(column, cell) for column, cell in enumerate(row)]


def write_feedback(path: Path, sheet: Worksheet, files: Mapping[int, Path], name: str) -> None:
    """Moodle finds the student by the number in each file's name, and silently skips a name of any other form."""
    with zipfile.ZipFile(path, "w") as archive:
        for index, file in sorted(files.items()):
            identifier, student = sheet.rows[index][:2]
            number = re.findall(r"\d+", identifier)[-1]
            entry = zipfile.ZipInfo(f"{file_name(student) or 'x'}_{number}_assignsubmission_file_{name}.pdf")
            archive.writestr(entry, file.read_bytes())
