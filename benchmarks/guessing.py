"""How far a student gets without doing the exercise. docs/guessing.md has the method and the limits.

python benchmarks/guessing.py [KIND...] [--difficulty LEVEL...] [--seeds N] [--fields]
"""

import argparse
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, get_args

from generator.exam.record.dealing import deal
from generator.exam.record.variants import Variant
from generator.exam.spec.exam_file import Exam, Heading
from generator.exam.spec.exercises import options_from
from generator.games.game import MAX, RIVAL
from generator.kinds.graph.problem import GraphProblem
from generator.kinds.registry import generated_kinds, solved
from generator.kinds.shared.adversarial.problem import AdversarialProblem
from generator.model.exercise import Item, numbered
from generator.model.fields import Choice, Field, FieldWithColumns, NodeValues, Steps, Subset
from generator.model.options import Difficulty
from generator.model.problem import Problem
from generator.running.workers import python_workers, silent

VARIANTS = 150
GUESSED = [kind for kind in generated_kinds() if kind != "theory"]
# The least and the most that each figure may be, as a share of the class.
LIMITS = {
    "sheet": (0, 0.45),
    "field": (0, 0.85),
    "beside": (0, 0.45),
    "beside field": (0, 0.85),
    "move": (0, 0.60),
    "static": (0, 0.449),
    "example": (0, 0.50),
    "shallow": (0.15, 0.50),
    "complete": (0.15, 0.50),
    "heuristic": (0, 0.50),
    "repeated": (0, 0),
}
STARTS = 4
NEIGHBOURS = 30

Figures = dict[str, float]
Class = Sequence[Problem[Any, Any]]
Column = Sequence[Field[Any]]
"""One field, in every variant."""


def dealt(kind: str, seed: str, variants: int = VARIANTS, **settings: object) -> Class:
    options = options_from({"kind": kind, "id": kind, "points": 10, **settings})
    sheets = [Variant(None, number) for number in range(1, variants + 1)]
    with python_workers(1, variants) as workers:
        deal(Exam(Heading(), [options]), sheets, seed, {}, workers, silent)
    return [solved(options, each.instances[kind]) for each in sheets]


def commonest(items: Sequence[object]) -> float:
    return max(Counter(items).values()) / len(items)


def best_credit(column: Column) -> float:
    """The most that one response earns, on average."""
    answers = {field.expected for field in column}
    match column[0]:
        case Choice():
            places = [field.options.index(field.expected) for field in column]
            return max(commonest(places), commonest([field.expected for field in column]))
        case Subset():
            return _best_subset(column)
        case Steps():  # going on where no variant does can only lose
            answers = {answer[:end] for answer in answers for end in range(len(answer) + 1)}
        case FieldWithColumns():
            cells = range(max(map(len, answers)))
            modes = (Counter(each.expected[cell] for each in column if cell < len(each.expected)) for cell in cells)
            answers = {tuple(counts.most_common(1)[0][0] for counts in modes)}
    return max(fmean(field.credit(answer) for field in column) for answer in answers)


def _best_subset(column: Column) -> float:
    """Hill climbing, one member at a time. The guesser leaves out whatever their own sheet does not offer."""
    offered = [(field, frozenset(field.options)) for field in column]
    members = Counter(member for field in column for member in sorted(field.expected))
    ranked = [member for member, _ in members.most_common()]

    def credit(guess: frozenset[str]) -> float:
        return fmean(field.credit(guess & options) for field, options in offered)

    def climb(guess: frozenset[str]) -> float:
        best, before = credit(guess), -1.0
        while best > before:
            before = best
            for member in ranked:
                if (changed := credit(guess ^ {member})) > best:
                    guess, best = guess ^ {member}, changed
        return best

    starts = dict.fromkeys([*(frozenset(ranked[:n]) for n in range(len(ranked) + 1)), *(f.expected for f in column)])
    return max(map(climb, sorted(starts, key=credit)[-STARTS:]))


def field_credits(problems: Class) -> dict[str, tuple[float, float]]:
    """For each closed field with points: those points, and the share of them that the best guess earns."""
    sheets = ([field for item in numbered([each])[0].items for field in item.fields] for each in problems)
    columns = (column for column in zip(*sheets, strict=True) if column[0].is_closed and column[0].points)
    return {column[0].id: (column[0].points, best_credit(column)) for column in columns}


Guess = dict[str, Any]
"""A response for each of a part's fields. That for the values of a figure's nodes is by their names."""


def _scored(item: Item) -> list[Field[Any]]:
    return [field for field in item.fields if field.is_closed and field.points]


def _guesses(items: Sequence[Item]) -> Iterator[Guess]:
    """A neighbour's answers; those with each node's commonest value; and those with one number in every node."""
    values: defaultdict[str, Counter[float | None]] = defaultdict(Counter)
    for field in (field for item in items for field in item.fields if isinstance(field, NodeValues)):
        for node, value in zip(field.columns, field.expected, strict=True):
            values[node][value] += value is not None
    usual = {node: counts.most_common(1)[0][0] for node, counts in values.items()}
    numbers = [number for number, _ in sum(values.values(), Counter()).most_common(NEIGHBOURS)]
    for place, item in enumerate(items[:NEIGHBOURS]):
        copied: Guess = {field.name: field.expected for field in _scored(item)}
        if not (nodes := next((each for each in _scored(item) if isinstance(each, NodeValues)), None)):
            yield copied
            continue
        own, flat = dict(zip(nodes.columns, nodes.expected, strict=True)), numbers[place % len(numbers)]
        yield from (copied | {nodes.name: each} for each in (own, usual, dict.fromkeys(usual, flat)))


def followed_credits(item: Item, guess: Guess) -> list[float]:
    """What each field earns, with what follows from the guess's own slips."""
    fields, responses = _scored(item), dict(guess)
    for field in fields:
        if isinstance(field, NodeValues):
            responses[field.name] = tuple(map(guess[field.name].get, field.columns))
        elif isinstance(field, Subset):
            responses[field.name] = guess[field.name].intersection(field.options)
    due = item.follow(responses) if item.follow else {}
    keys = ([each, replace(each, expected=due.get(each.name) or each.expected)] for each in fields)
    return [max(key.credit(responses[key.name]) for key in pair) for pair in keys]


def beside_credits(problems: Class) -> dict[str, tuple[float, float]]:
    """As `field_credits`, with `answers = "beside"`. Each field is given its own best guess."""
    credits = {}
    for items in zip(*(numbered([each], answers="beside")[0].items for each in problems), strict=True):
        columns = list(zip(*map(_scored, items), strict=True))
        best = [0 if isinstance(column[0], NodeValues) else best_credit(column) for column in columns]
        for guess in _guesses(items) if items[0].follow else ():
            earned = zip(*(followed_credits(item, guess) for item in items), strict=True)
            best = list(map(max, best, map(fmean, earned)))
        credits |= {column[0].id: (column[0].points, share) for column, share in zip(columns, best, strict=True)}
    return credits


def static_hits(x: AdversarialProblem[Any, Any]) -> tuple[float, float]:
    """Whether the successor of best static value is the best move: the first of a tie, and an even pick."""
    values = {move: x.search.game.value(move, RIVAL[x.search.player]) for move in x.moves}
    top = (max if x.search.player == MAX else min)(values.values())
    tied = [move for move in x.moves if values[move] == top]
    return tied[0] == x.trace.move, (x.trace.move in tied) / len(tied)


def game_figures(problems: Sequence[Any]) -> Figures:
    names = (
        [x.move_field("move", x.trace.move, 1).expected for x in problems],
        [x.moves.index(x.trace.move) for x in problems],
        [x.trace.root.children.index(x.trace.root.best) for x in problems],
    )
    hits = zip(*map(static_hits, problems), strict=True)
    figures, parts = {"move": max(map(commonest, names)), "static": max(map(fmean, hits))}, problems[0].options.parts
    if problems[0].is_board:
        figures["example"] = fmean(x.example.state == x.trace.move for x in problems)
    if {"minimax", "compare"} & {*parts} and not problems[0].options.is_minimax_only:
        figures["shallow"] = fmean(x.shallow.move == x.trace.move for x in problems)
    if "compare" in parts:
        copied = (fmean(x.complete.move == getattr(x, each).move for x in problems) for each in ("trace", "shallow"))
        figures["complete"] = max(copied)
    return figures


def measured(problems: Class, credits: dict[str, tuple[float, float]]) -> Figures:
    first = problems[0]
    points, shares = zip(*credits.values(), strict=True)
    figures = {"sheet": fmean(shares, points), "field": max(shares)}
    points, shares = zip(*beside_credits(problems).values(), strict=True)
    figures |= {"beside": fmean(shares, points), "beside field": max(shares)}
    if isinstance(first, AdversarialProblem):
        figures |= game_figures(problems)
    if isinstance(first, GraphProblem) and first.options.difficulty != "easy":
        figures["heuristic"] = commonest([(x.analysis.is_admissible, x.analysis.is_consistent) for x in problems])
    if first.options.kind != "nim":
        figures["repeated"] = 1 - len({x.instance.identity for x in problems}) / len(problems)
    return figures


def misses(figures: Figures) -> list[str]:
    return [name for name, share in figures.items() if not LIMITS[name][0] <= share <= LIMITS[name][1]]


def _cell(shares: Sequence[float]) -> str:
    low, high = (f"{100 * each:.0f}" for each in (min(shares), max(shares))) if shares else ("", "")
    return high if low == high else f"{low}–{high}"


def _report(kind: str, difficulty: str, seeds: int, with_fields: bool) -> Iterator[str]:
    """Prints a row, and yields what misses its limit."""
    classes, seconds = [], []
    for seed in range(seeds):
        started = time.process_time()
        problems = dealt(kind, f"guessing-{seed}", difficulty=difficulty)
        seconds.append(time.process_time() - started)
        classes.append(figures := measured(problems, credits := field_credits(problems)))
        yield from (f"{kind}, {difficulty}, seed {seed}: {name} is {figures[name]:.0%}" for name in misses(figures))
    cells = [_cell([figures[name] for figures in classes if name in figures]) for name in LIMITS]
    print(f"| `{kind}` | {difficulty} | {' | '.join(cells)} | {seconds[0]:.1f} |", flush=True)
    for each in (credits, beside_credits(problems)) if with_fields else ():
        print("   ", ", ".join(f"{name} {share:.0%} of {points}" for name, (points, share) in each.items()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=GUESSED)
    parser.add_argument("--difficulty", nargs="+", default=get_args(Difficulty))
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--fields", action="store_true", help="also what each field earns, on the last seed")
    given = parser.parse_args()
    print(f"| Kind | Difficulty | {' | '.join(LIMITS)} | seconds |\n|{'---|' * (len(LIMITS) + 3)}")
    rows = ((kind, difficulty) for kind in given.kinds for difficulty in given.difficulty)
    missed = [miss for row in rows for miss in _report(*row, given.seeds, given.fields)]
    print(*missed, sep="\n", file=sys.stderr)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
