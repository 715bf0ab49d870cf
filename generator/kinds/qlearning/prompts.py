"""The steps of Q-learning on the practice page."""

from collections.abc import Iterator
from fractions import Fraction

from generator import kit
from generator.kinds.qlearning.solver import MISTAKES, Update, direct_values, learn
from generator.kinds.qlearning.views import ROUNDING, QLearningView


def picture(view: QLearningView, words: kit.Words, step: int = 0) -> kit.Figure:
    """With the table as it stands before that step, or at the end."""
    q = {state: dict.fromkeys(view.experience.actions, Fraction()) for state in view.experience.states}
    for update in view.learning.updates[: step - 1 if step else None]:
        q[update.sample.state][update.sample.action] = update.new
    return kit.column_of([*view.episodes(words, step), view.table(q)])


def _numeric(
    macro: str, subject: object, right: Fraction, slips: dict[str, Fraction], figure: kit.Figure
) -> kit.Prompt:
    answer, mistaken = (ROUNDING(right),), [(name, (ROUNDING(value),)) for name, value in slips.items()]
    traps = kit.singled_out(answer, mistaken, tolerance=ROUNDING.tolerance)
    return kit.Prompt(macro, (subject,), answer, traps, "", figure, tolerance=ROUNDING.tolerance)


def update_prompts(view: QLearningView, words: kit.Words) -> Iterator[kit.Prompt]:
    right = view.learning.updates
    slips = {name: learn(view.experience, name, lambda place, _: right[place].new).updates for name in MISTAKES}
    for place, update in enumerate(right):
        own = {name: updates[place].new for name, updates in slips.items()}
        yield _numeric("update", update, update.new, own, picture(view, words, update.number))
    for state in view.choices:
        best = view.experience.actions.index(view.policy[state])
        yield kit.Prompt("greedy", (state,), best, {}, "", picture(view, words), is_routine=True)


def sarsa_prompt(view: QLearningView, words: kit.Words, usual: Update, sarsa: Update) -> kit.Prompt:
    return _numeric("sarsa", sarsa, sarsa.new, {"as_q_learning": usual.new}, picture(view, words, sarsa.number))


def direct_prompts(view: QLearningView, words: kit.Words) -> Iterator[kit.Prompt]:
    slips = {name: direct_values(view.experience, name) for name in ("first_visit", "no_discount", "next_reward")}
    for state, value in view.direct.items():
        own = {name: values[state] for name, values in slips.items()}
        yield _numeric("direct", state, value, own, view.episodes(words)[0])
