"""An attack's reach, modifiers and damage dice, as the roller, the sheet, the tracker and the forecast all use them."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.damage import DamageDice
from dicewright.games.orangeview.mechanics.stat_blocks import WEAPONS, weapon_dice
from dicewright.rules import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from dicewright.games.orangeview.game_types import Action, Game, Location, Modifier, Skill
    from dicewright.games.orangeview.mechanics.stat_blocks import AnyWeapon, StatBlock
    from dicewright.games.orangeview.mechanics.terms import Terms

    class Circumstances(TypedDict, total=False):
        range: Modifier | None
        cover: Modifier | None
        size: Modifier | None
        at: Location | None
        action: Action | None
        situation: list[Modifier]
        aim: int
        moved: int
        ran: int
        modifier: int


HARMLESS = ("grab", "trip", "disarm", "entangle")
WITHOUT_WEAPON = HARMLESS + ("move-through",)
CLOSE_ONLY = ("haymaker", "move-by")
CHARGES = ("move-by", "move-through")
_OWN_SKILLS = {"throw": "thrown-weapons", "entangle": "melee-weapons"}
_THROW_METERS = 20
"""For data whose Throw action gives no range."""


def range_band(game: Game, meters: int) -> Modifier | None:
    """The farthest range modifier that a distance reaches."""
    bands = [row for row in game.of_kind("modifier") if row["group"] == "range" and (row["starts"] or 0) <= meters]
    return max(bands, key=lambda row: row["starts"] or 0) if bands else None


class Attack:
    """The attacker and the weapon, if known, and the circumstances. `style` is the special attack's id, or empty."""

    def __init__(self, game: Game, by: StatBlock | None, weapon: AnyWeapon | None, picked: Circumstances) -> None:
        self.game = game
        self.attacker = by
        self.circumstances = picked
        self.action = picked.get("action")
        self.style = self.action["id"] if self.action else ""
        self.weapon: AnyWeapon | None = game.entry("punch", WEAPONS) if self.style in WITHOUT_WEAPON else weapon
        self.made_to_throw = bool(self.weapon and self.weapon["skill"] == "thrown-weapons")
        self.ranged = bool(self.weapon.get("range")) if self.weapon else self.style not in CLOSE_ONLY
        self.is_shot = self.ranged and not self.made_to_throw
        self.ranged = self.ranged or self.style == "throw"
        self.recoil_divisor = self.action["recoil_divisor"] if self.action else None
        """What the damage rolled is divided by, to give the STUN that the attacker takes."""

    def check(self) -> None:
        """Refuse an attack that the rules do not allow."""
        attacker = self.attacker
        weapon = self.weapon
        if weapon and self.action and self.ranged and self.style in CLOSE_ONLY:
            raise InputError(f"{self.action['name']} is a close attack, so it cannot use the {weapon['name']}.")
        if weapon and self.is_shot and self.style == "throw":
            raise InputError(f"The {weapon['name']} is fired, not thrown.")
        if attacker and self.style in CHARGES and self.circumstances.get("ran", 0) > attacker["RUN"]:
            raise InputError(f"{attacker['name']} can charge at most {attacker['RUN']} m.")
        band = self.circumstances.get("range")
        if band:
            self.check_reach(band["starts"] or 0, band["name"])

    def check_reach(self, meters: float, target: str) -> None:
        """A shot with a weapon that is not known has no limit."""
        reach = self.weapon.get("range") if self.weapon else None
        if not self.ranged:
            reach = self.game.rules["reach"]
        elif not reach and self.action and self.style == "throw":
            reach = self.action.get("range") or _THROW_METERS
        if reach is None or meters <= reach:
            return
        name = self.action["name"] if self.action else ""
        if self.weapon and (self.weapon.get("range") or not name):
            name = self.weapon["name"]
        raise InputError(f"{target} is out of reach: the {name} reaches {reach:g} m.")

    def skill(self) -> Skill:
        usual = self.weapon["skill"] if self.weapon else "hand-to-hand"
        return self.game.entry(_OWN_SKILLS.get(self.style, usual), "skill")

    def modifiers(self) -> Terms:
        """Everything that changes the attacker's total, each thing once."""
        circumstances = self.circumstances
        terms = [(row["name"], row["value"]) for row in self._picked()]
        if self.weapon:
            terms.append((self.weapon["name"], self.weapon["accuracy"] or 0))
        if self.action:
            terms.append((self.action["name"], self._action_penalty(self.action)))
        aiming = self.game.entry("aiming", "modifier")
        aim = circumstances.get("aim", 0) * aiming["value"]
        terms.append((aiming["name"], min(aim, aiming["up_to"] or aim)))
        moving = self.game.entry("target-moving", "modifier")
        terms.append((moving["name"], int(circumstances.get("moved", 0) // (moving["per"] or 1)) * moving["value"]))
        terms.append(("modifier", circumstances.get("modifier", 0)))
        return [(label, value) for label, value in terms if value]

    def drawing_terms(self) -> Terms:
        """The penalty for a weapon that is not yet drawn, unless the attack takes it already."""
        if self.style == "draw-and-attack" or self._from_the_hip():
            return []
        if self.is_shot:
            hip_fire = self.game.entry("hip-fire", "modifier")
            return [(hip_fire["name"], hip_fire["value"])]
        drawing = self.game.entry("draw-and-attack", "action")
        return [(drawing["name"], drawing["attack"] or 0)]

    def weapon_dice(self) -> int | None:
        """The weapon's own dice, unless they depend on a weapon or an attacker that is not known."""
        if not self.weapon:
            return None
        return weapon_dice(self.weapon, self.attacker) if self.attacker else self.weapon.get("damage")

    def damage_dice(self) -> DamageDice:
        own = self.weapon_dice() or 0
        action = self.action
        if not action:
            return DamageDice(own)
        speed = self.circumstances.get("ran", 0) // action["meters_per_die"] if action["meters_per_die"] else 0
        return DamageDice(own + (action["dice"] or 0), action["damage_divisor"] or 1, speed)

    def _picked(self) -> list[Modifier | Location]:
        circumstances = self.circumstances
        location = circumstances.get("at")
        size = circumstances.get("size")
        if location and size and size["value"] < 0:
            # A hit location's penalty already allows for how small it is.
            size = None
        rows: list[Modifier | Location | None] = [
            circumstances.get("range"),
            circumstances.get("cover"),
            size,
            location,
        ]
        for row in circumstances.get("situation", ()):
            if (self.ranged or not row["ranged_only"]) and (self.is_shot or row["id"] != "hip-fire"):
                rows.append(row)
        return [row for row in rows if row]

    def _from_the_hip(self) -> bool:
        return any(row["id"] == "hip-fire" for row in self._picked())

    def _action_penalty(self, action: Action) -> int:
        if self.style == "draw-and-attack" and self._from_the_hip():
            return 0
        if self.style == "throw" and self.made_to_throw:
            return 0
        times = 1
        if action["meters_per_penalty"]:
            times += self.circumstances.get("ran", 0) // action["meters_per_penalty"]
        return (action["attack"] or 0) * times
