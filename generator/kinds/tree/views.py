"""What the statement of a drawn tree may read."""

from dataclasses import dataclass

from generator.kinds.shared.adversarial.views import GameView, Picture


@dataclass(frozen=True)
class DrawnTreeView(GameView):
    """A tree that `is_regular` has values only at its leaves. `roomy_tree` is a copy of `tree` to write on."""

    is_regular: bool
    players_alternate: bool
    tree: Picture
    roomy_tree: Picture
