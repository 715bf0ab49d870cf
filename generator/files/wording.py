"""An instructor's own text, which may be given in several languages."""

import re
import textwrap
from collections.abc import Callable
from typing import Annotated, Self

from pydantic import AfterValidator, PlainSerializer, PlainValidator

from generator import limits
from generator.files.data import Strict
from generator.files.text import folded, tidy, visible
from generator.files.values import DECIMAL_MARK

SPANISH = "es"
CODE = re.compile(r"[a-z]{2,3}")
NAMES = {
    "es": "espanol castellano spanish esp spa cast",
    "en": "english ingles angles eng ing",
    "ca": "catala catalan valencia valenciano cat",
    "gl": "galego gallego galician",
    "eu": "euskara euskera basque vasco",
}
ANY_DECIMAL_MARK = "\N{DECIMAL SEPARATOR KEY SYMBOL}"
"""In a number that poda puts in a text, it prints as the language's."""
Wording = str | dict[str, str]


def language_of(typed: str) -> str | None:
    """From a name or a code, such as «Inglés» or en_US."""
    word = folded(typed).partition(" ")[0]
    return next(
        (code for code, names in NAMES.items() if word in names.split()), word if CODE.fullmatch(word) else None
    )


def _language(typed: str) -> str:
    if not (code := language_of(typed)):
        raise ValueError(f'\'{typed:.40}\' is not a language; write "es" or "en"')
    return code


def in_language(wording: Wording, language: str) -> str:
    """In Spanish, or else as first given, if it lacks that language."""
    if isinstance(wording, str):
        return wording
    return wording.get(language, wording.get(SPANISH, next(iter(wording.values()))))


def spoken(wording: Wording, language: str) -> str:
    """Ready to print."""
    return in_language(wording, language).replace(ANY_DECIMAL_MARK, DECIMAL_MARK.get())


def every_text(wording: Wording) -> list[str]:
    return [wording] if isinstance(wording, str) else list(wording.values())


def in_languages(clean: Callable[[str], str], longest: int) -> PlainValidator:
    def one(given: object) -> str:
        if not isinstance(given, str | int | float) or isinstance(given, bool):
            raise ValueError('write a text in quotes, or one for each language: { es = "…", en = "…" }')
        if len(str(given)) > longest:
            raise ValueError(f"it should have at most {longest:,} characters")
        return clean(str(given))

    def validate(given: object) -> Wording:
        return (
            {_language(key): one(text) for key, text in given.items()}
            if isinstance(given, dict) and given
            else one(given)
        )

    return PlainValidator(validate, json_schema_input_type=Wording)


class Multilingual(Strict):
    """A model whose texts may each be given in several languages."""

    def spoken(self, language: str) -> Self:
        tables = {key: spoken(each, language) for key, each in self if isinstance(each, dict)}
        return self.model_copy(update=tables) if tables else self


AS_GIVEN = PlainSerializer(lambda wording: wording, return_type=object)
Language = Annotated[str, AfterValidator(_language)]
Title = Annotated[Wording, in_languages(tidy, 200), AS_GIVEN]
Prose = Annotated[Wording, in_languages(lambda text: visible(textwrap.dedent(text)), limits.TEXT_LENGTH), AS_GIVEN]
