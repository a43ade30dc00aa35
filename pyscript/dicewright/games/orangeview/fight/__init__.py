"""A fight in phases and initiative order. With a ship on each side, it is a dogfight and the people are its crews."""

from __future__ import annotations

from dicewright.games.orangeview.character import Character
from dicewright.games.orangeview.character.rolls import skill_rolls
from dicewright.games.orangeview.fight import dogfight_actions, encounters, gm_actions, scene, typed_npc
from dicewright.games.orangeview.fight.dogfight import Dogfight
from dicewright.games.orangeview.fight.fighter import Fighter
from dicewright.games.orangeview.fight.on_foot import autoplay, initiative, tactics
from dicewright.games.orangeview.fight.on_foot.turns import TurnActions
from dicewright.games.orangeview.fight.ship import Ship
from dicewright.games.orangeview.fight.state import SIDE_NAMES, YIELDED, FightState
from dicewright.games.orangeview.kinds import MODIFIERS
from dicewright.games.orangeview.mechanics.terms import signed
from dicewright.rules import Input, LimitError, Result, RuleDice
from dicewright.rules.characters import action_on
from dicewright.rules.combat import DRAW, LOST, STALEMATE, WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, Self

    from dicewright.rules import Entry, GameData, Procedure, Source, Values

_FARTHEST_START = 2000
_ONE_SHIP = "A side flies at most one ship."
_ENDINGS = {
    WON: "The agents have won.",
    LOST: "The agents have lost.",
    DRAW: "Nobody is left standing.",
    STALEMATE: "Neither side has won.",
}


class Fight(FightState):
    CHARACTER = Character
    SIDES = ("Agents", "Opponents")
    KINDS = ("agent", "npc", "vehicle")
    ROUND = "Phase"
    TACTICS = tactics.TACTICS
    OPTIONS = ("ties",)
    SWITCHES = (
        Input("distance", "Meters apart at the start", default=4, low=0, high=_FARTHEST_START),
        Input("capture", "The agents use only STUN attacks", "bool"),
        Input("fleeing", "The opponents' ship is running for it", "bool"),
    )

    @classmethod
    def from_encounter(
        cls, game: GameData, encounter: Any, characters: Sequence[Any], switches: Mapping[str, object] | None = None
    ) -> Self:
        chosen = encounters.switches_of(encounter)
        chosen.update(switches or {})
        fight = cls(game, chosen)
        for character in characters:
            fight.add_character(character)
        encounters.set_up(fight, encounter)
        return fight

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
        for other in self.fighters():
            if other.block == fighter.block:
                fighter.known_plans = other.known_plans
                break
        return fighter

    def typed_inputs(self) -> list[Input]:
        return typed_npc.INPUTS

    def typed_entry(self, values: Values) -> Entry:
        return typed_npc.entry_of(self.game, values)

    def status(self) -> list[str]:
        if not (self.is_dogfight() or (self.fighters(0) and self.fighters(1))):
            return ["Add someone to each side."]
        lines = scene.reminders(self)
        if not self.outcome():
            lines += self._dogfight_status() if self.is_dogfight() else self._status_on_foot()
        if self.countdown == 0:
            lines.append("Time is up.")
        return lines

    def _dogfight_status(self) -> list[str]:
        dogfight = Dogfight(self)
        lines = [] if scene.prelude(self) else [dogfight_actions.next_step(dogfight)]
        return lines + [crew.roster() for crew in dogfight.crews]

    def _status_on_foot(self) -> list[str]:
        lines = [] if scene.prelude(self) else [initiative.whose_turn(self)]
        for name in SIDE_NAMES:
            rows = [MODIFIERS.entry(self.game, id) for id in self.situation[name]]
            if rows:
                modifiers = ", ".join([f"{row['name']} {signed(row['value'])}" for row in rows])
                lines.append(f"Attacks on the {name}: {modifiers}.")
        return lines

    def actions(self, who: int | None = None) -> list[Procedure]:
        dogfight = Dogfight(self) if self.is_dogfight() else None
        if who is None:
            actions = dogfight_actions.ship_actions(dogfight) if dogfight else gm_actions.fight_actions(self)
            if self.outcome():
                actions.append(gm_actions.award_action(self))
            else:
                summary = "Everyone left to act follows the forecast's tactics."
                actions.append(action_on(self, "play", "Play the phase", _play_phase, summary=summary, rolls=True))
            return scene.with_own_actions(self, actions)
        them = self.combatant(who)
        if isinstance(them, Ship):
            own = dogfight_actions.ship_actions(dogfight) if dogfight and self.advantage == them.side else []
            return own + self.effects(them)
        rulings = self.effects(them) + gm_actions.fighter_actions(self, them)
        if them.down:
            return rulings
        own = dogfight_actions.crew_actions(dogfight, them) if dogfight else TurnActions(self, them).all()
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

    def remark(self, combatant: Fighter | Ship) -> str:
        if isinstance(combatant, Ship) or combatant.down or combatant.initiative is None:
            return ""
        return f"Initiative {combatant.initiative}" + (", done" if combatant.acted else "")

    def stuck(self) -> bool:
        return not self.is_dogfight() and autoplay.is_stuck(self)

    def play_out(self, source: Source, rounds: int) -> str:
        dice = RuleDice(source)
        ending = self.outcome()
        if ending or self.round > rounds:
            return ending or STALEMATE
        if self.stage and scene.play_prelude(self, dice):
            return self.outcome() or STALEMATE
        if not self.is_dogfight():
            return autoplay.play_phases(self, dice, rounds) or STALEMATE
        if any(each.down or each.hits <= 0 for each in self.fighters()):
            # Someone may wake or die, and so change the crews.
            return super().play_out(source, rounds)
        dogfight = Dogfight(self)
        while not ending and self.round <= rounds:
            dogfight.play_phase(dice)
            ending = self.ending_in_flight(dogfight.ships[0], dogfight.ships[1])
        return ending or STALEMATE

    def step(self, source: Source) -> Result:
        """Play what is left of the phase."""
        title = f"{self.ROUND} {self.round}"
        logged = len(self.log)
        dice = RuleDice(source)
        if not scene.play_prelude(self, dice):
            if self.is_dogfight():
                Dogfight(self).play_phase(dice)
            else:
                autoplay.play_phases(self, dice, self.round)
        ending = self.outcome()
        verdict = _ENDINGS[ending] if ending else self.status()[0]
        return Result(verdict, steps=[line for _, line in self.log[logged:]], title=title)


def _play_phase(fight: Fight, values: Values, source: Source) -> Result:
    return fight.step(source)
