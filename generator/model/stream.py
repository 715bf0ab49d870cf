"""Random choices that are the same on every machine."""

import hashlib
import json
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Stream:
    """A random stream named by its labels.

    Only `random.random()` is promised to stay the same across Python versions, so all else is built on it.
    """

    def __init__(self, *labels: object) -> None:
        digest = hashlib.sha256(json.dumps(labels).encode()).digest()
        self.fraction = random.Random(int.from_bytes(digest, "big")).random

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + int(self.fraction() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def choice(self, items: Sequence[Item]) -> Item:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.fraction())
