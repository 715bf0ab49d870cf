"""A problem's questions as the practice page holds them."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from generator.files.data import Json
from generator.files.values import json_value
from generator.formats.html import html
from generator.model.problem import Problem
from generator.model.prompt import Prompt, Reply
from generator.practice.pictures import Pictures
from generator.text.composer import Composer, Document

USUAL_KEYS = "− −∞ +∞"
NUMBER = re.compile(r"(?<![\w,./])([−+]?)(∞|\d+(?:[,./]\d+)?)(?!\w)")
WORD = re.compile(r"\w+")
TAG = re.compile(r"<[^<>]*>")


class _Worded(NamedTuple):
    prompt: Prompt
    step: Json


def steps_of(composer: Composer, problem: Problem[Any, Any], pictures: Pictures) -> list[Json]:
    """A step's reason also follows a right answer, unless it is `telling`: it holds the next answer, in either mode."""
    worded = [
        _Worded(
            prompt,
            _step(composer.call_kind(problem, "steps", prompt.macro, problem.view, *prompt.subject), prompt, pictures),
        )
        for prompt in _with_a_decision(list(problem.prompts(composer.wording(problem).words)))
    ]
    for place, (_, step) in enumerate(worded[:-1]):
        following = worded[place + 1 : -1]
        nexts = following[:1] + [each for each in following if not each.prompt.is_routine][:1]
        if any(_tells(step.get("reason", ""), each) for each in nexts):
            step["telling"] = True
    return [step for _, step in worded]


def _with_a_decision(prompts: list[Prompt]) -> list[Prompt]:
    """Where every step is routine, the quick mode asks them all rather than none."""
    if all(prompt.is_routine for prompt in prompts[:-1]):
        return [prompt._replace(is_routine=False) for prompt in prompts]
    return prompts


def _step(document: Document, prompt: Prompt, pictures: Pictures) -> Json:
    root = document.root
    computed = {"figure": lambda tag: f'<span data-frame="{pictures.index(document.figures[tag.attrib["n"]])}"></span>'}
    views = [html(view, computed) for view in root.findall("view")]
    optional = {"views": views, "picks": prompt.picks, "routine": prompt.is_routine}
    return {
        **{tag: html(found, computed) for tag in ("ask", "hint", "reason") if (found := root.find(tag)) is not None},
        "fields": [
            [field.text, field.get("start", ""), field.get("keys", USUAL_KEYS)] for field in root.findall("field")
        ],
        "options": [html(option, computed) for option in root.findall("option")],
        "answer": _key(prompt.answer),
        "traps": {_key(answer): name for answer, name in prompt.traps.items()},
        "focus": prompt.focus,
        "frame": pictures.index(prompt.picture),
        **{key: value for key, value in optional.items() if value},
    }


def _key(answer: Reply) -> str:
    """As the script writes what the student gives."""
    if isinstance(answer, int):
        return f"#{answer}"
    return "|".join(str(json_value(int(number) if float(number).is_integer() else number)) for number in answer)


def _tells(reason: str, following: _Worded) -> bool:
    text, answer = TAG.sub(" ", reason), following.prompt.answer
    if isinstance(answer, tuple):
        return {*answer} <= {_number(*each) for each in NUMBER.findall(text)}
    options: Sequence[set[str]] = [{*WORD.findall(TAG.sub(" ", each))} for each in following.step["options"]]
    own = options[answer] - set.intersection(*options) or options[answer]
    return own <= {*WORD.findall(text)}


def _number(sign: str, digits: str) -> float:
    size = float("inf") if digits == "∞" else float(Fraction(digits.replace(",", ".")))
    return -size if sign == "−" else size
