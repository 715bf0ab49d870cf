"""Factorisation, independence and inference in a Bayesian network."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from generator import kit
from generator.files.built_in import TEMPLATES
from generator.kinds.bayes import parts, prompts, questions
from generator.kinds.bayes.inference import Query
from generator.kinds.bayes.instance import BayesInstance
from generator.kinds.bayes.options import BayesOptions
from generator.kinds.bayes.sampler import random_networks
from generator.kinds.bayes.views import FactorsView, IndependenceView, NetworkView, QueryView

METHODS = ("enumeration", "elimination", "naive")
PRINTED_VARIABLES, PRINTED_PARENTS, PRINTED_TERMS, PRINTED_ENTRIES = 10, 3, 32, 8


class BayesProblem(kit.Customisable[BayesOptions, BayesInstance], kit.Sampled[BayesOptions, BayesInstance]):
    templates, rank = TEMPLATES / "kinds/bayes", 174
    file_keys = ("network",)
    summary = "A Bayesian network: factorisation, d-separation, inference and naive Bayes"
    options_model, instance_model = BayesOptions, BayesInstance

    @classmethod
    def read_instance(cls, options: BayesOptions, folder: Path) -> tuple[BayesOptions, BayesInstance] | None:
        if options.file is None:
            return None
        instance = kit.read_model(BayesInstance, folder / options.file)
        if "parts" not in options.given and not instance.naive:
            options = options.model_copy(update={"parts": [each for each in options.parts if each != "naive"]})
        return cls(options, instance).with_suitable_parts(), instance

    @classmethod
    def ignored_options(cls, options: BayesOptions) -> Iterator[tuple[str, str]]:
        if options.file is not None:
            yield "variables", "file fixes the network"

    @classmethod
    def asking_for(cls, algorithm: str | None) -> kit.Json:
        if algorithm and algorithm not in METHODS:
            raise kit.InputError(f"algorithm: '{algorithm}' is not valid; {kit.suggestion(algorithm, METHODS)}")
        return {"parts": [algorithm or "enumeration"]}

    def why_senseless(self, part: str) -> str | None:
        network = self.instance.net
        if part in ("factors", "independence") and len(network.parents) > PRINTED_VARIABLES:
            return f"the network has more than {PRINTED_VARIABLES} variables"
        if part == "factors" and not network.edges:
            return "the network has no arrows"
        if part == "independence" and not self._has_paths_to_list():
            return f"it needs two variables joined by 1 to {questions.MOST_PATHS} paths, and no arrow"
        if part == "naive":
            network, variable, evidence = self._query("naive")
            if (
                not evidence
                or network.parents[variable]
                or any(network.parents[each] != [variable] for each in evidence)
            ):
                return "the query is not the only parent of all the evidence"
        return None

    def _has_paths_to_list(self) -> bool:
        asked = self.independences
        return bool(asked) and all(questions.has_few_paths(self.instance.net, a, b) for a, b, _ in asked)

    def state_names(self) -> Iterable[str]:
        return self.instance.network

    def check_printable(self) -> None:
        super().check_printable()
        parents, asked = self.instance.net.parents, self.options.parts
        sizes = [
            ("variables", len(parents), PRINTED_VARIABLES),
            ("parents", max(map(len, parents.values())), PRINTED_PARENTS),
        ]
        if "enumeration" in asked:
            sizes.append(("terms", 2 ** (len(self._query("enumeration").hidden) + 1), PRINTED_TERMS))
        for step in self._view("elimination").eliminated.steps if "elimination" in asked else ():
            sizes.append(("entries of a factor", len(step.result.values), PRINTED_ENTRIES))
        kit.refuse_past_paper(dict.fromkeys(sizes))

    @classmethod
    def draw(cls, options: BayesOptions, stream: kit.Stream) -> BayesInstance:
        return cls.first_good(options, random_networks(options, stream))

    def flaws(self) -> Iterator[str]:
        if "independence" not in self.options.parts:
            return
        if len(self.instance.independence) < questions.ASKED:
            yield "three questions on independence"
        found = [questions.Independence.of(self.instance.net, *each) for each in self.instance.independence]
        if len({path.is_active for each in found for path in each.paths}) < 2:
            yield "both active and blocked paths"

    @cached_property
    def independences(self) -> list[tuple[str, str, list[str]]]:
        """Those given or, in an instructor's network, some that suit it."""
        return self.instance.independence or questions.some_independences(self.instance.net, kit.Stream("independence"))

    def _query(self, part: str) -> Query:
        if part == "naive" and self.instance.naive:
            return self.instance.naive.as_query()
        return self.instance.as_query(self.instance.elimination if part == "elimination" else None)

    def _view(self, part: str) -> QueryView:
        query = self._query(part)
        return QueryView(NetworkView(query.network), query, query.network is not self.instance.net)

    @cached_property
    def view(self) -> NetworkView:
        return NetworkView(self.instance.net)

    def part(self, name: str) -> kit.Part:
        if name == "factors":
            return parts.factors_part(self.view)
        if name == "independence":
            return parts.independence_part(self.view, self.independences)
        build = {
            "enumeration": parts.enumeration_part,
            "elimination": parts.elimination_part,
            "naive": parts.naive_part,
        }
        return build[name](self._view(name))

    def answer(self) -> kit.Json:
        answer: kit.Json = {"probability": str(self._view("enumeration").posterior.normalised[0])}
        if "independence" in self.options.parts:
            found = (questions.Independence.of(self.instance.net, *each) for each in self.independences)
            answer["active_paths"] = [[list(path.names) for path in each.active] for each in found]
        if "elimination" in self.options.parts:
            answer["elimination"] = str(self._view("elimination").eliminated.posterior.normalised[0])
        if "naive" in self.options.parts:
            answer["naive"] = str(self._view("naive").posterior.normalised[0])
        return answer

    def measures(self) -> dict[str, int]:
        return {"arrows": len(self.instance.net.edges)}

    def prompts(self, words: kit.Words) -> Iterator[kit.Prompt]:
        for name in self.options.parts:
            view = self.part(name).subject
            if isinstance(view, FactorsView):
                yield from prompts.factor_prompts(view)
            elif isinstance(view, IndependenceView):
                yield from prompts.independence_prompts(view)
            elif isinstance(view, QueryView):
                yield from (prompts.elimination_prompts if name == "elimination" else prompts.enumeration_prompts)(view)
        last = [name for name in self.options.parts if name in METHODS][-1:]
        yield prompts.closing(self._view(*last)) if last else kit.Prompt("end", (), (), {}, "", self.view.graph())
