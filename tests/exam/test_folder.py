"""The output folder: what survives a slip, a failure or a second run."""

import errno
import os
import signal
import subprocess
import sys
from functools import partial
from itertools import count
from pathlib import Path

import pytest

import generator
from generator import limits
from generator.files.staging import staged

from support import PODA, exam_file, poda, record, run_exam, snapshot, wait_until, write


def test_a_page_never_overwrites_another_kind_of_file(tmp_path):
    with pytest.raises(generator.InputError, match=r"not a \.html file"):
        generator.make_drill(["table"], count=1, out=run_exam(tmp_path) / "exam.json")


def test_a_tex_failure_shows_its_line_and_keeps_log_and_earlier_output(tmp_path):
    before = snapshot(out := run_exam(tmp_path, tex_only=False))
    write(tmp_path / "mine/latex/preamble.tex", "\\nosuchmacro\n")
    with pytest.raises(generator.PodaError, match=r"(?s)Undefined control sequence.*nosuchmacro.*tex-error\.log"):
        run_exam(tmp_path, variants=2, tex_only=False, templates=tmp_path / "mine")
    assert {name: data for name, data in snapshot(out).items() if name.stem != "tex-error"} == before
    assert b"nosuchmacro" in (out / "tex-error.log").read_bytes()


def test_a_full_disk_leaves_earlier_output(tmp_path, monkeypatch):
    before = snapshot(out := run_exam(tmp_path, tex_only=False))

    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    spec = exam_file(tmp_path, "table")
    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(OSError, match="No space"):
        generator.make_exam(spec, variants=2, out=out)
    assert snapshot(out) == before


@pytest.mark.skipif(sys.platform == "win32", reason="process groups are POSIX")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_leaves_earlier_output_and_no_process(stop, tmp_path):
    before = snapshot(out := run_exam(tmp_path))
    write(tmp_path / "mine/latex/preamble.tex", "\\def\\forever{\\forever}\\forever\n")
    command = [*PODA, "exam", tmp_path / "exam.toml", "--variants", "9", "--out", out, "--templates", tmp_path / "mine"]
    # A test run started in the background inherits an ignored SIGINT.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    process = subprocess.Popen(command, start_new_session=True, stderr=subprocess.PIPE, text=True, preexec_fn=heed)
    try:
        wait_until(lambda: list(out.glob(".poda-*/scratch/*.log")))
        process.send_signal(stop)
        assert "interrupted" in process.communicate(timeout=60)[1]
    except BaseException:
        os.killpg(process.pid, signal.SIGKILL)
        raise
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
    assert process.returncode == 1 and snapshot(out) == before


def contents(folder):
    return set(snapshot(folder).values())


@pytest.mark.parametrize("slip", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:500])])
def test_without_its_record_a_folder_is_not_mixed_with_another_exam(slip, tmp_path):
    out = run_exam(tmp_path, variants=2, tex_only=False)
    slip(out / "exam.json")
    before = snapshot(out)
    with pytest.raises(generator.InputError, match=r"no exam\.json|not valid JSON"):
        run_exam(tmp_path, seed="another-seed")
    assert snapshot(out) == before
    run_exam(tmp_path, seed="another-seed", force=True)
    assert snapshot(out / "anteriores/1") == {name: data for name, data in before.items() if name.name != ".checksums"}
    assert len(list(out.glob("tex/*"))) == 3 and not [*out.glob("*.pdf"), *out.glob("examenes/*")]


def test_a_record_that_was_moved_away_prints_back_into_its_folder(tmp_path):
    before = snapshot(out := run_exam(tmp_path, variants=2))
    moved = (out / "exam.json").replace(tmp_path / "moved.json")
    assert snapshot(generator.make_exam(moved, out=out, tex_only=True).out) == before


def test_an_older_record_does_not_orphan_later_sheets(tmp_path):
    older = (run_exam(tmp_path, variants=1) / "exam.json").read_bytes()
    (run_exam(tmp_path, variants=2) / "exam.json").write_bytes(older)
    with pytest.raises(generator.InputError, match=r"002-.*does not list"):
        run_exam(tmp_path)


def test_every_replaced_record_is_kept(tmp_path):
    records = [(run_exam(tmp_path, seed=f"seed-number-{n}", force=True) / "exam.json").read_bytes() for n in range(4)]
    assert [(tmp_path / f"out/anteriores/{n}/exam.json").read_bytes() for n in (1, 2, 3)] == records[:3]
    assert (tmp_path / "out/exam-previous.json").read_bytes() == records[2]


def test_marks_typed_into_the_key_are_never_overwritten(tmp_path, caplog):
    out = run_exam(tmp_path, tex_only=False)
    marked = (out / "clave.csv").read_bytes() + b"7,5"
    (out / "clave.csv").write_bytes(marked)
    assert (run_exam(tmp_path, tex_only=False) / "clave.csv").read_bytes() == marked
    run_exam(tmp_path, variants=2, tex_only=False)
    assert (out / "anteriores/1/clave.csv").read_bytes() == marked != (out / "clave.csv").read_bytes()
    assert "may hold your own work: clave.csv" in caplog.text


def test_a_users_files_with_podas_names_are_never_lost(tmp_path):
    out = run_exam(tmp_path)
    sheet = record(out)["variants"][0]["files"]["exam_tex"]
    names = ["imprimir.pdf", "exam-previous.json", "tex-error.log", "tex/clave.tex", "examenes/BCDFG.pdf", sheet]
    own = {write(out / name, f"my own {name}").read_bytes() for name in names}
    run_exam(tmp_path, seed="another-seed", force=True, tex_only=False)
    assert own <= contents(out) and (out / "tex-error.log").exists() and (out / "examenes/BCDFG.pdf").exists()


def test_a_solved_problem_overwrites_only_its_own_files(tmp_path):
    own = write(tmp_path / "solucion.pdf", "mine").read_bytes()
    for pile in (6, 7):
        generator.solve(f"nim:{pile}", depth=2).write(tmp_path)
    assert contents(tmp_path / "anteriores") == {own}


def failing_moves(monkeypatch, fails):
    moves, real = count(), Path.replace

    def replace(source, target):
        if fails(next(moves)):
            raise OSError(errno.EACCES, "Permission denied", str(source))
        return real(source, target)

    monkeypatch.setattr(Path, "replace", replace)


def test_a_failure_at_any_move_leaves_the_earlier_output(tmp_path, monkeypatch):
    before = snapshot(out := run_exam(tmp_path))
    for failing in range(12):
        with monkeypatch.context() as patch, pytest.raises(OSError, match="denied"):
            failing_moves(patch, failing.__eq__)
            run_exam(tmp_path, seed="another-seed", force=True)
        assert snapshot(out) == before, failing


def test_moves_that_cannot_be_undone_are_admitted_and_undone_by_the_next_run(tmp_path, monkeypatch):
    before = snapshot(out := run_exam(tmp_path))
    with monkeypatch.context() as patch, pytest.raises(generator.PodaError, match="mixes old and new"):
        failing_moves(patch, lambda move: move > 7)
        run_exam(tmp_path, seed="another-seed", force=True)
    assert snapshot(run_exam(tmp_path, seed=None)) == before == snapshot(out)


@pytest.fixture
def stuck(tmp_path):
    """A run whose TeX never ends, with worker processes."""
    run_exam(tmp_path)
    write(tmp_path / "mine/latex/preamble.tex", "\\def\\forever{\\message{.}\\forever}\\forever\n")
    command = [*PODA, "exam", "exam.toml", "--variants", "9", "--jobs", "2", "--out", "out", "--templates", "mine"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: list(tmp_path.glob("out/.poda-*/scratch/*.log")))
            yield process
        finally:
            process.kill()


def test_two_runs_never_share_a_folder(stuck, tmp_path):
    with pytest.raises(generator.PodaError, match="another poda is writing"):
        run_exam(tmp_path, variants=2)
    assert stuck.poll() is None and list(tmp_path.glob("out/.poda-*/files/exam.json"))


def test_the_next_run_clears_what_a_killed_one_left(stuck, tmp_path):
    stuck.kill()
    stuck.wait(timeout=60)
    write(tmp_path / "out/.poda-k3j2h1/files/exam.json", "left by release 1.0.0")
    wait_until(lambda: poda("exam", "exam.toml", "--out", "out", "--tex-only", cwd=tmp_path).returncode == 0)
    assert not list(tmp_path.glob("out/.poda-*")) and len(record(tmp_path / "out")["variants"]) == 1


def test_staged_files_inherit_the_folders_permissions(tmp_path):
    """On Windows, files keep the permissions of the folder in which they were made."""
    with staged(tmp_path, "test") as stage:
        (plain := tmp_path / "plain").mkdir()
        assert stage.folder.stat().st_mode == stage.files.stat().st_mode == plain.stat().st_mode


def test_a_tex_timeout_is_named_whatever_its_exit_code(tmp_path, monkeypatch):
    class AsOnWindows(subprocess.Popen):
        def wait(self, timeout=None):
            self.returncode = abs(super().wait(timeout))
            return self.returncode

    monkeypatch.setattr(subprocess, "Popen", AsOnWindows)
    monkeypatch.setattr(limits, "TEX_SECONDS", 1)
    write(tmp_path / "mine/latex/preamble.tex", "\\def\\forever{\\forever}\\forever\n")
    with pytest.raises(generator.PodaError, match="passed the limit of 1 s"):
        run_exam(tmp_path, tex_only=False, templates=tmp_path / "mine")


def test_solutions_may_be_left_for_a_later_run_which_changes_no_question_sheet(tmp_path):
    spec, out = exam_file(tmp_path, "table", top="scan = true"), tmp_path / "out"
    said = poda("exam", spec, "--variants", 2, "--out", out, "--no-solutions").stdout
    files, before = [each["files"] for each in record(out)["variants"]], snapshot(out)
    assert "run again" in said and (out / "clave.pdf").exists() and not (out / "soluciones").exists()
    poda("exam", spec, "--variants", 2, "--out", out)
    after = snapshot(out)
    assert all(Path(each["solution"]) in after for each in files)
    assert all(before[Path(name)] == after[Path(name)] for name in ("exam.json", "layout.json", files[0]["exam"]))
    poda("exam", spec, "--variants", 2, "--out", out, "--no-solutions")
    assert all((out / each["solution"]).exists() for each in files)
