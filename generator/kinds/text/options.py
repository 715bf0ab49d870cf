"""The options of the kind `text`."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from generator.files.data import Strict
from generator.files.wording import Prose, Title, Wording, spoken
from generator.model.custom_parts import CustomFields, CustomPart, Rubric
from generator.model.options import Options

WHOLE = "answer"
Parts = Annotated[
    list[
        Annotated[CustomPart, BeforeValidator(lambda given: {"statement": given} if isinstance(given, str) else given)]
    ],
    Field(max_length=20),
]


class Version(Strict):
    """Once the exam file is read, `file` and `figure` are within `statement`."""

    statement: Prose = ""
    file: Title = ""
    figure: Title = ""
    solution: Prose = ""
    rubric: Rubric = []  # noqa: RUF012
    fields: CustomFields = []  # noqa: RUF012
    parts: Parts = []  # noqa: RUF012

    def asked(self) -> dict[str, CustomPart]:
        """Without parts, the statement is the question. With them, a solution of the whole follows the last one's."""
        whole = CustomPart(statement="", solution=self.solution, rubric=self.rubric, fields=self.fields)
        parts = list(self.parts)
        if parts and self.solution:
            parts[-1] = parts[-1].model_copy(update={"solution": joined(parts[-1].solution, self.solution)})
        return dict(zip(ascii_lowercase, parts, strict=False)) or {WHOLE: whole}


def joined(first: Wording, second: Wording) -> Wording:
    """One after the other, in each language that either has."""
    keys = sorted({key for each in (first, second) if isinstance(each, dict) for key in each})
    texts = {key: f"{spoken(first, key)}\n\n{spoken(second, key)}" for key in keys or [""]}
    return texts.get("", texts)


def _shared(default: object, description: str) -> Any:
    """What the versions share. The record has it within each."""
    return Field(default, description=description, exclude_if=lambda _: True)


class TextOptions(Options):
    statement: Prose = _shared("", "the question, in Markdown with $maths$")
    file: Title = _shared("", "a Markdown file with the statement")
    figure: Title = _shared("", "a PNG, JPEG or PDF under the statement")
    solution: Prose = _shared("", "the model answer")
    rubric: Rubric = _shared([], "criteria, each with its text and points")
    fields: CustomFields = _shared([], "closed answers, each with its label and answer")
    parts: Parts = _shared([], "each with its statement, points, room, solution, rubric and fields")
    versions: Annotated[
        list[
            Annotated[Version, BeforeValidator(lambda given: {"statement": given} if isinstance(given, str) else given)]
        ],
        Field(max_length=200),
    ] = Field([], description="dealt evenly; each takes the keys above")

    @classmethod
    def lists_custom_parts(cls) -> bool:
        return True

    def whole_versions(self) -> list[Version]:
        shared = {key: getattr(self, key) for key in Version.model_fields if getattr(self, key)}
        return [
            each.model_copy(update={k: v for k, v in shared.items() if not getattr(each, k)})
            for each in self.versions or [Version()]
        ]

    def custom_parts(self) -> dict[str, CustomPart]:
        return self.whole_versions()[0].asked() | super().custom_parts()

    def weights(self) -> dict[str, float]:
        return {}

    def texts(self) -> Iterator[tuple[str, Wording]]:
        yield from super().texts()
        for number, version in enumerate(self.versions, 1):
            place = f"versions.{number}." * (len(self.versions) > 1)
            yield f"{place}statement", version.statement
            yield from [(f"{place}solution", version.solution)] * bool(version.parts)
            for index, part in enumerate(version.parts or version.asked().values(), 1):
                yield from (
                    (f"{place}{f'parts.{index}.' * bool(version.parts)}{key}", text) for key, text in part.texts()
                )
