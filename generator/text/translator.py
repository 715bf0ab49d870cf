"""Messages in a language. Templates are written in Spanish, and each folder has its catalogues in `locales/`."""

import gettext
import io
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from generator.errors import InputError
from generator.text.folders import folder_of, path_of, within

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

# Before a template's name, in place of a folder, it makes an entry apply to that template alone.
ONLY = "only "
PO_TEXT, QUOTED = re.compile(r'\s*(?:msg(?:id|id_plural|str|ctxt)(?:\[\d+\])?\s|(?="))(.*)'), re.compile(r'".*"')
MOST_REMEMBERED = 1024
Key = tuple[str, str]
"""A message's context, and its text in the singular."""


class Messages(NamedTuple):
    """`forms` has each message's translations, of which `plural` picks one for a number."""

    forms: Mapping[Key, Sequence[str]] = {}
    plural: Callable[[int], int] = gettext.c2py("n != 1")


def parsed_catalogue(name: str, text: str) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    # Babel takes the first and last characters for quotation marks, whatever they are.
    for number, line in enumerate(text.splitlines(), 1):
        if (found := PO_TEXT.match(line)) and not QUOTED.fullmatch(found[1].strip()):
            raise InputError(f'{name}, line {number}: this is not a valid PO file: put the text between " and "')
    try:
        return read_po(io.StringIO(text), abort_invalid=True)
    except PoFileError as error:
        reason = str(error).removesuffix(f" on {error.lineno}")
        raise InputError(f"{name}, line {error.lineno + 1}: this is not a valid PO file: {reason}") from None
    except (ValueError, LookupError) as error:
        raise InputError(f"{name} is not a valid PO file: {error}") from None


def read_messages(name: str, text: str) -> Messages:
    """Those of a PO file that are translated, and not marked as doubtful."""
    catalogue = parsed_catalogue(name, text)
    try:
        plural = gettext.c2py(catalogue.plural_expr)
        if not all(0 <= plural(number) < catalogue.num_plurals for number in range(200)):
            raise ValueError(f"it picks a form beyond its {catalogue.num_plurals}")
    except (ValueError, ArithmeticError, SyntaxError) as error:
        line = text.count("\n", 0, max(0, text.find("Plural-Forms"))) + 1
        raise InputError(f"{name}, line {line}: the rule in Plural-Forms is not valid: {error}") from None
    forms = {
        (each.context or "", forms_of(each.id)[0]): forms_of(each.string or "")
        for each in catalogue
        if each.id and not each.fuzzy
    }
    return Messages({key: texts for key, texts in forms.items() if all(texts)}, plural)


def forms_of(texts: str | Sequence[str]) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts)


@cache
def shipped_messages(folder: str, language: str) -> Messages:
    path = path_of(within(folder, f"locales/{language}.po"))
    return read_messages(str(path), path.read_text(encoding="utf-8")) if path.is_file() else Messages()


def full_context(folder: str, context: str) -> str:
    """An instructor's catalogue is one file for all the folders, so there a context begins with the folder."""
    return ":".join(filter(None, (folder, context)))


class Translator:
    """For one template. The instructor's catalogue comes first, then poda's, then the instructor's Spanish."""

    def __init__(self, template: str, language: str, custom: Messages, spanish: Messages) -> None:
        folder, self.text = folder_of(template), lru_cache(MOST_REMEMBERED)(self._text)
        self._places = (
            (custom, ONLY + template),
            (custom, folder),
            (shipped_messages(folder, language), ""),
            (spanish, ONLY + template),
            (spanish, folder),
        )

    def _text(self, context: str, singular: str, plural: str = "", number: float = 1) -> str:
        for messages, place in self._places:
            if forms := messages.forms.get((full_context(place, context), singular)):
                # Gettext's rules are for whole numbers, and 1,5 takes the plural.
                index = messages.plural(int(number) if number == int(number) else 2) if plural else 0
                return forms[min(index, len(forms) - 1)]
        return plural if plural and number != 1 else singular

    def functions(self) -> dict[str, Callable[..., Markup]]:
        """Those that Jinja's i18n extension calls."""

        def pgettext(context: str, message: str, /, **values: object) -> Markup:
            return Markup(self.text(context, message)) % values

        def npgettext(context: str, singular: str, plural: str, number: float, /, **values: object) -> Markup:
            return Markup(self.text(context, singular, plural, number)) % {"num": number, **values}

        @cache
        def fixed(message: str) -> Markup:
            return Markup(self.text("", message)) % {}

        def plain(message: str, /, **values: object) -> Markup:
            return Markup(self.text("", message)) % values if values else fixed(message)

        def ngettext(singular: str, plural: str, number: float, /, **values: object) -> Markup:
            return npgettext("", singular, plural, number, **values)

        return {"_": plain, "gettext": plain, "ngettext": ngettext, "pgettext": pgettext, "npgettext": npgettext}
