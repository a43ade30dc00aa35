"""How FORCE 9 judges its dice. Rolls, odds, sheets and fights all decide by these."""

from __future__ import annotations

from dicewright.rules import Distribution, InputError, Pool, gcd, plural, power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.game_types import Advance, Game

SIDES = 6
WIN = "win"
BOTH_HIT = "both_hit"
NOBODY_HIT = "nobody_hit"
LOSE = "lose"
WE_HIT = (WIN, BOTH_HIT)
THEY_HIT = (LOSE, BOTH_HIT)


def verdict(attack: int, defense: int) -> str:
    """Who is hit, given each side's successes."""
    if attack > defense:
        return WIN
    if attack < defense:
        return LOSE
    return BOTH_HIT if attack else NOBODY_HIT


def verdict_labels(win: str, both_hit: str, lose: str) -> list[tuple[str, str]]:
    return [(WIN, win), (BOTH_HIT, both_hit), (NOBODY_HIT, "Nobody is hit"), (LOSE, lose)]


def successes(game: Game, pool: Pool) -> int:
    return pool.count(game.rules["success_face"])


def passes(game: Game, pool: Pool, need: int) -> bool:
    return pool.has(need, game.rules["success_face"])


def opposed(game: Game, ours: Pool, theirs: Pool) -> str:
    """The verdict of an exchange. It asks only whether theirs has fewer, as many or more, which keeps odds quick."""
    face = game.rules["success_face"]
    count = ours.count(face)
    return verdict(count, count - 1 + theirs.has(count, face) + theirs.has(count + 1, face))


def score_line(game: Game, ours: Pool, theirs: Pool) -> str:
    return f"{successes_text(successes(game, ours))} against {successes(game, theirs)}"


def damage_points(game: Game) -> list[int]:
    """The Body that each face of a damage die is worth, from 1 up."""
    return [_from_table(game, "damage-die", face) for face in range(1, SIDES + 1)]


def damage_odds(game: Game, count: int, ar: int = 0) -> Distribution:
    """The odds of the Body lost to one damage roll."""
    points = damage_points(game)
    die = [points.count(score) for score in range(max(points) + 1)]
    common = 0
    for weight in die:
        common = gcd(common, weight)
    totals = power([weight // common for weight in die], count)
    return Distribution.of_row(0, totals).map(lambda total: body_lost(total, ar))


def die_rating(game: Game, score: int) -> int:
    return _from_table(game, "die-rating", score)


def _from_table(game: Game, table: str, number: int) -> int:
    value = game.look_up(table, number)
    if type(value) is not int or not 0 <= value <= 20:
        raise InputError(f'The table {table} should give a number from 0 to 20 for {number}, not "{value}".')
    return value


def protection(game: Game, ar: int, cover: bool, ignored: bool) -> int:
    """The AR that counts against an attack. `cover` is for ranged attacks only."""
    if ignored:
        return 0
    return ar + game.rules["cover_ar"] if cover else ar


def body_lost(damage: int, ar: int) -> int:
    return damage - ar if damage > ar else 0


def burst_shares(damage: int, targets: int, shared: bool) -> list[int]:
    """What each target of a burst takes before armor. Shared out, the odd points go to the first targets."""
    if not shared:
        return [damage] * targets
    return [(damage + targets - 1 - place) // targets for place in range(targets)]


def skill_exp(game: Game, level: int) -> int:
    """What one successful use of a skill earns."""
    return level * game.rules["exp_per_level"]


def kill_exp(body: int, shared_by: int = 1) -> int:
    """Each killer's share of an enemy's starting Body, rounded up."""
    return (body + shared_by - 1) // shared_by


def advance_cost(advance: Advance, rating: int) -> int:
    return advance["cost"] if advance["per"] == "skill" else advance["cost"] * rating


def dice_text(count: int) -> str:
    return plural(count, "die", "dice")


def successes_text(count: int) -> str:
    return plural(count, "success", "successes")


def meters(distance: float) -> str:
    """A distance in words that are the same on every runtime."""
    scale, unit = (1000, "km") if distance >= 10_000 else (1, "m")
    whole, tenths = divmod(int(distance * 10 / scale + 0.5), 10)
    return f"{whole}.{tenths} {unit}" if tenths else f"{whole} {unit}"
