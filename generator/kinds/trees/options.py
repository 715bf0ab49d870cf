"""The options of the kinds `tree` and `table`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, model_validator

from generator.files.data import Json
from generator.games.game import MAX, Player
from generator.kinds.adversarial.options import AdversarialOptions
from generator.model.options import Choices, Place, Presets

TreePart = Literal["minimax", "alphabeta", "unvisited", "compare", "whatif"]
DEEPEST_DRAWN = 6
TWO_PLY_NODES = {"easy": 9, "medium": 10, "hard": 11}


class TreeOptions(AdversarialOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 11},
        "medium": {"depth": 4, "nodes": 17},
        "hard": {"depth": 4, "nodes": 24},
    }

    nodes: Annotated[int, Field(ge=9, le=30)] = Field(description="generated nodes, give or take one")
    root_player: Player = Field(MAX, description="who moves first")
    file: str | None = Field(None, description="your own table (CSV, xlsx, ods) or tree (JSON)")
    on_tree: bool = Field(True, description="for tree: alpha-beta is answered on a copy of the printed tree")
    parts: Choices[TreePart] = ["minimax", "alphabeta", "unvisited", "compare", "whatif"]  # noqa: RUF012

    @model_validator(mode="after")
    def _drawable(self) -> "TreeOptions":
        if self.file is None and (self.depth or 0) > DEEPEST_DRAWN:
            raise ValueError(f"depth: random trees go to depth {DEEPEST_DRAWN} at most")
        return self

    def place_of(self, part: str) -> Place:
        """Minimax's few values fit beside the statement's own nodes, unless it searches the whole depth."""
        if not self.on_tree or self.kind != "tree" or self.edition == 1 or part not in ("minimax", "alphabeta"):
            return "room"
        return "statement" if part == "minimax" and (self.shallow_depth or 3) <= 2 else "tree"

    @classmethod
    def preset_for(cls, given: Json) -> Json:
        """Two plies cannot hold the usual number of nodes."""
        preset, is_plain = super().preset_for(given), given.get("parts") == ["minimax"]
        plies = (is_plain and given.get("minimax_depth")) or given.get("depth")
        if plies != 2 or given.get("edition") == 1:
            return preset
        return {**preset, "nodes": TWO_PLY_NODES.get(str(given.get("difficulty")), TWO_PLY_NODES["medium"]) + is_plain}


class TableOptions(TreeOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 11},
        "medium": {"depth": 3, "nodes": 17},
        "hard": {"depth": 3, "nodes": 24},
    }

    parts: Choices[TreePart] = ["alphabeta"]  # noqa: RUF012
