"""The kind `connect4`."""

from generator.kinds.connect4.problem import ConnectFourProblem

KIND = ConnectFourProblem
