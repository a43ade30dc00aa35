"""What the actions of a fight share: whom they are done to, and how they tell of it."""

from __future__ import annotations

from dicewright.combat.combatant import choices_of
from dicewright.games.force9.attacks import FARTHEST
from dicewright.games.force9.fight.resolver import Referee
from dicewright.procedures.procedure import Input, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.dice.sources import Source
    from dicewright.games.force9.fight import Fight
    from dicewright.games.force9.fight.fighter import Fighter


class Turn:
    """One fighter in one fight, as the subject of an action."""

    def __init__(self, fight: Fight, fighter: Fighter) -> None:
        self.fight = fight
        self.fighter = fighter

    def named(self, id: str) -> Fighter:
        fighter: Fighter = self.fight.combatant(int(id))
        return fighter

    def spend(self) -> None:
        """Use up the round on something other than an attack. Between fights, nobody counts rounds."""
        self.fighter.order, self.fighter.going = None, None
        self.fighter.acted = self.fight.outcome() is None

    def told(self, source: Source, line: str) -> Result:
        referee = Referee(self.fight, source)
        referee.tell(line)
        return logged(referee)


def logged(referee: Referee, verdict: str = "", outcome: str | None = None) -> Result:
    """Write what happened into the fight's log. Without a verdict, the last line is one."""
    for line in referee.lines:
        referee.fight.note(line)
    steps = referee.lines if verdict else referee.lines[:-1]
    options = ["burst"] if referee.saw_a_burst else []
    return Result(verdict or referee.lines[-1], outcome=outcome, groups=referee.groups, steps=steps, options=options)


def who_input(name: str, label: str, fighters: list[Fighter], **more: Any) -> Input:
    return Input(name, label, "choice", choices=choices_of(fighters), **more)


def place_inputs(place: int, cover: bool, low: int = 0, high: int = FARTHEST) -> list[Input]:
    meters = Input("place", "Meters from the marines' start", default=place, low=max(0, low), high=min(FARTHEST, high))
    return [meters, Input("cover", "Behind cover", "bool", default=cover)]
