"""One vehicle in a dogfight."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.characters.sheet import Track
from dicewright.combat.combatant import Combatant
from dicewright.games.orangeview.mechanics.action_roll import capitalized, signed
from dicewright.games.orangeview.mechanics.wounds import LOWEST, Blow
from dicewright.games.orangeview.procedures.objects import dice_of, object_state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData

_COUNT = saves.whole(0, 9999)
_BONUS = saves.whole(-999, 999)


class Ship(Combatant):
    """`duties` holds this phase's attempts, and whether each succeeded. A tail won now counts in the next phase."""

    SHAPE = {
        "sdp": saves.whole(LOWEST, 1_000_000),
        "turrets": _COUNT,
        "engine": _COUNT,
        "lead": _COUNT,
        "tail": _BONUS,
        "next_tail": _BONUS,
        "duties": saves.map_of(saves.flag, 100),
    }

    def __init__(self, game: GameData, id: int, side: int, name: str, entry: Entry) -> None:
        super().__init__(id, side, name, entry, None)
        self.game = game
        self.vehicle = entry
        self.hull = game.entry(entry["hull"])
        self.sdp: int = self.hull["sdp"]
        self.turrets: int = entry["turrets"]
        self.engine: int = entry["engine"]
        self.lead = self.tail = self.next_tail = 0
        self.duties: dict[str, bool] = {}

    @property
    def down(self) -> bool:
        return self.sdp <= 0 or self.engine <= 0

    @property
    def away(self) -> bool:
        return bool(self.lead >= self.game.rules["escape_lead"])

    def help(self, what: str) -> int:
        """What the crew's duties add to position, attack or shields in this phase."""
        done = [row for row in self.game.of_kind("duty") if self.duties.get(row["id"])] if self.duties else []
        return sum([row["bonus"] for row in done if row["helps"] == what])

    def blow_on(self, target: Ship) -> Blow:
        """This ship's shot. It has no dice if the target is massive, and takes KILLS."""
        dice = 0 if target.hull["massive"] else dice_of(self.game.rules, self.vehicle["kills"])
        return Blow(self.game, dice, True, target.hull["kd"] + target.help("shields"))

    def can_shoot(self) -> bool:
        """A gun that was built without a turret cannot be shot off."""
        return bool(self.vehicle["kills"] and (self.turrets or not self.vehicle["turrets"]))

    def can_hurt(self, target: Ship) -> bool:
        kills = self.vehicle["kills"]
        return bool(self.can_shoot() and (not target.hull["massive"] or kills > target.hull["kd"]))

    def take(self, system: str, damage: int) -> None:
        if system == "turret":
            self.turrets = max(0, self.turrets - (1 if damage else 0))
        elif system == "engine":
            self.engine = max(0, self.engine - damage)
        else:
            self.sdp = max(LOWEST, self.sdp - damage)

    def summary(self) -> str:
        unit = "K" if self.hull["massive"] else ""
        return f"MV {signed(self.vehicle['mv'])}, KD {self.hull['kd']}{unit}, guns {self.vehicle['kills']} KILLS"

    def tracks(self) -> list[Track]:
        tracks = [Track("Hull", self.sdp, self.hull["sdp"]), Track("Engine", self.engine, self.vehicle["engine"])]
        return tracks + ([Track("Turrets", self.turrets, self.vehicle["turrets"])] if self.vehicle["turrets"] else [])

    def conditions(self) -> list[str]:
        state = object_state(self.game.rules, self.hull["sdp"], self.sdp)
        labels = [
            (self.sdp <= 0, capitalized(state)),
            (self.engine <= 0, "Drifting"),
            (
                self.lead and not self.down,
                "Got away" if self.away else f"Fleeing ({self.lead} of {self.game.rules['escape_lead']})",
            ),
            (self.tail, f"Tailing ({signed(self.tail)} to attack this phase)"),
        ]
        done = [row["name"] for row in self.game.of_kind("duty") if self.duties.get(row["id"])]
        return [label for applies, label in labels if applies] + done

    def report(self) -> str:
        tracks = ", ".join([f"{track.label} {track.current}/{track.maximum}" for track in self.tracks()])
        return ". ".join([tracks] + self.conditions())
