"""The kind `qlearning`: learning from a few episodes."""

from generator.kinds.qlearning.problem import QLearningProblem

KIND = QLearningProblem
