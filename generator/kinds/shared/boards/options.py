"""The options of an exercise on a position of a real game."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from generator.files.data import Json
from generator.kinds.shared.adversarial.options import AdversarialOptions
from generator.model.options import Choices


class BoardOptions(AdversarialOptions):
    nodes: Annotated[int, Field(ge=4, le=60)] | None = Field(None, description="generated nodes, give or take 9%")
    position: Annotated[str, BeforeValidator(str)] | None = Field(None, description="your own, the same for everyone")
    parts: Choices[Literal["minimax", "alphabeta"]] = ["alphabeta"]  # noqa: RUF012

    @classmethod
    def preset_for(cls, given: Json) -> Json:
        """A preset's size goes with its own search; for another, a pilot sample finds the usual size."""
        preset = super().preset_for(given)
        usual = {"depth": preset["depth"], "order": preset.get("order", "given")}
        is_usual = all(given.get(key, value) == value for key, value in usual.items())
        is_usual &= given.get("parts") != ["minimax"]
        return preset if is_usual and given.get("convention") != "strict" else {**preset, "nodes": None}
