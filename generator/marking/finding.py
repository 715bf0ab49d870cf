"""Finding an exam by what a person types."""

import re

from generator.exam.record.naming import is_named
from generator.exam.roster.students import Student
from generator.files.text import folded
from generator.marking.marks import Marks


def codes_matching(marks: Marks, typed: str, only_sitters: bool = False) -> list[str]:
    """The exams that a code, an ID or some words of a name may mean: those that they sat, or were printed for them."""
    if (code := re.sub(r"^.*\(|[\s)]", "", typed).upper()) in marks.exam.variants:
        return [code]
    people = {code: _people(marks, code)[: 1 if only_sitters else 2] for code in marks.exam.variants}

    def has_words(code: str) -> bool:
        known = folded(" ".join((code, *(text for each in people[code] for text in each[:3]))))
        return all(word in known for word in folded(typed).split())

    named = [code for code, students in people.items() if any(is_named(each, typed) for each in students)]
    return named or (list(filter(has_words, people)) if folded(typed) else [])


def _people(marks: Marks, code: str) -> list[Student]:
    return [each for each in (marks.student(code), marks.exam.variants[code].student) if each]
