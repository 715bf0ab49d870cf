"""What the stored records print, sentence by sentence. `python tests/pinned.py` rewrites tests/cases/pinned."""

import re
import tempfile
from pathlib import Path

import generator

from support import CASES, pdf_text

RECORDS = {"numbered": "release-1.0", "class": "release-1.0", "every-kind": "release-1.1"}
PINNED = CASES / "pinned"


def printed(name, out):
    """The key and the first variant's sheets, or one's in each language, by the name of the file that pins each."""
    exam = generator.make_exam(CASES / RECORDS[name] / f"{name}.json", out=out)
    sheets = {"key": "clave.pdf"}
    for prefix, files in zip(("es-", "en-") if name == "every-kind" else ("",), exam.variants.values(), strict=False):
        sheets |= {f"{prefix}question": files["exam"], f"{prefix}solution": files["solution"]}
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
