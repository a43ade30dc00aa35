"""Compiles a character's fields as a whole: their formulas, rolls, grants and advances."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from dicewright.characters.actor import LONGEST_TIMER, MOST_CONDITIONS
from dicewright.formulas.parser import KEYWORDS
from dicewright.language import _
from dicewright.procedures.inputs import LARGEST
from rulewright.source.actors.context import Compiled, Context, Names
from rulewright.source.actors.creature_fields import add_item_rolls, add_roll
from rulewright.source.actors.declarations import Advance, CharacterDeclaration, SheetField
from rulewright.source.actors.sheet_fields import ID, MOST_HELD, compile_field, placed
from rulewright.source.actors.steps import CompiledRoll, Setting, compile_outcomes, compile_roll
from rulewright.source.actors.values import HOLDINGS, item_fields, item_names, mark_pointers, row_names
from rulewright.source.kinds.declarations import label_for
from rulewright.source.rolls.inputs import NUMBER_TYPES, Path

if TYPE_CHECKING:
    from dicewright.characters.declared.plain import PlainAdvance

FIELDS = ("character", "fields")
RESERVED = ("conditions", "revision", "set_aside", "received", "player", "target", "item", "value", "total", "lost")
_OF_LEVELS = ("entries", "adds", "columns", "note", "taps")
_TIMER = {"name": ID, "rounds": ["whole", 0, LONGEST_TIMER], "secret": ["flag"]}
# What a held entry's field must be, to be granted to each type of field.
_GRANTABLE = {
    "int": NUMBER_TYPES,
    "formula": NUMBER_TYPES,
    "track": NUMBER_TYPES,
    "levels": ("map",),
    "picks": ("list", "ref"),
    "inventory": ("list", "ref"),
    "text": ("list", "ref", "text"),
    "prose": ("list", "ref", "text"),
}


def hidden_field(name: str) -> Compiled:
    """Where an actor keeps its "conditions" or its "advances"."""
    plain = placed(name, label_for(name), "stored", "", "") | {"internal": True}
    if name == "conditions":
        return plain | {"stored": ["list", ["record", _TIMER], MOST_CONDITIONS], "blank": []}
    return plain | {"stored": ["map", ["whole", -(LARGEST**2), LARGEST**2], MOST_HELD], "blank": {}}


def declared_fields(declared: CharacterDeclaration) -> dict[str, SheetField]:
    fields = {"name": SheetField(type="text")} | declared.fields
    return fields | {"name": fields["name"].model_copy(update={"label": fields["name"].label or _("Name")})}


def start_fields(context: Context, declared: CharacterDeclaration) -> list[Compiled]:
    """The fields without their formulas and rolls, which `finish_fields` adds."""
    identity = declared.label or context.game.kinds[declared.kind].label
    fields = []
    for name, field in declared_fields(declared).items():
        if name in (*RESERVED, *KEYWORDS, "option", "package") or (name == "advances" and not field.internal):
            context.refuse((*FIELDS, name), f'"{name}" has a meaning on every sheet. Give the field another name.')
        if name == "name" and (field.type != "text" or field.group or field.builder or field.internal):
            context.refuse((*FIELDS, name), "The name is text, and stands at the top of the sheet.")
        for old in field.was:
            if old in declared.fields:
                context.refuse(
                    (*FIELDS, name, "was"), f'"{old}" is still a field, so saves would not know which is meant.'
                )
        fields.append(compile_field(context, (*FIELDS, name), field, identity))
    mark_pointers(fields)
    return fields


def finish_fields(
    context: Context, declared: CharacterDeclaration, fields: Sequence[Compiled], setting: Setting
) -> None:
    by_name = {field["name"]: field for field in fields}
    names = setting.names
    outcomes = _outcomes(context, declared, setting)
    for name, field in declared_fields(declared).items():
        plain = by_name[name]
        path = (*FIELDS, name)
        if field.formula is not None:
            plain["formula"] = context.formula((*path, "formula"), field.formula, names)
        elif field.type == "track" and field.max is not None:
            plain["formula"] = context.formula((*path, "max"), field.max, names)
        if field.pick is not None:
            plain["pick"] = context.formula((*path, "pick"), field.pick, names)
        if field.among is not None:
            plain["among"] = _among(context, (*path, "among"), field.among, by_name)
        if field.grants:
            plain["grants"] = _grants(context, (*path, "grants"), field, plain, by_name)
        of_a_row = names + Names(("value",))
        if plain["type"] in ("levels", "picks"):
            of_a_row += row_names(context, plain)
        if field.lowest is not None:
            plain["lowest"] = context.formula((*path, "lowest"), field.lowest, of_a_row)
        if field.advance:
            plain["advance"] = _advance(context, (*path, "advance"), declared, field.advance, names, of_a_row)
        if plain["type"] == "levels":
            plain |= _level_rows(context, path, declared, field, of_a_row)
        elif unusable := field.model_fields_set.intersection(_OF_LEVELS):
            context.refuse((*path, min(unusable)), 'This is for a map of numbers with "to".')
        if not field.show:
            _add_rolls(context, path, field, plain, names, outcomes)


def _advance(
    context: Context, path: Path, declared: CharacterDeclaration, advance: Advance, names: Names, of_a_row: Names
) -> PlainAdvance:
    if advance.kept_in:
        maps = [key for key, each in declared.fields.items() if each.type == "map" and each.internal]
        context.is_among((*path, "kept_in"), advance.kept_in, maps, "internal map")
    elif not declared.experience:
        context.refuse(path, 'Name the field that pays for advances under "experience".')
    most = None if advance.max is None else context.formula((*path, "max"), advance.max, names)
    return {"cost": context.formula((*path, "cost"), advance.cost, of_a_row), "max": most, "kept_in": advance.kept_in}


def _level_rows(
    context: Context, path: Path, declared: CharacterDeclaration, field: SheetField, names: Names
) -> Compiled:
    """Which rows a map has, what they show, and what they offer."""
    plain: Compiled = {}
    if field.entries:
        plain["listed_by"] = context.from_package((*path, "entries"), field.entries)
    for key, text in (("adds", field.adds), ("note", field.note)):
        if text is not None:
            plain[key] = context.formula((*path, key), text, names)
    plain["columns"] = [
        [heading, context.formula((*path, "columns", heading), text, names)] for heading, text in field.columns.items()
    ]
    for id, name in field.taps.items():
        if (
            context.is_among((*path, "taps", id), id, declared.actions, "action")
            and not declared.actions[id].in_package
        ):
            context.is_among((*path, "taps", id), name, declared.actions[id].inputs, f"input of {id}")
    return plain | {"taps": [list(pair) for pair in field.taps.items()]}


def _outcomes(context: Context, declared: CharacterDeclaration, setting: Setting) -> dict[str, dict[str, Compiled]]:
    compiled = {}
    for name, steps in declared.outcomes.items():
        path = ("character", "outcomes", name)
        if procedure := context.procedure(path, name):
            roll = CompiledRoll({"procedure": procedure.id}, [outcome for outcome, __ in procedure.outcomes])
            compiled[procedure.id] = compile_outcomes(context, path, steps, roll, setting)
    return compiled


def _add_rolls(
    context: Context, path: Path, field: SheetField, plain: Compiled, names: Names, outcomes: Mapping[str, Compiled]
) -> None:
    roll = field.roll or (field.of or field).roll
    if roll is None and field.type == "dice":
        roll = {"dice": "$value"}
    if roll is None:
        if plain["type"] in ("picks", "inventory"):
            add_item_rolls(context, plain, names)
    else:
        if plain["type"] in HOLDINGS:
            names += item_names(plain).under("item")
        if plain["type"] not in HOLDINGS or plain["type"] == "levels":
            names += Names(dice=("value",)) if field.type == "dice" else Names(("value",))
        compiled = compile_roll(context, (*path, "roll"), roll, names, asks=True)
        add_roll(plain, "", {"roll": compiled.plain}, context.read_under(*path, "roll"))
    for each in plain.get("rolls", ()):
        if steps := outcomes.get(each["step"]["roll"].get("procedure", "")):
            each["step"]["outcomes"] = steps


def _among(context: Context, path: Path, text: str, by_name: Mapping[str, Compiled]) -> list[str]:
    lists = [
        f"{name}.{key}"
        for name, field in by_name.items()
        for key, each in item_fields(field).items()
        if each.type == "list" and each.of and each.of.type == "ref"
    ]
    return text.split(".") if context.is_among(path, text, lists, "list in a chosen entry") else []


def _grants(
    context: Context, path: Path, field: SheetField, plain: Compiled, by_name: Mapping[str, Compiled]
) -> list[list[str]]:
    own = item_fields(plain)
    pairs = []
    for target, source in field.grants.items():
        at = (*path, target)
        if not context.is_among(at, target, by_name, "field") or not context.is_among(
            at, source, own, "field of its entries"
        ):
            continue
        sort = by_name[target]["type"]
        if own[source].type not in _GRANTABLE.get(sort, ()):
            context.refuse(at, f"{source} is of type {own[source].type}, which cannot be added to {target}.")
        elif sort == "inventory" and field.type != "ref":
            context.refuse(at, "Only a ref, such as a background, can put things in an inventory.")
        else:
            pairs.append([target, source])
    return pairs
