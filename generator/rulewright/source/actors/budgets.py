"""Compiles a character's budgets and limits."""

from __future__ import annotations

from collections.abc import Sequence

from dicewright.procedures.inputs import LARGEST
from rulewright.source.actors.context import Compiled, Context, Names
from rulewright.source.actors.declarations import CharacterDeclaration
from rulewright.source.kinds.declarations import label_for


def compile_budgets(
    context: Context, declared: CharacterDeclaration, fields: Sequence[Compiled], names: Names
) -> list[Compiled]:
    spendable = {
        field["name"]: field
        for field in fields
        if field["type"] in ("int", "track", "levels") and "formula" not in field
    }
    compiled = []
    for id, budget in declared.budgets.items():
        path = ("character", "budgets", id)
        covered = [
            spendable[name]
            for name in budget.fields
            if context.is_among((*path, "fields"), name, spendable, "number to spend on")
        ]
        places = sum(
            sum(len(context.game.of_kind(kind)) for kind in field["kinds"]) if field["type"] == "levels" else 1
            for field in covered
        )
        if len(budget.array) > places and len(covered) == len(budget.fields):
            context.refuse((*path, "array"), f"It has {len(budget.array)} values, for {places} places.")
        for field in covered:
            if budget.points and budget.min is None and field["low"] == -LARGEST:
                context.refuse(
                    path, f'Give this budget, or the field {field["name"]}, a "min" for the points to start from.'
                )
            if "start" in field:
                context.refuse(
                    (*path, "fields"), f'{field["name"]} is rolled, with "start", so it cannot also be bought.'
                )
            if field["type"] == "int" and budget.min is not None and declared.fields[field["name"]].default is None:
                field["blank"] = max(field["low"], min(field["high"], budget.min))
        compiled.append(
            {
                "label": budget.label or label_for(id),
                "fields": [field["name"] for field in covered],
                "array": list(budget.array),
                "points": context.formula((*path, "points"), budget.points or "0", names),
                "cost": context.formula((*path, "cost"), budget.cost, names + Names(("value",))),
                "min": budget.min,
                "max": budget.max,
            }
        )
    return compiled


def compile_limits(
    context: Context, declared: CharacterDeclaration, fields: Sequence[Compiled], names: Names
) -> list[Compiled]:
    """Each is shown under the first field that it adds up."""
    sections = {field["name"]: field["section"] for field in fields}
    compiled = []
    for id, limit in declared.limits.items():
        path = ("character", "limits", id)
        plain = {key: context.formula((*path, key), getattr(limit, key), names) for key in ("of", "most")}
        heads = [name.partition(".")[0] for name in context.read_under(*path, "of")]
        section = next((sections[head] for head in heads if head in sections), "")
        compiled.append(plain | {"label": limit.label or label_for(id), "section": section})
    return compiled
