"""An edition fixes what an exercise asks. Exam files and records name it, and only this module acts on it."""

from collections.abc import Callable, Iterable, Sequence

from generator.compat.v1 import kinds
from generator.compat.v1.common import OptionsV1
from generator.errors import log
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


def with_the_recorded_bank(options: Options, recorded: Iterable[Options]) -> Options:
    """Up to 1.1, a bank's numerical questions were skipped. An exam that was dealt without them goes on so."""
    questions = getattr(options, "questions", ())
    older = options.model_copy(update={"questions": [q for q in questions if not (q.is_numerical and q.source)]})
    if not any(each.is_numerical for each in questions) or not any(_asks_as(old, older) for old in recorded):
        return options
    if len(getattr(older, "questions", ())) < len(questions):
        remedy = "to ask them, use a new --out"
        log.warning(
            f"exercise '{options.id}': the bank's numerical questions stay out, as they are not recorded; {remedy}"
        )
    return older


def _asks_as(old: Options, new: Options) -> bool:
    return old.id == new.id and old.as_asked() == new.as_asked()
