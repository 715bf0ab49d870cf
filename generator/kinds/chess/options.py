"""The options of the kind `chess`."""

from typing import ClassVar, Literal

from pydantic import Field

from generator.files.data import Json
from generator.kinds.chess.rules import Evaluation, Moves
from generator.kinds.shared.adversarial.options import Plies
from generator.kinds.shared.boards.options import BoardOptions
from generator.model.options import Choices, Presets


class ChessOptions(BoardOptions):
    presets: ClassVar[Presets] = {
        "easy": {"moves": "listed", "depth": 2, "nodes": 11},
        "medium": {"moves": "captures", "depth": 3, "nodes": 12},
        "hard": {"moves": "listed", "depth": 3, "nodes": 19},
    }

    depth: Plies = Field(description="limit in plies")
    moves: Moves = Field(description="those searched; all needs your own position")
    evaluation: Evaluation = Field("squares", description="material with piece-square tables, or alone")
    ending: bool = Field(False, description="the king's table is the one for endings")
    parts: Choices[Literal["evaluate", "minimax", "alphabeta", "horizon"]] = ["evaluate", "alphabeta", "horizon"]  # type: ignore[assignment]  # noqa: RUF012

    @classmethod
    def preset_for(cls, given: Json) -> Json:
        preset = super().preset_for(given)
        if position := given.get("position"):
            return {**preset, "moves": "listed" if ";" in str(position) else "captures"}
        return preset if given.get("moves", preset["moves"]) == preset["moves"] else {**preset, "nodes": None}

    def weights(self) -> dict[str, float]:
        return {name: 1.5 if name in ("evaluate", "horizon") else weight for name, weight in super().weights().items()}
