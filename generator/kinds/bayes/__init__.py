"""The kind `bayes`: Bayesian networks."""

from generator.kinds.bayes.problem import BayesProblem

KIND = BayesProblem
