"""Tables as LaTeX. Column widths come from the real size of their text, so none overflows."""

from collections.abc import Callable
from itertools import repeat, zip_longest
from xml.etree.ElementTree import Element

from generator.figures.shapes import PAGE_WIDTH, text_width
from generator.formats.latex.escape import broken_anywhere, escaped

HALIGN = {"l": r"#\unskip\hfil", "c": r"\hfil#\unskip\hfil", "r": r"\hfil#\unskip", "|": "|"}
BLOCK_RULE = r"\hskip10bp\vrule"
COLUMN_GAP = 10
# A table of more lines than this may break across pages, and repeats its heading.
MOST_LINES = 27
# TeX never breaks a page within a row, so a row of more lines than this becomes a row for each line.
ROW_LINES = 16
# On a narrow page, a table of so many columns that does not fit becomes a paragraph for each row.
MANY_COLUMNS = 5


def table(element: Element, content: Callable[[Element], str], width: float = PAGE_WIDTH) -> str:
    rows = [list(row) for row in element]
    aligns = element.get("align", "l" * len(rows[0]))
    needs = [[_width(cell) for cell in row] for row in rows]
    if width < PAGE_WIDTH and len(rows[0]) >= MANY_COLUMNS and _natural_width(needs) > width:
        return "".join(_record(rows[0], row, content) for row in rows[1:])
    room = width - 11 * aligns.count("|")
    if len(rows) <= MOST_LINES and _natural_width(needs) <= room:
        return _short_table(aligns, [" & ".join(map(_whole_cell, row, repeat(content))) for row in rows])
    widths = _column_widths(rows, needs, room - COLUMN_GAP * len(rows[0]))
    printed: list[str] = []
    height = 0
    for row, own in zip(rows, needs, strict=True):
        tallest = max(map(_height, row, own, widths))
        height += tallest
        if tallest > ROW_LINES and printed:
            printed += _line_by_line(row, widths)
        else:
            printed.append(" & ".join(map(_cell, row, repeat(content), own, widths)))
    return _short_table(aligns, printed) if height <= MOST_LINES else _long_table(aligns, widths, printed)


def _short_table(aligns: str, rows: list[str]) -> str:
    columns = "&".join(HALIGN[align] for align in aligns).replace("&|&", BLOCK_RULE + "&")
    body = "".join(f"{line}\\cr\n" for line in rows[1:])
    return f"\\Table{{{columns}}}{{{rows[0]}}}{{%\n{body}}}\n"


def _long_table(aligns: str, widths: list[float], rows: list[str]) -> str:
    head, *lines = rows
    # Without a row of full widths, longtable would need a second pass.
    struts = " & ".join(f"\\hbox to{room:.1f}bp{{}}" for room in widths)
    body = "".join(f"\\relax {line} \\\\\n" for line in lines)
    columns = aligns.replace("|", f"@{{{BLOCK_RULE}\\hskip10bp}}")
    return (
        f"\\begin{{LongTable}}{{{columns}}}\n{struts} \\kill\n"
        f"\\toprule {head} \\\\ \\midrule\n\\endhead\n{body}\\end{{LongTable}}\n"
    )


def _natural_width(needs: list[list[float]]) -> float:
    return sum(max(column) + COLUMN_GAP for column in zip_longest(*needs, fillvalue=0))


def _record(headings: list[Element], row: list[Element], content: Callable[[Element], str]) -> str:
    cells = ((content(heading), content(cell)) for heading, cell in zip(headings, row, strict=False))
    return "\\Record{" + "\\quad{} ".join(f"{{\\Head {heading}:}}~{text}" for heading, text in cells if text) + "}\n"


def _whole_cell(cell: Element, content: Callable[[Element], str]) -> str:
    if cell.tag == "th":
        return f"\\Head {content(cell)}"
    return content(cell) if len(cell) else escaped(cell.text or "").strip(" ")


def _cell(cell: Element, content: Callable[[Element], str], need: float, room: float) -> str:
    font = "\\Head " if cell.tag == "th" else ""
    if need <= room:
        return _whole_cell(cell, content)
    if _longest_word(cell) <= room:
        return f"\\Wrap{{{room:.1f}}}{{{font}{content(cell)}}}"
    anywhere = broken_anywhere("".join(cell.itertext()).strip())
    return f"\\Wrap{{{room:.1f}}}{{{font}{anywhere}}}"


def _height(cell: Element, need: float, room: float) -> int:
    return 1 if need <= room else len(_lines(cell, room))


def _line_by_line(row: list[Element], widths: list[float]) -> list[str]:
    columns = [_lines(cell, room) for cell, room in zip(row, widths, strict=False)]
    return [" & ".join(map(escaped, line)) for line in zip_longest(*columns, fillvalue="")]


def _lines(cell: Element, room: float) -> list[str]:
    """The text broken at spaces, and within the words that are wider than the column."""
    lines, used, style = [""], 0.0, _style(cell)
    for word in _words(cell):
        pieces = [word] if text_width(word, style) <= room - 1 else list(word)
        for index, piece in enumerate(pieces):
            added = f" {piece}" if lines[-1] and not index else piece
            if lines[-1] and used + text_width(added, style) > room - 1:
                lines.append(piece)
                used = text_width(piece, style)
            else:
                lines[-1] += added
                used += text_width(added, style)
    return lines


def _words(cell: Element) -> list[str]:
    return "".join(cell.itertext()).strip().split(" ")


def _style(cell: Element) -> str:
    return "heading" if cell.tag == "th" or len(cell) else "table"


def _width(cell: Element) -> float:
    if len(cell) or cell.tag == "th":
        return text_width("".join(cell.itertext()), "heading") + 0.5
    return text_width(cell.text or "", "table") + 0.5


def _longest_word(cell: Element) -> float:
    return max(text_width(word, _style(cell)) for word in _words(cell)) + 2


def _column_widths(rows: list[list[Element]], needs: list[list[float]], room: float) -> list[float]:
    """Each column as wide as its cells; if that is too much, the widest wrap, sparing their words if possible."""
    natural = [max(column) for column in zip_longest(*needs, fillvalue=0)]
    if sum(natural) <= room:
        return natural
    words = ([_longest_word(cell) for cell in row] for row in rows)
    least = [min(max(column), most) for column, most in zip(zip_longest(*words, fillvalue=0), natural, strict=True)]
    least = least if sum(least) <= room else [0] * len(natural)

    def capped(cap: float) -> list[float]:
        return [max(low, min(cap, high)) for low, high in zip(least, natural, strict=True)]

    low, high = 0.0, room
    while high - low > 0.2:
        middle = (low + high) / 2
        low, high = (middle, high) if sum(capped(middle)) <= room else (low, middle)
    return capped(low)
