"""The sheet of a declared character, for the page and for paper."""

from __future__ import annotations

from dicewright.characters.declared import migration
from dicewright.characters.declared.advances import can_advance
from dicewright.characters.declared.fields.holdings import Inventory
from dicewright.characters.declared.play.actor import CONDITIONS
from dicewright.characters.declared.problems import limits_of
from dicewright.characters.declared.sheets.rows import playable_rows, sections_of, set_as_tiles
from dicewright.characters.sheet import Button, Row, Section
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.characters.character import Character
    from dicewright.characters.declared.fields.base import Field
    from dicewright.characters.declared.play.actor import DeclaredActor


def sheet(character: Character) -> list[Section]:
    actor = character.current()
    layout = actor.layout
    fields = layout.shown_fields()
    sections = sections_of(fields, lambda field: [] if field.show else playable_rows(actor, field))
    by_id = {section.id: section for section in sections}
    add_inventory_buttons(actor, sections)
    if layout.drains and not layout.drains[0].internal:
        by_id[layout.drains[0].section].buttons += [
            Button(_("Take damage"), "damage", asks=True),
            Button(_("Heal"), "heal", asks=True),
        ]
    actions = Section("actions", _("Actions"), [])
    for each in layout.compiled["actions"]:
        if layout.formula(each["button"])(actor) and layout.formula(each["offered"])(actor):
            by_id.get(each["section"], actions).buttons.append(Button(each["label"], each["id"], asks=each["asks"]))
    if can_advance(character):
        section = by_id.get(layout.by_name[layout.compiled["experience"] or ""].section, actions)
        section.buttons.append(Button(_("Buy an advance"), "advance", asks=True))
    finish_sections(actor, fields, sections)
    first_track = [track for track in layout.drains + layout.tracks if not track.internal]
    after_tracks = sections.index(by_id[first_track[0].section]) + 1 if first_track else len(sections)
    sections[after_tracks:after_tracks] = _conditions(actor) + ([actions] if actions.buttons else [])
    return sections + leftovers(character)


def finish_sections(
    actor: DeclaredActor, fields: Sequence[Field], sections: Sequence[Section], in_builder: bool = False
) -> None:
    """Let the package show those of these fields that are its own, and set short values as tiles."""
    by_id = {section.id: section for section in sections}
    for field in fields:
        if field.show:
            actor.package.find(field.show)(by_id[field.place(in_builder)[0]], actor.package.actor)
    for section in sections:
        if section.id != "identity":
            set_as_tiles(section)


def add_inventory_buttons(actor: DeclaredActor, sections: list[Section], in_builder: bool = False) -> None:
    """Each inventory's Add, and each limit's total."""
    by_id = {section.id: section for section in sections}
    for field in actor.layout.shown_fields():
        if isinstance(field, Inventory) and field.place(in_builder):
            id, title = field.place(in_builder)
            label = _("Add") if field.label == title else _("Add to {label}").format(label=field.label)
            by_id[id].buttons.append(Button(label, "add." + field.name, asks=True))
    for limit in limits_of(actor):
        section = by_id.get(limit.section, sections[-1])
        total = _("{label}: {amount} of {most}.").format(label=limit.label, amount=limit.amount, most=limit.most)
        section.note = " ".join([section.note, total]).strip()
        section.blank_note = " ".join([section.blank_note, limit.label + ": ____"]).strip()
        section.overspent = section.overspent or limit.is_passed


def _conditions(actor: DeclaredActor) -> list[Section]:
    if CONDITIONS not in actor.state or not (actor.layout.conditions or actor.timers):
        return []
    summaries = {each.id: each.summary for each in actor.layout.conditions}
    summaries.update({each.label: each.summary for each in actor.layout.conditions})
    rows = [Row(label, "", note=summaries[label], own=True) for label in actor.conditions()]
    for timer in actor.timers:
        end = Button(_("End"), "end_condition", {"condition": timer["name"]})
        rows.append(Row(actor.timer_label(timer), "", note=summaries.get(timer["name"], ""), buttons=[end], own=True))
    return [Section("conditions", _("Conditions"), rows, buttons=[Button(_("Add"), "gain_condition", asks=True)])]


def conditions_on_paper(actor: DeclaredActor, blank: bool) -> list[Row]:
    """A row to mark for each of the game's conditions, and one for each other that the character has."""
    declared = actor.layout.conditions
    rows = [Row(each.label, _("Yes") if actor[each.name] and not blank else "", note=each.summary) for each in declared]
    others = [] if blank else [each for each in actor.timers if each["name"] not in dict(actor.known_conditions())]
    return rows + [Row(actor.timer_label(each), _("Yes")) for each in others]


def leftovers(character: Character) -> list[Section]:
    """What the sheet keeps although the game no longer has a place for it."""
    rows = []
    for item in character.unknown_items():
        remove = Button(_("Remove"), "discard", {"what": item.id})
        rows.append(Row(item.key, "", note=item.field.label, buttons=[remove], own=True))
    for number, each in enumerate(character.state.get(migration.SET_ASIDE, ())):
        remove = Button(_("Remove"), "discard", {"what": str(number)})
        rows.append(Row(each["field"], "", note=migration.in_words(each["json"]), buttons=[remove], own=True))
    note = _("This edition of the game has no place for these.")
    return [Section("set-aside", _("Set aside"), rows, note=note)] if rows else []
