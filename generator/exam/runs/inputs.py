"""The files that a run starts from: an exam file or a record, a roster, and what the output folder holds."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from generator.errors import InputError, log, refuse
from generator.exam.record.dealing import Used, deal, fingerprint, holder
from generator.exam.record.exam_json import NAME, Outputs, Record, read_record
from generator.exam.record.naming import without
from generator.exam.record.variants import Variant, give_codes
from generator.exam.roster.students import Student, read_roster
from generator.exam.runs.plan import Wanted, planned
from generator.exam.spec.exam_file import Exam, read_exam
from generator.files.data import Json, validated
from generator.kinds.registry import KindUnavailableError, solved
from generator.model.abilities import Written
from generator.model.exercise import parts_of
from generator.model.instance import Instance
from generator.model.options import Options
from generator.model.part import Part
from generator.model.sizes import sizes_of
from generator.running.workers import Progress
from generator.text.catalogue import languages
from generator.text.sources import OwnTemplates, read_own_templates

# So many variants show how large the class's answers are.
SAMPLE = 8


@dataclass(frozen=True)
class Request:
    """A command's arguments. `spec` is an exam file or a record."""

    spec: Path
    variants: int | None = None
    roster: Path | None = None
    seed: str | None = None
    templates: Path | None = None
    unlike: Sequence[Path] = ()
    force: bool = False
    spare: int | None = None
    only: Sequence[str] = ()
    outputs: Json = field(default_factory=dict)
    """Those of `Outputs` that were given."""
    marked: Collection[str] = ()
    """The codes for which the output folder holds scans or marks."""


class Plan(NamedTuple):
    """The exam to write, the record that it continues, and the one that the output folder holds."""

    record: Record
    source: Record | None
    in_folder: Record | None


def read_plan(request: Request, folder: Path | None) -> Plan:
    if request.variants is not None and request.roster is not None:
        raise InputError("give either --variants or --roster, not both")
    is_reprint = request.spec.suffix.lower() == ".json"
    source = read_record(request.spec) if is_reprint else _recorded(folder, request.force)
    templates = read_own_templates(request.templates) if request.templates else None
    exam, students = _read_inputs(request, source, is_reprint)
    outputs = _outputs(request, source)
    excluded = [*exam.exclude, *outputs.exclude]
    students = students and without(students, excluded)
    students = _in_known_languages(students, source.templates if source and templates is None else templates or ())
    wanted = Wanted(
        exam,
        students or request.variants,
        request.seed,
        templates,
        _used_in(request.unlike),
        request.force,
        request.spare,
        excluded,
    )
    is_folders_own = not is_reprint or (folder and (folder / NAME).resolve() == request.spec.resolve())
    return Plan(
        replace(planned(wanted, source), outputs=outputs),
        source,
        source if is_folders_own else _recorded(folder, request.force),
    )


def _in_known_languages(students: list[Student], templates: OwnTemplates) -> list[Student]:
    known = ["", *languages(templates)]
    for language in sorted({each.language for each in students if each.language not in known}):
        log.warning(f"the list asks for the language '{language}', which has no catalogue; the exam's is used")
    return [each if each.language in known else each._replace(language="") for each in students]


def _outputs(request: Request, source: Record | None) -> Outputs:
    if request.outputs.get("exclude") and not request.roster:
        raise InputError("--exclude leaves people out of a --roster; give one")
    try:
        return validated(Outputs, (source.outputs.model_dump() if source else {}) | request.outputs)
    except InputError as error:
        raise InputError(*(f"--{problem}" for problem in error.problems)) from None


def _read_inputs(request: Request, source: Record | None, is_reprint: bool) -> tuple[Exam, list[Student]]:
    """Both files are read before either's errors are reported."""
    students: list[Student] = []
    problems: list[str] = []
    try:
        students = read_roster(request.roster) if request.roster else []
    except InputError as error:
        problems = list(error.problems)
    try:
        is_continued = source and request.seed in (None, source.seed) and not request.unlike
        recorded = source.exam if source and is_continued else None
        exam = source.exam if source and is_reprint else read_exam(request.spec, recorded)
    except InputError as error:
        raise InputError(*error.problems, *problems) from None
    refuse(problems)
    return exam, students


def _recorded(folder: Path | None, force: bool) -> Record | None:
    if folder is None or not (folder / NAME).is_file():
        return None
    try:
        return read_record(folder / NAME)
    except InputError as error:
        if force:
            return None
        aside = "" if isinstance(error, KindUnavailableError) else "; --force moves this exam's files aside"
        raise InputError(*error.problems, f"or use another --out{aside}") from None


def _used_in(paths: Sequence[Path]) -> Used:
    used: dict[str, set[str]] = defaultdict(set)
    for record in (read_record(path / NAME if path.is_dir() else path) for path in paths):
        for variant in record.variants:
            for options in record.exam.exercises:
                instance = variant.instances[options.id]
                for mark in (fingerprint(instance), *_question_prints(options, instance)):
                    used[mark].add(holder(variant))
    return {mark: sorted(holders) for mark, holders in sorted(used.items())}


def _question_prints(options: Options, instance: Instance) -> Iterable[str]:
    return problem.question_prints() if isinstance(problem := solved(options, instance), Written) else ()


def settle(plan: Plan, workers: Executor, progress: Progress) -> None:
    """Give the new variants their instances and codes, and the new exercises their sizes."""
    record, earlier = plan.record, plan.source
    deal(record.exam, record.variants, record.seed, record.unlike, workers, progress)
    is_same_seed = earlier is not None and earlier.seed == record.seed
    give_codes(
        record.variants,
        record.exam,
        record.seed,
        (old.code for old in earlier.variants) if earlier and is_same_seed else (),
    )
    for options in record.exam.exercises:
        if options.id not in record.sizes:
            sample = sorted(record.variants, key=lambda variant: variant.code)[
                : 1 if options.id in record.exam.own else SAMPLE
            ]
            record.sizes[options.id] = sizes_of([_parts(variant, options) for variant in sample])


def _parts(variant: Variant, options: Options) -> list[Part]:
    with variant.solving():
        return parts_of(solved(options, variant.instances[options.id]))
