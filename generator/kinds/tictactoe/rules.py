"""Three in a line on a grid of three by three."""

from generator.kinds.shared.boards.in_a_row.rules import EMPTY, OTHER, Cells, InARow, contents, lines


class TicTacToe(InARow):
    example, pattern = "XO./.X./X.O:O", r"([XO.]{3}/){2}[XO.]{3}:[XO]"
    columns, rows, to_win = 3, 3, 3

    def playable(self, state: str) -> dict[int, str]:
        return {cell: self.cell_name(cell) for cell, content in enumerate(state) if content == EMPTY}

    def scoring_lines(self, state: str, piece: str) -> list[Cells]:
        """Those still open: the rival has no piece on them."""
        found = zip(lines(3, 3, 3), contents(state, 3), strict=True)
        return [line for line, content in found if OTHER[piece] not in content]
