"""What the statement of a drawn tree, and the parts that are answered on it, may read."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.figures.shapes import Figure
from generator.kinds.shared.adversarial.views import GameView, Picture


@dataclass(frozen=True)
class DrawnTreeView(GameView):
    """A tree that `is_regular` has values only at its leaves. `roomy_tree` is a copy of `tree` to write on."""

    is_regular: bool
    players_alternate: bool
    tree: Picture
    roomy_tree: Picture


@dataclass(frozen=True)
class FormView:
    """`plain` is the view of the same part when it is not answered on the tree.

    `tree` takes the words, and the fields whose cells and boxes go on it.
    """

    plain: object
    tree: Callable[..., list[Figure]]
