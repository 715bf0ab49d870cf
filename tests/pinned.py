"""What the stored records print, sentence by sentence. `python tests/pinned.py` rewrites tests/cases/pinned."""

import re
import tempfile
from pathlib import Path

import generator

from support import CASES, pdf_text

RECORDS = ("numbered", "class")
PINNED = CASES / "pinned"


def printed(name, out):
    """The first variant's sheets and the key, by the name of the file that pins each."""
    exam = generator.make_exam(CASES / "release-1.0" / f"{name}.json", out=out)
    files = next(iter(exam.variants.values()))
    sheets = {"question": files["exam"], "solution": files["solution"], "key": "clave.pdf"}
    return {
        f"{name}-{sheet}.txt": re.sub(r"(?<=[.?]) ", "\n", pdf_text(out / file)) + "\n"
        for sheet, file in sheets.items()
    }


if __name__ == "__main__":
    PINNED.mkdir(exist_ok=True)
    for name in RECORDS:
        with tempfile.TemporaryDirectory() as scratch:
            for file, text in printed(name, Path(scratch)).items():
                (PINNED / file).write_text(text, encoding="utf-8", newline="\n")
