"""Helpers that the tests share."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pypdfium2

import generator
from generator.exam.spec.exercises import options_from
from generator.kinds.registry import built_in_kinds, every_kind, generated_kinds
from generator.marking.answers import Answer, followed
from generator.model.boxes import ticks_for
from generator.model.stream import Stream

ROOT = Path(__file__).parents[1]
CASES = ROOT / "tests" / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
DIFFICULTIES = ("easy", "medium", "hard")
KINDS = [name for name in every_kind() if name in built_in_kinds()]
GENERATED = [name for name in generated_kinds() if name in KINDS]
GAMES = ["tictactoe", "tokens", "hackenbush", "connect4", "mancala", "nim", "chess"]
PUZZLES = ["puzzle", "jugs", "hanoi"]
PODA = [sys.executable, "-m", "generator"]


def poda(*arguments, cwd=None, **environment):
    command = [*PODA, *map(str, arguments)]
    if arguments[0] in ("exam", "practice", "drill", "moodle") and "--seed" not in arguments:
        command += ["--seed", "a-test-seed"]
    env = {**os.environ, "PYTHONUTF8": "1", **environment}
    result = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=cwd, env=env, timeout=600)
    assert "Traceback" not in result.stderr, result.stderr
    return result


def problem(kind, seed=0, **settings):
    options = options_from({"kind": kind, **settings})
    model = options.kind_class
    return model(options, model.draw(options, Stream("test", seed)))


def solved_file(folder, given, whole=False, **options):
    """What `solve` answers for that JSON or, if `whole`, its problem."""
    solution = generator.solve(write(folder / "problem.json", json.dumps(given)), **options)
    return solution._problem if whole else solution.answer


def fields_of(drawn, part):
    return {field.name: field.expected for field in drawn.part(part).fields}


def mistaken(drawn, part, mistake):
    return {field.name: dict(field.mistakes)[mistake] for field in drawn.part(part).fields}


def earned(drawn, name, responses):
    """The credit that marking gives each of these responses, with what follows from their own slips."""
    fields = (each for each in drawn.part(name).fields if each.name in responses)
    answers = [Answer(field, ticks_for(field, responses[field.name])) for field in fields]
    return {each.field.name: each.credit for each in followed(answers, drawn.part(name).follow)}


def write(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def exam_file(folder, *kinds, top=""):
    """Each kind may be followed by lines of options."""
    blocks = ['[[exercise]]\nkind = "{}"\n{}\n'.format(*kind.partition("\n")[::2]) for kind in kinds]
    return write(folder / "exam.toml", "\n".join([top, *blocks]))


def record(out):
    return json.loads((out / "exam.json").read_text(encoding="utf-8"))


def page_texts(pdf):
    document = pypdfium2.PdfDocument(pdf.read_bytes())
    return [" ".join(page.get_textpage().get_text_range().replace("\ufffe", "").split()) for page in document]


def pdf_text(pdf):
    return " ".join(page_texts(pdf))


def snapshot(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def run_exam(folder, out="out", names=None, kinds=("table",), top="", **settings):
    """Without TeX unless asked. `names` are the lines of a roster."""
    roster = write(folder / "class.txt", "\n".join(names)) if names else None
    settings = {"tex_only": True, "seed": None if (folder / out / "exam.json").exists() else "a-test-seed", **settings}
    return generator.make_exam(exam_file(folder, *kinds, top=top), roster=roster, out=folder / out, **settings).out


def by_student(out):
    return {v["student"]["name"]: (v["code"], v["exercises"]) for v in record(out)["variants"] if v["student"]}


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.02)
