import json
import math
from itertools import combinations

import pytest

from generator.figures.shapes import PAGE_WIDTH, Box, Line, Text, Tip
from generator.kinds.graph.drawing import places as graph_places
from generator.kinds.graph.drawing.figure import found_places, graph_figure
from generator.kinds.graph.instance import GraphInstance
from generator.search.space import Graph

from support import CASES, DIFFICULTIES, problem

WIDTHS = [PAGE_WIDTH, 400, 325]


def graph_in(name, **changes):
    given = {"h": {}, **json.loads((CASES / name).read_text(encoding="utf-8")), **changes}
    return Graph(given["start"], given["goals"], given["directed"], [tuple(e) for e in given["edges"]], given["h"])


def gap(box, x, y):
    return math.hypot(max(box.left - x, 0, x - box.right), max(box.top - y, 0, y - box.bottom))


def along(line):
    return [(line.x + (line.to_x - line.x) * t / 40, line.y + (line.to_y - line.y) * t / 40) for t in range(41)]


def depth_in(frame, x, y):
    return frame.radius - gap(frame.bounds.grown(-frame.radius), x, y)


def check(graph, places, width):
    """It fits; labels are inside their frames; no line touches a text or enters a frame; costs keep off arrowheads."""
    figure = graph_figure(graph, places, True, width)
    texts, frames, lines, tips = ([s for s in figure.shapes() if type(s) is kind] for kind in (Text, Box, Line, Tip))
    costs, labels = ([text for text in texts if (text.style == "name") == is_cost] for is_cost in (True, False))
    assert figure.width <= width and figure.height < 400
    assert (len(frames), len(costs), len(tips)) == (len(graph.nodes), len(graph.edges), len(costs) * graph.is_directed)
    for label in labels:
        assert any(min(depth_in(f, x, label.y) for x in label.bounds[::2]) > 1 for f in frames), label
    for point in (point for line in lines for point in along(line)):
        assert all(gap(text.bounds, *point) > 0 for text in texts)
        assert all(depth_in(frame, *point) < 0.01 for frame in frames)
    for tip in tips:
        assert any(abs(depth_in(frame, tip.to_x, tip.to_y)) < 0.5 for frame in frames)
        assert all(gap(cost.bounds, *corner) >= 10 for cost in costs for corner in tip.corners)
    assert all(math.dist(a[1:3], b[1:3]) > 10 for a, b in combinations(costs, 2))
    return figure


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_random_graphs_draw_cleanly_in_any_width(difficulty):
    for seed in range(4):
        x = problem("graph", seed, difficulty=difficulty)
        for width in WIDTHS:
            check(x.space, x.instance.places, width)


@pytest.mark.parametrize("width", WIDTHS)
def test_recorded_places_draw_cleanly(width):
    records = [json.loads(path.read_bytes()) for path in sorted((CASES / "release-1.0").glob("*.json"))]
    instances = [e["instance"] for record in records for v in record.get("variants", ()) for e in v["exercises"]]
    drawn = [instance for instance in instances if "places" in instance]
    assert drawn
    for instance in drawn:
        check(GraphInstance.model_validate(instance).graph, instance["places"], width)


@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize("width", WIDTHS)
def test_a_map_is_drawn_with_its_cities_names(width, directed):
    graph = graph_in("cities.json", directed=directed)
    figure = check(graph, found_places(graph, width), width)
    words = " ".join(shape.text for shape in figure.shapes() if isinstance(shape, Text))
    assert "Santiago de Compostela h=780" in words and "Madrid h=300" in words


def test_every_machine_finds_the_same_places():
    places = found_places(graph_in("cities.json"))
    cells = [(1, 0), (1, 3), (1, 2), (0, 1), (2, 1), (1, 1), (0, 2), (2, 2)]
    assert [(column, int(row)) for column, row in places.values()] == cells


def test_a_hopeless_graph_is_given_up_after_one_run(monkeypatch):
    runs, annealed = [], graph_places._annealed
    monkeypatch.setattr(graph_places, "_annealed", lambda *given: runs.append(given) or annealed(*given))
    graph_places.arrangements.cache_clear()
    assert found_places(graph_in("misread/slow-drawing.json")) is None
    assert len(runs) == 1


def test_names_too_wide_for_the_page_are_not_drawn():
    names = ["W" * 39 + letter for letter in "ABC"]
    assert found_places(Graph(names[0], names[2:], True, [(*names[:2], 1), (*names[1:], 1)], {}), 325) is None
