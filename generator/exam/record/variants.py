"""A variant, and the code that names it."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from anyascii import anyascii

from generator.errors import InputError
from generator.exam.roster.students import Student
from generator.exam.spec.exam_file import Exam
from generator.files.data import Json
from generator.kinds.answerable import refuse_unanswerable
from generator.kinds.registry import solved
from generator.model.exercise import Exercise, numbered
from generator.model.instance import Instance
from generator.model.options import Answers, without_presentation
from generator.model.sizes import Sizes
from generator.model.stream import Stream

# No vowels and no look-alikes: a code spells no word, and a spreadsheet takes none for a number or a date.
LETTERS = "BCDFGHJKLMNPQRTVWXZ"
NUMERALS = "2346789"
CODE_LENGTH = 5


@dataclass
class Variant:
    """It belongs to a student or else has a number. `instances`, by exercise id, holds those already settled.

    `stored` is its entry in the record that it was printed from, if its questions are still those.
    """

    student: Student | None
    number: int = 0
    code: str = ""
    instances: dict[str, Instance] = field(default_factory=dict)
    stored: Json | None = field(default=None, compare=False)

    @property
    def key(self) -> str:
        return self.student.key if self.student else f"variant:{self.number}"

    @property
    def label(self) -> str:
        return f"{self.student.name} ({self.code})" if self.student else self.code

    @property
    def stem(self) -> str:
        """A file name that every system accepts."""
        return f"{file_name(self.student.name) if self.student else f'{self.number:03}'}-{self.code}".lstrip("-")

    @property
    def files(self) -> dict[str, str]:
        return {
            "exam": f"examenes/{self.stem}.pdf",
            "solution": f"soluciones/{self.stem}.pdf",
            "exam_tex": f"tex/{self.stem}.tex",
            "solution_tex": f"tex/{self.stem}-solucion.tex",
        }

    def language(self, exam: Exam) -> str:
        return (self.student and self.student.language) or exam.printing.language

    def digest(self, exam: Exam) -> str:
        return questions_digest((each.model_dump(), self.instances[each.id].to_json()) for each in exam.exercises)

    def exercises(
        self, exam: Exam, sizes: Mapping[str, Sizes] | None = None, answers: Answers | None = None
    ) -> list[Exercise]:
        """`answers` is for paper that was printed otherwise than the exam now is."""
        with self.solving():
            problems = [solved(options, self.instances[options.id]) for options in exam.exercises]
            exercises = numbered(problems, sizes, answers or exam.printing.answers_in)
        if not self.stored:
            refuse_unanswerable(exercises)
        return exercises

    @contextmanager
    def solving(self) -> Iterator[None]:
        """A recorded instance was solved once, so if it is now refused, the record is at fault."""
        try:
            yield
        except InputError as error:
            if not self.stored:
                raise
            raise InputError(f"the recorded variant {self.code} is damaged: {error}; restore exam.json") from None


def file_name(text: str) -> str:
    return "-".join(re.findall("[A-Za-z0-9]+", anyascii(text)))[:60]


def questions_digest(exercises: Iterable[tuple[Json, object]]) -> str:
    """Of each exercise's options and instance: it changes whenever a question or its answer does."""
    asked = [(sorted(without_presentation(options).items()), instance) for options, instance in exercises]
    alike = json.loads(json.dumps(asked), parse_int=float)  # 1 and 1.0 are the same number
    return hashlib.sha256(json.dumps(alike).encode()).hexdigest()[:16]


def give_codes(variants: list[Variant], exam: Exam, seed: str, retired: Iterable[str]) -> None:
    """A new code follows from the questions, and is none of the `retired` ones, which name other questions."""
    taken = {*retired, *(variant.code for variant in variants)}
    for variant in sorted((v for v in variants if not v.code), key=lambda v: (v.number, v.key)):
        stream = Stream(seed, "code", variant.key, variant.digest(exam))
        variant.code = next(code for code in _codes(stream) if code not in taken)
        taken.add(variant.code)


def _codes(stream: Stream) -> Iterator[str]:
    while True:
        yield stream.choice(LETTERS) + "".join(stream.choice(LETTERS + NUMERALS * 2) for _ in range(CODE_LENGTH - 1))
