"""Running again: who keeps their exam."""

from pathlib import Path

import pytest

import generator

from support import by_student, record, run_exam, snapshot, write


def test_running_again_only_adds_new_students(tmp_path):
    out = run_exam(tmp_path, names=["Ana", "Bea"], seed=None)
    seed, before = record(out)["seed"], by_student(out)
    write(out / "examenes/notas.txt", "mine")
    after = by_student(run_exam(tmp_path, names=["Eva", "Ana"]))
    assert len(seed) == 32 and record(out)["seed"] == seed
    assert after.keys() == {"Ana", "Bea", "Eva"} and all(after[name] == before[name] for name in before)
    assert (out / "examenes/notas.txt").exists()
    assert record(run_exam(tmp_path, "other", seed=None))["seed"] != seed


def test_tex_only_keeps_the_printed_files(tmp_path, caplog):
    out = run_exam(tmp_path, names=["Ana"], tex_only=False)
    run_exam(tmp_path, names=["Ana", "Bea"])
    assert (out / "imprimir.pdf").exists() and "lack the new variants" in caplog.text


def test_a_corrected_name_or_id_keeps_its_exam(tmp_path):
    [before] = by_student(run_exam(tmp_path, names=["Nombre;DNI", "Luis Paz;1"])).values()
    assert by_student(run_exam(tmp_path, names=["Nombre;DNI", "Luis Páz;01"], force=True)) == {"Luis Páz": before}


def test_a_list_exported_with_more_columns_has_the_same_students(tmp_path):
    before = by_student(run_exam(tmp_path, names=["Ana Gil"]))
    assert by_student(run_exam(tmp_path, names=["Nombre;DNI", "Ana Gil;01"])) == before
    assert len(record(tmp_path / "out")["variants"]) == 1


@pytest.mark.parametrize("change", [{"seed": "other"}, {"kinds": ["tree"]}, {"names": ["Ana"]}])
def test_a_change_needs_force(change, tmp_path):
    before = snapshot(out := run_exam(tmp_path, variants=2))
    with pytest.raises(generator.InputError, match="--force"):
        run_exam(tmp_path, **change)
    assert snapshot(out) == before
    run_exam(tmp_path, force=True, **change)
    listed = {v["files"][name] for v in record(out)["variants"] for name in ("exam_tex", "solution_tex")}
    assert (out / "exam-previous.json").read_bytes() == before[Path("exam.json")] != (out / "exam.json").read_bytes()
    assert {f"tex/{path.name}" for path in out.glob("tex/*")} == {*listed, "tex/clave.tex"}


def by_group(out):
    return {(v["student"]["name"], v["student"]["group"]): (v["code"], v["exercises"]) for v in record(out)["variants"]}


RECORDED = ["Nombre;Grupo", "Ana Gil;A", "Luis Paz;A"]


@pytest.mark.parametrize(
    "names",
    [
        ["Nombre;Grupo", "Ana Gil;B"],
        ["Nombre;Grupo", "Ana Gil;B", "Ana Gil;A", "Luis Paz;A"],
        ["Nombre;Grupo;DNI", "Ana Gil;B;2", "Ana Gil;A;1"],
    ],
)
def test_a_late_namesake_from_another_group_gets_an_exam_of_her_own(names, tmp_path):
    before = by_group(run_exam(tmp_path, names=RECORDED))
    after = by_group(run_exam(tmp_path, names=names))
    assert all(after[key] == before[key] for key in before)
    assert all(ours != theirs for ours, theirs in zip(after["Ana Gil", "B"], after["Ana Gil", "A"], strict=True))
    assert by_group(run_exam(tmp_path, names=[names[0], *names[:0:-1]])) == after


def test_a_student_who_changes_group_keeps_her_exam(tmp_path, caplog):
    before = by_group(run_exam(tmp_path, names=RECORDED))
    after = by_group(run_exam(tmp_path, names=["Nombre;Grupo", "Ana Gil;B", "Luis Paz;A"]))
    assert len(after) == 2 and after["Ana Gil", "B"] == before["Ana Gil", "A"]
    assert "moved from group A to B" in caplog.text


def test_a_list_with_fewer_columns_loses_no_id(tmp_path):
    before = record(run_exam(tmp_path, names=["Nombre;DNI;Correo", "Ana Gil;1;ana@example.org"]))
    assert record(run_exam(tmp_path, names=["Nombre;Correo", "Ana Gil;ana@example.org"])) == before


def test_a_student_with_another_address_is_said_to_get_a_new_exam(tmp_path, caplog):
    run_exam(tmp_path, names=["Nombre;Correo", "Ana Gil;ana@example.org"])
    assert len(record(run_exam(tmp_path, names=["Nombre;Correo", "Ana Gil;gil@example.org"]))["variants"]) == 2
    assert "'Ana Gil' gets a new exam, as a namesake of the recorded one (ana@example.org)" in caplog.text
