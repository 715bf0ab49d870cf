"""A kind in another package: examples/kind, installed with pip, and broken copies of it."""

import json
import re
import shutil
import subprocess
import sys
from itertools import combinations

import pytest

import generator
from generator import kit
from generator.kinds.registry import kind_named

from guests import TEMPLATES, beside, spoil
from paper import filled_pages, right_boxes, save
from support import GENERATED, ROOT, exam_file, pdf_text, poda, record, write


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guest")
    source = shutil.copytree(ROOT / "examples" / "kind", folder / "source")
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target", folder / "site"]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, source], check=True, capture_output=True)
    return folder / "site"


@pytest.fixture
def site(installed, tmp_path):
    return shutil.copytree(installed, tmp_path / "site", ignore=shutil.ignore_patterns("__pycache__"))


def attacks(rows):
    lines = [(row, row - column, row + column) for column, row in enumerate(rows)]
    return sum(any(map(int.__eq__, one, other)) for one, other in combinations(lines, 2))


def test_with_no_edit_to_poda_it_is_printed_in_two_languages_scanned_marked_and_exported(site, tmp_path):
    spec, out = exam_file(tmp_path, "queens\nworking = 0", "nim", top="scan = true"), tmp_path / "out"
    roster = write(tmp_path / "clase.csv", "Nombre;Idioma\nMuestra Uno;es\nSample Two;en\n")
    made = beside(site, "exam", spec, "--roster", roster, "--out", out)
    assert made.returncode == 0 and "warning" not in made.stderr, made.stderr
    variants = record(out)["variants"]
    spanish, english = (pdf_text(out / each["files"]["solution"]) for each in variants)
    assert "La reina pasa a la fila" in spanish and "The queen moves to row" in english and "reina" not in english
    assert "Olvidar las diagonales" in pdf_text(out / "clave.pdf")
    for exercise in (each["exercises"][0] for each in variants):
        rows, column = exercise["instance"]["rows"], exercise["instance"]["column"]
        values = [attacks([*rows[:column], row, *rows[column + 1 :]]) for row in range(1, 6)]
        assert exercise["answer"] == {"h": attacks(rows), "values": values, "best": values.index(min(values)) + 1}

    code = variants[0]["code"]
    scan = save(tmp_path / "scan.pdf", filled_pages(out, code, right_boxes(out, code)).values())
    assert beside(site, "scan", out, scan).returncode == 0
    assert json.loads(beside(site, "grades", out, "--json").stdout)["students"][code]["exercises"]["queens"] == 5
    assert beside(site, "moodle", out / "exam.json", "--out", tmp_path / "m.xml").returncode == 0
    assert "¿A qué fila la lleva la escalada?" in (tmp_path / "m.xml").read_text(encoding="utf-8")


def test_its_steps_are_played_on_the_practice_page(site, tmp_path, browser):
    assert beside(site, "drill", "queens", "--count", 1, "--no-open", "--out", tmp_path / "p.html").returncode == 0
    with browser.new_page() as page:
        page.goto((tmp_path / "p.html").as_uri())
        page.wait_for_selector("#ask:has-text('¿Cuánto vale h con la reina')")
        assert "queens/twice" in json.loads(page.text_content("#data"))["mistakes"]


def test_the_example_lacks_nothing(site):
    checked = beside(site, "check", "queens")
    assert (checked.returncode, checked.stdout, checked.stderr) == (0, "'queens' lacks nothing\n", "")


@pytest.mark.parametrize("kind", GENERATED)
def test_podas_own_kinds_pass_the_same_check(kind, monkeypatch):
    monkeypatch.setattr("generator.checking.instances.DRAWS", 1)
    monkeypatch.setattr("generator.api.checking._use", lambda *_: None)  # other tests print every kind
    assert generator.check_kind(kind) == []


def test_the_check_lists_all_that_a_kind_lacks_at_once(site):
    spoil(site, f"{TEMPLATES}/kind.xml", "macro title", "macro heading")
    spoil(site, f"{TEMPLATES}/kind.xml", "[view.board]", "[view.bord]")
    spoil(site, f"{TEMPLATES}/parts/step.xml", '"best": _("Fila elegida"), ', "")
    spoil(site, f"{TEMPLATES}/parts/step.xml", "{{ corner(view) }}</th>", "Columna</th>")
    spoil(site, f"{TEMPLATES}/mistakes.xml", 'key="twice"', 'key="double"')
    spoil(site, f"{TEMPLATES}/steps.xml", "Se busca un tablero", "Se quiere un tablero")
    spoil(site, f"{TEMPLATES}/words.toml", "measure_conflicts", "conflicts")
    spoil(site, "poda_queens/__init__.py", "h(self.instance.rows), is_signed", "-1 - h(self.instance.rows), is_signed")
    spoil(site, "poda_queens/view.py", 'Box("cell"', 'Box("cel"')
    (site / TEMPLATES / "parts" / "conflicts.xml").unlink()
    checked = beside(site, "check", "queens")
    expected = [
        "kind.xml lacks the macros: title",
        "has no attribute 'bord'",
        "label has nothing for 'best'",
        "'Columna' is outside",
        "lacks the mistake 'twice'",
        "the style 'cel'; did you mean 'cell'?",
        "messages with no translation",
        "words.toml lacks measure_conflicts",
        "and no box for a minus sign",
        "conflicts.xml is missing; it needs the macros: name, question, label, solution",
    ]
    assert checked.returncode == 2 and [each for each in expected if each not in checked.stderr] == []


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("poda_queens/rules.py", "from itertools", "from itertols", "ModuleNotFoundError: No module named 'itertols'"),
        ("poda_queens/__init__.py", "def answer", "def answers", "has no method 'answer'"),
        ("poda_queens/__init__.py", '"templates")', '"plantillas")', "are not a folder"),
        ("poda_queens/view.py", "min(values)) + 1", "min(values)) / 0", r"ZeroDivisionError.*view\.py, line \d+"),
        (f"{TEMPLATES}/parts/step.xml", "macro question", "macro pregunta", "poda check queens"),
        (f"{TEMPLATES}/kind.xml", "{% endtrans %}</p>", "</p>", r"kind\.xml, line \d+"),
    ],
)
def test_a_broken_one_gives_a_clear_message(site, tmp_path, name, old, new, cause):
    spoil(site, name, old, new)
    failed = beside(site, "exam", exam_file(tmp_path, "queens"), "--tex-only", "--out", tmp_path / "out")
    assert failed.returncode and re.search(cause, failed.stderr), failed.stderr


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("kind.xml", "local{% endtrans", "local{% endtran", r"kind\.xml, line 1: "),
        ("kind.xml", "{{ size }}", "{{ view.size }}", "only a bare name"),
        ("words.toml", 'atacan"', "atacan", r"words\.toml: "),
        ("locales/en.po", '"Local search"', '"Local search', r"en\.po, line \d+: .*between"),
        ("locales/en.po", "There are %(size)s", "There are %(sise)s", r"the original has no %\(sise\)s"),
    ],
)
def test_a_slip_in_a_template_or_catalogue_is_named_by_both_commands(site, name, old, new, cause):
    spoil(site, f"{TEMPLATES}/{name}", old, new)
    for arguments in (("catalogue", "en", site / TEMPLATES), ("check", "queens")):
        assert re.search(cause, beside(site, *arguments).stderr), arguments


def test_the_catalogue_of_a_mistyped_folder_is_not_written(site):
    assert "has no kind.xml" in beside(site, "catalogue", "en", site / "poda_queens" / "tempaltes").stderr
    assert not (site / "poda_queens" / "tempaltes").exists()


def test_a_kinds_own_tests_can_draw_a_problem():
    problem = kit.drawn(kind_named("matrix"), seed=1, rows=2, columns=4, parts=["nash"])
    assert (len(problem.instance.rows), len(problem.instance.columns)) == (2, 4)


def test_a_broken_one_stops_no_other(site, tmp_path):
    spoil(site, "poda_queens/rules.py", "from itertools", "from itertols")
    listing = beside(site, "kinds")
    assert listing.returncode == 0 and "\nhanoi: " in listing.stdout and "'queens'" in listing.stderr
    made = beside(site, "exam", exam_file(tmp_path, "nim"), "--tex-only", "--out", tmp_path / "out")
    assert made.returncode == 0 and "queens" not in made.stderr


def test_a_record_whose_kind_is_not_installed_says_so_and_is_not_called_damaged(site, tmp_path):
    assert beside(site, "exam", exam_file(tmp_path, "queens"), "--tex-only", "--out", tmp_path / "out").returncode == 0
    before = (tmp_path / "out" / "exam.json").read_bytes()
    for arguments in (("mark", tmp_path / "out"), ("exam", exam_file(tmp_path, "nim"), "--out", tmp_path / "out")):
        said = poda(*arguments).stderr
        assert "'queens'" in said and "install" in said and "damaged" not in said
    assert (tmp_path / "out" / "exam.json").read_bytes() == before


def test_one_that_takes_the_name_of_another_is_ignored(site):
    [entry_points] = site.glob("*.dist-info/entry_points.txt")
    spoil(site, entry_points, "queens =", "nim =")
    listing = beside(site, "kinds")
    assert "already has a kind called 'nim'" in listing.stderr and "queens" not in listing.stdout


def test_sentences_that_a_guest_has_not_translated_are_not_left_in_spanish_in_silence(site, tmp_path):
    spoil(site, f"{TEMPLATES}/kind.xml", "Búsqueda local", "Escalada")
    spec = exam_file(tmp_path, "queens", top='language = "en"')
    assert "1 message of" in beside(site, "exam", spec, "--tex-only", "--out", tmp_path / "out").stderr
