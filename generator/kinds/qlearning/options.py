"""The options of the kind `qlearning`."""

from typing import ClassVar, Literal

from pydantic import Field

from generator import kit

WEIGHTS = {"updates": 4, "sarsa": 2, "direct": 2}


class QLearningOptions(kit.Options):
    presets: ClassVar[kit.Presets] = {
        "easy": {"steps": 6, "discount": "1", "parts": ["updates", "direct"]},
        "medium": {"steps": 8, "discount": "1/2", "parts": ["updates", "sarsa"]},
        "hard": {"steps": 11, "discount": "1/2", "parts": ["updates", "sarsa", "direct"]},
    }

    steps: int = Field(ge=6, le=12, description="of all the episodes together")
    discount: kit.Exact = Field(description="γ: 1, 1/2 or 0.8")
    file: str | None = Field(None, description="your own episodes (JSON)")
    parts: kit.Choices[Literal["updates", "sarsa", "direct"]]

    def weights(self) -> dict[str, float]:
        return {name: WEIGHTS[name] for name in self.parts}
