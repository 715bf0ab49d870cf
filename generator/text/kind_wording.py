"""One kind's wording. Each macro, word and mistake comes from the first of its folders that has it."""

from collections.abc import Callable, Sequence
from functools import cached_property
from types import SimpleNamespace
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import jinja2

from generator.errors import log, plural
from generator.files.wording import SPANISH
from generator.text.folders import CORE, path_of, within
from generator.text.tags import plain_text


class Mistake(NamedTuple):
    """`advice` is what a student is told of it."""

    name: str
    advice: Element

    @property
    def plain_advice(self) -> str:
        return plain_text(self.advice)


def warn_of_untranslated(folders: Sequence[str], language: str) -> None:
    """poda's own catalogues are whole, and another package's may not be."""
    guests = [path_of(f"{each}/") for each in folders if each.startswith("guests/") and language != SPANISH]
    for folder in (each for each in guests if (each / "locales" / f"{language}.po").exists() or language == "en"):
        from generator.text.extraction import untranslated, updated_catalogue

        if missing := untranslated(updated_catalogue(folder, language)):
            log.warning(f"{plural(len(missing), 'message')} of {folder} will stay in Spanish; 'poda check' says more")


class KindWording:
    """`environment` is its own, so that its templates see its `words` and no other kind's."""

    def __init__(
        self,
        folders: Sequence[str],
        environment: jinja2.Environment,
        exists: Callable[[str], bool],
        parse: Callable[[str, Callable[[], str]], Element],
    ) -> None:
        self.folders, self._environment, self._exists, self._parse = folders, environment, exists, parse
        self._macros: dict[str, Any] = {}

    @property
    def words(self) -> dict[str, str]:
        words: Any = self._environment.globals["words"]
        return dict(words)

    def templates(self, name: str) -> list[str]:
        """Those called so in its folders, its own first. An instructor's part is worded in poda's own."""
        folders = (*self.folders, CORE) if name.startswith("parts/") else self.folders
        return [template for folder in folders if self._exists(template := within(folder, f"{name}.xml"))]

    def macros(self, name: str) -> Any:
        """`name` is `kind`, `steps` or `parts/PART`."""
        if name not in self._macros:
            if not (templates := self.templates(name)):
                raise jinja2.TemplateNotFound(within(self.folders[0], f"{name}.xml"))
            modules = (vars(self._environment.get_template(each).module) for each in reversed(templates))
            self._macros[name] = SimpleNamespace(**{key: each for module in modules for key, each in module.items()})
        return self._macros[name]

    @cached_property
    def title(self) -> str:
        return plain_text(self._parse("kind", self.macros("kind").title))

    @property
    def has_steps(self) -> bool:
        return len(self.templates("steps")) > 1

    @cached_property
    def mistakes(self) -> dict[str, Mistake]:
        found = {}
        for name in reversed(self.templates("mistakes")):
            for each in self._parse(name, self._environment.get_template(name).render):
                title, advice = each
                found[each.attrib["key"]] = Mistake("".join(title.itertext()).strip(), advice)
        return found
