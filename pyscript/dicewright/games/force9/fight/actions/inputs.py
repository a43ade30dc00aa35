"""The inputs that several of a fight's actions ask for."""

from __future__ import annotations

from dicewright.games.force9.attacks import FARTHEST
from dicewright.rules import Input
from dicewright.rules.combat import choices_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    from dicewright.games.force9.fight.fighter import Fighter

    class PlaceValues(TypedDict):
        place: int
        cover: bool


def fighter_input(name: str, label: str, fighters: list[Fighter], **more: Any) -> Input:
    """A choice among fighters, whose value is an id as text."""
    return Input(name, label, "choice", choices=choices_of(fighters), **more)


def place_inputs(place: int, cover: bool, low: int = 0, high: int = FARTHEST) -> list[Input]:
    meters = Input("place", "Meters from the marines' start", default=place, low=max(0, low), high=min(FARTHEST, high))
    return [meters, Input("cover", "Behind cover", "bool", default=cover)]
