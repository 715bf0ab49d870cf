"""The kind theory."""

from generator.kinds.theory.problem import TheoryProblem

KIND = TheoryProblem
