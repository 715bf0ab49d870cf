"""What each part asks of a network, and what follows rightly from a student's own slips."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from string import ascii_lowercase
from typing import Any

from generator import kit
from generator.kinds.bayes import questions
from generator.kinds.bayes.inference import MISTAKES, Factor, Posterior, eliminate, enumeration
from generator.kinds.bayes.network import Path
from generator.kinds.bayes.questions import Independence
from generator.kinds.bayes.views import FactorsView, IndependenceView, NetworkView, QueryView

Fields = list[kit.Field[Any]]


def factors_part(net: NetworkView) -> kit.Part:
    options = dict(zip(ascii_lowercase, questions.factorisations(net.network), strict=False))
    view = FactorsView(net, options, next(letter for letter, each in options.items() if each == net.network.parents))
    fields: Fields = [
        kit.Choice("product", view.right, list(options)),
        kit.Number("size", sum(view.sizes), is_signed=False),
    ]
    work = kit.Work(checks=2 * len(view.sizes))
    return kit.Part("factors", "factors", view, fields, work, working=0, placed=["product"])


def path_name(path: Path) -> str:
    return "–".join(path.names)


def independence_part(net: NetworkView, asked: Sequence[tuple[str, str, list[str]]]) -> kit.Part:
    def solved(mistake: str = "") -> list[Independence]:
        return [Independence.of(net.network, *each, mistake) for each in asked]

    def fields(found: Sequence[Independence]) -> Fields:
        return [
            kit.Subset(f"paths{number}", frozenset(map(path_name, each.active)), list(map(path_name, each.paths)))
            for number, each in enumerate(found, 1)
        ]

    view = IndependenceView(net, solved())
    whole = kit.with_mistakes(fields(view.questions), ((name, fields(solved(name))) for name in questions.MISTAKES))
    work = kit.Work(
        checks=sum(len(path.junctions) + 1 for each in view.questions for path in each.paths), lines=2 * len(asked)
    )
    return kit.Part("independence", "independence", view, whole, work, working=0.4 * view.has_blocks)


def _posterior_fields(view: QueryView, posterior: Posterior) -> Fields:
    joint = view.rounding.row("joint", posterior.joint, view.columns, 2, is_signed=False)
    return [joint, view.final.row("posterior", posterior.normalised, view.columns, is_signed=False)]


def _follow(view: QueryView, responses: kit.Responses) -> kit.Responses:
    """Normalising is right from the student's own sums, if one of them is right. Any two numbers would be too easy."""
    written = responses.get("joint", ())
    sums = [each for each in map(kit.as_exact, written) if each is not None and each > 0]
    if len(sums) < 2 or not any(map(view.rounding.accepts, written, view.posterior.joint)):
        return {}
    normalised = Posterior.of(sums).normalised
    return {"posterior": tuple(map(view.final, normalised)), "label": view.columns[normalised[1] > normalised[0]]}


def enumeration_part(view: QueryView) -> kit.Part:
    slips = ((name, _posterior_fields(view, enumeration(view.query, name))) for name in MISTAKES)
    fields = kit.with_mistakes(_posterior_fields(view, view.posterior), slips)
    work = kit.Work(checks=len(view.terms) * len(view.query.relevant), lines=len(view.terms) + 2)
    return kit.Part("enumeration", "enumeration", view, fields, work, working=0.3, follow=partial(_follow, view))


def naive_part(view: QueryView) -> kit.Part:
    def fields(posterior: Posterior) -> Fields:
        label = view.columns[posterior.joint[1] > posterior.joint[0]]
        return [*_posterior_fields(view, posterior), kit.Choice("label", label, view.columns, "literal", weight=0.5)]

    slips = ((name, fields(enumeration(view.query, name))) for name in MISTAKES if name != "no_sum")
    work = kit.Work(checks=2 * len(view.query.relevant), lines=3)
    asked = kit.with_mistakes(fields(view.posterior), slips)
    return kit.Part("naive", "naive", view, asked, work, working=0, follow=partial(_follow, view))


def elimination_part(view: QueryView) -> kit.Part:
    def fields(mistake: str = "") -> Fields:
        steps, _, posterior = eliminate(view.query, mistake)
        factors = [
            view.rounding.row(f"factor{each.number}", each.values.values(), _headings(view, each), is_signed=False)
            for _, _, each in steps
        ]
        return [*factors, replace(_posterior_fields(view, posterior)[1], weight=1.5)]

    asked = kit.with_mistakes(fields(), ((name, fields(name)) for name in MISTAKES if name != "no_prior"))
    entries = sum(len(each.result.values) for each in view.eliminated.steps)
    return kit.Part(
        "elimination", "elimination", view, asked, kit.Work(checks=5 * entries + 8, lines=entries + 4), working=0.3
    )


def _headings(view: QueryView, factor: Factor) -> list[str]:
    return [view.net.literals(world) or "·" for world in view.rows(factor)]
