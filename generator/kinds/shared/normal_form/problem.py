"""The base of the kinds that ask for the pure equilibria of a table of payoffs."""

from collections.abc import Iterable

from generator.files.built_in import TEMPLATES
from generator.kinds.shared.normal_form.game import Cell, NormalForm
from generator.model.abilities import Customisable, InPlace, Sampled
from generator.model.fields import Subset
from generator.model.problem import KindInstance, KindOptions


class NormalFormProblem(
    Customisable[KindOptions, KindInstance], Sampled[KindOptions, KindInstance], InPlace[KindOptions, KindInstance]
):
    """Its subclasses inherit the wording of pure equilibria, and the mistake `other_payoff`."""

    templates = TEMPLATES / "kinds/shared/normal_form"


def cells_field(name: str, game: NormalForm, cells: Iterable[Cell]) -> Subset:
    return Subset(name, frozenset(map(game.name, cells)), list(map(game.name, game.cells)))
