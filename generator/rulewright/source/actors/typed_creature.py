"""Works out the form on which a GM types in a creature that is in no entry."""

from collections.abc import Sequence

from dicewright.characters.declared.fields.base import name_in_formulas
from rulewright.source.actors.character import FIELDS
from rulewright.source.actors.context import Compiled, Context
from rulewright.source.actors.values import item_fields, typed_value
from rulewright.source.kinds.declarations import Field
from rulewright.source.rolls.inputs import NUMBER_TYPES


def typed_creature(context: Context, kind: str, layout: Compiled, reads: Sequence[str]) -> Compiled:
    """What a GM is asked of a creature that is typed in: the values that the fight reads, and one attack."""
    own = context.game.kinds[kind].fields
    heads = {name.partition(".")[0] for name in reads} | set(layout["tracks"])
    for field in reversed(layout["fields"]):
        if field["name"] in heads and field["name"] not in own:
            heads.update(name.partition(".")[0] for name in context.read_under(*FIELDS, field["name"]))
    asked = [name for name, field in own.items() if name in heads and field.type in (*NUMBER_TYPES, "dice")]
    values = [typed_value(name, own[name], required=not own[name].optional) for name in asked]
    typed: Compiled = {"kind": kind, "values": values, "lists": [], "attack_field": "", "attack_values": []}
    typed["maps"] = [
        {"name": field["name"], "values": _typed_levels(context, field, own[field["name"]], layout, reads)}
        for field in layout["fields"]
        if field["type"] == "levels" and field["name"] in own
    ]
    dice, numbers = layout["weapon_values"]
    for field in layout["fields"]:
        if field["name"] not in layout["weapons"] or field["name"] not in own:
            continue
        if field["type"] in ("picks", "inventory"):
            typed["lists"].append({key: field[key] for key in ("name", "label", "kinds")})
        elif field["type"] == "records" and not typed["attack_field"]:
            members = item_fields(field)
            names = [
                name for name in (*dice, *numbers) if name in members and members[name].type in (*NUMBER_TYPES, "dice")
            ]
            typed["attack_field"] = field["name"]
            typed["attack_values"] = [typed_value(name, members[name]) for name in names]
    return typed


def _typed_levels(
    context: Context, field: Compiled, declared: Field, layout: Compiled, reads: Sequence[str]
) -> list[Compiled]:
    """The levels of a map that the fight reads, by name or through a weapon."""
    assert declared.of
    __, weapon_numbers = layout["weapon_values"]
    of_weapons = {
        weapon.fields.get(name)
        for holding in layout["fields"]
        for name, levels in holding.get("pointers", {}).items()
        if holding["name"] in layout["weapons"] and levels == field["name"] and name in weapon_numbers
        for kind in holding.get("kinds", ())
        for weapon in context.game.of_kind(kind)
    }
    entries = [entry for kind in field["kinds"] for entry in context.game.of_kind(kind) if not entry.gm]
    return [
        typed_value(entry.id, declared.of) | {"label": entry.name}
        for entry in entries
        if entry.id in of_weapons or f"{field['name']}.{name_in_formulas(entry.id)}" in reads
    ]
