"""The kind `graph`: a drawn weighted graph with a heuristic."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from generator.figures.graph import found_places, graph_figure
from generator.figures.nodes import Faces, name_faces
from generator.figures.page import current_page
from generator.figures.shapes import Figure, Words
from generator.files.built_in import TEMPLATES
from generator.files.graph_file import read_graph
from generator.files.intervals import Span
from generator.files.values import json_value, printed
from generator.kinds.graph.comparing import (
    SUSPECTS,
    VERDICTS,
    Dominance,
    dominance,
    first_difference,
    suspects,
    unmistakable,
)
from generator.kinds.graph.instance import GraphInstance
from generator.kinds.graph.options import GraphOptions
from generator.kinds.graph.results import Optimality, Ranges, optimality, ranges
from generator.kinds.graph.sampler import good_graph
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
    is_graph = True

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
        if part == "range" and any(math.isinf(limit.value) for limit in self.ranges.floors):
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
        return ["optimal.optimal", *["optimal.guaranteed"] * (not varies)]

    @classmethod
    def draw(cls, options: GraphOptions, stream: Stream) -> GraphInstance:
        return good_graph(options, stream)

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
    def optimality(self) -> Optimality:
        return optimality(self.analysis, self.runs if "search" in self.options.parts else ())

    @cached_property
    def ranges(self) -> Ranges:
        return ranges(self.analysis, self.probe)

    @cached_property
    def suspects(self) -> dict[str, SearchTrace]:
        return suspects(self.space, self.options.order)

    @cached_property
    def culprit(self) -> str:
        """The algorithm whose order the part `identify` shows."""
        return Stream("identify", self.instance.identity).choice(unmistakable(self.suspects))

    def alibi(self, algorithm: str) -> tuple[int, str | None]:
        return first_difference(self.suspects[algorithm], self.suspects[self.culprit])

    @cached_property
    def dominance(self) -> Dominance:
        return dominance(self.space, self.instance.h2 or {}, self.analysis.true)

    @property
    def has_dead_ends(self) -> bool:
        return self.shows_h and math.inf in self.instance.h.values()

    def figure(self) -> Figure | None:
        """None for a graph that cannot be drawn cleanly, which the statement then gives as a table."""
        width = current_page().width
        places = self.instance.places or found_places(self.space, width)
        return graph_figure(self.space, places, self.shows_h, width) if places else None

    def state_names(self) -> Iterable[str]:
        return self.space.nodes

    def path_choices(self) -> list[list[str]]:
        return [list(path) for path in self._paths()]

    def _paths(self) -> list[tuple[str, ...]]:
        found = [run.trace.path for run in self.runs if run.trace.path]
        return sorted({tuple(path) for path in [*self.analysis.other_paths(6), *found]})

    def path_field(self, trace: SearchTrace) -> Route:
        return Route("path", tuple(trace.path or ()), self.space.nodes, given=1, candidates=self._paths, weight=2)

    def expanded_field(self, trace: SearchTrace) -> Steps:
        return Steps("expanded", tuple(trace.expanded), self.space.nodes, given=1, weight=3)

    def part(self, name: str) -> Part:
        match name:
            case "heuristic":
                return Part(
                    name,
                    name,
                    self,
                    self._heuristic_fields(),
                    Work(checks=len(self.space.nodes) + len(self.analysis.arcs), lines=3),
                )
            case "optimal":
                return Part(name, name, self, self._optimal_fields(), Work(checks=len(self.runs), lines=3))
            case "range":
                ends = {"admissible": self.ranges.admissible, "consistent": self.ranges.consistent}
                fields = [Interval(each, (Span.closed(*pair),) if pair else (), least=0) for each, pair in ends.items()]
                return Part(name, name, self, fields, Work(checks=6, lines=2), working=0.2)
            case "identify":
                culprit = Choice("algorithm", self.culprit, SUSPECTS, "algorithm")
                return Part(name, name, self, [culprit], Work(checks=4 * len(SUSPECTS), lines=4))
            case "dominates":
                verdict = Choice("dominant", self.dominance.verdict, VERDICTS, "word", weight=3)
                verdicts: list[Field[Any]] = [verdict, yes_or_no("admissible", not self.dominance.overestimated)]
                return Part(name, name, self, verdicts, Work(checks=2 * len(self.space.nodes), lines=3))
        return super().part(name)

    def _heuristic_fields(self) -> list[Field[Any]]:
        return [
            yes_or_no("admissible", self.analysis.is_admissible),
            yes_or_no("consistent", self.analysis.is_consistent),
        ]

    def _optimal_fields(self) -> list[Field[Any]]:
        best, algorithms = self.optimality, self.options.algorithms
        cost: Field[Any] = Number("cost", best.cost, may_be_none=True, is_signed=False)
        if not best.verdicts:
            path = Route("path", tuple(best.path), self.space.nodes, given=1, candidates=self._paths)
            return [path, cost] if self.analysis.has_one_optimal_path() else [Open("path"), cost]
        optimal = frozenset(each.run.algorithm for each in best.verdicts.values() if each.is_optimal)
        guaranteed = frozenset(each.run.algorithm for each in best.verdicts.values() if each.guarantee.holds)
        subsets = [
            Subset("optimal", optimal, algorithms, "algorithm"),
            Subset("guaranteed", guaranteed, algorithms, "algorithm"),
        ]
        return [*[cost] * (self.options.edition > 1), *subsets]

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
