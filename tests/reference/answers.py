"""What each closed field should hold, by its id, worked out from the instance and the options alone.

Only the rules of a game or puzzle are poda's own.
"""

import math
from dataclasses import replace
from itertools import pairwise

from reference.chess_answers import chess_answers
from reference.decisions import chance_answers, extensive_answers, matrix_answers
from reference.games import Student, best_moves, minimax, written_out
from reference.search import Searcher, distances, is_admissible, is_consistent, search_graph


def yes_or_no(is_yes):
    return "yes" if is_yes else "no"


def _decision(part, paper, sign=1, name=lambda move: move):
    return {f"{part}.move": name(paper.moves[0]), f"{part}.value": sign * paper.value}


def tree_answers(x):
    tree, options = x.instance, x.options
    is_max = tree.root_player == "MAX"
    sign = -1 if options.notation == "negamax" and not is_max else 1

    def search(depth, order="given"):
        return Student(tree.children, tree.values, depth, order, options.convention).solve(tree.root, is_max)

    paper = search(options.depth, options.order)
    paths = [(tree.root,)]
    for path in paths:
        paths += [(*path, child) for child in tree.children.get(path[-1], ())]
    beyond = {path for path in paths if len(path) - 1 > (options.depth or math.inf)}
    return {
        **_decision("alphabeta", paper, sign),
        **_decision("minimax", search(options.shallow_depth), sign),
        **_decision("compare", search(None), sign),
        "compare.differs": "no",
        "alphabeta.evaluated": {path[-1] for path in paper.evaluated},
        "alphabeta.cutoffs": {path[-1] for path in paper.cutoffs},
        "unvisited.pruned": {path[-1] for path in set(paths) - beyond - set(paper.generated)},
        "unvisited.beyond": {path[-1] for path in beyond},
        **(_whatif(tree, options, paper) if "whatif" in options.parts else {}),
    }


def _whatif(tree, options, paper):
    """The last leaf seen before the last cutoff takes each value in turn. Values are whole numbers."""
    cut = paper.cutoffs[-1]
    leaf = [path for path in paper.evaluated if path[: len(cut)] == cut][-1][-1]
    seen = [path for path in paper.generated if path[:-1] == cut]
    finite = [value for value in tree.values.values() if math.isfinite(value)] or [0]
    tried, moves = {}, set()
    for x in (half / 2 for half in range(2 * int(min(finite)) - 3, 2 * int(max(finite)) + 4)):
        other = Student(tree.children, {**tree.values, leaf: x}, options.depth, options.order, options.convention)
        other.solve(tree.root, tree.root_player == "MAX")
        tried[x] = any(path[:-1] == cut and path not in seen for path in other.generated)
        moves.update(other.moves if tried[x] else ())
    return {"whatif.leaf": leaf, "whatif.values": tried, "whatif.move": moves}


def board_answers(x):
    game, options = x.game, x.options

    def labels(path):
        return [game.label(a, ("MAX", "MIN")[ply % 2], b) for ply, (a, b) in enumerate(pairwise(path))]

    def search(depth, order="given"):
        paper = Student(*written_out(game, game.start, depth), depth, order, options.convention)
        return paper.solve((game.start,), True, game.window)

    paper = search(options.depth, options.order)
    return {
        **_decision("alphabeta", paper, name=lambda move: labels(move)[0]),
        **_decision("minimax", search(options.shallow_depth), name=lambda move: labels(move)[0]),
        "alphabeta.cutoffs": {" ".join(labels(path[-1])) or "root" for path in paper.cutoffs},
        **(_guarantee(game, options.shallow_depth) if "guarantee" in options.parts else {}),
        **(_nim_values(x) if "values" in options.parts else {}),
    }


def _guarantee(game, depth):
    """A win is proved if it stands when every position that is unfinished at the limit counts as lost."""
    children, values = written_out(game, game.start, None)
    move = best_moves(children, values, (game.start,), True, depth)[0]
    pessimistic = {path: -1 if children[path] else value for path, value in values.items()}
    return {
        "guarantee.proved": yes_or_no(minimax(children, pessimistic, move, False, depth - 1) > 0),
        "guarantee.wins": yes_or_no(minimax(children, values, move, False, None) > 0),
    }


def _nim_values(x):
    piles = [str(each.pile) for each in x.value_table()]
    return {f"values.{player.lower()}": tuple(x.game.value(n, player) for n in piles) for player in ("MAX", "MIN")}


def theory_answers(x):
    answers = {}
    for place, question in zip(x.options.weights(), x.instance.questions, strict=True):
        if question.topic == "count":
            b, d = question.branching, question.depth
            answers |= {f"{place}.minimax": b**d, f"{place}.alphabeta": b ** (d - d // 2) + b ** (d // 2) - 1}
    return answers


def _rules(options, algorithm):
    return {
        "algorithm": algorithm,
        "is_graph_search": options.search == "graph",
        "goal_test": options.goal_test or ("generation" if algorithm in ("bfs", "dfs") else "selection"),
        "depth_limit": options.depth,
        "weight": options.weight if algorithm == "astar" else 1,
        **{name: getattr(options, name) for name in ("order", "ties", "reopen")},
    }


def graph_answers(x):
    graph, options = x.instance.graph, x.options
    runs = {name: search_graph(graph, **_rules(options, name)) for name in options.algorithms}
    least = distances(graph)[graph.start]
    answers = {
        "heuristic.admissible": yes_or_no(is_admissible(graph)),
        "heuristic.consistent": yes_or_no(is_consistent(graph)),
        "optimal.cost": least if least < math.inf else None,
        "optimal.optimal": {name for name, run in runs.items() if run.cost == least},
        "optimal.guaranteed": {name for name in runs if _is_guaranteed(graph, name)},
    }
    changed = {h / 2: replace(graph, heuristic={**graph.heuristic, x.probe: h / 2}) for h in range(-1, 60)}
    for name, holds in (("admissible", is_admissible), ("consistent", is_consistent)):
        answers[f"range.{name}"] = {h: h >= 0 and holds(each) for h, each in changed.items()}
    for name, run in runs.items():
        answers |= {f"{name}.expanded": tuple(run.expanded), f"{name}.path": tuple(run.path or ())}
        answers[f"{name}.cost"] = run.cost
    return answers


def _is_guaranteed(graph, algorithm):
    """Under the default rules."""
    if algorithm in ("bfs", "iddfs"):
        return len({cost for _, _, cost in graph.edges}) == 1
    return algorithm in ("ucs", "bnb") or (algorithm in ("astar", "idastar") and is_admissible(graph))


def puzzle_answers(x):
    puzzle, answers = x.space, {}

    def arcs(state):
        return [(arc.state, 1) for arc in puzzle.successors(state)]

    def actions(path):
        return tuple(next(arc.action for arc in puzzle.successors(a) if arc.state == b) for a, b in pairwise(path))

    for name in x.options.algorithms:
        run = Searcher(arcs, puzzle.h, puzzle.is_goal, **_rules(x.options, name)).solve(puzzle.start)
        by_action = tuple(action for path in run.expanded_paths for action in actions(path[-2:]))
        answers[f"{name}.expanded"] = tuple(run.expanded) if x.options.kind == "jugs" else by_action
        answers |= {f"{name}.path": actions(run.path or ()), f"{name}.cost": run.cost}
    return answers


ANSWERS = {
    **dict.fromkeys(("tree", "table"), tree_answers),
    **dict.fromkeys(("tictactoe", "tokens", "hackenbush", "connect4", "mancala", "nim"), board_answers),
    **dict.fromkeys(("puzzle", "jugs", "hanoi"), puzzle_answers),
    "chess": chess_answers,
    "chance": chance_answers,
    "matrix": matrix_answers,
    "extensive": extensive_answers,
    "theory": theory_answers,
    "graph": graph_answers,
}
