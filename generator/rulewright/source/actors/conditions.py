"""Compiles conditions, and refuses values that would depend on themselves."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from dicewright.characters.declared.fields.base import name_in_formulas
from dicewright.formulas.parser import KEYWORDS
from rulewright.source.actors.character import FIELDS, RESERVED
from rulewright.source.actors.context import Compiled, Context, Names
from rulewright.source.actors.declarations import Condition
from rulewright.source.actors.values import item_fields
from rulewright.source.kinds.declarations import label_for
from rulewright.source.loops import find_loop
from rulewright.source.rolls.inputs import Path

if TYPE_CHECKING:
    from dicewright.characters.declared.plain import PlainCondition


def compile_conditions(
    context: Context, path: Path, conditions: Mapping[str, Condition], names: Names, fields: Sequence[Compiled]
) -> list[PlainCondition]:
    values = [field["name"] for field in fields if field["type"] in ("int", "formula", "track")]
    values += [
        name
        for name in names.numbers
        for field in fields
        if field["type"] == "levels" and name.startswith(field["name"] + ".")
    ]
    compiled: list[PlainCondition] = []
    for id, condition in conditions.items():
        at = (*path, id)
        name = name_in_formulas(id)
        if name in (*RESERVED, *KEYWORDS, *(field["name"] for field in fields)):
            context.refuse(at, f'"{name}" already means something in formulas. Give the condition another id.')
        modifies = [
            [_stored_name(context, target, fields), context.formula((*at, "modifies", target), amount, names)]
            for target, amount in condition.modifies.items()
            if context.is_among((*at, "modifies", target), target, values, "value")
        ]
        when = None if condition.when is None else context.formula((*at, "when"), condition.when, names)
        compiled.append(
            {
                "id": id,
                "name": name,
                "label": condition.label or label_for(id),
                "summary": condition.summary,
                "out": condition.out,
                "skips": condition.skips,
                "when": when,
                "modifies": modifies,
            }
        )
    return compiled


def _stored_name(context: Context, name: str, fields: Sequence[Compiled]) -> str:
    """A level is written with underscores in formulas, and stored under its entry's id."""
    head, __, key = name.partition(".")
    kinds = [kind for field in fields if field["name"] == head for kind in field.get("kinds", ())]
    ids = [entry.id for kind in kinds for entry in context.game.of_kind(kind) if name_in_formulas(entry.id) == key]
    return f"{head}.{ids[0]}" if ids else name


def refuse_loops(
    context: Context, fields: Sequence[Compiled], conditions: Mapping[str, tuple[Path, Condition]]
) -> None:
    """A value may not depend on itself, through formulas, grants, pointers or conditions."""
    pointed_at = {
        f"{field['name']}.{name}": [levels] if levels else item_fields(field)[name].choices
        for field in fields
        for name, levels in field.get("pointers", {}).items()
    }

    def heads(*path: str) -> list[str]:
        read = context.read_under(*path)
        return [head for name in read for head in (name.partition(".")[0], *pointed_at.get(name, ()))]

    uses = {
        field["name"]: [head for key in ("formula", "max", "adds") for head in heads(*FIELDS, field["name"], key)]
        for field in fields
    }
    paths: dict[str, Path] = {name: (*FIELDS, name) for name in uses}
    for field in fields:
        for target, __ in field.get("grants", ()):
            if target in uses and any(each["name"] == target and each["type"] == "picks" for each in fields):
                uses[target].append(field["name"])
    for id, (path, condition) in conditions.items():
        name = name_in_formulas(id)
        uses[name] = heads(*path, "when")
        paths[name] = path
        for target in condition.modifies:
            uses.setdefault(target.partition(".")[0], []).extend([name, *heads(*path, "modifies", target)])
    if loop := find_loop({name: [each for each in used if each in uses] for name, used in uses.items()}):
        at = next(paths[name] for name in loop if name in paths)
        context.refuse(at, f"These values depend on each other in a loop: {' → '.join(loop)}.")
