"""A problem's steps, told with their answers instead of asked."""

from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from generator import limits
from generator.errors import InputError
from generator.figures.shapes import Box, Figure, Group
from generator.files.values import printed
from generator.model.abilities import Customisable
from generator.model.problem import Problem
from generator.model.prompt import Prompt
from generator.text.composer import Composer
from generator.text.tags import plain_text

SMALLER = "make the problem smaller, with a lower --depth or fewer states"


class Told(NamedTuple):
    """`lines` are what is asked or done, why, and how any lists then stand."""

    lines: list[Element]
    picture: Figure


def title_of(composer: Composer, problem: Problem[Any, Any]) -> str:
    named = (composer.call_kind(problem, "steps", macro, problem.view).root for macro in ("title", "detail"))
    return " · ".join(filter(None, map(plain_text, named)))


def check_drawable(problem: Problem[Any, Any]) -> None:
    try:
        if isinstance(problem, Customisable):
            problem.check_printable()
    except InputError as error:
        raise InputError(*(each.replace(" on paper", " for a drawing") for each in error.problems)) from None


def told_steps(composer: Composer, problem: Problem[Any, Any]) -> Iterator[Told]:
    """Call it while the composer is speaking."""
    if isinstance(problem, Customisable) and (nodes := problem.drawn_nodes()) > limits.TOLD_NODES:
        raise InputError(f"a tree of {nodes:,} nodes is past the limit of {limits.TOLD_NODES} for a class; {SMALLER}")
    check_drawable(problem)
    for number, prompt in enumerate(problem.slides(composer.wording(problem).words), 1):
        if number > limits.TOLD_STEPS:
            raise InputError(f"it takes more than the limit of {limits.TOLD_STEPS} steps for a class; {SMALLER}")
        root = composer.call_kind(problem, "steps", prompt.macro, problem.view, *prompt.subject).root
        found = (_answered(root, prompt), root.find(".//reason"), root.find("standing"))
        yield Told([each for each in found if each is not None], _marked(prompt.picture, prompt.focus))


def _answered(root: Element, prompt: Prompt) -> Element:
    line = Element("div")
    line.extend(_as("div", each) for each in root.findall("ask"))
    if isinstance(prompt.answer, int):
        answer = _as("b", root.findall("option")[prompt.answer])
    else:
        answer, names = Element("b"), [plain_text(each) for each in root.findall("field")]
        values = zip(names, map(printed, prompt.answer), strict=True)
        answer.text = "; ".join(f"{name}\xa0=\xa0{value}" if len(names) > 1 else value for name, value in values)
    if plain_text(answer):
        line[-1].tail = " → "
        line.append(answer)
    return line


def _as(tag: str, element: Element) -> Element:
    copy = Element(tag)
    copy.text = element.text
    copy.extend(element)
    return copy


def _marked(figure: Figure, key: str) -> Figure:
    def lit(group: Group) -> Group:
        frame = group.shapes[0]
        if not isinstance(frame, Box):
            return group
        return group._replace(shapes=[frame._replace(style="focus"), *group.shapes[1:]])

    return figure._replace(groups=[lit(each) if key and each.key == key else each for each in figure.groups])
