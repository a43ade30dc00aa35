"""Choices left to the dice when a character is made by chance."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    from dicewright.data.gamedata import GameData
    from dicewright.dice.sources import Source

    T = TypeVar("T")


def pick(source: Source, choices: Sequence[T]) -> T:
    return choices[source.roll(1, len(choices))[0] - 1] if len(choices) > 1 else choices[0]


def pick_name(game: GameData, source: Source) -> str | None:
    """A name from the game's roster, if it has one."""
    roster = game.find("names", "roster")
    if not (roster and roster["given"] and roster["family"]):
        return None
    return f"{pick(source, roster['given'])} {pick(source, roster['family'])}"
