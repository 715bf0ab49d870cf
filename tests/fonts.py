"""Measures characters in real TeX. `python tests/fonts.py` rewrites generator/figures/widths.json."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

from pylatex.utils import escape_latex

from generator.formats.latex.document import shell
from generator.formats.latex.escape import REPLACEMENTS
from generator.text.composer import Composer

FONTS = {"roman": "ec-lmr8", "bold": "ec-lmbx8", "body": "ec-lmr10", "bodybold": "ec-lmbx10"}
RANGES = [(0x20, 0x7E), (0xA0, 0x17F), (0x1C4, 0x21B), (0x1E00, 0x1EFF)]
CANDIDATES = [chr(c) for low, high in RANGES for c in range(low, high + 1) if c != 0xAD]
SIGNS = "✓✔✗✘←↑↓↔↕↖↗↘↙⇐⇒⇔≠≈≡≪≫∀∃∅∈∉∧∨∩∪⊂⊃⊆⊇•★■□▲▼△▽⌈⌉⌊⌋⟨⟩⁰⁴⁵⁶⁷⁸⁹⁺⁻ⁿ"
CANDIDATES += "–—‘’“”„…€αβγπΣ−∞≤≥→" + SIGNS
WIDTHS = Path(__file__).parents[1] / "generator/figures/widths.json"


def measure(folder):
    """The characters that TeX sets without an error, and their widths in each font."""
    before, after = shell(Composer())
    lines = [f"\\font\\font{name}={font} at 10pt" for name, font in FONTS.items()]
    for index, character in enumerate(CANDIDATES):
        text = REPLACEMENTS[ord(character)] if character in "[]^%" else escape_latex(character)
        for name in FONTS:
            lines.append(f"\\sbox0{{\\font{name}{{}}{text}}}\\typeout{{width {index} {name} \\the\\wd0}}x\\par")
    (folder / "fonts.tex").write_text(before + "\n".join(lines) + after, encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "fonts.tex"]
    output = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", timeout=300).stdout
    widths, failed = {}, False
    for line in output.splitlines():
        failed |= line.startswith("!")
        if match := re.match(r"width (\d+) (\w+) ([\d.]+)pt", line):
            if not failed:
                widths.setdefault(CANDIDATES[int(match[1])], {})[match[2]] = round(float(match[3]) * 100)
            failed = False
    return {"characters": "".join(widths), **{name: [w[name] for w in widths.values()] for name in FONTS}}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        WIDTHS.write_text(json.dumps(measure(Path(scratch)), ensure_ascii=False) + "\n", encoding="utf-8")
