"""The numbers of a calculated question: what each may be, the draws that a class gets, and its texts filled in."""

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import islice, product
from typing import Annotated, Any

from pydantic import AfterValidator, Field, PlainSerializer, PlainValidator

from generator.files.arithmetic import AS_TYPED, NAME, Values, evaluated, with_draw
from generator.files.fractions import exact_json, parse_fraction, rounded
from generator.files.markdown import formulas_in
from generator.files.values import printed
from generator.files.wording import ANY_DECIMAL_MARK, Wording
from generator.model.rounding import readable
from generator.model.stream import Stream
from generator.model.tolerances import USUAL_DECIMALS

MOST_VARIABLES, MOST_VALUES, LARGEST_PRINTED = 20, 10**9, 10**30
# Of an exercise. Past this, a fixed sample of them is checked and dealt, which is still more than any class takes.
MOST_DRAWS, MOST_CORNERS = 6000, 64
PLACEHOLDER = re.compile(r"\{\{([^{}]+)\}\}")
SHAPE = "give a list of numbers, such as [2, 3, 4], or a range, such as { from = 3, to = 7, step = 1 }"
TOKEN = re.compile("\uf8f0([a-j]+)\uf8f1")
AS_LETTERS = str.maketrans("0123456789", "abcdefghij")


@dataclass(frozen=True)
class Range:
    low: Fraction
    high: Fraction
    step: Fraction

    def __len__(self) -> int:
        return int((self.high - self.low) / self.step) + 1

    def __getitem__(self, place: int) -> Fraction:
        return self.low + range(len(self))[place] * self.step


Choices = Range | tuple[Fraction, ...]


def _choices(given: object) -> Choices:
    if isinstance(given, dict) and {"from", "to"} <= given.keys() <= {"from", "to", "step"}:
        low, high, step = (parse_fraction(given.get(key, 1)) for key in ("from", "to", "step"))
        if step <= 0 or high < low:
            raise ValueError("its range is empty; `to` cannot be below `from`, and `step` must be above 0")
        if "step" not in given and (low.denominator > 1 or high.denominator > 1):
            raise ValueError("its range has decimals; add its step, such as step = 0.1")
        if (high - low) / step >= MOST_VALUES:
            raise ValueError(f"its range is past the limit of {MOST_VALUES:,} values; raise its step")
        return Range(low, high, step)
    if isinstance(given, dict) or given == []:
        raise ValueError(SHAPE)
    return tuple(dict.fromkeys(map(parse_fraction, given if isinstance(given, list) else [given])))


def _stored(choices: Choices) -> object:
    if isinstance(choices, Range):
        return dict(
            zip(("from", "to", "step"), map(exact_json, (choices.low, choices.high, choices.step)), strict=True)
        )
    return list(map(exact_json, choices))


def _name(given: str) -> str:
    if not NAME.fullmatch(given.translate(AS_TYPED)) or unicodedata.normalize("NFKC", given) != given:
        raise ValueError("name it with letters and digits, starting with a letter")
    return given


Variables = Annotated[
    dict[
        Annotated[str, AfterValidator(_name)],
        Annotated[
            Any, PlainValidator(_choices, json_schema_input_type=object), PlainSerializer(_stored, return_type=object)
        ],
    ],
    Field(max_length=MOST_VARIABLES),
]


def draws(variables: Mapping[str, Choices], versions: int) -> Sequence[Values]:
    """Every combination of values or, if there are too many, always the same sample, with the extremes."""
    return _draws(tuple(variables.items()), max(1, MOST_DRAWS // versions))


@lru_cache(maxsize=256)
def _draws(variables: tuple[tuple[str, Choices], ...], most: int) -> Sequence[Values]:
    sizes = [len(choices) for _, choices in variables]
    if math.prod(sizes) <= most:
        places = list(product(*map(range, sizes)))
    else:
        stream, corners = Stream("draws"), islice(product(*((0, size - 1) for size in sizes)), MOST_CORNERS)
        places = [*corners, *(tuple(stream.between(0, size - 1) for size in sizes) for _ in range(most))]
    return [{name: each[at] for (name, each), at in zip(variables, own, strict=True)} for own in dict.fromkeys(places)]


def _printed(formula: str, values: Values) -> str:
    """A variable is printed as it is, and a result with four decimals or four significant digits."""
    if formula.strip() in values:
        return printed(readable(values[formula.strip()]))
    exact = evaluated(formula, values)
    return printed(rounded(exact, USUAL_DECIMALS) if abs(exact) >= 0.1 else float(f"{float(exact):.4g}"))


def check_placeholder(formula: str, every: Sequence[Values]) -> None:
    for values in every[: 1 if formula.strip() in every[0] else None]:
        try:
            if abs(evaluated(formula, values)) >= LARGEST_PRINTED:
                raise ValueError("it is too large to print")
        except ValueError as error:
            remedy = "; for TeX's own braces, write { {…} }" * (not with_draw(formula, values))
            raise ValueError(f"{{{{{formula:.60}}}}}{with_draw(formula, values)}: {error}{remedy}") from None


def filled(wording: Wording, values: Values, mark: str = ANY_DECIMAL_MARK) -> Wording:
    if isinstance(wording, dict):
        return {language: _filled(text, values, mark) for language, text in wording.items()}
    return _filled(wording, values, mark)


def _filled(text: str, values: Values, mark: str) -> str:
    """Within maths a number is a group, so that x^{{n}} raises all of it. Tokens find out which are there."""
    numbers: dict[str, str] = {}

    def token(found: re.Match[str]) -> str:
        number = re.sub("[.,]", mark, _printed(found[1], values))
        name = str(len(numbers)).translate(AS_LETTERS)
        numbers[name] = f"({number})" if _needs_brackets(number, found) else number
        return f"\uf8f0{name}\uf8f1"

    text = PLACEHOLDER.sub(token, text)
    for name in TOKEN.findall(" ".join(each.source for each in formulas_in(text))) if numbers else ():
        numbers[name] = "{" + numbers[name].replace("−", "-").replace(mark, f"{{{mark}}}") + "}"
    return TOKEN.sub(lambda found: numbers.get(found[1], ""), text)


def _needs_brackets(number: str, place: re.Match[str]) -> bool:
    """−3² is not (−3)², and 2 · −3 is not how a product is written."""
    is_negative, before, after = number[0] in "−-", place.string[: place.start()], place.string[place.end() :]
    if re.match(r"\s*(\^|[²³])", after) or re.search(r"(\\div|[/÷])\s*$", before[-20:]):
        return is_negative or "/" in number
    return is_negative and bool(re.search(r"(\\cdot|\\times|[+−·×]|\S *-|\S \*) *$", before[-20:]))
