"""Installs poda with the lowest version of each dependency that it declares, and uses it from class list to grades."""

import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FINAL, MIDTERM = (str(ROOT / "examples" / name) for name in ("final.toml", "parcial.toml"))
JOBS = [
    ["-m", "generator", "exam", FINAL, "--variants", "2"],
    ["-m", "generator", "moodle", MIDTERM, "--variants", "1"],
    ["-m", "generator", "drill", "--count", "25", "--no-open"],
    ["-m", "generator", "slides", "[[3, 5], [2, 9]]"],
    # The demo prints a class, scans it, marks it and writes its grades.
    ["-c", "import generator; generator.mark(generator.make_demo('demo').out).server.server_close()"],
    ["-m", "generator", "grades", "demo"],
]


def main():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        python = Path(folder, "Scripts" if sys.platform == "win32" else "bin", "python")
        install = ["-m", "pip", "install", "--quiet", ROOT, *(each.replace(">=", "==") for each in declared)]
        for arguments in (install, *JOBS):
            subprocess.run([python, *arguments], cwd=folder, check=True)


if __name__ == "__main__":
    main()
