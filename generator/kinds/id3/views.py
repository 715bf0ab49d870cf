"""What the templates of the kind `id3` read, with its figures."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

from generator import kit
from generator.kinds.id3.instance import Id3Instance
from generator.kinds.id3.solver import Data, Example, Node, Split, entropy, id3

ROUNDING = kit.Rounding(3, 0.005)
INVENTED = 2


@dataclass(frozen=True)
class Id3View:
    instance: Id3Instance
    rounding = ROUNDING
    entropy = staticmethod(entropy)

    @property
    def data(self) -> Data:
        return self.instance.data

    @cached_property
    def root(self) -> Node:
        return id3(self.data)

    @cached_property
    def inner(self) -> list[Node]:
        return [node for node in self.root.walk() if node.children]

    @cached_property
    def leaves(self) -> list[Node]:
        return [node for node in self.root.walk() if not node.children]

    @cached_property
    def new(self) -> list[Example]:
        """Those given or else a few that the table lacks."""
        names, seen = self.data.attributes, {tuple(row[:-1]) for row in self.instance.examples}
        unseen = (each for each in product(*(self.data.values[name] for name in names)) if each not in seen)
        return self.instance.new_examples or [dict(zip(names, each, strict=True)) for each in islice(unseen, INVENTED)]

    def word(self, words: kit.Words, text: str) -> str:
        return words[f"option_{text}"] if self.instance.translated else text

    def logarithms(self) -> list[kit.Figure]:
        """So that no calculator is needed."""
        numbers, count = range(2, max(2, len(self.data.examples)) + 1), int(kit.current_page().width // 35) - 1
        pieces = (numbers[start : start + count] for start in range(0, len(numbers), count))
        logs = (
            [["n", *map(str, each)], ["log n (base 2)", *(kit.printed(ROUNDING(math.log2(n))) for n in each)]]
            for each in pieces
        )
        return list(map(kit.small_table, logs))

    def remainder_of(self, split: Split) -> str:
        """Such as 5/8 · 0,971 + 3/8 · 0."""
        total, used = sum(map(sum, split.branches.values())), filter(any, split.branches.values())
        return " + ".join(f"{sum(counts)}/{total}\xa0·\xa0{kit.printed(ROUNDING(entropy(counts)))}" for counts in used)

    def table(self, words: kit.Words, node: Node) -> kit.Figure:
        """The examples that reach that node."""
        own = [
            row
            for row, each in zip(self.instance.examples, self.data.examples, strict=True)
            if node.path.items() <= each.items()
        ]
        return kit.small_table([[self.word(words, text) for text in row] for row in (self.instance.header, *own)])

    def branch(self, words: kit.Words, node: Node, known: Collection[Node] | None = None) -> kit.Branch:
        """An inner node that is not among the `known` is drawn as a question."""
        is_open = bool(node.children) and known is not None and node not in known
        text = "?" if is_open else self.word(words, node.best.attribute if node.children else node.label)
        width = max(20, math.ceil(kit.text_width(text, "value")) + 12)
        frame = kit.Box("node", 0, 0, width, 15, 2) if node.children else kit.Box("evaluated", 0, 0, width, 15, 7.5)
        shapes: list[kit.Shape] = [frame, kit.Text("value", 0, 0, text)]
        values = [self.word(words, value) for value in node.path.values()]
        shapes += [kit.Text("name", 0, -13.5, value) for value in values[-1:]]
        children: Sequence[Node] = () if is_open else list(node.children.values())
        return kit.Branch(
            kit.card(shapes, -19 if values else -7.5, 7.5), [self.branch(words, each, known) for each in children]
        )

    def tree(self, words: kit.Words) -> list[kit.Figure]:
        return kit.paged(words, lambda: self.branch(words, self.root))
