"""Every kind's paper with answers = "beside", as pdflatex prints it."""

import json
import logging
import re
from contextlib import contextmanager
from itertools import pairwise
from logging.handlers import BufferingHandler
from typing import get_args

import pytest

from generator.exam.spec.exercises import options_from
from generator.marking.storage.rows import Reading

import beside
from classroom import Marker, add_scan
from support import GENERATED, page_texts, pdf_text, record, run_exam, write

BESIDE = 'scan = true\nanswers = "beside"\n'
SEARCH = 'parts = ["search"]\n'


def with_every_part(kind):
    parts = get_args(get_args(type(options_from({"kind": kind})).model_fields["parts"].annotation)[0])
    return f"{kind}\nparts = {json.dumps(parts)}" + "\nzero_sum = false" * (kind == "matrix")


EVERY_PART = [
    *(with_every_part(kind) for kind in GENERATED if kind != "theory"),
    "theory",
    'matrix\nzero_sum = true\nparts = ["security", "nash"]',
    "chance\nrival = true\nparts = ['expected']",
    f'graph\n{SEARCH}algorithms = ["iddfs", "idastar", "bidirectional", "backward", "dfs", "bnb", "hill"]\ndepth = 3',
]


@contextmanager
def no_overfull_boxes():
    logging.getLogger("poda").addHandler(handler := BufferingHandler(1000))
    try:
        yield
    finally:
        logging.getLogger("poda").removeHandler(handler)
    assert [each.getMessage() for each in handler.buffer if "margin" in each.getMessage()] == []


def printed(folder, kinds, top=""):
    with no_overfull_boxes():
        [paper] = beside.papers(run_exam(folder, kinds=kinds, top=BESIDE + top, tex_only=False, variants=1))
    return paper


@pytest.fixture(scope="module", params=["", 'language = "en"\nlarge_print = true'], ids=["es", "en-large"])
def paper(request, tmp_path_factory):
    return printed(tmp_path_factory.mktemp("beside"), EVERY_PART, f'difficulty = "easy"\n{request.param}')


def test_the_right_cells_and_boxes_earn_full_marks(paper):
    _, layout, items = paper
    assert beside.perfect_credits(layout, items) == dict.fromkeys(beside.scored(items), 1)


def test_no_two_spots_meet_or_leave_their_page_or_part(paper):
    assert beside.misplaced(*paper[1:]) == []


def test_print_keeps_clear_of_every_spot(paper):
    assert beside.crowded(*paper[:2]) == []


def test_these_parts_are_answered_on_their_figure(paper):
    forms = {(item.problem.options.kind, item.name) for item in paper[2] if item.place == "form"}
    assert forms >= {
        *(("graph", name) for name in ("bfs", "astar", "iddfs", "bidirectional")),
        *(("matrix", name) for name in ("nash", "pareto", "security")),
        *(("chance", "expected"), ("chance", "bounds"), ("extensive", "induction"), ("extensive", "normal")),
        *(("jugs", "dfs"), ("nim", "values")),
    }


def test_a_class_has_the_same_cells_whatever_its_answers(tmp_path):
    kinds = ["graph", "jugs\nalgorithms = ['bfs']", "chance", "connect4\ndifficulty = 'easy'"]
    papers = list(beside.papers(run_exam(tmp_path, kinds=kinds, top=BESIDE, tex_only=False, variants=4)))
    shapes = [{name: len(field.lines) for name, field in layout.fields.items()} for _, layout, _ in papers]
    values = [sorted(map(len, layout.fields["3a.values"].lines.values())) for _, layout, _ in papers]
    assert all(each == shapes[0] for each in shapes) and values == [[2] * 6 + [4] * 4] * 4
    assert len({len(items[0].fields[0].expected) for *_, items in papers}) > 1


@pytest.mark.parametrize(("top", "stored"), [(BESIDE, None), ("scan = true", False), ("", False)])
def test_only_an_exam_with_answers_beside_leaves_lists_undecided(top, stored, tmp_path):
    """Otherwise, printing an earlier release's exam again would count as an edit."""
    assert record(run_exam(tmp_path, kinds=["jugs"], top=top, variants=1))["exercises"][0]["lists"] is stored


def test_a_scanned_copy_with_a_slip_is_charged_once(tmp_path):
    """The root and the move follow from a wrong sum: half of 3 points for the values, and 1 for the move."""
    write(tmp_path / "bet.json", json.dumps(OWN["bet"]))
    _, layout, _ = printed(tmp_path, ['chance\nfile = "bet.json"\nparts = ["expected"]\npoints = 4'])
    values = layout.fields["1a.values"].lines
    written = dict(zip(values["1"], "-5/3", strict=False)) | dict(zip(values["2"], "5/2", strict=False))
    marked = [box.id for box in layout.boxes if box.means.endswith("Plantarse")]
    code = record(out := tmp_path / "out")["variants"][0]["code"]
    add_scan(out, Reading("", code, layout.printing, 1, marked, [], written, []))
    assert Marker(out).marks.paper(code).total == 2.5


def chain(names):
    return {
        "start": names[0],
        "goals": names[-1:],
        "edges": [[a, b, 137.5] for a, b in pairwise(names)],
    }


OWN = {
    "cities": chain(["Arad", "Braila", "Rimnicu Vilcea", "Bucarest"]),
    "many": chain([f"Lugar {number}" for number in range(26)]),
    "short": chain(["S", "G"]),
    "bet": {
        "root": "Inicio",
        "children": {"Inicio": ["Apostar todo", "Plantarse"], "Apostar todo": ["Gana", "Pierde"]},
        "values": {"Gana": 100, "Pierde": -30, "Plantarse": "5/2"},
        "probabilities": {"Apostar todo": ["1/3", "2/3"]},
    },
    "large": {
        "root": "R",
        "children": {"R": ["a", "b"]},
        "values": {"a": 10**6, "b": -7},
        "probabilities": {"R": [0.123, 0.877]},
    },
    "entry": {
        "root": "Entrante",
        "children": {"Entrante": ["Fuera", "Entra"], "Entra": ["Guerra de precios", "Acomodo"]},
        "payoffs": {"Fuera": [0, 2000], "Guerra de precios": [-100, -100], "Acomodo": [1000, 1000]},
    },
}


def test_an_instructors_own_instances_print_or_fall_back(tmp_path):
    for name, instance in OWN.items():
        write(tmp_path / f"{name}.json", json.dumps(instance))
    search = "graph\n" + SEARCH + 'algorithms = ["ucs"]\nfile = "{}.json"\n{}'
    places = {
        search.format("cities", ""): "room",
        search.format("cities", "lists = true"): "form",
        search.format("many", ""): "room",
        search.format("short", ""): "form",
        search.format("short", "lists = false"): "room",
        'chance\nfile = "bet.json"\nparts = ["expected"]': "form",
        'chance\nfile = "large.json"': "statement",
        'chance\nparts = ["expected"]\nworking = 1': "statement",
        'extensive\nfile = "entry.json"\nparts = ["normal"]': "form",
        'nim\nposition = "7"\nparts = ["values"]': "form",
    }
    pdf, layout, items = printed(tmp_path, list(places))
    assert [item.place for item in items] == list(places.values())
    credits = beside.perfect_credits(layout, items)
    assert {*credits.values()} == {1} and beside.scored(items).keys() - credits.keys() == {"3a.expanded", "3a.path"}
    assert beside.misplaced(layout, items) == beside.crowded(pdf, layout) == []
    assert "AR = Arad; BR = Braila; RI = Rimnicu Vilcea; BU = Bucarest" in pdf_text(pdf).replace("\xa0", " ")
    assert re.search(r"Apostar todo = 40/3; Inicio = 40/3", pdf_text(pdf.parents[1] / "clave.pdf"))


def test_a_puzzle_says_once_how_its_actions_are_written_beside_their_cells(tmp_path):
    kinds = ["puzzle", "jugs", "hanoi"]
    pdf, layout, _ = printed(tmp_path, kinds, "large_print = true")
    pages = page_texts(pdf)
    for field, key in (("1a.path", "W = izq."), ("2a.path", "−B = vaciar B"), ("3a.path", "CB = C→B")):
        assert {number for number, text in enumerate(pages, 1) if key in text} == layout.fields[field].pages
        assert " ".join(pages).count(key) == 1
