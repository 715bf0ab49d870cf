"""The kind `tokens` in edition 1."""

from generator.compat.v1.adversarial import AdversarialV1
from generator.kinds.shared.boards.games import TokensProblem


class TokensV1(AdversarialV1, TokensProblem):
    pass


KIND = TokensV1
