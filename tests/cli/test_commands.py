import json
import shutil
import subprocess
import sys
import zipfile

import pytest
from typer.testing import CliRunner

from generator.cli.main import app
from generator.text.sources import built_in_names

from support import CASES, KINDS, ROOT, exam_file, poda, record, write


def test_every_error_of_an_exam_file_at_once_with_place_and_spelling(tmp_path):
    lines = [
        'titel = "x"',
        "[[exercise]]",
        'kind = "tree"',
        "dept = 3",
        'order = "statc"',
        "[[exercise]]",
        'kind = "tabel"',
    ]
    result = poda("exam", write(tmp_path / "e.toml", "\n".join(lines)), "--roster", "absent.csv", cwd=tmp_path)
    assert result.returncode == 2 and not (tmp_path / "output").exists()
    for place, spelling in [("line 1", "title"), ("line 4", "depth"), ("line 5", "static"), ("line 7", "table")]:
        assert any(place in line and f"did you mean '{spelling}'" in line for line in result.stderr.splitlines())
    assert "absent.csv" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["exam", "--variants", "999999"], "limit is 1 to 5,000"),
        (["exam", "--variants", "2", "--roster", "x"], "not both"),
        (["exam", "--variant", "2"], "--variants"),
        (["practice", "tre", "--difficulty", "hard"], "did you mean 'tree'"),
        (["solve", CASES / "table-small.csv", "--convention", "sof"], "did you mean 'soft'"),
        (["solve", CASES / "table-small.csv", "--depth", "0"], "depth"),
        (["solve", "hanoi:AA:C", "--algorithm", "bfs", "--weight", "2"], "only astar"),
        (["practice", "graph", "--convention", "soft"], "none of these kinds"),
        (["solve", "nothing.csv"], "cannot be read"),
        (["solve", "tictactoe:.../.../...:X"], "past the limit of 600"),
    ],
)
def test_wrong_input_exits_2(arguments, message, tmp_path):
    result = poda(*arguments, cwd=tmp_path)
    assert result.returncode == 2 and message in result.stderr


def test_without_tex(tmp_path):
    result = poda("exam", cwd=tmp_path, PATH="")
    assert result.returncode == 1 and "pdflatex is not installed" in result.stderr
    assert poda("exam", "--tex-only", cwd=tmp_path, PATH="").returncode == 0
    assert [e["kind"] for e in record(tmp_path / "output/examen")["variants"][0]["exercises"]][:3] == [
        "theory",
        "tree",
        "table",
    ]
    result = poda("solve", CASES / "table-wrong-turn.csv", "--depth", 3, "--json", PATH="")
    assert json.loads(result.stdout)["value"] == 5 and "warning" in result.stderr


def test_init_writes_an_exam_that_works_and_overwrites_nothing(tmp_path):
    assert poda("init", cwd=tmp_path).returncode == 0
    assert poda("init", cwd=tmp_path).returncode == 2
    assert poda("templates", cwd=tmp_path).returncode == 0
    result = poda("exam", "examen.toml", "--templates", "plantillas", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert (tmp_path / "output/examen/imprimir.pdf").exists()


def test_solve_prints_a_summary_and_writes_both_sheets(tmp_path):
    result = poda("solve", "nim:7", "--depth", 3, "--order", "static", cwd=tmp_path)
    assert "Move: 5   Value: 1" in result.stdout
    assert sorted(path.name for path in tmp_path.glob("output/nim-7/*.pdf")) == ["enunciado.pdf", "solucion.pdf"]


def test_kinds_lists_options_and_parts():
    listing = poda("kinds").stdout
    assert all(f"\n{kind}: " in listing for kind in KINDS)
    assert "minimax, alphabeta, unvisited, compare, whatif" in listing


def test_help_loads_no_heavy_library():
    imported = poda("--help", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "typer" in imported and not any(name in imported for name in ("sympy", "networkx", "pydantic", "jinja2"))


def test_the_wheel_has_every_module_and_template(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "output", "build", "node_modules", "*.egg-info"))
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True, timeout=300)
    names = set(zipfile.ZipFile(next(source.glob("dist/*.whl"))).namelist())
    assert {f"generator/templates/{name}" for name in built_in_names()} <= names
    modules = [path for path in (ROOT / "generator").rglob("*") if path.suffix in (".py", ".json")]
    assert {path.relative_to(ROOT).as_posix() for path in modules} <= names


@pytest.mark.skipif(sys.platform == "win32", reason="needs make")
def test_make_passes_awkward_values_as_single_words():
    command = ["make", "-n", "exams", "SPEC=Mis exámenes/IA (1º).toml", "SEED=it's $HOME", "N=30"]
    shown = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True, timeout=300).stdout
    assert "exam  'Mis exámenes/IA (1º).toml' --variants '30' --seed 'it'\\''s $HOME'" in shown


def test_a_preview_is_opened_by_its_address(tmp_path, monkeypatch):
    monkeypatch.setattr("webbrowser.open", (opened := []).append)
    command = ["preview", str(exam_file(tmp_path, "table")), "--out", str(tmp_path / "a b&c")]
    assert CliRunner().invoke(app, command).exit_code == 0
    [address] = opened
    assert address.startswith("file:///") and "a%20b%26c" in address and address.endswith(".pdf")
