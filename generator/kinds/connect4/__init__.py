"""The kind `connect4`."""

from generator.kinds.shared.boards.games import ConnectFourProblem

KIND = ConnectFourProblem
