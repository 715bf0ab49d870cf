"""What a run will print, given what was asked for and what its folder already records."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from generator import limits
from generator.errors import InputError, log, plural
from generator.exam.record import Record, exam_json
from generator.exam.roster import Student
from generator.exam.spec import Exam
from generator.exam.variants import Variant, give_codes, settle_shared

GUESSABLE = 8


def planned(
    exam: Exam, audience: int | list[Student] | None, seed: str | None, earlier: Record | None, force: bool
) -> Record:
    """`audience` is a number of variants or a class; None keeps the recorded one."""
    if seed is not None and len(seed) < GUESSABLE and not earlier:
        log.warning("a short seed can be guessed; for a real exam, leave out --seed and poda will draw one")
    seed = seed if seed is not None else earlier.seed if earlier else secrets.token_hex(16)
    variants = _asked(audience, earlier)
    if earlier and not force and (changes := list(_changes(earlier, exam, seed, variants))):
        raise changed_record(", ".join(changes))
    if earlier and earlier.seed == seed:
        absent = _inherit(variants, earlier, exam)
        names = ", ".join(f"{v.student.name} ({v.code})" if v.student else v.code for v in absent[:8])
        listed = f"{plural(len(absent), 'recorded variant')} not asked for now: {names}{'…' * (len(absent) > 8)}"
        if absent:
            log.warning(f"dropping {listed}" if force else f"keeping {listed}; --force drops them")
        variants += [] if force else absent
    if len(variants) > limits.VARIANTS:
        raise InputError(f"with the recorded ones there would be more than {limits.VARIANTS:,} variants")
    give_codes(variants, seed)
    settle_shared(exam, variants, seed)
    return Record(exam, seed, variants)


def changed_record(what: str) -> InputError:
    return InputError(f"this run would change the recorded exam ({what}); use another --out, or --force to replace it")


def check_reprint(record: Record, earlier: Record | None, out: Path) -> None:
    """A record may be printed over a folder only if it holds all that the folder's own does."""
    if earlier is None:
        return
    variants = {variant.code: variant for variant in record.variants}
    changes = list(_changes(earlier, record.exam, record.seed, record.variants))
    if changes or any(variants.get(variant.code) != variant for variant in earlier.variants):
        raise changed_record(", ".join(changes) or "other variants").at(out)


def _asked(audience: int | list[Student] | None, earlier: Record | None) -> list[Variant]:
    if audience is None and earlier:
        return [Variant(variant.student, variant.number) for variant in earlier.variants]
    if isinstance(audience, list):
        return [Variant(student) for student in audience]
    return [Variant(None, number) for number in range(1, (audience or 1) + 1)]


def _changes(earlier: Record, exam: Exam, seed: str, variants: list[Variant]) -> Iterator[str]:
    names = {
        "heading": "another heading",
        "exercises": "other exercises",
        "own": "another table",
        "logo": "another logo",
    }
    if seed != earlier.seed:
        yield "another seed"
    before, after = exam_json(earlier.exam), exam_json(exam)
    yield from (name for key, name in names.items() if before[key] != after[key])
    if bool(variants[0].student) != bool(earlier.variants[0].student):
        yield "a roster in place of numbered variants" if variants[0].student else "no roster"
    recorded = {variant.key: variant.student for variant in earlier.variants}
    for student in (variant.student for variant in variants if variant.student):
        if (old := recorded.get(student.key)) and old.name != student.name:
            yield f"'{student.name}' in place of '{old.name}'"


def _inherit(variants: list[Variant], earlier: Record, exam: Exam) -> list[Variant]:
    """Give recorded students their codes and the instances that still apply; return those who are left over."""
    left = {variant.key: variant for variant in earlier.variants}
    matches = [left.pop(variant.key, None) for variant in variants]
    kept = _unchanged_exercises(earlier.exam, exam)
    for variant, match in zip(variants, matches, strict=True):
        if old := match or _same_student(variant.student, left):
            variant.code = old.code
            variant.instances = {name: old.instances[name] for name in kept}
    return list(left.values())


def _same_student(student: Student | None, left: dict[str, Variant]) -> Variant | None:
    """The same person in a list exported with other columns."""
    for key, variant in left.items() if student else ():
        if student and (old := variant.student) and old.name == student.name:
            pairs = ((old.id, student.id), (old.email, student.email))
            if all(a == b or not a or not b for a, b in pairs):
                return left.pop(key)
    return None


def _unchanged_exercises(before: Exam, after: Exam) -> list[str]:
    """Points and wording may change without touching an instance."""
    cosmetic = {"points", "title", "cutoff_names", "notation"}
    old = {options.id: options.model_dump(exclude=cosmetic) for options in before.exercises}
    same = [options.id for options in after.exercises if old.get(options.id) == options.model_dump(exclude=cosmetic)]
    return [name for name in same if name not in after.own]


def with_templates(record: Record, earlier: Record | None, templates: Path | None) -> Record:
    if templates is None and (record.has_templates or (earlier and earlier.has_templates)):
        log.warning("this exam was last printed with --templates; without it, the built-in design is used")
    return replace(record, has_templates=templates is not None)
