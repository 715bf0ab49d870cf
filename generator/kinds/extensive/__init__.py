"""The kind `extensive`: game trees with a payoff for each player."""

from generator.kinds.extensive.problem import ExtensiveProblem

KIND = ExtensiveProblem
