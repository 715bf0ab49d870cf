"""Backward induction redone from a student's own choices, so that each slip is charged once."""

from generator.kinds.extensive.solver import ExtensiveForm, Plan, best_move
from generator.model.part import Responses

# Choices made at random often follow from one another, so only one in so many may be a slip.
DECISIONS_PER_SLIP = 4


def own_induction(game: ExtensiveForm, right: Plan, responses: Responses) -> Responses:
    """A node with no cross, or with several, is a slip, and passes on what follows from the choices under it."""
    crossed = responses.get("chosen", frozenset())
    taken: dict[str, str] = {}
    due, slips = set(), 0
    for state in right:
        follows, own = best_move(game, taken, state), [child for child in game.children[state] if child in crossed]
        taken[state] = own[0] if len(own) == 1 else follows
        is_sound = own in ([follows], [right[state]])
        due.add(taken[state] if is_sound else follows)
        slips += not is_sound
    if slips > max(1, len(right) // DECISIONS_PER_SLIP):
        return {}
    return {"chosen": frozenset(due), "outcome": game.line(taken)[-1]}
