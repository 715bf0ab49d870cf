"""Catalogues, and what a class reads in a language other than Spanish."""

import html
import io
import re
from xml.etree import ElementTree

import pytest
from babel.messages.pofile import read_po, write_po

import generator
from generator.errors import InputError
from generator.text.catalogue import every_message
from generator.text.folders import folder_of
from generator.text.sources import Sources, built_in
from generator.text.translations import fault
from generator.text.translator import forms_of, shipped_messages

from paper import codes, desk_for, hand_in, layouts, marks_in, right_boxes
from support import KINDS, by_student, exam_file, pdf_text, poda, record, run_exam, write

MESSAGES = {(folder_of(name), each.context, each.forms[0]): each.forms for name, each in every_message(Sources(()))}
ENGLISH = {
    (folder, *key): forms
    for folder in {folder for folder, _, _ in MESSAGES}
    for key, forms in shipped_messages(folder, "en").forms.items()
}
EVERY_KIND = (
    'tree\nparts = ["minimax", "alphabeta", "unvisited", "compare", "whatif", "ordering"]',
    'table\nconvention = "soft"\nnotation = "negamax"\norder = "static"',
    *(f'{kind}\ndifficulty = "easy"' for kind in ("tictactoe", "tokens", "hackenbush", "connect4", "mancala", "nim")),
    'chess\ndifficulty = "easy"\nconvention = "strict"',
    'chance\ndifficulty = "hard"',
    'matrix\nparts = ["dominance", "security", "nash", "mixed", "pareto"]',
    "extensive",
    'theory\nparts = ["order", "successors", "static_order", "count", "completeness", "optimality", "time", "memory"]',
    'graph\nalgorithms = ["ucs", "astar"]\nweight = 1.5\n'
    'parts = ["search", "heuristic", "optimal", "range", "identify", "dominates"]',
    'graph\nalgorithms = ["iddfs", "bnb", "hill", "beam", "idastar", "bidirectional"]\n'
    'parts = ["search"]\nlists = true',
    *(f'{kind}\ndifficulty = "easy"' for kind in ("puzzle", "jugs", "hanoi")),
    *(f'{kind}\ndifficulty = "hard"' for kind in ("csp", "mdp", "qlearning", "bayes", "id3")),
    'text\nstatement = "Why is $\\\\max(h, 0)$ safe?"\nsolution = "It is a bound."',
    'choice\npenalty = "1/3"\nquestions = [{ text = "A* is greedy.", answer = false }]',
)
EASY_TABLE = 'table\ndifficulty = "easy"\npoints = 2.5'


def words_in(texts):
    return {word for text in texts for word in re.findall(r"[a-záéíóúñ]{2,}", re.sub(r"[{(]\w+[)}]", "", text.lower()))}


PLAINLY_SPANISH = re.compile(r"[áéíóúñ¿¡«»º]|\b(?:de|del|el|la|los|las|que|con|por|una?|y|nodos?|poda [αβ])\b")
SPANISH_WORDS = words_in(map(" ".join, MESSAGES.values())) - words_in([*map(" ".join, ENGLISH.values()), "define"])


def spanish_in(text):
    """Variants' codes and the names of states are capitals, which may spell anything."""
    text = re.sub(r"\b(?!ABIERTA|CERRADA|AZAR|DNI)[A-Z\d]{2,}\b", "", text)
    return {*PLAINLY_SPANISH.findall(text), *re.findall(r"\d,\d+", text), *(words_in([text]) & SPANISH_WORDS)}


def text_of(page):
    """With what its attributes show or say aloud."""
    shown = re.findall(r' (?:title|placeholder|alt|aria-label|data-(?:saved|saving|offline))="([^"]*)"', page)
    return html.unescape(" ".join([re.sub(r"(?s)<style.*?</style>|<[^<>]*>", " ", page), *shown]))


def translate(path, translations):
    """As a translator would, in any context."""
    catalogue = read_po(io.BytesIO(path.read_bytes()))
    for message in catalogue:
        if message.id:
            message.string = translations(message.id) or message.string
    with path.open("wb") as file:
        write_po(file, catalogue)


def catalan(folder, entry):
    return write(folder / "own" / "locales" / "ca.po", f'msgid "Nim"\nmsgstr "Nim"\n\n{entry}\n').parents[1]


def tex_of(out):
    return {path.name: " ".join(path.read_text(encoding="utf-8").split()) for path in (out / "tex").glob("*.tex")}


def test_every_message_is_translated():
    assert sorted(MESSAGES.keys() - ENGLISH.keys()) == [], "run 'poda catalogue en FOLDER' and fill in its en.po"


def test_no_translation_is_left_over():
    assert sorted(ENGLISH.keys() - MESSAGES.keys()) == []


def test_translations_keep_their_placeholders_and_tags_and_are_not_spanish():
    assert {key: found for key, forms in ENGLISH.items() if (found := fault(MESSAGES[key], forms))} == {}
    assert [text for forms in ENGLISH.values() for text in forms if PLAINLY_SPANISH.search(text)] == []


def test_a_catalogue_that_repeats_the_spanish_prints_the_spanish(tmp_path):
    poda("catalogue", "ca", tmp_path / "own")
    translate(tmp_path / "own" / "locales" / "ca.po", lambda message: message)
    settings = {"kinds": EVERY_KIND, "variants": 1}
    spanish = run_exam(tmp_path, "es", top="scan = true", **settings)
    same = run_exam(tmp_path, "ca", top='scan = true\nlanguage = "ca"', templates=tmp_path / "own", **settings)
    assert len(tex_of(spanish)) >= 3
    assert tex_of(same) == tex_of(spanish)


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    assert {kind.partition("\n")[0] for kind in EVERY_KIND} == set(KINDS)
    folder, top = tmp_path_factory.mktemp("english"), 'language = "en"\nscan = true'
    return run_exam(folder, kinds=EVERY_KIND, top=top, variants=1, tex_only=False)


@pytest.mark.parametrize(
    ("pattern", "phrase"),
    [("examenes/*.pdf", "Answer sheet"), ("soluciones/*.pdf", "Explored set"), ("clave.pdf", "Answer key")],
)
def test_every_kind_prints_in_english(english, pattern, phrase):
    [text] = map(pdf_text, english.glob(pattern))
    assert phrase in text and re.search(r"\d\.\d", text)
    assert spanish_in(text) == set()


def test_chess_moves_have_english_letters(english):
    [text] = map(pdf_text, english.glob("examenes/*.pdf"))
    assert {*re.findall(r"\b([A-Z])[a-h][1-8]–", text)} & {"K", "N", "B", "Q"}
    assert not re.search(r"\b[DTAC]x?[a-h][1-8]", text)


def test_the_keys_spreadsheet_is_in_english(english):
    assert spanish_in((english / "clave.csv").read_text(encoding="utf-8-sig")) == set()


def test_moodle_questions_are_in_english(english, tmp_path):
    generator.make_moodle(english / "exam.json", out=tmp_path / "moodle.xml")
    texts = [each.text or "" for each in ElementTree.parse(tmp_path / "moodle.xml").iter("text")]
    assert len(texts) > 2 * len(EVERY_KIND)
    assert spanish_in(text_of(" ".join(texts))) == set()


def test_instances_and_codes_do_not_depend_on_language(tmp_path):
    kinds = (EASY_TABLE, 'chess\ndifficulty = "easy"', "graph", "theory")
    spanish = run_exam(tmp_path, "es", ["Nombre;DNI", "Ana Uno;1", "Ben Two;2"], kinds)
    english = run_exam(tmp_path, "en", ["Nombre;DNI", "Ana Uno;1", "Ben Two;2"], kinds, 'language = "en"')
    mixed = run_exam(tmp_path, "mixed", ["Nombre;DNI;Idioma", "Ana Uno;1;", "Ben Two;2;Inglés"], kinds)
    assert by_student(spanish) == by_student(english) == by_student(mixed)
    assert [[each["language"] for each in record(out)["variants"]] for out in (english, mixed)] == [
        ["en", "en"],
        ["es", "en"],
    ]


def test_piles_are_headed_in_the_exams_language_and_keep_their_file_names(tmp_path):
    names = ["Name;Group", "Ann One;A", "Ben Two;"]
    out = run_exam(tmp_path, names=names, top='language = "en"', by="group", spare=1)
    lists = {name: text for name, text in tex_of(out).items() if name.startswith("firmas")}
    assert sorted(lists) == ["firmas-A.tex", "firmas-reserva.tex", "firmas-sin-grupo.tex"]
    assert "No group" in lists["firmas-sin-grupo.tex"] and "Spare" in lists["firmas-reserva.tex"]


@pytest.fixture(scope="module")
def midterm(tmp_path_factory):
    """As `init` writes it in English, with one student in Spanish. It is scanned, with a doubtful box each."""
    folder = tmp_path_factory.mktemp("midterm")
    assert poda("init", "midterm.toml", "--language", "en", cwd=folder).returncode == 0
    roster = write(folder / "class.csv", "Name,Language\nAnn Example,\nLuis Ferrer,Español\n")
    out = generator.make_exam(folder / "midterm.toml", roster=roster, out=folder / "out", seed="a-test-seed").out
    for code in codes(out):
        wrong = [box["id"] for box in layouts(out)[code]["boxes"] if not box["right"]]
        hand_in(out, code, crossed=right_boxes(out, code)[1:], stroked=wrong[-1:])
    return out


def test_init_comments_the_midterm_in_english(midterm):
    comments = re.findall(r"# (.*)", (midterm.parent / "midterm.toml").read_text(encoding="utf-8"))
    assert len(comments) > 10
    assert spanish_in(" ".join(comments)) == set()


def test_each_student_of_a_mixed_class_reads_their_own_language(midterm):
    generator.make_grades(midterm)
    for folder in ("examenes", "soluciones", "devolver"):
        [ann], [luis] = (map(pdf_text, (midterm / folder).glob(f"*{code}*.pdf")) for code in codes(midterm))
        assert "Midterm exam" in ann and "A robot moves" in ann and spanish_in(ann) == set()
        assert "Examen parcial" in luis and "Un robot recorre" in luis and "3,5" in luis and "Exercise" not in luis
    for name in ("clave.pdf", "informe.pdf"):
        assert spanish_in(pdf_text(midterm / name)) == set()


def test_the_marking_pages_are_in_the_exams_language(midterm):
    luis = codes(midterm)[1]
    with desk_for(midterm) as desk:
        pages = [desk.view(view) for view in ("overview", "doubts", "aside")]
        pages += [desk.view("part", part=key, code=luis) for key in marks_in(midterm).paper(luis).parts]
        pages += [desk.view("search", q="nobody"), desk.view("student", code=luis)]
        status, refusal = desk.post("override_total", code=luis, points="lots")
    assert all('<html lang="en">' in page for page in pages)
    assert spanish_in(text_of(" ".join(pages))) == set()
    assert status == 400 and "“lots” is not valid" in refusal


def test_a_translator_adds_catalan_with_no_code_and_a_rerun_keeps_the_work(tmp_path):
    first = poda("catalogue", "ca", tmp_path / "own").stdout
    path = tmp_path / "own" / "locales" / "ca.po"
    points = {each for each in MESSAGES.values() if re.fullmatch(r"%\(\w+\)s&#160;punto", each[0])}
    words = {each: tuple(form.replace("punto", "punt") for form in each) for each in points}
    words |= {
        each[0]: each[0].replace("Ejercicio", "Exercici") for each in MESSAGES.values() if each[0][:9] == "Ejercicio"
    }
    translate(path, (words | {"Tabla de estados": "Taula d'estats"}).get)
    path.write_bytes(path.read_bytes() + b'msgid "retirado"\nmsgstr "retirat"\n')
    second = poda("catalogue", "ca", tmp_path / "own").stdout
    left = [int(re.search(r"([\d,]+) messages", each)[1].replace(",", "")) for each in (first, second)]
    done = [each for each in read_po(io.BytesIO(path.read_bytes())) if each.id and all(forms_of(each.string))]
    assert left == [len(MESSAGES), len(MESSAGES) - len(done)] and len(done) > 2
    assert '#~ msgstr "retirat"' in path.read_text(encoding="utf-8")
    names = ["Nom;Llengua", "Pau Mostra;Català"]
    out = run_exam(tmp_path, names=names, kinds=[EASY_TABLE], templates=tmp_path / "own", tex_only=False)
    [text] = map(pdf_text, out.glob("examenes/*.pdf"))
    assert re.search(r"Exercici 1\. Taula d.estats 2,5 punts", text)
    assert "La tabla describe un juego" in text


def test_an_instructors_own_sentence_stays_in_spanish_with_a_warning_until_translated(tmp_path, caplog):
    edited = built_in("kinds/table/kind.xml").replace("Tabla de estados", "Juego en tabla")
    own = write(tmp_path / "own" / "kinds/table/kind.xml", edited).parents[2]
    settings = {"top": 'language = "en"', "variants": 1, "templates": own}
    assert "Exercise 1. Juego en tabla" in " ".join(tex_of(run_exam(tmp_path, "before", **settings)).values())
    assert "1 sentence of yours will stay in Spanish" in caplog.text
    assert "1 message to translate" in poda("catalogue", "en", own).stdout
    translate(own / "locales" / "en.po", {"Juego en tabla": "Tabulated game"}.get)
    assert "Exercise 1. Tabulated game" in " ".join(tex_of(run_exam(tmp_path, "after", **settings)).values())


def test_a_sentence_reworded_in_spanish_is_flagged_for_english_and_kept_in_a_language_that_lacks_it(tmp_path, caplog):
    own = catalan(tmp_path, "")
    write(own / "locales/es.po", 'msgctxt "kinds/nim"\nmsgid "Nim"\nmsgstr "Montón"\n')
    for language, title in (("en", "1. Nim"), ("ca", "1. Montón")):
        out = run_exam(tmp_path, language, kinds=["nim"], top=f'language = "{language}"', variants=1, templates=own)
        assert title in " ".join(tex_of(out).values())
    assert "1 message that you reworded in Spanish will not change in 'en'" in caplog.text
    assert "1 message to translate" in poda("catalogue", "en", own).stdout
    assert "#. Your Spanish: Montón" in (own / "locales/en.po").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        ('msgid "Modelo %(code)s"\nmsgstr "Model %(codi)s"', "the original has no %(codi)s"),
        ('msgid "Modelo %(code)s"\nmsgstr "Model %(code)d"', "the original has no %(code)d"),
        ('msgid "Modelo %(code)s"\nmsgstr "Model"', "it lacks %(code)s"),
        ('msgid "Página {page}"\nmsgstr "Pàgina"', "it lacks {page}"),
        ('msgid "Todo"\nmsgstr "100 %"', "a stray %; write %%"),
        ('msgid "Menor"\nmsgstr "a < b"', "a stray <; write &lt;"),
        ('msgid "Ambos"\nmsgstr "a & b"', "a stray &; write &amp;"),
        ('msgid "<b>Orden.</b>"\nmsgstr "<b>Ordre."', "does not close <b>"),
        ('msgid "<b>Orden.</b>"\nmsgstr "</b>Ordre.<b>"', "closes <b>, which is not open"),
        ('msgid "Orden."\nmsgstr "<u>Ordre.</u>"', "cannot hold <u>"),
        ('msgid "«Final»"\nmsgstr "\\"Final\\""', "write “ ” or « »"),
        ('msgid "nodo"\nmsgid_plural "nodos"\nmsgstr[0] "node"\nmsgstr[1] ""', "fill in all its 2 plural forms"),
        ('msgctxt "figure"\nmsgid "Figura"\nmsgstr "Fig. {"', "a stray { or }"),
    ],
)
def test_a_translation_that_would_not_fit_is_named(tmp_path, entry, complaint):
    with pytest.raises(InputError, match=rf"locales/ca\.po, line [45], .*{re.escape(complaint)}"):
        run_exam(tmp_path, top='language = "ca"', variants=1, templates=catalan(tmp_path, entry))


@pytest.mark.parametrize("rule", ["n +", "n", "1 / n"])
def test_a_bad_plural_rule_is_named(tmp_path, rule):
    write(tmp_path / "own/locales/ca.po", f'msgid ""\nmsgstr ""\n"Plural-Forms: nplurals=2; plural={rule};\\n"\n')
    with pytest.raises(InputError, match=r"ca\.po, line 3: the rule in Plural-Forms"):
        run_exam(tmp_path, top='language = "ca"', variants=1, templates=tmp_path / "own")


def test_a_broken_catalogue_is_refused_and_left_as_it_is(tmp_path):
    path = write(tmp_path / "own" / "locales" / "ca.po", text := 'msgid "Modelo"\nmsgstr "Model"\nExercici\n')
    spec = exam_file(tmp_path, "table", top='language = "ca"')
    exam = poda("exam", spec, "--variants", 1, "--templates", tmp_path / "own", "--out", tmp_path / "out")
    for result in (exam, poda("catalogue", "ca", tmp_path / "own")):
        assert result.returncode == 2 and "locales/ca.po, line 3: this is not a valid PO file" in result.stderr
    assert path.read_text(encoding="utf-8") == text


def test_a_language_with_no_catalogue_is_refused(tmp_path):
    with pytest.raises(InputError, match="no catalogue for 'gl'"):
        run_exam(tmp_path, top='language = "Galego"', variants=1)
