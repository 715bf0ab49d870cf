"""The options of the kind `text`."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from generator.files.wording import Prose, Title, Wording
from generator.kinds.text.calculated import with_numbers
from generator.kinds.text.variables import Variables, draws
from generator.kinds.text.version import Parts, Version
from generator.model.custom_parts import CustomFields, CustomPart, Rubric
from generator.model.options import Options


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
    variables: Variables = _shared({}, "numbers drawn for each student, and written {{name}} in its texts")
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
            first = with_numbers(version, draws(version.variables, len(self.versions))[0], ".")
            yield from ((place + key, text) for key, text in first.texts())
