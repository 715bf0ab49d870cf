"""A printed exam, opened for marking: its record, and each variant solved again."""

from functools import cached_property, lru_cache
from pathlib import Path

from generator.errors import InputError
from generator.exam.differences import differences, refuse_differences
from generator.exam.layout import Layout
from generator.exam.record import NAME, Record, read_record, variant_json
from generator.marking.store import Store
from generator.model.exercise import Exercise, Item
from generator.render.composer import Composer, composer_for

# So many variants show which usual mistakes a part has.
SAMPLE = 12
LAYOUTS_IN_MEMORY = 1_000


def part_key(item: Item) -> str:
    """What marks call a part. Where students get different theory questions, each topic is one."""
    return f"{item.problem.options.id}/{item.name}"


def record_in(folder: Path) -> Record:
    if not (folder / NAME).is_file():
        raise InputError(f"{folder} has no {NAME}; give the folder that 'poda exam' wrote, such as output/parcial")
    return read_record(folder / NAME)


class RecordedExam:
    def __init__(self, folder: Path) -> None:
        self.folder, self.record, self.store = folder, record_in(folder), Store(folder)
        self.variants = {variant.code: variant for variant in self.record.variants}
        self.composer = composer_for(self.record.templates, self.record.exam.printing.language)
        self.file_words = composer_for(self.record.templates).words
        self.points = round(sum(options.points or 0 for options in self.record.exam.exercises), 3)
        self._exercises: dict[str, list[Exercise]] = {}
        self.layout = lru_cache(LAYOUTS_IN_MEMORY)(self._layout)
        if strangers := sorted(self.store.marked_codes() - self.variants.keys()):
            remedy = f"put back the {NAME} that they were printed from; earlier ones are in {folder / 'anteriores'}"
            raise InputError(f"{self.store.path} has marks of variants that {NAME} lacks ({strangers[0]}); {remedy}")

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

    def items(self, code: str) -> dict[str, Item]:
        return {part_key(item): item for exercise in self.exercises(code) for item in exercise.items}

    def _layout(self, code: str, printing: str) -> Layout:
        if not (stored := self.store.layout(code, printing)):
            raise InputError(f"{self.store.path} is damaged (it lacks a layout of {code}); restore it from a copy")
        return stored.layout()

    @cached_property
    def sample(self) -> list[str]:
        return sorted(self.variants)[:SAMPLE]

    def mistakes(self, item: Item) -> list[str]:
        """In one order for the whole class, so that each keeps its key on the marking page."""
        alike = (self.items(code).get(part_key(item)) for code in self.sample)
        return list(dict.fromkeys(slip.name for each in (*alike, item) if each for slip in each.mistakes))
