"""A bank's HTML, reduced to what Markdown can say without changing what a student sees."""

import re
from collections.abc import Callable
from string import ascii_lowercase

from bs4 import BeautifulSoup, Comment, Tag

HIDDEN_STYLE = re.compile(r"display:none|visibility:hidden|(^|;)(font-size|opacity):0(?![.\d])")
HIDDEN_CLASSES = {"hidden", "hide", "d-none", "invisible", "accesshide", "sr-only", "visually-hidden"}
WHITE = re.compile(r"(^|;)color:(white|#fff(fff)?\b|rgb\(255,255,255\)|transparent)")
PLAIN_INK = re.compile(r"black|#000(000)?|rgb\(0,0,0\)|inherit|initial|windowtext")
PLAIN_PAPER = re.compile(r"white|#fff(fff)?|rgb\(255,255,255\)|inherit|initial|transparent|none")
COLOUR_WORD = re.compile(
    r"(?i)\b(colou?r\w*|roj[oa]s?|azul(es)?|verdes?|amarill[oa]s?|naranjas?|gris(es)?|negr[oa]s|(en|de) negro"
    r"|sombread\w+|resaltad\w+|in red|blue|green|yellow|orange|gr[ae]y|shaded|highlighted|red (node|cell|edge)s?)\b"
)
STYLES = {
    "sup": r"vertical-align:super",
    "sub": r"vertical-align:sub",
    "overline": r"text-decoration[\w-]*:[^;]*overline",
    "s": r"text-decoration[\w-]*:[^;]*line-through",
    "u": r"text-decoration[\w-]*:[^;]*underline",
    "b": r"(^|;)font-weight:(bold|[6-9]00)",
    "i": r"(^|;)font-style:italic",
}
NOT_FOR_PAPER = ["audio", "video", "iframe", "object", "embed", "svg", "math", "canvas", "details", "select", "input"]
ATTACHED = re.compile(r"@@PLUGINFILE@@|(plugin|draft)file\.php|^data:")
FORMULAS = {"sup": "{}^{%s}", "sub": "{}_{%s}", "overline": r"\overline{%s}"}
LIST_TYPES = {"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A", "decimal": "1"}
LIST_TYPES |= {"lower-roman": "i", "upper-roman": "I", "none": ""}
ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()  # noqa: SIM905


def simplified(html: str, hold: Callable[[str], str]) -> BeautifulSoup:
    """`hold` gives the character that stands for a formula. ValueError says what paper cannot show."""
    page = BeautifulSoup(html, "html.parser")
    for hidden in [*page.find_all(_is_hidden), *page.find_all(string=lambda each: isinstance(each, Comment))]:
        hidden.extract()
    for element in page.find_all(style=True):
        _spell_out_style(page, element)
    for element in page.find_all(True):
        if fault := _fault(element):
            raise ValueError(f"it has {fault}, which poda cannot print")
    if _needs_its_colours(page):
        raise ValueError("it needs its colours, which poda cannot print; give that part as a picture")
    _make_linear(page)
    for element in [each for each in page.find_all(list(FORMULAS)) if not each.find_parent(list(FORMULAS))]:
        element.replace_with(hold(_tex(element)) if element.get_text().strip() else element.get_text())
    for element in page.find_all(["ol", "ul"]):
        _label_items(element)
    return page


def _style(element: Tag) -> str:
    return re.sub(r"\s", "", str(element.get("style", "")).lower())


def _is_hidden(element: Tag) -> bool:
    is_marked = element.has_attr("hidden") or not HIDDEN_CLASSES.isdisjoint(element.get_attribute_list("class"))
    return is_marked or element.name in ("script", "style", "template") or bool(HIDDEN_STYLE.search(_style(element)))


def _spell_out_style(page: BeautifulSoup, element: Tag) -> None:
    """As tags around its content. Word processors set whole blocks in bold or italics, which tells nothing."""
    is_block = element.find(["p", "div", "li", "td", "th"]) is not None
    for name in (name for name, style in STYLES.items() if re.search(style, _style(element))):
        if name != element.name and not (is_block and name in "biu"):
            inner = page.new_tag(name)
            inner.extend(list(element.contents))
            element.append(inner)


def _fault(element: Tag) -> str:
    if element.name in NOT_FOR_PAPER:
        return f"a <{element.name}>"
    if element.name in ("s", "strike", "del") and element.get_text().strip():
        return "struck-out text"
    if any(str(element.get(span, "1")).strip() not in ("", "1") for span in ("rowspan", "colspan")):
        return "a table with merged cells"
    if element.name in ("table", "ol", "ul", "pre", "img") and element.find_parent(["td", "th"]):
        return "a list, picture or table inside a table"
    if element.name == "a" and ATTACHED.search(str(element.get("href", ""))):
        return f"an attached file, '{element.get_text().strip():.40}'"
    if WHITE.search(_style(element)) and element.get_text().strip() and not _has_background(element):
        return "white text"
    return ""


def _needs_its_colours(page: BeautifulSoup) -> bool:
    """Word processors colour text for no reason, so it counts only if the text speaks of it, or a cell is only that."""
    coloured = [each for each in page.find_all(True) if _is_coloured(each)]
    is_painted = any(each.name == "td" and not each.get_text().strip() for each in coloured)
    return is_painted or bool(coloured and COLOUR_WORD.search(page.get_text(" ")))


def _is_coloured(element: Tag) -> bool:
    styles = re.findall(r"(?:^|;)(background(?:-color)?|color):([^;]+)", _style(element))
    styles += [(name, str(element[name]).lower()) for name in ("bgcolor", "color") if element.has_attr(name)]
    return element.name == "mark" or any(
        not (PLAIN_INK if name == "color" else PLAIN_PAPER).fullmatch(value) for name, value in styles
    )


def _make_linear(page: BeautifulSoup) -> None:
    """Markdown has no captions, paper has no links, and pictures are printed after their paragraph."""
    for caption in page.select("table > caption"):
        caption.name = "p"
        (caption.parent or page).insert_before(caption)
    for columns in page.find_all("colgroup"):
        columns.extract()
    for link in page.find_all("a", href=re.compile(r"https?://")):
        if str(link["href"]).rstrip("/").partition("://")[2] not in link.get_text():
            link.append(f" ({link['href']})")
    if len(pictures := page.find_all("img")) > 1:
        for picture in pictures:
            picture.wrap(page.new_tag("p"))


def _has_background(element: Tag) -> bool:
    return any("background" in _style(each) or each.has_attr("bgcolor") for each in (element, *element.parents))


def _tex(element: Tag) -> str:
    pieces = (_tex(each) if isinstance(each, Tag) else _as_text(str(each)) for each in element.children)
    return FORMULAS.get(element.name, "%s") % "".join(pieces)


def _as_text(text: str) -> str:
    if re.search(r"[\\^\U000f0000-\U000fffff]", text):
        raise ValueError("it has a formula in an exponent or an index; write the whole as one formula")
    return "\\text{" + re.sub(r"([{}_$&])", r"\\\1", text) + "}"


def _label_items(listing: Tag) -> None:
    """Markdown only counts up in figures, so any other list becomes paragraphs that start with their labels."""
    styled = re.search(r"list-style(?:-type)?:([\w-]+)", _style(listing))
    usual = str(listing.get("type", "1")) if listing.name == "ol" else "•"
    form = LIST_TYPES.get(styled[1], usual) if styled else usual
    items = listing.find_all("li", recursive=False)
    is_irregular = listing.has_attr("reversed") or any(each.has_attr("value") for each in items)
    if listing.name == "ol" and (is_irregular or (styled and styled[1] not in LIST_TYPES)):
        raise ValueError("it has a list with a numbering that poda cannot print")
    start = str(listing.get("start", "1"))
    is_after_another = (before := listing.find_previous_sibling()) is not None and before.name == "ol"
    if form == "•" or (form == "1" and listing.name == "ol" and not is_after_another):
        return
    for number, item in enumerate(items, int(start) if re.fullmatch(r"\d{1,4}", start) else 1):
        first = next((each for each in item.children if str(each).strip()), None)
        (first if isinstance(first, Tag) and first.name == "p" else item).insert(0, _label(form, number))
        item.name = "div"
    listing.name = "div"


def _label(form: str, number: int) -> str:
    labels = {"a": ascii_lowercase, "i": ROMAN}.get(form.lower())
    if labels is None:
        return f"{number}. " * bool(form)
    if not 0 < number <= len(labels):
        raise ValueError("it has a list with a numbering that poda cannot print")
    return f"{labels[number - 1].upper() if form.isupper() else labels[number - 1]}. "
