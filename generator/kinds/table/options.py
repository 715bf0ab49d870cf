"""The options of the kind `table`."""

from typing import ClassVar

from generator.kinds.shared.trees.options import TreeOptions, TreePart
from generator.model.options import Choices, Presets


class TableOptions(TreeOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 11},
        "medium": {"depth": 3, "nodes": 17},
        "hard": {"depth": 3, "nodes": 24},
    }

    parts: Choices[TreePart] = ["alphabeta"]  # noqa: RUF012
