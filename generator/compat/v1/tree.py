"""The kind `tree` in edition 1."""

from generator.compat.v1.adversarial import AdversarialV1
from generator.kinds.shared.trees.problem import DrawnTreeProblem


class DrawnTreeV1(AdversarialV1, DrawnTreeProblem):
    pass


KIND = DrawnTreeV1
