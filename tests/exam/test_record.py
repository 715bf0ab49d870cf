"""Fair shares, reruns and what survives a failure."""

import errno
import os
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

import generator
from generator.kinds.trees.problem import TreeProblem

from support import CASES, PODA, exam_file, poda, record, snapshot, write


def run(folder, out="out", names=None, kinds=("table",), **settings):
    roster = write(folder / "class.txt", "\n".join(names)) if names else None
    settings = {"tex_only": True, **settings}
    return generator.make_exam(exam_file(folder, *kinds), roster=roster, out=folder / out, **settings).out


def by_student(out):
    return {v["student"]["name"]: (v["code"], v["exercises"]) for v in record(out)["variants"]}


def test_a_students_exam_depends_on_no_one_else(tmp_path):
    kinds = ("table", "tictactoe", "theory")
    first = by_student(run(tmp_path, "a", ["Ana", "Bea", "Eva"], kinds, seed="s"))
    second = by_student(run(tmp_path, "b", ["Zoe", "Eva", "Ana", "Bea"], kinds, seed="s"))
    assert first == {name: second[name] for name in first}


def test_each_exercise_has_its_own_stream(tmp_path):
    kinds = ["table\nid = 'a'", "table\nid = 'b'"]
    a, b = (e["instance"] for e in record(run(tmp_path, "x", kinds=kinds, seed="s"))["variants"][0]["exercises"])
    reordered = record(run(tmp_path, "y", kinds=["tree", *kinds[::-1]], seed="s"))["variants"][0]["exercises"]
    assert a != b and [e["instance"] for e in reordered[1:]] == [b, a]


def test_output_depends_on_neither_jobs_nor_hash_seed(tmp_path):
    for jobs in ("1", "2"):
        poda("exam", "--variants", 8, "--seed", "s", "--jobs", jobs, "--out", tmp_path / jobs, PYTHONHASHSEED=jobs)
    assert len(snapshot(tmp_path / "1")) == 8 * 4 + 6
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "2")


def test_scarce_instances_are_spread_evenly(tmp_path, caplog):
    out = run(tmp_path, names=[f"Estudiante {n}" for n in range(100)], kinds=["nim"])
    uses = Counter(v["exercises"][0]["instance"]["position"] for v in record(out)["variants"])
    assert max(uses.values()) - min(uses.values()) <= 1
    assert f"only {len(uses)} good instances for 100 variants" in caplog.text


def test_running_again_only_adds_new_students(tmp_path):
    out = run(tmp_path, names=["Ana", "Bea"])
    seed, before = record(out)["seed"], by_student(out)
    write(out / "examenes/notas.txt", "mine")
    after = by_student(run(tmp_path, names=["Eva", "Ana"]))
    assert len(seed) == 32 and record(out)["seed"] == seed
    assert after.keys() == {"Ana", "Bea", "Eva"} and all(after[name] == before[name] for name in before)
    assert (out / "examenes/notas.txt").exists()
    assert record(run(tmp_path, "other"))["seed"] != seed


def test_tex_only_keeps_the_printed_files(tmp_path, caplog):
    out = run(tmp_path, names=["Ana"], tex_only=False)
    run(tmp_path, names=["Ana", "Bea"])
    assert (out / "imprimir.pdf").exists() and "lack the new variants" in caplog.text


def test_a_corrected_name_or_id_keeps_its_exam(tmp_path):
    [before] = by_student(run(tmp_path, names=["Nombre;DNI", "Luis Paz;1"])).values()
    assert by_student(run(tmp_path, names=["Nombre;DNI", "Luis Páz;01"], force=True)) == {"Luis Páz": before}


def test_a_page_never_overwrites_another_kind_of_file(tmp_path):
    with pytest.raises(generator.InputError, match=r"not a \.html file"):
        generator.make_drill(["table"], count=1, out=run(tmp_path) / "exam.json")


def test_a_list_exported_with_more_columns_has_the_same_students(tmp_path):
    before = by_student(run(tmp_path, names=["Ana Gil"]))
    assert by_student(run(tmp_path, names=["Nombre;DNI", "Ana Gil;01"])) == before
    assert len(record(tmp_path / "out")["variants"]) == 1


@pytest.mark.parametrize("change", [{"seed": "other"}, {"kinds": ["tree"]}, {"names": ["Ana"]}])
def test_a_change_needs_force(change, tmp_path):
    before = snapshot(out := run(tmp_path, variants=2))
    with pytest.raises(generator.InputError, match="--force"):
        run(tmp_path, **change)
    assert snapshot(out) == before
    run(tmp_path, force=True, **change)
    listed = {v["files"][name] for v in record(out)["variants"] for name in ("exam_tex", "solution_tex")}
    assert (out / "exam-previous.json").read_bytes() == before[Path("exam.json")] != (out / "exam.json").read_bytes()
    assert {f"tex/{path.name}" for path in out.glob("tex/*")} == {*listed, "tex/clave.tex"}


def test_a_record_prints_again_without_drawing_or_its_files(tmp_path, monkeypatch):
    shutil.copy(CASES / "table-deep.csv", tmp_path / "mine.csv")
    out = run(tmp_path, kinds=["tree", "table\nfile = 'mine.csv'"], variants=2, tex_only=False)
    (tmp_path / "mine.csv").unlink()
    monkeypatch.delattr(TreeProblem, "draw")
    assert snapshot(generator.make_exam(out / "exam.json", out=tmp_path / "again").out) == snapshot(out)


@pytest.mark.parametrize("damage", [('"format": 2', '"format": 3'), ('"values"', '"v"'), ('"code": "', '"code": "../')])
def test_a_damaged_record_is_refused(damage, tmp_path):
    text = (run(tmp_path) / "exam.json").read_text(encoding="utf-8")
    with pytest.raises(generator.InputError, match=r"newer|damaged"):
        generator.make_exam(write(tmp_path / "a.json", text.replace(*damage)), out=tmp_path / "b", tex_only=True)


def test_a_tex_failure_shows_its_line_and_keeps_log_and_earlier_output(tmp_path):
    before = snapshot(out := run(tmp_path, tex_only=False))
    write(tmp_path / "mine/latex/preamble.tex", "\\nosuchmacro\n")
    with pytest.raises(generator.PodaError, match=r"(?s)Undefined control sequence.*nosuchmacro.*tex-error\.log"):
        run(tmp_path, variants=2, tex_only=False, templates=tmp_path / "mine")
    assert {name: data for name, data in snapshot(out).items() if name.stem != "tex-error"} == before
    assert b"nosuchmacro" in (out / "tex-error.log").read_bytes()


def test_a_full_disk_leaves_earlier_output(tmp_path, monkeypatch):
    before = snapshot(out := run(tmp_path, tex_only=False))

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
    before = snapshot(out := run(tmp_path))
    write(tmp_path / "mine/latex/preamble.tex", "\\def\\forever{\\forever}\\forever\n")
    command = [*PODA, "exam", tmp_path / "exam.toml", "--variants", "9", "--out", out, "--templates", tmp_path / "mine"]
    # A test run started in the background inherits an ignored SIGINT.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    process = subprocess.Popen(command, start_new_session=True, stderr=subprocess.PIPE, text=True, preexec_fn=heed)
    try:
        while not list(out.glob(".poda-*/scratch/*.log")):
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(stop)
        assert "interrupted" in process.communicate(timeout=60)[1]
    except BaseException:
        os.killpg(process.pid, signal.SIGKILL)
        raise
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
    assert process.returncode == 1 and snapshot(out) == before
