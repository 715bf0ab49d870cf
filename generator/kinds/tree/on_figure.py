"""The parts of a drawn tree that are answered on a copy of it, and mark themselves."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from generator.figures.forms import paged_form, with_box_above, with_box_below, with_comb
from generator.figures.layout import Branch, Card
from generator.figures.nodes import Faces, valued_card
from generator.figures.shapes import Figure, Words
from generator.files.values import printed
from generator.games.following import Following
from generator.games.game import MIN
from generator.games.minimax import unfold
from generator.games.notation import Notation
from generator.games.trace import Node, Trace
from generator.model.answer_sheet import BoxedField
from generator.model.cells import number_text
from generator.model.fields import Branches, Choice, Field, NodeValues
from generator.model.forms import box_of
from generator.model.part import Responses

MOVE, VALUES, PRUNED = 1, 3, 4


class SearchForm:
    """One search on its tree, cut at the depth limit. `static` has the values that the statement prints."""

    def __init__(
        self, trace: Trace, prunes: bool, notation: Notation, static: Mapping[str, float], faces: Faces
    ) -> None:
        self.trace, self.prunes, self.notation, self.static, self.faces = trace, prunes, notation, static, faces
        self.searched, self.printed = (
            unfold(replace(trace.search, order=each)) for each in (trace.search.order, "given")
        )
        self.nodes = sorted(self.printed.generated, key=lambda node: node.depth)
        self.inner = [node for node in self.nodes if node.children]

    def fields(self, trace: Trace, move: str) -> list[Field[Any]]:
        """As that trace, right or mistaken, fills them in."""
        returned = {node.state: self.notation.value_at(node) for node in trace.generated}
        columns, moves = [node.state for node in self.inner], [child.state for child in self.printed.root.children]
        values = NodeValues("values", tuple(map(returned.get, columns)), columns, *self._cells, weight=VALUES)
        return [values, *[self._branches(trace)] * self.prunes, Choice("move", move, moves, weight=MOVE)]

    @cached_property
    def _cells(self) -> tuple[int, str]:
        """Enough for any value in the tree."""
        signs = (1, -1) if self.notation.negamax else (1,)
        texts = [number_text(sign * value) for value in self.static.values() for sign in signs]
        return max(2, *map(len, texts)), "".join(sorted({c for text in texts for c in text if not c.isdigit()}))

    def _branches(self, trace: Trace) -> Branches:
        above = {node.state: node.parent.state for node in self.nodes if node.parent}
        cut = frozenset(state for node in trace.generated for state in node.skipped if state in above)
        return Branches("pruned", cut, list(above), may_be_empty=not self.trace.cutoffs, above=above, weight=PRUNED)

    def follow(self, responses: Responses) -> Responses:
        """Numbers written at random also follow from one another, so most of the working must stand on its own."""
        given = dict(zip(self.inner, responses.get("values", ()), strict=False))
        written = {node.state: self.notation.seen_by(node.player, v) for node, v in given.items() if v is not None}
        crossed = self._branches(self.trace).topmost(responses.get("pruned", frozenset()))
        due, right = Following(self.searched, self.prunes, written, crossed), self._right_values
        allowed = {
            node: [*due.values.get(node.state, ()), *([right[node.state]] if node.state in right else [])]
            for node in self.inner
            if not due.cuts.intersection(node.path)
        }
        slips = [node for node, values in allowed.items() if values and written.get(node.state) not in values]
        if len(slips) + len(crossed - due.cuts) > self._most_slips:
            return {}
        values = {node: given.get(node) for node, each in allowed.items() if each}
        values |= {node: self.notation.seen_by(node.player, allowed[node][0]) for node in slips}
        return {"values": tuple(map(values.get, self.inner)), "pruned": frozenset(due.cuts), "move": due.move}

    @cached_property
    def _right_values(self) -> dict[str, float]:
        return {node.state: node.value for node in self.trace.generated if node.children}

    @cached_property
    def _most_slips(self) -> int:
        """Half of the nodes that take a printed value."""
        return max(1, sum(any(not each.children for each in node.children) for node in self.trace.generated) // 2)

    def figures(self, words: Words, values: BoxedField | None, pruned: BoxedField | None) -> list[Figure]:
        combs = dict(zip(self.inner, values.cells.values(), strict=True)) if values else {}

        def draw(node: Node) -> Card:
            own = _card(node, self.static, self.faces, bool(node.children))
            own = with_comb(own, combs[node]) if node in combs else own
            return with_box_above(own, box_of(pruned, node.state)) if pruned and node.parent else own

        return paged_form(words, lambda: _branch(self.printed.root, draw), roomy=self.prunes)


def nodes_to_tick(
    words: Words, whole: Trace, static: Mapping[str, float], faces: Faces, field: BoxedField
) -> list[Figure]:
    """The complete tree, with a box under each node. It has the values too, for the parts that follow it."""

    def draw(is_beside: bool, node: Node) -> Card:
        return with_box_below(_card(node, static, faces, is_beside or bool(node.children)), box_of(field, node.state))

    return paged_form(words, *(partial(_branch, whole.root, partial(draw, each)) for each in (True, False)))


def _card(node: Node, static: Mapping[str, float], faces: Faces, is_beside: bool) -> Card:
    value = printed(static[node.state]) if node.state in static else ""
    return valued_card(faces(node.state), "node", node.player == MIN, value, is_beside)


def _branch(node: Node, draw: Callable[[Node], Card]) -> Branch:
    return Branch(draw(node), [_branch(child, draw) for child in node.children], level=node.player)
