"""A question sheet made fit for scanning: its answer sheet, the layout that TeX gave it, and its page codes."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.exam.record.layout import FORMAT, Layouts, StoredLayout
from generator.exam.record.page_codes import MM, PageCode, drawing, exam_mark, printing_mark
from generator.figures.page import MAGNIFICATION, PAPER_SIZES, Page
from generator.files.data import Json
from generator.model.answer_sheet import Extents, boxed, numbered_through, scored_fields
from generator.model.boxes import extent_of
from generator.model.exercise import Exercise
from generator.running.tex import PagePoint, Typeset
from generator.text.composer import Document

BOX_SIDE = 4 * MM
# Handwriting strays past the text's margins.
AREA_MARGIN = 8 * MM


class SheetContents(NamedTuple):
    """What a question sheet holds, before TeX places it. Its `boxes` and `areas` are in the order of their numbers."""

    code: str
    heading: str
    page: Page
    boxes: list[Json]
    areas: list[Json]


def extents_of(exercises: Sequence[Exercise]) -> Extents:
    fields = (
        each for exercise in exercises for item in exercise.items for each in scored_fields(item.label, item.fields)
    )
    return {name: extent_of(field) for name, field in fields}


def with_boxes(exercises: Sequence[Exercise], extents: Extents) -> list[Exercise]:
    items = [item for exercise in exercises for item in exercise.items]
    wanted = (boxed(*each, extents[each[0]]) for item in items for each in scored_fields(item.label, item.fields))
    fields = list(numbered_through(each for each in wanted if each.fits_paper))
    own = {item: [each for each in fields if each.name.startswith(f"{item.label}.")] for item in items}
    return [each._replace(items=[replace(item, boxed=own[item]) for item in each.items]) for each in exercises]


def add_answer_sheet(question: Document, answers: Document, parts: int) -> None:
    """An instructor's own templates need not know of it. If they set parts otherwise, those get no area."""
    for sheet in question.root.iter("sheet"):
        sheet.extend(answers.root)
    if len(found := list(question.root.iter("part"))) == parts:
        for number, part in enumerate(found):
            part.set("area", str(number))


def form_of(code: str, heading: str, page: Page, exercises: Sequence[Exercise]) -> SheetContents:
    items = [item for exercise in exercises for item in exercise.items]
    boxes = [
        {"id": f"{each.name}.{number}", "right": box in each.right, "means": box.key}
        for item in items
        for each in item.boxed
        for number, box in enumerate(each.boxes, 1)
    ]
    return SheetContents(
        code, heading, page, boxes, [{"exercise": item.problem.options.id, "part": item.name} for item in items]
    )


def stamp(run: Typeset, forms: Sequence[SheetContents], seed: str) -> Layouts:
    """Draw the codes on every page of the run's PDF. Returns each variant's layout."""
    from generator.formats.pdf import overprint

    layouts = {form.code: _layout(form, positions, seed) for form, positions in zip(forms, run.positions, strict=True)}
    drawings = (
        drawing(PageCode(layout["exam"], layout["printing"], code, page), layout["size"])
        for code, layout in layouts.items()
        for page in range(1, layout["pages"] + 1)
    )
    overprint(run.pdf, drawings)
    return {code: [StoredLayout.of(layout)] for code, layout in layouts.items()}


class _Spot(NamedTuple):
    page: int
    x: float
    y: float


def _layout(form: SheetContents, positions: Sequence[PagePoint], seed: str) -> Json:
    size, scale = PAPER_SIZES[form.page.paper], MAGNIFICATION if form.page.is_large else 1
    found = list(_spots(positions, size[1], scale))
    spots = dict(found)

    def every(name: str) -> list[_Spot]:
        return [spot for each, spot in found if each == name]

    names = zip(every("names"), every("names-end"), strict=True)
    placed: Json = {
        "size": size,
        "pages": len(every("page")),
        "spare_pages": [spot.page for spot in every("spare")],
        "names": [place for start, end in names for place in _between(start, end, size)],
        "areas": [
            area | place
            for number, area in enumerate(form.areas)
            if f"area{number}" in spots
            for place in _between(spots[f"area{number}"], spots[f"area{number}-end"], size)
        ],
        "boxes": [
            box | _square(spots[f"box{number}"], BOX_SIDE * scale)
            for number, box in enumerate(form.boxes)
            if f"box{number}" in spots
        ],
    }
    unanswered = placed | {"boxes": [box | {"right": None} for box in placed["boxes"]]}
    printing = printing_mark(seed, json.dumps([form.code, form.heading, unanswered]))
    return {"format": FORMAT, "exam": exam_mark(seed), "printing": printing, **placed}


def _spots(positions: Sequence[PagePoint], height: float, scale: float) -> Iterator[tuple[str, _Spot]]:
    """TeX reports places as they are before large print magnifies the page about the one called `page`."""
    page, origin = 0, positions[0]
    for each in positions:
        if each.name == "page":
            page, origin = page + 1, each
        x, y = origin.x + (each.x - origin.x) * scale, origin.y + (each.y - origin.y) * scale
        yield each.name, _Spot(page, x, height - y)


def _square(corner: _Spot, side: float) -> Json:
    return _place(corner.page, corner.x, corner.y - side, corner.x + side, corner.y)


def _between(start: _Spot, end: _Spot, size: tuple[float, float]) -> Iterator[Json]:
    for page in range(start.page, end.page + 1):
        top = start.y if page == start.page else AREA_MARGIN
        bottom = end.y if page == end.page else size[1] - AREA_MARGIN
        yield _place(page, AREA_MARGIN, top, size[0] - AREA_MARGIN, bottom)


def _place(page: int, *sides: float) -> Json:
    return {"page": page, "rect": [round(side, 1) for side in sides]}
