"""A student's theory questions, as exam.json stores them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from generator.kinds.shared.trees.instance import TreeInstance
from generator.kinds.theory.options import SearchTopic, Topic
from generator.model.instance import Instance
from generator.search.algorithms import Algorithm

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


class SearchQuestionData(Instance):
    """Some algorithms and the `setting` in which they run; or a tree's size, with its `deepest` level."""

    topic: SearchTopic
    setting: str = ""
    algorithms: list[Algorithm] = []  # noqa: RUF012
    branching: Small = 1
    depth: Annotated[int, Field(ge=0, le=100)] = 0
    deepest: Small = 1


class TheoryInstance(Instance):
    questions: list[Annotated[QuestionData | SearchQuestionData, Field(discriminator="topic")]]

    @property
    def identity(self) -> str:
        """What is asked; the examples appear only in the answers."""
        games = (q for q in self.questions if isinstance(q, QuestionData))
        searches = "".join(q.model_dump_json() for q in self.questions if isinstance(q, SearchQuestionData))
        return str(sorted((q.topic, q.branching, q.depth, q.window, q.successors) for q in games)) + searches
