"""Static values as people type them, as JSON holds them and as a Spanish sheet prints them."""

import math
import re
from fractions import Fraction
from functools import lru_cache
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainValidator

from generator import limits
from generator.files.text import tidy

INFINITE = re.compile(r"([+-]?)(∞|inf|infty|infinito|infinity|oo)")
DECIMAL = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?")
THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


def parse_value(given: object) -> float:
    """A number from a cell or from JSON; ValueError says what is wrong with it."""
    text = re.sub(r"^[−–—‑-] ?", "-", str(given).strip().removeprefix("'").lower()).replace("+ ", "+")
    if match := INFINITE.fullmatch(text):
        return -math.inf if match[1] == "-" else math.inf
    if not DECIMAL.fullmatch(text):
        raise ValueError(f"'{given}' is not a number; write one such as 7, -2,5 or +inf")
    if isinstance(given, str) and THOUSANDS.fullmatch(text):
        whole, decimal = re.sub("[.,]", "", text), f"{text}0"
        raise ValueError(f"'{given}' may have thousands or decimals; write {whole} or {decimal}")
    number = float(text.replace(",", "."))
    if abs(number) > limits.VALUE:
        raise ValueError(f"'{given}' is past the limit of ±{limits.VALUE:,}; use +inf or -inf for a win")
    return int(number) if number.is_integer() else number


Value = Annotated[float, PlainValidator(parse_value)]
Name = Annotated[str, BeforeValidator(lambda name: tidy(str(name)) if isinstance(name, str | int) else name)]
ShortName = Annotated[Name, Field(min_length=1, max_length=limits.NAME_LENGTH)]


def json_value(value: float) -> float | str:
    return {math.inf: "+inf", -math.inf: "-inf"}.get(value, value)


@lru_cache(maxsize=1024, typed=True)
def printed(value: float | Fraction) -> str:
    """With a true minus sign and a decimal comma, or as the fraction that it is."""
    if isinstance(value, Fraction):
        return str(value).replace("-", "−")
    if abs(value) == math.inf:
        return "+∞" if value > 0 else "−∞"
    digits = str(int(value)) if value == int(value) else f"{value:.10f}".rstrip("0").rstrip(".")
    return digits.replace(".", ",").replace("-", "−")


@lru_cache(maxsize=4096)
def printed_interval(low: float, high: float, brackets: str = "[]") -> str:
    ends = printed(low), printed(high)
    separator = ";" if "," in ends[0] + ends[1] else ","
    return f"{brackets[0]}{ends[0]}{separator}\xa0{ends[1]}{brackets[1]}"
