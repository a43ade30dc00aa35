"""One fighter, as a tracker shows it."""

from __future__ import annotations

from dicewright.characters import changes, saves
from dicewright.characters.actor import Actor
from dicewright.combat.copying import copier_for
from dicewright.errors import InputError, either
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from dicewright.characters.changes import Changes
    from dicewright.characters.character import Character
    from dicewright.characters.saves import Saved, Shape
    from dicewright.characters.sheet import Section
    from dicewright.data.gamedata import Entry

MOST_NAMED = 4
MOST_BATCHES = 5
MOST_TYPED = 300
NAMED, UNNAMED, HIDDEN = "named", "unnamed", "hidden"


def _typed_value(value: Any, place: str) -> Any:
    """A single value, or the list that an input such as a creature's gear takes."""
    shape = saves.list_of(saves.scalar, MOST_TYPED) if type(value) is list else saves.scalar
    return shape(value, place)


NOTES: dict[str, Shape] = {
    "sheet": saves.text(),
    "seen": saves.one_of(NAMED, UNNAMED, HIDDEN),
    "handed_back": changes.checked,
    "batches": saves.list_of(
        saves.record({"number": saves.whole(1, 1_000_000), "changes": changes.checked}), MOST_BATCHES
    ),
    "typed": saves.map_of(_typed_value, MOST_TYPED),
}
_NESTED = (dict, list)


def some_names(names: list[str], most: int = MOST_NAMED) -> str:
    """A list in words, cut short if it is long: "Ann, Bo, Cy and 9 more"."""
    if len(names) > most:
        names = names[: most - 1] + [_("{count} more").format(count=len(names) - most + 1)]
    return either(names, "and")


class Combatant(Actor):
    """An actor in a fight, made from an entry or from its own copy of a character.

    It overrides nothing of Actor, so on MicroPython too a game's fighter can derive from its own actor and from this.
    """

    counted = True
    """Whether it is one of its side's number. A ship fights for a side, and is not."""
    initiative: int | None = None
    notes: dict[str, Any] = {}
    """Some of NOTES. Copies share it, so it is only changed through `note`."""

    def __init__(self, id: int, side: int, name: str, entry: Entry | None, character: Character | None) -> None:
        self.id = id
        self.side = side
        self.name = name
        self.entry = entry
        self.character = character
        self.acted = False
        """Whether it has had its turn in this round."""
        self.place = 0
        """Where it stands, in a game with distances. Everyone is on one line, and the first side starts at 0."""
        self.timers = ()
        self.notes = {}

    def summary(self) -> str:
        """Its fighting numbers, in one line."""
        raise NotImplementedError

    def stat_block(self) -> list[Section]:
        """Its numbers in full. The buttons name its actions in the fight."""
        return []

    def distance_to(self, other: Combatant) -> int:
        return abs(other.place - self.place)

    @property
    def sheet(self) -> str:
        """What `Fight.add_character` was told of where the character is stored."""
        return str(self.notes.get("sheet", ""))

    @property
    def seen(self) -> str:
        """How the players see it: NAMED, UNNAMED or HIDDEN. A GM-only entry is unnamed until the GM says otherwise."""
        return str(self.notes.get("seen", UNNAMED if self.entry and self.entry["gm"] else NAMED))

    def note(self, name: str, value: Any) -> None:
        self.notes = dict(self.notes)
        self.notes[name] = value

    def as_character(self) -> Character:
        """A new copy of its character, with what this fight has cost and earned."""
        if self.character is None:
            raise InputError(_("{name} has no sheet.").format(name=self.name))
        after = self.character.copy()
        after.keep(self)
        return after

    def changes(self) -> Changes:
        """What `Character.apply_changes` takes: all since it joined, or since `mark_handed_back`."""
        if self.character is None:
            return []
        return changes.between(self._handed_back_state(self.character), self.as_character().state)

    @property
    def batches(self) -> list[dict[str, Any]]:
        """The latest `changes` that were handed back, each with its `number`. A sheet takes those that it lacks."""
        return list(self.notes.get("batches", []))

    def take_over_from(self, earlier: Combatant) -> None:
        """Stand in for a combatant whose character this one's was made from, so that its sheet gets all the changes."""
        self.notes = earlier.notes
        if self.character and earlier.character:
            on_the_sheet = earlier._handed_back_state(earlier.character)
            self.note("handed_back", changes.between(self.character.state, on_the_sheet))

    def mark_handed_back(self) -> None:
        """Move `changes` to a new batch."""
        latest = self.changes()
        if self.character and latest:
            number = self.batches[-1]["number"] + 1 if self.batches else 1
            self.note("batches", (self.batches + [{"number": number, "changes": latest}])[-MOST_BATCHES:])
            self.note("handed_back", changes.between(self.character.state, self.as_character().state))

    def continue_from(self, earlier: Combatant) -> None:
        """Take over what the same character, in the fight before, has and has not handed back."""
        if self.character and earlier.character:
            self.note("sheet", earlier.sheet)
            self.note("batches", earlier.batches)
            known = earlier._handed_back_state(earlier.character)
            self.note("handed_back", changes.between(self.character.state, known))

    def _handed_back_state(self, character: Character) -> Any:
        known = saves.copied(character.state)
        changes.apply(known, self.notes.get("handed_back", []))
        return known

    def copy(self) -> Self:
        return copier_for(self)(self)

    def saved_state(self) -> Saved:
        # A tracker saves after every tap, so plain values are spared the call that would copy them.
        state: Saved = dict(self.SHAPE)
        for name in self.SHAPE:
            value = getattr(self, name)
            state[name] = saves.copied(value) if type(value) in _NESTED else value
        return state

    def restore_state(self, saved: Any) -> None:
        for name, value in saves.record(self.SHAPE, self.ADDED)(saved, self.name).items():
            setattr(self, name, value)

    def save(self) -> Saved:
        saved = {
            "id": self.id,
            "side": self.side,
            "name": self.name,
            "entry": self.entry["id"] if self.entry and "typed" not in self.notes else None,
            "character": self.character.save() if self.character else None,
            "state": self.saved_state(),
        }
        if self.timers:
            saved["timers"] = saves.copied(self.timers)
        if self.notes:
            saved["notes"] = saves.copied(self.notes)
        return saved
