"""A game printed as a table of its states."""

from collections.abc import Iterator
from functools import cached_property
from string import ascii_uppercase

from generator.files.built_in import TEMPLATES
from generator.games.tree import Tree
from generator.kinds.shared.trees.options import TreeOptions
from generator.kinds.shared.trees.problem import TreeProblem
from generator.kinds.table.options import TableOptions
from generator.kinds.table.views import StateRow, TableView
from generator.model.stream import Stream

# In characters, of a state's name and those of its successors.
HALF_A_LINE = 26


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

    @classmethod
    def ignored_options(cls, options: TreeOptions) -> Iterator[tuple[str, str]]:
        yield from super().ignored_options(options)
        yield "on_tree", "a table prints no tree"

    @cached_property
    def view(self) -> TableView:
        children, values = self.tree.children, self.tree.values
        widths = (len(state) + len(", ".join(children.get(state, ()))) for state in self.tree.levels())
        return TableView(
            main_search=self.main_search,
            rules_given_in=self.rules_given_in,
            rows=[StateRow(state, children.get(state, ()), turn, values.get(state)) for state, turn in self.rows()],
            is_narrow=max(widths) < HALF_A_LINE,
            players_alternate=not self.tree.players,
        )
