"""A marine or a Bug in a fight: its attacks, its wounds, and whatever has hold of it."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.characters.sheet import Track
from dicewright.combat.combatant import Combatant
from dicewright.combat.fight import LAST_ID, MOST_A_SIDE
from dicewright.dice.results import plural
from dicewright.games.force9 import rules
from dicewright.games.force9.attacks import FARTHEST, Attack, bug_attack, foe_attacks, weapon_attack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from dicewright.data.gamedata import Entry, GameData
    from dicewright.games.force9.character import Character

LONGEST_BURN = 99
WIDEST = 100
_ID = saves.whole(0, LAST_ID)
_IDS = saves.list_of(_ID, 2 * MOST_A_SIDE)
_ORDER = saves.record(
    {
        "attack": saves.text(),
        "targets": _IDS,
        "caught": _IDS,
        "width": saves.whole(0, WIDEST),
        "tail": _ID,
        "extra": saves.whole(-99, 99),
    }
)


def _order(saved: Any, place: str) -> Any:
    return _ORDER(saves.filled_in(saved, {"extra": 0}), place)


def _marine_attack(marine: Character, weapon: Entry) -> Attack:
    game = marine.game
    attack = weapon_attack(game, weapon, marine.attack_pool(weapon), marine.dice("brawn"))
    attack.exp = rules.skill_exp(game, marine.level(game.entry(weapon["skill"], "skill")))
    return attack


def _walk(game: GameData) -> int:
    return max(1, int(game.rules["walk"]))


class Profile:
    """What a fight never changes about a fighter, and so is shared by its copies."""

    def __init__(self, game: GameData, foe: Entry | None, marine: Character | None) -> None:
        self.tail: Attack | None = None
        self.spray: float | None = None
        """How far its web spray reaches, if it has one."""
        self.preferences: dict[Any, list[tuple[int, Attack, int]]] = {}
        self.earns_exp = bool(foe and foe["kind"] == "bug")
        if foe:
            self._of_foe(game, foe)
        elif marine:
            self.attacks = [_marine_attack(marine, weapon) for weapon in marine.weapons()]
            self.body, self.ar = marine.scores()["body"], marine.ar
            self.defense, self.brawn = marine.dice("balance"), marine.dice("brawn")
            self.speed = self.top_speed = _walk(game)
            self.swarms = False
            ranges = [gear["range"] or 0 for gear in marine.carried("gear", "gear") if gear["clears_webs"]]
            self.spray = max(ranges) if ranges else None
        self.webs = [attack for attack in self.attacks if attack.web]
        self.recharging = [attack for attack in self.attacks if attack.recharge and attack.capacity]

    def _of_foe(self, game: GameData, foe: Entry) -> None:
        self.attacks = foe_attacks(game, foe)
        self.speed = _walk(game)
        if foe["kind"] == "bug":
            tail = rules.special_attack(foe, rules.ON_A_SECOND_TARGET)
            self.tail = bug_attack(foe, tail) if tail else None
            self.speed = int(foe["speed"])
        self.top_speed = int(foe.get("top_speed") or self.speed)
        self.body, self.ar = foe["body"], foe["ar"]
        self.defense = self.brawn = foe["cs"]
        self.swarms = bool(foe.get("swarm"))

    def attack(self, id: str) -> Attack | None:
        for attack in self.attacks:
            if attack.id == id:
                return attack
        return None


class Fighter(Combatant):
    """Everyone stands on one line, at `place` meters from where the first side began. Ids of 0 mean nobody.

    `order` is a declared attack, whose lists are replaced and never changed, so copies share them. `going` is a
    declared move, which takes effect when the round ends.
    """

    SHAPE = {
        "body": saves.whole(0, 999),
        "shots": saves.map_of(saves.whole(0, 999), 101),
        "place": saves.whole(0, FARTHEST),
        "cover": saves.flag,
        "going": saves.maybe(saves.whole(0, FARTHEST)),
        "taking_cover": saves.flag,
        "burning": saves.whole(0, LONGEST_BURN),
        "burn_dice": saves.whole(0, 200),
        "burner": _ID,
        "ignited": saves.flag,
        "web": saves.whole(0, 1_000_000),
        "held_by": _ID,
        "surprised": saves.flag,
        "treated": saves.flag,
        "exp": saves.whole(0, 1_000_000_000),
        "practiced": saves.list_of(saves.text(), 101),
        "order": saves.maybe(_order),
        "acted": saves.flag,
        "fired": saves.text(),
    }

    character: Character | None

    def __init__(
        self, id: int, side: int, name: str, entry: Entry | None, character: Character | None, profile: Profile
    ) -> None:
        super().__init__(id, side, name, entry, character)
        self.profile = profile
        self.body: int = profile.body
        self.shots: dict[str, int] = {}
        self.place = self.burning = self.burn_dice = self.burner = self.web = self.held_by = self.exp = 0
        self.going: int | None = None
        self.cover = self.taking_cover = self.ignited = self.surprised = self.treated = self.acted = False
        self.practiced: list[str] = []
        self.order: dict[str, Any] | None = None
        self.fired = ""

    def copy(self) -> Self:
        """A forecast makes thousands, and naming each attribute is several times quicker than a loop over them."""
        twin = self.start_copy()
        twin.profile, twin.body, twin.place = self.profile, self.body, self.place
        twin.shots, twin.practiced = dict(self.shots), list(self.practiced)
        twin.order = self.order and dict(self.order)
        twin.burning, twin.burn_dice, twin.burner = self.burning, self.burn_dice, self.burner
        twin.web, twin.held_by, twin.cover, twin.surprised = self.web, self.held_by, self.cover, self.surprised
        twin.treated, twin.exp, twin.acted, twin.fired = self.treated, self.exp, self.acted, self.fired
        twin.going, twin.taking_cover, twin.ignited = self.going, self.taking_cover, self.ignited
        return twin

    @property
    def down(self) -> bool:
        return not self.body

    def step_toward(self, goal: int) -> int:
        """Where one round's move would end."""
        speed = self.profile.speed
        return self.place + max(-speed, min(speed, goal - self.place))

    def stay(self) -> None:
        """Take back a declared move."""
        if self.going is not None:
            self.going, self.acted = None, False

    def ar(self, game: GameData, attack: Attack) -> int:
        """The AR that counts against an attack."""
        return rules.protection(game, self.profile.ar, self.cover and attack.reach > 0, attack.ignores_armor)

    def summary(self) -> str:
        profile = self.profile
        attacks = profile.attacks + ([profile.tail] if profile.tail else [])
        if self.entry:
            listed = [f"{each.name} {each.damage}" if each.damage else each.name for each in attacks]
            return ", ".join([f"CS {profile.defense}", f"AR {profile.ar}"] + listed)
        return ", ".join(
            [f"AR {profile.ar}"] + [f"{each.name}: {plural(each.pool, 'die', 'dice')}" for each in attacks[:1]]
        )

    def tracks(self) -> list[Track]:
        loaded = [attack for attack in self.profile.attacks if attack.capacity]
        tracks = [Track(attack.name, self.shots[attack.id], attack.capacity or 0, supply=True) for attack in loaded]
        return [Track("Body", self.body, self.profile.body)] + tracks

    def as_character(self) -> Character:
        assert self.character
        after = self.character.copy()
        after.set_body(self.body)
        after.earn(self.exp)
        after.state["treated"] = self.treated
        after.state["practiced"] = list(self.practiced)
        for attack in self.profile.attacks:
            if attack.weapon and attack.capacity:
                after.set_shots(attack.weapon, self.shots[attack.id])
        return after

    def conditions(self) -> list[str]:
        if not self.body:
            return ["Dead"]
        labels = [
            (self.burning, f"Burning: {plural(self.burning, 'more round')}"),
            (self.web, "Webbed"),
            (self.held_by, "Grabbed"),
            (self.surprised, "Surprised"),
            (self.cover, "In cover"),
            (self.treated, "Treated"),
        ]
        return [label for applies, label in labels if applies]
