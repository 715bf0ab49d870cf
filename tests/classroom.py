"""A small exam of an instructor's own questions, whose marking is driven without TeX, a scanner or a server."""

import io
import json
from itertools import count

from PIL import Image

import generator
from generator.exam.record.layout import read_layouts
from generator.marking.opening import open_ledger
from generator.marking.page.actions import ACTIONS
from generator.marking.page.desk import Desk
from generator.marking.storage.rows import Reading, Scan, now

from support import record, write

TEST, ESSAY, COUNT = "test/test", "own/a", "own/b"
OPTIONS = ["rojo", "verde", "azul"]
PEOPLE = [
    (f"Muestra {name}", number, "AB"[number % 2]) for number, name in enumerate(("Uno", "Dos", "Tres", "Cuatro"), 1)
]
CRITERIA = ("Define los estados", "Justifica la heurística")
_numbers = count(1)


def spec(answers=("rojo",) * 4, number=7, criteria=CRITERIA, more=None, own=""):
    """A test of 3 points, with 3 of 4 questions; an essay of 4, by two criteria; and a number worth 3."""
    questions = (
        f'[[exercise.questions]]\ntext = "Pregunta {place}"\noptions = {json.dumps(OPTIONS)}\nanswer = "{answer}"\n'
        f"{(more or {}).get(place, '')}\n"
        for place, answer in enumerate(answers)
    )
    return f"""scan = true
[[exercise]]
kind = "choice"
id = "test"
points = 3
count = 3
penalty = "1/2"
{"".join(questions)}
[[exercise]]
kind = "text"
id = "own"
statement = "Un robot."
{own}
[[exercise.parts]]
statement = "Modele el problema."
points = 4
room = 3
rubric = {json.dumps(list(criteria), ensure_ascii=False)}
[[exercise.parts]]
statement = "Cuente los estados."
points = 3
fields = [{{ label = "Estados", answer = {number} }}]
"""


def print_exam(folder, people=PEOPLE, tex_only=True, author="Docente", **exam):
    """Into `folder`/out. Only the first printing needs TeX, for the layouts."""
    rows = (f"{name};{number};{group}" for name, number, group in people)
    roster, out = write(folder / "clase.csv", "\n".join(["Nombre;NIA;Grupo", *rows])), folder / "out"
    seed = None if (out / "exam.json").exists() else "a-test-seed"
    settings = {"spare": 1, "seed": seed, "tex_only": tex_only, "force": True, "author": author}
    return generator.make_exam(write(folder / "exam.toml", spec(**exam)), roster=roster, out=out, **settings).out


def dealt(out, code):
    """For each of a student's questions: its place in the bank, and its options in the order printed."""
    [variant] = [each for each in record(out)["variants"] if each["code"] == code]
    questions = variant["exercises"][0]["answer"]["questions"]
    return [(int(each["text"].split()[1]), each["options"]) for each in questions]


def ticks(out, code, choices=(), number=None):
    """By field, what the crossed boxes mean. `choices` are options' texts, or None."""
    pairs = enumerate(zip(dealt(out, code), choices, strict=False), 1)
    meant = {f"1a.question{n}": f"|option|{'abc'[options.index(text)]}" for n, ((_, options), text) in pairs if text}
    return meant | ({} if number is None else {"2b.field1": f"|0|{number}"})


def add_scan(out, reading):
    """As `poda scan` leaves it, and returns its id."""
    ledger, picture = open_ledger(out), io.BytesIO()
    Image.new("L", (60, 85), 255).save(picture, "JPEG")
    ledger.begin()
    ledger.store.keep_layouts(read_layouts(out))
    scan = Scan(0, f"{next(_numbers):012}", 1, "simulado.pdf", reading, now(), "Conserje")
    ledger.store.add_scans([(scan, picture.getvalue())])
    return next(each.id for each in ledger.store.scans() if each.key == scan.key)


def add_sheet(out, code, marked, doubtful=None, problem=""):
    """An answer sheet as it was read; both are as `ticks` gives them."""
    layout = read_layouts(out)[code][0].layout()

    def boxes(meant):
        return [box.id for box in layout.boxes if meant.get(box.field) == box.means]

    unsure = [(box, "faint") for box in boxes(doubtful or {})]
    return add_scan(out, Reading(problem, code, layout.printing, layout.boxes[0].page, boxes(marked), unsure))


class Marker:
    """Someone at the marking page, who always sees the latest."""

    def __init__(self, folder, name="Docente"):
        self.desk = Desk(open_ledger(folder), name)

    @property
    def marks(self):
        return self.desk.ledger.marks()

    def do(self, action, **form):
        values = {name: each if isinstance(each, list) else [str(each)] for name, each in form.items()}
        return self.desk.act(ACTIONS[action], {"seen": [str(self.marks.decisions.last)], **values})

    def finish(self, code, level="full"):
        """With every closed answer that was not scanned right."""
        for key, part in self.marks.paper(code).parts.items():
            if part.judged:
                self.do("give_level", code=code, part=key, level=f"working {level}")
            elif not part.scanned:
                self.do("judge_answers", code=code, part=key, verdict="right")

    def standing(self, code):
        return tuple(self.marks.standing(code))
