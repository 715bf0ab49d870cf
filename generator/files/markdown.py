"""An instructor's Markdown, as the tags that templates write. HTML and links in it are only text."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.tree import SyntaxTreeNode as Node

JOINER = "\uf8fe"
"""It prints as nothing, and lets a formula stand beside a digit, or emphasis within a word."""
PLAIN_TAGS = {"paragraph": "p", "heading": "h", "blockquote": "indent", "tr": "tr", "th": "th", "td": "td"}
ALIGNMENTS = {"text-align:center": "c", "text-align:right": "r"}
MATHS = re.compile(r"(?<![\\\d])\$(?!\s|\|\s)[^$\n]+(?<![\s\\])\$(?!\d)")
SPACED_NAME = re.compile(r"(!\[[^\[\]\n]*\]\()((?:[^<>()\"'\n]|\([^<>()\n]{0,40}\)){1,250}\.\w{3,4})\)")
# Before punctuation, before code, or in a price that prose follows.
LONE_DOLLAR = re.compile(
    r"\$(?:[),.;:!?»”\"/]\W|[^$`]*`|\d[\d.,]*(?: [^$\\^_=+<>]{0,80}?)? (?:o|[^\W\d_]{2,}) [^$\\^_=+<>]*\$)"
)
STARS = re.compile(r"\*+")


class Formula(NamedTuple):
    source: str
    line: int


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.disable(["entity", "link", "autolink", "reference"])
    parser.inline.ruler.before("escape", "as_typed", _as_typed)
    return parser.use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True)


def _as_typed(state: "StateInline", silent: bool) -> bool:
    """Underscores are part of names. After a letter or digit, a star that closes nothing is A* or a product."""
    mark, stars = state.src[state.pos], STARS.match(state.src, state.pos)
    if stars and state.src[state.pos - 1 : state.pos].isalnum():
        if not (spare := len(stars[0]) & ~_open_emphases(state)):
            return False
        mark = "*" * (1 if spare & 1 else len(stars[0]))
    elif mark != "_" and not LONE_DOLLAR.match(state.src, state.pos):
        return False
    state.pending += "" if silent else mark
    state.pos += len(mark)
    return True


def _open_emphases(state: "StateInline") -> int:
    """The stars that would close them: 1 for italics, 2 for bold, 3 for both."""
    stars = place = 0
    while place < len(state.delimiters):
        run = state.delimiters[place]
        closed = stars & run.length if run.close else 0
        stars = (stars | (run.length & 3 if run.open else 0)) & ~closed
        place += run.length
    return stars


@lru_cache(maxsize=1 << 12)
def parsed(text: str) -> Element:
    """A `<formula>` holds its source and has its `line`. An `<image src>` stands between paragraphs.

    A single line is a paragraph, so that the option «> 5» or «1. MAX» is no quotation or list.
    """
    from markdown_it.tree import SyntaxTreeNode

    root, text = Element("div"), with_names_closed(text)
    if text.strip() and "\n" not in text:
        _blocks(SubElement(root, "p"), SyntaxTreeNode(_parser().parseInline(text.strip())))
        _lift_images(root)
    else:
        _blocks(root, SyntaxTreeNode(_parser().parse(_with_bars_escaped(text))))
    return root


def with_plain_spaces(text: str) -> str:
    """Editors leave no-break spaces between words. A run of them is an indentation, and stays."""
    return re.sub(r"(?<=\S)\xa0(?=\S)", " ", text)


def with_names_closed(text: str) -> str:
    """A picture's file name may have spaces."""
    return SPACED_NAME.sub(lambda image: f"{image[1]}<{image[2]}>)" if " " in image[2] else image[0], text)


def _with_bars_escaped(text: str) -> str:
    """In a table, the bars of $|x|$ would end its cell."""
    if "$" not in text or "|" not in text:
        return text
    escaped = MATHS.sub(lambda formula: formula[0].replace("|", "\\|"), text)
    rows, lines = _lines_of(escaped, "table_open"), zip(text.split("\n"), escaped.split("\n"), strict=True)
    return "\n".join(pair[number in rows] for number, pair in enumerate(lines))


def _lines_of(text: str, *types: str) -> set[int]:
    return {line for each in _parser().parse(text) if each.type in types and each.map for line in range(*each.map)}


def code_lines(text: str) -> set[int]:
    """Counted from 0."""
    return _lines_of(text, "fence", "code_block")


def formulas_in(text: str) -> Iterator[Formula]:
    formulas = parsed(text).iter("formula") if "$" in text else ()
    return (Formula(each.text or "", int(each.attrib["line"])) for each in formulas)


def images_in(text: str) -> Iterator[str]:
    return (each.attrib["src"] for each in (parsed(text).iter("image") if "![" in text else ()))


def _blocks(parent: Element, node: "Node") -> None:
    for child in node.children:
        line = child.map[0] + 1 if child.map else 1
        match child.type:
            case "inline":
                _inline(parent, child, [line])
            case "fence" | "code_block":
                block = SubElement(parent, "indent")
                for row in child.content.replace(JOINER, "").expandtabs(4).splitlines():
                    SubElement(SubElement(block, "line"), "code").text = _with_spaces_kept(row)
            case "math_block":
                SubElement(parent, "formula", line=str(line), display="1").text = child.content.strip()
            case "bullet_list" | "ordered_list":
                _list(parent, child)
            case "table":
                align = "".join(ALIGNMENTS.get(str(cell.attrs.get("style")), "l") for cell in child[0][0].children)
                _blocks(SubElement(parent, "table", align=align), child)
            case _:
                _blocks(SubElement(parent, PLAIN_TAGS[child.type]) if child.type in PLAIN_TAGS else parent, child)
        if node.type not in ("thead", "tbody", "table", "tr", "th", "td") and child.type != "inline":
            _lift_images(parent)


def _with_spaces_kept(row: str) -> str:
    """A long line can still break between words."""
    return re.sub(r"^ +| (?= )", lambda spaces: "\xa0" * len(spaces[0]), row.rstrip()) or "\xa0"


def _lift_images(parent: Element) -> None:
    """From the block just added to just after it."""
    for holder in list(parent[-1].iter()) if len(parent) and parent[-1].tag != "image" else ():
        for image in holder.findall("image"):
            parent.append(Element("image", image.attrib))
            image.tag, image.attrib = "div", {}


def _list(parent: Element, node: "Node") -> None:
    for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
        _blocks(content := Element("div"), item)
        first = content[0] if len(content) and content[0].tag == "p" else Element("p")
        numbered = "numbered", {"label": f"{number}{node.markup}"}
        first.tag, first.attrib = ("li", {"bullet": "•\xa0"}) if node.type == "bullet_list" else numbered
        parent.append(first)
        if rest := [each for each in content if each is not first]:
            SubElement(parent, "indent").extend(rest)


def _write(parent: Element, text: str) -> None:
    text = text.replace(JOINER, "")
    if len(parent):
        parent[-1].tail = (parent[-1].tail or "") + text
    else:
        parent.text = (parent.text or "") + text


def _inline(parent: Element, node: "Node", line: list[int]) -> None:
    for child in node.children:
        match child.type:
            case "em" | "strong":
                _inline(SubElement(parent, "i" if child.type == "em" else "b"), child, line)
            case "code_inline":
                SubElement(parent, "code").text = child.content.replace(JOINER, "")
            case "math_inline" | "math_inline_double":
                display = {"display": "1"} if _is_displayed(child) else {}
                SubElement(parent, "formula", display, line=str(line[0])).text = child.content
                line[0] += child.content.count("\n")
            case "image":
                SubElement(parent, "image", src=unquote(str(child.attrs["src"])))
            case "softbreak" | "hardbreak":
                line[0] += 1
                _write(parent, " ") if child.type == "softbreak" else SubElement(parent, "br")
            case _:
                _write(parent, child.content)


def _is_displayed(formula: "Node") -> bool:
    """Between double dollars, at the start of a line of its paragraph."""
    before = formula.previous_sibling
    return formula.markup == "$$" and before is not None and before.type == "softbreak"
