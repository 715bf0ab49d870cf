"""What all state-space search exercises share."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, ClassVar, Self, TypeVar, cast

from generator import limits
from generator.errors import InputError, log
from generator.figures.nodes import Faces, frame
from generator.figures.shapes import Figure, Words, framed
from generator.files.built_in import TEMPLATES
from generator.files.data import Json
from generator.files.values import printed
from generator.kinds.shared.searches.answer import SearchAnswer, run_json
from generator.kinds.shared.searches.drawing import SearchDrawing
from generator.kinds.shared.searches.options import SearchOptions
from generator.kinds.shared.searches.prompts import SearchPrompts
from generator.kinds.shared.searches.tables import step_rows
from generator.kinds.shared.searches.views import RunView, SearchView, StepRow
from generator.model.abilities import Customisable, InPlace, Sampled
from generator.model.cells import is_keyed, is_written
from generator.model.fields import Field, Number, Route, Steps, with_mistakes
from generator.model.part import Part
from generator.model.problem import KindInstance
from generator.model.prompt import Prompt
from generator.model.stream import Stream
from generator.model.work import Work
from generator.search.algorithms import SOLVERS, run_search
from generator.search.mistakes import search_mistakes
from generator.search.space import Space
from generator.search.trace import SearchNode, SearchRules, SearchTrace

# Of a search that does not end, the sheets ask for this many expansions.
FIRST_EXPANSIONS = 10
SEARCH_KEYS = ("algorithms", "search", "goal_test", "order", "ties", "depth", "weight", "width", "reopen", "lists")


class Run:
    """One algorithm on one problem. `trace` is what the sheets show of `full`."""

    def __init__(self, problem: "SearchProblem[Any, Any]", rules: SearchRules) -> None:
        self.problem, self.rules, self.algorithm = problem, rules, rules.algorithm
        self.solver = SOLVERS[rules.algorithm]
        self.measure = self.solver.measure
        self.full = self.trace = run_search(problem.space, rules)
        if self.full.outcome == "stopped":
            self.trace = run_search(problem.space, replace(rules, most_expansions=FIRST_EXPANSIONS))

    def part(self) -> Part:
        problem = self.problem
        mistaken = search_mistakes(problem.space, self.trace)
        slips = ((each.full_name, problem.search_fields(each.trace)) for each in mistaken)
        fields = with_mistakes(problem.search_fields(self.trace), slips)
        return Part(self.algorithm, "search", problem.run_view(self), fields, self._work())

    def _work(self) -> Work:
        """The small trees of an iterative search can stand side by side."""
        nodes, iterations = len(self.trace.generated), self.trace.iterations
        heights = [1 + max(node.depth for node in each.generated) for each in iterations]
        steps = sum(len(each.selected) for each in iterations)
        return Work(nodes, max(*heights, sum(heights) // 2), 0 if self.problem.names_states else nodes, steps)

    def score(self, node: SearchNode) -> str:
        """What the algorithm knows of a node, as the tree shows it."""
        g, h, f = printed(node.g), printed(node.h), printed(node.f)
        weight = f"{printed(self.rules.weight)}·" if self.rules.weight != 1 else ""
        return {"g": f"g={g}", "h": f"h={h}", "f": f"{g}+{weight}{h}={f}"}.get(self.measure, "")

    def entry(self, node: SearchNode) -> str:
        name, score = self.problem.ref(node.state), self.score(node)
        return f"{name}\xa0[{score.removeprefix(f'{self.measure}=')}]" if score else name

    def drawing(self, words: Words) -> SearchDrawing:
        problem = self.problem
        return SearchDrawing(words, problem.faces, partial(problem.edge_label, words), problem.captions, self.score)

    @cached_property
    def view(self) -> RunView:
        problem, trace = self.problem, self.trace
        return RunView(
            rules=self.rules,
            goals=problem.goal_states(),
            has_lists=bool(problem.options.lists),
            names_states=problem.names_states,
            has_legend=self is problem.runs[0],
            outcome=trace.outcome,
            expanded=[problem.ref(state) for state in trace.expanded],
            expansions_tried=len(self.full.expanded),
            path=problem.path_field(trace).expected,
            cost=trace.cost,
            limits=[iteration.limit for iteration in trace.iterations],
            start=problem.space.start,
            ref=problem.ref,
            entry=self.entry,
            estimate=problem.estimate,
            tables=self._tables,
            trees=self._trees,
            legend=self._legend,
            board=self._board,
        )

    def _tables(self) -> list[list[StepRow]]:
        return [step_rows(self.view, iteration) for iteration in self.trace.iterations]

    def _trees(self, words: Words) -> list[list[Figure]]:
        return [self.drawing(words).whole(self.trace, iteration) for iteration in self.trace.iterations]

    def _legend(self, words: Words) -> Figure:
        return self.drawing(words).legend()

    def _board(self, state: str) -> Figure:
        return framed(frame(self.problem.faces(state)))


SearchKindOptions = TypeVar("SearchKindOptions", bound=SearchOptions)


class SearchProblem(
    Customisable[SearchKindOptions, KindInstance],
    Sampled[SearchKindOptions, KindInstance],
    InPlace[SearchKindOptions, KindInstance],
):
    templates = TEMPLATES / "kinds/shared/searches"
    prompter: ClassVar[type[SearchPrompts]]
    names_states = True
    usual_algorithm = "astar"

    @property
    @abstractmethod
    def space(self) -> Space: ...

    @property
    @abstractmethod
    def faces(self) -> Faces: ...

    @abstractmethod
    def edge_label(self, words: Words, node: SearchNode) -> str: ...

    @abstractmethod
    def path_field(self, trace: SearchTrace) -> Route: ...

    @abstractmethod
    def expanded_field(self, trace: SearchTrace) -> Steps: ...

    @classmethod
    def asking_for(cls, algorithm: str | None) -> Json:
        return {"parts": ["search"], "algorithms": [algorithm or cls.usual_algorithm]}

    @classmethod
    def ignored_options(cls, options: SearchKindOptions) -> Iterator[tuple[str, str]]:
        solvers = [SOLVERS[name] for name in options.weights() if name in SOLVERS]
        if not solvers:
            yield from ((key, "parts does not have 'search'") for key in SEARCH_KEYS)
            return
        if all(solver.goes_backward for solver in solvers):
            yield "goal_test", "a search that goes backward always tests a node on generating it"
        if not any(solver.has_ties for solver in solvers):
            yield "ties", "none of the algorithms selects nodes by their value"
        if options.search != "graph" or not any("reopen" in solver.options for solver in solvers):
            yield "reopen", "only astar, in a graph search, reopens nodes"

    def ref(self, state: str) -> str:
        """What the prose calls a state."""
        return state

    def captions(self, node: SearchNode) -> list[str]:
        return []

    def goal_states(self) -> Sequence[str]:
        """For a kind that can be searched backward."""
        return ()

    def estimate(self, state: str) -> object:
        """What the kind's macro `estimate` needs to work out h."""
        return self.space.h(state)

    def search_fields(self, trace: SearchTrace) -> list[Field[Any]]:
        cost = Number("cost", trace.cost, may_be_none=True, is_signed=False)
        return [self.expanded_field(trace), self.path_field(trace), cost]

    def run_view(self, run: Run) -> RunView:
        return run.view

    def search_view(self) -> SearchView:
        """The fields that each kind's view begins with."""
        options = self.options
        ties = options.ties if any(run.solver.has_ties for run in self.runs) else None
        drilled = self.run_view(self.drilled)
        return SearchView(self.space.start, options.search, ties, options.weight, self.rules_given_in, drilled)

    @cached_property
    def runs(self) -> list[Run]:
        return [Run(self, self.options.rules(algorithm)) for algorithm in self.options.algorithms]

    def warn_if_endless(self) -> None:
        for run in (run for run in self.runs if run.full.outcome == "stopped"):
            limit = f"{limits.EXPANSIONS:,} expansions or {limits.SEARCHED_NODES:,} nodes"
            log.warning(
                f"{run.algorithm} was stopped at the limit of {limit}; sheets show {FIRST_EXPANSIONS} expansions"
            )

    def part(self, name: str) -> Part:
        """A kind with other parts extends this."""
        return next(run for run in self.runs if run.algorithm == name).part()

    def in_place(self, part: Part) -> Part:
        """The order of expansion is written in the table of lists."""
        order = part.fields[0]
        if not isinstance(run := part.subject, RunView) or order.name != "expanded" or not self._suits_table(order):
            return part
        view = replace(run, has_lists=True)
        return replace(part, template="search_form", subject=view, place="form", placed=(order.name,))

    def _suits_table(self, order: Field[Any]) -> bool:
        """Long names would be abbreviated in one column and spelt out in the next, so the instructor must ask."""
        if not (self.names_states and isinstance(order, Steps) and is_written(order)):
            return False
        return not is_keyed(order) if self.options.lists is None else self.options.lists

    def answer(self) -> SearchAnswer:
        runs = [run_json(run.full) for run in self.runs]
        answer = cast(SearchAnswer, dict(runs[0]))
        if len(runs) > 1:
            answer["runs"] = runs
        return answer

    def measures(self) -> dict[str, int]:
        return {run.algorithm: len(run.trace.expanded) for run in self.runs}

    def drawn_nodes(self) -> int:
        return max((len(run.trace.generated) for run in self._printed_runs()), default=0)

    def _printed_runs(self) -> list[Run]:
        return [run for run in self.runs if run.algorithm in self.options.weights()]

    def check_printable(self) -> None:
        super().check_printable()
        iterations = (each for run in self._printed_runs() for each in run.trace.iterations)
        if any(len(each.selected) > limits.PRINTED_STEPS for each in iterations):
            raise InputError(
                f"the search takes more than the limit of {limits.PRINTED_STEPS} steps on paper; use --json"
            )

    def prompts(self, words: Words) -> Iterator[Prompt]:
        return self._prompter(words).prompts()

    def slides(self, words: Words) -> Iterator[Prompt]:
        return self._prompter(words).slides()

    def _prompter(self, words: Words) -> SearchPrompts:
        run = self.drilled
        return self.prompter(run.view, self.space, run.trace, run.drawing(words))

    def drilled_parts(self) -> Mapping[str, Self]:
        return {run.algorithm: self if run is self.drilled else self._with_only(run) for run in self.runs}

    def _with_only(self, run: Run) -> Self:
        options = self.options.model_copy(update={"algorithms": [run.algorithm], "parts": ["search"]})
        return type(self)(options, self.instance)

    @cached_property
    def drilled(self) -> Run:
        """The practice page takes one of the algorithms, not always the same."""
        return Stream("drill", self.instance.to_json()).choice(self.runs)
