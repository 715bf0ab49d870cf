"""Keeping a class's searches equally long."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.kinds.shared.searches.options import SearchOptions
from generator.search.algorithms import SOLVERS, Algorithm, run_search
from generator.search.space import Space

ExpansionCounts = Mapping[Algorithm, int]


def expansions(space: Space, options: SearchOptions, algorithm: Algorithm, most: int) -> int | None:
    """None if the search is too long to set, or misses a goal that it should find."""
    trace = run_search(space, replace(options.rules(algorithm), most_expansions=most))
    may_fail = not SOLVERS[algorithm].is_complete or trace.rules.depth_limit
    return len(trace.expanded) if trace.outcome == "found" or (may_fail and trace.outcome != "stopped") else None


def is_near(counts: ExpansionCounts, usual: ExpansionCounts) -> bool:
    """Within one of the class's target for each algorithm so far and, once all are in, for their sum."""
    gaps = [count - usual[algorithm] for algorithm, count in counts.items()]
    return all(abs(gap) <= 1 for gap in gaps) and (len(counts) < len(usual) or abs(sum(gaps)) <= 1)


def most_typical(choices: Sequence[ExpansionCounts], sample: Sequence[ExpansionCounts]) -> ExpansionCounts:
    return max(choices, key=lambda usual: sum(is_near(counts, usual) for counts in sample))
