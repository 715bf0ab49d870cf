"""The options of the kind `mdp`."""

from typing import ClassVar, Literal

from pydantic import Field

from generator import kit

WEIGHTS = {"values": 4, "improve": 3, "discount": 1.5}
MOST_ITERATIONS = 200


class MdpOptions(kit.Options):
    presets: ClassVar[kit.Presets] = {
        "easy": {"world": "diagram", "states": 3, "depth": 2, "parts": ["values", "improve"]},
        "medium": {"world": "grid", "states": 4, "depth": 3, "parts": ["values", "discount"]},
        "hard": {"world": "slippery", "states": 5, "depth": 2, "parts": ["values", "improve", "discount"]},
    }

    world: Literal["diagram", "grid", "slippery"] = Field(description="a failed move stays put, or slips sideways")
    states: int = Field(ge=3, le=5, description="those that are not terminal")
    depth: int = Field(ge=0, le=MOST_ITERATIONS, description="iterations of value iteration")
    file: str | None = Field(None, description="your own process (JSON)")
    parts: kit.Choices[Literal["values", "improve", "discount"]]

    def weights(self) -> dict[str, float]:
        return {name: WEIGHTS[name] for name in self.parts}
