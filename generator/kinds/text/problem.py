"""An instructor's own question, in one version or several."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from pydantic import PositiveInt

from generator.errors import InputError, refuse
from generator.files.arithmetic import Values
from generator.files.built_in import TEMPLATES
from generator.files.data import Json
from generator.files.fractions import Exact
from generator.files.wording import Wording, every_text
from generator.kinds.text.calculated import checked, with_numbers
from generator.kinds.text.files import halves_of
from generator.kinds.text.model_answer import warn_of_answers
from generator.kinds.text.options import TextOptions
from generator.kinds.text.variables import draws
from generator.kinds.text.version import Version, joined
from generator.model.abilities import Customisable, Sampled, Written
from generator.model.custom_parts import CustomPart
from generator.model.instance import Instance
from generator.model.part import Part
from generator.model.stream import Stream


class TextInstance(Instance):
    """`mark` is a digest of the version's questions, by which a resit knows it."""

    version: PositiveInt
    mark: str
    values: dict[str, Exact] = {}  # noqa: RUF012

    @property
    def identity(self) -> str:
        return " ".join([self.mark, *(f"{name}={value}" for name, value in sorted(self.values.items()))])


class TextProblem(
    Written[TextOptions, TextInstance], Customisable[TextOptions, TextInstance], Sampled[TextOptions, TextInstance]
):
    templates, rank = TEMPLATES / "kinds/text", 180
    summary = "A question of your own, in Markdown, with parts, a figure, versions and drawn numbers"
    options_model, instance_model = TextOptions, TextInstance

    @classmethod
    def with_files(cls, options: TextOptions, folder: Path) -> TextOptions:
        versions = [_with_files(each, folder) for each in options.whole_versions()]
        refuse(_problems(versions))
        versions = list(_checked(versions))
        emptied = {key: field.default for key, field in Version.model_fields.items()}
        return options.model_copy(update={**emptied, "versions": versions})

    @classmethod
    def read_instance(cls, options: TextOptions, folder: Path) -> tuple[TextOptions, TextInstance] | None:
        is_fixed = len(options.versions) == 1 and not options.versions[0].variables
        return (options, cls.candidates(options)[0]) if is_fixed else None

    @classmethod
    def draw(cls, options: TextOptions, stream: Stream) -> TextInstance:
        number, version = stream.shuffled(enumerate(options.versions, 1))[0]
        return _instance(number, _mark(version), stream.choice(draws(version.variables, len(options.versions))))

    @classmethod
    def candidates(cls, options: TextOptions) -> Sequence[TextInstance]:
        versions = enumerate(zip(options.versions, map(_mark, options.versions), strict=True), 1)
        count = len(options.versions)
        return [_instance(n, mark, values) for n, (each, mark) in versions for values in draws(each.variables, count)]

    def check(self) -> None:
        if self.instance.version > len(self.options.versions):
            raise InputError(f"there is no version {self.instance.version}")
        if (
            self.instance.values.keys()
            != (version := self.options.versions[self.instance.version - 1]).variables.keys()
        ):
            raise InputError("its values are not those of its variables")
        checked(version, [self.instance.values])

    @cached_property
    def version(self) -> Version:
        """With this student's numbers."""
        return with_numbers(self.options.versions[self.instance.version - 1], self.instance.values)

    def custom_parts(self) -> dict[str, CustomPart]:
        """Room is the same in every version."""
        first, room = self.options.custom_parts(), self.options.room
        rooms = {name: room.get(name) if isinstance(room, dict) else room for name in first}
        rooms |= {name: part.room for name, part in first.items() if part.room is not None}
        return {
            name: part.model_copy(update={"room": rooms[name]}) for name, part in (first | self.version.asked()).items()
        }

    def part(self, name: str) -> Part:
        return self.custom_parts()[name].part(name, self.options.pictures)

    def answer(self) -> Json:
        return {key: value for key, value in self.instance.to_json().items() if key != "mark"}

    def measures(self) -> dict[str, int]:
        return {"version": self.instance.version} if len(self.options.versions) > 1 else {}


def _mark(version: Version) -> str:
    return hashlib.sha256(repr(_questions(version)).encode()).hexdigest()[:16]


def _instance(number: int, mark: str, values: Values) -> TextInstance:
    """Without variables, it is stored as earlier releases stored it."""
    return TextInstance(version=number, mark=mark, **{"values": {**values}} if values else {})


def _checked(versions: list[Version]) -> Iterator[Version]:
    for number, version in enumerate(versions, 1):
        try:
            yield checked(version, draws(version.variables, len(versions)))
        except InputError as error:
            raise InputError(f"versions.{number}." * (len(versions) > 1) + error.problems[0]) from None


def _questions(version: Version) -> list[object]:
    parts = version.asked().values()
    fields = [(each.label, each.options) for part in parts for each in part.fields]
    return [version.statement, *(part.statement for part in parts), *fields]


def _problems(versions: list[Version]) -> Iterator[str]:
    def shape(version: Version) -> list[list[str]]:
        return [[each.type for each in part.fields] for part in version.asked().values()]

    asked = [(_questions(each), each.variables) for each in versions]
    for number, version in enumerate(versions, 1):
        place = f"versions.{number}." * (len(versions) > 1)
        if not version.parts and not all(text.strip() for text in every_text(version.statement)):
            yield f"{place}statement: missing; add it, or a Markdown file"
        if version.parts and (version.fields or version.rubric):
            yield f"{place}parts: each takes its own fields and rubric; move them there"
        if shape(version) != shape(versions[0]):
            yield f"{place}parts: every version needs the same parts, with the same types of field"
        elif any(b.points not in (None, a.points) for a, b in zip(versions[0].parts, version.parts, strict=False)):
            yield f"{place}parts: their points differ from the first version's; give them only there"
        elif (first := asked.index(asked[number - 1]) + 1) < number:
            yield f"{place}statement: it asks the same as version {first}; change it or remove it"


def _with_files(version: Version, folder: Path) -> Version:
    if version.file and version.statement:
        raise InputError("file: statement also gives the question; keep one")
    statement, solution = version.statement, version.solution
    for key, wording in (each for each in version.texts() if each[0].endswith("statement")):
        for text in every_text(wording):
            warn_of_answers(text, key)
    if version.file:
        halves = {key: halves_of(folder, name) for key, name in _by_language(version.file).items()}
        statement, own = (_plain({key: each[half] for key, each in halves.items()}) for half in (0, 1))
        solution = solution or (own if any(every_text(own)) else "")
    if version.figure:
        figures = {key: f"![]({quote(name)})" for key, name in _by_language(version.figure).items()}
        statement = joined(statement, _plain(figures))
    return version.model_copy(update={"statement": statement, "solution": solution, "file": "", "figure": ""})


def _by_language(wording: Wording) -> dict[str, str]:
    return {"": wording} if isinstance(wording, str) else wording


def _plain(texts: dict[str, str]) -> Wording:
    return texts.get("", texts)
