"""Finds a game's rolls, character and fight. The packages in this folder are the rules that come with Rulewright.

A game's data says which modules hold each of those parts, under "offers". A module is imported only when asked for.
"""

from __future__ import annotations

import sys

from dicewright.errors import InputError, either

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from dicewright.characters.character import Character
    from dicewright.combat.fight import Fight
    from dicewright.data.gamedata import GameData
    from dicewright.procedures.procedure import Procedure


def procedures_of(game: GameData) -> list[Procedure]:
    """Every procedure of a game. A module gives them as `PROCEDURES`, or makes them in `procedures(game)`."""
    found: list[Procedure] = []
    for module in _modules(game, "rolls"):
        found += module.PROCEDURES if hasattr(module, "PROCEDURES") else module.procedures(game)
    for each in found:
        if "." not in each.id:
            each.id = f"{game.id}.{each.id}"
    return found


def short_id(procedure_id: str) -> str:
    """A procedure's id without its game: "test" for "force9.test"."""
    return procedure_id.rpartition(".")[2]


def find_procedure(game: GameData, name: str) -> Procedure | None:
    """The procedure that an author means by its id, with or without the game.

    A game that uses another's rules keeps that one's ids, so "test" and "mine.test" may both mean "force9.test".
    """
    return _named(procedures_of(game), name, game.id)


def character_class(game: GameData) -> type[Character]:
    modules = _modules(game, "character")
    if not modules:
        raise InputError(f"{game.title} has no rules for characters.")
    found: type[Character] = modules[0].Character
    return found


def fight_class(game: GameData) -> type[Fight]:
    modules = _modules(game, "fight")
    if not modules:
        raise InputError(f"{game.title} has no rules for fights.")
    found: type[Fight] = modules[0].Fight.for_game(game)
    return found


def load(name: str, part: str = "") -> Any:
    """A package that comes with Rulewright, which has PROCEDURES, or a part of it such as "character" or "fight"."""
    package = "dicewright.games." + name
    try:
        _imported(package)
    except ImportError as error:
        if package + "'" not in str(error):
            raise
        raise InputError(f'There are no rules called "{name}".') from None
    return _imported(package + "." + part if part else package)


def procedure(name: str, game: GameData | None = None) -> Procedure:
    """The procedure with a whole id such as "force9.test". Rules that do not come with Rulewright need their `game`."""
    prefix, _, short_name = name.partition(".")
    procedures: Sequence[Procedure] = procedures_of(game) if game else load(prefix).PROCEDURES
    found = _named(procedures, name, game.id if game else prefix)
    if found:
        return found
    from dicewright.spelling import nearest

    known = [short_id(each.id) for each in procedures]
    near = nearest(short_name, known)
    advice = f'Did you mean "{prefix}.{near}"?' if near else f"{prefix} has {either(known, 'and') or 'none'}."
    raise InputError(f'There is no procedure "{name}". {advice}')


def _named(procedures: Sequence[Procedure], name: str, game_id: str) -> Procedure | None:
    short = short_id(name)
    for each in procedures:
        if short_id(each.id) == short and name in (short, each.id, f"{game_id}.{short}"):
            return each
    return None


def _modules(game: GameData, part: str) -> list[Any]:
    return [_imported(name) for name in game.plain["offers"].get(part, ())]


def _imported(name: str) -> Any:
    __import__(name)
    return sys.modules[name]
