"""What edition 1 did otherwise in every game on a board."""

from functools import cached_property

from generator.compat.v1.adversarial import AdversarialV1
from generator.files.data import Json
from generator.games.board import Move
from generator.games.game import MAX
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.shared.boards.problem import BoardProblem


class BoardOptionsV1(BoardOptions):
    """List it after the kind's own options: of two bases, pydantic takes a field from the first."""

    @classmethod
    def preset_for(cls, given: Json) -> Json:
        """A preset's size held whatever the parts."""
        return super().preset_for({key: value for key, value in given.items() if key != "parts"})


class BoardV1(AdversarialV1, BoardProblem):
    @property
    def needs_cutoffs(self) -> bool:
        """Even if only minimax was asked."""
        return True

    @cached_property
    def example(self) -> Move:
        return self.game.moves(self.game.start, MAX)[0]
