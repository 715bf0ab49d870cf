"""Finding the students whom an instructor names, and putting a class in order of surname."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from generator.errors import InputError, log
from generator.exam.record.variants import Variant
from generator.exam.roster.students import Student
from generator.files.text import folded

PARTICLES = {"de", "del", "la", "las", "los", "y", "i", "da", "do", "dos", "van", "von", "der", "el", "al", "san"}


def is_named(student: Student, text: str) -> bool:
    """By ID, e-mail or name, also as «Gil, Ana»; case and accents do not matter."""
    last, comma, first = text.partition(",")
    name = f"{first} {last}" if comma else text
    pairs = [
        (folded(name), folded(student.name)),
        (text.casefold(), student.email.casefold()),
        (text.casefold().lstrip("0"), student.id.casefold().lstrip("0")),
    ]
    return any(given and given == known for given, known in pairs)


def named_variants(variants: Sequence[Variant], text: str) -> list[Variant]:
    """A variant is also known by its code and its number."""
    return [
        each
        for each in variants
        if text.upper() == each.code or (is_named(each.student, text) if each.student else text == str(each.number))
    ]


def nobody(text: str, students: Iterable[Student | None]) -> str:
    near = get_close_matches(text, [student.name for student in students if student], n=1)
    return f"nobody is called '{text}'; " + (
        f"did you mean '{near[0]}'?" if near else "give a whole name, an ID or an e-mail"
    )


def chosen_variants(variants: Sequence[Variant], texts: Sequence[str]) -> list[Variant]:
    """Those that --only names, or all."""
    codes = set()
    for text in texts:
        if not (found := named_variants(variants, text)):
            raise InputError(f"--only: {nobody(text, (each.student for each in variants))}")
        if len(found) > 1:
            raise InputError(f"--only: '{text}' may be {' or '.join(each.label for each in found)}; give the code")
        codes.add(found[0].code)
    return [each for each in variants if each.code in codes or not texts]


def without(students: list[Student], texts: Iterable[str]) -> list[Student]:
    for text in texts:
        found = [student for student in students if is_named(student, text)]
        if len(found) > 1:
            raise InputError(f"exclude: {len(found)} people are called '{text}'; give an ID or an e-mail")
        if found:
            log.info(f"{found[0].name} is left out")
        else:
            log.warning(f"exclude: {nobody(text, students)}")
        students = [student for student in students if student not in found]
    if not students:
        raise InputError("exclude: it leaves no student")
    return students


def surnames(student: Student) -> str:
    """Where the list does not say, they are taken to be the last two, or the last of only two names."""
    if student.surnames:
        return student.surnames
    words = student.name.split()
    ends = [index + 1 for index, word in enumerate(words) if word.casefold() not in PARTICLES]
    return " ".join(words[ends[max(0, len(ends) - 3)] :] if len(ends) > 1 else words)


def surname_first(student: Student) -> str:
    given = student.name.removesuffix(student.surnames).strip()
    return f"{student.surnames}, {given}" if student.surnames and given not in ("", student.name) else student.name
