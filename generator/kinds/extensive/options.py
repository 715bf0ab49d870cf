"""The options of the kind `extensive`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from generator.model.options import Choices, Options, Presets
from generator.model.part import Place

WEIGHTS = {"induction": 3, "normal": 3, "threat": 2}


class ExtensiveOptions(Options):
    presets: ClassVar[Presets] = {
        "easy": {"decisions": 3, "replies": 2},
        "medium": {"decisions": 4, "replies": 2},
        "hard": {"decisions": 4, "replies": 3},
    }

    decisions: Annotated[int, Field(ge=3, le=10)] = Field(
        description="nodes at which someone moves; over 4, induction alone"
    )
    replies: Annotated[int, Field(ge=2, le=3)] = Field(description="moves at one of the second player's nodes")
    file: str | None = Field(None, description="your own tree (JSON)")
    parts: Choices[Literal["induction", "normal", "threat"]] = ["induction", "normal", "threat"]  # noqa: RUF012

    def weights(self) -> dict[str, float]:
        return {name: WEIGHTS[name] for name in self.parts}

    def place_of(self, part: str) -> Place:
        return "statement" if part == "induction" else "room"
