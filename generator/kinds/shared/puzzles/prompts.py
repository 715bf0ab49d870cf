"""What the practice page asks of a puzzle, where every step costs 1 and h must be worked out."""

from generator.kinds.shared.searches.prompts import SearchPrompts
from generator.search.trace import SearchNode


class PuzzlePrompts(SearchPrompts):
    miscounts = (-2, -1, 1, 2)

    def has_unseen_value(self, node: SearchNode) -> bool:
        if self.solver.is_iterative:
            return self.solver.measure == "f" and node is self.trace.iterations[0].selected[0]
        return self.solver.measure in ("h", "f") and node.h > 0

    def has_unseen_cost(self) -> bool:
        return self.trace.cost is None
