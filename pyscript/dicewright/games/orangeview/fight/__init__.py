"""A fight in phases and initiative order. With a ship on each side, it is a dogfight and the people are its crews."""

from __future__ import annotations

from dicewright.games.orangeview.character.rolls import skill_rolls
from dicewright.games.orangeview.fight import dogfight_actions, gm_actions, scene
from dicewright.games.orangeview.fight.dogfight import Dogfight
from dicewright.games.orangeview.fight.joining import Joining
from dicewright.games.orangeview.fight.on_foot import initiative, tactics
from dicewright.games.orangeview.fight.on_foot.turns import Turn
from dicewright.games.orangeview.fight.ship import Ship
from dicewright.games.orangeview.fight.state import SIDE_NAMES
from dicewright.games.orangeview.kinds import MODIFIERS
from dicewright.games.orangeview.mechanics.terms import signed
from dicewright.rules import Input, RuleDice
from dicewright.rules.combat import STALEMATE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.rules import Procedure, Source


class Fight(Joining):
    SIDES = ("Agents", "Opponents")
    ROUND = "Phase"
    TACTICS = tactics.TACTICS
    OPTIONS = ("ties",)
    SWITCHES = (
        Input("distance", "Meters apart at the start", default=4, low=0, high=2000),
        Input("capture", "The agents use only STUN attacks", "bool"),
        Input("fleeing", "The opponents' ship is running for it", "bool"),
    )

    def is_starting(self) -> bool:
        has_prelude = self.script.get("ambush") or self.script.get("approach")
        return bool(scene.prelude(self)) if has_prelude else not self.is_under_way()

    def status(self) -> list[str]:
        if not (self.is_dogfight() or (self.fighters(0) and self.fighters(1))):
            return ["Add someone to each side."]
        lines = scene.reminders(self, super().status())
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
            actions.append(gm_actions.award_action(self) if self.outcome() else self.play_action())
            return scene.with_own_actions(self, actions)
        them = self.combatant(who)
        if isinstance(them, Ship):
            own = dogfight_actions.ship_actions(dogfight) if dogfight and self.advantage == them.side else []
            return own + self.effects(them)
        rulings = self.effects(them) + gm_actions.fighter_actions(self, them)
        if them.down:
            return rulings
        own = dogfight_actions.crew_actions(dogfight, them) if dogfight else Turn(self, them).actions()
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
        return not self.is_dogfight() and tactics.is_stuck(self)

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
