"""What follows from the shape of a roll's formulas: their size, their depth and the dice behind them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from dicewright.formulas.evaluation import branches
from dicewright.formulas.parser import POOL_FUNCTIONS

if TYPE_CHECKING:
    from dicewright.formulas.evaluation import Tree


class Measures:
    """The size and the depth of a tree, with those of the dice and formulas that it uses."""

    def __init__(self, lets: Mapping[str, Tree], uses: Mapping[str, list[str]]) -> None:
        self._lets = lets
        self._uses = uses
        self._known: dict[str, tuple[int, int]] = {}

    def of(self, tree: Tree) -> tuple[int, int]:
        inner = [self.of(branch) for branch in branches(tree)]
        if isinstance(tree, list) and tree[0] in ("name", *POOL_FUNCTIONS):
            inner.append(self._of_name(tree[1]))
        return 1 + sum(size for size, _ in inner), 1 + max((depth for _, depth in inner), default=0)

    def _of_name(self, name: str) -> tuple[int, int]:
        if name not in self._uses:
            return 0, 0
        if name not in self._known:
            slots: Tree = ["max", *(["name", used] for used in self._uses[name])]
            self._known[name] = self.of(self._lets.get(name, slots))
        return self._known[name]


def subtrees(tree: Tree) -> Iterator[Tree]:
    yield tree
    for branch in branches(tree):
        yield from subtrees(branch)


def dice_behind(dice: list[str], uses: Mapping[str, list[str]]) -> dict[str, list[str]]:
    """For each name that depends on dice, those dice."""
    behind: dict[str, list[str]] = {}
    for name in dice:
        users = [name]
        for used in users:
            users += [user for user, names in uses.items() if used in names and user not in users]
        for user in users:
            behind.setdefault(user, []).append(name)
    return behind
