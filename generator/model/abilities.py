"""What only some kinds do. A kind takes any of these as further base classes."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import ClassVar, Self

from generator import limits
from generator.errors import InputError, log, refuse
from generator.figures.shapes import printable
from generator.files.data import Json
from generator.model.custom_parts import CustomPart
from generator.model.options import Options
from generator.model.part import Part
from generator.model.problem import KindInstance, KindOptions, Problem
from generator.model.stream import Stream


class Sampled(Problem[KindOptions, KindInstance]):
    """Its good instances are found by trying many, and rejecting those with `flaws`."""

    @classmethod
    def candidates(cls, options: KindOptions) -> Sequence[KindInstance]:
        """Every instance, if there are so few that a class may use them up."""
        return ()

    def flaws(self) -> Iterable[str]:
        """The conditions on a good instance that this one fails, cheapest first."""
        return ()

    @classmethod
    def draw(cls, options: KindOptions, stream: Stream) -> KindInstance:
        return cls.first_good(options, stream.shuffled(cls.candidates(options)))

    @classmethod
    def first_good(cls, options: KindOptions, instances: Iterable[KindInstance]) -> KindInstance:
        failures: Counter[str] = Counter()
        for instance in instances:
            if (flaw := next(iter(cls(options, instance).flaws()), None)) is None:
                return instance
            failures[flaw] += 1
        raise impossible(failures)


def attempts(wanted: str, most: int = 5000) -> Iterator[int]:
    """For a search by trial and error, which is refused if it has not found what is `wanted` after so many."""
    yield from range(most)
    raise impossible(Counter({wanted: most}))


def impossible(failures: Counter[str]) -> InputError:
    conditions = "; ".join(f"{flaw} ({count} times)" for flaw, count in (+failures).most_common(3))
    return InputError(
        f"these settings admit no good instance. The conditions that failed: {conditions or 'no candidates'}. "
        "Change the options in brackets, or the difficulty"
    )


class Customisable(Problem[KindOptions, KindInstance]):
    """An instructor may give the instance, in the exam file or to `poda solve`."""

    file_keys: ClassVar[Collection[str]] = ()
    """A file given to `poda solve` is of the kind of lowest rank that has any of its keys here."""
    table_algorithms: ClassVar[Collection[str]] = ()
    """A CSV or a workbook is of this kind if it is given with one of these algorithms."""

    @classmethod
    def read_instance(cls, options: KindOptions, folder: Path) -> tuple[KindOptions, KindInstance] | None:
        """The instance that the options fix for everyone, if any. A file may bring options of its own."""
        return None

    @classmethod
    def ignored_options(cls, options: KindOptions) -> Iterable[tuple[str, str]]:
        """Each option that the others leave without effect, and why."""
        return ()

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

    def why_senseless(self, part: str) -> str | None:
        """Why this part cannot be asked of the instructor's instance, if it cannot."""
        return None

    def state_names(self) -> Iterable[str]:
        """The names that the instructor gave to states."""
        return ()

    def drawn_nodes(self) -> int:
        """The size of the largest tree that the sheets draw."""
        return 0

    @classmethod
    def custom_instance(cls, options: KindOptions, folder: Path) -> tuple[KindOptions, KindInstance] | None:
        """With the options that suit it. Warns of each option that has no effect, and of each part left out."""
        for key, reason in cls.ignored_options(options):
            if key in options.given:
                log.warning(f"{_place(options)}{key} is ignored, because {reason}")
        custom = cls.read_instance(options, folder)
        return custom and (cls(*custom).sensible_options(), custom[1])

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

    def check_printable(self) -> None:
        refuse(_lookalikes(self.state_names()))
        if (nodes := self.drawn_nodes()) > limits.DRAWN_NODES:
            remedy = "make the problem smaller (a lower depth, say), or use 'poda solve --json'"
            raise InputError(f"a tree of {nodes:,} nodes is past the limit of {limits.DRAWN_NODES} on paper; {remedy}")


def _place(options: Options) -> str:
    """A problem given to `solve` has no id."""
    return f"exercise '{options.id}': " if options.id else ""


def _lookalikes(names: Iterable[str]) -> Iterator[str]:
    first: dict[str, str] = {}
    for name in names:
        if (other := first.setdefault(shown := printable(name).strip(), name)) != name:
            yield f"the fonts lack some letters, so '{other}' and '{name}' would both print as '{shown}'; rename one"


class InPlace(Problem[KindOptions, KindInstance]):
    """With `answers = "beside"`, some of its parts are answered on their figure or at their options."""

    def in_place(self, part: Part) -> Part:
        """That part as it is then asked. Its `placed` fields are those that its templates find room for."""
        return part


class Written(Problem[KindOptions, KindInstance]):
    """The instructor writes its questions, so it is for exam files alone and a student may meet them again."""

    @classmethod
    def with_files(cls, options: KindOptions, folder: Path) -> KindOptions:
        """With the contents of the files that the options name, so that the record is whole."""
        return options

    def custom_parts(self) -> dict[str, CustomPart]:
        return self.options.custom_parts()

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
