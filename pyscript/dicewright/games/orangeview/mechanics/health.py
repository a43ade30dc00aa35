"""HITS and STUN, and the conditions that losing them brings."""

from __future__ import annotations

from dicewright.rules import Result, plural, with_minus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.game_types import Game, Numbers
    from dicewright.games.orangeview.mechanics.stat_blocks import StatBlock

LOWEST = -9999
STATES = [
    ("unhurt", "Unhurt"),
    ("hurt", "Hurt"),
    ("stunned", "Stunned"),
    ("unconscious", "Unconscious"),
    ("dying", "Dying"),
    ("dead", "Dead"),
]


class Health:
    """The wounds of someone with this stat block."""

    def __init__(self, game: Game, block: StatBlock) -> None:
        self.game = game
        self.rules = game.rules
        self.block = block
        self.known_waits: dict[int, int] = {}
        """What `knockout_seconds` gave for each STUN so far."""
        self.restore()

    def restore(self) -> None:
        self.hits = self.block["HITS"]
        self.stun = self.block["STUN"]
        self.stunned = False
        self.stable = False
        self.seconds_out = 0
        self.phases_dying = 0

    @property
    def dead(self) -> bool:
        return self.hits <= -self.rules["death_body"] * self.block["BODY"]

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
        if self.stun <= 0:
            return "unconscious"
        if self.stunned:
            return "stunned"
        return "hurt" if self.hits < self.block["HITS"] or self.stun < self.block["STUN"] else "unhurt"

    def penalty(self) -> int:
        """What wounds take off every characteristic."""
        penalty = 0
        if self.stunned:
            penalty += self.game.entry("stunned", "condition")["penalty"] or 0
        if self.hits <= 0:
            penalty += self.game.entry("dying", "condition")["penalty"] or 0
        return penalty

    def take(self, damage: int, lethal: bool) -> None:
        """Suffer damage that has already passed the defenses."""
        if not damage:
            return
        if lethal or self.stun <= 0:
            self.hits = max(LOWEST, self.hits - damage)
            self.stable = False
        self.stun = max(LOWEST, self.stun - damage)
        self.stunned = self.stunned or self.is_stunning(damage)

    def suffer(self, damage: Result) -> Result:
        """Take what `Damage.result` gave, and add to its verdict what it did."""
        self.take(damage.details["taken"], damage.details["type"] == "hits")
        damage.verdict += ". " + self.report()
        return damage

    def is_stunning(self, damage: int) -> bool:
        return damage * self.rules["stunned_divisor"] > self.block["STUN"]

    def pass_phase(self) -> None:
        """Count a phase toward the next point that the dying lose, and the next that the unconscious regain."""
        rules = self.rules
        if self.hits <= 0 and self.dying:
            self.phases_dying += 1
            if self.phases_dying >= rules["round_phases"]:
                self.hits -= rules["dying_loss"]
                self.phases_dying = 0
        if self.stun <= 0 and (self.hits > 0 or not self.dead):
            self.stunned = False
            self.seconds_out += rules["phase_seconds"]
            if self.stun not in self.known_waits:
                self.known_waits[self.stun] = knockout_seconds(self.game, self.stun)
            if self.seconds_out >= self.known_waits[self.stun]:
                self.stun += rules["knockout_gain"]
                self.seconds_out = 0

    def regain(self, hits: int = 0, stun: int = 0) -> None:
        if self.dead:
            return
        self.hits = min(self.block["HITS"], self.hits + hits)
        self.stun = min(self.block["STUN"], self.stun + stun)
        if self.hits > 0:
            self.stable = False
            self.phases_dying = 0
        if self.stun > 0:
            self.seconds_out = 0

    def rest(self, days: int = 0) -> None:
        self.regain(days * self.block["REC"], self.block["STUN"] - self.stun)
        self.stunned = False

    def afflictions(self) -> list[tuple[str, str]]:
        """The id of each condition that wounds have caused, with what the GM needs to know about it."""
        rules = self.rules
        if self.dead:
            return [("dead", "")]
        found = [("stable", "")] if self.stable else []
        if self.dying:
            note = f"First Aid DV {first_aid_dv(rules, self.hits)}"
            if rules["dying_loss"]:
                spare = self.hits + rules["death_body"] * self.block["BODY"]
                note += f", dead in {plural(-(-spare // rules['dying_loss']), 'round')}"
            found.append(("dying", note))
        if self.stun <= 0:
            wait = seconds_to_wake(self.game, self.stun) - self.seconds_out
            found.append(("unconscious", "wakes in " + duration(max(0, wait))))
        elif self.stunned:
            found.append(("stunned", "until the next turn ends"))
        return found

    def wound_labels(self) -> list[str]:
        labels = []
        for id, note in self.afflictions():
            name = self.game.entry(id, "condition")["name"]
            labels.append(f"{name} ({note})" if note else name)
        return labels

    def report(self) -> str:
        tracks = f"HITS {with_minus(self.hits)}/{self.block['HITS']}, STUN {with_minus(self.stun)}/{self.block['STUN']}"
        return ". ".join([tracks] + self.wound_labels())


def first_aid_dv(rules: Numbers, hits: int) -> int:
    return -hits * rules["first_aid_factor"]


def knockout_seconds(game: Game, stun: int) -> int:
    """How long someone unconscious waits for the next point of STUN."""
    rules = game.rules
    lengths = {"phase": rules["phase_seconds"], "round": rules["round_seconds"], "minute": 60, "hour": 3600}
    seconds = lengths["hour"]
    for row in game.of_kind("knockout"):
        if row["down_to"] is None or row["down_to"] <= stun:
            seconds = min(seconds, lengths[row["every"]])
    return seconds


def seconds_to_wake(game: Game, stun: int) -> int:
    gain = game.rules["knockout_gain"]
    floors = [row["down_to"] for row in game.of_kind("knockout") if row["down_to"] is not None]
    seconds = 0
    # The rate holds from one row's floor up to the next, so a whole row is crossed at once.
    for ceiling in sorted(floors + [1]):
        if stun < ceiling:
            waits = -((stun - ceiling) // gain)
            seconds += waits * knockout_seconds(game, stun)
            stun += waits * gain
    return seconds


def duration(seconds: int) -> str:
    parts = (seconds // 3600, "h"), (seconds // 60 % 60, "min"), (seconds % 60, "s")
    return " ".join([f"{count} {unit}" for count, unit in parts if count]) or "0 s"
