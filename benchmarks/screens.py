"""Marks a simulated class to the end in Chromium, and counts screens and keys. docs/marking.md has the method."""

import argparse
import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random

import numpy as np
from playwright.sync_api import sync_playwright

import generator
from generator.exam.record.layout import read_layouts
from generator.marking.demo import classroom, pen, sheets, students, writing
from generator.marking.opening import open_ledger
from generator.marking.recorded import RecordedExam
from generator.marking.storage.rows import Reading, Scan, now
from generator.model.answer_sheet import scored_fields
from generator.model.boxes import NoAnswer, response_of, ticks_for
from generator.model.cells import ticks_written

TARGET, CLASS = 140, 140
WINDOW = {"width": 1920, "height": 1080}
# The chance of getting a part right, at which a quarter of the closed answers are wrong.
SKILL = 0.65
# Of the characters; of those that are unsure; of the lines; of the crosses; and of the empty boxes.
UNSURE, MISREAD, CORRECTED, FAINT, STRAY = 0.08, 0.15, 0.02, 0.02, 0.002
# As a scan is stored.
KEPT_SCALE, QUALITY = 140 / 72, 60
SHARES = {"full": 1, "half": 0.5, "none": 0}
opened = cache(lambda folder: (RecordedExam(folder), read_layouts(folder)))


def sat(folder, seed, code):
    """What a student wrote and what their working deserves; and each page's reading and picture."""
    (exam, layouts), dice = opened(folder), Random(f"{seed} {code}")
    layout, hand = layouts[code][0].layout(), sheets.some_hand(dice, may_use_pencil=False)
    pages = sheets.printed_pages(folder / exam.variants[code].files["exam"], range(1, layout.pages + 1))
    printed, truth = {n: np.array(page) for n, page in pages.items()}, {"marked": [], "written": {}, "levels": {}}
    for item in exam.items(code).values():
        marked, written = students.answered(item, layout, SKILL, dice)
        truth["marked"] += sorted(marked)
        truth["written"] |= written
        is_worked = dice.random() < (0.97 if marked or written or not any(f.is_closed for f in item.fields) else 0.5)
        if item.working and is_worked:
            work(exam, item, layout, pages, hand, dice)
        level = dice.choices(list(SHARES), (6, 3, 1))[0] if is_worked else "none"
        truth["levels"][item.label] = (
            "full" if is_worked and is_keyed(item, layout, truth) and dice.random() < 0.8 else level
        )
    bands = {n: inked_bands(printed[n], page) for n, page in pages.items()}
    marked, doubtful = cross(layout, pages, truth, hand, dice)
    written, unsure = write(layout, pages, truth, hand, dice)
    scans = []
    for number, page in pages.items():
        here = {name for name, spot in layout.spots.items() if spot.page == number}
        doubts, cells = (
            [d for d in doubtful + unsure if d[0] in here],
            {c: written[c] for c in sorted(here & {*written})},
        )
        page.resize([round(side * KEPT_SCALE) for side in layout.size]).save(
            jpeg := io.BytesIO(), "JPEG", quality=QUALITY
        )
        reading = Reading("", code, layout.printing, number, sorted(marked & here), doubts, cells, bands[number])
        scans.append((Scan(0, f"{code:0<12}", number, "simulado.pdf", reading, now()), jpeg.getvalue()))
    return truth, scans


def work(exam, item, layout, pages, hand, dice):
    """In its room, and on a blank at its foot if it has one."""
    classroom.draw_working(exam, item, layout, pages, hand, dice)
    if any(not field.is_closed and field.points for field in item.asked):
        area = [each for each in layout.areas if (each.exercise, each.part) == (item.problem.options.id, item.name)][-1]
        rect = [side * sheets.SCALE for side in (200, area.rect[3] - 16, 212, area.rect[3])]
        writing.write_in_cell(pages[area.page], rect, "7", hand.pen, dice)


def inked_bands(printed, page):
    edges = np.flatnonzero(np.diff([False, *(printed != np.array(page)).any(axis=1), False])) / sheets.SCALE
    return edges.reshape(-1, 2).tolist()


def cross(layout, pages, truth, hand, dice):
    """Returns the boxes that are read as marked, and the doubts."""
    marked, doubtful = set(), []
    for box in layout.boxes:
        is_meant, rect = box.id in truth["marked"], [side * sheets.SCALE for side in box.rect]
        if dice.random() < (FAINT if is_meant else STRAY):
            doubtful.append((box.id, "faint" if is_meant else "stroke"))
            pen.draw_in_box(
                pages[box.page], rect, "cross" if is_meant else "stray", hand.pen._replace(darkness=0.3), dice
            )
        elif is_meant:
            marked.add(box.id)
            pen.draw_in_box(pages[box.page], rect, hand.gesture, hand.pen, dice)
    return marked, doubtful


def write(layout, pages, truth, hand, dice):
    """Returns the characters that are read, and the doubts. A correction that fits no cell goes beside them."""
    read, doubtful = {}, []
    for names in (names for field in layout.fields.values() for names in field.lines.values()):
        cells, text = [layout.spots[name] for name in names], [truth["written"].get(name, "") for name in names]
        page, rects = pages[cells[0].page], [[side * sheets.SCALE for side in cell.rect] for cell in cells]
        rects.append([side + (rects[0][2] - rects[0][0]) * 1.1 * (n % 2 == 0) for n, side in enumerate(rects[-1])])
        if any(text) and dice.random() < CORRECTED:
            writing.write_in_cell(page, rects[0], "3", hand.pen, dice)
            writing.cross_out(page, rects[0], hand.pen, dice)
            read[names[0]], text = "?", ["", *text]
            doubtful.append((names[0], "spoilt"))
        for name, rect, character in zip([*names, ""], rects, text, strict=False):
            if character:
                writing.write_in_cell(page, rect, character, hand.pen, dice)
            if character and name:
                read[name] = character
                if dice.random() < UNSURE:
                    doubtful.append((name, "unsure"))
                    read[name] = dice.choice(layout.spots[name].admits) if dice.random() < MISREAD else character
    return read, doubtful


def starter(folder):
    """The file that `poda init` writes, without its last exercise: the instructor's own open question."""
    subprocess.run([sys.executable, "-m", "generator", "init", path := folder / "starter.toml"], check=True)
    path.write_text(path.read_text("utf-8").rpartition("[[exercise]]")[0], "utf-8")
    return path


def prepare(folder, spec, size, seed, jobs):
    out = generator.make_exam(spec or starter(folder), variants=size, seed=seed, out=folder / "exam", jobs=jobs).out
    ledger, truths = open_ledger(out), {}
    ledger.begin()
    ledger.store.keep_layouts(read_layouts(out))
    with ProcessPoolExecutor(jobs) as pool:
        codes = list(ledger.exam.variants)
        for code, (truth, scans) in zip(codes, pool.map(partial(sat, out, seed), codes), strict=True):
            truths[code] = truth
            ledger.store.add_scans(scans)
    (folder / "truth.json").write_text(json.dumps(truths))


def line_text(layout, truth, field, line):
    return "".join(truth["written"].get(cell, "") for cell in layout.fields[field].lines[line])


def meant_ticks(item, layout, truth):
    """Each closed field, with what the student meant."""
    for name, field in scored_fields(item.label, item.fields):
        printed = layout.fields[name]
        written = (ticks_written(field, line, line_text(layout, truth, name, line)) for line in printed.lines)
        yield field, frozenset(box for each, box in printed.boxes.items() if each in truth["marked"]).union(*written)


def is_keyed(item, layout, truth):
    return all(ticks == ticks_for(field, field.expected) for field, ticks in meant_ticks(item, layout, truth))


def closed_points(item, meant):
    """By the rules in docs/marking.md, with nothing from generator/marking."""
    given = {field.name: each for field, ticks in meant if not isinstance(each := response_of(field, ticks), NoAnswer)}
    due, points, differences = item.follow(given) if item.follow else {}, 0, 0
    for field, ticks in (each for each in meant if each[0].name in given):
        keys = [field, *([replace(field, expected=due[field.name])] if due.get(field.name) is not None else ())]
        points += max(each.score(given[field.name]) for each in keys)
        wrong = ticks ^ ticks_for(field, field.expected)
        differences += (
            sum(b.group == "option" for b in wrong) if field.type == "subset" else len({b.line for b in wrong})
        )
    is_usual = any(
        all(ticks == ticks_for(field, dict(field.mistakes).get(slip.name, field.expected)) for field, ticks in meant)
        for slip in item.mistakes
    )
    return max(points, sum(field.points for field, _ in meant) / 2 * (is_usual and differences > 1))


def expected_total(exam, code, layout, truth):
    return sum(
        closed_points(item, list(meant_ticks(item, layout, truth)))
        + SHARES[truth["levels"][item.label]] * sum(field.points for field in item.fields if not field.is_closed)
        for item in exam.items(code).values()
    )


STOPS = """() => [...document.querySelectorAll(
  ".levels, #tiles input:not([type=hidden], [type=radio], [name=later])")]
  .map((stop) => {
    const input = stop.matches(".levels") ? stop.querySelector(":checked") : stop;
    return {
      tile: (input?.name ?? stop.querySelector("input").name).split(":")[0],
      top: stop.closest(".tile").offsetTop,
      name: stop.name ?? "", value: input?.value ?? "", checked: !!input?.checked,
      here: stop === document.activeElement,
    };
  })"""
SCALES = """() => [...document.querySelectorAll(".tile svg")].map((each) => [
  each.matches(".scan") ? each.closest(".tile").classList[1] : "solution", each.getScreenCTM().a])"""


class Marker:
    """It knows what each paper says, and uses only the keyboard."""

    def __init__(self, page, layouts, truths, pictures):
        self.page, self.layouts, self.truths, self.pictures = page, layouts, truths, pictures
        self.counts, self.scales, self.keys = defaultdict(Counter), {}, 0

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.type(key) if len(key) == 1 else self.page.keyboard.press(key)
        self.keys += len(keys)

    def keys_for(self, stop):
        code, field, extent, which, *_ = (*stop["tile"].split("~"), "")
        layout, truth = self.layouts[code], self.truths[code]
        if not stop["name"]:
            level = truth["levels"][field]
            return [] if stop["value"] == level else [str(list(SHARES).index(level) + 1)]
        if stop["name"].endswith(":tick"):
            box = which or next(name for name, box in layout.fields[field].boxes.items() if box.key == stop["value"])
            return [" "] * (stop["checked"] != (box in truth["marked"]))
        line = stop["name"].partition(":line-")[2]
        text = truth["written"].get(which, "") if extent == "cell" else line_text(layout, truth, field, line)
        return [] if text == stop["value"] else list(text.replace("∞", "oo") or " ")

    def go_to(self, place):
        """Up or down to its row, and then along."""
        while not (stops := self.page.evaluate(STOPS))[place]["here"]:
            here = next((number for number, stop in enumerate(stops) if stop["here"]), -1)
            if here >= 0 and stops[here]["top"] < stops[place]["top"] and place - here > 3:
                self.press("ArrowDown")
            else:
                self.press(*["ArrowRight" if place > here else "ArrowLeft"] * (abs(place - here) if here >= 0 else 1))

    def screen(self):
        """Returns its view, what it is about, and how many windows it fills."""
        view, about = self.page.get_attribute("main", "class"), "all"
        windows = self.page.eval_on_selector(
            "main", "(main) => Math.ceil((main.scrollHeight - 12) / main.clientHeight)"
        )
        if view == "overview":
            return view, about, 1
        self.page.wait_for_selector("#tiles[data-ready]")
        for kind, scale in self.page.evaluate(SCALES):
            self.scales[kind] = min(scale, self.scales.get(kind, scale))
        for place, stop in enumerate(stops := self.page.evaluate(STOPS)):
            if keys := self.keys_for(stop):
                self.go_to(place)
                self.press(*keys)
        labels = {stop["tile"].split("~")[1].partition(".")[0] for stop in stops}
        about = "all" if view == "doubts" else min(labels)
        self.counts[view, about]["tiles"] += self.page.locator(".tile").count()
        return view, about, windows

    def mark(self):
        while not self.page.locator("main.overview p.good").count():
            before, (view, about, windows) = self.keys, self.screen()
            if self.pictures:
                number = sum(each["screens"] for each in self.counts.values())
                self.page.screenshot(path=self.pictures / f"{number:03}-{view}-{about}.png")
            shown = self.page.query_selector("main")
            self.press("Enter")
            while shown.evaluate("(main) => main.isConnected && !main.inert && main.querySelector('#tiles') !== null"):
                self.press("Enter")
            self.page.wait_for_function("(main) => !main.isConnected", arg=shown)
            self.counts[view, about].update(screens=windows, scrolled=windows > 1, keys=self.keys - before)


def mark_class(out, layouts, truths, pictures):
    served = generator.mark(out)
    threading.Thread(target=served.server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        names = (os.environ.get("PODA_BROWSER", ""), "chromium", "chromium-browser", "google-chrome")
        program = next(filter(None, map(shutil.which, names)), None)
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])
        page = browser.new_page(viewport=WINDOW)
        page.set_default_timeout(60_000)
        page.goto(served.url)
        (marker := Marker(page, layouts, truths, pictures)).mark()
    served.server.shutdown()
    return marker


def report(marker, size):
    """Returns whether the target is met."""
    columns, counts = ("tiles", "screens", "scrolled", "keys"), marker.counts
    total = sum(counts.values(), Counter())
    rows = {f"{view} {about}": each for (view, about), each in counts.items()}
    print(f"{'':18}", *(f"{name:>9}" for name in columns))
    for name, each in (rows | {"total": total}).items():
        print(f"{name:18}", *(f"{each[column]:9,}" for column in columns))
    print("least pixels to a point:", ", ".join(f"{kind} {scale:.2f}" for kind, scale in marker.scales.items()))
    return size != CLASS or total["screens"] <= TARGET


def check_totals(out, layouts, truths):
    marks = open_ledger(out).marks()
    expected = {code: expected_total(marks.exam, code, layouts[code], truth) for code, truth in truths.items()}
    differing = [each.code for each in marks.papers if each.pending or abs(each.total - expected[each.code]) > 1e-6]
    answers = [each for paper in marks.papers for part in paper.parts.values() for each in part.answers]
    print(f"closed answers that are wrong or blank: {sum(not each.is_as_keyed for each in answers) / len(answers):.1%}")
    print(f"totals that equal the independent sum: {len(marks.papers) - len(differing)} of {len(truths)}", *differing)
    return not differing


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spec", nargs="?", type=Path, help="an exam file with no criteria; by default, the starter")
    parser.add_argument("--students", type=int, default=CLASS)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", default="screens-benchmark")
    parser.add_argument("--keep", type=Path, help="a folder for the unmarked class, which a later run reuses")
    parser.add_argument("--pictures", type=Path, help="a folder for a picture of each screen")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        (folder := (arguments.keep or Path(scratch)).resolve()).mkdir(exist_ok=True)
        if not (folder / "truth.json").exists():
            prepare(folder, arguments.spec, arguments.students, arguments.seed, arguments.jobs)
        out = shutil.copytree(folder / "exam", Path(scratch) / "marked", ignore=shutil.ignore_patterns("*.pdf"))
        truths = json.loads((folder / "truth.json").read_text())
        layouts = {code: printings[0].layout() for code, printings in read_layouts(out).items()}
        is_cheap = report(mark_class(out, layouts, truths, arguments.pictures), len(truths))
        sys.exit(not (check_totals(out, layouts, truths) and is_cheap))


if __name__ == "__main__":
    main()
