"""How a course writes a trace down. The trace itself is always from MAX's point of view."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.files.values import printed, printed_interval
from generator.games.game import MIN, Player, Window
from generator.games.trace import Node, Relation, Step, Trace

CutoffNames = Literal["bound", "player"]
NotationForm = Literal["minimax", "negamax"]
MIRRORED: dict[Relation, Relation] = {"=": "=", "≤": "≥", "≥": "≤"}


class Update(NamedTuple):
    """A step as it is written: `bound` = max or min of `operands` = `result`."""

    received: str
    bound: str
    operands: str
    result: str
    window: str


@dataclass(frozen=True)
class Notation:
    """In negamax form, every number is from the point of view of the node's own player."""

    cutoff_names: CutoffNames = "bound"
    form: NotationForm = "minimax"

    @property
    def negamax(self) -> bool:
        return self.form == "negamax"

    def flips(self, player: Player) -> bool:
        return player == MIN and self.negamax

    def seen_by(self, player: Player, value: float) -> float:
        return -value if self.flips(player) else value

    def value_at(self, node: Node) -> float:
        return self.seen_by(node.player, node.value)

    def value(self, node: Node) -> str:
        return printed(self.value_at(node))

    def bounds(self, player: Player, window: Window) -> Window:
        return Window(-window.beta, -window.alpha) if self.flips(player) else window

    def window(self, player: Player, window: Window) -> str:
        return printed_interval(*self.bounds(player, window))

    def relation(self, trace: Trace, node: Node) -> Relation:
        return MIRRORED[trace.relation(node)] if self.flips(node.player) else trace.relation(node)

    def returned(self, trace: Trace, node: Node) -> str:
        return f"{self.relation(trace, node)}\xa0{self.value(node)}"

    def own_bound(self, player: Player) -> str:
        """The end of the window that this player's nodes move."""
        return "β" if player == MIN and not self.negamax else "α"

    def update(self, step: Step) -> Update:
        player = step.node.player
        bound = self.own_bound(player)
        before, after = (self.bounds(player, window)[bound == "β"] for window in (step.before, step.after))
        operands = printed_interval(before, self.seen_by(player, step.child.value), "()")
        return Update(self.value(step.child), bound, operands, printed(after), self.window(player, step.after))

    def cutoff_name(self, player: Player) -> str:
        if self.negamax:
            return "β"
        return "α" if (player == MIN) == (self.cutoff_names == "bound") else "β"

    def inequality(self, trace: Trace, node: Node) -> str:
        alpha, beta = self.bounds(node.player, node.windows[-1])
        return f"{printed(alpha)}\xa0{'>' if trace.search.convention == 'strict' else '≥'}\xa0{printed(beta)}"
