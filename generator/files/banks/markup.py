"""A bank's text, in any of Moodle's formats, as Markdown."""

import html
import re
from typing import Any

from markdownify import MarkdownConverter

from generator import limits
from generator.files.markdown import JOINER, with_plain_spaces

FORMULA = re.compile(r"(?s)\\\(((?:(?!\\\().)+?)\\\)|\\\[((?:(?!\\\[).)+?)\\\]|\$\$(.+?)\$\$")
TAG = re.compile(r"(?i)</(p|b|i|u|em|strong|code|pre|span|div|sup|sub|li|td|a)>|<(br|img)\b|&(#\d+|[a-z]{2,8});")
STRAY_BRACKET = re.compile(r"<(?![!?]|/?[A-Za-z][\w:-]*(\s*|\s+[\w:-]+\s*=[^<>]*)/?>)")
SCRIPT = re.compile(r"(?is)<(su[bp])\b[^<>]*>((?:(?!<su[bp]).)*?)</\1>")
NOT_FOR_PAPER = re.compile(r"(?i)<(audio|video|iframe|object|embed|svg|math)[\s>]")
HELD = "\uf8ff"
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


def _as_formula(script: re.Match[str]) -> str:
    text = html.unescape(re.sub(r"<[^<>]*>", "", script[2]))
    plain = html.escape(re.sub(r"([{}_$&])", r"\\\1", re.sub(r"[\\^]", "", text)))
    return f"\\({{}}{'^' if script[1].lower() == 'sup' else '_'}{{\\text{{{plain}}}}}\\)"


def markdown_of(text: str, form: str = "") -> str:
    """`form` is Moodle's name for the text's format; without one, it is HTML only if it has tags or entities.

    ValueError says why it cannot be printed.
    """
    if len(text) > LONGEST:
        raise ValueError(f"it is past the limit of {limits.TEXT_LENGTH:,} characters")
    is_html = form == "html" or (form not in ("plain", "plain_text", "markdown") and bool(TAG.search(text)))
    if is_html and (tag := NOT_FOR_PAPER.search(text)):
        raise ValueError(f"it has a <{tag[1]}>, which poda cannot print")
    text = SCRIPT.sub(_as_formula, STRAY_BRACKET.sub("&lt;", text)) if is_html else text
    formulas = ["".join(each) for each in FORMULA.findall(text)]
    formulas = [html.unescape(re.sub(r"<[^<>]*>", " ", each)) for each in formulas] if is_html else formulas
    rest = FORMULA.sub(HELD, text.replace(HELD, ""))
    if form != "markdown":
        rest = _converted(rest if is_html else html.escape(rest.strip()).replace("\n", "<br>"))
    if rest.count(HELD) != len(formulas):
        raise ValueError("a formula in it is inside a tag")
    rest, sources = re.sub(f"(?<=[\\d{HELD}])(?={HELD})|(?<={HELD})(?=\\d)", JOINER, rest), iter(formulas)
    return re.sub(HELD, lambda _: f"${' '.join(next(sources).split()) or '{}'}$", with_plain_spaces(rest)).strip()


def _converted(page: str) -> str:
    try:
        return _Converter(bullets="-", table_infer_header=True).convert(page)
    except RecursionError:
        raise ValueError("its tags are nested too deep") from None
