"""A question sheet made fit for scanning: its boxes and cells, the layout that TeX gave it, and its page codes."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from generator.exam.record.layout import FORMAT, Layouts, StoredLayout
from generator.exam.record.page_codes import MM, PageCode, drawing, exam_mark, printing_mark
from generator.figures.page import MAGNIFICATION, PAPER_SIZES, Page
from generator.figures.shapes import BOX, CELL
from generator.files.data import Json
from generator.model.answer_sheet import BoxedField, Extents, beside, boxed, numbered_through, scored_fields
from generator.model.boxes import TickBox, extent_of
from generator.model.exercise import Exercise, Item
from generator.running.tex import PagePoint, Typeset
from generator.text.composer import Document

# Handwriting strays past the text's margins.
AREA_MARGIN = 8 * MM


class SheetContents(NamedTuple):
    """What a question sheet holds, before TeX places it. `spots` and `areas` go in the order of their numbers."""

    code: str
    heading: str
    page: Page
    spots: list[Json]
    areas: list[Json]
    is_beside: bool


def extents_of(exercises: Sequence[Exercise]) -> Extents:
    fields = (
        each for exercise in exercises for item in exercise.items for each in scored_fields(item.label, item.fields)
    )
    return {name: extent_of(field) for name, field in fields}


def with_boxes(exercises: Sequence[Exercise], extents: Extents) -> list[Exercise]:
    items = [item for exercise in exercises for item in exercise.items]
    form = beside if items[0].answers == "beside" else boxed
    wanted = (form(*each, extents[each[0]]) for item in items for each in scored_fields(item.label, item.fields))
    fields = list(numbered_through(each for each in wanted if each.fits_paper))
    own = {item: [each for each in fields if each.name.startswith(f"{item.label}.")] for item in items}
    return [each._replace(items=[replace(item, boxed=own[item]) for item in each.items]) for each in exercises]


def append_to_sheet(question: Document, ending: Document) -> None:
    """An instructor's own templates need not know of it."""
    for sheet in question.root.iter("sheet"):
        sheet.extend(ending.root)


def box_the_options(question: Document, exercises: Sequence[Exercise]) -> None:
    """Statements and questions are shared with the solution, so their options only say which field they are of."""
    for problem, exercise in zip(question.root.iter("problem"), exercises, strict=False):
        for part, item in zip(problem.iter("part"), exercise.items, strict=False):
            _box_options(part, [item])
        _box_options(problem, exercise.items)


def _box_options(element: Element, items: Sequence[Item]) -> None:
    fields = {each.field.name: each for item in items for each in item.boxed if each.field.name in item.placed}
    for option in list(element.iter("numbered")):
        if field := fields.get(option.attrib.pop("field", "")):
            option.tag = "boxed"
            option.set("n", str(field.numbers[TickBox("", "option", option.attrib["option"])]))
    for slot in list(element.iter("cells")):
        if field := fields.get(slot.get("field", "")):
            slot.tag, cells = "fields", field.cells[""]
            SubElement(
                SubElement(SubElement(slot, "asks"), "together"), "comb", n=str(cells.start), cells=str(len(cells))
            )


def number_areas(question: Document, parts: int) -> None:
    """If an instructor's own templates set parts otherwise, those get no area."""
    if len(found := list(question.root.iter("part"))) == parts:
        for number, part in enumerate(found):
            part.set("area", str(number))


def form_of(code: str, heading: str, page: Page, exercises: Sequence[Exercise]) -> SheetContents:
    items = [item for exercise in exercises for item in exercise.items]
    spots = [spot for item in items for each in item.boxed for spot in _spots_of(each)]
    areas: list[Json] = [{"exercise": item.problem.options.id, "part": item.name} for item in items]
    return SheetContents(code, heading, page, spots, areas, items[0].answers == "beside")


def _spots_of(field: BoxedField) -> Iterator[Json]:
    cells: list[Json] = [
        {"right": right, "line": comb.line, "admits": admits}
        for comb in field.combs
        for right, admits in zip(field.right_in(comb), comb.admits, strict=True)
    ]
    boxes: list[Json] = [{"right": box in field.right, "means": box.key} for box in field.boxes]
    return ({"id": f"{field.name}.{number}"} | spot for number, spot in enumerate([*cells, *boxes], 1))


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


class _Point(NamedTuple):
    page: int
    x: float
    y: float


def _layout(form: SheetContents, positions: Sequence[PagePoint], seed: str) -> Json:
    size, scale = PAPER_SIZES[form.page.paper], MAGNIFICATION if form.page.is_large else 1
    found = list(_points(positions, size[1], scale))
    points = dict(found)

    def every(name: str) -> list[_Point]:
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
            if f"area{number}" in points
            for place in _between(points[f"area{number}"], points[f"area{number}-end"], size)
        ],
    }
    for key, (width, height) in {"boxes": BOX, "cells": CELL}.items():
        placed[key] = [
            spot | _standing_on(points[f"box{number}"], width * scale, height * scale)
            for number, spot in enumerate(form.spots)
            if f"box{number}" in points and ("line" in spot) == (key == "cells")
        ]
    if not form.is_beside:
        del placed["cells"]
    unanswered = placed | {
        key: [spot | {"right": None} for spot in placed[key]] for key in placed.keys() & {"boxes", "cells"}
    }
    printing = printing_mark(seed, json.dumps([form.code, form.heading, unanswered]))
    return {"format": FORMAT if form.is_beside else 1, "exam": exam_mark(seed), "printing": printing, **placed}


def _points(positions: Sequence[PagePoint], height: float, scale: float) -> Iterator[tuple[str, _Point]]:
    """TeX reports places as they are before large print magnifies the page about the one called `page`."""
    page, origin = 0, positions[0]
    for each in positions:
        if each.name == "page":
            page, origin = page + 1, each
        x, y = origin.x + (each.x - origin.x) * scale, origin.y + (each.y - origin.y) * scale
        yield each.name, _Point(page, x, height - y)


def _standing_on(corner: _Point, width: float, height: float) -> Json:
    return _place(corner.page, corner.x, corner.y - height, corner.x + width, corner.y)


def _between(start: _Point, end: _Point, size: tuple[float, float]) -> Iterator[Json]:
    for page in range(start.page, end.page + 1):
        top = start.y if page == start.page else AREA_MARGIN
        bottom = end.y if page == end.page else size[1] - AREA_MARGIN
        yield _place(page, AREA_MARGIN, top, size[0] - AREA_MARGIN, bottom)


def _place(page: int, *sides: float) -> Json:
    return {"page": page, "rect": [round(side, 1) for side in sides]}
