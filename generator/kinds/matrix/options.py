"""The options of the kind `matrix`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from generator.files.data import Json
from generator.model.options import Choices, Options, Presets
from generator.model.part import Place

WEIGHTS = {"dominance": 2, "security": 2, "nash": 2, "mixed": 3, "pareto": 1.5}
Size = Annotated[int, Field(ge=2, le=4)]


def usual_parts(is_zero_sum: bool, is_smallest: bool) -> list[str]:
    parts = ["security", "mixed"] if is_zero_sum else ["nash", "mixed", "pareto"]
    return parts if is_smallest else ["dominance", *parts]


class MatrixOptions(Options):
    presets: ClassVar[Presets] = {
        "easy": {"rows": 3, "columns": 3, "zero_sum": True},
        "medium": {"rows": 3, "columns": 3, "zero_sum": False},
        "hard": {"rows": 4, "columns": 4, "zero_sum": False},
    }

    rows: Size = Field(description="the first player's strategies")
    columns: Size = Field(description="the second player's strategies")
    zero_sum: bool = Field(description="one number in each cell, or a payoff for each player")
    file: str | None = Field(None, description="your own game (JSON)")
    parts: Choices[Literal["dominance", "security", "nash", "mixed", "pareto"]] = Field(
        [], description="by default, those that suit the game"
    )

    @classmethod
    def preset_for(cls, given: Json) -> Json:
        chosen = {**(preset := super().preset_for(given)), **given}
        return {**preset, "parts": usual_parts(chosen["zero_sum"] is True, chosen["rows"] == chosen["columns"] == 2)}

    def weights(self) -> dict[str, float]:
        return {name: WEIGHTS[name] for name in self.parts}

    def place_of(self, part: str) -> Place:
        return "statement" if part == "nash" else "room"
