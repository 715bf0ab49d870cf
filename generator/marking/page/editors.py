"""The boxes and cells of a closed field, as controls in which a person says what the paper has."""

from collections.abc import Collection, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from markupsafe import Markup

from generator.formats.html import html, mathml
from generator.marking.answers import Answer
from generator.marking.parts import PartMark
from generator.marking.spots import ScannedField
from generator.model.answer_sheet import BoxedField, beside, boxed
from generator.model.boxes import TickBox
from generator.model.cells import Comb, text_of
from generator.model.exercise import Item
from generator.text.composer import Composer

LONGEST_LINE = 24
TICK = Markup('<label class="{}"><span>{}</span><input type="checkbox" name="{}tick" id="{}" value="{}"{}></label>')
COMB = Markup(
    '<input class="comb" name="{}line-{}" id="{}" value="{}" aria-label="{}" maxlength="{}" spellcheck="false" '
    'style="--cells: {}"{}>'
)


class Editor(NamedTuple):
    """`texts` are by line, and the boxes in `right` are shown as such. Its controls' names begin with `prefix`.

    The `unread` lines are for a person to type.
    """

    item: Item
    boxed: BoxedField
    ticks: Collection[TickBox]
    texts: Mapping[str, str]
    right: Collection[TickBox] = ()
    prefix: str = ""
    unread: Collection[str] = ()


def as_printed(item: Item, answer: Answer, scanned: ScannedField) -> BoxedField:
    combs = [Comb(line, ("",) * len(cells)) for line, cells in scanned.printed.lines.items()]
    return BoxedField(f"{item.label}.{answer.field.name}", answer.field, list(scanned.offered), combs=combs)


def answer_editor(part: PartMark, answer: Answer) -> Editor:
    """With the boxes and cells of the student's paper, if it was scanned and they can say what is right."""
    item, field, scanned = part.item, answer.field, part.scanned.get(answer.field.name)
    if scanned and scanned.can_say(field):
        shown = as_printed(item, answer, scanned)
    else:
        shown = (beside if item.answers == "beside" else boxed)(f"{item.label}.{field.name}", field)
    ticks = () if answer.is_unspelt else answer.ticks or ()
    return Editor(item, shown, ticks, {line: text_of(field, line, ticks) for line in shown.cells}, shown.right)


def controls(composer: Composer, editor: Editor) -> Markup:
    item, field, prefix = editor.item, editor.boxed, editor.prefix
    name = composer.text("marking/wording", "field_name", item, field.field)

    def tick(tag: Element) -> str:
        box = next(box for box, number in field.numbers.items() if number == int(tag.attrib["n"]))
        classes = f"{tag.tag} right" if box in editor.right else tag.tag
        label, checked = Markup(html(tag, {"formula": mathml})), " checked" if box in editor.ticks else ""
        return str(TICK.format(classes, label, prefix, f"{prefix}{field.name}.{tag.attrib['n']}", box.key, checked))

    def comb(tag: Element) -> str:
        line = next(line for line, cells in field.cells.items() if cells.start == int(tag.attrib["n"]))
        label = f"{name} {composer.text('marking/wording', 'line_name', field.field, line)}".strip()
        about = f"{prefix}{field.name}.{tag.attrib['n']}", editor.texts[line], label, LONGEST_LINE, tag.attrib["cells"]
        return str(COMB.format(prefix, line, *about, " data-unread" * (line in editor.unread)))

    template = ("sheets/beside", "field") if item.answers == "beside" else ("sheets/answers", "boxes")
    computed = {"formula": mathml, "comb": comb, **dict.fromkeys(("tick", "tickbeside", "tickcell"), tick)}
    return Markup(html(composer.call(*template, item, field).root, computed))
