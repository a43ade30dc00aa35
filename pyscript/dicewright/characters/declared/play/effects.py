"""The actions that a declared actor has both on a sheet and in a tracker."""

from __future__ import annotations

from dicewright.characters.actions import Pick
from dicewright.characters.declared.fields.holdings import Inventory
from dicewright.characters.declared.fields.levels import Levels
from dicewright.characters.declared.fields.values import Number
from dicewright.characters.declared.play.report import Report
from dicewright.characters.declared.play.step_actions import StepAction
from dicewright.characters.declared.play.steps import Play, set_number, take_damage
from dicewright.errors import InputError
from dicewright.language import _
from dicewright.procedures.declared.inputs import input_numbers
from dicewright.procedures.decorators import action
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.characters.declared.fields.base import Field, Item
    from dicewright.characters.declared.plain import PlainAction
    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.characters.declared.play.steps import Step
    from dicewright.dice.results import Result
    from dicewright.procedures.procedure import Procedure
    from dicewright.procedures.rule_dice import RuleDice

MOST_AT_ONCE = 1_000_000


def effects_of(actor: DeclaredActor) -> list[Procedure]:
    return _health(actor) + declared_actions(actor) + _adjusting(actor) + _using(actor) + _rolls(actor)


def choice_of(name: str, label: str, choices: Sequence[tuple[str, str]]) -> Input:
    return Input(name, label, "choice", choices=choices, default=choices[0][0], advanced=len(choices) == 1)


def _health(actor: DeclaredActor) -> list[Procedure]:
    layout = actor.layout
    if not layout.drains:
        return []
    hurting = [Input("amount", _("Damage"), low=0, high=MOST_AT_ONCE, start=1)]
    if layout.armor:
        hurting.append(Input("ignores_armor", _("Ignores armor"), "bool"))
    healing = [
        Input("amount", _("Amount"), low=0, high=MOST_AT_ONCE, start=1),
        choice_of("track", _("Restore"), [(track.name, track.label) for track in layout.drains]),
    ]
    damage = action(_("Take damage"), rolls=True, common=True)(_damage).on(actor, *hurting)
    damage.calculates = not (layout.after_damage and layout.after_damage.uses_dice(layout))
    return [damage, action(_("Heal"))(_heal).on(actor, *healing)]


def _damage(actor: DeclaredActor, dice: RuleDice, amount: int, ignores_armor: bool = False) -> Result:
    report = Report(actor)
    take_damage(actor, amount, Play(actor, dice.source, report), ignores_armor)
    return report.result()


def _heal(actor: DeclaredActor, amount: int, track: str) -> Result:
    fills = next(each.fills for each in actor.layout.drains if each.name == track)
    return _adjust(actor, track, -amount if fills else amount)


def _adjusting(actor: DeclaredActor) -> list[Procedure]:
    fields = actor.layout.shown_fields()
    changing = [each for each in fields if each.type == "track" or (isinstance(each, Number) and each.counter)]
    if not changing:
        return []
    what = choice_of("what", _("What"), [(each.name, each.label) for each in changing])
    by = Input("by", _("By"), low=-MOST_AT_ONCE, high=MOST_AT_ONCE, start=1)
    return [action(_("Adjust"))(_adjust).on(actor, what, by)]


def _adjust(actor: DeclaredActor, what: str, by: int) -> Result:
    report = Report(actor)
    set_number(actor, what, actor[what] + by, report)
    return report.result()


class _DeclaredAction(StepAction):
    def __init__(self, actor: DeclaredActor, compiled: PlainAction, step: Step) -> None:
        inputs = actor.layout.inputs(compiled)
        super().__init__(actor, compiled["id"], compiled["label"], step, inputs, compiled["summary"])
        self.compiled = compiled

    def prepare(self, play: Play, values: dict[str, Any]) -> None:
        play.values.update(input_numbers(self.compiled["inputs"], values))


def declared_actions(actor: DeclaredActor) -> list[Procedure]:
    """Those that are offered now, and that need no package."""
    layout = actor.layout
    return [
        _DeclaredAction(actor, each, layout.step("action " + each["id"], each["step"]))
        for each in layout.compiled["actions"]
        if not (each["call"] or each["in_package"]) and layout.formula(each["offered"])(actor)
    ]


def _using(actor: DeclaredActor) -> list[Procedure]:
    fields = [field for field in actor.layout.fields if isinstance(field, Inventory) and field.uses]
    items = [item for field in fields for item in actor.items(field) if item.uses]
    if not items:
        return []
    which = Pick("item", _("Item"), items, advanced=len(items) == 1)
    return [action(_("Use"))(_use).on(actor, which), action(_("Refill"))(_refill).on(actor, which)]


def _use(actor: DeclaredActor, item: Item) -> str:
    if not item.uses_left:
        raise InputError(_("{name} is used up.").format(name=item.name))
    actor.spend_use(item)
    return f"{item.name} {item.uses_left} → {item.uses_left - 1}"


def _refill(actor: DeclaredActor, item: Item) -> str:
    actor.spend_use(item, -(item.uses or 0))
    return f"{item.name} {item.uses_left} → {item.uses}"


class _ValueRoll(StepAction):
    """The roll of a field, or of one of the items that it holds."""

    def __init__(self, actor: DeclaredActor, field: Field, roll: Mapping[str, Any], items: Sequence[Item]) -> None:
        inputs = [choice_of("item", field.label, [(item.key, item.name) for item in items])] if items else []
        title = field.label if not roll["label"] else f"{field.label}: {roll['label']}"
        super().__init__(actor, roll["id"], title, actor.layout.step(roll["id"], roll["step"]), inputs)
        self.field = field
        self.items = items

    def prepare(self, play: Play, values: dict[str, Any]) -> None:
        field = self.field
        for item in self.items:
            if item.key == values["item"]:
                play.item = item
        if play.item is None:
            play.values["value"] = self.actor[field.name]
        elif isinstance(field, Levels):
            play.values["value"] = field.levels(self.actor)[play.item.key]


def can_roll(item: Item, roll: Mapping[str, Any]) -> bool:
    """Whether an item has every value that a roll reads of it."""
    return item.values is not None and all(item.get(name) is not None for name in roll["needs"])


def _rolls(actor: DeclaredActor) -> list[Procedure]:
    actions: list[Procedure] = []
    for field in actor.layout.shown_fields():
        for roll in field.rolls:
            items = [item for item in actor.items(field) if can_roll(item, roll)]
            if items or (not roll["of_items"] and actor[field.name] not in ("", None)):
                actions.append(_ValueRoll(actor, field, roll, items))
    return actions
