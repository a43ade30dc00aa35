"""Whose turn it is in a declared fight, and how turns and rounds begin and end."""

from __future__ import annotations

from dicewright.characters.declared.play.actor import LARGEST
from dicewright.characters.declared.play.bound_rolls import bound_roll
from dicewright.characters.declared.play.report import Report
from dicewright.characters.declared.play.steps import SKIPS, Play, Step
from dicewright.combat.combatant import some_names
from dicewright.combat.declared.attack import Attack
from dicewright.combat.fight import Fight
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.combat.declared.fighter import Fighter
    from dicewright.data.gamedata import GameData
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source

    Base = Fight[Fighter]
else:
    Base = Fight

MOST_TOLD = 12


class FightRules:
    """The declaration, made ready to run once for a game."""

    def __init__(self, game: GameData) -> None:
        compiled = self.compiled = game.plain["fight"]
        self.has_turns: bool = compiled["order"] != "none"
        self.initiative = bound_roll(game, compiled["initiative"]) if compiled["initiative"] else None
        self.start = Step(game, compiled["start"]) if compiled["start"] else None
        self.attack = Attack(game, compiled["attack"]) if compiled["attack"] else None


class Turns(Base):
    """Each has one turn in a round. A timer counts down as its bearer's turn ends, or else as the round does."""

    rules: FightRules
    order: Sequence[int] = ()
    """The places in `combatants` of those who have begun, first to act first."""

    def mend(self) -> None:
        self.order = ()

    def standing(self, side: int) -> list[Fighter]:
        return [each for each in self.combatants if each.side == side and (each.known_down is False or not each.down)]

    def newcomers(self) -> list[Fighter]:
        """Those who have not yet rolled what a fight begins with."""
        return [each for each in self.combatants if each.initiative is None]

    def in_turn(self) -> list[Fighter]:
        combatants = self.combatants
        if not self.order:
            by_roll = self.rules.initiative is not None
            ranks = [
                (-each.initiative if by_roll else each.side, place)
                for place, each in enumerate(combatants)
                if each.initiative is not None
            ]
            self.order = [place for __, place in sorted(ranks)]
        return [combatants[place] for place in self.order]

    def acting_order(self) -> list[Fighter]:
        return self.in_turn() if self.rules.has_turns else []

    def up_next(self) -> Fighter | None:
        return None if self.newcomers() else super().up_next()

    def after_effect(self, combatant: Fighter, result: Result) -> None:
        self.note_result(combatant, result)
        tell = self.telling()
        self.pass_idle_turns()
        tell(result)

    def begin(self, source: Source) -> None:
        """Roll the order, and do what the game declares for the start, for all who have not yet."""
        initiative = self.rules.initiative
        newcomers = self.newcomers()
        for each in newcomers:
            each.initiative = 0
            if initiative and self.logging:
                total = initiative.roll(initiative.key(Play(each, source)), {}, source).total
                each.initiative = max(-LARGEST, min(LARGEST, total or 0))
            elif initiative:
                each.initiative = initiative.draw(Play(each, source))
        if initiative and self.logging:
            rolled = some_names([f"{each.name} {each.initiative}" for each in newcomers], MOST_TOLD)
            self.note(_("Initiative {initiative}").format(initiative=rolled) + ".")
        for each in newcomers:
            if self.rules.start and not each.down:
                report = Report(each) if self.logging else None
                self.rules.start.run(Play(each, source, report))
                if report and (report.first or report.changes):
                    self.note(f"{each.name}: {report.result().verdict}.")
        self.order = ()

    def end_turn(self, fighter: Fighter) -> None:
        """End a turn, and those that are lost after it."""
        if self.rules.has_turns and not fighter.acted and fighter.initiative is not None:
            self.finish_turn(fighter)
        self.pass_idle_turns()

    def pass_idle_turns(self) -> None:
        """Pass over those who lose their turn, and begin the next round if nobody is left to act in this one."""
        rounds_begun = 0
        while self.rules.has_turns and not (self.newcomers() or self.outcome()):
            up_next = self.up_next()
            if up_next and up_next[SKIPS]:
                self.note(_("{name} loses the turn.").format(name=up_next.name))
                self.finish_turn(up_next)
            elif up_next or rounds_begun:
                break
            else:
                self.next_round()
                rounds_begun += 1

    def finish_turn(self, fighter: Fighter) -> None:
        fighter.acted = True
        if fighter.timers:
            self.count_down(fighter)

    def next_round(self) -> None:
        for each in self.combatants:
            if each.timers and not each.acted:
                self.count_down(each)
            each.acted = False
            each.attacks_made = 0
        super().next_round()

    def count_down_conditions(self) -> None:
        """`next_round` has done so, for those who had no turn."""
