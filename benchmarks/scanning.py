"""Reads a simulated class's scans, and counts errors and time. docs/scanning.md has the method and figures."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random

from bench import HERE, timed

import generator
from generator.exam.record.layout import read_layouts
from generator.marking.demo import classroom, scanner, sheets
from generator.marking.recorded import RecordedExam
from generator.marking.storage.files import WITNESS
from generator.marking.storage.rows import IF_COSTLY
from generator.marking.storage.store import STORE, Store

MODES = ("grey", "colour", "bilevel", "photo")
COLUMNS = ("pages", "set aside", "wrong page", "boxes", "boxes unclear", "cells", "cells unclear", "misread")
STUDENTS_PER_FILE = 5
PODA = [sys.executable, "-m", "generator"]
opened = cache(lambda folder: (RecordedExam(folder), read_layouts(folder)))


def handed_in(folder, code, mode, dice):
    """Each side of a student's exam, as its picture and the truth about it."""
    exam, layouts = opened(folder)
    layout, hand = layouts[code][0].layout(), sheets.some_hand(dice, may_use_pencil=mode != "bilevel")
    marked, written = classroom.answers_of(exam, code, layout)
    numbers = [page for page in range(1, layout.pages + 1) if page not in layout.spare_pages]
    pages = sheets.printed_pages(folder / exam.variants[code].files["exam"], numbers)
    for item in (item for item in exam.items(code).values() if item.working):
        classroom.draw_working(exam, item, layout, pages, hand, dice)
    sheets.fill_in(pages, layout, sheets.gestures_for(layout, marked, hand, dice), hand.pen, dice)
    sheets.write_in(pages, layout, written, hand.pen, dice)
    lines = [cells for field in layout.fields.values() for cells in field.lines.values()]
    for (number, page), back in zip(pages.items(), reversed(pages.values()), strict=True):
        boxes = {box.id: box.id in marked for box in layout.boxes_by_page.get(number, ())}
        texts = [(cells, text_in(cells, written)) for cells in lines if layout.spots[cells[0]].page == number]
        picture = scanner.scanned(page, scanner.some_conditions(dice, mode), dice, back)
        yield picture, {"mode": mode, "code": code, "page": number, "boxes": boxes, "lines": texts}


def text_in(cells, written):
    return "".join(written.get(cell, "") for cell in cells)


def simulate(folder, seed, number, codes):
    """Writes a few students' pages, shuffled, as one device would. Returns the truth by file and page."""
    dice, mode = Random(f"{seed} {number}"), MODES[number % len(MODES)]
    pages = [page for code in codes for page in handed_in(folder / "exam", code, mode, dice)]
    dice.shuffle(pages)
    (batch := folder / "scans" / f"{number:04}").mkdir(parents=True)
    if mode in ("grey", "bilevel"):
        name, more = (f"{number}.pdf", {}) if mode == "grey" else (f"{number}.tif", {"compression": "group4"})
        pages[0][0].save(batch / name, save_all=True, append_images=[picture for picture, _ in pages[1:]], **more)
        return {f"{name} {place}": truth for place, (_, truth) in enumerate(pages, 1)}
    names = [f"{number}-{place}.{'png' if mode == 'colour' and not place else 'jpg'}" for place in range(len(pages))]
    for name, (picture, _) in zip(names, pages, strict=True):
        picture.save(batch / name)
    return {f"{name} 1": truth for name, (_, truth) in zip(names, pages, strict=True)}


def prepare(folder, spec, students, seed, jobs):
    if spec is None:
        subprocess.run([*PODA, "init", spec := folder / "starter.toml"], check=True)
    generator.make_exam(spec, variants=students, seed=seed, out=folder / "exam", jobs=jobs)
    codes = list(RecordedExam(folder / "exam").variants)
    groups = [codes[start : start + STUDENTS_PER_FILE] for start in range(0, len(codes), STUDENTS_PER_FILE)]
    with ProcessPoolExecutor(jobs) as pool:
        truths = pool.map(partial(simulate, folder, seed), range(len(groups)), groups)
        truth = {key: page for each in truths for key, page in each.items()}
    (folder / "truth.json").write_text(json.dumps(truth))


def clocked(command, folder):
    """Seconds on the clock and of processor time, and the peak memory in MB of the largest process."""
    before = sum(os.times()[2:4])
    seconds, peak = timed(command, folder)
    return seconds, sum(os.times()[2:4]) - before, peak


def time_reading(folder, jobs):
    """The reference is timed on both sides, because a machine's speed drifts."""
    for name in (STORE, WITNESS):
        (folder / "exam" / name).unlink(missing_ok=True)
    reference = ["pdflatex", "-interaction=batchmode", shutil.copy(HERE / "reference.tex", folder)]
    references = [clocked(reference, folder) for _ in range(3)]
    seconds, processor, peak = clocked([*PODA, "scan", "exam", "scans", "--jobs", str(jobs)], folder)
    references += [clocked(reference, folder) for _ in range(3)]
    on_clock, on_processor, _ = map(statistics.median, zip(*references, strict=True))
    print(f"on the clock: {seconds:.0f} s, or {seconds / on_clock:.0f} reference runs")
    print(f"processor time: {processor:.0f} s, or {processor / on_processor:.0f} reference runs over all cores")
    print(f"the largest process: {peak:.0f} MB")


def counted(page, read):
    """A box, or a number or name in cells, is misread if it is read wrongly and nothing in it is doubted."""
    if read.problem:
        return {"pages": 1, "set aside": 1}
    doubted = {spot for spot, doubt in read.doubtful if doubt != "near"}
    unclear = {spot for spot, doubt in read.doubtful if doubt not in IF_COSTLY}
    misread = [[box] for box, is_marked in page["boxes"].items() if is_marked != (box in read.marked)]
    misread += [cells for cells, text in page["lines"] if text != text_in(cells, read.written)]
    return {
        "pages": 1,
        "wrong page": (read.code, read.page) != (page["code"], page["page"]),
        "boxes": len(page["boxes"]),
        "boxes unclear": len(unclear & page["boxes"].keys()),
        "cells": sum(len(cells) for cells, _ in page["lines"]),
        "cells unclear": len(unclear - page["boxes"].keys()),
        "misread": sum(doubted.isdisjoint(spots) for spots in misread),
    }


def count_errors(folder):
    truth, counts = json.loads((folder / "truth.json").read_text()), defaultdict(Counter)
    for scan in Store(folder / "exam").scans():
        found = counted(page := truth.pop(f"{scan.file} {scan.number}"), scan.reading)
        if scan.reading.problem or found["misread"]:
            print(scan.file, scan.number, scan.reading.problem or "misread", file=sys.stderr)
        for name in (page["mode"], "all"):
            counts[name].update(found)
    print(f"{'':8}", *(f"{name:>13}" for name in COLUMNS))
    for name in (*MODES, "all"):
        print(f"{name:8}", *(f"{counts[name][column]:13,}" for column in COLUMNS))
    return len(truth) + counts["all"]["wrong page"] + counts["all"]["misread"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spec", nargs="?", type=Path, help="an exam file with scan = true; by default, the starter")
    parser.add_argument("--students", type=int, default=140)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", default="scanning-benchmark")
    parser.add_argument("--keep", type=Path, help="a folder for the simulated pile, which a later run reuses")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        (folder := (arguments.keep or Path(scratch)).resolve()).mkdir(exist_ok=True)
        if not (folder / "truth.json").exists():
            prepare(folder, arguments.spec, arguments.students, arguments.seed, arguments.jobs)
        time_reading(folder, arguments.jobs)
        sys.exit(bool(count_errors(folder)))


if __name__ == "__main__":
    main()
