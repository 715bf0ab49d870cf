"""An exam's output folder: it holds the sheets of one exam, and loses no record."""

import re
import shutil
from pathlib import Path

from generator.errors import InputError, log
from generator.exam.record.exam_json import NAME, PREVIOUS, Record, exam_json
from generator.exam.record.layout import LAYOUT, Layouts, layouts_text, merged, read_layouts
from generator.exam.record.variants import CODE_LENGTH, LETTERS, NUMERALS
from generator.exam.runs.inputs import Plan
from generator.exam.runs.plan import changed_record, changes
from generator.exam.sheets.piles import PILE
from generator.files.checksums import checksum, read_checksums
from generator.files.staging import Stage

SHEET = re.compile(
    rf"(examenes|soluciones|tex)/([A-Za-z0-9-]+-)?[{LETTERS}{NUMERALS}]{{{CODE_LENGTH}}}(-solucion)?\.(pdf|tex)"
)
KEY_FILES = ("clave.pdf", "clave.csv", "tex/clave.tex")
CLASS_FILES = ("imprimir.pdf", *KEY_FILES)


def check_folder(plan: Plan, out: Path, force: bool) -> None:
    """Refuse to mix this exam with another that the folder holds."""
    record, _, earlier = plan
    if force:
        return
    if earlier and earlier is not plan.source:
        codes = {variant.code for variant in record.variants}
        found = list(changes(earlier, record)) or ["other variants"] * any(
            old.code not in codes for old in earlier.variants
        )
        if found:
            raise changed_record(found, earlier, record).at(out)
    sheets = _sheets(out)
    strays = sorted(_strays(plan, out)) or (
        [] if earlier or sheets else [name for name in CLASS_FILES if (out / name).exists()]
    )
    if strays:
        which = f"which its {NAME} does not list" if earlier else f"but no {NAME}"
        remedy = f"put its {NAME} back, use another --out, or add --force to move those files aside"
        raise InputError(f"{out} holds {strays[0]}{' and more' * (len(strays) > 1)}, {which}; {remedy}")


def earlier_layouts(out: Path, force: bool) -> Layouts | None:
    """None if the file cannot be read, and --force will move it aside."""
    try:
        return read_layouts(out)
    except InputError as error:
        if force:
            return None
        raise InputError(*error.problems, "or add --force to move it aside and write today's layouts") from None


def _stage_layouts(record: Record, stage: Stage, earlier: Layouts | None, printed: Layouts) -> bool:
    """Returns whether the folder's file holds something that the new one does not."""
    layouts = merged(earlier or {}, printed, (variant.code for variant in record.variants))
    is_losing = earlier is None or bool(earlier.keys() - layouts.keys())
    if layouts and (printed or is_losing):
        stage.write(LAYOUT, layouts_text(layouts))
    return is_losing


def _sheets(out: Path) -> set[str]:
    return {name for path in out.glob("*/*") if SHEET.fullmatch(name := path.relative_to(out).as_posix())}


def _files(record: Record | None) -> set[str]:
    return {name for variant in record.variants for name in variant.files.values()} if record else set()


def _strays(plan: Plan, out: Path) -> set[str]:
    """Sheets that no record here accounts for. Beside a record, one that poda never wrote is the user's own."""
    strays = _sheets(out) - _files(plan.record) - _files(plan.in_folder)
    return strays & read_checksums(out).keys() if plan.in_folder else strays


def commit(plan: Plan, stage: Stage, force: bool, layouts: Layouts | None, printed: Layouts) -> None:
    """What the earlier record can print again is removed when outdated; what nothing can is moved aside."""
    record, earlier, out = plan.record, plan.in_folder, stage.out
    strays, outdated = _strays(plan, out), _files(earlier) - _files(record)
    kept = {NAME, *strays, *(CLASS_FILES if strays or not earlier else ())}
    if earlier and _shows_otherwise(earlier, record):
        outdated |= _files(earlier)
    piles = {name for name in read_checksums(out) if PILE.fullmatch(name)}
    if outdated or strays:
        outdated |= {*CLASS_FILES, *piles}
    elif stage.path("imprimir.pdf").exists() and stage.path(NAME).exists():
        outdated |= piles
    if "imprimir.pdf" in outdated and (out / "imprimir.pdf").exists() and not stage.path("imprimir.pdf").exists():
        log.warning(
            "the piles and sheets of the exam as it was are removed; run without --only or --tex-only for new ones"
        )
    outdated |= _uncorrected_solutions(earlier, record)
    if earlier and force and (new := stage.path(NAME)).exists() and checksum(new) != checksum(out / NAME):
        shutil.copyfile(out / NAME, stage.path(PREVIOUS))
    aside = {LAYOUT} if _stage_layouts(record, stage, layouts, printed) else set()
    stage.commit(outdated | strays | aside, kept | aside, editable=["clave.csv"])


def _uncorrected_solutions(earlier: Record | None, record: Record) -> set[str]:
    """A correction outdates them and the key, though no question sheet."""
    if not earlier or exam_json(earlier.exam)["exercises"] == exam_json(record.exam)["exercises"]:
        return set()
    return {*KEY_FILES, *(each.files[name] for each in earlier.variants for name in ("solution", "solution_tex"))}


def _shows_otherwise(earlier: Record, record: Record) -> bool:
    designs = ((each.templates, each.exam.printing) for each in (earlier, record))
    before, after = ((templates, printing.paper, printing.scan, printing.answers_in) for templates, printing in designs)
    return any(changes(earlier, record)) or before != after
