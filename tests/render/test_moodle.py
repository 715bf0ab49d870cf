"""The XML against Moodle's import rules, and its answers against the paper exam's."""

import base64
import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

import generator
from generator.kinds.registry import GENERATED

from support import exam_file, record, write

GAP = re.compile(r"\{(\d+):(NUMERICAL|MULTICHOICE|MULTIRESPONSE):([^}]*)\}")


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
    essays = {"theory", "tree-2"}
    ids = [exercise["id"] for exercise in paper["exercises"]]
    expected = [kind for name in ids for kind in ("category", *["essay" if name in essays else "cloze"] * 2)]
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
            assert int(weight) > 0 and not re.search(r"[#%\\$]", body)
            if kind == "NUMERICAL":
                assert re.fullmatch(r"=-?\d+(\.\d+)?:0", body)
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
    for row, variant in enumerate(paper["variants"], 1):
        for index, exercise in enumerate(variant["exercises"]):
            question, answer = quiz[3 * index + row], exercise["answer"]
            assert question.findtext("name/text").endswith(variant["code"])
            if exercise["id"] == "tree":
                nodes = (
                    answer["evaluated"],
                    [cutoff["node"] for cutoff in answer["cutoffs"]],
                    answer["unvisited"]["pruned"],
                )
                assert rights(question)[2:7] == [[answer["move"]], [f"{answer['value']}:0"], *map(sorted, nodes)]
            elif exercise["id"] == "graph":
                steps = [[state] for state in answer["expanded"][1:]]
                assert rights(question)[: len(steps) + 2] == [
                    *steps,
                    [" → ".join(answer["path"])],
                    [f"{answer['cost']}:0"],
                ]
            elif exercise["id"] == "mancala":
                assert len(rights(question)[-1]) == len(answer["cutoffs"])
            elif exercise["id"] == "table-2":
                assert rights(question) == [["a｝b"], ["−∞"], ["a｝b", "＝c～d＃"], ["ninguno"]]
