"""One version of an instructor's own question."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import Annotated

from pydantic import BeforeValidator, Field

from generator.files.data import Strict
from generator.files.wording import Prose, Title, Wording, in_language
from generator.kinds.text.variables import Variables
from generator.model.custom_parts import CustomFields, CustomPart, Rubric
from generator.model.options import added_option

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
    variables: Variables = added_option({}, "")

    def asked(self) -> dict[str, CustomPart]:
        """Without parts, the statement is the question. With them, a solution of the whole follows the last one's."""
        whole = CustomPart(statement="", solution=self.solution, rubric=self.rubric, fields=self.fields)
        parts = list(self.parts)
        if parts and self.solution:
            parts[-1] = parts[-1].model_copy(update={"solution": joined(parts[-1].solution, self.solution)})
        return dict(zip(ascii_lowercase, parts, strict=False)) or {WHOLE: whole}

    def texts(self) -> Iterator[tuple[str, Wording]]:
        yield "statement", self.statement
        yield from [("solution", self.solution)] * bool(self.parts)
        for index, part in enumerate(self.parts or self.asked().values(), 1):
            yield from ((f"parts.{index}." * bool(self.parts) + key, text) for key, text in part.texts())


def joined(first: Wording, second: Wording) -> Wording:
    """One after the other, in each language that either has."""
    keys = sorted({key for each in (first, second) if isinstance(each, dict) for key in each})
    texts = {key: f"{in_language(first, key)}\n\n{in_language(second, key)}" for key in keys or [""]}
    return texts.get("", texts)
