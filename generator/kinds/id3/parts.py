"""What each part asks of a table of examples, and what follows rightly from a student's own slips."""

from functools import partial
from typing import Any

from generator import kit
from generator.kinds.id3.solver import MISTAKES, Node, entropy, id3, split
from generator.kinds.id3.views import ROUNDING, Id3View

Fields = list[kit.Field[Any]]
TREE_MISTAKES = ("unweighted", "remainder_as_gain", "root_gains")


def _vocabulary(view: Id3View) -> str:
    return "words" if view.instance.translated else "state"


def gains_part(view: Id3View) -> kit.Part:
    data = view.data

    def fields(mistake: str = "") -> Fields:
        splits = [split(data, data.examples, name, mistake) for name in data.attributes]
        whole = ROUNDING.number("entropy", entropy(view.root.counts, mistake), 0.5, is_signed=False)
        gains = [ROUNDING.number(f"gain{n}", max(0, each.gain), is_signed=False) for n, each in enumerate(splits, 1)]
        best = max(splits, key=lambda each: each.gain).attribute
        return [whole, *gains, kit.Choice("root", best, data.attributes, _vocabulary(view), weight=0.5)]

    asked = kit.with_mistakes(fields(), ((name, fields(name)) for name in MISTAKES))
    branches = sum(len(data.values[name]) for name in data.attributes)
    work = kit.Work(checks=len(data.examples) + 4 * branches, lines=3 * len(data.attributes) + 1)
    return kit.Part("gains", "gains", view, asked, work, working=0.25, follow=partial(_follow, view))


def _follow(view: Id3View, responses: kit.Responses) -> kit.Responses:
    """Gains may come from the student's own entropy, and the root from their gains, if they made one slip at most."""
    whole, own = view.root.entropy, responses.get("entropy")
    due, gains = dict[str, object](), dict[str, float]()
    slips = int(not ROUNDING.accepts(own, whole))
    for number, name in enumerate(view.data.attributes, 1):
        keyed, given = split(view.data, view.data.examples, name), responses.get(f"gain{number}")
        follows = keyed.gain if own is None or kit.as_exact(own) is None else keyed.gain + own - whole
        slips += not ROUNDING.accepts(given, keyed.gain) and not ROUNDING.accepts(given, follows)
        due[f"gain{number}"], gains[name] = ROUNDING(follows), follows if given is None else given
    return due | {"root": max(gains, key=gains.__getitem__)} if slips <= 1 else {}


def tree_part(view: Id3View) -> kit.Part:
    def fields(root: Node) -> Fields:
        order = tuple(node.best.attribute for node in root.walk() if node.children)
        return [kit.Steps("splits", order, view.data.attributes, _vocabulary(view))]

    asked = kit.with_mistakes(fields(view.root), ((name, fields(id3(view.data, name))) for name in TREE_MISTAKES))
    compared = sum(len(node.splits) for node in view.inner[1:])
    levels = 1 + max(len(leaf.path) for leaf in view.leaves)
    work = kit.Work(nodes=len(view.inner) + len(view.leaves), levels=levels, checks=6 * compared, lines=compared + 2)
    return kit.Part("tree", "tree", view, asked, work)


def classify_part(view: Id3View) -> kit.Part:
    labels = view.data.values[view.data.target]
    fields = [
        kit.Choice(f"class{number}", view.root.leaf_for(each).label, sorted(labels), _vocabulary(view))
        for number, each in enumerate(view.new, 1)
    ]
    return kit.Part("classify", "classify", view, fields, kit.Work(checks=2 * len(fields), lines=len(fields)))
