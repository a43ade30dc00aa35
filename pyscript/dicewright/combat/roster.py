"""Who is in a fight, and how they join it: from an entry, from a sheet, or typed in on the spot."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.characters.character import Character
from dicewright.combat.combatant import NOTES, Combatant
from dicewright.errors import InputError, LimitError
from dicewright.language import _
from dicewright.procedures.inputs import Input
from dicewright.procedures.values import read_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any, Generic

    from typing_extensions import TypeVar

    from dicewright.data.gamedata import Entry, GameData

    T = TypeVar("T")
    C = TypeVar("C", bound=Combatant, default=Any)
    """The game's own subclass of Combatant."""
else:
    # MicroPython has no generic classes.
    C = Combatant
    Generic = {C: object}

MOST_A_SIDE = 60


class Roster(Generic[C]):
    """Two sides, numbered 0 and 1."""

    CHARACTER: type[Character] = Character
    SIDES = ("Players", "Opponents")
    KINDS: Sequence[str] = ()
    """The kinds of entry that can fight."""
    TYPED: Sequence[Input] = ()
    """What is asked, besides a name, of a combatant that is typed in on the spot. None can be, if it is empty."""

    def __init__(self, game: GameData) -> None:
        self.game = game
        self.combatants: list[C] = []
        self.last_id = 0
        self._by_entry: dict[str, Any] = {}

    def enlist(self, id: int, side: int, name: str, entry: Entry | None, character: Character | None) -> C:
        """Make a combatant from an entry or, if there is none, from a character."""
        raise NotImplementedError

    def typed_inputs(self) -> list[Input]:
        return [Input("name", _("Name"), "text")] + list(self.TYPED) if self.TYPED else []

    def typed_entry(self, values: dict[str, Any]) -> Entry:
        """The "kind" and the fields of an entry for the checked values of `typed_inputs`."""
        raise NotImplementedError

    def mend(self) -> None:
        """Drop references to combatants who are not there, after one is removed or a save is opened."""

    def once_for(self, entry: Entry, make: Callable[[], T]) -> T:
        """What `make` gave for the first combatant of this entry. The others, and all copies, share it."""
        if entry["id"] not in self._by_entry:
            self._by_entry[entry["id"]] = make()
        made: T = self._by_entry[entry["id"]]
        return made

    def add(self, name: str | Entry, count: int = 1, side: int | None = None) -> list[C]:
        """Add several of an entry, numbered. Ready-made characters join side 0 and others side 1, unless told."""
        entry = self.game.entry(name if isinstance(name, str) else name["id"], self.KINDS)
        ready_made = self.game.kind(entry["kind"])["character"]
        usual_side = 0 if ready_made else 1
        side = self.checked_side(count, usual_side if side is None else side)
        character = self.CHARACTER.from_entry(self.game, entry) if ready_made else None
        source = None if character else entry
        return [self._join(side, entry["name"], source, character, count > 1) for __ in range(count)]

    def add_character(self, character: Character, side: int = 0, sheet: str = "") -> C:
        """Add a copy: nothing that happens here touches the player's sheet. `sheet` says where that is stored."""
        own = self.CHARACTER.load(self.game, character.save())
        combatant = self._join(self.checked_side(1, side), own.name, None, own, False)
        if sheet:
            combatant.note("sheet", NOTES["sheet"](sheet, "sheet"))
        return combatant

    def add_typed(self, values: Mapping[str, Any], count: int = 1, side: int = 1) -> list[C]:
        """Add several of someone who is in no entry, given values for `typed_inputs`."""
        typed = {name: value["id"] if isinstance(value, dict) else value for name, value in values.items()}
        entry = self.entry_typed_as(typed)
        side = self.checked_side(count, side)
        added = [self._join(side, entry["name"], entry, None, count > 1) for __ in range(count)]
        for each in added:
            each.note("typed", typed)
        return added

    def remove(self, who: int) -> None:
        self.combatants.remove(self.combatant(who))
        self.mend()

    def combatant(self, who: int) -> C:
        # Until someone is removed, each stands at the place of its id.
        if 0 < who <= len(self.combatants) and self.combatants[who - 1].id == who:
            return self.combatants[who - 1]
        for each in self.combatants:
            if each.id == who:
                return each
        raise InputError(_("Nobody in this fight has the number {who}.").format(who=who))

    def side(self, side: int) -> list[C]:
        return [each for each in self.combatants if each.side == side]

    def standing(self, side: int) -> list[C]:
        return [each for each in self.combatants if each.side == side and each.counted and not each.down]

    def nearest_foe(self, combatant: C) -> C | None:
        foes = self.standing(1 - combatant.side)
        return min(foes, key=combatant.distance_to) if foes else None

    def checked_side(self, count: int, side: int) -> int:
        """The side, if it has room for so many more."""
        if side not in (0, 1):
            raise InputError(
                _("A side is 0 ({first}) or 1 ({second}), not {side}.").format(
                    first=self.SIDES[0], second=self.SIDES[1], side=side
                )
            )
        if count < 1:
            raise InputError(_("Add at least 1, not {count}.").format(count=count))
        total = count + len(self.side(side))
        if total > MOST_A_SIDE:
            raise LimitError(
                _("A side holds at most {most}, and this would make {total}.").format(most=MOST_A_SIDE, total=total)
            )
        return side

    def entry_typed_as(self, typed: Mapping[str, Any]) -> Entry:
        inputs = self.typed_inputs()
        if not inputs:
            raise InputError(_("In {game}, combatants cannot be typed in.").format(game=self.game.title))
        values = read_inputs(inputs, self.game, typed, _("A combatant"))
        name = " ".join(values["name"].split())
        if not saves.is_printable(name):
            raise InputError(_("A name is plain text."))
        # Games keep what they work out for an entry under its id, so different numbers need different ids.
        id = "typed " + " ".join([f"{key}={typed[key]}" for key in sorted(typed)])
        entry: Entry = {"id": id, "name": name, "aliases": [], "summary": "", "gm": False, "tags": []}
        entry.update(self.typed_entry(values))
        return entry

    def _join(self, side: int, name: str, entry: Entry | None, character: Character | None, numbered: bool) -> C:
        name = name[: saves.LONGEST_NAME - 4]
        taken = [each.name for each in self.combatants]
        if numbered or name in taken or name + " 1" in taken:
            number = 2 if name in taken else 1
            while f"{name} {number}" in taken:
                number += 1
            name = f"{name} {number}"
        combatant = self.enlist(self.last_id + 1, side, name, entry, character)
        self.last_id += 1
        self.combatants.append(combatant)
        return combatant
