"""An exercise on a game given state by state, whether it is printed as a tree or as a table."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from generator.errors import InputError
from generator.figures.game_tree import GameDrawing
from generator.figures.nodes import Faces, name_faces
from generator.figures.shapes import Words
from generator.files.built_in import TEMPLATES
from generator.games.game import INFINITY
from generator.games.minimax import minimax, unfold
from generator.games.ordering import is_best_first_best, reordered
from generator.games.trace import GameSearch, Node, TooLargeError, Trace
from generator.games.tree import MissingValueError, Tree
from generator.games.whatif import WhatIf, whatif
from generator.kinds.shared.adversarial.answer import GameAnswer, decision_json, whatif_json
from generator.kinds.shared.adversarial.problem import AdversarialProblem
from generator.kinds.shared.trees.instance import TreeInstance
from generator.kinds.shared.trees.nested import nested_tree
from generator.kinds.shared.trees.options import TreeOptions
from generator.kinds.shared.trees.regular import regular_tree
from generator.kinds.shared.trees.requirements import Requirements
from generator.kinds.shared.trees.sampler import good_tree
from generator.kinds.shared.trees.views import CompareView, OrderingView, Outcome, UnvisitedView, WhatIfView
from generator.model.fields import Choice, Field, Interval, Number, Open, Steps, Subset, with_mistakes, yes_or_no
from generator.model.part import Part
from generator.model.stream import Stream
from generator.model.work import Work

MOST_SORTED = 6


class TreeProblem(AdversarialProblem[TreeOptions, TreeInstance]):
    templates = TEMPLATES / "kinds/shared/trees"
    instance_model = TreeInstance
    sizes: ClassVar[tuple[int, int]]
    """The fewest and the most states of a random game."""

    @classmethod
    @abstractmethod
    def names(cls, tree: Tree, stream: Stream) -> dict[str, str]:
        """What the sheets call each state of a random game."""

    @classmethod
    def read_instance(cls, options: TreeOptions, folder: Path) -> tuple[TreeOptions, TreeInstance] | None:
        if options.leaves is not None:
            return options, TreeInstance.of(nested_tree(options.leaves, options.root_player), options)
        if options.file is None:
            return None
        from generator.kinds.shared.trees.custom import custom_tree  # it brings networkx, which random trees do without

        return custom_tree(options, folder / options.file, lambda *read: cls(*read).essential_work())

    def essential_work(self) -> object:
        """What a file must have the values for. Any other part that lacks one is only left out."""
        return self.trace

    @classmethod
    def ignored_options(cls, options: TreeOptions) -> Iterator[tuple[str, str]]:
        yield from super().ignored_options(options)
        if options.regular:
            yield "minimax_depth", "only the leaves have values"
        if options.is_custom:
            yield from ((key, "the tree is your own") for key in ("nodes", "branching"))
        elif options.regular:
            yield "nodes", "branching sets the size of a regular tree"
        elif options.is_minimax_only and options.shallow_depth == 1:
            yield "nodes", "a search to depth 1 generates only the root's moves"

    def why_senseless(self, part: str) -> str | None:
        try:
            if reason := super().why_senseless(part) or self._false_premise(part):
                return reason
            self.part(part)
        except MissingValueError as error:
            return f"it needs the value of {error.state}, which the file lacks"
        except TooLargeError as error:
            return str(error)
        return None

    def _false_premise(self, part: str) -> str | None:
        if part == "whatif" and not self.trace.cutoffs:
            return "this search has no cutoff"
        if part == "whatif" and not self.whatif.cases:
            return f"no value of {self.whatif.leaf.state} avoids the last cutoff"
        if part == "unvisited" and (unknown := [each for each in self.tree.levels() if each not in dict(self.rows())]):
            return f"it needs the complete tree, and the file gives nothing for {unknown[0]}"
        if part == "unvisited" and not self.unvisited:
            return "alpha-beta analyses every node"
        if part == "compare" and self.options.regular:
            return "only the leaves have values"
        return self._why_unsortable() if part == "ordering" else None

    def _why_unsortable(self) -> str | None:
        nodes = self.unpruned.generated
        if len({node.state for node in nodes}) < len(nodes) or any(len(each.children) > MOST_SORTED for each in nodes):
            return f"it needs each state in one place, with at most {MOST_SORTED} successors"
        return None if is_best_first_best(self.tree, self.sorted_from) else "sorting by value does not prune most here"

    @classmethod
    def draw(cls, options: TreeOptions, stream: Stream) -> TreeInstance:
        options.check_prunable()
        if not options.alternate and options.notation == "negamax":
            raise InputError("notation: negamax needs players who alternate; leave out one of the two")
        tree = regular_tree(options, stream) if options.regular else good_tree(cls.requirements(options), stream)
        return TreeInstance.of(_renamed(tree, cls.names(tree, stream)), options)

    @classmethod
    def requirements(cls, options: TreeOptions) -> Requirements:
        if options.is_minimax_only:
            return Requirements.for_minimax(options, cls.sizes)
        return Requirements.for_alphabeta(options, cls.sizes)

    @cached_property
    def tree(self) -> Tree:
        return self.instance.tree

    @cached_property
    def search(self) -> GameSearch:
        tree, options = self.tree, self.options
        rules = options.depth, options.order, options.convention
        return GameSearch(tree, tree.root, tree.root_player, *rules, tree.players)

    @cached_property
    def sorted_from(self) -> Trace:
        """Minimax in the statement's own order, which the part `ordering` changes."""
        return minimax(replace(self.search, order="given"))

    @cached_property
    def best_first(self) -> Trace:
        return reordered(self.tree, self.sorted_from)

    @cached_property
    def whole(self) -> Trace:
        """The complete tree as the statement gives it, unsolved."""
        return unfold(replace(self.search, depth=None, order="given"))

    @cached_property
    def complete(self) -> Trace:
        return minimax(replace(self.search, depth=None, order="given"))

    @cached_property
    def unvisited(self) -> dict[Node, str]:
        """The nodes of the complete tree that are never analysed: `skipped` by a cutoff or `beyond` the limit."""
        analysed, limit = {node.path for node in self.trace.generated}, self.options.depth
        return {
            node: "beyond" if limit is not None and node.depth > limit else "skipped"
            for node in sorted(self.whole.generated, key=lambda node: node.depth)
            if node.path not in analysed
        }

    def unvisited_states(self, reason: str) -> list[str]:
        return [node.state for node, why in self.unvisited.items() if why == reason]

    @cached_property
    def whatif(self) -> WhatIf:
        if not self.trace.cutoffs:
            raise InputError("the part 'whatif' needs a cutoff, and this search has none; remove it from parts")
        return whatif(self.tree, self.trace)

    def rows(self) -> list[tuple[str, str]]:
        """Each state that has a row, with whose turn it is."""
        turns = self.tree.turns()
        given = self.tree.levels() if self.options.regular else self.instance.rows or self.tree.values
        listed = dict.fromkeys([self.tree.root, *given, *self.tree.children])
        return [(state, "/".join(sorted(turns[state]))) for state in listed if state in turns]

    def value_choices(self) -> list[float]:
        values = {sign * value for value in self.tree.values.values() for sign in (1, -1)}
        return sorted(values) if INFINITY in values else []

    def ref(self, node: Node) -> str:
        return node.state

    def drawing(self, words: Words) -> GameDrawing:
        return GameDrawing(words, self.notation, self._faces, lambda node, state: "")

    @cached_property
    def _faces(self) -> Faces:
        return name_faces(self.tree.levels())

    def state_names(self) -> Iterable[str]:
        return self.tree.levels()

    @cached_property
    def states(self) -> list[str]:
        """In the order of the statement, and then any that lack a row."""
        return list(dict.fromkeys([*(state for state, _ in self.rows()), *self.tree.levels()]))

    def move_field(self, name: str, state: str, weight: float) -> Choice:
        return Choice(name, state, self.moves, weight=weight)

    def node_fields(self, trace: Trace) -> list[Field[Any]]:
        inner = [state for state in self.states if self.tree.children.get(state)]
        return [
            Subset("evaluated", frozenset(node.state for node in trace.evaluated), self.states, weight=3),
            Subset("cutoffs", frozenset(cutoff.node.state for cutoff in trace.cutoffs), inner, weight=3),
        ]

    def part(self, name: str) -> Part:
        match name:
            case "unvisited":
                work = Work(checks=len(self.unvisited))
                return Part(name, name, self._unvisited_view(), self.unvisited_fields(), work, working=0)
            case "compare":
                work = Work(checks=sum(bool(node.children) for node in self.complete.generated), lines=3)
                return Part(name, name, self._compare_view(), self.compare_fields(), work)
            case "whatif":
                view = WhatIfView.of(self.whatif, self.trace, self.notation)
                return Part(name, name, view, self._whatif_fields(), Work(checks=10, lines=2), working=0.4)
            case "ordering":
                return self._ordering_part(name)
        return super().part(name)

    def _unvisited_view(self) -> UnvisitedView:
        beyond = self.unvisited_states("beyond")
        styles = ["skipped", "beyond"] if beyond else ["skipped"]
        return UnvisitedView(
            depth=self.options.depth,
            nodes=len(self.whole.generated),
            pruned=self.unvisited_states("skipped"),
            beyond=beyond,
            tree=lambda words: self.drawing(words).whole(self.whole, self.tree.values, self.unvisited),
            legend=lambda words: self.drawing(words).legend(*styles),
        )

    def _compare_view(self) -> CompareView:
        return CompareView(
            is_sorted=self.options.order == "static",
            nodes_with_pruning=len(self.trace.generated),
            shallow=Outcome.of(self.shallow, self.notation),
            deep=Outcome.of(self.unpruned, self.notation),
            complete=Outcome.of(self.complete, self.notation) if self.options.depth else None,
        )

    def _ordering_part(self, name: str) -> Part:
        trace, all_descending = self.best_first, reordered(self.tree, self.sorted_from, lambda _: True)
        view = OrderingView(
            depth=self.options.depth,
            is_sorted=self.options.order == "static",
            moves=self._root_moves(trace),
            evaluated=[node.state for node in trace.evaluated],
            leaves=len(self.sorted_from.evaluated),
            before=lambda words: self.drawing(words).minimax(self.sorted_from),
            after=lambda words: self.drawing(words).alphabeta(trace),
        )
        slips = [("same_direction", self._ordering_fields(all_descending))]
        fields = with_mistakes(self._ordering_fields(trace), slips)
        return Part(name, name, view, fields, self._work(trace)._replace(checks=len(self.states)))

    def _root_moves(self, trace: Trace) -> tuple[str, ...]:
        return tuple(trace.search.game.successors(self.tree.root, self.tree.root_player))

    def _ordering_fields(self, trace: Trace) -> list[Field[Any]]:
        return [
            Steps("order", self._root_moves(trace), self.moves, length=len(self.moves), weight=2),
            self.node_fields(trace)[0],
        ]

    def unvisited_fields(self) -> list[Field[Any]]:
        fields: list[Field[Any]] = [
            Subset("pruned", frozenset(self.unvisited_states("skipped")), self.states, weight=3)
        ]
        if self.options.depth:
            fields.append(Subset("beyond", frozenset(self.unvisited_states("beyond")), self.states))
        return fields

    def compare_fields(self) -> list[Field[Any]]:
        """That pruning changes nothing is true for everyone, so only the reasoning earns points for it."""
        differs = yes_or_no("differs", self.unpruned.move != self.trace.move, weight=0)
        if not self.options.depth:
            return [differs]
        value = Number("value", self.notation.value_at(self.complete.root), self.value_choices())
        return [differs, self.move_field("move", self.complete.move, 1), value]

    def _whatif_fields(self) -> list[Field[Any]]:
        """The root's value may be x itself in some cases and a number in others, so a person judges it."""
        return [
            Choice("leaf", self.whatif.leaf.state, self.states),
            Interval("values", tuple(self.whatif.spans), weight=3),
            Subset("move", frozenset(case.move for case in self.whatif.cases), self.moves),
            Open("value"),
        ]

    def answer(self) -> GameAnswer:
        answer, parts = super().answer(), self.options.parts
        if "unvisited" in parts:
            answer["unvisited"] = {
                "pruned": self.unvisited_states("skipped"),
                "beyond": self.unvisited_states("beyond"),
            }
        if "compare" in parts:
            answer["compare"] = {"complete": decision_json(self.complete), "shallow": decision_json(self.shallow)}
        if "whatif" in parts:
            answer["whatif"] = whatif_json(self.whatif)
        if "ordering" in parts:
            order = self._root_moves(self.best_first)
            answer["ordering"] = {"order": list(order), "evaluated": [node.state for node in self.best_first.evaluated]}
        return answer

    def drawn_nodes(self) -> int:
        return len(self.whole.generated) if "unvisited" in self.options.parts else super().drawn_nodes()


def _renamed(tree: Tree, names: dict[str, str]) -> Tree:
    children = {new: [names[child] for child in tree.children.get(old, ())] for old, new in names.items()}
    values = {new: tree.values[old] for old, new in names.items() if old in tree.values}
    players = {names[old]: player for old, player in tree.players.items()}
    return Tree(names[tree.root], children, values, tree.root_player, players=players)
