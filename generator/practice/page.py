"""The practice page: every step and every picture is worked out here, and its script only walks them."""

import base64
import gzip
import hashlib
import json
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from markupsafe import Markup

from generator.figures.shapes import Box, Figure, Group, Line, Shape
from generator.files.data import Json
from generator.files.staging import staged_file
from generator.files.values import json_value
from generator.kinds.registry import solved
from generator.model.instance import Instance
from generator.model.options import Options
from generator.model.problem import Problem
from generator.model.prompt import Prompt, Reply
from generator.render.composer import Composer, Document, composer_for
from generator.render.html import Computed, html
from generator.render.sources import OwnTemplates
from generator.render.svg import elements, svg
from generator.render.workers import Progress, python_workers

# Part of what the page stores in the browser; see docs/drill.md.
PROGRESS_FORMAT = 1
# Wider than any tree; the picture's edge crops it.
BAND_WIDTH = 9000


def drill_page(composer: Composer, problems: list[Json], seed: str) -> str:
    """`problems` come from `packed`. Each is compressed alone, so that the page unpacks only the one on screen."""
    names = composer.call("drill/mistakes", "explanations").root
    data = {
        "format": PROGRESS_FORMAT,
        "id": hashlib.sha256(json.dumps([each["body"] for each in problems]).encode()).hexdigest()[:16],
        "mistakes": {each.attrib["key"]: {"name": each.attrib["name"], "advice": html(each, {})} for each in names},
        # A kind with few instances may repeat one, so a problem is known by its place.
        "problems": [{**each, "id": str(number)} for number, each in enumerate(problems, 1)],
    }
    figures, css, js = (Markup(composer.source(f"drill/{name}")) for name in ("figures.css", "drill.css", "drill.js"))
    return composer.page("drill/page.html", data=data, seed=seed, css=figures + css, js=js)


def packed(composer: Composer, problem: Problem[Any, Any]) -> Json:
    pictures = _Pictures()
    steps = [_step(composer, problem, prompt, pictures) for prompt in problem.prompts(composer.words)]
    statement = composer.call(f"drill/{problem.drill_template}", "statement", problem)
    body = {"statement": html(statement.root, _figures(statement)), "steps": steps, **pictures.tables()}
    text = json.dumps(body, ensure_ascii=False, separators=(",", ":"))
    return {
        "kind": problem.options.kind,
        "title": composer.text(f"drill/{problem.drill_template}", "title", problem),
        "difficulty": problem.options.difficulty,
        "traps": Counter(name for step in steps for name in dict.fromkeys(step["traps"].values())),
        "body": base64.b64encode(gzip.compress(text.encode(), mtime=0)).decode(),
    }


def _step(composer: Composer, problem: Problem[Any, Any], prompt: Prompt, pictures: "_Pictures") -> Json:
    document = composer.call(f"drill/{problem.drill_template}", prompt.macro, problem, *prompt.subject)
    root = document.root
    computed = {"figure": lambda tag: f'<span data-frame="{pictures.index(document.figures[tag.attrib["n"]])}"></span>'}
    return {
        **{tag: html(found, computed) for tag in ("ask", "hint", "reason") if (found := root.find(tag)) is not None},
        "fields": [[field.text, field.get("start", "")] for field in root.findall("field")],
        "options": [html(option, computed) for option in root.findall("option")],
        "answer": _key(prompt.answer),
        "traps": {_key(answer): name for answer, name in prompt.traps.items()},
        "focus": prompt.focus,
        "frame": pictures.index(prompt.picture),
    }


def _key(answer: Reply) -> str:
    """As the script writes what the student gives."""
    if isinstance(answer, int):
        return f"#{answer}"
    return "|".join(str(json_value(int(number) if float(number).is_integer() else number)) for number in answer)


def _figures(document: Document) -> Computed:
    return {"figure": lambda tag: f'<span class="scroll">{svg(document.figures[tag.attrib["n"]])}</span>'}


class _Pictures:
    """Successive pictures share nearly everything, so each shape is stored once and the rest are indices.

    A drawing is a node's key and its shapes. A frame places drawings, each relative to the one before: a subtree that
    only shifts then reads the same, and compresses well.
    """

    def __init__(self) -> None:
        self.shapes: dict[Shape, int] = {}
        self.drawings: dict[tuple[str, tuple[Shape, ...]], int] = {}
        self.frames: dict[tuple[object, ...], int] = {}

    def index(self, figure: Figure) -> int:
        groups = [piece for group in figure.groups for piece in _pieces(group)]
        drawings = tuple(self.drawings.setdefault((g.key, tuple(g.shapes)), len(self.drawings)) for g in groups)
        steps = _differences([round(g.x) for g in groups]), _differences([round(g.y) for g in groups])
        frame = (math.ceil(figure.width), math.ceil(figure.height), drawings, *steps)
        return self.frames.setdefault(frame, len(self.frames))

    def tables(self) -> Json:
        drawings = [[key, *self._stored(shapes)] for key, shapes in self.drawings]
        return {"shapes": [elements([s]) for s in self.shapes], "drawings": drawings, "frames": list(self.frames)}

    def _stored(self, shapes: tuple[Shape, ...]) -> Sequence[int | str]:
        """A lone shape is shared by no other drawing, so an index would only add to it."""
        if len(shapes) == 1:
            return [elements(shapes)]
        return [self.shapes.setdefault(shape, len(self.shapes)) for shape in shapes]


def _differences(numbers: list[int]) -> tuple[int, ...]:
    return tuple(after - before for before, after in pairwise([0, *numbers]))


def _pieces(group: Group) -> Iterator[Group]:
    """A tree's bands and edges change with every layout, so they are placed one by one, on whole points."""
    if group.key or group.x:
        yield group
        return
    for shape in group.shapes:
        x, y = round(shape.x), round(shape.y)
        if isinstance(shape, Line):
            yield Group(x, y, [Line(shape.style, 0, 0, round(shape.to_x) - x, round(shape.to_y) - y)])
        elif shape.style == "band" and isinstance(shape, Box):
            yield Group(0, y, [Box(shape.style, 0, 0, BAND_WIDTH, round(shape.height))])
        else:
            yield Group(x, y, [shape._replace(x=0, y=0)])


def write_drill(
    problems: list[Problem[Any, Any]],
    seed: str,
    out: Path,
    wording: tuple[OwnTemplates, str],
    jobs: int,
    progress: Progress,
) -> None:
    """`wording` is the instructor's templates and the language."""
    with staged_file(out, ".html") as stage, python_workers(jobs, len(problems)) as workers:
        done = []
        for each in workers.map(partial(_packed, wording), [(p.options, p.instance) for p in problems]):
            done.append(each)
            progress("Drawing", len(done), len(problems))
        stage.write(out.name, drill_page(composer_for(*wording), done, seed))
        stage.commit_file(out.name)


def _packed(wording: tuple[OwnTemplates, str], problem: tuple[Options, Instance]) -> Json:
    with (composer := composer_for(*wording)).speaking():
        return packed(composer, solved(*problem))
