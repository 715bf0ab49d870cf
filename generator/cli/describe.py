"""What `poda kinds` and `poda solve` print."""

import json
from collections.abc import Iterator
from typing import Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from generator.errors import plural
from generator.files.data import Json
from generator.kinds.registry import every_kind
from generator.model.options import Options


def kinds_listing() -> Iterator[str]:
    yield "Every exercise takes:"
    common = {name: field for name, field in Options.model_fields.items() if field.description}
    yield from (_option(name, field, Options) for name, field in common.items())
    for name, kind in every_kind().items():
        yield f"\n{name}: {kind.summary}"
        for option, field in kind.options_model.model_fields.items():
            if option not in Options.model_fields and not field.exclude:
                yield _option(option, field, kind.options_model)


def _option(name: str, field: FieldInfo, model: type[Options]) -> str:
    choices = ", ".join(_choices(field.annotation))
    presets = [_shown(preset.get(name, field.default)) for preset in model.presets.values()]
    if any(name in preset for preset in model.presets.values()):
        default = presets[0] if len(set(presets)) == 1 else f"{' / '.join(presets)} by difficulty"
    else:
        default = _shown(field.default) if field.default not in (None, "") else ""
    default = "all" if default and default == choices else default
    notes = [field.description, choices, f"default: {default}" if default else ""]
    return f"  {name:<14}{'; '.join(filter(None, notes))}"


def _choices(annotation: object) -> list[str]:
    if get_origin(annotation) is Literal:
        return list(map(str, get_args(annotation)))
    return [choice for inner in get_args(annotation) for choice in _choices(inner)]


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return ", ".join(value) if isinstance(value, list) else "end" if value is None else str(value)


def summary(answer: Json) -> Iterator[str]:
    if "expanded" in answer:
        return _search_summary(answer)
    return _game_summary(answer) if "cutoffs" in answer else (f"{key}:{_lines(each)}" for key, each in answer.items())


def _lines(value: object) -> str:
    """Several tables take a line each."""
    if isinstance(value, list) and value[1:] and isinstance(value[0], dict):
        return "".join(f"\n  {_plain(each)}" for each in value)
    return f" {_plain(value)}"


def _plain(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False).replace('"', "")
    return (text[1:-1] if isinstance(value, list | dict) else text) or "none"


def _search_summary(answer: Json) -> Iterator[str]:
    failures = {
        "exhausted": "no goal is reached",
        "stuck": "stuck at a local minimum",
        "stopped": "stopped at the limit",
    }
    if answer["path"] is None:
        yield f"No path: {failures[answer['outcome']]}"
    else:
        yield f"Path: {' -> '.join(answer['path'])}   Cost: {answer['cost']}"
    first = " ".join(answer["expanded"][:30]) + " …" * (len(answer["expanded"]) > 30)
    yield f"{answer['algorithm']} expands {plural(len(answer['expanded']), 'node')}: {first}"


def _game_summary(answer: Json) -> Iterator[str]:
    yield f"Move: {answer['move']}   Value: {answer['value']}"
    if "move_label" in answer:
        yield f"That move is called {answer['move_label']}"
    counts = f"{plural(len(answer['generated']), 'node')} generated, {len(answer['evaluated'])} evaluated"
    yield f"{counts}, {plural(len(answer['cutoffs']), 'cutoff')}"
    for cutoff in answer["cutoffs"][:10]:
        yield f"  at {cutoff['node']} ({cutoff['player']}), skipping {' '.join(cutoff['skipped'])}"
    if len(answer["cutoffs"]) > 10:
        yield "  …"
