"""The practice page: every step and every picture is worked out here, and its script only walks them."""

import base64
import hashlib
import json
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

import deflate
from markupsafe import Markup

from generator.errors import InputError
from generator.figures.page import SCREEN, on_page
from generator.figures.shapes import framed
from generator.files.data import Json
from generator.files.staging import staged_file
from generator.formats.html import html, on_screen
from generator.kinds.registry import built_in_kinds, kind_named, solved
from generator.model.instance import Instance
from generator.model.options import Options
from generator.model.problem import Problem
from generator.practice.mock import mock_parts
from generator.practice.pictures import Pictures
from generator.practice.steps import steps_of
from generator.running.workers import Progress, python_workers
from generator.text.composer import Composer, composer_for
from generator.text.kind_wording import Mistake
from generator.text.sources import OwnTemplates, built_in_names
from generator.text.tags import plain_text

# Part of what the page stores in the browser; see docs/drill.md.
PROGRESS_FORMAT = 2
# At zlib's speed, libdeflate's level 10 packs 6% tighter, which 100 of the largest problems need to fit 2 MB.
COMPRESSION = 10
PIECE_STYLES = {"dark", "black"}


def drill_page(composer: Composer, problems: list[Json], seed: str | None) -> str:
    """`problems` come from `packed`. Each is compressed alone, so that the page unpacks only the one on screen."""
    if not (problems := [each for each in problems if each["has_steps"] or each["has_mock"]]):
        raise InputError("none of these exercises has steps to drill, or answers that mark themselves")
    problems = _with_further(problems)
    topics, mistakes = _built_in_names(composer)
    lack_trees = [each.pop("lacks_tree") for each in problems]
    data = {
        "format": PROGRESS_FORMAT,
        "id": hashlib.sha256(json.dumps([each["body"] for each in problems]).encode()).hexdigest()[:16],
        "is_exam": seed is None,
        "topics": topics | {each["kind"]: each.pop("topic") for each in problems},
        "mistakes": mistakes | {key: mistake for each in problems for key, mistake in each.pop("mistakes").items()},
        # A kind with few instances may repeat one, so a problem is known by its place.
        "problems": [{**each, "id": str(number)} for number, each in enumerate(problems, 1)],
    }
    figures, css, js = (Markup(composer.source(f"drill/{name}")) for name in ("figures.css", "drill.css", "main.js"))
    files = {"css": figures + css, "js": js, "modules": _modules(composer)}
    return composer.page("drill/page.html", data=data, seed=seed or "", has_trees=not any(lack_trees), **files)


def _with_further(problems: list[Json]) -> list[Json]:
    """Those that only go through another part of a problem come last, and are not listed. `parts` gives their ids."""
    further: list[Json] = []
    for number, problem in enumerate(problems, 1):
        for part, other in problem["parts"].items():
            further += [other | {"of": str(number)}] if other else []
            problem["parts"][part] = str(len(problems) + len(further) if other else number)
    return [*problems, *further]


def _built_in_names(composer: Composer) -> tuple[Json, Json]:
    """Of every topic and mistake, since a student's progress also comes from pages with other kinds."""
    wordings = {kind: composer.wording_of(kind_named(kind)) for kind in built_in_kinds()}
    topics = {kind: each.title for kind, each in wordings.items()}
    return topics, {key: _mistake_json(mistake) for each in wordings.values() for key, mistake in each.mistakes.items()}


def _mistake_json(mistake: Mistake) -> Json:
    return {"name": mistake.name, "advice": html(mistake.advice, {})}


def _modules(composer: Composer) -> dict[str, str]:
    """An import map, with which the script's modules fit in the one file."""
    names = (name for name in built_in_names() if name.startswith("drill/") and name.endswith(".js"))
    return {name: f"data:text/javascript,{quote(composer.source(name), safe=' ,:;=(){}[]$/')}" for name in names}


def packed(composer: Composer, problem: Problem[Any, Any]) -> Json:
    with on_page(SCREEN):
        own, parts = _packed_alone(composer, problem, True), problem.drilled_parts()
        asked = {name: each for name, each in parts.items() if own["has_mock"] and name in problem.options.weights()}
        others = {
            name: None if each is problem else _packed_alone(composer, each, False) for name, each in asked.items()
        }
    return own | {"parts": others}


def _packed_alone(composer: Composer, problem: Problem[Any, Any], has_mock: bool) -> Json:
    pictures, shown = Pictures(), partial(composer.call_kind, problem, "steps")
    steps = [step | {"traps": _traps(problem, step)} for step in steps_of(composer, problem, pictures)]
    legend = shown("legend", problem.view).figures.values() if steps else ()
    entries = [pictures.index(framed(group.shapes)) for figure in legend for group in figure.groups]
    statement, is_coloured = _statement(composer, problem)
    mock, mistakes = mock_parts(composer, problem, pictures) if has_mock else [], composer.wording(problem).mistakes
    for slip in (slip for part in mock for slip in part["slips"]):
        slip[0] = _mistake_key(problem, slip[0])
    body = {"steps": steps, "mock": mock, "statement": statement, "legend": entries, "told": _told(composer, problem)}
    text = json.dumps(body | pictures.tables(is_coloured), ensure_ascii=False, separators=(",", ":"))
    return {
        "kind": problem.options.kind,
        "exercise": problem.options.id or problem.options.kind,
        "title": plain_text(shown("title", problem.view).root),
        "detail": plain_text(shown("detail", problem.view).root),
        "topic": composer.wording(problem).title,
        "mistakes": {_mistake_key(problem, key): _mistake_json(each) for key, each in mistakes.items()},
        "difficulty": problem.options.difficulty,
        "has_steps": len(steps) > 1,
        "lacks_tree": bool(steps) and not any(step["focus"] or "picks" in step for step in steps),
        "has_mock": bool(mock),
        "is_coloured": is_coloured,
        "traps": Counter(name for step in steps for name in dict.fromkeys(step["traps"].values())),
        "body": base64.b64encode(deflate.gzip_compress(text.encode(), COMPRESSION)).decode(),
    }


def _told(composer: Composer, problem: Problem[Any, Any]) -> Json:
    """The mistakes that this problem's notation or convention words in its own way."""
    told = {}
    for key, usual in composer.wording(problem).mistakes.items():
        name, advice = composer.call("mistakes", "told", problem, key).root
        if [*map(str.split, (plain_text(name), plain_text(advice)))] != [
            usual.name.split(),
            usual.plain_advice.split(),
        ]:
            told[_mistake_key(problem, key)] = {"name": plain_text(name), "advice": html(advice, {})}
    return told


def _mistake_key(problem: Problem[Any, Any], mistake: str) -> str:
    """A page has one list of mistakes, where another package's must not take the place of poda's."""
    return mistake if (kind := problem.options.kind) in built_in_kinds() else f"{kind}/{mistake}"


def _traps(problem: Problem[Any, Any], step: Json) -> Json:
    return {reply: _mistake_key(problem, mistake) for reply, mistake in step["traps"].items()}


def _statement(composer: Composer, problem: Problem[Any, Any]) -> tuple[str, bool]:
    """With the part that the mock exam shows too marked out, and whether its pieces differ by colour."""
    documents = [composer.call_kind(problem, name, "statement", problem.view) for name in ("steps", "kind")]
    whole, given = (html(each.root, on_screen(each.figures)) for each in documents)
    styles = {shape.style for figure in documents[1].figures.values() for shape in figure.shapes()}
    return whole.replace(given, f'<div class="given">{given}</div>', 1), bool(styles & PIECE_STYLES)


def write_drill(
    problems: list[Problem[Any, Any]],
    seed: str | None,
    out: Path,
    wording: tuple[OwnTemplates, str],
    jobs: int,
    progress: Progress,
) -> None:
    """`wording` is the instructor's templates and the language. A page made from an exam shows no `seed`."""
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
