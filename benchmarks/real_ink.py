"""Reads real pen marks, laid in printed boxes and put through simulated devices. docs/scanning.md has the figures.

The folder has marks.png, with tiles of 128 px whose middle 56 are the box, 30 to a row; and marks.csv, with each
`tile`'s number, `label` and `source` page.
"""

import argparse
import csv
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import get_args

from PIL import Image, ImageChops

import generator
from generator.exam.record.layout import read_layouts
from generator.marking.demo import scanner, sheets
from generator.marking.recorded import RecordedExam
from generator.marking.scans.reading import Original, read_page

TILE, BOX, ROW = 128, 56, 30
DEVICES = get_args(scanner.Mode)
LAID_OVER = ("fill", "hatching")
# Odd crosses are looped, retraced or in felt tip.
CROSSES = ("plain", "odd")
PLAIN = ("cross", "thin cross", "overshooting cross")
COLUMNS = (
    "pages",
    "set aside",
    "plain",
    "plain flagged",
    "odd",
    "odd flagged",
    "cancellation",
    "empty",
    "empty flagged",
    "silent",
)


@cache
def tiles(folder):
    """The pictures, by label and then by the page that they come from."""
    sheet, found = Image.open(folder / "marks.png").convert("L"), defaultdict(lambda: defaultdict(list))
    with (folder / "marks.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            top, left = (TILE * each for each in divmod(int(row["tile"]), ROW))
            found[row["label"]][row["source"]].append(sheet.crop((left, top, left + TILE, top + TILE)))
    return found


def pages_of_marks(folder, dice):
    """Each page has one source's crosses, and its share of the rest. A mark is what it means, and its tiles."""
    by_label, by_source = tiles(folder), defaultdict(list)
    for label in (label for label in by_label if label.endswith("cross")):
        for source, crosses in by_label[label].items():
            by_source[source] += [("plain" if label in PLAIN else "odd", [tile]) for tile in crosses]
    pages = list(by_source.values())
    others = [
        (label, tile)
        for label in (*LAID_OVER, "correction", "empty")
        for each in by_label[label].values()
        for tile in each
    ]
    dice.shuffle(others)
    for number, (label, tile) in enumerate(others):
        page = pages[number % len(pages)]
        under = dice.choice([laid for means, laid in page if means in CROSSES]) if label in LAID_OVER else []
        page.append(("empty" if label == "empty" else "cancellation", [*under, tile]))
    return pages


@cache
def printed(folder):
    [(code, [stored])] = read_layouts(folder).items()
    return stored.layout(), folder / RecordedExam(folder).variants[code].files["exam"]


def lay(page, box, tile):
    left, top, right, bottom = (side * sheets.SCALE for side in box.rect)
    side = round((right - left) * TILE / BOX)
    x, y = round((left + right - side) / 2), round((top + bottom - side) / 2)
    place = (x, y, x + side, y + side)
    page.paste(ImageChops.multiply(page.crop(place), tile.resize((side, side), Image.Resampling.LANCZOS)), place)


def simulated(folder, device, marks, dice):
    """The picture, and what each of its boxes means."""
    layout, pdf = printed(folder)
    number = dice.choice([page for page, boxes in layout.boxes_by_page.items() if len(boxes) >= len(marks)])
    page, boxes = sheets.printed_pages(pdf, [number])[number], layout.boxes_by_page[number]
    back, truth = page.copy(), {box.id: "empty" for box in boxes}
    for box, (means, laid) in zip(dice.sample(boxes, len(marks)), marks, strict=True):
        truth[box.id] = means
        for tile in laid:
            lay(page, box, tile)
    conditions = scanner.some_conditions(dice, device)
    if device in ("diffused", "screened"):
        conditions = conditions._replace(paper=dice.choice((1, 1, 0.99, 0.97, 0.9)))
    return scanner.scanned(page, conditions, dice, back).convert("L"), truth


def counted(reading, truth):
    """Only a doubt about the box itself saves a misreading from being silent; ink near it does not."""
    counts = Counter({"pages": 1, "set aside": bool(reading.problem)})
    doubted = {box for box, doubt in reading.doubtful if doubt != "near"}
    for box, means in () if reading.problem else truth.items():
        counts[means] += 1
        counts[f"{means} flagged"] += box in doubted
        counts["silent"] += box not in doubted and (box in reading.marked) != (means in CROSSES)
    return counts


def measure(ink, folder, seed, device):
    (layout, pdf), dice, counts = printed(folder), Random(f"{seed} {device}"), Counter()
    originals = dict.fromkeys(RecordedExam(folder).variants, Original(pdf))
    for marks in pages_of_marks(ink, dice):
        picture, truth = simulated(folder, device, marks, dice)
        counts.update(counted(read_page(picture, lambda _: layout, originals)[0], truth))
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ink", type=Path, help="the folder with marks.png and marks.csv")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", default="real-ink-benchmark")
    arguments, silent = parser.parse_args(), 0
    print(f"{'':9}", *(f"{name:>14}" for name in COLUMNS))
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(arguments.jobs) as pool:
        folder = generator.make_exam(variants=1, seed=arguments.seed, out=Path(scratch) / "exam").out
        results = pool.map(partial(measure, arguments.ink, folder, arguments.seed), DEVICES)
        for device, counts in zip(DEVICES, results, strict=True):
            print(f"{device:9}", *(f"{counts[name]:14,}" for name in COLUMNS), flush=True)
            silent += counts["silent"]
    sys.exit(bool(silent))


if __name__ == "__main__":
    main()
