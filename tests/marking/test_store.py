"""A store that is lost, damaged, older, or of format 1."""

import json
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing
from random import Random

import pytest

import generator
from generator import InputError
from generator.compat.templates.releases import RELEASED
from generator.marking.page.views import VIEWS
from generator.marking.team.merging import unmerged_copies

from classroom import ESSAY, Marker, add_sheet, print_exam, ticks
from paper import codes, desk_for, marks_in
from support import CASES, poda, record, snapshot, write

STORE = "correccion.sqlite"
COMMANDS = (
    generator.make_grades,
    generator.mark,
    generator.history,
    generator.scan,
    lambda out: print_exam(out.parent),
)


@pytest.fixture
def out(small):
    add_sheet(small, code := codes(small)[0], ticks(small, code, ["rojo"] * 3, 7))
    Marker(small).finish(code)
    return small


@pytest.mark.parametrize(
    ("spoil", "cause"), [(lambda path: path.unlink(), "missing"), (lambda path: path.write_bytes(b""), "empty")]
)
def test_no_command_takes_a_lost_store_for_an_unmarked_exam(out, spoil, cause):
    with desk_for(out) as desk:
        spoil(out / STORE)
        assert desk.ask(desk.url)[0] == desk.post("set_absent", seen=0, code=codes(out)[1], on=1)[0] == 500
    before = snapshot(out)
    for command in COMMANDS:
        with pytest.raises(InputError, match=f"{STORE} is {cause}.*restore it"):
            command(out)
    assert snapshot(out) == before


def test_returned_exams_show_that_a_folder_of_the_last_release_had_a_store(small):
    (small / "devolver").mkdir()
    (small / "devolver" / "Muestra.pdf").write_bytes(b"%PDF")
    with pytest.raises(InputError, match=r"is missing.*move devolver/ away"):
        generator.make_grades(small)


def test_a_sector_of_zeros_anywhere_is_named_or_changes_nothing(out):
    def everything():
        marks = marks_in(out)
        return generator.history(out), marks.paper(codes(out)[0]).total, marks.exam.store.picture(1)

    store = marks_in(out).exam.store
    store.add_scans([(store.scans()[0], Random(1).randbytes(10_000))])
    whole, expected, refused = (out / STORE).read_bytes(), everything(), 0
    for start in (start for start in range(0, len(whole), 512) if any(whole[start : start + 512])):
        (out / STORE).write_bytes(whole[:start] + bytes(512) + whole[start + 512 :])
        try:
            assert everything() == expected
        except InputError as error:
            refused += 1
            assert f"{STORE} is damaged" in str(error)
    assert refused > 20


def test_an_older_copy_of_the_store_replaces_no_grades_until_the_newer_is_merged(out, tmp_path, caplog):
    older, code = (out / STORE).read_bytes(), codes(out)[0]
    (marker := Marker(out)).do("override", code=code, part=ESSAY, points=1)
    generator.make_grades(out)
    newer = shutil.copy(out / STORE, tmp_path / "newer.sqlite")
    (out / STORE).write_bytes(older)
    marker.finish(codes(out)[1])
    before = snapshot(out)
    with pytest.raises(InputError, match="an older copy has replaced it"):
        generator.make_grades(out)
    with desk_for(out) as desk:
        assert "Una copia anterior" in desk.view() and "older copy" in caplog.text and snapshot(out) == before
    generator.merge(out, newer)
    assert generator.make_grades(out).students[code]["total"] == 7


def test_a_record_replaced_behind_podas_back_is_reported_and_enters_the_history(out, tmp_path, caplog):
    other = shutil.copytree(out.parent, tmp_path / "other")
    shutil.copy(print_exam(other, number=8) / "exam.json", out)
    caplog.clear()
    last = generator.history(out, "Muestra Uno")[-1]
    assert (last["who"], last["before"], last["after"]) == ("poda", 10, 7) and "10 -> 7 (-3)" in caplog.text
    assert last["what"] == "2b) Clave corregida en «Estados»: era 7 y ahora es 8."


def test_history_is_found_by_name_id_or_code(out):
    code = codes(out)[0]
    events = json.loads(poda("history", out, "--json").stdout)
    assert [(each["who"], each["code"], each["before"], each["after"]) for each in events] == [
        ("Conserje", code, None, 6),
        ("Docente", code, 6, 10),
    ]
    assert all(generator.history(out, who) == events for who in ("uno", "1", code.lower(), "Uno, Muestra"))
    assert generator.history(out, "2") == [] and "6 -> 10 (marked)  Docente" in poda("history", out, code).stdout
    for who, cause in (("Muestra", "may be Muestra Uno"), ("Mustra Uno", "did you mean 'Muestra Uno'")):
        with pytest.raises(InputError, match=cause):
            generator.history(out, who)


@pytest.fixture
def first(tmp_path):
    return shutil.copytree(CASES / "marking-format-1", tmp_path / "first")


def test_format_1_is_migrated_once_with_its_changes_as_history_and_the_old_file_kept(first):
    events = generator.history(first)
    assert (first / "anteriores" / "correccion-1.sqlite").read_bytes() == (
        CASES / "marking-format-1" / STORE
    ).read_bytes()
    assert len(events) == 10 and events[-1]["after"] == 7 and {each["who"] for each in events} == {"poda 1.1"}
    assert [each["when"] for each in events] == sorted(each["when"] for each in events)
    assert "Se aplica «Sin numerar»" in events[6]["what"]
    before = snapshot(first)
    assert generator.merge(first, first / "anteriores" / "correccion-1.sqlite").added == 0
    assert generator.history(first) == events and snapshot(first) == before


def test_a_conflicted_copy_of_format_1_is_merged(first):
    code = codes(first)[0]
    for path, level in ((shutil.copy(first / STORE, first / "correccion-PC.sqlite"), "full"), (first / STORE, "none")):
        with closing(sqlite3.connect(path)) as store, store:
            row = ("2026-12-26T10:00:00+00:00", "level", code, "tree/alphabeta", "working", json.dumps(level))
            store.execute("INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)
    assert generator.merge(first, first) == generator.Merged(1, 1)


def test_a_store_of_format_1_that_is_only_looked_at_is_not_taken_for_damaged(first, out):
    before = snapshot(first)
    with pytest.raises(InputError, match="is in use"):
        generator.share(out, "Ana", out=first)
    assert snapshot(first) == before
    shutil.copy(first / STORE, first / "correccion-PC.sqlite")
    assert unmerged_copies(marks_in(first)) == []


def test_a_failed_migration_leaves_the_old_store(first, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    before = snapshot(first)
    monkeypatch.setattr(shutil, "copy2", full)
    with pytest.raises(OSError, match="No space"):
        generator.history(first)
    assert snapshot(first) == before


def test_format_2_opens_whole(tmp_path):
    out = shutil.copytree(CASES / "marking-format-2", tmp_path / "out")
    expected = json.loads((out / "expected.json").read_text(encoding="utf-8"))
    for folder, held in ((out, expected["own"]), (out / "Ana", expected["Ana"])):
        assert {code: list(marks_in(folder).standing(code)) for code in held} == held
    assert [each["what"] for each in generator.history(out)] == expected["history"]
    assert generator.merge(out, out / "Ana") == generator.Merged(1, 2)


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_last_releases_marking_templates_give_way_to_todays(first, language):
    with zipfile.ZipFile(RELEASED / "1.1.0.zip") as archive:
        names = [name for name in archive.namelist() if re.fullmatch(r"marking/.*\.html|marking/re.*\.xml", name)]
        old = {name: archive.read(name).decode() for name in names}
    stored = record(first) | {
        "templates": True,
        "own_templates": {name: f"{text}\n{{# mine #}}" for name, text in old.items()},
    }
    stored["printing"]["language"] = language
    write(first / "exam.json", json.dumps(stored))
    with desk_for(first) as desk:
        pages = [desk.view(view, code=codes(first)[0], part="tree/alphabeta", q="x") for view in VIEWS]
        assert generator.make_grades(first).students[codes(first)[0]]["total"] == 7
    assert all("Sin numerar" in pages[list(VIEWS).index(view)] for view in ("part", "student"))
    assert ("Revisar lo ya decidido" if language == "es" else "Review earlier decisions") not in pages[0]
