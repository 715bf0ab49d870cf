"""The steps of a Bayesian network on the practice page."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from generator import kit
from generator.kinds.bayes.inference import MISTAKES, eliminate, enumeration
from generator.kinds.bayes.views import FactorsView, IndependenceView, QueryView


def picture(view: QueryView) -> kit.Figure:
    return kit.column_of(view.net.figures(view.query.evidence))


def factor_prompts(view: FactorsView) -> Iterator[kit.Prompt]:
    yield kit.Prompt("product", (view,), list(view.options).index(view.right), {}, "", view.net.graph())


def independence_prompts(view: IndependenceView) -> Iterator[kit.Prompt]:
    """The second option of each step is "no"."""
    for question in view.questions:
        for path in question.paths:
            figure = view.net.graph(question.given, path=path.names)
            yield kit.Prompt("path", (question, path), int(not path.is_active), {}, "", figure)
        figure = view.net.graph(question.given, (question.first, question.second))
        yield kit.Prompt("independent", (question,), int(bool(question.active)), {}, "", figure, is_routine=True)


def _numeric(
    macro: str, subject: tuple[object, ...], view: QueryView, rounding: kit.Rounding, results: Mapping[str, Fraction]
) -> kit.Prompt:
    """`results` has the right one under "", and each mistake's."""
    replies = {name: (rounding(value),) for name, value in results.items()}
    traps = kit.singled_out(answer := replies.pop(""), replies.items(), tolerance=rounding.tolerance)
    return kit.Prompt(macro, (view, *subject), answer, traps, "", picture(view), tolerance=rounding.tolerance)


def _posterior(view: QueryView) -> kit.Prompt:
    results = {name: enumeration(view.query, name).normalised[0] for name in ("", "no_normalisation")}
    return _numeric("posterior", (), view, view.final, results)


def enumeration_prompts(view: QueryView) -> Iterator[kit.Prompt]:
    for place in (0, 1):
        results = {name: enumeration(view.query, name).joint[place] for name in ("", *MISTAKES)}
        yield _numeric("joint", (not place,), view, view.rounding, results)
    yield _posterior(view)


def elimination_prompts(view: QueryView) -> Iterator[kit.Prompt]:
    runs = {name: eliminate(view.query, name).steps for name in ("", "no_sum", "no_complement")}
    for place, step in enumerate(view.eliminated.steps):
        for world in view.rows(step.result):
            results = {name: steps[place].result.at(world) for name, steps in runs.items() if not name or not place}
            yield _numeric("entry", (step, world), view, view.rounding, results)
    yield _posterior(view)


def closing(view: QueryView) -> kit.Prompt:
    """The network, with the evidence marked, over the answer."""
    chances = [kit.printed(view.final(each)) for each in view.posterior.normalised]
    table = kit.small_table([["", *view.columns], [view.asked, *chances]])
    return kit.Prompt("end", (), (), {}, "", kit.column_of([view.net.graph(view.query.evidence), table]))
