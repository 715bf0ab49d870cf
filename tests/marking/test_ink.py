"""What a box is taken to say when that depends on the page's other boxes. The pages are drawn here, without TeX."""

import numpy as np
import pytest
import zxingcpp
from PIL import Image, ImageDraw

from generator.exam.record.layout import Layout, PrintedBox
from generator.exam.record.page_codes import CORNERS, MM, PageCode, outline
from generator.marking.demo.pen import draw_strokes
from generator.marking.scans.reading import read_page

SIZE, SCALE, ROWS, COLUMNS = (100 * MM, 100 * MM), 8 / MM, 5, 5
CODE = PageCode("AAAA", "AAAAA", "B77VC", 1)
# How dark a cross is: in pen, in a pen that is running dry, in pencil, in lighter pencil, and rubbed out badly or well.
CROSSES = {"X": 0.9, "x": 0.4, "P": 0.55, "p": 0.42, "r": 0.27, ",": 0.06}
SIGNS = {"filled": "?", "faint": "~", "cancelled": "#", "untidy": "u", "near": "n", "dense": "d"}


def box_at(row, column):
    left, top = (26 + 10 * column) * MM, (26 + 10 * row) * MM
    return PrintedBox(1, (left, top, left + 4 * MM, top + 4 * MM), f"1a.f{row}.{column}", False, "||")


BOXES = {(row, column): box_at(row, column) for row in range(ROWS) for column in range(COLUMNS)}


def printed_page():
    page = Image.new("L", (round(SIZE[0] * SCALE), round(SIZE[1] * SCALE)), 255)
    for corner in CORNERS:
        symbol = zxingcpp.create_barcode(CODE.text(corner), zxingcpp.BarcodeFormat.QRCode, ec_level="M")
        square = Image.fromarray(np.asarray(symbol.to_image(scale=8, add_quiet_zones=False))).resize((96, 96))
        page.paste(square, tuple(round(side * SCALE) for side in outline(corner, SIZE)[0]))
    for box in BOXES.values():
        left, top, right, bottom = (round(side * SCALE) for side in box.rect)
        ImageDraw.Draw(page).rectangle((left, top, right - 1, bottom - 1), outline=0, width=2)
    return page


def draw(page, sign, left, top, right, bottom):
    """# is filled in, * a small blot, H a heavy cross, - a cross struck out, o a tight ring, and @ that on a cross."""
    pen, middle = ImageDraw.Draw(page), (top + bottom) / 2
    cross = [[(left, top), (right, bottom)], [(left, bottom), (right, top)]]
    if sign == "#":
        pen.rectangle((left, top, right, bottom), 30)
    if sign == "*":
        pen.polygon([(left + x, top + y) for x, y in ((7, 7), (16, 9), (24, 7), (24, 24), (16, 22), (7, 24))], 30)
    if sign in CROSSES or sign in "H-@":
        draw_strokes(page, cross, 9.5 if sign == "H" else 4, CROSSES.get(sign, 0.9))
    if sign == "-":
        draw_strokes(page, [[(left, middle), (right, middle)]], 3, 0.9)
    if sign in "o@":
        pen.ellipse((left - 4, top - 4, right + 3, bottom + 3), outline=30, width=3)


def read(written):
    """Each word is a field and each sign a box; see `draw`. In the result, x is a mark and a dot is none."""
    page, fields = printed_page(), written.split()
    for row, field in enumerate(fields):
        for column, sign in enumerate(field):
            draw(page, sign, *(side * SCALE for side in BOXES[row, column].rect))
    boxes = [BOXES[row, column] for row, field in enumerate(fields) for column in range(len(field))]
    reading, _ = read_page(page, lambda code: Layout.model_construct(size=SIZE, boxes=boxes))
    assert reading.problem == ""
    doubts = {box: SIGNS[doubt] for box, doubt in reading.doubtful if doubt != "unchecked"}
    assert all((box in reading.marked) == (sign == "u") for box, sign in doubts.items())
    said = dict.fromkeys(reading.marked, "x") | doubts
    return " ".join(
        "".join(said.get(BOXES[row, column].id, ".") for column in range(len(field)))
        for row, field in enumerate(fields)
    )


@pytest.mark.parametrize(
    ("written", "said"),
    [
        pytest.param("X#. .X.", "x#. .x.", id="beside a cross, filling cancels"),
        pytest.param("X## .X. ..X", "x## .x. ..x", id="even twice, from one who mostly crosses"),
        pytest.param(".#. .X. X..", ".?. .x. x..", id="alone in its field, it may be the answer"),
        pytest.param("#.. .#. ..#", "?.. .?. ..?", id="a student who only fills"),
        pytest.param("X#. .#. ..#", "x?. .?. ..?", id="one who mostly fills may be cancelling with the cross"),
        pytest.param("X#. #X.", "x?. ?x.", id="so may one who does both as often"),
    ],
)
def test_a_filled_box_is_cancelled_only_if_filling_cannot_be_the_students_way_to_mark(written, said):
    assert read(written) == said


@pytest.mark.parametrize(
    ("written", "said"),
    [
        pytest.param("P,. .P. ..P", "x.. .x. ..x", id="well rubbed out"),
        pytest.param("Pr. .P. ..P", "x~. .x. ..x", id="badly rubbed out"),
        pytest.param(".r. .P. ..P", ".~. .x. ..x", id="rubbed out and left blank"),
        pytest.param("Pp. .P. ..P", "xx. .x. ..x", id="pressed a little less"),
        pytest.param("r.. .r. ..r", "x.. .x. ..x", id="a light hand throughout"),
        pytest.param("Xx. .X. ..X", "xu. .x. ..x", id="nobody rubs out a pen"),
    ],
)
def test_a_cross_much_paler_than_the_students_other_pencil_goes_to_a_person(written, said):
    assert read(written) == said


@pytest.mark.parametrize(
    ("written", "said"),
    [
        pytest.param("X", "x", id="the page's only box"),
        pytest.param("XXX", "xxx", id="no box is empty"),
        pytest.param("rr", "xx", id="nor is one here, in light pencil"),
        pytest.param("##", "??", id="all are filled"),
        pytest.param("-", "u", id="struck out"),
        pytest.param("*", "u", id="a small blot"),
        pytest.param("o.", "n.", id="a ring that hugs the frame"),
        pytest.param("@.", "u.", id="and around a cross"),
        pytest.param("H.. p.. p..", "d.. x.. x..", id="a heavy cross is not cancelled, and leaves the others clean"),
    ],
)
def test_a_page_with_few_boxes_is_read_as_strictly_as_a_full_one(written, said):
    assert read(written) == said
