"""What a view gives: the values for its template, or another view to go to."""

from typing import Any, NamedTuple

Shown = dict[str, object]


class Elsewhere(NamedTuple):
    view: str
    place: dict[str, Any]
