"""The options that every exercise takes."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from generator.files.data import Json, Strict
from generator.files.text import tidy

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


class Options(Strict):
    """A table `[[exercise]]` of the exam file, with its difficulty's presets filled in.

    `given` holds the keys that did not come from a preset.
    """

    presets: ClassVar[Presets] = {}

    kind: str
    id: Line = Field("", description="keeps the instances when exercises are reordered")
    title: Line = Field("", description="replaces the kind's own heading")
    points: Points | None = Field(None, description="by default, a share of what is left of 10")
    difficulty: Difficulty = Field("medium", description="presets for the options below")
    given: frozenset[str] = Field(frozenset(), exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _with_presets(cls, given: Json) -> Json:
        return {**cls.preset_for(given), **given, "given": frozenset(given)}

    @classmethod
    def preset_for(cls, given: Json) -> Json:
        chosen: Any = str(given.get("difficulty"))
        return cls.presets.get(chosen, cls.presets.get("medium", {}))
