"""ID3, as in Quinlan and in Mitchell, with the counts and gains behind each split."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

Example = Mapping[str, str]
MISTAKES = ("unweighted", "natural_log", "remainder_as_gain")
# Gains are compared with so many decimals, so that those which are equal in theory tie.
COMPARED = 11


@dataclass(frozen=True)
class Data:
    """`target` is the column with the class."""

    attributes: Sequence[str]
    target: str
    examples: Sequence[Example]

    @cached_property
    def values(self) -> dict[str, list[str]]:
        """Of every column, in the order in which they first appear."""
        columns = (*self.attributes, self.target)
        return {name: list(dict.fromkeys(each[name] for each in self.examples)) for name in columns}

    def counts(self, examples: Sequence[Example]) -> tuple[int, ...]:
        labels = [each[self.target] for each in examples]
        return tuple(map(labels.count, self.values[self.target]))


def entropy(counts: Sequence[int], mistake: str = "") -> float:
    log, total = math.log if mistake == "natural_log" else math.log2, sum(counts)
    return sum(count / total * log(total / count) for count in counts if count)


class Split(NamedTuple):
    """`branches` has, for each value of the attribute, how many examples of each class have it."""

    attribute: str
    branches: dict[str, tuple[int, ...]]
    remainder: float
    gain: float


def split(data: Data, examples: Sequence[Example], attribute: str, mistake: str = "") -> Split:
    branches = {value: data.counts([e for e in examples if e[attribute] == value]) for value in data.values[attribute]}
    used = [counts for counts in branches.values() if any(counts)]
    shares = (1 / len(used) if mistake == "unweighted" else sum(counts) / len(examples) for counts in used)
    remainder = sum(share * entropy(counts, mistake) for share, counts in zip(shares, used, strict=True))
    gain = remainder if mistake == "remainder_as_gain" else entropy(data.counts(examples), mistake) - remainder
    return Split(attribute, branches, remainder, round(gain, COMPARED) + 0)


@dataclass(eq=False)
class Node:
    """`path` has the values that lead to it, and `label` its commonest class. A leaf has no `splits` to compare."""

    path: Mapping[str, str]
    counts: tuple[int, ...]
    label: str
    splits: Sequence[Split] = ()
    children: dict[str, "Node"] = field(default_factory=dict)

    @property
    def best(self) -> Split:
        """A tie goes to the first."""
        return max(self.splits, key=lambda each: each.gain)

    @property
    def entropy(self) -> float:
        return entropy(self.counts)

    @property
    def is_pure(self) -> bool:
        return sum(map(bool, self.counts)) == 1

    def walk(self) -> Iterator["Node"]:
        """Each node before its branches."""
        yield self
        for child in self.children.values():
            yield from child.walk()

    def leaf_for(self, example: Example) -> "Node":
        return self.children[example[self.best.attribute]].leaf_for(example) if self.children else self


def id3(data: Data, mistake: str = "") -> Node:
    """A branch with no examples takes its parent's commonest class, and a tie goes to the class that comes first."""

    def grow(examples: Sequence[Example], path: Mapping[str, str], default: str) -> Node:
        counts, left = data.counts(examples), [name for name in data.attributes if name not in path]
        node = Node(path, counts, data.values[data.target][counts.index(max(counts))] if examples else default)
        if examples and left and not node.is_pure:
            scored = data.examples if mistake == "root_gains" else examples
            node.splits = [split(data, scored, name, mistake) for name in left]
            for value in data.values[name := node.best.attribute]:
                own = [each for each in examples if each[name] == value]
                node.children[value] = grow(own, {**path, name: value}, node.label)
        return node

    return grow(data.examples, {}, "")
