"""A question as a bank gives it, with its text turned into Markdown."""

import html
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from markdownify import MarkdownConverter

from generator.files.markdown import JOINER

FORMULA = re.compile(r"(?s)\\\((.+?)\\\)|\\\[(.+?)\\\]|\$\$(.+?)\$\$")
TAG = re.compile(r"(?i)</(p|b|i|u|em|strong|code|pre|span|div|sup|sub|li|td)>|<(br|img)\b")
SCRIPT = re.compile(r"(?is)<(su[bp])\b[^<>]*>(.*?)</\1>")
HELD = "\uf8ff"


class Entry(NamedTuple):
    """Each of `options` has the share of the points that it earns. `files` are its pictures, by name."""

    place: str
    text: str = ""
    options: Sequence[tuple[str, float]] = ()
    truth: bool | None = None
    is_multiple: bool = False
    feedback: str = ""
    category: str = ""
    shuffle: bool = True
    files: Mapping[str, bytes] = {}
    unprintable: str = ""


def other_type(place: str, name: str) -> Entry:
    return Entry(place, unprintable=f"it is of the type '{name}', and poda prints multiple choice and true or false")


def category_of(path: str) -> str:
    return re.sub(r"^\s*(\$\w+\$/?)?(top(/|$))?", "", path).strip()


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: object) -> str:
        return re.sub(r"([\\`*_$|\[\]#>+~-]|(?<=\d)[.)](?= |$))", r"\\\1", text)

    def convert_a(self, element: Any, text: str, parent_tags: object) -> str:
        return text

    def convert_img(self, element: Any, text: str, parent_tags: object) -> str:
        return f"![](<{element.get('src', '')}>)"


def _as_formula(script: re.Match[str]) -> str:
    plain = re.sub(r"([{}_$])", r"\\\1", re.sub(r"<[^<>]*>|[\\^&]", "", script[2]))
    return f"\\({{}}{'^' if script[1].lower() == 'sup' else '_'}{{\\text{{{plain}}}}}\\)"


def markdown_of(text: str, form: str = "") -> str:
    """`form` is Moodle's name for the text's format; without one, it is HTML only if it has tags."""
    is_html = form == "html" or (form not in ("plain", "plain_text", "markdown") and bool(TAG.search(text)))
    text = SCRIPT.sub(_as_formula, text) if is_html else text
    formulas = ["".join(each) for each in FORMULA.findall(text)]
    formulas = [html.unescape(re.sub(r"</?\w+ ?/?>", " ", each)) for each in formulas] if is_html else formulas
    rest = FORMULA.sub(HELD, text.replace(HELD, ""))
    if form != "markdown":
        page = rest if is_html else html.escape(rest.strip()).replace("\n", "<br>")
        rest = _Converter(bullets="-", table_infer_header=True).convert(page)
    rest, sources = re.sub(f"(?<=[\\d{HELD}])(?={HELD})|(?<={HELD})(?=\\d)", JOINER, rest), iter(formulas)
    return re.sub(HELD, lambda _: f"${' '.join(next(sources).split()) or '{}'}$", rest).strip()
