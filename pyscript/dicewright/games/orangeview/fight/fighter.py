"""One person in a fight: wounds, footing, ammunition and place on the line between the two sides."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.characters.sheet import Track
from dicewright.combat.combatant import Combatant
from dicewright.combat.fight import LAST_ID
from dicewright.dice.results import plural
from dicewright.games.orangeview.character import MOST_ITEMS, SPENT
from dicewright.games.orangeview.character.health_actions import TIMERS
from dicewright.games.orangeview.mechanics.action_roll import signed, total_of
from dicewright.games.orangeview.mechanics.stat_blocks import (
    arms,
    score,
    shots_left,
    skill_terms,
    weapon_bonus,
    weapon_dice,
    worn_kd,
)
from dicewright.games.orangeview.mechanics.wounds import LOWEST, Health

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from dicewright.data.gamedata import Entry, GameData
    from dicewright.games.orangeview.character import Character
    from dicewright.games.orangeview.fight.plans import Plan
    from dicewright.games.orangeview.mechanics.action_roll import Terms

FARTHEST = 99_999
MOST_AIM = 99
POSTS = ("pilot", "gunner", "engineer")
STANCES = ("dodge", "block", "sprint", "recover", "move-by", "move-through")

_SOMEONE = saves.maybe(saves.whole(1, LAST_ID))
_SHAPE = {
    "hits": saves.whole(2 * LOWEST, -LOWEST),
    "stun": saves.whole(LOWEST, -LOWEST),
    "initiative": saves.maybe(saves.whole(-99, 999)),
    "acted": saves.flag,
    "waiting": saves.flag,
    "turns_owed": saves.whole(0, 9999),
    "stance": saves.one_of("", *STANCES),
    "prone": saves.flag,
    "surprised": saves.flag,
    "entangled": saves.flag,
    "held_by": _SOMEONE,
    "holding": _SOMEONE,
    "aim": saves.whole(0, MOST_AIM),
    "opening": saves.whole(-99, 99),
    "place": saves.whole(-FARTHEST, FARTHEST),
    "moved": saves.whole(0, FARTHEST),
    "cover": saves.maybe(saves.text()),
    "spent": SPENT,
    "dropped": saves.list_of(saves.text(), MOST_ITEMS),
    "drawn": saves.maybe(saves.text()),
    "post": saves.one_of("", *POSTS),
}
_SHAPE.update(TIMERS)


class Memory:
    """What has been worked out for one stat block. Its fighters and all their copies share it, to speed a forecast."""

    def __init__(self) -> None:
        self.terms: dict[tuple[str, int], Terms] = {}
        self.plans: dict[tuple[object, ...], Plan | None] = {}


class Fighter(Health, Combatant):
    """A `stance` is the action whose effect lasts until the next turn. An `opening` changes the next attack only."""

    SHAPE = _SHAPE
    ADDED = {"drawn": None}

    def __init__(
        self, game: GameData, id: int, side: int, name: str, entry: Entry | None, character: Character | None
    ) -> None:
        Combatant.__init__(self, id, side, name, entry, character)
        Health.__init__(self, game, character.block() if character else entry or {})
        self.spent: dict[str, int] = {}
        if character:
            character.health(self)
            self.spent = dict(character.state["spent"])
        self.arms = arms(game, self.block)
        self.guns = [weapon for weapon in self.arms if weapon.get("shots")]
        self.kd = worn_kd(game, self.block)
        self.initiative: int | None = None
        self.acted = self.waiting = self.prone = self.surprised = self.entangled = False
        self.held_by: int | None = None
        self.holding: int | None = None
        self.turns_owed = self.aim = self.opening = self.place = self.moved = 0
        self.stance = self.post = ""
        self.cover: str | None = None
        self.dropped: list[str] = []
        self.drawn: str | None = None
        self.surroundings: tuple[str, ...] = ()
        self.memory = Memory()
        self.forget_strays()

    def copy(self) -> Self:
        """A forecast makes thousands, and naming each attribute is several times quicker than a loop over them."""
        twin = self.start_copy()
        twin.game, twin.block, twin.kd = self.game, self.block, self.kd
        twin.arms, twin.guns, twin.memory = self.arms, self.guns, self.memory
        twin.hits, twin.stun, twin.stunned, twin.stable = self.hits, self.stun, self.stunned, self.stable
        twin.seconds_out, twin.phases_dying, twin.waits = self.seconds_out, self.phases_dying, self.waits
        twin.initiative, twin.acted, twin.waiting, twin.prone = self.initiative, self.acted, self.waiting, self.prone
        twin.surprised, twin.entangled, twin.surroundings = self.surprised, self.entangled, self.surroundings
        twin.held_by, twin.holding, twin.turns_owed, twin.aim = self.held_by, self.holding, self.turns_owed, self.aim
        twin.opening, twin.place, twin.moved, twin.stance = self.opening, self.place, self.moved, self.stance
        twin.post, twin.cover, twin.spent, twin.dropped = self.post, self.cover, dict(self.spent), list(self.dropped)
        twin.drawn = self.drawn
        return twin

    def terms(self, skill: str) -> Terms:
        known, key = self.memory.terms, (skill, self.penalty())
        if key not in known:
            known[key] = skill_terms(self.game, self.block, self.game.entry(skill), key[1])
        return list(known[key])

    def bonus(self, skill: str) -> int:
        return total_of(self.terms(skill))

    def score(self, code: str) -> int:
        return score(self.block, code, self.penalty())

    def defense(self, ranged: bool) -> int | Terms:
        """What this fighter adds to a defense roll, or the DV to hit one who cannot move."""
        if self.down:
            return int(self.game.rules["inert_dv"])
        terms = self.terms("evasion")
        if self.stance == "sprint":
            terms[0] = (terms[0][0] + " (sprinting)", terms[0][1] // self.game.rules["sprint_divisor"])
        elif self.stance == "block" and not ranged:
            terms = max([terms, self.terms("hand-to-hand"), self.terms("melee-weapons")], key=total_of)
        grappling = self.holding or (self.held_by and not self.entangled)
        actions = [self.game.entry(name) for name in (self.stance, "grab" if grappling else "") if name]
        return terms + [(action["name"], action["defense"]) for action in actions if action["defense"]]

    def exposure(self) -> list[Entry]:
        """The situations that this fighter's state gives to an attacker."""
        found = (
            ("target-dodging", self.stance == "dodge"),
            ("target-prone", self.prone),
            ("surprise-attack", self.surprised),
        )
        names = [name for name, applies in found if applies and name not in self.surroundings]
        return [self.game.entry(name) for name in names + list(self.surroundings)]

    def cover_row(self) -> Entry | None:
        return self.game.find(self.cover, "modifier") if self.cover else None

    def forget_strays(self) -> None:
        """Keep no count for a weapon that this fighter does not have."""
        carried = [weapon["id"] for weapon in self.arms if weapon["kind"] == "weapon"]
        self.spent = {name: self.spent[name] for name in carried if name in self.spent}
        self.dropped = [name for name in carried if name in self.dropped]

    def is_ready(self, weapon: Entry) -> bool:
        """Whether a weapon needs no drawing. The first that a fighter uses is the one that they came in with."""
        return weapon["kind"] == "strike" or self.drawn in (None, weapon["id"])

    def drop(self, weapon: Entry) -> None:
        self.dropped.append(weapon["id"])
        self.drawn = ""

    def fall(self) -> None:
        self.prone, self.stance, self.aim = True, "", 0

    def meters_left(self, most: int) -> int:
        """How far the fighter may still move in this phase, at a pace that covers `most`."""
        return 0 if self.held_by or self.entangled else max(0, most - self.moved)

    def in_hand(self) -> list[Entry]:
        return [weapon for weapon in self.arms if weapon["id"] not in self.dropped]

    def shots_left(self, weapon: Entry) -> int | None:
        return shots_left(weapon, self.spent)

    def move(self, meters: int) -> None:
        self.place = max(-FARTHEST, min(FARTHEST, self.place + meters))
        self.moved = min(FARTHEST, self.moved + abs(meters))
        self.cover, self.aim = None, 0

    def finish_turn(self, stun_before: int, *, keeps_aim: bool = False) -> None:
        """A stunning blow wears off as the turn ends, unless it came during that very turn."""
        self.stunned = stun_before > self.stun and self.is_stunning(stun_before - self.stun)
        self.acted, self.waiting = True, False
        if not keeps_aim:
            self.aim = 0

    def lose_turn(self) -> None:
        """Do nothing, or pay for an earlier action."""
        self.stance, self.turns_owed = "", max(0, self.turns_owed - 1)
        self.finish_turn(self.stun)

    def summary(self) -> str:
        weapon = self.arms[0]
        attack = signed(weapon_bonus(self.game, self.block, weapon, self.penalty()))
        damage = f"{weapon_dice(weapon, self.block)}d6 {weapon['damage_type']}"
        line = f"{weapon['name']} {attack}, {damage}."
        line += f" Defense {signed(self.bonus('evasion'))}, KD {self.kd}, SD {self.block['SD']}"
        return line if self.initiative is None else f"Initiative {self.initiative}. {line}"

    def tracks(self) -> list[Track]:
        tracks = [Track("HITS", self.hits, self.block["HITS"]), Track("STUN", self.stun, self.block["STUN"])]
        return tracks + [Track(gun["name"], self.shots_left(gun) or 0, gun["shots"], supply=True) for gun in self.guns]

    def as_character(self) -> Character:
        agent: Any = self.character
        after: Character = agent.copy()
        after.keep(self)
        after.state["spent"] = dict(self.spent)
        return after

    def conditions(self) -> list[str]:
        if self.down:
            return self.condition_labels()
        cover = self.cover_row()
        labels = [
            (self.prone, "Prone"),
            (self.held_by and not self.entangled, "Grabbed"),
            (self.holding, "Holding someone"),
            (self.entangled, "Entangled"),
            (self.surprised, "Surprised (this phase)"),
            (self.stance, (self.game.entry(self.stance)["name"] if self.stance else "") + " (until the next turn)"),
            (self.aim, f"Aiming ({plural(self.aim, 'phase')})"),
            (self.opening, f"{signed(self.opening)} on the next attack"),
            (self.waiting, "Waiting"),
            (self.turns_owed, f"Busy ({plural(self.turns_owed, 'turn')})"),
            (cover, cover["name"] if cover else ""),
            (self.dropped, "Disarmed"),
        ]
        return self.condition_labels() + [label for applies, label in labels if applies]
