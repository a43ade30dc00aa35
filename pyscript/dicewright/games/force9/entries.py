"""The fields of the entries that the rules read, and look-ups that give them those types."""

from __future__ import annotations

from dicewright.rules import Kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypedDict

    from dicewright.rules import GameData

    class Named(TypedDict):
        id: str
        name: str

    class Skill(Named):
        kind: Literal["skill"]
        characteristic: str
        unfamiliar: int | None

    class Specialty(Named):
        kind: Literal["specialty"]
        skill: str

    class Characteristic(Named):
        kind: Literal["characteristic"]

    class Difficulty(Named):
        successes: int

    class Advance(Named):
        cost: int
        per: str

    class Weapon(Named):
        kind: Literal["weapon"]
        skill: str
        damage: int
        range: float | None
        max_range: float | None
        area: float | None
        max_area: float | None
        capacity: int | None
        recharge: int | None
        burns: str | None
        automatic: bool | None
        ignores_armor: bool | None
        melee: bool | None
        breaches_hulls: bool | None
        mount: str | None

    class Armor(Named):
        kind: Literal["armor"]
        ar: int

    class Gear(Named):
        range: float | None
        skill: str | None
        difficulty: str | None
        bonus: int | None
        clears_webs: bool | None

    class Kit(TypedDict):
        weapons: list[str]
        armor: str | None
        gear: list[str] | None

    class ReadyMade(Named, Kit):
        skills: dict[str, int]

    class BugAttack(TypedDict):
        name: str
        damage: int | None
        use: str | None
        sixes: int | None
        strength: int | None
        range: float | None
        uses: int | None

    class BugSkill(TypedDict):
        name: str
        pool: int

    class _Foe(Named):
        cs: int
        body: int
        ar: int

    class Bug(_Foe):
        kind: Literal["bug"]
        speed: float
        top_speed: float | None
        swarm: str | None
        attacks: list[BugAttack]
        skills: list[BugSkill] | None

    class Human(_Foe):
        kind: Literal["human"]
        weapon: str

    class Hazard(Named):
        strands: str
        damage: int
        spot: str

    class Encounter(Named):
        opponents: dict[str, int]
        squad: int
        distance: float | None
        surprised: str | None
        aboard_ship: bool | None

    class Constants(TypedDict):
        success_face: int
        characteristic_roll: str
        free_skills: list[str]
        free_picks: int
        free_level: int
        skill_levels: int
        starting_cap: int
        burst_ammo: int
        cover_ar: int
        long_range_penalty: int
        long_range_factor: int
        charges_per_meter: int
        swarm_ratio: int
        spacing: int
        walk: float
        walk_feet: int
        sprint: float
        sprint_feet: int
        healed_per_success: int
        healed_per_day: int
        exp_per_level: int
        shock_difficulty: str
        shock_loss: int

    Foe = Bug | Human
    Rollable = Skill | Specialty | Characteristic


def constants(game: GameData) -> Constants:
    return game.rules  # type: ignore[return-value]


def standard_kit(game: GameData) -> Kit:
    """What a fresh clone is handed."""
    return KITS.find(game, "standard-kit") or {"weapons": [], "armor": None, "gear": None}


ADVANCES: Kind[Advance] = Kind("advance")
ARMOR: Kind[Armor] = Kind("armor")
BUGS: Kind[Bug] = Kind("bug")
CHARACTERISTICS: Kind[Characteristic] = Kind("characteristic")
DIFFICULTIES: Kind[Difficulty] = Kind("difficulty")
GEAR: Kind[Gear] = Kind("gear")
KITS: Kind[Kit] = Kind("kit")
RANKS: Kind[Named] = Kind("rank")
SKILLS: Kind[Skill] = Kind("skill")
SPECIALTIES: Kind[Specialty] = Kind("specialty")
WEAPONS: Kind[Weapon] = Kind("weapon")
