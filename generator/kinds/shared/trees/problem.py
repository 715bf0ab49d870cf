"""The kinds `tree` and `table`: a game given state by state."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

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
from generator.kinds.shared.trees.options import TableOptions, TreeOptions
from generator.kinds.shared.trees.regular import regular_tree
from generator.kinds.shared.trees.requirements import Requirements
from generator.kinds.shared.trees.sampler import good_tree
from generator.model.fields import Choice, Field, Interval, Number, Open, Steps, Subset, with_mistakes, yes_or_no
from generator.model.part import Part
from generator.model.stream import Stream
from generator.model.work import Work

MOST_SORTED = 6


class Comparison(NamedTuple):
    """Plain minimax at the smaller depth, at alpha-beta's, and to the end."""

    shallow: Trace
    unpruned: Trace
    complete: Trace

    @property
    def does_shallow_agree(self) -> bool:
        return self.shallow.move == self.unpruned.move

    @property
    def does_complete_agree(self) -> bool:
        return self.complete.move == self.unpruned.move


class TreeProblem(AdversarialProblem[TreeOptions, TreeInstance]):
    templates = TEMPLATES / "kinds/shared/trees"
    summary = "A drawn game tree with a static value beside every node"
    options_model = TreeOptions
    instance_model = TreeInstance
    sizes = (25, 40)

    @classmethod
    def read_instance(cls, options: TreeOptions, folder: Path) -> tuple[TreeOptions, TreeInstance] | None:
        if options.leaves is not None:
            return options, TreeInstance.of(nested_tree(options.leaves, options.root_player), options)
        if options.file is None:
            return None
        from generator.kinds.shared.trees.own import own_tree  # it brings networkx, which random trees do without

        def solve(options: TreeOptions, instance: TreeInstance) -> object:
            return cls(options, instance).answer() if options.edition == 1 else cls(options, instance).trace

        return own_tree(options, folder / options.file, solve)

    @classmethod
    def ignored_options(cls, options: TreeOptions) -> Iterator[tuple[str, str]]:
        yield from super().ignored_options(options)
        if options.regular:
            yield "minimax_depth", "only the leaves have values"
        if options.is_own:
            yield from ((key, "the tree is your own") for key in ("nodes", "branching"))
        elif options.regular:
            yield "nodes", "branching sets the size of a regular tree"
        elif options.is_minimax_only and options.shallow_depth == 1:
            yield "nodes", "a search to depth 1 generates only the root's moves"
        if options.kind == "table":
            yield "on_tree", "a table prints no tree"
        elif "alphabeta" not in options.parts:
            yield "on_tree", "parts does not have 'alphabeta'"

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

    def predictable_fields(self) -> list[str]:
        """A drawn tree's names give each node's depth."""
        return ["unvisited.beyond"] * (self.options.kind == "tree" and not self.options.is_own)

    @classmethod
    def draw(cls, options: TreeOptions, stream: Stream) -> TreeInstance:
        options.check_prunable()
        if not options.alternate and options.notation == "negamax":
            raise InputError("notation: negamax needs players who alternate; leave out one of the two")
        tree = (
            regular_tree(options, stream) if options.regular else good_tree(Requirements.of(options, cls.sizes), stream)
        )
        return TreeInstance.of(_renamed(tree, cls.names(tree, stream)), options)

    @classmethod
    def names(cls, tree: Tree, stream: Stream) -> dict[str, str]:
        """A letter for the level and a number from the left, which makes depths easy to see."""
        levels = tree.levels()
        depths = list(levels.values())
        return {
            state: f"{ascii_uppercase[depth]}{index - depths.index(depth) + 1 if depth else ''}"
            for index, (state, depth) in enumerate(levels.items())
        }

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

    @property
    def is_narrow(self) -> bool:
        """Whether the table leaves room for a second block beside the first."""
        return all(len(state) + len(", ".join(self.tree.children.get(state, ()))) < 26 for state in self.tree.levels())

    def pruning_choices(self) -> dict[str, bool]:
        """Each state within the limit, and whether the search never generates it."""
        inside = {node.state for node in unfold(replace(self.search, order="given")).generated[1:]}
        generated = {node.state for node in self.trace.generated}
        return {state: state not in generated for state, _ in self.rows() if state in inside}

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
                return Part(name, name, self, self._unvisited_fields(), Work(checks=len(self.unvisited)), working=0)
            case "compare":
                return Part(
                    name,
                    name,
                    self,
                    self._compare_fields(),
                    Work(checks=sum(bool(node.children) for node in self.complete.generated), lines=3),
                )
            case "whatif":
                return Part(name, name, self, self._whatif_fields(), Work(checks=10, lines=2), working=0.4)
            case "ordering":
                slips = [
                    ("same_direction", self._ordering_fields(reordered(self.tree, self.sorted_from, lambda _: True)))
                ]
                fields = with_mistakes(self._ordering_fields(self.best_first), slips)
                return Part(name, name, self, fields, self._work(self.best_first)._replace(checks=len(self.states)))
        return super().part(name)

    def _ordering_fields(self, trace: Trace) -> list[Field[Any]]:
        order = tuple(trace.search.game.successors(self.tree.root, self.tree.root_player))
        return [Steps("order", order, self.moves, weight=2), self.node_fields(trace)[0]]

    def _unvisited_fields(self) -> list[Field[Any]]:
        fields: list[Field[Any]] = [
            Subset("pruned", frozenset(self.unvisited_states("skipped")), self.states, weight=3)
        ]
        if self.options.depth:
            fields.append(Subset("beyond", frozenset(self.unvisited_states("beyond")), self.states))
        return fields + [Number("total", len(self.unvisited))] * (self.options.edition == 1)

    @cached_property
    def comparison(self) -> Comparison:
        return Comparison(self.shallow, self.unpruned, self.complete)

    def _compare_fields(self) -> list[Field[Any]]:
        """That pruning changes nothing is true for everyone, so only the reasoning earns points for it."""
        complete = self.comparison.complete
        fields: list[Field[Any]] = [yes_or_no("differs", self.comparison.unpruned.move != self.trace.move, weight=0)]
        if self.options.depth:
            fields.append(self.move_field("move", complete.move, 1))
            if self.options.edition > 1:
                fields.append(Number("value", self.notation.value_at(complete.root), self.value_choices()))
        return fields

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
            order = self._ordering_fields(self.best_first)[0].expected
            answer["ordering"] = {"order": list(order), "evaluated": [node.state for node in self.best_first.evaluated]}
        return answer

    def drawn_nodes(self) -> int:
        draws_whole = self.options.kind == "tree" or "unvisited" in self.options.parts
        return len(self.whole.generated) if draws_whole else super().drawn_nodes()


class DrawnTreeProblem(TreeProblem):
    templates, rank = TEMPLATES / "kinds/tree", 10


class TableProblem(TreeProblem):
    templates, rank = TEMPLATES / "kinds/table", 20
    summary = "A game given as a table of states, successors, turns and static values"
    options_model = TableOptions
    sizes = (24, 38)

    @classmethod
    def names(cls, tree: Tree, stream: Stream) -> dict[str, str]:
        """Shuffled, so that names say nothing of the search order."""
        root, *others = tree.levels()
        few = len(others) < len(ascii_uppercase)
        names = list(ascii_uppercase) if few else [f"E{number}" for number in range(len(others) + 1)]
        return dict(zip([root, *stream.shuffled(others)], names, strict=False))


def _renamed(tree: Tree, names: dict[str, str]) -> Tree:
    children = {new: [names[child] for child in tree.children.get(old, ())] for old, new in names.items()}
    values = {new: tree.values[old] for old, new in names.items() if old in tree.values}
    players = {names[old]: player for old, player in tree.players.items()}
    return Tree(names[tree.root], children, values, tree.root_player, players=players)
