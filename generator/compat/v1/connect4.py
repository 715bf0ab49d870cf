"""The kind `connect4` in edition 1."""

from generator.compat.v1.adversarial import AdversarialV1
from generator.kinds.shared.boards.games import ConnectFourProblem


class ConnectFourV1(AdversarialV1, ConnectFourProblem):
    pass


KIND = ConnectFourV1
