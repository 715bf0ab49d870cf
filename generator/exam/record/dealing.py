"""Giving each variant its instances: nobody else's, and none of an earlier exam, as far as the kind allows."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial

from generator.errors import InputError, log, plural
from generator.exam.record.variants import Variant
from generator.exam.spec.exam_file import Exam
from generator.files.text import folded
from generator.kinds.registry import solved
from generator.model.abilities import Sampled, Written
from generator.model.instance import Instance
from generator.model.options import Options
from generator.model.stream import Stream
from generator.running.workers import Progress

REDRAWS = 25
TOO_SMALL = "the bank is too small: add that many, or lower count"
DEALT_BEFORE = "they are recorded, so for others use a new --out, with --unlike and a bank that is large enough"
Used = dict[str, list[str]]
"""The instances and test questions of earlier exams, by fingerprint, with who had each."""
Seen = defaultdict[str, set[str]]
"""The same fingerprints, by who had them."""


def fingerprint(instance: Instance) -> str:
    return hashlib.sha256(instance.identity.encode()).hexdigest()[:16]


def holder(variant: Variant) -> str:
    """Who a variant is for, in a form that survives a list exported with other columns."""
    return folded(variant.student.name) if variant.student else variant.key


def deal(exam: Exam, variants: list[Variant], seed: str, used: Used, workers: Executor, progress: Progress) -> None:
    """Everyone draws on their own, so a student's instance depends on the class only if two draws coincide."""
    for variant in variants:
        variant.instances = exam.own | variant.instances
    waiting = [variant for variant in variants if len(variant.instances) < len(exam.exercises)]
    draw, seen = partial(_first_draws, exam, seed), _by_holder(used)
    theirs = [seen[holder(variant)] for variant in waiting]
    # The first is drawn here, so that impossible settings are reported before any worker starts.
    drawn = list(map(draw, waiting[:1], theirs))
    for each in workers.map(draw, waiting[1:], theirs[1:], chunksize=max(1, min(10, len(waiting) // 20))):
        drawn.append(each)
        progress("Drawing", len(drawn), len(waiting))
    for options in exam.exercises:
        draws = [
            (variant, each[options.id]) for variant, each in zip(waiting, drawn, strict=True) if options.id in each
        ]
        if draws:
            _Dealer(options, seed, variants, used, seen).deal(draws)
        elif options.id in exam.own and fingerprint(exam.own[options.id]) in used:
            log.warning(f"exercise '{options.id}' is your own, and the same as in the earlier exam; change it")
        dealt_now = {variant.key for variant, _ in draws}
        _warn_of_repeats(options, [each for each in variants if each.key not in dealt_now], seen, DEALT_BEFORE)


def _by_holder(used: Used) -> Seen:
    seen: Seen = defaultdict(set)
    for mark, holders in used.items():
        for name in holders:
            seen[name].add(mark)
    return seen


def _warn_of_repeats(options: Options, variants: list[Variant], seen: Seen, cause: str) -> None:
    resitting = ((variant, own) for variant in variants if (own := seen[holder(variant)]))
    counts = [_faults(options, variant.instances[options.id], own)[1] for variant, own in resitting]
    if any(counts):
        log.warning(
            f"exercise '{options.id}': {sum(map(bool, counts)):,} of {plural(len(variants), 'variant')} repeat up to "
            f"{plural(max(counts), 'question')} that the same student had in the earlier exam; {cause}"
        )


def _faults(options: Options, instance: Instance, seen: Collection[str]) -> tuple[int, int]:
    """How many of its questions are void, and how many this student has had."""
    problem = solved(options, instance)
    return (problem.void_count, problem.repeats(seen)) if isinstance(problem, Written) else (0, 0)


def _candidates(options: Options) -> Sequence[Instance]:
    return options.kind_class.candidates(options) if issubclass(options.kind_class, Sampled) else ()


def _first_draws(exam: Exam, seed: str, variant: Variant, seen: Collection[str]) -> dict[str, Instance]:
    return {each.id: _draw(each, seed, variant, seen) for each in exam.exercises if each.id not in variant.instances}


def _draw(options: Options, seed: str, variant: Variant, seen: Collection[str], *attempt: int) -> Instance:
    try:
        kind, stream = options.kind_class, Stream(seed, "instance", variant.key, options.id, *attempt)
        instance: Instance = (
            kind.draw_unseen(options, stream, seen) if issubclass(kind, Written) else kind.draw(options, stream)
        )
    except InputError as error:
        raise error.at(f"exercise '{options.id}'") from None
    return instance


class _Dealer:
    """Settles one exercise's draws. `pool` is filled only when fresh draws keep failing."""

    def __init__(self, options: Options, seed: str, variants: list[Variant], used: Used, seen: Seen) -> None:
        self.options, self.seed, self.variants, self.used, self.seen = options, seed, variants, used, seen
        self.uses = Counter(fingerprint(v.instances[options.id]) for v in variants if options.id in v.instances)
        self.pool: dict[str, Instance] = {}

    def deal(self, draws: list[tuple[Variant, Instance]]) -> None:
        """Turns ignore the roster's order."""
        turns = sorted(draws, key=lambda draw: (draw[0].number, Stream(self.seed, "turn", draw[0].key).fraction()))
        unlucky = []
        for variant, instance in turns:
            if self._is_fresh(instance):
                self._give(variant, instance)
            else:
                unlucky.append((variant, instance))
        for variant, own in unlucky:
            faults = partial(_faults, self.options, seen=self.seen[holder(variant)])
            self._give(variant, min(self._another(variant), own, key=faults))
        self._report()
        _warn_of_repeats(self.options, [variant for variant, _ in draws], self.seen, TOO_SMALL)

    def _is_fresh(self, instance: Instance) -> bool:
        return (mark := fingerprint(instance)) not in self.uses and mark not in self.used

    def _give(self, variant: Variant, instance: Instance) -> None:
        variant.instances[self.options.id] = instance
        self.uses[fingerprint(instance)] += 1

    def _another(self, variant: Variant) -> Instance:
        tried, name = [], holder(variant)
        for attempt in range(0 if self.pool else REDRAWS):
            if self._is_fresh(instance := _draw(self.options, self.seed, variant, self.seen[name], attempt)):
                return instance
            tried.append(instance)
        if not self.pool:
            dealt = [each.instances[self.options.id] for each in self.variants if self.options.id in each.instances]
            self.pool = {fingerprint(each): each for each in [*dealt, *tried, *self._every_good_instance()]}
        # Repeating a classmate's is better than one whose solution is about, and one's own earlier is the worst.
        return self.pool[
            min(self.pool, key=lambda mark: (name in self.used.get(mark, ()), mark in self.used, self.uses[mark]))
        ]

    def _every_good_instance(self) -> Iterator[Instance]:
        kind = self.options.kind_class
        candidates = Stream(self.seed, "pool", self.options.id).shuffled(_candidates(self.options))
        return (each for each in candidates if not any(kind(self.options, each).flaws()))

    def _report(self) -> None:
        exercise, different, variants = f"exercise '{self.options.id}'", len(self.uses), len(self.variants)
        kind = self.options.kind_class
        if again := sum(times for mark, times in self.uses.items() if mark in self.used):
            log.warning(
                f"{exercise} has too few instances: {plural(again, 'variant')} had to repeat one of the earlier exam"
            )
        elif different < variants and self.pool and not issubclass(kind, Written) and _candidates(self.options):
            log.warning(
                f"{exercise} has only {plural(different, 'good instance')} for {variants} variants; "
                "they are spread evenly"
            )
        elif different < variants:
            log.info(f"{exercise}: {plural(different, 'different instance')} among {variants} variants")
