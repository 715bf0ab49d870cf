"""The kind graph."""

from generator.kinds.graph.problem import GraphProblem

KIND = GraphProblem
