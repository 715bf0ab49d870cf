"""Random constraint problems, and the conditions that make them equally hard."""

from collections.abc import Iterator
from itertools import pairwise, product
from string import ascii_uppercase

from generator import kit
from generator.kinds.csp.instance import CspInstance
from generator.kinds.csp.options import CspOptions
from generator.kinds.csp.results import Solved
from generator.kinds.csp.solver import Arc, ac3

VALUES = (1, 2, 3, 4)
RELATIONS = {"inequalities": ("<", "<", ">", ">", "!=", "<=", ">="), "timetable": ("<", "<", "!=", "!=", "=")}
DOMAIN_SIZES = {"inequalities": (3, 4, 4), "timetable": (3, 3, 4), "map": (2, 2, 2, 3, 3)}
MAP_ROWS, MAP_COLUMNS = 3, 4
# For each constraint graph, so many problems are tried.
TRIES, GRAPHS = 25, 4000


def random_problems(options: CspOptions, stream: kit.Stream) -> Iterator[CspInstance]:
    names = list(ascii_uppercase[: options.variables])
    for _ in range(GRAPHS):
        regions = _map(names, stream) if options.theme == "map" else []
        edges = _borders(regions) if regions else _edges(names, stream)
        for _ in range(TRIES * (not regions or len(edges) == 2 * len(names) - 3)):
            relations = (stream.choice(RELATIONS.get(options.theme, ["!="])) for _ in edges)
            constraints = [
                (b, each, a) if options.theme == "timetable" and stream.chance(0.5) else (a, each, b)
                for (a, b), each in zip(edges, relations, strict=True)
            ]
            domains = _domains(names, options.theme, stream)
            yield CspInstance.model_construct(
                variables=domains, constraints=constraints, theme=options.theme, regions=regions
            )


def _domains(names: list[str], theme: str, stream: kit.Stream) -> dict[str, list[int]]:
    """In a map, nothing propagates unless some region has a single colour."""
    sizes = {name: stream.choice(DOMAIN_SIZES[theme]) for name in names}
    if theme == "map":
        sizes[stream.choice(names[1:])] = 1
    return {name: sorted(stream.shuffled(VALUES)[:size]) for name, size in sizes.items()}


def _edges(names: list[str], stream: kit.Stream) -> list[Arc]:
    """A path around a ring and some chords, of which none crosses another."""
    ring = stream.shuffled(names)
    edges = list(pairwise(ring))
    others = [(a, b) for place, a in enumerate(ring) for b in ring[place + 2 :]]
    for chord in stream.shuffled(others):
        if len(edges) < len(names) + (len(names) > 4) and not kit.crossings(ring, [*edges, chord]):
            edges.append(chord)
    return sorted((min(edge), max(edge)) for edge in edges)


def _map(names: list[str], stream: kit.Stream) -> list[str]:
    """Each region grows from one square."""
    squares = stream.shuffled(product(range(MAP_ROWS), range(MAP_COLUMNS)))
    owners = dict(zip(squares, names, strict=False))
    while len(owners) < len(squares):
        row, column = stream.choice([each for each in squares if each not in owners])
        around = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
        if near := [owners[each] for each in around if each in owners]:
            owners[row, column] = stream.choice(near)
    return ["".join(owners[row, column] for column in range(MAP_COLUMNS)) for row in range(MAP_ROWS)]


def _borders(regions: list[str]) -> list[Arc]:
    lines = [*regions, *map("".join, zip(*regions, strict=True))]
    pairs = (line[place : place + 2] for line in lines for place in range(len(line) - 1))
    return sorted({(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]})


def flaws(solved: Solved, options: CspOptions) -> Iterator[str]:
    size, parts, propagation = len(solved.csp.domains), options.parts, solved.propagation
    if propagation.emptied:
        yield "a solution"
    if "ac3" in parts:
        again = len(propagation.revisions) - len(solved.csp.allowed)
        least = size - 2 if options.theme == "map" else size
        if not least <= len(propagation.useful) <= least + 1 or not 1 <= again <= size:
            yield "about as many arcs to revise as the others (variables)"
        if ac3(solved.csp, "no_requeue").domains == propagation.domains:
            yield "an arc that removes a value only when it is queued again"
    if not solved.forward.solution:
        yield "a solution"
    failures = len(solved.forward.attempts) - size
    least = 2 if options.order == options.value_order == "given" else 0
    if "forward" in parts and not least <= failures <= least + 2:
        yield "a search that has to go back a few times (order, value_order)"
    if "backtracking" in parts and not 0 <= len(solved.backtracking.attempts) - size - least * (size - 1) <= 5:
        yield "a search of the usual size (order, value_order)"
    if "solution" in parts and not (solved.unique and solved.unique.solution != solved.forward.solution):
        yield "a second solution, which one assignment singles out"
    if "heuristics" in parts and not (solved.probe and solved.probe.is_clear):
        yield "heuristics that choose without a tie (variables)"
