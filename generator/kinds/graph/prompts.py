"""What the practice page asks of a graph, whose statement prints every cost and h."""

from generator.kinds.shared.searches.prompts import SearchPrompts
from generator.search.trace import SearchNode

# Down to these depths, a value is the cost of one arc or the h of the start.
PRINTED_DEPTH = {"g": 1, "f": 0}


class GraphPrompts(SearchPrompts):
    miscounts = (-1, 1)

    def has_unseen_value(self, node: SearchNode) -> bool:
        if self.solver.is_iterative or node is self.trace.goal:
            return False
        return node.depth > PRINTED_DEPTH.get(self.solver.measure, node.depth)

    def has_unseen_cost(self) -> bool:
        return True
