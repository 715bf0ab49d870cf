"""An instructor's arithmetic, such as `b^d`. Python's parser gives its shape, and only these operations are done."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache

from generator.errors import suggestion
from generator.files.fractions import nearest_json, rounded

Values = Mapping[str, Fraction]
Computation = Callable[[Values], Fraction]
LONGEST = 500
# Of any number on the way. A longer fraction is rounded, and a larger number is refused.
MOST_BITS, LARGEST_FACTORIAL = 1000, 160
NAME = re.compile(r"\b[^\W\d]\w*")
AS_TYPED = str.maketrans({"^": "**", "×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "²": "**2", "³": "**3"})
EXAMPLE = "write arithmetic such as 2*b^d + 0.5, with * for every product and a point for decimals"


def _from_float(number: float) -> Fraction:
    """With 15 digits, so that log10(1000) is 3."""
    return Fraction(f"{number:.15g}")


def _inexact(function: Callable[..., float]) -> Callable[..., Fraction]:
    return lambda *numbers: _from_float(function(*map(float, numbers)))


def _whole(number: Fraction, most: int = LARGEST_FACTORIAL) -> int:
    if number.denominator != 1:
        raise ValueError
    if abs(number) > most:
        raise OverflowError
    return int(number)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    bits = max(base.numerator.bit_length(), base.denominator.bit_length()) * abs(exponent)
    if exponent.denominator == 1 and bits <= 2 * MOST_BITS:
        return base ** int(exponent)
    return _from_float(math.pow(base, exponent))


OPERATORS: dict[type, Callable[..., Fraction | int]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod, ast.Pow: _power, ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}  # fmt: skip
CONSTANTS = {"pi": _from_float(math.pi), "e": _from_float(math.e)}
# Each with the least and the most numbers that it takes.
FUNCTIONS: dict[str, tuple[Callable[..., Fraction | int], int, int]] = {
    **{
        name: (_inexact(getattr(math, name)), 1, 1)
        for name in ("sqrt", "exp", "log2", "log10", "sin", "cos", "tan", "tanh")
    },
    "ln": (_inexact(math.log), 1, 1),
    "log": (_inexact(math.log), 1, 2),
    "pow": (_power, 2, 2),
    "abs": (abs, 1, 1),
    "floor": (math.floor, 1, 1),
    "ceil": (math.ceil, 1, 1),
    "round": (lambda number, decimals=Fraction(): Fraction(str(rounded(number, abs(_whole(decimals, 9))))), 1, 2),
    "min": (min, 2, LONGEST),
    "max": (max, 2, LONGEST),
    "factorial": (lambda number: math.factorial(_whole(number)), 1, 1),
    "comb": (lambda among, taken: math.comb(_whole(among, MOST_BITS), _whole(taken, MOST_BITS)), 2, 2),
}


def names_in(formula: str) -> set[str]:
    """All but those of the functions that it calls."""
    text = formula.translate(AS_TYPED)
    return {found[0] for found in NAME.finditer(text) if not text[found.end() :].lstrip().startswith("(")}


def with_draw(formula: str, values: Values) -> str:
    """For a message: the values that it uses, if it has no unknown ones."""
    used = {name: value for name, value in values.items() if name in names_in(formula)}
    is_whole = used and names_in(formula) <= values.keys() | CONSTANTS.keys()
    return (
        ", with " + ", ".join(f"{name} = {nearest_json(value):g}" for name, value in used.items()) if is_whole else ""
    )


def evaluated(formula: str, values: Values) -> Fraction:
    """ValueError says what is wrong with it, or with its result."""
    computation = parsed_formula(formula)
    try:
        return computation(values)
    except KeyError as error:
        advice = suggestion(error.args[0], values) if values else "only an exercise of the kind text has variables"
        raise ValueError(f"'{error.args[0]}' is not a variable; {advice}") from None
    except OverflowError:
        raise ValueError("it is too large") from None
    except ZeroDivisionError:
        raise ValueError("it is undefined, as it divides by zero") from None
    except ValueError:
        raise ValueError("it is undefined") from None


@lru_cache(maxsize=1 << 10)
def parsed_formula(formula: str) -> Computation:
    """Each name gets a prefix, so that a variable may be called `lambda`."""
    if len(formula) > LONGEST:
        raise ValueError(f"it is past the limit of {LONGEST} characters")
    text = NAME.sub(r"_\g<0>", " ".join(formula.translate(AS_TYPED).split()))
    try:
        if not re.fullmatch(r"[\w .,+\-*/%()]*", text) or re.search(r"(?<![\w.])[\d.]+_", text):
            raise SyntaxError
        return _computation(ast.parse(text, mode="eval").body)
    except (SyntaxError, RecursionError, MemoryError):
        raise ValueError(f"it is not a formula; {EXAMPLE}") from None


def _computation(node: ast.expr) -> Computation:
    match node:
        case ast.Constant(int() | float() as number) if abs(number) < 1e300:
            exact = Fraction(str(number))
            return lambda _: exact
        case ast.Name(name):
            return lambda values: values[name[1:]] if name[1:] in values else CONSTANTS[name[1:]]
        case ast.UnaryOp(sign, operand) if type(sign) in OPERATORS:
            return _applied(OPERATORS[type(sign)], [operand])
        case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
            return _applied(OPERATORS[type(sign)], [left, right])
        case ast.Call(ast.Name(name), arguments, []):
            return _applied(_function(name[1:], len(arguments)), arguments)
    raise SyntaxError


def _function(name: str, count: int) -> Callable[..., Fraction | int]:
    if name not in FUNCTIONS:
        raise ValueError(f"'{name}' is not a function; for a product, write {name}*(…); {suggestion(name, FUNCTIONS)}")
    function, least, most = FUNCTIONS[name]
    if not least <= count <= most:
        raise ValueError(f"{name} cannot take {count} numbers; part them with commas, and write decimals with a point")
    return function


def _applied(function: Callable[..., Fraction | int], operands: list[ast.expr]) -> Computation:
    parts = list(map(_computation, operands))

    def computation(values: Values) -> Fraction:
        result = Fraction(function(*(each(values) for each in parts)))
        if abs(result) >= 1 << MOST_BITS:
            raise OverflowError
        return result if result.denominator.bit_length() <= MOST_BITS else _from_float(float(result))

    return computation
