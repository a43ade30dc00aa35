"""Sets up a fight of any game from names, characters and an adventure's encounter."""

from __future__ import annotations

from dicewright.characters.character import Character
from dicewright.combat.fight import MOST_A_SIDE
from dicewright.errors import InputError, LimitError
from dicewright.games import fight_class
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, TypeAlias

    from dicewright.combat.fight import Fight
    from dicewright.data.gamedata import Entry, GameData

    Who: TypeAlias = str | Character
    Side: TypeAlias = Sequence[Who | tuple[Who, int]]


def party(game: GameData, size: int | None = None) -> list[str]:
    """The ids of the ready-made characters in order. A larger party starts on them again."""
    ready = [entry["id"] for entry in Character.ready_made(game) if not entry["gm"]]
    if size is None:
        return ready[:MOST_A_SIDE]
    _check_count(size)
    if not ready:
        raise InputError(_("{game} has no ready-made characters.").format(game=game.title))
    return [ready[place % len(ready)] for place in range(size)]


def opponents(game: GameData) -> list[Entry]:
    """The entries of the game's usual kind of opponent."""
    kinds = [kind for kind in fight_class(game).KINDS if not game.kind(kind)["character"]]
    return game.of_kind(kinds[0]) if kinds else []


def find_fighter(game: GameData, name: str) -> Entry:
    """The entry with this name, which may be a plural, among those that can fight."""
    kinds = fight_class(game).KINDS
    singular = game.find(name[:-1], kinds) if name.endswith("s") else None
    return game.find(name, kinds) or singular or game.entry(name, kinds)


def line_up(
    game: GameData,
    first: Side,
    second: Side = (),
    switches: Mapping[str, Any] | None = None,
    encounter: str | None = None,
) -> Fight:
    """A side lists names and characters, each alone or as `(name, count)`.

    An encounter brings its own opponents and switches, scaled to the characters on the first side.
    """
    rules = fight_class(game)
    sides = [[_member(game, rules, each) for each in side] for side in (first, second)]
    if encounter:
        characters = [who for who, count in sides[0] if isinstance(who, Character) for __ in range(count)]
        sides[0] = [(who, count) for who, count in sides[0] if not isinstance(who, Character)]
        fight = rules.from_encounter(game, game.entry(encounter, "encounter"), characters, switches)
    else:
        fight = rules(game, switches)
    for side, members in enumerate(sides):
        for who, count in members:
            if isinstance(who, Character):
                for __ in range(count):
                    fight.add_character(who, side)
            else:
                fight.add(who, count, side)
    return fight


def _member(game: GameData, rules: type[Fight], given: Who | tuple[Who, int]) -> tuple[Character | Entry, int]:
    who, count = given if isinstance(given, tuple) else (given, 1)
    _check_count(count)
    if isinstance(who, Character):
        return who, count
    entry = find_fighter(game, who)
    return rules.CHARACTER.from_entry(game, entry) if game.kind(entry["kind"])["character"] else entry, count


def _check_count(count: int) -> None:
    if not 1 <= count <= MOST_A_SIDE:
        raise LimitError(_("A side holds 1 to {most}, not {count}.").format(most=MOST_A_SIDE, count=count))
