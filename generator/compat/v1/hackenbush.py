"""The kind `hackenbush` in edition 1."""

from generator.compat.v1.adversarial import AdversarialV1
from generator.kinds.shared.boards.games import HackenbushProblem


class HackenbushV1(AdversarialV1, HackenbushProblem):
    pass


KIND = HackenbushV1
