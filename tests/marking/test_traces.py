"""Whether two simulated scans of one printed page are of the same sheet."""

import io
import json
from functools import cache
from random import Random

import pytest
from PIL import Image, ImageDraw

from generator.exam.record.layout import Layout
from generator.marking.demo.drawings import scribble
from generator.marking.demo.pen import Pen, draw_in_box, draw_strokes
from generator.marking.demo.scanner import Conditions, scanned
from generator.marking.demo.sheets import SCALE
from generator.marking.scans.locating import find_codes, page_map, straightened
from generator.marking.scans.reading import read_page
from generator.marking.traces import adds_ink, trace

from support import CASES

CASE = CASES / "marking-format-1"
LAYOUT = Layout.model_validate(json.loads((CASE / "layout.json").read_text(encoding="utf-8"))["WM3K3"])
PEN, PENCIL, FAINT = Pen(0.1, 0.8, 1), Pen(0.1, 0.4, 1), Pen(0.1, 0.22, 1)
SCANNERS = {
    "grey": Conditions("grey", 150, skew=1, show_through=0.08),
    "colour": Conditions("colour", 200, quarter_turns=2, skew=-3, shrink=0.9, torn=1),
    "bilevel": Conditions("bilevel", 200, skew=2),
    "photo": Conditions("photo", 150, quarter_turns=1, skew=8),
}


def at(*points):
    return [(x * SCALE, y * SCALE) for x, y in points]


def seven(page, x, y, pen):
    draw_strokes(page, [at((x, y), (x + 5, y), (x + 2, y + 9))], 0.9 * SCALE, pen.darkness)


def in_box(page, gesture, pen):
    draw_in_box(page, [side * SCALE for side in LAYOUT.boxes[0].rect], gesture, pen, Random(1))


WRITING = {
    "nothing": lambda page: None,
    "a short line": lambda page: scribble(page, (100, 400, 180, 418), PEN, Random(1)),
    "a line": lambda page: scribble(page, (100, 400, 400, 418), PEN, Random(2)),
    "another line": lambda page: scribble(page, (100, 400, 400, 418), PEN, Random(3)),
    "faint pencil": lambda page: scribble(page, (100, 400, 180, 418), FAINT, Random(1)),
    "a digit": lambda page: seven(page, 300, 500, PENCIL),
    "a digit under print": lambda page: seven(page, 320, 335, PENCIL),
    "a digit on a tint": lambda page: seven(page, 106, 605, PEN),
    "a cross": lambda page: in_box(page, "cross", PENCIL),
    "a filled box": lambda page: in_box(page, "filled", PEN),
}


@cache
def printed():
    """An answer sheet, with what else statements have: solid print, tinted squares and grey hairlines."""
    picture = Image.open(CASE / "simulated-scan.png").convert("L")
    [corners] = find_codes(picture).values()
    page = straightened(picture, page_map(corners, LAYOUT.size), LAYOUT.size, SCALE)
    draw = ImageDraw.Draw(page)
    draw.rectangle(at((318, 324), (328, 333)), 0)
    for left in range(100, 200, 36):
        draw.rectangle(at((left, 600), (left + 18, 618)), 200)
        draw.line(at((left + 200, 600), (left + 200, 680)), 170, 2)
        draw.line(at((300, left + 500), (400, left + 500)), 170, 2)
    return page


@cache
def traced(writing, scanner):
    WRITING[writing](page := printed().copy())
    picture = scanned(page, SCANNERS[scanner], Random(writing + scanner), back=printed().rotate(180))
    reading, jpeg = read_page(picture.convert("L"), lambda code: LAYOUT)
    assert reading.problem == ""
    return trace(jpeg)


@pytest.mark.parametrize("writing", ["nothing", "a line"])
def test_a_sheet_scanned_twice_adds_nothing_either_way(writing):
    pairs = [(one, other) for one in SCANNERS for other in SCANNERS]
    assert [pair for pair in pairs if adds_ink(*(traced(writing, scanner) for scanner in pair))] == []


@pytest.mark.parametrize(
    ("writing", "scanner"),
    [
        ("a short line", "bilevel"),
        ("a digit", "photo"),
        ("a digit under print", "grey"),
        ("a digit on a tint", "grey"),
        ("a cross", "grey"),
        ("a filled box", "colour"),
    ],
)
def test_a_used_copy_adds_ink_to_an_unused_one_and_not_the_reverse(writing, scanner):
    used = traced(writing, scanner)
    for unused in (traced("nothing", each) for each in SCANNERS):
        assert adds_ink(used, unused) and not adds_ink(unused, used)


def test_two_copies_written_on_in_the_same_place_both_add_ink():
    one, other = traced("a line", "grey"), traced("another line", "grey")
    assert adds_ink(one, other) and adds_ink(other, one)


def test_a_grey_scan_adds_the_pencil_that_black_and_white_lost():
    grey, bilevel = traced("faint pencil", "grey"), traced("faint pencil", "bilevel")
    assert adds_ink(grey, bilevel) and not adds_ink(bilevel, grey)


def test_a_trace_is_small():
    assert max(len(traced("a line", scanner)) for scanner in SCANNERS) < 4000


@pytest.mark.parametrize(("size", "level"), [((1, 1), 255), ((1640, 1), 0), ((1, 1640), 128), ((600, 800), 0)])
def test_a_picture_that_is_no_page_has_a_trace_that_hides_no_writing(size, level):
    Image.new("L", size, level).save(jpeg := io.BytesIO(), "JPEG")
    odd = trace(jpeg.getvalue())
    assert not adds_ink(odd, odd) and adds_ink(traced("a line", "grey"), odd)


def test_a_scan_that_could_not_be_decoded_has_no_ink():
    broken, page = trace(b""), traced("nothing", "grey")
    assert adds_ink(page, broken) and not adds_ink(broken, page)


def test_letter_pages_kept_at_different_scales_are_alike():
    def at_size(size):
        printed().resize(size).save(jpeg := io.BytesIO(), "JPEG")
        return trace(jpeg.getvalue())

    one, other = at_size((1187, 1536)), at_size((1720, 2226))
    assert not adds_ink(one, other) and not adds_ink(other, one)
