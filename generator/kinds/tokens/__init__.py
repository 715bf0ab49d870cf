"""The kind `tokens`."""

from generator.kinds.tokens.problem import TokensProblem

KIND = TokensProblem
