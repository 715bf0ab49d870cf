"""Four in a line, with pieces that fall to the foot of their column."""

from collections.abc import Iterator
from functools import lru_cache

from generator.kinds.shared.boards.in_a_row.rules import EMPTY, OTHER, Cells, InARow


class ConnectFour(InARow):
    example, pattern = "...../X..../OXO../XOXO.:X", r"([XO.]{5}/){3}[XO.]{5}:[XO]"
    columns, rows, to_win = 5, 4, 4

    def stacks(self, state: str) -> list[str]:
        """Each column from the bottom, without the empty cells above its last piece."""
        return [state[column :: self.columns + 1][::-1].rstrip(EMPTY) for column in range(self.columns)]

    def playable(self, state: str) -> dict[int, str]:
        width = self.columns + 1
        rows = [state[column::width].rfind(EMPTY) for column in range(self.columns)]
        return {row * width + column: "abcde"[column] for column, row in enumerate(rows) if row >= 0}

    def scoring_lines(self, state: str, piece: str) -> list[Cells]:
        return self.lines_of(state, piece, 3)

    def impossibilities(self) -> Iterator[str]:
        stacks = self.stacks(self.start)
        for column, stack in enumerate(stacks, 1):
            if EMPTY in stack:
                yield f"a piece floats over an empty cell in column {column}"
        yield from super().impossibilities()
        if not _can_be_unplayed(tuple(stacks), self.rival_piece):
            yield "no order of alternate moves stacks the pieces like that"


@lru_cache(maxsize=1 << 12)
def _can_be_unplayed(stacks: tuple[str, ...], last: str) -> bool:
    earlier = ((*stacks[:i], stack[:-1], *stacks[i + 1 :]) for i, stack in enumerate(stacks) if stack.endswith(last))
    return not any(stacks) or any(_can_be_unplayed(before, OTHER[last]) for before in earlier)
