"""One test question."""

import hashlib
import re
from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import AliasChoices, BeforeValidator, Field, PrivateAttr, StrictBool, model_validator

from generator.errors import nearest
from generator.files.data import Strict
from generator.files.fractions import parse_fraction
from generator.files.text import folded, tidy
from generator.files.wording import Prose, Wording, every_text
from generator.model.custom_parts import place_among
from generator.model.fields import Number
from generator.model.options import added_option
from generator.model.stream import Stream
from generator.model.tolerances import Tolerance, number_within, printed_tolerance

MOST_OPTIONS = 12
ABOUT_THE_OTHERS = re.compile(
    r"\b(ningun[ao]|nada|tod[ao]s?|amb[ao]s|cap|totes|none|all|both|neither)\b.{0,60}"
    r"\b(anteriore?s?|demas|otr[ao]s?|restantes|above|others?|these|previous|preceding|foregoing)\b"
    r"|^(no hay |no es )?(ningun[ao]|tod[ao]s|amb[ao]s|las dos|las tres|none|all|both|neither)"
    r"( (las?|los|de|ell[ao]s|est[ao]s|dos|tres|of|the|them|es|son|is|are|respuestas?|opcion(es)?|afirmaciones"
    r"|answers?|options?|choices|statements|(in)?correct[ao]?s?|ciert[ao]s?|valid[ao]?s?|fals[aoe]s?|verdader[ao]s?"
    r"|true|right|wrong))*$"
)
NAMES_OTHERS = re.compile(
    r"\b(opcion(es)?|respuestas?|options?|answers?) [a-e]\b(?! \w{2})|\b[a-e] (y|and) (la )?[a-e] (son|are)\b"
    r"|^(las? |solo |only |both |tanto |ni |neither |either )*([a-e] )+(y|o|ni|and|or|nor|como) (la )?[a-e]$"
    r"|^(solo |only )?(la )?[a-e] (es|is) (la )?(correcta?|cierta|verdadera|falsa|true|false)$"
    r"|^(las dos|las tres|the (first|last) (two|three))( respuestas| opciones)?( anteriores| primeras| ultimas|$| are)"
    r"(?<!las dos)(?<!las tres)"
)
Accepted = Annotated[
    list[Annotated[StrictBool | Prose, Field(union_mode="left_to_right")]],
    BeforeValidator(lambda given: given if isinstance(given, list) else [given]),
]


def as_read(text: str) -> str:
    """Without the escapes and line breaks of its Markdown, which do not show on the sheet."""
    return " ".join(text.replace("\\", "").split())


@lru_cache(maxsize=1 << 15)
def _print(text: str) -> str:
    return "q" + hashlib.sha256(as_read(text).casefold().encode()).hexdigest()[:15]


class Question(Strict):
    """`answer` is true or false, a number, the text of the right option, or a list of them.

    `source` is its place in a bank.
    """

    text: Prose = Field(validation_alias=AliasChoices("text", "statement", "question"))
    options: Annotated[list[Prose], Field(max_length=MOST_OPTIONS)] = []  # noqa: RUF012
    answer: Any
    solution: Prose = ""
    category: str = ""
    shuffle: bool = True
    source: str = ""
    void: StrictBool = added_option(False, "leaves it out of the marks; the test keeps its worth")
    accept: Accepted = added_option([], "the texts of further options that earn its points")
    tolerance: Tolerance | None = added_option(None, "of a numerical answer")
    _order: list[int] | None = PrivateAttr(None)

    @model_validator(mode="after")
    def _has_an_answer(self) -> Self:
        if not all(text.strip() for text in every_text(self.text)):
            raise ValueError("text: it is empty")
        if self.is_numerical or self.tolerance is not None:
            return self._has_a_number()
        if not self.options and not isinstance(self.answer, bool):
            raise ValueError("options: list them; without any, the answer is true, false or a number, with no quotes")
        if len(self.options) == 1 or not all(text.strip() for each in self.options for text in every_text(each)):
            raise ValueError("options: give at least two, and none empty")
        if len({repr(each) for each in self.options}) < len(self.options):
            raise ValueError("options: two are the same")
        if not self.right:
            raise ValueError("answer: no option is right")
        if self.accept and self.is_multiple:
            raise ValueError("accept: this question takes several answers; correct its answer, or make it void")
        if {*self.right} & {*self.accepted}:
            raise ValueError("accept: it lists the right answer; list only the further options")
        return self

    def _has_a_number(self) -> Self:
        if not self.is_numerical:
            raise ValueError("tolerance: it is for a question whose answer is a number, and has no options")
        if self.accept:
            raise ValueError("accept: this question has no options; correct its answer or tolerance, or make it void")
        self.number("")
        return self

    @property
    def is_multiple(self) -> bool:
        return isinstance(self.answer, list)

    @property
    def is_numerical(self) -> bool:
        return not self.options and type(self.answer) in (int, float)

    def number(self, name: str) -> Number:
        return number_within(name, parse_fraction(self.answer), self.tolerance)

    @property
    def margin(self) -> str:
        return printed_tolerance(self.tolerance) if self.tolerance else ""

    @property
    def right(self) -> list[int]:
        """The places of the right options; true comes before false."""
        if not self.options:
            return [] if self.is_numerical else [int(not self.answer)]
        return sorted(
            {place_among(self.options, each) for each in (self.answer if self.is_multiple else [self.answer])}
        )

    @property
    def accepted(self) -> list[int]:
        """The further options that earn its points, by their place on the sheet if it was dealt: 0 is a)."""
        places = {self._accepted_place(each) for each in self.accept}
        return sorted(places if self._order is None else map(self._order.index, places))

    def _accepted_place(self, given: Wording | bool) -> int:
        if not self.options:
            if not isinstance(given, bool):
                raise ValueError("accept: a true or false question takes [true] or [false], without quotes")
            return int(not given)
        typed, texts = str(given), [tidy(text) for each in self.options for text in every_text(each)]
        if not isinstance(given, dict) and tidy(typed) not in texts:
            raise ValueError(f"accept: '{typed:.200}' is none of the options; the nearest is '{nearest(typed, texts)}'")
        try:
            return place_among(self.options, given)
        except ValueError as error:
            raise ValueError(str(error).replace("answer:", "accept:", 1)) from None

    def dealt_in(self, order: list[int]) -> Self:
        """As one variant has it. Only `accepted` follows that order."""
        if not self.accept:
            return self
        dealt = self.model_copy()
        dealt._order = order
        return dealt

    def prints(self, with_options: bool) -> set[str]:
        """Fingerprints of its text in each language, by which it is known in another exam or bank."""
        options = sorted(_print(every_text(each)[0]) for each in self.options) if with_options else []
        return {_print(" ".join([text, *options])) for text in every_text(self.text)}

    def texts(self) -> list[Wording]:
        return [self.text, *self.options, self.solution]

    def _saying(self, pattern: re.Pattern[str]) -> list[int]:
        texts = enumerate(map(every_text, self.options))
        return [place for place, each in texts if any(pattern.search(folded(text)) for text in each)]

    @property
    def is_shuffled(self) -> bool:
        """Options that name others by letter fix the whole order."""
        return bool(self.options) and self.shuffle and not self._saying(NAMES_OTHERS)

    def dealt_order(self, stream: Stream | None) -> list[int]:
        """«None of the above» stays last."""
        places = range(0 if self.is_numerical else len(self.options) or 2)
        if not stream or not self.is_shuffled:
            return list(places)
        last = self._saying(ABOUT_THE_OTHERS)
        return [*stream.shuffled(each for each in places if each not in last), *last]
