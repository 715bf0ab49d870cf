"""The marking page in real Chromium, through its keys and visible controls."""

import re
import shutil

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import generator
from generator.errors import PodaError
from generator.marking.storage.rows import Reading
from generator.marking.storage.store import Store

from classroom import COUNT, ESSAY, TEST, Marker, add_scan, add_sheet, ticks
from paper import codes, desk_for, filled_pages, hand_in, layouts, marks_in, printed_exam, right_boxes, save
from support import run_exam
from tiles import confirm, tile_ids

TREE = "tree/alphabeta"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Three perfect answer sheets, with their questions; the first has two stray strokes."""
    out = printed_exam(tmp_path_factory.mktemp("read"))
    for number, code in enumerate(sorted(codes(out))):
        strays = [box["id"] for box in layouts(out)[code]["boxes"] if not box["right"] and "2a.cost" in box["id"]]
        hand_in(out, code, crossed=right_boxes(out, code), stroked=[] if number else strays[:2], whole=True)
    return out


@pytest.fixture
def out(read, tmp_path):
    return shutil.copytree(read, tmp_path / "out")


@pytest.fixture
def desk(out):
    with desk_for(out) as desk:
        yield desk


def saved(page):
    expect(page.locator("#status")).to_have_text("Guardado")


def comment(page, text, before=""):
    page.keyboard.type(f"{before}c{text}")
    page.keyboard.press("Escape")


def tree_marks(out):
    return marks_in(out).marks_of(TREE)


def test_a_whole_exam_is_marked_by_keyboard_without_waiting_for_the_screen(out, desk, tab):
    page = tab(desk.url)
    expect(page.locator(".todo")).to_contain_text("2\xa0lecturas por confirmar")
    page.keyboard.press("Enter")
    confirm(page)
    page.goto(desk.link("part", part=TREE))
    page.keyboard.type("1\n2cBien, pero sin cotas")
    page.keyboard.press("Escape")
    page.keyboard.type("\n3\n" + "1\n1\n1\n")
    expect(page.locator("h1")).to_have_text("3 de 3\xa0exámenes corregidos")
    assert [(mark.points, mark.comment) for mark in tree_marks(out)] == [
        (6, ""),
        (4.5, "Bien, pero sin cotas"),
        (3, ""),
    ]
    assert sorted(paper.total for paper in marks_in(out).finished) == [7, 8.5, 10]


def test_a_part_shows_the_drawing_beside_its_own_solution_and_no_name(out, desk, tab):
    mark = tree_marks(out)[1]
    page = tab(desk.link("part", part=TREE, code=mark.code))
    work, tree = (page.locator(f"{column} svg:visible").first.bounding_box() for column in ("#work", "#solution"))
    assert work["x"] + work["width"] < tree["x"] and min(work["width"], tree["width"]) > 400
    assert {*mark.answers[2].field.expected} <= {*page.locator("#solution svg:visible text").all_text_contents()}
    assert "Muestra" not in page.content()
    page.keyboard.press("g")
    covers = page.locator("#pages rect.hidden")
    expect(covers).to_have_count(len(layouts(out)[mark.code]["names"]))
    assert covers.count() >= 2


def test_a_doubtful_box_settled_as_marked_changes_the_answer_and_survives_a_rescan(out, desk, tab):
    page, code = tab(desk.link("doubts")), sorted(codes(out))[0]
    page.locator(".tile .scan").first.click()
    strays = [name.split("~")[3] for name in tile_ids(page)]
    confirm(page)
    before = marks_in(out).paper(code).total
    assert before < marks_in(out).paper(sorted(codes(out))[1]).total
    hand_in(out, code, "again", crossed=right_boxes(out, code), stroked=strays)
    assert marks_in(out).paper(code).total == before
    page.goto(desk.url)
    page.get_by_role("link", name="Lecturas ya confirmadas").click()
    expect(page.locator(".group h2")).to_have_text(["Sin marcar", "Marcadas"])


def test_an_item_of_the_instructors_and_a_reload(out, desk, tab):
    page = tab(desk.link("part", part=TREE))
    page.keyboard.type("1aFalta ")
    expect(page.locator("#new-text")).to_have_value("Falta ")  # Playwright sends Greek with no key event to queue
    page.keyboard.type("<α> & β")
    expect(page.locator("#new-text")).to_have_value("Falta <α> & β")
    page.keyboard.type("\n-0,5\n\n1")
    expect(page.locator("#points")).to_have_text("6")
    page.get_by_role("button", name="Falta <α> & β ×1").click()
    expect(page.locator("#points")).to_have_text("5,5")
    page.get_by_label("Puntos, para todos los que lo tienen").fill("-2")
    page.keyboard.press("Enter")
    expect(page.locator("#points")).to_have_text("4")
    page.reload()
    expect(page.locator("#points")).to_have_text("4")
    assert [mark.points for mark in tree_marks(out)] == [4, 4, 3]


def test_a_comment_is_saved_when_a_click_leaves_it(out, desk, tab):
    page = tab(desk.link("part", part=TREE))
    page.fill("#comment", "Uno")
    page.get_by_role("button", name="A medias").click(delay=150)
    expect(page.locator("#points")).to_have_text("4,5")
    page.fill("#comment", "Uno y dos")
    page.get_by_label("Examen siguiente").click()
    expect(page.locator("#position")).to_contain_text("2 de 3")
    assert [mark.comment for mark in tree_marks(out)] == ["Uno y dos", "", ""]


def test_two_tabs_never_overwrite_each_other_unnoticed(out, desk, tab):
    one, other = tab(desk.link("part", part=TREE)), tab(desk.link("part", part=TREE))
    comment(one, "Primero", "1")
    expect(one.locator("#comment")).to_have_js_property("defaultValue", "Primero")
    comment(other, "Segundo")
    expect(other.get_by_role("alert")).to_contain_text("No se ha guardado. Esto se ha cambiado desde otra pestaña")
    expect(other.get_by_role("alert")).to_contain_text("«Segundo»")
    expect(other.locator("#comment")).to_have_value("Primero")
    other.keyboard.press("3")
    saved(other)
    assert (tree_marks(out)[0].points, tree_marks(out)[0].comment) == (3, "Primero")


def test_a_failed_save_is_shown_and_the_keys_after_it_are_dropped(out, desk, tab, monkeypatch):
    def full(*_):
        raise PodaError("database or disk is full")

    page = tab(desk.link("part", part=TREE))
    with monkeypatch.context() as patch:
        patch.setattr(Store, "add_entries", full)
        press = "(key) => document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}))"
        page.evaluate(f"['1', 'Enter'].forEach({press})")
        expect(page.get_by_role("alert")).to_contain_text("No se ha guardado. poda no ha podido")
    page.route("**", lambda route: route.abort())
    comment(page, "Sin red")
    expect(page.get_by_role("alert")).to_contain_text("No hay conexión")
    expect(page.locator("#comment")).to_have_value("Sin red")
    expect(page.locator("#position")).to_contain_text("1 de 3")
    page.unroute("**")
    comment(page, "")
    saved(page)
    assert [(mark.levels, mark.comment) for mark in tree_marks(out)] == [([], "Sin red"), ([], ""), ([], "")]


def test_extra_sheets_and_second_scans_are_placed(out, desk, tab, tmp_path):
    code, note = codes(out)[1], Image.new("L", (1200, 1700), 255)
    ImageDraw.Draw(note).text((200, 300), "sigue del ejercicio 2", 0, font_size=60)
    generator.scan(out, save(tmp_path / "more.pdf", [note, *filled_pages(out, code).values()]))
    page = tab(desk.link("aside"))
    page.keyboard.type("amuestra\n")
    expect(page.get_by_role("alert")).to_contain_text("puede ser 3 personas")
    page.keyboard.type("ados\n")
    expect(page.locator("h1")).to_have_text("1\xa0página apartada por revisar")
    page.get_by_role("button", name="Usar esta en lugar de la otra").click()
    expect(page.locator("h1")).to_have_text("Ninguna página apartada por revisar")
    marks = marks_in(out)
    assert len(marks.pile.extras_of(code)) == 1 and (marks.paper(code).total, marks.paper(code).troubles) == (0, [])


def test_without_a_scanner_a_code_leads_to_boxes_or_points(tmp_path, tab):
    out = run_exam(tmp_path, kinds=['tree\nparts = ["alphabeta"]\npoints = 6', "nim\npoints = 4"], variants=2)
    first, second = codes(out)
    with desk_for(out) as desk:
        page = tab(desk.url)
        page.keyboard.type(f"/{first.lower()}\n")
        expect(page.locator("h1")).to_contain_text(first)
        page.keyboard.press("Enter")
        expect(page.locator(".boxes")).to_have_count(4)
        for box in [each.get_attribute("id") for each in page.locator(".right input[type=checkbox]").all()]:
            page.locator(f"[id='{box}']").click()
        expect(page.locator("#points")).to_have_text("3")
        page.keyboard.type(f"/{second}\n")
        expect(page.locator("h1")).to_contain_text(second)
        page.keyboard.type("n4,25\n9\n")
        expect(page.get_by_role("alert")).to_contain_text("«9» no vale")
        expect(page.locator("#total")).to_have_text("4,25")
        page.locator("[aria-invalid]").fill("0,5")
        page.keyboard.press("Enter")
        expect(page.locator("#total")).to_have_text("4,75")


@pytest.fixture
def small_desk(small):
    with desk_for(small) as desk:
        yield desk


@pytest.mark.parametrize("waits", [True, False])
def test_saving_one_part_does_not_let_a_tab_overwrite_what_another_gave_the_next(small, small_desk, tab, waits):
    code = codes(small)[0]
    one, other = (tab(small_desk.link("student", code=code)) for _ in range(2))
    one.keyboard.type("n\n2\n")
    saved(one)
    other.keyboard.type("n1\n")
    if waits:
        expect(other.locator("#total")).to_have_text("3")
    other.keyboard.type("0\n3\n")
    expect(other.get_by_role("alert")).to_contain_text("Nota a mano de 2a] Lo que había escrito: «0»")
    expect(other.locator("#total")).to_have_text("6")
    expect(other.get_by_label("Nota a mano de 2a")).to_have_value("2")
    assert [part.points for part in marks_in(small).paper(code).parts.values()] == [1, 2, 3]


def test_a_refusal_stays_on_screen_until_that_mark_is_saved_or_it_is_dismissed(small, small_desk, tab):
    page = tab(small_desk.link("student", code=codes(small)[0]))
    page.keyboard.type("n8\n9\n3\n")
    expect(page.locator("#total")).to_have_text("3")
    expect(page.locator("#banner > span")).to_have_count(2)
    page.get_by_label("Nota a mano de 1").fill("1")
    page.keyboard.press("Escape")
    expect(page.locator("#total")).to_have_text("4")
    page.keyboard.press("h")
    expect(page.locator("h1")).to_contain_text("0 de 1")
    expect(page.locator("#banner > span")).to_have_text([re.compile("«9» no vale.*Muestra Uno")])
    page.get_by_role("button", name="Entendido").click()
    expect(page.get_by_role("alert")).to_be_hidden()


def test_enter_in_a_comment_begins_a_line_and_runs_no_shortcut(small, small_desk, tab):
    page = tab(small_desk.link("part", part=COUNT, code=(code := codes(small)[0])))
    comment(page, "Repase el\ntema 3", "0")
    expect(page.locator("#comment")).to_have_js_property("defaultValue", "Repase el\ntema 3")
    assert [each.no_answer for each in marks_in(small).paper(code).parts[COUNT].answers] == ["blank"]


def test_voiding_a_question_says_whose_marks_it_moved(small, small_desk, tab):
    for code in codes(small)[:2]:
        add_sheet(small, code, ticks(small, code, ["verde"] * 3, 7))
        Marker(small).finish(code)
    page = tab(small_desk.link("corrections"))
    for box in page.get_by_label("verde").all():
        box.check()
    expect(page.locator("#status")).to_have_text("Guardado")
    page.locator("#moved a").click()
    expect(page.locator("h1")).to_contain_text("cambiado")
    expect(page.locator("table")).to_contain_text("se acepta también «verde»")
    assert [paper.parts[TEST].points for paper in marks_in(small).finished] == [3, 3]


def test_a_late_sheet_is_on_screen_beside_the_boxes_and_the_part_says_why_it_is_open(small, small_desk, tab):
    code, marker = codes(small)[0], Marker(small)
    marker.do("give_level", code=code, part=ESSAY, level="working full")
    marker.do("place_page", scan=add_scan(small, Reading("no_codes")), fate="give", who=code)
    page = tab(small_desk.link("part", part=TEST, code=code))
    expect(page.locator("#work img")).to_be_in_viewport()
    expect(page.locator(".boxes").first).to_be_in_viewport()
    page.keyboard.press("ArrowDown")
    expect(page.locator("#rubric")).to_contain_text("Han llegado páginas")
    page.keyboard.press("k")
    expect(page.locator(".score")).to_contain_text("corregido")


def test_the_whole_rubric_and_its_warning_fit_a_small_laptop(out, desk, tab):
    page = tab(desk.link("part", part=TREE))
    page.set_viewport_size({"width": 1366, "height": 650})
    assert page.locator("#rubric .choice").count() >= 7
    for each in page.locator("#rubric :is(.choice, .legend, input:visible, textarea)").all():
        expect(each).to_be_in_viewport(ratio=1)
