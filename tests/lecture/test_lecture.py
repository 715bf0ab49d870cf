"""Slides, figures and notebooks."""

import ast
import json
import re
import subprocess
from fractions import Fraction
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pdfplumber
import pytest
from PIL import Image

import generator
from generator.figures.shapes import Text, character_widths, framed
from generator.formats.latex.portable import tikz_picture
from generator.lecture.slides import slides_source
from generator.practice.settings import has_steps
from generator.text.composer import composer_for

from support import GENERATED, ROOT, page_texts, pdf_text, poda, problem, write

TREE = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]
GRAPH = ROOT / "examples" / "grafo.json"
DRAWN = [kind for kind in GENERATED if has_steps(type(problem(kind, difficulty="easy")))]


def solution(kind):
    return generator.Solution({}, problem(kind, 1, difficulty="easy"), kind)


def compiled(folder, body, preamble=""):
    write(
        folder / "all.tex",
        f"\\documentclass{{article}}{preamble}\\usepackage{{tikz}}\\begin{{document}}{body}\\end{{document}}",
    )
    run = subprocess.run(["pdflatex", "-halt-on-error", "all"], cwd=folder, capture_output=True, check=False)
    assert run.returncode == 0, run.stdout[-800:]
    return pdf_text(folder / "all.pdf")


def test_alpha_beta_has_a_frame_for_each_step_of_the_practice_page_and_its_nodes_stay_put(tmp_path, caplog):
    solved = generator.solve(TREE)
    pdf, tex = solved.slides(tmp_path / "clase.pdf")
    steps = list(solved._problem.prompts(composer_for(()).wording(solved._problem).words))
    with pdfplumber.open(pdf) as document:
        _, *pages = document.pages
        assert len(pages) == len(steps) and pages[0].width / pages[0].height == pytest.approx(16 / 9)
        places = {(c["x0"], c["top"]) for page in pages for c in [next(c for c in page.chars if c["text"] == "A")]}
        assert len(places) == 1 and min(c["size"] for page in pages for c in page.chars) >= 6
    texts = page_texts(pdf)
    assert "C4" not in texts[5] and "C4" in texts[-1] and "C5" not in texts[-1]
    assert "MAX mueve a B1, con valor 3" in " ".join(texts[-1].split())
    assert tex.read_text(encoding="utf-8").count("[focus box") == len(steps) and "margin" not in caplog.text


def test_a_search_shows_its_open_list_at_each_step(tmp_path):
    assert poda("slides", GRAPH, "--algorithm", "ucs", "--language", "en", "--out", tmp_path / "a.pdf").returncode == 0
    _, *steps, _ = page_texts(tmp_path / "a.pdf")
    expanded = [found[1] for each in steps if (found := re.search(r"(\w+)\s+is\s+expanded", each))]
    assert expanded == generator.solve(GRAPH, algorithm="ucs").answer["expanded"]
    assert all("Frontier:" in each for each in steps)


@pytest.mark.parametrize("kind", DRAWN)
def test_every_kind_has_slides_that_can_be_read_and_shows_itself(kind):
    scales = re.findall(r"\\Shown\{([\d.]+)\}", slides_source(composer_for(()), solution(kind)._problem))
    assert len(scales) > 3 and min(map(float, scales)) >= 0.85
    shown = solution(kind)._repr_html_()
    assert shown.count("<svg") == 2 and shown.count("<li>") >= 2


def test_a_problem_too_large_for_a_room_is_refused_with_a_remedy(tmp_path):
    run = poda("slides", "tictactoe:.../.../...:X", "--depth", 4, "--out", tmp_path / "a.pdf")
    assert run.returncode == 2 and "--depth" in run.stderr and not list(tmp_path.iterdir())


def test_slides_do_not_replace_a_source_of_the_users(tmp_path):
    write(tmp_path / "tema3.tex", "mine")
    with pytest.raises(generator.InputError, match="poda did not write"):
        generator.solve(TREE).slides(tmp_path / "tema3.pdf")


@pytest.mark.parametrize("preamble", ["", r"\usepackage[spanish]{babel}"])
def test_any_figures_can_be_input_together_with_tikz_alone(tmp_path, preamble):
    nasty = generator.solve([['a<b>"c', "50%_#&", 1.5], ["50%_#&", "{$\\x}", 2]], start='a<b>"c', goals="{$\\x}")
    files = [nasty.figure(tmp_path / "nasty.tex")]
    files += [solution(kind).figure(tmp_path / f"{kind}.tex", solved=kind != "chess") for kind in DRAWN]
    every = "".join(character_widths()["roman"])
    write(tmp_path / "signs.tex", tikz_picture(framed([Text("name", 0, 9 * n, every[n::30]) for n in range(30)])))
    text = compiled(tmp_path, "\n\n".join(f"\\input{{{each.stem}}}" for each in files) + r"\input{signs}", preamble)
    assert all(name in text for name in ('a<b>"c', "50%_#&", "{$\\x}", "poda"))


def test_a_figure_is_cropped_in_every_format(tmp_path):
    solved = generator.solve(TREE)
    for suffix in ("pdf", "svg", "png"):
        assert poda("figure", json.dumps(TREE), "--solved", "--out", tmp_path / f"a.{suffix}").returncode == 0
    ink = np.argwhere(np.asarray(picture := Image.open(tmp_path / "a.png").convert("L")) < 250)
    assert ink.min() < 20 and (picture.size[::-1] - ink.max(axis=0)).max() < 20
    labels = [each.text for each in ElementTree.parse(tmp_path / "a.svg").iterfind(".//{*}text")]
    assert "poda α" in [" ".join(each.split()) for each in labels] and "poda" in pdf_text(tmp_path / "a.pdf")
    assert "poda" not in pdf_text(solved.figure(tmp_path / "b.pdf"))
    with pytest.raises(generator.InputError, match="svg"):
        solved.figure(tmp_path / "a.jpg")


def test_python_values_give_what_their_files_give(tmp_path):
    described = json.loads(GRAPH.read_text(encoding="utf-8"))
    network = nx.DiGraph()
    network.add_weighted_edges_from(described["edges"])
    nx.set_node_attributes(network, described["h"], "h")
    ends, right = {key: described[key] for key in ("start", "goals")}, generator.solve(GRAPH).answer
    costs = {tail: {head: each["weight"] for head, each in heads.items()} for tail, heads in network.adjacency()}
    assert generator.solve(described).answer == generator.solve(network, **ends).answer == right
    assert generator.solve(costs, h=described["h"], **ends).answer == right
    assert generator.solve(np.array(TREE)).answer == generator.solve(json.dumps(TREE)).answer
    process = {"discount": Fraction(1, 2), "transitions": [("s", "go", "t", 1, Fraction(1, 3))]}
    assert generator.solve(process, depth=1).answer["values"][1]["s"] == "1/3"
    rows = [["Cielo", "Jugar"], ["sol", "sí"], ["lluvia", "no"]]
    for table in (rows, [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]):
        assert generator.solve(table, algorithm="id3").answer["tree"] == {"Cielo": {"sol": "sí", "lluvia": "no"}}


def test_a_grids_nodes_may_be_pairs_and_h_a_function():
    grid = nx.grid_2d_graph(3, 4)
    answer = generator.solve(grid, start=(0, 0), goals=(2, 3), h=lambda node: 5 - sum(node)).answer
    assert answer["cost"] == nx.shortest_path_length(grid, (0, 0), (2, 3))


@pytest.mark.parametrize(
    ("given", "options", "message"),
    [
        (nx.path_graph(3), {}, "start: a graph needs it"),
        (nx.path_graph(3), {"start": 0, "goals": 7}, "^the problem: goals: unknown node '7'"),
        ([[1, object()]], {}, "lists, dicts, numbers and text"),
        (3, {}, "not int"),
        ([], {}, "the problem"),
    ],
)
def test_bad_values_are_refused_without_naming_a_file(given, options, message):
    with pytest.raises(generator.InputError, match=message):
        generator.solve(given, **options)


def test_the_example_notebook_runs_with_no_tex(monkeypatch):
    monkeypatch.setenv("PATH", "")
    names, shown = {}, []
    for cell in json.loads((ROOT / "examples" / "cuaderno.ipynb").read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            *statements, last = ast.parse("".join(cell["source"])).body
            exec(compile(ast.Module(statements, []), "cell", "exec"), names)
            shown.append(eval(compile(ast.Expression(last.value), "cell", "eval"), names))
    pages = [each._repr_html_() for each in shown if isinstance(each, generator.Solution)]
    assert len(pages) >= 3 and all("<svg" in each and "<li>" in each for each in pages)


def test_a_booklet_takes_an_exam_file_or_a_kinds_options(tmp_path):
    run = poda("practice", "graph", "csp", "--algorithm", "idastar,ac3", "--count", 2, "--out", tmp_path / "a")
    assert run.returncode == 0, run.stderr
    text = pdf_text(tmp_path / "a" / "practica.pdf")
    assert "IDA*" in text and "AC-3" in text and "hacia delante" not in text
    spec = write(tmp_path / "e.toml", 'title = "Secreto"\n[[exercise]]\nkind = "matrix"\n')
    assert poda("practice", spec, "--set", "parts=pareto", "--count", 1, "--out", tmp_path / "b").returncode == 0
    text = pdf_text(tmp_path / "b" / "practica.pdf")
    assert "Pareto" in text and "Nash" not in text and "Secreto" not in text


def test_successors_may_come_with_their_costs_and_leaves_as_fractions():
    successors = {"A": [("B", 1), ("G", 5)], "B": [("G", 2)]}
    assert generator.solve(successors, start="A", goals="G", algorithm="ucs").answer["cost"] == 3
    with pytest.raises(generator.InputError, match="start: a graph needs it"):
        generator.solve(successors)
    assert generator.solve([[Fraction(1, 2), 3], [Fraction(1, 4), 2]]).answer["value"] == 0.5
