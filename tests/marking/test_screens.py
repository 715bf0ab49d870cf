"""Many cells, boxes and drawings to a screen: what is shown, what one key decides, and taking it back."""

import re

import pytest
from playwright.sync_api import expect

import generator
from generator.marking.page import working
from generator.marking.page.forms import ConflictError
from generator.marking.page.packing import Size, screenful
from generator.marking.page.readings import left_to_see

from classroom import Marker
from paper import codes, desk_for, marks_in
from tiles import confirm, tile_ids
from written import COMPARE, TABLE, Copy

VALUE = "2a.value"


@pytest.fixture
def copies(beside):
    return [Copy(beside, code) for code in sorted(codes(beside))]


def hand_in(*copies):
    for copy in copies:
        copy.hand_in()


def value_of(copy):
    """The text of 2a's value, whether it is right, and whether it still waits."""
    part = marks_in(copy.out).paper(copy.code).parts[TABLE]
    return part.scanned["value"].text(""), part.answers[1].is_right, not part.answers[1].is_settled


def levels(out, part=TABLE):
    return [mark.judgement.levels.get("working") for mark in marks_in(out).marks_of(part)]


def shown(out):
    return [(tile.part.code, tile.extent, tile.group.read) for tile in left_to_see(marks_in(out))]


def test_cells_are_grouped_by_what_was_read_whether_they_are_wrong_or_only_unsure(beside, copies):
    one, two, three, *_ = copies
    right = three.right(VALUE)
    hand_in(one.write(VALUE, "78"), two.write(VALUE, "87"), three.write(VALUE, right, doubt="unsure"), copies[3])
    expected = [(one.code, "7"), (one.code, "8"), (two.code, "7"), (two.code, "8"), (three.code, right[0])]
    assert shown(beside) == [(code, "cell", read) for code, read in sorted(expected, key=lambda each: each[::-1])]


def test_one_key_confirms_a_screen_with_the_odd_ones_retyped_and_another_takes_it_back(beside, copies, tab):
    wrong, misread, *_ = copies
    right = misread.right(VALUE)
    hand_in(wrong.write(VALUE, "77"), misread.write(VALUE, "+" + right[1:], doubt="unsure"))
    with desk_for(beside) as desk:
        page = tab(desk.link("doubts"))
        expect(page.locator(".group h2").first).to_have_text("Parece +")
        page.keyboard.press("ArrowRight")
        page.keyboard.type(right[0])
        confirm(page)
        assert (value_of(wrong), value_of(misread)) == (("77", False, False), (right, True, False))
        page.keyboard.press("Backspace")
        expect(page.locator(".tile.changed input[name$=text]")).to_have_value(right[0])
        assert value_of(wrong)[2] and value_of(misread) == ("+" + right[1:], False, True)


def test_enter_stops_at_what_nobody_has_read_and_at_a_slip_of_the_finger(beside, copies, tab):
    copy = copies[0].write(VALUE, "?", doubt="spoilt")
    copy.hand_in()
    with desk_for(beside) as desk:
        page = tab(desk.link("doubts"))
        page.wait_for_selector("#tiles[data-ready]")
        for typed in ("6x", copy.right(VALUE)):
            page.keyboard.press("Enter")
            expect(page.locator("input[data-unread]")).to_be_focused()
            page.keyboard.type(typed)
        assert value_of(copy)[2]
        confirm(page)
        assert value_of(copy) == (copy.right(VALUE), True, False)


def test_a_cell_that_is_sent_on_comes_back_in_its_line_where_a_correction_can_be_typed(beside, copies, tab):
    copy = copies[0].write(VALUE, "77")
    copy.hand_in()
    with desk_for(beside) as desk:
        page = tab(desk.link("doubts"))
        page.keyboard.press("ArrowRight")
        page.keyboard.press("?")
        confirm(page)
        assert value_of(copy)[2] and [name.split("~")[2] for name in tile_ids(page)] == ["line"]
        page.keyboard.press("ArrowRight")
        page.keyboard.type(copy.right(VALUE))
        confirm(page)
    assert value_of(copy) == (copy.right(VALUE), True, False)


def test_a_second_enter_confirms_nothing_and_a_tall_screen_is_shown_whole_first(beside, copies, tab):
    hand_in(*copies[:2])
    with desk_for(beside) as desk:
        page = tab(desk.link("search"))
        page.set_viewport_size({"width": 700, "height": 400})
        page.clock.install(time=0)
        page.clock.pause_at(10)
        page.goto(desk.link("gallery", part=TABLE))
        page.keyboard.press("Enter")
        assert page.eval_on_selector("main", "(main) => [main.scrollTop, main.inert]") == [0, False]
        page.clock.resume()
        page.wait_for_selector("#tiles[data-ready]")
        page.keyboard.press("Enter")
        assert page.eval_on_selector("main", "(main) => main.scrollTop > 0 && !main.inert")
        assert levels(beside) == [None, None]


def test_a_reading_is_not_confirmed_once_another_scan_has_taken_its_place(beside, copies):
    copy, marker = copies[0].write(VALUE, "77"), Marker(beside)
    copy.hand_in()
    [tile, _] = left_to_see(marker.marks)
    scans = copy.write(VALUE, "71").hand_in()
    marker.do("place_page", scan=scans[tile.spots[0].printed.page - 1], fate="prefer")
    with pytest.raises(ConflictError):
        marker.do("confirm_readings", tile=tile.id, **{f"{tile.id}:text": "7"})


def test_undoing_a_screen_leaves_what_was_decided_again_since(beside, copies):
    copy, marker = copies[0].write(VALUE, "77"), Marker(beside)
    copy.hand_in()
    first, second = (tile.id for tile in left_to_see(marker.marks))
    act = marker.do("confirm_readings", tile=[first, second], **{f"{first}:text": "8", f"{second}:text": "8"})
    marker.do("confirm_readings", tile=second, **{f"{second}:text": "9"})
    marker.do("undo_screen", undone=act)
    assert value_of(copy) == ("79", False, True)


def test_the_gallery_proposes_full_marks_only_for_right_answers_with_working(beside, copies, tab):
    right, also_right, bare, scant, wrong, unread = copies
    del bare.worked[TABLE]
    scant.worked[TABLE] = 4
    wrong.marked -= {*wrong.boxes("2a.move", True)}
    wrong.marked |= {wrong.boxes("2a.move", False)[0]}
    hand_in(*copies[:5], unread.write(VALUE, "77"))
    groups = [(mark.code, group.kind) for group, mark in working.in_gallery(marks_in(beside), TABLE)]
    kinds = {right: "right", also_right: "right", scant: "scant", wrong: "wrong", bare: "blank"}
    assert groups == [(copy.code, kind) for copy, kind in kinds.items()]
    with desk_for(beside) as desk:
        page = tab(desk.link("search"))
        page.set_viewport_size({"width": 3800, "height": 2000})
        page.get_by_role("link", name=re.compile("h$")).click()
        page.get_by_role("link", name="Corregir en galería").wait_for()
        page.evaluate(
            "(link) => { const a = document.querySelector('.home'); a.href = link; a.click(); }",
            desk.link("gallery", part=TABLE),
        )
        expect(page.locator(".tile .model svg")).to_have_count(5)
        assert "Muestra" not in page.content()
        page.keyboard.type("23")
        confirm(page)
        assert levels(beside) == ["full", "full", None, "half", "none", None]
        assert [name.split("~")[0] for name in tile_ids(page)] == [bare.code]
        page.keyboard.press("Backspace")
        expect(page.locator(".tile")).to_have_count(5)
    assert levels(beside) == [None] * 6


def test_a_drawing_is_not_accepted_once_its_closed_answers_have_changed(beside, copies):
    copy, marker = copies[0], Marker(beside)
    copy.hand_in()
    name = working.tile_id(marker.marks.paper(copy.code).parts[TABLE])
    Marker(beside, "Otra").do("enter_answer", code=copy.code, part=TABLE, field="value", **{"line-": "77"})
    with pytest.raises(ConflictError):
        marker.do("accept_gallery", part=TABLE, tile=name, **{f"{name}:working": "full"})


def test_an_assistant_sees_only_their_own_parts_cells_and_their_screens_merge_back(beside, copies, tab, tmp_path):
    copy = copies[0].write(VALUE, "77").write("1c.value", "88")
    copy.hand_in()
    generator.share(beside, to="Ana", parts=["2"], out=(folder := tmp_path / "ana"))
    with desk_for(folder) as desk:
        page = tab(desk.url)
        page.keyboard.press("Enter")
        expect(page.locator(".group h2")).to_have_text(["Parecen 7"])
        confirm(page)
        page.keyboard.press("Enter")
        page.locator(".tile .levels").wait_for()
        page.keyboard.press("2")
        confirm(page)
        expect(page.locator("p.good")).to_have_text("No queda nada pendiente en su encargo.")
    generator.merge(beside, folder)
    assert value_of(copy) == ("77", False, False) and levels(beside) == ["half"]
    assert shown(beside) == [(copy.code, "cell", "8")] * 2 and levels(beside, COMPARE) == [None]


class Square:
    group, size = "", Size(100, 100)


@pytest.mark.parametrize(
    ("room", "most", "count"),
    [((312, 230), 99, 6), ((311, 230), 99, 4), ((312, 229), 99, 3), ((312, 230), 5, 5), ((50, 50), 99, 1)],
)
def test_a_screen_takes_the_tiles_that_fit_under_their_heading_and_at_least_one(room, most, count):
    assert len(screenful([Square] * 20, Size(*room), most)) == count
