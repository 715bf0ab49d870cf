"""The kind `text`: an instructor's own question."""

from generator.kinds.text.problem import TextProblem

KIND = TextProblem
