"""A game in normal form, as an instructor writes it and as exam.json stores it."""

from collections import Counter
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from generator import limits
from generator.files.fractions import Exact
from generator.files.values import ShortName
from generator.kinds.shared.normal_form.game import NormalForm
from generator.model.instance import Instance

Names = Annotated[list[ShortName], Field(min_length=2, max_length=limits.STRATEGIES)]
Payoffs = Annotated[
    list[Exact], Field(min_length=1, max_length=2), BeforeValidator(lambda cell: cell if type(cell) is list else [cell])
]


class MatrixInstance(Instance):
    """In a zero-sum game, each cell has only the first player's payoff."""

    rows: Names
    columns: Names
    payoffs: list[list[Payoffs]]

    @model_validator(mode="after")
    def _is_a_table(self) -> Self:
        for key, names in (("rows", self.rows), ("columns", self.columns)):
            if repeated := [name for name, times in Counter(names).items() if times > 1]:
                raise ValueError(f"{key}: '{repeated[0]}' is listed twice; rename one")
        if [len(row) for row in self.payoffs] != [len(self.columns)] * len(self.rows):
            raise ValueError(f"payoffs: give {len(self.rows)} lists, one for each row, of {len(self.columns)} cells")
        if len({len(cell) for row in self.payoffs for cell in row}) > 1:
            raise ValueError("payoffs: give a pair in every cell or, for a zero-sum game, one number in every cell")
        return self

    @property
    def is_zero_sum(self) -> bool:
        return len(self.payoffs[0][0]) == 1

    @property
    def game(self) -> NormalForm:
        payoffs = [[(cell[0], cell[1] if cell[1:] else -cell[0]) for cell in row] for row in self.payoffs]
        return NormalForm.of(self.rows, self.columns, payoffs)
