"""The kind `mancala` in edition 1."""

from generator.compat.v1.adversarial import AdversarialV1
from generator.kinds.shared.boards.games import MancalaProblem


class MancalaV1(AdversarialV1, MancalaProblem):
    pass


KIND = MancalaV1
