"""One question of an exercise."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from generator.model.fields import Field
from generator.model.work import Work

Place = Literal["room", "statement", "tree", "lists", "form"]
"""Where a part is worked: in blank room, on the statement's figure, on a copy of it, in a table of lists, or in a
form of its own that has its cells and boxes."""
Responses = Mapping[str, Any]
"""By the name of a field."""
Follow = Callable[[Responses], Responses]
"""From a student's responses, those that follow rightly from their own earlier slips."""


@dataclass(frozen=True)
class Part:
    """`parts/<template>.xml` in its kind's folder words it, and reads only `subject`, the part's view.

    `fields` leave out the written working, which by default earns the share `working` and takes `work`.
    `name` is the part's own; `slot`, its place in the exercise, differs only where students get different parts.
    """

    name: str
    template: str
    subject: object
    fields: Sequence[Field[Any]]
    work: Work
    working: float = 0.5
    slot: str = ""
    room: float | None = None
    is_even: bool = False
    """Whether its fields share all its points exactly alike, as a test's questions do."""
    placed: Collection[str] = ()
    """The fields whose cells and boxes its own templates place, in a figure or a text, when answers go beside."""
    place: Place | None = None
    """In place of the one that the options give it."""
    follow: Follow | None = None
