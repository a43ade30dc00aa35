"""The rows that show an actor's fields, on a sheet and in a stat block."""

from __future__ import annotations

from dicewright.characters.declared.fields.holdings import Holding, Inventory, Levels, Reference
from dicewright.characters.declared.fields.values import Flag, Number, Text, TrackField
from dicewright.characters.declared.play.effects import can_roll, item_id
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


def sections_of(fields: Sequence[Field], rows_of: Callable[[Field], list[Row]]) -> list[Section]:
    """The fields' rows, gathered into their sections in the order declared."""
    sections: list[Section] = []
    for field in fields:
        found = [each for each in sections if each.id == field.section]
        section = found[0] if found else Section(field.section, field.group, [])
        if not found:
            sections.append(section)
        rows_before = len(section.rows)
        section.rows += rows_of(field)
        if field.type in LINES_ON_PAPER:
            section.lines = max(section.lines, rows_before) + LINES_ON_PAPER[field.type]
    return sections


def set_as_tiles(section: Section) -> None:
    """Several short values that can only be read or rolled stand side by side."""
    plain = [row for row in section.rows if not (row.track or row.edit or row.own or row.minor)]
    short = [row for row in plain if len(row.cells[0]) <= 6 and len(row.label) <= 12]
    only_tapped = all(button.on_tap for row in short for button in row.buttons)
    section.tiles = len(short) == len(section.rows) > 1 and only_tapped


def text_input(field: Text, value: str) -> Input:
    return Input(field.name, field.label, "text", default=value, optional=True)


def value_rows(actor: DeclaredActor, field: Field) -> list[Row]:
    """Rows that can be read and rolled."""
    if isinstance(field, Reference):
        items = [item for item in actor.items(field) if item.values is not None]
        if not items:
            return [Row(field.label, "")]
        return [Row(field.label, items[0].name, entry=items[0].entry, buttons=_item_rolls(items[0]))]
    if isinstance(field, Holding):
        items = [item for item in actor.items(field) if item.values is not None]
        return [
            _level_row(actor, field, item, len(items)) if isinstance(field, Levels) else _item_row(actor, item)
            for item in items
        ]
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


def _level_row(actor: DeclaredActor, field: Levels, item: Item, count: int) -> Row:
    level = field.level(actor, item.key)
    minor = not level and count > MOST_UNFOLDED
    return Row(item.name, field.in_words(level), entry=item.entry, buttons=_item_rolls(item), minor=minor)


def _item_row(actor: DeclaredActor, item: Item) -> Row:
    facts = []
    for name, label, signed, usual in item.field.shown:
        value = item.get(name)
        if value and name in item.field.pointers:
            named = actor.layout.by_name[value]
            facts.append(f"{named.label} {named.in_words(actor[value])}")
        elif value and str(value) != usual:
            sign = "+" if signed and value > 0 else ""
            facts.append(label if value is True else f"{label} {sign}{value}")
    if item.stowed:
        facts.append(_("Stowed"))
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
        for row, item in zip(rows, [item for item in actor.items(field) if item.values is not None]):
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
        buttons.append(Button(_("Use"), "use", {"item": item_id(item)}))
    if item.uses and item.uses_left < item.uses:
        buttons.append(Button(_("Refill"), "refill", {"item": item_id(item)}, on_tap=bool(item.uses_left)))
    if field.stows:
        buttons.append(Button(_("Equip") if item.stowed else _("Stow"), "stow." + field.name, chosen, on_tap=True))
    buttons.append(Button(_("Drop"), "drop." + field.name, chosen, asks=True, on_tap=True))
    return buttons + [Button(_("Add more"), "more." + field.name, chosen, asks=True, on_tap=True)]
