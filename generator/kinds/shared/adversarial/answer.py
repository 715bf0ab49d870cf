"""A game's answer as JSON. docs/api.md describes the keys."""

from typing import Literal, NotRequired, TypedDict

from generator.files.intervals import SpanJson
from generator.files.values import json_value
from generator.games.game import Player
from generator.games.trace import Trace
from generator.games.whatif import WhatIf

JsonNumber = float | str


class DecisionJson(TypedDict):
    value: JsonNumber
    move: str


class MinimaxJson(DecisionJson):
    depth: int | None


class GuaranteeJson(DecisionJson):
    worth: JsonNumber
    wins: bool


class CutoffJson(TypedDict):
    node: str
    player: Player
    skipped: list[str]


class CaseJson(SpanJson, DecisionJson):
    pass


class WhatIfJson(TypedDict):
    leaf: str
    node: str
    cases: list[CaseJson]


class GameAnswer(DecisionJson):
    line: list[str]
    generated: list[str]
    evaluated: list[str]
    cutoffs: list[CutoffJson]
    windows: list[list[list[JsonNumber]]]
    returned: list[list[JsonNumber]]
    minimax: NotRequired[MinimaxJson]
    unvisited: NotRequired[dict[Literal["pruned", "beyond"], list[str]]]
    compare: NotRequired[dict[Literal["complete", "shallow"], DecisionJson]]
    whatif: NotRequired[WhatIfJson]
    move_label: NotRequired[str]
    guarantee: NotRequired[GuaranteeJson]
    values: NotRequired[list[list[float]]]
    evaluation: NotRequired[dict[str, int]]
    horizon: NotRequired[dict[str, object]]
    ordering: NotRequired[dict[str, list[str]]]


def decision_json(trace: Trace) -> DecisionJson:
    return {"value": json_value(trace.value), "move": trace.move}


def trace_json(trace: Trace) -> GameAnswer:
    return {
        "value": json_value(trace.value),
        "move": trace.move,
        "line": [node.state for node in trace.root.line],
        "generated": [node.state for node in trace.generated],
        "evaluated": [node.state for node in trace.evaluated],
        "cutoffs": [
            {"node": cut.node.state, "player": cut.node.player, "skipped": list(cut.node.skipped)}
            for cut in trace.cutoffs
        ],
        "windows": [[list(map(json_value, window)) for window in node.windows] for node in trace.generated],
        "returned": [[trace.relation(node), json_value(node.value)] for node in trace.generated],
    }


def whatif_json(answer: WhatIf) -> WhatIfJson:
    cases: list[CaseJson] = [
        {**case.span.to_json(), "move": case.move, "value": "x" if case.value is None else json_value(case.value)}
        for case in answer.cases
    ]
    return {"leaf": answer.leaf.state, "node": answer.cutoff.node.state, "cases": cases}
