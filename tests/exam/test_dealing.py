"""Who gets which instance, and the codes that name them."""

import json
from collections import Counter

import pytest

import generator

from support import by_student, record, run_exam, write


def test_a_students_exam_depends_on_no_one_else(tmp_path):
    kinds = ("table", "tictactoe", "theory")
    first = by_student(run_exam(tmp_path, "a", ["Ana", "Bea", "Eva"], kinds, seed="s"))
    second = by_student(run_exam(tmp_path, "b", ["Zoe", "Eva", "Ana", "Bea"], kinds, seed="s"))
    assert first == {name: second[name] for name in first}


def test_each_exercise_has_its_own_stream(tmp_path):
    kinds = ["table\nid = 'a'", "table\nid = 'b'"]
    a, b = (e["instance"] for e in record(run_exam(tmp_path, "x", kinds=kinds, seed="s"))["variants"][0]["exercises"])
    reordered = record(run_exam(tmp_path, "y", kinds=["tree", *kinds[::-1]], seed="s"))["variants"][0]["exercises"]
    assert a != b and [e["instance"] for e in reordered[1:]] == [b, a]


def test_scarce_instances_are_spread_evenly(tmp_path, caplog):
    out = run_exam(tmp_path, names=[f"Estudiante {n}" for n in range(100)], kinds=["nim\nedition = 1"])
    uses = Counter(v["exercises"][0]["instance"]["position"] for v in record(out)["variants"])
    assert max(uses.values()) - min(uses.values()) <= 1
    assert f"only {len(uses)} good instances for 100 variants" in caplog.text


def instances(out, exercise=0):
    return [json.dumps(variant["exercises"][exercise]["instance"]) for variant in record(out)["variants"]]


def codes(out):
    return [variant["code"] for variant in record(out)["variants"]]


def test_classmates_share_no_instance_while_there_are_others(tmp_path):
    out = run_exam(tmp_path, names=[f"Estudiante {n}" for n in range(30)], kinds=["nim\nedition = 1"])
    assert len(set(instances(out))) == 30


@pytest.mark.parametrize(
    "option", ["convention = 'soft'", "cutoff_names = 'player'", "notation = 'negamax'", "depth = 4"]
)
def test_a_code_changes_with_the_questions(option, tmp_path):
    before = codes(run_exam(tmp_path, variants=3))
    assert not set(before) & set(codes(run_exam(tmp_path, kinds=[f"table\n{option}"], force=True)))


def test_a_code_changes_with_the_order_of_the_exercises_and_with_an_own_table(tmp_path):
    table = write(tmp_path / "t.csv", "Estado;Sucesores;Evaluación\nA;B C;0\nB;;1\nC;;2")
    kinds = ["table\nfile = 't.csv'", "nim"]
    seen = codes(run_exam(tmp_path, kinds=kinds)) + codes(run_exam(tmp_path, kinds=kinds[::-1], force=True))
    write(table, table.read_text(encoding="utf-8").replace("2", "3"))
    assert len({*seen, *codes(run_exam(tmp_path, kinds=kinds[::-1], force=True))}) == 3


def test_a_code_stays_when_only_titles_and_points_change(tmp_path):
    before = codes(run_exam(tmp_path, variants=3))
    assert (
        codes(run_exam(tmp_path, kinds=["table\npoints = 3\ntitle = 'Otro'"], top="title = 'Otro'", force=True))
        == before
    )


def test_one_code_never_names_two_exams_across_folders(tmp_path):
    names, kinds = [f"Estudiante {n}" for n in range(60)], ["nim\nedition = 1"]
    together = by_student(run_exam(tmp_path, "class", names, kinds))
    alone = [(together[name], by_student(run_exam(tmp_path, name, [name], kinds))[name]) for name in names[:12]]
    assert {(ours[0] == theirs[0], ours[1] == theirs[1]) for ours, theirs in alone} == {(True, True), (False, False)}


def test_a_forced_new_title_says_that_the_exercises_are_unchanged(tmp_path, caplog):
    before = instances(run_exam(tmp_path, variants=2))
    assert instances(run_exam(tmp_path, top="title = 'Recuperación'", force=True)) == before
    assert "the exercises are unchanged" in caplog.text and "--unlike" in caplog.text


@pytest.mark.parametrize(("out", "force"), [("resit", False), ("out", True)])
def test_a_resit_avoids_every_earlier_instance_also_for_late_students(out, force, tmp_path):
    kinds = ["nim\nedition = 1", "table"]
    first = run_exam(tmp_path, kinds=kinds, variants=12)
    earlier = [instances(first, index) for index in range(2)]
    run_exam(tmp_path, out, kinds=kinds, variants=12, unlike=first / "exam.json", force=force)
    resit = run_exam(tmp_path, out, kinds=kinds, variants=18)
    assert all(len({*earlier[index], *instances(resit, index)}) == 30 for index in range(2))


def test_a_resit_into_the_same_folder_needs_force(tmp_path):
    with pytest.raises(generator.InputError, match="--unlike"):
        run_exam(tmp_path, unlike=run_exam(tmp_path) / "exam.json")


def test_with_no_instance_left_a_resit_at_least_avoids_each_students_own(tmp_path, caplog):
    settings = {"names": [f"Estudiante {n}" for n in range(60)], "kinds": ["nim\nedition = 1"]}
    first = run_exam(tmp_path, **settings)
    resit = run_exam(tmp_path, "resit", unlike=first, **settings)
    assert all(old != new for old, new in zip(instances(first), instances(resit), strict=True))
    assert "60 variants had to repeat one of the earlier exam" in caplog.text


def bank_exam(folder, out, numbers, students=12, text="Pregunta {}", keys="", **settings):
    """Returns, for each student, the numbers of their eight questions."""
    write(folder / "b.gift", "\n\n".join(f"{text.format(n)}{{=bien{n} ~mal}}" for n in numbers))
    names, kinds = [f"Estudiante {n}" for n in range(students)], [f"choice\nfile = 'b.gift'\ncount = 8\n{keys}"]
    variants = by_student(run_exam(folder, out, names, kinds, seed=f"seed-of-{out}", **settings)).values()
    return [{min(each["options"]) for each in exercises[0]["answer"]["questions"]} for _, exercises in variants]


@pytest.mark.parametrize("text", ["Pregunta {}", "Elija la correcta"])
def test_a_resit_avoids_each_students_questions_in_a_reordered_bank_also_for_late_students(text, tmp_path, caplog):
    first = bank_exam(tmp_path, "first", range(24), text=text)
    bank_exam(tmp_path, "resit", range(23, -1, -1), 9, text, unlike=tmp_path / "first", jobs=2)
    resit = bank_exam(tmp_path, "resit", range(23, -1, -1), text=text)
    assert [len(old | new) for old, new in zip(first, resit, strict=True)] == [16] * 12
    assert "repeat" not in caplog.text


@pytest.mark.parametrize("keys", ["", "shuffle = false"])
def test_a_resit_from_a_small_bank_repeats_the_least_and_says_so(keys, tmp_path, caplog):
    first = bank_exam(tmp_path, "first", range(9), keys=keys)
    resit = bank_exam(tmp_path, "resit", range(9), keys=keys, unlike=tmp_path / "first")
    assert [len(old & new) for old, new in zip(first, resit, strict=True)] == [7] * 12
    assert "12 of 12 variants repeat up to 7 questions" in caplog.text and "the bank is too small" in caplog.text


def test_unlike_after_the_resit_was_dealt_says_what_it_repeats(tmp_path, caplog):
    first, resit = (bank_exam(tmp_path, out, range(24)) for out in ("first", "resit"))
    assert bank_exam(tmp_path, "resit", range(24), unlike=tmp_path / "first") == resit
    shared = [len(old & new) for old, new in zip(first, resit, strict=True) if old & new]
    assert f"{len(shared)} of 12 variants repeat up to {max(shared)} questions" in caplog.text
