"""What the templates of the kind `qlearning` read, with its figures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from generator import kit
from generator.kinds.qlearning.solver import Experience, Learning, QTable, Sample, Update, direct_values, learn, returns

ROUNDING = kit.Rounding(2, 0.01)
LEAST_ARROW, MARGIN = 40, 60


def number(exact: Fraction) -> str:
    return kit.printed(kit.readable(exact, 4))


def _signed(exact: Fraction) -> str:
    return "+" * (exact > 0) + kit.printed(kit.as_given(exact))


def _bracketed(exact: Fraction) -> str:
    return f"({number(exact)})" if exact < 0 else number(exact)


@dataclass(frozen=True)
class QLearningView:
    """`number` and `signed` print an exact number."""

    experience: Experience
    number = staticmethod(number)
    signed = staticmethod(_signed)
    direct_rounding = ROUNDING

    @cached_property
    def learning(self) -> Learning:
        return learn(self.experience)

    @cached_property
    def sarsa(self) -> Learning:
        return learn(self.experience, "as_sarsa")

    @cached_property
    def parting(self) -> tuple[Update, Update] | None:
        """The first update that differs, in Q-learning and in SARSA."""
        pairs = zip(self.learning.updates, self.sarsa.updates, strict=True)
        return next((pair for pair in pairs if pair[0].new != pair[1].new), None)

    @cached_property
    def returns(self) -> dict[str, list[Fraction]]:
        return returns(self.experience)

    @cached_property
    def direct(self) -> dict[str, Fraction]:
        return direct_values(self.experience)

    @cached_property
    def rounding(self) -> kit.Rounding:
        """It allows for a student who rounds each value and goes on from that."""
        rounded = learn(self.experience, kept=lambda _, value: Fraction(str(ROUNDING(value))))
        pairs = zip(self.learning.updates, rounded.updates, strict=True)
        return ROUNDING.allowing(max(abs(ROUNDING(exact.new) - ROUNDING(own.new)) for exact, own in pairs))

    @property
    def choices(self) -> dict[str, str]:
        """The name of each state's field for its greedy action."""
        states = self.experience.states if len(self.experience.actions) > 1 else ()
        return {state: f"action{place}" for place, state in enumerate(states, 1)}

    @property
    def policy(self) -> dict[str, str]:
        return {state: self.learning.best(state)[0] for state in self.experience.states}

    def sum_of(self, update: Update) -> str:
        """Such as 0,5 · 2 + 0,5 · (4 + 0,5 · 6)."""
        _, _, rate, discount = self.experience
        later = f"{number(discount)} · " * (discount != 1) + _bracketed(update.future)
        kept, sampled = _bracketed(update.old), f"({number(update.sample.reward)} + {later})"
        return f"{number(1 - rate)} · {kept} + {number(rate)} · {sampled}"

    def episodes(self, words: kit.Words, marked: int = 0) -> list[kit.Figure]:
        """Each as a chain of states. The step numbered `marked` stands out."""
        shapes, first, y = list[kit.Shape](), 1, 0
        for count, episode in enumerate(self.experience.episodes, 1):
            title = words["episode" if self.experience.is_episodic else "stretch"].format(number=count)
            shapes.append(kit.text_from("level", 0, y, title))
            for line in self._lines(episode):
                shapes += kit.moved(self._chain(line, first, marked), MARGIN, y)
                first, y = first + len(line), y + 36
        return [kit.framed(shapes)]

    @cached_property
    def _widths(self) -> tuple[float, float]:
        """Of a state and of an arrow."""
        names = (*self.experience.states, *self.experience.terminals)
        labels = (kit.text_width(f"{each.action}; {_signed(each.reward)}", "name") for each in self.experience.samples)
        return max(kit.node_frame(name, 0, 0).width for name in names), max(LEAST_ARROW, max(labels) + 12)

    def _lines(self, episode: Sequence[Sample]) -> Iterator[Sequence[Sample]]:
        count = max(1, int((kit.current_page().width - MARGIN - self._widths[0] - 4) // sum(self._widths)))
        return (episode[start : start + count] for start in range(0, len(episode), count))

    def _chain(self, samples: Sequence[Sample], first: int, marked: int) -> Iterator[kit.Shape]:
        width, step = self._widths[0], sum(self._widths)
        names = [samples[0].state, *(each.next for each in samples)]
        frames = [kit.node_frame(name, width / 2 + place * step, 0) for place, name in enumerate(names)]
        for name, frame in zip(names, frames, strict=True):
            yield from kit.node(name, frame.x, 0, "evaluated" if name in self.experience.terminals else "node")
        for place, sample in enumerate(samples):
            middle, is_marked = width / 2 + (place + 0.5) * step, first + place == marked
            yield from kit.arrow(*kit.between(frames[place], frames[place + 1])[1:], "chosen" if is_marked else "edge")
            yield kit.Text("name", middle, -8, f"{sample.action}; {_signed(sample.reward)}")
            yield kit.Text("accent" if is_marked else "old", middle, 9, f"({first + place})")

    def table(self, q: QTable) -> kit.Figure:
        rows = [[state, *map(number, q[state].values())] for state in self.experience.states]
        return kit.small_table([["Q", *self.experience.actions], *rows])
