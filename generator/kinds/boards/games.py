"""The kinds that are real games: each one's presets, drawing and source of positions."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import combinations, product
from typing import ClassVar, Literal

from generator.figures import boards
from generator.figures.shapes import Shape
from generator.files.values import json_value
from generator.games.alphabeta import alphabeta
from generator.games.board import BoardGame
from generator.games.game import INFINITY, MAX, MIN, RIVAL, Player
from generator.games.hackenbush import Hackenbush
from generator.games.in_a_row import ConnectFour, TicTacToe
from generator.games.mancala import Mancala
from generator.games.nim import MOST, WIN, Nim
from generator.games.tokens import Tokens
from generator.games.trace import Node, Trace
from generator.kinds.adversarial.answer import GameAnswer, decision_json
from generator.kinds.boards.options import BoardOptions
from generator.kinds.boards.problem import BoardProblem
from generator.model.fields import Numbers, yes_or_no
from generator.model.options import Choices, Presets
from generator.model.part import Part
from generator.model.stream import Stream
from generator.model.work import Work


def played_out(game: BoardGame, plies: int, stream: Stream) -> str:
    """The state after random moves, with MAX to move. Moves that would end the game are avoided."""
    state = game.start
    player: Player = MIN if plies % 2 else MAX
    for _ in range(plies):
        moves = stream.shuffled(game.successors(state, player))
        player = RIVAL[player]
        if not moves:
            break
        state = next((move for move in moves if game.moves(move, player)), moves[0])
    return state


class InARowOptions(BoardOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 16},
        "medium": {"depth": 3, "nodes": 25},
        "hard": {"depth": 3, "nodes": 35},
    }


class InARowProblem(BoardProblem):
    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.grid(state, is_large)

    def value_choices(self) -> list[float]:
        return [-INFINITY, *range(-12, 13), INFINITY]


class TicTacToeProblem(InARowProblem):
    summary, options_model, rules = "A tic-tac-toe position", InARowOptions, TicTacToe

    @classmethod
    def positions(cls) -> list[str]:
        """With no line complete, any board with the right number of pieces can be reached."""
        states = ("/".join(rows) for rows in product(map("".join, product(".XO", repeat=3)), repeat=3))
        games = (TicTacToe(state, piece) for state in states if 3 <= state.count(".") <= 7 for piece in "XO")
        return [game.position for game in games if not any(game.impossibilities()) and not game.winner(game.start)]


class ConnectFourProblem(InARowProblem):
    summary, options_model, rules = "Connect four on 5 columns and 4 rows", InARowOptions, ConnectFour

    @classmethod
    def random_position(cls, stream: Stream) -> str:
        game = ConnectFour.empty(stream.choice("XO"))
        return f"{played_out(game, stream.between(9, 16), stream)}:{game.piece}"


class TokensOptions(BoardOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 19},
        "medium": {"depth": None, "nodes": 34},
        "hard": {"depth": None, "order": "static", "nodes": 34},
    }

    parts: Choices[Literal["minimax", "guarantee", "alphabeta"]] = ["minimax", "guarantee", "alphabeta"]  # type: ignore[assignment]  # noqa: RUF012


class TokensProblem(BoardProblem):
    summary, options_model, rules = "A row of tokens from which players remove runs", TokensOptions, Tokens

    @classmethod
    def positions(cls) -> list[str]:
        rows = ((2 * n, places) for n in range(3, 8) for places in combinations(range(2 * n), n))
        return ["".join("A" if index in places else "B" for index in range(length)) for length, places in rows]

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.tokens(state, is_large)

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
        return Part(name, name, self, fields, Work(checks=2 * len(self.after_shallow_move.generated), lines=3))

    def answer(self) -> GameAnswer:
        answer = super().answer()
        if "guarantee" in self.options.weights():
            worth = json_value(self.after_shallow_move.value)
            answer["guarantee"] = {**decision_json(self.shallow), "worth": worth, "wins": self.winner == MAX}
        return answer


class HackenbushOptions(BoardOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": None, "nodes": 20},
        "medium": {"depth": None, "nodes": 28},
        "hard": {"depth": None, "nodes": 36},
    }


class HackenbushProblem(BoardProblem):
    summary, options_model, rules = "Hackenbush on columns of blocks", HackenbushOptions, Hackenbush

    @classmethod
    def positions(cls) -> list[str]:
        columns = ["".join(blocks) for height in range(1, 6) for blocks in product("AB", repeat=height)]
        fields = [*product(columns, repeat=2), *product(columns[:30], repeat=3), *product(columns[:6], repeat=4)]
        positions = ("/".join(field) for field in fields)
        return [p for p in positions if 2 <= p.count("A") <= 4 and 2 <= p.count("B") <= 4 and len(p) <= 10]

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.blocks(Hackenbush(self.game.start), state, is_large)


class MancalaOptions(BoardOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 4, "nodes": 15},
        "medium": {"depth": 4, "nodes": 24},
        "hard": {"depth": 4, "nodes": 34},
    }


class MancalaProblem(BoardProblem):
    summary, options_model, rules = "Mancala with four pits a side", MancalaOptions, Mancala

    @classmethod
    def random_position(cls, stream: Stream) -> str:
        """Twenty seeds do not fill eight pits evenly, so games open with two or three in each."""
        pits = stream.shuffled("2233")
        game = Mancala(f"0/{','.join(pits)}/{','.join(reversed(pits))}/0")
        return played_out(game, stream.between(4, 12), stream)

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.pits(state, is_large)


class NimOptions(BoardOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 2, "order": "static", "nodes": 9},
        "medium": {"depth": 3, "order": "static", "nodes": 20},
        "hard": {"depth": 4, "order": "static", "nodes": 36},
    }

    parts: Choices[Literal["values", "minimax", "alphabeta"]] = ["values", "alphabeta"]  # type: ignore[assignment]  # noqa: RUF012


class NimProblem(BoardProblem):
    summary, options_model, rules = "Nim with one pile; who takes the last counter loses", NimOptions, Nim

    @classmethod
    def positions(cls) -> list[str]:
        return [str(pile) for pile in range(5, 61)]

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.pile(state, is_large)

    def is_decided_by_first_leaf(self, trace: Trace) -> bool:
        """Nim's static value is perfect, so sorting always leads with the best line; it must not be a plain win."""
        if self.options.order == "static":
            return abs(trace.evaluated[0].value) == WIN
        return super().is_decided_by_first_leaf(trace)

    def value_table(self) -> list[tuple[int, float, float]]:
        """The piles that the search can meet, up to 13, with their values when MAX and when MIN is to move."""
        pile = int(self.game.start)
        piles = range(pile, max(0, pile - MOST * min(4, self.options.depth or 4)) - 1, -1)
        return [(n, self.game.value(str(n), MAX), self.game.value(str(n), MIN)) for n in piles]

    def part(self, name: str) -> Part:
        if name != "values":
            return super().part(name)
        piles, for_max, for_min = zip(*self.value_table(), strict=True)
        columns = list(map(str, piles))
        return Part(
            name,
            name,
            self,
            [Numbers("max", for_max, columns), Numbers("min", for_min, columns)],
            Work(checks=len(piles)),
            working=0,
        )

    def answer(self) -> GameAnswer:
        answer = super().answer()
        if "values" in self.options.weights():
            answer["values"] = [list(row) for row in self.value_table()]
        return answer
