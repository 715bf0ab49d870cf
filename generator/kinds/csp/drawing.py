"""The map, the constraint graph, and the search tree."""

from collections.abc import Iterator, Sequence

from generator import kit
from generator.kinds.csp.instance import PRINTED, CspInstance
from generator.kinds.csp.solver import Arc, Attempt, Domains, Search, Value

SQUARE = 27
RING_WIDTH, MOST_LABELLED = 130, 6
NOTE = 8.6


def shown(value: Value) -> str:
    return value if isinstance(value, str) else kit.printed(value)


def as_set(values: Sequence[Value]) -> str:
    texts = list(map(shown, values))
    return "{" + ("; " if "," in "".join(texts) else ", ").join(texts) + "}" if texts else "∅"


def region_map(regions: Sequence[str]) -> kit.Figure:
    owners = {(column, row): name for row, line in enumerate(regions) for column, name in enumerate(line)}
    shapes: list[kit.Shape] = []
    for x, y in ((x, y) for x in range(len(regions[0]) + 1) for y in range(len(regions) + 1)):
        for other, (to_x, to_y) in (((x - 1, y), (x, y + 1)), ((x, y - 1), (x + 1, y))):
            if owners.get((x, y)) != owners.get(other):
                shapes.append(kit.Line("piece", x * SQUARE, y * SQUARE, to_x * SQUARE, to_y * SQUARE))
    for name in dict.fromkeys(owners.values()):
        x, y = (own := [square for square, owner in owners.items() if owner == name])[len(own) // 2]
        shapes.append(kit.Text("value", (x + 0.5) * SQUARE, (y + 0.5) * SQUARE, name))
    return kit.framed(shapes)


def constraint_graph(instance: CspInstance, domains: Domains, marked: Arc | None = None) -> kit.Figure:
    """Each variable has its domain on the outer side. The `marked` arc is an arrow."""
    relations: dict[Arc, list[str]] = {}
    for first, relation, second in instance.constraints:
        text = f"{first} {PRINTED.get(relation, relation)} {second}" if isinstance(relation, str) else ""
        relations.setdefault((min(first, second), max(first, second)), []).append(text)
    points = kit.on_a_ring(list(domains), relations, RING_WIDTH + 20 * len(domains))
    frames = {name: kit.node_frame(name, *point) for name, point in points.items()}
    is_plain = len(points) <= MOST_LABELLED and all(
        len(each) == 1 and 0 < len(each[0]) < 8 for each in relations.values()
    )
    is_labelled = is_plain and not instance.regions and not kit.crossings(list(points), relations)
    shapes: list[kit.Shape] = []
    for edge, texts in relations.items():
        if marked and {*marked} == {*edge}:
            shapes += kit.arrow(*kit.between(frames[marked[0]], frames[marked[1]])[1:], "chosen")
        else:
            line = kit.between(frames[edge[0]], frames[edge[1]])
            shapes += kit.labelled(line, texts[0]) if is_labelled else [line]
    for name, (x, y) in points.items():
        shapes += kit.node(name, x, y)
        if fits_graph(instance):
            shapes.append(_domain_label(frames[name], as_set(domains[name])))
    return kit.framed(shapes)


def fits_graph(instance: CspInstance) -> bool:
    """Whether the domains are short enough to stand by their nodes."""
    widths = (kit.text_width(as_set(each), "name") + 4 * len(name) for name, each in instance.variables.items())
    return len(instance.variables) <= MOST_LABELLED and max(widths) < 48


def _domain_label(frame: kit.Box, text: str) -> kit.Text:
    if abs(frame.y) > 5:
        return kit.Text("name", frame.x, frame.y + (18 if frame.y > 0 else -18), text)
    aside = (frame.width + kit.text_width(text, "name")) / 2 + 3
    return kit.Text("name", frame.x + (aside if frame.x > 0 else -aside), frame.y, text)


def search_tree(search: Search, upto: int | None = None, hides_last: bool = False) -> kit.Branch:
    """Its first `upto` attempts. With `hides_last`, the last of them does not say what comes of it."""
    last = len(search.attempts) if upto is None else upto
    winners = _path_to(search.attempts[-1], search.roots) if search.solution and upto is None else []

    def branches(attempts: Sequence[Attempt]) -> list[kit.Branch]:
        return [
            kit.Branch(
                _card(each, [] if hides_last and each.number == last else list(_notes(each))),
                branches(each.children),
                "chosen" if each in winners else "edge",
                key=str(each.number),
            )
            for each in attempts
            if each.number <= last
        ]

    return kit.Branch(kit.card([kit.disc("dark", 0, 0, 3)], -3, 3), branches(search.roots))


def _path_to(goal: Attempt, attempts: Sequence[Attempt]) -> list[Attempt]:
    """The search ended there, so it is down the last branches."""
    return [goal] if attempts[-1] is goal else [attempts[-1], *_path_to(goal, attempts[-1].children)]


def _notes(attempt: Attempt) -> Iterator[tuple[str, str]]:
    if attempt.clash:
        yield "alert", f"✗ {attempt.clash}"
    for name, domain in attempt.narrowed.items():
        yield "note" if domain else "alert", f"{name}: {as_set(domain)}"


def _card(attempt: Attempt, notes: Sequence[tuple[str, str]]) -> kit.Card:
    text = f"{attempt.variable} = {shown(attempt.value)}"
    half = round(kit.text_width(text, "value") / 2) + 5
    shapes: list[kit.Shape] = [kit.Box("node", 0, 0, 2 * half, 14, 3), kit.Text("value", 0, 0, text)]
    shapes += [kit.disc("badge", -half - 7, 0, 5.5), kit.Text("inverse", -half - 7, 0, str(attempt.number))]
    top = -NOTE * (len(notes) - 1) / 2
    shapes += [kit.text_from(style, half + 3, top + NOTE * row, note) for row, (style, note) in enumerate(notes)]
    return kit.card(shapes, -7, 7)
