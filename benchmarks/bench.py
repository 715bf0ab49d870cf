"""Times whole exams beside one pdflatex run of reference.tex. docs/performance.md has the method and figures."""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
CLASS, DIFFICULTIES = 150, ("easy", "medium", "hard")


def timed(command, folder):
    """Seconds on the clock, and the peak memory in MB of the largest process (unknown on Windows)."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    if hasattr(os, "wait4"):
        _, status, usage = os.wait4(process.pid, 0)
        peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    else:
        status, peak = process.wait(), float("nan")
    if status:
        sys.exit(f"{command[0]} failed")
    return time.perf_counter() - start, peak


def measure(variants, jobs, seed, folder, spec=HERE / "exam.toml", flags=()):
    """The reference is timed on both sides of the exam, because a machine's speed drifts."""
    reference = ["pdflatex", "-interaction=batchmode", "reference.tex"]
    exam = [sys.executable, "-m", "generator", "exam", str(spec), "--out", "exam", *flags]
    before = [timed(reference, folder)[0] for _ in range(2)]
    seconds, peak = timed([*exam, "--variants", str(variants), "--jobs", str(jobs), "--seed", seed], folder)
    after = [timed(reference, folder)[0] for _ in range(2)]
    shutil.rmtree(folder / "exam")
    yardstick = statistics.median(before + after)
    return seconds / yardstick, seconds, yardstick, peak


def time_kinds(kinds, jobs, folder):
    """A class of 150, with one exercise."""
    print("| Kind |", " | ".join(DIFFICULTIES), "|")
    for kind in kinds:
        ratios = []
        for difficulty in DIFFICULTIES:
            (spec := folder / "kind.toml").write_text(f'[[exercise]]\nkind = "{kind}"\ndifficulty = "{difficulty}"\n')
            ratios.append(measure(CLASS, jobs, "benchmark-of-kinds", folder, spec)[0])
        print(f"| `{kind}` |", " | ".join(f"{each:.1f}" for each in ratios), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", type=int, default=[1, 300])
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--kinds", nargs="+", help="time a class of each of these kinds instead, in reference runs")
    parser.add_argument("--no-solutions", dest="flags", action="append_const", const="--no-solutions", default=[])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copy(HERE / "reference.tex", scratch)
        if arguments.kinds:
            time_kinds(arguments.kinds, arguments.jobs, Path(scratch))
            return
        print("variants   seconds   reference   ratio (least-most)   peak MB")
        for variants in arguments.variants:
            seeds = (f"benchmark-{repeat}" for repeat in range(arguments.repeats))
            runs = sorted(
                measure(variants, arguments.jobs, seed, Path(scratch), flags=arguments.flags) for seed in seeds
            )
            ratio, seconds, yardstick, _ = runs[len(runs) // 2]
            spread, peak = f"({runs[0][0]:.2f}-{runs[-1][0]:.2f})", max(run[3] for run in runs)
            print(
                f"{variants:8} {seconds:9.2f} {yardstick:11.2f} {ratio:7.2f} {spread:14} {peak:7.0f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
