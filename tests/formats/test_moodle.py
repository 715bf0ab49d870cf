"""The XML against Moodle's import rules, and its answers against the paper exam's."""

import base64
import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

import generator

from reference.cloze import GAP, cloze_gaps
from support import GENERATED, ROOT, exam_file, poda, record, write


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    folder = tmp_path_factory.mktemp("moodle")
    write(folder / "t.csv", "Estado;Sucesores;Evaluación\nR;a}b =c~d#;0\na}b;;-inf\n=c~d#;;-inf")
    kinds = [*GENERATED, "table\nfile = 't.csv'\ntitle = '{1:X}'", "tree\nparts = ['whatif']"]
    spec = exam_file(folder, *kinds, top='title = "IA/2 <b>"\ndifficulty = "easy"')
    settings = {"variants": 2, "seed": "same-seed"}
    quiz = ElementTree.parse(generator.make_moodle(spec, out=folder / "q.xml", **settings).path).getroot()
    return quiz, record(generator.make_exam(spec, out=folder / "out", tex_only=True, **settings).out)


def rights(question):
    gaps = GAP.findall(question.findtext("questiontext/text"))
    return [[option[1:] for option in body.split("~") if option[0] == "="] for _, _, body in gaps]


def test_a_category_per_exercise_and_essays_where_nothing_marks_itself(both):
    quiz, paper = both
    forms = [
        form for each in paper["exercises"] for form in (("cloze", "essay") if each["id"] == "theory" else ("cloze",))
    ]
    expected = [kind for form in forms for kind in ("category", form, form)]
    assert [question.get("type") for question in quiz] == expected
    assert quiz[0].findtext("category/text") == "$course$/top/IA//2 <b>/1. tree"


def test_gaps_follow_the_import_rules(both):
    for question in both[0].findall("question[@type='cloze']"):
        text = question.findtext("questiontext/text")
        assert question.findtext("name/text") and question.findtext("generalfeedback/text")
        assert 0 < len(GAP.findall(text)) == text.count("{")
        for weight, kind, body in GAP.findall(text):
            options = body.split("~")
            right = [option for option in options if option.startswith("=")]
            assert int(weight) > 0 and not re.search(r"[#%\\$]|−\d", re.sub(r"%-\d+%", "", body))
            if kind == "NUMERICAL":
                assert re.fullmatch(r"=-?\d+(\.\d+)?:0(\.0\d+)?~-9+:0", body)
                assert "con el guion del teclado" in text
            else:
                assert len(set(options)) == len(options) >= 2
                assert len(right) == 1 or (right and kind == "MULTIRESPONSE")


def test_each_field_carries_its_own_pictures(both):
    fields = [*both[0].iter("questiontext"), *both[0].iter("generalfeedback")]
    assert sum(len(field.findall("file")) for field in fields) > len(fields) / 2
    for field in fields:
        files = {file.get("name"): file for file in field.findall("file")}
        assert set(re.findall(r'@@PLUGINFILE@@/([^"]+)', field.findtext("text"))) == files.keys()
        for file in files.values():
            picture = Image.open(io.BytesIO(base64.b64decode(file.text)))
            assert (picture.format, file.get("path"), file.get("encoding")) == ("PNG", "/", "base64")
            assert picture.convert("L").getextrema()[0] < 90


def test_answers_are_those_of_the_paper_exam(both):
    quiz, paper = both
    for row, variant in enumerate(paper["variants"]):
        for index, exercise in enumerate(variant["exercises"]):
            question, answer = quiz.findall("question[@type='cloze']")[2 * index + row], exercise["answer"]
            assert question.findtext("name/text").endswith(variant["code"])
            assert f"Modelo {variant['code']}" in question.findtext("questiontext/text")
            if exercise["id"] == "tree":
                nodes = answer["evaluated"], [each["node"] for each in answer["cutoffs"]], answer["unvisited"]["pruned"]
                assert rights(question)[2:4] == [[answer["move"]], [f"{answer['value']}:0"]]
                for gap, right in zip(cloze_gaps(question.findtext("questiontext/text"))[4:7], nodes, strict=True):
                    assert gap.right == gap.shares.keys() & right != set()
            elif exercise["id"] == "graph":
                steps = [[state] for state in answer["expanded"][1:]]
                found = [each for each in rights(question) if each != ["(nada más)"]]
                assert found[: len(steps) + 2] == [*steps, [" → ".join(answer["path"])], [f"{answer['cost']}:0"]]
            elif exercise["id"] == "table-2":
                assert rights(question) == [["a｝b"], ["−∞"], ["a｝b", "＝c～d＃"], ["ninguno"]]


def questions_by_category(*files):
    found = []
    for question in (question for file in files for question in ElementTree.parse(file).getroot()):
        if question.get("type") == "category":
            category = question.findtext("category/text")
        else:
            found.append((category.removeprefix("$course$/top/"), question.get("type"), question.findtext("name/text")))
    return found


def test_the_example_is_small_and_splits_to_fit_an_upload_limit(tmp_path):
    command = "moodle", ROOT / "examples" / "parcial.toml", "--variants", 3
    printed = poda(*command, "--out", whole := tmp_path / "whole.xml").stdout
    assert f"Size: {whole.stat().st_size / 1e6:.2f} MB" in printed
    assert max(map(len, whole.read_bytes().split(b"<question "))) < 50_000
    printed = poda(*command, "--out", tmp_path / "q.xml", "--max-size", 0.2).stdout
    files = [tmp_path / line for line in printed.splitlines() if line.endswith(".xml")]
    assert 3 <= len(files) <= 4 and all(file.stat().st_size <= 200_000 for file in files)
    assert all(ElementTree.parse(file).getroot()[0].get("type") == "category" for file in files)
    assert questions_by_category(*files) == questions_by_category(whole)
    assert "alone takes" in poda(*command, "--out", tmp_path / "q.xml", "--max-size", 0.02).stderr


def test_parts_that_a_person_must_mark_are_an_essay_beside_the_cloze(tmp_path):
    spec = exam_file(tmp_path, "table\nextra = [{ statement = 'Explique por qué.' }]", top="title = 'T'")
    path = generator.make_moodle(spec, variants=2, seed="a-test-seed", out=tmp_path / "q.xml").path
    found = [each[:2] for each in questions_by_category(path)]
    assert found == [("T/1. table", "cloze")] * 2 + [("T/1. table (desarrollo)", "essay")] * 2
    assert "Explique por qué." in ElementTree.parse(path).getroot()[-1].findtext("questiontext/text")


def test_a_question_promises_only_what_moodle_does(tmp_path):
    test = "choice\npenalty = '1/3'\nquestions = [{ text = 'a ]]> b', options = ['p', 'q', 'r'], answer = 'p' }]"
    fractions = "text\nstatement = 'P'\nfields = [{ label = 'p', answer = '1/300' }, { label = 'q', answer = '2/3' }]"
    path = generator.make_moodle(exam_file(tmp_path, test, fractions), variants=1, out=tmp_path / "q.xml").path
    test, fractions = (each.findtext("text") for each in ElementTree.parse(path).iter("questiontext"))
    assert "pueden dejar el test por debajo de" in test and "no puede quedar" not in test and "a ]]&gt; b" in test
    assert "p (en forma decimal)" in fractions and "q (con dos decimales)" in fractions
    small, large = (tuple(map(float, each)) for each in re.findall(r"NUMERICAL:=([\d.]+):([\d.]+)", fractions))
    assert [abs(small[0] - typed) <= small[1] for typed in (0, 0.003, 0.0033, 0.003333)] == [False, False, True, True]
    assert [abs(large[0] - typed) <= large[1] for typed in (0.65, 0.66, 0.67, 0.7)] == [False, True, True, False]
