"""An instructor's own question, in one version or several."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from pydantic import PositiveInt

from generator.errors import InputError, refuse
from generator.files.built_in import TEMPLATES
from generator.files.data import Json
from generator.files.wording import Wording, every_text
from generator.kinds.text.files import halves_of
from generator.kinds.text.options import TextOptions, Version, joined
from generator.model.abilities import Customisable, Sampled, Written
from generator.model.custom_parts import CustomPart
from generator.model.instance import Instance
from generator.model.part import Part


class TextInstance(Instance):
    """`mark` is a digest of the version's questions, by which a resit knows it."""

    version: PositiveInt
    mark: str

    @property
    def identity(self) -> str:
        return self.mark


class TextProblem(
    Written[TextOptions, TextInstance], Customisable[TextOptions, TextInstance], Sampled[TextOptions, TextInstance]
):
    templates, rank = TEMPLATES / "kinds/text", 180
    summary = "A question of your own, in Markdown, with parts, a figure and versions"
    options_model, instance_model = TextOptions, TextInstance

    @classmethod
    def with_files(cls, options: TextOptions, folder: Path) -> TextOptions:
        versions = [_with_files(each, folder) for each in options.whole_versions()]
        refuse(_problems(versions))
        emptied = {key: field.default for key, field in Version.model_fields.items()}
        return options.model_copy(update={**emptied, "versions": versions})

    @classmethod
    def read_instance(cls, options: TextOptions, folder: Path) -> tuple[TextOptions, TextInstance] | None:
        return (options, cls.candidates(options)[0]) if len(options.versions) == 1 else None

    @classmethod
    def candidates(cls, options: TextOptions) -> Sequence[TextInstance]:
        marks = (hashlib.sha256(repr(_questions(each)).encode()).hexdigest()[:16] for each in options.versions)
        return [TextInstance(version=number, mark=mark) for number, mark in enumerate(marks, 1)]

    def check(self) -> None:
        if self.instance.version > len(self.options.versions):
            raise InputError(f"there is no version {self.instance.version}")

    @property
    def version(self) -> Version:
        return self.options.versions[self.instance.version - 1]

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
        return {"version": self.instance.version}

    def measures(self) -> dict[str, int]:
        return {"version": self.instance.version} if len(self.options.versions) > 1 else {}


def _questions(version: Version) -> list[object]:
    parts = version.asked().values()
    fields = [(each.label, each.options) for part in parts for each in part.fields]
    return [version.statement, *(part.statement for part in parts), *fields]


def _problems(versions: list[Version]) -> Iterator[str]:
    def shape(version: Version) -> list[list[str]]:
        return [[each.field("").type for each in part.fields] for part in version.asked().values()]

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
        elif (first := list(map(_questions, versions[:number])).index(_questions(version)) + 1) < number:
            yield f"{place}statement: it asks the same as version {first}; change it or remove it"


def _with_files(version: Version, folder: Path) -> Version:
    if version.file and version.statement:
        raise InputError("file: statement also gives the question; keep one")
    statement, solution = version.statement, version.solution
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
