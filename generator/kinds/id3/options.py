"""The options of the kind `id3`."""

from typing import ClassVar, Literal

from pydantic import Field

from generator import kit

WEIGHTS = {"gains": 4, "tree": 3, "classify": 1}


class Id3Options(kit.Options):
    presets: ClassVar[kit.Presets] = {
        "easy": {"examples": 8, "attributes": 3, "splits": 2},
        "medium": {"examples": 11, "attributes": 3, "splits": 3},
        "hard": {"examples": 14, "attributes": 4, "splits": 4},
    }

    examples: int = Field(ge=8, le=14)
    attributes: int = Field(ge=3, le=4)
    splits: int = Field(ge=2, le=4, description="the tree's inner nodes")
    file: str | None = Field(None, description="your own table (CSV or a workbook), with the class last")
    parts: kit.Choices[Literal["gains", "tree", "classify"]] = Field(["gains", "tree", "classify"])

    def weights(self) -> dict[str, float]:
        return {name: WEIGHTS[name] for name in self.parts}
