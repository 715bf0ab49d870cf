"""The topics of the kind `theory`, and its options."""

from typing import Literal

from pydantic import Field

from generator.games.notation import CutoffNames
from generator.games.trace import Convention
from generator.model.options import Choices, Difficulty, Options

Topic = Literal["order", "decision", "stronger", "all_pruned", "successors", "static_order", "evaluation", "count"]
SearchTopic = Literal["completeness", "optimality", "time", "memory"]
BASIC: tuple[Topic, ...] = ("order", "decision", "stronger")
SUBTLE: tuple[Topic, ...] = ("all_pruned", "static_order", "evaluation")

# One question from each group, so that every student's set is as hard as the others'.
GROUPS: dict[Difficulty, list[tuple[Topic, ...]]] = {
    "easy": [BASIC, BASIC, ("count",)],
    "medium": [BASIC, SUBTLE, ("count",)],
    "hard": [SUBTLE, ("successors",), ("count",)],
}


class TheoryOptions(Options):
    convention: Convention = Field("hard", description="cutoff test and returned value")
    cutoff_names: CutoffNames = Field("bound", description="which cutoff is called α")
    parts: Choices[Literal[Topic, SearchTopic]] | None = Field(
        None, description="by default, three on games, by student"
    )

    def weights(self) -> dict[str, float]:
        """Where topics vary by student, a part is known by its place."""
        places = (f"question{number}" for number in range(1, len(GROUPS[self.difficulty]) + 1))
        return dict.fromkeys(self.parts or places, 1)
