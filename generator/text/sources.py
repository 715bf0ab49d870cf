"""Each template's text: the built-in one, with whatever an instructor changed in their copy of it.

A copy may come from an earlier release. Only its edits count, so it holds back nothing that it left alone.
"""

import re
import tomllib
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

import jinja2

from generator.errors import InputError, log, suggestion
from generator.files.built_in import TEMPLATES
from generator.files.data import read_data
from generator.files.text import read_text, visible
from generator.text.folders import path_of
from generator.text.merging import carried, closest, tokens

BUILT_IN = TEMPLATES
RELEASED = BUILT_IN / "released"
SUFFIXES = (".xml", ".sty", ".tex", ".toml", ".html", ".css", ".js", ".po")
WORDS, STARTER = "words.toml", "midterm.toml"
EXAM_FILES = {"exam.toml", STARTER}
CATALOGUE = re.compile(r"locales/[a-z]{2,3}\.po")
MACRO = re.compile(r"\{%-?\s*macro\s+(\w+).*?\{%-?\s*endmacro\s*-?%\}", re.DOTALL)
COMMENT = re.compile(r"\{#.*?#\}", re.DOTALL)
STATEMENT = re.compile(r"\n(?=\\)")
DEFINITION = re.compile(r"\\newcommand\*?\{?(\\[A-Za-z@]+)|\\newenvironment\{(\w+)\}")
# Templates whose macros the others call.
SHARED = ("common.xml", "gaps.xml")
FIRST_PAGE = ("drill/page.html", "drill/drill.css", "drill/drill.js")
# What release 1.0.0 wrote that no longer holds: two mistakes' names, a macro that not every part has, and a
# verdict read from its own wording. Release 1.1.0's marking page worded the history, and overlooked unseen students.
UPGRADES = {
    "mistakes.xml": {'"tie"': '"false_tie"', '"ties"': '"tie_break"'},
    "moodle.xml": {"{{ part(item).gaps(item.subject) }}{% endfor": "{{ asked(item) }}{% endfor"},
    "student.html": {"{{ told(event) }}": "{{ event.what }}"},
    "overview.html": {"{% elif known and finished == known %}": "{% elif is_done %}"},
    "optimal.xml": {'guarantee(x, run).startswith("Sí")': "x.optimality.verdicts[run].guarantee.holds"},
}

OwnTemplates = tuple[tuple[str, str], ...]
"""The name and text of each file that an instructor changed or added."""


def built_in_names() -> list[str]:
    paths = sorted(path for path in BUILT_IN.rglob("*") if path.suffix in SUFFIXES)
    return [path.relative_to(BUILT_IN).as_posix() for path in paths]


def built_in(name: str) -> str | None:
    return path.read_text(encoding="utf-8") if (path := path_of(name)).is_file() else None


@cache
def released() -> dict[str, list[str]]:
    """Each file's text in every earlier release, newest first."""
    texts: dict[str, list[str]] = {}
    for path in sorted(RELEASED.glob("*.zip"), reverse=True):
        with zipfile.ZipFile(path) as archive:
            for name in archive.namelist():
                texts.setdefault(name, []).append(_upgraded(name, archive.read(name).decode()))
    return texts


def _upgraded(name: str, text: str) -> str:
    for old, new in UPGRADES.get(Path(name).name, {}).items():
        text = text.replace(old, new)
    return text


def _versions(name: str) -> list[str]:
    return [text for text in (built_in(name), *released().get(name, ())) if text is not None]


def read_own_templates(folder: Path) -> OwnTemplates:
    """The files that were edited, and any others that those name."""
    if not folder.is_dir():
        raise InputError(f"--templates: {folder} is not a folder; 'poda templates DIR' writes one to edit")
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
    known = {*built_in_names(), *released(), *filter(CATALOGUE.fullmatch, paths)} - EXAM_FILES
    texts = {name: visible(read_text(path)) for name, path in paths.items() if name in known}
    own = {name: text for name, text in texts.items() if _is_edited(name, text)}
    if "words.toml" in own:
        read_data(paths["words.toml"])
    while named := [name for name in paths.keys() - known - own.keys() if _is_named(name, own.values())]:
        own |= {name: visible(read_text(paths[name])) for name in named}
    for name in (name for name in paths if name.endswith(SUFFIXES) and name not in {*known, *own, *EXAM_FILES}):
        log.warning(f"{paths[name]} replaces no template; {suggestion(name, built_in_names())}")
    return tuple(sorted(own.items()))


def _is_edited(name: str, text: str) -> bool:
    return _upgraded(name, text).split() not in [version.split() for version in _versions(name)]


def _is_named(name: str, texts: Iterable[str]) -> bool:
    quoted = re.compile(f"[\"']{re.escape(name.removesuffix('.xml'))}(\\.xml)?[\"']")
    return any(map(quoted.search, texts))


class Sources:
    """`kept` has, by template, the macros of an earlier release that the instructor's edits keep in use."""

    def __init__(self, own: OwnTemplates) -> None:
        self.own = {name: _upgraded(name, text) for name, text in own}
        self.kept = self._kept() if own else {}

    def text(self, name: str) -> str | None:
        current = built_in(name)
        if not self.own:
            return current
        if name in FIRST_PAGE and self.holds_first_page:
            return self.own.get(name, released()[name][-1])
        if name.endswith(".xml") and any(MACRO.search(version) for version in _versions(name)):
            return self._by_macro(name, current or "")
        if name not in self.own or current is None:
            return self.own.get(name, current)
        return self._whole(name, self.own[name], current)

    @cached_property
    def holds_first_page(self) -> bool:
        """Release 1.0.0's practice page, style and script go together, if an edit to one has no place in today's."""
        edits = ((closest(text, _versions(n)), text, built_in(n)) for n, text in self.own.items() if n in FIRST_PAGE)
        return any(
            not current or (base != current and not carried(base, text, current)) for base, text, current in edits
        )

    def macro(self, name: str, macro: str) -> str:
        return _macros(self.text(name) or "")[macro]

    def outdated(self, name: str) -> dict[str, str]:
        """The edited macros that poda too has changed since they were copied."""
        new, edited = _macros(built_in(name) or ""), self._edited(name).items()
        return {
            macro: text
            for macro, text in edited
            if macro in new and tokens(_base(name, macro, text)) != tokens(new[macro])
        }

    def words(self, name: str) -> dict[str, str]:
        """Those of one folder's words.toml."""
        edited = {key: str(word) for key, word in tomllib.loads(self.own.get(name, "")).items()}
        return tomllib.loads(built_in(name) or "") | edited

    def _whole(self, name: str, edited: str, current: str) -> str:
        base = closest(edited, _versions(name))
        if base == current:
            return edited
        if name.endswith(".sty"):
            return carried(base, edited, current) or current + _redefinitions(base, edited)
        return _carried_template(name, base, edited, current)

    def _by_macro(self, name: str, current: str) -> str:
        """Retired macros stay defined, for the instructor's own to call."""
        old, new = _old_macros(name), _macros(current)
        macros = old | new | {macro: old[macro] for macro in self.kept.get(name, ())} | self._edited(name)
        for macro, text in self.outdated(name).items():
            if macro not in self.kept.get(name, ()):
                macros[macro] = _carried_template(f"{name}, macro {macro}", _base(name, macro, text), text, new[macro])
        openings = (
            MACRO.sub("", COMMENT.sub("", text))
            for text in (*released().get(name, ()), current, self.own.get(name, ""))
        )
        return "\n".join([*openings, *macros.values()])

    def _edited(self, name: str) -> dict[str, str]:
        known = [text.split() for version in _versions(name) for text in _macros(version).values()]
        return {macro: text for macro, text in _macros(self.own.get(name, "")).items() if text.split() not in known}

    def _kept(self) -> dict[str, set[str]]:
        """An edited macro that today's templates lack, and those that called it."""
        kept = {name: self._edited(name).keys() & _retired(name) for name in released() if name.endswith(".xml")}
        shared = {macro for name in SHARED for macro in kept[name]}
        for name, macros in kept.items():
            while callers := _callers(name, macros | shared) - macros:
                macros |= callers
        return kept


def _macros(text: str) -> dict[str, str]:
    return {match[1]: match[0] for match in MACRO.finditer(COMMENT.sub("", text))}


def _base(name: str, macro: str, edited: str) -> str:
    return closest(edited, [each[macro] for each in map(_macros, _versions(name)) if macro in each])


def _old_macros(name: str) -> dict[str, str]:
    """Each as it first was, which is how it called the macros that have since been retired."""
    return {macro: text for version in released().get(name, ()) for macro, text in _macros(version).items()}


def _retired(name: str) -> set[str]:
    return _old_macros(name).keys() - _macros(built_in(name) or "").keys()


def _callers(name: str, macros: set[str]) -> set[str]:
    return {caller for caller, text in _old_macros(name).items() if macros & {*re.findall(r"(\w+)\(", text)}}


def _carried_template(place: str, base: str, edited: str, current: str) -> str:
    with suppress(jinja2.TemplateSyntaxError):
        if merged := carried(base, edited, current):
            jinja2.Environment().parse(merged if ".xml" in place else "")
            return merged
    log.info(
        f"{place}: your edit is to text that poda has since changed, so this prints as in the release it came from"
    )
    return edited


def _redefinitions(base: str, edited: str) -> str:
    """The instructor's own TeX statements, made fit to follow today's."""
    known = [statement.split() for statement in _statements(base)]
    own = "\n".join(statement for statement in _statements(edited) if statement.split() not in known)
    undefined = (
        name or f"\\{environment}\\relax\\let\\end{environment}" for name, environment in DEFINITION.findall(own)
    )
    return "".join([*(f"\\let{name}\\relax\n" for name in undefined), own, "\n"])


def _statements(text: str) -> list[str]:
    statements = [""]
    for piece in STATEMENT.split(re.sub(r"(?m)^%.*\n", "", text)):
        is_open = statements[-1].count("{") > statements[-1].count("}")
        statements.append(f"{statements.pop()}\n{piece}" if is_open else piece)
    return statements
