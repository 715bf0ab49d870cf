"""As much of a part's solution as it takes to judge the working at a glance."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from markupsafe import Markup

from generator.figures.page import Page, on_page
from generator.figures.shapes import PAGE_WIDTH
from generator.formats.html import html, mathml
from generator.formats.svg import svg
from generator.marking.page.packing import GAP, text_height
from generator.model.exercise import Item
from generator.text.composer import Composer, rendering

# Pixels to a point.
LARGEST_SCALE, LEAST_SCALE = 1.2, 0.9
# In pixels, allowing for some rows of two lines.
TABLE_ROW = 30
# In rows. A longer one is left for the part's own page.
SHORT_TABLE = 6


class Solution(NamedTuple):
    """`height` is an estimate, in pixels."""

    html: Markup = Markup()
    height: float = 0


def model_answer(composer: Composer, item: Item, width: float, is_full: bool = False) -> Solution:
    """Its picture or model answers. The solution's paragraphs follow if it has neither, or there is room for them."""
    with rendering(), on_page(Page(widest=min(PAGE_WIDTH, int((width - 2 * GAP) / LEAST_SCALE)))):
        root, figures, _ = composer.call("marking/wording", "model_answer", item)
        has_model = item.working is None or composer.text("fields", "expected", item, item.working)
        is_drawn = any(each.tag in ("figure", "table") for each in root.iter())
        if not is_drawn and item.template != "own" and (is_full or not has_model):
            blocks = composer.call("marking/wording", "solution", item).root
            root.extend(
                each for each in blocks if each.tag == "p" or (each.tag == "table" and len(each) <= SHORT_TABLE)
            )
    scales = {name: min(LARGEST_SCALE, (width - 2 * GAP) / each.width) for name, each in figures.items()}

    def figure(tag: Element) -> str:
        return f'<span class="figure">{svg(figures[tag.attrib["n"]], scales[tag.attrib["n"]])}</span>'

    drawn = sum(figures[name].height * scales[name] for name in (tag.attrib["n"] for tag in root.iter("figure")))
    written = sum(text_height(len("".join(block.itertext())), width) for block in root if block.tag != "table")
    height = drawn + written + TABLE_ROW * len(root.findall(".//tr")) + GAP
    return Solution(Markup(html(root, {"figure": figure, "formula": mathml})), height)
