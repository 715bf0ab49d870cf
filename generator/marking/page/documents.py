"""What the sheets say and draw, as HTML for the marking page."""

from collections.abc import Mapping
from functools import partial
from xml.etree.ElementTree import Element

from markupsafe import Markup

from generator.formats.html import html, mathml
from generator.formats.svg import svg
from generator.marking.answers import Answer
from generator.marking.marks import Marks
from generator.marking.parts import PartMark
from generator.model.answer_sheet import BoxedField, boxed
from generator.model.exercise import Item
from generator.text.composer import Composer, rendering

TICK = Markup('<label class="{}"><span>{}</span><input type="checkbox" name="tick" id="{}" value="{}"{}></label>')


def page(marks: Marks, view: str, shown: Mapping[str, object], **links: object) -> str:
    composer = marks.exam.composer
    helpers = {"worded": partial(worded, composer), "boxes": partial(boxes, composer), **links}
    with rendering():
        return composer.page(f"marking/{view}.html", marks=marks, view=view, **shown, **helpers)


def worded(composer: Composer, template: str, macro: str, *arguments: object) -> Markup:
    document = composer.call(template, macro, *arguments)

    def figure(tag: Element) -> str:
        return f'<span class="figure">{svg(document.figures[tag.attrib["n"]], 2)}</span>'

    return Markup(html(document.root, {"figure": figure, "formula": mathml}))


def screen_boxes(part: PartMark) -> list[BoxedField]:
    """For each of its answers: the boxes of the student's sheet, if it was scanned and they can say what is right."""

    def offered(answer: Answer) -> BoxedField:
        field, name = answer.field, f"{part.item.label}.{answer.field.name}"
        printed = BoxedField(name, field, list(part.scanned[field.name].offered if field.name in part.scanned else ()))
        return printed if printed.right <= {*printed.boxes} else boxed(name, field)

    return list(map(offered, part.answers))


def boxes(composer: Composer, item: Item, field: BoxedField, answer: Answer) -> Markup:
    ticks = () if answer.is_unspelt else answer.ticks or ()

    def tick(tag: Element) -> str:
        box = field.boxes[int(tag.attrib["n"])]
        classes = f"{tag.tag} right" if box in field.right else tag.tag
        label, checked = Markup(html(tag, {})), " checked" if box in ticks else ""
        return str(TICK.format(classes, label, f"{field.name}.{tag.attrib['n']}", box.key, checked))

    document = composer.call("sheets/answers", "boxes", item, field)
    return Markup(html(document.root, {"formula": mathml, **dict.fromkeys(("tick", "tickbeside", "tickcell"), tick)}))
