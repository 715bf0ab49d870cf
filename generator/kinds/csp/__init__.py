"""The kind `csp`: constraint satisfaction problems."""

from generator.kinds.csp.problem import CspProblem

KIND = CspProblem
