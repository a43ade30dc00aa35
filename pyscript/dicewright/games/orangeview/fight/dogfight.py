"""Two crewed ships. Each phase the engineers work, the pilots roll for position, and the winner shoots or flees."""

from __future__ import annotations

from dicewright.games.orangeview.fight.fighter import POSTS, Fighter
from dicewright.games.orangeview.fight.ship import Crew
from dicewright.games.orangeview.fight.state import SURPRISE, FightState
from dicewright.games.orangeview.mechanics.action_roll import HIT_OR_MISS, PASS_OR_FAIL, Attempt
from dicewright.games.orangeview.mechanics.terms import capitalized, unless_zero
from dicewright.games.orangeview.rolls import vehicles
from dicewright.games.orangeview.rolls.inputs import MODIFIER
from dicewright.rules import Input, InputError, Procedure, Result, RuleDice, action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.game_types import Duty, System
    from dicewright.games.orangeview.mechanics.action_roll import Outcomes
    from dicewright.games.orangeview.mechanics.terms import Terms

_POST = Input("post", "Post", "choice", choices=[(name, capitalized(name)) for name in POSTS])


class Dogfight:
    """A fight in which each side has a ship."""

    def __init__(self, fight: FightState) -> None:
        self.fight = fight
        self.game = fight.game
        self.ships = fight.ships()
        self.crews = [Crew(ship, fight.fighters(ship.side)) for ship in self.ships]
        self._positions = vehicles.winning_positions(self.game)

    def is_running(self, side: int) -> bool:
        return side == 1 and self.fight.switches["fleeing"]

    def open_duties(self, side: int) -> list[Duty]:
        """The duties that may still be tried in this phase, the most pressing first."""
        if self.fight.advantage is not None:
            return []
        ship = self.ships[side]
        needs = ("shields", "position", "attack") if self.ships[1 - side].tail else ("position", "attack", "shields")
        untried = [duty for duty in ship.all_duties if duty["id"] not in ship.duties]
        return [duty for need in needs for duty in untried if duty["helps"] == need]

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

    def status(self) -> list[str]:
        next_step = "Engineers roll a duty, then the pilots roll for position."
        if self.fight.advantage is not None:
            next_step = f"{self.ships[self.fight.advantage].name} may shoot or flee."
        elif self.owes_covering_fire():
            next_step = f"Engineers roll a duty, {self.ships[1].name} fires, and then the pilots roll for position."
        return [next_step] + [crew.roster() for crew in self.crews]

    def ship_actions(self) -> list[Procedure]:
        """What moves the dogfight on, the likeliest first."""
        ours, theirs = self.ships
        side = self.fight.advantage
        if self.fight.outcome():
            return []
        if self.owes_covering_fire():
            summary = f"{theirs.name} fires once in every phase, at the hull."
            guns = action("Roll their guns", summary, HIT_OR_MISS, id="covering-fire")
            return [guns(Dogfight.roll_covering_fire).on(self)]
        if side is None:
            outcomes = [("ours", f"{ours.name} wins"), ("neither", "Neither"), ("theirs", f"{theirs.name} wins")]
            position = action("Roll for position", "The winner may shoot or flee.", outcomes, id="position")
            return [position(Dogfight.roll_position).on(self)]
        flee = action("Flee", "Open the distance.")(Dogfight.flee).on(self)
        if not (self.ships[side].can_shoot() and self.crews[side].gunner):
            return [flee]
        summary = "REF and Gunnery against the other pilot's REF, Pilot and MV."
        aim = vehicles.system_input("engine" if self.is_running(1 - side) else "hull")
        shot = action("Shoot", summary, HIT_OR_MISS, id="fire")(Dogfight.roll_shot).on(self, aim, MODIFIER)
        return [flee, shot] if self.is_running(side) else [shot, flee]

    def crew_actions(self, member: Fighter) -> list[Procedure]:
        seat = action("Change post", "Take another seat.", id="post")(self.change_post).on(member, _POST)
        duties = self.open_duties(member.side)
        if member.acted or not duties or member not in self.crews[member.side].engineers:
            return [seat]
        asked = Input("duty", "Duty", "entry", kinds=["duty"], default=duties[0]["id"])
        summary = "Help the pilot, the gunner or the shields for this phase."
        return [action("Engineer's duty", summary, PASS_OR_FAIL, id="duty")(self.roll_duty).on(member, asked), seat]

    def change_post(self, member: Fighter, post: str) -> str:
        aboard = self.fight.fighters(member.side)
        for other in aboard:
            if other.post == post != "engineer":
                other.post = ""
        member.post = post
        return Crew(self.ships[member.side], aboard).roster()

    def play_phase(self, dice: RuleDice) -> None:
        """Play what is left of the phase by the tactics."""
        fight = self.fight
        if fight.advantage is None:
            for side, crew in enumerate(self.crews):
                idle = [each for each in crew.engineers if not each.acted]
                for engineer, duty in zip(idle, self.open_duties(side) if idle else ()):
                    self.roll_duty(engineer, dice, duty)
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
            self.roll_shot(dice, self.game.entry("engine", "system"))
        else:
            self.flee()

    def roll_duty(self, engineer: Fighter, dice: RuleDice, duty: Duty) -> Result:
        ship = self.ships[engineer.side]
        if duty["id"] in ship.duties:
            raise InputError(f"Somebody has already tried that in this phase. Choose another duty than {duty['name']}.")
        dv = self.game.entry(duty["difficulty"], "difficulty")["dv"]
        result = self._roll(Attempt(self.game, engineer.terms(duty["skill"]), dv, [engineer.name]), dice, PASS_OR_FAIL)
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
        if fight.logging:
            result, won = vehicles.roll_position(self.game, attempt, [f"{ship.name} wins" for ship in self.ships], dice)
        else:
            result = Result("")
            margin = attempt.unseen_margin(dice.source)
            won = vehicles.position_won(self._positions, lambda least: margin >= least)
        result.outcome = dice.conclude(("ours", "theirs")[won[0]] if won else "neither")
        fight.note(result.verdict + ".")
        if won:
            fight.advantage = won[0]
            self.ships[won[0]].next_tail = won[1]["bonus"]
        else:
            fight.end_phase()
        return result

    def roll_shot(self, dice: RuleDice, system: System, modifier: int = 0) -> Result:
        side = self.fight.advantage or 0
        ship = self.ships[side]
        lock = ship.duty_bonus("attack")
        fixed = not ship.vehicle["turrets"]
        terms = dice.once(vehicles.shot_modifiers, self.game, system, modifier, ship.tail, lock, fixed)
        surprising = side == 0 and self.fight.stage == SURPRISE
        if surprising:
            surprise = self.game.entry("surprise-attack", "modifier")
            terms = terms + [(surprise["name"], surprise["value"])]
        result = self._shoot(side, terms, system["id"], system["name"].lower(), dice)
        if surprising:
            self.fight.stage = ""
        self.fight.end_phase()
        return result

    def roll_covering_fire(self, dice: RuleDice) -> Result:
        ship = self.ships[1]
        terms = [("turrets", ship.turrets * (self.fight.script.get("covering_fire") or 0))]
        result = self._shoot(1, terms, "hull", "hull", dice)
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
