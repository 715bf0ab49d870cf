"""respuestas.csv: every student's answer to every question, in words."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import Any

from generator.exam.roster.students import Student
from generator.files.text import tidy
from generator.files.wording import Wording, spoken
from generator.marking.answers import Answer
from generator.marking.grades.tables import Cell
from generator.marking.marks import Marks
from generator.marking.parts import PartMark
from generator.marking.rulings import dealt_questions
from generator.model.custom_parts import CustomQuestion
from generator.model.fields import Field
from generator.text.composer import Composer

COLUMNS = ("code", "name", "id", "part", "field", "question", "answer", "right_answer", "points", "out_of", "state")
BETWEEN_OPTIONS = " | "


def response_rows(marks: Marks) -> Iterator[list[Cell]]:
    """Under a header. Points are those printed, before any part is reweighted or set by hand."""
    composer = marks.exam.composer
    yield [composer.words[name] for name in COLUMNS]
    for paper in marks.papers:
        student = paper.student or Student("")
        for part in paper.parts.values():
            about: list[Cell] = [paper.code, student.name, student.id, part.item.shown_label]
            yield from ([*about, *row] for row in _part_rows(composer, part))


def _part_rows(composer: Composer, part: PartMark) -> Iterator[list[Cell]]:
    answers = {each.field.name: each for each in (*part.answers, *part.voided)}
    for field in part.item.fields:
        if field.name in answers:
            yield _closed_row(composer, part, answers[field.name])
        elif field in part.judged:
            yield _open_row(composer, part, field)


def _closed_row(composer: Composer, part: PartMark, answer: Answer) -> list[Cell]:
    item, field, words = part.item, answer.field, composer.words
    label, dealt = composer.text("marking/wording", "field_name", item, field), dealt_questions(item).get(field.name)
    given, right = (
        composer.text("marking/wording", "given", item, answer),
        composer.text("fields", "expected", item, field),
    )
    if options := _options(composer, part, field):
        right = _named(options, [*field.expected, *answer.ruling.accepted], composer)
        given = _named(options, [box.value for box in answer.ticks or ()], composer) or given
    question = tidy(spoken(dealt.question.text, composer.language)) if dealt else label
    state = "void" if answer.ruling.is_void else "marked" if answer.is_settled else "unfinished"
    points = round(answer.points, 3) + 0 if answer.is_settled else None
    return [label, question, given, right, points, round(field.points, 3), words[state]]


def _open_row(composer: Composer, part: PartMark, field: Field[Any]) -> list[Cell]:
    """A person judged it, so its answer is what they said of it."""
    label = composer.text("marking/wording", "field_name", part.item, field)
    levels = [each for each in part.levels if each.field.name == field.name]
    criteria = [each for each in part.custom_items if each.is_written and field is part.judged[0]]
    said = [composer.text("marking/wording", "level", part.item, each.name) for each in levels]
    said += [tidy(spoken(each.text, composer.language)) for each in criteria]
    earned = min(field.points, max(0, sum(each.points for each in levels) + sum(each.points for each in criteria)))
    state = composer.words["unfinished" if part.is_pending else "marked"]
    return [
        label,
        label,
        BETWEEN_OPTIONS.join(said),
        "",
        round(earned, 3) if said else None,
        round(field.points, 3),
        state,
    ]


def _options(composer: Composer, part: PartMark, field: Field[Any]) -> Sequence[Wording]:
    """The instructor's own, in the order of their letters on this student's sheet."""
    if dealt := dealt_questions(part.item).get(field.name):
        texts = dealt.question.options or [composer.words["true"], composer.words["false"]]
        return [texts[place] for place in dealt.order]
    if isinstance(own := part.item.subject, CustomQuestion):
        return own.own.fields[[each.name for each in own.closed].index(field.name)].options
    return ()


def _named(options: Sequence[Wording], letters: Sequence[str], composer: Composer) -> str:
    chosen = (text for letter, text in zip(ascii_lowercase, options, strict=False) if letter in letters)
    return BETWEEN_OPTIONS.join(tidy(spoken(text, composer.language)) for text in chosen)
