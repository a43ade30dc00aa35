"""The rules of the games, one package each, imported only when asked for."""

from __future__ import annotations

import sys

from dicewright.errors import InputError, either

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.procedures.procedure import Procedure

NAMES = ("force9", "orangeview")


def load(name: str, part: str = "") -> Any:
    """A game's package, which has PROCEDURES, or a part of it such as "character" or "fight"."""
    if name not in NAMES:
        raise InputError(f'There are no rules called "{name}". Choose from {either(NAMES)}.')
    module = f"dicewright.games.{name}" + ("." + part if part else "")
    __import__(module)
    return sys.modules[module]


def procedure(name: str) -> Procedure:
    """The procedure with a whole id such as "force9.test"."""
    procedures: list[Procedure] = load(name.split(".")[0]).PROCEDURES
    for each in procedures:
        if each.id == name:
            return each
    from dicewright.spelling import nearest

    game = name.split(".")[0]
    known = [each.id[len(game) + 1 :] for each in procedures]
    near = nearest(name[len(game) + 1 :], known)
    advice = f'Did you mean "{game}.{near}"?' if near else f"{game} has {either(known, 'and')}."
    raise InputError(f'There is no procedure "{name}". {advice}')
