"""How people and ships join a fight: one at a time, typed in on the spot, or as an adventure's encounter."""

from __future__ import annotations

from dicewright.games.orangeview.character import Character
from dicewright.games.orangeview.fight.fighter import Fighter, PlanCache
from dicewright.games.orangeview.fight.ship import Ship
from dicewright.games.orangeview.fight.state import PRELUDE, SIDE_NAMES, YIELDED, FightState
from dicewright.games.orangeview.kinds import ARMOR, SKILLS
from dicewright.games.orangeview.mechanics.stat_blocks import codes
from dicewright.rules import Input, InputError, LimitError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.rules import Entry, Values

_ONE_SHIP = "A side flies at most one ship."
_ASKED = ("REF", "DEX", "BODY")


class Joining(FightState):
    CHARACTER = Character
    KINDS = ("agent", "npc", "vehicle")
    TYPED = [Input(code, code, default=4, low=1, high=10) for code in _ASKED] + [
        Input("others", "Other characteristics", default=4, low=1, high=10),
        Input("level", "Common and weapon skills", default=3, low=0, high=10),
        Input("weapon", "Weapon", "entry", kinds=("weapon",), optional=True),
        Input("armor", "Armor", "entry", kinds=ARMOR.ids, optional=True),
    ]

    def add(self, name: str | Entry, count: int = 1, side: int | None = None) -> list[Fighter | Ship]:
        if count > 1 and self.game.find(name if isinstance(name, str) else name["id"], "vehicle"):
            raise LimitError(_ONE_SHIP)
        return super().add(name, count, side)

    def enlist(self, id: int, side: int, name: str, entry: Entry | None, character: Any) -> Fighter | Ship:
        if side and id > self.last_id and self.stage == YIELDED:
            self.stage = ""
        if entry and entry["kind"] == "vehicle":
            if any(ship.side == side for ship in self.ships()):
                raise LimitError(_ONE_SHIP)
            return Ship(self.game, id, side, name, entry)
        fighter = Fighter(self.game, id, side, name, entry, character)
        fighter.place = side * self.switches["distance"]
        fighter.situation = tuple(self.situation[SIDE_NAMES[side]])
        if entry:
            fighter.known_plans = self.once_for(entry, PlanCache)
        return fighter

    def typed_entry(self, values: Values) -> Entry:
        weapons = [values["weapon"]] if values["weapon"] else []
        skills = [skill["id"] for skill in SKILLS.all(self.game) if skill["common"]] + [
            each["skill"] for each in weapons
        ]
        fields = {code: values[code if code in _ASKED else "others"] for code in codes(self.game)}
        fields["kind"] = "npc"
        fields["skills"] = dict.fromkeys(skills, values["level"])
        fields["weapons"] = [each["id"] for each in weapons]
        fields["armor"] = values["armor"]["id"] if values["armor"] else None
        fields["gear"] = []
        return self.game.derive("npc", fields)

    def opponents(self, players: int) -> list[tuple[str, int]]:
        """There is always at least one."""
        usual = self.script["opponents"]
        per_player = self.script["per_player"] or {}
        extra_players = players - self.rules["players"]
        names = sorted(set(list(usual) + list(per_player)))
        counts = [(name, usual.get(name, 0) + per_player.get(name, 0) * extra_players) for name in names]
        return [(name, count) for name, count in counts if count > 0] or [(name, 1) for name in sorted(usual)[:1]]

    def set_scene(self) -> None:
        encounter = self.script
        if bool(encounter["ship"]) != bool(encounter["enemy_ship"]):
            raise InputError(f"{encounter['name']} needs both a ship and an enemy_ship, or neither.")
        for side, ship in enumerate((encounter["ship"], encounter["enemy_ship"])):
            if ship:
                self.add(ship, 1, side)
        self.set_situation(0, encounter["on_agents"] or [])
        self.set_situation(1, encounter["on_opponents"] or [])
        for each in self.fighters():
            if encounter["surprised"] == SIDE_NAMES[each.side]:
                each.surprised = True
                each.drawn = ""
            if encounter.get("rested") and each.side == 0:
                each.rest()
                each.spent = {}
        self.stage = PRELUDE if encounter.get("ambush") or encounter.get("approach") else ""
