"""Text and figures as LaTeX that any document with TikZ can take, whatever its fonts and its language."""

import re
import unicodedata

from generator.figures.looks import BLACK, WHITE, Colour, Look, look_of
from generator.figures.shapes import FONTS, Box, Figure, Line, Outline, Shape, Text, Tip, in_painting_order, printable

_MATHS = r"""
α \alpha β \beta γ \gamma π \pi Σ \Sigma − - ∞ \infty ≤ \leq ≥ \geq ≠ \neq ≈ \approx ≡ \equiv ≪ \ll ≫ \gg
→ \rightarrow ← \leftarrow ↑ \uparrow ↓ \downarrow ↔ \leftrightarrow ↕ \updownarrow ↖ \nwarrow ↗ \nearrow
↘ \searrow ↙ \swarrow ⇐ \Leftarrow ⇒ \Rightarrow ⇔ \Leftrightarrow ∀ \forall ∃ \exists ∅ \emptyset ∈ \in ∉ \notin
∧ \wedge ∨ \vee ∩ \cap ∪ \cup ⊂ \subset ⊃ \supset ⊆ \subseteq ⊇ \supseteq × \times · \cdot ± \pm ¬ \neg • \bullet
⌈ \lceil ⌉ \rceil ⌊ \lfloor ⌋ \rfloor ⟨ \langle ⟩ \rangle ✓ \surd ✔ \surd ✗ \times ✘ \times ★ \star
■ \rule{1ex}{1ex} □ \frame{\phantom{x}} ▲ \bigtriangleup △ \bigtriangleup ▼ \bigtriangledown ▽ \bigtriangledown
⁰ ^0 ⁴ ^4 ⁵ ^5 ⁶ ^6 ⁷ ^7 ⁸ ^8 ⁹ ^9 ⁺ ^+ ⁻ ^- ⁿ ^n
""".split()  # noqa: SIM905
# Spanish babel gives ", < and > meanings of their own, and puts a space before \%.
_NAMED = {
    **{"\\": "textbackslash", "~": "textasciitilde", "^": "textasciicircum", '"': "textquotedbl", "%": "char37"},
    **{"<": "textless", ">": "textgreater", "|": "textbar", "`": "textasciigrave", "'": "textquotesingle"},
}
REPLACEMENTS = str.maketrans(
    {sign: f"${{{command}}}$" for sign, command in zip(_MATHS[::2], _MATHS[1::2], strict=True)}
    | {sign: f"\\{name}{{}}" for sign, name in _NAMED.items()}
    | {sign: f"\\{sign}" for sign in "#$&_{}"}
    | {"\xa0": "~", "\n": " "}
)
SERIES = {"roman": "m", "body": "m", "bold": "bx", "bodybold": "bx"}
PATH_STEP = re.compile(r"([MLCZ])([\d ]*)")


def portable(text: str) -> str:
    replaced = printable(unicodedata.normalize("NFC", text)).translate(REPLACEMENTS)
    return re.sub(r"([-,])(?=\1)", r"\1{}", replaced).replace("$$", "")


def tikz_picture(figure: Figure, family: str = "lmr") -> str:
    """It defines nothing outside itself. Labels were measured in Latin Modern, which it therefore asks for."""
    shapes = [each for each in in_painting_order(figure) if look_of(each) != Look()]
    styles = {_style_name(each): _style(each, family) for each in shapes}
    options = ["x=1bp, y=-1bp", *(f"{name}/.style={{{style}}}" for name, style in styles.items())]
    lines = [f"\\useasboundingbox (0,0) rectangle {_point(figure.width, figure.height)};"]
    body = "".join(f"  {line}\n" for line in [*lines, *map(_command, shapes)])
    return "\\begin{tikzpicture}[\n  " + ",\n  ".join(options) + f"]\n{body}\\end{{tikzpicture}}%\n"


def _style_name(shape: Shape) -> str:
    return f"{shape.style} {type(shape).__name__.lower()}"


def _style(shape: Shape, family: str) -> str:
    stroke, fill, width, dashes = look_of(shape)
    if isinstance(shape, Text):
        font, size = FONTS[shape.style]
        face = f"\\fontsize{{{size:g}}}{{{size:g}}}\\usefont{{T1}}{{{family}}}{{{SERIES[font]}}}{{n}}"
        return f"text={_colour(fill or BLACK)}, font={face}, anchor=base, inner sep=0"
    options = [f"draw={_colour(stroke)}", f"line width={width:g}bp"] if stroke else []
    options += [f"fill={_colour(fill)}"] if fill else []
    options += ["dash pattern=on {:g}bp off {:g}bp".format(*dashes)] if dashes else []
    return ", ".join(options + ["line join=round"] * isinstance(shape, Outline))


def _colour(colour: Colour) -> str:
    red, green, blue = colour
    if red == green == blue:
        return {BLACK: "black", WHITE: "white"}.get(colour, f"black!{round(100 - red / 2.55)}")
    return f"{{rgb,255:red,{red};green,{green};blue,{blue}}}"


def _command(shape: Shape) -> str:
    name, (left, top, right, bottom) = _style_name(shape), shape.bounds
    if isinstance(shape, Text):
        baseline = shape.y + 0.32 * FONTS[shape.style][1]
        return f"\\node[{name}] at {_point(shape.x, baseline)} {{{portable(shape.text)}}};"
    if isinstance(shape, Tip):
        return f"\\path[{name}] {' -- '.join(_point(*each) for each in shape.corners)} -- cycle;"
    if isinstance(shape, Line):
        return f"\\path[{name}] {_point(shape.x, shape.y)} -- {_point(shape.to_x, shape.to_y)};"
    if isinstance(shape, Outline):
        return f"\\path[{name}] {_outline(shape)};"
    assert isinstance(shape, Box)
    if shape.width == shape.height == 2 * shape.radius:
        return f"\\path[{name}] {_point(shape.x, shape.y)} circle[radius={shape.radius:g}bp];"
    corners = f", rounded corners={shape.radius:g}bp" * bool(shape.radius)
    return f"\\path[{name}{corners}] {_point(left, top)} rectangle {_point(right, bottom)};"


def _outline(shape: Outline) -> str:
    (left, top, _, _), scale, steps = shape.bounds, shape.size / 100, []
    patterns = {"M": "{}", "L": "-- {}", "C": ".. controls {} and {} .. {}", "Z": "-- cycle"}
    for command, listed in PATH_STEP.findall(shape.path):
        numbers = [int(each) * scale for each in listed.split()]
        points = (_point(left + x, top + y) for x, y in zip(numbers[::2], numbers[1::2], strict=True))
        steps.append(patterns[command].format(*points))
    return " ".join(steps)


def _point(x: float, y: float) -> str:
    return f"({round(x, 1) + 0:g},{round(y, 1) + 0:g})"
