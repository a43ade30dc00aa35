"""A field with a level in each entry of a kind, such as skills."""

from __future__ import annotations

from dicewright.characters.declared.fields.base import Item, name_in_formulas
from dicewright.characters.declared.fields.holdings import Holding
from dicewright.characters.declared.play.steps import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.formulas.evaluation import Tree

# Parts that no formula can name. Reading them through the actor lets it remember them.
_TRAINED = "(trained)"
_NOW = "(now)"


class Levels(Holding):
    """A number for each entry, stored under the entry's field `keys`.

    Every entry starts at `usual`. If that is 0, only the levels above 0 are stored.
    """

    keys = "id"
    usual = 0
    listed_by = ""
    """The package's list of its entries, if they are not just those of its kinds."""
    adds: Tree | None = None
    note: Tree | None = None
    taps: Sequence[tuple[str, str]] = ()
    """The actions that a row offers, each with the input that is given the row's key."""

    def of_kinds(self, game: GameData) -> list[Entry]:
        return [entry for kind in self.kinds for entry in game.of_kind(kind)]

    def entries(self, actor: DeclaredActor) -> list[Entry]:
        if not self.listed_by:
            return self.of_kinds(actor.game)
        listed: list[Entry] = actor.package.find(self.listed_by)()
        return listed

    def from_entry(self, game: GameData, entry: Entry) -> Any:
        """An entry may give them as a map, or each as a field of its own."""
        given = entry.get(self.name) or {}
        levels = {}
        for each in self.of_kinds(game):
            key = each[self.keys]
            level = given.get(each["id"]) if self.name in entry else entry.get(key)
            if type(level) is int or self.usual:
                levels[key] = level if type(level) is int else self.usual
        return levels

    def trained(self, actor: DeclaredActor) -> Mapping[str, int]:
        """Each level with its advances, but without what gear and conditions add for now."""
        levels: Mapping[str, int] = actor[f"{self.name}.{_TRAINED}"]
        return levels

    def levels(self, actor: DeclaredActor) -> Mapping[str, int]:
        levels: Mapping[str, int] = actor[f"{self.name}.{_NOW}"]
        return levels

    def read(self, actor: DeclaredActor, part: str) -> Any:
        if part == _TRAINED:
            return self._with_advances(actor)
        if part == _NOW:
            return self._with_bonuses(actor)
        return sum([level for key, level in self.levels(actor).items() if part in ("total", name_in_formulas(key))])

    def _with_advances(self, actor: DeclaredActor) -> dict[str, int]:
        own = actor.state[self.name]
        where, prefix = actor.advance_record(self.name + ".")
        raised = actor.state.get(where, {})
        keys = [entry[self.keys] for entry in self.entries(actor)]
        levels = {key: own.get(key, self.usual) + raised.get(prefix + key, 0) for key in keys}
        if self.adds is not None:
            adds = actor.layout.formula(self.adds)
            play = Play(actor)
            for item in actor.known_items(self):
                levels[item.key] += int(adds(play.at(item, levels[item.key])))
        return levels

    def _with_bonuses(self, actor: DeclaredActor) -> dict[str, int]:
        levels = dict(self.trained(actor))
        bonuses = [pair for given in actor.granted(self.name) for pair in given.items()]
        for name in actor.layout.modifiers:
            head, __, key = name.partition(".")
            if head == self.name:
                bonuses.append((key, actor.modifier(name)))
        for key, bonus in bonuses:
            if key in levels:
                levels[key] += bonus
        return levels

    def items(self, actor: DeclaredActor) -> list[Item]:
        items = [Item(self, entry[self.keys], entry) for entry in self.entries(actor)]
        lost = set(actor.state[self.name]) - {item.key for item in items}
        return items + [Item(self, key, None) for key in sorted(lost)]

    def without(self, value: Any, key: str) -> Any:
        return {name: level for name, level in value.items() if name != key}
