"""Which of a class list's students a record already has. A paper follows the person, whose name is printed on it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from generator.errors import InputError, log
from generator.exam.roster.likeness import (
    agree,
    described,
    email_of,
    emails_agree,
    id_of,
    ids_agree,
    is_respelled,
    name_of,
    share_a_word,
)
from generator.exam.roster.students import Student
from generator.files.text import folded

Label = Callable[[Student], str]
Likeness = Callable[[Student, Student], bool]
# With more pairs of unmatched students than this, the list is another class's, and nobody's name is a respelling.
MOST_COMPARED = 100_000
IN_STEPS = (
    "go back to the recorded list and make one change in each run. Give a newcomer an ID that nobody has had; "
    "a column of e-mails, added first, tells namesakes apart"
)
THROUGH_NEW_VALUES = "in the column that was wrong, give them values that nobody has; run with --force; then correct it"


def matched(students: list[Student], recorded: list[Student]) -> list[tuple[Student, Student | None]]:
    """Each student as they are to be recorded, with their recorded self if they have one."""
    matching = _Matching(students, recorded)
    for label, likeness in matching.rules():
        matching.pair(label, likeness)
    matching.refuse_doubts()
    _warn_of_doubts(students, matching.found, matching.left)
    return list(_as_recorded(students, matching.found, recorded))


class _Matching:
    """`found` has the recorded self of each student by their place in the list, and `left` the other recorded ones."""

    def __init__(self, students: list[Student], recorded: list[Student]) -> None:
        self.students, self.recorded = students, recorded
        self.found: dict[int, Student] = {}
        self.left = dict.fromkeys(recorded)
        self.groups = {folded(student.group) for student in students}
        self.old_names, self.new_names = _by(name_of, recorded), _by(name_of, students)
        self.old_emails, self.new_emails = ({*map(email_of, each)} for each in (recorded, students))
        self.is_renumbered = self._has_an_id_changed_hands()

    def _has_an_id_changed_hands(self) -> bool:
        holders = _by(id_of, self.recorded)
        return any(
            not is_respelled(old, new) and (name_of(new) in self.old_names or name_of(old) in self.new_names)
            for new in self.students
            for old in holders.get(id_of(new), ())
        )

    def rules(self) -> Iterator[tuple[Label, Likeness]]:
        """From the surest to the least sure: what two entries share, and what else must hold."""
        yield email_of, lambda old, new: name_of(old) == name_of(new)
        yield id_of, lambda old, new: name_of(old) == name_of(new) and self._ids_hold_for(name_of(old))
        yield email_of, lambda old, new: is_respelled(old, new) or (bool(old.id) and id_of(old) == id_of(new))
        yield name_of, lambda old, new: self._fit(old, new) and folded(old.group) == folded(new.group)
        yield name_of, lambda old, new: self._fit(old, new) and self._may_have_moved(old, new)
        yield name_of, lambda old, new: self._is_corrected(old, new) and self._may_have_moved(old, new)
        yield id_of, lambda old, new: is_respelled(old, new) and emails_agree(old, new)
        yield email_of, lambda old, new: ids_agree(old, new) or share_a_word(old, new)
        if self._are_few_left():
            yield (
                _anyone,
                lambda old, new: agree(old, new) and is_respelled(old, new) and self._may_have_moved(old, new),
            )
        if not self.is_renumbered:
            yield id_of, lambda old, new: share_a_word(old, new) and emails_agree(old, new)

    def _ids_hold_for(self, name: str) -> bool:
        """Where numbers have shifted, a student may have come to have her namesake's."""
        before, after = ({*map(id_of, names[name])} for names in (self.old_names, self.new_names))
        return not self.is_renumbered or before == after

    def _fit(self, old: Student, new: Student) -> bool:
        return emails_agree(old, new) and (self.is_renumbered or ids_agree(old, new))

    def _may_have_moved(self, old: Student, new: Student) -> bool:
        """A list with nobody from the recorded student's group is another group's, and this is a namesake."""
        return not old.group or not new.group or folded(old.group) in self.groups

    def _is_corrected(self, old: Student, new: Student) -> bool:
        """Another ID, or an address that was mixed up with someone else's. An unknown address is a namesake's."""
        is_mixed_up = email_of(new) in self.old_emails or email_of(old) in self.new_emails
        return emails_agree(old, new) or (ids_agree(old, new) and is_mixed_up)

    def _waiting(self) -> dict[int, Student]:
        return {index: each for index, each in enumerate(self.students) if index not in self.found}

    def _are_few_left(self) -> bool:
        return len(self.left) * len(self._waiting()) <= MOST_COMPARED

    def pair(self, label: Label, likeness: Likeness) -> None:
        by_label, rivals = _by(label, self.left), defaultdict(list)
        for index, new in self._waiting().items():
            if candidates := tuple(old for old in by_label.get(label(new), ()) if likeness(old, new)):
                rivals[candidates].append(index)
        for candidates, indexes in rivals.items():
            listed = [self.students[index] for index in indexes]
            if not all(old in self.left for old in candidates) or not _go_in_order(candidates, listed):
                raise _doubt(candidates, listed, "nothing that stays the same says who is who")
            for index, old in zip(indexes, candidates, strict=False):
                self.found[index] = old
                del self.left[old]

    def refuse_doubts(self) -> None:
        kept = {old for index, old in self.found.items() if name_of(old) == name_of(self.students[index])}
        waiting = _by(id_of, self._waiting().values())
        for index, old in self.found.items():
            new = self.students[index]
            namesakes = [each for each in self.old_names.get(name_of(new), ()) if each != old]
            if old not in kept and (others := [each for each in namesakes if each not in kept]):
                raise _doubt([old, *others], [new], "it has the name of one and the details of another")
            if ids_agree(old, new) or self.is_renumbered:
                continue
            if others := [each for each in namesakes if id_of(each) == id_of(new)]:
                raise _doubt(
                    [old, *others], [new], "it has the ID of one and the e-mail of another", THROUGH_NEW_VALUES
                )
            if not old.email and (others := [each for each in waiting.get(id_of(old), ()) if is_respelled(old, each)]):
                raise _doubt([old], [new, *others], "one has the name and another the ID")
        for new in self._waiting().values() if self.is_renumbered and self._are_few_left() else ():
            if others := [old for old in self.left if is_respelled(old, new) and emails_agree(old, new)]:
                raise _doubt(others, [new], "the names are nearly the same, and the list's IDs have shifted")


def _anyone(_: Student) -> str:
    return "anyone"


def _by(label: Label, students: Iterable[Student]) -> dict[str, list[Student]]:
    groups = defaultdict(list)
    for student in filter(label, students):
        groups[label(student)].append(student)
    return dict(groups)


def _go_in_order(recorded: tuple[Student, ...], listed: list[Student]) -> bool:
    """Namesakes with nothing else are told apart by their order."""
    if len(recorded) == len(listed) == 1:
        return True
    are_bare = [not any(each.id or each.email for each in side) for side in (recorded, listed)]
    are_namesakes = len({*map(name_of, recorded)}) == len({*map(name_of, listed)}) == 1
    return are_namesakes and (all(are_bare) or (any(are_bare) and len(recorded) == len(listed)))


def _doubt(recorded: Iterable[Student], listed: Iterable[Student], cause: str, remedy: str = IN_STEPS) -> InputError:
    old, new = (" and ".join([*map(described, side)][:4]) for side in (recorded, listed))
    return InputError(f"--roster: cannot match the list's {new} with the recorded {old}: {cause}; {remedy}")


def _as_recorded(
    students: list[Student], found: dict[int, Student], recorded: list[Student]
) -> Iterator[tuple[Student, Student | None]]:
    given = {label(each) for each in students for label in (id_of, email_of)}
    taken = {old.key for old in recorded}
    for index, student in enumerate(students):
        if old := found.get(index):
            student = _merged(student, old, given)
        while student.key in taken and not (student.id or student.email) and not (old and old.key == student.key):
            student = student._replace(namesake=student.namesake + 1)
        taken.add(student.key)
        yield student, old


def _merged(new: Student, old: Student, given: set[str]) -> Student:
    """A list exported with fewer columns loses nothing, except an ID or address that it gives to someone else."""
    kept = old._replace(id=old.id * (id_of(old) not in given), email=old.email * (email_of(old) not in given))
    return kept._replace(**{key: value for key, value in new._asdict().items() if value and key != "namesake"})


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
