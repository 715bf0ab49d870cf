"""A simulated class, from the class list to Moodle's files. PODA_CLASS=140 makes it a real class's size.

That takes longer than a test may, so run it with `-o faulthandler_timeout=0`.
"""

import csv
import io
import json
import os
import shutil
import zipfile
from fractions import Fraction
from random import Random

import pypdfium2
from playwright.sync_api import expect

from generator.marking.demo.scanner import scanned, some_conditions

from paper import codes, desk_for, filled_pages, layouts, marks_in, save
from reference import marks as reference
from support import ROOT, poda, record, write
from tiles import confirm

STUDENTS = int(os.environ.get("PODA_CLASS", "3"))
LEVELS = {"1": 1, "2": Fraction(1, 2), "3": 0}
SPELT = ("choice", "subset", "sequence", "number")


def some_responses(fields, mistakes, dice):
    style = dice.choice(("right", "mistake", "mistake", "slips", "slips", "blank"))
    if style == "mistake" and mistakes:
        return dice.choice(mistakes)

    def slipped(field):
        options, expected = field.get("options"), field["expected"]
        if style == "blank" or (style == "slips" and dice.random() < 0.2):
            return None
        if style != "slips" or field["type"] not in ("choice", "subset", "sequence"):
            return expected
        if field["type"] == "subset":
            return [each for each in options if (each in expected) != (dice.random() < 0.1)]
        return dice.choice(options) if field["type"] == "choice" else [*expected[:-1], dice.choice(options)]

    return [slipped(field) for field in fields]


def boxes_for(field, response, given, boxes):
    """None if the sheet cannot say it."""
    if response is None or response == field["expected"]:
        return {box["id"] for box in boxes if box["right"] and response is not None}
    wanted = reference.meanings(field, response, given) if field["type"] in SPELT else {"?"}
    found = {box["id"] for box in boxes if box["means"] in wanted}
    return found if len(found) == len(wanted) else None


def sit_part(item, stored, layout, dice):
    """The boxes that a student crosses in a part, and the points that those earn."""
    own = [field for field in item.fields if field.is_closed and field.points]
    fields = [next(each for each in stored if each["id"] == field.id) for field in own]
    givens = [getattr(field, "given", 0) for field in own]
    boxes = [[box for box in layout["boxes"] if box["id"].startswith(f"{item.label}.{field.name}.")] for field in own]
    slips = zip(*([field.written(response) for _, response in field.mistakes] for field in own), strict=False)
    mistakes = [list(each) for each in slips if None not in each]
    while True:
        responses = some_responses(fields, mistakes, dice)
        if None not in (crossed := list(map(boxes_for, fields, responses, givens, boxes))):
            return set().union(*crossed), reference.closed_points(fields, responses, givens, mistakes, Fraction(1, 2))


def sit(out, dice):
    """Returns, by code, the boxes crossed and the closed points. The first student is absent."""
    exam, sheets, sat = marks_in(out).exam, layouts(out), {}
    (out.parent / "pila").mkdir()
    for number, variant in enumerate(record(out)["variants"][1:]):
        code, stored = variant["code"], {each["id"]: each["fields"] for each in variant["exercises"]}
        parts = [
            sit_part(item, stored[key.split("/")[0]], sheets[code], dice) for key, item in exam.items(code).items()
        ]
        sat[code] = set().union(*(crossed for crossed, _ in parts)), sum(points for _, points in parts)
        others = [box["id"] for box in sheets[code]["boxes"] if box["id"] not in sat[code][0]]
        [cancelled, stroked] = dice.sample(others, 2)
        pages = filled_pages(out, code, sat[code][0], [cancelled], [stroked], whole=not number, layout=sheets[code])
        mode = ("grey", "photo", "colour", "bilevel")[number % 4]
        pictures = [scanned(page, some_conditions(dice, mode), dice) for page in pages.values()]
        save(out.parent / "pila" / f"{number}.{'tif' if mode == 'bilevel' else 'pdf'}", pictures)
    return sat


def mark_in_browser(page, desk, out, sat, dice):
    """Returns, by code, the points given for the working."""
    marks, earned = marks_in(out), dict.fromkeys(sat, 0)
    page.keyboard.press("Enter")
    while page.wait_for_selector("main.doubts #tiles, main.overview:has(#undo)").get_attribute("id") == "tiles":
        for box in page.locator("#tiles [name$=':tick']").all():
            code, field, _, which, *_ = box.get_attribute("name").split("~")
            printed = marks.pile.fields(code)[field].printed.boxes
            name = which or next(name for name, each in printed.items() if each.key == box.get_attribute("value"))
            box.set_checked(name in sat[code][0])
        confirm(page)
    first = next(part for part in marks.parts if any(mark.judged for mark in marks.marks_of(part)))
    page.goto(desk.link("part", part=first))
    for part in marks.parts:
        for mark in (mark for mark in marks.marks_of(part) if mark.judged):
            expect(page.locator("#position")).to_contain_text(mark.code)
            for field in mark.judged:
                key = dice.choice(list(LEVELS))
                level = f"form:has([value='{field.name} {('full', 'half', 'none')[int(key) - 1]}']) .choice"
                page.keyboard.press(page.get_attribute(level, "data-key"))
                earned[mark.code] += Fraction(str(field.points)) * LEVELS[key]
            page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(f"{len(sat)} de {len(sat)}\xa0exámenes corregidos")
    return earned


def test_every_total_in_moodles_files_is_the_one_worked_out_apart(tmp_path, browser):
    dice, out, people = Random(11), tmp_path / "out", [(f"Muestra {n}", f"m{n}@example.org") for n in range(STUDENTS)]
    shutil.copy(ROOT / "examples" / "tabla.csv", tmp_path)
    spec = write(
        tmp_path / "e.toml", "scan = true\n" + (ROOT / "examples" / "parcial.toml").read_text(encoding="utf-8")
    )
    roster = write(tmp_path / "clase.csv", "\n".join(map(",".join, [("Nombre", "Correo"), *people])))
    assert poda("exam", spec, "--roster", roster, "--out", out).returncode == 0
    sat = sit(out, dice)
    read = json.loads(poda("scan", out, tmp_path / "pila", "--json").stdout)
    assert read["unread"] == [] and read["sheets"].keys() == sat.keys()

    with desk_for(out) as desk, browser.new_page() as page:
        page.goto(desk.url)
        working = mark_in_browser(page, desk, out, sat, dice)
    totals = {code: sat[code][1] + working[code] for code in sat}

    rows = [f'Participante{70 + n},{name},{email},,"100,00"' for n, (name, email) in enumerate(people)]
    sheet = write(tmp_path / "hoja.csv", "\n".join(["Identificador,Nombre,Correo,Calificación,Máxima", *rows[::-1]]))
    printed = json.loads(poda("grades", out, "--worksheet", sheet, "--json").stdout)["students"]
    rounded = {code: reference.to_hundredths(total) for code, total in totals.items()}
    assert {code: each["total"] for code, each in printed.items()} == {codes(out)[0]: None, **rounded}

    def table(name):
        return list(csv.reader(io.StringIO((out / name).read_text(encoding="utf-8-sig"))))[1:]

    code_of = {variant["student"]["email"]: variant["code"] for variant in record(out)["variants"]}
    uploaded = {code_of[row[2]]: float(row[3]) for row in table("moodle-notas.csv") if row[3]}
    assert uploaded == {code: reference.to_hundredths(10 * total) for code, total in totals.items()}
    assert {row[0]: float(row[5]) for row in table("notas.csv") if row[5]} == rounded
    with zipfile.ZipFile(out / "moodle-devolver.zip") as archive:
        assert len(archive.namelist()) == len(sat)
        for name in archive.namelist():
            who, email = people[int(name.split("_")[1]) - 70]
            text = pypdfium2.PdfDocument(archive.read(name))[0].get_textpage().get_text_range()
            assert who in text and f"Nota: {rounded[code_of[email]]:g} sobre 10".replace(".", ",") in text
