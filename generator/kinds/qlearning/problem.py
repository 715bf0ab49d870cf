"""Q-learning, and how SARSA and direct evaluation differ from it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from generator import kit
from generator.files.built_in import TEMPLATES
from generator.kinds.qlearning import parts, prompts
from generator.kinds.qlearning.instance import QLearningInstance
from generator.kinds.qlearning.options import QLearningOptions
from generator.kinds.qlearning.sampler import STATES, random_episodes
from generator.kinds.qlearning.solver import Experience
from generator.kinds.qlearning.views import QLearningView

PRINTED_STEPS, PRINTED_STATES = 16, 10


class QLearningProblem(
    kit.Customisable[QLearningOptions, QLearningInstance],
    kit.Sampled[QLearningOptions, QLearningInstance],
    kit.InPlace[QLearningOptions, QLearningInstance],
):
    templates, rank = TEMPLATES / "kinds/qlearning", 173
    file_keys = ("samples", "rate")
    summary = "Q-learning from a few episodes, against SARSA and direct evaluation"
    options_model, instance_model = QLearningOptions, QLearningInstance

    @classmethod
    def read_instance(
        cls, options: QLearningOptions, folder: Path
    ) -> tuple[QLearningOptions, QLearningInstance] | None:
        if options.file is None:
            return None
        instance = kit.read_model(QLearningInstance, folder / options.file)
        return cls(options, instance).with_suitable_parts(), instance

    @classmethod
    def ignored_options(cls, options: QLearningOptions) -> Iterator[tuple[str, str]]:
        if options.file is not None:
            yield from ((key, "file fixes the episodes") for key in ("steps", "discount"))

    def why_senseless(self, part: str) -> str | None:
        if part != "updates" and not self.view.experience.is_episodic:
            return "some samples do not lead on to a terminal state"
        return "SARSA makes the same updates" if part == "sarsa" and not self.view.parting else None

    def state_names(self) -> Iterable[str]:
        return [*self.view.experience.states, *self.view.experience.terminals]

    def check_printable(self) -> None:
        super().check_printable()
        samples, states = len(self.instance.samples), len(self.view.experience.states)
        kit.refuse_past_paper([("samples", samples, PRINTED_STEPS), ("states", states, PRINTED_STATES)])

    @classmethod
    def draw(cls, options: QLearningOptions, stream: kit.Stream) -> QLearningInstance:
        return cls.first_good(options, random_episodes(options, stream))

    def flaws(self) -> Iterator[str]:
        view, size = self.view, len(self.instance.samples)
        if len(view.experience.states) < len(STATES):
            yield "a visit to every state"
        updates = view.learning.updates
        if not size // 3 <= sum(bool(each.future) for each in updates) <= size // 3 + 2:
            yield "about as many updates that look ahead as the others (steps)"
        if (
            not 1 <= sum(bool(each.old) for each in updates) <= size // 3 + 1
            or sum(not each.new for each in updates) > 1
        ):
            yield "some values updated twice, and few left at 0 (steps)"
        if any(each.new != round(each.new, 2) for each in updates):
            yield "values with two decimals at most (steps, discount)"
        if not all(view.learning.margin(state) >= 0.5 for state in view.experience.states):
            yield "one clearly best action in each state"
        if all(view.policy[state] == _best_paid(view.experience, state) for state in view.experience.states):
            yield "a policy that looks beyond the next reward"
        if "sarsa" in self.options.parts and not (
            view.parting and abs(view.parting[0].new - view.parting[1].new) >= 0.25
        ):
            yield "a step at which SARSA differs"

    @cached_property
    def view(self) -> QLearningView:
        return QLearningView(self.instance.experience)

    def part(self, name: str) -> kit.Part:
        if name == "sarsa" and self.view.parting:
            return parts.sarsa_part(self.view, self.view.parting[1])
        return parts.direct_part(self.view) if name == "direct" else parts.updates_part(self.view)

    def in_place(self, part: kit.Part) -> kit.Part:
        """Each update is worked in its own row of a table."""
        if part.name != "updates":
            return part
        return replace(part, place="form", placed=["values"])

    def answer(self) -> kit.Json:
        view = self.view
        answer: kit.Json = {
            "q": {state: {action: str(q) for action, q in own.items()} for state, own in view.learning.q.items()},
            "updates": [str(each.new) for each in view.learning.updates],
            "policy": view.policy,
        }
        if "sarsa" in self.options.parts and view.parting:
            answer["sarsa"] = {"step": view.parting[1].number, "value": str(view.parting[1].new)}
        if "direct" in self.options.parts:
            answer["direct"] = {state: str(value) for state, value in view.direct.items()}
        return answer

    def measures(self) -> dict[str, int]:
        return {"lookaheads": sum(bool(each.future) for each in self.view.learning.updates)}

    def prompts(self, words: kit.Words) -> Iterator[kit.Prompt]:
        for name in self.options.parts:
            if name == "sarsa" and self.view.parting:
                yield prompts.sarsa_prompt(self.view, words, *self.view.parting)
            else:
                yield from (prompts.direct_prompts if name == "direct" else prompts.update_prompts)(self.view, words)
        yield kit.Prompt("end", (), (), {}, "", prompts.picture(self.view, words))


def _best_paid(experience: Experience, state: str) -> str:
    """The action with the best mean reward, which takes no learning."""

    def mean(action: str) -> float:
        paid = [each.reward for each in experience.samples if each[:2] == (state, action)]
        return float(sum(paid)) / max(1, len(paid))

    return max(experience.actions, key=mean)
