"""Finding kinds: each package here, and each entry point in the group `poda.kinds`. One loads only when asked for."""

import pkgutil
from collections.abc import Iterable
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from inspect import isabstract
from pathlib import Path
from typing import Any

from generator.errors import InputError, log, suggestion
from generator.files.data import validated
from generator.model.abilities import Written
from generator.model.instance import Instance
from generator.model.options import Options
from generator.model.problem import Problem

GROUP = "poda.kinds"
REQUIRED = ("summary", "options_model", "instance_model", "templates")
Kind = type[Problem[Any, Any]]


class KindUnavailableError(InputError):
    """It is not installed, or is broken. That is no fault of a record which names it."""

    def in_record(self, path: Path) -> "KindUnavailableError":
        return KindUnavailableError(*self.at(path).problems)


class KindMissingError(KindUnavailableError):
    name: object = None

    def in_record(self, path: Path) -> KindUnavailableError:
        """A record's kind was valid once, so it is no typing error."""
        if not isinstance(self.name, str):
            return super().in_record(path)
        remedy = "install beside poda the package that provides it"
        return KindUnavailableError(f"{path} uses the kind '{self.name}', which is not installed; {remedy}")


@cache
def built_in_kinds() -> dict[str, EntryPoint]:
    packages = (each.name for each in pkgutil.iter_modules([str(Path(__file__).parent)]) if each.ispkg)
    return {name: EntryPoint(name, f"{__package__}.{name}:KIND", GROUP) for name in packages if name != "shared"}


@cache
def guest_kinds() -> dict[str, EntryPoint]:
    """Those of other packages. None can take a name that is in use, since records go by it."""
    found: dict[str, EntryPoint] = {}
    for each in entry_points(group=GROUP):
        if (holder := built_in_kinds().get(each.name) or found.setdefault(each.name, each)).value != each.value:
            log.warning(f"{_package(each)} is ignored: {_package(holder)} already has a kind called '{each.name}'")
    return found


def _package(entry: EntryPoint) -> str:
    return f"the package {entry.dist.name}" if entry.dist else "poda"


def provider(name: object) -> str:
    """Of the kind so called: poda, or another package."""
    return "poda" if name in built_in_kinds() or name not in guest_kinds() else _package(guest_kinds()[str(name)])


def if_changed(names: Iterable[str]) -> list[str]:
    """What to try when a record no longer agrees with these kinds of other packages."""
    packages = sorted({provider(name) for name in names})
    return [f"if {each} has changed since the exam was made, install the version that made it" for each in packages]


def kind_named(name: object) -> Kind:
    if isinstance(name, str) and (name in built_in_kinds() or name in guest_kinds()):
        return _loaded(name)
    problem = "missing" if name is None else f"{name!r} is not valid"
    advice = suggestion(name, [*built_in_kinds(), *guest_kinds()])
    if name is not None:
        advice += f"{'' if advice.endswith('?') else '.'} If another package provides it, install that beside poda"
    error = KindMissingError(f"kind: {problem}; {advice}")
    error.name = name
    raise error


guests_in_use: set[str] = set()


@cache
def _loaded(name: str) -> Kind:
    if name in built_in_kinds():
        kind: Kind = built_in_kinds()[name].load()
        return kind
    entry = guest_kinds()[name]
    try:
        kind = entry.load()
    except Exception as error:
        faults = [f"importing {entry.value} raised {type(error).__name__}: {error}"]
    else:
        faults = _lacks(kind)
    if faults:
        raise KindUnavailableError(*(f"kind: '{name}', of {_package(entry)}, is broken: {each}" for each in faults))
    guests_in_use.add(name)
    return kind


def _lacks(kind: object) -> list[str]:
    if not (isinstance(kind, type) and issubclass(kind, Problem)):
        return [f"its entry point must name a subclass of generator.kit.Problem, and names {kind!r:.60}"]
    faults = [f"its class has no attribute '{name}'" for name in REQUIRED if not hasattr(kind, name)]
    if isabstract(kind):
        faults += [f"its class has no method '{name}'" for name in sorted(kind.__abstractmethods__)]
    for name, base in (("options_model", Options), ("instance_model", Instance)):
        if not (isinstance(model := getattr(kind, name, base), type) and issubclass(model, base)):
            faults.append(f"its {name} must be a subclass of generator.kit.{base.__name__}")
    if not isinstance(folder := getattr(kind, "templates", Path.cwd()), Path) or not folder.is_absolute():
        faults.append('its templates must be a whole path, such as Path(__file__).with_name("templates")')
    elif not folder.is_dir():
        faults.append(f"its templates, {folder}, are not a folder; check that the package ships them")
    return faults


def every_kind() -> dict[str, Kind]:
    """By name, in order. One that is broken is left out, with a warning."""
    kinds = {}
    for name in (*built_in_kinds(), *guest_kinds()):
        try:
            kinds[name] = kind_named(name)
        except InputError as error:
            log.warning(f"{error.problems[0].removeprefix('kind: ')}; it is left out")
    return dict(sorted(kinds.items(), key=lambda pair: (pair[1].rank, pair[0])))


def generated_kinds() -> list[str]:
    """Those that need no questions from an instructor."""
    return [name for name, kind in every_kind().items() if not issubclass(kind, Written)]


def solved(options: Options, instance: Instance) -> Problem[Any, Any]:
    problem: Problem[Any, Any] = options.kind_class(options, instance)
    return problem


def instance_from(options: Options, stored: object) -> Instance:
    instance: Instance = validated(options.kind_class.instance_model, stored)
    solved(options, instance).check()
    return instance
