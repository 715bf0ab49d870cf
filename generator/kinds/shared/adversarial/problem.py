"""What all exercises on alpha-beta share, whether the game is a tree, a table or a board."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Self, TypeVar

from generator.errors import InputError, suggestion
from generator.figures.game_tree import GameDrawing
from generator.figures.layout import Branch
from generator.figures.shapes import Figure, Words
from generator.figures.slide import slide_scale
from generator.files.built_in import TEMPLATES
from generator.files.data import Json
from generator.games.alphabeta import alphabeta
from generator.games.minimax import minimax, unfold
from generator.games.mistakes import Mistake, mistakes
from generator.games.notation import Notation
from generator.games.trace import GameSearch, Node, Trace
from generator.kinds.shared.adversarial.answer import GameAnswer, decision_json, trace_json
from generator.kinds.shared.adversarial.options import AdversarialOptions
from generator.kinds.shared.adversarial.prompts import AlphaBetaPrompts, Draw, afresh, minimax_prompts
from generator.kinds.shared.adversarial.slides import in_place
from generator.kinds.shared.adversarial.views import AlphaBetaView, MinimaxView, SearchView
from generator.model.abilities import Customisable, Sampled
from generator.model.fields import Choice, Field, Number, with_mistakes
from generator.model.part import Part
from generator.model.problem import KindInstance
from generator.model.prompt import Prompt
from generator.model.work import Work

ALGORITHMS = ("alphabeta", "minimax")
GameOptions = TypeVar("GameOptions", bound=AdversarialOptions)


class AdversarialProblem(Customisable[GameOptions, KindInstance], Sampled[GameOptions, KindInstance]):
    templates = TEMPLATES / "kinds/shared/adversarial"
    is_board = has_blank_nodes = False

    @property
    @abstractmethod
    def search(self) -> GameSearch: ...

    @abstractmethod
    def drawing(self, words: Words) -> GameDrawing:
        """What the templates ask for figures."""

    @abstractmethod
    def ref(self, node: Node) -> str:
        """What the prose calls a node."""

    @abstractmethod
    def move_field(self, name: str, state: str, weight: float) -> Choice:
        """The choice of a move at the root, with `state` as the right one."""

    @abstractmethod
    def node_fields(self, trace: Trace) -> list[Field[Any]]:
        """Which nodes alpha-beta singles out."""

    @classmethod
    def solving_defaults(cls, position: str) -> Json:
        return {"depth": "end", "order": "given"}

    @classmethod
    def asking_for(cls, algorithm: str | None) -> Json:
        if algorithm not in (None, *ALGORITHMS):
            raise InputError(f"algorithm: '{algorithm}' does not solve games; {suggestion(algorithm, ALGORITHMS)}")
        return {"parts": [algorithm or "alphabeta"]}

    @classmethod
    def ignored_options(cls, options: GameOptions) -> Iterator[tuple[str, str]]:
        if not options.has_shallow_search:
            yield "minimax_depth", "no part asks for a search at a smaller depth"
        if options.is_minimax_only and options.order == "static":
            yield "order", "plain minimax does not sort the successors"

    def why_senseless(self, part: str) -> str | None:
        plies = self.options.shallow_depth
        if part not in ("minimax", "compare") or self.options.is_minimax_only or plies is None:
            return None
        deeper = unfold(replace(self.search, depth=min(plies + 1, self.search.depth or plies + 1), order="given"))
        if all(node.depth <= plies for node in deeper.generated):
            return f"it is about a search to depth {plies}, and alpha-beta goes no deeper here (minimax_depth)"
        return None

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

    @cached_property
    def moves(self) -> Sequence[str]:
        return self.search.game.successors(self.search.root, self.search.player)

    @cached_property
    def main_search(self) -> SearchView:
        return self._search_view(self.trace)

    def _search_view(self, trace: Trace) -> SearchView:
        looks = self.is_board, self.has_blank_nodes
        return SearchView(trace, self.notation, self.drawing, self.ref, *looks, self.options.is_minimax_only)

    def part(self, name: str) -> Part:
        """A kind with other parts extends this."""
        return self._minimax_part(name) if name == "minimax" else self._alphabeta_part(name)

    def _minimax_part(self, name: str) -> Part:
        trace, options = self.shallow, self.options
        view = MinimaxView(self._search_view(trace), options.place_of(name), keeps_order=options.order == "static")
        return Part(name, name, view, self._decision_fields(trace, trace.move), self._work(trace))

    def _alphabeta_part(self, name: str) -> Part:
        view = AlphaBetaView(self.main_search, self.options.place_of(name), lambda: self.view)
        slips = ((each.name, self._alphabeta_fields(each.trace, each.moves[-1])) for each in self.mistakes)
        fields = with_mistakes(self._alphabeta_fields(self.trace, self.trace.move), slips)
        return Part(name, name, view, fields, self._work(self.trace))

    def _work(self, trace: Trace) -> Work:
        """Each window written down counts as a check."""
        nodes, levels = len(trace.generated), 1 + max(node.depth for node in trace.generated)
        return Work(
            nodes,
            levels,
            nodes if self.is_board else 0,
            checks=sum(len(node.windows) for node in trace.generated if node.children),
        )

    def _decision_fields(self, trace: Trace, move: str) -> list[Field[Any]]:
        value = self.notation.seen_by(self.search.player, trace.value)
        return [self.move_field("move", move, 2), Number("value", value, self.value_choices(), weight=2)]

    def _alphabeta_fields(self, trace: Trace, move: str) -> list[Field[Any]]:
        return [*self._decision_fields(trace, move), *self.search_fields(trace)]

    def search_fields(self, trace: Trace) -> list[Field[Any]]:
        """What the part `alphabeta` asks besides the move and its value."""
        return self.node_fields(trace)

    def answer(self) -> GameAnswer:
        answer = trace_json(self.trace)
        if "minimax" in self.options.weights():
            answer["minimax"] = {"depth": self.options.shallow_depth, **decision_json(self.shallow)}
        return answer

    def prompts(self, words: Words) -> Iterator[Prompt]:
        return self._steps(self.drawing(words), self.is_board, afresh)

    def slides(self, words: Words) -> Iterator[Prompt]:
        """Windows stand beside or below their nodes, whichever lets the tree be larger."""
        drawing = replace(self.drawing(words), has_history=False, _cards={})
        trees = {narrow: self._whole(drawing, narrow, is_roomy=True) for narrow in (False, True)}
        narrow = max(trees, key=lambda each: slide_scale(afresh(trees[each])))
        return in_place(partial(self._steps, drawing, narrow), trees[narrow])

    def _steps(self, drawing: GameDrawing, narrow: bool, draw: Draw) -> Iterator[Prompt]:
        if self.options.is_minimax_only:
            return minimax_prompts(self.trace, drawing, draw)
        return AlphaBetaPrompts(self.trace, drawing, narrow, self.misvalued, draw).prompts()

    def _whole(self, drawing: GameDrawing, narrow: bool, is_roomy: bool = False) -> Branch:
        if self.options.is_minimax_only:
            return drawing.backed_up(self.trace, {*self.trace.generated})
        return drawing.branches(self.trace, narrow, is_roomy=is_roomy)

    def solved_figure(self, words: Words) -> Figure:
        """Without drawing every step on the way, which a large tree would take long for."""
        return afresh(self._whole(self.drawing(words), self.is_board))

    def drilled_parts(self) -> Mapping[str, Self]:
        return {"minimax" if self.options.is_minimax_only else "alphabeta": self}

    def misvalued(self, node: Node) -> Iterable[tuple[str, float]]:
        """The usual mistakes in evaluating it, each with the value that it gives."""
        return ()

    def value_choices(self) -> list[float]:
        """If the root may be worth ±∞, which cannot be typed as a number, a list with every value it may have."""
        return []

    def drawn_nodes(self) -> int:
        has_minimax = "minimax" in self.options.weights()
        return max(len(self.trace.generated), len(self.shallow.generated) if has_minimax else 0)

    def measures(self) -> dict[str, int]:
        return {
            "generated": len(self.trace.generated),
            "cutoffs": len(self.trace.cutoffs),
            "place": self.moves.index(self.trace.move) + 1,
        }
