"""A game given state by state, as exam.json stores it."""

from typing import Self

from pydantic import model_validator

from generator.games.game import MAX, Player
from generator.games.trace import Order
from generator.games.tree import Tree
from generator.kinds.shared.adversarial.options import AdversarialOptions
from generator.model.instance import Instance, StaticValue


class TreeInstance(Instance):
    """`depth` and `order` repeat the options, for `poda solve`. `rows` are a table's, if some have no value."""

    root: str
    root_player: Player = MAX
    children: dict[str, list[str]]
    values: dict[str, StaticValue]
    depth: int | None = None
    order: Order = "given"
    rows: list[str] | None = None
    players: dict[str, Player] = {}  # noqa: RUF012

    @model_validator(mode="after")
    def _has_a_move(self) -> Self:
        if not self.children.get(self.root):
            raise ValueError(f"the root, {self.root}, has no successors")
        return self

    @classmethod
    def of(cls, tree: Tree, options: AdversarialOptions | None = None) -> Self:
        children = {state: list(children) for state, children in tree.children.items() if children}
        instance = cls.model_construct(
            root=tree.root, root_player=tree.root_player, children=children, values=dict(tree.values)
        )
        if tree.players:
            instance = instance.model_copy(update={"players": dict(tree.players)})
        return instance.model_copy(update={"depth": options.depth, "order": options.order}) if options else instance

    @property
    def tree(self) -> Tree:
        return Tree(self.root, self.children, self.values, self.root_player, players=self.players)

    @property
    def identity(self) -> str:
        return self.model_dump_json(
            include={"root", "root_player", "children", "values"} | ({"players"} if self.players else set())
        )
