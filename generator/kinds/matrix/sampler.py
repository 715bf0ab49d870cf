"""Random games that shrink, by dominance, to a core of a given size."""

from fractions import Fraction

from generator.kinds.matrix.instance import MatrixInstance
from generator.kinds.matrix.options import MatrixOptions
from generator.kinds.matrix.solver import indifference
from generator.kinds.shared.normal_form.game import PLAYERS, NormalForm, cell_of
from generator.model.stream import Stream

ROWS, COLUMNS = "ABCD", "WXYZ"
LARGEST_DENOMINATOR = 10
Table = dict[tuple[int, int], list[int]]


def random_game(options: MatrixOptions, stream: Stream) -> MatrixInstance:
    """Strategies are added in the reverse order of their removal, each dominated only among those already there."""
    sizes = options.rows, options.columns
    core = 2 if "mixed" in options.parts else 1 if "dominance" in options.parts else None
    kept = [core or size for size in sizes]
    table = _table(kept, options.zero_sum, stream)
    while core == 2 and not _has_simple_mix(table):
        table = _table(kept, options.zero_sum, stream)
    for player in stream.shuffled(who for who in PLAYERS for _ in range(sizes[who] - kept[who])):
        better = stream.between(0, kept[player] - 1)
        for other in range(kept[1 - player]):
            payoff = _payoff(options.zero_sum, stream)
            payoff[player] = table[cell_of(player, better, other)][player] - stream.between(1, 3)
            payoff[1 - player] = -payoff[player] if options.zero_sum else payoff[1 - player]
            table[cell_of(player, kept[player], other)] = payoff
        kept[player] += 1
    rows, columns = (stream.shuffled(range(size)) for size in sizes)
    shown = 1 if options.zero_sum else 2
    payoffs = [[list(map(Fraction, table[r, c][:shown])) for c in columns] for r in rows]
    return MatrixInstance.model_construct(
        rows=list(ROWS[: sizes[0]]), columns=list(COLUMNS[-sizes[1] :]), payoffs=payoffs
    )


def _payoff(is_zero_sum: bool, stream: Stream) -> list[int]:
    if is_zero_sum:
        return [number := stream.between(-5, 7), -number]
    return [stream.between(1, 9) for _ in PLAYERS]


def _table(sizes: list[int], is_zero_sum: bool, stream: Stream) -> Table:
    return {(r, c): _payoff(is_zero_sum, stream) for r in range(sizes[0]) for c in range(sizes[1])}


def _has_simple_mix(table: Table) -> bool:
    """A half could be guessed."""
    game = NormalForm.of("AB", "XY", [[tuple(map(Fraction, table[r, c])) for c in range(2)] for r in range(2)])
    shares = (indifference(game.earnings(player, 0), game.earnings(player, 1)) for player in PLAYERS)
    return all(share and 0 < share < 1 and 2 < share.denominator <= LARGEST_DENOMINATOR for share in shares)
