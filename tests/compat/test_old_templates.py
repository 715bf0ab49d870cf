"""Template folders and catalogues of releases 1.0 and 1.1, given with --templates or stored in a record."""

import gzip
import json
import re
import zipfile

import pytest

import generator
from generator.compat.templates.releases import RELEASED
from generator.text.catalogue import every_message
from generator.text.folders import folder_of
from generator.text.sources import Sources, built_in, read_own_templates
from generator.text.translator import shipped_messages

from support import CASES, poda, record, run_exam, write

# Release 1.1 wrote this record from an edited folder with a Catalan catalogue, and printed that text.
EDITED = CASES / "release-1.1/edited"


def files_of(release):
    with zipfile.ZipFile(RELEASED / f"{release}.0.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def old_folder(tmp_path, release, name=None, before="", after=""):
    """As `poda templates` wrote it, with one edit, and then saved on Windows."""
    files = files_of(release)
    if name:
        assert before in files[name]
        files[name] = files[name].replace(before, after)
    for each, text in files.items():
        write(tmp_path / "mine" / each, text.replace("\n", "\r\n"), "utf-8-sig")
    return tmp_path / "mine"


def sheets(tmp_path, out, kinds, **settings):
    out = run_exam(tmp_path, out, ["Ana"], kinds, **settings)
    return " ".join(" ".join(path.read_text(encoding="utf-8").split()) for path in sorted(out.glob("tex/Ana*")))


def unmeasured(text):
    """Without the heights, which follow from the length of the text."""
    return re.sub(r"\\(Keep|Problem)(\{[\d.bp]+\})+", "", text)


def bodies(out):
    return {
        path.name: path.read_text(encoding="utf-8").partition("\\begin{document}")[2] for path in out.glob("tex/[AP]*")
    }


def assert_prints_as_it_did(out):
    printed = json.loads(gzip.decompress((EDITED / "printed.json.gz").read_bytes()))
    assert {name: text.split() for name, text in bodies(out).items()} == {
        name: text.split() for name, text in printed.items()
    }
    assert "{accent}{rgb}{.5,0,0}" in next(out.glob("tex/Ana*")).read_text(encoding="utf-8")


def test_a_record_with_an_edited_folder_and_a_catalogue_prints_what_it_printed(tmp_path, caplog):
    out = generator.make_exam(EDITED / "exam.json", out=tmp_path / "out", tex_only=True).out
    assert_prints_as_it_did(out)
    assert record(out)["own_templates"] == record(EDITED)["own_templates"]
    assert ", line " not in caplog.text


def test_a_rewritten_catalogue_prints_the_same_and_the_old_file_is_kept(tmp_path):
    for name, text in (stored := record(EDITED)["own_templates"]).items():
        write(tmp_path / "mine" / name, text)
    assert "ca.po.old" in poda("catalogue", "ca", tmp_path / "mine").stdout
    assert (tmp_path / "mine/locales/ca.po.old").read_text(encoding="utf-8") == stored["locales/ca.po"]
    assert "{count|" not in (tmp_path / "mine/locales/ca.po").read_text(encoding="utf-8")
    settings = {"out": tmp_path / "out", "templates": tmp_path / "mine", "tex_only": True}
    assert_prints_as_it_did(generator.make_exam(EDITED / "exam.json", **settings).out)


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_copies_that_were_never_edited_count_for_nothing(release, tmp_path, caplog):
    assert read_own_templates(old_folder(tmp_path, release)) == ()
    assert not caplog.text


@pytest.mark.parametrize("release", ["1.0", "1.1"])
@pytest.mark.parametrize(
    ("name", "before", "after", "kind"),
    [
        ("latex/poda.sty", "{accent}{rgb}{0,.31,.56}", "{accent}{rgb}{.5,0,0}", "table"),
        ("sheets/question.xml", "Firma:", "Rúbrica:", "table"),
        ("parts/alphabeta.xml", "Numere los", "Enumere los", "table"),
        ("parts/alphabeta.xml", "Cuente los nodos", "Anote los nodos", "table\nedition = 1"),
        ("kinds/nim.xml", "Hay un montón", "Hay una pila", "nim"),
        ("kinds/hanoi.xml", "uno más pequeño", "uno menor", "hanoi"),
        ("kinds/jugs.xml", "{% endmacro %}\n\n{% macro statement(x) %}\n", None, "jugs"),
    ],
)
def test_an_edit_changes_only_itself(release, name, before, after, kind, tmp_path, caplog):
    folder = old_folder(tmp_path, release, name, before, after or f"{before}<p>Lea despacio.</p>")
    old, new = sheets(tmp_path, "old", [kind], templates=folder), sheets(tmp_path, "new", [kind])
    assert old != new and ", line " not in caplog.text
    undone = old.replace(after, before) if after else old.replace("Lea despacio. ", "")
    assert unmeasured(undone) == unmeasured(new)


def test_an_edit_reaches_only_the_instances_that_its_sentence_is_true_of(tmp_path):
    folder = old_folder(tmp_path, "1.0", "kinds/hanoi.xml", "reunir todos los discos", "apilar los discos")
    carried = Sources(read_own_templates(folder)).carried["es"]
    assert carried and all("reunir todos" in message for _, _, message in carried)


def test_a_mistakes_name_follows_it_to_its_kind(tmp_path):
    folder = old_folder(tmp_path, "1.0", "mistakes.xml", "Tomar una cota por un empate", "Falso empate")
    carried = Sources(read_own_templates(folder)).carried["es"]
    assert carried == {("kinds/shared/adversarial/mistakes.xml", "", "Tomar una cota por un empate"): ("Falso empate",)}


def test_a_rewritten_tex_macro_follows_todays_style(tmp_path):
    old = re.search(r"\\newcommand\\Room.*", files_of("1.0")["latex/poda.sty"])[0]
    folder = old_folder(tmp_path, "1.0", "latex/poda.sty", old, r"\newcommand\Room[2]{\par HUECO\par#2}")
    style = Sources(read_own_templates(folder)).text("latex/poda.sty")
    assert (
        style.startswith(built_in("latex/poda.sty"))
        and "\\let\\Room\\relax\n\\newcommand\\Room[2]{\\par HUECO" in style
    )


@pytest.mark.parametrize(
    ("release", "name", "before", "after", "kind"),
    [
        ("1.0", "kinds/nim.xml", "entre 4 es&#160;1", "por cuatro es uno", "nim"),
        ("1.1", "kinds/nim.xml", "<i>n</i> entre {{ x.game.divisor }}", "<i>n</i> entre 4", "nim"),
        ("1.0", "kinds/hanoi.xml", "discos en la varilla {{ x.space.peg }}", "discos en la varilla C", "hanoi"),
        (
            "1.1",
            "kinds/nim.xml",
            '{{ board.position(x, "de menos a más fichas quitadas") }}',
            "<p>Mueve MIN.</p>",
            "nim",
        ),
        ("1.0", "parts/alphabeta.xml", '<room cm="5"/>', '<room cm="7"/>', "table"),
        ("1.1", "kinds/nim.xml", "<p>Cuando quedan", "<p>{{ x.game.start }}</p><p>Cuando quedan", "nim"),
        ("1.1", "sheets/question.xml", "{% if code %}", "{% if %}", "table"),
        ("1.0", "drill/drill.js", "const $ = ", "alert(1); const $ = ", "table"),
    ],
)
def test_an_edit_that_would_misstate_or_has_no_place_is_named_and_left_out(
    release, name, before, after, kind, tmp_path, caplog
):
    folder = old_folder(tmp_path, release, name, before, after)
    line = files_of(release)[name].partition(before)[0].count("\n") + 1
    kinds = [f'{kind}\ndifficulty = "hard"']
    assert sheets(tmp_path, "old", kinds, templates=folder) == sheets(tmp_path, "new", kinds)
    assert f"{name}, line {line}: your edit" in caplog.text
    caplog.clear()
    generator.make_exam(tmp_path / "old/exam.json", out=tmp_path / "again", tex_only=True)
    assert f"{name}, line {line}: your edit" in caplog.text


def test_a_change_to_the_old_english_carries_and_one_with_no_place_is_named(tmp_path, caplog):
    folder = old_folder(tmp_path, "1.1", "locales/en.po", "Number the nodes in", "Label the nodes in")
    text = (folder / "locales/en.po").read_text(encoding="utf-8")
    write(folder / "locales/en.po", f'{text}\nmsgctxt "common.xml"\nmsgid "retirado"\nmsgstr "retired"\n')
    old, new = (
        sheets(tmp_path, out, ["table"], top='language = "en"', templates=own)
        for out, own in (("old", folder), ("new", None))
    )
    assert old == new.replace("Number the nodes in", "Label the nodes in") != new
    assert f"locales/en.po, line {text.count(chr(10)) + 3}: " in caplog.text


def test_the_old_english_given_as_another_language_is_nearly_all_of_todays_for_what_it_had():
    def spaced(forms):
        return [form.replace("&#160;", " ").split() for form in forms]

    old = files_of("1.1")["locales/en.po"]
    carried = Sources((("locales/ca.po", old),)).carried["ca"]
    same = [
        spaced(carried.get((name, each.context, each.forms[0]), each.forms))
        == spaced(shipped_messages(folder_of(name), "en").forms.get((each.context, each.forms[0]), each.forms))
        for name, each in every_message(Sources(()))
        if name.startswith(("kinds/", "compat/", "sheets/", "drill/"))
        and " ".join(each.forms[0].split()[:4]) in "".join(old.split('"\n"'))
    ]
    assert len(same) > 1000 and sum(same) / len(same) > 0.9
