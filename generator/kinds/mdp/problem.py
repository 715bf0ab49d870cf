"""Value iteration, policies and the discount."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from math import lcm
from pathlib import Path

from generator import kit
from generator.files.built_in import TEMPLATES
from generator.kinds.mdp import drawing, parts, prompts, sampler
from generator.kinds.mdp.instance import MdpInstance
from generator.kinds.mdp.options import MdpOptions
from generator.kinds.mdp.solver import Run, Switch, Values, iterate, switches
from generator.kinds.mdp.views import MdpView, RunView, SwitchView

# More than any error from rounding, so that rounding never changes a policy.
CLEAR = Fraction(1, 10)
POLICIES = 12
MOST_BACKUPS, MOST_DIGITS = 50_000, 2000
PRINTED_STATES, PRINTED_TRANSITIONS, PRINTED_ITERATIONS = 12, 60, 8


class MdpProblem(
    kit.Customisable[MdpOptions, MdpInstance],
    kit.Sampled[MdpOptions, MdpInstance],
    kit.InPlace[MdpOptions, MdpInstance],
):
    templates, rank = TEMPLATES / "kinds/mdp", 172
    file_keys = ("transitions", "grid")
    summary = "A Markov decision process: value iteration, policies and the discount"
    options_model, instance_model = MdpOptions, MdpInstance

    @classmethod
    def read_instance(cls, options: MdpOptions, folder: Path) -> tuple[MdpOptions, MdpInstance] | None:
        if options.file is None:
            return None
        instance = kit.read_model(MdpInstance, path := folder / options.file)
        outcomes = [each for own in instance.mdp.actions.values() for outcomes in own.values() for each in outcomes]
        digits = len(str(lcm(*(each.probability.denominator for each in outcomes)) * instance.discount.denominator))
        if options.depth > (most := min(MOST_BACKUPS // len(outcomes), MOST_DIGITS // digits)):
            raise kit.InputError(f"{path}: depth: with exact numbers, this process has a limit of {most} iterations")
        return cls(options, instance).with_suitable_parts(), instance

    @classmethod
    def ignored_options(cls, options: MdpOptions) -> Iterator[tuple[str, str]]:
        if options.file is not None:
            yield from ((key, "file fixes the process") for key in ("world", "states"))

    def why_senseless(self, part: str) -> str | None:
        return (
            "no state's best action changes once with the discount" if part == "discount" and not self.switch else None
        )

    def state_names(self) -> Iterable[str]:
        return self.instance.mdp.states

    def check_printable(self) -> None:
        super().check_printable()
        states, depth = len(self.instance.mdp.actions), self.options.depth
        sizes = [("states", states, PRINTED_STATES), ("iterations", depth, PRINTED_ITERATIONS)]
        kit.refuse_past_paper([*sizes, ("transitions", len(self.instance.transitions), PRINTED_TRANSITIONS)])

    @classmethod
    def draw(cls, options: MdpOptions, stream: kit.Stream) -> MdpInstance:
        """The policy to improve is drawn for a process that is good already."""
        alone = options.model_copy(update={"parts": [each for each in options.parts if each != "improve"]})
        if "improve" not in options.parts:
            return cls.first_good(options, sampler.random_processes(options, stream))
        good = (each for each in sampler.random_processes(options, stream) if not any(cls(alone, each).flaws()))
        return cls.first_good(options, (sampler.with_policy(each, stream) for each in good for _ in range(POLICIES)))

    def flaws(self) -> Iterator[str]:
        asked = self.options.parts
        if "discount" in asked and not (self.switch and CLEAR < self.switch.at < 1 - CLEAR):
            yield "a decision that changes with the discount (world, states)"
        runs = [getattr(self, name) for name in ("improve", "values") if name in asked]
        if any((each.margin or 0) < CLEAR for run in runs for each in run.lookahead):
            yield "one clearly best action in each state (depth)"
        if any(len({*run.policy.values()}) == 1 for run in runs):
            yield "a policy with more than one action"
        if "improve" in asked and self.improve.policy == self.instance.policy:
            yield "a policy that can be improved"
        if len(runs) > 1 and self.improve.policy == self.values.policy:
            yield "another policy in each part"
        if "values" in asked:
            first, last = self.values.sweeps[0], self.values.sweeps[-1]
            if all(each.action == self.values.policy[each.state] for each in first):
                yield "a policy that looks beyond the next reward"
            if all(len(self.instance.mdp.actions[each.state][each.action]) == 1 for each in last):
                yield "a best action whose outcome is uncertain"

    @cached_property
    def values(self) -> Run:
        return iterate(self.instance.mdp, self.instance.mdp.zeros, self.options.depth)

    @cached_property
    def improve(self) -> Run:
        return iterate(self.instance.mdp, self.instance.whole_estimate, 1, policy=self.instance.whole_policy)

    @cached_property
    def switch(self) -> Switch | None:
        return next(iter(switches(self.instance.mdp)), None)

    @cached_property
    def view(self) -> MdpView:
        return MdpView(self.instance)

    def part(self, name: str) -> kit.Part:
        if name == "discount" and self.switch:
            return parts.discount_part(self.view, self.switch)
        if name == "improve":
            return parts.run_part(name, self.view, self.improve, self.instance.whole_policy)
        return parts.run_part(name, self.view, self.values)

    def in_place(self, part: kit.Part) -> kit.Part:
        """The values go in a table, and on a grid the policy is crossed at its arrows."""
        if not isinstance(view := part.subject, RunView):
            return part
        has_arrows = self.instance.grid and drawing.fits_as_form(self.instance.grid)
        placed = [each.name for each in part.fields if has_arrows or each.name not in view.fields.values()]
        return replace(
            part, subject=replace(view, is_form=True, has_arrows=bool(has_arrows)), place="form", placed=placed
        )

    def answer(self) -> kit.Json:
        def exact(values: Values) -> dict[str, str]:
            return {state: str(value) for state, value in values.items()}

        answer: kit.Json = {"values": list(map(exact, self.values.values)), "policy": self.values.policy}
        if "improve" in self.options.parts:
            answer["improve"] = {"values": exact(self.improve.values[-1]), "policy": self.improve.policy}
        if "discount" in self.options.parts and self.switch:
            state, _, at, below, above = self.switch
            answer["discount"] = {"state": state, "at": str(at), "below": below, "above": above}
        return answer

    def measures(self) -> dict[str, int]:
        return {"states": len(self.instance.mdp.actions)}

    def prompts(self, words: kit.Words) -> Iterator[kit.Prompt]:
        last = self.values
        for view in (self.part(name).subject for name in self.options.parts):
            if isinstance(view, RunView):
                last = view.run
                yield from prompts.run_prompts(view)
            elif isinstance(view, SwitchView):
                yield prompts.discount_prompt(view)
        yield kit.Prompt("end", (last.policy,), (), {}, "", self.view.picture(last.values[-1], last.policy))
