"""The exam file."""

import base64
import datetime
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PositiveInt, StrictBool

from generator import limits
from generator.compat.editions import as_in_its_edition, exam_split, with_the_recorded_bank
from generator.errors import InputError, log, plural, refuse
from generator.exam.spec.exercises import exercise_from, options_from
from generator.exam.spec.key_lines import key_lines, line_of
from generator.exam.spec.proofreading import text_problems
from generator.figures.page import Paper
from generator.figures.shapes import printable
from generator.files.backslashes import garbled_commands
from generator.files.data import Json, Strict, read_data, validated
from generator.files.markdown import formulas_in
from generator.files.pictures import decodable
from generator.files.text import read_bytes, read_text, tidy, visible
from generator.files.wording import AS_GIVEN, SPANISH, Language, Multilingual, Title, Wording, every_text, in_languages
from generator.games.notation import CutoffNames, NotationForm
from generator.games.trace import Convention
from generator.model.instance import Instance
from generator.model.options import Answers, Difficulty, Line, Options, Share, added_option

TOTAL_POINTS = 10


def _day(given: object) -> object:
    if isinstance(given, datetime.datetime):
        return given.strftime("%d/%m/%Y, %H:%M")
    return given.strftime("%d/%m/%Y") if isinstance(given, datetime.date) else given


class Heading(Multilingual):
    title: Title = ""
    institution: Title = ""
    course: Title = ""
    date: Annotated[Title, BeforeValidator(_day)] = ""
    duration: Annotated[PositiveInt | Line, Field(union_mode="left_to_right")] = ""
    instructions: Annotated[Wording, in_languages(visible, 4000), AS_GIVEN] = ""
    markdown: StrictBool = added_option(False, "read instructions as Markdown")


def _people(given: object) -> object:
    """IDs may be written as numbers, and one person without brackets."""
    if isinstance(given, bool | dict):
        return given
    return [
        tidy(str(each)) if isinstance(each, str | int) else each
        for each in (given if isinstance(given, list) else [given])
    ]


def _flag_or_people(given: object) -> bool | list[str]:
    people = _people(given)
    if isinstance(people, bool) or (isinstance(people, list) and all(isinstance(each, str) for each in people)):
        return people
    raise ValueError('write true, or a list of names or IDs such as ["Ana Ejemplo", "00123"]')


class Printing(Strict):
    """These can change without changing the exam."""

    paper: Annotated[Paper, BeforeValidator(lambda given: str(given).lower())] = "a4"
    large_print: Annotated[bool | list[str], BeforeValidator(_flag_or_people)] = Field(
        default=False, description="for everyone, or for these names or IDs"
    )
    scan: StrictBool = Field(default=False, description="print page codes, for 'poda scan'")
    answers: Literal["beside", "sheet"] = added_option("sheet", "beside each question or, with scan, on one sheet")
    language: Language = added_option(SPANISH, "es or en; a roster's column Idioma overrides it")

    @property
    def is_beside(self) -> bool:
        return self.answers == "beside"

    @property
    def answers_in(self) -> Answers:
        return "blanks" if self.answers == "sheet" and not self.scan else self.answers


class ExamFile(Heading, Printing):
    exclude: Annotated[list[str], BeforeValidator(_people)] = Field(
        [], description="people on the list who take no exam"
    )
    logo: str | None = Field(None, description="a PNG, JPEG or PDF")
    difficulty: Difficulty | None = None
    convention: Convention | None = None
    cutoff_names: CutoffNames | None = None
    notation: NotationForm | None = None
    working: Share | None = None
    exercise: Annotated[list[Json], Field(min_length=1, max_length=limits.EXERCISES)]


INHERITED = ("difficulty", "convention", "cutoff_names", "notation", "working")


class Logo(Strict):
    format: Literal["png", "jpg", "pdf"]
    base64: Annotated[str, AfterValidator(decodable)]

    @property
    def name(self) -> str:
        return f"logo.{self.format}"

    @property
    def data(self) -> bytes:
        return base64.b64decode(self.base64)


@dataclass(frozen=True)
class Exam:
    """`own` holds, by exercise id, the instances that the instructor fixed for everyone."""

    heading: Heading
    exercises: list[Options]
    own: dict[str, Instance] = field(default_factory=dict)
    logo: Logo | None = None
    printing: Printing = field(default_factory=Printing)
    exclude: Sequence[str] = ()

    @property
    def files(self) -> dict[str, bytes]:
        """What TeX must find beside a sheet's source."""
        pictures = {each.name: each.data for options in self.exercises for each in options.pictures.values()}
        return pictures | ({self.logo.name: self.logo.data} if self.logo else {})

    def texts(self) -> Iterator[tuple[int, str, Wording]]:
        """The instructor's Markdown, with the number of its exercise and its place there."""
        yield from [(0, "instructions", self.heading.instructions)] * self.heading.markdown
        for number, options in enumerate(self.exercises, 1):
            yield from ((number, *each) for each in options.texts())

    @property
    def has_formulas(self) -> bool:
        return any(any(formulas_in(text)) for *_, wording in self.texts() for text in every_text(wording))


def read_exam(path: Path, recorded: Exam | None = None) -> Exam:
    """Raises one InputError with everything that is wrong in the file.

    An exercise that says what a `recorded` one said keeps that one's edition.
    """
    refuse(_garbled(path))
    data = read_data(path)
    problems: list[tuple[int, str]] = []
    try:
        validated(ExamFile, data)
    except InputError as error:
        problems += [(0, problem) for problem in error.problems]
    logo = None
    try:
        logo = _logo(path.parent / data["logo"]) if isinstance(data.get("logo"), str) else None
    except InputError as error:
        problems.append((0, f"logo: {error}"))
    wrong = {problem.split(":")[0] for _, problem in problems}
    inherited = {key: data[key] for key in INHERITED if key in data and key not in wrong}
    exercises, own = [], {}
    for number, given in enumerate(_with_ids(data["exercise"]) if "exercise" not in wrong else [], 1):
        try:
            options, instance = exercise_from(_in_edition(given, inherited, recorded), inherited, path.parent)
            exercises.append(options := with_the_recorded_bank(options, recorded.exercises if recorded else ()))
            if instance:
                own[options.id] = instance
                options.kind_class(options, instance).check_printable()
            if options.id in [earlier.id for earlier in exercises[:-1]]:
                raise InputError(f"id: '{options.id}' belongs to an earlier exercise; choose another")
        except InputError as error:
            problems += [(number, problem) for problem in error.problems]
    refuse(_placed(path, problems))
    heading = Heading(**{key: data[key] for key in Heading.model_fields if key in data})
    for key, wording in heading:
        for text in every_text(wording) if isinstance(wording, str | dict) else ():
            if printable(text) != text:
                log.warning(f"{path}: {key}: the fonts lack some characters; it prints as '{printable(text):.200}'")
    file = validated(ExamFile, data)
    printing = Printing(**{key: getattr(file, key) for key in Printing.model_fields})
    exercises = [options.for_answers(printing.answers_in) for options in exercises]
    exam = Exam(heading, _with_points(exercises), own, logo, printing, file.exclude)
    refuse(_placed(path, text_problems(exam.texts(), path)))
    return exam


def _garbled(path: Path) -> Iterator[str]:
    for line, command in garbled_commands(read_text(path)):
        remedy = f"write \\{command}" + ", or put the text in single quotes ('…' or '''…''')" * (path.suffix != ".json")
        yield f"{path}, line {line}: in double quotes, the formula's {command:.30} loses its backslash; {remedy}"


def _in_edition(given: Json, inherited: Json, recorded: Exam | None) -> Json:
    for old in recorded.exercises if recorded else ():
        if old.id == given.get("id") and (then := as_in_its_edition(given, old)):
            with suppress(InputError):
                new = options_from(then, inherited)
                # An instructor's file may bring options of its own, so only those written here are compared.
                keys = new.given if getattr(new, "file", None) else type(new).model_fields
                if all(old.as_asked().get(key) == new.as_asked().get(key) for key in keys):
                    return then
    return given


def _with_ids(exercises: list[Any]) -> Iterator[Json]:
    """An exercise without an id is known by its kind: `table`, `table-2`…"""
    seen: Counter[str] = Counter()
    for given in (given for given in exercises if isinstance(given, dict)):
        if not given.get("id"):
            seen[kind := str(given.get("kind"))] += 1
            given = {**given, "id": kind if seen[kind] == 1 else f"{kind}-{seen[kind]}"}
        yield given


def _with_points(exercises: list[Options]) -> list[Options]:
    exercises = [_with_total(options) for options in exercises]
    unset = sum(options.points is None for options in exercises)
    left = TOTAL_POINTS - sum(options.points or 0 for options in exercises)
    if unset and left < 0.25 * unset:
        log.warning(f"no points are left of {TOTAL_POINTS} for {plural(unset, 'exercise')}; each gets 1")
    split = iter(exam_split(exercises)(left, [1] * unset) if unset and left >= 0.25 * unset else [1.0] * unset)
    return [options if options.points else options.model_copy(update={"points": next(split)}) for options in exercises]


def _with_total(options: Options) -> Options:
    if not (options.part_points or {}).keys() & options.all_weights():
        return options.model_copy(update={"part_points": None})
    points = options.points_by_part()
    if others := [f"{name} {each:g}" for name, each in points.items() if name not in (options.part_points or {})]:
        log.info(f"exercise '{options.id}': the parts that points leaves out get, in proportion: {', '.join(others)}")
    return options.model_copy(update={"points": round(sum(points.values()), 2), "part_points": points})


def _placed(path: Path, problems: list[tuple[int, str]]) -> Iterator[str]:
    """Each problem with its line, found from its exercise's number and the key that it starts with."""
    lines = key_lines(read_text(path)) if problems else {}
    for section, problem in problems:
        key = problem.partition(":")[0]
        where = line_of(lines, section, key)
        if key == "exercise" and "should have at most" not in problem:
            problem = 'each exercise needs a line [[exercise]], in double brackets, and then its kind = "…"'
        elif (
            section
            and key in (*Heading.model_fields, *Printing.model_fields, "logo", "exclude")
            and "unknown key" in problem
        ):
            problem = f"{key}: it belongs to the whole exam; move it above the first [[exercise]]"
        yield f"{path}{f', line {where}' if where else ''}{f' (exercise {section})' if section else ''}: {problem}"


def _logo(path: Path) -> Logo:
    """Pictures are saved anew as PNG, which drops their metadata and any variety that TeX cannot read."""
    import pikepdf
    from PIL import Image, ImageOps

    data = read_bytes(path)
    try:
        if data.startswith(b"%PDF"):
            pikepdf.open(io.BytesIO(data), attempt_recovery=False).close()
            return Logo(format="pdf", base64=base64.b64encode(data).decode())
        picture = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError, pikepdf.PdfError, pikepdf.PasswordError):
        raise InputError(f"{path} is not a picture that can be read; use PNG, JPEG or PDF") from None
    picture.thumbnail((800, 400))
    flat = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
    flat.save(buffer := io.BytesIO(), "PNG")
    return Logo(format="png", base64=base64.b64encode(buffer.getvalue()).decode())
