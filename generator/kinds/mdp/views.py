"""What the templates of the kind `mdp` read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from generator import kit
from generator.kinds.mdp import drawing
from generator.kinds.mdp.instance import MdpInstance
from generator.kinds.mdp.solver import Backup, Mdp, Outcome, Policy, Run, Switch, Values

MOST_DRAWN = 8


@dataclass(frozen=True)
class MdpView:
    """`number` prints a result, and `given` and `signed` a number of the statement."""

    instance: MdpInstance
    number = staticmethod(drawing.number)
    given = staticmethod(drawing.given)
    signed = staticmethod(drawing.signed)

    @property
    def mdp(self) -> Mdp:
        return self.instance.mdp

    @property
    def has_table(self) -> bool:
        return not self.instance.grid and not drawing.is_a_chain(self.mdp)

    @property
    def terminals(self) -> list[str]:
        return [state for state in self.mdp.states if state not in self.mdp.actions]

    @property
    def actions(self) -> list[str]:
        return list(dict.fromkeys(action for actions in self.mdp.actions.values() for action in actions))

    def figures(self) -> list[kit.Figure]:
        return [self.picture()] if self.instance.grid or len(self.mdp.states) <= MOST_DRAWN else []

    def picture(self, values: Values | None = None, policy: Policy | None = None, marked: str = "") -> kit.Figure:
        if self.instance.grid:
            return drawing.grid_figure(self.instance.grid, values, policy, marked)
        return drawing.diagram(self.mdp, values, marked)

    def sum_of(self, backup: Backup, action: str) -> str:
        """Such as 0,8 · (−1 + 0,5 · 4) + 0,2 · 10."""

        def term(outcome: Outcome) -> str:
            gain = self._bracketed(outcome.reward)
            if later := backup.values[outcome.state]:
                gain = f"({self.number(outcome.reward)} + {self.given(self.mdp.discount)} · {self._bracketed(later)})"
            return f"{self.given(outcome.probability)} · {gain}" if outcome.probability < 1 else _bare(gain)

        return " + ".join(term(each).replace(" ", "\xa0") for each in self.mdp.actions[backup.state][action])

    def _bracketed(self, exact: Fraction) -> str:
        return f"({self.number(exact)})" if exact < 0 else self.number(exact)


def _bare(text: str) -> str:
    return text[1:-1] if text.startswith("(") else text


@dataclass(frozen=True)
class RunView:
    """Value iteration or, with a `policy`, a step of policy iteration. `fields` names each state's choice of action.

    If it `is_form`, its values go in a table of cells. If it `has_arrows`, its policy is crossed on the grid.
    """

    process: MdpView
    run: Run
    rounding: kit.Rounding
    fields: dict[str, str]
    policy: Policy | None = None
    is_form: bool = False
    has_arrows: bool = False

    def state_of(self, field: str) -> str:
        return next(state for state, name in self.fields.items() if name == field)

    def arrows(self, boxed: Callable[[str], kit.BoxedField | None]) -> Sequence[kit.Figure]:
        grid = self.process.instance.grid
        return (
            [drawing.arrows_to_cross(grid, {state: boxed(name) for state, name in self.fields.items()})] if grid else []
        )


@dataclass(frozen=True)
class SwitchView:
    """`first` has the values with one step left."""

    process: MdpView
    switch: Switch
    first: Values
    rounding: kit.Rounding

    @property
    def quotient(self) -> str:
        """Such as 7,7/31,06 ≈ 0,25."""
        (now, later), (other_now, other_later) = (self.switch.lines[each] for each in self.switch[-2:])
        above, below = (drawing.number(abs(each)) for each in (now - other_now, other_later - later))
        rounded = self.rounding(self.switch.at)
        return f"{above}/{below} {'=' if kit.as_exact(rounded) == self.switch.at else '≈'} {kit.printed(rounded)}"
