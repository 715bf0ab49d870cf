"""What edition 1 did otherwise in every kind."""

from collections.abc import Collection, Sequence
from typing import Any

from generator.model.options import Options
from generator.model.points import in_units


def even_shares(points: float, weights: Sequence[float]) -> list[float]:
    """Equally for equal weights if possible, however odd the amounts."""
    cents = round(points * 100)
    exact = [cents * weight / sum(weights) for weight in weights]
    splits = [in_units(exact, unit) for unit in (25, 10, 5) if min(exact) >= unit] or [in_units(exact, 1)]
    fair = (split for split in splits if len({*zip(weights, split, strict=True)}) == len({*weights}))
    return [share / 100 for share in next(fair, splits[0] if min(exact) >= 200 else splits[-1])]


class OptionsV1(Options):
    @staticmethod
    def split(points: float, weights: Sequence[float]) -> list[float]:
        return even_shares(points, weights)


class ProblemV1:
    """Every field earned points, and every part was asked of the instructor's instance."""

    options: Any

    def predictable_fields(self) -> Collection[str]:
        return ()

    def sensible_options(self) -> Any:
        return self.options
