"""Looking at an exam file, and editing it."""

import json
import re
import subprocess
import tomllib

import jsonschema
import pytest

import generator

from support import PODA, ROOT, exam_file, pdf_text, poda, run_exam, snapshot, wait_until, write


def test_a_preview_touches_no_recorded_exam_and_shows_none_of_its_variants(tmp_path):
    out = run_exam(tmp_path, variants=2, tex_only=False)
    before = {name: data for name, data in snapshot(out).items() if name.name != ".checksums"}
    shown = generator.make_preview(tmp_path / "exam.toml", seed="a-test-seed", out=out)
    assert before.items() <= snapshot(out).items()
    table = re.search(r"Estado Sucesores.*?Profundidad", pdf_text(shown.question))[0]
    assert table in pdf_text(shown.solution) and table not in pdf_text(out / "imprimir.pdf")
    assert "Modelo PRUEBA" in pdf_text(shown.key)


def test_watch_follows_the_exam_file_and_its_table_and_outlives_an_error(tmp_path):
    table = write(tmp_path / "t.csv", "Estado;Sucesores;Evaluación\nA;B C;0\nB;;1\nC;;2")
    exam_file(tmp_path, "table\nfile = 't.csv'", top="title = 'Primero'")
    log, question = tmp_path / "log", tmp_path / "output/exam-prueba/enunciado.pdf"

    def after_round(number):
        wait_until(lambda: log.read_text(encoding="utf-8").count("Waiting for changes") >= number)
        return pdf_text(question)

    def save(path, old, new):
        write(tmp_path / "saving", path.read_text(encoding="utf-8").replace(old, new)).replace(path)

    command = [*PODA, "preview", "exam.toml", "--watch", "--no-open"]
    with log.open("wb") as output, subprocess.Popen(command, cwd=tmp_path, stdout=output, stderr=output) as process:
        try:
            assert "Primero" in after_round(1)
            save(tmp_path / "exam.toml", "title", "titel")
            assert "Primero" in after_round(2) and "did you mean 'title'" in log.read_text(encoding="utf-8")
            save(tmp_path / "exam.toml", "titel = 'Primero'", "title = 'Segundo'")
            assert "Segundo" in after_round(3)
            save(table, "C;;2", "C;;4321")
            assert "4321" in after_round(4)
        finally:
            process.kill()
    assert not list(tmp_path.rglob("exam.json"))


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    """A validator from the schema that the starter file points to."""
    folder = tmp_path_factory.mktemp("init")
    poda("init", "curso/parcial.toml", cwd=folder)
    text = (folder / "curso/parcial.toml").read_text(encoding="utf-8")
    schema = json.loads((folder / "curso" / re.match(r"#:schema (\S+)", text)[1]).read_text(encoding="utf-8"))
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


@pytest.mark.parametrize("path", ["templates/exam.toml", "examples/parcial.toml", "tests/cases/release-1.0/class.toml"])
def test_the_schema_accepts_real_exam_files(editor, path):
    editor.validate(tomllib.loads((ROOT / path).read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    ("exercise", "is_valid"),
    [
        ({"kind": "tree", "depth": "end", "points": {"alphabeta": 2}, "room": 4}, True),
        ({"kind": "nim", "position": 7, "points": "1,5"}, True),
        ({"kind": "tree", "dept": 3}, False),
        ({"kind": "tree", "algorithms": ["bfs"]}, False),
        ({"kind": "graph", "algorithms": ["a-star"]}, False),
        ({"kind": "tabel"}, False),
    ],
)
def test_the_schema_knows_each_kinds_options(editor, exercise, is_valid):
    assert editor.is_valid({"exercise": [exercise]}) == is_valid
