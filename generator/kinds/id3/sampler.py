"""Random tables of examples, labelled by a hidden tree."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product, zip_longest

from generator import kit
from generator.kinds.id3.instance import Id3Instance
from generator.kinds.id3.options import Id3Options
from generator.kinds.id3.solver import Example, Node

ATTEMPTS, NEW = 5000, 3
# Each has its translation in words.toml.
THREE_VALUES = {"Cielo": ("sol", "nubes", "lluvia"), "Temperatura": ("baja", "media", "alta")}
TWO_VALUES = {"Viento": ("flojo", "fuerte"), "Día": ("laborable", "festivo"), "Tráfico": ("fluido", "denso")}
TARGET, LABELS = "Bici", ("sí", "no")


def random_tables(options: Id3Options, stream: kit.Stream) -> Iterator[Id3Instance]:
    for _ in range(ATTEMPTS):
        many = 1 if options.examples + NEW <= 3 * 2 ** (options.attributes - 1) else 2
        chosen = [*stream.shuffled(THREE_VALUES.items())[:many], *stream.shuffled(TWO_VALUES.items())]
        values = dict(stream.shuffled(chosen[: options.attributes]))
        every = stream.shuffled(dict(zip(values, each, strict=True)) for each in product(*values.values()))
        leaves = _leaves(values, options.splits, stream)
        rows = [[*each.values(), _label(each, leaves)] for each in every[: options.examples]]
        new = [list(each.values()) for each in every[options.examples :]]
        yield Id3Instance.model_construct(header=[*values, TARGET], examples=rows, new=new, translated=True)


def with_telling_examples(instance: Id3Instance, root: Node, stream: kit.Stream) -> Id3Instance:
    """Of its new examples, a few that end in different leaves, as deep as they can be."""
    by_leaf: dict[int, list[list[str]]] = {}
    for row, example in zip(instance.new, instance.new_examples, strict=True):
        by_leaf.setdefault(id(root.leaf_for(example)), []).append(row)
    leaves = sorted(root.walk(), key=lambda node: len(node.path) < 2)
    ranked = [row for rows in zip_longest(*(by_leaf.get(id(each), ()) for each in leaves)) for row in rows if row]
    new = stream.shuffled(ranked[:NEW])
    return Id3Instance(header=instance.header, examples=instance.examples, new=new, translated=True)


def _leaves(values: Mapping[str, Sequence[str]], splits: int, stream: kit.Stream) -> list[tuple[Example, str]]:
    """Each leaf's conditions and class."""
    paths: list[Example] = [{}]
    for _ in range(splits):
        path = stream.choice([each for each in paths if len(each) < len(values)])
        name = stream.choice([each for each in values if each not in path])
        paths = [*(each for each in paths if each is not path), *({**path, name: value} for value in values[name])]
    return [(path, stream.choice(LABELS)) for path in paths]


def _label(example: Example, leaves: Sequence[tuple[Example, str]]) -> str:
    return next(label for path, label in leaves if path.items() <= example.items())
