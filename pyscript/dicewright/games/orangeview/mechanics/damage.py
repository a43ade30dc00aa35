"""Damage through armor, and the two one-way rules between dice and KILLS."""

from __future__ import annotations

from dicewright.rules import Result, RuleDice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.game_types import Game, Location, Numbers

MOST_DICE = 100


class DamageDice:
    """So many dice. For a move-by, their total is divided by `divisor`. The `extra` dice are added in full."""

    def __init__(self, count: int, divisor: int = 1, extra: int = 0) -> None:
        self.count = count if divisor > 1 else count + extra
        self.divisor = divisor
        self.extra = extra if divisor > 1 else 0


class Damage:
    """Damage against one target's defenses. If it is `lethal` it deals HITS, and otherwise STUN."""

    def __init__(self, game: Game, lethal: bool, kd: int = 0, sd: int = 0, location: Location | None = None) -> None:
        self.lethal = lethal
        self.location = location
        self.defense = kd if lethal else max(kd, sd)
        self.defense_name = "KD" if self.defense == kd else "SD"
        # In hundredths, so that rounding down is exact on every runtime.
        self.scale = int(location["multiplier"] * 100 + 0.5) if location else 100
        self.scales_first = game.options["location"] == "before"

    def taken(self, rolled: int) -> int:
        """The damage that a total on the dice deals."""
        if self.scales_first:
            return max(0, rolled * self.scale // 100 - self.defense)
        return max(0, rolled - self.defense) * self.scale // 100

    def roll(self, dice: RuleDice, amount: DamageDice) -> Result:
        """The result's total is the damage taken. For the odds, it has nothing else."""
        total = dice.pool("Damage", amount.count).total()
        extra = dice.pool("For speed", amount.extra).total() if amount.extra else 0
        rolled = total // amount.divisor + extra
        if dice.for_odds:
            return Result("", total=self.taken(rolled))
        result = self.result(rolled)
        if amount.divisor > 1:
            speed = f", plus {extra} for speed" if extra else ""
            result.steps.insert(0, f"Dice: {total} ÷ {amount.divisor}, rounded down{speed} = {rolled}")
        return result

    def result(self, rolled: int) -> Result:
        taken = self.taken(rolled)
        track = "HITS" if self.lethal else "STUN"
        changes = [f"less {self.defense_name} {self.defense}"] if self.defense else []
        if self.location and self.scale != 100:
            factor = f"{self.scale // 100}.{self.scale % 100:02}".rstrip("0").rstrip(".")
            changes.insert(0 if self.scales_first else 1, f"× {factor} for the {self.location['name'].lower()}")
        result = Result(f"{taken} {track}" if taken else "No damage", total=taken)
        result.details = {"rolled": rolled, "taken": taken, "type": track.lower()}
        if changes:
            result.steps.append(f"Damage: {rolled}, {', '.join(changes)} = {taken}")
        if len(changes) == 2:
            result.options.append("location")
        return result


def kills_of(rules: Numbers, dice: int) -> int:
    """What a weapon's dice do to something massive."""
    return dice // rules["kill_dice"]


def dice_of(rules: Numbers, kills: int) -> int:
    """The dice that a weapon rated in KILLS rolls against something small."""
    return rules["kill_dice"] + kills


def object_state(rules: Numbers, full_sdp: int, sdp: int) -> str:
    if sdp <= -rules["destroyed_sdp"] * full_sdp:
        return "destroyed"
    if sdp <= 0:
        return "disabled"
    return "damaged" if sdp < full_sdp else "unharmed"
