"""Compiles a `fight` declaration: the rules that all fighters share, and what each kind of creature needs for them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import dicewright
from dicewright.characters.declared.fields.base import name_in_formulas
from dicewright.dice.sources import whole_number
from dicewright.errors import DiceError
from dicewright.language import _
from rulewright.source.actors.actions import compile_actions
from rulewright.source.actors.character import FIELDS
from rulewright.source.actors.context import Compiled, Context, Names
from rulewright.source.actors.declarations import Attack, FightDeclaration
from rulewright.source.actors.steps import TARGET, Setting, compile_asking, compile_roll, compile_steps
from rulewright.source.actors.values import HOLDINGS, item_fields, item_names
from rulewright.source.rolls.inputs import Path

WEAPON = "weapon."
Fields = Sequence[Compiled]


def shared_rules(context: Context, declared: FightDeclaration, layouts: Sequence[Fields], setting: Setting) -> Compiled:
    """What every layout holds alike: damage, what puts a fighter out, and the fight's own actions."""
    names = setting.names
    everyone = [field for fields in layouts for field in fields]
    tracks = {field["name"]: field for field in everyone if field["type"] == "track"}
    for key in ("drains", "tracks"):
        for name in getattr(declared, key):
            context.is_among(("fight", key), name, tracks, "track or whole number")
    context.reads += [(("fight", "drains"), f"{name}.max") for name in declared.drains if name in tracks]
    out = declared.out
    if out is None and declared.drains and declared.drains[-1] in tracks:
        last = declared.drains[-1]
        out = f"{last} >= {last}.max" if tracks[last].get("fills") else f"{last} <= 0"
    after = replace(setting, no_damage="Damage here would lead to more damage without end.")
    after = after.knowing(Names(tuple(f"lost.{name}" for name in declared.drains)))
    after_damage = compile_steps(context, ("fight", "after_damage"), declared.after_damage, after)
    return {
        "drains": list(declared.drains),
        "tracks": list(declared.tracks or declared.drains or tracks),
        "out": None if out is None else context.formula(("fight", "out"), out, names),
        "armor": None if declared.armor is None else context.formula(("fight", "armor"), declared.armor, names),
        "after_damage": _as_one(after_damage),
        "actions": compile_actions(context, ("fight", "actions"), declared.actions, setting),
    }


def _as_one(steps: list[Compiled]) -> Compiled | None:
    return {"then": steps} if len(steps) > 1 else next(iter(steps), None)


def course_of_play(
    context: Context, declared: FightDeclaration, layouts: Sequence[Fields], setting: Setting
) -> Compiled:
    """The order, what a fight begins with, and the attack."""
    initiative = None
    if declared.initiative:
        roll = compile_roll(context, ("fight", "initiative"), declared.initiative, setting.names, asks=False)
        initiative = roll.plain
        if not roll.has_total:
            context.refuse(("fight", "initiative"), "Initiative should come to a number.")
    return {
        "sides": list(declared.sides or (_("Players"), _("Opponents"))),
        "round": declared.round or _("Round"),
        "order": "rolled" if initiative else declared.order or "sides",
        "initiative": initiative,
        "start": _as_one(compile_steps(context, ("fight", "start"), declared.start, setting)),
        "attack": declared.attack and _attack(context, declared.attack, layouts, setting),
    }


def _attack(context: Context, attack: Attack, layouts: Sequence[Fields], setting: Setting) -> Compiled:
    path = ("fight", "attack")
    holdings = [
        field for fields in layouts for field in fields if field["type"] in HOLDINGS and field["type"] != "levels"
    ]
    weapon = Names()
    for name in attack.weapons:
        context.is_among(
            (*path, "weapons"), name, {field["name"]: None for field in holdings}, "field that holds things"
        )
    holdings = [field for field in holdings if field["name"] in attack.weapons]
    for field in holdings:
        weapon += item_names(field)
    unarmed = _unarmed(context, (*path, "unarmed"), attack, weapon)
    pointers = _unarmed_pointers(context, (*path, "unarmed"), unarmed or {}, holdings, setting.names)
    for name, each in attack.inputs.items():
        if each.sort != "bool" and each.default is None and not each.optional:
            context.refuse((*path, "inputs", name), 'Give it a "default", which a forecast and a single tap can use.')
    aimed = replace(setting, has_target=True).knowing(setting.names.under("target") + weapon.under("weapon"))
    compiled = compile_asking(context, path, attack, attack.inputs, aimed, asks=False)
    read = sorted({name.removeprefix(WEAPON) for name in context.read_under(*path) if name.startswith(WEAPON)})
    _refuse_pointers_to_nothing(context, path, read, holdings)
    dice = [name for name in read if name in weapon.dice]
    for name in dice if attack.unarmed is not None else ():
        if name not in (attack.unarmed or {}):
            context.refuse((*path, "unarmed"), f'The attack rolls a weapon\'s "{name}", so give that here too.')
    return compiled | {
        "label": attack.label or _("Attack"),
        "times": context.formula((*path, "times"), attack.times, setting.names),
        "unarmed": unarmed,
        "pointers": pointers,
        "has_weapons": bool(attack.weapons),
        "only_damages": _only_damages(compiled["step"]),
        "weapon_values": [dice, [name for name in read if name not in dice]],
    }


def _unarmed(context: Context, path: Path, attack: Attack, weapon: Names) -> Compiled | None:
    if attack.unarmed is None:
        return None if attack.weapons else {}
    values: Compiled = {"name": _("Unarmed")}
    for name, text in attack.unarmed.items():
        known = ("name", *weapon.numbers, *weapon.dice, *weapon.choices)
        if not context.is_among((*path, name), name, known, "field of a weapon"):
            continue
        number = whole_number(text) if name in weapon.numbers else None
        values[name] = text if number is None else number
        try:
            if name in weapon.dice:
                dicewright.parse(text)
        except DiceError as error:
            context.refuse((*path, name), str(error))
    return values


def _unarmed_pointers(
    context: Context, path: Path, unarmed: Compiled, holdings: Fields, names: Names
) -> dict[str, str]:
    """Its values that name a number of the attacker, as a weapon's can."""
    possible = {name: levels for field in holdings for name, levels in field.get("pointers", {}).items()}
    pointers = {name: levels for name, levels in possible.items() if isinstance(unarmed.get(name), str)}
    for name, levels in pointers.items():
        prefix = f"{levels}." if levels else ""
        known = [each.removeprefix(prefix) for each in names.numbers if each.startswith(prefix)]
        number = name_in_formulas(unarmed[name])
        if context.is_among((*path, name), number, known, name):
            context.reads.append(((*path, name), prefix + number))
    return pointers


def _refuse_pointers_to_nothing(context: Context, path: Path, read: Sequence[str], holdings: Fields) -> None:
    """A weapon's value cannot be a number in one fighter's hands and only a word in another's."""
    pointers = {name for field in holdings for name in field.get("pointers", {})}
    for name in pointers.intersection(read):
        for field in holdings:
            if name in item_fields(field) and name not in item_names(field).numbers:
                context.refuse(
                    path,
                    f'"weapon.{name}" names a number of the attacker, and not every kind with "{field["name"]}" has '
                    "those numbers. Give each kind the same fields for them as the character.",
                )


def _only_damages(step: Compiled) -> bool:
    inner = (*step.get("outcomes", {}).values(), *step.get("then", ()))
    return not step.keys() & {"numbers", "gains", "ends"} and all(map(_only_damages, inner))


class Inheritance:
    """Gives a kind of creature the character's fields that the fight reads, where they need no value of its own."""

    def __init__(
        self, context: Context, sheet: Mapping[str, Compiled], defaults: Sequence[str], conditions: Sequence[str]
    ) -> None:
        self.context = context
        self.sheet = sheet
        self.defaults = defaults
        self.always = ("player", "value", "total", "lost", "item", *map(name_in_formulas, conditions))

    def lacking(self, fields: list[Compiled], names: Sequence[str]) -> str | None:
        """Add what it takes for these names to be read, or else return the first that cannot be."""
        for name in names:
            head, __, part = name.partition(".")
            own = next((field for field in fields if field["name"] == head), None)
            if own and part == "max" and own["type"] != "track":
                return name
            if own or head in self.always:
                continue
            alike = self.sheet.get(head)
            if alike is None or not ("formula" in alike or head in self.defaults or alike["type"] in HOLDINGS):
                return head
            needs = self.context.read_under(*FIELDS, head, "formula") + self.context.read_under(*FIELDS, head, "max")
            if missing := self.lacking(fields, needs):
                return missing
            inherited = {key: value for key, value in alike.items() if key not in ("rolls", "advance", "grants")}
            fields.append(inherited | {"internal": True})
        return None


def read_of_fighters(context: Context) -> list[tuple[Path, str]]:
    """What the fight reads of everyone, whether they attack or are attacked."""
    reads = [(path, name) for path, name in context.reads if path[0] == "fight" and path[1] != "conditions"]
    in_attack = [(path, name) for path, name in reads if not (path[1] == "attack" and name.startswith(WEAPON))]
    return [(path, name.removeprefix(TARGET)) for path, name in in_attack]
