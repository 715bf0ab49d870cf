"""One person's marking, from any number of tabs."""

from collections.abc import Callable, Mapping, Sequence

from generator.errors import PodaError
from generator.marking.history.moves import net
from generator.marking.ledger import Decided, Ledger
from generator.marking.marks import Marks
from generator.marking.page.forms import Form, RefusedError
from generator.marking.storage.rows import Subject


class ConflictError(PodaError):
    """Someone else decided on the same thing first."""


class Desk:
    def __init__(self, ledger: Ledger, author: str) -> None:
        self.ledger, self.author = ledger, author
        self._tabs: dict[str, str] = {}

    def act(self, action: Callable[[Marks, Form], Decided], values: Mapping[str, Sequence[str]]) -> tuple[str, int]:
        """Returns the act's id, and how many exams other than the one on screen it changed."""
        tab, code = ("".join(values.get(name, ())[-1:]) for name in ("tab", "code"))

        def choose(marks: Marks) -> Decided:
            form = Form(marks, values)
            decided = action(marks, form)
            subjects = [subject for subject, _ in decided]
            _check_scope(marks, subjects)
            self._check_seen(marks, subjects, form.seen, tab)
            return decided

        self.ledger.events.clear()
        self._tabs[act := self.ledger.decide(self.author, choose)] = tab
        moves = net(each for each in self.ledger.events if each.act == act and each.before.total is not None)
        return act, sum(each.code != code and _is_news(each.code, values) for each in moves)

    def _check_seen(self, marks: Marks, subjects: Sequence[Subject], seen: int, tab: str) -> None:
        """Nothing is replaced that this tab has neither shown nor written itself."""
        unseen = (each for each in marks.decisions.entries[seen:] if not tab or self._tabs.get(each.act) != tab)
        if {_thing(each.subject) for each in unseen} & {*map(_thing, subjects)}:
            raise ConflictError


def _is_news(code: str, values: Mapping[str, Sequence[str]]) -> bool:
    """Settling a box is meant to change its own exam."""
    return code not in values.get("owner", ())


def _thing(subject: Subject) -> tuple[str, ...]:
    """All the decisions on one student's part make one mark; any other stands alone."""
    return subject[1:3] if subject.code and subject.part else subject


def _check_scope(marks: Marks, subjects: Sequence[Subject]) -> None:
    if (scope := marks.exam.scope) and not all(map(scope.allows, subjects)):
        raise RefusedError("not_yours")
