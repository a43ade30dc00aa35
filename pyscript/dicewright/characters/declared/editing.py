"""Sets the fields that a builder or a sheet lets a player edit."""

from __future__ import annotations

import dicewright
from dicewright.characters.declared.creation import choose
from dicewright.characters.declared.fields.holdings import Picks, Reference
from dicewright.characters.declared.sheets.builder import stepper_input
from dicewright.characters.declared.sheets.rows import playable_rows
from dicewright.characters.declared.starts import set_starting_value, starts_of
from dicewright.errors import InputError
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.characters.character import Character
    from dicewright.procedures.inputs import Input


def edit(character: Character, name: str, typed: object) -> None:
    """Empty text, an empty list and an optional field can be cleared."""
    field = _editable(character, name)
    if typed not in (None, "") or not (field.many or field.optional or field.type == "text"):
        _store(character, name, field.read(character.game, typed))
    elif field.many:
        _store(character, name, [])
    else:
        _store(character, name, "" if field.type == "text" else None)


def _editable(character: Character, name: str) -> Input:
    head, __, part = name.partition(".")
    field = character.layout.by_name.get(head)
    actor = character.current()
    # A stepper is tapped over and over, so its field is found without the whole sheet or builder.
    for row in playable_rows(actor, field) if field and part == "now" and not field.internal else ():
        if row.edit and row.edit.name == name:
            return row.edit
    for start in starts_of(actor, field) if field and field.place(True) and not field.internal else ():
        if start.key == part:
            return stepper_input(actor, start, start.label)
    for sections in (character.builder, character.sheet):
        for row in [row for section in sections() for row in section.rows]:
            if row.edit and row.edit.name == name:
                return row.edit
    raise InputError(_('{name} has no field "{other}" to edit.').format(name=character.name, other=name))


def _store(character: Character, name: str, value: Any) -> None:
    head, __, key = name.partition(".")
    field = character.layout.field(head)
    if key == "now" and field.type != "levels":
        actor = character.declared_actor()
        actor.set(head, value)
        character.store(actor)
    elif field.type in ("int", "track", "levels"):
        set_starting_value(character.state, field, key, value)
    elif isinstance(field, Reference):
        choose(character, field, value["id"] if value else None)
    elif isinstance(field, Picks):
        unknown = [item.key for item in character.unknown_items() if item.field is field]
        character.state[head] = [entry["id"] for entry in value] + unknown
    else:
        if field.type == "dice" and value:
            dicewright.parse(value)
        character.state[head] = value
