"""One fighter, as a tracker shows it."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.errors import either

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Self

    from dicewright.characters.character import Character
    from dicewright.characters.saves import Saved, Shape
    from dicewright.characters.sheet import Track
    from dicewright.data.gamedata import Entry

MOST_NAMED = 4
_NESTED = (dict, list)


def some_names(names: list[str]) -> str:
    """A list in words, cut short if it is long: "Ann, Bo, Cy and 9 more"."""
    if len(names) > MOST_NAMED:
        names = names[: MOST_NAMED - 1] + [f"{len(names) - MOST_NAMED + 1} more"]
    return either(names, "and")


def choices_of(combatants: Sequence[Combatant]) -> list[tuple[str, str]]:
    """The choices of an input that picks among them."""
    return [(str(each.id), each.name) for each in combatants]


class Combatant:
    """One fighter, made from an entry or from its own copy of a character. The attributes in SHAPE change in play."""

    SHAPE: Mapping[str, Shape] = {}
    ADDED: Mapping[str, object] = {}
    """The fields of SHAPE that older saves lack, each with the value that they then take."""

    def __init__(self, id: int, side: int, name: str, entry: Entry | None, character: Character | None) -> None:
        self.id = id
        self.side = side
        self.name = name
        self.entry = entry
        self.character = character

    @property
    def down(self) -> bool:
        """Whether it is out of the fight."""
        raise NotImplementedError

    def summary(self) -> str:
        """Its fighting numbers, in one line."""
        raise NotImplementedError

    def tracks(self) -> list[Track]:
        """Its health first, then such things as ammunition."""
        raise NotImplementedError

    def conditions(self) -> list[str]:
        """Short labels, each with its timer if it has one."""
        raise NotImplementedError

    def as_character(self) -> Character:
        """A new copy of its character, with what this fight has cost and earned."""
        raise NotImplementedError

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(twin, name, saves.copied(value) if name in self.SHAPE else value)
        return twin

    def save(self) -> Saved:
        # A tracker saves after every tap, so plain values are spared the call that would copy them.
        own = self.__dict__
        state = {name: saves.copied(own[name]) if isinstance(own[name], _NESTED) else own[name] for name in self.SHAPE}
        return {
            "id": self.id,
            "side": self.side,
            "name": self.name,
            "entry": self.entry["id"] if self.entry else None,
            "character": self.character.save() if self.character else None,
            "state": state,
        }
