"""The options that the kinds `tree` and `table` share."""

import math
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from generator.files.data import Json
from generator.games.game import MAX, Player
from generator.kinds.shared.adversarial.options import AdversarialOptions
from generator.model.options import Choices, added_option

TreePart = Literal["minimax", "alphabeta", "unvisited", "compare", "whatif", "ordering"]
SHAPES = {"easy": [3, 3], "medium": [3, 2, 2], "hard": [3, 2, 3]}
MOST_LEAVES = 36
Branching = Annotated[list[Annotated[int, Field(ge=2, le=5)]], Field(min_length=2, max_length=5)]
DEEPEST_DRAWN = 6
TWO_PLY_NODES = {"easy": 9, "medium": 10, "hard": 11}


class TreeOptions(AdversarialOptions):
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
    def is_custom(self) -> bool:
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

    @classmethod
    def preset_for(cls, given: Json) -> Json:
        preset = super().preset_for(given)
        is_uneven = given.get("alternate") is False and "file" not in given
        if is_uneven or given.get("regular") is True or given.get("branching") or "leaves" in given:
            return {**preset, "regular": True, "depth": None, "parts": ["alphabeta", "whatif", "ordering"]}
        return {**preset, **cls.size_for(given)}

    @classmethod
    def size_for(cls, given: Json) -> Json:
        """In place of the preset's `nodes`, which two plies cannot hold."""
        is_plain = given.get("parts") == ["minimax"]
        if ((is_plain and given.get("minimax_depth")) or given.get("depth")) != 2:
            return {}
        nodes = TWO_PLY_NODES.get(str(given.get("difficulty")), TWO_PLY_NODES["medium"])
        return {"nodes": nodes + 1 if is_plain else nodes}
