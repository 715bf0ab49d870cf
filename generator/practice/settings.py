"""The kinds and options that `practice` and `drill` are given, as exercises."""

from collections.abc import Sequence
from contextlib import suppress

from generator.errors import InputError, refuse
from generator.files.data import Json
from generator.kinds.registry import GENERATED, KINDS, fitted_to, kind_named, options_from
from generator.model.options import Options
from generator.render.editions import first_edition_templates
from generator.render.sources import OwnTemplates

# Given one of these and no kinds, a page has the kinds that take it.
SELECTIVE = ("algorithms", "order")


def settings_of(
    kinds: Sequence[str], difficulties: Sequence[str], shared: Json, templates: OwnTemplates
) -> list[Options]:
    refuse(
        f"'{kind}' is for exam files, which give its questions" for kind in kinds if kind in KINDS.keys() - GENERATED
    )
    first_edition = first_edition_templates(templates)
    settings: list[Options] = []
    problems: list[str] = []
    for difficulty in difficulties:
        for kind in kinds:
            try:
                settings.append(
                    options_from(fitted_to(first_edition, {"kind": kind, "difficulty": difficulty}, shared), shared)
                )
            except InputError as error:
                problems += error.problems
    refuse(dict.fromkeys(problems))
    refuse(f"{key}: none of these kinds takes it" for key in shared if not any(hasattr(each, key) for each in settings))
    return settings


def drilled_kinds(shared: Json) -> list[str]:
    """Those that have steps and suit the options; if none does, all, so that their errors are reported."""
    kinds, suited = [name for name in KINDS if kind_named(name).drill_template], []
    for name in kinds:
        with suppress(InputError):
            options = options_from({"kind": name}, shared)
            suited += [name] * all(hasattr(options, key) for key in SELECTIVE if key in shared)
    return suited or kinds


def one_algorithm_each(settings: Sequence[Options]) -> list[Options]:
    """So that every algorithm that was asked for gets its problems."""
    return [
        each.model_copy(update={"algorithms": [algorithm]}) if algorithm else each
        for each in settings
        for algorithm in getattr(each, "algorithms", [None])
    ]
