"""Random sequences of all that happens to a marked exam, against a gradebook kept apart. PODA_RUNS=200 tries more."""

import os
from dataclasses import replace
from fractions import Fraction
from itertools import count, pairwise
from random import Random

import pytest

import generator
from generator.marking.grades.tables import mark_rows
from generator.marking.page.forms import FormData
from generator.marking.page.views import VIEWS
from generator.marking.rubric import custom_items
from generator.marking.storage.rows import Reading

from classroom import (
    COUNT,
    CRITERIA,
    ESSAY,
    OPTIONS,
    PEOPLE,
    TEST,
    Marker,
    add_scan,
    add_sheet,
    dealt,
    print_exam,
    ticks,
)
from reference.gradebook import NUMBER, POINTS, Copy, Given, Gradebook
from support import record

RUNS, STEPS = int(os.environ.get("PODA_RUNS", "4")), 70
STATES = {"corregido": "marked", "sin terminar de corregir": "unfinished", "no presentado": "absent"}


class Course:
    """Each `step_` does one thing to poda and to the gradebook. It returns who did it, if not the instructor."""

    def __init__(self, out, dice):
        self.out, self.dice, self.book, self.stamps = out, dice, Gradebook(), count()
        self.people, self.criteria, self.item_ids = list(PEOPLE), list(CRITERIA), {}
        self.instructor = Marker(out)
        self.enrol()

    def enrol(self):
        for each in record(self.out)["variants"]:
            owner, places = each["student"] and each["student"]["name"], [p for p, _ in dealt(self.out, each["code"])]
            assert self.book.copies.setdefault(each["code"], Copy(owner, places)).owner == owner

    def some_copy(self):
        return self.dice.choice(list(self.book.copies.items()))

    def give(self, copy, part, **changes):
        given = replace(
            copy.given.get(part, Given()), sheets=copy.sheets, key=self.book.part_key(copy, part), **changes
        )
        if given != copy.given.get(part):
            copy.given[part], copy.traces[part] = given, next(self.stamps)
        if given.is_empty:
            copy.traces.pop(part, None)

    def reprint(self):
        book = self.book
        book.accepted["file"] = {n: text for n, text in book.accepted["file"].items() if text != book.answers[n]}
        more = {n: "void = true\n" * (n in book.void["file"]) for n in range(4)}
        more |= {n: f'{more[n]}accept = ["{text}"]' for n, text in book.accepted["file"].items()}
        print_exam(
            self.out.parent, self.people, answers=book.answers, number=book.number, criteria=self.criteria, more=more
        )
        self.enrol()
        return "reported"

    def step_scan(self):
        code, copy = self.some_copy()
        if copy.owner not in (None, *(p[0] for p in PEOPLE)):
            return None  # a late student's copy was never typeset
        sheet = [
            self.dice.choice(OPTIONS),
            *(self.dice.choice([*OPTIONS, None]) for _ in range(2)),
            self.dice.choice([7, 8]),
        ]
        scan = add_sheet(self.out, code, ticks(self.out, code, sheet[:3], sheet[3]))
        if copy.sheet == sheet:
            return "Conserje"
        if copy.sheet is not None:
            assert self.instructor.marks.standing(code).state == "unfinished"
            self.instructor.do("place_page", scan=scan, fate=(fate := self.dice.choice(["prefer", "discard"])))
            if fate == "discard":
                return "anyone"
        copy.sheet, copy.traces["sheet"] = sheet, next(self.stamps)
        return "anyone"

    def step_extra_sheet(self):
        code, copy = self.some_copy()
        self.instructor.do("place_page", scan=add_scan(self.out, Reading("no_codes")), fate="give", who=code)
        copy.sheets, copy.traces[f"extra {copy.sheets}"] = copy.sheets + 1, next(self.stamps)

    def step_type_answer(self):
        (code, copy), n = self.some_copy(), self.dice.randrange(4)
        if not self.book.is_void(copy, n):
            self.type_answer(code, copy, n, self.dice.choice(["right", "right", "wrong", "blank"]))

    def type_answer(self, code, copy, n, verdict):
        part, name = (COUNT, "field1") if n == NUMBER else (TEST, f"question{n + 1}")
        self.instructor.do("judge_answers", code=code, part=part, field=name, verdict=verdict)
        key = self.book.key(copy, n)
        typed = {"right": key[0], "wrong": "wrong", "blank": None}[verdict], key, copy.sheet
        if copy.typed.get(n) != typed or copy.typed[n][2] is not copy.sheet:
            copy.typed[n], copy.traces[n] = typed, next(self.stamps)

    def step_finish(self):
        code, copy = self.some_copy()
        for n in (n for n in range(4) if not self.book.is_void(copy, n) and not self.book.answer(copy, n)[1]):
            self.type_answer(code, copy, n, self.dice.choice(["right", "right", "wrong"]))
        self.instructor.do(
            "give_level", code=code, part=ESSAY, level=f"working {(level := self.dice.choice(['half', 'none']))}"
        )
        self.give(copy, ESSAY, level=level)

    step_finish_too = step_finish_also = step_finish

    def step_tick_item(self):
        (code, copy), item = self.some_copy(), self.dice.choice(list(self.book.items))
        marks, had = self.instructor.marks, copy.given.get(ESSAY, Given()).items
        name = self.item_ids.get(item) or custom_items(marks.parts[ESSAY], marks.decisions)[item].id
        self.instructor.do("give_item", code=code, part=ESSAY, item=name, on="" if item in had else "1")
        self.give(copy, ESSAY, items=had ^ {item})

    def step_price_item(self):
        (code, copy), points = self.some_copy(), Fraction(self.dice.randrange(-4, 4), 2)
        if self.item_ids:
            self.instructor.do(
                "edit_item", code=code, part=ESSAY, item=self.item_ids[2], text="Otro", points=float(points)
            )
        else:
            self.instructor.do("add_item", code=code, part=ESSAY, text="Otro", points=float(points))
            self.item_ids[2] = custom_items(self.instructor.marks.parts[ESSAY], self.instructor.marks.decisions)[2].id
            self.give(copy, ESSAY, items=copy.given.get(ESSAY, Given()).items | {2})
        self.book.items[2] = points

    def step_set_by_hand(self):
        (code, copy), part = self.some_copy(), self.dice.choice([*POINTS, ""])
        points = self.dice.choice([None, Fraction(self.dice.randrange(7), 2)])
        typed = "" if points is None else float(points)
        self.instructor.do("override" if part else "override_total", code=code, part=part, points=typed)
        self.give(copy, part, by_hand=points)

    def step_absence(self):
        (code, copy), is_on = self.some_copy(), self.dice.random() < 0.6
        self.instructor.do("set_absent", code=code, on="1" * is_on)
        copy.excused = {*copy.traces.values()} if is_on else None

    def step_sat_by_another(self):
        (code, copy), (other, theirs) = self.some_copy(), self.some_copy()
        sitter = theirs.owner if self.dice.random() < 0.5 else None
        self.instructor.do("pick_student", code=code, who=other if sitter else "")
        copy.sitter = sitter

    def step_reweigh(self):
        part, weight = self.dice.choice([TEST, COUNT]), self.dice.choice([0, 1, 1, 2])
        self.instructor.do("reweigh", part=part, state="counts" if weight else "void", points=weight * 3 or "")
        self.book.weights[part] = weight

    def step_rule(self):
        where, place, book = self.dice.choice(["file", "page"]), self.dice.randrange(4), self.book
        book.void[where] = book.void[where] - {place} | ({place} if self.dice.random() < 0.4 else set())
        book.accepted[where].pop(place, None)
        if (text := self.dice.choice(OPTIONS)) != book.answers[place]:
            book.accepted[where][place] = text
        if where == "file":
            book.void[where] &= {place}  # a late student must still get three questions
            return self.reprint()
        self.instructor.do(
            "rule_question",
            part=TEST,
            question=place,
            void="1" * (place in book.void[where]),
            accept=OPTIONS.index(text),
        )
        return None

    def step_correct_key(self):
        self.book.answers[self.dice.randrange(4)], self.book.number = (
            self.dice.choice(OPTIONS),
            self.dice.choice([7, 8]),
        )
        return self.reprint()

    def step_reword_rubric(self):
        self.criteria = [text + self.dice.choice(["", ".", " bien"]) for text in CRITERIA]
        return self.reprint()

    def step_edit_roster(self):
        names, numbers, groups = map(list, zip(*self.people, strict=True))
        if len(names) < 6 and self.dice.random() < 0.5:
            names, groups = [f"Tardía {'XY'[len(names) - 4]}", *names], ["A", *groups]
            numbers = range(1, len(names) + 1)
        else:
            numbers[0], numbers[1] = numbers[1], numbers[0]
        self.people = list(zip(names, numbers, groups, strict=True))
        return self.reprint()

    def step_team(self):
        """An assistant and the instructor each mark an essay, at times the same one."""
        folder = generator.share(self.out, "Ayudante", **self.dice.choice([{}, {"parts": "2a"}])).out
        assistant, (code, copy) = Marker(folder, "Ayudante"), self.some_copy()
        if code not in assistant.marks.exam.variants:
            return None
        new = [each for each in range(3) if each != copy.given.get(ESSAY, Given()).by_hand]
        theirs, mine = (Fraction(self.dice.choice(new)) for _ in range(2))
        assistant.do("override", code=code, part=ESSAY, points=theirs)
        if is_both := self.dice.random() < 0.6:
            self.instructor.do("override", code=code, part=ESSAY, points=mine)
        is_disputed = is_both and mine != theirs
        assert generator.merge(self.out, [folder, folder]) == generator.Merged(1, is_disputed)
        if is_disputed:
            assert self.instructor.marks.standing(code).state == "unfinished"
            [disagreement], side = self.instructor.marks.disagreements, self.dice.randrange(2)
            self.instructor.do("settle_disagreement", which=disagreement.id, side=side)
            theirs = (theirs, mine)[side]
        self.give(copy, ESSAY, by_hand=theirs)
        return "anyone" if is_both else "Ayudante"


def check_totals_and_states(course):
    book, marks = course.book, course.instructor.marks
    assert {code: tuple(marks.standing(code)) for code in book.copies} == {
        code: book.standing(code) for code in book.copies
    }
    rows, states = mark_rows(marks)[1:], []
    for name, number, _ in course.people:
        own = [row for row in rows if row[1] == name]
        assert sorted(STATES.get(row[6], "unseen") for row in own) == sorted(book.states_of(name))
        assert {row[2] for row in own} == {str(number)}
        states += book.states_of(name)
    states += [book.standing(code)[0] for code, copy in book.copies.items() if copy.is_paper]
    assert VIEWS["overview"](marks, FormData(marks, {}))["is_done"] == ({*states} <= {"marked", "absent"})


def check_history(course, before, earlier, who, said):
    history = course.instructor.marks.exam.store.history()
    assert history[: len(earlier)] == earlier
    for code in course.book.copies:
        own, now = [each for each in history if each.code == code], course.book.standing(code)
        assert all(one.after == other.before for one, other in pairwise(own))
        assert (own[0].before, own[-1].after) == (("unseen", None), now) if own else now == ("unseen", None)
        if who == "reported" and before.get(code, now) != now and before[code][0] == "marked":
            assert f"({code}): {before[code][1]:g} -> {now[1]:g}" in said or f" {code}: " in said
    for each in history[len(earlier) :]:
        assert each.what and "versión de poda" not in each.what
        assert each.author == {None: "Docente", "reported": "Docente"}.get(who, who) or (
            who == "anyone" and each.author != "poda"
        )
    return history


@pytest.mark.parametrize("seed", range(RUNS))
def test_totals_states_and_history_hold_through_any_sequence_of_acts(small, seed, caplog):
    course, history = Course(small, Random(seed)), []
    steps = [name for name in vars(Course) if name.startswith("step_")]
    for _ in range(STEPS):
        before = {code: course.book.standing(code) for code in course.book.copies}
        caplog.clear()
        print(step := course.dice.choice(steps))
        who = getattr(course, step)()
        said = caplog.text
        check_totals_and_states(course)
        history = check_history(course, before, history, who, said)
    assert generator.history(small)[-1]["after"] == history[-1].after.total
