"""Game trees: the statement's, minimax's backed-up values and alpha-beta's full record."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial

from generator.figures.layout import Branch, Card
from generator.figures.nodes import STRIKE, Faces, Label, badge, frame, legend, node_card, note_card, valued_card
from generator.figures.page import Page, current_page
from generator.figures.shapes import Box, Figure, Line, Shape, Text, Words, disc, extent, framed, text_width
from generator.figures.split import paged
from generator.files.values import printed
from generator.games.game import MIN, RIVAL, Player
from generator.games.notation import Notation
from generator.games.trace import Node, Trace


@dataclass(frozen=True)
class GameDrawing:
    """`move_label` names the move from a node to a state; trees of named states have none."""

    words: Words
    notation: Notation
    faces: Faces
    move_label: Callable[[Node, str], str]
    has_history: bool = True
    """Whether a node's earlier windows stay beside it, struck out."""
    _cards: dict[object, Card] = field(default_factory=dict)

    def whole(
        self, trace: Trace, values: Mapping[str, float], styles: Mapping[Node, str] | None = None, roomy: bool = False
    ) -> list[Figure]:
        """Every node with its static value, and its frame in `styles` if given."""

        def draw(narrow: bool, node: Node) -> Card:
            value = printed(values[node.state]) if node.state in values else ""
            style = styles.get(node, "node") if styles else "node"
            return valued_card(
                self.faces(node.state), style, node.player == MIN, value, bool(node.children) and not narrow
            )

        versions = (partial(_branch, trace.root, partial(draw, narrow), None) for narrow in (False, True))
        return paged(self.words, *versions, roomy=roomy)

    def minimax(self, trace: Trace) -> list[Figure]:
        return paged(self.words, lambda: self.backed_up(trace, {*trace.generated}))

    def backed_up(self, trace: Trace, known: Collection[Node], shows_move: bool = True) -> Branch:
        """Leaves show their values, and other nodes only if they are `known`."""

        def draw(node: Node) -> Card:
            value = [("value", self.notation.value(node))] * (node in known or not node.children)
            return node_card(
                self.faces(node.state),
                style="node" if node.children else "evaluated",
                is_round=node.player == MIN,
                above=self._move(node),
                beside=value if node.children else [],
                below=[] if node.children else value,
            )

        return _branch(trace.root, draw, trace.root.best if shows_move and trace.root in known else None)

    def alphabeta(self, trace: Trace) -> list[Figure]:
        """Windows stand beside their nodes if the page is wide enough, and else below them."""
        return paged(self.words, lambda: self.branches(trace, False), lambda: self.branches(trace, True))

    def branches(self, trace: Trace, narrow: bool, pending: Collection[Node] = (), is_roomy: bool = False) -> Branch:
        """`pending` nodes have not returned yet. If it `is_roomy`, each node has room for any of its windows."""
        chosen = None if trace.root in pending else trace.root.best

        def branch(node: Node) -> Branch:
            children = [branch(child) for child in node.children]
            if node.skipped:
                children.append(Branch(self._cutoff(trace, node), edge="pruned", level=RIVAL[node.player]))
            looks = narrow, node in pending, node is chosen
            # A growing tree is drawn once per step, and most of its cards stay as they were.
            if (own := self._cards.get(key := (node, len(node.windows), looks))) is None:
                own = self._cards[key] = self._analysed(trace, node, *looks)
            own = self._with_room(trace, node, narrow, own) if is_roomy and node.children else own
            return Branch(own, children, "chosen" if node is chosen else "edge", node.player, str(node.number))

        return branch(trace.root)

    def _with_room(self, trace: Trace, node: Node, narrow: bool, last: Card) -> Card:
        earlier = (self._analysed(trace, replace(node, windows=[each]), narrow, True, False) for each in node.windows)
        return last._replace(bounds=extent([*last.shapes, *(shape for each in earlier for shape in each.shapes)]))

    def _analysed(self, trace: Trace, node: Node, narrow: bool, is_pending: bool, is_chosen: bool) -> Card:
        is_leaf = not node.children and not is_pending
        above = self._move(node)
        windows = [self.notation.window(node.player, window) for window in node.windows]
        notes = [("old", text) for text in windows[:-1] if self.has_history] + [("note", text) for text in windows[-1:]]
        if is_leaf:
            notes = [("value", self.notation.value(node))]
        elif not is_pending:
            style = "accent" if is_chosen or node is trace.root else "note"
            above.append((style, self.notation.returned(trace, node)))
        beside, below = ([], notes) if narrow or is_leaf else (notes, [])
        return node_card(
            self.faces(node.state),
            style="evaluated" if is_leaf else "node",
            is_round=node.player == MIN,
            number=node.number,
            above=above,
            beside=beside,
            below=below,
        )

    def lone(self, state: str, player: Player) -> Figure:
        return framed(frame(self.faces(state), is_round=player == MIN))

    def _move(self, node: Node) -> list[Label]:
        return [("level", label)] if node.parent and (label := self.move_label(node.parent, node.state)) else []

    def _cutoff(self, trace: Trace, node: Node) -> Card:
        name = self.words["cutoff"].format(name=self.notation.cutoff_name(node.player))
        top = -self.faces(node.state).height / 2 - 3
        return note_card([("alert", name), ("warning", self.notation.inequality(trace, node))], top)

    def legend(self, *keys: str) -> Figure:
        return _legend(tuple((key, self.words[f"legend_{key}"]) for key in keys), current_page())


@cache
def _legend(entries: tuple[tuple[str, str], ...], page: Page) -> Figure:
    """`page` is the current one, named so that the cache keeps a legend for each."""
    struck = Text("old", 0, 0, "[α,\xa0β]")
    half = text_width(struck.text, "old") / 2
    samples: dict[str, list[Shape]] = {
        "max": [Box("node", 0, 0, 9, 9)],
        "min": [disc("node", 0, 0, 4.5)],
        "evaluated": [Box("evaluated", 0, 0, 9, 9)],
        "skipped": [Box("skipped", 0, 0, 9, 9)],
        "beyond": [Box("beyond", 0, 0, 9, 9)],
        "order": badge(0, 0, 1),
        "window": [Text("note", 0, 0, struck.text)],
        "old": [struck, Line("strike", -half, -STRIKE, half, -STRIKE)],
        "exact": [Text("note", 0, 0, "=")],
        "bound": [Text("note", 0, 0, "≤\xa0≥")],
        "chosen": [Line("chosen", 0, 0, 14, 0)],
        "pruned": [
            Line("pruned", 0, 0, 18, 0),
            Line("slash", 8, -4, 8, 4),
            Line("slash", 10.4, -4, 10.4, 4),
        ],
    }
    return legend((samples[key], meaning) for key, meaning in entries)


def _branch(node: Node, draw: Callable[[Node], Card], chosen: Node | None) -> Branch:
    children = [_branch(child, draw, chosen) for child in node.children]
    return Branch(draw(node), children, "chosen" if node is chosen else "edge", node.player, str(node.number))
