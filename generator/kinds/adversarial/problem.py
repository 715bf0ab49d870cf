"""What all exercises on alpha-beta share, whether the game is a tree, a table or a board."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from generator import limits
from generator.figures.game_tree import GameDrawing
from generator.figures.shapes import Words
from generator.files.data import Json
from generator.files.values import json_value
from generator.games.alphabeta import alphabeta
from generator.games.minimax import minimax
from generator.games.mistakes import Mistake, mistakes
from generator.games.notation import CutoffNames, Form, Notation
from generator.games.trace import Convention, GameSearch, Node, Order, Trace
from generator.kinds.adversarial.prompts import AlphaBetaPrompts
from generator.model.options import Options
from generator.model.problem import Part, Problem
from generator.model.prompt import Prompt

WEIGHTS = {"alphabeta": 4, "minimax": 1.5, "whatif": 1.5}
Plies = Annotated[int, Field(ge=1, le=limits.DEPTH, strict=True)]
Depth = Annotated[Plies | None, BeforeValidator(lambda given: None if given == "end" else given)]


class AdversarialOptions(Options):
    depth: Depth = Field(None, description='limit in plies, or "end"')
    minimax_depth: Plies | None = Field(None, description="for the part minimax; by default 2, or 1 at depth 2")
    order: Order = Field("given", description="order of successors")
    convention: Convention = Field("hard", description="cutoff test and returned value")
    cutoff_names: CutoffNames = Field("bound", description="which cutoff is called α")
    notation: Form = Field("minimax", description="form of the statement and solution")

    @field_validator("minimax_depth")
    @classmethod
    def _under_depth(cls, plies: int | None, others: ValidationInfo) -> int | None:
        if plies and (depth := others.data.get("depth")) and plies >= depth:
            raise ValueError(f"it must be under depth, which is {depth}")
        return plies

    @property
    def is_minimax_only(self) -> bool:
        return getattr(self, "parts", None) == ["minimax"]

    @property
    def shallow_depth(self) -> int | None:
        """Minimax takes the exercise's own depth when it is all that is asked."""
        if self.is_minimax_only:
            return self.minimax_depth or self.depth
        return self.minimax_depth or (1 if self.depth in (1, 2) else 2)


GameOptions = TypeVar("GameOptions", bound=AdversarialOptions)


class AdversarialProblem(Problem[GameOptions]):
    is_board = False
    drill_template = "alphabeta"

    @property
    @abstractmethod
    def search(self) -> GameSearch: ...

    @abstractmethod
    def drawing(self, words: Words) -> GameDrawing:
        """What the templates ask for figures."""

    @abstractmethod
    def ref(self, node: Node) -> str:
        """What the prose calls a node."""

    @cached_property
    def refs(self) -> dict[Node, str]:
        return {node: self.ref(node) for node in self.trace.generated}

    @cached_property
    def notation(self) -> Notation:
        return Notation(self.options.cutoff_names, self.options.notation)

    @cached_property
    def trace(self) -> Trace:
        return self.shallow if self.options.is_minimax_only else alphabeta(self.search)

    @cached_property
    def shallow(self) -> Trace:
        """Plain minimax at the smaller depth. The order asked of alpha-beta does not apply to it."""
        return minimax(replace(self.search, depth=self.options.shallow_depth, order="given"))

    @cached_property
    def unpruned(self) -> Trace:
        return minimax(self.search)

    @cached_property
    def mistakes(self) -> list[Mistake]:
        return [] if self.options.is_minimax_only else mistakes(self.trace)

    def named_parts(self, names: Iterable[str]) -> list[Part]:
        return [Part(name, name, WEIGHTS.get(name, 1), self) for name in names]

    def answer(self) -> Json:
        trace = self.trace
        answer = {
            **decision(trace),
            "generated": [node.state for node in trace.generated],
            "evaluated": [node.state for node in trace.evaluated],
            "cutoffs": [
                {"node": cut.node.state, "player": cut.node.player, "skipped": list(cut.node.skipped)}
                for cut in trace.cutoffs
            ],
            "windows": [[list(map(json_value, window)) for window in node.windows] for node in trace.generated],
            "returned": [[trace.relation(node), json_value(node.value)] for node in trace.generated],
        }
        if any(part.name == "minimax" for part in self.parts()):
            answer["minimax"] = {"depth": self.options.shallow_depth, **decision(self.shallow)}
        return answer

    def prompts(self, words: Words) -> Iterator[Prompt]:
        return AlphaBetaPrompts(self.trace, self.drawing(words), self.is_board).prompts()

    def value_choices(self) -> list[float]:
        """If the root may be worth ±∞, which cannot be typed as a number, a list with every value it may have."""
        return []

    def drawn_nodes(self) -> int:
        has_minimax = any(part.name == "minimax" for part in self.parts())
        return max(len(self.trace.generated), len(self.shallow.generated) if has_minimax else 0)

    def measures(self) -> dict[str, int]:
        moves = list(self.search.game.successors(self.search.root, self.search.player))
        return {
            "generated": len(self.trace.generated),
            "cutoffs": len(self.trace.cutoffs),
            "place": moves.index(self.trace.move) + 1,
        }


def decision(trace: Trace) -> Json:
    return {"value": json_value(trace.value), "move": trace.move}
