"""The kinds `tree` and `table`: a game given state by state."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from string import ascii_uppercase
from typing import Annotated, ClassVar, Literal

from pydantic import Field, model_validator

from generator.errors import InputError
from generator.figures.game_tree import GameDrawing
from generator.figures.nodes import Faces, name_faces
from generator.figures.shapes import Words
from generator.files.data import Json
from generator.files.values import json_value
from generator.games.game import INFINITY, MAX, Player
from generator.games.minimax import minimax, unfold
from generator.games.trace import GameSearch, Node, Trace
from generator.games.tree import Tree
from generator.games.whatif import Span, WhatIf, whatif
from generator.kinds.adversarial.problem import AdversarialOptions, AdversarialProblem, decision
from generator.kinds.trees.sampler import Requirements, good_tree
from generator.model.options import Choices, Presets
from generator.model.problem import Part
from generator.model.stream import Stream

TreePart = Literal["minimax", "alphabeta", "unvisited", "compare", "whatif"]
DEEPEST_DRAWN = 6


class TreeOptions(AdversarialOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 11},
        "medium": {"depth": 4, "nodes": 17},
        "hard": {"depth": 4, "nodes": 24},
    }

    nodes: Annotated[int, Field(ge=9, le=30)] = Field(description="generated nodes, give or take one")
    root_player: Player = Field(MAX, description="who moves first")
    file: str | None = Field(None, description="your own table (CSV, xlsx, ods) or tree (JSON)")
    parts: Choices[TreePart] = ["minimax", "alphabeta", "unvisited", "compare", "whatif"]  # noqa: RUF012

    @model_validator(mode="after")
    def _drawable(self) -> "TreeOptions":
        if self.file is None and (self.depth or 0) > DEEPEST_DRAWN:
            raise ValueError(f"depth: random trees go to depth {DEEPEST_DRAWN} at most")
        return self


class TableOptions(TreeOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 11},
        "medium": {"depth": 3, "nodes": 17},
        "hard": {"depth": 3, "nodes": 24},
    }

    parts: Choices[TreePart] = ["alphabeta"]  # noqa: RUF012


class TreeProblem(AdversarialProblem[TreeOptions]):
    summary = "A drawn game tree with a static value beside every node"
    options_model = TreeOptions
    sizes = (25, 40)

    @classmethod
    def own_instance(cls, options: TreeOptions, folder: Path) -> tuple[TreeOptions, Json] | None:
        if options.file is None:
            return None
        from generator.kinds.trees.own import own_tree

        return own_tree(cls, options, folder / options.file)

    @classmethod
    def draw(cls, options: TreeOptions, stream: Stream) -> Json:
        has_two_depths = bool({"minimax", "compare"} & {*options.parts}) and not options.is_minimax_only
        wanted = Requirements(
            player=options.root_player,
            depth=options.depth,
            order=options.order,
            convention=options.convention,
            nodes=options.nodes,
            sizes=cls.sizes,
            difficulty=options.difficulty,
            shallow_depth=options.shallow_depth if has_two_depths else None,
            whatif="whatif" in options.parts,
        )
        tree = good_tree(wanted, stream)
        return instance_of(_renamed(tree, cls.names(tree, stream)), options)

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
        return Tree.from_json(self.instance)

    @cached_property
    def search(self) -> GameSearch:
        tree, options = self.tree, self.options
        return GameSearch(tree, tree.root, tree.root_player, options.depth, options.order, options.convention)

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
        listed = dict.fromkeys([self.tree.root, *self.instance.get("rows", self.tree.values), *self.tree.children])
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

    def parts(self) -> list[Part]:
        return self.named_parts(self.options.parts)

    def drawn_nodes(self) -> int:
        draws_whole = self.options.kind == "tree" or "unvisited" in self.options.parts
        return len(self.whole.generated) if draws_whole else super().drawn_nodes()

    def answer(self) -> Json:
        answer = super().answer()
        if "unvisited" in self.options.parts:
            answer["unvisited"] = {
                "pruned": self.unvisited_states("skipped"),
                "beyond": self.unvisited_states("beyond"),
            }
        if "compare" in self.options.parts:
            answer["compare"] = {"complete": decision(self.complete), "shallow": decision(self.shallow)}
        if "whatif" in self.options.parts:
            cases = [
                {
                    **_span(case.span),
                    "move": case.move,
                    "value": "x" if case.value is None else json_value(case.value),
                }
                for case in self.whatif.cases
            ]
            answer["whatif"] = {
                "leaf": self.whatif.leaf.state,
                "node": self.whatif.cutoff.node.state,
                "cases": cases,
            }
        return answer


class TableProblem(TreeProblem):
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


def instance_of(tree: Tree, options: AdversarialOptions) -> Json:
    return {**tree.to_json(), "depth": options.depth, "order": options.order}


def _renamed(tree: Tree, names: dict[str, str]) -> Tree:
    children = {new: [names[child] for child in tree.children[old]] for old, new in names.items()}
    return Tree(names[tree.root], children, {new: tree.values[old] for old, new in names.items()}, tree.root_player)


def _span(span: Span) -> Json:
    return {**span._asdict(), "low": json_value(span.low), "high": json_value(span.high)}
