"""The rows that show an actor's fields, on a sheet and in a stat block."""

from __future__ import annotations

from dicewright.characters.declared.fields.holdings import Holding, Inventory, Reference
from dicewright.characters.declared.fields.levels import Levels
from dicewright.characters.declared.fields.values import Flag, Number, Text, TrackField
from dicewright.characters.declared.play.effects import can_roll
from dicewright.characters.declared.play.steps import Play
from dicewright.characters.sheet import Button, Row, Section, Track
from dicewright.language import _
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from dicewright.characters.declared.fields.base import Field, Item
    from dicewright.characters.declared.play.actor import DeclaredActor

MOST_UNFOLDED = 12
LINES_ON_PAPER = {"inventory": 8, "picks": 4, "prose": 3}


def sections_of(
    fields: Sequence[Field], rows_of: Callable[[Field], list[Row]], in_builder: bool = False
) -> list[Section]:
    """The fields' rows, gathered into their sections in the order declared."""
    sections: list[Section] = []
    for field in fields:
        id, title = field.place(in_builder)
        found = [each for each in sections if each.id == id]
        section = found[0] if found else Section(id, title, [])
        if not found:
            sections.append(section)
        rows = rows_of(field)
        section.rows += rows
        lines = LINES_ON_PAPER.get(field.type, 0) if field.lines is None else field.lines
        if lines:
            shared = len(section.rows) - len([row for row in rows if row.own or row.edit])
            section.lines = max(section.lines, shared) + lines
        if len(field.columns) > 1 and not in_builder:
            section.columns = [heading for heading, __ in field.columns]
    return sections


def set_as_tiles(section: Section) -> None:
    """Several short values that can only be read or rolled stand side by side."""
    section.tiles = len(section.rows) > 1 and all(_fits_a_tile(row) for row in section.rows)


def _fits_a_tile(row: Row) -> bool:
    if row.track or row.edit or row.own or row.minor or len(row.cells) > 2:
        return False
    return len(row.cells[0]) <= 7 and len(row.label) <= 12 and all(button.on_tap for button in row.buttons)


def text_input(field: Text, value: str) -> Input:
    return Input(field.name, field.label, "text", default=value, optional=True)


def value_rows(actor: DeclaredActor, field: Field, with_minor: bool = True) -> list[Row]:
    """Rows that can be read and rolled. In a long map, those at 0 are minor."""
    if isinstance(field, Reference):
        return [_reference_row(actor, field)]
    if isinstance(field, Levels):
        return _level_rows(actor, field, with_minor)
    if isinstance(field, Holding):
        return [_item_row(actor, item) for item in actor.known_items(field)]
    value = actor[field.name]
    rolls = [
        Button(each["label"] or _("Roll"), each["id"], on_tap=True) for each in field.rolls if value not in ("", None)
    ]
    if isinstance(field, TrackField):
        track = field.track(actor)
        return [
            Row(
                field.label,
                _("{current} of {maximum}").format(current=track.current, maximum=track.maximum),
                track=track,
                buttons=rolls,
            )
        ]
    if isinstance(field, Flag):
        return [Row(field.label, _("Yes") if value else _("No"))]
    return [Row(field.label, field.in_words(value), buttons=rolls)]


def _item_rolls(item: Item) -> list[Button]:
    rolls = [each for each in item.field.rolls if can_roll(item, each)]
    return [Button(each["label"] or _("Roll"), each["id"], {"item": item.key}, on_tap=True) for each in rolls]


def _reference_row(actor: DeclaredActor, field: Reference) -> Row:
    """Outside the heading of a sheet, it gives its entry's numbers too."""
    in_heading = field.section == "identity"
    for item in actor.known_items(field):
        words = [item.name] + ([] if in_heading else _facts(actor, item))
        return Row(field.label, ", ".join(words), entry=item.entry, buttons=_item_rolls(item))
    return Row(field.label, _("None") if field.optional and not in_heading else "")


def level_row(field: Levels, play: Play) -> Row:
    """The row that a play is turned to, without buttons. Where keys are short names, they label the rows."""
    item = play.item
    assert item
    formula = play.actor.layout.formula
    values = [formula(tree)(play) for __, tree in field.columns] or [play.values["value"]]
    row = Row(item.name, *[field.in_words(value) for value in values], entry=item.entry)
    if field.keys != "id":
        row.label = row.blank_label = item.key
        row.note = item.name
    if field.note is not None:
        row.note = str(formula(field.note)(play))
    if field.listed_by and not play.game.find(item.entry or "", field.kinds):
        row.own = True
        row.entry = None
    return row


def _level_rows(actor: DeclaredActor, field: Levels, with_minor: bool) -> list[Row]:
    layout = actor.layout
    offered = {each["id"]: each for each in layout.compiled["actions"] if field.taps}
    taps = [(offered[id], name) for id, name in field.taps if layout.formula(offered[id]["offered"])(actor)]
    levels = field.levels(actor)
    play = Play(actor)
    rows = []
    for item in actor.known_items(field):
        is_minor = not levels[item.key] and len(levels) > MOST_UNFOLDED
        if is_minor and not with_minor:
            continue
        row = level_row(field, play.at(item, levels[item.key]))
        row.minor = is_minor
        row.buttons = _item_rolls(item) if field.rolls else []
        for action, name in taps:
            row.buttons.append(Button(action["label"], action["id"], {name: item.key}, asks=True, on_tap=True))
        rows.append(row)
    return rows


def _facts(actor: DeclaredActor, item: Item) -> list[str]:
    facts = []
    for name, label, unit, signed, usual in item.field.shown:
        value = item.get(name)
        if value and name in item.field.pointers:
            named = actor.layout.by_name[value]
            facts.append(f"{named.label} {named.in_words(actor[value])}")
        elif value and str(value) != usual:
            sign = "+" if signed and value > 0 else ""
            shown = f"{value:g}" if type(value) is float else value
            facts.append(label if value is True else f"{label} {sign}{shown} {unit}".strip())
    return facts


def _item_row(actor: DeclaredActor, item: Item) -> Row:
    facts = _facts(actor, item) + ([_("Stowed")] if item.stowed else [])
    row = Row(
        item.name, f"× {item.count}" if item.count > 1 else "", note=" · ".join(facts), entry=item.entry, own=True
    )
    row.buttons = _item_rolls(item)
    if item.uses:
        row.track = Track(item.name, item.uses_left, item.uses, supply=True)
        row.cells = [_("{uses_left} of {uses}").format(uses_left=item.uses_left, uses=item.uses)]
    return row


def playable_rows(actor: DeclaredActor, field: Field) -> list[Row]:
    """The rows of a sheet, with the buttons that change them."""
    rows = value_rows(actor, field)
    if isinstance(field, Inventory):
        for row, item in zip(rows, actor.known_items(field)):
            row.buttons += _item_buttons(field, item)
    elif isinstance(field, TrackField) and field.style != "bar":
        most = actor[field.max_name]
        rows[0].edit = Input(field.name + ".now", field.label, default=actor[field.name], low=field.floor, high=most)
    elif isinstance(field, TrackField):
        rows[0].buttons += [
            Button(label, "adjust", {"what": field.name, "by": by}) for label, by in (("−1", -1), ("+1", 1))
        ]
    elif isinstance(field, Number) and field.counter:
        rows[0].edit = Input(
            field.name + ".now", field.label, default=actor[field.name], low=field.low, high=field.high
        )
    elif isinstance(field, Flag):
        rows[0].edit = Input(field.name, field.label, "bool", default=actor.state[field.name])
    elif isinstance(field, Text) and field.type == "prose":
        rows[0].edit = text_input(field, actor.state[field.name])
        rows[0].own = True
    return rows


def _item_buttons(field: Inventory, item: Item) -> list[Button]:
    """Only Use stands beside the row. The rest are offered when it is tapped."""
    chosen = {"item": item.key}
    buttons = []
    if item.uses_left:
        buttons.append(Button(_("Use"), "use", {"item": item.id}))
    if item.uses and item.uses_left < item.uses:
        buttons.append(Button(_("Refill"), "refill", {"item": item.id}, on_tap=bool(item.uses_left)))
    if field.stows:
        buttons.append(Button(_("Equip") if item.stowed else _("Stow"), "stow." + field.name, chosen, on_tap=True))
    buttons.append(Button(_("Drop"), "drop." + field.name, chosen, asks=True, on_tap=True))
    return buttons + [Button(_("Add more"), "more." + field.name, chosen, asks=True, on_tap=True)]
