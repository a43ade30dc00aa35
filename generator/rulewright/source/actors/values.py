"""The names that an actor's compiled fields give to formulas, and those of the items that they hold."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from dicewright.characters.declared.fields.base import name_in_formulas
from rulewright.source.actors.context import Compiled, Context, Names
from rulewright.source.kinds.declarations import Field
from rulewright.source.rolls.inputs import NUMBER_TYPES

HOLDINGS = ("ref", "picks", "records", "levels", "inventory")
ITEM_FIELDS = "item_fields"
"""The key under which a compiled field keeps the declarations of its items' fields. The engine is not given it."""
MOST_SHOWN = 4


def fields_of_kinds(context: Context, kinds: Iterable[str]) -> dict[str, Field]:
    known = context.game.kinds
    return {name: field for kind in kinds if kind in known for name, field in known[kind].fields.items()}


def item_fields(field: Compiled) -> Mapping[str, Field]:
    found: Mapping[str, Field] = field.get(ITEM_FIELDS, {})
    return found


def mark_pointers(fields: Sequence[Compiled]) -> None:
    """An item's field stands for a number of its owner if it names one: the score of a move, or a weapon's skill."""
    for field in fields:
        pointers = {}
        for name, own in item_fields(field).items():
            maps = [each["name"] for each in fields if _has_levels_in(each, own)]
            if _is_choice_of_numbers(own, fields):
                pointers[name] = ""
            elif len(maps) == 1 and field["type"] != "levels":
                pointers[name] = maps[0]
        if pointers:
            field["pointers"] = pointers


def _is_choice_of_numbers(own: Field, fields: Sequence[Compiled]) -> bool:
    numbers = {field["name"] for field in fields if field["type"] in ("int", "formula", "track")}
    return own.type == "choice" and numbers.issuperset(own.choices)


def _has_levels_in(field: Compiled, own: Field) -> bool:
    is_map_by_id = field["type"] == "levels" and field["keys"] == "id"
    return is_map_by_id and own.type == "ref" and set(own.to).issubset(field["kinds"])


def item_names(field: Compiled) -> Names:
    own = item_fields(field)
    pointers = field.get("pointers", {})
    texts = [name for name, each in own.items() if each.type in ("text", "ref") and name not in pointers]
    return Names(
        numbers=(*(name for name, each in own.items() if each.type in NUMBER_TYPES), *pointers),
        choices={name: list(each.choices) for name, each in own.items() if each.choices and name not in pointers},
        dice=tuple(name for name, each in own.items() if each.type == "dice"),
        words=("id", *texts, *(f"{name}.id" for name in pointers if pointers[name])),
    )


def row_names(context: Context, field: Compiled) -> Names:
    """What a formula about one row of a list or a map knows of it."""
    ids = [entry.id for kind in field["kinds"] for entry in context.game.of_kind(kind)]
    return item_names(field).under("item") + Names(choices={"item": ids})


def actor_names(context: Context, fields: Sequence[Compiled], conditions: Iterable[str]) -> Names:
    names = Names(("player", *map(name_in_formulas, conditions)))
    for field in fields:
        names += _field_names(context, field)
    return names


def _field_names(context: Context, field: Compiled) -> Names:
    name = field["name"]
    entries = [entry for kind in field.get("kinds", ()) for entry in context.game.of_kind(kind)]
    sums = tuple(key for key, each in item_fields(field).items() if each.type in NUMBER_TYPES)
    match field["type"]:
        case "int" | "formula" | "bool":
            return Names((name,))
        case "track":
            return Names((name, f"{name}.max"))
        case "choice":
            return Names(choices={name: [choice for choice, _ in field["choices"]]})
        case "dice":
            return Names(dice=(name,))
        case "text":
            return Names(words=(name,))
        case "ref":
            return Names(choices={name: [entry.id for entry in entries]}) + item_names(field).under(name)
        case "picks" | "records":
            return Names(("count", *sums)).under(name)
        case "inventory":
            return Names(("count", *sums, *(f"equipped.{key}" for key in sums))).under(name)
        case "levels":
            keys = [entry.id if field["keys"] == "id" else entry.fields.get(field["keys"]) for entry in entries]
            return Names(("total", *(name_in_formulas(str(key)) for key in keys))).under(name)
    return Names()


def changeable(fields: Sequence[Compiled]) -> list[str]:
    """What a step may set or add to."""
    names = [field["name"] for field in fields if field["type"] in ("int", "track", "bool")]
    return names + [f"{field['name']}.max" for field in fields if field["type"] == "track"]


def shown_values(own: Mapping[str, Field], line: Iterable[str], left_out: Iterable[str | None]) -> list[list[object]]:
    """The name, label and unit of what an item's row says of it, whether it is signed, and what is too usual to say."""
    simple = (*NUMBER_TYPES, "dice", "choice", "text")
    names = [name for name in dict.fromkeys(line) if own[name].type in simple and name not in ("name", *left_out)]
    units = {name: "m" if own[name].type == "distance" else own[name].unit for name in names}
    return [
        [name, own[name].title(name), units[name], own[name].signed, str(own[name].default)]
        for name in names[:MOST_SHOWN]
    ]


def typed_value(name: str, field: Field, *, required: bool = False) -> Compiled:
    """How a player or a GM is asked for a field of something that is in no entry."""
    is_dice = field.type == "dice"
    usable = is_dice or str(field.default).lstrip("+-").isdigit()
    default = field.default if usable else None
    return {
        "name": name,
        "label": field.title(name),
        "type": "dice" if is_dice else "int",
        "default": default,
        "required": required and default is None,
        "low": None if field.min is None else int(field.min),
        "high": None if field.max is None else int(field.max),
    }
