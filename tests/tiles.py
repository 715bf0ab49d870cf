"""The marking page's screens of many tiles."""

from generator.marking.page.readings import left_to_see

from classroom import Marker


def spots_to_see(marks):
    return [spot for tile in left_to_see(marks) for each in (tile, *tile.with_it) for spot in each.spots]


def tile_ids(page):
    return page.eval_on_selector_all("#tiles [name=tile]", "(all) => all.map((each) => each.value)")


def confirm(page):
    """With Enter, which first shows the rest of a screen that scrolls."""
    page.wait_for_selector("#tiles[data-ready]")
    shown = page.query_selector("main")
    while shown.evaluate("(main) => main.isConnected && !main.inert"):
        page.keyboard.press("Enter")
    page.wait_for_function("(main) => !main.isConnected", arg=shown)


def confirm_as_read(out, written=None):
    """Settles all that is left to see. `written` has, by code, what each cell truly holds."""
    marker = Marker(out)
    for tile in (each for first in left_to_see(marker.marks) for each in (first, *first.with_it)):
        truth, printed = (written or {}).get(tile.part.code, {}), tile.scanned.printed
        form = {f"{tile.id}:tick": [printed.boxes[box.printed.id].key for box in tile.scanned.boxes() if box.value]}
        if tile.extent == "box":
            form = {f"{tile.id}:tick": ["1"] * bool(tile.spots[0].value)}
        form[f"{tile.id}:text"] = truth.get(tile.which, "")
        for line, cells in printed.lines.items():
            form[f"{tile.id}:line-{line}"] = "".join(truth.get(cell, "") for cell in cells)
        marker.do("confirm_readings", tile=tile.id, **form)
