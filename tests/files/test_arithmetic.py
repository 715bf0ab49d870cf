"""An instructor's formulas, against sympy."""

from fractions import Fraction

import pytest
import sympy

from generator.files.arithmetic import evaluated
from generator.model.stream import Stream

VALUES = {"b": Fraction(3), "d": Fraction(4), "lambda": Fraction(1, 2), "año": Fraction(-2)}


def any_formula(stream, depth):
    if not depth:
        return stream.choice(["b", "d", "2", "0.5", "-b", "7"])
    left, right = (any_formula(stream, stream.between(0, depth - 1)) for _ in range(2))
    return stream.choice(
        [f"{left} + {right}", f"{left} - {right}", f"{left}*{right}", f"({left})/b", f"({left})^2", f"-d^-1*{right}"]
    )


@pytest.mark.parametrize("seed", range(30))
def test_arithmetic_is_exact(seed):
    formula = any_formula(Stream("formula", seed), 4)
    assert str(evaluated(formula, VALUES)) == str(sympy.sympify(formula, rational=True).subs({"b": 3, "d": 4}))


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        *(("2^3^2", 512), ("-b^2", -9), ("año^2", 4), ("lambda × d − 1", 1), ("b²", 9), ("1e3 // b % 10", 3)),
        *(
            ("log(1000, 10)", 3),
            ("ceil(log2(d^d))", 8),
            ("sqrt(b^2 + d^2)", 5),
            ("round(2.5) + round(0.125, 2)", Fraction("3.13")),
        ),
        *(("comb(d, 2) + factorial(b)", 12), ("max(b, d, 1) - min(b, d)", 1), ("d^0.5", 2), ("round(ln(e))", 1)),
    ],
)
def test_what_a_formula_may_say(formula, value):
    assert evaluated(formula, VALUES) == value


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        *(
            (each, "not a formula")
            for each in ("2b", "0,5*b", "b.real", "'a'", "[b]", "b if b else d", "b < d", "", "b # d")
        ),
        *((each, "too large") for each in ("9^9^9", "factorial(10^6)", "exp(1000)", "0.5^-5000", "comb(10^9, 10^8)")),
        *((each, "undefined") for each in ("1/(b - 3)", "sqrt(año)", "año^0.5", "log(0)", "0^-1", "factorial(lambda)")),
        *(
            ("open(b)", "not a function"),
            ("b(d + 1)", r"write b\*"),
            ("bb", "'bb' is not a variable"),
            ("sqrt(0,5)", "with a point"),
        ),
        *(("(" * 240 + "b" + ")" * 240, "not a formula"), ("b+" * 300 + "b", "limit of 500")),
    ],
)
def test_anything_else_is_refused_with_its_cause(formula, cause):
    with pytest.raises(ValueError, match=cause):
        evaluated(formula, VALUES)
