"""The options that every exercise takes."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from generator import limits
from generator.errors import suggestion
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


def _amount(given: object, least: float, most: float) -> float:
    with suppress(ValueError):
        if least <= (amount := float(str(given).replace(",", "."))) <= most:
            return round(amount, 2)
    raise ValueError(f"{given!r:.40} is not a number from {least} to {most}")


def newer(default: object, description: str) -> Any:
    """An option that earlier records lack. At its default it is not stored, so their codes and digests still hold."""
    return Field(default, description=description, exclude_if=lambda given: given == default)


Item = TypeVar("Item")
Choices = Annotated[list[Item], Field(min_length=1), AfterValidator(_once_each)]
Line = Annotated[str, Field(max_length=200), AfterValidator(tidy)]
Points = Annotated[float, Field(ge=0.1, le=1000), BeforeValidator(_decimal_comma)]
Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(_decimal_comma)]
Edition = Annotated[int, Field(ge=1, le=2, strict=True)]
Place = Literal["room", "statement", "tree", "lists"]
"""Where a part is worked: in blank room, on the statement's figure, on a copy of it, or in a table of lists."""
EDITION = 2
PRESENTATION = {"title", "points", "part_points", "working", "room", "on_tree", "lists", "file"}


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
    points: Points | None = Field(None, description="or a table by part; by default, a share of what is left of 10")
    part_points: dict[str, float] | None = None
    room: float | dict[str, float] | None = Field(None, description="cm to answer in, or a table by part")
    difficulty: Difficulty = Field("medium", description="presets for the options below")
    working: Share | None = Field(None, description="share of each part's points for the written working")
    edition: Edition = EDITION
    given: frozenset[str] = Field(frozenset(), exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _with_presets(cls, given: Json) -> Json:
        by_part = {"points": None, "part_points": given["points"]} if isinstance(given.get("points"), dict) else {}
        return {**cls.preset_for(given), **given, **by_part, "given": frozenset(given)}

    @field_validator("part_points", "room", mode="before")
    @classmethod
    def _amounts(cls, given: object, info: ValidationInfo) -> object:
        least, most = (0, limits.ROOM_CM) if info.field_name == "room" else (0.01, 1000)
        if isinstance(given, dict):
            return {part: _amount(each, least, most) for part, each in given.items()}
        return None if given is None else _amount(given, least, most)

    @model_validator(mode="after")
    def _names_its_parts(self) -> Self:
        for key, table in (("points", self.part_points), ("room", self.room)):
            for name in (name for name in (table if isinstance(table, dict) else ()) if name not in self.weights()):
                raise ValueError(
                    f"{key}: '{name}' is not one of this exercise's parts; {suggestion(name, self.weights())}"
                )
        return self

    @classmethod
    def preset_for(cls, given: Json) -> Json:
        chosen: Any = str(given.get("difficulty"))
        presets = (given.get("edition") == 1 and cls.first_presets) or cls.presets
        return presets.get(chosen, presets.get("medium", {}))

    def weights(self) -> dict[str, float]:
        """The parts, in order, with what each weighs in the exercise's points."""
        return dict.fromkeys(getattr(self, "parts", ()), 1)

    def points_by_part(self) -> dict[str, float]:
        """A part that the table of points leaves out gets as much for its weight as those in it."""
        weights = self.weights()
        if given := {name: points for name, points in (self.part_points or {}).items() if name in weights}:
            rate = sum(given.values()) / sum(weights[name] for name in given)
            return {
                name: given.get(name) or max(0.05, round(rate * weight * 20) / 20) for name, weight in weights.items()
            }
        split = even_shares if self.edition == 1 else shares
        return dict(zip(weights, split(self.points or 0, list(weights.values())), strict=True))

    def templates(self) -> set[str]:
        """Those that word its statement and its parts."""
        return {f"kinds/{self.kind}", *(f"parts/{part}" for part in getattr(self, "parts", None) or ())}

    def place_of(self, part: str) -> Place:
        return "room"

    def shared_rules(self) -> object:
        """Equal for two exercises that can share the rules printed under a statement; None if it has none."""
        return None

    def questions(self) -> Json:
        return without_presentation(self.model_dump())


def without_presentation(options: Json) -> Json:
    """The options that can change a question or its answer."""
    return {key: value for key, value in options.items() if key not in PRESENTATION}
