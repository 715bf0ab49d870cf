"""A game printed as its complete tree."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property, partial
from string import ascii_uppercase

from generator.figures.shapes import Figure, Words
from generator.files.built_in import TEMPLATES
from generator.games.tree import Tree
from generator.kinds.shared.trees.instance import TreeInstance
from generator.kinds.shared.trees.options import TreeOptions
from generator.kinds.shared.trees.problem import TreeProblem
from generator.kinds.tree.on_figure import SearchForm, nodes_to_tick
from generator.kinds.tree.options import DrawnTreeOptions
from generator.kinds.tree.views import DrawnTreeView
from generator.model.abilities import InPlace
from generator.model.answer_sheet import BoxedField
from generator.model.fields import with_mistakes
from generator.model.forms import never_empty, on_figure
from generator.model.part import Part
from generator.model.stream import Stream


class DrawnTreeProblem(TreeProblem, InPlace[TreeOptions, TreeInstance]):
    templates, rank = TEMPLATES / "kinds/tree", 10
    summary = "A drawn game tree with a static value beside every node"
    options_model = DrawnTreeOptions
    sizes = (25, 40)

    @classmethod
    def names(cls, tree: Tree, stream: Stream) -> dict[str, str]:
        """A letter for the level and a number from the left, which makes depths easy to see."""
        levels = tree.levels()
        depths = list(levels.values())
        return {
            state: f"{ascii_uppercase[depth]}{index - depths.index(depth) + 1 if depth else ''}"
            for index, (state, depth) in enumerate(levels.items())
        }

    @classmethod
    def ignored_options(cls, options: TreeOptions) -> Iterator[tuple[str, str]]:
        yield from super().ignored_options(options)
        if "alphabeta" not in options.parts:
            yield "on_tree", "parts does not have 'alphabeta'"

    def predictable_fields(self) -> Collection[str]:
        """A random tree's names give each node's depth."""
        return [] if self.options.is_custom else ["unvisited.beyond"]

    def in_place(self, part: Part) -> Part:
        """A state that two paths reach is drawn twice, and could not be told apart."""
        if part.name not in ("minimax", "alphabeta", "unvisited") or self.options.place_of("alphabeta") == "room":
            return part
        if len({node.state for node in self.whole.generated}) < len(self.whole.generated):
            return part
        return self._unvisited_on_figure(part) if part.name == "unvisited" else self._search_on_figure(part)

    def _search_on_figure(self, part: Part) -> Part:
        prunes = part.name == "alphabeta"
        trace = self.trace if prunes else self.shallow
        form = SearchForm(trace, prunes, self.notation, self.tree.values, self._faces)
        slips = [(each.name, form.fields(each.trace, each.moves[-1])) for each in self.mistakes if prunes]
        fields = with_mistakes(form.fields(trace, trace.move), slips)
        return replace(on_figure(part, form.figures, fields, "values", "pruned"), working=0, follow=form.follow)

    def _unvisited_on_figure(self, part: Part) -> Part:
        def figures(words: Words, field: BoxedField) -> list[Figure]:
            return nodes_to_tick(words, self.whole, self.tree.values, self._faces, field)

        return on_figure(
            part, figures, part.fields if self.options.is_custom else [never_empty(part.fields[0])], "pruned"
        )

    def drawn_nodes(self) -> int:
        return len(self.whole.generated)

    @cached_property
    def view(self) -> DrawnTreeView:
        return DrawnTreeView(
            main_search=self.main_search,
            rules_given_in=self.rules_given_in,
            is_regular=self.options.regular,
            players_alternate=not self.tree.players,
            tree=self._figures,
            roomy_tree=partial(self._figures, roomy=True),
        )

    def _figures(self, words: Words, roomy: bool = False) -> list[Figure]:
        return self.drawing(words).whole(self.whole, self.tree.values, roomy=roomy)
