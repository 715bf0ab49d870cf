"""An exam's estimated time against its duration."""

import re
from collections.abc import Sequence

from generator.errors import log
from generator.model.exercise import Exercise

CLOCK = re.compile(r"(\d+):(\d\d)\s*(h|horas?|hours?)?\.?")
AMOUNTS = re.compile(
    r"(?:(\d+(?:[.,]\d+)?)\s*(?:h|horas?|hours?)\.?)?\s*(?:y|and|,)?\s*(?:(media)|(\d+)\s*(?:min\w*|m|')?\.?)?"
)
NUMBERS = {"una": "1", "dos": "2", "tres": "3", "cuatro": "4"}


def minutes_in(duration: int | str) -> float | None:
    """None for a text that is not plainly a length of time."""
    text = re.sub(
        r"^\w+", lambda word: NUMBERS.get(word[0], word[0]), re.sub("^hora", "una hora", str(duration).lower())
    )
    if clock := CLOCK.fullmatch(text):
        return 60 * int(clock[1]) + int(clock[2])
    if amounts := AMOUNTS.fullmatch(text):
        return 60 * float((amounts[1] or "0").replace(",", ".")) + (30 if amounts[2] else int(amounts[3] or 0)) or None
    return None


def estimated_minutes(exercises: Sequence[Exercise], duration: int | str) -> int:
    total, allowed = sum(each.minutes for each in exercises), minutes_in(duration)
    each = ", ".join(f"{exercise.problem.options.id} {exercise.minutes}" for exercise in exercises)
    if allowed and total > allowed:
        estimate = f"the exam takes about {total} minutes ({each}; the key says how that is counted)"
        log.warning(f"{estimate}, but duration allows {allowed:g}; drop a part or lower a difficulty")
    return total
