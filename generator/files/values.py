"""Static values as people type them, as JSON holds them and as a sheet prints them."""

import math
import re
from contextvars import ContextVar
from fractions import Fraction
from functools import lru_cache
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainValidator

from generator import limits
from generator.files.text import tidy

DECIMAL_MARK = ContextVar("decimal_mark", default=",")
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


def printed(value: float | Fraction) -> str:
    """With a true minus sign and the language's decimal mark, or as the fraction that it is."""
    return _printed(value, DECIMAL_MARK.get())


@lru_cache(maxsize=1024, typed=True)
def _printed(value: float | Fraction, mark: str) -> str:
    if isinstance(value, Fraction):
        return str(value).replace("-", "−")
    if abs(value) == math.inf:
        return "+∞" if value > 0 else "−∞"
    digits = str(int(value)) if value == int(value) else f"{value:.10f}".rstrip("0").rstrip(".")
    return digits.replace(".", mark).replace("-", "−")


def printed_interval(low: float, high: float, brackets: str = "[]") -> str:
    return _printed_interval(low, high, brackets, DECIMAL_MARK.get())


@lru_cache(maxsize=4096)
def _printed_interval(low: float, high: float, brackets: str, mark: str) -> str:
    ends = _printed(low, mark), _printed(high, mark)
    separator = ";" if "," in ends[0] + ends[1] else ","
    return f"{brackets[0]}{ends[0]}{separator}\xa0{ends[1]}{brackets[1]}"
