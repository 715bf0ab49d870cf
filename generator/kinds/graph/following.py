"""The cost that follows from a student's own path."""

from itertools import pairwise
from typing import Any

from generator.model.fields import Field
from generator.model.part import Responses
from generator.search.space import Graph
from generator.search.trace import DIGITS

# Anyone can add up a path that they picked by eye, so this much of the order of expansion must be right.
LEAST_SEARCHED = 0.5


def own_cost(graph: Graph, order: Field[Any], responses: Responses) -> Responses:
    """Only of a path that does lead from the start to a goal."""
    path = responses.get("path", ())
    if not path or not graph.is_goal(path[-1]) or order.credit(responses.get(order.name, ())) < LEAST_SEARCHED:
        return {}
    steps = [[arc.cost for arc in graph.arcs.get(tail, ()) if arc.state == head] for tail, head in pairwise(path)]
    return {"cost": round(sum(map(min, steps)), DIGITS)} if all(steps) else {}
