"""Sharing an exam among markers, and merging their work."""

import io
import json
import shutil
import sqlite3
from contextlib import closing
from itertools import permutations

import pytest
from PIL import Image

import generator
from generator import InputError, Merged
from generator.marking.page.forms import RefusedError
from generator.marking.team.tasks import tasks

from classroom import COUNT, ESSAY, PEOPLE, TEST, Marker, add_sheet, print_exam, ticks
from paper import codes, desk_for, hand_in, layouts, marks_in, printed_exam
from support import poda, record, snapshot


@pytest.fixture
def out(small):
    """Everyone's closed answers are scanned, and right: 6 points."""
    for code in codes(small)[:4]:
        add_sheet(small, code, ticks(small, code, ["rojo"] * 3, 7))
    return small


def shared(out, name, **scope):
    folder = generator.share(out, name, **scope).out
    return folder, Marker(folder, name)


def standings(out):
    marks = marks_in(out)
    return [tuple(marks.standing(code)) for code in codes(out)[:4]]


def test_any_order_of_merging_gives_the_same_marks(out, tmp_path):
    first, second, third, _ = codes(out)[:4]
    (one, ana), (two, bea), (three, eva) = (shared(out, name) for name in ("Ana", "Bea", "Eva"))
    ana.do("give_level", code=first, part=ESSAY, level="working full")
    bea.do("give_level", code=first, part=ESSAY, level="working full")
    bea.do("give_level", code=second, part=ESSAY, level="working half")
    ana.do("override", code=third, part=ESSAY, points=1)
    eva.do("override", code=third, part=ESSAY, points=3)
    eva.do("price_level", code=first, part=ESSAY, level="working half", points=1)
    sources = snapshot(one), snapshot(two)
    for number, order in enumerate(permutations([one, two, three])):
        copy = shutil.copytree(out, tmp_path / str(number))
        assert sum(generator.merge(copy, each).added for each in (*order, *order)) == 6
        assert standings(copy) == [("marked", 10), ("marked", 7), ("unfinished", 9), ("unfinished", 6)]
        assert len(marks_in(copy).disagreements) == 1
    assert (snapshot(one), snapshot(two)) == sources


def test_a_disagreement_is_pending_and_shown_side_by_side_until_a_person_picks(out):
    code, (folder, ana), own = codes(out)[0], shared(out, "Ana", parts="2a"), Marker(out)
    ana.do("give_level", code=code, part=ESSAY, level="working half")
    ana.do("comment", code=code, part=ESSAY, text="Falta la meta")
    own.do("override", code=code, part=ESSAY, points=1)
    own.do("comment", code=code, part=ESSAY, text="Mal")
    assert json.loads(poda("merge", out, folder, "--json").stdout) == {"added": 2, "conflicts": 1}
    assert marks_in(out).paper(code).pending == 1
    assert "No coincide con lo que puso Docente" in generator.history(out, code)[-1]["what"]
    with desk_for(out, "Jefa") as desk:
        page = " ".join(desk.view("disagreements").split())
        places = [page.index(each) for each in ("<h2>Ana", "<output>2<", "Falta la meta", "<h2>Docente", "<output>1<")]
        assert places == sorted(places) and "desacuerdo entre correctores" in desk.view()
        desk.do("settle_disagreement", which=marks_in(out).disagreements[0].id, side=0)
    assert standings(out)[0] == ("marked", 8) and generator.merge(out, folder) == Merged(0, 0)
    assert [each["who"] for each in generator.history(out, code)[1:]] == ["Docente", "Docente", "Ana", "Ana", "Jefa"]


def test_markers_who_hesitate_and_end_alike_never_disagree_in_the_history(out):
    code, team = codes(out)[0], [shared(out, name) for name in ("Ana", "Bea")]
    for _, marker in team:
        for level in ("full", "half"):
            marker.do("give_level", code=code, part=ESSAY, level=f"working {level}")
    assert generator.merge(out, [folder for folder, _ in team]) == Merged(4, 0)
    events = generator.history(out, code)[1:]
    assert [(each["who"], each["after"], each["state"]) for each in events] == [
        ("Ana", 10, "marked"),
        ("Ana", 8, "marked"),
        ("Bea", 8, "marked"),
    ]


def test_a_merge_the_wrong_way_round_and_a_store_saved_over_ones_own_are_explained(out):
    folder, _ = shared(out, "Ana")
    with pytest.raises(InputError, match="own folder goes first"):
        generator.merge(folder, out)
    shutil.copy(folder / "correccion.sqlite", out)
    for command in (generator.make_grades, generator.mark, lambda each: print_exam(each.parent)):
        with pytest.raises(InputError, match="is Ana's, and has taken the place"):
            command(out)


def test_a_change_made_after_seeing_the_other_is_no_disagreement(out):
    code, own = codes(out)[0], Marker(out)
    own.do("override", code=code, part=ESSAY, points=1)
    folder, ana = shared(out, "Ana")
    ana.do("override", code=code, part=ESSAY, points=2)
    assert generator.merge(out, folder) == Merged(1, 0) and standings(out)[0] == ("marked", 8)
    own.do("override", code=code, part=ESSAY, points=3)
    assert generator.merge(out, folder) == Merged(0, 0) and standings(out)[0] == ("marked", 9)


def test_rubric_items_travel_both_ways_and_two_prices_hold_up_only_those_who_have_the_item(out, caplog):
    first, second, third, _ = codes(out)[:4]
    for code in (first, second, third):
        (own := Marker(out)).finish(code)
    own.do("add_item", code=first, part=ESSAY, text="Sin meta", points=-1)
    folder, ana = shared(out, "Ana", parts=["2a"])
    [item] = ana.marks.paper(first).parts[ESSAY].custom_items
    ana.do("add_item", code=second, part=ESSAY, text="Sin coste", points=-2)
    ana.do("edit_item", code=first, part=ESSAY, item=item.id, text="Sin meta", points=-0.5)
    generator.merge(out, folder)
    assert standings(out)[:3] == [("marked", 9.5), ("marked", 8), ("marked", 10)]
    assert f"Muestra Uno ({first}): 9 -> 9.5 (+0.5)" in caplog.text
    for marker, points in ((ana, -3), (own, -4)):
        marker.do("edit_item", code=first, part=ESSAY, item=item.id, text="Sin meta", points=points)
    assert generator.merge(out, folder).conflicts == 1
    assert [state for state, _ in standings(out)[:3]] == ["unfinished", "marked", "marked"]


def test_an_item_that_one_removes_while_another_gives_it_reopens_that_part(out):
    first, second = codes(out)[:2]
    (own := Marker(out)).do("add_item", code=first, part=ESSAY, text="Sin meta", points=-1)
    folder, ana = shared(out, "Ana")
    [item] = own.marks.paper(first).parts[ESSAY].custom_items
    own.do("clear", code=first, part=ESSAY)
    own.do("remove_item", code=first, part=ESSAY, item=item.id)
    ana.finish(second)
    ana.do("give_item", code=second, part=ESSAY, item=item.id, on="1")
    generator.merge(out, folder)
    assert marks_in(out).paper(second).parts[ESSAY].reopened == ["rubric"]


def test_sharing_again_waits_for_a_merge_and_then_brings_the_news(out):
    first, second = codes(out)[:2]
    folder, ana = shared(out, "Ana", parts="2a")
    ana.do("override", code=first, part=ESSAY, points=2)
    before = snapshot(folder)
    with pytest.raises(InputError, match=r"1 decision not yet merged.*poda merge"):
        generator.share(out, "Ana", parts="2a")
    assert snapshot(folder) == before
    generator.merge(out, folder / "correccion.sqlite")
    Marker(out).do("override", code=second, part=ESSAY, points=3)
    generator.share(out, "Ana", parts="2")
    assert [ana.marks.paper(code).total for code in (first, second)] == [5, 6]
    for taken, cause in ((folder, "is Ana's"), (out, "is in use"), (out / "exam.json", "is in use")):
        with pytest.raises(InputError, match=cause):
            generator.share(out, "Bea", out=taken)


def test_a_share_by_parts_names_nobody_and_holds_no_other_marks(out):
    code, own = codes(out)[0], Marker(out)
    own.do("comment", code=code, part=COUNT, text="secreto")
    own.do("name_student", code=codes(out)[4], name="Muestra Cinco")
    folder, ana = shared(out, "Ana", parts="own/a")
    everything = b"".join(snapshot(folder).values())
    assert not [each for each in (b"Muestra", b"secreto", record(out)["seed"].encode()) if each in everything]
    assert list(ana.marks.paper(code).parts) == [ESSAY]
    for action, form in (
        ("override_total", {"points": 10}),
        ("set_absent", {"on": 1}),
        ("reweigh", {"state": "given"}),
    ):
        with pytest.raises(RefusedError):
            ana.do(action, code=code, part=ESSAY, **form)
    for command in (generator.make_grades, generator.scan, lambda each: generator.share(each, "Bea")):
        with pytest.raises(InputError, match="written by 'poda share' for Ana"):
            command(folder)
    with pytest.raises(InputError, match="written by 'poda share'"):
        generator.make_exam(folder / "exam.json", out=folder, tex_only=True)


def test_a_share_by_group_holds_those_who_are_in_it_whichever_copy_they_sat(out):
    first, second, third, fourth, spare = codes(out)
    (own := Marker(out)).do("pick_student", code=first, who=second)
    own.do("pick_student", code=second, who=first)
    folder, ana = shared(out, "Ana", groups="b")
    assert list(ana.marks.exam.variants) == [second, third, spare]
    assert ana.marks.label(second) == f"Muestra Uno ({second})" and b"Cuatro" not in b"".join(snapshot(folder).values())
    ana.finish(third)
    generator.merge(out, folder)
    [task] = tasks(marks_in(out))
    assert (task.scope.who, task.left, task.parts) == ("Ana", 1, 6) and fourth not in task.scope.codes


@pytest.mark.parametrize(
    ("typed", "parts"), [("1", [TEST]), ("2", [ESSAY, COUNT]), ("2B)", [COUNT]), ("test, own/a", [TEST, ESSAY])]
)
def test_parts_are_named_as_printed_or_by_id(out, typed, parts):
    assert list(shared(out, "Ana", parts=typed)[1].marks.parts) == parts


@pytest.mark.parametrize(
    ("given", "cause"),
    [({"parts": "3"}, r"no part '3'; it has 1 \(test/test\), 2a"), ({"groups": "C"}, "use one of: A, B")],
)
def test_an_unknown_part_or_group_is_refused_with_those_there_are(out, given, cause):
    with pytest.raises(InputError, match=cause):
        generator.share(out, "Ana", **given)


def test_a_conflicted_copy_is_noticed_until_it_is_merged(out, tmp_path, caplog):
    first, second, _, _, spare = codes(out)
    other = shutil.copytree(out, tmp_path / "laptop")
    Marker(other, "Ana").finish(first)
    add_sheet(other, spare, ticks(out, spare, ["rojo"], 7))
    Marker(out).finish(second)
    copy = shutil.copy(other / "correccion.sqlite", out / "correccion (copia en conflicto de Ana 2026-12-01).sqlite")
    with desk_for(out) as desk:
        assert "copia en conflicto" in caplog.text and "tiene trabajo que falta" in desk.view()
        assert generator.merge(out, copy) == Merged(2, 0)
        assert "tiene trabajo que falta" not in desk.view()
    assert standings(out)[:2] == [("marked", 10)] * 2 and marks_in(out).paper(spare).total == 4


def test_what_is_not_this_exams_work_is_refused_and_nothing_is_merged(out, tmp_path):
    folder, ana = shared(out, "Ana")
    ana.finish(codes(out)[0])
    other = generator.make_exam(variants=1, seed="another-exam", out=tmp_path / "other", tex_only=True).out
    Marker(other).do("share_mistakes", percent=10)
    before = snapshot(out)
    causes = {
        other: "another exam",
        tmp_path: "has no correccion",
        tmp_path / "x": "not exist",
        out / "exam.json": "is not a",
    }
    for path, cause in causes.items():
        with pytest.raises(InputError, match=cause):
            generator.merge(out, [folder, path])
    assert snapshot(out) == before


def test_a_shared_copy_cannot_be_redrawn_under_its_marker(small):
    generator.share(small, "Ana")
    with pytest.raises(InputError, match="holds scans or marks"):
        print_exam(small.parent, PEOPLE[1:])


def test_work_done_under_an_older_key_or_wording_is_merged_under_todays(out):
    first, second = codes(out)[:2]
    folder, ana = shared(out, "Ana")
    criterion = next(each for each in ana.marks.paper(first).parts[ESSAY].basis.criteria)
    ana.do("give_item", code=first, part=ESSAY, item=criterion, on="1")
    ana.finish(second)
    ana.do("judge_answers", code=second, part=COUNT, verdict="wrong")
    print_exam(out.parent, number=8, criteria=("Define bien los estados.", "Justifica la heurística"))
    generator.merge(out, folder)
    assert standings(out)[:2] == [("marked", 5), ("unfinished", 7)]


def test_a_folder_opens_without_tex_as_its_marker_with_only_its_pages_and_no_printed_name(tmp_path, monkeypatch):
    out = printed_exam(tmp_path)
    hand_in(out, code := codes(out)[0], whole=True)
    monkeypatch.setenv("PATH", "")
    folder = generator.share(out, "Ana", parts="tree").out
    with desk_for(folder) as desk:
        assert "/scans/" in desk.view("part", part="tree/alphabeta", code=code)
        desk.do("give_level", code=code, part="tree/alphabeta", level="working full")
    assert generator.history(folder, code)[-1]["who"] == "Ana"
    with closing(sqlite3.connect(folder / "correccion.sqlite")) as store:
        pictures = dict(store.execute("SELECT pages.page, jpeg FROM pages JOIN pictures ON pictures.page = id"))
    layout = layouts(out)[code]
    assert not pictures[max(area["page"] for area in layout["areas"])]
    for name in (each for each in layout["names"] if pictures[each["page"]]):
        page = Image.open(io.BytesIO(pictures[name["page"]]))
        assert page.crop([side * page.width / layout["size"][0] for side in name["rect"]]).getextrema()[0] > 200
