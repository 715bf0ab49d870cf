"""What the templates of the kind `csp` read."""

from collections.abc import Collection
from dataclasses import dataclass

from generator import kit
from generator.kinds.csp import drawing
from generator.kinds.csp.instance import PRINTED, CspInstance
from generator.kinds.csp.results import Solved
from generator.kinds.csp.solver import Search, Value


@dataclass(frozen=True)
class CspView:
    """`solved` has the traces. `show` and `as_set` print a value and several."""

    instance: CspInstance
    solved: Solved
    show = staticmethod(drawing.shown)
    as_set = staticmethod(drawing.as_set)

    @property
    def has_domains_drawn(self) -> bool:
        return drawing.fits_graph(self.instance)

    def constraints(self, between: Collection[str] = ()) -> list[str]:
        """All, or those between two variables."""

        def text(first: str, relation: object, second: str) -> str:
            if not isinstance(relation, list):
                return f"{first} {PRINTED.get(str(relation), relation)} {second}".replace(" ", "\xa0")
            pairs = [f"({self.show(a)},\xa0{self.show(b)})" for a, b in relation]
            return f"({first},\xa0{second})\xa0∈\xa0{{{', '.join(pairs)}}}"

        return [text(*each) for each in self.instance.constraints if {*between} <= {each[0], each[2]}]

    def figures(self) -> list[kit.Figure]:
        graph = drawing.constraint_graph(self.instance, self.solved.csp.domains)
        return kit.in_rows([drawing.region_map(self.instance.regions), graph] if self.instance.regions else [graph])

    def box(self, removed: kit.BoxedField, variable: str, value: Value) -> int:
        return kit.box_of(removed, self.solved.assignment_name(variable, value))

    def assignment(self, values: dict[str, float | str]) -> str:
        return ", ".join(f"{name}\xa0=\xa0{self.show(value)}" for name, value in values.items())


@dataclass(frozen=True)
class SearchView:
    csp: CspView
    search: Search

    def tree(self, words: kit.Words) -> list[kit.Figure]:
        return kit.paged(words, lambda: drawing.search_tree(self.search))
