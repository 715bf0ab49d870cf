"""Every kind is held to the limits of benchmarks/guessing.py, which measures the other difficulties and more seeds."""

from importlib.util import module_from_spec, spec_from_file_location
from itertools import combinations, product
from statistics import fmean

import pytest

from generator.model.fields import Choice, Steps, Subset
from generator.model.stream import Stream

from support import ROOT

spec = spec_from_file_location("guessing", ROOT / "benchmarks" / "guessing.py")
spec.loader.exec_module(guessing := module_from_spec(spec))

CLASSES = [(kind, {"difficulty": "easy"}) for kind in guessing.GUESSED]
CLASSES += [("graph", {"difficulty": "medium"}), ("puzzle", {"algorithms": ["ucs"]})]


@pytest.mark.parametrize(("kind", "settings"), CLASSES, ids=str)
def test_a_class_cannot_be_guessed(kind, settings):
    problems = guessing.dealt(kind, "test", **settings)
    figures = guessing.measured(problems, guessing.field_credits(problems))
    assert guessing.misses(figures) == [], figures


def test_the_measure_catches_a_class_that_can():
    problems = guessing.dealt("hackenbush", "test", edition=1, difficulty="easy")
    figures = guessing.measured(problems, guessing.field_credits(problems))
    assert {"sheet", "field", "repeated"} <= {*guessing.misses(figures)}


@pytest.mark.parametrize("seed", range(10))
def test_the_best_guess_is_that_of_trying_them_all(seed):
    stream, options = Stream("guess", seed), "ABCDEF"
    subsets = [Subset("", frozenset(o for o in options if stream.chance(0.5)), options) for _ in range(12)]
    every = (frozenset(each) for size in range(7) for each in combinations(options, size))
    assert guessing.best_credit(subsets) == pytest.approx(max(fmean(f.credit(g) for f in subsets) for g in every))
    steps = [Steps("", tuple(stream.choice("AB") for _ in range(stream.between(1, 4))), "AB") for _ in range(12)]
    every = (each for size in range(6) for each in product("AB", repeat=size))
    assert guessing.best_credit(steps) == pytest.approx(max(fmean(f.credit(g) for f in steps) for g in every))


def test_always_ticking_the_same_box_counts():
    assert guessing.best_credit([Choice("", right, ["-", right]) for right in "ABCD"]) == 1
