"""Instances that no sampler of poda's can change: small random trees and graphs, rich in ties, and fixed problems."""

import math
from dataclasses import replace
from functools import cache
from random import Random

from generator.exam.spec.exercises import options_from
from generator.games.trace import GameSearch
from generator.games.tree import Tree
from generator.kinds.graph.instance import GraphInstance
from generator.kinds.registry import solved
from generator.kinds.shared.trees.instance import TreeInstance
from generator.model.exercise import numbered
from generator.model.instance import Position
from generator.search.space import Graph

from reference.search import distances

VALUES = [-math.inf, math.inf, *[-2, -1, 0, 1, 2, 3] * 3]


@cache
def game_searches():
    return [_game_search(Random(seed)) for seed in range(400)]


def _game_search(random):
    children, values, queue = {}, {}, ["r"]
    for state in queue:
        values[state] = random.choice(VALUES)
        count = random.choice([2, 3] if state == "r" else [0, 1, 2, 2, 3]) if len(state) < 5 else 0
        children[state] = [f"{state}{index}" for index in range(count)]
        queue += children[state]
    settings = ["MAX", "MIN"], [None, None, 3, 3, 2, 1], ["given", "static"], ["hard", "soft", "strict"]
    return GameSearch(Tree("r", children, values), "r", *map(random.choice, settings))


@cache
def graphs(count=200):
    """With cycles, loops, twin edges, zero or equal costs, two goals or none in reach, and h of every quality."""
    return [_graph(Random(seed)) for seed in range(count)]


def _graph(random):
    costs = random.choice([[1, 2, 3], [1, 2, 4, 7], [0, 0.5, 1, 2, 5], [2]])
    pairs = [random.sample("ABCDEFG", 2) for _ in range(random.randint(5, 11))]
    pairs += [("S", state) for state in random.sample("ABCDEF", 2)] + [random.choices("SABC", k=2)]
    random.shuffle(pairs)
    goals = random.choices([["G"], ["G", "F"], ["S"]], [30, 9, 1])[0]
    graph = Graph("S", goals, random.random() < 0.6, [(*pair, random.choice(costs)) for pair in pairs], {})
    factors = random.choice([[1], [0.5], [0, 1], [0, 0.5, 1], [0, 1, 2]])
    true = sorted(distances(graph).items())
    return replace(graph, heuristic={state: min(least, 12) * random.choice(factors) for state, least in true})


def exercise(kind, subject, **options):
    """An exercise on a Tree, a Graph or a position."""
    make = {Tree: TreeInstance.of, Graph: GraphInstance.of, str: lambda text: Position(position=text)}[type(subject)]
    return numbered([solved(options_from({"kind": kind, "points": 3, **options}), make(subject))])[0]


def fields_of(exercise):
    return {field.id: field for item in exercise.items for field in item.fields}
