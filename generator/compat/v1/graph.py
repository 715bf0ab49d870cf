"""The graphs of edition 1."""

from collections.abc import Sequence
from typing import Any, ClassVar

from generator.compat.v1.searches import SearchV1
from generator.files.built_in import TEMPLATES
from generator.kinds.graph.options import GraphOptions
from generator.kinds.graph.problem import GraphProblem
from generator.kinds.graph.sampler import GraphSampler
from generator.model.fields import Field
from generator.model.options import Presets
from generator.search.algorithms import Algorithm


class GraphOptionsV1(GraphOptions):
    presets: ClassVar[Presets] = {
        "easy": {"nodes": 7, "algorithms": ["bfs", "astar"], "heuristic": "consistent"},
        "medium": {"nodes": 9, "algorithms": ["ucs", "greedy", "astar"], "heuristic": "consistent"},
        "hard": {"nodes": 12, "algorithms": ["greedy", "astar", "idastar"], "heuristic": "inconsistent"},
    }


class GraphSamplerV1(GraphSampler):
    """Every condition held, whether or not the exercise ran the algorithm."""

    def counted_algorithms(self) -> Sequence[Algorithm]:
        return self.options.algorithms

    def must_mislead_greedy(self) -> bool:
        return True

    def must_improve_a_path(self) -> bool:
        return True


class GraphV1(SearchV1, GraphProblem):
    templates = TEMPLATES / "compat/v1/graph"
    options_model, sampler = GraphOptionsV1, GraphSamplerV1

    def optimal_fields(self) -> list[Field[Any]]:
        """After searches, it did not ask for the least cost."""
        fields = super().optimal_fields()
        return [field for field in fields if field.name != "cost"] if self.optimality.verdicts else fields


KIND = GraphV1
