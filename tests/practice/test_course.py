"""Practice on a course's own exam, and the mock exam."""

import math
from fractions import Fraction
from random import Random

import pytest
from playwright.sync_api import expect

import generator
from generator.files.intervals import Span
from generator.files.values import json_value
from generator.model import fields
from generator.practice.mock import field_json
from generator.search.algorithms import SOLVERS

from playing import PHONE, hand_in_blank, press, recorded
from support import GENERATED, ROOT, exam_file, poda, record, run_exam, write

TABLE = "Estado;Sucesores;Evaluación\nSecreto;B C;0\nB;;3\nC;;4\n"
OWN = [
    "table\nfile = 't.csv'\norder = 'static'\ntitle = 'Reservado'",
    "graph\nalgorithms = ['bnb']\nties = 'newer'\n"
    "extra = [{ statement = 'Reservado', fields = [{ label = 'n', answer = 3 }] }]",
    "text\nstatement = 'Reservado'",
    "choice\npenalty = 'auto'\nquestions = [{ text = 'Reservado $x^2$', options = ['uno', 'dos'], answer = 'dos' }]",
]


def drilled(tmp_path, *arguments):
    result = poda("drill", *arguments, "--no-open", "--out", path := tmp_path / "page.html", "--jobs", 1, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    return recorded(path), path.read_text(encoding="utf-8")


def test_an_exam_file_gives_its_conventions_and_nothing_of_its_own(tmp_path):
    write(tmp_path / "t.csv", TABLE)
    spec = exam_file(tmp_path, *OWN, top="convention = 'strict'\ntitle = 'Reservado'")
    problems, page = drilled(tmp_path, spec, "--count", 4)
    assert [each["kind"] for each in problems] == ["table", "graph"] * 2
    assert all(words in problems[0]["statement"] for words in ("α\xa0&gt;\xa0β", "de mayor a menor evaluación"))
    assert "ramificación y poda" in problems[1]["statement"]
    assert not [word for word in ("Secreto", "Reservado", "a-test-seed") if word in str(problems) + page]
    problems, _ = drilled(tmp_path, spec, "--count", 3, "--include-own")
    assert [each["kind"] for each in problems] == ["table", "graph", "choice", "table"]
    assert "Secreto" in problems[-1]["statement"] and "Reservado" in problems[1]["mock"][-1]["ask"]


def test_an_exercise_on_minimax_alone_has_steps_of_its_own(tmp_path):
    spec = exam_file(tmp_path, "tree\nparts = ['minimax']", "nim\nparts = ['minimax']", "table")
    problems, _ = drilled(tmp_path, spec, "--count", 3)
    found = [(each["kind"], each["has_steps"], each["has_mock"]) for each in problems]
    assert found == [("tree", True, True), ("nim", True, True), ("table", True, True)]
    assert not any("α" in step["ask"] for each in problems[:2] for step in each["steps"])


def test_no_instance_that_was_dealt_is_drilled(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    out = run_exam(tmp_path, "output/exam", kinds=["nim\ndifficulty = 'easy'"], variants=8)
    dealt = {variant["exercises"][0]["instance"]["position"] for variant in record(out)["variants"]}
    seen = []
    monkeypatch.setattr("generator.practice.page.write_drill", lambda problems, *rest: seen.extend(problems))
    for spec in (tmp_path / "exam.toml", out / "exam.json"):
        generator.make_drill(spec, count=40, seed="a-test-seed")
    assert len(seen) > 40 and not dealt & {each.instance.position for each in seen}


def test_the_command_line_reaches_every_algorithm_sorted_tables_and_strict(tmp_path):
    problems, _ = drilled(tmp_path, "graph", "--algorithm", ",".join(SOLVERS), "--difficulty", "easy", "--count", 13)
    assert len({each["detail"] for each in problems}) == len(SOLVERS)
    problems, _ = drilled(tmp_path, "--order", "static", "--difficulty", "easy", "--count", 2)
    assert [(each["kind"], each["detail"]) for each in problems][1] == ("table", "sucesores ordenados")
    problems, _ = drilled(tmp_path, "tree", "nim", "--convention", "strict", "--difficulty", "hard", "--count", 2)
    assert all("α\xa0&gt;\xa0β" in each["statement"] for each in problems)


def fill(page, holder, field):
    """The right answer, with the controls on screen."""
    expected = field["expected"]
    if field["type"] in ("number", "fraction", "numbers", "row") and expected is not None:
        for box, number in zip(
            holder.locator(".number").all(), expected if "columns" in field else [expected], strict=True
        ):
            box.fill(str(number))
    elif not expected:
        holder.get_by_role("checkbox").last.check()
    elif field["type"] == "interval":
        for row, span in zip(holder.locator(".span").all(), expected, strict=False):
            for end, (box, sign) in zip(
                ("low", "high"), zip(row.locator("input").all(), row.locator("select").all(), strict=True), strict=True
            ):
                box.fill(str(span[end]))
                sign.select_option("≤" if span[f"has_{end}"] else "<")
    else:
        places = [field["options"].index(each) for each in ([expected] if field["type"] == "choice" else expected)]
        click = "(holder, places) => places.forEach((n) => holder.querySelectorAll('button, label input')[n].click())"
        holder.evaluate(click, places)


def test_a_mock_of_every_kind_is_marked_only_at_the_end(visit, tmp_path):
    spec = exam_file(
        tmp_path, *GENERATED, "graph\nparts = ['range']", "tree\nparts = ['whatif']", top="difficulty = 'easy'"
    )
    page, problems = visit(spec, PHONE, count=len(GENERATED) + 2, place="#mode=mock")
    asked = [field for each in problems for part in each["mock"] for field in part["fields"]]
    assert {field["type"] for field in asked} == {
        "choice",
        "subset",
        "sequence",
        "number",
        "numbers",
        "row",
        "fraction",
        "interval",
    }
    for holder, field in zip(page.locator("fieldset").all(), asked, strict=True):
        fill(page, holder, field)
    assert page.evaluate("document.querySelector('#mock').scrollWidth") <= PHONE["width"]
    expect(page.locator(".verdict:visible")).to_have_count(0)
    page.reload()
    press(page, "Entregar y corregir")
    expect(page.locator(".verdict.right")).to_have_count(len(asked))
    expect(page.locator("#result")).to_contain_text("Nota: 10 sobre 10")


def test_a_blank_mock_earns_nothing_and_the_next_is_another(visit):
    page, _ = visit(ROOT / "examples" / "parcial.toml", count=8, place="#mode=mock")
    first = page.locator("#exercises .given").first.inner_text()
    page.locator(".number").first.fill("tres")
    press(page, "Entregar y corregir")
    expect(page.locator("#notice")).to_contain_text("Escribe un número")
    page.locator(".number").first.fill("")
    hand_in_blank(page)
    press(page, "Otro simulacro")
    expect(page.locator("#result")).to_be_empty()
    assert page.locator("#exercises .given").first.inner_text() != first
    hand_in_blank(page)
    page.get_by_role("button", name="Resolverlo paso a paso").first.click()
    expect(page.locator("#title")).to_contain_text("Problema 5:")


def random_cases(dice):
    """Each a field, a response for Python, and the same for the script."""
    letters = list("abcde")

    def some():
        return dice.sample(letters, dice.randint(0, 5))

    def steps():
        return dice.choices("ab", k=dice.randint(0, 4))

    def spans():
        ends = (sorted(dice.sample([-math.inf, 0, 1, 2, math.inf], 2)) for _ in range(dice.randint(0, 2)))
        return tuple(
            Span(a, b, a > -math.inf and dice.random() < 0.7, b < math.inf and dice.random() < 0.7) for a, b in ends
        )

    yield fields.Choice("", "a", letters, penalty=dice.choice([0, 0.25])), (given := dice.choice("ab")), given
    yield fields.Subset("", frozenset(some()), letters), frozenset(given := some()), given
    yield fields.Steps("", tuple(steps()), letters, given=dice.randint(0, 1)), tuple(given := steps()), given
    yield fields.Number("", dice.choice([None, 1, math.inf])), (given := dice.choice([None, 1, 2, math.inf])), given
    yield fields.Quotient("", Fraction(2, 3)), (given := Fraction(dice.randint(3, 4), 6)), float(given)
    yield fields.Signs("", (1, 2, 3), "xyz"), tuple(given := dice.choices([1, 2], k=3)), given
    yield fields.NumberRow("", (0.1 + 0.2, -2, 0), "xyz"), tuple(given := dice.choices([0.3, 2, 0, None], k=3)), given
    yield fields.Interval("", spans(), least=dice.choice([-math.inf, 0])), (given := spans()), list(map(list, given))


def test_the_mock_scores_as_the_exam_does(visit):
    page, _ = visit(["jugs"])
    cases = [case for seed in range(300) for case in random_cases(Random(seed))]
    script = "(cases) => import('drill/scoring.js').then(({ credit }) => cases.map((each) => credit(...each)))"
    found = page.evaluate(script, [[field_json(field), given] for field, _, given in cases])
    assert found == pytest.approx([field.credit(response) for field, response, _ in cases])
    assert {0.5, -0.25, 1} <= {json_value(each) for each in found}
