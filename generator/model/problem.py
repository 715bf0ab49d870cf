"""What every kind of exercise provides. docs/new-kind.md walks through one."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from generator.figures.shapes import Figure, Words
from generator.model.instance import Instance
from generator.model.options import Options
from generator.model.part import Part
from generator.model.prompt import Prompt
from generator.model.stream import Stream

KindOptions = TypeVar("KindOptions", bound=Options)
KindInstance = TypeVar("KindInstance", bound=Instance)
Answer = Mapping[str, object]


class Problem(ABC, Generic[KindOptions, KindInstance]):
    """A kind is a subclass, and an object of it is one instance, solved. abilities.py has what only some kinds do."""

    summary: ClassVar[str]
    options_model: ClassVar[type[Options]]
    instance_model: ClassVar[type[Instance]]
    templates: ClassVar[Path]
    """The folder of its wording. What that lacks is looked for in the folders of its base classes."""
    rank: ClassVar[int] = 1000
    """Its place in lists of kinds."""
    rules_given_in: int | None = None
    """poda sets it to the number of an earlier exercise on the sheet whose rules also hold here."""

    def __init__(self, options: KindOptions, instance: KindInstance) -> None:
        self.options, self.instance = options, instance

    @classmethod
    @abstractmethod
    def draw(cls, options: KindOptions, stream: Stream) -> KindInstance:
        """A good instance. All its randomness comes from `stream`."""

    @property
    def view(self) -> object:
        """All that the macros of kind.xml and steps.xml may read."""
        return self

    @abstractmethod
    def part(self, name: str) -> Part:
        """One of those that the options ask for."""

    @abstractmethod
    def answer(self) -> Answer:
        """As JSON, for the record."""

    def measures(self) -> dict[str, int]:
        """How hard the instance is, for the key."""
        return {}

    def prompts(self, words: Words) -> Iterator[Prompt]:
        """The steps of the practice page, if it has steps.xml. The last only closes."""
        return iter(())

    def slides(self, words: Words) -> Iterator[Prompt]:
        """The same steps for a lecture, where a picture may show the answer, and had better stay in its place."""
        return self.prompts(words)

    def solved_figure(self, words: Words) -> Figure | None:
        """For `poda figure --solved`."""
        return next((last.picture for last in deque(self.prompts(words), 1)), None)

    def drilled_parts(self) -> Mapping[str, "Problem[Any, Any]"]:
        """If its steps leave out some of its parts: for each part that has steps, a problem that has those."""
        return {}

    def predictable_fields(self) -> Collection[str]:
        """Those, as `part.field`, whose answer is nearly the same for everyone. They earn no points."""
        return ()

    def state_name(self, state: str) -> str:
        """What the sheets call an option of a field."""
        return state

    def check(self) -> None:
        """Raise InputError if a stored instance cannot be one of this kind."""
        return
