"""What an encounter adds to a fight: a prelude before anyone's turn, reminders for the GM, and a clock."""

from __future__ import annotations

from dicewright.games.orangeview.fight.on_foot.attack import FighterAttack
from dicewright.games.orangeview.fight.ship import Crew
from dicewright.games.orangeview.fight.state import PRELUDE, SURPRISE, YIELDED, FightState
from dicewright.games.orangeview.mechanics.action_roll import HIT_OR_MISS, PASS_OR_FAIL, Attempt
from dicewright.games.orangeview.mechanics.stat_blocks import WEAPONS
from dicewright.games.orangeview.rolls.vehicles import helm_skill
from dicewright.rules import Input, Procedure, Result, RuleDice, action, asks
from dicewright.rules.characters import Pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.fight.fighter import Fighter


class Ambush:
    """The first of the opponents strikes once, before anyone has a turn."""

    def __init__(self, fight: FightState, weapon: str) -> None:
        self.fight = fight
        self.attacker = next(each for each in fight.fighters(1) if not each.down)
        self.agents = [each for each in fight.fighters(0) if not each.down]
        self.sturdiest = max(self.agents, key=lambda each: (each.stun, each.bonus("evasion")))
        self.weapon = fight.game.entry(weapon, WEAPONS)
        self.prompt = f"{self.attacker.name} strikes the first agent in, before initiative."

    def action(self) -> Procedure:
        summary = f"{self.attacker.name} has one attack with the {self.weapon['name']}."
        first_in = Pick("target", "Who is first in", self.agents, self.sturdiest)
        noticed = Input("noticed", "Saw it coming", "bool", help="Then it is no surprise attack.")
        return action("Ambush", summary, HIT_OR_MISS, id="ambush")(Ambush._strike).on(self, first_in, noticed)

    def play(self, dice: RuleDice) -> None:
        if self.fight.logging:
            self._strike(dice, self.sturdiest, False)
        else:
            self._attack(self.sturdiest, False).roll_unseen(self.fight, self.attacker, self.sturdiest, dice.source)
            self.fight.stage = ""

    def _attack(self, target: Fighter, noticed: bool) -> FighterAttack:
        meters = min(target.distance_to(self.attacker), int(self.weapon.get("range") or 0))
        surprise = [] if noticed else [self.fight.game.entry("surprise-attack", "modifier")]
        return FighterAttack(self.attacker, target, self.weapon, meters, {"situation": surprise})

    def _strike(self, dice: RuleDice, target: Fighter, noticed: bool) -> Result:
        result = dice.once(self._attack, target, noticed).roll(self.fight, self.attacker, target, dice)
        self.fight.stage = ""
        self.fight.note_result(self.attacker, result)
        return result


class Approach:
    """The agents' pilot tries a maneuver, which wins a surprise shot or else gives the other ship a head start."""

    def __init__(self, fight: FightState, pilot: Fighter, maneuver: str) -> None:
        self.fight = fight
        self.pilot = pilot
        self.maneuver = fight.game.entry(maneuver, "maneuver")
        self.prompt = f"{pilot.name} may try for a surprise shot, at the risk of giving them a head start."

    def action(self) -> Procedure:
        summary = f"{self.maneuver['name']}, at DV {self.maneuver['dv']}."
        return action("Roll the approach", summary, PASS_OR_FAIL, id="approach")(Approach.play).on(self)

    def play(self, dice: RuleDice) -> Result:
        fight = self.fight
        ours, theirs = fight.ships()
        terms = self.pilot.terms(helm_skill(ours.vehicle))
        result = Attempt(fight.game, terms, self.maneuver["dv"], [self.pilot.name]).result(dice)
        if result.outcome == "success":
            fight.stage = SURPRISE
            result.verdict += ". The first shot will be a surprise attack"
        else:
            fight.stage = ""
            theirs.lead += 1
            result.verdict += f". {theirs.name} has fled once already"
        result.title = self.maneuver["name"]
        fight.note_result(self.pilot, result)
        return result


def prelude(fight: FightState) -> Ambush | Approach | None:
    """What is still to be played before the fight proper. The chance is gone once anyone acts."""
    if fight.stage != PRELUDE or fight.is_under_way() or fight.outcome():
        return None
    if fight.is_dogfight():
        pilot = Crew(fight.ships()[0], fight.fighters(0)).pilot
        maneuver = fight.script.get("approach")
        return Approach(fight, pilot, maneuver) if pilot and maneuver else None
    weapon = fight.script.get("ambush")
    return Ambush(fight, weapon) if weapon else None


def play_prelude(fight: FightState, dice: RuleDice) -> bool:
    """Play the prelude by the tactics, if there is one, and return whether that decided the fight."""
    first = prelude(fight)
    if first:
        first.play(dice)
    return bool(first and fight.outcome())


def reminders(fight: FightState, cues: list[str]) -> list[str]:
    """What the encounter has to tell the GM, as things stand."""
    first = prelude(fight)
    lines = ["The opponents give up."] + cues if fight.stage == YIELDED else cues
    if first:
        lines.append(first.prompt)
    if fight.stage == SURPRISE and not fight.outcome():
        lines.append("The agents' next shot is a surprise attack.")
    return lines


def with_own_actions(fight: FightState, usual: list[Procedure]) -> list[Procedure]:
    """The fight's usual actions with the encounter's own, the likeliest first."""
    clock = [_clock.on(fight)] if fight.has_clock() else []
    first = prelude(fight)
    if first:
        return [first.action()] + clock + [_skip.on(fight)] + usual
    return clock + usual if fight.outcome() else usual + clock


@action("Skip it", "Go straight to the fight.")
def _skip(fight: FightState) -> str:
    fight.stage = ""
    return "On to the fight."


@action("Cross off rounds", "For time lost.")
@asks(Input("rounds", "Rounds", default=1, low=-99, high=99, help="Negative to put some back."))
def _clock(fight: FightState, rounds: int) -> str:
    fight.cross_off(rounds)
    fight.note(f"The GM sets the clock: {fight.clock()}.")
    return fight.clock() or ""
