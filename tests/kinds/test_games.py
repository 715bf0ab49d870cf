from statistics import median

import pytest

import generator
from generator.games.alphabeta import alphabeta
from generator.games.game import RIVAL
from generator.games.minimax import minimax
from generator.games.trace import GameSearch
from generator.kinds.theory import counting

from support import DIFFICULTIES, GAMES, problem


def worth(game, state, player, depth):
    successors = [] if depth == 0 else game.successors(state, player)
    below = [worth(game, child, RIVAL[player], depth and depth - 1) for child in successors]
    return (max if player == "MAX" else min)(below) if below else game.value(state, player)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("kind", GAMES)
def test_random_positions_are_legal_and_instructive(kind, difficulty):
    problems = [problem(kind, seed, difficulty=difficulty) for seed in range(5)]
    sizes = [len(x.trace.generated) for x in problems]
    assert max(sizes) <= 40 and 0.8 * median(sizes) <= min(sizes) and max(sizes) <= 1.2 * median(sizes)
    for x in problems:
        game, depth = x.game, x.options.depth
        values = {move: worth(game, move, "MIN", depth and depth - 1) for move in game.successors(game.start, "MAX")}
        assert [move for move in values if values[move] == max(values.values())] == [x.trace.move]
        assert x.trace.cutoffs
        assert (x.trace.generated[1].state, x.trace.evaluated[0].value) != (x.trace.move, x.trace.value)


def test_another_depth_finds_its_own_size():
    sizes = [len(problem("tictactoe", seed, depth=2).trace.generated) for seed in range(6)]
    assert max(sizes) <= 1.2 * min(sizes)


@pytest.mark.parametrize("convention", ["hard", "soft", "strict"])
@pytest.mark.parametrize(("b", "d"), [(2, 1), (2, 5), (3, 4), (4, 3), (5, 2)])
def test_counting_formulas_match_the_solver(b, d, convention):
    search = GameSearch(counting.perfectly_ordered(b, d, 0), "A", convention=convention)
    assert len(alphabeta(search).evaluated) == counting.counts(b, d).best
    assert len(minimax(search).evaluated) == counting.counts(b, d).minimax


def test_counts_for_chess():
    assert (counting.counts(40, 4).best, counting.counts(40, 5).best) == (3_199, 65_599)


@pytest.mark.parametrize("convention", ["hard", "strict"])
def test_theory_examples_show_their_claims(convention):
    topics = ["order", "decision", "stronger", "all_pruned", "successors", "static_order", "evaluation"]
    for seed in range(10):
        q = dict(zip(topics, problem("theory", seed, parts=topics, convention=convention).questions, strict=True))
        assert q["order"].trace.value == q["order"].other.value
        assert len(q["order"].trace.generated) != len(q["order"].other.generated)
        assert len(q["decision"].trace.generated) < len(q["decision"].unpruned.generated)
        assert q["stronger"].unpruned.after(q["stronger"].other.move).value < q["stronger"].unpruned.value
        assert len(q["static_order"].other.generated) > len(q["static_order"].trace.generated)
        assert q["evaluation"].data.tree.children == q["evaluation"].data.other.children
        lone = q["successors"].trace
        assert not lone.cutoffs and lone.closed_without_cutoff == [lone.root]


def test_everyone_counts_to_a_different_number_of_four_digits():
    asked = [problem("theory", seed, parts=["count"]).questions[0].data for seed in range(60)]
    leaves = {each.branching**each.depth for each in asked}
    assert len(leaves) > 12 and {len(str(count)) for count in leaves} == {4}


def test_nim_with_an_estimate():
    # Piles 9, 8 and 7 leave 4, 3 and 2, and MIN is to move: only 8 is taken for lost.
    assert generator.solve("nim:10:5:1,3", depth=1).answer["returned"][1:] == [["=", -9], ["=", 8], ["=", -7]]
    assert generator.solve("nim:10", depth=1).answer["returned"][1:] == [["=", 9], ["=", -8], ["=", -7]]
    with pytest.raises(generator.InputError, match="dividing by 5 never leaves 7"):
        generator.solve("nim:10:5:7")


def test_theory_varies_per_student():
    assert len({tuple(q.topic for q in problem("theory", seed).questions) for seed in range(30)}) > 5
