"""A fight in phases, as the engine drives it. With a ship on each side, it is a dogfight between their crews."""

from __future__ import annotations

from dicewright.games.orangeview.character import Character
from dicewright.games.orangeview.character.person import award_inputs
from dicewright.games.orangeview.character.rolls import skill_rolls
from dicewright.games.orangeview.fight import gm_actions, scene
from dicewright.games.orangeview.fight.dogfight import Dogfight
from dicewright.games.orangeview.fight.fighter import Fighter, PlanCache
from dicewright.games.orangeview.fight.on_foot import initiative, tactics
from dicewright.games.orangeview.fight.on_foot.turns import Turn
from dicewright.games.orangeview.fight.ship import Ship
from dicewright.games.orangeview.fight.state import PRELUDE, SIDE_NAMES, YIELDED, FightState
from dicewright.games.orangeview.mechanics.stat_blocks import codes
from dicewright.rules import Entry, Input, InputError, LimitError, Procedure, RuleDice, Source, Values, signed
from dicewright.rules.combat import STALEMATE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ONE_SHIP = "A side flies at most one ship."
_ASKED = ("REF", "DEX", "BODY")


class Fight(FightState):
    CHARACTER = Character
    KINDS = ("agent", "npc", "vehicle")
    TYPED = [Input(code, code, default=4, low=1, high=10) for code in _ASKED] + [
        Input("others", "Other characteristics", default=4, low=1, high=10),
        Input("level", "Common and weapon skills", default=3, low=0, high=10),
        Input("weapon", "Weapon", "entry", kinds=("weapon",), optional=True),
        Input("armor", "Armor", "entry", kinds=["armor"], optional=True),
    ]
    SIDES = ("Agents", "Opponents")
    ROUND = "Phase"
    TACTICS = tactics.TACTICS
    OPTIONS = ("ties",)
    SWITCHES = (
        Input("distance", "Meters apart at the start", default=4, low=0, high=2000),
        Input("capture", "The agents use only STUN attacks", "bool"),
        Input("fleeing", "The opponents' ship is running for it", "bool"),
    )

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
        skills = [skill["id"] for skill in self.game.of_kind("skill") if skill["common"]]
        skills += [each["skill"] for each in weapons]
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

    def is_starting(self) -> bool:
        has_prelude = self.script.get("ambush") or self.script.get("approach")
        return bool(scene.prelude(self)) if has_prelude else not self.is_under_way()

    def status(self) -> list[str]:
        if not (self.is_dogfight() or (self.fighters(0) and self.fighters(1))):
            return ["Add someone to each side."]
        lines = scene.reminders(self, super().status())
        if not self.outcome():
            going_on = Dogfight(self).status() if self.is_dogfight() else self._status_on_foot()
            # A prelude's prompt stands in for the first line, which says what comes next.
            lines += going_on[1:] if scene.prelude(self) else going_on
        if self.countdown == 0:
            lines.append("Time is up.")
        return lines

    def _status_on_foot(self) -> list[str]:
        lines = [initiative.whose_turn(self)]
        for name in SIDE_NAMES:
            rows = [self.game.entry(id, "modifier") for id in self.situation[name]]
            if rows:
                modifiers = ", ".join([f"{row['name']} {signed(row['value'])}" for row in rows])
                lines.append(f"Attacks on the {name}: {modifiers}.")
        return lines

    def actions(self, who: int | None = None) -> list[Procedure]:
        dogfight = Dogfight(self) if self.is_dogfight() else None
        if who is None:
            actions = dogfight.ship_actions() if dogfight else gm_actions.fight_actions(self)
            last = gm_actions.award.on(self, *award_inputs(self.rules)) if self.outcome() else self.play_action()
            return scene.with_own_actions(self, actions + [last])
        them = self.combatant(who)
        if isinstance(them, Ship):
            own = dogfight.ship_actions() if dogfight and self.advantage == them.side else []
            return own + self.effects(them)
        rulings = self.effects(them) + gm_actions.fighter_actions(self, them)
        if them.down:
            return rulings
        own = dogfight.crew_actions(them) if dogfight else Turn(self, them).actions
        return own + rulings + skill_rolls(them)

    def acting_order(self) -> list[Fighter | Ship]:
        return [] if self.is_dogfight() else list(self.in_order())

    def up_next(self) -> Fighter | None:
        if scene.prelude(self):
            return None
        if self.is_dogfight():
            return Dogfight(self).next_engineer()
        fighter = None if self.needs_initiative() else self.current()
        return None if fighter and fighter.turns_owed else fighter

    def stuck(self) -> bool:
        enemies = self.fighters(1), self.fighters(0)
        can_hurt = (tactics.choose(each, enemies[each.side], self.switches["capture"]) for each in self.fighters())
        return not self.is_dogfight() and not any(can_hurt)

    def play_out(self, source: Source, rounds: int) -> str:
        dice = RuleDice(source)
        ending = self.outcome()
        if ending or self.round > rounds:
            return ending or STALEMATE
        if self.stage and scene.play_prelude(self, dice):
            return self.outcome() or STALEMATE
        if not self.is_dogfight():
            return tactics.play_phases(self, dice, rounds) or STALEMATE
        if any(each.down or each.hits <= 0 for each in self.fighters()):
            # Someone may wake or die, and so change the crews.
            return super().play_out(source, rounds)
        dogfight = Dogfight(self)
        while not ending and self.round <= rounds:
            dogfight.play_phase(dice)
            ending = self.ending_in_flight(dogfight.ships[0], dogfight.ships[1])
        return ending or STALEMATE

    def step(self, source: Source) -> None:
        dice = RuleDice(source)
        dice.shown = not self.is_crowded()
        if scene.play_prelude(self, dice):
            return
        if self.is_dogfight():
            Dogfight(self).play_phase(dice)
        else:
            tactics.play_phases(self, dice, self.round)

    def round_verdict(self) -> str:
        if self.is_dogfight():
            return ". ".join([f"{ship.name}: {ship.report()}" for ship in self.ships()])
        return super().round_verdict()
