"""Running poda beside a copy of examples/kind, and spoiling that copy."""

import os

from support import poda, write

TEMPLATES = "poda_queens/templates"


def beside(site, *arguments):
    return poda(*arguments, PYTHONPATH=os.pathsep.join([str(site), os.environ.get("PYTHONPATH", "")]))


def spoil(site, name, old, new):
    text = (site / name).read_text(encoding="utf-8")
    assert old in text
    write(site / name, text.replace(old, new))
