"""Draws every kind under many settings, and lists those that neither give an instance nor a refusal quickly."""

import argparse
import multiprocessing
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from generator.errors import InputError
from generator.exam.spec.exercises import options_from
from generator.kinds.registry import every_kind
from generator.model.abilities import Written
from generator.model.stream import Stream

COMMON = {"kind", "id", "title", "points", "part_points", "room", "erratum", "pictures", "void", "answers", "edition"}
DRAWS = 2
PROCESSES = multiprocessing.get_context("spawn")


def value_of(schema, stream):
    """Any that the schema allows, and often an extreme one; None if it is a free text."""
    if "anyOf" in schema:
        return value_of(stream.choice(schema["anyOf"]), stream)
    if "enum" in schema:
        return stream.choice(schema["enum"])
    if schema.get("type") == "boolean":
        return stream.chance(0.5)
    if schema.get("type") == "integer":
        low, high = schema.get("minimum", 1), schema.get("maximum", 40)
        return stream.choice([low, high, stream.between(low, high), stream.between(low, min(high, low + 8))])
    if schema.get("type") == "array":
        items = [value_of(schema.get("items", {}), stream) for _ in range(stream.between(1, 4))]
        return list(dict.fromkeys(each for each in items if isinstance(each, str | int))) or None
    return None


def settings(name, count):
    """Valid ones, each with a few options changed."""
    schemas, stream = every_kind()[name].options_model.model_json_schema()["properties"], Stream("sweep", name)
    for _ in range(count):
        for _ in range(100):
            keys = stream.shuffled(sorted(schemas.keys() - COMMON))[: stream.between(2, 6)]
            given = {key: value for key in keys if (value := value_of(schemas[key], stream)) is not None}
            try:
                options_from({"kind": name, **given})
            except InputError:
                continue
            yield {"kind": name, **given}
            break


def draw(given):
    options = options_from(given)
    try:
        for number in range(DRAWS):
            options.kind_class.draw(options, Stream("sweep", number))
    except InputError:
        raise SystemExit(2) from None


def outcome(seconds, given):
    start, process = time.perf_counter(), PROCESSES.Process(target=draw, args=[given])
    process.start()
    process.join(seconds)
    result = {0: "drawn", 2: "refused", None: "too slow"}.get(process.exitcode, "crashed")
    process.kill()
    return result, time.perf_counter() - start, given


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*")
    parser.add_argument("--settings", type=int, default=40, help="for each kind")
    parser.add_argument("--seconds", type=float, default=20, help="for two draws")
    arguments = parser.parse_args()
    for name in arguments.kinds or [name for name, kind in every_kind().items() if not issubclass(kind, Written)]:
        with ThreadPoolExecutor(2) as threads:
            found = list(threads.map(partial(outcome, arguments.seconds), list(settings(name, arguments.settings))))
        _, longest, slowest = max(found, key=lambda each: each[1])
        print(name, dict(Counter(each[0] for each in found)), f"at most {longest:.1f} s, with {slowest}", flush=True)
        for result, _, given in (each for each in found if each[0] in ("too slow", "crashed")):
            print(f"  {result}: {given}", flush=True)


if __name__ == "__main__":
    main()
