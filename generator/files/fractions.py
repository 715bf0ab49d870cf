"""Exact numbers as people type them and as JSON holds them."""

import math
import re
from fractions import Fraction
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from generator.files.values import parse_value

QUOTIENT = re.compile(r"([+\-−]?\d{1,9}) ?/ ?(\d{1,9})")


def parse_fraction(given: object) -> Fraction:
    """Such as 1/3, 0.25 or 25%; ValueError says what is wrong with it."""
    if isinstance(given, Fraction):
        return given
    text = str(given).strip()
    if match := QUOTIENT.fullmatch(text):
        if not int(match[2]):
            raise ValueError(f"'{given}' divides by zero")
        return Fraction(int(match[1].replace("−", "-")), int(match[2]))
    is_percent = text.endswith("%")
    if math.isinf(number := parse_value(text[:-1] if is_percent else given)):
        raise ValueError(f"'{given}' is not finite; write a number such as 7, 0.25 or \"1/3\"")
    return Fraction(str(number)) / (100 if is_percent else 1)


def rounded(number: float | Fraction, decimals: int) -> float:
    """As people round: a half goes away from zero."""
    exact = Fraction(str(number)) if isinstance(number, float) else number
    units = math.floor(abs(exact) * 10**decimals + Fraction(1, 2))
    return nearest_json(Fraction(units if exact >= 0 else -units, 10**decimals))


def exact_json(number: Fraction) -> int | str:
    return int(number) if number.denominator == 1 else str(number)


def nearest_json(number: Fraction) -> float:
    return int(number) if number.denominator == 1 else float(number)


Exact = Annotated[Fraction, PlainValidator(parse_fraction), PlainSerializer(exact_json, return_type=object)]
