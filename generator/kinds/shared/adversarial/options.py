"""The options of every exercise on minimax and alpha-beta."""

from typing import Annotated

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from generator import limits
from generator.errors import InputError
from generator.games.notation import CutoffNames, NotationForm
from generator.games.trace import Convention, Order
from generator.model.options import Options

WEIGHTS = {"alphabeta": 4, "minimax": 1.5, "whatif": 1.5, "ordering": 2}
Plies = Annotated[int, Field(ge=1, le=limits.DEPTH, strict=True)]
Depth = Annotated[Plies | None, BeforeValidator(lambda given: None if given == "end" else given)]


class AdversarialOptions(Options):
    depth: Depth = Field(None, description='limit in plies, or "end"')
    minimax_depth: Plies | None = Field(None, description="for the part minimax; by default 2, or 1 at depth 2")
    order: Order = Field("given", description="order of successors")
    convention: Convention = Field("hard", description="cutoff test and returned value")
    cutoff_names: CutoffNames = Field("bound", description="which cutoff is called α")
    notation: NotationForm = Field("minimax", description="form of the statement and solution")

    @field_validator("minimax_depth")
    @classmethod
    def _under_depth(cls, plies: int | None, others: ValidationInfo) -> int | None:
        if plies and (depth := others.data.get("depth")) and plies >= depth:
            raise ValueError(f"it must be under depth, which is {depth}")
        return plies

    @property
    def is_minimax_only(self) -> bool:
        return list(self.weights()) == ["minimax"]

    def shared_rules(self) -> object:
        return None if self.is_minimax_only else (self.convention, self.cutoff_names, self.notation)

    @property
    def has_shallow_search(self) -> bool:
        return bool({"minimax", "compare", "guarantee"} & self.weights().keys())

    @property
    def has_two_depths(self) -> bool:
        return self.has_shallow_search and not self.is_minimax_only

    def check_prunable(self) -> None:
        """A drawn instance is meant to have cutoffs."""
        if self.depth == 1 and not self.is_minimax_only:
            raise InputError('depth: alpha-beta never prunes at depth 1; raise it, or set parts = ["minimax"]')

    def weights(self) -> dict[str, float]:
        return {name: WEIGHTS.get(name, 1) for name in super().weights()}

    @property
    def shallow_depth(self) -> int | None:
        """Minimax takes the exercise's own depth when it is all that is asked."""
        if self.is_minimax_only:
            return self.minimax_depth or self.depth
        return self.minimax_depth or (1 if self.depth in (1, 2) else 2)
