"""Marks given through the page's server, on exams that were never scanned."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import replace

import pytest

import generator
from generator import InputError
from generator.marking.answers import Answer, matching_mistakes
from generator.marking.parts import PartMark
from generator.marking.storage.rows import Entry, Subject, new_id
from generator.model.boxes import ticks_for
from generator.model.fields import Choice, Number

from paper import NAMES, TWO_PARTS, Desk, codes, desk_for, marks_in
from support import CASES, GENERATED, PODA, record, run_exam

TREE, GRAPH = "tree/alphabeta", "graph/astar"


@pytest.fixture
def out(tmp_path):
    return run_exam(tmp_path, names=NAMES, kinds=TWO_PARTS, spare=1)


@pytest.fixture
def desk(out):
    with desk_for(out) as desk:
        yield desk


def totals(out):
    return [round(paper.total, 6) for paper in marks_in(out).papers]


def answer(desk, code, part, field, response):
    desk.do(
        "enter_answer", code=code, part=part, field=field.name, tick=[box.key for box in ticks_for(field, response)]
    )


def test_answers_that_follow_from_a_usual_mistake_earn_the_share_that_the_instructor_sets(out, desk):
    code = codes(out)[0]
    fields = [each.field for each in marks_in(out).paper(code).parts[TREE].answers]
    for field in fields:
        answer(desk, code, TREE, field, dict(field.mistakes)["swap"])
    mark, worth = marks_in(out).paper(code).parts[TREE], sum(field.points for field in fields)
    assert mark.mistakes == ["swap"] and mark.by_field < worth / 2 == pytest.approx(mark.points)
    assert "error habitual: <b>Intercambiar MAX y MIN" in desk.view("part", code=code, part=TREE)
    desk.do("share_mistakes", percent="80")
    assert totals(out) == [pytest.approx(0.8 * worth)]
    desk.do("share_mistakes", code=code, part=TREE, mistake="swap", percent="0")
    assert totals(out) == [pytest.approx(mark.by_field)]
    answer(desk, code, TREE, fields[1], dict(fields[1].mistakes)["swap"] + 1)
    assert marks_in(out).paper(code).parts[TREE].mistakes == []


@pytest.mark.parametrize(
    ("responses", "matching"),
    [(("B", 2), ["one"]), (("C", 3), ["two", "twin"]), (("A", 4), []), (("B", 3), []), (("A", 1), [])],
)
def test_a_mistake_needs_every_answer_to_fit_and_two_to_be_wrong(responses, matching):
    names = ("one", "two", "twin", "slight")
    move = Choice("move", "A", "ABC", mistakes=list(zip(names, "BCCA", strict=True)))
    value = Number("value", 1, mistakes=list(zip(names, (2, 3, 3, 4), strict=True)))
    answers = [Answer(field, ticks_for(field, each)) for field, each in zip((move, value), responses, strict=True)]
    assert matching_mistakes(answers) == matching


def test_changing_an_items_points_changes_everyone_who_has_it(out, desk):
    for code in codes(out)[:3]:
        desk.do("judge_answers", code=code, part=TREE, verdict="right")
        desk.do("give_level", code=code, part=TREE, level="working full")
    first, second, third, _ = codes(out)
    desk.do("add_item", code=first, part=TREE, text="Sin cotas", points="−0,5")
    [item] = marks_in(out).paper(first).parts[TREE].custom_items
    desk.do("give_item", code=second, part=TREE, item=item.id, on="1")
    assert totals(out) == [5.5, 5.5, 6]
    desk.do("edit_item", code=third, part=TREE, item=item.id, text="Sin cotas", points="-1'25")
    assert totals(out) == [4.75, 4.75, 6] and '"total">4,75<' in desk.view("student", code=first)
    desk.do("price_level", code=third, part=TREE, level="working full", points="2")
    assert totals(out) == [3.75, 3.75, 5]
    assert desk.post("remove_item", code=third, part=TREE, item=item.id)[0] == 400
    desk.do("edit_item", code=third, part=TREE, item=item.id, text="Sin cotas", points="-6")
    desk.do("clear", code=second, part=TREE)
    assert totals(out) == [0, 3, 5]


def test_overrides_and_weights(out, desk):
    code = codes(out)[0]
    desk.do("override", code=code, part=TREE, points="3")
    assert (totals(out), marks_in(out).paper(code).pending) == ([3], 1)
    desk.do("reweigh", part=GRAPH, state="void")
    assert (totals(out), marks_in(out).paper(code).pending) == ([5], 0)
    assert desk.post("reweigh", part=TREE, state="void")[0] == 400
    desk.do("reweigh", part=GRAPH, state="given")
    assert totals(out) == [7]
    desk.do("reweigh", part=GRAPH, state="given", points="2")
    assert totals(out) == [6.25]
    desk.do("override_total", code=code, points="9,1")
    assert totals(out) == [9.1]
    desk.do("set_absent", code=code, on="1")
    assert totals(out) == []
    history = " ".join(desk.view("student", code=code).split())
    said = ["No presentado", "Nota a mano: 9,1", "bien para todos", "anulado", "Nota a mano: 3"]
    places = [history.index(each, history.index("Historial: 6&#160;cambios")) for each in said]
    assert places == sorted(places)


@pytest.mark.parametrize("typed", ["6,01", "-1", "nan", "inf", "1e0", "1,2,3", "tres", "9" * 400])
def test_points_that_a_part_cannot_have_are_refused(out, desk, typed):
    status, text = desk.post("override", code=codes(out)[0], part=TREE, points=typed)
    assert status == 400 and "entre 0 y 6" in text and totals(out) == []


def test_a_spare_copy_is_unfinished_until_it_has_a_name(out, desk):
    own, _, _, spare = codes(out)
    desk.do("override_total", code=spare, points="7")
    assert marks_in(out).paper(spare).troubles == ["unnamed"]
    desk.do("pick_student", code=spare, who=own)
    marks = marks_in(out)
    assert [paper.label for paper in marks.finished] == [f"Muestra Uno ({spare})"] and own not in marks.absent
    desk.do("override_total", code=own, points="1")
    assert marks_in(out).finished == []
    desk.do("name_student", code=spare, name="<b>Otra</b> Muestra", email="otra@example.org")
    assert len(marks_in(out).finished) == 2 and "&lt;b&gt;Otra" in desk.view() and "<b>Otra" not in desk.view()


def test_a_code_or_a_name_finds_its_exam(out, desk):
    code = codes(out)[1]
    for typed in (code, f" {code.lower()} ", "dos", "DOS, muéstra"):
        assert f"Modelo {code}" in desk.view("search", q=typed)
    assert "3&#160;resultados" in desk.view("search", q="muestra")
    assert "0&#160;resultados" in desk.view("search", q="00000")


def test_only_the_link_opens_the_page_and_only_from_its_own_address(out, desk):
    form, port = {"do": "override_total", "seen": 0, "code": codes(out)[0], "points": 10}, desk.origin.split(":")[-1]
    assert desk.origin.startswith("http://127.0.0.1:")
    for url in (
        f"{desk.origin}/",
        desk.url[:-1],
        f"{desk.origin}/?token=ñ".replace("ñ", "%C3%B1"),
        f"{desk.origin}/scans/1.jpg",
    ):
        assert desk.ask(url)[0] == desk.ask(url, form)[0] == 403
    for headers in ({"Host": f"example.org:{port}"}, {"Origin": "http://example.org"}, {"Origin": "null"}):
        assert desk.ask(desk.url, **headers)[0] == desk.ask(desk.url, form, **headers)[0] == 403
    assert totals(out) == []
    assert desk.ask(desk.url, form, Origin=desk.origin)[0] == 200 and totals(out) == [10]
    with pytest.raises(InputError, match="--port"):
        generator.mark(out, port=int(port))


def test_a_mark_outlives_a_killed_process(out):
    with subprocess.Popen([*PODA, "mark", out, "--no-open"], stdout=subprocess.PIPE, text=True) as process:
        try:
            Desk(process.stdout.readline().strip()).do("override", code=codes(out)[0], part=TREE, points="2,5")
        finally:
            process.kill()
    assert totals(out) == [2.5]


def test_a_late_student_appears_without_a_restart(out, desk, tmp_path):
    run_exam(tmp_path, names=[*NAMES, "Muestra Cuatro"], kinds=TWO_PARTS)
    assert "Muestra Cuatro" in desk.view()


def shows_and_marks_everything(out):
    with desk_for(out) as desk:
        code = codes(out)[-1]
        for key, mark in marks_in(out).paper(code).parts.items():
            assert desk.view("part", code=code, part=key).count('name="tick"') >= 2 * len(mark.answers)
            for each in mark.answers:
                answer(desk, code, key, each.field, each.field.expected)
            for field in mark.judged:
                desk.do("give_level", code=code, part=key, level=f"{field.name} full")
        assert "Solución de su modelo" in desk.view("student", code=code)
        desk.do("set_all_absent", codes=" ".join(codes(out)))
        assert "No queda nada pendiente" in desk.view()
    assert {*totals(out)} == {round(sum(each["points"] for each in record(out)["exercises"]), 6)}


def test_every_kind_can_be_marked_in_full_from_the_screen(tmp_path):
    shows_and_marks_everything(run_exam(tmp_path, kinds=list(GENERATED), variants=1))


def test_an_exam_of_the_first_release_can_be_marked(tmp_path):
    shutil.copy(CASES / "release-1.0" / "class.json", tmp_path / "exam.json")
    shows_and_marks_everything(tmp_path)
    assert (tmp_path / "exam.json").read_bytes() == (CASES / "release-1.0" / "class.json").read_bytes()


def test_a_damaged_or_newer_store_is_named(out, desk):
    desk.do("override_total", code=codes(out)[0], points="5")
    with closing(sqlite3.connect(out / "correccion.sqlite")) as store:
        store.execute("PRAGMA user_version = 3")
    with pytest.raises(InputError, match="newer poda"):
        generator.make_grades(out)
    (out / "correccion.sqlite").write_text("hola " * 500)
    with pytest.raises(InputError, match=r"correccion\.sqlite is damaged"):
        generator.mark(out)


@pytest.mark.parametrize(("shares", "points"), [((0.8, 0.3), 0.6), ((0.3, 0.8), 0.6), ((0.9, None), 1), ((0, 1), 0)])
def test_answers_that_several_mistakes_lead_to_earn_the_least_of_their_shares(out, shares, points):
    code, marks = codes(out)[0], marks_in(out)
    fields = [Number(name, 1, points=1, mistakes=[("one", 2), ("twin", 2)]) for name in ("a", "b")]
    item = replace(marks.exam.items(code)[TREE], fields=fields)
    given = {Subject("share", "", TREE, name): share for name, share in zip(("one", "twin"), shares, strict=True)}
    marks.add([Entry(new_id(), "", "", "", subject, share) for subject, share in given.items()])
    entered = {"ticks": [box.key for box in ticks_for(fields[0], 2)], "basis": {}}
    marks.add([Entry(new_id(), "", "", "", Subject("answer", code, TREE, each.name), entered) for each in fields])
    assert PartMark(code, item, {}, marks.pile).points == pytest.approx(points)
