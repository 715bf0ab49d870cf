"""The reader may only agree: on real printed pages, through simulated devices, what costs points is read or shown."""

import json
import shutil
from random import Random

import numpy as np
import pytest
from PIL import ImageDraw

import generator
from generator.exam.record.layout import read_layouts
from generator.marking.demo.pen import Pen, draw_in_box, draw_strokes, ring
from generator.marking.demo.scanner import Conditions, scanned
from generator.marking.demo.sheets import SCALE, printed_pages
from generator.marking.demo.writing import cross_out, write_in_cell

from paper import NAMES, codes, marks_in, printed_exam, save
from support import poda

KINDS = ['tree\nparts = ["alphabeta"]\npoints = 6', "table\npoints = 4"]
MM = SCALE * 72 / 25.4
PEN = Pen(0.09, 0.8, 0.9)
DEVICES = [
    Conditions("grey", 150, quarter_turns=2, skew=2, show_through=0.07),
    Conditions("photo", 200, quarter_turns=1, skew=7, torn=0),
    Conditions("bilevel", 200, skew=-1, shrink=0.94),
    Conditions("colour", 200, skew=1),
]
MOVE, SET, VALUE = "2a.move", "2a.evaluated", "2a.value"


class Script:
    """One student's paper, while it is written on. Every answer is right until it is changed."""

    def __init__(self, out):
        self.out, self.code, self.dice = out, codes(out)[0], Random(1)
        self.layout = read_layouts(out)[self.code][0].layout()
        [self.pdf] = (out / "examenes").glob(f"*{self.code}*.pdf")
        self.pages = printed_pages(self.pdf, range(1, self.layout.pages + 1))
        self.gestures = {box.id: "cross" for box in self.layout.boxes if box.right}
        self.written = {cell.id: cell.right for cell in self.layout.cells if cell.right}

    def spots(self, field, right=None):
        own = (spot for spot in self.layout.spots.values() if spot.field == field)
        return [spot for spot in own if right in (None, bool(spot.right))]

    def leave_blank(self, *fields):
        for spot in (spot for field in fields for spot in self.spots(field)):
            self.gestures.pop(spot.id, None)
            self.written.pop(spot.id, None)

    def rect(self, spot, right=0, down=0):
        """In pixels, moved by so many millimetres."""
        return np.array(spot.rect) * SCALE + np.array([right, down] * 2) * MM

    def stroke(self, spot, points):
        """In millimetres from its centre."""
        centre = self.rect(spot).reshape(2, 2).mean(axis=0)
        draw_strokes(self.pages[spot.page], [[tuple(centre + MM * np.array(each)) for each in points]], 0.35 * MM, 0.8)

    def note(self, page, left, top, text):
        """In the size of a cell, from a place in pixels."""
        for place, character in enumerate(text):
            rect = (left + 5 * MM * place, top, left + 5 * MM * (place + 1), top + 7 * MM)
            write_in_cell(self.pages[page], rect, character, PEN, self.dice)

    def scans(self, device, pages, suffix=".pdf"):
        for name, gesture in self.gestures.items():
            spot = self.layout.spots[name]
            draw_in_box(self.pages[spot.page], self.rect(spot), gesture, PEN, self.dice)
        for name, character in self.written.items():
            spot = self.layout.spots[name]
            write_in_cell(self.pages[spot.page], self.rect(spot), character, PEN, self.dice)
        pictures = [scanned(self.pages[n], device, self.dice, self.pages[1]) for n in sorted(pages)]
        return save(self.out.parent / f"{device.mode}{suffix}", pictures)

    def pages_of(self, *fields):
        return {spot.page for field in fields for spot in self.spots(field)}

    def hand_in(self, device, pages=None):
        read = generator.scan(self.out, self.scans(device, pages or self.pages_of(MOVE, SET, VALUE)))
        assert read.unread == []
        return read.sheets[self.code]


def doubted(sheet):
    return {spot.rpartition(".")[0] for spot in sheet["doubtful"]}


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folders = {}

    def exam(answers, more=""):
        if (answers, more) not in folders:
            top = f'answers = "{answers}"\n{more}'
            folders[answers, more] = printed_exam(tmp_path_factory.mktemp(answers), KINDS, NAMES[:1], top).parent
        return folders[answers, more]

    return exam


@pytest.fixture
def script_of(printed, tmp_path):
    return lambda *layout: Script(shutil.copytree(printed(*layout), tmp_path, dirs_exist_ok=True) / "out")


@pytest.fixture(params=["beside", "sheet"])
def script(request, script_of):
    return script_of(request.param)


def box_ringed(script):
    script.leave_blank(MOVE)
    script.gestures[script.spots(MOVE, True)[0].id] = "ringed"
    return MOVE


def option_ringed_after_a_wrong_cross(script):
    script.leave_blank(MOVE)
    script.gestures[script.spots(MOVE, False)[0].id] = "cross"
    label = (6, 0) if script.layout.answers == "beside" else (0, -4)
    script.stroke(script.spots(MOVE, True)[0], ring(label, 3.5, 2.3, script.dice))
    return MOVE


def answer_written_beside(script):
    script.leave_blank(VALUE)
    last = max(script.spots(VALUE), key=lambda spot: spot.rect[2])
    script.note(last.page, script.rect(last, right=8)[2], script.rect(last)[1], "7")
    return VALUE


def cross_struck_out_beside_a_new_one(script):
    script.gestures[script.spots(MOVE, False)[0].id] = "struck twice"
    return MOVE


def cross_struck_out_among_many(script):
    script.gestures[script.spots(SET, False)[3].id] = "struck"
    return SET


def cross_ringed_to_take_it_back(script):
    script.gestures[script.spots(SET, False)[3].id] = "ringed cross"
    return SET


def right_cross_cancelled(script):
    script.gestures[script.spots(SET, True)[1].id] = "cancelled"
    return SET


FAULTS = [
    box_ringed,
    option_ringed_after_a_wrong_cross,
    answer_written_beside,
    cross_struck_out_beside_a_new_one,
    cross_struck_out_among_many,
    cross_ringed_to_take_it_back,
    right_cross_cancelled,
]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_reading_that_costs_points_is_shown_unless_it_is_clean(script, fault):
    field = fault(script)
    device = DEVICES[(FAULTS.index(fault) + script.layout.format) % len(DEVICES)]
    assert doubted(script.hand_in(device)) == {field}


def test_one_heavy_cross_among_light_ones_costs_nothing_in_silence(script):
    heavy = script.spots(SET, True)[1].id
    script.gestures[heavy] = "heavy"
    sheet = script.hand_in(DEVICES[0])
    assert heavy in sheet["marked"] + sheet["doubtful"]
    assert {*sheet["marked"], heavy} == {
        box.id for box in script.layout.boxes if box.right and box.page in sheet["pages"]
    }


@pytest.mark.parametrize("device", DEVICES[:3], ids=lambda device: device.mode)
def test_clean_wrong_answers_and_clean_blanks_trouble_nobody_even_on_soiled_paper(script, device):
    script.leave_blank(MOVE, VALUE)
    script.gestures |= {script.spots(MOVE, False)[0].id: "cross", script.spots(SET, False)[3].id: "tick"}
    for spot in (script.spots(MOVE)[-1], script.spots(VALUE)[-1]):
        draw, (_, _, x, y) = ImageDraw.Draw(script.pages[spot.page]), script.rect(spot, 10, 1)
        draw.ellipse((x, y, x + 0.6 * MM, y + 0.6 * MM), 40)  # a speck
        draw.line((5 * MM, 30 * MM, 9 * MM, 22 * MM), 30, 5)  # a staple
        draw.ellipse((9 * MM, 105 * MM, 15 * MM, 111 * MM), 20)  # a punched hole
    sheet = script.hand_in(device)
    assert sheet["doubtful"] == []
    assert {*sheet["marked"]} == {box for box in script.gestures if script.layout.spots[box].page in sheet["pages"]}
    assert not any(scan.reading.writing for scan in marks_in(script.out).pile.scans_of(script.code))


@pytest.mark.parametrize("has_written", [True, False])
def test_an_empty_answer_sheet_is_shown_if_its_student_wrote_on_the_questions(script_of, has_written):
    script = script_of("sheet")
    script.gestures.clear()
    room = [area for area in script.layout.areas if area.exercise == script.layout.areas[-1].exercise][-1]
    if has_written:
        script.note(room.page, 80 * MM, room.rect[3] * SCALE - 20 * MM, "E7")
    sheet = script.hand_in(DEVICES[0], set(script.pages) - set(script.layout.spare_pages))
    assert doubted(sheet) >= {MOVE, SET, VALUE} if has_written else not doubted(sheet)
    assert not any(field.startswith("1") for field in doubted(sheet))


@pytest.mark.parametrize(("more", "device"), [("", DEVICES[1]), ("", DEVICES[2]), ("large_print = true", DEVICES[0])])
def test_a_perfect_paper_is_read_whole(script_of, more, device):
    script = script_of("beside", more)
    sheet = script.hand_in(device, script.pages_of(*script.layout.fields))
    assert (sheet["written"], {*sheet["marked"]}) == (script.written, {*script.gestures})
    assert len(script.written) >= 10 and len(sheet["doubtful"]) <= 0.1 * len(script.written)


def test_a_tree_with_bare_nodes_is_shown_whole_if_there_is_a_note(script_of):
    script = script_of("beside")
    root, *others = script.layout.fields["1a.values"].lines.values()
    script.leave_blank("1a.values")
    script.written |= {
        cell.id: cell.right for cell in script.spots("1a.values", True) if cell.id not in root + others[0]
    }
    cell = script.layout.spots[root[-1]]
    script.note(cell.page, script.rect(cell, right=2)[2], script.rect(cell)[1], "5")
    doubtful = script.hand_in(DEVICES[0], script.pages_of("1a.values"))["doubtful"]
    assert {*doubtful} == {root[-1], *(name for name in script.written if name.startswith("1a.values"))}


def test_cells_that_are_crossed_out_or_covered_or_have_a_sign_outside_are_shown(script_of):
    script = script_of("beside")
    spoilt, covered = (line for line in list(script.layout.fields["1a.values"].lines.values())[:2])
    cell = script.layout.spots[spoilt[0]]
    cross_out(script.pages[cell.page], script.rect(cell), PEN, script.dice)
    for name in covered:
        script.written.pop(name, None)
        rect = script.rect(script.layout.spots[name]) + np.array([-4, -4, 4, 4])
        ImageDraw.Draw(script.pages[cell.page]).rectangle(tuple(rect), 255)
    script.leave_blank(VALUE)
    first = script.spots(VALUE)[0]
    script.written[first.id] = "1" if first.right != "1" else "7"
    script.stroke(first, [(-6.3, 2.5), (-3.8, 2.5)])
    sheet = script.hand_in(DEVICES[3], script.pages_of("1a.values", VALUE))
    doubts = {
        tuple(doubt) for scan in marks_in(script.out).pile.scans_of(script.code) for doubt in scan.reading.doubtful
    }
    assert {(spoilt[0], "spoilt"), (covered[0], "hidden"), (first.id, "near")} <= doubts
    assert {*spoilt, *covered, first.id} <= {*sheet["doubtful"]}


@pytest.mark.parametrize("mode", ["diffused", "screened"])
def test_a_dithered_scan_of_off_white_paper_is_set_aside_until_it_is_scanned_again(script, mode):
    pages = {min(script.pages_of(MOVE))}
    read = generator.scan(script.out, script.scans(Conditions(mode, 200, skew=1, paper=0.92), pages, ".tif"))
    assert not read.sheets and "scan it again in grey" in read.unread[0]["reason"]
    script.gestures, script.written = {}, {}
    assert script.hand_in(DEVICES[0], pages)["marked"]


@pytest.mark.parametrize("loss", ["missing", "broken", "reprinted"])
def test_without_the_printed_page_every_costly_answer_is_shown_until_it_is_put_back(script_of, printed, loss):
    script = script_of("beside")
    script.leave_blank(MOVE)
    script.gestures[script.spots(MOVE, False)[0].id] = "cross"
    scans, original = script.scans(DEVICES[1], script.pages_of(MOVE, "1a.values")), script.pdf.read_bytes()
    [other] = (printed("sheet") / "out/examenes").glob("*.pdf")
    script.pdf.unlink()
    if loss != "missing":
        script.pdf.write_bytes(other.read_bytes() if loss == "reprinted" else original[:900])
    result = poda("scan", script.out, scans, "--json")
    sheet = json.loads(result.stdout)["sheets"][script.code]
    assert result.stderr.count("could not be compared") == 1 and script.pdf.name in result.stderr
    assert doubted(sheet) == {MOVE} and {*sheet["marked"]} == {*script.gestures}
    script.pdf.write_bytes(original)
    assert generator.scan(script.out, scans).sheets[script.code] == sheet | {"doubtful": []}
