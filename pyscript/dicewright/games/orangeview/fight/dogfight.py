"""Two crewed ships. Each phase the engineers work, the pilots roll for position, and the winner shoots or flees."""

from __future__ import annotations

from dicewright.games.orangeview.fight.ship import Crew
from dicewright.games.orangeview.fight.state import SURPRISE
from dicewright.games.orangeview.kinds import DIFFICULTIES, MODIFIERS, SYSTEMS
from dicewright.games.orangeview.mechanics.action_roll import HIT_OR_MISS, PASS_OR_FAIL, Attempt, RolledAttempt
from dicewright.games.orangeview.mechanics.terms import unless_zero
from dicewright.games.orangeview.rolls.vehicles import no_position, position_won, shot_modifiers, winning_positions
from dicewright.rules import InputError, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.entries import Duty, Valued
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.games.orangeview.fight.state import FightState
    from dicewright.games.orangeview.mechanics.action_roll import Outcomes
    from dicewright.games.orangeview.mechanics.terms import Terms
    from dicewright.rules import RuleDice


class Dogfight:
    """The steps of a fight in which each side has a ship. For the odds, each stops before it changes anything."""

    def __init__(self, fight: FightState) -> None:
        self.fight = fight
        self.game = fight.game
        self.ships = fight.ships()
        self.crews = [Crew(ship, fight.fighters(ship.side)) for ship in self.ships]
        self._positions = winning_positions(self.game)

    def is_running(self, side: int) -> bool:
        return side == 1 and self.fight.switches["fleeing"]

    def open_duties(self, side: int) -> list[Duty]:
        return self.crews[side].open_duties(bool(self.ships[1 - side].tail)) if self.fight.advantage is None else []

    def next_engineer(self) -> Fighter | None:
        """Who may still roll a duty before the pilots roll."""
        for crew in self.crews:
            for engineer in crew.engineers:
                if not engineer.acted and self.open_duties(engineer.side):
                    return engineer
        return None

    def owes_covering_fire(self) -> bool:
        ship = self.ships[1]
        armed = self.fight.script.get("covering_fire") and ship.turrets and self.crews[1].gunner
        return bool(armed and not ship.fired and self.fight.advantage is None)

    def play_phase(self, dice: RuleDice) -> None:
        """Play what is left of the phase by the tactics."""
        fight = self.fight
        if fight.advantage is None:
            for side, crew in enumerate(self.crews):
                idle = [each for each in crew.engineers if not each.acted]
                for engineer, duty in zip(idle, self.open_duties(side) if idle else ()):
                    self.roll_duty(engineer, duty, dice)
            if self.owes_covering_fire():
                self.roll_covering_fire(dice)
                if self.ships[0].down:
                    return
            self.roll_position(dice)
        winner = fight.advantage
        if winner is None:
            return
        armed = self.crews[winner].gunner and self.ships[winner].can_hurt(self.ships[1 - winner])
        if armed and not self.is_running(winner):
            self.roll_shot(dice, SYSTEMS.entry(self.game, "engine"))
        else:
            self.flee()

    def roll_duty(self, engineer: Fighter, duty: Duty, dice: RuleDice) -> Result:
        ship = self.ships[engineer.side]
        if duty["id"] in ship.duties:
            raise InputError(f"Somebody has already tried that in this phase. Choose another duty than {duty['name']}.")
        dv = DIFFICULTIES.entry(self.game, duty["difficulty"])["dv"]
        result = self._roll(Attempt(self.game, engineer.terms(duty["skill"]), dv, [engineer.name]), dice, PASS_OR_FAIL)
        if dice.for_odds:
            return result
        ship.duties[duty["id"]] = result.outcome == "success"
        engineer.acted = True
        if self.fight.logging:
            result.title = duty["name"]
            result.steps.append(f"{duty['name']}: {duty['summary']}")
            self.fight.note_result(engineer, result)
        return result

    def roll_position(self, dice: RuleDice) -> Result:
        fight = self.fight
        attempt = dice.once(self._position_attempt)
        result = Result("")
        if fight.logging:
            rolled = RolledAttempt(attempt, dice)
            won = position_won(self._positions, rolled.reaches)
        else:
            margin = attempt.unseen_margin(dice.source)
            won = position_won(self._positions, lambda least: margin >= least)
        result.outcome = ("ours", "theirs")[won[0]] if won else "neither"
        if dice.for_odds:
            return result
        if fight.logging:
            rolled.write_sums(result)
            result.verdict = no_position(self.game)
            if won:
                result.verdict = f"{won[1]['name']}: {self.ships[won[0]].name} wins by {abs(rolled.margin())}"
            fight.note(result.verdict + ".")
        if won:
            fight.advantage = won[0]
            self.ships[won[0]].next_tail = won[1]["bonus"]
        else:
            fight.end_phase()
        return result

    def roll_shot(self, dice: RuleDice, system: Valued, modifier: int = 0) -> Result:
        side = self.fight.advantage or 0
        ship = self.ships[side]
        fixed = not ship.vehicle["turrets"]
        terms = dice.once(shot_modifiers, self.game, system, modifier, ship.tail, ship.duty_bonus("attack"), fixed)
        surprising = side == 0 and self.fight.stage == SURPRISE
        if surprising:
            surprise = MODIFIERS.entry(self.game, "surprise-attack")
            terms = terms + [(surprise["name"], surprise["value"])]
        result = self._shoot(side, terms, system["id"], system["name"].lower(), dice)
        if not dice.for_odds:
            if surprising:
                self.fight.stage = ""
            self.fight.end_phase()
        return result

    def roll_covering_fire(self, dice: RuleDice) -> Result:
        ship = self.ships[1]
        terms = [("turrets", ship.turrets * (self.fight.script.get("covering_fire") or 0))]
        result = self._shoot(1, terms, "hull", "hull", dice)
        if not dice.for_odds:
            ship.fired = True
        return result

    def flee(self) -> Result:
        ship = self.ships[self.fight.advantage or 0]
        ship.lead += 1
        ship.next_tail = 0
        verdict = "Gets away" if ship.away else f"Pulls ahead, {ship.lead} of {ship.rules['escape_lead']}"
        result = Result(verdict, title="Flee")
        self.fight.note_result(ship, result)
        self.fight.end_phase()
        return result

    def _position_attempt(self) -> Attempt:
        ours, theirs = [crew.flying + unless_zero("engineer", crew.ship.duty_bonus("position")) for crew in self.crews]
        return Attempt(self.game, ours, theirs, [ship.name for ship in self.ships])

    def _shoot(self, side: int, modifiers: Terms, system: str, system_name: str, dice: RuleDice) -> Result:
        ours = self.crews[side]
        theirs = self.crews[1 - side]
        attempt = Attempt(self.game, ours.shooting + modifiers, theirs.flying, [ours.ship.name, theirs.ship.name])
        result = self._roll(attempt, dice, HIT_OR_MISS)
        if dice.for_odds:
            return result
        if result.outcome == "hit":
            result.steps += theirs.ship.take_hit(ours.ship.vehicle["kills"], system, dice).steps
            if self.fight.logging:
                result.verdict += ". " + theirs.ship.report()
        result.title = f"Shot at the {system_name} of {theirs.ship.name}"
        self.fight.note_result(ours.gunner or ours.ship, result)
        return result

    def _roll(self, attempt: Attempt, dice: RuleDice, outcomes: Outcomes) -> Result:
        if self.fight.logging:
            return attempt.result(dice, outcomes)
        succeeded = attempt.unseen_margin(dice.source) >= attempt.least_margin
        return Result("", outcome=outcomes[0 if succeeded else 1][0])
