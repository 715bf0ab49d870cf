"""Rulings for the whole class, and settling what markers disagree on."""

from generator.marking.ledger import Decided
from generator.marking.marks import Marks
from generator.marking.page.forms import SLACK, FormData, RefusedError
from generator.marking.rulings import Weight, bank_of, erratum_subject, question_subject
from generator.marking.storage.rows import Subject


def reweigh(marks: Marks, form: FormData) -> Decided:
    key, state = form.one_of("part", marks.parts), form.one_of("state", ("counts", "void", "given"))
    printed = marks.parts[key].points
    points = form.number("points", 0, marks.exam.points)
    factor = 1 if points is None or not printed or abs(points - printed) < SLACK else points / printed
    weight = Weight(0) if state == "void" else Weight(factor, state == "given")
    if not any(weight.factor if each == key else Weight.of(each, marks.decisions).factor for each in marks.parts):
        raise RefusedError("all_void")
    return [(Subject("weight", part=key), None if weight == Weight() else weight._asdict())]


def share_mistakes(marks: Marks, form: FormData) -> Decided:
    """For one of a part's mistakes or, with none named, for all those that have no share of their own."""
    subject = Subject("share")
    if form.text("mistake"):
        subject = Subject("share", "", form.part.key, form.one_of("mistake", marks.exam.mistakes(form.part.item)))
    return [(subject, form.share("percent", 100))]


def rule_question(marks: Marks, form: FormData) -> Decided:
    """`question` and each of `accept` are places in the bank, from 0."""
    bank = bank_of(marks.parts[key := form.one_of("part", marks.parts)])
    question = bank[place := int(form.one_of("question", [str(each) for each in range(len(bank))]))]
    others = [] if question.is_multiple else [each for each in question.dealt_order(None) if each not in question.right]
    ruled = {"void": bool(form.text("void")), "accept": [each for each in others if str(each) in form.all("accept")]}
    return [(question_subject(key, place), ruled if any(ruled.values()) else None)]


def set_erratum(marks: Marks, form: FormData) -> Decided:
    """Of the exercise that this part is in."""
    return [(erratum_subject(marks.parts[form.one_of("part", marks.parts)]), form.text("text") or None)]


def settle_disagreement(marks: Marks, form: FormData) -> Decided:
    by_id = {each.id: each for each in marks.disagreements}
    if not (disagreement := by_id.get(form.text("which", 50_000))):
        raise RefusedError("settled")
    sides = {str(number): side for number, side in enumerate(disagreement.sides)}
    return [(entry.subject, entry.value) for entry in sides[form.one_of("side", sides)]]


ACTIONS = (reweigh, share_mistakes, rule_question, set_erratum, settle_disagreement)
