"""Chess by python-chess, with the evaluation as the statement words it."""

import json
import math
from pathlib import Path

import chess

from reference.games import Student

TABLES = json.loads((Path(__file__).parents[2] / "generator/kinds/chess/tables.json").read_text(encoding="utf-8"))


def terms(board, side):
    material = squares = 0
    for square, piece in board.piece_map().items():
        sign, letter = 1 if piece.color == side else -1, piece.symbol().upper()
        seen = square if piece.color == chess.WHITE else chess.square_mirror(square)
        material += sign * TABLES["values"].get(letter, 0)
        squares += sign * TABLES["squares"][letter][7 - chess.square_rank(seen)][chess.square_file(seen)]
    return material, squares


def value(board, side):
    if board.is_checkmate():
        return -math.inf if board.turn == side else math.inf
    return 0 if board.is_stalemate() else sum(terms(board, side))


def spanish(board, move):
    return board.san(move).translate(str.maketrans("KQRBNO", "RDTAC0"))


def written_out(position, depth, only_captures):
    """A state is the moves that lead to it."""
    fen, _, listed = position.partition("; ")
    start, children, values = chess.Board(fen), {}, {}

    def moves(board):
        legal = sorted(board.legal_moves, key=lambda move: (move.uci()[:4], -(move.promotion or 0)))
        if listed:
            legal = [move for each in listed.split() for move in legal if move.uci()[:4] == each]
            legal = [move for move in legal if board.piece_at(move.from_square) == start.piece_at(move.from_square)]
        return [move for move in legal if board.is_capture(move) or not only_captures]

    def visit(board, line):
        values[line], children[line] = value(board, start.turn), []
        for move in moves(board) if len(line) < depth else ():
            children[line].append((*line, spanish(board, move)))
            board.push(move)
            visit(board, children[line][-1])
            board.pop()

    visit(start.copy(), ())
    return children, values


def chess_answers(x):
    options, board = x.options, chess.Board(x.instance.position.partition(";")[0])
    children, values = written_out(x.instance.position, max(2, options.depth), options.moves == "captures")
    paper = Student(children, values, options.depth, options.order, options.convention).solve((), True)
    greedy, (material, squares) = max(children[()], key=values.get), terms(board, board.turn)
    return {
        "alphabeta.move": paper.moves[0][0],
        "alphabeta.value": paper.value,
        "alphabeta.cutoffs": {" ".join(path[-1]) or "root" for path in paper.cutoffs},
        "evaluate.material": material,
        "evaluate.squares": squares,
        "evaluate.value": material + squares,
        "horizon.move": greedy[0],
        "horizon.near": values[greedy],
        "horizon.far": min(map(values.get, children[greedy]), default=None),
    }
