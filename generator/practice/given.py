"""A problem given as Python values, as the file that would describe it. So one reader checks both."""

import csv
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from logging import LogRecord
from numbers import Real
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from generator.errors import InputError, log, refuse
from generator.files.data import Json

GRAPH_KEYS = ("start", "goals", "h", "h2", "directed")
PLACE = "the problem"


@contextmanager
def as_file(given: Any, options: Json) -> Iterator[tuple[str, Json]]:
    """With the options that are not part of the problem. Errors and warnings do not name the file."""
    graph = {key: options[key] for key in GRAPH_KEYS if options.get(key) is not None}
    with TemporaryDirectory() as folder:
        path = _written(_plain(given, graph), Path(folder))

        def renamed(record: LogRecord) -> bool:
            record.msg = str(record.msg).replace(str(path), PLACE)
            return True

        log.addFilter(renamed)
        try:
            yield os.fspath(path), {key: value for key, value in options.items() if key not in graph}
        except InputError as error:
            raise InputError(*(each.replace(str(path), PLACE) for each in error.problems)) from None
        finally:
            log.removeFilter(renamed)


def _plain(given: Any, graph: Json) -> Any:
    if hasattr(given, "is_directed"):
        return _graph(given, graph)
    if hasattr(given, "columns") and hasattr(given, "to_dict"):
        return given.to_dict("records")
    given = given.tolist() if hasattr(given, "tolist") else given
    if not isinstance(given, Mapping | list | tuple):
        raise InputError(f"give a file, a position, a list, a dict or a networkx graph, not {type(given).__name__}")
    if isinstance(given, Mapping) and "edges" not in given and (graph or _is_adjacency(given)):
        return _graph(_network(given), graph)
    if graph:
        return {**(given if isinstance(given, Mapping) else {"edges": given}), **graph}
    return given


def _network(successors: Mapping[Any, Any]) -> Any:
    """From each node's successors: a list of them, of pairs with their costs, or their costs by name."""
    import networkx as nx

    network: Any = nx.DiGraph()
    for tail, heads in successors.items():
        refuse(
            [f"{tail}: give its successors as a list or a dict"] * (not isinstance(heads, Mapping | list | tuple | set))
        )
        is_costed = not isinstance(heads, Mapping) and all(_is_costed(each, successors) for each in heads)
        costs = dict(heads) if is_costed or isinstance(heads, Mapping) else dict.fromkeys(heads, 1)
        network.add_node(tail)
        network.add_weighted_edges_from((tail, head, cost) for head, cost in costs.items())
    return network


def _is_costed(head: Any, successors: Mapping[Any, Any]) -> bool:
    """Unless nodes are pairs themselves, as the squares of a grid are."""
    is_pair = isinstance(head, list | tuple) and len(head) == 2 and isinstance(head[1], Real)
    return is_pair and (not isinstance(head[0], Real) or not isinstance(next(iter(successors)), tuple))


def _is_adjacency(given: Any) -> bool:
    """Lists by node, of which some name another node."""
    if not isinstance(given, Mapping) or not all(
        isinstance(each, Mapping | list | tuple | set) for each in given.values()
    ):
        return False
    heads = (each[0] if _is_costed(each, given) else each for heads in given.values() for each in heads)
    return any(isinstance(each, str) and each in given for each in heads)


def _graph(network: Any, given: Json) -> Json:
    """What is not given may be an attribute of the graph or, for h, of its nodes."""
    known = {key: network.graph[key] for key in GRAPH_KEYS if key in network.graph} | given
    refuse(
        f"{key}: a graph needs it, as in solve(graph, start='A', goals=['G'])"
        for key in GRAPH_KEYS[:2]
        if key not in known
    )
    goals = known["goals"]
    goals = list(goals) if isinstance(goals, list | set | tuple) and goals not in network else [goals]
    lonely = {node: 0 for node in (known["start"], *goals) if node in network and not network.degree(node)}
    known.setdefault("h", {node: h for node, h in network.nodes(data="h") if h is not None})
    estimates: Json = {key: _by_name(network, known[key]) for key in ("h", "h2") if key in known}
    if len({*map(str, network)}) < len(network):
        raise InputError("two nodes have the same name as text, such as 1 and '1'; rename one")
    return {
        "start": str(known["start"]),
        "goals": list(map(str, goals)),
        "directed": known.get("directed", network.is_directed()),
        "edges": [[str(tail), str(head), cost] for tail, head, cost in network.edges(data="weight", default=1)],
        **estimates,
        "h": _by_name(network, lonely) | estimates["h"],
    }


def _by_name(network: Any, h: Any) -> Json:
    refuse(["h: give a dict by node, or a function of the node"] * (not callable(h) and not isinstance(h, Mapping)))
    return {str(node): value for node, value in (({n: h(n) for n in network}) if callable(h) else h).items()}


def _written(data: Any, folder: Path) -> Path:
    if rows := _table(data):
        with (path := folder / "problem.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, quoting=csv.QUOTE_ALL).writerows(rows)
        return path
    try:
        text = json.dumps(data, default=_as_json)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"{PLACE} must be made of lists, dicts, numbers and text: {error}") from None
    (path := folder / "problem.json").write_text(text, encoding="utf-8")
    return path


def _table(data: Any) -> Sequence[Sequence[object]]:
    """Dicts by column, or rows under a heading. A tree's lists have no text but for an infinity."""
    if isinstance(data, Mapping) or not data:
        return []
    if all(isinstance(row, Mapping) for row in data):
        return [list(data[0]), *([row.get(name) for name in data[0]] for row in data)]
    is_rows = all(isinstance(row, list | tuple) for row in data)
    return (
        data if is_rows and all(isinstance(cell, str) and cell.lstrip("+-") != "inf" for cell in data[0] or [0]) else []
    )


def _as_json(value: Any) -> object:
    if isinstance(value, Fraction):
        return float(value) if value == round(value, 6) else str(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, set | frozenset | range):
        return sorted(value)
    raise TypeError(f"it has a {type(value).__name__}")
