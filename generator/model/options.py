"""The options that every exercise takes."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from generator.files.data import Json, Strict
from generator.files.text import tidy
from generator.model.points import even_shares, shares

Difficulty = Literal["easy", "medium", "hard"]
Presets = Mapping[Difficulty, Json]


def _once_each(items: list[str]) -> list[str]:
    if repeated := [item for item, times in Counter(items).items() if times > 1]:
        raise ValueError(f"'{repeated[0]}' is listed twice; keep one")
    return items


def _decimal_comma(given: object) -> object:
    return str(given).replace(",", ".") if isinstance(given, str | bool) else given


Item = TypeVar("Item")
Choices = Annotated[list[Item], Field(min_length=1), AfterValidator(_once_each)]
Line = Annotated[str, Field(max_length=200), AfterValidator(tidy)]
Points = Annotated[float, Field(ge=0.1, le=1000), BeforeValidator(_decimal_comma)]
Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(_decimal_comma)]
Edition = Annotated[int, Field(ge=1, le=2, strict=True)]
EDITION = 2
PRESENTATION = {"title", "points", "working", "room", "on_tree", "lists", "file"}


class Options(Strict, validate_default=True):
    """A table `[[exercise]]` of the exam file, with its difficulty's presets filled in.

    `given` holds the keys that did not come from a preset. `edition` fixes the presets and what each part asks, so
    that an exam printed by an earlier release keeps its questions.
    """

    presets: ClassVar[Presets] = {}
    first_presets: ClassVar[Presets] = {}
    """Those of edition 1, where they were others."""

    kind: str
    id: Line = Field("", description="keeps the instances when exercises are reordered")
    title: Line = Field("", description="replaces the kind's own heading")
    points: Points | None = Field(None, description="by default, a share of what is left of 10")
    difficulty: Difficulty = Field("medium", description="presets for the options below")
    working: Share | None = Field(None, description="share of each part's points for the written working")
    edition: Edition = EDITION
    given: frozenset[str] = Field(frozenset(), exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _with_presets(cls, given: Json) -> Json:
        return {**cls.preset_for(given), **given, "given": frozenset(given)}

    @classmethod
    def preset_for(cls, given: Json) -> Json:
        chosen: Any = str(given.get("difficulty"))
        presets = (given.get("edition") == 1 and cls.first_presets) or cls.presets
        return presets.get(chosen, presets.get("medium", {}))

    def weights(self) -> dict[str, float]:
        """The parts, in order, with what each weighs in the exercise's points."""
        return dict.fromkeys(getattr(self, "parts", ()), 1)

    def points_by_part(self) -> dict[str, float]:
        weights, split = self.weights(), even_shares if self.edition == 1 else shares
        return dict(zip(weights, split(self.points or 0, list(weights.values())), strict=True))

    def questions(self) -> Json:
        return without_presentation(self.model_dump())


def without_presentation(options: Json) -> Json:
    """The options that can change a question or its answer."""
    return {key: value for key, value in options.items() if key not in PRESENTATION}
