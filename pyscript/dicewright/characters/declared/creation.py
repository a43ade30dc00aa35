"""Making a declared character: by chance, and with what a background or a class grants."""

from __future__ import annotations

import dicewright
from dicewright.characters.declared.budgets import budgets_of
from dicewright.characters.declared.fields.holdings import Inventory, Picks, Reference
from dicewright.characters.declared.fields.values import Choice, Text
from dicewright.characters.declared.play.report import table_lines
from dicewright.characters.declared.starts import rolled_range, set_starting_value, starting_dice, starts_of
from dicewright.characters.picking import pick
from dicewright.dice.results import Group, Result
from dicewright.language import _
from dicewright.tables import roll_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.characters.character import Character
    from dicewright.characters.declared.fields.base import Field
    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.data.gamedata import Entry
    from dicewright.dice.sources import Source


def choose(character: Character, field: Field, id: str | None) -> None:
    """Set a reference. What the entry before it put in an inventory leaves, and what this one brings comes in."""
    state = character.state
    for entry_id, count in ((state[field.name], -1), (id, 1)):
        entry = character.game.find(entry_id, field.kinds) if entry_id else None
        for target, source in field.grants if entry else ():
            inventory = character.layout.by_name[target]
            given = (entry or {}).get(source) or []
            if isinstance(inventory, Inventory):
                for item in [given] if type(given) is str else given:
                    state[target] = inventory.with_more(state[target], item, count)
    state[field.name] = id


def bring_gear(character: Character, entry: Entry) -> None:
    """A ready-made character's references bring their gear, but only where its entry lists none."""
    state = character.state
    for field in character.layout.fields:
        if isinstance(field, Reference) and field.grants:
            chosen = state[field.name]
            listed = {target: state[target] for target, __ in field.grants if entry.get(target) and target in state}
            state[field.name] = None
            choose(character, field, chosen)
            state.update(listed)


def start_in_range(character: Character) -> None:
    """Give a blank sheet's values what their dice usually do, or else the least that their budgets allow."""
    actor = character.declared_actor()
    for field in actor.layout.shown_fields():
        for start in () if field.has_default else starts_of(actor, field):
            if start.problem():
                is_rolled = starting_dice(actor.game, field)
                value = rolled_range(actor.game, field)[1] if is_rolled else start.low
                set_starting_value(character.state, field, start.key, max(field.low, min(field.high, value)))


def allowance(actor: DeclaredActor, field: Picks) -> int:
    """How many entries a list should hold, besides those that are granted."""
    return int(actor.layout.formula(field.pick or 0)(actor)) + actor.raised(field.name)


def is_left_to_chance(character: Character, field: Field) -> bool:
    is_granted = isinstance(field, Text) and field.name in character.layout.granters
    in_budget = any(field.name in each["fields"] for each in character.layout.compiled["budgets"])
    return bool(field.start or is_granted or in_budget or (isinstance(field, Picks) and field.pick is not None))


def roll_fields(character: Character, fields: Sequence[Field], source: Source) -> Result:
    """Leave these fields to chance. References go first, since the others may depend on them."""
    result = Result(_("Rolled"))
    for field in fields:
        if isinstance(field, Reference) and field.start:
            entries = [each for kind in field.kinds for each in character.game.of_kind(kind) if not each["gm"]]
            if entries:
                entry = pick(source, entries)
                choose(character, field, entry["id"])
                result.steps.append(f"{field.label}: {entry['name']}")
    for field in fields:
        if isinstance(field, Text):
            _roll_text(character, field, source, result)
        elif isinstance(field, Choice) and field.start:
            choice = pick(source, field.choices)
            character.state[field.name] = choice[0]
            result.steps.append(f"{field.label}: {choice[1]}")
        elif starting_dice(character.game, field):
            _roll_numbers(character, field, source, result)
    for budget in budgets_of(character.declared_actor()):
        if any(field in fields for field in budget.fields):
            spent = [f"{start.label} {value}" for start, value in budget.spend_by_chance(character.state, source)]
            result.steps.append(", ".join(spent))
    for field in fields:
        if isinstance(field, Picks) and field.pick is not None:
            actor = character.declared_actor()
            entries = [entry for entry in field.open_entries(actor) if not entry["gm"]]
            count = min(len(entries), allowance(actor, field))
            picked = [entries.pop(pick(source, range(len(entries)))) for __ in range(count)]
            character.state[field.name] = [entry["id"] for entry in picked]
            if picked:
                result.steps.append(f"{field.label}: {', '.join([entry['name'] for entry in picked])}")
    return result


def _roll_numbers(character: Character, field: Field, source: Source, result: Result) -> None:
    for start in starts_of(character.declared_actor(), field):
        rolled = dicewright.roll(starting_dice(character.game, field), source=source)
        value = max(field.low, min(field.high, rolled.total or 0))
        set_starting_value(character.state, field, start.key, value)
        result.groups += [Group(start.label, group.faces, group.sides, group.states) for group in rolled.groups]
        result.steps.append(f"{start.label}: {value}")


def _roll_text(character: Character, field: Text, source: Source, result: Result) -> None:
    """A line from each table, and one of each list of words that is granted."""
    game = character.game
    lists = [field.start["tables"]] if field.start else []
    lists += [[given] if type(given) is str else given for given in character.declared_actor().granted(field.name)]
    lines = []
    for names in lists:
        tables = [name for name in names if (game.find(name, "table") or {}).get("id") == name]
        for name in tables:
            rolled = roll_table(game, name, source)
            result.groups += rolled.groups
            lines += table_lines(rolled) if field.type == "prose" else [rolled.verdict]
        if not tables:
            lines.append(pick(source, names))
    if lines:
        character.state[field.name] = ("\n" if field.type == "prose" else " ").join(lines)[: field.longest]
        result.steps += lines if field.type == "prose" and len(lines) > 1 else [f"{field.label}: {' '.join(lines)}"]
