"""Compiles a character's fields: how each is stored, how it starts, and where it is shown."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import dicewright
from dicewright.characters.declared.starts import usual_total
from dicewright.characters.saves import LONGEST_NAME
from dicewright.dice.sources import whole_number
from dicewright.errors import DiceError
from dicewright.language import _
from dicewright.procedures.inputs import LARGEST, LONGEST_TEXT
from dicewright.spelling import fold
from rulewright.source.actors.context import Compiled, Context
from rulewright.source.actors.declarations import SheetField
from rulewright.source.actors.steps import table_id
from rulewright.source.actors.values import ITEM_FIELDS, fields_of_kinds, shown_values
from rulewright.source.kinds.declarations import label_for
from rulewright.source.rolls.inputs import FALSE_WORDS, TRUE_WORDS, Path

MOST_HELD = 300
ID = ["text", LONGEST_NAME]
_HELD = {
    "count": ["whole", 1, 9999],
    "used": ["whole", 0, LARGEST**2],
    "stowed": ["flag"],
    "own": ["maybe", ["map", ["scalar"], 50]],
}
INVENTORY = ["map", ["record", _HELD], MOST_HELD]


def placed(name: str, label: str, sort: str, group: str, identity: str) -> Compiled:
    """What every compiled field has. Without a group, its type decides which section shows it."""
    if group:
        section, title = section_id(group, identity), group
    elif sort in ("int", "formula", "bool", "dice"):
        section, title = "scores", _("Scores")
    elif sort == "track":
        section, title = "tracks", _("Tracks")
    elif sort in ("text", "ref", "choice"):
        section, title = "identity", identity
    else:
        section, title = name, label
    return {"name": name, "label": label, "type": sort, "section": section, "group": title}


def section_id(title: str, identity: str) -> str:
    return "identity" if title == identity else fold(title).replace(" ", "-")


def engine_type(field: SheetField) -> str:
    if field.type == "list":
        return "picks" if field.of and field.of.type == "ref" else "stored"
    if field.type == "map":
        return "levels" if field.to and field.of and field.of.sort == "int" else "stored"
    return "stored" if field.type == "record" else field.sort


def compile_field(context: Context, path: Path, field: SheetField, identity: str) -> Compiled:
    """All but its formulas and rolls, which need the names of every field first."""
    name = path[-1]
    sort = engine_type(field)
    plain = placed(name, field.title(name), sort, field.group, identity)
    switches = ("unit", "signed", "internal", "optional", "strict")
    plain |= {key: getattr(field, key) for key in switches if getattr(field, key)}
    if field.builder and field.builder.lower() not in TRUE_WORDS:
        is_left_out = field.builder.lower() in FALSE_WORDS
        plain["step"] = [] if is_left_out else [section_id(field.builder, identity), field.builder]
    if field.lines is not None:
        plain["lines"] = field.lines
    if field.show:
        plain["show"] = context.from_package((*path, "show"), field.show)
    if field.default is not None:
        plain["has_default"] = True
    if field.was:
        plain["was"] = list(field.was)
    if sort == "stored" and not (field.internal or field.show):
        advice = 'Use a list of refs, a map of numbers with "to", or an inventory; or mark it "internal: true".'
        context.refuse(path, f"A sheet cannot show this. {advice}")
    if sort in ("formula", "shown"):
        return plain
    if sort in ("int", "track", "levels"):
        plain |= _numbers(context, path, field)
    if sort in ("ref", "picks", "levels", "inventory"):
        plain |= _holding(context, path, field)
    if sort == "choice":
        plain["choices"] = [
            [choice, choice if choice != choice.lower() else label_for(choice)] for choice in field.choices
        ]
    if sort in ("text", "prose", "dice"):
        plain["longest"] = _longest(field)
    if field.start:
        plain |= _start(context, (*path, "start"), field)
    plain["stored"] = _stored(context, path, field)
    plain["blank"] = _blank(context, (*path, "default"), field, plain)
    return plain


def _range(context: Context, path: Path, field: SheetField) -> tuple[int, int]:
    if field.type == "track":
        return 0, LARGEST
    usual_low = 0 if field.counter else -LARGEST
    low = usual_low if field.min is None else field.min
    high = LARGEST if field.max is None else whole_number(field.max)
    if high is None or high < low:
        context.refuse(
            (*path, "max"), "It should be a whole number, and no less than the min. Only a track's is a formula."
        )
        high = LARGEST
    return low, high


def _numbers(context: Context, path: Path, field: SheetField) -> Compiled:
    each = field.of or field
    low, high = _range(context, path, each)
    plain: Compiled = {"low": low, "high": high}
    if field.type == "track":
        if field.max is not None and (field.start or field.default is not None):
            context.refuse(path, 'A track has either a "max" that is the same rule for all, or a "start" or "default".')
        if (field.min or 0) > 0 or (field.fills and field.min):
            context.refuse(
                (*path, "min"), "A track runs down to 0 or to a min below that, and one that fills starts at 0."
            )
        return plain | {"style": field.style, "fills": field.fills, "floor": field.min or 0}
    if field.type == "map":
        usual = _default(context, (*path, "of", "default"), each) if each.default is not None else 0
        return plain | {"low": each.min or 0, "keys": field.keys, "usual": usual, "signed": each.signed}
    return plain | {"counter": field.counter}


def _holding(context: Context, path: Path, field: SheetField) -> Compiled:
    kinds = field.of.to if field.type == "list" and field.of else field.to
    known = [kind for kind in kinds if context.is_among((*path, "to"), kind, context.game.kinds, "kind")]
    own = fields_of_kinds(context, known)
    line = [name for kind in known for name in context.game.kinds[kind].line_fields]
    plain: Compiled = {"kinds": known, ITEM_FIELDS: own}
    if field.type != "map":
        plain["shown"] = shown_values(own, line, [field.uses])
    if field.uses is not None:
        numbers = [name for name, each in own.items() if each.type == "int"]
        context.is_among((*path, "uses"), field.uses, numbers, "whole number among its entries' fields")
        plain["uses"] = field.uses
    if field.keys != "id":
        context.is_among((*path, "keys"), field.keys, own, "field of its entries")
    return plain


def _longest(field: SheetField) -> int:
    return field.longest or (LONGEST_TEXT if field.type == "prose" else LONGEST_NAME)


def _start(context: Context, path: Path, field: SheetField) -> Compiled:
    if field.type in ("text", "prose"):
        return {"start": {"tables": [table_id(context, path, name) for name in field.start]}}
    if field.type in ("ref", "choice"):
        if field.start != ("any",):
            context.refuse(
                path, 'Write "any" to leave it to chance. For one that is the same for all, give a "default".'
            )
        return {"start": {"any": True}}
    dice = ",".join(field.start)
    if named := re.fullmatch(r"([A-Za-z][\w-]*)\.(\w+)", dice):
        return _dice_in_an_entry(context, path, named[1].replace("_", "-"), named[2])
    try:
        odds = dicewright.odds(dice)
    except DiceError as error:
        context.refuse(path, str(error))
        return {}
    if not odds.numeric:
        context.refuse(path, "These dice should come to one number.")
        return {}
    most = LARGEST if odds.depth else odds.max()
    return {"start": {"dice": dice}, "rolled": [odds.min(), usual_total(odds), most]}


def _dice_in_an_entry(context: Context, path: Path, entry_id: str, name: str) -> Compiled:
    """Homebrew may change them, so the engine looks them up."""
    if context.is_among(path, entry_id, context.game.entries, "entry"):
        fields = context.game.kinds[context.game.entries[entry_id].kind].fields
        if context.is_among(path, name, [key for key, each in fields.items() if each.type == "dice"], "field of dice"):
            context.dice.append((path, entry_id, name))
    return {"start": {"entry": entry_id, "field": name}}


def _stored(context: Context, path: Path, field: SheetField) -> list[Any]:
    """The description from which the engine makes its shape in a save."""
    most = field.longest or MOST_HELD
    match field.type:
        case "int":
            return ["whole", *_range(context.trial(), path, field)]
        case "track":
            return ["record", {"max": ["whole", 0, LARGEST], "used": ["whole", 0, LARGEST**2]}]
        case "bool":
            return ["flag"]
        case "choice":
            return ["maybe", ["one_of", list(field.choices)]]
        case "ref":
            return ["maybe", ID]
        case "inventory":
            return [*INVENTORY[:2], most]
        case "list" | "map":
            assert field.of
            return [field.type, ID if field.of.type == "ref" else _stored(context, path, field.of), most]
        case "record":
            return ["record", {name: _stored(context, path, each) for name, each in field.fields.items()}]
    return ["text", _longest(field)]


def _blank(context: Context, path: Path, field: SheetField, plain: Mapping[str, Any]) -> Any:
    value = _default(context, path, field)
    if field.default is None and field.type in ("int", "track") and "rolled" in plain and not field.counter:
        value = max(plain["low"], min(plain["high"], plain["rolled"][1]))
    return {"max": value, "used": 0} if field.type == "track" else value


def _default(context: Context, path: Path, field: SheetField) -> Any:
    try:
        return _value(context, field, field.default)
    except ValueError as error:
        context.refuse(path, str(error))
        return _value(context, field, None)


def _value(context: Context, field: SheetField, typed: Any) -> Any:
    """The stored form of a typed value or, for None, of nothing."""
    if field.type == "record":
        return {
            name: _value(context, each, (typed or {}).get(name, each.default)) for name, each in field.fields.items()
        }
    if field.type in ("list", "inventory"):
        listed = [typed] if isinstance(typed, str) else typed or []
        member = field.of or SheetField.model_construct(type="ref", to=field.to)
        members = [_value(context, member, each) for each in listed]
        if field.type == "list":
            return members
        return {id: {"count": members.count(id), "used": 0, "stowed": False, "own": None} for id in members}
    if field.type == "map":
        assert field.of
        if not isinstance(typed, dict | None):
            raise ValueError('It should be "key: value" pairs.')
        return {key: _value(context, field.of, each) for key, each in (typed or {}).items()}
    if not isinstance(typed, str | None):
        raise ValueError("It should be a single value.")
    return _single_value(context, field, typed)


def _single_value(context: Context, field: SheetField, typed: str | None) -> Any:
    if field.type in ("int", "track"):
        low, high = _range(context.trial(), (), field)
        number = max(low, min(high, 0)) if typed is None else whole_number(typed)
        if number is None or not low <= number <= high:
            raise ValueError(f'It should be a whole number from {low:,} to {high:,}, not "{typed}".')
        return number
    if field.type == "bool":
        if (typed or "no").lower() not in TRUE_WORDS + FALSE_WORDS:
            raise ValueError(f'It should be true or false, not "{typed}".')
        return (typed or "no").lower() in TRUE_WORDS
    if typed is None:
        return None if field.type in ("ref", "choice") else ""
    if field.type == "choice" and typed not in field.choices:
        raise ValueError(f'"{typed}" is not one of: {", ".join(field.choices)}.')
    try:
        if field.type == "dice":
            dicewright.parse(typed)
        if field.type == "ref":
            return context.data.entry(typed, field.to)["id"]
    except DiceError as error:
        raise ValueError(str(error)) from None
    if len(typed) > _longest(field):
        raise ValueError(f"The text is over the limit of {_longest(field):,} characters.")
    return typed
