"""Looks up the game's entries, each with the type of its kind."""

from __future__ import annotations

from dicewright.rules import Kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    from dicewright.rules import GameData

    class Named(TypedDict):
        id: str
        kind: str
        name: str
        summary: str

    class Characteristic(Named):
        code: str

    class Skill(Named):
        characteristic: str
        untrained: str | None
        common: bool
        specialty: bool

    class Difficulty(Named):
        """A difficulty or a maneuver."""

        dv: int

    class Valued(Named):
        """Anything that changes a total, such as a task modifier or a ship's system."""

        value: int

    class Modifier(Valued):
        group: str
        up_to: int | None
        starts: float | None
        per: float | None
        ranged_only: bool

    class Location(Valued):
        multiplier: float

    class Action(Named):
        attack: int | None
        defense: int | None
        dice: int | None
        range: NotRequired[float | None]
        meters_per_die: int | None
        meters_per_penalty: int | None
        damage_divisor: int | None
        recoil_divisor: int | None
        follow_up: int | None
        setback: int | None

    class Weapon(Named):
        """A weapon, which has `damage`, or a punch or kick, which has `dice_from`."""

        damage_type: str
        skill: str
        accuracy: int | None
        damage: NotRequired[int]
        dice_from: NotRequired[str]
        range: NotRequired[float | None]
        shots: NotRequired[int | None]
        blast: NotRequired[float | None]

    class Armor(Named):
        kd: int

    class Gear(Named):
        skill: str | None

    class Condition(Named):
        penalty: int | None

    class Knockout(Named):
        down_to: int | None
        every: str

    class Hazard(Named):
        dice: int | None
        per: float | None
        damage_type: str
        armor: bool
        every_phase: bool

    class Intensity(Named):
        least: int
        most: int

    class Object(Named):
        kd: int
        sdp: int
        massive: bool

    class Position(Named):
        margin: int
        bonus: int

    class Duty(Named):
        skill: str
        difficulty: str
        helps: str
        bonus: int

    class Vehicle(Named):
        hull: str
        skill: NotRequired[str | None]
        mv: int
        turrets: int
        kills: int
        engine: int

    class Kit(Named):
        weapons: list[str] | None
        armor: str | None
        gear: list[str] | None

    class Preset(Kit):
        minimums: dict[str, int] | None
        skills: list[str] | None

    class StatBlock(Kit):
        """An agent or an NPC. `stat_blocks.score` reads any characteristic by its short name."""

        REF: int
        BODY: int
        HITS: int
        STUN: int
        SD: int
        REC: int
        RUN: int
        SPRINT: int
        skills: dict[str, int] | None

    class Encounter(TypedDict, total=False):
        """A fight that is no encounter has an empty one."""

        id: str
        name: str
        opponents: dict[str, int]
        per_player: dict[str, int] | None
        distance: float | None
        surprised: str | None
        countdown: int | None
        ship: str | None
        enemy_ship: str | None
        on_agents: list[str] | None
        on_opponents: list[str] | None
        capture: bool | None
        fleeing: bool | None
        rested: bool | None
        approach: str | None
        covering_fire: int | None
        ambush: str | None
        hit_rounds: int | None
        parley: str | None

    class Numbers(TypedDict):
        dice: int
        critical_dice: int
        critical_high: int
        critical_low: int
        phase_seconds: int
        round_phases: int
        round_seconds: int
        players: int
        points: int
        start_min: int
        start_max: int
        level_cap: int
        option_points: int
        level_cost: int
        start_skill_max: int
        common_level: int
        random_skills: int
        xp_least: int
        xp_most: int
        skill_xp: int
        characteristic_xp: int
        inert_dv: int
        dive_dv: int
        reach: int
        stunned_divisor: int
        sprint_divisor: int
        dying_loss: int
        death_body: int
        first_aid_factor: int
        knockout_gain: int
        kill_dice: int
        destroyed_sdp: int
        mistake_margin: int
        skid_dice: int
        escape_lead: int


ACTIONS: Kind[Action] = Kind("action")
ARMOR: Kind[Armor] = Kind("armor")
CHARACTERISTICS: Kind[Characteristic] = Kind("characteristic")
CONDITIONS: Kind[Condition] = Kind("condition")
DIFFICULTIES: Kind[Difficulty] = Kind("difficulty")
DUTIES: Kind[Duty] = Kind("duty")
GEAR: Kind[Gear] = Kind("gear")
INTENSITIES: Kind[Intensity] = Kind("intensity")
KNOCKOUTS: Kind[Knockout] = Kind("knockout")
MANEUVERS: Kind[Difficulty] = Kind("maneuver")
MODIFIERS: Kind[Modifier] = Kind("modifier")
OBJECTS: Kind[Object] = Kind("object")
PEOPLE: Kind[StatBlock] = Kind("agent", "npc")
POSITIONS: Kind[Position] = Kind("position")
SKILLS: Kind[Skill] = Kind("skill")
STRIKES: Kind[Weapon] = Kind("strike")
SYSTEMS: Kind[Valued] = Kind("system")
TASK_MODIFIERS: Kind[Valued] = Kind("task-modifier")
VEHICLES: Kind[Vehicle] = Kind("vehicle")
WEAPONS: Kind[Weapon] = Kind("weapon", "strike")


def numbers(game: GameData) -> Numbers:
    return game.rules  # type: ignore[return-value]
