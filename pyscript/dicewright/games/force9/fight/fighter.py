"""A marine or a foe in a fight: where it stands, what it has declared, and whatever has hold of it."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.actor import Actor
from dicewright.games.force9.attacks import FARTHEST, Attack
from dicewright.games.force9.rolls.checks import roll_escape
from dicewright.games.force9.rolls.inputs import WIDEST
from dicewright.rules import Entry, Result, RuleDice, plural
from dicewright.rules.characters import Button, Row, Section, saves
from dicewright.rules.combat import LAST_ID, MOST_A_SIDE, Combatant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from dicewright.games.force9.character import Character
    from dicewright.games.force9.game_types import Game
    from dicewright.games.force9.profile import Profile

    class Order(TypedDict):
        """A declared attack, with fighters by their ids. Its lists are replaced and never changed."""

        attack: str
        targets: list[int]
        caught: list[int]
        width: int
        tail: int
        extra: int


NOBODY = 0
LONGEST_BURN = 99
_ID = saves.whole(0, LAST_ID)
_IDS = saves.list_of(_ID, 2 * MOST_A_SIDE)
_ORDER = {
    "attack": saves.text(),
    "targets": _IDS,
    "caught": _IDS,
    "width": saves.whole(0, WIDEST),
    "tail": _ID,
    "extra": saves.whole(-99, 99),
}


class Fighter(Actor, Combatant):
    """Everyone stands on one line, at `place` meters from where the first side began.

    `going` is a declared move, which takes effect when the round ends. `web` is the strength of the web that holds it.
    """

    TAKE_DAMAGE = "damage"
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
        "order": saves.maybe(saves.record(_ORDER, {"extra": 0})),
        "acted": saves.flag,
        "fired": saves.text(),
    }

    character: Character | None

    def __init__(self, game: Game, id: int, side: int, name: str, entry: Entry | None, profile: Profile) -> None:
        Combatant.__init__(self, id, side, name, entry, None)
        Actor.__init__(self, game, name, profile)
        self.web = self.burning = self.burn_dice = 0
        self.burner = self.held_by = NOBODY
        self.cover = self.taking_cover = self.ignited = self.surprised = False
        self.going: int | None = None
        self.order: Order | None = None

    def step_toward(self, goal: int, speed: int) -> int:
        """Where one round's move would end."""
        return self.place + max(-speed, min(speed, goal - self.place))

    def declare_move(self, place: int, cover: bool) -> None:
        self.order = None
        self.going = place
        self.taking_cover = cover
        self.acted = True

    def cancel_move(self) -> None:
        if self.going is not None:
            self.going = None
            self.acted = False

    def targets(self) -> list[int]:
        return self.order["targets"] if self.order else []

    def ar_against(self, attack: Attack) -> int:
        if not self.cover and not attack.ignores_armor:
            return self.profile.ar
        return attack.ar_faced(self.game, self.profile.ar, self.cover)

    def struggle(self, dice: RuleDice) -> Result:
        """Try to tear out of a web."""
        result = roll_escape(self.game, dice, self.profile.brawn, self.web)
        if result.outcome == "free":
            self.web = 0
        return result

    def summary(self) -> str:
        profile = self.profile
        if self.character:
            main = [f"{each.name}: {rules.dice_text(each.pool)}" for each in profile.attacks[:1]]
            return ", ".join([f"AR {profile.ar}"] + main)
        attacks = [f"{each.name} {each.damage}" if each.damage else each.name for each in profile.all_attacks()]
        return ", ".join([f"CS {profile.defense}", f"AR {profile.ar}"] + attacks)

    def stat_block(self) -> list[Section]:
        profile = self.profile
        numbers = [
            Row("AR", profile.ar),
            Row("Defends with", rules.dice_text(profile.defense)),
            Row("Speed", rules.meters(profile.speed)),
        ]
        attacks = []
        for attack in profile.all_attacks():
            chosen = {} if attack is profile.tail else {"attack": attack.id}
            buttons = [Button("Attack", "attack", chosen, asks=True, on_tap=True)]
            cells = (attack.pool, attack.damage or "–", attack.range_text())
            attacks.append(Row(attack.name, *cells, note=attack.traits(), buttons=buttons))
        return [
            Section("numbers", "Numbers", numbers, tiles=True),
            Section("attacks", "Attacks", attacks, columns=["Pool", "Damage", "Range"]),
        ]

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
