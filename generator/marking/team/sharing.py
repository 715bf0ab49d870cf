"""Writing a marker's folder: the record and the store, cut down to what they were given."""

import io
import json
from dataclasses import replace
from functools import partial
from pathlib import Path

from generator.errors import InputError, plural
from generator.exam.record.exam_json import NAME, Outputs, record_text, variant_json
from generator.exam.record.variants import Variant
from generator.files.staging import Stage, staged
from generator.marking.ledger import Ledger
from generator.marking.marks import Marks
from generator.marking.pile import ScannedPile, page_subject
from generator.marking.scope import NO_SEED, Scope
from generator.marking.storage.rows import Scan, Subject
from generator.marking.storage.store import STORE, Store
from generator.marking.storage.transfer import copy_scans
from generator.marking.team.merging import store_of, unmerged_work

AROUND_NAME = 3
QUALITY = 75


def write_share(ledger: Ledger, scope: Scope, folder: Path, author: str) -> None:
    """A folder that is there already is brought up to date, provided that all its work has been merged."""
    _check_target(ledger, scope, folder)
    task = Subject("task", name=folder.resolve().name)
    ledger.decide(author, lambda _: [(task, scope._asdict())])
    marks, store = ledger.marks(), Store(folder)
    with staged(folder, "share") as stage:
        _write_files(marks, scope, stage)
        if store.path.exists():
            with store.transaction(is_writing=True):
                _check_merged(ledger, folder)
                _fill(marks, scope, store, stage.files)
        else:
            (new := Store(stage.files)).create(marks.exam.mark)
            _fill(marks, scope, new, stage.files)
        for path in sorted(stage.files.iterdir(), key=lambda each: each.name != STORE):
            stage.commit_file(path.name)


def _check_target(ledger: Ledger, scope: Scope, folder: Path) -> None:
    if not folder.exists() or (folder.is_dir() and not any(not p.name.startswith(".") for p in folder.iterdir())):
        return
    store = store_of(folder) if folder.is_dir() else None
    if not store or not (earlier := store.note("scope")) or store.note("exam") != ledger.exam.mark:
        raise InputError(f"--out: {folder} is in use, and is not a marker's folder of this exam; give another")
    if earlier["who"] != scope.who:
        raise InputError(f"--out: {folder} is {earlier['who']}'s; give {scope.who} another")
    _check_merged(ledger, folder)


def _check_merged(ledger: Ledger, folder: Path) -> None:
    if unmerged := unmerged_work(ledger.marks(), folder):
        remedy = f'first run: poda merge "{ledger.folder}" "{folder}"'
        raise InputError(f"{folder} has {plural(len(unmerged), 'decision')} not yet merged; {remedy}")


def _write_files(marks: Marks, scope: Scope, stage: Stage) -> None:
    exam = marks.exam
    variants = [exam.variants[code] for code in scope.codes]
    if scope.parts:
        ordered = enumerate(sorted(variants, key=lambda each: each.code), 1)
        variants = [Variant(None, number, each.code, each.instances) for number, each in ordered]
    printing = exam.record.exam.printing.model_copy(update={"large_print": False})
    printed = replace(exam.record.exam, printing=printing)
    record = replace(exam.record, exam=printed, seed=NO_SEED, unlike={}, outputs=Outputs(), variants=variants)
    lines = (
        json.dumps(variant_json(each, printed, exam.exercises(each.code)), ensure_ascii=False) for each in variants
    )
    stage.write(NAME, record_text(record, lines))
    parts = [exam.composer.text("marking/wording", "part_name", marks.parts[key]) for key in scope.parts]
    guide = exam.composer.page("marking/share.html", scope=scope, parts=parts, heading=printed.heading)
    stage.write(f"{exam.file_words['read_me']}.html", guide)


def _fill(marks: Marks, scope: Scope, store: Store, record_folder: Path) -> None:
    scans = _scans_for(marks, scope)
    pages = {page_subject(scan) for scan in scans}
    entries = [
        each
        for each in marks.decisions.entries
        if scope.holds(each.subject) and (each.subject.kind != "page" or each.subject in pages)
    ]
    with store.transaction(is_writing=True):
        earlier, ids, keys = store.note("scope"), {each.id for each in entries}, {scan.key for scan in scans}
        has_same_parts = earlier and earlier["parts"] == list(scope.parts)
        stale = [scan for scan in store.scans() if not has_same_parts or scan.key not in keys]
        store.forget([each for each in store.entries() if each.id not in ids], stale)
        store.keep_note("scope", scope._asdict())
        kept = {(scan.key, scan.reading.problem) for scan in store.scans()}
        new = [scan for scan in scans if (scan.key, scan.reading.problem) not in kept]
        copy_scans(marks.exam.store, store, new, partial(_anonymous, marks, scope) if scope.parts else None)
        ledger = Ledger(record_folder, store)
        ledger.marks(time=entries[0].time if entries and not earlier else "")
        ledger.take(entries)


def _scans_for(marks: Marks, scope: Scope) -> list[Scan]:
    """Pages set aside stay with whoever has the whole exam."""
    if not scope.is_partial:
        return list(marks.scans)
    return [scan for code in scope.codes for scan in (*marks.pile.scans_of(code), *marks.pile.extras_of(code))]


def _anonymous(marks: Marks, scope: Scope, scan: Scan) -> bytes:
    """No picture, if those parts cannot be on its page; otherwise, with the printed name painted over."""
    from PIL import Image, ImageDraw

    pile, jpeg = marks.pile, marks.exam.store.picture(scan.id)
    if scan not in pile.scans_of(scan.reading.code):
        return jpeg
    if not _is_needed(pile, scope, scan):
        return b""
    layout, page = pile.layout(scan), Image.open(io.BytesIO(jpeg))
    scale = page.width / layout.size[0]
    for left, top, right, bottom in (each.rect for each in layout.names if each.page == scan.reading.page):
        sides = left - AROUND_NAME, top - AROUND_NAME, right + AROUND_NAME, bottom + AROUND_NAME
        ImageDraw.Draw(page).rectangle([side * scale for side in sides], "white")
    page.save(buffer := io.BytesIO(), "JPEG", quality=QUALITY)
    return buffer.getvalue()


def _is_needed(pile: ScannedPile, scope: Scope, scan: Scan) -> bool:
    """Students go on writing on the pages that ask nothing."""
    code = scan.reading.code
    items = [item for key, item in pile.exam.items(code).items() if scope.has_part(key)]
    labels = {item.label for item in items}
    return (
        scan.reading.page in pile.layout(scan).spare_pages
        or any(scan in pile.working_pages(code, item) for item in items)
        or any(spot.id.partition(".")[0] in labels for spot in pile.spots(scan))
    )
