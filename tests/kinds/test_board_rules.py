import math
import random
from functools import cache

import pytest

import generator
from generator.games.game import RIVAL
from generator.kinds.connect4.rules import ConnectFour
from generator.kinds.hackenbush.rules import Hackenbush
from generator.kinds.mancala.rules import Mancala, sides
from generator.kinds.nim.rules import Nim
from generator.kinds.shared.boards.in_a_row.rules import lines
from generator.kinds.tictactoe.rules import TicTacToe
from generator.kinds.tokens.rules import Tokens


def test_tictactoe_has_255168_games_and_is_a_draw():
    game = TicTacToe.empty("X")

    @cache
    def play(state, player):
        below = [play(child, RIVAL[player]) for child in game.successors(state, player)]
        if not below:
            return 1, game.value(state, player)
        return sum(games for games, _ in below), (max if player == "MAX" else min)(value for _, value in below)

    assert play(game.start, "MAX") == (255_168, 0)


def test_tictactoe_counts_open_lines():
    assert TicTacToe.empty("X").value(".O./.X./...", "MAX") == 6 - 4
    assert TicTacToe.empty("O").value("XXX/OO./...", "MAX") == -math.inf


def test_connect4_has_its_lines_and_gravity():
    assert (len(lines(5, 4, 4)), len(lines(5, 4, 3))) == (8 + 5 + 4, 12 + 10 + 12)
    game = ConnectFour("X..../O..../X..../OX.O.", "X")
    assert game.successors(game.start, "MAX")[:2] == ["X..../O..../XX.../OX.O.", "X..../O..../X..../OXXO."]
    assert game.value("...X./..XO./.XOO./XOOX.", "MIN") == math.inf


@pytest.mark.parametrize("pile", range(1, 14))
def test_nim_is_lost_exactly_at_one_modulo_four(pile):
    assert generator.solve(f"nim:{pile}").answer["value"] == (-1000 if pile % 4 == 1 else 1000)
    assert (Nim("1").value(str(pile), "MAX") < 0) == (pile % 4 == 1)


def test_mancala_keeps_its_seeds_and_ends_with_a_winner():
    game, dice = Mancala("0/2,3,3,2/2,3,3,2/0"), random.Random(1)
    for _ in range(300):
        state, player = game.start, "MAX"
        while moves := game.successors(state, player):
            before, state, player = sides(state), dice.choice(moves), RIVAL[player]
            assert sum(map(int, state.replace("/", ",").split(","))) == 20
            assert all(now.store >= then.store for now, then in zip(sides(state), before, strict=True))
        assert abs(game.value(state, player)) == 999


def test_mancala_sweeps_when_a_side_is_empty():
    assert Mancala("0/0,0,0,0/0,0,0,0/0").successors("8/1,0,0,0/2,0,3,0/6", "MAX") == ["9/0,0,0,0/0,0,0,0/11"]


def test_tokens_remove_a_whole_run_of_the_rival():
    assert Tokens("").successors("ABBAB", "MAX") == ["AAB", "ABBA"]
    assert Tokens("").successors("AAA", "MIN") == []


def test_hackenbush_blocks_keep_their_numbers():
    assert Hackenbush("ABA/BBA").moves("A/BBA", "MAX") == [("A1", "/BBA"), ("A3", "A/BB")]


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ("tictactoe:XX./.../...:X", "not X's turn"),
        ("tictactoe:XXX/OO./...:O", "finished"),
        ("tictactoe:XO./.X.:O", "such as XO./.X./X.O:O"),
        ("connect4:...../X..../...../O....:X", "floats"),
        ("connect4:...../...../XO.../XO...:X", None),
        ("connect4:...../...../X..../O....:X", "no order of alternate moves"),
        ("mancala:1/1,1,1,1/1,1,1,1/1", "10 seeds"),
        ("mancala:10/1,1,1,1/1,1,1,1/2", "finished"),
        ("tokens:AAA", "finished"),
        ("hackenbush:B/BB", "finished"),
        ("nim:-3", "notation"),
        ("tictacto:XO./.X./X.O:O", "did you mean 'tictactoe'"),
    ],
)
def test_impossible_positions_are_refused_with_the_reason(position, reason):
    if reason is None:
        assert generator.solve(position, depth=1).answer["generated"][0] == position.split(":")[1]
        return
    with pytest.raises(generator.InputError, match=reason):
        generator.solve(position, depth=2)
