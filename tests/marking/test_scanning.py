"""From the printed page to the boxes read, through real PDFs and simulated scans."""

import json
import re
import shutil
from random import Random

import numpy as np
import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageDraw

import generator
from generator import InputError, limits
from generator.exam.record.layout import read_layouts
from generator.marking.demo.scanner import Conditions, scanned
from generator.marking.page import crops
from generator.marking.pile import ScannedPile
from generator.marking.scans.sources import pictures
from generator.marking.storage.rows import Reading, Scan

from paper import (
    NAMES,
    SCALE,
    TWO_PARTS,
    codes,
    filled_pages,
    hand_in,
    layouts,
    marks_in,
    printed_exam,
    right_boxes,
    save,
)
from support import GENERATED, page_texts, poda, record, run_exam, snapshot, write


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    return printed_exam(tmp_path_factory.mktemp("printed")).parent


@pytest.fixture
def out(printed, tmp_path):
    return shutil.copytree(printed, tmp_path, dirs_exist_ok=True) / "out"


def answer_page(out, code, **ink):
    [page] = filled_pages(out, code, **ink).values()
    return page


@pytest.fixture(scope="module")
def every_kind(tmp_path_factory):
    top = 'paper = "letter"\nlarge_print = ["Muestra Dos"]'
    return printed_exam(tmp_path_factory.mktemp("kinds"), list(GENERATED), NAMES[:2], top)


def test_every_kinds_boxes_are_where_the_layout_says_and_the_right_ones_earn_every_closed_point(every_kind):
    out = every_kind
    for variant in record(out)["variants"]:
        code, fields = variant["code"], [field for each in variant["exercises"] for field in each["fields"]]
        pages = {number: np.asarray(page) for number, page in filled_pages(out, code).items()}
        for box in layouts(out)[code]["boxes"]:
            left, top, right, bottom = (round(side * SCALE) for side in box["rect"])
            square = pages[box["page"]][top - 1 : bottom + 1, left - 1 : right + 1]
            assert square[7:-7, 7:-7].min() == 255
            assert all(np.rot90(square, turn)[:4, 4:-4].min(axis=0).max() < 90 for turn in range(4))
        assert hand_in(out, code, crossed=set(right_boxes(out, code))).sheets[code]["marked"] == right_boxes(out, code)
        paper = marks_in(out).paper(code)
        unboxed = [each.field for part in paper.parts.values() for each in part.answers if each.ticks is None]
        closed = sum(field["points"] for field in fields if field["type"] != "open")
        assert paper.total == pytest.approx(closed - sum(field.points for field in unboxed)) and len(unboxed) <= 2


def test_every_parts_crops_hold_its_question_and_any_figure_that_it_is_worked_on(every_kind):
    marks, printings = marks_in(every_kind), read_layouts(every_kind)
    code = min(printings, key=lambda each: printings[each][0].layout().pages)
    layout = printings[code][0].layout()
    document = pypdfium2.PdfDocument((every_kind / marks.exam.variants[code].files["exam"]).read_bytes())
    pages = [Scan(n, "", n, "", Reading("", code, layout.printing, n)) for n in range(1, layout.pages + 1)]
    marks.exam.layout = lambda *_: layout
    pile, on_figures = ScannedPile(marks.exam, pages, marks.decisions), 0

    def text(crop):
        (left, top, right, bottom), height = crop.rect, layout.size[1]
        return document[crop.page - 1].get_textpage().get_text_bounded(left, height - bottom, right, height - top)

    for item in marks.exam.items(code).values():
        shown = " ".join(" ".join(map(text, crops.working(pile, code, item))).split())
        question = marks.exam.composer.text("marking/wording", "question", item)
        assert " ".join(question.split()[:2]) in shown, item.label
        if re.search(r"(Anote|Subraye|Marque|Señale)[^.]* del enunciado", question) or item.place == "statement":
            on_figures += 1
            assert f"Ejercicio {item.number}." in shown, item.label
        assert f"Ejercicio {item.number}." in " ".join(map(text, crops.statement(pile, code, item)))
    assert on_figures >= 4


def test_of_an_unused_and_a_used_copy_the_marker_gets_the_written_pages(out, tmp_path):
    code, dice = codes(out)[0], Random(3)
    unused, used = (filled_pages(out, code, crossed, whole=True) for crossed in ((), right_boxes(out, code)))
    area = layouts(out)[code]["areas"][0]
    place = [side * SCALE for side in (200, area["rect"][3] - 40)]
    ImageDraw.Draw(used[area["page"]]).text(place, "v = 7", 30, font_size=45)
    for name, pages in (("sin-usar", unused), ("usado", used)):
        pictures = [scanned(page, Conditions("grey", 150, skew=dice.uniform(-1, 1)), dice) for page in pages.values()]
        generator.scan(out, save(tmp_path / f"{name}.pdf", pictures))
    pile = marks_in(out).pile
    written = {area["page"], layouts(out)[code]["boxes"][0]["page"]}
    assert {scan.reading.page for scan in pile.scans_of(code) if scan.file == "usado.pdf"} == written
    assert [each.scan.file for each in pile.aside if each.needs_person] == ["sin-usar.pdf"]


def test_a_class_has_the_same_number_of_boxes_for_answers_of_any_size(out):
    def counts(code):
        return [sum(box["id"].startswith(f"{name}.") for box in layouts(out)[code]["boxes"]) for name in named]

    named = ("1a.value", "2a.cost", "2a.expanded", "2a.path")
    assert len({tuple(counts(code)) for code in codes(out)}) == 1 and all(counts(codes(out)[0]))


def test_ticking_everything_earns_nothing(out):
    code = codes(out)[0]
    every = [box["id"] for box in layouts(out)[code]["boxes"]]
    hand_in(out, code, crossed=set(every))
    hand_in(
        out,
        codes(out)[1],
        crossed={box["id"] for box in layouts(out)[codes(out)[1]]["boxes"] if "option" in box["means"]},
    )
    assert [paper.total for paper in marks_in(out).papers] == [0, 0]


@pytest.mark.parametrize(
    ("name", "conditions"),
    [
        ("a.pdf", Conditions("grey", 150, quarter_turns=2, skew=3)),
        ("a.png", Conditions("colour", 200, quarter_turns=1, shrink=0.9)),
        ("a.tif", Conditions("bilevel", 300, skew=-2, torn=0)),
        ("a.jpg", Conditions("photo", 200, quarter_turns=3, skew=9, torn=2)),
    ],
)
def test_what_copiers_and_phones_give_is_read(out, name, conditions):
    code = codes(out)[1]
    right = right_boxes(out, code)
    cancelled = next(box["id"] for box in layouts(out)[code]["boxes"] if not box["right"])
    picture = scanned(answer_page(out, code, crossed=right, filled=[cancelled]), conditions, Random(1))
    [(read_code, sheet)] = generator.scan(out, save(out.parent / name, [picture])).sheets.items()
    assert (read_code, sheet["marked"], sheet["doubtful"]) == (code, right, [])


def test_a_stray_stroke_and_a_student_who_fills_boxes_in_go_to_a_person(out):
    first, second, _ = codes(out)
    stray = next(box["id"] for box in layouts(out)[first]["boxes"] if not box["right"])
    assert hand_in(out, first, crossed=right_boxes(out, first), stroked=[stray]).sheets[first]["doubtful"] == [stray]
    sheet = hand_in(out, second, filled=right_boxes(out, second)).sheets[second]
    assert (sheet["marked"], sheet["doubtful"]) == ([], right_boxes(out, second))
    assert not marks_in(out).paper(second).is_blank


def test_bad_pages_are_set_aside_with_their_reason_and_the_rest_are_read(out, tmp_path):
    first, second, third = codes(out)
    other = printed_exam(tmp_path / "other", seed="another-exam")
    good, note = answer_page(out, first, crossed=right_boxes(out, first)), Image.new("L", (1200, 1700), 255)
    ImageDraw.Draw(note).text((200, 300), "sigue del ejercicio 2", 0, font_size=60)
    smudged = answer_page(out, third)
    ImageDraw.Draw(smudged).rectangle((0, 300, smudged.width, 1500), 255)
    pages = [good, Image.new("L", good.size, 250), note, good.rotate(180), answer_page(out, first), smudged]
    pages += [answer_page(other, codes(other)[0]), answer_page(out, second)]
    read = generator.scan(out, save(tmp_path / "pila.tif", pages))
    reasons = ["blank", "no page code", "already read", "differs", "boxes are hidden", "another exam"]
    assert [(each["file"], each["page"]) for each in read.unread] == [("pila.tif", page) for page in range(2, 8)]
    assert all(reason in each["reason"] for reason, each in zip(reasons, read.unread, strict=True))
    assert list(read.sheets) == [first, second] and read.sheets[first]["marked"] == right_boxes(out, first)
    assert marks_in(out).paper(first).troubles == ["differs"]


def test_batches_add_up_and_the_same_file_changes_nothing(out, tmp_path):
    code = codes(out)[0]
    pages = filled_pages(out, code, whole=True)
    first = save(tmp_path / "1.pdf", [page for number, page in pages.items() if number != 2][::-1])
    said = poda("scan", out, first).stdout
    assert f"Muestra Uno ({code}): page 2" in said and "No page at all (2)" in said
    before = snapshot(out)
    again = poda("scan", out, shutil.copy(first, tmp_path / "copy.pdf"), first, "--json")
    assert snapshot(out) == before and json.loads(again.stdout)["unread"] == []
    sheet = generator.scan(out, save(tmp_path / "2.png", [pages[2]])).sheets[code]
    assert (sheet["pages"], sheet["missing"]) == (list(pages), [])


def test_a_file_that_cannot_be_read_is_refused_and_does_not_stop_the_others(out, tmp_path, monkeypatch):
    good = save(tmp_path / "good.pdf", [answer_page(out, codes(out)[0])])
    with pikepdf.open(good) as pdf:
        pdf.save(tmp_path / "locked.pdf", encryption=pikepdf.Encryption(user="x", owner="x"))
    (tmp_path / "cut.pdf").write_bytes(good.read_bytes()[:900])
    Image.new("1", (15_000, 15_000)).save(tmp_path / "huge.png")
    write(tmp_path / "text.jpg", "hola")
    causes = {"locked.pdf": "encrypted", "cut.pdf": "broken", "huge.png": "megapixels", "text.jpg": "not a PDF"}
    for name, cause in {**causes, "gone.pdf": "check the path"}.items():
        with pytest.raises(InputError, match=f"{name}: .*{cause}"):
            generator.scan(out, tmp_path / name)
    read = generator.scan(out, [*(tmp_path / name for name in causes), good])
    assert len(read.sheets) == 1 and [each["file"] for each in read.unread] == list(causes)
    monkeypatch.setattr(limits, "SCAN_BYTES", 1000)
    with pytest.raises(InputError, match="larger than the limit"):
        generator.scan(out, good)


def test_a_pdf_is_drawn_whole_if_anything_lies_over_its_picture(tmp_path):
    ImageDraw.Draw(picture := Image.new("L", (600, 800), 240)).rectangle((0, 0, 100, 100), 0)
    with pikepdf.open(save(tmp_path / "plain.pdf", [picture] * 3)) as pdf:
        pdf.pages[1].Rotate = 90
        pdf.pages[2].contents_add(b"0 g 500 0 100 100 re f")
        pdf.save(tmp_path / "changed.pdf")

    def dark_corners(page):
        return [page.resize((12, 16)).getpixel(corner) < 100 for corner in ((0, 0), (11, 0), (11, 15), (0, 15))]

    found = [dark_corners(page) for page in pictures(tmp_path / "changed.pdf", [1, 2, 3])]
    assert found == [[True, False, False, False], [False, True, False, False], [True, False, True, False]]


def test_an_exam_without_codes_is_sent_to_the_marking_page(tmp_path):
    with pytest.raises(InputError, match=r"scan = true.*poda mark"):
        generator.scan(run_exam(tmp_path), [])


def test_paper_of_an_earlier_printing_is_still_read(out, tmp_path):
    code = codes(out)[0]
    right, old = right_boxes(out, code), layouts(out)[code]["boxes"]
    paper = save(tmp_path / "old.png", [answer_page(out, code, crossed=right)])
    printed_exam(tmp_path, top="large_print = true", force=True)
    assert layouts(out)[code]["boxes"] != old
    assert generator.scan(out, paper).sheets[code]["marked"] == right
    assert marks_in(out).paper(code).total == pytest.approx(5, abs=0.1)


@pytest.mark.parametrize("change", [{"seed": "another"}, {"kinds": TWO_PARTS[:1]}])
def test_force_never_orphans_marks(out, tmp_path, change):
    hand_in(out, codes(out)[0], crossed=right_boxes(out, codes(out)[0]))
    before = snapshot(out)
    with pytest.raises(InputError, match="holds scans or marks of 1 variant"):
        printed_exam(tmp_path, force=True, **change)
    assert snapshot(out) == before


def test_marks_follow_a_correction_of_the_points_and_a_late_student(out, tmp_path):
    code = codes(out)[0]
    hand_in(out, code, crossed=right_boxes(out, code))
    printed_exam(tmp_path, [kind.replace("= 6", "= 16") for kind in TWO_PARTS], [*NAMES, "Muestra Cuatro"], force=True)
    assert marks_in(out).paper(code).total == pytest.approx(10, abs=0.1)


def test_the_question_pages_send_closed_answers_to_the_sheet(out):
    texts = page_texts(out / record(out)["variants"][0]["files"]["exam"])
    sheet = next(number for number, text in enumerate(texts) if "Hoja de respuestas" in text)
    assert sheet % 2 == 0 and len(texts) == sheet + 2
    assert "Marque en la hoja de respuestas (1)" in " ".join(texts[:sheet])
    assert "una casilla rellena no cuenta" in texts[sheet]
