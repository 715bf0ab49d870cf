"""What the reader settles alone and what it leaves to a person, from readings made by hand."""

import json
import shutil

import pytest

import generator
from generator.errors import InputError
from generator.exam.record.layout import read_layouts
from generator.marking.page.readings import left_to_see
from generator.marking.storage.rows import Reading

from classroom import Marker, add_scan
from support import page_texts, record, write

EXAM = """scan = true
answers = "{}"
[[exercise]]
kind = "text"
id = "own"
statement = "Un robot."
[[exercise.parts]]
statement = "Cuente."
points = 2
fields = [{{ label = "Estados", answer = 14 }}, {{ label = "Mejor", options = ["A*", "IDA*", "DFS"], answer = "IDA*" }}]
[[exercise]]
kind = "tree"
id = "arbol"
points = 8
convention = "soft"
leaves = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]
parts = ["alphabeta"]
"""
NUMBER, CHOICE, VALUES, PRUNED = "1a.field1", "1a.field2", "2a.values", "2a.pruned"


def print_exam(folder, answers, **settings):
    spec = write(folder / "exam.toml", EXAM.format(answers))
    return generator.make_exam(spec, variants=1, seed="a-test-seed", out=folder / "out", **settings).out


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    return {answers: print_exam(tmp_path_factory.mktemp(answers), answers).parent for answers in ("beside", "sheet")}


class Copy:
    """A perfect paper, to spoil and hand in."""

    def __init__(self, out):
        self.out, [(self.code, [stored])] = out, read_layouts(out).items()
        self.layout = stored.layout()
        self.marked = {box.id for box in self.layout.boxes if box.right}
        self.written = {cell.id: cell.right for cell in self.layout.cells if cell.right}

    def hand_in(self, doubts=(), writing=(), pages=None):
        for page in pages or range(1, self.layout.pages + 1):
            here = {name for name, spot in self.layout.spots.items() if spot.page == page}
            written = {cell: text for cell, text in self.written.items() if cell in here and text}
            seen = sorted(self.marked & here), [each for each in doubts if each[0] in here], written
            bands = [area.rect[1::2] for area in self.layout.areas if area.page == page and area.exercise in writing]
            add_scan(self.out, Reading("", self.code, self.layout.printing, page, *seen, bands))

    def result(self):
        paper = Marker(self.out).marks.paper(self.code)
        looks = (look for part in paper.parts.values() for each in part.looks.values() for look in each)
        found = [(look.at, look.why) for look in looks]
        assert bool(found) == bool(generator.scan(self.out).sheets[self.code]["doubtful"])
        return round(paper.total, 2), found


@pytest.fixture
def copy(printed, tmp_path):
    return Copy(shutil.copytree(printed["beside"], tmp_path / "exam") / "out")


@pytest.fixture
def sheet(printed, tmp_path):
    return Copy(shutil.copytree(printed["sheet"], tmp_path / "exam") / "out")


def test_the_layout_has_what_a_perfect_answer_writes(copy):
    cells = json.loads((copy.out / "layout.json").read_text(encoding="utf-8"))[copy.code]["cells"]
    assert "".join(cell["right"] for cell in cells) == "14" + "3322"
    assert {"id", "page", "rect", "right"} <= cells[0].keys()
    assert not any("Hoja de respuestas" in page for page in page_texts(copy.out / "imprimir.pdf"))


def test_a_right_paper_is_settled_whatever_else_is_on_it(copy):
    copy.written |= {f"{NUMBER}.1": "", f"{NUMBER}.2": "", f"{NUMBER}.5": "1", f"{NUMBER}.6": "4"}
    copy.hand_in([(f"{CHOICE}.1", "cancelled"), (f"{CHOICE}.2", "untidy"), (f"{VALUES}.1", "near")], ["own", "arbol"])
    assert copy.result() == (10, [])
    assert Marker(copy.out).standing(copy.code) == ("marked", 10)


def test_a_clean_wrong_cross_and_a_clean_blank_are_settled(copy):
    copy.marked ^= {f"{CHOICE}.1", f"{CHOICE}.2"}
    copy.written |= {f"{NUMBER}.1": "", f"{NUMBER}.2": ""}
    copy.hand_in()
    assert copy.result() == (8, [])


def test_every_character_of_a_wrong_number_is_seen_until_it_is_right_or_confirmed(copy):
    copy.written[f"{NUMBER}.1"] = "7"
    copy.hand_in()
    assert copy.result() == (9, [("cell", "wrong")] * 2)
    ledger = Marker(copy.out).desk.ledger
    first, second = (look.spots[0] for look in ledger.marks().paper(copy.code).parts["own/a"].looks["field1"])
    ledger.decide("Docente", lambda _: [(first.subject, "1")])
    assert copy.result() == (10, [])
    ledger.decide("Docente", lambda _: [(first.subject, "7"), (second.subject, "4")])
    assert copy.result() == (9, [])


@pytest.mark.parametrize(
    ("written", "doubts", "result"),
    [
        ({}, [(f"{NUMBER}.2", "unsure")], (10, [("cell", "unsure")])),
        ({f"{NUMBER}.3": "?"}, [(f"{NUMBER}.3", "spoilt")], (9, [("field", "spoilt")])),
        ({f"{NUMBER}.1": "7"}, [(f"{NUMBER}.8", "near")], (9, [("field", "near")])),
        ({f"{NUMBER}.1": "", f"{NUMBER}.2": ""}, [(f"{NUMBER}.1", "unchecked")], (9, [("field", "unchecked")])),
        ({f"{VALUES}.7": ""}, [(f"{VALUES}.7", "near"), (f"{VALUES}.1", "near")], (9.25, [("line", "near")])),
    ],
)
def test_cells_that_a_person_must_see(copy, written, doubts, result):
    copy.written |= written
    copy.hand_in(doubts)
    assert copy.result() == result


@pytest.mark.parametrize(
    ("marked", "doubts", "look"),
    [
        ((), [(2, "near")], ("field", "near")),
        ((1, 2), [], ("field", "contradicts")),
        ((1,), [(1, "untidy")], ("box", "untidy")),
        ((1,), [(2, "cancelled")], ("box", "cancelled")),
    ],
)
@pytest.mark.parametrize("paper", ["copy", "sheet"])
def test_boxes_that_a_person_must_see(request, paper, marked, doubts, look):
    copy = request.getfixturevalue(paper)
    copy.marked = copy.marked - {f"{CHOICE}.2"} | {f"{CHOICE}.{number}" for number in marked}
    copy.hand_in([(f"{CHOICE}.{number}", doubt) for number, doubt in doubts])
    assert copy.result()[1] == [look]


def test_a_slip_on_the_tree_is_charged_once(copy):
    copy.written |= {f"{VALUES}.1": "5", f"{VALUES}.7": "5"}
    copy.marked ^= {"2a.move.1", "2a.move.3"}
    copy.hand_in()
    assert copy.result() == (9.25, [("cell", "wrong")] * 2)


@pytest.mark.parametrize("writing", [(), ["arbol"]])
@pytest.mark.parametrize("bare", [PRUNED, f"{VALUES}.3"])
def test_a_figure_with_something_left_bare_is_seen_if_it_has_other_ink(copy, bare, writing):
    copy.marked -= {min(box for box in copy.marked if box.startswith(PRUNED))} if bare == PRUNED else set()
    copy.written.pop(bare, None)
    copy.hand_in(writing=writing)
    total, looks = copy.result()
    assert total < 10 and looks == [("field", "elsewhere")] * len(writing)


def test_a_blank_is_seen_if_there_is_writing_under_the_last_part_of_its_page(copy):
    last = copy.layout.areas[-1]
    marked = sorted(box for box in copy.marked if not box.startswith("2a.move"))
    under = [(last.rect[3] + 30, last.rect[3] + 40)]
    add_scan(copy.out, Reading("", copy.code, copy.layout.printing, last.page, marked, [], copy.written, under))
    assert ("field", "elsewhere") in copy.result()[1]
    [tile] = left_to_see(Marker(copy.out).marks)
    assert any(crop.rect[1] < under[0][0] < crop.rect[3] for crop in tile.crops)


def test_an_empty_sheet_is_seen_where_the_student_wrote_on_the_question(sheet):
    sheet.marked = set()
    sheet.hand_in(writing=["own"])
    assert sheet.result() == (0, [("field", "elsewhere")] * 2)


def test_an_empty_sheet_scanned_alone_is_seen_whole(sheet):
    sheet.marked = set()
    sheet.hand_in(pages=list(sheet.layout.boxes_by_page))
    assert sheet.result() == (0, [("field", "elsewhere")] * len(sheet.layout.fields))


def test_paper_is_marked_as_it_was_printed(sheet):
    codes = [each["code"] for each in record(sheet.out)["variants"]]
    print_exam(sheet.out.parent, "beside")
    assert [each["code"] for each in record(sheet.out)["variants"]] == codes
    assert record(sheet.out)["variants"][0]["exercises"][1]["fields"][0]["type"] == "nodes"
    sheet.hand_in()
    assert sheet.result() == (6, [])  # the other 4 are for the drawing
    with pytest.raises(InputError, match="change where the answers go"):
        print_exam(sheet.out.parent, "sheet")
    print_exam(sheet.out.parent, "sheet", force=True)
    assert sheet.result() == (6, [])


def test_without_scan_the_paper_is_the_same_but_for_its_codes(printed, tmp_path):
    spec = write(tmp_path / "exam.toml", EXAM.format("beside").replace("true", "false"))
    out = generator.make_exam(spec, variants=1, seed="a-test-seed", out=tmp_path / "out").out
    assert "Cómo responder" in page_texts(out / "imprimir.pdf")[0]
    assert record(out)["variants"] == record(printed["beside"] / "out")["variants"]
    assert not (out / "layout.json").exists()


def test_the_starter_takes_six_sides(tmp_path):
    out = generator.make_exam(variants=6, seed="a-test-seed", out=tmp_path / "out").out
    assert {stored.layout().pages for [stored] in read_layouts(out).values()} == {6}


def test_an_option_that_begins_with_a_keyword_of_tex_stays_text(tmp_path):
    spec = write(tmp_path / "exam.toml", EXAM.format("beside").replace('"A*"', '"depth first", "width 3", "plus one"'))
    out = generator.make_exam(spec, variants=1, seed="a-test-seed", out=tmp_path / "out").out
    assert "a) depth first b) width 3 c) plus one" in page_texts(out / "imprimir.pdf")[0]
