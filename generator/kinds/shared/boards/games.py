"""The kinds that are real games: each one's presets, drawing and source of positions."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import combinations, product
from typing import ClassVar, Literal

from generator.figures import boards
from generator.figures.shapes import Shape
from generator.files.built_in import TEMPLATES
from generator.files.values import json_value
from generator.games.alphabeta import alphabeta
from generator.games.board import BoardGame
from generator.games.game import INFINITY, MAX, MIN, RIVAL, Player
from generator.games.hackenbush import Hackenbush
from generator.games.in_a_row import ConnectFour, TicTacToe
from generator.games.mancala import Mancala, sides, written
from generator.games.nim import MOST, WIN, Nim
from generator.games.tokens import Tokens
from generator.games.trace import Node, Trace
from generator.kinds.shared.adversarial.answer import GameAnswer, decision_json
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.shared.boards.problem import BoardProblem
from generator.kinds.shared.boards.sampler import MOST_NODES
from generator.model.fields import Signs, yes_or_no
from generator.model.options import Choices, Presets
from generator.model.part import Part
from generator.model.stream import Stream
from generator.model.work import Work


def random_game(game: BoardGame, plies: int, stream: Stream) -> list[tuple[str, Player]]:
    """Each state with who is to move, which is MAX after `plies`. Moves that would end the game are avoided."""
    state = game.start
    player: Player = MIN if plies % 2 else MAX
    line = [(state, player)]
    while len(line) <= plies and (moves := stream.shuffled(game.successors(state, player))):
        player = RIVAL[player]
        state = next((move for move in moves if game.successors(move, player)), moves[0])
        line.append((state, player))
    return line


def _may_fit(options: BoardOptions, moves: int) -> bool:
    """Saves a search: a tree of three plies is larger than the square of its branching, unless games end early.

    Two moves would be a toss of a coin, so they are left to trees that have no room for more.
    """
    nodes = options.nodes or MOST_NODES[-1]
    return options.depth != 3 or nodes < 14 or 2 < moves < (nodes - 2) ** 0.5


class ConnectFourOptions(BoardOptions):
    first_presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 16},
        "medium": {"depth": 3, "nodes": 25},
        "hard": {"depth": 3, "nodes": 35},
    }
    presets: ClassVar[Presets] = {**first_presets, "easy": {"depth": 3, "nodes": 17}}


class TicTacToeOptions(BoardOptions):
    first_presets: ClassVar[Presets] = ConnectFourOptions.first_presets
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "order": "static", "nodes": 14},
        "medium": {"depth": 3, "nodes": 23},
        "hard": {"depth": 3, "order": "static", "nodes": 25},
    }


class InARowProblem(BoardProblem):
    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.grid(state, is_large)

    def value_choices(self) -> list[float]:
        return [-INFINITY, *range(-12, 13), INFINITY]


class TicTacToeProblem(InARowProblem):
    templates, rank = TEMPLATES / "kinds/tictactoe", 30
    summary, options_model, rules = "A tic-tac-toe position", TicTacToeOptions, TicTacToe
    caution = 0.5

    @classmethod
    def positions(cls, options: BoardOptions) -> list[str]:
        """With no line complete, any board with the right number of pieces can be reached."""
        states = ("/".join(rows) for rows in product(map("".join, product(".XO", repeat=3)), repeat=3))
        games = (TicTacToe(state, piece) for state in states if 3 <= state.count(".") <= 7 for piece in "XO")
        return [game.position for game in games if not any(game.impossibilities()) and not game.winner(game.start)]

    def has_usual_outcome(self, trace: Trace) -> bool:
        return trace.value == 0


class ConnectFourProblem(InARowProblem):
    templates, rank = TEMPLATES / "kinds/connect4", 60
    summary, options_model, rules = "Connect four on 5 columns and 4 rows", ConnectFourOptions, ConnectFour
    crowded_place = 1

    @classmethod
    def played(cls, options: BoardOptions, stream: Stream) -> Iterator[str]:
        while True:
            game = ConnectFour.empty(stream.choice("XO"))
            if options.edition == 1:
                yield f"{random_game(game, stream.between(9, 16), stream)[-1][0]}:{game.piece}"
                continue
            for state, player in stream.shuffled(random_game(game, 16, stream)[9:]):
                if _may_fit(options, len(game.playable(state))):
                    yield f"{state}:{game.piece if player == MAX else game.rival_piece}"


class TokensOptions(BoardOptions):
    first_presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 19},
        "medium": {"depth": None, "nodes": 34},
        "hard": {"depth": None, "order": "static", "nodes": 34},
    }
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
        if options.edition == 1:
            rows = ((2 * n, places) for n in range(3, 8) for places in combinations(range(2 * n), n))
            return ["".join("A" if index in places else "B" for index in range(length)) for length, places in rows]
        every = ("".join(row) for length in range(6, 15) for row in product("AB", repeat=length))
        even = (row for row in every if abs(row.count("A") - row.count("B")) <= 4)
        return [row for row in even if 3 <= row.count("AB") + row.count("BA") <= 7]

    def has_usual_outcome(self, trace: Trace) -> bool | None:
        return self.winner == MAX if "guarantee" in self.options.parts else None

    def predictable_fields(self) -> list[str]:
        """MAX needs three plies to prove a win that is not immediate, and the last token nearly always decides."""
        if self.options.position:
            return []
        is_too_shallow = self.options.shallow_depth in (1, 2)
        return ["guarantee.proved"] * is_too_shallow + ["alphabeta.value"] * (not self.options.depth)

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
    first_presets: ClassVar[Presets] = {
        "easy": {"depth": None, "nodes": 20},
        "medium": {"depth": None, "nodes": 28},
        "hard": {"depth": None, "nodes": 36},
    }
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 23},
        "medium": {"depth": 4, "nodes": 28},
        "hard": {"depth": 5, "nodes": 37},
    }


class HackenbushProblem(BoardProblem):
    templates, rank = TEMPLATES / "kinds/hackenbush", 50
    summary, options_model, rules = "Hackenbush on columns of blocks", HackenbushOptions, Hackenbush

    @classmethod
    def positions(cls, options: BoardOptions) -> list[str]:
        columns = ["".join(blocks) for height in range(1, 6) for blocks in product("AB", repeat=height)]
        fields = [*product(columns, repeat=2), *product(columns[:30], repeat=3), *product(columns[:6], repeat=4)]
        positions = ("/".join(field) for field in fields)
        if options.edition == 1:
            return [p for p in positions if 2 <= p.count("A") <= 4 and 2 <= p.count("B") <= 4 and len(p) <= 10]
        wider = (f"{a}/{b}/{c}/{d}" for a, b, c, d in product(columns[:14], repeat=4) if len(a + b + c + d) < 9)
        return [p for p in dict.fromkeys([*positions, *wider]) if 3 <= p.count("A") <= 5 and 2 <= p.count("B") <= 5]

    def has_usual_outcome(self, trace: Trace) -> bool:
        return trace.value == 0

    def is_shallow_telling(self) -> bool:
        """Every unfinished game is worth 0, so the statement's rule on ties usually has to pick the move."""
        return len({child.value for child in self.shallow.root.children}) > 1

    def predictable_fields(self) -> list[str]:
        """The only best move of a game that is searched to the end is a winning one."""
        if self.options.position:
            return []
        is_shallow_open = self.options.is_minimax_only and self.options.shallow_depth
        return ["alphabeta.value"] * (not self.options.depth) + ["minimax.value"] * (not is_shallow_open)

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.blocks(Hackenbush(self.game.start), state, is_large)


class MancalaOptions(BoardOptions):
    first_presets: ClassVar[Presets] = {
        "easy": {"depth": 4, "nodes": 15},
        "medium": {"depth": 4, "nodes": 24},
        "hard": {"depth": 4, "nodes": 34},
    }
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 19},
        "medium": {"depth": 3, "nodes": 25},
        "hard": {"depth": 3, "nodes": 34},
    }


class MancalaProblem(BoardProblem):
    templates, rank = TEMPLATES / "kinds/mancala", 70
    summary, options_model, rules = "Mancala with four pits a side", MancalaOptions, Mancala
    caution = 0.62

    @classmethod
    def played(cls, options: BoardOptions, stream: Stream) -> Iterator[str]:
        """Twenty seeds do not fill eight pits evenly, so games open with two or three in each."""
        while True:
            pits = stream.shuffled("2233")
            game = Mancala(f"0/{','.join(pits)}/{','.join(reversed(pits))}/0")
            if options.edition == 1:
                yield random_game(game, stream.between(4, 12), stream)[-1][0]
                continue
            for state, player in stream.shuffled(random_game(game, 14, stream)[4:]):
                if _may_fit(options, len(game.successors(state, player))):
                    yield state if player == MAX else written(*reversed(sides(state)))

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.pits(state, is_large)


class NimOptions(BoardOptions):
    first_presets: ClassVar[Presets] = {
        "easy": {"depth": 2, "order": "static", "nodes": 9},
        "medium": {"depth": 3, "order": "static", "nodes": 20},
        "hard": {"depth": 4, "order": "static", "nodes": 36},
    }
    presets: ClassVar[Presets] = {
        "easy": {"depth": 2, "order": "static", "nodes": 12},
        "medium": {"depth": 3, "order": "static", "nodes": 23},
        "hard": {"depth": 3, "order": "static", "nodes": 26},
    }

    parts: Choices[Literal["values", "minimax", "alphabeta"]] = ["values", "alphabeta"]  # type: ignore[assignment]  # noqa: RUF012


class NimProblem(BoardProblem):
    templates, rank = TEMPLATES / "kinds/nim", 80
    summary, options_model, rules = "Nim with one pile; who takes the last counter loses", NimOptions, Nim

    @classmethod
    def positions(cls, options: BoardOptions) -> list[str]:
        """The perfect static value would give the move away, so edition 2 has other divisors."""
        if options.edition == 1:
            return [str(pile) for pile in range(5, 61)]
        guesses = [
            (divisor, lost)
            for divisor in (3, 5, 6, 7, 8, 9)
            for n in (1, 2)
            for lost in combinations(range(divisor), n)
        ]
        return [Nim(str(pile), *guess).position for pile in range(5, 61) for guess in guesses]

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.pile(state, is_large)

    def is_decided_by_first_leaf(self, trace: Trace) -> bool:
        """Sorting by the perfect static value always leads with the best line; it must not be a plain win."""
        if self.options.order == "static" and Nim.from_position(self.instance.position).is_perfect:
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
            [Signs("max", for_max, columns), Signs("min", for_min, columns)],
            Work(checks=len(piles)),
            working=0,
        )

    def answer(self) -> GameAnswer:
        answer = super().answer()
        if "values" in self.options.weights():
            answer["values"] = [list(row) for row in self.value_table()]
        return answer
