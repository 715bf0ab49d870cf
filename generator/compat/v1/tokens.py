"""The kind `tokens` in edition 1."""

from itertools import combinations
from typing import ClassVar

from generator.compat.v1.boards import BoardOptionsV1, BoardV1
from generator.files.built_in import TEMPLATES
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.tokens.problem import TokensOptions, TokensProblem
from generator.model.options import Presets


class TokensOptionsV1(TokensOptions, BoardOptionsV1):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 19},
        "medium": {"depth": None, "nodes": 34},
        "hard": {"depth": None, "order": "static", "nodes": 34},
    }


class TokensV1(BoardV1, TokensProblem):
    templates = TEMPLATES / "compat/v1/tokens"
    options_model = TokensOptionsV1

    @classmethod
    def positions(cls, options: BoardOptions) -> list[str]:
        rows = ((2 * n, places) for n in range(3, 8) for places in combinations(range(2 * n), n))
        return ["".join("A" if index in places else "B" for index in range(length)) for length, places in rows]


KIND = TokensV1
