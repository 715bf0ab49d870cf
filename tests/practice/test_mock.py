"""The mock exam tells the truth: in its marks, across tabs, and in its review."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from generator.model.exercise import numbered
from generator.text.composer import composer_for
from generator.text.tags import plain_text

from playing import PHONE, give, hand_in_blank, play, press, tab
from support import GENERATED, exam_file, problem

MOCK = "#mode=mock"
MORE_PARTS = {
    "tree": ["alphabeta", "unvisited", "compare", "whatif", "ordering"],
    "graph": ["search", "heuristic", "optimal", "range", "identify", "dominates"],
    "tokens": ["minimax", "guarantee"],
    "chess": ["horizon"],
    "chance": ["expected", "rescale"],
}
# Questions that the screen puts as an instruction, or without their «por qué».
REWORDED = "no llega a analizar|árbol completo|equilibrios de Nash|óptimos de Pareto|óptimas?\\?|garantizaba|or qué"


@pytest.mark.parametrize("kind", GENERATED)
def test_the_screen_asks_all_that_the_paper_asks(kind):
    composer, settings = composer_for(()), {"parts": MORE_PARTS[kind]} if kind in MORE_PARTS else {"difficulty": "easy"}
    for item in numbered([problem(kind, 1, points=3, **settings)])[0].items:
        if closed := [each for each in item.asked if each.is_closed]:
            screen = plain_text(composer.call("drill/mock", "asked", item, closed).root[0])
            asked = re.findall(r"¿[^?]*\?", composer.text("marking/wording", "question", item))
            assert [each for each in asked if each not in screen and not re.search(REWORDED, each)] == []


def statements(page):
    return page.locator("#exercises .given").all_inner_texts()


def test_all_that_is_asked_counts_and_a_blank_is_no_mistake(visit):
    page, problems = visit(["graph", "puzzle", "jugs", "hanoi"], count=4, seed="m", place=MOCK)
    assert all(field["points"] > 0 for each in problems for part in each["mock"] for field in part["fields"])
    page.locator(".number").first.fill("999")
    press(page, "Entregar y corregir")
    expect(page.locator(".verdict.wrong")).to_have_count(1)
    expect(page.locator(".verdict.unanswered").first).to_contain_text("Sin responder")
    expect(page.locator(".subtotal").first).to_contain_text("(0 de ")
    expect(page.locator(".worked").first).to_be_visible()
    page.locator("#mode").select_option("steps")
    press(page, "Progreso")
    expect(page.locator("#no-mistakes")).to_be_hidden()
    expect(page.locator("#tally")).to_have_text("Otros errores: 1")


def test_two_tabs_share_their_answers_and_a_mark_stands(visit):
    first, _ = visit(["tree", "chance"], count=4, place=MOCK)
    second = tab(first.context, first.url)
    first.locator(".number").first.fill("3")
    second.locator(".number").last.fill("4")
    for page in (first, second):
        expect(page.locator(".number").first).to_have_value("3")
        expect(page.locator(".number").last).to_have_value("4")
    press(first, "Entregar y corregir")
    expect(second.locator("#result")).to_contain_text("Nota")
    second.locator(".number").first.evaluate(
        "e => { e.value = 8; e.dispatchEvent(new Event('input', {bubbles: true})) }"
    )
    first.reload()
    expect(first.locator("#result")).to_contain_text("Nota")
    expect(first.locator(".number").first).to_have_value("3")


def test_a_mock_under_way_is_not_lost_without_asking(visit):
    page, _ = visit(["tree", "chance"], count=4, place=MOCK)
    before, asked = statements(page), []
    page.locator("#mode").select_option("steps")
    page.locator("#mode").select_option("mock")
    page.locator(".number").first.fill("3")
    page.on("dialog", lambda dialog: asked.append(dialog.message) or dialog.dismiss())
    press(page, "Otro simulacro")
    page.locator("#kind").select_option("chance")
    expect(page.locator("#kind")).to_have_value("")
    expect(page.locator(".number").first).to_have_value("3")
    assert len(asked) == 2 and statements(page) == before


def test_no_problem_comes_again_while_others_are_unseen_and_then_it_is_said(visit):
    page, _ = visit(["tree"], count=4, place=MOCK)
    seen = statements(page)
    for _ in range(4):
        expect(page.locator("#notice")).to_be_empty()
        page.wait_for_timeout(50)
        press(page, "Otro simulacro")
        expect(page.locator("#exercises .given")).not_to_have_text(seen[-1], use_inner_text=True)
        seen += statements(page)
    assert len({*seen[:4]}) == 4
    expect(page.locator("#notice")).to_contain_text("repite")


def test_each_algorithm_leads_to_its_own_steps(visit, tmp_path):
    spec = exam_file(tmp_path, "graph\nalgorithms = ['ucs', 'greedy', 'astar']\nparts = ['search']")
    page, _ = visit(spec, place=MOCK)
    hand_in_blank(page)
    for place, name in enumerate(("coste uniforme", "voraz", "A\\*")):
        page.locator(".practise").nth(place).click()
        expect(page.locator("#statement p").first).to_contain_text(re.compile(name))
        page.locator("#mode").select_option("mock")


def test_the_review_names_a_usual_mistake(visit, tmp_path):
    page, [data] = visit(exam_file(tmp_path, "chess\ndifficulty = 'easy'\nparts = ['evaluate']"), place=MOCK)
    for box, field in zip(page.locator(".number").all(), data["mock"][0]["fields"], strict=True):
        box.fill(str(-field["expected"]))
    press(page, "Entregar y corregir")
    expect(page.locator(".named")).to_contain_text("punto de vista de MIN")


@pytest.mark.parametrize("convention", ["hard", "soft", "strict"])
def test_under_negamax_no_advice_speaks_of_minimaxs_rules(visit, convention):
    page, [data] = visit(["tree"], notation="negamax", convention=convention, difficulty="hard")
    index, wrong = next(
        (n, wrong) for n, step in enumerate(data["steps"]) for wrong, name in step["traps"].items() if name == "crossed"
    )
    play(page, data["steps"][:index])
    give(page, wrong)
    expect(page.locator("#feedback")).to_contain_text("todos los nodos actualizan α")
    drawn, composer = problem("tree", notation="negamax", convention=convention), composer_for(())
    for key in composer.wording(drawn).mistakes.keys() - {"same_direction"}:  # the statement sorts by MAX's values
        assert not re.search("MAX|MIN", composer.text("mistakes", "told", drawn, key)), key


def test_numbers_as_students_type_them(visit):
    page, _ = visit(["tree"])
    typed = {"6 1/2": 6.5, "-6 1/2": -6.5, " 13 / 2 ": 6.5, "− 3": -3, "0,5": 0.5, "6 1": None, "1 2 3/4": None}
    script = "async (texts) => { const { parse } = await import('drill/numbers.js'); return texts.map(parse).map((n) => Number.isNaN(n) ? null : n); }"  # noqa: E501
    assert page.evaluate(script, list(typed)) == list(typed.values())


def test_a_matrix_explains_the_pick_the_complement_and_the_approximation(visit):
    page, problems = visit(["matrix"], count=6, difficulty="medium")
    assert all(("mixto" in each["statement"]) == any(step["fields"] for step in each["steps"]) for each in problems)
    assert {"complement", "one_round"} <= {name for each in problems for name in each["traps"]}
    steps = problems[0]["steps"]
    wrong = next(n for n, why in enumerate(steps[0]["whys"]) if "Ninguna domina" in why)
    give(page, f"#{wrong}")
    expect(page.locator("#feedback")).to_contain_text(re.compile(r"Ninguna domina a la .* Frente a .*\d"))
    mix = next(n for n, step in enumerate(steps) if step["fields"] and len(step["answer"]) > 8)
    play(page, steps[:mix])
    give(page, f"{float(steps[mix]['answer']):.3f}".replace(".", ","))
    expect(page.locator("#feedback")).to_contain_text("como fracción")
    give(page, str(Fraction(steps[mix]["answer"]).limit_denominator(99)))
    expect(page.locator("#feedback")).to_contain_text("✓")


def test_chess_names_its_mistakes_and_can_be_read_on_a_phone(visit):
    page, [data] = visit(["chess"], PHONE, difficulty="easy")
    assert {"unmirrored", "other_side"} <= data["traps"].keys()
    tables = page.locator("#statement .small-figure:has(text.note)").all()
    assert len(tables) >= 3 and all(each.locator("text.level").count() == 16 for each in tables)
    assert smallest_text(page) >= 11


def smallest_text(page):
    script = "all => Math.min(...all.map((e) => parseFloat(getComputedStyle(e).fontSize) * e.getScreenCTM().a))"
    return page.locator("#statement text").evaluate_all(script)


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_graph_can_be_read_on_a_phone_and_its_steps_bring_their_numbers(visit, difficulty):
    page, [data] = visit(["graph"], PHONE, difficulty=difficulty, algorithms=["astar"])
    assert smallest_text(page) >= 8
    assert all("<i>h</i>(" in "".join(step["views"]) for step in data["steps"] if "selecciona" in step["ask"])


def test_feedback_leaves_the_buttons_on_a_low_screen(visit):
    page, [data] = visit(["chess"], {"width": 1366, "height": 650}, difficulty="easy")
    for step in data["steps"][:12]:
        give(page, "|".join(["12345"] * len(step["fields"])) or f"#{int(step['answer'] == '#0')}")
        expect(page.locator("#hint")).to_be_in_viewport(ratio=1)
        play(page, [step])


def test_a_mark_says_whether_its_problems_had_been_practised(visit):
    page, [only] = visit(["tree"], count=1, place=MOCK)
    press(page, "Entregar y corregir")
    expect(page.locator("#result")).to_be_empty()
    hand_in_blank(page)
    expect(page.locator("#result")).not_to_contain_text("practicado")
    page.locator(".practise").first.click()
    play(page, only["steps"])
    page.locator("#mode").select_option("mock")
    press(page, "Otro simulacro")
    hand_in_blank(page)
    expect(page.locator("#result")).to_contain_text("Ya habías practicado")
