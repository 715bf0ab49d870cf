"""Reads simulated scans of answer sheets, and counts errors and time. docs/scanning.md has the method and figures."""

import argparse
import json
import shutil
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random

from bench import timed

import generator
from generator.exam.record.layout import read_layouts
from generator.marking.demo import scanner, sheets, students
from generator.marking.recorded import RecordedExam
from generator.marking.scans.sources import files_in, open_source, pictures
from generator.marking.storage.files import WITNESS
from generator.marking.storage.store import STORE, Store

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
MODES = ("grey", "colour", "bilevel", "photo")
STUDENTS_PER_FILE = 5
PODA = [sys.executable, "-m", "generator"]
opened = cache(lambda folder: (RecordedExam(folder), read_layouts(folder)))


def handed_in(folder, code, mode, dice):
    """Each side of a student's answer sheet, as its picture and the truth about it."""
    exam, layouts = opened(folder)
    layout, hand = layouts[code][0].layout(), sheets.some_hand(dice, may_use_pencil=mode != "bilevel")
    skill = dice.uniform(0.25, 0.95)
    marked = {box for item in exam.items(code).values() for box in students.marked_boxes(item, layout, skill, dice)}
    pages = sheets.printed_pages(folder / exam.variants[code].files["exam"], sorted(layout.boxes_by_page))
    sheets.fill_in(pages, layout, sheets.gestures_for(layout, marked, hand, dice), hand.pen, dice)
    for (number, page), back in zip(pages.items(), reversed(pages.values()), strict=True):
        boxes = {box.id: box.id in marked for box in layout.boxes_by_page[number]}
        picture = scanner.scanned(page, scanner.some_conditions(dice, mode), dice, back)
        yield picture, {"mode": mode, "code": code, "page": number, "boxes": boxes}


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


def prepare(folder, pages, seed, jobs):
    shutil.copy(EXAMPLES / "tabla.csv", folder)
    (folder / "exam.toml").write_bytes(b"scan = true\n" + (EXAMPLES / "parcial.toml").read_bytes())
    generator.make_exam(folder / "exam.toml", variants=pages // 2, seed=seed, out=folder / "exam", jobs=jobs)
    codes = list(RecordedExam(folder / "exam").variants)
    groups = [codes[start : start + STUDENTS_PER_FILE] for start in range(0, len(codes), STUDENTS_PER_FILE)]
    with ProcessPoolExecutor(jobs) as pool:
        truths = pool.map(partial(simulate, folder, seed), range(len(groups)), groups)
        truth = {key: page for each in truths for key, page in each.items()}
    (folder / "truth.json").write_text(json.dumps(truth))


def decode(path):
    return sum(len(pictures(path, [number])) for number in range(1, open_source(path).pages + 1))


def time_reading(folder, batches, jobs):
    start = time.perf_counter()
    with ProcessPoolExecutor(jobs) as pool:
        pages = sum(pool.map(decode, files_in(batches)))
    decoding = time.perf_counter() - start
    for name in (STORE, WITNESS):
        (folder / "exam" / name).unlink(missing_ok=True)
    seconds, peak = timed([*PODA, "scan", "exam", *map(str, batches), "--jobs", str(jobs)], folder)
    print(f"{pages:6} {seconds:8.1f} {60 * pages / seconds:9.0f} {decoding:9.1f} {peak:8.0f}", flush=True)


def count_errors(folder):
    truth, counts = json.loads((folder / "truth.json").read_text()), defaultdict(Counter)
    for scan in Store(folder / "exam").scans():
        page, read = truth.pop(f"{scan.file} {scan.number}"), scan.reading
        flagged = {box for box, _ in read.doubtful}
        misread = [box for box, is_marked in page["boxes"].items() if is_marked != (box in read.marked)]
        found = {"pages": 1, "set aside": bool(read.problem)}
        if not read.problem:
            found |= {"wrong page": (read.code, read.page) != (page["code"], page["page"])}
            found |= {"boxes": len(page["boxes"]), "flagged": len(flagged), "misread": len({*misread} - flagged)}
        if read.problem or found["misread"]:
            print(scan.file, scan.number, read.problem or {*misread} - flagged, file=sys.stderr)
        for name in (page["mode"], "all"):
            counts[name].update(found)
    columns = ("pages", "set aside", "wrong page", "boxes", "flagged", "misread")
    print(f"{'':8}", *(f"{name:>11}" for name in columns))
    for name in (*MODES, "all"):
        print(f"{name:8}", *(f"{counts[name][column]:11,}" for column in columns))
    return len(truth) + counts["all"]["wrong page"] + counts["all"]["misread"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=1200)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", default="scanning-benchmark")
    parser.add_argument("--keep", type=Path, help="a folder for the simulated pile, which a later run reuses")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        (folder := (arguments.keep or Path(scratch)).resolve()).mkdir(exist_ok=True)
        if not (folder / "truth.json").exists():
            prepare(folder, arguments.pages, arguments.seed, arguments.jobs)
        batches = sorted((folder / "scans").iterdir())
        print(" pages  seconds  a minute  decoding  peak MB")
        for some in (batches[: len(batches) // 10], batches):
            time_reading(folder, some, arguments.jobs)
        sys.exit(bool(count_errors(folder)))


if __name__ == "__main__":
    main()
