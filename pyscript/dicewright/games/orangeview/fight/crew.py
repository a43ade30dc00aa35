"""Who does what aboard one ship."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.terms import unless_zero
from dicewright.games.orangeview.rolls.vehicles import helm_skill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.entries import Duty
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.games.orangeview.fight.ship import Ship
    from dicewright.games.orangeview.mechanics.terms import Terms


class Crew:
    """Those who have not chosen a post take the one that they are best at. A pilot who is alone also works the guns."""

    def __init__(self, ship: Ship, aboard: list[Fighter]) -> None:
        self.ship = ship
        self.engineers = [each for each in aboard if not each.down]
        skill = helm_skill(ship.vehicle)
        self.pilot = self._fill_post("pilot", skill)
        self.gunner = self._fill_post("gunner", "gunnery") or self.pilot
        self.flying: Terms = (self.pilot.terms(skill) if self.pilot else []) + unless_zero("MV", ship.vehicle["mv"])
        self.shooting: Terms = self.gunner.terms("gunnery") if self.gunner else []

    def open_duties(self, tailed: bool) -> list[Duty]:
        """The duties that nobody has tried in this phase, the most pressing first."""
        needs = ("shields", "position", "attack") if tailed else ("position", "attack", "shields")
        untried = [duty for duty in self.ship.all_duties if duty["id"] not in self.ship.duties]
        return [duty for need in needs for duty in untried if duty["helps"] == need]

    def roster(self) -> str:
        posts = [("helm", self.pilot), ("guns", self.gunner)]
        if self.pilot is self.gunner:
            posts = [("helm and guns", self.pilot)]
        posts += [("engineering", each) for each in self.engineers]
        return f"{self.ship.name}: " + (", ".join([f"{who.name} ({post})" for post, who in posts if who]) or "no crew")

    def _fill_post(self, post: str, skill: str) -> Fighter | None:
        free = self.engineers
        candidates = [each for each in free if each.post == post] or [each for each in free if not each.post]
        if not candidates:
            return None
        chosen = max(candidates, key=lambda each: each.bonus(skill))
        free.remove(chosen)
        return chosen
