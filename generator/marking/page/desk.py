"""One person's marking, from any number of tabs."""

from collections.abc import Callable, Mapping, Sequence

from generator.marking.history.moves import net
from generator.marking.ledger import Decided, Ledger
from generator.marking.marks import Marks
from generator.marking.page.forms import ConflictError, FormData, RefusedError
from generator.marking.storage.rows import Event, Subject


class Desk:
    def __init__(self, ledger: Ledger, author: str) -> None:
        self.ledger, self.author = ledger, author
        self._tabs: dict[str, str] = {}
        self._moves: dict[str, list[Event]] = {}

    def act(self, action: Callable[[Marks, FormData], Decided], values: Mapping[str, Sequence[str]]) -> str:
        """Returns the act's id."""
        tab = "".join(values.get("tab", ())[-1:])

        def choose(marks: Marks) -> Decided:
            form = FormData(marks, values)
            decided = action(marks, form)
            subjects = [subject for subject, _ in decided]
            _check_scope(marks, subjects)
            self._check_seen(marks, subjects, form.seen, tab)
            return decided

        self.ledger.events.clear()
        self._tabs[act := self.ledger.decide(self.author, choose)] = tab
        in_hand = {*values.get("code", ()), *values.get("owner", ())}
        moves = net(each for each in self.ledger.events if each.act == act and each.before.total is not None)
        self._moves[act] = [each for each in moves if each.moves_a_grade or each.code not in in_hand]
        return act

    def moves(self, act: str) -> list[Event]:
        """What its author must be told: changes to a finished exam, or to any but the one that they were marking."""
        return self._moves.get(act, [])

    def _check_seen(self, marks: Marks, subjects: Sequence[Subject], seen: int, tab: str) -> None:
        """Nothing is replaced that this tab has neither shown nor written itself."""
        unseen = (each for each in marks.decisions.entries[seen:] if not tab or self._tabs.get(each.act) != tab)
        if {_thing(each.subject) for each in unseen} & {*map(_thing, subjects)}:
            raise ConflictError


def _thing(subject: Subject) -> tuple[str, ...]:
    """All the decisions on one student's part make one mark; any other stands alone."""
    return subject[1:3] if subject.code and subject.part else subject


def _check_scope(marks: Marks, subjects: Sequence[Subject]) -> None:
    if (scope := marks.exam.scope) and not all(map(scope.allows, subjects)):
        raise RefusedError("not_yours")
