"""The exam of classroom.py, marked on the back of an envelope by the rules in docs/marking.md."""

from dataclasses import dataclass, field
from fractions import Fraction

from reference.marks import to_hundredths

POINTS = {"test/test": 3, "own/a": 4, "own/b": 3}
LEVELS = {None: 0, "full": 1, "half": Fraction(1, 2), "none": 0}
NUMBER = 3  # the place of the number among a student's four answers


@dataclass
class Given:
    """By a person, in one part or to the whole exam, when it had so many extra `sheets` and that `key`."""

    level: str | None = None
    items: frozenset = frozenset()
    by_hand: Fraction | None = None
    sheets: int = 0
    key: object = None

    @property
    def verdict(self):
        return self.level, self.items, self.by_hand

    @property
    def is_empty(self):
        return self.verdict == Given().verdict


@dataclass
class Copy:
    """`typed` has, by answer: what it is, the key when it was typed, and the sheet that there was then."""

    owner: str | None
    places: list
    sitter: str | None = None
    sheet: list | None = None
    sheets: int = 0
    typed: dict = field(default_factory=dict)
    given: dict = field(default_factory=dict)
    traces: dict = field(default_factory=dict)
    excused: set | None = None

    @property
    def student(self):
        return self.sitter or self.owner

    @property
    def is_borrowed(self):
        return self.owner is not None and self.student != self.owner

    @property
    def is_absent(self):
        return self.excused is not None and (self.is_borrowed or {*self.traces.values()} <= self.excused)

    @property
    def is_paper(self):
        return bool(self.traces or self.sitter) and (self.is_borrowed or not self.is_absent)


class Gradebook:
    def __init__(self):
        self.copies, self.answers, self.number = {}, ["rojo"] * 4, 7
        self.void = {"file": set(), "page": set()}
        self.accepted = {"file": {}, "page": {}}
        self.weights, self.items = dict.fromkeys(POINTS, 1), {0: 2, 1: 2}

    def is_void(self, copy, n):
        return n != NUMBER and copy.places[n] in self.void["file"] | self.void["page"]

    def key(self, copy, n):
        if n == NUMBER:
            return self.number, frozenset()
        right = self.answers[place := copy.places[n]]
        return right, frozenset(each[place] for each in self.accepted.values() if place in each) - {right}

    def counted(self, copy, part):
        return {
            "test/test": [n for n in range(3) if not self.is_void(copy, n)],
            "own/b": [NUMBER],
            "": [n for n in range(4) if not self.is_void(copy, n)],
        }.get(part, [])

    def part_key(self, copy, part):
        return [self.key(copy, n) for n in self.counted(copy, part)]

    def credit(self, copy, n, answer):
        right, accepted = self.key(copy, n)
        return 1 if answer == right or answer in accepted else 0 if answer is None or n == NUMBER else Fraction(-1, 2)

    def answer(self, copy, n):
        """Its credit, and whether that is final."""
        read = copy.sheet and self.credit(copy, n, copy.sheet[n])
        if n not in copy.typed:
            return read or 0, copy.sheet is not None
        answer, key, sheet = copy.typed[n]
        credit = self.credit(copy, n, answer)
        is_stale = (answer == "wrong" and key != self.key(copy, n)) or (sheet is not copy.sheet and read != credit)
        return credit, not is_stale

    def part(self, copy, part):
        """Its points, and whether they are final."""
        given, answers = copy.given.get(part, Given()), [self.answer(copy, n) for n in self.counted(copy, part)]
        is_current = given.is_empty or given.sheets == copy.sheets
        if part == "test/test" and not answers:
            return 3, True
        if given.by_hand is not None:
            return given.by_hand, is_current and given.key == self.part_key(copy, part)
        if answers:
            return max(0, Fraction(3, len(answers)) * sum(credit for credit, _ in answers)), all(e for _, e in answers)
        criteria = [self.items[each] for each in given.items if each in (0, 1)]
        points = min(4, 4 * LEVELS[given.level] + sum(criteria)) + sum(self.items[e] for e in given.items - {0, 1})
        return min(4, max(0, points)), is_current and bool(given.level or criteria)

    def standing(self, code):
        copy = self.copies[code]
        if not copy.is_paper:
            return "absent" if copy.is_absent else "unseen", None
        parts = {part: self.part(copy, part) for part in POINTS if self.weights[part]}
        worth = sum(POINTS[part] * weight for part, weight in self.weights.items())
        total = sum(points * self.weights[part] for part, (points, _) in parts.items()) * Fraction(10) / worth
        is_final = all(each for _, each in parts.values())
        if (whole := copy.given.get("", Given())).by_hand is not None:
            total, is_final = whole.by_hand, whole.sheets == copy.sheets and whole.key == self.part_key(copy, "")
        is_named_once = copy.student and len(self.papers_of(copy.student)) == 1
        is_final = is_final and is_named_once and (copy.excused is None or copy.is_absent)
        return "marked" if is_final else "unfinished", to_hundredths(total)

    def papers_of(self, name):
        return [code for code, copy in self.copies.items() if copy.is_paper and copy.student == name]

    def states_of(self, name):
        """Of each line that a student of the list has in the grades."""
        [own] = [copy for copy in self.copies.values() if copy.owner == name]
        return [self.standing(code)[0] for code in self.papers_of(name)] or ["absent" if own.is_absent else "unseen"]
