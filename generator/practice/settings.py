"""The kinds and options that `practice` and `drill` are given, as exercises."""

from collections.abc import Sequence
from contextlib import suppress

from generator.errors import InputError, refuse
from generator.exam.spec.exercises import options_from
from generator.files.data import Json
from generator.kinds.registry import Kind, built_in_kinds, every_kind, guest_kinds, kind_named
from generator.model.abilities import Customisable, Written
from generator.model.options import Options
from generator.model.problem import Problem

# Given one of these and no kinds, a page has the kinds that take it.
SELECTIVE = ("algorithms", "order")


def has_steps(kind: Kind) -> bool:
    return kind.prompts is not Problem.prompts


def settings_of(kinds: Sequence[str], difficulties: Sequence[str], shared: Json) -> list[Options]:
    known = (name for name in kinds if name in built_in_kinds() | guest_kinds())
    written = (name for name in known if issubclass(kind_named(name), Written))
    refuse(f"'{name}' is for exam files, which give its questions" for name in written)
    settings: list[Options] = []
    problems: list[str] = []
    searched = _for_searches(kinds, shared)
    for difficulty in difficulties:
        for kind in kinds:
            try:
                settings.append(
                    options_from({"kind": kind, "difficulty": difficulty, **asking(kind, shared)}, searched)
                )
            except InputError as error:
                problems += error.problems
    refuse(dict.fromkeys(problems))
    refuse(
        f"{key}: none of these kinds takes it"
        for key in shared
        if not any(takes(each, key, shared) for each in settings)
    )
    if searched.get("algorithms") and not any(hasattr(each, "algorithms") for each in settings):
        raise InputError(f"algorithms: none of these kinds has '{searched['algorithms'][0]}'; see 'poda kinds'")
    return settings


def _for_searches(kinds: Sequence[str], shared: Json) -> Json:
    """Less the algorithms that are another kind's."""
    known = [name for name in kinds if name in every_kind()] if "algorithms" in shared else []
    left = [a for a in shared.get("algorithms", ()) if not any(asking(name, {"algorithms": [a]}) for name in known)]
    return {key: each for key, each in shared.items() if key != "algorithms"} | ({"algorithms": left} if left else {})


def asking(name: str, shared: Json) -> Json:
    """Only searches have the option `algorithms`. In other kinds, an algorithm is a part."""
    parts: list[str] = []
    if issubclass(kind := kind_named(name), Customisable) and "algorithms" not in kind.options_model.model_fields:
        for algorithm in shared.get("algorithms", ()):
            with suppress(InputError):
                parts += kind.asking_for(algorithm).get("parts", ())
    return {"parts": parts} if parts else {}


def takes(options: Options, key: str, shared: Json) -> bool:
    return hasattr(options, key) or (key == "algorithms" and bool(asking(options.kind, shared)))


def drilled_kinds(shared: Json) -> list[str]:
    """Those that have steps and suit the options; if none does, all, so that their errors are reported."""
    kinds, suited = [name for name, kind in every_kind().items() if has_steps(kind)], []
    for name in kinds:
        with suppress(InputError):
            options = options_from({"kind": name, **asking(name, shared)}, shared)
            suited += [name] * all(takes(options, key, shared) for key in SELECTIVE if key in shared)
    return suited or kinds


def one_algorithm_each(settings: Sequence[Options]) -> list[Options]:
    """So that every algorithm that was asked for gets its problems."""
    return [
        each.model_copy(update={"algorithms": [algorithm]}) if algorithm else each
        for each in settings
        for algorithm in getattr(each, "algorithms", [None])
    ]
