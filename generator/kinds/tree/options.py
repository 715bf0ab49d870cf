"""The options of the kind `tree`."""

from typing import ClassVar

from generator.kinds.shared.trees.options import TreeOptions
from generator.model.options import Presets
from generator.model.part import Place


class DrawnTreeOptions(TreeOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 11},
        "medium": {"depth": 4, "nodes": 17},
        "hard": {"depth": 4, "nodes": 24},
    }

    def place_of(self, part: str) -> Place:
        """Minimax's few values fit beside the statement's own nodes, unless it searches the whole depth."""
        if not self.on_tree or part not in ("minimax", "alphabeta"):
            return "room"
        return "statement" if part == "minimax" and (self.regular or (self.shallow_depth or 3) <= 2) else "tree"
