"""The steps of a decision process on the practice page."""

from collections.abc import Iterator, Sequence

from generator import kit
from generator.kinds.mdp.parts import rounding_for
from generator.kinds.mdp.solver import MISTAKES, Backup, greedy, sweep
from generator.kinds.mdp.views import RunView, SwitchView


def run_prompts(view: RunView) -> Iterator[kit.Prompt]:
    """Each step shows the values that it starts from rounded, so it allows for one rounding more."""
    mdp, run = view.process.mdp, view.run
    rounding = rounding_for(mdp, 1)
    for step, backups in enumerate(run.sweeps):
        slips = {name: sweep(mdp, run.values[step], name, view.policy) for name in MISTAKES}
        for place, backup in enumerate(backups):
            right, mistaken = (
                (rounding(backup.value),),
                [(n, (rounding(each[place].value),)) for n, each in slips.items()],
            )
            traps = kit.singled_out(right, mistaken, tolerance=rounding.tolerance)
            picture = _picture(view, step, backups[:place], backup.state)
            is_routine = step == 0 and not view.policy and place > 0
            yield kit.Prompt(
                "value", (view, step, backup), right, traps, "", picture, (), is_routine, rounding.tolerance
            )
    yield from _policy_prompts(view)


def _picture(view: RunView, step: int, done: Sequence[Backup], state: str) -> kit.Figure:
    """The values that it starts from, over a table with the new ones so far."""
    process, run = view.process, view.run
    states, new = list(process.mdp.actions), {each.state: kit.printed(view.rounding(each.value)) for each in done}
    names = ("V", "V'") if view.policy else (f"V{step}", f"V{step + 1}")
    old = [kit.printed(view.rounding(run.values[step][each])) for each in states]
    rows = [["", *states], [names[0], *old], [names[1], *(new.get(each, "") for each in states)]]
    table = kit.small_table(rows, (2, states.index(state) + 1))
    return kit.column_of([process.picture(run.values[step], view.policy, state), table])


def _policy_prompts(view: RunView) -> Iterator[kit.Prompt]:
    process, values, chosen = view.process, view.run.values[-1], dict[str, str]()
    slips = {name: greedy(process.mdp, values, name) for name in MISTAKES}
    for place, backup in enumerate(view.run.lookahead):
        actions = list(backup.q)
        mistaken = [(name, actions.index(each[place].action)) for name, each in slips.items()]
        traps = kit.singled_out(right := actions.index(backup.action), mistaken, len(actions))
        if backup.state in view.fields:
            yield kit.Prompt("action", (view, backup), right, traps, "", process.picture(values, chosen, backup.state))
        chosen = chosen | {backup.state: backup.action}


def discount_prompt(view: SwitchView) -> kit.Prompt:
    picture = view.process.picture(view.first, None, view.switch.state)
    return kit.Prompt(
        "discount", (view,), (view.rounding(view.switch.at),), {}, "", picture, tolerance=view.rounding.tolerance
    )
