"""Reads simulated scans of real handwriting in an exam's cells. docs/handwriting.md has the method and figures."""

import argparse
import sys
import tempfile
from collections import Counter, defaultdict
from itertools import cycle, product
from pathlib import Path
from random import Random
from string import ascii_uppercase, digits
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops

import generator
from generator.exam.record.layout import read_layouts
from generator.marking.demo import scanner, sheets
from generator.marking.demo.pen import draw_strokes
from generator.marking.demo.writing import cross_out
from generator.marking.recorded import RecordedExam
from generator.marking.scans.reading import Original, read_page
from generator.marking.storage.rows import IF_COSTLY

sys.path.append(str(Path(__file__).resolve().parents[1]))
from training import sources

MODES = ("grey", "colour", "bilevel", "photo")
MM = scanner.PAPER_DPI / 25.4
# Each comb is given one of these, so that every page tries the whole alphabet.
ADMITS = (digits, digits + "-,", digits + "-+∞", "ABCDEFGHJKLS", ascii_uppercase)
CONTENTS = {"character": 62, "empty": 20, "crossed": 7, "struck": 3, "overwritten": 4, "stranger": 4}
TWINS = ("0O", "1I", "1/", "I/", "2Z", "5S")
FIELDS = ", ".join(f'{{ label = "{label}", answer = -1.5 }}' for label in "abcdefghijkl")
EXAM = f"""title = "Casillas"
scan = true
answers = "beside"
[[exercise]]
kind = "text"
statement = "Escriba."
parts = [{", ".join([f'{{ statement = "Valores", points = 1, room = 0, fields = [{FIELDS}] }}'] * 3)}]
[[exercise]]
kind = "tree"
difficulty = "hard"
parts = ["alphabeta"]
[[exercise]]
kind = "graph"
difficulty = "hard"
algorithms = ["astar"]
parts = ["search"]
"""


class Truth(NamedTuple):
    """`content` is one of CONTENTS, and `text` the character that was written last."""

    content: str
    text: str
    admits: str


class Writer:
    """Deals a source's characters out in a shuffled order, and repeats none until all of that label are used."""

    def __init__(self, samples, dice):
        self.dice, self.counts = dice, {label: len(each) for label, each in samples.items()}
        self.decks = {label: cycle(dice.sample(list(each), len(each))) for label, each in samples.items()}

    def some(self, labels):
        known = [label for label in labels if label in self.counts]
        return self.dice.choices(known, [self.counts[label] for label in known])[0] if known else ""

    def write(self, page, rect, label, pen):
        dice, sample = self.dice, next(self.decks[label])
        x, y = (rect[0] + rect[2]) / 2 + dice.gauss(0, 0.5) * MM, (rect[1] + rect[3]) / 2 + dice.gauss(0, 0.5) * MM
        height = dice.uniform(*{"-": (2.5, 4.5), "+": (3, 4.5), ",": (1.3, 2.2)}.get(label, (4, 6.8))) * MM
        if isinstance(sample, np.ndarray):
            size = round(1.4 * min(height, 5.8 * MM)), round(1.4 * height)
            tile = Image.fromarray(255 - (sample * pen.darkness).astype(np.uint8)).resize(size, Image.BICUBIC)
            left, top = round(x - size[0] / 2), round(y - size[1] / 2)
            box = (left, top, left + size[0], top + size[1])
            page.paste(ImageChops.multiply(page.crop(box), tile), box)
            return
        low, high = np.concatenate(sample).min(axis=0), np.concatenate(sample).max(axis=0)
        scale = min(height, 5.8 * MM / max(high[0] - low[0], 0.01)), height
        centre = (x, y + 2 * MM * (label == ","))
        strokes = [((stroke - (low + high) / 2) * scale + centre).tolist() for stroke in sample]
        draw_strokes(page, strokes, pen.width * 4 * MM, pen.darkness)


def strike(page, rect, pen, dice):
    """One line across the cell, level or slanted."""
    x, y, rise = (rect[0] + rect[2]) / 2, (rect[1] + rect[3]) / 2, dice.choice((0, 2.5, 3.5, -3))
    ends = [(x + side * dice.uniform(2.3, 3.2) * MM, y - dice.gauss(side * rise, 0.4) * MM) for side in (-1, 1)]
    draw_strokes(page, [ends], pen.width * 4 * MM, pen.darkness)


def fill_cell(page, cell, writer, pen, dice):
    [content], rect = dice.choices(list(CONTENTS), CONTENTS.values()), [side * sheets.SCALE for side in cell.rect]
    text = writer.some(cell.admits)
    if content == "stranger":
        alike = {each for twins in TWINS if {*twins} & {*cell.admits} for each in twins}
        text = writer.some(sorted({*digits, *ascii_uppercase, *"-+/<>"} - {*cell.admits} - alike))
    if content == "empty" or not text:
        return Truth("empty", "", cell.admits)
    writer.write(page, rect, text, pen)
    if content == "overwritten":
        writer.write(page, rect, text := writer.some(cell.admits.replace(text, "")), pen)
    elif content in ("crossed", "struck"):
        (cross_out if content == "crossed" else strike)(page, rect, pen, dice)
    return Truth(content, text, cell.admits)


def fill_page(page, cells, writer, pen, dice):
    usable = [admits for admits in ADMITS if writer.some(admits)]
    by_comb = defaultdict(lambda: dice.choice(usable))
    for cell in cells:
        cell.admits = by_comb[cell.field, cell.line]
    return {cell.id: fill_cell(page, cell, writer, pen, dice) for cell in cells}


def read_copy(pages, layout, originals, writer, mode, dice):
    """Each cell's truth, and its text if it was read surely or else None. A page that is set aside gives None alone."""
    for number, blank in pages.items():
        page, pen = blank.copy(), sheets.some_hand(dice, may_use_pencil=mode != "bilevel").pen
        truths = fill_page(page, layout.cells_by_page[number], writer, pen, dice)
        picture = scanner.scanned(page, scanner.some_conditions(dice, mode), dice, page)
        reading, _ = read_page(picture.convert("L"), lambda _: layout, originals)
        if reading.problem:
            yield None
            continue
        doubted = {cell for cell, doubt in reading.doubtful if doubt not in IF_COSTLY}
        for cell, truth in truths.items():
            yield truth, None if cell in doubted else reading.written.get(cell, "")


def outcomes(truth, read):
    """What this cell counts towards, and by how much."""
    content, text, admits = truth
    if content == "empty":
        return {"empty flagged": read is None, "empty misread": bool(read)}
    found = {"taken for empty": read == ""}
    if content != "character":
        return found | {content: bool(read)}
    kind = "digits" if text in digits else "letters" if text in ascii_uppercase else "signs"
    is_misread = bool(read) and read != text
    return found | {"agreed": read == text, kind: read == text, "wrong": is_misread / (len(admits) - 1)}


def table(title, columns, results):
    print(f"\n{title}\n{'':10}", *(f"{name:>18}" for name in columns))
    for row, cells in results.items():
        found = [outcomes(*cell) for cell in cells]
        print(f"{row:10}", *(f"{figure(name, [each[name] for each in found if name in each]):>18}" for name in columns))


def figure(name, values):
    if name == "wrong":
        return f"1 in {len(values) / sum(values):,.0f}" if any(values) else "none"
    if values and name in ("agreed", "digits", "letters", "signs"):
        return f"{np.mean(values):.1%} of {len(values):,}"
    return f"{sum(values)} of {len(values):,}"


def print_worst(cells):
    written = Counter(truth.text for truth, _ in cells if truth.content == "character")
    pairs = Counter((truth.text, read) for truth, read in cells if truth.content == "character" and read)
    worst = sorted(((n / written[text], n, text, read) for (text, read), n in pairs.items() if text != read))[::-1]
    print("\nWorst pairs:", ", ".join(f"{text} as {read}, {n} of {written[text]}" for _, n, text, read in worst[:8]))
    kept = [read == truth.text for truth, read in cells if truth.content == "overwritten" and read]
    print(f"Of the {len(kept)} overwritten cells that were read surely, {sum(kept)} gave the newer character.")


def measure(folder, samples, copies, seed):
    """By source, by device and in all. MNIST is kept out of the last two, since it was trained on."""
    exam, [(code, [stored])] = RecordedExam(folder), read_layouts(folder).items()
    layout, pdf = stored.layout(), folder / exam.variants[code].files["exam"]
    pages, originals = sheets.printed_pages(pdf, sorted(layout.cells_by_page)), {code: Original(pdf)}
    results, set_aside = {row: [] for row in (*samples, *MODES, "all")}, 0
    for source, each in samples.items():
        writer = Writer(each, dice := Random(f"{seed} {source}"))
        for mode, _ in product(MODES, range(copies)):
            cells = list(read_copy(pages, layout, originals, writer, mode, dice))
            set_aside += cells.count(None)
            for row in [source] if source == "MNIST" else [source, mode, "all"]:
                results[row] += filter(None, cells)
    print(f"{len(samples) * len(MODES) * copies * len(pages)} pages, {set_aside} set aside.")
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("unipen", type=Path, help="the strokes, as training/README.md describes them")
    parser.add_argument("mnist", type=Path, help="the folder with MNIST's four files")
    parser.add_argument("--copies", type=int, default=5, help="of the exam, for each source and device")
    parser.add_argument("--seed", default="handwriting-benchmark")
    parser.add_argument("--tuning", action="store_true", help="use the writers that thresholds may be chosen on")
    arguments = parser.parse_args()
    if arguments.tuning:
        samples = {"tuning": sources.unipen(arguments.unipen, sources.TUNING.__contains__)}
    else:
        samples = {name: sources.unipen(arguments.unipen, name.__eq__) for name in sources.HELD_OUT}
        samples["MNIST"] = sources.mnist(arguments.mnist, "t10k")
    with tempfile.TemporaryDirectory() as scratch:
        (spec := Path(scratch, "exam.toml")).write_text(EXAM, encoding="utf-8")
        out = generator.make_exam(spec, variants=1, seed=arguments.seed, out=Path(scratch, "exam"), jobs=1).out
        results = measure(out, samples, arguments.copies, arguments.seed)
    table(
        "Right ones agreed with, and wrong ones let through", ("agreed", "digits", "letters", "signs", "wrong"), results
    )
    table("Read surely, though meant for a person", ("crossed", "struck", "overwritten", "stranger"), results)
    table("Blanks", ("taken for empty", "empty flagged", "empty misread"), results)
    print_worst(results["all"])


if __name__ == "__main__":
    main()
