"""Trees with chance nodes, and trees with a payoff for each player."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from generator.figures.layout import Branch, Layout
from generator.figures.nodes import Face, Faces, Label, legend, node_card
from generator.figures.shapes import Box, Figure, Line, Shape, Words, disc
from generator.figures.split import paged
from generator.files.values import printed
from generator.games.chance import ChanceNode
from generator.games.extensive import ExtensiveForm, Plan
from generator.games.game import MAX, MIN
from generator.games.matrix import Payoff


def _diamond(width: float, height: float) -> list[Shape]:
    corners = [(0, -height / 2), (width / 2, 0), (0, height / 2), (-width / 2, 0)]
    return [Line("edge", *corners[n - 1], *corners[n]) for n in range(4)]


def _in_diamond(face: Face) -> Face:
    width, height = face.width + 10, face.height + 7
    return replace(face, shapes=[*_diamond(width, height), *face.shapes], width=width, height=height)


@dataclass(frozen=True)
class ChanceDrawing:
    """Inner nodes show their value if they are `known`."""

    words: Words
    faces: Faces
    known: Collection[ChanceNode] = ()
    skipped: Collection[ChanceNode] = ()
    chosen: ChanceNode | None = None

    def whole(self, root: ChanceNode, roomy: bool = False) -> list[Figure]:
        return paged(self.words, lambda: self._branch(root, ""), roomy=roomy)

    def on_screen(self, root: ChanceNode) -> Figure:
        return Layout(self._branch(root, "")).figure(0)

    def _branch(self, node: ChanceNode, odds: str) -> Branch:
        face, value = self.faces(node.state), [("value", printed(node.value))]
        style = "blank" if node.role == "chance" else "skipped" if node in self.skipped else "node"
        card = node_card(
            _in_diamond(face) if node.role == "chance" else face,
            style=style,
            is_round=node.role == MIN,
            above=[("level", odds)] * bool(odds),
            beside=[("accent", value[0][1])] if node.children and node in self.known else [],
            below=[] if node.children else value,
        )
        labels = [*map(printed, node.probabilities)] or [""] * len(node.children)
        children = list(map(self._branch, node.children, labels))
        level = {MAX: MAX, MIN: MIN, "chance": self.words["chance"]}.get(node.role, "")
        return Branch(card, children, "chosen" if node is self.chosen else "edge", level, node.state)

    def legend(self, *keys: str) -> Figure:
        samples: dict[str, list[Shape]] = {
            "max": [Box("node", 0, 0, 9, 9)],
            "min": [disc("node", 0, 0, 4.5)],
            "chance": _diamond(12, 10),
            "chosen": [Line("chosen", 0, 0, 14, 0)],
            "unseen": [Box("skipped", 0, 0, 9, 9)],
        }
        return legend((samples[key], self.words[f"legend_{key}"]) for key in keys)


def payoff_text(payoff: Payoff) -> str:
    return "(" + ",\xa0".join(map(printed, payoff)) + ")"


@dataclass(frozen=True)
class ExtensiveDrawing:
    """It marks the choices of a `plan`, with the payoffs that they lead to, and frames some nodes in `styles`."""

    words: Words
    faces: Faces
    game: ExtensiveForm
    plan: Plan
    styles: Mapping[str, str]

    def whole(self, roomy: bool = False) -> list[Figure]:
        return paged(self.words, lambda: self._branch(self.game.root), roomy=roomy)

    def on_screen(self) -> Figure:
        return Layout(self._branch(self.game.root)).figure(0)

    def _branch(self, state: str) -> Branch:
        game, player = self.game, self.game.players.get(state)
        notes: list[Label] = [] if player is None else [("level", self.words["player"].format(number=player + 1))]
        card = node_card(
            self.faces(state),
            style=self.styles.get(state, "node"),
            is_round=player is not None,
            beside=notes + ([("accent", payoff_text(game.outcome(self.plan, state)))] if state in self.plan else []),
            below=[("value", payoff_text(game.payoffs[state]))] if player is None else [],
        )
        children = [self._branch(child) for child in game.children.get(state, ())]
        return Branch(card, children, "chosen" if state in self.plan.values() else "edge", key=state)
