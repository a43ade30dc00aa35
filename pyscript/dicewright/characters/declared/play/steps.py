"""Runs what an action, an attack or an outcome declares. The sheet, the tracker and the forecast all come here."""

from __future__ import annotations

from dicewright.characters.actor import LONGEST_TIMER
from dicewright.characters.declared.package import PACKAGE
from dicewright.characters.declared.play.bound_rolls import bound_roll
from dicewright.dice.sources import SECURE
from dicewright.formulas.evaluation import compile_formula
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from dicewright.characters.declared.fields.base import Item
    from dicewright.characters.declared.layout import Layout
    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.characters.declared.play.bound_rolls import BoundRoll
    from dicewright.characters.declared.play.report import Report
    from dicewright.data.gamedata import GameData
    from dicewright.dice.sources import Source

# Values that every actor has, and that no formula can name: whether a condition ends its fight, or its turns.
IS_OUT = "(out)"
SKIPS = "(skips)"


class Play:
    """One action under way, and the names that its formulas read. Without a `report`, it is played quickly."""

    target: DeclaredActor | None = None
    item: Item | None = None
    asked: Mapping[str, Any] = {}
    """What the player gave for the open inputs of the first roll."""

    def __init__(self, actor: DeclaredActor, source: Source = SECURE, report: Report | None = None) -> None:
        self.actor = actor
        self.game = actor.game
        self.source = source
        self.report = report
        self.values: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name in self.values:
            self.actor.live_reads += 1
            return self.values[name]
        head, __, part = name.partition(".")
        if head == "target" and self.target:
            return self.target[part]
        if self.item and head == ("weapon" if self.target else "item"):
            return self.item.read(self.actor, part) if part else self.item.entry
        if self.item and head == PACKAGE:
            return 0 if self.item.values is None else self.actor.package.value(part, self.item.values)
        return self.actor[name]

    def at(self, item: Item | None, value: int) -> Play:
        """Itself, turned to one row of a field and to that row's value."""
        self.item = item
        self.values["value"] = value
        return self

    def who(self, is_target: bool) -> DeclaredActor:
        return self.target if is_target and self.target else self.actor


class Step:
    """If `when` holds: a roll, the step for its outcome, the changes, and `then` the steps that follow."""

    def __init__(self, game: GameData, compiled: Mapping[str, Any]) -> None:
        self.when = compile_formula(compiled["when"]) if "when" in compiled else None
        self.roll = bound_roll(game, compiled["roll"]) if "roll" in compiled else None
        self.outcomes = {outcome: Step(game, step) for outcome, step in compiled.get("outcomes", {}).items()}
        self.damage = compile_formula(compiled["damage"]) if "damage" in compiled else None
        self.numbers = [
            (is_target, name, adds, compile_formula(amount))
            for is_target, name, adds, amount in compiled.get("numbers", ())
        ]
        self.gains = [
            (is_target, condition, compile_formula(rounds))
            for is_target, condition, rounds in compiled.get("gains", ())
        ]
        self.ends: list[tuple[bool, str]] = compiled.get("ends", [])
        self.say: str = compiled.get("say", "")
        self.does_more = bool(self.numbers or self.gains or self.ends or self.say)
        self.then = [Step(game, step) for step in compiled.get("then", ())]

    def opening_steps(self) -> list[Step]:
        """The steps of which one makes the first roll: itself or, if it only chooses among others, those."""
        if self.roll:
            return [self]
        only_chooses = not (self.damage or self.numbers or self.gains or self.ends)
        return self.then if only_chooses and all(step.roll for step in self.then) else []

    def uses_dice(self, layout: Layout) -> bool:
        after = layout.after_damage
        if self.roll or (self.damage and after and after.uses_dice(layout)):
            return True
        return any(step.uses_dice(layout) for step in self.then)

    def run(self, play: Play) -> None:
        if self.when and not self.when(play):
            return
        if self.roll:
            answer = _told_roll(self.roll, play, play.report) if play.report else self.roll.draw(play)
            if not self.roll.outcomes:
                play.values["total"] = answer
            elif answer in self.outcomes:
                self.outcomes[answer].run(play)
        if self.damage:
            take_damage(play.target or play.actor, int(self.damage(play)), play)
        if self.does_more:
            self._change(play)
        for step in self.then:
            step.run(play)

    def _change(self, play: Play) -> None:
        for is_target, name, adds, amount in self.numbers:
            actor = play.who(is_target)
            set_number(actor, name, int(amount(play)) + (actor[name] if adds else 0), play.report)
        for is_target, condition, rounds in self.gains:
            _gain(play.who(is_target), condition, int(rounds(play)), play.report)
        for is_target, condition in self.ends:
            _end(play.who(is_target), condition, play.report)
        if self.say and play.report:
            play.report.lines.append(self.say)


def _told_roll(roll: BoundRoll, play: Play, report: Report) -> Any:
    result = roll.roll(roll.key(play), play.asked, play.source)
    play.asked = {}
    report.rolled(play.actor, result)
    return roll.answer(result)


def take_damage(actor: DeclaredActor, amount: int, cause: Play, ignores_armor: bool = False) -> None:
    """Take off armor, drain the rest from each track in turn, and do what the game declares after damage."""
    layout = actor.layout
    report = cause.report
    armor = int(layout.armor(actor)) if layout.armor and not ignores_armor else 0
    left = amount - armor
    if report and armor:
        report.lines.append(_("{amount} damage, less {armor} armor").format(amount=amount, armor=armor))
    elif report and cause.target:
        report.lines.append(_("{amount} damage").format(amount=amount))
    if left <= 0:
        if report:
            report.changed(actor, _("No damage"))
        return
    was_down = report and actor.down
    before = [actor[track.name] for track in layout.drains] if report else ()
    losses = actor.drain(left)
    if report:
        pairs = [(track, now) for track, now in zip(layout.drains, before) if losses[track.lost_name]]
        if pairs:
            report.changed(actor, ", ".join([f"{track.label} {now} → {actor[track.name]}" for track, now in pairs]))
    if layout.after_damage:
        after = Play(actor, cause.source, report)
        after.values.update(losses)
        layout.after_damage.run(after)
    if report and actor.down and not was_down and not actor[IS_OUT]:
        report.changed(actor, _("Out of the fight"))


def set_number(actor: DeclaredActor, name: str, value: int, report: Report | None) -> None:
    before = actor[name]
    actor.set(name, value)
    if report and actor[name] != before:
        head, __, part = name.partition(".")
        label = actor.layout.by_name[head].label
        if part:
            label = _("Maximum {label}").format(label=label)
        report.changed(actor, f"{label} {before} → {actor[name]}")


def _gain(actor: DeclaredActor, condition: str, rounds: int, report: Report | None) -> None:
    if rounds < 0:
        return
    actor.gain_condition(condition, min(rounds, LONGEST_TIMER))
    if report:
        report.changed(actor, actor.timer_label(actor.timers[-1]))


def _end(actor: DeclaredActor, condition: str, report: Report | None) -> None:
    if actor.has_condition(condition):
        actor.end_condition(condition)
        if report:
            report.changed(actor, _("{condition} ends").format(condition=actor.condition_name(condition)))
