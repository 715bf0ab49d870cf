"""Who gets which variant, and each variant's instances."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, islice

from anyascii import anyascii

from generator.errors import InputError, log, plural
from generator.exam.roster import Student
from generator.exam.spec import Exam
from generator.files.data import Json
from generator.kinds.registry import kind_named
from generator.model.options import Options
from generator.model.stream import Stream

# No vowels and no look-alikes: a code spells no word, and a spreadsheet takes none for a number or a date.
LETTERS = "BCDFGHJKLMNPQRTVWXZ"
DIGITS = "2346789"
CODE_LENGTH = 5


@dataclass
class Variant:
    """It belongs to a student or else has a number. `instances`, by exercise id, holds those already settled."""

    student: Student | None
    number: int = 0
    code: str = ""
    instances: dict[str, Json] = field(default_factory=dict)

    @property
    def key(self) -> str:
        return self.student.key if self.student else f"variant:{self.number}"

    @property
    def stem(self) -> str:
        """A file name that every system accepts."""
        words = re.findall("[A-Za-z0-9]+", anyascii(self.student.name)) if self.student else [f"{self.number:03}"]
        return f"{'-'.join(words)[:60]}-{self.code}".lstrip("-")


def give_codes(variants: list[Variant], seed: str) -> None:
    taken = {variant.code for variant in variants}
    for variant in sorted((v for v in variants if not v.code), key=lambda v: (v.number, v.key)):
        variant.code = next(code for code in _codes(Stream(seed, "code", variant.key)) if code not in taken)
        taken.add(variant.code)


def _codes(stream: Stream) -> Iterator[str]:
    for _ in count():
        yield stream.choice(LETTERS) + "".join(stream.choice(LETTERS + DIGITS * 2) for _ in range(CODE_LENGTH - 1))


def instance_for(variant: Variant, options: Options, seed: str) -> Json:
    """It depends on the seed, the student and the exercise only."""
    if options.id in variant.instances:
        return variant.instances[options.id]
    try:
        return kind_named(options.kind).draw(options, Stream(seed, "instance", variant.key, options.id))
    except InputError as error:
        raise error.at(f"exercise '{options.id}'") from None


def settle_shared(exam: Exam, variants: list[Variant], seed: str) -> None:
    """Hand out the instances that are not drawn student by student: the instructor's, and scarce ones."""
    for options in exam.exercises:
        waiting = [variant for variant in variants if options.id not in variant.instances]
        if options.id in exam.own:
            for variant in waiting:
                variant.instances[options.id] = exam.own[options.id]
        elif waiting and (pool := _pool(options, seed, len(variants))):
            is_scarce = len(pool) < len(variants)
            if is_scarce or not variants[0].student:
                _deal(pool, variants, options.id, seed)
            if is_scarce:
                supply = f"has only {plural(len(pool), 'good instance')} for {len(variants)} variants"
                log.warning(f"exercise '{options.id}' {supply}; they are spread evenly")


def _pool(options: Options, seed: str, wanted: int) -> list[Json]:
    kind = kind_named(options.kind)
    try:
        candidates = Stream(seed, "pool", options.id).shuffled(kind.candidates(options))
        return list(islice((c for c in candidates if not any(kind(options, c).flaws())), wanted))
    except InputError as error:
        raise error.at(f"exercise '{options.id}'") from None


def _deal(pool: list[Json], variants: list[Variant], exercise: str, seed: str) -> None:
    """Each variant in turn takes the instance used least. Turns ignore the roster's order."""
    uses = Counter(pool.index(v.instances[exercise]) for v in variants if v.instances.get(exercise) in pool)
    for variant in sorted(variants, key=lambda v: (v.number, Stream(seed, "turn", v.key, exercise).fraction())):
        if exercise not in variant.instances:
            index = min(range(len(pool)), key=uses.__getitem__)
            variant.instances[exercise] = pool[index]
            uses[index] += 1
