"""An edition fixes what an exercise asks. Exam files and records name it, and only this module acts on it."""

from collections.abc import Callable, Iterable, Sequence

from generator.compat.v1 import kinds
from generator.compat.v1.common import OptionsV1
from generator.files.data import Json
from generator.kinds.registry import Kind, built_in_kinds, kind_named
from generator.model.options import EDITION, Options

Split = Callable[[float, Sequence[float]], list[float]]


def kind_for(given: Json) -> Kind:
    kind = kind_named(name := given.get("kind"))
    return getattr(kinds, str(name)) if given.get("edition") == 1 and name in built_in_kinds() else kind


def recorded_exercise(stored: Json, record_format: int) -> Json:
    """Format 1 had no editions."""
    return {"edition": 1, **stored} if record_format == 1 else stored


def as_in_its_edition(given: Json, recorded: Options) -> Json | None:
    """How an exercise must be read to go on from a recorded one of an earlier edition; None if that is today's."""
    return None if recorded.edition == EDITION else {"edition": recorded.edition, **given}


def exam_split(exercises: Iterable[Options]) -> Split:
    """How an exam's points are shared among these exercises."""
    return OptionsV1.split if any(isinstance(each, OptionsV1) for each in exercises) else Options.split
