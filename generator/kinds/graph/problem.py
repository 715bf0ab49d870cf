"""The kind `graph`: a drawn weighted graph with a heuristic."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, ClassVar

from generator.figures.nodes import Faces, name_faces
from generator.figures.page import current_page
from generator.figures.shapes import Figure, Words
from generator.files.built_in import TEMPLATES
from generator.files.intervals import Span
from generator.files.values import json_value, printed
from generator.kinds.graph.comparing import SUSPECTS, VERDICTS, comparison, identification, suspects, unmistakable
from generator.kinds.graph.drawing.figure import found_places, graph_figure
from generator.kinds.graph.file import read_graph
from generator.kinds.graph.following import own_cost
from generator.kinds.graph.instance import GraphInstance
from generator.kinds.graph.options import GraphOptions
from generator.kinds.graph.prompts import GraphPrompts
from generator.kinds.graph.results import heuristic_quality, optimality, ranges
from generator.kinds.graph.sampler import GraphSampler, good_graph
from generator.kinds.graph.views import DominatesView, GraphView, OptimalView, Order, RangeView, StateRow
from generator.kinds.shared.searches.answer import SearchAnswer
from generator.kinds.shared.searches.problem import SearchProblem
from generator.model.fields import Choice, Field, Interval, Number, Open, Route, Steps, Subset, yes_or_no
from generator.model.part import Part
from generator.model.stream import Stream
from generator.model.work import Work
from generator.search.guarantees import Premises
from generator.search.heuristics import HeuristicAnalysis
from generator.search.space import Graph
from generator.search.trace import SearchNode, SearchTrace

USE_H = {"heuristic", "range", "identify", "dominates"}


class GraphProblem(SearchProblem[GraphOptions, GraphInstance]):
    templates, rank = TEMPLATES / "kinds/graph", 140
    file_keys = ("start", "goals", "edges")
    summary = "A weighted graph with a heuristic, searched by the algorithms that you choose"
    options_model = GraphOptions
    instance_model = GraphInstance
    prompter = GraphPrompts
    sampler: ClassVar[type[GraphSampler]] = GraphSampler

    @classmethod
    def read_instance(cls, options: GraphOptions, folder: Path) -> tuple[GraphOptions, GraphInstance] | None:
        if options.file is None:
            return None
        file = read_graph(folder / options.file)
        second = {} if file.h2 is None else {"h2": file.h2}
        instance = GraphInstance.of(Graph(file.start, file.goals, file.directed, file.edges, file.h), **second)
        cls(options, instance).warn_if_endless()
        return options, instance

    @classmethod
    def ignored_options(cls, options: GraphOptions) -> Iterator[tuple[str, str]]:
        yield from super().ignored_options(options)
        if options.file is not None:
            yield from ((key, "file fixes the graph") for key in ("nodes", "heuristic", "directed", "dead_end"))
        elif not USE_H & {*options.parts} and not (options.is_informed and "search" in options.parts):
            yield "heuristic", "no part or algorithm uses it"

    def why_senseless(self, part: str) -> str | None:
        if part in ("heuristic", "range") and not any(self.instance.h.values()):
            return "the file gives no heuristic"
        if part == "range" and not self.ranges.admissible and not self.ranges.consistent:
            return f"no value of h({self.probe}) alone makes h admissible"
        if part == "range" and any(math.isinf(least) for _, least in self.ranges.floors):
            return f"h is infinite at a node that leads to {self.probe}"
        if part == "identify" and not unmistakable(self.suspects):
            return "no algorithm reaches a goal with an order of its own"
        if part == "dominates" and (self.instance.h2 is None or not (self.dominance.above or self.dominance.below)):
            return "the file gives no second heuristic, h2, that differs from h"
        if part == "optimal" and not self.optimality.path:
            return "no goal can be reached"
        if part == "optimal" and "search" in self.options.parts and not any(run.trace.goal for run in self.runs):
            return "none of the algorithms finds a solution"
        return None

    def predictable_fields(self) -> list[str]:
        """Whether an algorithm finds the cheapest path, or is bound to, follows from its name and the sort of h."""
        if self.options.file:
            return []
        if self.options.heuristic != "mixed":
            return ["optimal.optimal", "optimal.guaranteed", "heuristic.admissible", "heuristic.consistent"]
        sorts = [Premises(False, is_admissible, is_admissible) for is_admissible in (True, False)]
        varies = any(len({run.solver.guarantee(run.rules, each).holds for each in sorts}) > 1 for run in self.runs)
        return ["optimal.optimal"] if varies else ["optimal.optimal", "optimal.guaranteed"]

    @classmethod
    def draw(cls, options: GraphOptions, stream: Stream) -> GraphInstance:
        return good_graph(cls.sampler, options, stream)

    @cached_property
    def space(self) -> Graph:
        return self.instance.graph

    @cached_property
    def analysis(self) -> HeuristicAnalysis:
        return HeuristicAnalysis(self.space)

    @cached_property
    def faces(self) -> Faces:
        return name_faces(self.space.nodes)

    @property
    def shows_h(self) -> bool:
        is_used = any(run.measure in ("h", "f") for run in self.runs)
        return is_used or bool({*self.options.parts} & USE_H)

    def edge_label(self, words: Words, node: SearchNode) -> str:
        return printed(node.cost)

    @cached_property
    def probe(self) -> str:
        """The node whose h the part `range` asks about. It is chosen by code point, as stored records expect."""
        graph, analysis = self.space, self.analysis
        nodes = sorted(graph.nodes, key=lambda node: (node != graph.start, node in graph.goals, node))
        groups = analysis.overestimated, [tail for tail, _, _ in analysis.violations], nodes[1:], nodes
        return self.instance.probe or next(node for group in groups for node in nodes if node in group)

    @cached_property
    def optimality(self) -> OptimalView:
        return optimality(self.analysis, self.runs if "search" in self.options.parts else ())

    @cached_property
    def ranges(self) -> RangeView:
        return ranges(self.analysis, self.probe)

    @cached_property
    def suspects(self) -> dict[str, SearchTrace]:
        return suspects(self.space, self.options.order)

    @cached_property
    def culprit(self) -> str:
        """The algorithm whose order the part `identify` shows."""
        return Stream("identify", self.instance.identity).choice(unmistakable(self.suspects))

    @cached_property
    def dominance(self) -> DominatesView:
        return comparison(self.analysis, self.instance.h2 or {})

    @cached_property
    def view(self) -> GraphView:
        graph = self.space
        return GraphView(
            **vars(self.search_view()),
            goals=graph.goals,
            is_directed=graph.is_directed,
            states=[StateRow(node, graph.arcs[node], graph.h(node)) for node in graph.nodes],
            order=self._successor_order(),
            shows_h=self.shows_h,
            has_dead_ends=self.shows_h and math.inf in self.instance.h.values(),
            figure=self.figure,
        )

    def _successor_order(self) -> Order:
        if self.options.order == "reverse":
            return "reverse_alphabetical" if self.space.is_alphabetical else "reverse_table"
        return "alphabetical" if self.options.order == "alphabetical" or self.space.is_alphabetical else "table"

    def figure(self) -> Figure | None:
        """None for a graph that cannot be drawn cleanly, which the statement then gives as a table."""
        width = current_page().width
        places = self.instance.places or found_places(self.space, width)
        return graph_figure(self.space, places, self.shows_h, width, current_page().compact_width) if places else None

    def state_names(self) -> Iterable[str]:
        return self.space.nodes

    def goal_states(self) -> Sequence[str]:
        return self.space.goals

    def _paths(self) -> list[tuple[str, ...]]:
        found = [run.trace.path for run in self.runs if run.trace.path]
        return sorted({tuple(path) for path in [*self.analysis.other_paths(6), *found]})

    def path_field(self, trace: SearchTrace) -> Route:
        return Route("path", tuple(trace.path or ()), self.space.nodes, given=1, candidates=self._paths, weight=2)

    def expanded_field(self, trace: SearchTrace) -> Steps:
        goal = trace.goal.state if trace.goal else ""
        return Steps("expanded", tuple(trace.expanded), self.space.nodes, given=1, closing=goal, weight=3)

    def in_place(self, part: Part) -> Part:
        asked, order = super().in_place(part), part.fields[0]
        return replace(asked, follow=partial(own_cost, self.space, order)) if order.name == "expanded" else asked

    def part(self, name: str) -> Part:
        parts = {
            "heuristic": self._heuristic_part,
            "optimal": self._optimal_part,
            "range": self._range_part,
            "identify": self._identify_part,
            "dominates": self._dominates_part,
        }
        return parts[name]() if name in parts else super().part(name)

    def _heuristic_part(self) -> Part:
        view = heuristic_quality(self.analysis)
        fields = [yes_or_no("admissible", view.is_admissible), yes_or_no("consistent", view.is_consistent)]
        work = Work(checks=len(self.space.nodes) + len(self.analysis.arcs), lines=3)
        return Part("heuristic", "heuristic", view, fields, work)

    def _optimal_part(self) -> Part:
        return Part("optimal", "optimal", self.optimality, self.optimal_fields(), Work(checks=len(self.runs), lines=3))

    def optimal_fields(self) -> list[Field[Any]]:
        best, algorithms = self.optimality, self.options.algorithms
        cost: Field[Any] = Number("cost", best.cost, may_be_none=True, is_signed=False)
        if not best.verdicts:
            path = Route("path", tuple(best.path), self.space.nodes, given=1, candidates=self._paths)
            return [path, cost] if self.analysis.has_one_optimal_path() else [Open("path"), cost]
        optimal = frozenset(each.algorithm for each in best.verdicts if each.is_optimal)
        guaranteed = frozenset(each.algorithm for each in best.verdicts if each.guarantee.holds)
        return [
            cost,
            Subset("optimal", optimal, algorithms, "algorithm"),
            Subset("guaranteed", guaranteed, algorithms, "algorithm"),
        ]

    def _range_part(self) -> Part:
        ends = {"admissible": self.ranges.admissible, "consistent": self.ranges.consistent}
        fields = [Interval(each, (Span.closed(*pair),) if pair else (), least=0) for each, pair in ends.items()]
        return Part("range", "range", self.ranges, fields, Work(checks=6, lines=2), working=0.2)

    def _identify_part(self) -> Part:
        view = identification(self.suspects, self.culprit)
        culprit = Choice("algorithm", self.culprit, SUSPECTS, "algorithm")
        return Part("identify", "identify", view, [culprit], Work(checks=4 * len(SUSPECTS), lines=4))

    def _dominates_part(self) -> Part:
        view = self.dominance
        verdict = Choice("dominant", view.verdict, VERDICTS, "word", weight=3)
        fields: list[Field[Any]] = [verdict, yes_or_no("admissible", not view.overestimated)]
        return Part("dominates", "dominates", view, fields, Work(checks=2 * len(self.space.nodes), lines=3))

    def answer(self) -> SearchAnswer:
        answer, parts = super().answer(), self.options.parts
        answer["admissible"], answer["consistent"] = self.analysis.is_admissible, self.analysis.is_consistent
        if "identify" in parts:
            answer["identify"] = {"algorithm": self.culprit, "expanded": self.suspects[self.culprit].expanded}
        if "dominates" in parts:
            answer["dominates"] = self.dominance.verdict
        if "optimal" in parts:
            answer["optimal_cost"] = json_value(self.analysis.true[self.space.start])
        if "range" in parts:
            ends = (self.ranges.admissible, self.ranges.consistent)
            admissible, consistent = (list(map(json_value, pair)) if pair else None for pair in ends)
            answer["range"] = {"node": self.probe, "admissible": admissible, "consistent": consistent}
        return answer
