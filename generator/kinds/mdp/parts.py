"""What each part of a decision process asks, and what follows rightly from a student's own slips."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from generator import kit
from generator.kinds.mdp.solver import MISTAKES, Mdp, Policy, Run, Switch, Values, greedy, iterate, sweep, values_after
from generator.kinds.mdp.views import MdpView, RunView, SwitchView

ROUNDING = kit.Rounding(2, 0.01)
# Of the points of a part, against 1 for each row of values.
POLICY = 0.4


def rounding_for(mdp: Mdp, sweeps: int) -> kit.Rounding:
    """Each sweep may round a value and its products, and discounts the earlier errors. The key is rounded too."""
    units = sum(mdp.discount**step for step in range(sweeps)) + Fraction(1, 2)
    outcomes = (each for actions in mdp.actions.values() for outcomes in actions.values() for each in outcomes)
    least = min((abs(each.reward) for each in outcomes if each.reward), default=Fraction(1))
    # A tolerance as large as a step's reward would accept a value that leaves the step out.
    decimals = next((each for each in (2, 3) if units / 10**each < least / 4), 4)
    return kit.Rounding(decimals, 1 / 10**decimals).allowing(units / 10**decimals)


def run_part(name: str, process: MdpView, run: Run, policy: Policy | None = None) -> kit.Part:
    mdp, sweeps = process.mdp, len(run.sweeps)
    names = {state: f"action{n}" for n, (state, actions) in enumerate(mdp.actions.items(), 1) if len(actions) > 1}
    view = RunView(process, run, rounding_for(mdp, sweeps), names, policy)
    slips = ((each, _fields(view, iterate(mdp, run.values[0], sweeps, each, policy))) for each in MISTAKES)
    outcomes = sum(len(max(actions.values(), key=len)) for actions in mdp.actions.values())
    work = kit.Work(checks=2 * outcomes * (sweeps + 1), lines=(sweeps + 1) * (len(mdp.actions) - 1))
    fields = kit.with_mistakes(_fields(view, run), slips)
    return kit.Part(name, name, view, fields, work, working=0, follow=partial(_follow, view))


def _fields(view: RunView, run: Run) -> list[kit.Field[Any]]:
    """The first iteration only looks rewards up, and so weighs less."""
    actions, count = view.process.mdp.actions, len(run.sweeps)
    rows = [
        view.rounding.row(f"v{step}", map(values.__getitem__, actions), list(actions), 0.5 if step == 1 < count else 1)
        for step, values in enumerate(run.values[1:], 1)
    ]
    weight = POLICY * max(1, count) / max(1, len(view.fields))
    choices = (
        kit.Choice(name, run.policy[state], list(actions[state]), "action", weight=weight)
        for state, name in view.fields.items()
    )
    return [*rows, *choices]


def _follow(view: RunView, responses: kit.Responses) -> kit.Responses:
    """A value is also right if it comes from the student's previous row. Most of the table must stand on its own."""
    mdp, rounding = view.process.mdp, view.rounding
    taken, due, slips = view.run.values[0], dict[str, object](), 0
    for step, keyed in enumerate(view.run.values[1:], 1):
        follows = values_after(mdp, sweep(mdp, taken, policy=view.policy))
        written = dict(zip(mdp.actions, responses.get(f"v{step}", ()), strict=False))
        own = {state: keyed if rounding.accepts(written.get(state), keyed[state]) else follows for state in mdp.actions}
        slips += sum(not rounding.accepts(written.get(state), own[state][state]) for state in mdp.actions)
        due[f"v{step}"] = tuple(rounding(own[state][state]) for state in mdp.actions)
        taken = _as_written(follows, written)
    if slips > max(1, len(mdp.actions) * len(view.run.sweeps) // 3):
        return {}
    for backup in (each for each in greedy(mdp, taken) if each.state in view.fields):
        chosen = responses.get(name := view.fields[backup.state])
        due[name] = chosen if slips and backup.q.get(str(chosen)) == backup.value else backup.action
    return due


def _as_written(follows: Values, written: dict[str, float | None]) -> Values:
    return {
        **follows,
        **{state: exact for state, value in written.items() if (exact := kit.as_exact(value)) is not None},
    }


def discount_part(process: MdpView, switch: Switch) -> kit.Part:
    mdp, actions = process.mdp, list(switch.lines)
    view = SwitchView(process, switch, values_after(mdp, sweep(mdp, mdp.zeros)), ROUNDING)
    fields: Sequence[kit.Field[Any]] = [
        ROUNDING.number("discount", switch.at, 3, is_signed=False),
        kit.Choice("above", switch.above, actions, "action"),
    ]
    return kit.Part("discount", "discount", view, fields, kit.Work(checks=8, lines=5), working=0.4)
