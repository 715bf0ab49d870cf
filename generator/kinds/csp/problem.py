"""Arc consistency, backtracking and its heuristics."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from generator import kit
from generator.files.built_in import TEMPLATES
from generator.kinds.csp import parts, prompts, sampler
from generator.kinds.csp.instance import CspInstance
from generator.kinds.csp.options import CspOptions
from generator.kinds.csp.results import Solved
from generator.kinds.csp.views import CspView

SEARCHES = ("backtracking", "forward")
PRINTED_VARIABLES, PRINTED_VALUES, PRINTED_STEPS = 10, 9, 80


class CspProblem(
    kit.Customisable[CspOptions, CspInstance],
    kit.Sampled[CspOptions, CspInstance],
    kit.InPlace[CspOptions, CspInstance],
):
    templates, rank = TEMPLATES / "kinds/csp", 171
    file_keys = ("variables", "constraints")
    summary = "A constraint problem: AC-3, backtracking, forward checking and heuristics"
    options_model, instance_model = CspOptions, CspInstance

    @classmethod
    def read_instance(cls, options: CspOptions, folder: Path) -> tuple[CspOptions, CspInstance] | None:
        if options.file is None:
            return None
        instance = kit.read_model(CspInstance, folder / options.file)
        return cls(options, instance).with_suitable_parts(), instance

    @classmethod
    def ignored_options(cls, options: CspOptions) -> Iterator[tuple[str, str]]:
        if options.file is not None:
            yield from ((key, "file fixes the problem") for key in ("theme", "variables"))

    @classmethod
    def asking_for(cls, algorithm: str | None) -> kit.Json:
        if algorithm and algorithm not in ("ac3", *SEARCHES):
            raise kit.InputError(
                f"algorithm: '{algorithm}' is not valid; {kit.suggestion(algorithm, ('ac3', *SEARCHES))}"
            )
        return {"parts": [algorithm] if algorithm else ["ac3", "forward"]}

    def why_senseless(self, part: str) -> str | None:
        if part == "heuristics" and not self.solved.probe:
            return "no first assignment leaves variables and values to choose among"
        if part == "solution" and not (self.solved.unique and len(self.instance.variables) > 1):
            return "no assignment belongs to exactly one solution"
        return None

    def state_names(self) -> Iterable[str]:
        return self.instance.variables

    def check_printable(self) -> None:
        super().check_printable()
        domains, asked = self.instance.variables, self.options.parts
        sizes = [
            ("variables", len(domains), PRINTED_VARIABLES),
            ("values", max(map(len, domains.values())), PRINTED_VALUES),
        ]
        sizes += [("revisions", len(self.solved.propagation.revisions), PRINTED_STEPS)] * ("ac3" in asked)
        sizes += [("assignments", len(self.solved.search(p).attempts), PRINTED_STEPS) for p in SEARCHES if p in asked]
        kit.refuse_past_paper(sizes)

    @classmethod
    def draw(cls, options: CspOptions, stream: kit.Stream) -> CspInstance:
        return cls.first_good(options, sampler.random_problems(options, stream))

    def flaws(self) -> Iterator[str]:
        return sampler.flaws(self.solved, self.options)

    @cached_property
    def solved(self) -> Solved:
        return Solved(self.instance.csp, self.options.order, self.options.value_order)

    @cached_property
    def view(self) -> CspView:
        return CspView(self.instance, self.solved)

    def part(self, name: str) -> kit.Part:
        if name == "heuristics" and self.solved.probe:
            return parts.heuristics_part(self.view, self.solved.probe)
        if name == "solution" and self.solved.unique:
            return parts.solution_part(self.view, self.solved.unique)
        return parts.search_part(self.view, name) if name in SEARCHES else parts.ac3_part(self.view)

    def in_place(self, part: kit.Part) -> kit.Part:
        return replace(part, template="ac3_form", place="form", placed=["removed"]) if part.name == "ac3" else part

    def answer(self) -> kit.Json:
        solved, asked = self.solved, self.options.parts
        searches = {name: solved.search(name) for name in SEARCHES if name in asked}
        solutions = next(iter(searches.values())).solutions if searches else solved.solutions(1)
        answer: kit.Json = {
            "domains": {name: list(domain) for name, domain in solved.propagation.domains.items()},
            "solution": dict(solutions[0]) if solutions else None,
        }
        if "ac3" in asked:
            answer["revisions"] = [{"arc": [*r.arc], "removed": [*r.removed]} for r in solved.propagation.useful]
        answer |= {name: [[each.variable, each.value] for each in run.attempts] for name, run in searches.items()}
        if "heuristics" in asked and solved.probe:
            answer["heuristics"] = dict(zip(("mrv", "degree", "lcv"), solved.probe.picks, strict=True))
        return answer

    def measures(self) -> dict[str, int]:
        found = {"revisions": len(self.solved.propagation.revisions)} if "ac3" in self.options.parts else {}
        searches = [self.solved.search(name) for name in SEARCHES if name in self.options.parts]
        return found | ({"assignments": sum(len(each.attempts) for each in searches)} if searches else {})

    def prompts(self, words: kit.Words) -> Iterator[kit.Prompt]:
        return self._steps(prompts.ac3_prompts(self.view), partial(prompts.search_prompts, self.view))

    def slides(self, words: kit.Words) -> Iterator[kit.Prompt]:
        return self._steps(prompts.ac3_slides(self.view), partial(prompts.search_slides, self.view))

    def _steps(self, ac3: Iterable[kit.Prompt], search: Callable[[str], Iterable[kit.Prompt]]) -> Iterator[kit.Prompt]:
        for name in self.options.parts:
            if name == "ac3":
                yield from ac3
            elif name in SEARCHES:
                yield from search(name)
            elif name == "heuristics" and self.solved.probe:
                yield from prompts.heuristic_prompts(self.view, self.solved.probe)
        yield prompts.closing(self.view)
