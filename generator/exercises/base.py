"""What every kind of exercise provides."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from generator import limits
from generator.errors import InputError
from generator.exercises.drill import Prompt
from generator.exercises.stream import Stream
from generator.figures.shapes import Words
from generator.files.data import Json, Strict
from generator.files.text import tidy

Difficulty = Literal["easy", "medium", "hard"]
Presets = Mapping[Difficulty, Json]


def _once_each(items: list[str]) -> list[str]:
    if repeated := [item for item, times in Counter(items).items() if times > 1]:
        raise ValueError(f"'{repeated[0]}' is listed twice; keep one")
    return items


def _decimal_comma(given: object) -> object:
    return str(given).replace(",", ".") if isinstance(given, str | bool) else given


Item = TypeVar("Item")
Choices = Annotated[list[Item], Field(min_length=1), AfterValidator(_once_each)]
Line = Annotated[str, Field(max_length=200), AfterValidator(tidy)]
Points = Annotated[float, Field(ge=0.1, le=1000), BeforeValidator(_decimal_comma)]


class Options(Strict):
    """A table `[[exercise]]` of the exam file, with its difficulty's presets filled in.

    `given` holds the keys that did not come from a preset.
    """

    presets: ClassVar[Presets] = {}

    kind: str
    id: Line = Field("", description="keeps the instances when exercises are reordered")
    title: Line = Field("", description="replaces the kind's own heading")
    points: Points | None = Field(None, description="by default, a share of what is left of 10")
    difficulty: Difficulty = Field("medium", description="presets for the options below")
    given: frozenset[str] = Field(frozenset(), exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _with_presets(cls, given: Json) -> Json:
        return {**cls.preset_for(given), **given, "given": frozenset(given)}

    @classmethod
    def preset_for(cls, given: Json) -> Json:
        chosen: Any = str(given.get("difficulty"))
        return cls.presets.get(chosen, cls.presets.get("medium", {}))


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
