"""Splitting points by weight."""

from fractions import Fraction
from itertools import product

import pytest

from generator.compat.v1.common import even_shares
from generator.model.points import shares

POINTS = [0.1, 0.25, 0.33, 1, 1.15, 2.5, 3.33, 7, 10, 1000]
WEIGHTS = [list(weights) for size in (1, 2, 3) for weights in product((1, 1.5, 4), repeat=size)] + [[3] * 7]


@pytest.mark.parametrize("split", [shares, even_shares])
def test_shares_add_up_exactly_and_stay_near_their_weights(split):
    for points, weights in product(POINTS, WEIGHTS):
        amounts = split(points, weights)
        assert sum(Fraction(str(amount)) for amount in amounts) == Fraction(str(points))
        for amount, weight in zip(amounts, weights, strict=True):
            assert amount > 0 and abs(amount - points * weight / sum(weights)) < 0.25
        for (a, of_a), (b, of_b) in product(zip(weights, amounts, strict=True), repeat=2):
            assert a <= b or of_a >= of_b


@pytest.mark.parametrize(
    ("points", "weights", "amounts"),
    [
        (4, [4, 1.5, 1.5], [2.25, 1, 0.75]),
        (1, [1, 1, 1], [0.5, 0.25, 0.25]),
        (1, [8, 1, 1], [0.8, 0.1, 0.1]),
        (0.6, [2, 1], [0.4, 0.2]),
        (0.35, [2, 1], [0.25, 0.1]),
        (0.33, [3, 1], [0.25, 0.08]),
        (0.125, [1, 1], [0.063, 0.062]),
        (0.003, [1, 1, 1], [0.001, 0.001, 0.001]),
        (1, [2, 0, 1], [0.75, 0, 0.25]),
        (0, [2, 1], [0, 0]),
    ],
)
def test_shares_take_the_roundest_unit_that_leaves_no_weight_empty(points, weights, amounts):
    assert shares(points, weights) == amounts


def test_shares_in_other_units():
    assert shares(1, [1, 1, 1], (50, 25)) == [0.35, 0.35, 0.3]


@pytest.mark.parametrize(
    ("points", "weights", "amounts"),
    [
        (3, [2, 1], [2, 1]),
        (1, [2, 1], [0.75, 0.25]),
        (0.5, [2, 1], [0.3, 0.2]),
        (0.25, [2, 1], [0.15, 0.1]),
        (0.1, [2, 1], [0.07, 0.03]),
        (0.9, [1, 1, 1], [0.3, 0.3, 0.3]),
        (1, [1, 1, 1], [0.35, 0.35, 0.3]),
        (5.9, [1, 1, 1], [2, 1.95, 1.95]),
        (10, [1, 1, 1], [3.5, 3.25, 3.25]),
    ],
)
def test_the_first_edition_keeps_equal_weights_equal_where_it_can(points, weights, amounts):
    assert even_shares(points, weights) == amounts
