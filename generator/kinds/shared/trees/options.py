"""The options of the kinds `tree` and `table`."""

import math
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, model_validator

from generator.files.data import Json
from generator.games.game import MAX, Player
from generator.kinds.shared.adversarial.options import AdversarialOptions
from generator.model.options import Choices, Place, Presets, added_option

TreePart = Literal["minimax", "alphabeta", "unvisited", "compare", "whatif", "ordering"]
SHAPES = {"easy": [3, 3], "medium": [3, 2, 2], "hard": [3, 2, 3]}
MOST_LEAVES = 36
Branching = Annotated[list[Annotated[int, Field(ge=2, le=5)]], Field(min_length=2, max_length=5)]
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
    regular: bool = added_option(False, "a regular tree with values only at its leaves")
    branching: Branching | None = added_option(None, "of a regular tree, level by level, such as [3, 2, 2]")
    leaves: list[Any] | None = added_option(None, "your own tree as nested lists, such as [[3, 12], [2, 4]]")
    alternate: bool = added_option(True, "false lets a player move twice in a row")
    on_tree: bool = Field(True, description="for tree: alpha-beta is answered on a copy of the printed tree")
    parts: Choices[TreePart] = ["minimax", "alphabeta", "unvisited", "compare", "whatif"]  # noqa: RUF012

    @model_validator(mode="after")
    def _drawable(self) -> "TreeOptions":
        if self.file is None and (self.depth or 0) > DEEPEST_DRAWN:
            raise ValueError(f"depth: random trees go to depth {DEEPEST_DRAWN} at most")
        if self.regular and (self.depth or self.order == "static" or "compare" in self.parts):
            raise ValueError("only the leaves have values here, so leave out depth, order and the part 'compare'")
        if self.branching and math.prod(self.branching) > MOST_LEAVES:
            raise ValueError(f"branching: it gives more than the limit of {MOST_LEAVES} leaves")
        if self.leaves is not None and self.file is not None:
            raise ValueError("leaves: file also gives the tree; keep one")
        if not self.regular and (self.branching or self.leaves or (not self.alternate and self.file is None)):
            raise ValueError("regular: branching, leaves and random trees with alternate = false need it; leave it out")
        return self

    @property
    def is_own(self) -> bool:
        return self.file is not None or self.leaves is not None

    @property
    def shape(self) -> list[int]:
        return self.branching or SHAPES[self.difficulty]

    @property
    def shallow_depth(self) -> int | None:
        return None if self.regular else super().shallow_depth

    @property
    def has_two_depths(self) -> bool:
        return not self.regular and super().has_two_depths

    def place_of(self, part: str) -> Place:
        """Minimax's few values fit beside the statement's own nodes, unless it searches the whole depth."""
        if not self.on_tree or self.kind != "tree" or self.edition == 1 or part not in ("minimax", "alphabeta"):
            return "room"
        return "statement" if part == "minimax" and (self.regular or (self.shallow_depth or 3) <= 2) else "tree"

    @classmethod
    def preset_for(cls, given: Json) -> Json:
        """Two plies cannot hold the usual number of nodes."""
        preset, is_plain = super().preset_for(given), given.get("parts") == ["minimax"]
        is_uneven = given.get("alternate") is False and "file" not in given
        if is_uneven or given.get("regular") is True or given.get("branching") or "leaves" in given:
            return {**preset, "regular": True, "depth": None, "parts": ["alphabeta", "whatif", "ordering"]}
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
