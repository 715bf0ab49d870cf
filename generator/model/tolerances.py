"""A number that an instructor asks for, and how far from it an answer may be."""

from contextlib import suppress
from fractions import Fraction
from typing import Annotated

from pydantic import PlainValidator

from generator import limits
from generator.files.fractions import nearest_json, parse_fraction, rounded
from generator.files.values import printed
from generator.files.wording import AS_GIVEN
from generator.model.fields import Number
from generator.model.prompt import MOST_DECIMALS

USUAL_DECIMALS, CELLS = 4, 8
USUAL_TOLERANCE = "1%"


def _tolerance(given: object) -> float | str:
    text = given.replace(" ", "").lstrip("±") if isinstance(given, str) else given
    with suppress(ValueError):
        if (amount := parse_fraction(text)) >= 0 and not str(text).endswith("%"):
            return nearest_json(amount)
        if 0 <= amount < 1:
            return f"{nearest_json(100 * amount)}%"
    raise ValueError('give a number such as 0.01, or a share below 100% such as "1%"')


Tolerance = Annotated[float | str, PlainValidator(_tolerance, json_schema_input_type=float | str), AS_GIVEN]


def is_short(exact: Fraction) -> bool:
    """Whether it can be asked for exactly."""
    return exact == round(exact, USUAL_DECIMALS)


def number_within(name: str, exact: Fraction, tolerance: float | str | None) -> Number:
    """With decimals enough for its tolerance. ValueError says why nobody could write it."""
    if abs(exact) >= limits.VALUE:
        raise ValueError(f"it is too large: an answer must be below {limits.VALUE:,}")
    allowed = (
        abs(exact) * Fraction(tolerance[:-1]) / 100 if isinstance(tolerance, str) else Fraction(str(tolerance or 0))
    )
    for decimals in range(USUAL_DECIMALS if allowed < 1 else 2, MOST_DECIMALS + 1):
        if abs(exact - round(exact, decimals)) <= allowed / 10:
            return Number(name, rounded(exact, decimals), least_cells=CELLS, tolerance=rounded(allowed, MOST_DECIMALS))
    raise ValueError(f"it needs more than {MOST_DECIMALS} decimals; raise its tolerance, or change the units")


def printed_tolerance(tolerance: float | str) -> str:
    amount = f"{printed(float(tolerance[:-1]))}\xa0%" if isinstance(tolerance, str) else printed(tolerance)
    return f"±{amount}"
