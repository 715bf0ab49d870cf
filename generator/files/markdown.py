"""An instructor's Markdown, as the tags that templates write. HTML and links in it are only text."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode as Node

JOINER = "\uf8fe"
"""It prints as nothing, and lets a formula stand beside a digit."""
PLAIN_TAGS = {"paragraph": "p", "heading": "h", "blockquote": "indent", "tr": "tr", "th": "th", "td": "td"}
ALIGNMENTS = {"text-align:center": "c", "text-align:right": "r"}


class Formula(NamedTuple):
    source: str
    line: int


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.disable(["code", "entity", "link", "autolink", "reference", "lheading", "hr"])
    return parser.use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True)


@lru_cache(maxsize=1 << 12)
def parsed(text: str) -> Element:
    """A `<formula>` holds its source and has its `line`. An `<image src>` stands between paragraphs."""
    from markdown_it.tree import SyntaxTreeNode

    _blocks(root := Element("div"), SyntaxTreeNode(_parser().parse(text)))
    return root


def formulas_in(text: str) -> Iterator[Formula]:
    return (Formula(each.text or "", int(each.attrib["line"])) for each in parsed(text).iter("formula"))


def images_in(text: str) -> Iterator[str]:
    return (each.attrib["src"] for each in parsed(text).iter("image"))


def _blocks(parent: Element, node: "Node") -> None:
    for child in node.children:
        line = child.map[0] + 1 if child.map else 1
        match child.type:
            case "inline":
                _inline(parent, child, [line])
            case "fence":
                block = SubElement(parent, "indent")
                for row in child.content.expandtabs(4).splitlines():
                    SubElement(SubElement(block, "line"), "code").text = row.replace(" ", "\xa0") or "\xa0"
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
        first.tag, first.attrib = ("li", {}) if node.type == "bullet_list" else ("numbered", {"label": f"{number}."})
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
            case "em" | "strong" if _is_as_typed(child):
                _write(parent, child.markup)
                _inline(parent, child, line)
                _write(parent, child.markup)
            case "em" | "strong":
                _inline(SubElement(parent, "i" if child.type == "em" else "b"), child, line)
            case "code_inline":
                SubElement(parent, "code").text = child.content
            case "math_inline" | "math_inline_double":
                SubElement(parent, "formula", line=str(line[0])).text = child.content
            case "image":
                SubElement(parent, "image", src=unquote(str(child.attrs["src"])))
            case "softbreak" | "hardbreak":
                line[0] += 1
                _write(parent, " ") if child.type == "softbreak" else SubElement(parent, "br")
            case _:
                _write(parent, child.content)


def _is_as_typed(emphasis: "Node") -> bool:
    """Underscores are part of names, and a star after a letter or digit is A* or a product."""
    before = emphasis.previous_sibling
    return "_" in emphasis.markup or bool(before and before.type == "text" and before.content[-1:].isalnum())
