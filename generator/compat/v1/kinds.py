"""Each kind as it was in edition 1: an attribute of this module, so that worker processes can find it by name.

A kind that asked other questions has a module of its name beside this one, with a subclass as its `KIND`.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from generator.compat.v1.common import OptionsV1, ProblemV1
from generator.kinds.registry import built_in_kinds, kind_named

OPTIONS = "_options"


@cache
def _kind(name: str) -> type:
    module = f"{__package__}.{name}"
    base = import_module(module).KIND if find_spec(module) else kind_named(name)
    options = type(name + OPTIONS, (OptionsV1, base.options_model), {"__module__": __name__})
    return type(name, (ProblemV1, base), {"__module__": __name__, "options_model": options})


def __getattr__(name: str) -> type:
    if (kind := name.removesuffix(OPTIONS)) not in built_in_kinds():
        raise AttributeError(name)
    found: type = _kind(kind) if kind == name else vars(_kind(kind))["options_model"]
    return found
