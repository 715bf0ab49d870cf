"""Splitting points into round amounts."""


def shares(points: float, weights: list[float]) -> list[float]:
    """`points` split by weight into round amounts that add up exactly, and are equal for equal weights if possible."""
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
