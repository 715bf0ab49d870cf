"""A simulated class sits an exam, and its pile goes through the copier."""

from functools import partial
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image

from generator.exam.record.layout import Layout, read_layouts
from generator.marking.demo.drawings import scribble, sketch
from generator.marking.demo.scanner import Conditions, scanned
from generator.marking.demo.sheets import SCALE, Hand, fill_in, gestures_for, printed_pages, some_hand, write_in
from generator.marking.demo.students import Answered, answered
from generator.marking.judgements import Judgement
from generator.marking.ledger import Decided, Ledger
from generator.marking.marks import Marks
from generator.marking.recorded import RecordedExam
from generator.marking.storage.rows import Subject
from generator.model.exercise import Item
from generator.running.workers import Progress, python_workers

EXAM = Path(__file__).with_name("exam.toml")
TABLE_ROW = 28
STUDENTS, ABSENT, LEFT_TO_MARK = 16, 1, 5
ROSTER = "Nombre,Correo\n" + "".join(
    f"Estudiante de Muestra {number:02},muestra{number:02}@example.org\n" for number in range(1, STUDENTS + 1)
)
DPI = 150
MARKER = "Docente de muestra"


def sit_exam(folder: Path, jobs: int, progress: Progress) -> list[Path]:
    """Returns the scans: a PDF for each student who came, in the folder's `escaneos`."""
    exam, layouts = RecordedExam(folder), read_layouts(folder)
    (folder / "escaneos").mkdir(exist_ok=True)
    codes, scans = list(exam.variants)[ABSENT:], []
    with python_workers(jobs, len(codes)) as workers:
        for scan in workers.map(partial(_handed_in, folder), codes, [layouts[code][0].layout() for code in codes]):
            scans.append(scan)
            progress("Simulating", len(scans), len(codes))
    return scans


def answers_of(exam: RecordedExam, code: str, layout: Layout) -> Answered:
    """What that student means to answer."""
    dice, paper = Random(f"answers {code}"), Answered(set(), {})
    skill = dice.uniform(0.25, 0.95)
    for marked, written in (answered(item, layout, skill, dice) for item in exam.items(code).values()):
        paper.marked.update(marked)
        paper.written.update(written)
    return paper


def _handed_in(folder: Path, code: str, layout: Layout) -> Path:
    exam, dice = RecordedExam(folder), Random(code)
    hand, paper = some_hand(dice), answers_of(exam, code, layout)
    numbers = [page for page in range(1, layout.pages + 1) if page not in layout.spare_pages]
    pages = printed_pages(folder / exam.variants[code].files["exam"], numbers)
    for item in (item for item in exam.items(code).values() if item.working):
        draw_working(exam, item, layout, pages, hand, dice)
    fill_in(pages, layout, gestures_for(layout, paper.marked, hand, dice), hand.pen, dice)
    write_in(pages, layout, paper.written, hand.pen, dice)
    first, *others = (scanned(page, Conditions(dpi=DPI, skew=dice.uniform(-2, 2)), dice) for page in pages.values())
    first.save(
        path := folder / "escaneos" / f"simulado-{code}.pdf", save_all=True, append_images=others, resolution=DPI
    )
    return path


def draw_working(
    exam: RecordedExam, item: Item, layout: Layout, pages: dict[int, Image.Image], hand: Hand, dice: Random
) -> None:
    area = [each for each in layout.areas if (each.exercise, each.part) == (item.problem.options.id, item.name)][-1]
    room, template = _room(pages[area.page], area.rect), f"parts/{item.template}"
    if item.place == "form":
        left, top, right, bottom = area.rect
        for row in range(round(top + (bottom - top) / 4), round(bottom - (bottom - top) / 3), TABLE_ROW):
            scribble(pages[area.page], (left + 100, row, right - 20, row + TABLE_ROW), hand.pen, dice)
    elif hasattr(exam.composer.wording(item.problem).macros(template), "picture"):
        figure = next(iter(exam.composer.call_kind(item.problem, template, "picture", item.subject).figures.values()))
        sketch(pages[area.page], room, figure, hand.pen, dice)
    else:
        scribble(pages[area.page], room, hand.pen, dice)


def _room(page: Image.Image, area: tuple[float, ...]) -> tuple[float, ...]:
    """The tallest stretch of the area with nothing printed."""
    left, top, right, bottom = (round(side * SCALE) for side in area)
    printed = np.flatnonzero([True, *(np.asarray(page)[top:bottom, left:right].min(axis=1) < 128), True])
    start = np.diff(printed).argmax()
    return area[0] + 40, area[1] + printed[start] / SCALE + 6, area[2] - 40, area[1] + printed[start + 1] / SCALE - 6


def mark_most(folder: Path) -> None:
    """As an instructor who gives the working what the boxes earned, and has a few exams left."""
    ledger = Ledger(folder)
    ledger.decide(MARKER, _spots_settled)
    ledger.decide(MARKER, _working_judged)
    ledger.decide(MARKER, _absences)


def _absences(marks: Marks) -> Decided:
    return [(Subject("absent", seat.code), marks.roll.absence(seat.code)) for seat in marks.roll.unseen]


def _spots_settled(marks: Marks) -> Decided:
    """Each field that needs a look, as it was meant."""
    decided: list[tuple[Subject, object]] = []
    for paper in marks.papers[LEFT_TO_MARK:]:
        meant = answers_of(marks.exam, paper.code, marks.pile.layout(marks.pile.scans_of(paper.code)[0]))
        for part in paper.parts.values():
            for field in (part.scanned[name] for name, looks in part.looks.items() if looks):
                decided += [(box.subject, box.printed.id in meant.marked) for box in field.boxes()]
                cells = (cell for line in field.printed.lines for cell in field.cells(line))
                decided += [(cell.subject, meant.written.get(cell.printed.id, "")) for cell in cells]
    return decided


def _working_judged(marks: Marks) -> Decided:
    decided = []
    for part in (part for paper in marks.papers[LEFT_TO_MARK:] for part in paper.parts.values() if part.judged):
        right = sum(answer.is_right for answer in part.answers)
        name = "full" if right == len(part.answers) else "half" if right or part.mistakes else "none"
        decided.append((part.subject, part.stored(Judgement({field.name: name for field in part.judged}))))
    return decided
