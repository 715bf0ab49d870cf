"""The kind `tokens`: its options, and where its positions come from."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import ClassVar, Literal

from generator.figures.shapes import Shape
from generator.files.built_in import TEMPLATES
from generator.files.values import json_value
from generator.games.alphabeta import alphabeta
from generator.games.game import MAX, MIN, Player
from generator.games.trace import Node, Trace
from generator.kinds.shared.adversarial.answer import GameAnswer, decision_json
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.shared.boards.problem import BoardProblem
from generator.kinds.tokens.drawing import tokens
from generator.kinds.tokens.rules import Tokens
from generator.kinds.tokens.views import GuaranteeView, TokensFacts
from generator.model.fields import yes_or_no
from generator.model.options import Choices, Presets
from generator.model.part import Part
from generator.model.work import Work


class TokensOptions(BoardOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 24},
        "medium": {"depth": 3, "nodes": 28},
        "hard": {"depth": None, "order": "static", "nodes": 32},
    }

    parts: Choices[Literal["minimax", "guarantee", "alphabeta"]] = ["minimax", "guarantee", "alphabeta"]  # type: ignore[assignment]  # noqa: RUF012


class TokensProblem(BoardProblem):
    templates, rank = TEMPLATES / "kinds/tokens", 40
    summary, options_model, rules = "A row of tokens from which players remove runs", TokensOptions, Tokens
    caution = 0.5

    @classmethod
    def positions(cls, options: BoardOptions) -> list[str]:
        every = ("".join(row) for length in range(6, 15) for row in product("AB", repeat=length))
        even = (row for row in every if abs(row.count("A") - row.count("B")) <= 4)
        return [row for row in even if 3 <= row.count("AB") + row.count("BA") <= 7]

    def has_usual_outcome(self, trace: Trace) -> bool | None:
        return self.winner == MAX if "guarantee" in self.options.parts else None

    def predictable_fields(self) -> list[str]:
        """MAX needs three plies to prove a win that is not immediate, and the last token nearly always decides."""
        if self.options.position:
            return []
        fields = ["guarantee.proved"] if self.options.shallow_depth in (1, 2) else []
        return fields if self.options.depth else [*fields, "alphabeta.value"]

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return tokens(state, is_large)

    @cached_property
    def facts(self) -> TokensFacts:
        return TokensFacts(lambda node: (node.state.count("A"), node.state.count("B")))

    @cached_property
    def after_shallow_move(self) -> Trace:
        """The rest of the game, searched to the end, after minimax's move at the smaller depth."""
        return alphabeta(replace(self.search, root=self.shallow.move, player=MIN, depth=None, convention="soft"))

    @property
    def winner(self) -> Player:
        return MAX if self.after_shallow_move.value > 0 else MIN

    @cached_property
    def is_win_proved(self) -> bool:
        """Whether minimax's move at the smaller depth forces a win within that depth."""

        def wins(node: Node) -> bool:
            if node.children:
                return (any if node.player == MAX else all)(map(wins, node.children))
            return node.value > 0 and not self.game.moves(node.state, node.player)

        return wins(self.shallow.root.best)

    def part(self, name: str) -> Part:
        if name != "guarantee":
            return super().part(name)
        fields = [yes_or_no("proved", self.is_win_proved), yes_or_no("wins", self.winner == MAX)]
        rest = self.after_shallow_move
        view = GuaranteeView(
            depth=self.options.shallow_depth,
            move=self.move_labels[self.shallow.move],
            is_proved=self.is_win_proved,
            line=[node.state for node in rest.root.line],
            winner=self.winner,
            value=rest.value,
        )
        return Part(name, name, view, fields, Work(checks=2 * len(rest.generated), lines=3))

    def answer(self) -> GameAnswer:
        answer = super().answer()
        if "guarantee" in self.options.weights():
            worth = json_value(self.after_shallow_move.value)
            answer["guarantee"] = {**decision_json(self.shallow), "worth": worth, "wins": self.winner == MAX}
        return answer
