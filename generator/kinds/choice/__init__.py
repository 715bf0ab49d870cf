"""The kind `choice`: test questions, written in the exam file or read from a bank."""

from generator.kinds.choice.problem import ChoiceProblem

KIND = ChoiceProblem
