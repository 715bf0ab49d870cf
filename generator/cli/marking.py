"""The commands that follow the exam: scan, mark, grades and demo."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

import generator
from generator.cli.console import progress_bar, show_in_browser
from generator.cli.options import AsJson, Author, ExamFolder, Folder, Jobs, NoOpen, cores, option
from generator.errors import plural

Port = Annotated[int, option("The page's port; by default, a free one.", "N")]
MOST_LINES = 30


def scan(
    folder: ExamFolder,
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FILE|FOLDER...", help="PDFs, pictures or zips of them; none, to see what is read."),
    ] = None,
    as_json: AsJson = False,
    jobs: Jobs = None,
    author: Author = None,
) -> None:
    """Read scanned or photographed pages of an exam."""
    with progress_bar() as progress:
        read = generator.scan(folder, files or (), jobs=cores(jobs), author=author, progress=progress)
    if as_json:
        print(json.dumps({"sheets": read.sheets, "unread": read.unread}))
    else:
        print(*_scan_report(read), f'Next: poda mark "{folder}"', sep="\n")


def _scan_report(read: "generator.Scanned") -> Iterator[str]:
    pages, doubts = (sum(len(sheet[key]) for sheet in read.sheets.values()) for key in ("pages", "doubtful"))
    exams = plural(len(read.sheets), "exam")
    yield f"{plural(pages, 'page')} of {exams} read so far; boxes and cells in doubt: {doubts:,}"
    missing = [
        f"{read.labels[code]}: page{'s' * (len(lost) > 1)} {', '.join(map(str, lost))}"
        for code, sheet in read.sheets.items()
        if (lost := sheet["missing"])
    ]
    aside = [
        f"{each['file']}{'' if each['page'] is None else ', page ' + str(each['page'])}: {each['reason']}"
        for each in read.unread
    ]
    absent = [read.labels[code] for code in read.absent]
    for title, lines in (("Missing pages", missing), ("Set aside", aside), ("No page at all", absent)):
        if lines:
            yield f"{title} ({len(lines):,}):"
            yield from (f"  {line}" for line in lines[:MOST_LINES])
            yield from ["  …the marking page lists them all"] * (len(lines) > MOST_LINES)


def mark(folder: ExamFolder, port: Port = 0, no_open: NoOpen = False, author: Author = None) -> None:
    """Mark an exam in the browser, with or without scans."""
    with progress_bar() as progress:
        page = generator.mark(folder, port=port, author=author, progress=progress)
    with page.server, suppress(KeyboardInterrupt):
        print(page.url, "Each mark is saved as you give it. Ctrl-C ends.", sep="\n", flush=True)
        if not no_open:
            show_in_browser(page.url)
        page.server.serve_forever()


def grades(
    folder: ExamFolder,
    worksheet: Annotated[Path | None, option("A Moodle assignment's grading worksheet, to fill in.", "FILE")] = None,
    out_of: Annotated[float | None, option("Scale notas.csv to the gradebook item's maximum.", "N")] = None,
    as_json: AsJson = False,
    jobs: Jobs = None,
) -> None:
    """Write the marks, a report, each student's corrected exam and Moodle's files."""
    with progress_bar() as progress:
        written = generator.make_grades(folder, worksheet=worksheet, out_of=out_of, jobs=cores(jobs), progress=progress)
    print(json.dumps({"students": written.students}) if as_json else _grades_report(written))


def _grades_report(written: "generator.Grades") -> str:
    states = Counter(each["state"] for each in written.students.values())
    others = [(states["absent"], "absent"), (states["unseen"], "not yet seen")]
    counts = [f"{plural(states['marked'], 'exam')} marked", f"{states['unfinished']:,} unfinished"]
    counts += [f"{count:,} {state}" for count, state in others if count]
    names = dict.fromkeys("".join(name.partition("/")[:2]) for name in written.files)
    return f"{', '.join(counts)}\nIn {written.out}: {', '.join(names)}"


def demo(out: Folder = None, port: Port = 0, no_open: NoOpen = False, jobs: Jobs = None) -> None:
    """Try marking on a simulated class, with no printer or scanner."""
    with progress_bar() as progress:
        written = generator.make_demo(out, jobs=cores(jobs), progress=progress)
    print("A simulated class has sat an exam, and its simulated scans are read.", _grades_report(written), sep="\n")
    print(f'Finish marking it on this page, then run: poda grades "{written.out}"')
    mark(written.out, port, no_open)
