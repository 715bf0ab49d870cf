"""The options of the kind `csp`."""

from typing import ClassVar, Literal

from pydantic import Field

from generator import kit

Theme = Literal["inequalities", "map", "timetable"]
WEIGHTS = {"ac3": 3, "backtracking": 3, "forward": 3, "heuristics": 2, "solution": 1}
USUAL = ["ac3", "forward", "heuristics"]


class CspOptions(kit.Options):
    presets: ClassVar[kit.Presets] = {
        "easy": {"theme": "inequalities", "variables": 4, "parts": ["ac3", "forward", "solution"]},
        "medium": {"theme": "map", "variables": 5, "parts": USUAL},
        "hard": {"theme": "timetable", "variables": 6, "parts": [*USUAL, "solution"]},
    }

    theme: Theme = Field(description="what the variables are")
    variables: int = Field(ge=4, le=6)
    order: Literal["given", "mrv"] = Field("given", description="of the variables, in a search")
    value_order: Literal["given", "lcv"] = Field("given", description="of the values, in a search")
    file: str | None = Field(None, description="your own problem (JSON)")
    parts: kit.Choices[Literal["ac3", "backtracking", "forward", "heuristics", "solution"]]

    def weights(self) -> dict[str, float]:
        return {name: WEIGHTS[name] for name in self.parts}
