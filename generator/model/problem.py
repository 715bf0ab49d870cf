"""What every kind of exercise provides."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Generic, NamedTuple, TypeVar

from generator import limits
from generator.errors import InputError
from generator.figures.shapes import Words
from generator.files.data import Json
from generator.model.options import Options
from generator.model.prompt import Prompt
from generator.model.stream import Stream


class Part(NamedTuple):
    """`templates/parts/<template>.xml` words it, about `subject`; `weight` sets its share of the points."""

    name: str
    template: str
    weight: float
    subject: object


KindOptions = TypeVar("KindOptions", bound=Options)


class Problem(ABC, Generic[KindOptions]):
    """A kind is a subclass; an object of it is one instance, solved.

    Instances come from the instructor (`own_instance`), from a finite list (`candidates`, filtered by
    `flaws`) or from `draw`.
    """

    summary: ClassVar[str]
    options_model: ClassVar[type[Options]]
    drill_template: ClassVar[str | None] = None

    def __init__(self, options: KindOptions, instance: Json) -> None:
        self.options = options
        self.instance = instance

    @classmethod
    def own_instance(cls, options: KindOptions, folder: Path) -> tuple[KindOptions, Json] | None:
        """The instance that the options fix for everyone, checked, with the options that suit it."""
        return None

    @classmethod
    def candidates(cls, options: KindOptions) -> Sequence[Json]:
        """Every instance, for kinds that have so few that a class may use them up."""
        return ()

    @classmethod
    def draw(cls, options: KindOptions, stream: Stream) -> Json:
        """A good instance."""
        return cls.first_good(options, stream.shuffled(cls.candidates(options)))

    @classmethod
    def first_good(cls, options: KindOptions, instances: Iterable[Json]) -> Json:
        failures: Counter[str] = Counter()
        for instance in instances:
            if (flaw := next(iter(cls(options, instance).flaws()), None)) is None:
                return instance
            failures[flaw] += 1
        raise impossible(failures)

    def flaws(self) -> Iterable[str]:
        """The conditions on a good instance that this one fails, cheapest first."""
        return ()

    def prompts(self, words: Words) -> Iterator[Prompt]:
        """The practice page's questions, worded by the template `drill_template`; the last only closes."""
        return iter(())

    def drawn_nodes(self) -> int:
        """The size of the largest tree that the sheets draw."""
        return 0

    def check_printable(self) -> None:
        if (nodes := self.drawn_nodes()) > limits.DRAWN_NODES:
            remedy = "make the problem smaller (a lower depth, say), or use 'poda solve --json'"
            raise InputError(f"a tree of {nodes:,} nodes is past the limit of {limits.DRAWN_NODES} on paper; {remedy}")

    @cached_property
    def mistakes(self) -> Sequence[object]:
        """What the usual mistakes lead to, for the key."""
        return ()

    @abstractmethod
    def parts(self) -> list[Part]: ...

    @abstractmethod
    def answer(self) -> Json: ...

    @abstractmethod
    def measures(self) -> dict[str, int]:
        """How hard the instance is, for the key."""


def impossible(failures: Counter[str]) -> InputError:
    conditions = "; ".join(f"{flaw} ({count} times)" for flaw, count in failures.most_common(3))
    return InputError(
        f"these settings admit no good instance. The conditions that failed: {conditions or 'no candidates'}. "
        "Change the difficulty or the options named"
    )
