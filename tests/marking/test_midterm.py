"""The midterm that `poda init` writes, from a class in two languages through a scanner to its grades."""

import json
import re
from fractions import Fraction
from random import Random

from generator.exam.record.layout import read_layouts
from generator.marking.demo import sheets
from generator.marking.demo.scanner import scanned, some_conditions

from paper import desk_for, filled_pages, layouts, marks_in, save
from reference import marks as reference
from support import pdf_text, poda, record, write
from tiles import confirm_as_read

ROSTER = "Nombre;Idioma\nMuestra Uno;\nSample Two;English\nMuestra Tres;español\n"
# What each student does in the test's four questions.
PLANS = (("right", "wrong", "right", "right"), ("blank", "right", "right", "wrong"), ("wrong",) * 4)


def answer_test(fields, plan):
    """The boxes' meanings by field, and the points: a wrong answer costs 1/(k − 1) of a question, down to 0."""
    meant, points = {}, Fraction(0)
    for field, deed in zip(fields, plan, strict=True):
        wrong = next(each for each in field["options"] if each not in field["expected"])
        response = {"right": field["expected"], "wrong": wrong, "blank": None}[deed]
        meant[field["id"].split(".")[1]] = {f"|option|{letter}" for letter in response or ()}
        is_charged = deed == "wrong" and field["type"] == "choice"
        points += Fraction(1, 2) * (Fraction(-1, len(field["options"]) - 1) if is_charged else deed == "right")
    return meant, max(0, points)


def right_cells(out, code):
    return {cell["id"]: cell["right"] for cell in layouts(out)[code]["cells"] if cell["right"]}


def sit(out, variant, plan, dice):
    """Returns the closed points. The generated exercises' boxes and cells are all right."""
    code, (test, *others) = variant["code"], variant["exercises"]
    meant, points = answer_test(test["fields"], plan)

    def is_crossed(box):
        part, name = box["id"].split(".")[:2]
        return box["means"] in meant[name] if part == "1a" else box["right"]

    pages = filled_pages(out, code, [box["id"] for box in layouts(out)[code]["boxes"] if is_crossed(box)], whole=True)
    layout, pen = read_layouts(out)[code][0].layout(), sheets.some_hand(dice, may_use_pencil=False).pen
    pages = {n: page.resize([round(side * sheets.SCALE) for side in layout.size]) for n, page in pages.items()}
    sheets.write_in(pages, layout, right_cells(out, code), pen, dice)
    save(out.parent / "pila" / f"{code}.pdf", [scanned(p, some_conditions(dice, "grey"), dice) for p in pages.values()])
    closed = (field for each in others for field in each["fields"] if field["type"] != "open")
    return points + sum(Fraction(str(field["points"])) for field in closed)


def judge(desk, out, variant):
    """Returns the points given: one criterion in the part with a rubric, and half of every other open field."""
    points = Fraction(0)
    for exercise in variant["exercises"]:
        for field in (each for each in exercise["fields"] if each["type"] == "open" and each["points"]):
            part, name = field["id"].split(".")
            place = {"code": variant["code"], "part": f"{exercise['id']}/{part}"}
            if place["part"] == "modelado/a":
                criterion = re.search(r'name="item" value="([^"]+)"', desk.view("part", **place))[1]
                desk.do("give_item", item=criterion, on="1", **place)
                points += Fraction(1, 2)
            else:
                desk.do("give_level", level=f"{name} half", **place)
                points += Fraction(str(field["points"])) / 2
    assert not marks_in(out).paper(variant["code"]).pending
    return points


def test_every_total_is_the_one_worked_out_apart(tmp_path):
    dice, out = Random(5), tmp_path / "out"
    assert poda("init", "parcial.toml", cwd=tmp_path).returncode == 0
    made = poda("exam", tmp_path / "parcial.toml", "--roster", write(tmp_path / "clase.csv", ROSTER), "--out", out)
    assert made.returncode == 0 and "warning" not in made.stderr, made.stderr
    variants = record(out)["variants"]
    assert [each["language"] for each in variants] == ["es", "en", "es"]
    spanish, english = (pdf_text(out / each["files"]["exam"]) for each in variants[:2])
    assert "0,167 puntos" in spanish and "Un robot recorre" in spanish
    assert "0.167 points" in english and "A robot moves" in english and "robot recorre" not in english

    (tmp_path / "pila").mkdir()
    totals = {each["code"]: sit(out, each, plan, dice) for each, plan in zip(variants, PLANS, strict=True)}
    assert json.loads(poda("scan", out, tmp_path / "pila", "--json").stdout)["unread"] == []
    confirm_as_read(out, {code: right_cells(out, code) for code in totals})
    with desk_for(out) as desk:
        totals = {each["code"]: totals[each["code"]] + judge(desk, out, each) for each in variants}

    students = json.loads(poda("grades", out, "--json").stdout)["students"]
    expected = {code: reference.to_hundredths(total) for code, total in totals.items()}
    assert {code: each["total"] for code, each in students.items()} == expected
    tests = [students[each["code"]]["exercises"]["test"] for each in variants]
    assert tests[0] < 1.5 or tests[1] < 1, "nobody paid a penalty"
    assert tests[2] == 0
    returned = pdf_text(next(out.glob("devolver/*Two*")))
    assert f"{expected[variants[1]['code']]:g} out of 10" in returned and "The state includes the parcels" in returned
    assert "Toda heurística admisible es consistente." in pdf_text(out / "informe.pdf")
