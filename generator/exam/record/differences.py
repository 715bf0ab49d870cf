"""A recorded variant against the same variant solved again."""

import json
from collections.abc import Iterator

from generator.errors import InputError, plural
from generator.exam.record.variants import Variant
from generator.files.data import Json
from generator.kinds.registry import guest_kinds, if_changed, provider

MOST_NAMED = 10
COMPARED = ("kind", "points", "answer", "fields")


def differences(variant: Variant, solved_now: Json) -> list[str]:
    """Whatever the record holds that no longer comes out the same. A later release may only add to it."""
    if variant.stored is None:
        return []
    found = list(_differences("files", variant.stored["files"], solved_now["files"]))
    for old, new in zip(variant.stored["exercises"], solved_now["exercises"], strict=True):
        for key in (key for key in COMPARED if key in old):
            found += _differences(f"exercise '{old['id']}', {key}", old[key], new[key], provider(new["kind"]))
    return [f"variant {variant.code}, {difference}" for difference in found]


def _differences(place: str, old: object, new: object, solver: str = "poda") -> Iterator[str]:
    if old == new or old == (new := json.loads(json.dumps(new))):  # a kind may give tuples, or numbers as keys
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from _differences(f"{place}.{key}", value, new.get(key), solver)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new) and isinstance(new[0], dict):
        for number, (before, after) in enumerate(zip(old, new, strict=True), 1):
            yield from _differences(f"{place}.{after.get('id', number)}", before, after, solver)
    else:
        yield f"{place}: the record has {_shown(old)}, and {solver} now finds {_shown(new)}"


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 200 else f"{text[:200]}…"


def listed(found: list[str]) -> list[str]:
    return found[:MOST_NAMED] + [f"…and {plural(len(found) - MOST_NAMED, 'more difference')}"] * (
        len(found) > MOST_NAMED
    )


def _is_named(package: str, found: list[str]) -> bool:
    return package != "poda" and any(f"and {package} now finds" in each for each in found)


def refuse_differences(found: list[str], release: str) -> None:
    if found:
        cause = f"the record, written by poda {release}, was edited or holds a result that has since been corrected"
        accept = "accept these with 'poda exam' and --force"
        if guests := [name for name in guest_kinds() if _is_named(provider(name), found)]:
            remedy = f"if the record was edited, restore it; if the new answers are the right ones, {accept}"
            raise InputError(*listed(found), *if_changed(guests), remedy)
        raise InputError(*listed(found), f"{cause}; restore it, or {accept}")
