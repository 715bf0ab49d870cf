import json
from itertools import combinations

import pytest

import generator
from generator.figures.shapes import FONTS, PAGE_HEIGHT, PAGE_WIDTH, Box, Line, Text
from generator.text.composer import composer_for

import fonts
from support import DIFFICULTIES, GAMES, PUZZLES, problem, write

EDGES = ("edge", "chosen", "pruned", "slash")
FRAMES = ("node", "evaluated", "goal", "skipped")


def check(figure):
    """No label touches another, an edge or a frame that is not its own, and all is on the page."""
    shapes = list(figure.shapes())
    texts = [shape for shape in shapes if isinstance(shape, Text) and shape.text]
    frames = [shape for shape in shapes if isinstance(shape, Box) and shape.style in FRAMES]
    assert figure.width <= PAGE_WIDTH and figure.height <= PAGE_HEIGHT + 15
    for a, b in [*combinations(texts, 2), *combinations(frames, 2)]:
        assert not meet(a.bounds, b.bounds), (a, b)
    for text in texts:
        box = text.bounds
        assert FONTS[text.style][1] >= 7
        assert box.left >= 0 and box.right <= figure.width + 0.01
        for line in shapes:
            if isinstance(line, Line) and line.style in EDGES and text.style != "inverse":
                assert not any(inside(box, *point) for point in along(line)), (text, line)


def drawing_of(x):
    return x.drawing(composer_for(()).wording(x).words)


def meet(a, b):
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


def along(line):
    return [(line.x + (line.to_x - line.x) * t / 60, line.y + (line.to_y - line.y) * t / 60) for t in range(61)]


def inside(box, x, y):
    return box.left < x < box.right and box.top < y < box.bottom


def numbers(figures):
    badges = {(s.x, s.y, id(f)) for f in figures for s in f.shapes() if s.style == "badge"}
    return {int(s.text) for f in figures for s in f.shapes() if isinstance(s, Text) and (s.x, s.y, id(f)) in badges}


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("kind", ["tree", "table", *GAMES])
def test_labels_do_not_collide(kind, difficulty):
    for seed in range(2):
        x = problem(kind, seed, difficulty=difficulty, notation="negamax" if seed else "minimax")
        drawing = drawing_of(x)
        figures = drawing.alphabeta(x.trace)
        assert numbers(figures) == set(range(1, len(x.trace.generated) + 1))
        for figure in figures + (drawing.whole(x.whole, x.tree.values) if kind == "tree" else []):
            check(figure)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("kind", ["graph", *PUZZLES])
def test_labels_of_searches_do_not_collide(kind, difficulty):
    for seed in range(2):
        x = problem(kind, seed, difficulty=difficulty)
        words = composer_for(()).wording(x).words
        trees = [figure for run in x.runs for pieces in run.view.trees(words) for figure in pieces]
        for figure in trees + ([x.figure()] if kind == "graph" else []):
            check(figure)


def own(source, **options):
    x = generator.solve(source, **options)._problem
    return x, drawing_of(x).alphabeta(x.trace)


def test_a_pruned_edge_keeps_clear_of_its_siblings_label():
    for figure in own("tictactoe:.../O.X/XO.:X", depth=3)[1]:
        check(figure)


SHAPES = {
    "wide": {"R": [f"estado_largo_{n}" for n in range(30)]},
    "deep": {("R" if n == 0 else f"S{n}"): [f"S{n + 1}"] for n in range(40)},
    "bushy": {"R": list("abcde"), **{m: [f"{m}{n}" for n in range(25)] for m in "abcde"}},
}


@pytest.mark.parametrize("shape", [*SHAPES, "connect4"])
def test_a_large_tree_is_split_and_loses_no_node(shape, tmp_path):
    if shape == "connect4":
        x, figures = own("connect4:...../X..../OXO../XOXO.:X", depth=3)
    else:
        states = [state for children in SHAPES[shape].values() for state in children]
        tree = {"root": "R", "children": SHAPES[shape], "values": {s: n for n, s in enumerate(states)}}
        x, figures = own(write(tmp_path / "t.json", json.dumps(tree)))
    assert len(figures) > 1
    assert numbers(figures) == set(range(1, len(x.trace.generated) + 1))
    for figure in figures:
        check(figure)


def test_the_check_notices_a_collision():
    x = problem("table")
    figure = drawing_of(x).alphabeta(x.trace)[0]
    with pytest.raises(AssertionError):
        check(figure._replace(groups=[group._replace(x=group.x / 4 + 50) for group in figure.groups]))


def test_character_widths_are_those_of_real_tex(tmp_path):
    stored, measured = json.loads(fonts.WIDTHS.read_text(encoding="utf-8")), fonts.measure(tmp_path)
    for font in fonts.FONTS:
        real = dict(zip(measured["characters"], measured[font], strict=True))
        assert all(abs(real[c] - width) <= 2 for c, width in zip(stored["characters"], stored[font], strict=True))
