"""Chess against python-chess."""

from random import Random

import chess
import pytest

import generator
from generator import InputError
from generator.kinds.chess.fen import typed_fen
from generator.kinds.chess.rules import Chess

from reference import chess_answers as reference
from reference.games import minimax
from support import DIFFICULTIES, pdf_text, problem, record, run_exam

BUSY = [
    "r3k2r/1P3q2/2n2b2/3pP3/8/2N2B2/5Qp1/R3K2R w KQkq d6 0 9",
    "8/8/8/KPp4r/8/8/8/7k w - c6 0 2",
    "1k6/8/8/8/Q6Q/8/8/Q3K3 w - - 97 80",
    "7k/5K2/8/8/8/8/8/6Q1 w - - 0 1",
    chess.STARTING_FEN,
]


@pytest.mark.parametrize("start", BUSY)
def test_moves_names_and_values_along_random_games(start):
    game, side = Chess(start := chess.Board(start).fen()), chess.Board(start).turn
    for seed in range(6):
        dice, board = Random(seed), chess.Board(start)
        while board.ply() < chess.Board(start).ply() + 40:
            theirs = {}
            for move in board.legal_moves:
                (reached := board.copy(stack=False)).push(move)
                theirs[reference.spanish(board, move)] = reached.fen()
            assert dict(game.moves(board.fen(), "MAX")) == theirs
            assert game.value(board.fen(), "MAX") == reference.value(board, side)
            if not theirs:
                break
            board.push(dice.choice(list(board.legal_moves)))


@pytest.mark.parametrize("moves", ["all", "captures"])
def test_solve_gives_minimaxs_value(moves):
    answer = generator.solve(f"chess:{BUSY[0]}", depth=2, moves=moves).answer
    children, values = reference.written_out(BUSY[0], 2, moves == "captures")
    assert answer["value"] == minimax(children, values, (), True, 2)
    assert answer["value"] == minimax(children, values, (answer["move_label"],), False, 1)
    assert reference.value(chess.Board(answer["line"][-1]), chess.WHITE) == answer["value"]


def test_mate_stalemate_material_and_black_as_max():
    assert generator.solve(f"chess:{BUSY[3]}", depth=1).answer["value"] == "+inf"
    stalemate = generator.solve("chess:7k/5K2/8/8/8/8/8/1Q6 w; b1-g6", depth=2).answer
    assert (stalemate["move_label"], stalemate["value"]) == ("Dg6", 0)
    black = generator.solve("chess:4k3/8/8/3q4/8/8/R7/4K3 b", depth=1, evaluation="material").answer
    assert (black["move_label"], black["value"]) == ("Dxa2", 980)


@pytest.mark.parametrize(
    ("fen", "reason"),
    [
        ("8/8/8/8/8/8/8/4K3 w", "Black has 0 kings"),
        ("4k3/4R3/8/8/8/8/8/4K3 w", "Black is in check"),
        ("8/8/8/8/8/8/4k3/4K3 b", "kings touch"),
        ("P3k3/8/8/8/8/8/8/4K3 w", "pawn cannot stand on a8"),
        ("4k3/8/8/8/8/8/8/4K3 w K", "rook on h1"),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", "no pawn has just passed"),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", "promoted"),
        ("4k3/8/3N1N2/8/8/8/8/K3R3 b", "three pieces"),
        ("4k3/8/8/8/8/8/8/4K4 w", "8 ranks of 8"),
        ("7k/6Q1/6K1/8/8/8/8/8 b", "checkmate"),
        ("7k/5K2/6Q1/8/8/8/8/8 b", "stalemate"),
        ("4k3/8/8/8/8/8/8/4K3 w; a1-a2", "empty square"),
    ],
)
def test_an_illegal_position_is_refused_with_the_reason(fen, reason):
    with pytest.raises(InputError, match=reason):
        generator.solve(f"chess:{fen}")


def test_whatever_python_chess_calls_valid_is_accepted():
    for seed in range(400):
        dice, board = Random(seed), chess.Board(None)
        for square, letter in zip(
            dice.sample(range(64), 7), "Kk" + "".join(dice.choices("QRBNPqrbnp", k=5)), strict=True
        ):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        if board.is_valid():
            assert str(typed_fen(board.fen())) == board.fen()
        elif board.status() != chess.STATUS_IMPOSSIBLE_CHECK:
            with pytest.raises(InputError):
                typed_fen(board.fen())


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_drawn_positions_are_legal_and_quiet_and_a_capture_looks_best(difficulty):
    x = problem("chess", 5, difficulty=difficulty)
    board, right = chess.Board(x.game.start), reference.chess_answers(x)
    assert board.is_valid() and not board.is_check() and len(board.piece_map()) <= 12
    assert "x" in right["horizon.move"] and right["horizon.far"] < right["horizon.near"]
    assert (x.move_labels[x.trace.move], x.trace.value) == (right["alphabeta.move"], right["alphabeta.value"])


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_the_move_that_looks_best_is_neither_always_nor_never_the_best(difficulty):
    answers = [reference.chess_answers(problem("chess", seed, difficulty=difficulty)) for seed in range(30)]
    assert 4 <= sum(each["horizon.move"] == each["alphabeta.move"] for each in answers) <= 16


def test_the_second_ply_changes_the_move_for_some_of_a_class_and_not_for_others():
    drawn = [problem("chess", seed) for seed in range(30)]
    assert 9 <= sum(x.horizon.near.move != x.horizon.far.move for x in drawn) <= 21


def test_the_sheet_has_only_the_tables_that_are_needed(tmp_path):
    text = pdf_text(generator.solve("chess:4k3/8/3p4/4n3/8/5N2/8/4K3 w", moves="captures").write(tmp_path)[0])
    assert [name for name in ("Rey", "Dama", "Torre", "Alfil", "Caballo", "Peón") if name in text] == [
        "Rey",
        "Caballo",
        "Peón",
    ]


def test_an_instructors_position_with_a_fair_trade_has_the_parts_that_its_record_has(tmp_path):
    out = run_exam(tmp_path, kinds=['chess\nposition = "2k5/8/8/2bpp3/2BnPp2/4NP2/7K/8 b - - 0 1"'], variants=1)
    assert record(out)["exercises"][0]["parts"] == ["evaluate", "alphabeta"]
