"""A simulated class marked by three assistants, with a corrected key, a void question, a rescan and a disagreement.

PODA_CLASS=140 makes it a real class's size; run that with `-o faulthandler_timeout=0`.
"""

import csv
import json
import os
from fractions import Fraction
from itertools import pairwise
from random import Random

from generator.marking.demo.scanner import scanned, some_conditions

from paper import desk_for, filled_pages, layouts, marks_in, save
from reference.marks import credit, to_hundredths
from support import pdf_text, poda, record, write
from tiles import spots_to_see

STUDENTS = max(5, int(os.environ.get("PODA_CLASS", "5")))
LEVELS = {"full": 1, "half": Fraction(1, 2), "none": 0}
VOID, CORRECTED = "Toda heurística admisible", "¿Qué estructura"
SHARES = {"Ana": ("--parts", "2", "--parts", "3"), "Bea": ("--group", "A"), "Eva": ("--group", "B")}


def spanish(text):
    return text["es"] if isinstance(text, dict) else text


def points_in_test(variant, chosen):
    """With the key as corrected, and without the void question: 2 points in all, and 1/(k − 1) off for a wrong one."""
    credits = []
    for question, letters in zip(variant["exercises"][0]["answer"]["questions"], chosen, strict=True):
        text, options = spanish(question["text"]), list("abcd"[: len(question["options"])])
        right = question["right"]
        if text.startswith(CORRECTED):
            right = [options[[spanish(each) for each in question["options"]].index("Una pila")]]
        if len(right) > 1:
            credits.append(credit({"type": "subset", "expected": right, "options": options}, letters or None, 0))
        elif not text.startswith(VOID):
            credits.append(1 if letters == right else Fraction(-1, len(options) - 1) * bool(letters))
    return max(0, Fraction(2, len(credits)) * sum(credits))


def sit(out, variant, layout, dice, folder):
    """Returns the boxes crossed and the closed points. In generated exercises, a field is right or left blank."""
    test, *others = variant["exercises"]
    chosen = [
        dice.choice([each["right"], each["right"], [], [dice.choice("ab")]]) for each in test["answer"]["questions"]
    ]
    meant = {(f"1a.question{n}", f"|option|{letter}") for n, letters in enumerate(chosen, 1) for letter in letters}
    points, known = points_in_test(variant, chosen), set()
    for number, exercise in enumerate(others, 2):
        for field in (each for each in exercise["fields"] if each["type"] != "open" and dice.random() < 0.7):
            letter = "abc"[list(exercise["points"]).index(field["part"])]
            known.add(f"{number}{letter}.{field['id'].split('.')[1]}")
            points += Fraction(str(field["points"]))
    boxes = [(box["id"].rpartition(".")[0], box) for box in layout["boxes"]]
    crossed = {box["id"] for field, box in boxes if (field, box["means"]) in meant or (field in known and box["right"])}
    pages = filled_pages(out, variant["code"], crossed, layout=layout).values()
    save(folder / f"{variant['code']}.pdf", [scanned(page, some_conditions(dice, "grey"), dice) for page in pages])
    return crossed, points


def judge(desk, variant, exercises, dice):
    """Returns the points given to the open fields of those exercises, by part."""
    given = {}
    for exercise in (each for each in variant["exercises"] if each["id"] in exercises):
        for field in (each for each in exercise["fields"] if each["type"] == "open" and each["points"]):
            part, level = f"{exercise['id']}/{field['part']}", dice.choice(list(LEVELS))
            desk.do("give_level", code=variant["code"], part=part, level=f"{field['id'].split('.')[1]} {level}")
            given[part] = given.get(part, 0) + Fraction(str(field["points"])) * LEVELS[level]
    return given


def run(*arguments):
    result = poda(*arguments)
    assert result.returncode == 0, result.stderr
    return result


def test_merged_totals_are_those_worked_out_apart_and_each_is_explained_by_its_history(tmp_path):
    dice, out, spec = Random(17), tmp_path / "parcial", tmp_path / "parcial.toml"
    assert poda("init", spec).returncode == 0
    write(spec, spec.read_text(encoding="utf-8").replace('answers = "beside"', 'answers = "sheet"'))
    rows = (f"Muestra {n};m{n}@example.org;{'AB'[n % 2]}" for n in range(STUDENTS))
    exam = ("exam", spec, "--roster", write(tmp_path / "clase.csv", "\n".join(["Nombre;Correo;Grupo", *rows])))
    run(*exam, "--out", out)
    (absent, *variants), sheets = record(out)["variants"], layouts(out)
    for name in ("pila", "otra"):
        (tmp_path / name).mkdir()
    sat = {each["code"]: sit(out, each, sheets[each["code"]], dice, tmp_path / "pila") for each in variants}
    assert json.loads(run("scan", out, tmp_path / "pila", "--json").stdout)["unread"] == []

    given = {code: {} for code in sat}
    for name, scope in SHARES.items():
        run("share", out, "--to", name, *scope)
        with desk_for(tmp_path / f"parcial-{name}") as desk:
            for variant in (each for each in variants if name == "Ana" or each["student"]["group"] == scope[1]):
                given[variant["code"]] |= judge(
                    desk, variant, ("arbol", "grafo") if name == "Ana" else ("modelado",), dice
                )
    rescanned, disputed = variants[0], variants[1]["code"]
    with desk_for(out, "Jefa") as desk:
        desk.do("override", code=disputed, part="modelado/b", points="0,8")
        desk.do("set_absent", code=absent["code"], on="1")
    merges = [("Eva", "Ana"), ("Bea", "Ana"), ("Bea", "Eva")]
    merged = [json.loads(run("merge", out, *(f"{out}-{each}" for each in pair), "--json").stdout) for pair in merges]
    assert [each["conflicts"] for each in merged] == [0, 1, 1] and merged[2]["added"] == 0

    sat[rescanned["code"]] = sit(out, rescanned, sheets[rescanned["code"]], dice, tmp_path / "otra")
    write(spec, spec.read_text(encoding="utf-8").replace('answer = "Una cola"', 'answer = "Una pila"'))
    said = run(*exam, "--out", out, "--force", "--tex-only", "--as", "Jefa").stderr
    run("scan", out, tmp_path / "otra")
    with desk_for(out, "Jefa") as desk:
        desk.do("rule_question", part="test/test", question=1, void="1")
        assert marks_in(out).paper(rescanned["code"]).troubles == ["differs"]
        for page in marks_in(out).pile.aside:
            desk.do("place_page", scan=page.scan.id, fate="prefer")
        marks = marks_in(out)
        for box in spots_to_see(marks):
            code = box.subject.code
            desk.do("settle_box", owner=code, settled=box.subject.name, on="1" * (box.printed.id in sat[code][0]))
        desk.do("settle_disagreement", which=marks.disagreements[0].id, side=1)
        given[disputed]["modelado/b"] = Fraction(4, 5)
        assert "No queda nada pendiente" in desk.view()

    totals = {code: to_hundredths(sat[code][1] + sum(given[code].values())) for code in sat}
    students = json.loads(run("grades", out, "--json").stdout)["students"]
    assert {code: (each["total"], each["pending"]) for code, each in students.items()} == {
        absent["code"]: (None, 0),
        **{code: (total, 0) for code, total in totals.items()},
    }
    history = json.loads(run("history", out, "--json").stdout)
    assert [each["when"] for each in history] == sorted(each["when"] for each in history)
    for code, total in totals.items():
        own = [each for each in history if each["code"] == code]
        assert (own[0]["before"], own[-1]["after"]) == (None, total) and {"Ana"} < {each["who"] for each in own}
        assert all(one["after"] == other["before"] for one, other in pairwise(own))
    corrected = [each for each in history if "Clave corregida" in each["what"] and each["before"] != each["after"]]
    assert corrected and all(each["who"] == "Jefa" and f"({each['code']}): " in said for each in corrected)
    with (out / "respuestas.csv").open(encoding="utf-8-sig", newline="") as file:
        void = {row["Modelo"] for row in csv.DictReader(file) if row["Estado"] == "anulada"}
    assert void == {each["code"] for each in variants if VOID in json.dumps(each, ensure_ascii=False)}
    assert "se ha anulado" in pdf_text(next(out.glob(f"devolver/*{min(void)}.pdf")))
