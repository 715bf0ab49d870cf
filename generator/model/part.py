"""One question of an exercise."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator.model.fields import Field
from generator.model.work import Work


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
