"""Finding one's way on the practice page: every kind on both screens, input, modes and accessibility."""

import re

import pytest
from playwright.sync_api import expect

import generator
from generator.text import sources

import reference
from playing import LAPTOP, PHONE, choose, give, hand_in_blank, play, press
from support import GENERATED, ROOT, write

DRILLED = [kind for kind in GENERATED if kind != "theory"]
AXE = ROOT / ".venv" / "node_modules" / "axe-core" / "axe.min.js"
OUT_OF_SIGHT = """() => {
  const within = (inner, outer) => {
    const [a, b] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
    const fitsDown = outer.id !== "tree" || (a.top >= b.top && a.bottom <= b.bottom);
    return a.left >= b.left - 1 && a.right <= b.right + 1 && fitsDown;
  };
  const [tree, panel] = ["#tree", "#panel"].map((each) => document.querySelector(each));
  const shown = [...panel.querySelectorAll("button, input, svg, p")].filter((each) => each.checkVisibility());
  const lost = shown.filter((each) => !within(each, panel));
  const focus = tree.checkVisibility() && tree.querySelector(".focus rect");
  const label = focus && tree.querySelector(".levels text")?.getBoundingClientRect();
  return [
    ...lost.map((each) => each.outerHTML),
    ...(focus && !within(focus, tree) ? ["the node in question"] : []),
    ...(document.documentElement.scrollWidth > innerWidth ? ["the page"] : []),
    ...(label && label.left < tree.getBoundingClientRect().left ? ["the rows' labels"] : []),
  ];
}"""


@pytest.mark.parametrize(
    ("viewport", "kinds"), [(PHONE, DRILLED), (LAPTOP, ["tree", "puzzle", "matrix"])], ids=["phone", "laptop"]
)
def test_every_kind_plays_to_the_end_with_what_it_needs_in_sight(visit, viewport, kinds):
    page, problems = visit(kinds, viewport, count=len(kinds), difficulty="easy")
    for problem in problems:
        choose(page, problem)
        assert page.evaluate("[...document.querySelectorAll('.scroll')].every((e) => e.scrollWidth <= e.clientWidth)")
        assert not any(play(page, problem["steps"][:-1], OUT_OF_SIGHT)), problem["kind"]
        expect(page.locator("#feedback")).to_contain_text("Problema resuelto")
    expect(page.locator("#solved")).to_have_text(f"{len(kinds)} de {len(kinds)}")


@pytest.mark.parametrize(
    ("kind", "piece", "least"), [("puzzle", "cell", 17), ("hanoi", "dark", 5), ("connect4", "cell", 13)]
)
def test_boards_are_large_enough_to_count(visit, kind, piece, least):
    page, [problem] = visit([kind], PHONE)
    probe = f"() => [...document.querySelectorAll('#panel rect.{piece}')].map((e) => e.getBoundingClientRect().height)"
    heights = [height for step in play(page, problem["steps"][:-1], probe) for height in step]
    assert len(heights) > 20 and min(heights) >= least


@pytest.mark.parametrize("convention", ["hard", "strict"])
def test_a_student_who_knows_only_the_statement_is_always_right(visit, convention):
    """Alpha-beta done from the table on screen, with no look at the recorded steps."""
    page, _ = visit(["table"], difficulty="easy", convention=convention)
    cells = [text.replace("−", "-") for text in page.locator("#statement td").all_inner_texts()]
    rows = [cells[index : index + 4] for index in range(0, len(cells), 4) if cells[index]]
    children = {row[0]: [] if row[1] == "Final" else row[1].split(", ") for row in rows}
    values = {row[0]: int(row[3]) for row in rows}

    def analyse(state, is_max, depth, alpha, beta):
        if depth == 3 or not children[state]:
            give(page, str(values[state]))
            return values[state]
        if depth:
            press(page, "No se evalúa: se expande")
        give(page, f"{alpha}|{beta}")
        returned = []
        for child in children[state]:
            press(page, f"Generar {child}")
            returned.append(value := analyse(child, not is_max, depth + 1, alpha, beta))
            alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
            give(page, f"{alpha}|{beta}")
            if alpha > beta or (alpha == beta and convention == "hard"):
                press(page, "No quedan sucesores" if child == children[state][-1] else f"Poda {'β' if is_max else 'α'}")
                break
        result = (alpha if is_max else beta) if convention == "hard" else (max if is_max else min)(returned)
        give(page, str(result))
        return result

    analyse(rows[0][0], True, 0, float("-inf"), float("inf"))
    press(page, reference.best_moves(children, values, rows[0][0], True, 3)[0])
    expect(page.locator("#feedback")).to_contain_text("Problema resuelto")
    expect(page.locator("#list .state")).to_have_text("✓ resuelto")


def test_keyboard_alone(visit):
    page, [data] = visit(["table"], difficulty="easy", notation="negamax")
    for step in data["steps"][:-1]:
        if step["answer"].startswith("#"):
            target = page.locator("#options button").nth(int(step["answer"][1:]))
            while not target.evaluate("element => element === document.activeElement"):
                page.keyboard.press("Tab")
        else:
            page.locator("#fields input").first.focus() if step is data["steps"][0] else None
            for index, number in enumerate(step["answer"].split("|")):
                page.keyboard.press("Tab") if index else None
                page.keyboard.type(number)
        page.keyboard.press("Enter")
    expect(page.locator("#feedback")).to_contain_text("Problema resuelto")


def test_the_keys_for_infinity_and_for_a_bound_that_stays(visit):
    page, [data] = visit(["table"], PHONE)
    for name in ("Menos infinito", "Más infinito", "Comprobar"):
        press(page, name)
    first = next(index for index, step in enumerate(data["steps"]) if "¿Cómo quedan" in step["ask"])
    play(page, data["steps"][1:first])
    page.keyboard.type("==")
    assert [box.input_value() for box in page.locator("#fields input").all()] == ["−∞", "+∞"]


def test_a_double_click_or_enter_answers_one_step(visit):
    page, [data] = visit(["graph"], algorithms=["ucs"], place="#mode=quick", difficulty="hard")
    asked = [step for step in data["steps"] if not step.get("routine")]
    page.locator("#options button").nth(int(asked[0]["answer"][1:])).dblclick()
    expect(page.locator("#count")).to_have_text("Paso 2")
    expect(page.locator("#tally li")).to_have_count(0)

    page, [data] = visit(["table"], beside=page)
    for step in data["steps"][:6]:
        give(page, step["answer"])
        page.keyboard.press("Enter")
        expect(page.locator("#feedback")).to_contain_text("✓ Correcto")
    page.get_by_role("button", name="Deshacer").focus()
    page.keyboard.type("\n\n")
    expect(page.locator("#count")).to_have_text("Paso 5")
    expect(page.locator("#tally li")).to_have_count(0)


def test_a_double_tap_answers_one_step(visit):
    page, [data] = visit(["extensive"], PHONE, context={"has_touch": True})
    tap = """([x, y]) => [1, 2].forEach(() => document.elementFromPoint(x, y).dispatchEvent(
      new PointerEvent("click", { bubbles: true, detail: 1, pointerType: "touch", clientX: x, clientY: y })))"""
    box = page.locator("#options button").nth(int(data["steps"][0]["answer"][1:])).bounding_box()
    page.evaluate(tap, [box["x"] + 9, box["y"] + 9])
    expect(page.locator("#count")).to_have_text("Paso 2")
    expect(page.locator("#tally li")).to_have_count(0)


def test_the_solution_plays_with_the_arrows_even_after_a_click_on_the_tree(visit):
    page, [data] = visit(["table"], difficulty="easy")
    play(page, data["steps"][:2])
    press(page, "Ver solución")
    page.locator("#tree").click()
    for _ in data["steps"][2:]:
        page.keyboard.press("ArrowRight")
    expect(page.locator("#ask")).to_contain_text("MAX mueve a")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#ask")).to_contain_text("¿Qué jugada elige MAX?")
    press(page, "Volver a resolver")
    expect(page.locator("#count")).to_have_text("Paso 3")
    play(page, data["steps"][2:-1])
    expect(page.locator("#list .state")).to_have_text("✓ con fallos o ayuda")
    expect(page.locator("#topics td").first).to_have_text("2 de 2")


def test_nodes_are_picked_on_the_tree_which_zooms_and_has_a_legend(visit):
    page, [data] = visit(["graph"], algorithms=["ucs"], place="#mode=quick")
    step = next(step for step in data["steps"] if step.get("picks"))
    expect(page.locator("#tree .pick")).to_have_count(len(step["options"]))
    width = page.locator("#tree svg").bounding_box()["width"]
    press(page, "Acercar")
    assert page.locator("#tree svg").bounding_box()["width"] == pytest.approx(1.25 * width, abs=1)
    page.locator("#tree .pick", has_text=step["options"][int(step["answer"][1:])]).locator("rect").first.click(
        force=True
    )
    expect(page.locator("#feedback")).to_contain_text("✓ Correcto")
    page.get_by_label("Leyenda").click()
    expect(page.locator("#legend")).to_contain_text("orden de selección")


def test_the_quick_mode_asks_every_cutoff_and_little_else(visit):
    page, [data] = visit(["tree"], difficulty="hard")
    page.select_option("#mode", "quick")
    asked = [step for step in data["steps"][:-1] if not step.get("routine")]
    cutoffs = [step for step in data["steps"][:-1] if "hay poda" in step["reason"]]
    assert cutoffs and all(step in asked for step in cutoffs) and len(asked) < len(data["steps"]) / 4
    assert any("hay que seguir" in step["reason"] for step in asked)
    expect(page.locator("#ask")).to_have_text(re.sub("<.*?>", "", asked[0]["ask"]))
    play(page, asked)
    expect(page.locator("#feedback")).to_contain_text("Problema resuelto")


def test_filters_outlast_a_reload_and_say_when_nothing_is_left(visit):
    page, problems = visit(["extensive", "jugs"], PHONE, count=12)
    press(page, "Problemas")
    page.select_option("#kind", "jugs")
    page.select_option("#difficulty", "medium")
    expect(page.locator("#list li")).to_have_count(2)
    page.reload()
    first, second = (each for each in problems if (each["kind"], each["difficulty"]) == ("jugs", "medium"))
    assert first["statement"] != second["statement"]
    choose(page, first)
    page.locator("#reading").evaluate("pane => pane.scrollTo(0, 300)")
    play(page, first["steps"][:-1])
    press(page, "Siguiente problema")
    expect(page.locator("#title")).to_contain_text(f"Problema {second['id']}:")
    expect(page.locator("#title")).to_be_in_viewport()
    press(page, "Otro problema")
    expect(page.locator("#notice")).to_contain_text("el único problema que te queda")
    play(page, second["steps"][:-1])
    press(page, "Siguiente problema")
    expect(page.locator("#notice")).to_contain_text("Ya has resuelto todos")
    expect(page.locator("#list .state")).to_have_text(["✓ resuelto"] * 2)


def test_the_next_problem_favours_what_went_wrong(visit):
    page, problems = visit(["table", "jugs"], count=3, difficulty="easy")
    play(page, problems[0]["steps"][:1])
    give(page, next(iter(problems[0]["steps"][1]["traps"])))
    press(page, "Otro problema")
    expect(page.locator("#title")).to_contain_text("Problema 3: Tabla de estados")


@pytest.mark.parametrize(("viewport", "scheme"), [(PHONE, "dark"), (LAPTOP, "light")])
def test_axe_finds_no_barrier(visit, viewport, scheme):
    page, problems = visit(["table", "graph", "puzzle"], viewport, count=3, context={"color_scheme": scheme})
    page.evaluate(AXE.read_text(encoding="utf-8"))

    def barriers():
        return page.evaluate("async () => (await axe.run()).violations.map((each) => [each.id, each.nodes[0].html])")

    assert (page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)") == (
        scheme == "light"
    )
    assert barriers() == []
    choose(page, problems[2])
    play(page, [*problems[2]["steps"][:1], {"answer": "#0"}, {"answer": "#1"}][:2])
    page.get_by_label("Leyenda").click()
    assert barriers() == []
    for name in ("Problemas", "Progreso"):
        press(page, name)
        assert barriers() == []
    page.select_option("#mode", "mock")
    expect(page.locator("#paper h2")).to_have_count(3)
    assert barriers() == []
    hand_in_blank(page)
    assert barriers() == []


def test_an_edit_to_the_first_releases_page_is_carried_or_named(visit, tmp_path, caplog):
    edits = {"page.html": ("Ver solución", "Rendirse"), "drill.js": ("const SCALE = 1.6;", "const SCALE = 2;")}
    for name, edit in edits.items():
        write(tmp_path / "own" / "drill" / name, sources.released()[f"drill/{name}"][-1].replace(*edit))
    page, [data] = visit(["graph"], templates=tmp_path / "own")
    expect(page.locator("#watch")).to_have_text("Rendirse")
    assert "drill/drill.js, line " in caplog.text
    play(page, data["steps"][:-1])
    expect(page.locator("#feedback")).to_contain_text("Problema resuelto")


def test_the_largest_problems_leave_100_under_2_mb(tmp_path):
    one, six = (
        generator.make_drill(["connect4"], count=n, difficulty="hard", seed=1, out=tmp_path / f"{n}.html")
        for n in (1, 6)
    )
    each = (six.path.stat().st_size - one.path.stat().st_size) / 5
    assert one.path.stat().st_size + 99 * each < 2_000_000
