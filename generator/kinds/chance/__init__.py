"""The kind `chance`: game trees with chance nodes."""

from generator.kinds.chance.problem import ChanceProblem

KIND = ChanceProblem
