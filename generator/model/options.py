"""The options that every exercise takes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar
from urllib.parse import unquote

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PrivateAttr,
    ValidationInfo,
    field_validator,
    model_validator,
)

from generator import limits
from generator.errors import suggestion
from generator.files.data import Json, Strict
from generator.files.pictures import Picture
from generator.files.text import tidy
from generator.files.wording import Prose, Title, Wording
from generator.model.custom_parts import CustomPart, decimal_comma
from generator.model.part import Place
from generator.model.points import shares

Difficulty = Literal["easy", "medium", "hard"]
Presets = Mapping[Difficulty, Json]


def _once_each(items: list[str]) -> list[str]:
    if repeated := [item for item, times in Counter(items).items() if times > 1]:
        raise ValueError(f"'{repeated[0]}' is listed twice; keep one")
    return items


def _amount(given: object, least: float, most: float) -> float:
    with suppress(ValueError):
        if least <= (amount := float(str(given).replace(",", "."))) <= most:
            return round(amount, 2)
    raise ValueError(f"{given!r:.40} is not a number from {least} to {most}")


def added_option(default: object, description: str) -> Any:
    """An option that earlier records lack. At its default it is not stored, so their codes and digests still hold."""
    return Field(default, description=description, exclude_if=lambda given: given == default)


Item = TypeVar("Item")
Choices = Annotated[list[Item], Field(min_length=1), AfterValidator(_once_each)]
Line = Annotated[str, Field(max_length=200), AfterValidator(tidy)]
Points = Annotated[float, Field(ge=0.1, le=1000), BeforeValidator(decimal_comma)]
Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(decimal_comma)]
ExtraPart = Annotated[CustomPart, AfterValidator(lambda part: part.tried_on([{}]))]
Edition = Annotated[int, Field(ge=1, le=2, strict=True)]
Answers = Literal["blanks", "sheet", "beside"]
"""Where closed answers go: in blanks, on an answer sheet, or in cells and boxes beside their questions."""
EDITION = 2
CUSTOM_WEIGHT = 1.5
CUSTOM_PRESENTATION = {"points", "room", "solution", "rubric", "source", "void", "accept", "formula", "tolerance"}
PRESENTATION = {"title", "points", "part_points", "working", "room", "on_tree", "lists", "file", "penalty", "erratum"}


class Options(Strict, validate_default=True):
    """A table `[[exercise]]` of the exam file, with its difficulty's presets filled in.

    `given` holds the keys that did not come from a preset. `edition` fixes the presets and what each part asks, so
    that an exam printed by an earlier release keeps its questions.
    """

    presets: ClassVar[Presets] = {}

    kind: str
    id: Line = Field("", description="keeps the instances when exercises are reordered")
    title: Title = Field("", description="replaces the kind's own heading")
    points: Points | None = Field(None, description="or a table by part; by default, a share of what is left of 10")
    part_points: dict[str, float] | None = None
    room: float | dict[str, float] | None = Field(None, description="cm to answer in, or a table by part")
    difficulty: Difficulty = Field("medium", description="presets for the options below")
    working: Share | None = Field(None, description="share of each part's points for the written working")
    extra: Annotated[list[ExtraPart], Field(max_length=5)] = added_option([], "parts of your own, after the others")
    erratum: Prose = added_option("", "a note for its solutions and the key; codes and question sheets stay")
    pictures: dict[str, Picture] = added_option({}, "")
    edition: Edition = EDITION
    given: frozenset[str] = Field(frozenset(), exclude=True)
    _kind_class: Any = PrivateAttr(None)

    def of_kind(self, kind_class: type) -> Self:
        self._kind_class = kind_class
        return self

    @property
    def kind_class(self) -> Any:
        """The subclass of Problem that draws and solves it."""
        return self._kind_class

    @staticmethod
    def split(points: float, weights: Sequence[float]) -> list[float]:
        return shares(points, weights)

    @model_validator(mode="before")
    @classmethod
    def _with_presets(cls, given: Json) -> Json:
        if not cls.lists_custom_parts() and isinstance(parts := given.get("parts"), list):
            own = [each for each in parts if isinstance(each, dict)]
            given = {**given, "parts": [each for each in parts if each not in own], "extra": own} if own else given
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
            for name in (name for name in (table if isinstance(table, dict) else ()) if name not in self.all_weights()):
                raise ValueError(
                    f"{key}: '{name}' is not one of this exercise's parts; {suggestion(name, self.all_weights())}"
                )
        return self

    @classmethod
    def preset_for(cls, given: Json) -> Json:
        chosen: Any = str(given.get("difficulty"))
        return cls.presets.get(chosen, cls.presets.get("medium", {}))

    def weights(self) -> dict[str, float]:
        """The parts, in order, with what each weighs in the exercise's points."""
        return dict.fromkeys(getattr(self, "parts", ()), 1)

    @classmethod
    def lists_custom_parts(cls) -> bool:
        """Whether the tables in `parts` are the kind's own, and not more of `extra`."""
        return False

    def custom_parts(self) -> dict[str, CustomPart]:
        return {f"extra{number}": part for number, part in enumerate(self.extra, 1)}

    def all_weights(self) -> dict[str, float]:
        return self.weights() | dict.fromkeys(self.custom_parts(), CUSTOM_WEIGHT)

    def fixed_points(self) -> dict[str, float]:
        return {name: part.points for name, part in self.custom_parts().items() if part.points}

    def texts(self) -> Iterator[tuple[str, Wording]]:
        """The instructor's Markdown, each with its place in the exercise."""
        yield from [("erratum", self.erratum)] * bool(self.erratum)
        for number, part in enumerate(self.extra, 1):
            yield from ((f"extra.{number}.{key}", text) for key, text in part.texts())

    def points_by_part(self) -> dict[str, float]:
        """A part that the table of points leaves out gets as much for its weight as those in it."""
        weights, fixed = self.all_weights(), self.fixed_points()
        if given := {name: points for name, points in (self.part_points or {}).items() if name in weights}:
            given = fixed | given
            rate = sum(given.values()) / sum(weights[name] for name in given)
            return {
                name: given.get(name) or max(0.05, round(rate * weight * 20) / 20) for name, weight in weights.items()
            }
        fixed = fixed if sum(fixed.values()) <= (self.points or 0) + 1e-9 else {}
        others = {name: weight for name, weight in weights.items() if name not in fixed}
        left = self.split((self.points or 0) - sum(fixed.values()), list(others.values())) if others else []
        return dict.fromkeys(weights, 0.0) | fixed | dict(zip(others, left, strict=True))

    def for_answers(self, answers: Answers) -> Self:
        """With any default that depends on where the exam's answers go."""
        return self

    def place_of(self, part: str) -> Place:
        return "room"

    def shared_rules(self) -> object:
        """Equal for two exercises that can share the rules printed under a statement; None if it has none."""
        return None

    def as_asked(self) -> Json:
        return without_presentation(self.model_dump())


def without_presentation(options: Json) -> Json:
    """The options that can change a question or its answer."""
    kept = {key: value for key, value in options.items() if key not in PRESENTATION}
    kept |= {key: _as_asked(kept[key]) for key in ("extra", "versions", "questions") if key in kept}
    return _with_named_pictures(kept)


def without_corrections(options: Json) -> Json:
    """The options less what may be added after the exam: an erratum, and a test question's `void` and `accept`."""
    kept = {key: value for key, value in options.items() if key != "erratum"}
    if "lists" in kept:
        # Its default depends on where the answers go, and earlier records hold either None or False.
        kept["lists"] = bool(kept["lists"])
    if options["kind"] == "choice":
        kept["questions"] = [
            {k: v for k, v in each.items() if k not in ("void", "accept")} for each in kept["questions"]
        ]
    return _with_named_pictures(kept)


def _with_named_pictures(options: Json) -> Json:
    kept = {key: value for key, value in options.items() if key != "pictures"}
    texts = unquote(repr(kept))
    shown = {name: each for name, each in options.get("pictures", {}).items() if name in texts}
    return kept | ({"pictures": shown} if shown else {})


def _as_asked(own: object) -> object:
    """A wrong key can be corrected under the same codes; only whether it is a list shows on the sheet."""
    if isinstance(own, dict):
        kept = {key: _as_asked(value) for key, value in own.items() if key not in CUSTOM_PRESENTATION}
        return kept | ({"answer": isinstance(own["answer"], list)} if "answer" in own else {})
    return list(map(_as_asked, own)) if isinstance(own, list) else own
