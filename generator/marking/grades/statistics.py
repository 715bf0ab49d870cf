"""What the report says of a marked class."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import StatisticsError, correlation, fmean, median, stdev
from typing import Any, NamedTuple

from generator.kinds.choice.problem import Dealt
from generator.kinds.choice.question import Question
from generator.marking.answers import Answer
from generator.marking.marks import Marks
from generator.marking.papers import Paper, rounded
from generator.marking.rulings import dealt_questions
from generator.model.exercise import Item
from generator.model.problem import Problem

BINS = 10
LEAST_FOR_CORRELATION = 5
Z_95 = 1.96


class Summary(NamedTuple):
    students: int
    mean: float
    median: float
    deviation: float
    passed: int
    bins: list[int]


class PartStatistics(NamedTuple):
    """`ease` is the mean share of its points, and `discrimination` its correlation with the rest of the exam."""

    item: Item
    students: int
    ease: float
    discrimination: float | None
    is_void: bool


class QuestionStatistics(NamedTuple):
    """`lures` has the place of the wrong option ticked most, and how often."""

    question: Question
    students: int
    right: int
    wrong: int
    blank: int
    lures: list[tuple[int, int]]
    is_void: bool = False


class Correlation(NamedTuple):
    """With its 95% interval."""

    value: float
    low: float
    high: float


class Hardness(NamedTuple):
    """`groups` has each value of an exercise's measure, with the shares of its points that those students earned."""

    number: int
    measure: str
    groups: dict[int, list[float]]
    correlation: Correlation | None
    problem: Problem[Any, Any]

    @property
    def is_against_harder(self) -> bool:
        return self.correlation is not None and self.correlation.high < 0


def summary(papers: Sequence[Paper]) -> Summary:
    totals, out_of = [rounded(paper.total) for paper in papers], papers[0].out_of
    bins = Counter(min(BINS - 1, int(BINS * total / out_of + 1e-9)) for total in totals)
    spread, passed = stdev(totals) if len(totals) > 1 else 0, sum(2 * total >= out_of for total in totals)
    return Summary(len(totals), fmean(totals), median(totals), spread, passed, [bins[each] for each in range(BINS)])


def part_statistics(marks: Marks) -> Iterator[PartStatistics]:
    """Over everyone for whom the part is marked; its discrimination, over the finished exams."""
    for key, item in marks.parts.items():
        if not (done := [part for part in marks.marks_of(key) if not part.is_pending and item.points]):
            continue
        papers = [paper for paper in marks.finished if key in paper.parts]
        own = [paper.parts[key].points for paper in papers]
        rest = [paper.total - paper.counted(paper.parts[key]) for paper in papers]
        found, ease = correlated(own, rest), fmean(part.points / part.item.points for part in done)
        yield PartStatistics(item, len(done), ease, found and found.value, done[0].weight.is_void)


def mistake_counts(marks: Marks) -> list[tuple[Item, str, int]]:
    """Commonest first."""
    counts = Counter(
        (key, name) for paper in marks.papers for key, part in paper.parts.items() for name in part.mistakes
    )
    return [(marks.parts[key], name, count) for (key, name), count in counts.most_common()]


def tests(marks: Marks) -> Iterator[tuple[Item, list[QuestionStatistics]]]:
    """For each test, its questions from the most missed to the least."""
    for key, item in marks.parts.items():
        given: dict[int, list[tuple[Dealt, Answer]]] = defaultdict(list)
        for mark in marks.marks_of(key):
            questions = dealt_questions(mark.item)
            for answer in (*mark.answers, *mark.voided) if questions else ():
                dealt = questions[answer.field.name]
                given[dealt.place] += [(dealt, answer)] if answer.is_settled else []
        if found := [_question_statistics(each) for each in given.values() if each]:
            yield item, sorted(found, key=lambda each: each.right / each.students)


def _question_statistics(given: Sequence[tuple[Dealt, Answer]]) -> QuestionStatistics:
    right, blank = sum(each.is_right for _, each in given), sum(each.no_answer == "blank" for _, each in given)
    ticked = (
        (dealt, box.value)
        for dealt, answer in given
        if not answer.is_right
        for box in answer.ticks or ()
        if box.value in dealt.letters
    )
    lures = Counter(dealt.order[dealt.letters.index(letter)] for dealt, letter in ticked if letter not in dealt.right)
    (dealt, answer), wrong = given[0], len(given) - right - blank
    return QuestionStatistics(
        dealt.question, len(given), right, wrong, blank, lures.most_common(1), answer.ruling.is_void
    )


def hardness(marks: Marks) -> Iterator[Hardness]:
    """For each measure in which an exercise's variants differ."""
    groups: dict[tuple[int, str], dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for paper in marks.papers:
        for exercise in marks.exam.exercises(paper.code):
            parts = [
                each for each in paper.parts.values() if each.item.number == exercise.number and not each.weight.is_void
            ]
            if (worth := sum(part.item.points for part in parts)) and not any(part.is_pending for part in parts):
                for measure, value in exercise.problem.measures().items():
                    groups[exercise.number, measure][value].append(sum(part.points for part in parts) / worth)
    problems = {item.number: item.problem for item in marks.parts.values()}
    for (number, measure), shares in sorted(groups.items(), key=lambda pair: pair[0][0]):
        if len(shares) > 1:
            values, earned = zip(*((value, share) for value, each in shares.items() for share in each), strict=True)
            # Versions have no order, so a trend across them would mean nothing.
            trend = None if measure == "version" else correlated(values, earned)
            yield Hardness(number, measure, dict(sorted(shares.items())), trend, problems[number])


def correlated(xs: Sequence[float], ys: Sequence[float]) -> Correlation | None:
    """Pearson's, with Fisher's interval. None for too few, or if either never varies."""
    if len(xs) < LEAST_FOR_CORRELATION:
        return None
    try:
        value = correlation(*([round(each, 6) for each in values] for values in (xs, ys)))
    except StatisticsError:
        return None
    centre, reach = math.atanh(max(-0.999999, min(0.999999, value))), Z_95 / math.sqrt(len(xs) - 3)
    return Correlation(value, math.tanh(centre - reach), math.tanh(centre + reach))
