"""What a run will print, given what was asked for and what is already recorded."""

import secrets
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from generator import limits
from generator.errors import InputError, log, plural
from generator.exam.record.dealing import Used, fingerprint
from generator.exam.record.exam_json import Record, exam_json
from generator.exam.record.naming import is_named
from generator.exam.record.variants import Variant
from generator.exam.roster.likeness import described, emails_agree, ids_agree
from generator.exam.roster.matching import matched
from generator.exam.roster.students import Student
from generator.exam.spec.edits import ONLY_THE_KEY, advice
from generator.exam.spec.exam_file import Exam
from generator.files.data import Json
from generator.model.options import Options, without_corrections
from generator.text.sources import OwnTemplates, warn_of_lost_edits

GUESSABLE = 8
# An instance stays good under other values of these.
WORDING = {"cutoff_names", "notation"}
SAME_PEOPLE = "with --force, each is taken for the same person and keeps their code; if they are two people, list both"


@dataclass(frozen=True)
class Wanted:
    """`audience` is a number of variants or a class. Whatever is None stays as it is recorded."""

    exam: Exam
    audience: int | list[Student] | None = None
    seed: str | None = None
    templates: OwnTemplates | None = None
    unlike: Used = field(default_factory=dict)
    force: bool = False
    spare: int | None = None
    excluded: Sequence[str] = ()


def planned(wanted: Wanted, earlier: Record | None) -> Record:
    """Its new variants have no instances or codes yet."""
    if wanted.seed is not None and len(wanted.seed) < GUESSABLE and not earlier:
        log.warning("a short seed can be guessed; for a real exam, leave out --seed and poda will draw one")
    seed = wanted.seed or (earlier.seed if earlier else secrets.token_hex(16))
    pairs = _with_spares(_paired(wanted.audience, earlier), wanted.spare, earlier)
    record = Record(wanted.exam, seed, [variant for variant, _ in pairs], unlike=wanted.unlike)
    if earlier:
        record = _continued(record, pairs, earlier, wanted)
    if len(record.variants) > limits.VARIANTS:
        raise InputError(f"with the recorded ones there would be more than {limits.VARIANTS:,} variants")
    return _with_templates(record, earlier, wanted.templates)


def changed_record(changes: Sequence[str], earlier: Record, record: Record, *notes: str) -> InputError:
    advised = list(advice(earlier.exam, record.exam)) if earlier.seed == record.seed else []
    if advised == [ONLY_THE_KEY] and len(changes) == 1:
        return InputError(f"this run would change the recorded exam; {ONLY_THE_KEY}", *notes)
    remedy = "use another --out, or --force to replace it"
    return InputError(f"this run would change the recorded exam ({_some(changes)}); {remedy}", *advised, *notes)


def _some(texts: Sequence[str]) -> str:
    return ", ".join(texts[:8]) + "…" * (len(texts) > 8)


def changes(earlier: Record, record: Record) -> Iterator[str]:
    names = {
        "heading": "another heading",
        "exercises": "other exercises",
        "own": "another table",
        "logo": "another logo",
    }
    if record.seed != earlier.seed:
        yield "another seed"
    before, after = _uncorrected(earlier.exam), _uncorrected(record.exam)
    yield from (name for key, name in names.items() if before[key] != after[key])
    if record.has_students != earlier.has_students:
        yield "a roster in place of numbered variants" if record.has_students else "no roster"


def _uncorrected(exam: Exam) -> Json:
    stated = exam_json(exam)
    return stated | {"exercises": list(map(without_corrections, stated["exercises"]))}


Pair = tuple[Variant, Variant | None]


def _paired(audience: int | list[Student] | None, earlier: Record | None) -> list[Pair]:
    """Each variant asked for, with the recorded one that it continues."""
    recorded = earlier.variants if earlier else []
    if audience is None and recorded:
        return [(Variant(old.student, old.number), old) for old in recorded]
    if isinstance(audience, list):
        by_student = {old.student: old for old in recorded if old.student}
        return [(Variant(new), old and by_student[old]) for new, old in matched(audience, list(by_student))]
    by_number = {old.number: old for old in recorded if not old.student}
    return [(Variant(None, number), by_number.get(number)) for number in range(1, (audience or 1) + 1)]


def _with_spares(pairs: list[Pair], spare: int | None, earlier: Record | None) -> list[Pair]:
    """Spare copies are numbered variants that follow a class's."""
    if not (named := [pair for pair in pairs if pair[0].student]):
        if spare:
            raise InputError("--spare adds unnamed copies to a --roster; without one, raise --variants")
        return pairs
    recorded = [old.number for old in earlier.variants if not old.student] if earlier and earlier.has_students else []
    number = max(recorded, default=0) if spare is None else spare
    return named + (_paired(number, earlier if recorded else None) if number else [])


def _continued(record: Record, pairs: list[Pair], earlier: Record, wanted: Wanted) -> Record:
    avoided = record.unlike.keys() - earlier.unlike.keys()
    corrected = list(_corrected(pairs))
    found = [*changes(earlier, record), *corrected, *_displaced(pairs, earlier)]
    found += ["instances of the exam given to --unlike"] * _has_any(earlier, avoided)
    if found and not wanted.force:
        raise changed_record(found, earlier, record, *[SAME_PEOPLE] * bool(corrected))
    unlike = {
        mark: sorted({*earlier.unlike.get(mark, ()), *record.unlike.get(mark, ())})
        for mark in earlier.unlike | record.unlike
    }
    if record.seed != earlier.seed:
        return replace(record, unlike=unlike)
    if corrected:
        log.warning(f"taken for the same people, who keep their exams: {_some(corrected)}")
    kept = _unchanged_exercises(earlier.exam, record.exam)
    for variant, old in pairs:
        if old:
            _inherit(
                variant,
                old,
                [name for name in kept if fingerprint(old.instances[name]) not in avoided],
                earlier,
                record,
            )
    if earlier.exam.heading != record.exam.heading:
        _warn_if_no_resit(record)
    sizes = {name: each for name, each in earlier.sizes.items() if name in kept or record.exam is earlier.exam}
    continued = {old.code for _, old in pairs if old}
    absent = [old for old in earlier.variants if old.code not in continued]
    dropped = [
        old
        for old in absent
        if wanted.force or (old.student and any(is_named(old.student, each) for each in wanted.excluded))
    ]
    staying = [old for old in absent if not any(old is each for each in dropped)]
    _warn_of_absent(dropped, "dropping {}")
    _warn_of_absent(staying, "keeping {}; --force drops them")
    return replace(record, variants=record.variants + staying, unlike=unlike, sizes=sizes)


def _corrected(pairs: list[Pair]) -> Iterator[str]:
    """What the sheet prints has changed, or the address by which alone a student is known."""
    for new, old in ((new.student, old.student) for new, old in pairs if new.student and old and old.student):
        if not ids_agree(old, new) or not (old.id or emails_agree(old, new)):
            yield f"{described(new)} in place of {described(old)}"
        elif new.name != old.name:
            yield f"'{new.name}' in place of '{old.name}'"


def _displaced(pairs: list[Pair], earlier: Record) -> Iterator[str]:
    """Recorded students who are not on the list, and cannot stay because it gives their ID or address to another."""
    continued = {old.code for _, old in pairs if old}
    listed = {new.key: new.student for new, _ in pairs if new.student}
    for old in earlier.variants:
        if old.student and old.code not in continued and (new := listed.get(old.key)):
            detail = "ID" if new.id else "e-mail"
            yield f"'{new.name}' with the {detail} of {described(old.student)}, who is dropped"


def _has_any(record: Record, marks: Collection[str]) -> bool:
    drawn = (
        each for variant in record.variants for name, each in variant.instances.items() if name not in record.exam.own
    )
    return bool(marks) and any(fingerprint(instance) in marks for instance in drawn)


def _unchanged_exercises(before: Exam, after: Exam) -> list[str]:
    """Points and wording may change without touching an instance."""

    def drawn_from(options: Options) -> Json:
        return {key: value for key, value in options.as_asked().items() if key not in WORDING}

    old = {options.id: drawn_from(options) for options in before.exercises if options.id not in before.own}
    return [each.id for each in after.exercises if old.get(each.id) == drawn_from(each) and each.id not in after.own]


def _inherit(variant: Variant, old: Variant, kept: list[str], earlier: Record, record: Record) -> None:
    """The code goes with the questions: it stays only if all of them do."""
    variant.instances = {name: old.instances[name] for name in kept}
    variant.instances |= old.instances if record.exam is earlier.exam and not record.unlike else record.exam.own
    if len(variant.instances) == len(record.exam.exercises) and variant.digest(record.exam) == old.digest(earlier.exam):
        variant.code, variant.stored = old.code, old.stored
        if old.stored and earlier.exam.printing.is_beside != record.exam.printing.is_beside:
            variant.stored = _without_fields(old.stored)


def _without_fields(stored: Json) -> Json:
    """What is answered on a figure has other fields, though its question and its answer are the same."""
    exercises = [{key: value for key, value in each.items() if key != "fields"} for each in stored["exercises"]]
    return stored | {"exercises": exercises}


def _warn_if_no_resit(record: Record) -> None:
    if same := [each.id for each in record.exam.exercises if any(each.id in v.instances for v in record.variants)]:
        which = "the exercises" if len(same) == len(record.exam.exercises) else f"the exercises {', '.join(same)}"
        log.warning(
            f"{which} are unchanged: each student gets the same ones again, with the same solutions. "
            "For a resit, use another --out and add --unlike with this exam's exam.json"
        )


def _warn_of_absent(absent: list[Variant], message: str) -> None:
    names = _some([variant.label for variant in absent])
    listed = f"{plural(len(absent), 'recorded variant')} not asked for now: {names}"
    if absent:
        log.warning(message.format(listed))


def _with_templates(record: Record, earlier: Record | None, templates: OwnTemplates | None) -> Record:
    if templates is not None:
        return replace(record, templates=templates, has_templates=bool(templates))
    if earlier is None or not earlier.has_templates:
        return record
    if earlier.templates:
        log.info("using the templates that the record holds; for the built-in ones, give --templates an empty folder")
        warn_of_lost_edits(earlier.templates)
    else:
        log.warning("this exam was last printed with --templates; without it, the built-in design is used")
    return replace(record, templates=earlier.templates, has_templates=True)
