"""Giving each variant its instances: nobody else's, and none of an earlier exam, as far as the kind allows."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial

from generator.errors import InputError, log, plural
from generator.exam.spec import Exam
from generator.exam.variants import Variant
from generator.files.text import folded
from generator.kinds.registry import kind_named
from generator.model.instance import Instance
from generator.model.options import Options
from generator.model.stream import Stream
from generator.render.workers import Progress

REDRAWS = 25
Used = dict[str, list[str]]
"""The instances of earlier exams, by fingerprint, with who had each."""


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
    draw = partial(_first_draws, exam, seed)
    # The first is drawn here, so that impossible settings are reported before any worker starts.
    drawn = [draw(variant) for variant in waiting[:1]]
    for each in workers.map(draw, waiting[1:], chunksize=max(1, min(10, len(waiting) // 20))):
        drawn.append(each)
        progress("Drawing", len(drawn), len(waiting))
    for options in exam.exercises:
        draws = [
            (variant, each[options.id]) for variant, each in zip(waiting, drawn, strict=True) if options.id in each
        ]
        if draws:
            _Dealer(options, seed, variants, used).deal(draws)
        elif options.id in exam.own and fingerprint(exam.own[options.id]) in used:
            log.warning(f"exercise '{options.id}' is your own, and the same as in the earlier exam; change it")


def _first_draws(exam: Exam, seed: str, variant: Variant) -> dict[str, Instance]:
    return {each.id: _draw(each, seed, variant) for each in exam.exercises if each.id not in variant.instances}


def _draw(options: Options, seed: str, variant: Variant, *attempt: int) -> Instance:
    try:
        instance: Instance = kind_named(options.kind).draw(
            options, Stream(seed, "instance", variant.key, options.id, *attempt)
        )
    except InputError as error:
        raise error.at(f"exercise '{options.id}'") from None
    return instance


class _Dealer:
    """Settles one exercise's draws. `pool` is filled only when fresh draws keep failing."""

    def __init__(self, options: Options, seed: str, variants: list[Variant], used: Used) -> None:
        self.options, self.seed, self.variants, self.used = options, seed, variants, used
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
                unlucky.append(variant)
        for variant in unlucky:
            self._give(variant, self._another(variant))
        self._report()

    def _is_fresh(self, instance: Instance) -> bool:
        return (mark := fingerprint(instance)) not in self.uses and mark not in self.used

    def _give(self, variant: Variant, instance: Instance) -> None:
        variant.instances[self.options.id] = instance
        self.uses[fingerprint(instance)] += 1

    def _another(self, variant: Variant) -> Instance:
        tried = []
        for attempt in range(0 if self.pool else REDRAWS):
            if self._is_fresh(instance := _draw(self.options, self.seed, variant, attempt)):
                return instance
            tried.append(instance)
        if not self.pool:
            dealt = [each.instances[self.options.id] for each in self.variants if self.options.id in each.instances]
            self.pool = {fingerprint(each): each for each in [*dealt, *tried, *self._every_good_instance()]}
        name = holder(variant)
        # Repeating a classmate's is better than one whose solution is about, and one's own earlier is the worst.
        return self.pool[
            min(self.pool, key=lambda mark: (name in self.used.get(mark, ()), mark in self.used, self.uses[mark]))
        ]

    def _every_good_instance(self) -> Iterator[Instance]:
        kind = kind_named(self.options.kind)
        candidates = Stream(self.seed, "pool", self.options.id).shuffled(kind.candidates(self.options))
        return (each for each in candidates if not any(kind(self.options, each).flaws()))

    def _report(self) -> None:
        exercise, different, variants = f"exercise '{self.options.id}'", len(self.uses), len(self.variants)
        kind = kind_named(self.options.kind)
        if again := sum(times for mark, times in self.uses.items() if mark in self.used):
            log.warning(
                f"{exercise} has too few instances: {plural(again, 'variant')} had to repeat one of the earlier exam"
            )
        elif different < variants and self.pool and not kind.is_written and kind.candidates(self.options):
            log.warning(
                f"{exercise} has only {plural(different, 'good instance')} for {variants} variants; "
                "they are spread evenly"
            )
        elif different < variants:
            log.info(f"{exercise}: {plural(different, 'different instance')} among {variants} variants")
