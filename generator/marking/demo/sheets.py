"""A printed exam as a simulated student hands it in."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

import pypdfium2
from PIL import Image

from generator.exam.record.layout import Layout
from generator.files.pictures import PDFIUM
from generator.marking.demo.pen import Gesture, Pen, draw_in_box, some_pen
from generator.marking.demo.scanner import PAPER_DPI
from generator.marking.demo.writing import cross_out, write_in_cell

SCALE = PAPER_DPI / 72
# For each box that is left unmarked.
CANCELLED, ERASED, STRAY = 0.012, 0.01, 0.002
# For each number or name that is written.
CORRECTED = 0.015


class Hand(NamedTuple):
    pen: Pen
    gesture: Gesture
    is_pencil: bool


def some_hand(dice: Random, may_use_pencil: bool = True) -> Hand:
    is_pencil = may_use_pencil and dice.random() < 0.25
    return Hand(some_pen(dice, is_pencil), "tick" if dice.random() < 0.3 else "cross", is_pencil)


def gestures_for(layout: Layout, marked: Collection[str], hand: Hand, dice: Random) -> dict[str, Gesture]:
    """By box: the student's marks, and the second thoughts and slips of the pen around them."""
    gestures: dict[str, Gesture] = {}
    for box in layout.boxes:
        chance = dice.random()
        if box.id in marked:
            gestures[box.id] = hand.gesture
        elif chance < CANCELLED:
            gestures[box.id] = "cancelled"
        elif chance < CANCELLED + STRAY:
            gestures[box.id] = "stray"
        elif hand.is_pencil and chance < CANCELLED + STRAY + ERASED:
            gestures[box.id] = "erased"
    return gestures


def printed_pages(pdf: Path, numbers: Sequence[int]) -> dict[int, Image.Image]:
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        return {n: document[n - 1].render(scale=SCALE, grayscale=True).to_pil().convert("L") for n in numbers}


def fill_in(
    pages: Mapping[int, Image.Image], layout: Layout, gestures: Mapping[str, Gesture], pen: Pen, dice: Random
) -> None:
    for box in layout.boxes:
        if box.id in gestures and box.page in pages:
            draw_in_box(pages[box.page], [side * SCALE for side in box.rect], gestures[box.id], pen, dice)


def write_in(
    pages: Mapping[int, Image.Image], layout: Layout, written: Mapping[str, str], pen: Pen, dice: Random
) -> None:
    """Now and then a student strikes out a first character, and goes on in the next cell."""
    rects = {cell.id: (cell.page, [side * SCALE for side in cell.rect]) for cell in layout.cells}
    for cells in (cells for field in layout.fields.values() for cells in field.lines.values()):
        text = [written[cell] for cell in cells if cell in written]
        places = [(pages[page], rect) for page, rect in map(rects.__getitem__, cells) if page in pages]
        if 0 < len(text) < len(places) and dice.random() < CORRECTED:
            write_in_cell(*places[0], dice.choice("2358"), pen, dice)
            cross_out(*places.pop(0), pen, dice)
        for place, character in zip(places, text, strict=False):
            write_in_cell(*place, character, pen, dice)
