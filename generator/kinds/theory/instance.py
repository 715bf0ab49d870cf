"""A student's theory questions, as exam.json stores them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from generator.kinds.theory.options import Topic
from generator.kinds.trees.instance import TreeInstance
from generator.model.instance import Instance

Small = Annotated[int, Field(ge=1, le=100)]
NEEDS = {
    "count": ("branching", "depth"),
    "successors": ("window", "successors"),
    "order": ("other",),
    "evaluation": ("other",),
}


class QuestionData(Instance):
    """A topic, the numbers that its question gives, and the example `tree` of its answer, maybe beside an `other`."""

    topic: Topic
    branching: Small | None = None
    depth: Small | None = None
    window: tuple[int, int] | None = None
    successors: Small | None = None
    tree: TreeInstance
    other: TreeInstance | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if missing := [key for key in NEEDS.get(self.topic, ()) if getattr(self, key) is None]:
            raise ValueError(f"{missing[0]}: missing")
        return self


class TheoryInstance(Instance):
    questions: list[QuestionData]

    @property
    def identity(self) -> str:
        """What is asked; the examples appear only in the answers."""
        return str(sorted((q.topic, q.branching, q.depth, q.window, q.successors) for q in self.questions))
