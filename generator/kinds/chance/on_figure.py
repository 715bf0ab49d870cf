"""The values of a tree with chance nodes, written on a copy of it."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from generator.figures.forms import with_box_below, with_comb
from generator.figures.layout import Card
from generator.figures.shapes import Figure, Words
from generator.kinds.chance.drawing import ChanceDrawing
from generator.kinds.chance.solver import ChanceNode, backed_up
from generator.model.answer_sheet import BoxedField
from generator.model.fields import Choice, Field, NodeValues, as_fraction
from generator.model.forms import box_of, fits_paper
from generator.model.part import Responses

MOVE, VALUES = 1, 3
# More would not fit under a node, and would allow fractions that nobody works out by hand.
MOST_CELLS = 7


class ValuesForm:
    def __init__(self, root: ChanceNode) -> None:
        self.root = root
        self.inner = [node for node in root.walk() if node.children]

    @property
    def is_possible(self) -> bool:
        """A state that two paths reach is drawn twice, and could not be told apart."""
        is_tree = len({node.state for node in self.inner}) == len(self.inner)
        return is_tree and max(self._widths) <= MOST_CELLS and fits_paper(self.fields(self.root)[0])

    @cached_property
    def _widths(self) -> list[int]:
        return [max(2, _longest(node)) for node in self.inner]

    def fields(self, root: ChanceNode) -> list[Field[Any]]:
        """As that solution, right or mistaken, fills them in."""
        symbols = "/" + "-" * any(leaf.value < 0 for leaf in root.leaves)
        numbers, names = tuple(float(n.value) for n in root.walk() if n.children), [n.state for n in self.inner]
        values = NodeValues("values", numbers, names, symbols=symbols, widths=self._widths, weight=VALUES)
        if root.role == "chance":
            return [values]
        return [values, Choice("move", root.best.state, [move.state for move in root.children], weight=MOVE)]

    def follow(self, responses: Responses) -> Responses:
        """One number written everywhere also follows from itself, so most of the working must stand on its own."""
        given = zip(self.inner, responses.get("values", ()), strict=False)
        written = {node: as_fraction(value) for node, value in given if value is not None and math.isfinite(value)}
        taken, due, slips = {leaf: leaf.value for leaf in self.root.leaves}, [], 0
        for node in self.inner:
            follows = backed_up(replace(node, children=[replace(each, value=taken[each]) for each in node.children]))
            is_sound = written.get(node) in (node.value, follows)
            taken[node], slips = written.get(node, follows), slips + (not is_sound)
            due.append(float(taken[node] if is_sound else node.value))
        if slips > self._most_slips:
            return {}
        return {"values": tuple(due), "move": self._move(taken, responses.get("move"))}

    def _move(self, taken: dict[ChanceNode, Fraction], chosen: str | None) -> str | None:
        """The statement has no rule for a tie that only the student's values have."""
        if self.root.role == "chance":
            return None
        moves = [replace(move, value=taken[move]) for move in self.root.children]
        value = backed_up(replace(self.root, children=moves))
        best = [move.state for move in moves if move.value == value]
        return chosen if chosen in best and self.root.has_one_best else best[0]

    @cached_property
    def _most_slips(self) -> int:
        """A third of the nodes that take a printed value."""
        return max(1, sum(any(not each.children for each in node.children) for node in self.inner) // 3)

    def figures(self, words: Words, values: BoxedField | None) -> list[Figure]:
        combs = dict(zip(self.inner, values.cells.values(), strict=True)) if values else {}
        return ChanceDrawing(self.root).form(
            words, lambda node, own: with_comb(own, combs[node]) if node in combs else own
        )


def leaves_to_tick(root: ChanceNode, words: Words, field: BoxedField | None) -> list[Figure]:
    def with_box(node: ChanceNode, own: Card) -> Card:
        return with_box_below(own, box_of(field, node.state)) if field and not node.children else own

    return ChanceDrawing(root).form(words, with_box)


def _denominator(node: ChanceNode) -> int:
    """One in which the node's value can be written, whichever moves the players make."""
    if not node.children:
        return node.value.denominator
    shares = node.probabilities or [Fraction(1)] * len(node.children)
    return math.lcm(*(p.denominator * _denominator(each) for p, each in zip(shares, node.children, strict=True)))


def _longest(node: ChanceNode) -> int:
    """The characters that its value may take, even if it is not in its lowest terms."""
    if node.children and node.role != "chance":
        return max(map(_longest, node.children))
    values, below = [leaf.value for leaf in node.leaves], _denominator(node)
    above = math.ceil(max(map(abs, values)) * below)
    return (min(values) < 0) + len(f"{max(10, above)}/{below}" if below > 1 else str(above))
