"""The options of every puzzle."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from generator.kinds.shared.searches.options import SearchOptions
from generator.model.options import Choices
from generator.search.algorithms import SOLVERS, Algorithm


class PuzzleOptions(SearchOptions):
    expansions: Annotated[int, Field(ge=3, le=20)] = Field(description="wanted of the first algorithm")
    order: Literal["given", "reverse"] = Field("given", description="order of actions")
    ties: Literal["older", "newer"] = Field("older", description="which open node goes first at equal value")
    position: str | None = Field(None, description="your own, the same for everyone")
    parts: Choices[Literal["search"]] = ["search"]  # noqa: RUF012

    @field_validator("algorithms")
    @classmethod
    def _forward(cls, algorithms: list[Algorithm]) -> list[Algorithm]:
        if wrong := [name for name in algorithms if SOLVERS[name].goes_backward]:
            raise ValueError(f"'{wrong[0]}' is only for the kind 'graph'")
        return algorithms
