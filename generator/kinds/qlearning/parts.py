"""What each part asks of some episodes, and what follows rightly from a student's own slips."""

from fractions import Fraction
from functools import partial
from typing import Any

from generator import kit
from generator.kinds.qlearning.solver import MISTAKES, Learning, Update, direct_values, learn
from generator.kinds.qlearning.views import ROUNDING, QLearningView

POLICY = 0.25


def updates_part(view: QLearningView) -> kit.Part:
    experience = view.experience

    def fields(run: Learning) -> list[kit.Field[Any]]:
        values = view.rounding.row("values", (each.new for each in run.updates), [str(u.number) for u in run.updates])
        choices = (
            kit.Choice(name, run.best(state)[0], experience.actions, "action", weight=POLICY / len(view.choices))
            for state, name in view.choices.items()
        )
        return [values, *choices]

    asked = kit.with_mistakes(fields(view.learning), ((name, fields(learn(experience, name))) for name in MISTAKES))
    work = kit.Work(checks=5 * len(experience.samples), lines=len(experience.states))
    return kit.Part("updates", "updates", view, asked, work, working=0, follow=partial(_follow, view))


def _follow(view: QLearningView, responses: kit.Responses) -> kit.Responses:
    """A value is also right if it comes from those that the student wrote before. Most must stand on their own."""
    written = dict(enumerate(responses.get("values", ())))

    def kept(place: int, value: Fraction) -> Fraction:
        return value if (own := kit.as_exact(written.get(place))) is None else own

    followed, rounding = learn(view.experience, kept=kept), view.rounding
    pairs = enumerate(zip(view.learning.updates, followed.updates, strict=True))
    values = [
        keyed.new if rounding.accepts(written.get(place), keyed.new) else own.new for place, (keyed, own) in pairs
    ]
    if sum(not rounding.accepts(written.get(place), due) for place, due in enumerate(values)) > max(
        1, len(values) // 3
    ):
        return {}
    return {"values": tuple(map(rounding, values))} | {
        name: followed.best(state)[0] for state, name in view.choices.items()
    }


def sarsa_part(view: QLearningView, update: Update) -> kit.Part:
    step = kit.Number("step", update.number, is_signed=False)
    fields = [step, view.rounding.number("value", update.new, 2)]
    return kit.Part("sarsa", "sarsa", view, fields, kit.Work(checks=len(view.experience.samples), lines=4), working=0.4)


def direct_part(view: QLearningView) -> kit.Part:
    def fields(mistake: str = "") -> list[kit.Field[Any]]:
        return [ROUNDING.row("values", direct_values(view.experience, mistake).values(), view.experience.states)]

    asked = kit.with_mistakes(
        fields(), ((name, fields(name)) for name in ("first_visit", "no_discount", "next_reward"))
    )
    work = kit.Work(checks=2 * len(view.experience.samples), lines=len(view.experience.states) + 1)
    return kit.Part("direct", "direct", view, asked, work, working=0.25)
