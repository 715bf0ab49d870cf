"""Answers in cells, from the part's view to the history, the grades and a team's merge."""

import csv
import re

import pytest

import generator
from generator.marking.grades.responses import response_rows
from generator.marking.grades.returned import returned_latex
from generator.marking.grades.rings import rings
from generator.marking.page.editors import answer_editor
from generator.marking.spots import spot_subject

from classroom import Marker
from paper import codes, desk_for, marks_in
from support import pdf_text, run_exam
from written import ALPHABETA, BESIDE, MINIMAX, TABLE, Copy


def inputs(page):
    return dict(re.findall(r'class="comb" name="([^"]*)" id="[^"]*" value="([^"]*)"', page))


def settle(marker, code, texts):
    [scan, *_] = marker.marks.pile.scans_of(code)
    marker.desk.ledger.decide(marker.desk.author, lambda _: [(spot_subject(scan, c), t) for c, t in texts.items()])


def slipped(out, code):
    """In 1a, the best move is given too high a value, and the root takes it."""
    copy, values = Copy(out, code), marks_in(out).paper(code).parts[MINIMAX].answers
    line = str(values[0].field.columns.index(values[1].field.expected) + 1)
    return copy.write("1a.values", "77", line).write("1a.values", "77", "1"), line


def test_a_written_answer_is_shown_and_retyped_in_its_part(beside):
    copy = Copy(beside, code := codes(beside)[0]).write("2a.value", "77")
    copy.hand_in()
    with desk_for(beside) as desk:
        assert inputs(desk.view("part", part=TABLE, code=code)) == {"line-": "77"}
        desk.do("enter_answer", code=code, part=TABLE, field="value", **{"line-": copy.right("2a.value")})
    answer = marks_in(beside).paper(code).parts[TABLE].answers[1]
    assert answer.is_right and answer.is_settled


def test_a_slip_that_is_followed_is_said_on_the_page_and_ringed_apart_in_the_returned_exam(beside):
    copy, line = slipped(beside, code := codes(beside)[0])
    copy.write("2a.value", "").write("1c.value", "7-")
    copy.hand_in()
    with desk_for(beside) as desk:
        for page in (desk.view("part", part=MINIMAX, code=code), desk.view("student", code=code)):
            assert "es coherente con un error anterior" in page
        assert "coherente con un error anterior" not in desk.view("part", part=ALPHABETA, code=code)
    found = {tuple(spots): ring for spots, ring in rings(marks_in(beside).paper(code), copy.layout)}
    assert {spots: ring for spots, ring in found.items() if ring != "right"} == {
        tuple(copy.cells("1a.values", line)): "wrong",
        tuple(copy.cells("1a.values", "1")): "follows",
        tuple(copy.cells("1c.value")): "wrong",
        tuple(copy.cells("2a.value")): "missing",
    }
    assert {spot for spots in found for spot in spots} >= {*copy.marked, *copy.written}
    generator.make_grades(beside)
    text = pdf_text(next((beside / "devolver").glob(f"*{code}*")))
    assert "Parte de la suya es coherente con un error anterior" in text and "«7-»" in text
    with (beside / "respuestas.csv").open(encoding="utf-8-sig") as file:
        assert any("«7-»" in row for row in csv.reader(file, delimiter=";" if ";" in file.readline() else ","))


def test_two_readings_of_one_line_are_one_disagreement_and_the_history_quotes_the_line(beside, tmp_path):
    copy = Copy(beside, code := codes(beside)[0]).write("2a.value", "71")
    copy.hand_in()
    generator.share(beside, to="Ana", parts=["2"], out=tmp_path / "ana")
    first, second, *_ = copy.cells("2a.value")
    settle(Marker(tmp_path / "ana", "Ana"), code, {first: "77", second: ""})
    settle(Marker(beside), code, {first: "7", second: "1"})
    assert generator.history(beside, code)[-1]["what"] == "2) Valor: se lee «71»."
    generator.merge(beside, tmp_path / "ana")
    [disagreement] = marks_in(beside).disagreements
    with desk_for(beside) as desk:
        assert re.findall("se lee «(.*?)»", desk.view("disagreements")) == ["77", "71"]
        desk.do("settle_disagreement", which=disagreement.id, side=0)
    assert marks_in(beside).paper(code).parts[TABLE].answers[1].response == 77


@pytest.mark.parametrize("kind", ["tree", "graph", "chance", "jugs"])
def test_with_paper_in_hand_each_field_takes_its_right_answer_and_text_that_says_nothing(tmp_path, kind):
    out = run_exam(tmp_path, kinds=[kind], top=BESIDE, variants=1)
    [code], marker = codes(out), Marker(out)
    for key, part in marker.marks.paper(code).parts.items():
        marker.do("judge_answers", code=code, part=key, verdict="right")
        for answer in marker.marks.paper(code).parts[key].answers:
            editor, place = answer_editor(part, answer), {"code": code, "part": key, "field": answer.field.name}
            ticks = [box.key for box in editor.ticks]
            marker.do("enter_answer", **place, tick=ticks, **{f"line-{n}": text for n, text in editor.texts.items()})
            assert answer.ticks in [each.ticks for each in marker.marks.paper(code).parts[key].answers]
        for answer in (each for each in part.answers if answer_editor(part, each).texts):
            nonsense = {f"line-{line}": "<|&" for line in answer_editor(part, answer).texts}
            marker.do("enter_answer", code=code, part=key, field=answer.field.name, **nonsense)
    marks = marker.marks
    written = [(key, a) for key, p in marks.paper(code).parts.items() for a in p.answers if answer_editor(p, a).texts]
    assert not any(answer.points > 0 for _, answer in written)
    assert sum("«<|&»" in str(row) for row in response_rows(marks)) == len(written)
    assert returned_latex(marks, marks.paper(code))
    with desk_for(out) as desk:
        desk.view("student", code=code)
        for key in {key for key, _ in written}:
            assert {*inputs(desk.view("part", part=key, code=code)).values()} == {"&lt;|&amp;"}
