"""The practice page in real Chromium, offline, through its visible controls."""

import base64
import gzip
import json
import math
import re

import pytest
from playwright.sync_api import expect

import generator
from generator.kinds.registry import GENERATED
from generator.render.composer import Composer

import reference
from support import problem

DRILLED = [kind for kind in GENERATED if kind != "theory"]
PHONE, LAPTOP = {"width": 390, "height": 760}, {"width": 1366, "height": 768}
MISTAKES = {
    "swap": "Intercambiar MAX y MIN",
    "crossed": "Actualizar α en MIN y β en MAX",
    "equality": "Equivocarse cuando α = β",
    "parent": "Usar solo la cota del padre",
    "order": "No respetar el orden pedido",
    "depth": "No respetar el límite de profundidad",
    "false_tie": "Tomar una cota por un empate",
    "tie_break": "Desempatar de otra manera",
    "formula": "Confundir g, h y f",
    "last_cost": "Contar solo el coste del último arco",
}


@pytest.fixture
def visit(browser, tmp_path):
    contexts, errors = [], []

    def opened(kinds, viewport=LAPTOP, before="", **settings):
        path = generator.make_drill(
            kinds, out=tmp_path / "práctica (1).html", **{"count": 1, "seed": 1, **settings}
        ).path
        contexts.append(context := browser.new_context(viewport=viewport, offline=True))
        context.add_init_script(before)
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: request.url.startswith("http") and errors.append(request.url))
        page.goto(path.as_uri())
        expect(page.locator("#ask")).to_be_visible()
        return page, recorded(path)

    yield opened
    for context in contexts:
        context.close()
    assert not errors


def recorded(path):
    text = re.search(r'id="data" type="application/json">(.*?)</script>', path.read_text(encoding="utf-8"))[1]
    problems = json.loads(text)["problems"]
    return [{**each, **json.loads(gzip.decompress(base64.b64decode(each["body"])))} for each in problems]


def give(page, answer):
    if answer.startswith("#"):
        page.locator("#options button").nth(int(answer[1:])).click()
        return
    for field, number in zip(page.locator("#fields input").all(), answer.split("|"), strict=True):
        field.fill(number)
    field.press("Enter")


def play(page, steps):
    for step in steps:
        give(page, step["answer"])


@pytest.mark.parametrize("kind", DRILLED)
def test_a_problem_of_each_kind_plays_to_the_end_on_a_phone(visit, kind):
    page, [data] = visit([kind], PHONE, difficulty="easy")
    play(page, data["steps"][:-1])
    expect(page.locator("#feedback")).to_contain_text("Problema resuelto")
    expect(page.locator("#solved")).to_have_text("1 de 1")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.parametrize("convention", ["hard", "strict"])
def test_a_student_who_knows_only_the_statement_is_always_right(visit, convention):
    """Alpha-beta done from the table on screen, with no look at the recorded steps."""
    page, _ = visit(["table"], difficulty="hard", convention=convention)
    cells = [text.replace("−", "-") for text in page.locator("#statement td").all_inner_texts()]
    rows = [cells[index : index + 4] for index in range(0, len(cells), 4)]
    children = {row[0]: [] if row[1] == "Final" else row[1].split(", ") for row in rows}
    values = {row[0]: int(row[3]) for row in rows}

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def analyse(state, is_max, depth, alpha, beta):
        if depth == 3 or not children[state]:
            give(page, str(values[state]))
            return values[state]
        if depth:
            press("No se evalúa: se expande")
        give(page, f"{alpha}|{beta}")
        returned = []
        for child in children[state]:
            press(f"Generar {child}")
            returned.append(value := analyse(child, not is_max, depth + 1, alpha, beta))
            alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
            give(page, f"{alpha}|{beta}")
            if alpha > beta or (alpha == beta and convention == "hard"):
                press("No quedan sucesores" if child == children[state][-1] else f"Poda {'β' if is_max else 'α'}")
                break
        result = (alpha if is_max else beta) if convention == "hard" else (max if is_max else min)(returned)
        give(page, str(result))
        return result

    analyse(rows[0][0], True, 0, float("-inf"), float("inf"))
    press(reference.best_moves(children, values, rows[0][0], True, 3)[0])
    expect(page.locator("#feedback")).to_contain_text("Problema resuelto")
    expect(page.locator("#tally li")).to_have_count(0)


@pytest.mark.parametrize(("kind", "mistakes"), [("tree", list(MISTAKES)[:7]), ("graph", list(MISTAKES)[7:])])
def test_each_usual_mistake_is_named(visit, kind, mistakes):
    page, problems = visit([kind], difficulty="hard" if kind == "tree" else "medium", count=12)
    data = next(each for each in problems if set(mistakes) <= each["traps"].keys())
    for _ in range(problems.index(data)):
        title = page.locator("#title").inner_text()
        page.get_by_role("button", name="Otro problema").click()
        expect(page.locator("#title")).not_to_have_text(title)
    left = set(mistakes)
    for step in data["steps"][:-1]:
        for wrong, name in step["traps"].items():
            if name in left:
                left.remove(name)
                give(page, wrong)
                expect(page.locator("#feedback")).to_contain_text(f"✗ Error habitual: {MISTAKES[name]}.")
        give(page, step["answer"])
    assert not left
    expect(page.locator("#tally li")).to_have_count(len(mistakes))


def test_traps_are_what_each_mistake_would_give():
    trees = (problem("tree", seed, difficulty="hard") for seed in range(10))
    x = next(tree for tree in trees if any(m.name == "parent" for m in tree.mistakes))
    prompts = list(x.prompts(Composer().words))
    deep = next(cutoff.node for cutoff in x.trace.cutoffs if cutoff.is_deep)
    enter = next(p for p in prompts if p.macro == "enter" and p.subject[0] is deep)
    mistaken = next(m.trace for m in x.mistakes if m.name == "parent")
    assert enter.traps[next(n for n in mistaken.generated if n.path == deep.path).windows[0]] == "parent"
    first = next(p for p in prompts if p.macro == "update")
    value, is_max = first.subject[1].child.value, first.subject[0].player == "MAX"
    assert first.traps == {(-math.inf, value) if is_max else (value, math.inf): "crossed"}


def test_the_picture_gives_nothing_away(visit):
    """It holds the nodes generated so far and no room for others: until there is a choice, all stand in a column."""
    page, [data] = visit(["tree"])
    play(page, data["steps"][:2])
    nodes = page.locator("#tree rect.node")
    expect(nodes).to_have_count(2)
    centres = [box["x"] + box["width"] / 2 for box in (node.bounding_box() for node in nodes.all())]
    assert abs(centres[0] - centres[1]) < 1
    expect(page.locator("#tree rect.evaluated, #tree path.pruned")).to_have_count(0)


def test_hint_undo_playback_and_reload(visit):
    page, [data] = visit(["table"])
    page.get_by_role("button", name="Pista").click()
    expect(page.locator("#feedback")).to_contain_text("ventana inicial")
    give(page, "1|2")
    expect(page.locator("#feedback")).to_contain_text("[−∞, +∞]")
    play(page, data["steps"][:3])
    page.get_by_role("button", name="Deshacer").click()
    page.reload()
    expect(page.locator("#count")).to_have_text("Paso 3")
    expect(page.locator("#tally")).to_have_text("Otros errores: 1")
    page.get_by_role("button", name="Ver solución").click()
    for _ in data["steps"][3:]:
        page.keyboard.press("ArrowRight")
    expect(page.locator("#ask")).to_contain_text("MAX mueve a")
    page.get_by_role("button", name="Anterior").click()
    expect(page.locator("#ask")).to_contain_text("¿Qué jugada elige MAX?")
    page.get_by_role("button", name="Volver a resolver").click()
    expect(page.locator("#count")).to_have_text("Paso 3")
    expect(page.locator("#solved")).to_have_text("0 de 1")


def test_progress_in_format_1_opens(visit):
    page, [data] = visit(["table"])
    stored = {
        "format": 1,
        "current": data["id"],
        "steps": {data["id"]: 4},
        "solved": [],
        "seen": [],
        "tally": {"swap": 3, "tie": 2, "ties": 1},
        "kinds": {},
    }
    page.evaluate("text => localStorage.setItem(localStorage.key(0), text)", json.dumps(stored))
    page.reload()
    expect(page.locator("#count")).to_have_text("Paso 5")
    expect(page.locator("#tally li")).to_have_text(
        ["Intercambiar MAX y MIN: 3", "Tomar una cota por un empate: 2", "Desempatar de otra manera: 1"]
    )


def test_it_works_with_storage_blocked_and_infinity_buttons(visit):
    blocked = (
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no', 'SecurityError'); }})"
    )
    page, _ = visit(["table"], PHONE, before=blocked)
    for name in ("Menos infinito", "Más infinito", "Comprobar"):
        page.get_by_role("button", name=name).click()
    expect(page.locator("#feedback")).to_contain_text("✓ Correcto")
    assert page.locator("#unsaved").get_attribute("hidden") is None


def test_keyboard_alone(visit):
    page, [data] = visit(["table"], difficulty="easy", notation="negamax")
    for step in data["steps"][:-1]:
        is_option = step["answer"].startswith("#")
        target = page.locator("#options button" if is_option else "#fields input")
        target = target.nth(int(step["answer"][1:]) if is_option else 0)
        for _ in range(20):
            if target.evaluate("element => element === document.activeElement"):
                break
            page.keyboard.press("Tab")
        for index, number in enumerate([] if is_option else step["answer"].split("|")):
            if index:
                page.keyboard.press("Tab")
            page.keyboard.type(number)
        page.keyboard.press("Enter")
    expect(page.locator("#feedback")).to_contain_text("Problema resuelto")


def test_the_next_problem_favours_what_went_wrong(visit):
    page, problems = visit(["table", "jugs"], count=3, difficulty="easy")
    play(page, problems[0]["steps"][:1])
    give(page, next(iter(problems[0]["steps"][1]["traps"])))
    page.get_by_role("button", name="Otro problema").click()
    expect(page.locator("#title")).to_contain_text("Problema 3: Tabla de estados")


def test_the_largest_problems_leave_100_under_2_mb(tmp_path):
    one, six = (
        generator.make_drill(["connect4"], count=n, difficulty="hard", seed=1, out=tmp_path / f"{n}.html")
        for n in (1, 6)
    )
    each = (six.path.stat().st_size - one.path.stat().st_size) / 5
    assert one.path.stat().st_size + 99 * each < 2_000_000
