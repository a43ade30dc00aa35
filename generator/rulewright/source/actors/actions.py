"""Compiles actions, and the buttons that a sheet has for them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rulewright.source.actors.context import Compiled, Context
from rulewright.source.actors.declarations import Action, SheetAction
from rulewright.source.actors.steps import Setting, compile_asking
from rulewright.source.kinds.declarations import label_for
from rulewright.source.rolls.inputs import FALSE_WORDS, TRUE_WORDS, Path

if TYPE_CHECKING:
    from dicewright.characters.declared.plain import PlainAction

OF_EVERY_SHEET = ("adjust", "use", "refill", "advance", "discard", "gain_condition", "end_condition", "roll_start")
OF_A_FIGHT = ("damage", "heal", "attack", "initiative", "players_see", "end_turn")


def compile_actions(
    context: Context, path: Path, actions: Mapping[str, Action], setting: Setting, *, has_fight: bool = True
) -> list[PlainAction]:
    compiled: list[PlainAction] = []
    for name, action in actions.items():
        if name in OF_EVERY_SHEET or (has_fight and name in OF_A_FIGHT):
            context.refuse((*path, name), f'Every sheet has an action "{name}". Give this one another id.')
        asking = compile_asking(context, (*path, name), action, action.inputs, setting, asks=True)
        compiled.append(
            {
                "id": name,
                "label": action.label or label_for(name),
                "summary": action.summary,
                "inputs": asking["inputs"],
                "step": asking["step"],
                "offered": asking["offered"],
                "asks": asking["asks"],
                "button": 1,
                "section": "",
                "call": "",
                "in_package": False,
            }
        )
    return compiled


def compile_sheet_actions(
    context: Context, actions: Mapping[str, SheetAction], fields: Sequence[Compiled], setting: Setting, has_fight: bool
) -> list[PlainAction]:
    """One that the rows of a map offer has no button of its own, unless it names a group."""
    compiled = compile_actions(context, ("character", "actions"), actions, setting, has_fight=has_fight)
    sections = {field["group"]: field["section"] for field in fields if not field.get("internal")}
    tapped = [id for field in fields for id, __ in field.get("taps", ())]
    for plain, (name, action) in zip(compiled, actions.items(), strict=True):
        path = ("character", "actions", name)
        if action.group and context.is_among((*path, "group"), action.group, sections, "section of the sheet"):
            plain["section"] = sections[action.group]
        if action.button.lower() in FALSE_WORDS or (name in tapped and not action.group):
            plain["button"] = 0
        elif action.button.lower() not in TRUE_WORDS:
            plain["button"] = context.formula((*path, "button"), action.button, setting.names)
        if action.call:
            plain["call"] = context.from_package((*path, "call"), action.call)
            if action.when and plain["offered"] != plain["step"].get("when"):
                context.refuse((*path, "when"), 'With "call", this cannot read the inputs. Let the method refuse them.')
        if action.in_package:
            context.from_package((*path, "in_package"), "actions")
            plain["in_package"] = plain["asks"] = True
    return compiled
