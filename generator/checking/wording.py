"""A kind's templates: that they have every macro, label and mistake, and that all their text can be translated."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import jinja2

from generator.checking.faults import Faults
from generator.errors import suggestion
from generator.figures.shapes import PAGE_WIDTH, Box, Figure, Line
from generator.formats.latex.document import latex
from generator.kinds.registry import Kind
from generator.model.fields import WORKING, FieldWithOptions, NumberRow
from generator.model.part import Part
from generator.model.problem import Problem
from generator.model.prompt import Prompt, step_faults
from generator.text.composer import Composer, Document
from generator.text.extraction import messages_of_file, mistranslated, templates_in, untranslated, updated_catalogue
from generator.text.folders import folders_of, path_of
from generator.text.tags import plain_text

KIND_MACROS, PART_MACROS = ("title", "statement"), ("name", "question", "label", "solution")
# Three letters, not all capitals, that are no tag's or entity's.
PROSE = re.compile(r"[^\W\d_][a-záéíóúñ]{2,}")
NO_TEXT = re.compile(r"<[^<>]*>|&#?\w+;")
MOST_QUOTED = 3
BOX_STYLE, LINE_STYLE = re.compile(r"(\w+)/\.style="), re.compile(r"(?m)^\\LineStyle\{(\w+)\}")


def check_files(kind: Kind, language: str, faults: Faults) -> None:
    """What can be seen without an instance."""
    for folder in (path_of(f"{each}/") for each in folders_of(kind)[:-1]):
        for path in (each for each in templates_in(folder) if each.suffix == ".xml"):
            with faults.noting(""):
                messages_of_file(path)
                _check_marks(path, faults)
        with faults.noting(""):
            for fault in mistranslated(catalogue := updated_catalogue(folder, language)):
                faults.add(f"{folder / 'locales' / language}.po, {fault}")
            if missing := untranslated(catalogue):
                remedy = f'run poda catalogue {language} "{folder}", and fill in locales/{language}.po'
                faults.add(f"messages with no translation, such as '{missing[0]:.50}': {len(missing)}; {remedy}")


def _check_marks(path: Path, faults: Faults) -> None:
    environment, source = jinja2.Environment(extensions=["jinja2.ext.i18n"]), path.read_text(encoding="utf-8")
    tree = environment.parse(source, name=str(path))
    text = NO_TEXT.sub(" ", "\0".join(each.data for each in tree.find_all(jinja2.nodes.TemplateData)))
    if words := PROSE.findall(text):
        quoted = " ".join(words[:MOST_QUOTED])
        faults.add(f"{path}: '{quoted}' is outside {{% trans %}}, so it would stay in Spanish in every language")


def _is_empty(document: Document) -> bool:
    return not len(document.root) and not plain_text(document.root)


class WordingCheck:
    """Of one problem, in the composer's language."""

    def __init__(self, composer: Composer, problem: Problem[Any, Any], faults: Faults) -> None:
        self.composer, self.problem, self.faults = composer, problem, faults
        self.folder = Path(problem.templates)

    def _has(self, name: str, *macros: str) -> list[str]:
        """Those of these macros that the template has. The others are faults."""
        place, wording = self.folder / f"{name}.xml", self.composer.wording(self.problem)
        with self.faults.noting(str(place)):
            defined = wording.macros(name) if wording.templates(name) else None
            if missing := [macro for macro in macros if not hasattr(defined, macro)]:
                self.faults.add(
                    f"{place} {'lacks' if place.exists() else 'is missing; it needs'} the macros: {', '.join(missing)}"
                )
            return [macro for macro in macros if macro not in missing]
        return []

    def _printed(self, name: str, macro: str, *arguments: object) -> Document | None:
        with self.faults.noting(place := f"{self.folder / name}.xml, macro {macro}"):
            document = self.composer.call_kind(self.problem, name, macro, *arguments)
            self._styles(document.figures.values())
            if name != "steps":
                latex(document)
                self._widths(place, document.figures.values())
            if _is_empty(document):
                self.faults.add(f"{self.folder / name}.xml: the macro {macro} prints nothing")
            return document
        return None

    def _widths(self, place: str, figures: Iterable[Figure]) -> None:
        for width in (round(each.width) for each in figures):
            if width > PAGE_WIDTH:
                self.faults.add(f"{place}: a figure is {width} points wide, and the page {PAGE_WIDTH}; draw it smaller")

    def _styles(self, figures: Iterable[Figure]) -> None:
        design = self.composer.source("latex/poda.sty")
        known = {Box: BOX_STYLE.findall(design), Line: LINE_STYLE.findall(design)}
        for shape in (shape for figure in figures for group in figure.groups for shape in group.shapes):
            if shape.style not in (styles := known.get(type(shape), [shape.style])):
                self.faults.add(
                    f"a {type(shape).__name__} has the style '{shape.style}'; {suggestion(shape.style, styles)}"
                )

    def kind(self) -> None:
        for macro in self._has("kind", *KIND_MACROS):
            with self.faults.noting("view"):
                self._printed("kind", macro, *([] if macro == "title" else [self.problem.view]))
        with self.faults.noting("measures"):
            for measure in self.problem.measures():
                self._worded(
                    partial(self.composer.call_kind, self.problem, "kind", "measure", measure), f"measure_{measure}"
                )

    def _worded(self, call: partial[Any], word: str) -> None:
        try:
            call()
        except jinja2.UndefinedError:
            self.faults.add(f"{self.folder / 'words.toml'} lacks {word}")

    def part(self, part: Part) -> None:
        corner = ["corner"] if any(isinstance(field, NumberRow) for field in part.fields) else []
        for macro in self._has(name := f"parts/{part.template}", *PART_MACROS, *corner):
            if macro == "label":
                self._labels(name, part)
            else:
                self._printed(name, macro, part.subject)
        self._options(part)
        self._mistakes(mistake for field in part.fields for mistake, _ in field.mistakes)

    def _labels(self, name: str, part: Part) -> None:
        labels = [field.name for field in part.fields]
        if part.working or not any(field.weight for field in part.fields):
            labels.append(WORKING)
        for label in labels:
            with self.faults.noting(f"{self.folder / name}.xml, macro label"):
                if not self._has_label(name, part, label):
                    self.faults.add(f"{self.folder / name}.xml: the macro label has nothing for '{label}'")

    def _has_label(self, name: str, part: Part, label: str) -> bool:
        """`.get(field)` prints None for a field that it lacks."""
        try:
            document = self.composer.call_kind(self.problem, name, "label", part.subject, label)
        except jinja2.UndefinedError:
            return False
        return not _is_empty(document) and plain_text(document.root) != "None"

    def _options(self, part: Part) -> None:
        for field in (each for each in part.fields if isinstance(each, FieldWithOptions)):
            for option in field.options:
                with self.faults.noting(f"part '{part.name}', field '{field.name}'"):
                    call = partial(self.composer.call, "fields", "option", self.problem, field.vocabulary, option)
                    self._worded(call, f"option_{option}")

    def _mistakes(self, used: Iterator[str]) -> None:
        with self.faults.noting(str(place := self.folder / "mistakes.xml")):
            for key in {each.partition(":")[0] for each in used} - self.composer.wording(self.problem).mistakes.keys():
                self.faults.add(f"{place} lacks the mistake '{key}'")

    def steps(self) -> None:
        with self.faults.noting("prompts"):
            wording = self.composer.wording(self.problem)
            prompts = list(self.problem.prompts(wording.words))
            if type(self.problem).prompts is Problem.prompts and wording.has_steps:
                self.faults.add("it has steps.xml but no method prompts, so it would have no steps to practise")
            defined = self._has("steps", *dict.fromkeys(each.macro for each in prompts))
            for place, prompt in enumerate(prompts, 1):
                if prompt.macro in defined:
                    self._step(prompt, place == len(prompts))
            self._styles(each.picture for each in prompts)
            self._mistakes(mistake for each in prompts for mistake in each.traps.values())

    def _step(self, prompt: Prompt, is_last: bool) -> None:
        if document := self._printed("steps", prompt.macro, self.problem.view, *prompt.subject):
            for fault in step_faults(prompt, [each.tag for each in document.root], is_last):
                self.faults.add(
                    f"step '{prompt.macro}': {fault}", f"{prompt.macro}: {fault.partition('; ')[2] or fault}"
                )
