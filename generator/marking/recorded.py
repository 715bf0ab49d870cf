"""A printed exam, opened for marking: its record, and each variant solved again."""

from functools import cached_property, lru_cache
from pathlib import Path

from generator.errors import InputError
from generator.exam.record.differences import differences, refuse_differences
from generator.exam.record.exam_json import NAME, read_record, variant_json
from generator.exam.record.layout import Layout
from generator.exam.record.page_codes import exam_mark
from generator.marking.scope import NO_SEED, Scope
from generator.marking.storage.rows import Scan
from generator.marking.storage.store import Store
from generator.model.exercise import Exercise, Item
from generator.model.options import Answers
from generator.text.composer import Composer, composer_for
from generator.text.sources import warn_of_lost_edits

# So many variants show which usual mistakes a part has.
SAMPLE = 12
LAYOUTS_IN_MEMORY = 1_000


def part_key(item: Item) -> str:
    """What marks call a part. Where students get different theory questions, each topic is one."""
    return f"{item.problem.options.id}/{item.name}"


def record_path(folder: Path) -> Path:
    if not (folder / NAME).is_file():
        raise InputError(f"{folder} has no {NAME}; give the folder that 'poda exam' wrote, such as output/parcial")
    return folder / NAME


class RecordedExam:
    """In a marker's folder, `scope` is what they were given."""

    def __init__(self, folder: Path, store: Store | None = None) -> None:
        self.folder, self.record, self.store = folder, read_record(record_path(folder)), store or Store(folder)
        self.variants = {variant.code: variant for variant in self.record.variants}
        warn_of_lost_edits(self.record.templates)
        self.composer = composer_for(self.record.templates, self.record.exam.printing.language)
        self.file_words = composer_for(self.record.templates).words
        self.points = round(sum(options.points or 0 for options in self.record.exam.exercises), 3)
        self._exercises: dict[str, list[Exercise]] = {}
        self.layout = lru_cache(LAYOUTS_IN_MEMORY)(self._layout)

    @cached_property
    def scope(self) -> Scope | None:
        return Scope(**given) if (given := self.store.note("scope")) else None

    def check_store(self) -> None:
        if (scope := self.store.note("scope")) and self.record.seed != NO_SEED:
            raise InputError(
                f"{self.store.path} is {scope['who']}'s, and has taken the place of this exam's own; move it to "
                "another folder, restore your own from a copy, and then give theirs to 'poda merge'"
            )

    @property
    def is_partial(self) -> bool:
        return self.scope is not None and self.scope.is_partial

    @property
    def is_by_parts(self) -> bool:
        return self.scope is not None and bool(self.scope.parts)

    @property
    def mark(self) -> str:
        """What tells its pages and stores from another exam's. A marker's record has no seed to make it from."""
        return str(self.store.note("exam")) if self.scope else exam_mark(self.record.seed)

    def exercises(self, code: str) -> list[Exercise]:
        """Nothing is marked against a key other than the recorded one."""
        if code not in self._exercises:
            variant, exam = self.variants[code], self.record.exam
            exercises = variant.exercises(exam, self.record.sizes)
            refuse_differences(differences(variant, variant_json(variant, exam, exercises)), self.record.release)
            self._exercises[code] = exercises
        return self._exercises[code]

    def composer_of(self, code: str) -> Composer:
        """In the language that the variant was printed in."""
        return composer_for(self.record.templates, self.variants[code].language(self.record.exam))

    def items(self, code: str, answers: Answers | None = None) -> dict[str, Item]:
        """`answers` is for a copy that was printed otherwise than the exam now is."""
        exercises, exam = self.exercises(code), self.record.exam
        if answers and (answers == "beside") != exam.printing.is_beside:
            exercises = self.variants[code].exercises(exam, self.record.sizes, answers)
        items = {part_key(item): item for exercise in exercises for item in exercise.items}
        return {key: item for key, item in items.items() if not self.scope or self.scope.has_part(key)}

    def _layout(self, code: str, printing: str) -> Layout:
        if not (stored := self.store.layout(code, printing)):
            raise self.store.damaged(f"it lacks a layout of {code}")
        return stored.layout()

    @cached_property
    def sample(self) -> list[str]:
        return sorted(self.variants)[:SAMPLE]

    def mistakes(self, item: Item) -> list[str]:
        """In one order for the whole class, so that each keeps its key on the marking page."""
        alike = (self.items(code).get(part_key(item)) for code in self.sample)
        return list(dict.fromkeys(slip.name for each in (*alike, item) if each for slip in each.mistakes))

    @cached_property
    def _comparisons(self) -> dict[tuple[str, str], bool]:
        return self.store.comparisons()

    def adds_ink(self, one: Scan, other: Scan) -> bool:
        """Whether `one` has writing that `other` lacks. It is slow, so the store remembers."""
        if (one.key, other.key) not in self._comparisons:
            from generator.marking.traces import adds_ink, trace

            if not all(pictures := [self.store.picture(each.id) for each in (one, other)]):
                return bool(pictures[0])
            first, second = map(trace, pictures)
            found = {(one.key, other.key): adds_ink(first, second), (other.key, one.key): adds_ink(second, first)}
            self.store.keep_comparisons(found)
            self._comparisons.update(found)
        return self._comparisons[one.key, other.key]
