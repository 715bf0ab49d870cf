"""What two entries of a class list have in common, and whether that makes them one person."""

from functools import lru_cache
from itertools import zip_longest

from generator.exam.roster.students import Student
from generator.files.text import folded

MOST_TYPOS = 2
SHORTEST_MISSPELT = 3
SOUND_ALIKE = ("bv", "iy", "gj", "csz", "ckq")


@lru_cache(maxsize=1 << 14)
def name_of(student: Student) -> str:
    return folded(student.name) or student.name


def id_of(student: Student) -> str:
    return student.key if student.id else ""


def email_of(student: Student) -> str:
    return student.email.casefold()


def described(student: Student) -> str:
    details = ", ".join(filter(None, (student.id and f"ID {student.id}", student.email, student.group)))
    return f"'{student.name}'" + f" ({details})" * bool(details)


def ids_agree(one: Student, other: Student) -> bool:
    """Also if either has none."""
    return not (one.id and other.id) or id_of(one) == id_of(other)


def emails_agree(one: Student, other: Student) -> bool:
    return not (one.email and other.email) or email_of(one) == email_of(other)


def agree(one: Student, other: Student) -> bool:
    return ids_agree(one, other) and emails_agree(one, other)


def share_a_word(one: Student, other: Student) -> bool:
    return bool({*name_of(one).split()} & {*name_of(other).split()})


def is_same_person(old: Student, new: Student) -> bool:
    """Surely enough for marks to pass from one to the other."""
    if old.email and email_of(old) == email_of(new):
        return share_a_word(old, new) or is_respelled(old, new) or (bool(old.id) and id_of(old) == id_of(new))
    if name_of(old) == name_of(new):
        return ids_agree(old, new) or emails_agree(old, new)
    return is_respelled(old, new) and agree(old, new)


def is_respelled(one: Student, other: Student) -> bool:
    """The same name but for spaces, the surnames going first, a name left out, or a typo or two."""
    short, long = sorted((name_of(one).split(), name_of(other).split()), key=len)
    if any("".join(long[turn:] + long[:turn]) == "".join(short) for turn in range(len(long))):
        return True
    if len(short) < len(long):
        rest = iter(long)
        return short[:1] == long[:1] and all(word in rest for word in short)
    pairs = [(a, b, place == 0) for place, (a, b) in enumerate(zip(short, long, strict=True)) if a != b]
    return len(pairs) <= MOST_TYPOS and all(_is_typo(*each) for each in pairs)


def _is_typo(one: str, other: str, is_given_name: bool) -> bool:
    """Given names are often a letter apart, as María, Mario and Marta or Luis and Luisa, so fewer slips count there."""
    if min(len(one), len(other)) < SHORTEST_MISSPELT or not (one + other).isalpha():
        return False
    start = next(place for place, (a, b) in enumerate(zip_longest(one, other)) if a != b)
    short, long = sorted((one[start:], other[start:]), key=len)
    if long[1:] == short:
        return bool(short) or not is_given_name
    if short[1:] == long[1:]:
        return not is_given_name or any({short[0], long[0]} <= {*letters} for letters in SOUND_ALIKE)
    return short == long[1::-1] + long[2:]
