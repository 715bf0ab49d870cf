"""The options of every exercise on state-space search."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from generator import limits
from generator.model.options import Answers, Choices, Options, added_option
from generator.model.part import Place
from generator.search.algorithms import SOLVERS, Algorithm
from generator.search.trace import GoalTest, SearchRules, SuccessorOrder, Ties


class SearchOptions(Options):
    algorithms: Choices[Algorithm] = Field(description="one part each")
    search: Literal["graph", "tree", "path"] = Field(
        "graph", description="repeats avoided: all, none, or a node's ancestors"
    )
    goal_test: GoalTest | None = Field(None, description="by default, generation for bfs and dfs, else selection")
    order: SuccessorOrder = Field("given", description="order of successors")
    ties: Ties = Field("older", description="which open node goes first at equal value")
    depth: Annotated[int, Field(ge=1, le=limits.DEPTH)] | None = Field(None, description="depth limit for dfs")
    weight: Annotated[float, Field(ge=1, le=100)] = Field(1, description="for astar: f = g + weight·h")
    width: Annotated[int, Field(ge=1, le=100)] = added_option(2, "for beam: the nodes kept at each level")
    reopen: bool = Field(True, description="astar reopens a closed node on a cheaper path")
    lists: bool | None = Field(
        None, description='a table of lists to fill in, not a tree to draw; by default, with answers = "beside"'
    )

    @model_validator(mode="after")
    def _applicable(self) -> "SearchOptions":
        if self.search != "graph" and (two_way := [each for each in self.algorithms if SOLVERS[each].goes_backward]):
            raise ValueError(f"search: {two_way[0]} is always a graph search; leave it out")
        settings = (
            ("depth", "a depth limit", self.depth),
            ("weight", "a weight", self.weight != 1),
            ("width", "a width", self.width != 2),
        )
        for option, noun, is_set in settings:
            takers = [name for name, solver in SOLVERS.items() if option in solver.options]
            if is_set and not {*takers} & {*self.algorithms}:
                raise ValueError(f"{option}: only {' or '.join(takers)} takes {noun}; leave it out")
        return self

    def for_answers(self, answers: Answers) -> Self:
        """Elsewhere the default is `false`, which is what earlier records hold."""
        return self if answers == "beside" else self.model_copy(update={"lists": bool(self.lists)})

    def place_of(self, part: str) -> Place:
        return "lists" if self.lists and part in self.algorithms else "room"

    def shared_rules(self) -> object:
        return self.search

    @property
    def is_informed(self) -> bool:
        return any(SOLVERS[each].measure in ("h", "f") for each in self.algorithms)

    def weights(self) -> dict[str, float]:
        """The part `search` stands for one part per algorithm."""
        groups = (dict.fromkeys(self.algorithms, 3) if name == "search" else {name: 1.5} for name in super().weights())
        return {name: weight for group in groups for name, weight in group.items()}

    def rules(self, algorithm: Algorithm) -> SearchRules:
        solver = SOLVERS[algorithm]
        goal_test = solver.usual_goal_test if solver.goes_backward else self.goal_test or solver.usual_goal_test
        depth = self.depth if "depth" in solver.options else None
        weight = self.weight if "weight" in solver.options else 1
        rules = algorithm, self.search == "graph", goal_test, self.order, self.ties, depth, weight, self.reopen
        return SearchRules(*rules, checks_path=self.search == "path", width=self.width)
