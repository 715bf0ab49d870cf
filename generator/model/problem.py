"""What every kind of exercise provides."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Generic, Self, TypeVar

from generator import limits
from generator.errors import InputError, log, refuse
from generator.figures.shapes import Words, printable
from generator.files.data import Json
from generator.files.markdown import images_in
from generator.files.pictures import picture_of
from generator.files.text import read_bytes
from generator.files.wording import every_text
from generator.model.instance import Instance
from generator.model.options import Options
from generator.model.own_parts import OwnPart
from generator.model.part import Part
from generator.model.prompt import Prompt
from generator.model.stream import Stream

KindOptions = TypeVar("KindOptions", bound=Options)
KindInstance = TypeVar("KindInstance", bound=Instance)
Answer = Mapping[str, object]
"""What `solve --json` prints; each family of kinds has a TypedDict for its own."""


class Problem(ABC, Generic[KindOptions, KindInstance]):
    """A kind is a subclass; an object of it is one instance, solved.

    Instances come from the instructor (`read_instance`), from a finite list (`candidates`, filtered by
    `flaws`) or from `draw`.
    """

    summary: ClassVar[str]
    options_model: ClassVar[type[Options]]
    instance_model: ClassVar[type[Instance]]
    is_written: ClassVar[bool] = False
    """Whether the instructor writes its questions."""
    drill_template: ClassVar[str | None] = None
    rules_given_in: int | None = None
    """The number of an earlier exercise on the sheet whose rules also hold here."""

    def __init__(self, options: KindOptions, instance: KindInstance) -> None:
        self.options = options
        self.instance = instance

    @classmethod
    def with_files(cls, options: KindOptions, folder: Path) -> KindOptions:
        """With the figures that the instructor's text names, so that the record is whole."""
        pictures = dict(options.pictures)
        for place, wording in options.texts():
            for name in (name for text in every_text(wording) for name in images_in(text) if name not in pictures):
                try:
                    pictures[name] = picture_of(read_bytes(folder / name, limits.BANK_BYTES), name)
                except InputError as error:
                    raise error.at(place) from None
        return options.model_copy(update={"pictures": pictures, "points": _total_points(options)})

    @classmethod
    def own_instance(cls, options: KindOptions, folder: Path) -> tuple[KindOptions, KindInstance] | None:
        """The instance that the options fix for everyone, checked, with the options that suit it.

        Warns of each option that has no effect, and of each part that is left out.
        """
        for key, reason in cls.ignored_options(options):
            if key in options.given:
                log.warning(f"{_place(options)}{key} is ignored, because {reason}")
        own = cls.read_instance(options, folder)
        if own is None or options.edition == 1:
            return own
        return cls(*own).sensible_options(), own[1]

    @classmethod
    def read_instance(cls, options: KindOptions, folder: Path) -> tuple[KindOptions, KindInstance] | None:
        """What `own_instance` starts from; a file may bring options of its own."""
        return None

    @classmethod
    def solving_defaults(cls, position: str) -> Json:
        """The options of `poda solve` for a position, in place of the presets."""
        return {}

    @classmethod
    def asking_for(cls, algorithm: str | None) -> Json:
        """The options with which `poda solve` runs that algorithm, or its usual one."""
        if algorithm:
            raise InputError("algorithm: it does not apply to this problem; leave it out")
        return {}

    @classmethod
    def ignored_options(cls, options: KindOptions) -> Iterable[tuple[str, str]]:
        """Each option that the others leave without effect, and why."""
        return ()

    def why_senseless(self, part: str) -> str | None:
        """Why this part cannot be asked of the instructor's own instance, if it cannot."""
        return None

    def with_suitable_parts(self) -> KindOptions:
        """Of parts that nobody asked for by name, those that make no sense are dropped without a warning."""
        if "parts" in self.options.given:
            return self.options
        suitable = [part for part in self.options.weights() if not self.why_senseless(part)]
        return self.options.model_copy(update={"parts": suitable})

    def sensible_options(self) -> KindOptions:
        asked: Sequence[str] = getattr(self.options, "parts", None) or ()
        reasons = {part: reason for part in asked if (reason := self.why_senseless(part))}
        if not reasons:
            return self.options
        if len(reasons) == len(asked):
            refuse(f"parts: '{part}' cannot be asked, because {why}; choose another" for part, why in reasons.items())
        for part, reason in reasons.items():
            log.warning(f"{_place(self.options)}the part '{part}' is left out, because {reason}")
        kept: dict[str, object] = {"parts": [part for part in asked if part not in reasons]}
        for key in ("part_points", "room"):
            if isinstance(table := getattr(self.options, key), dict):
                kept[key] = {part: amount for part, amount in table.items() if part not in reasons} or None
        return self.options.model_copy(update=kept)

    @classmethod
    def candidates(cls, options: KindOptions) -> Sequence[KindInstance]:
        """Every instance, for kinds that have so few that a class may use them up."""
        return ()

    @classmethod
    def draw(cls, options: KindOptions, stream: Stream) -> KindInstance:
        """A good instance."""
        return cls.first_good(options, stream.shuffled(cls.candidates(options)))

    @classmethod
    def draw_unseen(cls, options: KindOptions, stream: Stream, seen: Collection[str]) -> KindInstance:
        """For a student who had, in earlier exams, the questions with the `seen` fingerprints."""
        return cls.draw(options, stream)

    def question_prints(self) -> Iterable[str]:
        """The fingerprints of its questions, if a student could meet those again in another instance."""
        return ()

    def repeats(self, seen: Collection[str]) -> int:
        """How many of its questions are among the `seen`."""
        return 0

    @property
    def void_count(self) -> int:
        """How many of its questions were made void after it was dealt."""
        return 0

    def corrected(self) -> Self:
        """As it should be asked from now on, with the corrections made since it was dealt."""
        return self

    @classmethod
    def first_good(cls, options: KindOptions, instances: Iterable[KindInstance]) -> KindInstance:
        failures: Counter[str] = Counter()
        for instance in instances:
            if (flaw := next(iter(cls(options, instance).flaws()), None)) is None:
                return instance
            failures[flaw] += 1
        raise impossible(failures)

    def check(self) -> None:
        """Raise InputError if a stored instance cannot be one of this kind."""
        return

    def flaws(self) -> Iterable[str]:
        """The conditions on a good instance that this one fails, cheapest first."""
        return ()

    def foregone_fields(self) -> Collection[str]:
        """Those, as `part.field`, whose answer is nearly the same in all instances drawn with these options."""
        return ()

    def weighed(self, part: Part) -> Part:
        """The part, with no weight on a foregone field. If the working earns points, it gets that field's too."""
        foregone = self.foregone_fields() if self.options.edition > 1 else ()
        fields = [replace(each, weight=0) if f"{part.name}.{each.name}" in foregone else each for each in part.fields]
        before, after = (sum(each.weight for each in group if each.is_closed) for group in (part.fields, fields))
        if after == before or not part.working:
            return replace(part, fields=fields)
        return replace(part, fields=fields, working=1 - (1 - part.working) * after / before)

    def prompts(self, words: Words) -> Iterator[Prompt]:
        """The practice page's questions, worded by the template `drill_template`; the last only closes."""
        return iter(())

    def drawn_nodes(self) -> int:
        """The size of the largest tree that the sheets draw."""
        return 0

    def state_name(self, state: str) -> str:
        """What a field calls a state."""
        return state

    @cached_property
    def mistakes(self) -> Sequence[object]:
        """The mistaken searches behind the fields' own `mistakes`, where the whole problem shares them."""
        return ()

    def state_names(self) -> Iterable[str]:
        """The names that the instructor gave to states."""
        return ()

    def check_printable(self) -> None:
        refuse(_lookalikes(self.state_names()))
        if (nodes := self.drawn_nodes()) > limits.DRAWN_NODES:
            remedy = "make the problem smaller (a lower depth, say), or use 'poda solve --json'"
            raise InputError(f"a tree of {nodes:,} nodes is past the limit of {limits.DRAWN_NODES} on paper; {remedy}")

    def parts(self) -> list[Part]:
        """Every search that the sheets show is done by the time this returns."""
        title = self.options.title if not self.options.weights() else ""
        own = (part.part(name, self.options.pictures, title) for name, part in self.own_parts().items())
        return [*(self.weighed(self.part(name)) for name in self.options.weights()), *own]

    def own_parts(self) -> dict[str, OwnPart]:
        return self.options.own_parts()

    @abstractmethod
    def part(self, name: str) -> Part:
        """One of those that the options ask for."""

    @abstractmethod
    def answer(self) -> Answer: ...

    @abstractmethod
    def measures(self) -> dict[str, int]:
        """How hard the instance is, for the key."""


def impossible(failures: Counter[str]) -> InputError:
    conditions = "; ".join(f"{flaw} ({count} times)" for flaw, count in (+failures).most_common(3))
    return InputError(
        f"these settings admit no good instance. The conditions that failed: {conditions or 'no candidates'}. "
        "Change the options in brackets, or the difficulty"
    )


def _total_points(options: Options) -> float | None:
    """The instructor's parts may have points of their own, within the exercise's."""
    fixed, total = options.fixed_points(), options.points
    own, is_all = round(sum(fixed.values()), 3), bool(fixed) and fixed.keys() == options.all_weights().keys()
    if total is not None and (own != total if is_all else own >= total):
        raise InputError(f"points: its own parts add up to {own:g}, which does not fit its {total:g}; change either")
    return own if is_all and not options.part_points else total


def _place(options: Options) -> str:
    """A problem given to `solve` has no id."""
    return f"exercise '{options.id}': " if options.id else ""


def _lookalikes(names: Iterable[str]) -> Iterator[str]:
    first: dict[str, str] = {}
    for name in names:
        if (other := first.setdefault(shown := printable(name).strip(), name)) != name:
            yield f"the fonts lack some letters, so '{other}' and '{name}' would both print as '{shown}'; rename one"
