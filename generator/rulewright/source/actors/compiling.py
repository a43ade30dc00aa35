"""Compiles a game's `character` and `fight` together, since a fight's rules are also the sheet's."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rulewright.cache import revision
from rulewright.source.actors import character
from rulewright.source.actors.actions import compile_sheet_actions
from rulewright.source.actors.budgets import compile_budgets, compile_limits
from rulewright.source.actors.conditions import compile_conditions, refuse_loops
from rulewright.source.actors.context import Compiled, Context, Names
from rulewright.source.actors.creature_fields import add_stat_block_rolls, creature_fields
from rulewright.source.actors.declarations import CharacterDeclaration, FightDeclaration
from rulewright.source.actors.fight import Inheritance, course_of_play, read_of_fighters, shared_rules
from rulewright.source.actors.steps import Setting
from rulewright.source.actors.typed_creature import typed_creature
from rulewright.source.actors.values import (
    ITEM_FIELDS,
    actor_names,
    changeable,
    item_fields,
    mark_pointers,
    typed_value,
)
from rulewright.source.rolls.inputs import NUMBER_TYPES

if TYPE_CHECKING:
    from dicewright.characters.declared.plain import PlainCondition

_NO_DRAINS = 'Damage needs tracks to come off. Name them under "drains" in the game\'s "fight".'
_EMPTY_LAYOUT: Compiled = {
    "drains": [],
    "tracks": [],
    "out": None,
    "armor": None,
    "after_damage": None,
    "actions": [],
    "weapons": [],
    "weapon_values": [[], []],
}


class ActorCompiler:
    """After `compile`, `context` has the mistakes."""

    def __init__(self, context: Context, sheet: CharacterDeclaration | None, fight: FightDeclaration | None) -> None:
        self.context = context
        self.sheet = sheet
        self.fight = fight
        self.conditions = {
            id: ((key, "conditions", id), condition)
            for key, declared in (("character", sheet), ("fight", fight))
            for id, condition in (declared.conditions.items() if declared else ())
        }
        self.sheet_fields = character.start_fields(context, sheet) if sheet else []
        self.by_name = {field["name"]: field for field in self.sheet_fields}
        self.creatures: dict[str, list[Compiled]] = {}

    def compile(self) -> tuple[Compiled | None, Compiled | None]:
        """The character and the fight, as the engine takes them."""
        context = self.context
        own = self._setting([self.sheet_fields])
        if self.sheet:
            character.finish_fields(context, self.sheet, self.sheet_fields, own)
        self._add_creatures()
        layouts = [self.sheet_fields, *self.creatures.values()]
        shared = self._setting(layouts)
        everyone = [field for fields in layouts for field in fields]
        conditions = []
        if self.sheet:
            path = ("character", "conditions")
            conditions += compile_conditions(context, path, self.sheet.conditions, own.names, self.sheet_fields)
        if self.fight:
            conditions += compile_conditions(
                context, ("fight", "conditions"), self.fight.conditions, shared.names, everyone
            )
        common: Compiled = _EMPTY_LAYOUT | {"conditions": conditions}
        refuse_loops(context, self.sheet_fields, self.conditions)
        if context.mistakes:
            return None, None
        play = None
        if self.fight:
            common |= shared_rules(context, self.fight, layouts, shared)
            play = course_of_play(context, self.fight, layouts, shared)
            if self.fight.attack:
                common |= {"weapons": self.fight.attack.weapons, "weapon_values": play["attack"].pop("weapon_values")}
        sheet = self._character(common, own) if self.sheet else None
        return sheet and _finished(sheet), play and self._fight(play, common)

    def _setting(self, layouts: Sequence[Sequence[Compiled]]) -> Setting:
        names = Names()
        for fields in layouts:
            names += actor_names(self.context, fields, self.conditions)
        may_change = changeable([field for fields in layouts for field in fields])
        setting = Setting(names, list(dict.fromkeys(may_change)), list(self.conditions))
        return setting if self.fight and self.fight.drains else replace(setting, no_damage=_NO_DRAINS)

    def _add_creatures(self) -> None:
        context = self.context
        for kind in self.fight.kinds if self.fight else ():
            assert self.fight
            if self.sheet and kind == self.sheet.kind:
                continue
            if not context.is_among(("fight", "kinds"), kind, context.game.kinds, "kind"):
                continue
            if context.game.kinds[kind].character:
                context.refuse(("fight", "kinds"), f'{kind} is a kind of character. Declare it under "character".')
            tracks = (*self.fight.drains, *self.fight.tracks)
            self.creatures[kind] = creature_fields(context, context.game.kinds[kind], tracks, self.by_name)
            mark_pointers(self.creatures[kind])

    def _character(self, common: Compiled, setting: Setting) -> Compiled:
        context = self.context
        declared = self.sheet
        assert declared
        fields = self.sheet_fields
        if declared.experience:
            payers = [name for name, field in self.by_name.items() if field["type"] == "track" or field.get("counter")]
            context.is_among(("character", "experience"), declared.experience, payers, "counter or track")
        for name in declared.actions.keys() & (self.fight.actions if self.fight else {}):
            context.refuse(("character", "actions", name), "The fight has an action with this id too.")
        actions = compile_sheet_actions(context, declared.actions, fields, setting, bool(self.fight))
        inheritance = Inheritance(context, {}, (), list(self.conditions))
        for path, name in read_of_fighters(context):
            if missing := inheritance.lacking(fields, [name]):
                context.refuse(path, f'The character has no "{missing}". Give it the field, if only as a formula.')
        layout = common | {
            "kind": declared.kind,
            "is_character": True,
            "budgets": compile_budgets(context, declared, fields, setting.names),
            "limits": compile_limits(context, declared, fields, setting.names),
            "experience": declared.experience,
            "actions": actions + common["actions"],
            "conditions": self._usable_conditions(common["conditions"], fields, inheritance),
            "weapons": [name for name in common["weapons"] if name in self.by_name],
            "line": [field["name"] for field in fields if field["type"] == "formula" and not field.get("internal")],
        }
        self._mark_inventories(layout)
        steps = [action["step"].keys() - {"when", "roll"} for action in actions]
        unkept = [field for field in declared.fields.values() if field.advance and not field.advance.kept_in]
        can_change = self.fight or declared.outcomes or any(steps) or unkept
        hidden = ["conditions"] if self.fight or self.conditions else []
        if can_change and "advances" not in self.by_name:
            hidden.append("advances")
        fields = [*fields, *map(character.hidden_field, hidden)]
        stored = [[field["name"], field["type"], field.get("stored"), field.get("was")] for field in fields]
        return layout | {"fields": fields, "revision": revision(json.dumps(stored).encode())[:8]}

    def _mark_inventories(self, layout: Compiled) -> None:
        """An item that a player writes in is asked for the values that the declaration reads."""
        read = [name.removeprefix("target.") for _, name in self.context.reads]
        for field in (field for field in self.sheet_fields if field["type"] == "inventory"):
            prefix = field["name"] + "."
            used = {name.rpartition(".")[2] for name in read if name.startswith(prefix)}
            used |= {name for roll in field.get("rolls", ()) for name in roll["needs"]}
            used |= {field.get("uses", ""), *(source for _, source in field.get("grants", ()))}
            if field["name"] in layout["weapons"]:
                used |= {name for names in layout["weapon_values"] for name in names}
            own = item_fields(field)
            field["asks"] = [
                typed_value(name, own[name])
                for name in own
                if name in used and own[name].type in (*NUMBER_TYPES, "dice")
            ]
            field["stows"] = bool(field.get("grants")) or any(name.startswith(prefix + "equipped.") for name in read)

    def _usable_conditions(
        self, conditions: list[PlainCondition], fields: list[Compiled], inheritance: Inheritance
    ) -> list[PlainCondition]:
        """A condition's formula that reads what these fields lack does not apply to their kind."""
        usable: list[PlainCondition] = []
        for condition in conditions:
            path, declared = self.conditions[condition["id"]]

            def applies(*at: str, path: tuple[str, ...] = path) -> bool:
                return not inheritance.lacking(fields, self.context.read_under(*path, *at))

            pairs = zip(declared.modifies, condition["modifies"], strict=True)
            modifies = [compiled for target, compiled in pairs if applies("modifies", target)]
            usable.append(condition | {"modifies": modifies, "when": condition["when"] if applies("when") else None})
        return usable

    def _fight(self, play: Compiled, common: Compiled) -> Compiled:
        context = self.context
        sheet = self.sheet
        defaults = [
            name
            for name, field in (sheet.fields.items() if sheet else ())
            if field.default is not None or field.counter or field.type == "bool"
        ]
        inheritance = Inheritance(context, self.by_name, defaults, list(self.conditions))
        reads = read_of_fighters(context)
        layouts = {}
        for kind, fields in self.creatures.items():
            declared = context.game.kinds[kind]
            for path, name in reads:
                if missing := inheritance.lacking(fields, [name]):
                    context.refuse(
                        path,
                        f'A {kind} has no number "{missing}". Give the kind that field, with a default if it is usual.',
                    )
            conditions = self._usable_conditions(common["conditions"], fields, inheritance)
            for field in fields:
                field["internal"] = field["internal"] and field["name"] not in common["tracks"]
            names = actor_names(context, fields, self.conditions)
            for field in fields:
                if field["name"] in declared.fields:
                    add_stat_block_rolls(context, field, declared.fields[field["name"]], names)
            simple = [field["name"] for field in fields if field["type"] in ("int", "dice")]
            layouts[kind] = common | {
                "kind": kind,
                "is_character": False,
                "fields": [*fields, character.hidden_field("advances")],
                "conditions": conditions,
                "weapons": [field["name"] for field in fields if field["name"] in common["weapons"]],
                "line": [name for name in declared.line_fields if name in simple],
            }
        usual = next(iter(layouts), None)
        typed = usual and typed_creature(context, usual, layouts[usual], [name for _, name in reads])
        kinds = [*([sheet.kind] if sheet else []), *layouts]
        return play | {
            "kinds": kinds,
            "typed": typed,
            "layouts": {kind: _finished(each) for kind, each in layouts.items()},
        }


def _finished(layout: Compiled) -> Compiled:
    fields = [{key: value for key, value in field.items() if key != ITEM_FIELDS} for field in layout["fields"]]
    return layout | {"fields": fields}
