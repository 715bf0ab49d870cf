"""What each style looks like, for the figures that leave poda without its style file or its CSS."""

from typing import NamedTuple

from generator.figures.shapes import Box, Line, Outline, Shape, Text, Tip

Colour = tuple[int, int, int]
BLACK, WHITE, ACCENT, ALERT, MARKED = (0, 0, 0), (255, 255, 255), (0, 79, 143), (173, 28, 28), (255, 233, 140)


def grey(share: float) -> Colour:
    level = round(255 * (1 - share))
    return level, level, level


class Look(NamedTuple):
    """The colours of its outline and of its inside, if it has them."""

    stroke: Colour | None = None
    fill: Colour | None = None
    width: float = 0.5
    dashes: tuple[float, float] | None = None


BOXES = {
    "node": Look(BLACK, WHITE),
    "evaluated": Look(BLACK, grey(0.21)),
    "skipped": Look(ALERT, WHITE, 1.1, (2.2, 1.3)),
    "beyond": Look(grey(0.6), grey(0.1), 0.7, (0.7, 1.3)),
    "goal": Look(ACCENT, grey(0.21), 1.5),
    "badge": Look(fill=ACCENT),
    "blank": Look(),
    "square": Look(fill=grey(0.24)),
    "band": Look(fill=grey(0.045)),
    "tint": Look(fill=grey(0.09)),
    "cell": Look(grey(0.55), width=0.3),
    "light": Look(BLACK, WHITE, 0.7),
    "dark": Look(BLACK, grey(0.82), 0.4),
    "focus": Look((214, 106, 0), MARKED, 2),
}
LINES = {
    "edge": Look(BLACK),
    "chosen": Look(ACCENT, width=1.9),
    "pruned": Look(grey(0.7), dashes=(2.4, 1.8)),
    "slash": Look(ALERT, width=1),
    "strike": Look(grey(0.75), width=0.35),
    "piece": Look(BLACK, width=1),
}
OUTLINES = {
    "white": Look(BLACK, WHITE, 0.65),
    "black": Look(BLACK, BLACK, 0.65),
    "onwhite": Look(BLACK, width=0.65),
    "onblack": Look(WHITE, width=0.65),
}
INKS = {"old": grey(0.64), "accent": ACCENT, "alert": ALERT, "warning": ALERT, "level": grey(0.67), "inverse": WHITE}


def look_of(shape: Shape) -> Look:
    if isinstance(shape, Text):
        return Look(fill=INKS.get(shape.style, BLACK))
    if isinstance(shape, Tip):
        return Look(fill=LINES.get(shape.style, LINES["edge"]).stroke)
    if isinstance(shape, Line):
        return LINES.get(shape.style, LINES["edge"])
    if isinstance(shape, Outline):
        return OUTLINES[shape.style]
    return BOXES.get(shape.style, BOXES["node"]) if isinstance(shape, Box) else Look()
