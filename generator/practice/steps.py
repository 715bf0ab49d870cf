"""A problem's questions as the practice page holds them."""

import math
import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from generator.errors import refuse
from generator.files.data import Json
from generator.files.values import json_value
from generator.formats.html import html
from generator.kinds.registry import built_in_kinds
from generator.model.problem import Problem
from generator.model.prompt import MOST_DECIMALS, Prompt, Reply, is_rounded, step_faults
from generator.practice.pictures import Pictures
from generator.text.composer import Composer, Document

USUAL_KEYS, FRACTION_KEYS = "− −∞ +∞", "− /"
NUMBER = re.compile(r"(?<![\w,./])([−+]?)(∞|\d+(?:[,./]\d+)?)(?!\w)")
WORD = re.compile(r"\w+")
TAG = re.compile(r"<[^<>]*>")


class _Worded(NamedTuple):
    prompt: Prompt
    step: Json


def steps_of(composer: Composer, problem: Problem[Any, Any], pictures: Pictures) -> list[Json]:
    """A step's reason also follows a right answer, unless it is `telling`: it holds the next answer, in either mode."""
    prompts = _with_a_decision(list(problem.prompts(composer.wording(problem).words)))
    worded = []
    for place, prompt in enumerate(prompts, 1):
        document = composer.call_kind(problem, "steps", prompt.macro, problem.view, *prompt.subject)
        if (kind := problem.options.kind) not in built_in_kinds():
            faults = step_faults(prompt, [each.tag for each in document.root], place == len(prompts))
            refuse(f"kind '{kind}', step '{prompt.macro}': {fault}" for fault in faults)
        worded.append(_Worded(prompt, _step(document, prompt, pictures)))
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
    computed = pictures.slots(document.figures)
    views = [html(view, computed) for view in root.findall("view")]
    optional = {"views": views, "picks": prompt.picks, "routine": prompt.is_routine, "tolerance": prompt.tolerance}
    optional["whys"] = [html(why, computed) for why in root.findall("why")]
    return {
        **{tag: html(found, computed) for tag in ("ask", "hint", "reason") if (found := root.find(tag)) is not None},
        "fields": [
            [field.text, field.get("start", ""), field.get("keys", _keys(prompt.answer))]
            for field in root.findall("field")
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
        return f"#{answer:d}"
    return "|".join(map(_written, answer))


def _written(number: float | Fraction) -> str:
    if math.isinf(number):
        return str(json_value(float(number)))
    number = round(number, MOST_DECIMALS) if isinstance(number, float) and is_rounded(number) else float(number)
    return str(int(number)) if number.is_integer() else str(Decimal(repr(number))).lower()


def _keys(answer: Reply) -> str:
    """Those that a phone's numeric keyboard lacks."""
    has_fraction = not isinstance(answer, int) and any(isinstance(each, Fraction) for each in answer)
    return FRACTION_KEYS if has_fraction else USUAL_KEYS


def _tells(reason: str, following: _Worded) -> bool:
    text, answer = TAG.sub(" ", reason), following.prompt.answer
    if not isinstance(answer, int):
        return {*map(float, answer)} <= {_number(*each) for each in NUMBER.findall(text)}
    options: Sequence[set[str]] = [{*WORD.findall(TAG.sub(" ", each))} for each in following.step["options"]]
    own = options[answer] - set.intersection(*options) or options[answer]
    return own <= {*WORD.findall(text)}


def _number(sign: str, digits: str) -> float:
    size = float("inf") if digits == "∞" else float(Fraction(digits.replace(",", ".")))
    return -size if sign == "−" else size
