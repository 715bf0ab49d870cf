"""The options of the kind `chance`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from generator.games.game import MAX, Player
from generator.model.options import Choices, Options, Presets
from generator.model.part import Place

WEIGHTS = {"expected": 3, "threshold": 2, "rescale": 2, "bounds": 2}
USUAL = ["expected", "threshold", "rescale"]


class ChanceOptions(Options):
    presets: ClassVar[Presets] = {
        "easy": {"rival": False, "outcomes": 8, "parts": USUAL},
        "medium": {"rival": True, "outcomes": 6, "parts": USUAL},
        "hard": {"rival": True, "outcomes": 8, "parts": [*USUAL, "bounds"]},
    }

    rival: bool = Field(description="the other player moves after chance; without one, it is expectimax")
    outcomes: Annotated[int, Field(ge=6, le=8)] = Field(description="of the three chance nodes together")
    root_player: Player = Field(MAX, description="who moves first")
    rescaling: Literal["square", "affine"] = Field("square", description="for the part rescale: v² or 3v + 2")
    file: str | None = Field(None, description="your own tree (JSON)")
    parts: Choices[Literal["expected", "threshold", "rescale", "bounds"]]

    def weights(self) -> dict[str, float]:
        return {name: WEIGHTS[name] for name in self.parts}

    def place_of(self, part: str) -> Place:
        return "statement" if part == "expected" else "room"
