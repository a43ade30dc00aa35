"""Compiles the fields of a kind of creature, and the rolls that a kind declares on its entries' values."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping

from dicewright.procedures.inputs import LARGEST, LONGEST_TEXT
from rulewright.source.actors.context import Compiled, Context, Names
from rulewright.source.actors.sheet_fields import INVENTORY, placed
from rulewright.source.actors.steps import compile_roll
from rulewright.source.actors.values import ITEM_FIELDS, fields_of_kinds, item_fields, item_names, shown_values
from rulewright.source.kinds.declarations import Field, Kind

_VARIABLE = re.compile(r"\$\{?([A-Za-z]\w*)\}?")
_NUMBERS = ("int", "number", "distance")


def creature_fields(
    context: Context, kind: Kind, tracks: Collection[str], sheet: Mapping[str, Compiled]
) -> list[Compiled]:
    """Where the character has a field of the same name, the creature's works in the same way."""
    fields = [placed("id", "Id", "text", "", kind.label) | {"internal": True, "stored": ["scalar"], "blank": ""}]
    fields[0]["longest"] = LONGEST_TEXT
    for name, field in kind.fields.items():
        alike = sheet.get(name, {})
        own = _own_keys(context, field, is_track=name in tracks or alike.get("type") == "track", alike=alike)
        if own:
            plain = placed(name, field.title(name), own["type"], field.group, kind.label)
            plain |= {"unit": field.unit or ("m" if field.type == "distance" else ""), "signed": field.signed}
            plain |= {key: alike[key] for key in ("was", "grants") if key in alike and alike["type"] == own["type"]}
            fields.append(plain | {"internal": field.internal, "stored": ["scalar"]} | own)
    return fields


def _own_keys(context: Context, field: Field, *, is_track: bool, alike: Mapping[str, object]) -> Compiled | None:
    """None for a field that a tracker has no use for."""
    if field.type == "int" and is_track:
        drawn = {key: alike[key] for key in ("style", "fills", "floor") if key in alike}
        return {"type": "track", "blank": {"max": 0, "used": 0}} | drawn
    if field.type in _NUMBERS:
        counter = bool(alike.get("counter"))
        return {"type": "int", "blank": 0, "low": 0 if counter else -LARGEST, "high": LARGEST, "counter": counter}
    if field.type == "bool":
        return {"type": "bool", "blank": False}
    if field.type in ("text", "dice"):
        return {"type": field.type, "blank": "", "longest": LONGEST_TEXT}
    if field.type == "choice":
        return {"type": "choice", "choices": [[choice, choice] for choice in field.choices]}
    member = field.of or field
    if field.type == "list" and member.type == "record":
        shown = shown_values(member.fields, [name for name, each in member.fields.items() if not each.internal], ())
        return {"type": "records", "blank": [], ITEM_FIELDS: member.fields, "shown": shown}
    kinds = list(field.to or member.to)
    own = fields_of_kinds(context, kinds)
    held: Compiled = {"kinds": kinds, ITEM_FIELDS: own}
    if field.type == "ref":
        return held | {"type": "ref"}
    if field.type == "map" and field.to and member.type == "int":
        return held | {"type": "levels", "blank": {}, "keys": "id", "signed": member.signed}
    if field.type != "list" or member.type != "ref":
        return None
    line = [name for kind in kinds for name in context.game.kinds[kind].line_fields]
    held["shown"] = shown_values(own, line, [str(alike.get("uses"))])
    if alike.get("type") == "inventory":
        return held | {"type": "inventory", "blank": {}, "stored": INVENTORY, "uses": alike.get("uses", "")}
    return held | {"type": "picks", "blank": []}


def add_stat_block_rolls(context: Context, plain: Compiled, field: Field, names: Names) -> None:
    """The same taps as in the book."""
    declared = field.roll or (field.of.roll if field.of else None)
    if plain["type"] in ("int", "track", "dice") and (declared or field.type == "dice"):
        roll = _renamed(declared or {"dice": "$value"}, "", {"value": plain["name"]})
        _add_roll(context, plain, "", roll, names)
    elif declared and plain["type"] in ("levels", "picks", "ref", "inventory"):
        renames = {"key": "item.id"} if plain["type"] == "levels" else {"value": "item.id"}
        _add_roll(context, plain, "", _renamed(declared, "", renames), names + Names(("value",)))
    elif plain["type"] != "levels":
        add_item_rolls(context, plain, names)


def add_item_rolls(context: Context, plain: Compiled, names: Names) -> None:
    """Each item's dice, and the rolls that its kind declares."""
    for label, roll in _item_rolls(context, plain):
        _add_roll(context, plain, label, roll, names)


def _item_rolls(context: Context, plain: Compiled) -> Iterator[tuple[str, dict[str, str]]]:
    for kind in plain.get("kinds", ()):
        if roll := context.game.kinds[kind].roll:
            yield "", _renamed(roll, "item.", {})
    for name, field in item_fields(plain).items():
        if not field.internal and field.of is None and (field.roll or field.type == "dice"):
            yield field.title(name), _renamed(field.roll or {"dice": "$value"}, "item.", {"value": f"item.{name}"})


def _renamed(roll: Mapping[str, str], prefix: str, renames: Mapping[str, str]) -> dict[str, str]:
    def rename(variable: re.Match[str]) -> str:
        return "${" + renames.get(variable[1], prefix + variable[1]) + "}"

    return {key: _VARIABLE.sub(rename, text) for key, text in roll.items()}


def _add_roll(context: Context, plain: Compiled, label: str, roll: Mapping[str, str], names: Names) -> None:
    """The book checks these rolls and reports their mistakes. One that reads what an actor lacks is left out."""
    trial = context.trial()
    compiled = compile_roll(trial, (), roll, names + item_names(plain).under("item"), asks=True)
    if not trial.mistakes:
        add_roll(plain, label, {"roll": compiled.plain}, trial.read_under())


def add_roll(plain: Compiled, label: str, step: Compiled, reads: list[str]) -> None:
    """Without a label, it is simply the field's roll."""
    rolls = plain.setdefault("rolls", [])
    number = f".{len(rolls) + 1}" if rolls else ""
    needs = sorted({name.removeprefix("item.") for name in reads if name.startswith("item.")})
    of_items = ITEM_FIELDS in plain
    rolls.append(
        {"id": f"roll.{plain['name']}{number}", "label": label, "step": step, "needs": needs, "of_items": of_items}
    )
