"""Messages in a language. Templates are written in Spanish, and each folder has its catalogues in `locales/`."""

import gettext
import io
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from generator.errors import InputError
from generator.text.folders import path_of, within

Key = tuple[str, str]
"""A message's context, and its text in the singular."""


class Messages(NamedTuple):
    """`forms` has each message's translations, of which `plural` picks one for a number."""

    forms: Mapping[Key, Sequence[str]] = {}
    plural: Callable[[int], int] = gettext.c2py("n != 1")


def read_messages(name: str, text: str) -> Messages:
    """Those of a PO file that are translated, and not marked as doubtful."""
    from babel.messages.pofile import PoFileError, read_po

    try:
        catalogue = read_po(io.StringIO(text), abort_invalid=True)
        plural = gettext.c2py(catalogue.plural_expr)
    except (PoFileError, ValueError) as error:
        raise InputError(f"{name} is not a valid PO file: {error}") from None
    forms = {
        (each.context or "", _listed(each.id)[0]): _listed(each.string or "")
        for each in catalogue
        if each.id and not each.fuzzy
    }
    return Messages({key: texts for key, texts in forms.items() if all(texts)}, plural)


def _listed(texts: str | Sequence[str]) -> Sequence[str]:
    return [texts] if isinstance(texts, str) else texts


@cache
def shipped_messages(folder: str, language: str) -> Messages:
    path = path_of(within(folder, f"locales/{language}.po"))
    return read_messages(str(path), path.read_text(encoding="utf-8")) if path.is_file() else Messages()


def full_context(folder: str, context: str) -> str:
    """An instructor's catalogue is one file for all the folders, so there a context begins with the folder."""
    return ":".join(filter(None, (folder, context)))


class Translator:
    """For one folder's templates. The instructor's catalogue comes first, also in Spanish, to reword a sentence."""

    def __init__(self, folder: str, language: str, custom: Messages) -> None:
        self._folder, self._custom, self._shipped = folder, custom, shipped_messages(folder, language)

    def text(self, context: str, singular: str, plural: str = "", number: float = 1) -> str:
        places = (self._custom, full_context(self._folder, context)), (self._shipped, context)
        for messages, where in places:
            if forms := messages.forms.get((where, singular)):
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

        def plain(message: str, /, **values: object) -> Markup:
            return Markup(self.text("", message)) % values

        def ngettext(singular: str, plural: str, number: float, /, **values: object) -> Markup:
            return npgettext("", singular, plural, number, **values)

        return {"_": plain, "gettext": plain, "ngettext": ngettext, "pgettext": pgettext, "npgettext": npgettext}
