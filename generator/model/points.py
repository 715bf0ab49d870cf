"""Splitting points into round amounts."""

from collections.abc import Sequence


def even_shares(points: float, weights: list[float]) -> list[float]:
    """As edition 1 splits points: equally for equal weights if possible, however odd the amounts."""
    cents = round(points * 100)
    exact = [cents * weight / sum(weights) for weight in weights]
    splits = [_rounded(exact, unit) for unit in (25, 10, 5) if min(exact) >= unit] or [_rounded(exact, 1)]
    fair = (split for split in splits if len({*zip(weights, split, strict=True)}) == len({*weights}))
    return [share / 100 for share in next(fair, splits[0] if min(exact) >= 200 else splits[-1])]


def _rounded(exact: list[float], unit: int) -> list[int]:
    """Down to the unit, with what is left going to the largest remainders."""
    split = [int(share // unit) * unit for share in exact]
    for index in sorted(range(len(split)), key=lambda index: split[index] - exact[index]):
        split[index] += min(unit, round(sum(exact)) - sum(split))
    return split


def shares(points: float, weights: list[float], units: Sequence[int] = (250, 100, 50, 10)) -> list[float]:
    """`points` split by weight into amounts that add up exactly.

    They are multiples of the first of `units`, in thousandths of a point, that leaves no weight without points.
    """
    exact = [round(points * 1000) * weight / sum(weights) for weight in weights]
    splits = (_rounded(exact, unit) for unit in units if round(points * 1000) % unit == 0)
    whole = (split for split in splits if all(share for share, weight in zip(split, weights, strict=True) if weight))
    return [share / 1000 for share in next(whole, None) or _rounded(exact, 1)]
