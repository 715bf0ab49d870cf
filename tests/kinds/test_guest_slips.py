"""The slips that authors of kinds make, each in a copy of examples/kind, and what poda then says."""

import json
import re
import shutil
from fractions import Fraction

import pytest

from generator import kit
from generator.kinds.answerable import flaw_of
from generator.model.prompt import step_faults
from generator.text.gaps import gaps_of

from guests import TEMPLATES, beside, spoil
from support import ROOT, exam_file, pdf_text, poda, record, write

CODE, VIEW = "poda_queens/__init__.py", "poda_queens/view.py"
H = "h(self.instance.rows), is_signed"
STEP = 'kit.Prompt("value", [row], (value,), traps'


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "site"
    shutil.copytree(ROOT / "examples" / "kind" / "poda_queens", folder / "poda_queens")
    (about := folder / "poda_queens-1.dist-info").mkdir()
    write(about / "METADATA", "Metadata-Version: 2.1\nName: poda-queens\nVersion: 1\n")
    write(about / "entry_points.txt", "[poda.kinds]\nqueens = poda_queens:Queens\n")
    return folder


def made(site, tmp_path, *options):
    return beside(site, "exam", exam_file(tmp_path, "queens"), "--tex-only", "--out", tmp_path / "out", *options)


@pytest.mark.parametrize(
    ("field", "remedy"),
    [
        (kit.Number("x", 14 / 3), "round it"),
        (kit.Number("x", 2**0.5), "round it"),
        (kit.Number("x", 1, mistakes=[("twice", 2 / 3)]), "round it"),
        (kit.NumberRow("x", [1, 1 / 7], "AB"), "round it"),
        (kit.Number("x", Fraction(1, 3)), "Quotient"),
        (kit.Number("x", "3"), "an int"),
        (kit.Number("x", float("nan")), "an int"),
        (kit.Number("x", float("inf")), "possible"),
        (kit.Number("x", None), "a number"),
        (kit.Number("x", -1, is_signed=False), "is_signed=True"),
        (kit.NumberRow("x", (1, -1), "AB", is_signed=False), "is_signed=True"),
        (kit.Quotient("x", Fraction(-1, 2)), "is_signed=True"),
        (kit.Quotient("x", 0.5), "takes a Fraction"),
        (kit.Choice("x", "C", ["A", "B"]), "one of them"),
        (kit.Choice("x", 1, ["1", "2"]), "one of them"),
        (kit.Choice("x", 1, [1, 2]), "as a str"),
        (kit.Choice("x", "A", ["A", "A"]), "once"),
        (kit.Subset("x", {"C"}, ["A", "B"]), "one of them"),
        (kit.Steps("x", ("A", "C"), ["A", "B"]), "one of them"),
    ],
)
def test_a_field_whose_right_answer_cannot_be_given_has_a_flaw(field, remedy):
    assert remedy in flaw_of(field).remedy


@pytest.mark.parametrize("number", [0, -4.67, 0.1 + 0.2, 1 / 128, 123456.789012345, 1e-9])
def test_a_number_that_can_be_written_out_has_none(number):
    assert flaw_of(kit.Number("x", number)) is None


def test_moodle_is_given_the_number_that_a_student_writes():
    assert gaps_of(kit.Number("x", 100.1 - 100))[0].value == 0.1


def test_lists_do_for_a_subset_and_for_steps():
    assert kit.Subset("x", ["B"], ["A", "B"]).credit(frozenset("B")) == 1
    assert kit.Steps("x", ["A"], ["A", "B"], given=1).credit(("A",)) == 1


def test_mistakes_are_matched_by_name():
    right = [kit.Number("h", 3), kit.Choice("best", "A", "AB")]
    mistaken = [("both", [kit.Choice("best", "B", "AB"), kit.Number("h", 6)]), ("one", [kit.Choice("best", "B", "AB")])]
    h, best = kit.with_mistakes(right, mistaken)
    assert (h.mistakes, best.mistakes) == ([("both", 6), ("one", 3)], [("both", "B"), ("one", "B")])
    with pytest.raises(ValueError, match="the mistake 'twice' has a field 'g'"):
        kit.with_mistakes(right, [("twice", [kit.Number("g", 6)])])


@pytest.mark.parametrize("command", ["exam", "preview", "moodle", "drill"])
def test_no_command_makes_an_exam_that_cannot_be_answered(site, tmp_path, command):
    spoil(site, CODE, H, f"1 / 3 + {H}")
    spoil(site, CODE, "names[values.index(min(values))]", '"0"')
    out = tmp_path / {"moodle": "m.xml", "drill": "p.html", "preview": "p.pdf"}.get(command, "out")
    failed = beside(site, command, exam_file(tmp_path, "queens"), "--out", out)
    assert failed.returncode == 2 and not (out.is_file() or (out / "exam.json").exists())
    assert re.search(r"kind 'queens', part 'conflicts': the field 'h' has the answer \d+\.33.*round it", failed.stderr)
    assert "part 'step': the field 'best' has the answer '0', which is not among its options" in failed.stderr


def test_a_record_with_an_unrounded_answer_still_prints(site, tmp_path):
    assert made(site, tmp_path).returncode == 0
    spoil(site, CODE, H, f"1 / 3 + {H}")
    stored = record(tmp_path / "out")
    for variant in stored["variants"]:
        variant["exercises"][0]["fields"][0]["expected"] += 1 / 3
    write(tmp_path / "out" / "exam.json", json.dumps(stored))
    again = beside(site, "exam", tmp_path / "out" / "exam.json", "--tex-only", "--out", tmp_path / "again")
    assert again.returncode == 0, again.stderr


@pytest.mark.parametrize(
    ("answer", "traps", "tags", "is_last", "remedy"),
    [
        (3, {}, "ask field", False, "give a tuple"),
        (1.5, {}, "ask field", False, "give a tuple"),
        ((1, 2), {}, "ask field", False, "of which it has 1"),
        ((1,), {}, "ask field field", False, "of which it has 2"),
        ((1,), {2: "twice"}, "ask field", False, "a trap is 2"),
        (("1",), {}, "ask field", False, "must be an int"),
        ((14 / 3,), {}, "ask field", False, "round it"),
        ((1,), {}, "ask option option", False, "not in a tuple"),
        (2, {}, "ask option option", False, "from 0 to 1"),
        ((), {}, "ask", False, "needs <field>s or <option>s"),
        ((1,), {}, "field", False, "no <ask>"),
        ((1,), {}, "ask field", True, "never asked"),
    ],
)
def test_a_step_that_nobody_can_answer_has_a_fault(answer, traps, tags, is_last, remedy):
    [fault] = step_faults(kit.Prompt("m", [], answer, traps, "", None), tags.split(), is_last)
    assert remedy in fault


def test_the_practice_page_refuses_such_a_step(site, tmp_path):
    spoil(site, CODE, STEP, STEP.replace("(value,)", "value"))
    failed = beside(site, "drill", "queens", "--count", 1, "--no-open", "--out", tmp_path / "p.html")
    assert "kind 'queens', step 'value': its answer is" in failed.stderr and not (tmp_path / "p.html").exists()


def test_fractions_and_decimals_can_be_typed_on_a_page_that_speaks_of_no_search(site, tmp_path, browser):
    answers = '[__import__("fractions").Fraction(-14, 303), 0.1 + 0.2, 0.00001, 1e-7, 0, 0][row - 1]'
    spoil(site, CODE, STEP, STEP.replace("value,", f"{answers},"))
    assert beside(site, "drill", "queens", "--count", 1, "--no-open", "--out", tmp_path / "p.html").returncode == 0
    with browser.new_page() as page:
        page.goto((tmp_path / "p.html").as_uri())
        page.wait_for_selector("[data-key='/']:not([hidden])", state="attached")
        assert not re.search(
            "búsqueda|árbol", page.title() + page.text_content("h1") + page.text_content("#views"), re.I
        )
        for number, typed in enumerate(["-14/303", "0,3", "0.00001", "0,0000001"], 2):
            page.fill("#fields input", typed)
            page.press("#fields input", "Enter")
            assert page.text_content("#count") == f"Paso {number}"


def test_the_check_names_each_slip_once_with_its_remedy(site):
    spoil(site, CODE, H, f"1 / 3 + {H}")
    spoil(site, CODE, '"best": self.view.best}', '"best": __import__("fractions").Fraction(1, 2)}')
    spoil(site, CODE, STEP, STEP.replace("(value,)", "value"))
    spoil(site, CODE, "view.best - 1, {}", "(view.best - 1,), {}")
    spoil(site, CODE, "min(values))], names)", 'min(values))], names, vocabulary="words")')
    spoil(site, VIEW, "SIDE = 17", "SIDE = 170")
    spoil(site, f"{TEMPLATES}/parts/step.xml", '_("Fila elegida")', '""')
    spoil(site, f"{TEMPLATES}/parts/conflicts.xml", ', "working": _("Parejas")}[field]', "}.get(field)")
    spoil(site, f"{TEMPLATES}/kind.xml", "Búsqueda local", "Escalada")
    spoil(site, f"{TEMPLATES}/locales/en.po", "There are %(size)s queens", "There are queens")
    line = (site / TEMPLATES / "locales" / "en.po").read_text(encoding="utf-8").split('msgid "Hay')[0].count("\n") + 1
    said = beside(site, "check", "queens").stderr
    expected = [
        "the field 'h' has the answer",
        "write a Fraction or an infinity as str(x)",
        "step 'value': its answer is",
        "step 'choose': its answer is",
        "words.toml lacks option_",
        "points wide, and the page 504",
        "label has nothing for 'best'",
        "label has nothing for 'working'",
        "messages with no translation",
        f"en.po, line {line}: the translation of 'Hay",
    ]
    counts = {each: said.count(each) for each in expected}
    assert counts == dict.fromkeys(expected, 1) | {"words.toml lacks option_": 6}, said
    assert "says more" not in said


@pytest.mark.parametrize(
    ("name", "old", "new", "remedy"),
    [
        (VIEW, "str(column + 1)", "column + 1", "write a number as kit.printed(x)"),
        (VIEW, 'Text("level", x', 'Text("levl", x', "did you mean 'level'?"),
        (VIEW, "min(values)) + 1", "min(values)) + {}[str(rows)]", "KeyError"),
        (f"{TEMPLATES}/words.toml", 'atacan"', "atacan", "words.toml: "),
    ],
)
def test_a_slip_that_stops_everything_is_named_once(site, tmp_path, name, old, new, remedy):
    spoil(site, name, old, new)
    for said in (beside(site, "check", "queens").stderr, made(site, tmp_path).stderr):
        assert said.count(remedy) == 1 and "--templates" not in said and "guests/" not in said, said


def test_options_and_figures_follow_the_language_as_the_manual_says(site, tmp_path):
    spoil(site, CODE, "names[values.index(min(values))], names)", '"left", ["left", "right"], vocabulary="words")')
    plot = '    def plot(self, words):\n        return framed([Text("note", 0, 0, words["axis"] + printed(-2.5))])\n'
    spoil(site, VIEW, "    best: int\n", f"    best: int\n\n{plot}")
    spoil(site, VIEW, "disc, framed", "disc, framed, printed")
    spoil(site, f"{TEMPLATES}/kind.xml", "[view.board]", "[view.plot(words)]")
    words = {
        "option_left": ("izquierda", "leftwards"),
        "option_right": ("derecha", "rightwards"),
        "axis": ("eje", "axis"),
    }
    for key, (spanish, english) in words.items():
        spoil(site, f"{TEMPLATES}/words.toml", "measure_", f'{key} = "{spanish}"\nmeasure_')
        entry = f'msgctxt "{key}"\nmsgid "{spanish}"\nmsgstr "{english}"\n\n'
        spoil(site, f"{TEMPLATES}/locales/en.po", 'msgid "Fila"\n', f'{entry}msgid "Fila"\n')
    roster, out = write(tmp_path / "clase.csv", "Nombre;Idioma\nMuestra Uno;es\nSample Two;en\n"), tmp_path / "out"
    done = beside(site, "exam", exam_file(tmp_path, "queens", top="scan = true"), "--roster", roster, "--out", out)
    assert done.returncode == 0, done.stderr
    spanish, english = (pdf_text(out / each["files"]["exam"]) for each in record(out)["variants"])
    assert "eje−2,5" in spanish and "izquierda" in spanish and "axis−2.5" in english and "leftwards" in english


def test_a_record_whose_package_is_gone_suggests_no_typing_error_and_no_force(site, tmp_path):
    assert made(site, tmp_path).returncode == 0
    for arguments in (("grades", tmp_path / "out"), ("exam", exam_file(tmp_path, "nim"), "--out", tmp_path / "out")):
        said = poda(*arguments).stderr
        assert "uses the kind 'queens', which is not installed" in said and not re.search("--force|mean|one of", said)
    assert "did you mean 'nim'? If another" in poda("practice", "nimm").stderr


@pytest.mark.parametrize(("old", "new"), [(H, f"1 + {H}"), ("    column: int\n", "    column: int\n    more: int\n")])
def test_a_record_that_no_longer_agrees_points_at_the_package(site, tmp_path, old, new):
    assert made(site, tmp_path).returncode == 0
    spoil(site, CODE, old, new)
    assert "if the package poda-queens has changed since" in made(site, tmp_path).stderr


def test_an_answer_with_a_tuple_is_no_difference_from_its_record(site, tmp_path):
    spoil(site, CODE, "list(self.view.values)", "{1: self.view.values}")
    assert [made(site, tmp_path).returncode for _ in range(2)] == [0, 0]
