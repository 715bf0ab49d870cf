"""A tree with a payoff for each player, drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from generator.figures.forms import paged_form, with_box_above
from generator.figures.layout import Branch, TreeLayout
from generator.figures.nodes import Faces, Label, name_faces, node_card
from generator.figures.shapes import Figure, Words
from generator.figures.split import paged
from generator.files.values import printed
from generator.kinds.extensive.solver import ExtensiveForm, Plan
from generator.kinds.shared.normal_form.game import Payoff


def payoff_text(payoff: Payoff) -> str:
    return "(" + ",\xa0".join(map(printed, payoff)) + ")"


@dataclass(frozen=True)
class ExtensiveDrawing:
    """It marks the choices of a `plan` and the payoffs that they lead to; of a whole plan, also the leaf reached."""

    game: ExtensiveForm
    plan: Plan = field(default_factory=dict)
    threat_node: str = ""
    boxes: Mapping[str, int] = field(default_factory=dict)
    """The number of the box on the branch that leads to each node."""

    def form(self, words: Words) -> list[Figure]:
        return paged_form(words, lambda: self._branch(words, self.game.root), roomy=True)

    def whole(self, words: Words, roomy: bool = False) -> list[Figure]:
        return paged(words, lambda: self._branch(words, self.game.root), roomy=roomy)

    def on_screen(self, words: Words, plan: Plan) -> Figure:
        """With its nodes where the whole `plan` will have them."""
        last = ExtensiveDrawing(self.game, plan)._branch(words, self.game.root)
        return TreeLayout(last).figure(0, self._branch(words, self.game.root))

    @cached_property
    def _faces(self) -> Faces:
        return name_faces([*self.game.players, *self.game.payoffs])

    @cached_property
    def _styles(self) -> Mapping[str, str]:
        return (
            {self.game.line(self.plan)[-1]: "goal", self.threat_node: "skipped"} if self.game.root in self.plan else {}
        )

    def _branch(self, words: Words, state: str) -> Branch:
        game, player = self.game, self.game.players.get(state)
        notes: list[Label] = [] if player is None else [("level", words["player"].format(number=player + 1))]
        if state in self.plan:
            notes.append(("accent", payoff_text(game.outcome(self.plan, state))))
        card = node_card(
            self._faces(state),
            style=self._styles.get(state, "node"),
            is_round=player is not None,
            beside=notes,
            below=[("value", payoff_text(game.payoffs[state]))] if player is None else [],
        )
        card = with_box_above(card, self.boxes[state]) if state in self.boxes else card
        children = [self._branch(words, child) for child in game.children.get(state, ())]
        return Branch(card, children, "chosen" if state in self.plan.values() else "edge", key=state)
