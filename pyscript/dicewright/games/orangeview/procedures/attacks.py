"""The opposed attack roll, with each modifier counted once."""

from __future__ import annotations

from dicewright.errors import InputError
from dicewright.games.orangeview.mechanics.action_roll import Attempt
from dicewright.games.orangeview.mechanics.stat_blocks import (
    LARGEST_BONUS,
    PEOPLE,
    WEAPONS,
    bonus_input,
    bonus_terms,
    is_ranged,
    level,
    weapon_dice,
)
from dicewright.games.orangeview.procedures.checks import MODIFIER, task_terms
from dicewright.games.orangeview.procedures.damage import AT
from dicewright.procedures.procedure import Input, Offer, Procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.games.orangeview.mechanics.action_roll import Terms
    from dicewright.procedures.procedure import Result, Values

HIT_OR_MISS = [("hit", "Hit"), ("miss", "Miss")]
BARE_HANDED = ("grab", "trip", "disarm", "entangle", "move-through")
HARMLESS = ("grab", "trip", "disarm", "entangle")
CLOSE_ONLY = ("haymaker", "move-by")
CHARGES = ("move-by", "move-through")
_THROW_METERS = 20
_STYLE_SKILLS = {"throw": "thrown-weapons", "entangle": "melee-weapons"}


def _picker(group: str, label: str, *, many: bool = False, advanced: bool = True) -> Input:
    return Input(
        group,
        label,
        "entry",
        kinds=("modifier",),
        field=lambda entry: entry["value"] if entry["group"] == group else None,
        optional=True,
        many=many,
        exclusive="id" if many else None,
        advanced=advanced,
    )


def _attack_action(action: Entry) -> int | None:
    penalty: int | None = action["attack"]
    return 0 if penalty is None and action["id"] in HARMLESS else penalty


ACTION = Input(
    "action", "Special attack", "entry", kinds=("action",), field=_attack_action, optional=True, advanced=True
)
RANGE = _picker("range", "Range", advanced=False)
COVER = _picker("cover", "Cover")
SIZE = _picker("size", "Target's size")
SITUATION = _picker("situation", "Situation", many=True)
AIM = Input("aim", "Phases spent aiming", default=0, low=0, high=99, advanced=True)
MOVED = Input("moved", "Meters the target moved", default=0, low=0, high=999, advanced=True)
RAN = Input(
    "ran", "Meters you charged", default=0, low=0, high=200, advanced=True, help="For a move-by or move-through."
)
CIRCUMSTANCES = [RANGE, COVER, SIZE, AT, ACTION, SITUATION, AIM, MOVED, RAN, MODIFIER]


def range_band(game: GameData, meters: float) -> Entry | None:
    """The farthest range modifier that a distance reaches."""
    rows = [row for row in game.of_kind("modifier") if row["group"] == "range" and (row["starts"] or 0) <= meters]
    return max(rows, key=lambda row: row["starts"] or 0) if rows else None


class Attack:
    """A weapon, a way of using it, and the circumstances: `values` holds any of CIRCUMSTANCES."""

    def __init__(self, game: GameData, weapon: Entry | None, values: Values) -> None:
        self.game = game
        self.values = values
        self.action: Entry | None = values.get("action")
        self.style: str = self.action["id"] if self.action else ""
        self.weapon = game.entry("punch") if self.style in BARE_HANDED else weapon
        self.ranged = is_ranged(self.weapon) if self.weapon else self.style not in CLOSE_ONLY
        self.ranged = self.ranged or self.style == "throw"
        if self.weapon and self.action and self.ranged and self.style in CLOSE_ONLY:
            raise InputError(f"{self.action['name']} is a close attack, so it cannot use the {self.weapon['name']}.")
        if self.style == "throw" and weapon and is_ranged(weapon) and weapon["skill"] != "thrown-weapons":
            raise InputError(f"The {weapon['name']} is fired, not thrown.")
        band = values.get("range")
        if band:
            self.check_reach(band["starts"] or 0, band["name"])

    def reach(self) -> float | None:
        """How many meters the attack carries, unless it is a shot with a weapon that is not known."""
        if not self.ranged:
            return float(self.game.rules["reach"])
        if self.weapon and is_ranged(self.weapon):
            return float(self.weapon["range"])
        return float(self.game.entry("throw").get("range") or _THROW_METERS) if self.style == "throw" else None

    def check_reach(self, meters: float, place: str) -> None:
        reach = self.reach()
        if reach is not None and meters > reach:
            weapon = self.weapon
            name = weapon["name"] if weapon and is_ranged(weapon) else (self.action or weapon or {})["name"]
            raise InputError(f"{place} is out of reach: the {name} reaches {reach:g} m.")

    def check_charge(self, block: Entry | None) -> None:
        if block and self.style in CHARGES and self.values.get("ran", 0) > block["RUN"]:
            raise InputError(f"{block['name']} can charge at most {block['RUN']} m.")

    def recoil_note(self) -> list[str]:
        divisor = self.action["recoil_divisor"] if self.action else None
        note = f"On a hit, the attacker takes the damage rolled ÷ {divisor} as STUN, less their own defenses."
        return [note] if divisor else []

    def skill(self) -> Entry:
        usual = self.weapon["skill"] if self.weapon else "hand-to-hand"
        return self.game.entry(_STYLE_SKILLS.get(self.style, usual))

    def modifiers(self) -> Terms:
        """Everything that changes the attacker's total, each thing once."""
        values = self.values
        terms = [(row["name"], row["value"]) for row in self._rows()]
        if self.weapon and self.weapon["accuracy"]:
            terms.append((self.weapon["name"], self.weapon["accuracy"]))
        if self.action:
            terms.append((self.action["name"], self._action_penalty(self.action)))
        if values.get("aim"):
            row = self.game.entry("aiming")
            terms.append((row["name"], min(values["aim"] * row["value"], row["up_to"] or LARGEST_BONUS)))
        if values.get("moved"):
            row = self.game.entry("target-moving")
            terms.append((row["name"], int(values["moved"] // row["per"]) * row["value"]))
        return [term for term in terms + (task_terms(values) if "modifier" in values else []) if term[1]]

    def damage(self, block: Entry | None) -> Values:
        """A hit's `dc`, unless it depends on a weapon or an attacker that is not known, and any of GLANCING."""
        action, found = self.action, {}
        speed = self.values.get("ran", 0) // action["meters_per_die"] if action and action["meters_per_die"] else 0
        if action and (action["damage_divisor"] or 1) > 1:
            found, speed = {"divisor": action["damage_divisor"], "extra": speed}, 0
        more = speed + ((action["dice"] or 0) if action else 0)
        if self.weapon and (block or self.weapon["kind"] != "strike"):
            found["dc"] = weapon_dice(self.weapon, block or {}) + more
        elif more:
            found["extra"] = more
        return found

    def damage_offer(self, block: Entry | None, target: Entry | None) -> list[Offer]:
        if self.style in HARMLESS:
            return []
        inputs = self.damage(block)
        if target:
            inputs["target"] = target["id"]
        if target and target["kind"] == "object":
            return [Offer("Roll damage", "orangeview.smash", inputs)]
        if self.weapon:
            inputs["type"] = self.weapon["damage_type"].lower()
        if self.values.get("at"):
            inputs["at"] = self.values["at"]["id"]
        return [Offer("Roll damage", "orangeview.damage", inputs)]

    def is_shot(self) -> bool:
        """Whether a gun is fired."""
        thrown = self.style == "throw" or (self.weapon and self.weapon["skill"] == "thrown-weapons")
        return bool(self.ranged and not thrown)

    def drawing_terms(self) -> Terms:
        """The penalty for a weapon that is not yet drawn, unless the attack takes it already."""
        if self.style == "draw-and-attack" or "hip-fire" in [row["id"] for row in self._rows()]:
            return []
        row = self.game.entry("hip-fire" if self.is_shot() else "draw-and-attack")
        return [(row["name"], row["value" if self.is_shot() else "attack"])]

    def _rows(self) -> list[Entry]:
        get = self.values.get
        at, size = get("at"), get("size")
        # A hit location's penalty already allows for how small it is.
        rows = [get("range"), get("cover"), None if at and size and size["value"] < 0 else size, at]
        situation = [row for row in get("situation", ()) if self.ranged or not row["ranged_only"]]
        rows += [row for row in situation if row["id"] != "hip-fire" or self.is_shot()]
        return [row for row in rows if row]

    def _action_penalty(self, action: Entry) -> int:
        from_hip = "hip-fire" in [row["id"] for row in self._rows()]
        made_to_throw = self.weapon and self.weapon["skill"] == "thrown-weapons"
        if (self.style == "draw-and-attack" and from_hip) or (self.style == "throw" and made_to_throw):
            return 0
        step = action["meters_per_penalty"]
        penalty: int = (action["attack"] or 0) * (1 + (self.values.get("ran", 0) // step if step else 0))
        return penalty


def _defense_of(target: Entry) -> int:
    return 0 if target["kind"] == "object" else int(target["DEX"]) + level(target, "evasion")


DEFENSE = Input(
    "defense",
    "Defense bonus",
    low=-LARGEST_BONUS,
    high=LARGEST_BONUS,
    start=8,
    kinds=PEOPLE + ("object",),
    field=_defense_of,
    partial=True,
    help="DEX plus Evasion. An object does not roll.",
)


def attempt(attack: Attack, skilled: Terms, values: Values) -> Attempt:
    """An attack by someone with these terms, on the DEFENSE in `values`."""
    game, target = attack.game, values["defense_entry"]
    inert = target and target["kind"] == "object"
    against = game.rules["inert_dv"] if inert else bonus_terms(game, values, "defense", game.entry("evasion"))
    return Attempt(game, skilled + attack.modifiers(), against, ["Attack", "Defense"])


def _declared(game: GameData, values: Values) -> tuple[Attack, Attempt]:
    weapon, block = values["weapon"], values["attack_entry"]
    if block and not weapon:
        by_hand = values["action"] and values["action"]["id"] in CLOSE_ONLY + ("throw",)
        weapon = game.entry(block["weapons"][0] if block["weapons"] and not by_hand else "punch")
    attack = Attack(game, weapon, values)
    attack.check_charge(block)
    return attack, attempt(attack, bonus_terms(game, values, "attack", attack.skill()), values)


def _roll(game: GameData, values: Values, source: Source) -> Result:
    attack, declared = _declared(game, values)
    result = declared.roll(source, "hit", "miss")
    if result.outcome == "hit":
        result.steps += attack.recoil_note()
        result.next = attack.damage_offer(values["attack_entry"], values["defense_entry"])
    return result


PROCEDURES = [
    Procedure(
        "orangeview.attack",
        "Attack",
        "The attacker rolls REF and a weapon skill against the defender's roll of DEX and Evasion.",
        [
            bonus_input("attack", "Attack bonus", "REF", "REF plus the weapon's skill."),
            DEFENSE,
            Input("weapon", "Weapon", "entry", kinds=WEAPONS, optional=True),
        ]
        + CIRCUMSTANCES,
        roll=_roll,
        odds=lambda game, values: _declared(game, values)[1].odds("hit", "miss"),
        outcomes=HIT_OR_MISS,
    )
]
