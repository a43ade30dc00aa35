"""The steps of making or changing a declared character."""

from __future__ import annotations

from dicewright.characters.declared.budgets import budgets_of
from dicewright.characters.declared.creation import allowance, is_left_to_chance
from dicewright.characters.declared.fields.holdings import Inventory, Picks, Reference
from dicewright.characters.declared.fields.levels import Levels
from dicewright.characters.declared.fields.values import Choice, Number, Text, TrackField
from dicewright.characters.declared.play.steps import Play
from dicewright.characters.declared.sheets.rows import level_row, playable_rows, sections_of, text_input
from dicewright.characters.declared.sheets.sheet import add_inventory_buttons, finish_sections, leftovers
from dicewright.characters.declared.starts import lowest_stored, starting_dice, starts_of
from dicewright.characters.sheet import Button, Row
from dicewright.language import _
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from dicewright.characters.declared.fields.base import Field
    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.characters.declared.starts import Start
    from dicewright.characters.sheet import Section

MOST_UNFOLDED = 100


def builder(character: Character) -> list[Section]:
    actor = character.current()
    shown = actor.layout.shown_fields()
    fields = [field for field in shown if field.step is None] + [field for field in shown if field.step]
    sections = sections_of(fields, lambda field: builder_rows(actor, field), in_builder=True)
    by_id = {section.id: section for section in sections}
    for field in fields:
        section = by_id[field.place(True)[0]]
        if is_left_to_chance(character, field) and not section.buttons:
            section.buttons.append(Button(_("Leave it to chance"), "roll_start", {"section": section.id}))
        if isinstance(field, Picks) and field.pick is not None:
            section.note = _("{count} of {most} picked.").format(
                count=len(actor.state[field.name]), most=allowance(actor, field)
            )
        if isinstance(field, Levels) and field.start:
            section.note = _("Roll {dice} for each, in order.").format(dice=starting_dice(actor.game, field))
    for budget in budgets_of(actor):
        section = by_id[budget.fields[0].place(True)[0]]
        section.note = f"{budget.note()} {budget.range_note()}".strip()
        section.overspent = budget.left < 0
    add_inventory_buttons(actor, sections, in_builder=True)
    finish_sections(actor, [field for field in fields if not field.stored], sections, in_builder=True)
    return [section for section in sections if section.rows or section.buttons] + leftovers(character)


def builder_rows(actor: DeclaredActor, field: Field) -> list[Row]:
    if isinstance(field, Levels):
        return _level_steppers(actor, field)
    if isinstance(field, (Number, TrackField)):
        now = actor[field.max_name if isinstance(field, TrackField) else field.name]
        dice = starting_dice(actor.game, field)
        return [_stepper(actor, start, Row(field.label, "", note=dice), now) for start in starts_of(actor, field)]
    edit = _input(actor, field)
    if edit is None:
        rows = [] if field.show else playable_rows(actor, field)
        for row in [] if isinstance(field, Inventory) else rows:
            row.buttons = []
        return rows
    names = ", ".join([item.name for item in actor.known_items(field)])
    is_held = isinstance(field, (Reference, Picks))
    row = Row(field.label, names if is_held else field.in_words(actor.state[field.name]), edit=edit)
    if isinstance(field, Picks):
        granted = [item.name for item in actor.items(field) if item.key in field.granted(actor)]
        row.note = _("Granted: {names}").format(names=", ".join(granted)) if granted else ""
    return [row]


def _level_steppers(actor: DeclaredActor, field: Levels) -> list[Row]:
    """Levels of 0 are folded away in a very long list, and in any kind but the map's first."""
    levels = field.levels(actor)
    play = Play(actor)
    rows = []
    for start in starts_of(actor, field):
        item = start.item
        assert item
        row = level_row(field, play.at(item, levels[item.key]))
        if field.keys != "id":
            row.label = f"{item.name} ({item.key})"
            row.note = "" if field.note is None else row.note
        row.cells[1:] = [f"{column[0]} {cell}" for column, cell in zip(field.columns[1:], row.cells[1:])]
        row.minor = not levels[item.key] and (len(levels) > MOST_UNFOLDED or item.get("kind") != field.kinds[0])
        rows.append(_stepper(actor, start, row, levels[item.key]))
    return rows


def stepper_input(actor: DeclaredActor, start: Start, label: str) -> Input:
    """It stops at the range of a new character if the field is strict, and else at its lowest and where advances do."""
    field = start.field
    low = start.low if field.strict else lowest_stored(field)
    high = start.high if field.strict else field.high
    if field.lowest is not None:
        low = max(low, actor.layout.formula(field.lowest)(Play(actor).at(start.item, start.value)))
    if field.advance and field.advance["max"] is not None:
        high = min(high, max(start.high, actor.layout.formula(field.advance["max"])(actor)))
    name = f"{field.name}.{start.key}" if start.key else field.name
    # A value that is already out of range can be brought back a step at a time.
    return Input(name, label, default=start.value, low=min(low, start.value), high=max(high, start.value))


def _stepper(actor: DeclaredActor, start: Start, row: Row, now: int) -> Row:
    row.edit = stepper_input(actor, start, row.label)
    row.cells[0] = start.field.in_words(start.value)
    row.warning = start.problem()
    if now != start.value:
        row.note = _("Starting value; now {now}").format(now=now)
    return row


def _input(actor: DeclaredActor, field: Field) -> Input | None:
    value = actor.state.get(field.name)
    known = [item.key for item in actor.known_items(field)]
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
