"""exam.json: everything needed to print the same exam again."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from generator import limits
from generator.compat.editions import recorded_exercise
from generator.errors import InputError, refuse
from generator.exam.record.dealing import Used
from generator.exam.record.variants import Variant, questions_digest
from generator.exam.roster.students import Student
from generator.exam.spec.exam_file import Exam, Heading, Logo, Printing
from generator.exam.spec.exercises import options_from
from generator.files.data import Json, Strict, read_data, validated
from generator.kinds.registry import KindUnavailableError, guests_in_use, if_changed, instance_from
from generator.model.exercise import Exercise
from generator.model.instance import Instance
from generator.model.options import Options
from generator.model.sizes import Sizes
from generator.release import RELEASE
from generator.text.sources import OwnTemplates

FORMAT = 2
FIRST_RELEASE = "1.0.0"
NAME = "exam.json"
PREVIOUS = "exam-previous.json"
# Half a character, or a control character as JSON escapes it.
UNPRINTABLE = re.compile(r"[\ud800-\udfff\ufffe\uffff]|\\(u00[01]|[bf])")

By = Literal["group", "room", "none"]


class Outputs(Strict):
    """The flags --by, --key and --exclude, which hold for later runs until given again."""

    by: By = "none"
    key: Literal["short", "full"] = "short"
    exclude: list[str] = Field(default_factory=list)


@dataclass(frozen=True)
class Record:
    """`has_templates` is true with no `templates` if format 1, which did not store them, says that some were used."""

    exam: Exam
    seed: str
    variants: list[Variant]
    templates: OwnTemplates = ()
    has_templates: bool = False
    unlike: Used = field(default_factory=dict)
    outputs: Outputs = field(default_factory=Outputs)
    sizes: dict[str, Sizes] = field(default_factory=dict, compare=False)
    release: str = field(default=RELEASE, compare=False)

    @property
    def has_students(self) -> bool:
        return any(variant.student for variant in self.variants)


Text = Annotated[str, Field(max_length=limits.FILE_BYTES)]


class _Stored(BaseModel, defer_build=True):
    pass


class _StoredStudent(_Stored):
    name: Text
    id: Text = ""
    email: Text = ""
    group: Text = ""
    namesake: Annotated[int, Field(ge=0)] = 0
    surnames: Text = ""
    room: Text = ""
    language: Text = ""


class _StoredExercise(_Stored):
    id: str
    points: dict[str, float]
    instance: Json
    answer: Json
    fields: list[Json] | None = None


class _StoredVariant(_Stored):
    code: Annotated[str, Field(pattern="^[A-Z0-9]{1,12}$")]
    number: Annotated[int, Field(ge=0, le=10**6)] = 0
    student: _StoredStudent | None
    digest: str | None = None
    files: dict[str, str]
    exercises: list[_StoredExercise]


class _StoredRecord(_Stored):
    release: Text = FIRST_RELEASE
    seed: Annotated[Text, Field(min_length=1)]
    heading: Heading
    logo: Logo | None
    templates: bool
    own_templates: dict[Text, Text] = Field(default_factory=dict)
    exercises: Annotated[list[Json], Field(min_length=1, max_length=limits.EXERCISES)]
    own: dict[str, Json]
    unlike: dict[Text, list[Text]] = Field(default_factory=dict)
    printing: Printing = Field(default_factory=Printing)
    outputs: Outputs = Field(default_factory=Outputs)
    sizes: dict[str, Sizes] = Field(default_factory=dict)
    variants: Annotated[list[_StoredVariant], Field(min_length=1, max_length=limits.VARIANTS)]


def read_record(path: Path) -> Record:
    """All that can be wrong with the file is found here or named as a difference; any later failure is poda's."""
    data = read_data(path, limits.RECORD_BYTES)
    if type(data.get("format")) is not int or not 1 <= data["format"] <= FORMAT:
        is_newer = type(data.get("format")) is int and data["format"] > FORMAT
        cause = "was written by a newer poda; upgrade it" if is_newer else "is not an exam.json written by poda"
        raise InputError(f"{path} {cause}")
    try:
        if UNPRINTABLE.search(json.dumps(data, ensure_ascii=False).replace("\\\\", "")):
            raise InputError("it has a character that poda never writes")
        stored = validated(_StoredRecord, data)
        exam = _exam(stored, data["format"])
        variants = [_variant(*pair, stored, exam) for pair in zip(stored.variants, data["variants"], strict=True)]
        refuse(_repeated("variant", [variant.code for variant in variants]))
        refuse(_repeated("student or number", [variant.key for variant in variants]))
    except KindUnavailableError as error:
        raise error.in_record(path) from None
    except InputError as error:
        damage = InputError(*error.problems[:5], "restore it from a copy").at(f"{path} is damaged")
        raise InputError(*damage.problems, *if_changed(guests_in_use)) from None
    templates = tuple(stored.own_templates.items())
    return Record(
        exam,
        stored.seed,
        variants,
        templates,
        stored.templates,
        stored.unlike,
        stored.outputs,
        stored.sizes,
        stored.release,
    )


def _exam(stored: _StoredRecord, version: int) -> Exam:
    exercises = [options_from(recorded_exercise(given, version)) for given in stored.exercises]
    refuse(_repeated("exercise", [options.id for options in exercises]))
    refuse(f"the exercise '{options.id}' has no points" for options in exercises if not options.points)
    own = {each.id: _instance(each, stored.own[each.id], "own") for each in exercises if each.id in stored.own}
    return Exam(stored.heading, exercises, own, stored.logo, stored.printing)


def _variant(stored: _StoredVariant, entry: Json, record: _StoredRecord, exam: Exam) -> Variant:
    if [exercise.id for exercise in stored.exercises] != [options.id for options in exam.exercises]:
        raise InputError(f"variant {stored.code} does not have the exam's exercises")
    pairs = zip(exam.exercises, stored.exercises, strict=True)
    instances = {options.id: _instance(options, each.instance, f"variant {stored.code}") for options, each in pairs}
    digest = questions_digest(zip(record.exercises, (each.instance for each in stored.exercises), strict=True))
    if stored.digest not in (None, digest):
        raise InputError(f"the questions of variant {stored.code} are not those that were printed under that code")
    student = Student(**stored.student.model_dump()) if stored.student else None
    return Variant(student, stored.number, stored.code, instances, entry)


def _instance(options: Options, stored: Json, place: str) -> Instance:
    try:
        return instance_from(options, stored)
    except InputError as error:
        raise error.at(f"{place}, exercise '{options.id}'") from None


def _repeated(noun: str, names: list[str]) -> Iterator[str]:
    return (f"the {noun} '{name}' is there twice" for name, times in Counter(names).items() if times > 1)


def exam_json(exam: Exam) -> Json:
    return {
        "heading": exam.heading.model_dump(),
        "exercises": [options.model_dump() for options in exam.exercises],
        "own": {name: instance.to_json() for name, instance in exam.own.items()},
        "logo": exam.logo and exam.logo.model_dump(),
        "printing": exam.printing.model_dump(),
    }


def variant_json(variant: Variant, exam: Exam, exercises: list[Exercise]) -> Json:
    student = variant.student and {key: value for key, value in variant.student._asdict().items() if value}
    entries = [
        {
            "id": exercise.problem.options.id,
            "kind": exercise.problem.options.kind,
            "points": {item.name: item.points for item in exercise.items},
            "instance": exercise.problem.instance.to_json(),
            "answer": exercise.problem.answer(),
            "fields": [field.to_json() for item in exercise.items for field in item.fields],
        }
        for exercise in exercises
    ]
    entry = {"code": variant.code, "number": variant.number, "student": student, "digest": variant.digest(exam)}
    return {**entry, "language": variant.language(exam), "files": variant.files, "exercises": entries}


def record_text(record: Record, lines: Iterable[str]) -> str:
    """A line per variant keeps the file small and its differences readable."""
    head = {
        "format": FORMAT,
        "release": record.release,
        "seed": record.seed,
        "templates": record.has_templates,
        "own_templates": dict(record.templates),
        **exam_json(record.exam),
        "outputs": record.outputs.model_dump(),
    }
    sizes = {name: {part: size.model_dump() for part, size in each.items()} for name, each in record.sizes.items()}
    opening = json.dumps(head, ensure_ascii=False, indent=1).removesuffix("\n}")
    for key, value in (("sizes", sizes), ("unlike", record.unlike)):
        opening += f',\n "{key}": {json.dumps(value, ensure_ascii=False)}'
    variants = ",\n  ".join(lines)
    return f'{opening},\n "variants": [\n  {variants}\n ]\n}}\n'
