"""What each control of the marking page decides. A form's `do` is the name of its function."""

from collections.abc import Callable

from generator.marking.ledger import Decided
from generator.marking.marks import Marks
from generator.marking.page.actions import classwide, pages, parts, people, screens
from generator.marking.page.forms import FormData

ACTIONS: dict[str, Callable[[Marks, FormData], Decided]] = {
    action.__name__: action for module in (parts, people, pages, classwide, screens) for action in module.ACTIONS
}
