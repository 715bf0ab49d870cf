"""Splitting points into round amounts."""

from collections.abc import Sequence


def in_units(exact: list[float], unit: int) -> list[int]:
    """Down to the unit, with what is left going to the largest remainders."""
    split = [int(share // unit) * unit for share in exact]
    for index in sorted(range(len(split)), key=lambda index: split[index] - exact[index]):
        split[index] += min(unit, round(sum(exact)) - sum(split))
    return split


def shares(points: float, weights: Sequence[float], units: Sequence[int] = (250, 100, 50, 10)) -> list[float]:
    """`points` split by weight into amounts that add up exactly.

    They are multiples of the first of `units`, in thousandths of a point, that leaves no weight without points.
    """
    exact = [round(points * 1000) * weight / sum(weights) for weight in weights]
    splits = (in_units(exact, unit) for unit in units if round(points * 1000) % unit == 0)
    whole = (split for split in splits if all(share for share, weight in zip(split, weights, strict=True) if weight))
    return [share / 1000 for share in next(whole, None) or in_units(exact, 1)]
