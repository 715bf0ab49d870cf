"""Checks on a paper printed with answers = "beside", from its layout and its picture."""

from itertools import combinations

import numpy as np
import pypdfium2

from generator.exam.record.exam_json import read_record
from generator.exam.record.layout import read_layouts
from generator.model.boxes import TickBox, response_of
from generator.model.cells import ticks_written

MM = 72 / 25.4
DOTS = 4
# Of a layout's rounding, and of half a printed line.
SLACK = 0.15 * MM


def papers(out):
    """For each variant: its PDF, its layout and its parts."""
    record, layouts = read_record(out / "exam.json"), read_layouts(out)
    for variant in record.variants:
        items = [item for exercise in variant.exercises(record.exam, record.sizes) for item in exercise.items]
        yield out / variant.files["exam"], layouts[variant.code][0].layout(), items


def scored(items):
    return {f"{item.label}.{f.name}": f for item in items for f in item.fields if f.is_closed and f.points}


def perfect_credits(layout, items):
    """By field on the paper, what the layout's right cells and boxes earn."""
    credits, fields = {}, scored(items)
    for name, printed in layout.fields.items():
        ticks = {TickBox.of(layout.spots[box].means) for box in printed.boxes if layout.spots[box].right}
        for line, cells in printed.lines.items():
            ticks |= ticks_written(fields[name], line, "".join(layout.spots[cell].right for cell in cells))
        credits[name] = fields[name].credit(response_of(fields[name], ticks))
    return credits


def _gap(one, other):
    return max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3])


def misplaced(layout, items):
    """Spots that are too near each other or a page's edge, or outside their part."""
    parts = {item.label: (item.problem.options.id, item.name) for item in items}
    found = []
    for spot in layout.spots.values():
        left, top, right, bottom = spot.rect
        areas = (a for a in layout.areas if (a.exercise, a.part) == parts[spot.id.split(".")[0]])
        is_inside = min(left, layout.size[0] - right) > 10 * MM and min(top, layout.size[1] - bottom) > 22 * MM
        if not is_inside or not any(a.page == spot.page and a.rect[1] <= top < a.rect[3] for a in areas):
            found.append(spot.id)
    for page in range(1, layout.pages + 1):
        for one, other in combinations((spot for spot in layout.spots.values() if spot.page == page), 2):
            lines = [(spot.field, spot.line) for spot in (one, other) if hasattr(spot, "line")]
            least = 2.4 * MM if not lines else 0 if lines[:1] == lines[1:] else 0.7 * MM
            found += [f"{one.id} and {other.id}"] * (_gap(one.rect, other.rect) < least - SLACK)
    return found


def crowded(pdf, layout):
    """Spots with print or a tint inside them, or within 0.7 mm."""
    found = []
    for number, page in enumerate(pypdfium2.PdfDocument(pdf.read_bytes()), 1):
        if not (spots := [spot for spot in layout.spots.values() if spot.page == number]):
            continue
        printed = np.asarray(page.render(scale=DOTS, grayscale=True).to_pil()) < 250
        others = printed.copy()
        for spot in spots:
            others[_grown(spot.rect, 0.35 * MM)] = False
        for spot in spots:
            is_drawn = printed[_grown(spot.rect, 0.2 * MM)].any()
            if not is_drawn or others[_grown(spot.rect, 0.7 * MM)].any() or printed[_grown(spot.rect, -0.7 * MM)].any():
                found.append(spot.id)
    return found


def _grown(rect, by):
    left, top, right, bottom = (
        round((side + sign * by) * DOTS) for side, sign in zip(rect, (-1, -1, 1, 1), strict=True)
    )
    return slice(top, bottom), slice(left, right)
