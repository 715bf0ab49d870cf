"""What the commands do, for programs. docs/api.md describes it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator import limits
from generator.errors import InputError, log, refuse
from generator.exam.record import exam_json as records
from generator.exam.runs.inputs import Request, read_plan
from generator.exam.runs.preview import write_preview
from generator.exam.runs.run import build
from generator.files.built_in import TEMPLATES
from generator.files.text import tidy
from generator.marking.opening import changing_the_exam
from generator.running.tex import find_pdflatex
from generator.running.workers import Progress, silent
from generator.text.sources import OwnTemplates, read_own_templates

OUTPUT = Path("output")
BUILT_IN_EXAM = TEMPLATES / "exam.toml"
File = str | Path
Seed = str | int


@dataclass(frozen=True)
class ExamResult:
    """`variants` has, by code, the files of each variant, and `piles` those for the room, relative to `out`."""

    out: Path
    seed: str
    variants: dict[str, dict[str, str]]
    piles: Sequence[str] = ()
    minutes: int = 0


@dataclass(frozen=True)
class Preview:
    question: Path
    solution: Path
    key: Path
    minutes: int


@dataclass(frozen=True)
class Written:
    """`more` are the files after the first, of an export that was split."""

    path: Path
    seed: str
    more: Sequence[Path] = ()


def make_exam(
    spec: File | None = None,
    *,
    variants: int | None = None,
    roster: File | None = None,
    seed: Seed | None = None,
    out: File | None = None,
    jobs: int = 1,
    templates: File | None = None,
    tex_only: bool = False,
    force: bool = False,
    unlike: File | Sequence[File] = (),
    spare: int | None = None,
    by: str | None = None,
    only: str | Sequence[str] = (),
    exclude: str | Sequence[str] = (),
    key: str | None = None,
    solutions: bool = True,
    author: str | None = None,
    progress: Progress = silent,
) -> ExamResult:
    """Write an exam's folder. `spec` is an exam file, an exam.json to print again, or None for the built-in exam."""
    refuse(range_problems(("variants", variants, limits.VARIANTS), ("jobs", jobs, 1024)))
    folder = Path(out or default_folder(spec))
    if spare:
        refuse(range_problems(("spare", spare, limits.VARIANTS)))
    outputs = {name: given for name, given in (("by", by), ("key", key), ("exclude", _texts(exclude))) if given}
    earlier = [Path(path) for path in ([unlike] if isinstance(unlike, str | Path) else unlike)]
    request = replace(
        _request(spec, variants, roster, seed, templates),
        unlike=earlier,
        force=force,
        spare=spare,
        only=_texts(only),
        outputs=outputs,
    )
    with changing_the_exam(folder, author) as marked:
        built = build(replace(request, marked=marked), folder, jobs, tex_only, progress, solutions)
    return ExamResult(folder, built.seed, {each.code: each.files for each in built.printed}, built.piles, built.minutes)


def make_preview(
    spec: File | None = None,
    *,
    seed: Seed | None = None,
    out: File | None = None,
    templates: File | None = None,
    progress: Progress = silent,
) -> Preview:
    """Write one variant that no exam will have, and no record. The same seed shows the same one."""
    folder = Path(out or f"{default_folder(spec)}-prueba")
    (question, solution, key), minutes = write_preview(_request(spec, None, None, seed, templates), folder, progress)
    return Preview(question, solution, key, minutes)


def make_moodle(
    spec: File | None = None,
    *,
    variants: int | None = None,
    roster: File | None = None,
    seed: Seed | None = None,
    out: File | None = None,
    jobs: int = 1,
    templates: File | None = None,
    max_size: float | None = None,
    progress: Progress = silent,
) -> Written:
    """Write an exam's variants as Moodle XML, in files of at most `max_size` MB; a seed draws as in `make_exam`."""
    from generator.exam.runs.moodle import write_moodle

    refuse(range_problems(("variants", variants, limits.VARIANTS), ("jobs", jobs, 1024)))
    if max_size is not None and not 0.01 <= max_size <= 10_000:
        raise InputError(f"--max-size: {max_size:g} is out of range; give Moodle's upload limit in MB, such as 2")
    plan = read_plan(_request(spec, variants, roster, seed, templates), None)
    if seed is None and (paper := default_folder(spec) / records.NAME).exists() and paper != Path(spec or ""):
        log.warning(f"this draws a new exam; for the one already printed, run: poda moodle {paper}")
    find_pdflatex()
    path = Path(out or f"{default_folder(spec)}-moodle.xml")
    return Written(path, plan.record.seed, write_moodle(plan, path, max_size, jobs, progress)[1:])


def _request(
    spec: File | None, variants: int | None, roster: File | None, seed: Seed | None, templates: File | None
) -> Request:
    roster_path, folder = (None if each is None else Path(each) for each in (roster or None, templates))
    return Request(
        Path(spec or BUILT_IN_EXAM), variants, roster_path, None if seed is None else checked_seed(seed), folder
    )


def _texts(given: str | Sequence[str]) -> list[str]:
    return [tidy(str(text)) for text in ([given] if isinstance(given, str) else given)]


def own_templates(folder: File | None) -> OwnTemplates:
    return () if folder is None else read_own_templates(Path(folder))


def range_problems(*numbers: tuple[str, int | None, int]) -> list[str]:
    wrong = [(name, number, most) for name, number, most in numbers if number is not None and not 1 <= number <= most]
    return [f"--{name}: {number} is out of range; the limit is 1 to {most:,}" for name, number, most in wrong]


def default_folder(spec: File | None) -> Path:
    if spec is None:
        return OUTPUT / "examen"
    return OUTPUT / (Path(spec).resolve().parent.name if Path(spec).name == records.NAME else Path(spec).stem)


def checked_seed(seed: Seed) -> str:
    if not 0 < len(text := tidy(str(seed))) <= 200:
        raise InputError("--seed: it must have 1 to 200 characters; leave it out and poda will draw one")
    return text


def slug(text: str) -> str:
    return re.sub(r"\W+", "-", text).strip("-")[:60] or "problema"
