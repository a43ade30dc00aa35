"""Fields that hold entries: one, a list, or an inventory."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.characters.declared.fields.base import Field, Item
from dicewright.spelling import fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.formulas.evaluation import Tree

MOST_OF_AN_ITEM = 9999
EQUIPPED = "equipped."


class Holding(Field):
    """In a formula, `count` is how many it holds, and any other part is the sum of that field over them."""

    def read(self, actor: DeclaredActor, part: str) -> Any:
        items = actor.items(self)
        if part.startswith(EQUIPPED):
            return sum([item.get(part[len(EQUIPPED) :]) or 0 for item in items if not item.stowed])
        if part == "count":
            return sum([item.count for item in items])
        return sum([item.count * (item.get(part) or 0) for item in items])

    def item(self, game: GameData, id: str) -> Item:
        return Item(self, id, game.find(id, self.kinds))


class Reference(Holding):
    def read(self, actor: DeclaredActor, part: str) -> Any:
        if not part:
            return actor.state[self.name]
        for item in actor.items(self):
            return item.read(actor, part)
        return 0

    def converted(self, value: Any) -> Any:
        return value[0] if type(value) is list and len(value) == 1 else value

    def items(self, actor: DeclaredActor) -> list[Item]:
        id = actor.state[self.name]
        return [self.item(actor.game, id)] if id else []

    def without(self, value: Any, key: str) -> Any:
        return None if value == key else value


class Picks(Holding):
    """A list of entries. A new character takes `pick` of them, `among` those that another field's entry lists."""

    pick: Tree | None = None
    among: Sequence[str] = ()

    def converted(self, value: Any) -> Any:
        return [value] if type(value) is str else value

    def items(self, actor: DeclaredActor) -> list[Item]:
        ids = list(actor.state[self.name])
        ids += [id for id in self.granted(actor) if id not in ids]
        return [self.item(actor.game, id) for id in ids]

    def granted(self, actor: DeclaredActor) -> list[str]:
        return [id for given in actor.granted(self.name) for id in self.converted(given)]

    def open_entries(self, actor: DeclaredActor) -> list[Entry]:
        """What may be picked."""
        entries = [entry for kind in self.kinds for entry in actor.game.of_kind(kind)]
        if self.among:
            holder = actor.layout.field(self.among[0])
            listed = [id for item in actor.items(holder) for id in item.get(self.among[1]) or ()]
            entries = [entry for entry in entries if entry["id"] in listed]
        granted = self.granted(actor)
        return [entry for entry in entries if entry["id"] not in granted]

    def without(self, value: Any, key: str) -> Any:
        return [id for id in value if id != key]


class Records(Holding):
    """A list in a creature's stat block, such as its attacks."""

    def items(self, actor: DeclaredActor) -> list[Item]:
        records = actor.state[self.name]
        return [Item(self, f"{self.label} {number}", each) for number, each in enumerate(records, 1)]


class Inventory(Holding):
    """Things by id, or by name if a player typed them, and then with their `own` values.

    `uses` names the field of an entry that says how often it can be used. `asks` describes the values to type.
    """

    uses = ""
    asks: Sequence[dict[str, Any]] = ()
    stows = False
    """Whether it matters if an item is equipped."""

    def converted(self, value: Any) -> Any:
        if type(value) is not list or not all(type(id) is str for id in value):
            return value
        held: dict[str, Any] = {}
        for id in value:
            held = self.with_more(held, id, 1)
        return held

    def items(self, actor: DeclaredActor) -> list[Item]:
        ranked = []
        for key, held in actor.state[self.name].items():
            item = self.item(actor.game, key) if held["own"] is None else Item(self, key, held["own"])
            item.count = held["count"]
            item.stowed = held["stowed"]
            if self.uses and item.get(self.uses):
                item.uses = item.get(self.uses) * item.count
                item.uses_left = max(0, item.uses - held["used"])
            ranked.append((fold(item.name), key, item))
        return [item for _, _, item in sorted(ranked, key=lambda each: each[:2])]

    def with_more(self, value: Any, key: str, count: int, own: dict[str, Any] | None = None) -> Any:
        """Its stored value with more of an item or, for a negative count, fewer."""
        held = value.get(key) or {"count": 0, "used": 0, "stowed": False, "own": own}
        total = min(MOST_OF_AN_ITEM, held["count"] + count)
        return self.with_changed(value, key, held, "count", total) if total > 0 else self.without(value, key)

    def with_changed(self, value: Any, key: str, held: Mapping[str, Any], name: str, new: Any) -> Any:
        changed = dict(value)
        changed[key] = saves.filled_in({name: new}, held)
        return changed

    def without(self, value: Any, key: str) -> Any:
        return {name: held for name, held in value.items() if name != key}
