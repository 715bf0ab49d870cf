"""Exact results as the decimals that a student with a pen gives."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from generator.files.fractions import rounded
from generator.model.fields import Number, NumberRow

PRINTED_DECIMALS, SHORT_DENOMINATOR = 6, 100


@dataclass(frozen=True)
class Rounding:
    """Answers are asked for to so many `decimals`, and are right within `tolerance`. The question must say both."""

    decimals: int
    tolerance: float

    def __call__(self, exact: float | Fraction) -> float:
        return rounded(exact, self.decimals)

    def number(self, name: str, exact: float | Fraction, weight: float = 1, is_signed: bool = True) -> Number:
        decimals, tolerance = self.decimals, self.tolerance
        return Number(name, self(exact), is_signed=is_signed, decimals=decimals, tolerance=tolerance, weight=weight)

    def row(
        self,
        name: str,
        exact: Iterable[float | Fraction],
        columns: Sequence[str],
        weight: float = 1,
        is_signed: bool = True,
    ) -> NumberRow:
        return NumberRow(
            name, tuple(map(self, exact)), columns, (), is_signed, self.decimals, self.tolerance, weight=weight
        )

    def accepts(self, given: float | None, exact: float | Fraction) -> bool:
        return bool(self.number("", exact).credit(given))

    def allowing(self, error: float | Fraction) -> "Rounding":
        """With a tolerance of at least that error, in whole units of the last decimal."""
        units = math.ceil(round(float(error) * 10**self.decimals, 6))
        return replace(self, tolerance=max(self.tolerance, units / 10**self.decimals))


def readable(exact: Fraction, decimals: int = PRINTED_DECIMALS) -> float | Fraction:
    """What to print for it: 0,25 for 1/4, but 1/3. Any other is rounded to so many decimals."""
    if exact.denominator <= SHORT_DENOMINATOR and exact != round(exact, PRINTED_DECIMALS):
        return exact
    return rounded(exact, decimals)


def as_given(exact: Fraction) -> float | Fraction:
    """What to print for a number of the statement, which is never rounded."""
    return exact if exact != round(exact, PRINTED_DECIMALS) else rounded(exact, PRINTED_DECIMALS)


def as_exact(written: float | None) -> Fraction | None:
    """The decimal that a student wrote; None for an empty cell or an infinity."""
    return Fraction(str(written)) if written is not None and math.isfinite(written) else None
