"""The kind `jugs`."""

from generator.kinds.jugs.problem import JugsProblem

KIND = JugsProblem
