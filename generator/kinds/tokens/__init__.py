"""The kind `tokens`."""

from generator.kinds.shared.boards.games import TokensProblem

KIND = TokensProblem
