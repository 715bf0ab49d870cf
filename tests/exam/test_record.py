"""exam.json: what it holds, how it prints again, and what happens when it is wrong."""

import json
import random
import shutil
import subprocess
import sys
from functools import partial, reduce
from operator import getitem, setitem
from pathlib import Path

import pytest

import generator
from generator.kinds.shared.trees.problem import TreeProblem

from support import CASES, exam_file, poda, record, run_exam, snapshot, write


def test_output_depends_on_neither_jobs_nor_hash_seed(tmp_path):
    for jobs in ("1", "2"):
        poda("exam", "--variants", 8, "--seed", "s", "--jobs", jobs, "--out", tmp_path / jobs, PYTHONHASHSEED=jobs)
    assert len(snapshot(tmp_path / "1")) == 8 * 4 + 7
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "2")


def test_a_record_prints_again_without_drawing_or_its_files(tmp_path, monkeypatch):
    shutil.copy(CASES / "table-deep.csv", tmp_path / "mine.csv")
    out = run_exam(tmp_path, kinds=["tree", "table\nfile = 'mine.csv'"], variants=2, tex_only=False)
    (tmp_path / "mine.csv").unlink()
    monkeypatch.delattr(TreeProblem, "draw")
    assert snapshot(generator.make_exam(out / "exam.json", out=tmp_path / "again").out) == snapshot(out)


OLD = CASES / "release-1.0"


def reprint(path, out, **settings):
    return generator.make_exam(path, out=out, tex_only=True, **settings).out


def edited(out, change):
    data = record(out)
    change(data)
    return write(out / "exam.json", json.dumps(data))


def without_line(exercise):
    return exercise | {"answer": {key: value for key, value in exercise["answer"].items() if key != "line"}}


def as_in_format_1(variant):
    exercises = [{k: v for k, v in without_line(each).items() if k != "fields"} for each in variant["exercises"]]
    student = variant["student"] and {key: value for key, value in variant["student"].items() if key != "surnames"}
    return {**{key: variant[key] for key in ("code", "number", "files")}, "student": student, "exercises": exercises}


@pytest.mark.parametrize("name", ["numbered", "class"])
def test_a_format_1_record_opens_whole(name, tmp_path):
    stored = json.loads((OLD / f"{name}.json").read_text(encoding="utf-8"))
    again = record(reprint(OLD / f"{name}.json", tmp_path))
    assert (again["seed"], again["release"], again["own"]) == (stored["seed"], "1.0.0", stored["own"])
    assert list(map(as_in_format_1, again["variants"])) == stored["variants"]
    assert all(old.items() <= new.items() for old, new in zip(stored["exercises"], again["exercises"], strict=True))


def test_a_format_2_record_opens_whole(tmp_path):
    stored = json.loads((CASES / "exam-format-2.json").read_text(encoding="utf-8"))
    again = record(reprint(CASES / "exam-format-2.json", tmp_path))
    for new, old in zip(again["variants"], stored["variants"], strict=True):
        assert list(map(without_line, new["exercises"])) == old["exercises"]
        assert all(new[key] == old[key] for key in ("code", "number", "student", "files"))


def test_a_reprint_in_place_leaves_a_format_1_record_as_it_is(tmp_path):
    shutil.copy(OLD / "numbered.json", tmp_path / "exam.json")
    reprint(tmp_path / "exam.json", tmp_path)
    assert (tmp_path / "exam.json").read_bytes() == (OLD / "numbered.json").read_bytes()
    assert not (tmp_path / "anteriores").exists()


@pytest.mark.parametrize("source", ["class.toml", "out/exam.json"])
def test_a_format_1_exam_takes_a_late_student(source, tmp_path):
    shutil.copytree(OLD, tmp_path, dirs_exist_ok=True)
    write(tmp_path / "out/exam.json", text := (OLD / "class.json").read_text(encoding="utf-8"))
    roster = write(
        tmp_path / "class.csv", (OLD / "class.csv").read_text(encoding="utf-8") + "Estudiante;de Ejemplo Tres;A\n"
    )
    *first, late = record(reprint(tmp_path / source, tmp_path / "out", roster=roster))["variants"]
    assert list(map(as_in_format_1, first)) == json.loads(text)["variants"]
    for ours, theirs in zip(late["exercises"], first[0]["exercises"], strict=True):
        assert list(ours["points"].values()) == list(theirs["points"].values())
        assert [field["id"] for field in ours["fields"]] == [field["id"] for field in theirs["fields"]]
    assert "alphabeta.cutoffs_count" in [field["id"] for field in late["exercises"][2]["fields"]]
    assert (tmp_path / "out/anteriores/1/exam.json").read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("path", "named"),
    [
        (("answer", "value"), "answer.value: the record has 99"),
        (("points", "alphabeta"), "points.alphabeta: the record has 99"),
        (("fields", 1, "expected"), "fields.alphabeta.value.expected: the record has 99"),
    ],
)
def test_a_reprint_stops_at_a_difference_and_force_accepts_the_correction(path, named, tmp_path):
    right = record(out := run_exam(tmp_path, variants=2))
    edited(out, lambda data: setitem(reduce(getitem, path[:-1], data["variants"][1]["exercises"][0]), path[-1], 99))
    before = snapshot(out)
    for again in (
        partial(reprint, out / "exam.json", out),
        partial(run_exam, tmp_path, variants=3),
        partial(generator.make_moodle, out / "exam.json", out=tmp_path / "q.xml"),
    ):
        with pytest.raises(
            generator.InputError, match=f"variant {right['variants'][1]['code']}, exercise 'table', {named}"
        ):
            again()
    assert snapshot(out) == before
    assert record(reprint(out / "exam.json", out, force=True)) == right
    assert (out / "anteriores/1/exam.json").read_bytes() == before[Path("exam.json")]


def test_an_edited_question_is_not_printed_under_its_code(tmp_path):
    path = edited(run_exam(tmp_path), lambda data: data["exercises"][0].update(cutoff_names="player"))
    with pytest.raises(generator.InputError, match="not those that were printed under that code"):
        reprint(path, tmp_path / "again")


def test_the_record_names_its_release_and_holds_the_instructors_templates(tmp_path):
    text = "{% macro title() %}Mi título{% endmacro %}"
    write(tmp_path / "mine/kinds/table/kind.xml", text)
    out = run_exam(tmp_path, templates=tmp_path / "mine")
    shutil.rmtree(tmp_path / "mine")
    assert (record(out)["release"], record(out)["own_templates"]) == (
        poda("--version").stdout.split()[1],
        {"kinds/table/kind.xml": text},
    )
    assert snapshot(reprint(out / "exam.json", tmp_path / "again")) == snapshot(out)
    assert "Mi título" in next(out.glob("tex/001-*")).read_text(encoding="utf-8")


def test_a_records_templates_cannot_reach_python(tmp_path):
    own = {"kinds/table/kind.xml": "{% macro title() %}{{ cycler.__init__.__globals__.os.getcwd() }}{% endmacro %}"}
    path = edited(run_exam(tmp_path), lambda data: data.update(own_templates=own, templates=True))
    with pytest.raises(generator.InputError, match="unsafe"):
        reprint(path, tmp_path / "again")


def places(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value[:2]) if isinstance(value, list) else ()
    for key, each in inner:
        yield (*path, key)
        yield from places(each, (*path, key))


@pytest.mark.parametrize("kind", ["tree", "nim", "theory", "graph", "jugs"])
def test_damage_anywhere_is_refused_or_harmless(kind, tmp_path):
    """Format 1, which has no digest to catch it first."""
    whole, dice = json.loads((OLD / "numbered.json").read_text(encoding="utf-8")), random.Random(kind)
    index = [each["id"] for each in whole["exercises"]].index(kind)
    whole["exercises"], whole["variants"][0]["exercises"] = (
        [whole["exercises"][index]],
        [whole["variants"][0]["exercises"][index]],
    )
    refused = 0
    for number, path in enumerate(dice.choices([path for path in places(whole) if "answer" not in path], k=80)):
        data = json.loads(json.dumps(whole))
        holder, damage = (
            reduce(getitem, path[:-1], data),
            dice.choice([..., None, [], {}, "", "../x", "\ud800", "a\x00", -1, 1e400, True]),
        )
        holder.pop(path[-1]) if damage is ... else setitem(holder, path[-1], damage)
        try:
            reprint(write(tmp_path / "damaged.json", json.dumps(data)), tmp_path / str(number), force=number % 2 == 0)
        except generator.InputError:
            refused += 1
    assert refused > 30


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.update(format=3), "newer poda"),
        (lambda data: data["variants"][0].update(code="../A"), "damaged"),
        (lambda data: data["variants"].append(data["variants"][0]), "is there twice"),
        (lambda data: data["variants"][0]["exercises"][0]["instance"].pop("values"), "damaged.*values: missing"),
    ],
)
def test_a_damaged_record_is_refused(change, message, tmp_path):
    with pytest.raises(generator.InputError, match=message):
        reprint(edited(run_exam(tmp_path), change), tmp_path / "again")


def test_a_bug_is_not_called_a_damaged_record(tmp_path, monkeypatch):
    out = run_exam(tmp_path)
    monkeypatch.setattr(TreeProblem, "answer", lambda self: {}["bug"])
    with pytest.raises(KeyError, match="bug"):
        reprint(out / "exam.json", out)


def test_workers_that_start_afresh_as_on_macos_and_windows_print_the_same(tmp_path):
    spec = exam_file(tmp_path, "tree", "theory", "jugs", top="large_print = [2]")
    script = f"""
import multiprocessing, generator
multiprocessing.set_start_method("spawn")
generator.make_exam({str(spec)!r}, variants=8, seed="a-test-seed", out="spawned", jobs=2, tex_only=True)
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True, timeout=300)
    alone = generator.make_exam(spec, variants=8, seed="a-test-seed", out=tmp_path / "alone", tex_only=True).out
    assert snapshot(tmp_path / "spawned") == snapshot(alone)
