"""Damage through armor, and what it does to a body."""

from __future__ import annotations

from dicewright.dice.results import Group, Result, plural
from dicewright.games.orangeview.mechanics.action_roll import number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution

LOWEST = -9999
STATES = [
    ("unhurt", "Unhurt"),
    ("hurt", "Hurt"),
    ("stunned", "Stunned"),
    ("unconscious", "Unconscious"),
    ("dying", "Dying"),
    ("dead", "Dead"),
]


class Blow:
    """Dice of damage against one target's defenses. A lethal blow deals HITS, and any other deals STUN.

    For a move-by, the total of the `dice` is divided by `divisor`, and then the `extra` dice are added in full.
    """

    def __init__(
        self,
        game: GameData,
        dice: int,
        lethal: bool,
        kd: int = 0,
        sd: int = 0,
        location: Entry | None = None,
        *,
        divisor: int = 1,
        extra: int = 0,
    ) -> None:
        self.dice = dice
        self.divisor = divisor
        self.extra = extra
        self.lethal = lethal
        self.location = location
        self.defense = kd if lethal or kd >= sd else sd
        self.defense_name = "KD" if self.defense == kd else "SD"
        # In hundredths, so that rounding down is exact on every runtime.
        self.scale = int(location["multiplier"] * 100 + 0.5) if location else 100
        self.scales_first = game.options["location"] == "before"

    def taken(self, rolled: int) -> int:
        """The damage that a total on the dice deals."""
        if self.scales_first:
            return max(0, rolled * self.scale // 100 - self.defense)
        return max(0, rolled - self.defense) * self.scale // 100

    def odds(self) -> Distribution:
        from dicewright.probability.pools import dice_sum

        if self.divisor == 1:
            return dice_sum(self.dice + self.extra).map(self.taken)
        rolled = dice_sum(self.dice).map(lambda total: total // self.divisor) + dice_sum(self.extra)
        return rolled.map(self.taken)

    def roll(self, source: Source) -> Result:
        faces = source.roll(self.dice, 6)
        more = source.roll(self.extra, 6) if self.extra else []
        rolled = sum(faces) // self.divisor + sum(more)
        result = self.result(rolled, [Group("Damage", faces)] + ([Group("For speed", more)] if more else []))
        if self.divisor > 1:
            speed = f", plus {sum(more)} for speed" if more else ""
            result.steps.insert(0, f"Dice: {sum(faces)} ÷ {self.divisor}, rounded down{speed} = {rolled}")
        return result

    def result(self, rolled: int, groups: list[Group]) -> Result:
        taken, kind = self.taken(rolled), "HITS" if self.lethal else "STUN"
        parts = [f"less {self.defense_name} {self.defense}"] if self.defense else []
        if self.location and self.scale != 100:
            factor = f"{self.scale // 100}.{self.scale % 100:02}".rstrip("0").rstrip(".")
            parts.insert(0 if self.scales_first else 1, f"× {factor} for the {self.location['name'].lower()}")
        return Result(
            f"{taken} {kind}" if taken else "No damage",
            total=taken,
            groups=groups,
            steps=[f"Damage: {', '.join([str(rolled)] + parts)} = {taken}"] if parts else [],
            details={"rolled": rolled, "taken": taken, "type": kind.lower()},
            options=["location"] if len(parts) == 2 else [],
        )


class Health:
    """One person's HITS and STUN. `block` has their BODY and derived values."""

    def __init__(self, game: GameData, block: Entry) -> None:
        self.game = game
        self.block = block
        self.waits: dict[int, int] = {}
        """What `knockout_seconds` gave for each STUN so far."""
        self.restore()

    def restore(self) -> None:
        self.hits: int = self.block["HITS"]
        self.stun: int = self.block["STUN"]
        self.stunned = False
        self.stable = False
        self.seconds_out = 0
        self.phases_dying = 0

    @property
    def dead(self) -> bool:
        limit: int = -self.game.rules["death_body"] * self.block["BODY"]
        return self.hits <= limit

    @property
    def dying(self) -> bool:
        return self.hits <= 0 and not self.stable and not self.dead

    @property
    def down(self) -> bool:
        return self.stun <= 0 or (self.hits <= 0 and self.dead)

    def state(self) -> str:
        """The worst of STATES that applies."""
        if self.hits <= 0:
            return "dead" if self.dead else "dying"
        if self.stun <= 0 or self.stunned:
            return "unconscious" if self.stun <= 0 else "stunned"
        return "hurt" if self.hits < self.block["HITS"] or self.stun < self.block["STUN"] else "unhurt"

    def penalty(self) -> int:
        """What wounds take off every characteristic."""
        stunned: int = self.game.entry("stunned")["penalty"] if self.stunned else 0
        dying: int = self.game.entry("dying")["penalty"] if self.hits <= 0 else 0
        return stunned + dying

    def take(self, damage: int, lethal: bool) -> None:
        """Suffer damage that has already passed the defenses."""
        if damage and (lethal or self.stun <= 0):
            self.hits = max(LOWEST, self.hits - damage)
            self.stable = False
        self.stun = max(LOWEST, self.stun - damage)
        self.stunned = self.stunned or self.is_stunning(damage)

    def is_stunning(self, damage: int) -> bool:
        return bool(damage * self.game.rules["stunned_divisor"] > self.block["STUN"])

    def pass_phase(self) -> None:
        """The dying sink a little, and the unconscious stir."""
        rules = self.game.rules
        if self.dying:
            self.phases_dying += 1
            if self.phases_dying >= rules["round_phases"]:
                self.hits, self.phases_dying = self.hits - rules["dying_loss"], 0
        if self.stun <= 0 and not self.dead:
            self.stunned = False
            self.seconds_out += rules["phase_seconds"]
            if self.stun not in self.waits:
                self.waits[self.stun] = knockout_seconds(self.game, self.stun)
            if self.seconds_out >= self.waits[self.stun]:
                self.stun, self.seconds_out = self.stun + rules["knockout_gain"], 0

    def regain(self, hits: int = 0, stun: int = 0) -> None:
        if not self.dead:
            self.hits = min(self.block["HITS"], self.hits + hits)
            self.stun = min(self.block["STUN"], self.stun + stun)
            self.stable = self.stable and self.hits <= 0
            self.seconds_out = self.seconds_out if self.stun <= 0 else 0
            self.phases_dying = self.phases_dying if self.hits <= 0 else 0

    def afflictions(self) -> list[tuple[str, str]]:
        """The id of each condition that wounds have caused, with what the GM needs to know about it."""
        rules = self.game.rules
        if self.dead:
            return [("dead", "")]
        found = [("stable", "")] if self.stable else []
        if self.dying:
            spare = self.hits + rules["death_body"] * self.block["BODY"]
            clock = f", dead in {plural(-(-spare // rules['dying_loss']), 'round')}" if rules["dying_loss"] else ""
            found.append(("dying", f"First Aid DV {first_aid_dv(rules, self.hits)}{clock}"))
        if self.stun <= 0:
            wait = seconds_to_wake(self.game, self.stun)
            found.append(("unconscious", "wakes in " + duration(max(0, wait - self.seconds_out))))
        elif self.stunned:
            found.append(("stunned", "until the next turn ends"))
        return found

    def condition_labels(self) -> list[str]:
        return [self.game.entry(name)["name"] + (f" ({note})" if note else "") for name, note in self.afflictions()]

    def report(self) -> str:
        tracks = f"HITS {number(self.hits)}/{self.block['HITS']}, STUN {number(self.stun)}/{self.block['STUN']}"
        return ". ".join([tracks] + self.condition_labels())


def first_aid_dv(rules: Entry, hits: int) -> int:
    dv: int = -hits * rules["first_aid_factor"]
    return dv


def knockout_seconds(game: GameData, stun: int) -> int:
    """How long someone unconscious waits for the next point of STUN."""
    rules = game.rules
    lengths = {"phase": rules["phase_seconds"], "round": rules["round_seconds"], "minute": 60, "hour": 3600}
    seconds: int = lengths["hour"]
    for row in game.of_kind("knockout"):
        if row["down_to"] is None or row["down_to"] <= stun:
            seconds = min(seconds, lengths[row["every"]])
    return seconds


def seconds_to_wake(game: GameData, stun: int) -> int:
    gain, seconds = game.rules["knockout_gain"], 0
    # The rate holds from one row's floor up to the next, so a whole row is crossed at once.
    for ceiling in sorted([row["down_to"] for row in game.of_kind("knockout") if row["down_to"] is not None] + [1]):
        if stun < ceiling:
            waits = -((stun - ceiling) // gain)
            seconds += waits * knockout_seconds(game, stun)
            stun += waits * gain
    return seconds


def duration(seconds: int) -> str:
    parts = (seconds // 3600, "h"), (seconds // 60 % 60, "min"), (seconds % 60, "s")
    return " ".join([f"{count} {unit}" for count, unit in parts if count]) or "0 s"
