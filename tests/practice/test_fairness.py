"""The practice page gives no answer away, and blames nobody for a mistake that they did not make."""

import math
import re

import pytest
from playwright.sync_api import expect

from generator.games.tree import Tree
from generator.search.algorithms import SOLVERS
from generator.search.space import Graph
from generator.text.composer import composer_for

from playing import choose, give, play, tab
from samples import exercise
from support import exam_file, problem, write


def prompts_of(x):
    return x.prompts(composer_for(()).wording(x).words)


MISTAKES = {
    "swap": "Intercambiar MAX y MIN",
    "crossed": "Actualizar α en MIN y β en MAX",
    "equality": "No podar cuando α = β",
    "parent": "Usar solo la cota del padre",
    "order": "No respetar el orden pedido",
    "depth": "No respetar el límite de profundidad",
    "false_tie": "Tomar una cota por un empate",
    "convention": "Devolver el valor de otro convenio",
    "tie_break": "Desempatar de otra manera",
    "formula": "Confundir g, h y f",
    "last_cost": "Contar solo el coste del último arco",
}
ON_SCREEN = """() => {
  const texts = (holder) => [...(holder?.querySelectorAll("text:not(.inverse)") ?? [])].map((each) => each.textContent);
  const groups = [...document.querySelectorAll("#tree svg > g:not(.levels)")];
  const nodes = groups.filter((each) => each.childElementCount > 1);
  const focus = document.querySelector("#tree .focus");
  const name = (node) => node.querySelector(":scope > text.name, :scope > text.note")?.textContent;
  const scores = (some) => some.flatMap(texts).filter((text) => /.=/.test(text));
  return {
    feedback: document.querySelector("#feedback span")?.textContent ?? "",
    boxes: [...document.querySelectorAll("#fields input")].map((each) => each.value),
    options: [...document.querySelectorAll("#options button")].map((each) => each.lastChild.textContent.trim()),
    facts: [...document.querySelectorAll("#close-ups b")].map((each) => each.textContent),
    ownScores: scores(nodes.filter((each) => focus && name(each) === name(focus))),
    unaskedScores: scores(nodes.filter((each) => each.matches(".pick, :has(.pick, .skipped, .goal)"))),
    isSearch: /ABIERTA/.test(document.querySelector("#statement").textContent),
  };
}"""
SEARCHES = {
    "graph": list(SOLVERS),
    "puzzle": ["astar", "greedy", "hill", "idastar"],
    "hanoi": ["astar", "greedy", "idastar", "ucs"],
    "jugs": ["bfs", "dfs", "iddfs", "ucs"],
}


def numbers_in(text):
    found = re.findall(r"(?<![\w,/])[−+]?(?:∞|\d+)(?![\w/])", text)
    return {float(each.replace("−", "-").replace("∞", "inf")) for each in found}


@pytest.mark.parametrize("kinds", [*SEARCHES, "tree tictactoe nim chance matrix extensive"])
def test_no_answer_is_already_on_screen(visit, kinds):
    algorithms = SEARCHES.get(kinds)
    count = len(algorithms or kinds.split())
    page, problems = visit(kinds.split(), count=count, difficulty="medium", algorithms=algorithms)
    check_screens(page, problems, "steps")
    page.evaluate("localStorage.clear()")
    check_screens(tab(page.context, f"{page.url.partition('#')[0]}#mode=quick"), problems, "quick")


def check_screens(page, problems, mode):
    for each in problems:
        choose(page, each)
        asked = [step for step in each["steps"][:-1] if mode == "steps" or not step.get("routine")]
        for step, screen in zip(asked, play(page, asked, ON_SCREEN), strict=True):
            assert not any(screen["boxes"]) and "profundidad está" not in step["ask"]
            if step["answer"].startswith("#"):
                assert len(screen["options"]) + len(screen["boxes"]) > 1
                right = screen["options"][int(step["answer"][1:])].removeprefix("Generar ")
                assert not re.search(rf"(?<!\w){re.escape(right)}(?!\w)", screen["feedback"]), step
            else:
                assert not {*map(float, step["answer"].split("|"))} <= numbers_in(screen["feedback"]), step
            if screen["isSearch"] and "Entran" not in str(step["fields"]):
                assert screen["ownScores"] == [] and (screen["unaskedScores"] == [] or "poda" in each["detail"]), step
                assert step["answer"] not in (fact.split()[-1] for fact in screen["facts"])
        expect(page.locator("#feedback")).to_contain_text("Problema resuelto")


def test_the_picture_has_no_room_for_nodes_to_come(visit):
    """Until there is a choice, all stand in a column."""
    page, [data] = visit(["tree"])
    play(page, data["steps"][:2])
    nodes = page.locator("#tree rect.node")
    expect(nodes).to_have_count(2)
    centres = [box["x"] + box["width"] / 2 for box in (node.bounding_box() for node in nodes.all())]
    assert abs(centres[0] - centres[1]) < 1
    expect(page.locator("#tree rect.evaluated, #tree path.pruned")).to_have_count(0)


@pytest.mark.parametrize(("kind", "mistakes"), [("tree", list(MISTAKES)[:8]), ("graph", list(MISTAKES)[8:])])
def test_each_usual_mistake_is_named(visit, kind, mistakes):
    page, problems = visit([kind], difficulty="hard" if kind == "tree" else "medium", count=12)
    left = set(mistakes)
    for data in problems:
        reached = None
        for index, step in enumerate(data["steps"]):
            if wrong := next((wrong for wrong, name in step["traps"].items() if name in left), None):
                if reached is None:
                    choose(page, data)
                play(page, data["steps"][reached:index])
                give(page, wrong)
                left.remove(name := step["traps"][wrong])
                expect(page.locator("#feedback")).to_contain_text(f"✗ Error habitual: {MISTAKES[name]}.")
                reached = index
    assert not left
    expect(page.locator("#tally li")).to_have_count(len(mistakes))


def own_page(visit, tmp_path, kind, name, text):
    write(tmp_path / name, text)
    page, problems = visit(exam_file(tmp_path, f"{kind}\nfile = '{name}'"), include_own=True)
    choose(page, problems[-1])
    return page, problems[-1]["steps"]


def up_to(page, steps, words):
    index = next(index for index, step in enumerate(steps) if words in re.sub("<.*?>", "", step["ask"]))
    play(page, steps[:index])
    return steps[index:]


def test_another_books_return_value_is_told_apart_from_swapping_the_players(visit, tmp_path):
    table = "Estado;Sucesores;Evaluación\nA;B C;0\nB;;3\nC;D E;0\nD;F;0\nE;;9\nF;;1\n"
    page, steps = own_page(visit, tmp_path, "table\ndepth = 3\nparts = ['alphabeta']", "t.csv", table)
    steps = up_to(page, steps, "¿Qué valor devuelve D?")
    give(page, "1")
    expect(page.locator("#feedback")).to_contain_text(re.compile(r"otro convenio.*MAX.*devuelve su último α:\s3"))


def test_the_next_threshold_says_that_repeated_nodes_do_not_count(visit, tmp_path):
    graph = """{"start": "S", "goals": ["G"], "directed": false,
      "edges": [["S", "A", 1], ["A", "G", 9]], "h": {"S": 2, "A": 1, "G": 0}}"""
    page, steps = own_page(visit, tmp_path, "graph\nalgorithms = ['idastar']\nparts = ['search']", "g.json", graph)
    assert up_to(page, steps, "¿Cuál es el umbral")[0]["answer"] == "10"
    expect(page.locator("#close-ups")).to_contain_text("Umbral: 2")
    assert not [text for text in page.locator("#tree text").all_text_contents() if "10" in text]
    give(page, "4")
    expect(page.locator("#feedback")).to_contain_text("repetidos no cuentan")


def test_returning_the_other_bound_at_a_cutoff_is_not_crossing_the_bounds():
    children = {"A": ["B"], "B": ["C", "D"], "C": [], "D": ["E", "F"], "E": [], "F": []}
    x = exercise("table", Tree("A", children, {"A": 0, "B": 0, "C": 5, "D": 0, "E": 8, "F": 2}), depth=3).problem
    [leave] = [p for p in prompts_of(x) if p.macro == "leave" and p.subject[0].state == "D"]
    assert (leave.answer, leave.traps) == ((8,), {(5,): "convention"})


def test_a_depth_limit_is_blamed_only_where_there_is_one():
    for seed in range(4):
        x = problem("hackenbush", seed, depth="end", difficulty="easy")
        assert not any("depth" in prompt.traps.values() for prompt in prompts_of(x))


@pytest.mark.parametrize("kind", ["puzzle", "hanoi"])
def test_a_miscount_of_h_is_never_named(kind):
    prompts = [p for seed in range(4) for p in prompts_of(problem(kind, seed, algorithms=["astar"]))]
    gaps = [abs(wrong[0] - p.answer[0]) for p in prompts if p.macro == "value" for wrong in p.traps]
    assert gaps and min(gaps) > 2


def test_traps_are_what_each_mistake_would_give():
    edges = [("S", "A", 10), ("A", "B", 4), ("B", "G", 30)]
    x = exercise("graph", Graph("S", ["G"], True, edges, {"S": 40, "A": 30, "B": 25}), algorithms=["astar"]).problem
    [value] = [p for p in prompts_of(x) if p.macro == "value" and p.subject[1].state == "B"]
    assert (value.answer, value.traps) == ((39,), {(14,): "formula", (25,): "formula", (29,): "last_cost"})
    first = next(p for p in prompts_of(problem("tree")) if p.macro == "update")
    value, is_max = first.subject[1].child.value, first.subject[0].player == "MAX"
    assert first.traps == {(-math.inf, value) if is_max else (value, math.inf): "crossed"}
