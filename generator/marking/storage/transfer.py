"""Scans from one store to another."""

from collections.abc import Callable, Sequence

from generator.exam.record.layout import Layouts
from generator.marking.storage.rows import Scan
from generator.marking.storage.store import Store


def copy_scans(
    source: Store, target: Store, scans: Sequence[Scan], picture: Callable[[Scan], bytes] | None = None
) -> None:
    """With the layouts that they are read by. `picture` gives each another than its own."""
    layouts: Layouts = {}
    for code, printing in {(scan.reading.code, scan.reading.printing) for scan in scans} - target.printings():
        if stored := source.layout(code, printing):
            layouts.setdefault(code, []).append(stored)
    with target.transaction(is_writing=True):
        target.keep_layouts(layouts)
        target.add_scans((scan, picture(scan) if picture else source.picture(scan.id)) for scan in scans)
        target.keep_comparisons(source.comparisons())
