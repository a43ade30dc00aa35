"""The kinds of entry that follow from a character and a fight: ready-made characters, and encounters."""

import re
from collections.abc import Iterator, Mapping
from typing import ClassVar

from dicewright.combat.fight import MOST_A_SIDE, MOST_ROUNDS
from dicewright.dice.sources import whole_number
from rulewright.source.actors.declarations import CharacterDeclaration, FightDeclaration, SheetField
from rulewright.source.kinds.declarations import COMMON_FIELDS, Field, Kind

Mistake = tuple[tuple[str, ...], str]
_SIMPLE_VALUE = re.compile(r"\$?\{?([\w-]+)\}?")


class SheetValue(Field):
    """A derived value that the character's own rules work out, since it may depend on gear and grants."""

    from_sheet: ClassVar[bool] = True


def implied_kinds(
    kinds: Mapping[str, Kind], sheet: CharacterDeclaration | None, fight: FightDeclaration | None
) -> dict[str, Kind]:
    """Those that game.yaml does not declare itself."""
    implied = {}
    if sheet and sheet.kind not in kinds:
        fields = {
            name: stat
            for name, field in sheet.fields.items()
            if name not in COMMON_FIELDS and (stat := _stat_block_field(field, sheet, kinds))
        }
        implied[sheet.kind] = Kind(label=sheet.label, plural=sheet.plural, character=True, fields=fields)
    creatures = tuple(kind for kind in fight.kinds if kind in kinds) if fight else ()
    if creatures and "encounter" not in kinds:
        opponents = Field(type="map", to=creatures, of=Field(type="int", min=1, max=MOST_A_SIDE))
        countdown = Field(type="int", min=1, max=MOST_ROUNDS, optional=True, unit="rounds")
        implied["encounter"] = Kind(fields={"opponents": opponents, "countdown": countdown})
    return implied


def kind_mistakes(
    kinds: Mapping[str, Kind], sheet: CharacterDeclaration | None, fight: FightDeclaration | None
) -> Iterator[Mistake]:
    if sheet and sheet.kind in kinds and not kinds[sheet.kind].character:
        message = f'The kind {sheet.kind} is declared under "kinds" too. Remove it there, or mark it "character: true".'
        yield ("character", "kind"), message
    for name in sheet.fields if sheet and sheet.kind not in kinds else ():
        if name in COMMON_FIELDS and name != "name":
            yield ("character", "fields", name), f'Every entry already has "{name}". Give the field another name.'
    if fight and "encounter" in kinds:
        opponents = kinds["encounter"].fields.get("opponents")
        if not (opponents and opponents.type == "map" and opponents.to and opponents.of and opponents.of.type == "int"):
            yield ("kinds", "encounter"), 'An encounter needs "opponents": a map from creatures to their numbers.'


def _stat_block_field(field: SheetField, sheet: CharacterDeclaration, kinds: Mapping[str, Kind]) -> Field | None:
    """None for what an entry cannot give. The mistakes in a field are reported when the character is compiled."""
    member = field.of or field
    targets = field.to or member.to
    if field.internal or field.sort == "shown" or any(kind not in kinds for kind in targets):
        return None
    shown = {"label": field.label, "unit": field.unit, "group": field.group, "signed": field.signed}
    shown["roll"] = _stat_block_roll(field, sheet)
    rule = field.formula or (field.max if field.type == "track" else None)
    if rule is not None:
        return None if field.fills else SheetValue.model_validate(shown | {"formula": rule})
    is_required = field.type in ("int", "track", "ref", "choice") and not (field.optional or field.counter)
    given = shown | {"type": field.type, "optional": not is_required, "default": field.default}
    match field.type:
        case "int":
            given |= {"min": field.min, "max": whole_number(field.max or "")}
        case "track":
            given |= {"type": "int", "min": 0}
        case "prose":
            given |= {"type": "text"}
        case "choice" | "ref":
            given |= {"choices": field.choices, "to": field.to}
        case "list" | "inventory" if targets:
            given |= {"type": "list", "of": Field(type="ref", to=targets), "default": None}
        case "map" if field.to and member.type == "int":
            level = Field(type="int", min=member.min, max=whole_number(member.max or ""), signed=member.signed)
            given |= {"to": field.to, "of": level}
        case "list" | "inventory" | "map" | "record":
            return None
    return Field.model_validate(given)


def _stat_block_roll(field: SheetField, sheet: CharacterDeclaration) -> dict[str, str] | None:
    """The field's roll, where it reads no more than single values that the stat block has."""
    if not field.roll or "table" in field.roll or field.sort not in ("int", "track", "formula"):
        return None
    known = {
        "value",
        *(
            name
            for name, each in sheet.fields.items()
            if each.sort in ("int", "track", "formula") and not (each.internal or each.fills)
        ),
    }
    if "procedure" not in field.roll:
        used = re.findall(r"\$\{?([\w.]+)", field.roll.get("dice", "$"))
        return {"dice": field.roll.get("dice", "")} if known.issuperset(used) else None
    roll = {"procedure": field.roll["procedure"]}
    for key, text in field.roll.items():
        simple = _SIMPLE_VALUE.fullmatch(text)
        if key == "procedure":
            continue
        if simple and simple[1] in known:
            roll[key] = "$" + simple[1]
        elif simple and "$" not in text and simple[1] not in sheet.fields and whole_number(text) is not None:
            roll[key] = text
        else:
            return None
    return roll
