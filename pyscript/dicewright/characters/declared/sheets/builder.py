"""The steps of making or changing a declared character."""

from __future__ import annotations

from dicewright.characters.declared.budgets import budgets_of, starting_value
from dicewright.characters.declared.creation import allowance, is_left_to_chance
from dicewright.characters.declared.fields.holdings import Inventory, Levels, Picks, Reference
from dicewright.characters.declared.fields.values import Choice, Number, Text, TrackField
from dicewright.characters.declared.problems import field_problems
from dicewright.characters.declared.sheets.rows import (
    MOST_UNFOLDED,
    playable_rows,
    sections_of,
    set_as_tiles,
    text_input,
)
from dicewright.characters.declared.sheets.sheet import add_inventory_buttons, leftovers
from dicewright.characters.sheet import Button, Row
from dicewright.language import _
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.declared.character import Character
    from dicewright.characters.declared.fields.base import Field
    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.characters.sheet import Section


def builder(character: Character) -> list[Section]:
    actor = character.declared_actor()
    fields = actor.layout.shown_fields()
    sections = sections_of(fields, lambda field: builder_rows(actor, field))
    by_id = {section.id: section for section in sections}
    for field in fields:
        section = by_id[field.section]
        if is_left_to_chance(character, field) and not section.buttons:
            section.buttons.append(Button(_("Leave it to chance"), "roll_start", {"section": section.id}))
        if isinstance(field, Picks) and field.pick is not None:
            section.note = _("{count} of {most} picked.").format(
                count=len(actor.state[field.name]), most=allowance(actor, field)
            )
    for budget in budgets_of(actor):
        section = by_id[budget.fields[0].section]
        section.note = budget.note()
        section.overspent = not budget.array and budget.left() < 0
    add_inventory_buttons(actor, sections)
    for section in sections[1:]:
        set_as_tiles(section)
    return [section for section in sections if section.rows or section.buttons] + leftovers(character)


def builder_rows(actor: DeclaredActor, field: Field) -> list[Row]:
    if isinstance(field, Levels):
        items = [item for item in actor.items(field) if item.values is not None]
        rows = [_stepper(actor, field, item.key, item.name, field.level(actor, item.key)) for item in items]
        for row, item in zip(rows, items):
            row.entry = item.entry
            row.minor = len(items) > 2 * MOST_UNFOLDED and not field.level(actor, item.key)
        return rows
    if isinstance(field, TrackField):
        return [_stepper(actor, field, "", field.label, actor[field.max_name])] if field.formula is None else []
    if isinstance(field, Number):
        return [_stepper(actor, field, "", field.label, actor[field.name])]
    edit = _input(actor, field)
    if edit is None:
        rows = playable_rows(actor, field)
        for row in [] if isinstance(field, Inventory) else rows:
            row.buttons = []
        return rows
    names = ", ".join([item.name for item in actor.items(field) if item.values is not None])
    is_held = isinstance(field, (Reference, Picks))
    row = Row(field.label, names if is_held else field.in_words(actor.state[field.name]), edit=edit)
    if isinstance(field, Picks):
        granted = [item.name for item in actor.items(field) if item.key in field.granted(actor)]
        row.note = _("Granted: {names}").format(names=", ".join(granted)) if granted else ""
    return [row]


def _stepper(actor: DeclaredActor, field: Field, key: str, label: str, now: int) -> Row:
    value = starting_value(actor.state, field, key)
    low = min(0, field.low) if isinstance(field, Levels) and not field.usual else field.low
    edit = Input(f"{field.name}.{key}" if key else field.name, label, default=value, low=low, high=field.high)
    row = Row(label, field.in_words(value), edit=edit)
    if now != value:
        row.note = _("Starting value; now {now}").format(now=now)
    elif field.start and "dice" in field.start:
        row.note = field.start["dice"]
    row.warning = "" if key else " ".join(field_problems(actor, field))
    return row


def _input(actor: DeclaredActor, field: Field) -> Input | None:
    value = actor.state.get(field.name)
    known = [item.key for item in actor.items(field) if item.values is not None]
    if isinstance(field, Text):
        return text_input(field, value or "")
    if isinstance(field, Choice):
        choices = [(choice, label) for choice, label in field.choices]
        return Input(field.name, field.label, "choice", choices=choices, default=value, optional=True)
    if isinstance(field, Reference):
        chosen = known[0] if known else None
        return Input(field.name, field.label, "entry", kinds=field.kinds, default=chosen, optional=True)
    if not isinstance(field, Picks):
        return None
    held = [id for id in value or () if id in known]
    allowed = [entry["id"] for entry in field.open_entries(actor)] + held
    return Input(
        field.name,
        field.label,
        "entry",
        kinds=field.kinds,
        many=True,
        default=held,
        field=lambda entry: 1 if entry["id"] in allowed else None,
    )
