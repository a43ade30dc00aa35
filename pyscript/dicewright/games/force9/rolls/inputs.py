"""The inputs that several procedures and actions ask for."""

from __future__ import annotations

from dicewright.games.force9 import skills
from dicewright.rules import Input, Values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.games.force9.game_types import Game, Weapon

FOES = ("bug", "human")
WIDEST = 100
WIDTH = Input("width", "Width in meters", default=0, low=0, high=WIDEST)
EXTRA_DICE = Input("modifier", "Extra dice", default=0, low=-20, high=20, advanced=True)


def pool_input(name: str, label: str, **more: Any) -> Input:
    return Input(name, label, low=0, high=200, **more)


def body_input(name: str, label: str, **more: Any) -> Input:
    return Input(name, label, low=1, high=200, **more)


def need_input(**more: Any) -> Input:
    return Input("need", "Successes needed", low=1, high=200, kinds=["difficulty"], field="successes", **more)


def marine_input(name: str, label: str, weapon_input: str = "", **more: Any) -> Input:
    """A pool for which a ready-made marine's name stands for their skill with a weapon, or else for Gun Combat."""

    def worth(game: Game, values: Values) -> int:
        weapon: Weapon | None = values.get(weapon_input)
        skill = game.find(weapon["skill"] if weapon else "gun-combat", "skill")
        training = skills.training_of(game, values[name + "_entry"])
        return training.pool(skill) if skill else training.dice("balance")

    return pool_input(name, label, kinds=["marine"], field="balance_dice", worth=worth, **more)
