"""The kind `nim` in edition 1."""

from generator.compat.v1.adversarial import AdversarialV1
from generator.kinds.shared.boards.games import NimProblem


class NimV1(AdversarialV1, NimProblem):
    pass


KIND = NimV1
