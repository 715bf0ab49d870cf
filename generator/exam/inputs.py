"""The files that a run starts from: an exam file or a record, a roster, and what the output folder holds."""

from pathlib import Path

from generator.errors import InputError, refuse
from generator.exam.plan import check_reprint, planned
from generator.exam.record import NAME, Record, read_record
from generator.exam.roster import Student, read_roster
from generator.exam.spec import Exam, read_exam


def read_plan(
    spec: Path,
    variants: int | None,
    roster: Path | None,
    seed: str | None,
    folder: Path | None,
    force: bool,
) -> tuple[Record, Record | None]:
    """The exam to write, and the one that `folder` holds."""
    if variants is not None and roster is not None:
        raise InputError("give either --variants or --roster, not both")
    if spec.suffix.lower() != ".json":
        exam, students = _read_inputs(spec, roster)
        earlier = _recorded(folder, force)
        return planned(exam, students or variants, seed, earlier, force), earlier
    record = read_record(spec)
    if variants or roster or seed is not None:
        record = planned(record.exam, read_roster(roster) if roster else variants, seed, record, force)
    earlier = _recorded(folder, force)
    if folder and not force:
        check_reprint(record, earlier, folder)
    return record, earlier


def _read_inputs(spec: Path, roster: Path | None) -> tuple[Exam, list[Student]]:
    """Both files are read before either's errors are reported."""
    students: list[Student] = []
    problems: list[str] = []
    try:
        students = read_roster(roster) if roster else []
    except InputError as error:
        problems = list(error.problems)
    try:
        exam = read_exam(spec)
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
        raise InputError(*error.problems, "use another --out, or --force to replace it") from None
