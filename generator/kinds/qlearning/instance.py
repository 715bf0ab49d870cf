"""Samples of experience, as an instructor writes them and as exam.json stores them."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from generator import kit
from generator.kinds.qlearning.solver import Experience, Sample

MOST_SAMPLES, MOST_ACTIONS, MOST_DIGITS = 500, 8, 3000


def _four_things(given: object) -> object:
    if not isinstance(given, list | tuple) or len(given) != 4:
        raise ValueError('write a state, an action, a reward and the next state: ["A", "r", 2, "B"]')
    return given


Step = Annotated[tuple[kit.ShortName, kit.ShortName, kit.Exact, kit.ShortName], BeforeValidator(_four_things)]


class QLearningInstance(kit.Instance):
    discount: kit.Exact
    rate: kit.Exact
    actions: Annotated[list[kit.ShortName], Field(min_length=1, max_length=MOST_ACTIONS)]
    samples: Annotated[list[Step], Field(min_length=1, max_length=MOST_SAMPLES)]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if problem := next(self._problems(), None):
            raise ValueError(problem)
        return self

    def _problems(self) -> Iterator[str]:
        for key, share in (("discount", self.discount), ("rate", self.rate)):
            if not 0 <= share <= 1:
                yield f"{key}: {kit.readable(share)} is not from 0 to 1"
        if len(str(self.rate.denominator * self.discount.denominator)) * len(self.samples) > MOST_DIGITS:
            yield f"samples: exact values may pass the limit of {MOST_DIGITS:,} digits; round the rate and discount"
        if len({*self.actions}) < len(self.actions):
            yield "actions: one is listed twice; keep one"
        for number, (_, action, _, _) in enumerate(self.samples, 1):
            if action not in self.actions:
                yield f"samples.{number}: '{action}' is not one of the actions; {kit.suggestion(action, self.actions)}"

    @property
    def experience(self) -> Experience:
        return Experience(list(map(Sample._make, self.samples)), self.actions, self.rate, self.discount)
