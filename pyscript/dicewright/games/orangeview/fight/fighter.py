"""One person in a fight, with their footing and their place on the line between the two sides."""

from __future__ import annotations

from dicewright.games.orangeview.character import Character
from dicewright.games.orangeview.character.person import LONGEST_LOG, LONGEST_REASON, Person
from dicewright.games.orangeview.mechanics.health import LOWEST
from dicewright.games.orangeview.mechanics.stat_blocks import weapon_dice
from dicewright.games.orangeview.mechanics.terms import total_of
from dicewright.rules import Entry, Result, plural, signed
from dicewright.rules.characters import Section, saves
from dicewright.rules.combat import LAST_ID, Combatant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.games.orangeview.character.agent import Agent
    from dicewright.games.orangeview.game_types import Game, Modifier
    from dicewright.games.orangeview.mechanics.stat_blocks import AnyWeapon
    from dicewright.games.orangeview.mechanics.terms import Terms

FARTHEST = 99_999
MOST_AIM = 99
POSTS = ("pilot", "gunner", "engineer")
STANCES = ("dodge", "block", "sprint", "recover", "move-by", "move-through")
_MOST_WEAPONS = 40
_AWARD = saves.record({"text": saves.text(LONGEST_REASON), "xp": saves.whole(1, 999)})
_SOMEONE = saves.maybe(saves.whole(1, LAST_ID))


class Fighter(Person, Combatant):
    """A `stance` is the action whose effect lasts until the next turn. An `opening` changes the next attack only.

    `drawn` is the weapon in hand: empty for none, and None until the fighter has shown which they came in with.
    """

    SHAPE = {
        "hits": saves.whole(2 * LOWEST, -LOWEST),
        "stun": saves.whole(LOWEST, -LOWEST),
        "stunned": saves.flag,
        "stable": saves.flag,
        "seconds_out": saves.whole(0, 9999),
        "phases_dying": saves.whole(0, 9999),
        "spent": saves.map_of(saves.whole(0, 999), _MOST_WEAPONS),
        "awards": saves.list_of(_AWARD, LONGEST_LOG),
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
        "dropped": saves.list_of(saves.text(), _MOST_WEAPONS),
        "drawn": saves.maybe(saves.text()),
        "post": saves.one_of("", *POSTS),
    }
    character: Agent | None
    ADDED = {"drawn": None, "awards": []}

    def __init__(self, game: Game, id: int, side: int, name: str, entry: Entry | None, character: Agent | None) -> None:
        block: Any = character.block() if character else entry
        Person.__init__(self, game, block, character.own_skills() if character else ())
        Combatant.__init__(self, id, side, name, entry, character)
        if character:
            character.copy_state_to(self)
        self.initiative = None
        self.waiting = self.prone = self.surprised = self.entangled = False
        self.held_by: int | None = None
        self.holding: int | None = None
        self.turns_owed = self.aim = self.opening = self.moved = 0
        self.stance = self.post = ""
        self.cover: str | None = None
        self.dropped: list[str] = []
        self.drawn: str | None = None
        self.situation: tuple[str, ...] = ()
        self.known_plans = PlanCache()
        self.forget_missing_weapons()

    def defense(self, ranged: bool) -> int | Terms:
        """What this fighter adds to a defense roll, or the DV to hit one who cannot move."""
        if self.down:
            return self.rules["inert_dv"]
        terms = list(self.terms("evasion"))
        if self.stance == "sprint":
            code, dexterity = terms[0]
            terms[0] = (code + " (sprinting)", dexterity // self.rules["sprint_divisor"])
        elif self.stance == "block" and not ranged:
            terms = max([terms, self.terms("hand-to-hand"), self.terms("melee-weapons")], key=total_of)
        in_effect = [self.stance] if self.stance else []
        if self.holding or (self.held_by and not self.entangled):
            in_effect.append("grab")
        actions = [self.game.entry(name, "action") for name in in_effect]
        return terms + [(action["name"], action["defense"]) for action in actions if action["defense"]]

    def modifiers_as_target(self) -> list[Modifier]:
        own = (
            ("target-dodging", self.stance == "dodge"),
            ("target-prone", self.prone),
            ("surprise-attack", self.surprised),
        )
        names = [name for name, applies in own if applies and name not in self.situation]
        return [self.game.entry(name, "modifier") for name in names + list(self.situation)]

    def forget_missing_weapons(self) -> None:
        carried = [weapon["id"] for weapon in self.weapons if weapon["kind"] == "weapon"]
        self.spent = {name: self.spent[name] for name in self.capacities if name in self.spent}
        self.dropped = [name for name in carried if name in self.dropped]

    def usable_weapons(self) -> list[AnyWeapon]:
        return [weapon for weapon in self.weapons if weapon["id"] not in self.dropped]

    def is_ready(self, weapon: AnyWeapon) -> bool:
        """Whether a weapon needs no drawing."""
        return weapon["kind"] == "strike" or self.drawn in (None, weapon["id"])

    def draw(self, weapon: AnyWeapon) -> Result:
        self.dropped = [name for name in self.dropped if name != weapon["id"]]
        self.drawn = weapon["id"]
        return Result(f"Readies the {weapon['name']}")

    def drop(self, weapon: AnyWeapon) -> None:
        self.dropped.append(weapon["id"])
        self.drawn = ""

    def reload(self, gun: AnyWeapon) -> Result:
        self.draw(gun)
        return Person.reload(self, gun)

    def fall(self) -> None:
        self.prone = True
        self.stance = ""
        self.aim = 0

    def stand_up(self) -> Result:
        self.prone = False
        return Result("Stands up")

    def meters_left(self, most: int) -> int:
        """How far the fighter may still move in this phase, at a pace that covers `most`."""
        return 0 if self.held_by or self.entangled else max(0, most - self.moved)

    def move(self, meters: int) -> None:
        self.place = max(-FARTHEST, min(FARTHEST, self.place + meters))
        self.moved = min(FARTHEST, self.moved + abs(meters))
        self.cover = None
        self.aim = 0

    def finish_turn(self, stun_before: int, keeps_aim: bool = False) -> None:
        """A stunning blow wears off as the turn ends, unless it came during that very turn."""
        self.stunned = stun_before > self.stun and self.is_stunning(stun_before - self.stun)
        self.acted = True
        self.waiting = False
        if not keeps_aim:
            self.aim = 0

    def lose_turn(self) -> None:
        """Do nothing, or pay for an earlier action."""
        self.stance = ""
        self.turns_owed = max(0, self.turns_owed - 1)
        self.finish_turn(self.stun)

    def summary(self) -> str:
        weapon = self.weapons[0]
        damage = f"{weapon_dice(weapon, self.block)}d6 {weapon['damage_type']}"
        line = f"{weapon['name']} {signed(self.weapon_bonus(weapon))}, {damage}."
        line += f" Defense {signed(self.bonus('evasion'))}, KD {self.kd}, SD {self.block['SD']}"
        return line if self.initiative is None else f"Initiative {self.initiative}. {line}"

    def stat_block(self) -> list[Section]:
        agent = self.character or Character.from_entry(self.game, dict(self.block))
        return agent.stat_block(["scores", "skills"], self)

    def conditions(self) -> list[str]:
        if self.down:
            return self.wound_labels()
        cover = self.game.find(self.cover, "modifier")
        stance = self.game.find(self.stance, "action")
        labels = [
            self.prone and "Prone",
            self.held_by and not self.entangled and "Grabbed",
            self.holding and "Holding someone",
            self.entangled and "Entangled",
            self.surprised and "Surprised (this phase)",
            stance and f"{stance['name']} (until the next turn)",
            self.aim and f"Aiming ({plural(self.aim, 'phase')})",
            self.opening and f"{signed(self.opening)} on the next attack",
            self.waiting and "Waiting",
            self.turns_owed and f"Busy ({plural(self.turns_owed, 'turn')})",
            cover and cover["name"],
            self.dropped and "Disarmed",
        ]
        return self.wound_labels() + [label for label in labels if isinstance(label, str)]


class PlanCache:
    """The plans found for one stat block, by circumstances. Its fighters and all their copies share it."""

    def __init__(self) -> None:
        self.plans: dict[tuple[object, ...], Any] = {}
