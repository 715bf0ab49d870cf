"""The kind `nim`."""

from generator.kinds.shared.boards.games import NimProblem

KIND = NimProblem
