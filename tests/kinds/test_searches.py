from itertools import combinations, pairwise

import networkx as nx
import pytest

import generator
from generator.kinds.hanoi.space import Hanoi
from generator.kinds.jugs.space import Jugs
from generator.kinds.puzzle.space import EightPuzzle

from support import DIFFICULTIES, problem


def side(p, q, r):
    return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])


@pytest.mark.parametrize("directed", [True, False])
@pytest.mark.parametrize("heuristic", ["consistent", "inconsistent", "inadmissible"])
@pytest.mark.parametrize("nodes", [7, 9, 12])
def test_graphs_are_good(nodes, heuristic, directed):
    for seed in range(5):
        x = problem("graph", seed, nodes=nodes, heuristic=heuristic, directed=directed)
        network, h, places = nx.DiGraph() if directed else nx.Graph(), x.instance.h, x.instance.places
        network.add_weighted_edges_from(x.instance.edges)
        true = nx.shortest_path_length(network, target="G", weight="weight")
        is_admissible = all(h[node] <= true[node] for node in network)
        is_consistent = all(h[a] <= cost + h[b] for a, b, cost in network.to_directed().edges(data="weight"))
        answer, runs = x.answer(), {run.algorithm: run.trace for run in x.runs}
        assert len(network) == nodes and x.space.is_alphabetical
        assert (is_admissible, is_consistent) == (heuristic != "inadmissible", heuristic == "consistent")
        assert (answer["admissible"], answer["consistent"]) == (is_admissible, is_consistent)
        assert answer["range"]["admissible"] and answer["range"]["consistent"]
        assert list(nx.all_shortest_paths(network, "S", "G", weight="weight")) == [runs["ucs"].path]
        assert runs["greedy"].cost > true["S"]
        assert any(node.fate == "replaced" for node in runs["astar"].generated)
        for first, second in combinations(network.edges, 2):
            (a, b), (c, d) = ([places[node] for node in edge] for edge in (first, second))
            assert not (side(a, b, c) * side(a, b, d) < -1e-9 and side(c, d, a) * side(c, d, b) < -1e-9)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("kind", ["graph", "puzzle", "jugs", "hanoi"])
def test_expansions_differ_by_at_most_two_across_a_class(kind, difficulty):
    runs = [problem(kind, seed, difficulty=difficulty).runs for seed in range(30)]
    counts = [[len(run.trace.expanded) for run in each] for each in runs]
    assert all(run.trace.path for each in runs for run in each)
    for column in [*zip(*counts, strict=True), [sum(row) for row in counts]]:
        assert max(column) - min(column) <= 2


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(("kind", "rules"), [("puzzle", EightPuzzle), ("hanoi", Hanoi)])
def test_a_drawn_goal_is_reached_by_a_shortest_path(kind, rules, seed):
    x = problem(kind, seed, difficulty="easy")
    start, goal = x.instance.position.split(":")
    layers = [{start}]
    while goal not in layers[-1]:
        layers.append(
            {arc.state for state in layers[-1] for arc in rules.checked(x.instance.position).successors(state)}
        )
    answer = generator.solve(f"{kind}:{start}:{goal}").answer
    assert (answer["path"][0], answer["path"][-1], answer["cost"]) == (start, goal, len(layers) - 1)


def test_goals_of_ones_own():
    # Nilsson's example, whose goal cannot be reached from the ordered board.
    assert generator.solve("puzzle:283/164/705:123/804/765").answer["cost"] == 5
    assert Hanoi("AAB:CAC").h("AAB") == 2
    for source in ("puzzle:123/456/780:123/804/765", "puzzle:123/456/780:123/456/788", "hanoi:AAB:CC"):
        with pytest.raises(generator.InputError, match="is impossible"):
            generator.solve(source)


def network_of(puzzle, start):
    network, queue = nx.DiGraph(), [start]
    for state in queue:
        arcs = puzzle.successors(state)
        queue += [arc.state for arc in arcs if arc.state not in network and arc.state != start]
        network.add_edges_from((state, arc.state) for arc in arcs)
    return network


def test_hanoi_has_27_states_and_takes_7_moves():
    assert len(network_of(Hanoi("AAA:C"), "AAA")) == 27
    assert generator.solve("hanoi:AAA:C").answer["cost"] == 7
    assert generator.solve("hanoi:AAAA:B", algorithm="bfs").answer["cost"] == 15


def test_jugs_measure_exactly_the_multiples_of_their_common_divisor():
    assert len(network_of(Jugs("4,3:2"), "0,0")) == 14
    assert generator.solve("jugs:5,3:4").answer["cost"] == 6
    assert generator.solve("jugs:6,4:3").answer["path"] is None


def test_the_8_puzzle():
    puzzle = EightPuzzle("813/402/765")
    assert (puzzle.h(puzzle.start), EightPuzzle(puzzle.start, False).h(puzzle.start)) == (10, 5)
    assert [arc.state for arc in puzzle.successors("120/453/786")] == ["123/450/786", "102/453/786"]
    answers = [generator.solve("puzzle:813/402/765", heuristic=name).answer for name in ("manhattan", "misplaced")]
    assert [answer["cost"] for answer in answers] == [14, 14]
    assert all(b in [arc.state for arc in puzzle.successors(a)] for a, b in pairwise(answers[0]["path"]))
    with pytest.raises(generator.InputError, match="odd number of inversions"):
        generator.solve("puzzle:213/456/780")
