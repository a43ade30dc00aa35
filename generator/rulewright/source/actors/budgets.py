"""Compiles a character's budgets and limits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from dicewright.dice.sources import whole_number
from dicewright.procedures.inputs import LARGEST
from rulewright.source.actors.context import Compiled, Context, Names
from rulewright.source.actors.declarations import CharacterDeclaration
from rulewright.source.actors.values import row_names
from rulewright.source.kinds.declarations import label_for

if TYPE_CHECKING:
    from dicewright.characters.declared.plain import PlainBudget, PlainLimit


def compile_budgets(
    context: Context, declared: CharacterDeclaration, fields: Sequence[Compiled], names: Names
) -> list[PlainBudget]:
    spendable = {
        field["name"]: field
        for field in fields
        if field["type"] in ("int", "track", "levels") and "formula" not in field
    }
    compiled: list[PlainBudget] = []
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
        least = whole_number(budget.min or "")
        of_a_row = names
        for field in covered:
            if field["type"] == "levels":
                of_a_row += row_names(context, field)
            if budget.points and budget.min is None and field["low"] == -LARGEST:
                context.refuse(
                    path, f'Give this budget, or the field {field["name"]}, a "min" for the points to start from.'
                )
            if field.get("step") == []:
                context.refuse((*path, "fields"), f"{field['name']} is not in the builder, so it cannot be bought.")
            if "start" in field:
                context.refuse(
                    (*path, "fields"), f'{field["name"]} is rolled, with "start", so it cannot also be bought.'
                )
            if field["type"] == "int" and least is not None and not field.get("has_default"):
                field["blank"] = max(field["low"], min(field["high"], least))
        compiled.append(
            {
                "label": budget.label or label_for(id),
                "fields": [field["name"] for field in covered],
                "unit": budget.unit,
                "when": context.formula((*path, "when"), budget.when, names),
                "array": list(budget.array),
                "points": context.formula((*path, "points"), budget.points or "0", names),
                "cost": context.formula((*path, "cost"), budget.cost, of_a_row + Names(("value",))),
                "min": None if budget.min is None else context.formula((*path, "min"), budget.min, of_a_row),
                "max": None if budget.max is None else context.formula((*path, "max"), budget.max, of_a_row),
            }
        )
    return compiled


def compile_limits(
    context: Context, declared: CharacterDeclaration, fields: Sequence[Compiled], names: Names
) -> list[PlainLimit]:
    """Each is shown under the first field that it adds up."""
    sections = {field["name"]: field["section"] for field in fields}
    compiled: list[PlainLimit] = []
    for id, limit in declared.limits.items():
        path = ("character", "limits", id)
        amount = context.formula((*path, "of"), limit.of, names)
        most = context.formula((*path, "most"), limit.most, names)
        heads = [name.partition(".")[0] for name in context.read_under(*path, "of")]
        section = next((sections[head] for head in heads if head in sections), "")
        compiled.append({"label": limit.label or label_for(id), "section": section, "of": amount, "most": most})
    return compiled
