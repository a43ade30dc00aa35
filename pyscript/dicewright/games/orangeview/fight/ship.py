"""One vehicle in a dogfight, and who does what aboard it."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.damage import Damage, DamageDice, dice_of, object_state
from dicewright.games.orangeview.mechanics.health import LOWEST
from dicewright.games.orangeview.mechanics.terms import capitalized, unless_zero
from dicewright.games.orangeview.rolls.vehicles import helm_skill
from dicewright.rules import Entry, Input, Procedure, Result, RuleDice, signed
from dicewright.rules.characters import Track, saves
from dicewright.rules.combat import Combatant, adjustment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.games.orangeview.game_types import Duty, Game
    from dicewright.games.orangeview.mechanics.terms import Terms

_COUNT = saves.whole(0, 9999)
_BONUS = saves.whole(-999, 999)


class Ship(Combatant):
    """`lead` counts the times that it has fled. A tail won now is `next_tail`, and counts in the next phase.

    `duties` holds this phase's attempts, and whether each succeeded. `fired` is for an encounter's covering fire.
    """

    SHAPE = {
        "sdp": saves.whole(LOWEST, 1_000_000),
        "turrets": _COUNT,
        "engine": _COUNT,
        "lead": _COUNT,
        "tail": _BONUS,
        "next_tail": _BONUS,
        "duties": saves.map_of(saves.flag, 100),
        "fired": saves.flag,
    }
    ADDED = {"fired": False}
    counted = False

    def __init__(self, game: Game, id: int, side: int, name: str, entry: Entry) -> None:
        super().__init__(id, side, name, entry, None)
        self.game = game
        self.rules = game.rules
        self.vehicle = game.entry(entry["id"], "vehicle")
        self.hull = game.entry(self.vehicle["hull"], "object")
        self.all_duties = game.of_kind("duty")
        self.sdp = self.hull["sdp"]
        self.turrets = self.vehicle["turrets"]
        self.engine = self.vehicle["engine"]
        self.lead = self.tail = self.next_tail = 0
        self.duties: dict[str, bool] = {}
        self.fired = False

    @property
    def down(self) -> bool:
        return self.sdp <= 0 or self.engine <= 0

    @property
    def away(self) -> bool:
        return self.lead >= self.rules["escape_lead"]

    def duties_done(self) -> list[Duty]:
        return [duty for duty in self.all_duties if self.duties.get(duty["id"])]

    def duty_bonus(self, helps: str) -> int:
        """What the crew's duties add to position, attack or shields in this phase."""
        return sum([duty["bonus"] for duty in self.duties_done() if duty["helps"] == helps]) if self.duties else 0

    def can_shoot(self) -> bool:
        """A gun that was built without a turret cannot be shot off."""
        return bool(self.vehicle["kills"] and (self.turrets or not self.vehicle["turrets"]))

    def can_hurt(self, target: Ship) -> bool:
        return self.can_shoot() and (not target.hull["massive"] or self.vehicle["kills"] > target.hull["kd"])

    def take_hit(self, kills: int, system: str, dice: RuleDice) -> Result:
        """Suffer a hit from a ship's gun. Only against a hull that is not massive is its damage rolled."""
        damage = Damage(self.game, True, self.hull["kd"] + self.duty_bonus("shields"))
        if self.hull["massive"]:
            result = damage.result(kills)
        else:
            result = damage.roll(dice, DamageDice(dice_of(self.rules, kills)))
        taken = result.total or 0
        if system == "turret":
            self.turrets = max(0, self.turrets - min(1, taken))
        elif system == "engine":
            self.engine = max(0, self.engine - taken)
        else:
            self.sdp = max(LOWEST, self.sdp - taken)
        return result

    def end_phase(self) -> None:
        self.tail = self.next_tail
        self.next_tail = 0
        self.duties = {}
        self.fired = False

    def summary(self) -> str:
        unit = "K" if self.hull["massive"] else ""
        return f"MV {signed(self.vehicle['mv'])}, KD {self.hull['kd']}{unit}, guns {self.vehicle['kills']} KILLS"

    def tracks(self) -> list[Track]:
        tracks = [Track("Hull", self.sdp, self.hull["sdp"]), Track("Engine", self.engine, self.vehicle["engine"])]
        if self.vehicle["turrets"]:
            tracks.append(Track("Turrets", self.turrets, self.vehicle["turrets"]))
        return tracks

    def conditions(self) -> list[str]:
        labels = []
        if self.sdp <= 0:
            labels.append(capitalized(object_state(self.rules, self.hull["sdp"], self.sdp)))
        if self.engine <= 0:
            labels.append("Drifting")
        if self.lead and not self.down:
            labels.append("Got away" if self.away else f"Fleeing ({self.lead} of {self.rules['escape_lead']})")
        if self.tail:
            labels.append(f"Tailing ({signed(self.tail)} to attack this phase)")
        return labels + [duty["name"] for duty in self.duties_done()]

    def report(self) -> str:
        tracks = ", ".join([f"{track.label} {track.current}/{track.maximum}" for track in self.tracks()])
        return ". ".join([tracks] + self.conditions())

    def effects(self) -> list[Procedure]:
        farthest = max(self.lead, self.rules["escape_lead"])
        inputs = [
            Input("sdp", "Hull", default=self.sdp, low=min(self.sdp, -999), high=self.hull["sdp"]),
            Input("engine", "Engine", default=self.engine, low=0, high=self.vehicle["engine"]),
            Input("turrets", "Turrets", default=self.turrets, low=0, high=self.vehicle["turrets"]),
            Input("lead", "Times it has fled", default=self.lead, low=0, high=farthest),
        ]
        return [adjustment(self, "adjust", "Damage or repair", inputs, self.report, "Set what is left of the ship.")]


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
