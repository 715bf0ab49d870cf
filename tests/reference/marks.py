"""Scoring as docs/fields.md and docs/marking.md word it, from exam.json and layout.json alone."""

from fractions import Fraction
from math import floor


def credit(field, response, given):
    expected = field["expected"]
    if response is None:
        return 0
    if field["type"] == "subset" and expected:
        right, wrong = (sum((each in expected) == is_right for each in response) for is_right in (True, False))
        others = max(1, len(field["options"]) - len(expected))
        return max(0, Fraction(right, len(expected)) - Fraction(wrong, min(len(expected), others)))
    if field["type"] == "sequence" and response != expected:
        steps = 0
        while response[: steps + 1] == expected[: steps + 1]:
            steps += 1
        return Fraction(max(0, steps - given), max(len(response), len(expected)) - given)
    return int(response == expected)


def meanings(field, response, given):
    """Of the boxes that say a choice, a subset, a sequence or a whole number."""
    if field["type"] == "number":
        digits = enumerate(reversed(str(abs(response))))
        size = {f"|{place}|{digit}" for place, digit in digits if digit != "0"} or {"|0|0"}
        return size | ({"|sign|"} if response < 0 else set())
    if field["type"] == "sequence":
        return {f"{step}|option|{each}" for step, each in enumerate(response[given:], 1)} or {"|none|"}
    return {f"|option|{each}" for each in ([response] if field["type"] == "choice" else response)} or {"|none|"}


def differences(field, response):
    expected = field["expected"]
    if field["type"] == "subset":
        return len({*response} ^ {*expected})
    if field["type"] == "sequence":
        return sum(response[n : n + 1] != expected[n : n + 1] for n in range(max(len(response), len(expected))))
    return int(response != expected)


def closed_points(fields, responses, givens, mistakes, share):
    """`mistakes` has the responses of each usual mistake, and None is a field left blank."""
    worth = [Fraction(str(field["points"])) for field in fields]
    earned = sum(points * credit(*each) for points, *each in zip(worth, fields, responses, givens, strict=True))
    is_mistake = responses in mistakes and sum(map(differences, fields, responses)) >= 2
    return max(earned, share * sum(worth)) if is_mistake else earned


def to_hundredths(points):
    return floor(points * 100 + Fraction(1, 2)) / 100
