"""exam.json: everything needed to print the same exam again."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from generator import limits
from generator.errors import InputError
from generator.exam.roster import Student
from generator.exam.spec import Exam, Heading, Logo
from generator.exam.variants import Variant
from generator.files.data import Json, read_data, validated
from generator.kinds.registry import options_from
from generator.model.exercise import Exercise

FORMAT = 1
NAME = "exam.json"
PREVIOUS = "exam-previous.json"


@dataclass(frozen=True)
class Record:
    """`has_templates` remembers that `--templates` was used; the templates themselves are not recorded."""

    exam: Exam
    seed: str
    variants: list[Variant]
    has_templates: bool = False


class _Stored(BaseModel, defer_build=True):
    pass


class _StoredStudent(_Stored):
    name: str
    id: str = ""
    email: str = ""
    group: str = ""
    namesake: int = 0


class _StoredExercise(_Stored):
    id: str
    instance: Json


class _StoredVariant(_Stored):
    code: Annotated[str, Field(pattern="^[A-Z0-9]{1,12}$")]
    number: Annotated[int, Field(ge=0)] = 0
    student: _StoredStudent | None
    exercises: list[_StoredExercise]


class _StoredRecord(_Stored):
    seed: str
    heading: Heading
    logo: Logo | None
    templates: bool
    exercises: list[Json]
    own: dict[str, Json]
    variants: Annotated[list[_StoredVariant], Field(min_length=1, max_length=limits.VARIANTS)]


def read_record(path: Path) -> Record:
    data = read_data(path, limits.RECORD_BYTES)
    if data.get("format") != FORMAT:
        is_newer = isinstance(data.get("format"), int) and data["format"] > FORMAT
        cause = "was written by a newer poda; upgrade it" if is_newer else "is not an exam.json written by poda"
        raise InputError(f"{path} {cause}")
    try:
        stored = validated(_StoredRecord, data)
        exam = Exam(stored.heading, [options_from(given) for given in stored.exercises], stored.own, stored.logo)
        variants = [_variant(variant, exam) for variant in stored.variants]
    except InputError as error:
        raise InputError(*error.problems[:5], "restore it from a copy").at(f"{path} is damaged") from None
    return Record(exam, stored.seed, variants, stored.templates)


def _variant(stored: _StoredVariant, exam: Exam) -> Variant:
    instances = {exercise.id: exercise.instance for exercise in stored.exercises}
    if missing := [options.id for options in exam.exercises if options.id not in instances]:
        raise InputError(f"variant {stored.code} lacks the exercise '{missing[0]}'")
    student = Student(**stored.student.model_dump()) if stored.student else None
    return Variant(student, stored.number, stored.code, instances)


def exam_json(exam: Exam) -> Json:
    return {
        "heading": exam.heading.model_dump(),
        "exercises": [options.model_dump() for options in exam.exercises],
        "own": exam.own,
        "logo": exam.logo and exam.logo.model_dump(),
    }


def files_of(variant: Variant) -> dict[str, str]:
    return {
        "exam": f"examenes/{variant.stem}.pdf",
        "solution": f"soluciones/{variant.stem}.pdf",
        "exam_tex": f"tex/{variant.stem}.tex",
        "solution_tex": f"tex/{variant.stem}-solucion.tex",
    }


def variant_line(variant: Variant, exercises: list[Exercise]) -> str:
    student = variant.student and {key: value for key, value in variant.student._asdict().items() if value}
    entries = [
        {
            "id": exercise.problem.options.id,
            "kind": exercise.problem.options.kind,
            "points": {item.name: item.points for item in exercise.items},
            "instance": exercise.problem.instance,
            "answer": exercise.problem.answer(),
        }
        for exercise in exercises
    ]
    entry = {"code": variant.code, "number": variant.number, "student": student, "files": files_of(variant)}
    return json.dumps({**entry, "exercises": entries}, ensure_ascii=False, allow_nan=False)


def write_record(path: Path, record: Record, lines: Iterable[str]) -> None:
    """A line per variant keeps the file small and its differences readable."""
    head = {
        "format": FORMAT,
        "seed": record.seed,
        "templates": record.has_templates,
        **exam_json(record.exam),
    }
    opening = json.dumps(head, ensure_ascii=False, indent=1).removesuffix("\n}")
    variants = ",\n  ".join(lines)
    path.write_text(f'{opening},\n "variants": [\n  {variants}\n ]\n}}\n', encoding="utf-8", newline="\n")
