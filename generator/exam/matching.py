"""Which of a class list's students a record already has."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from generator.errors import log
from generator.exam.roster import Student
from generator.files.text import folded

Likeness = Callable[[Student, Student], bool]


def matched(students: list[Student], recorded: list[Student]) -> list[tuple[Student, Student | None]]:
    """Each student as they are to be recorded, with their recorded self if they have one."""
    found: dict[int, Student] = {}
    left = dict.fromkeys(recorded)
    groups = {folded(student.group) for student in students}
    for label, likeness in _rules(groups):
        by_label = defaultdict(list)
        for old in left:
            by_label[label(old)].append(old)
        for index, student in enumerate(students):
            candidates = by_label[label(student)] if label(student) and index not in found else ()
            if match := next((old for old in candidates if old in left and likeness(old, student)), None):
                found[index] = match
                del left[match]
    _warn_of_doubts(students, found, left)
    taken = {old.key for old in recorded}
    return [
        (_merged(each, found[index]), found[index]) if index in found else (_new(each, taken), None)
        for index, each in enumerate(students)
    ]


def _rules(groups: set[str]) -> Iterator[tuple[Callable[[Student], str], Likeness]]:
    """From the surest to the least sure: what two entries share, and what else must hold."""

    def name(student: Student) -> str:
        return folded(student.name) or student.name

    def may_have_moved(old: Student, new: Student) -> bool:
        """A list with nobody from the recorded student's group is another group's, and this is a namesake."""
        return _agree(old, new) and (not old.group or not new.group or folded(old.group) in groups)

    yield _id, lambda old, new: True
    yield lambda student: student.email.casefold(), _agree
    yield name, lambda old, new: _agree(old, new) and folded(old.group) == folded(new.group)
    yield name, may_have_moved


def _id(student: Student) -> str:
    return student.key if student.id else ""


def _agree(old: Student, new: Student) -> bool:
    pairs = (_id(old), _id(new)), (old.email.casefold(), new.email.casefold())
    return all(a == b or not a or not b for a, b in pairs)


def _merged(new: Student, old: Student) -> Student:
    """A list exported with fewer columns loses nothing."""
    return old._replace(**{key: value for key, value in new._asdict().items() if value and key != "namesake"})


def _new(student: Student, taken: set[str]) -> Student:
    while student.key in taken and not (student.id or student.email):
        student = student._replace(namesake=student.namesake + 1)
    taken.add(student.key)
    return student


def _warn_of_doubts(students: list[Student], found: dict[int, Student], left: Iterable[Student]) -> None:
    absent = {folded(old.name): old for old in left}
    for index, student in enumerate(students):
        old, is_known_by_name = found.get(index), not (student.id or student.email)
        if old and is_known_by_name and student.group and old.group and folded(old.group) != folded(student.group):
            remedy = "if it is a namesake, list both"
            log.warning(f"'{student.name}' is taken to have moved from group {old.group} to {student.group}; {remedy}")
        elif not old and (namesake := absent.get(folded(student.name))):
            recorded = ", ".join(filter(None, (namesake.id, namesake.email, namesake.group)))
            log.warning(
                f"'{student.name}' gets a new exam, as a namesake of the recorded one ({recorded}); "
                "if they are one person, give those same details in the list and run again with --force"
            )
