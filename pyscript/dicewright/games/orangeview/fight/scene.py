"""The rules that an encounter adds to a fight: how it opens, what costs time, and how talk can end it."""

from __future__ import annotations

from dicewright.combat.combatant import choices_of
from dicewright.combat.fight import MOST_ROUNDS
from dicewright.dice.results import plural
from dicewright.games.orangeview.fight.fighter_attack import Assault
from dicewright.games.orangeview.mechanics.action_roll import Attempt
from dicewright.games.orangeview.procedures.attacks import HIT_OR_MISS
from dicewright.games.orangeview.procedures.checks import PASS_OR_FAIL
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.games.orangeview.fight import Fight
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.procedure import Values

# The opening is yet to be played; the agents' ship has a surprise shot to come; the opponents have given up.
OPENING, SURPRISE, YIELDED = "opening", "surprise", "yielded"
STAGES = ("", OPENING, SURPRISE, YIELDED)


class Ambush:
    """The first of the opponents strikes once, before anyone has a turn."""

    def __init__(self, fight: Fight, attacker: Fighter, agents: list[Fighter]) -> None:
        self.fight = fight
        self.attacker = attacker
        self.agents = agents
        self.weapon = fight.game.entry(fight.script["ambush"])

    def prompt(self) -> str:
        return f"{self.attacker.name} strikes the first agent in, before initiative."

    def action(self) -> Procedure:
        choices = choices_of(self.agents)
        inputs = [
            Input("target", "Who is first in", "choice", choices=choices, default=str(self._sturdiest().id)),
            Input("noticed", "Saw it coming", "bool", help="Then it is no surprise attack."),
        ]

        def roll(game: GameData, values: Values, source: Source) -> Result:
            return self._strike(self.fight.combatant(int(values["target"])), values["noticed"], source)

        def odds(game: GameData, values: Values) -> Distribution:
            target = self.fight.combatant(int(values["target"]))
            return self._assault(target, values["noticed"]).attempt.odds("hit", "miss")

        summary = f"{self.attacker.name} has one attack with the {self.weapon['name']}."
        return Procedure("ambush", "Ambush", summary, inputs, roll=roll, odds=odds, outcomes=HIT_OR_MISS)

    def play(self, source: Source) -> Result:
        return self._strike(self._sturdiest(), False, source)

    def _sturdiest(self) -> Fighter:
        return max(self.agents, key=lambda each: (each.stun, each.bonus("evasion")))

    def _assault(self, target: Fighter, noticed: bool) -> Assault:
        meters = min(abs(target.place - self.attacker.place), int(self.weapon["range"] or 0))
        surprise = [] if noticed else [self.fight.game.entry("surprise-attack")]
        return Assault(self.attacker, target, self.weapon, meters, {"situation": surprise})

    def _strike(self, target: Fighter, noticed: bool, source: Source) -> Result:
        result = self._assault(target, noticed).roll(self.attacker, target, source)
        if result.outcome == "hit":
            result.verdict += pay_for_hit(self.fight, self.attacker)
        self.fight.stage = ""
        self.fight.settle()
        self.fight.tell(self.attacker, result)
        return result


class Approach:
    """The agents' pilot tries a maneuver, which wins a surprise shot or else gives the other ship a head start."""

    def __init__(self, fight: Fight, pilot: Fighter) -> None:
        self.fight = fight
        self.pilot = pilot
        self.maneuver = fight.game.entry(fight.script["approach"])
        self.attempt = Attempt(fight.game, pilot.terms("pilot-starship"), self.maneuver["dv"], [pilot.name])

    def prompt(self) -> str:
        return f"{self.pilot.name} may try for a surprise shot, at the risk of giving them a head start."

    def action(self) -> Procedure:
        return Procedure(
            "approach",
            "Roll the approach",
            f"{self.maneuver['name']}, at DV {self.maneuver['dv']}.",
            [],
            roll=lambda game, values, source: self.play(source),
            odds=lambda game, values: self.attempt.odds(),
            outcomes=PASS_OR_FAIL,
        )

    def play(self, source: Source) -> Result:
        result, quarry = self.attempt.roll(source), self.fight.ships()[1]
        if result.outcome == "success":
            self.fight.stage = SURPRISE
            result.verdict += ". The first shot will be a surprise attack"
        else:
            self.fight.stage = ""
            quarry.lead += 1
            result.verdict += f". {quarry.name} has fled once already"
        result.title = self.maneuver["name"]
        self.fight.tell(self.pilot, result)
        return result


def has_opening(encounter: Entry) -> bool:
    return bool(encounter.get("ambush") or encounter.get("approach"))


def opening(fight: Fight) -> Ambush | Approach | None:
    """What is still to be played before the fight proper. The chance is gone once anyone acts."""
    if fight.stage != OPENING or _under_way(fight) or fight.outcome():
        return None
    dogfight = fight.dogfight()
    if dogfight:
        pilot = dogfight.crew(0).pilot
        return Approach(fight, pilot) if pilot and fight.script.get("approach") else None
    agents, opponents = [[each for each in fight.fighters(side) if not each.down] for side in (0, 1)]
    return Ambush(fight, opponents[0], agents) if fight.script.get("ambush") else None


def play_opening(fight: Fight, source: Source) -> bool:
    """Play the opening by the tactics, if there is one, and say whether that decided the fight."""
    first = opening(fight)
    if first:
        first.play(source)
    return bool(first and fight.outcome())


def has_clock(fight: Fight) -> bool:
    return bool(fight.script.get("countdown")) and fight.countdown is not None


def rounds_left(fight: Fight) -> int:
    """The countdown in whole rounds. A round is lost as soon as anyone acts in it."""
    phases = (fight.countdown or 0) - (1 if _anyone_has_acted(fight) else 0)
    return max(0, phases) // int(fight.game.rules["round_phases"])


def pay_for_hit(fight: Fight, attacker: Fighter) -> str:
    """Take what a hit costs off the clock, and give the words to add to its verdict."""
    rounds = fight.script.get("hit_rounds")
    if not (rounds and attacker.side and has_clock(fight)):
        return ""
    _cross_off(fight, rounds)
    return f". That costs {plural(rounds, 'round')}"


def parley(fight: Fight, speaker: Fighter) -> Attempt | None:
    """The roll by which an agent can end the fight, if the encounter allows one."""
    if speaker.side or not fight.script.get("parley") or fight.outcome():
        return None
    dv = fight.game.entry(fight.script["parley"])["dv"]
    return Attempt(fight.game, speaker.terms("persuasion"), dv, [speaker.name])


def status(fight: Fight) -> list[str]:
    """The encounter's reminders for the GM, as things stand."""
    ending, first = fight.outcome(), opening(fight)
    starting = first if has_opening(fight.script) else not _under_way(fight)
    moment = ending or ("start" if starting else None)
    cues = [row for row in fight.game.of_kind("cue") if row["encounter"] == fight.encounter and row["when"] == moment]
    lines = [row["summary"] for row in cues] + ([first.prompt()] if first else [])
    if fight.stage == SURPRISE and not ending:
        lines.append("The agents' next shot is a surprise attack.")
    return (["The opponents give up."] if fight.stage == YIELDED else []) + lines


def actions(fight: Fight, usual: list[Procedure]) -> list[Procedure]:
    """The fight's usual actions with the encounter's own, the likeliest first."""

    def skip(game: GameData, values: Values, source: Source) -> Result:
        fight.stage = ""
        return Result("On to the fight.")

    def cross_off(game: GameData, values: Values, source: Source) -> Result:
        _cross_off(fight, values["rounds"])
        result = Result(fight.clock() or "")
        fight.note(f"The GM sets the clock: {result.verdict}.")
        return result

    clock, first = [], opening(fight)
    if has_clock(fight):
        rounds = [Input("rounds", "Rounds", default=1, low=-99, high=99, help="Negative to put some back.")]
        clock = [Procedure("clock", "Cross off rounds", "For time lost.", rounds, roll=cross_off, calculates=True)]
    if first:
        skipping = Procedure("skip", "Skip it", "Go straight to the fight.", [], roll=skip, calculates=True)
        return [first.action()] + clock + [skipping] + usual
    return clock + usual if fight.outcome() else usual + clock


def _cross_off(fight: Fight, rounds: int) -> None:
    phases = (fight.countdown or 0) - rounds * fight.game.rules["round_phases"]
    fight.countdown = max(0, min(MOST_ROUNDS, phases))


def _anyone_has_acted(fight: Fight) -> bool:
    return any(each.acted for each in fight.fighters())


def _under_way(fight: Fight) -> bool:
    in_order = bool(fight.order) and not fight.needs_initiative()
    return in_order or fight.round > 1 or fight.advantage is not None or _anyone_has_acted(fight)
