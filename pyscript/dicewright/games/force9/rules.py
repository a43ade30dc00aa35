"""How FORCE 9 judges its dice. Rolls, odds, sheets and fights all decide by these."""

from __future__ import annotations

from dicewright.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData

SIDES = 6
WIN, BOTH_HIT, NOBODY_HIT, LOSE = "win", "both_hit", "nobody_hit", "lose"
AFTER_A_GRAB, ON_A_SECOND_TARGET = "after a grab", "on a second target"


def count_successes(faces: list[int], success_face: int) -> int:
    return len([face for face in faces if face >= success_face])


def passes(successes: int, need: int) -> str:
    return "success" if successes >= need else "failure"


def verdict(attack: int, defense: int) -> str:
    """Who is hit, given each side's successes."""
    if attack == defense:
        return BOTH_HIT if attack else NOBODY_HIT
    return WIN if attack > defense else LOSE


def hits(ours: int, theirs: int) -> bool:
    """Whether our side deals damage."""
    return verdict(ours, theirs) in (WIN, BOTH_HIT)


def targets_hit(ours: int, theirs: int, targets: int) -> int:
    """A burst hits one target for each success."""
    return min(ours, targets) if hits(ours, theirs) else 0


def grab_verdict(successes: int, sixes: int, theirs: int, needed: int | None) -> str:
    """What a claw does, if it takes `needed` sixes to grab."""
    if not hits(successes, theirs):
        return "miss"
    return "grabbed" if needed and sixes >= needed else "hit"


def escape_verdict(brawn: int, web: int) -> str:
    return "free" if verdict(brawn, web) == WIN else "held"


def damage_scores(game: GameData) -> list[int]:
    """The Body that each face of a damage die is worth, indexed by the face."""
    return [0] + [_whole(game, "damage-die", face) for face in range(1, SIDES + 1)]


def die_rating(game: GameData, score: int) -> int:
    return _whole(game, "die-rating", score)


def _whole(game: GameData, table: str, number: int) -> int:
    value = game.look_up(table, number)
    if type(value) is not int or not 0 <= value <= 20:
        raise InputError(f'The table {table} should give a number from 0 to 20 for {number}, not "{value}".')
    return value


def protection(game: GameData, ar: int, cover: bool = False, ignored: bool = False) -> int:
    """The AR that counts against an attack. `cover` is for ranged attacks only."""
    return 0 if ignored else ar + (game.rules["cover_ar"] if cover else 0)


def body_lost(damage: int, ar: int) -> int:
    return damage - ar if damage > ar else 0


def burst_shares(damage: int, targets: int, shared: bool) -> list[int]:
    """What each target of a burst takes before armor. Shared out, the odd points go to the first targets."""
    if not shared:
        return [damage] * targets
    return [(damage + targets - 1 - place) // targets for place in range(targets)]


def at_long_range(game: GameData, pool: int) -> int:
    return max(0, pool - int(game.rules["long_range_penalty"]))


def shots_needed(game: GameData, weapon: Entry, targets: int = 1, width: int = 0) -> int:
    """The rounds or charges that one attack spends."""
    if weapon["max_area"] is None and width:
        raise InputError(f"{weapon['name']} has no width to choose.")
    if width > (weapon["max_area"] or 0):
        raise InputError(f"{weapon['name']} spreads to {meters(weapon['max_area'])} at most, not {width} m.")
    if targets > 1 and not (weapon["area"] or width):
        if not weapon["automatic"]:
            raise InputError(f"{weapon['name']} takes one target, as it has neither automatic fire nor an area.")
        return targets * int(game.rules["burst_ammo"])
    return 1 + (width * int(game.rules["charges_per_meter"]) if weapon["recharge"] else 0)


def main_attack(bug: Entry) -> Entry | None:
    """The first attack that a Bug can hurt with at any time."""
    attacks: list[Entry] = bug["attacks"]
    for attack in attacks:
        if attack["damage"] and not attack["use"]:
            return attack
    return None


def special_attack(bug: Entry, use: str) -> Entry | None:
    attacks: list[Entry] = bug["attacks"]
    for attack in attacks:
        if attack["damage"] and attack["use"] == use:
            return attack
    return None


def skill_exp(game: GameData, level: int) -> int:
    """What one successful use of a skill earns."""
    return level * int(game.rules["exp_per_level"])


def kill_exp(body: int, shared_by: int = 1) -> int:
    """Each killer's share of an enemy's starting Body, rounded up."""
    return (body + shared_by - 1) // shared_by


def advance_cost(advance: Entry, rating: int) -> int:
    return int(advance["cost"]) * (1 if advance["per"] == "skill" else rating)


def meters(distance: float) -> str:
    """A distance in words that are the same on every runtime."""
    scale, unit = (1000, "km") if distance >= 10_000 else (1, "m")
    whole, tenths = divmod(int(distance * 10 / scale + 0.5), 10)
    return f"{whole}.{tenths} {unit}" if tenths else f"{whole} {unit}"
