"""One test question."""

import re
from typing import Annotated, Any, Self

from pydantic import AliasChoices, Field, model_validator

from generator.files.data import Strict
from generator.files.text import folded
from generator.files.wording import Prose, Wording, every_text
from generator.model.own_parts import place_among
from generator.model.stream import Stream

MOST_OPTIONS = 12
ABOUT_THE_OTHERS = re.compile(
    r"\b(ningun[ao]|tod[ao]s|ambas|cap|totes|none|all|both|neither)\b.*\b(anteriore?s?|demas|otras|above|others|these|previous)\b"
    r"|^(ningun[ao]|tod[ao]s|ambas|none|all|both|neither)( (las|los|de ellas|of them|respuestas|opciones|es|son|is|are"
    r"|(in)?correct[ao]?s?|ciert[ao]s?|fals[aoe]s?|verdader[ao]s?|true))*$"
)
NAMES_OTHERS = re.compile(
    r"\b(opcion(es)?|respuestas?|options?|answers?) [a-e]\b(?! \w{2})|\b[a-e] (y|and) (la )?[a-e] (son|are)\b"
    r"|^(la |las |solo |only |both |tanto )?[a-e] (y|and|como) (la )?[a-e]$"
)


class Question(Strict):
    """`answer` is true or false, the text of the right option, or a list of them. `source` is its place in a bank."""

    text: Prose = Field(validation_alias=AliasChoices("text", "statement", "question"))
    options: Annotated[list[Prose], Field(max_length=MOST_OPTIONS)] = []  # noqa: RUF012
    answer: Any
    solution: Prose = ""
    category: str = ""
    shuffle: bool = True
    source: str = ""

    @model_validator(mode="after")
    def _has_an_answer(self) -> Self:
        if not self.options and not isinstance(self.answer, bool):
            raise ValueError("options: list them; a true or false question takes answer = true or false")
        if len(self.options) == 1 or not all(text.strip() for each in self.options for text in every_text(each)):
            raise ValueError("options: give at least two, and none empty")
        if len({repr(each) for each in self.options}) < len(self.options):
            raise ValueError("options: two are the same")
        if not self.right:
            raise ValueError("answer: no option is right")
        return self

    @property
    def is_multiple(self) -> bool:
        return isinstance(self.answer, list)

    @property
    def right(self) -> list[int]:
        """The places of the right options; true comes before false."""
        if not self.options:
            return [int(not self.answer)]
        return sorted(
            {place_among(self.options, each) for each in (self.answer if self.is_multiple else [self.answer])}
        )

    def texts(self) -> list[Wording]:
        return [self.text, *self.options, self.solution]

    def dealt_order(self, stream: Stream | None) -> list[int]:
        """«None of the above» stays last, and options that name others by letter fix the whole order."""
        places = range(len(self.options) or 2)

        def says(pattern: re.Pattern[str], place: int) -> bool:
            return any(pattern.search(folded(text)) for text in every_text(self.options[place]))

        if not stream or not self.options or not self.shuffle or any(says(NAMES_OTHERS, each) for each in places):
            return list(places)
        last = [each for each in places if says(ABOUT_THE_OTHERS, each)]
        return [*stream.shuffled(each for each in places if each not in last), *last]
