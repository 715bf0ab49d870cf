"""Random games, for kinds with too many positions to list."""

from generator.games.board import BoardGame
from generator.games.game import MAX, MIN, RIVAL, Player
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.shared.boards.sampler import MOST_NODES
from generator.model.stream import Stream


def random_game(game: BoardGame, plies: int, stream: Stream) -> list[tuple[str, Player]]:
    """Each state with who is to move, which is MAX after `plies`. Moves that would end the game are avoided."""
    state = game.start
    player: Player = MIN if plies % 2 else MAX
    line = [(state, player)]
    while len(line) <= plies and (moves := stream.shuffled(game.successors(state, player))):
        player = RIVAL[player]
        state = next((move for move in moves if game.successors(move, player)), moves[0])
        line.append((state, player))
    return line


def may_fit(options: BoardOptions, moves: int) -> bool:
    """Saves a search: a tree of three plies is larger than the square of its branching, unless games end early.

    Two moves would be a toss of a coin, so they are left to trees that have no room for more.
    """
    nodes = options.nodes or MOST_NODES[-1]
    return options.depth != 3 or nodes < 14 or 2 < moves < (nodes - 2) ** 0.5
