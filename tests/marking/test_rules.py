"""What reopens a finished mark, who is in which state, and which scan of a page counts."""

import pytest

import generator
from generator.marking.grades.responses import response_rows
from generator.marking.grades.tables import gradebook_rows, mark_rows
from generator.marking.page.forms import ConflictError, RefusedError
from generator.marking.rubric import custom_items, successors
from generator.marking.storage.rows import Reading
from generator.marking.summaries import students_json

from classroom import COUNT, CRITERIA, ESSAY, TEST, Marker, add_scan, add_sheet, dealt, print_exam, ticks
from paper import codes
from tiles import spots_to_see

RIGHT = ["rojo"] * 3


@pytest.fixture
def marker(small):
    return Marker(small)


@pytest.fixture
def code(small):
    return codes(small)[0]


def scan(out, code, choices=RIGHT, number=7, **others):
    return add_sheet(out, code, ticks(out, code, choices, number), **others)


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        (["Define los estados.", "Da la meta"], "ab"),
        (["Da la meta", "Defina bien los estados"], "ba"),
        (["Da la meta"], "-a"),
        (["Usa una heurística", "Da la meta"], "-b"),
        (["Define los estados 1", "Define los estados 2", "Da la meta"], "-c"),
    ],
)
def test_a_criterion_is_followed_through_rewording_only_if_that_is_clear(now, expected):
    then = ["Define los estados", "Da la meta"]
    found = successors({text: text for text in then}, {text: text for text in now})
    assert "".join("abc"[now.index(found[text])] if text in found else "-" for text in then) == expected


@pytest.mark.parametrize(
    ("criteria", "standing"),
    [
        ((f"{CRITERIA[0]}.", CRITERIA[1]), ("marked", 8)),
        (CRITERIA[::-1], ("marked", 8)),
        (("Escribe con buena letra", CRITERIA[1]), ("unfinished", 8)),
        ((CRITERIA[1],), ("unfinished", 6)),
        ((*CRITERIA, "Uno", "Otro más"), ("unfinished", 7)),
    ],
)
def test_a_changed_rubric_keeps_a_mark_or_reopens_it(small, marker, code, criteria, standing):
    scan(small, code)
    marker.do(
        "give_item", code=code, part=ESSAY, item=next(iter(marker.marks.paper(code).parts[ESSAY].basis.criteria)), on=1
    )
    print_exam(small.parent, criteria=criteria)
    assert marker.standing(code) == standing


def test_points_set_on_the_page_follow_a_criterion_through_rewording(small, marker, code):
    scan(small, code)
    item = custom_items(marker.marks.parts[ESSAY], marker.marks.decisions)[0]
    marker.do("give_item", code=code, part=ESSAY, item=item.id, on=1)
    marker.do("edit_item", code=code, part=ESSAY, item=item.id, text=item.text, points=3)
    print_exam(small.parent, criteria=("Define bien los estados", CRITERIA[1]))
    [item] = marker.marks.paper(code).parts[ESSAY].custom_items
    assert (item.text, marker.standing(code)) == ("Define bien los estados", ("marked", 9))


@pytest.mark.parametrize(
    ("action", "form", "standing"),
    [
        ("judge_answers", {"verdict": "right"}, ("marked", 7)),
        ("judge_answers", {"verdict": "blank"}, ("marked", 7)),
        ("enter_answer", {"field": "field1", "tick": ["|0|8"]}, ("marked", 10)),
        ("judge_answers", {"verdict": "wrong"}, ("unfinished", 7)),
        ("override", {"points": 1}, ("unfinished", 8)),
        ("override_total", {"points": 6}, ("unfinished", 6)),
    ],
)
def test_a_corrected_key_rescores_what_was_spelt_out_and_reopens_what_was_not(
    small, marker, code, action, form, standing
):
    marker.finish(code)
    marker.do(action, code=code, part=COUNT, **form)
    print_exam(small.parent, number=8)
    assert marker.standing(code) == standing


def test_a_key_that_the_printed_boxes_cannot_express_goes_to_a_person(small, marker, code, caplog):
    scan(small, code, number=None)
    marker.finish(code)
    print_exam(small.parent, number=1234.5)
    assert marker.standing(code) == ("unfinished", 7) and "printed boxes cannot" in caplog.text
    marker.do("judge_answers", code=code, part=COUNT, verdict="right")
    assert marker.standing(code) == ("marked", 10)


def test_a_void_question_leaves_the_test_its_worth_and_an_accepted_option_earns_the_points(small, marker, code):
    scan(small, code, ["verde", "azul", "rojo"])
    marker.finish(code)
    (first, _), (second, _), _ = dealt(small, code)
    assert marker.standing(code) == ("marked", 7)
    marker.do("rule_question", part=TEST, question=first, void=1)
    assert marker.standing(code) == ("marked", 7.75)
    print_exam(small.parent, more={second: 'accept = ["azul"]'})
    assert marker.standing(code) == ("marked", 10)
    assert [row[5:] for row in list(response_rows(marker.marks))[1:]] == [
        [f"Pregunta {first}", "verde", "rojo", 0, 0, "anulada"],
        [
            f"Pregunta {second}",
            "azul",
            " | ".join(t for t in dealt(small, code)[1][1] if t != "verde"),
            1.5,
            1.5,
            "corregido",
        ],
        [f"Pregunta {dealt(small, code)[2][0]}", "rojo", "rojo", 1.5, 1.5, "corregido"],
        ["Respuesta", "Bien", "", 4, 4, "corregido"],
        ["Estados", "7", "7", 3, 3, "corregido"],
    ]


def test_a_late_extra_sheet_reopens_what_was_judged_until_a_person_has_seen_it(small, marker, code):
    scan(small, code)
    marker.finish(code, "none")
    marker.do("place_page", scan=add_scan(small, Reading("no_codes")), fate="give", who="uno")
    assert marker.standing(code) == ("unfinished", 6)
    marker.do("confirm_pages", code=code)
    assert marker.standing(code) == ("marked", 6)


def states(marker):
    return [(row[0], row[1].split()[-1], row[6]) for row in mark_rows(marker.marks)[1:]]


def test_one_exam_entered_leaves_the_others_unseen_and_not_absent(small, marker, code):
    marker.finish(code)
    marker.do("set_absent", code=codes(small)[1], on=1)
    assert [each["state"] for each in students_json(marker.marks).values()] == [
        "marked",
        "absent",
        "unseen",
        "unseen",
        "unused",
    ]
    assert [state for *_, state in states(marker)] == ["corregido", "no presentado", *["sin escanear ni corregir"] * 2]


def test_an_absent_student_who_is_scanned_later_goes_to_a_person(small, marker, code):
    marker.do("set_absent", code=code, on=1)
    scan(small, code)
    marker.finish(code)
    assert marker.marks.paper(code).troubles == ["was_absent"]
    for on, standing in (("1", ("absent", None)), ("", ("marked", 10))):
        marker.do("set_absent", code=code, on=on)
        assert marker.standing(code) == standing


def test_a_student_whose_copy_another_sat_stays_on_the_list(small, marker, code):
    marker.finish(code)
    marker.do("pick_student", code=code, who=codes(small)[1])
    assert states(marker)[:2] == [("", "Uno", "sin escanear ni corregir"), (code, "Dos", "corregido")]
    marker.do("set_absent", code=code, on=1)
    assert states(marker)[:2] == [("", "Uno", "no presentado"), (code, "Dos", "corregido")] and len(states(marker)) == 4


def test_an_absence_given_from_a_page_that_is_out_of_date_is_refused(small, marker, code):
    evidence = marker.marks.roll.evidence_mark(code)
    scan(small, code)
    with pytest.raises(ConflictError):
        marker.do("set_absent", code=code, on=1, evidence=evidence)


def test_a_sheet_given_by_name_goes_to_the_copy_that_they_sat_and_to_no_other(small, marker, code):
    marker.do("pick_student", code=code, who=codes(small)[1])
    sheet = add_scan(small, Reading("no_codes"))
    with pytest.raises(RefusedError, match="borrowed"):
        marker.do("place_page", scan=sheet, fate="give", who="Muestra Uno")
    marker.do("place_page", scan=sheet, fate="give", who="Muestra Dos")
    assert len(marker.marks.pile.extras_of(code)) == 1


def test_a_change_to_a_finished_exam_is_told_to_its_author_and_a_repeated_key_is_no_change(small, marker, code):
    marker.finish(code)
    events = len(generator.history(small))
    assert marker.desk.moves(marker.do("give_level", code=code, part=ESSAY, level="working full")) == []
    [move] = marker.desk.moves(marker.do("give_level", code=code, part=ESSAY, level="working half"))
    assert (move.before.total, move.after.total, len(generator.history(small))) == (10, 8, events + 1)


def test_correcting_a_spares_name_keeps_the_rest_and_drops_control_characters(small, marker):
    spare = codes(small)[-1]
    marker.do("name_student", code=spare, name="Muestra Sinco", id="55", email="m5@example.org")
    marker.do("name_student", code=spare, name="Muestra\x0b Cin\x07co")
    assert marker.marks.student(spare)[:3] == ("Muestra Cinco", "55", "m5@example.org")


@pytest.mark.parametrize(
    ("first", "second", "reasons", "total"),
    [
        ({}, {}, ["doubled"], 6),
        ({}, {"number": 8}, ["differs"], 6),
        ({"choices": (), "number": None}, {}, ["differs"], 6),
        ({}, {"choices": (), "number": None}, ["differs"], 6),
        ({"number": None}, {"number": None, "doubtful": {"2b.field1": "|0|7"}}, ["differs"], 3),
        ({"number": None, "doubtful": {"2b.field1": "|0|7"}}, {"number": None}, ["doubled"], 3),
        ({"problem": "no_boxes"}, {}, ["rescanned"], 6),
        ({"problem": "no_boxes"}, {"choices": (), "number": None}, ["no_boxes"], 0),
        ({}, {"problem": "no_boxes"}, ["no_boxes"], 6),
    ],
)
def test_which_of_two_scans_of_an_answer_sheet_counts(small, marker, code, first, second, reasons, total):
    scan(small, code, **first)
    scan(small, code, **second)
    assert ([each.reason for each in marker.marks.pile.aside], marker.standing(code)[1]) == (reasons, total)


@pytest.mark.parametrize(("is_marked", "number", "total"), [("1", None, 6), ("", 7, 3)])
def test_a_settled_box_holds_on_the_rescan_that_is_chosen(small, marker, code, is_marked, number, total):
    scan(small, code, number=None, doubtful={"2b.field1": "|0|7"})
    [box] = spots_to_see(marker.marks)
    marker.do("settle_box", owner=code, settled=box.subject.name, on=is_marked)
    marker.do("place_page", scan=scan(small, code, number=number), fate="prefer")
    assert marker.standing(code)[1] == total and spots_to_see(marker.marks) == []
    assert generator.history(small, code)[-1]["what"].count("Se descarta la página 1") == 1


@pytest.mark.parametrize(
    ("out_of", "headers", "cells"),
    [
        (None, ["2", "5,33", "2,67"], [7.33, 2, 2.667, 2.667]),
        (100, ["20", "53,33", "26,67"], [73.33, 20, 26.667, 26.667]),
    ],
)
def test_part_columns_follow_reweighting_and_scaling(small, marker, code, out_of, headers, cells):
    marker.finish(code, "half")
    marker.do("reweigh", part=ESSAY, state="counts", points=8)
    marker.do("reweigh", part=COUNT, state="counts", points=4)
    with marker.marks.exam.composer.speaking():
        header, row, *_ = mark_rows(marker.marks, out_of)
    assert [each.rpartition("(")[2].split()[0] for each in header[7:]] == headers and [row[5], *row[7:]] == cells


@pytest.mark.parametrize(("emails", "kept"), [("ab-", "AB"), ("a-", "A"), ("---", "ABC"), ("a--", "ABC")])
def test_the_gradebook_leaves_out_only_the_few_who_lack_an_email(emails, kept, caplog):
    rows = [["", name, "", email.strip("-")] for name, email in zip("ABC", emails, strict=False)]
    assert "".join(row[1] for row in list(gradebook_rows([["header"], *rows], True))[1:]) == kept
    assert ("no e-mail" in caplog.text) == (len(kept) < len(emails))
