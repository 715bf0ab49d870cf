"""The options of the kind `bayes`."""

from typing import ClassVar, Literal

from pydantic import Field

from generator import kit

WEIGHTS = {"factors": 1, "independence": 2, "enumeration": 3, "elimination": 3, "naive": 2}


class BayesOptions(kit.Options):
    presets: ClassVar[kit.Presets] = {
        "easy": {"variables": 4, "parts": ["factors", "independence", "enumeration"]},
        "medium": {"variables": 5, "parts": ["factors", "independence", "enumeration", "naive"]},
        "hard": {"variables": 6, "parts": ["independence", "enumeration", "elimination"]},
    }

    variables: int = Field(ge=4, le=6)
    file: str | None = Field(None, description="your own network and query (JSON)")
    parts: kit.Choices[Literal["factors", "independence", "enumeration", "elimination", "naive"]]

    def weights(self) -> dict[str, float]:
        return {name: WEIGHTS[name] for name in self.parts}
