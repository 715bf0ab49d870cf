"""Entropy, gains, and the tree that ID3 learns."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from generator import kit
from generator.files.built_in import TEMPLATES
from generator.kinds.id3 import parts, prompts
from generator.kinds.id3.instance import Id3Instance, read_examples
from generator.kinds.id3.options import Id3Options
from generator.kinds.id3.sampler import THREE_VALUES, TWO_VALUES, random_tables, with_telling_examples
from generator.kinds.id3.solver import Node, split
from generator.kinds.id3.views import Id3View

# Several times what rounding may lose, so that it never changes the tree.
CLEAR = 0.03
PRINTED_EXAMPLES, PRINTED_ATTRIBUTES, PRINTED_NODES = 30, 6, 40


class Id3Problem(kit.Customisable[Id3Options, Id3Instance], kit.Sampled[Id3Options, Id3Instance]):
    templates, rank = TEMPLATES / "kinds/id3", 175
    file_keys, table_algorithms = ("examples",), ("id3",)
    summary = "A decision tree from a table of examples: entropy, gains and ID3"
    options_model, instance_model = Id3Options, Id3Instance

    @classmethod
    def read_instance(cls, options: Id3Options, folder: Path) -> tuple[Id3Options, Id3Instance] | None:
        if options.file is None:
            return None
        instance = read_examples(folder / options.file)
        return cls(options, instance).with_suitable_parts(), instance

    @classmethod
    def ignored_options(cls, options: Id3Options) -> Iterator[tuple[str, str]]:
        if options.file is not None:
            yield from ((key, "file fixes the table") for key in ("examples", "attributes", "splits"))

    @classmethod
    def asking_for(cls, algorithm: str | None) -> kit.Json:
        return super().asking_for(None if algorithm == "id3" else algorithm)

    def why_senseless(self, part: str) -> str | None:
        if part != "gains" and not self.view.inner:
            return "all the examples have one class"
        return (
            'there is no new example; add a row whose class is "?"'
            if part == "classify" and not self.view.new
            else None
        )

    def state_names(self) -> Iterable[str]:
        return self.instance.header

    def check_printable(self) -> None:
        super().check_printable()
        data, nodes = self.instance.data, len(self.view.inner) + len(self.view.leaves)
        sizes = [
            ("examples", len(data.examples), PRINTED_EXAMPLES),
            ("attributes", len(data.attributes), PRINTED_ATTRIBUTES),
        ]
        kit.refuse_past_paper([*sizes, ("nodes", nodes, PRINTED_NODES)])

    @classmethod
    def draw(cls, options: Id3Options, stream: kit.Stream) -> Id3Instance:
        good = cls.first_good(options, random_tables(options, stream))
        return with_telling_examples(good, cls(options, good).view.root, stream)

    def flaws(self) -> Iterator[str]:
        view, data, known = self.view, self.instance.data, THREE_VALUES | TWO_VALUES
        if len(counts := data.counts(data.examples)) < 2 or min(counts) < len(data.examples) / 4:
            yield "enough examples of each class"
        if any(len(data.values[name]) < len(known[name]) for name in data.attributes):
            yield "an example with each value"
        if len(view.inner) != self.options.splits:
            yield "a tree of that size (splits, examples)"
        if not all(any(leaf.counts) for leaf in view.leaves):
            yield "examples in every branch (splits, examples)"
        if any(
            0 <= node.best.gain - each.gain < CLEAR
            for node in view.inner
            for each in node.splits
            if each is not node.best
        ):
            yield "one clearly best attribute at each node (splits, examples)"
        if any(each.gain < CLEAR / 3 for each in view.root.splits):
            yield "some gain from every attribute"

    @cached_property
    def view(self) -> Id3View:
        return Id3View(self.instance)

    def part(self, name: str) -> kit.Part:
        return {"gains": parts.gains_part, "tree": parts.tree_part, "classify": parts.classify_part}[name](self.view)

    def answer(self) -> kit.Json:
        def nested(node: Node) -> object:
            return (
                {node.best.attribute: {v: nested(each) for v, each in node.children.items()}}
                if node.children
                else node.label
            )

        view, data = self.view, self.instance.data
        gains = {name: round(split(data, data.examples, name).gain, 9) for name in data.attributes}
        classes = [view.root.leaf_for(each).label for each in self.instance.new_examples]
        return {"entropy": round(view.root.entropy, 9), "gains": gains, "tree": nested(view.root), "classes": classes}

    def measures(self) -> dict[str, int]:
        return {"compared": sum(len(node.splits) for node in self.view.inner)}

    def prompts(self, words: kit.Words) -> Iterator[kit.Prompt]:
        return self._steps(words, False)

    def slides(self, words: kit.Words) -> Iterator[kit.Prompt]:
        return self._steps(words, True)

    def _steps(self, words: kit.Words, is_slide: bool) -> Iterator[kit.Prompt]:
        view, tree = self.view, kit.whole_tree(self.view.branch(words, self.view.root))
        for node in view.inner[: 1 if self.options.parts == ["gains"] else None]:
            yield from prompts.node_prompts(view, words, node, is_slide)
        if "classify" in self.options.parts:
            yield from prompts.class_prompts(view, tree)
        yield kit.Prompt("end", (), (), {}, "", tree)
