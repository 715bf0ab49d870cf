"""A grid world, and a state diagram."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise

from generator import kit
from generator.kinds.mdp.grid import MOVES, WALL, Grid
from generator.kinds.mdp.solver import Mdp, Policy, Values

SQUARE, FORM_SQUARE = 44, 78
LINE, LOOP, LANE = 8.6, 8, 4.5
MOST_IN_A_ROW, LONGEST_STEP = 5, 96
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
Contents = Callable[[str], Sequence[kit.Shape]]
"""What a free square holds around its centre, by its name."""


def number(exact: Fraction) -> str:
    return kit.printed(kit.readable(exact, 3))


def given(exact: Fraction) -> str:
    return kit.printed(kit.as_given(exact))


def signed(exact: Fraction) -> str:
    return "+" * (exact > 0) + given(exact)


def _squares(grid: Grid, side: float, contents: Contents, marked: str = "", is_form: bool = False) -> kit.Figure:
    """A form has no shading, which a black-and-white scan would turn into specks."""
    shapes: list[kit.Shape] = []
    for y, row in enumerate(grid.squares):
        for x, square in enumerate(row):
            own: list[kit.Shape] = [kit.Box("node", 0, 0, side, side)]
            if grid.names.get((y, x)) == marked:
                corners = [(a * (side / 2 - 1.5), b * (side / 2 - 1.5)) for a, b in CORNERS]
                own += [kit.Line("chosen", *start, *end) for start, end in pairwise(corners)]
            if square == WALL and is_form:
                own += [kit.Line("edge", -side / 2, tilt * side / 2, side / 2, -tilt * side / 2) for tilt in (1, -1)]
            elif square == WALL:
                own = [kit.Box("evaluated", 0, 0, side, side)]
            elif (y, x) in grid.exits:
                own += [kit.Box("node", 0, 0, side - 8, side - 8), kit.Text("value", 0, 0, signed(grid.exits[y, x]))]
            else:
                own += contents(grid.names[y, x])
            shapes += kit.moved(own, x * side, y * side)
    return kit.framed(shapes)


def grid_figure(grid: Grid, values: Values | None = None, policy: Policy | None = None, marked: str = "") -> kit.Figure:
    def contents(name: str) -> list[kit.Shape]:
        if values is None and policy is None:
            return [kit.Text("value", 0, 0, name)]
        shapes: list[kit.Shape] = [kit.Text("value", 7 - SQUARE / 2, 7 - SQUARE / 2, name)]
        if policy and name in policy:
            down, across = MOVES[policy[name]]
            shapes += kit.arrow(-9 * across, -3 - 9 * down, 9 * across, -3 + 9 * down, "piece")
        shown = [kit.Text("name", 0, 14 if policy else 2, _rounded(values[name]))] if values and name in values else []
        return [*shapes, *shown]

    return _squares(grid, SQUARE, contents, marked)


def _rounded(value: Fraction) -> str:
    return kit.printed(kit.Rounding(2, 0)(value))


def arrows_to_cross(grid: Grid, fields: Mapping[str, kit.BoxedField | None]) -> kit.Figure:
    """Each free square has an arrow towards each side, which ends at its box."""

    def contents(name: str) -> Iterator[kit.Shape]:
        yield kit.Text("value", 0, 0, name)
        for action, (down, across) in MOVES.items():
            yield from kit.arrow(7 * across, 7 * down, 18 * across, 18 * down)
            yield from kit.box_at(fields[name], action, 27.5 * across, 27.5 * down)

    return _squares(grid, FORM_SQUARE, lambda name: list(contents(name)), is_form=True)


def fits_as_form(grid: Grid) -> bool:
    """Even in large print."""
    return max(len(grid.squares), len(grid.squares[0])) <= 4


def _labels(mdp: Mdp) -> dict[tuple[str, str], list[str]]:
    labels: dict[tuple[str, str], list[str]] = {}
    for state, actions in mdp.actions.items():
        for action, outcomes in actions.items():
            for to, probability, reward in outcomes:
                labels.setdefault((state, to), []).append(f"{action}: {given(probability)}; {signed(reward)}")
    return labels


def is_a_chain(mdp: Mdp) -> bool:
    """Whether its states fit in a row in which arrows join only neighbours, with all their labels."""
    labels, place = _labels(mdp), mdp.states.index
    widest = max(kit.text_width(text, "note") for texts in labels.values() for text in texts)
    is_small = len(mdp.states) <= MOST_IN_A_ROW and max(map(len, mdp.states)) <= 2 and widest < 50
    return is_small and all(abs(place(tail) - place(head)) <= 1 for tail, head in labels)


def diagram(mdp: Mdp, values: Values | None = None, marked: str = "") -> kit.Figure:
    """If it is no chain, its arrows have no labels and a table goes with it."""
    labels = _labels(mdp)
    if is_a_chain(mdp):
        step = min(LONGEST_STEP, (kit.current_page().width - 40) / max(1, len(mdp.states) - 1))
        points = {state: (place * step, 0.0) for place, state in enumerate(mdp.states)}
        shapes = [shape for (a, b), texts in labels.items() for shape in _link(points[a][0], points[b][0], texts)]
    else:
        points = kit.on_a_ring(mdp.states, edges := [edge for edge in labels if edge[0] != edge[1]])
        frames = {state: kit.node_frame(state, *point) for state, point in points.items()}
        shapes = [shape for a, b in edges for shape in kit.arrow(*kit.between(frames[a], frames[b])[1:])]
    for state, (x, y) in points.items():
        shapes += kit.node(state, x, y, "goal" if state == marked else "node" if state in mdp.actions else "evaluated")
        if values and state in values and state in mdp.actions:
            shapes.append(kit.Text("accent", x, y + (36 if is_a_chain(mdp) else 17), f"V = {_rounded(values[state])}"))
    return kit.framed(shapes)


def _link(x: float, to_x: float, texts: Sequence[str]) -> list[kit.Shape]:
    """Rightwards above the row, leftwards below it, and a loop over its state."""
    if x == to_x:
        angles = (math.radians(135 + 27 * step) for step in range(11))
        ring = [(round(x + LOOP * math.cos(each), 1), round(-22 + LOOP * math.sin(each), 1)) for each in angles]
        points = [(x - 3, -10.6), *ring]
        shapes: list[kit.Shape] = [kit.Line("edge", *a, *b) for a, b in pairwise(points[:-1])]
        shapes += kit.arrow(*points[-2], x + 4, -10.4)
        middle, nearest, side = x, -36.0, -1
    else:
        side = -1 if to_x > x else 1
        shapes = kit.arrow(x - 10 * side, side * LANE, to_x + 10 * side, side * LANE)
        middle, nearest = (x + to_x) / 2, side * (LANE + 7)
    return [*shapes, *(kit.Text("note", middle, nearest + side * LINE * row, text) for row, text in enumerate(texts))]
