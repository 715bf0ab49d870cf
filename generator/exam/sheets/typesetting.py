"""A class's LaTeX files as PDFs, in few runs of TeX."""

import math
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from generator.exam.record.layout import Layouts
from generator.exam.record.variants import Variant
from generator.exam.sheets.scannable import SheetContents, stamp
from generator.files.staging import Stage
from generator.running.tex import Typeset, Typesetter
from generator.running.workers import Progress, with_tex

# Sheets per TeX run. Batches do not depend on --jobs, so neither does the output.
QUESTIONS_PER_RUN = 150
SOLUTIONS_PER_RUN = 150
# The core that typesets the key gets fewer questions: so many of its entries take as long as one of them.
ENTRIES_PER_QUESTION = 4


class TypesettingJob(NamedTuple):
    """What every batch shares. `forms` has, by code, the question sheets that will be scanned."""

    stage: Stage
    shell: tuple[str, str]
    workers: Executor
    jobs: int
    progress: Progress
    seed: str = ""
    forms: Mapping[str, SheetContents] = {}


class Batch(NamedTuple):
    """`sources` are .tex files whose bodies are typeset in one run, then cut into `targets`."""

    name: str
    sources: list[Path]
    targets: list[Path]
    forms: Sequence[SheetContents] = ()


def typeset(
    job: TypesettingJob,
    variants: list[Variant],
    others: list[str],
    stacks: dict[str, list[Variant]],
    has_solutions: bool = True,
) -> Layouts:
    """`others` name whole-class documents, and `stacks` the files that join several question sheets.

    Questions and solutions never share a run, so no answer can end up inside a question's file.
    """
    stage = job.stage
    questions = list(_batches(job, "exam", variants, QUESTIONS_PER_RUN, len(variants) // ENTRIES_PER_QUESTION))
    solved = variants if has_solutions else []
    solutions = list(_batches(job, "solution", solved, SOLUTIONS_PER_RUN)) if solved else [Batch("key", [], [])]
    solutions[0].sources.extend(stage.path(f"tex/{name}.tex") for name in others)
    solutions[0].targets.extend(stage.path(f"{name}.pdf") for name in others)
    done = with_tex(
        partial(typeset_batch, job),
        [*solutions, *questions],
        job.jobs,
        len(variants) + len(solved) + len(others),
        job.progress,
    )
    from generator.formats.pdf import join_for_duplex

    places = {variant.code: index for index, variant in enumerate(variants)}
    piles = {stage.path(name): [places[variant.code] for variant in stack] for name, stack in stacks.items()}
    join_for_duplex([run for run, _ in done[len(solutions) :]], piles)
    return {code: layout for _, layouts in done for code, layout in layouts.items()}


def _batches(
    job: TypesettingJob, sheet: str, variants: Sequence[Variant], most: int, lighter: int = 0
) -> Iterator[Batch]:
    """Of equal sizes, but for the last, which has up to `lighter` sheets fewer."""
    runs = math.ceil(len(variants) / most)
    lighter = min(lighter, most // 2) if runs > 1 else 0
    size = math.ceil((len(variants) + lighter) / runs)
    for start, end in pairwise([*range(0, len(variants), size), len(variants)]):
        files = [variant.files for variant in variants[start:end]]
        sources, targets = ([job.stage.path(each[name]) for each in files] for name in (f"{sheet}_tex", sheet))
        forms = [job.forms[variant.code] for variant in variants[start:end] if sheet == "exam" and job.forms]
        yield Batch(f"{sheet}-{start}", sources, targets, forms)


def typeset_batch(job: TypesettingJob, typesetter: Typesetter, batch: Batch) -> tuple[Typeset, Layouts]:
    before, after = job.shell
    bodies = (source.read_text(encoding="utf-8")[len(before) : -len(after)] for source in batch.sources)
    source = job.stage.scratch / f"{batch.name}.tex"
    source.write_text("".join([before, *bodies, after]), encoding="utf-8")
    done = typesetter.run(source)
    from generator.formats.pdf import cut

    layouts = job.workers.submit(stamp, done, batch.forms, job.seed).result() if batch.forms else {}
    job.workers.submit(cut, done, batch.targets).result()
    return done, layouts
