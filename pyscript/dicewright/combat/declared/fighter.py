"""A declared actor in a fight: the same actor as on a sheet, with its place in the round."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.characters.declared.fields.holdings import Holding
from dicewright.characters.declared.play.actor import LARGEST, DeclaredActor
from dicewright.characters.declared.sheets.rows import sections_of, set_as_tiles, value_rows
from dicewright.combat.combatant import Combatant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from dicewright.characters.character import Character
    from dicewright.characters.declared.fields.base import Item
    from dicewright.characters.saves import Saved
    from dicewright.characters.sheet import Section
    from dicewright.data.gamedata import Entry

MOST_IN_A_SUMMARY = 5
# No field or condition can have this name.
_WEAPONS = "(weapons)"
_STATE = {
    "used": saves.map_of(saves.whole(0, 2 * LARGEST), 200),
    "changed": saves.map_of(saves.unchecked, 200),
    "initiative": saves.maybe(saves.whole(-LARGEST, LARGEST)),
    "acted": saves.flag,
    "attacks_made": saves.whole(0, LARGEST),
    "last_attack": saves.list_of(saves.text(2 * saves.LONGEST_NAME + 200), 2),
}


class Fighter(DeclaredActor, Combatant):
    """`fresh` is the actor as it joined, which those of one entry share. `initiative` is None until it has begun."""

    def __init__(
        self, id: int, side: int, name: str, entry: Entry | None, character: Character | None, fresh: DeclaredActor
    ) -> None:
        Combatant.__init__(self, id, side, name, entry, character)
        DeclaredActor.__init__(self, fresh.layout, name, fresh.state)
        self.known_by_conditions = fresh.known_by_conditions
        self.notice_change()
        self.fresh = fresh
        self.initiative = None
        self.attacks_made = 0
        self.last_attack: Sequence[str] = ()
        """The weapon and the target that the GM last chose for it."""

    def weapons(self) -> list[Item]:
        """What it could attack with, loaded or not."""
        if _WEAPONS not in self.known:
            fields = [self.layout.by_name[name] for name in self.layout.compiled["weapons"]]
            items = [item for field in fields for item in self.items(field)]
            self.known[_WEAPONS] = [item for item in items if not item.stowed and self.is_weapon(item)]
        weapons: list[Item] = self.known[_WEAPONS]
        return weapons

    def summary(self) -> str:
        fields = [field for field in self.layout.shown_fields() if field.name in self.layout.compiled["line"]]
        numbers = [f"{field.label} {field.in_words(self[field.name])}" for field in fields if self[field.name] != ""]
        return ", ".join(numbers[:MOST_IN_A_SUMMARY] + [weapon.name for weapon in self.weapons()[:2]])

    def stat_block(self) -> list[Section]:
        fields = [field for field in self.layout.shown_fields() if field.name != "name" and field.type != "prose"]
        filled = [field for field in fields if isinstance(field, Holding) or self[field.name] not in ("", None)]
        sections = [section for section in sections_of(filled, lambda field: value_rows(self, field)) if section.rows]
        for section in sections:
            set_as_tiles(section)
        return sections

    def saved_state(self) -> Saved:
        joined = self.fresh.state
        changed = {}
        if self.state is not joined:
            changed = {name: saves.copied(value) for name, value in self.state.items() if value != joined[name]}
        state = {
            "used": dict(self.used),
            "changed": changed,
            "initiative": self.initiative,
            "acted": self.acted,
            "attacks_made": self.attacks_made,
            "last_attack": list(self.last_attack),
        }
        if self.SHAPE:
            state.update(Combatant.saved_state(self))
        return state

    def restore_state(self, saved: Any) -> None:
        """A field that the game has renamed is followed, and one that it no longer has is no part of the fight."""
        shape = dict(_STATE)
        shape.update(self.SHAPE)
        state = saves.record(shape, self.ADDED)(saved, self.name)
        for name in ["initiative", "acted", "attacks_made", "last_attack"] + list(self.SHAPE):
            setattr(self, name, state[name])
        used = dict(self.used)
        for track in self.layout.tracks:
            for name in list(track.was) + [track.name]:
                used[track.name] = state["used"].get(name, used[track.name])
        self.used = used
        if any(used[each.name] != self.fresh.used[each.name] for each in self.layout.tracks if not each.takes_damage):
            self.forget_values()
        self.notice_change()
        for field in self.layout.fields if state["changed"] else ():
            for name in list(field.was) + [field.name]:
                if name in state["changed"] and field.stored:
                    self.store(field.name, field.shape()(field.converted(state["changed"][name]), self.name))
