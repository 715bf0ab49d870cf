"""A bank's text, in any of Moodle's formats, as Markdown."""

import html
import re
from collections.abc import Callable
from typing import Any

from markdownify import MarkdownConverter

from generator import limits
from generator.files.banks.languages import in_each_language
from generator.files.banks.page import simplified
from generator.files.markdown import JOINER, with_plain_spaces

FORMULA = re.compile(r"(?s)\\\(((?:(?!\\\().)+?)\\\)|\\\[((?:(?!\\\[).)+?)\\\]|\$\$(.+?)\$\$")
TAG = re.compile(
    r"(?i)</(p|b|i|u|em|strong|code|pre|span|div|sup|sub|li|td|a|s|del|strike|h\d|lang)>|<(br|img)\b|&(#\d+|[a-z]{2,8});"
)
STRAY_BRACKET = re.compile(
    r"<(?![!?]|/?[A-Za-z][\w:-]*(\s+(hidden|reversed|open|controls))?(\s*|\s+[\w:-]+\s*=[^<>]*)/?>)"
)
# While the rest is converted, each formula is one private character.
FIRST_HELD, HELD = 0xF0000, "[\U000f0000-\U000fffff]"
INDENTATION = re.compile(
    r"(?i)(<(?:br|p|div)\b[^<>]*>)\s*?((?:&nbsp;|&#160;|\xa0)(?:&nbsp;|&#160;|[\xa0 ])++)(?!</|<br)"
)
EMPHASES = ["b", "strong", "u", "i", "em"]
# Text pasted from a word processor is mostly tags.
LONGEST = 5 * limits.TEXT_LENGTH


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: object) -> str:
        return re.sub(r"(?m)([\\`*_$|\[\]#>+~-]|^=|(?<=\d)[.)](?= |$))", r"\\\1", text)

    def convert_a(self, element: Any, text: str, parent_tags: object) -> str:
        return text

    def convert_img(self, element: Any, text: str, parent_tags: object) -> str:
        return f"![](<{element.get('src', '')}>)"

    def convert_b(self, element: Any, text: str, parent_tags: Any) -> str:
        """Markdown's stars only work at the edges of words, so elsewhere they get edges of their own."""
        before, after, text = " " * text[:1].isspace(), " " * text[-1:].isspace(), text.strip()
        stars = "*" if element.name in ("i", "em") else "**"
        same = {"i", "em"} if stars == "*" else {"b", "strong", "u"}
        if not text or "_noformat" in parent_tags or same & parent_tags or "\n\n" in text:
            return f"{before}{text}{after}"
        is_apart = re.fullmatch(r"(?s)(.*\s)?", str(element.previous_sibling or "")) and "_inline" not in parent_tags
        edge = "" if is_apart and (text[0] + text[-1]).isalnum() and not element.find_parent(EMPHASES) else JOINER
        return f"{before}{edge}{stars}{edge}{text}{edge}{stars}{edge}{after}"

    convert_strong = convert_u = convert_i = convert_em = convert_b


def markdown_of(text: str, form: str = "") -> str:
    """`form` is Moodle's name for the text's format; without one, it is HTML only if it has tags or entities.

    ValueError says why it cannot be printed.
    """
    if len(text) > LONGEST:
        raise ValueError(f"it is past the limit of {limits.TEXT_LENGTH:,} characters")
    is_html = form == "html" or (form not in ("plain", "plain_text", "markdown") and bool(TAG.search(text)))
    return in_each_language(text, lambda version: _markdown(version, is_html, form == "markdown"))


def _markdown(text: str, is_html: bool, is_markdown: bool) -> str:
    formulas: list[str] = []

    def hold(formula: str) -> str:
        formulas.append(f"${' '.join(formula.split()) or '{}'}$")
        return chr(FIRST_HELD + len(formulas) - 1)

    text = re.sub(HELD, "", STRAY_BRACKET.sub("&lt;", text) if is_html else text)
    rest = FORMULA.sub(lambda found: hold(_source("".join(found.groups("")), is_html)), text)
    if is_markdown and (tag := TAG.search(re.sub(r"(?s)```.*?```|`[^`]*`", "", rest))):
        raise ValueError(f"it mixes Markdown and HTML ({tag[0]}); save it in Moodle as HTML")
    if is_markdown and re.search(r"(?<!!)\[[^\[\]]*\]\(", rest):
        raise ValueError("it has a link or an attached file, which poda cannot print")
    if not is_markdown:
        rest = _converted(rest if is_html else html.escape(rest.strip()).replace("\n", "<br>"), hold)
    rest = re.sub(f"(?:(?<=\\d)|(?<={HELD}))(?={HELD})|(?<={HELD})(?=\\d)", JOINER, with_plain_spaces(rest))
    return re.sub(HELD, lambda held: "".join(formulas[ord(held[0]) - FIRST_HELD :][:1]), rest).strip()


def _source(formula: str, is_html: bool) -> str:
    if is_html and re.search(r"(?i)<su[bp]\b", formula):
        raise ValueError("a formula in it has HTML exponents or indices; write them with ^ and _")
    return html.unescape(re.sub(r"<[^<>]*>", " ", formula)) if is_html else formula


def _converted(page: str, hold: Callable[[str], str]) -> str:
    # Markdown drops the spaces that start a line, unless something stands before them.
    page = INDENTATION.sub(lambda spaces: spaces[1] + JOINER + "\xa0" * len(html.unescape(spaces[2])), page)
    try:
        return str(_Converter(bullets="-", table_infer_header=True).convert_soup(simplified(page, hold)))
    except RecursionError:
        raise ValueError("its tags are nested too deep") from None
