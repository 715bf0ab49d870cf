"""What the templates of every puzzle may read."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.figures.shapes import Figure
from generator.kinds.shared.searches.views import SearchView


@dataclass(frozen=True)
class PuzzleView(SearchView):
    is_reversed: bool
    """Whether actions are tried from last to first."""
    boards: Callable[..., list[Figure]]
    """Draws pairs of a state and its caption, for the statement."""
