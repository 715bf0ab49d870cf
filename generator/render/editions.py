"""Edits to an instructor's templates that make sense only for the questions and instances of edition 1."""

import re

from generator.render.sources import OwnTemplates, Sources

# Statements true only of edition 1's instances: nim's with a fixed divisor, and hanoi's with one peg as its goal.
FIRST_STATEMENTS = {"nim": re.compile(r"(?s)\A(?!.*divisor)"), "hanoi": re.compile(r"x\.space\.peg\s*-?\}\}")}


# What those parts' questions said in release 1.0.0, and say only in edition 1.
FIRST_QUESTIONS = {
    "alphabeta": (
        "y dibuje el árbol que genera.",
        "Cuente los nodos generados (incluida la raíz), los evaluados y las podas "
        "(una por cada nodo que descarta sucesores).",
    ),
    "minimax": ("Dibuje el árbol con el valor de cada nodo.",),
    "search": ('solución obtenida, su coste y el número de expansiones{{ ", sumando todas las iteraciones"',),
    "unvisited": ("y cuántos son?",),
}


# The parts whose blanks are others today.
FIRST_ROOMS = ("alphabeta", "search", "unvisited")


def first_edition_templates(own: OwnTemplates) -> list[str]:
    """Such as `kinds/nim` or `parts/search`. An exercise that uses one must stay in edition 1."""
    if not own:
        return []
    sources = Sources(own)
    kinds = [
        kind for kind, old in FIRST_STATEMENTS.items() if old.search(sources.macro(f"kinds/{kind}.xml", "statement"))
    ]
    parts = [
        part for part in FIRST_QUESTIONS if _rewords_first_question(sources, part) or _has_first_room(sources, part)
    ]
    return [*(f"kinds/{kind}" for kind in kinds), *(f"parts/{part}" for part in parts)]


def _rewords_first_question(sources: Sources, part: str) -> bool:
    text = " ".join(sources.outdated(f"parts/{part}.xml").get("question", "").split())
    return bool(text) and not all(sentence in text for sentence in FIRST_QUESTIONS[part])


def _has_first_room(sources: Sources, part: str) -> bool:
    return part in FIRST_ROOMS and "room" in sources.kept.get(f"parts/{part}.xml", ())
