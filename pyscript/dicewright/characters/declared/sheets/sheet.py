"""The sheet of a declared character, for the page and for paper."""

from __future__ import annotations

from dicewright.characters.declared import migration
from dicewright.characters.declared.advances import open_advances
from dicewright.characters.declared.fields.holdings import Inventory
from dicewright.characters.declared.play.actor import CONDITIONS
from dicewright.characters.declared.play.effects import declared_actions, item_id
from dicewright.characters.declared.problems import limits_of
from dicewright.characters.declared.sheets.rows import playable_rows, sections_of, set_as_tiles
from dicewright.characters.sheet import Button, Row, Section
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.declared.character import Character
    from dicewright.characters.declared.play.actor import DeclaredActor


def sheet(character: Character) -> list[Section]:
    actor = character.declared_actor()
    layout = actor.layout
    sections = sections_of(layout.shown_fields(), lambda field: playable_rows(actor, field))
    by_id = {section.id: section for section in sections}
    add_inventory_buttons(actor, sections)
    if layout.drains and not layout.drains[0].internal:
        by_id[layout.drains[0].section].buttons += [
            Button(_("Take damage"), "damage", asks=True),
            Button(_("Heal"), "heal", asks=True),
        ]
    experience = layout.compiled["experience"]
    if experience and open_advances(actor):
        by_id[layout.by_name[experience].section].buttons.append(Button(_("Buy an advance"), "advance", asks=True))
    for section in sections[1:]:
        set_as_tiles(section)
    first_track = [track for track in layout.drains + layout.tracks if not track.internal]
    after_tracks = sections.index(by_id[first_track[0].section]) + 1 if first_track else len(sections)
    sections[after_tracks:after_tracks] = _conditions(actor) + _actions(actor)
    return sections + leftovers(character)


def add_inventory_buttons(actor: DeclaredActor, sections: list[Section]) -> None:
    """Each inventory's Add, and each limit's total."""
    by_id = {section.id: section for section in sections}
    for field in actor.layout.shown_fields():
        if isinstance(field, Inventory):
            label = _("Add") if field.label == field.group else _("Add to {label}").format(label=field.label)
            by_id[field.section].buttons.append(Button(label, "add." + field.name, asks=True))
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


def _actions(actor: DeclaredActor) -> list[Section]:
    buttons = [Button(each.title, each.id, asks=bool(each.inputs)) for each in declared_actions(actor)]
    return [Section("actions", _("Actions"), [], buttons=buttons)] if buttons else []


def leftovers(character: Character) -> list[Section]:
    """What the sheet keeps although the game no longer has a place for it."""
    rows = []
    for item in character.unknown_items():
        remove = Button(_("Remove"), "discard", {"what": item_id(item)})
        rows.append(Row(item.key, "", note=item.field.label, buttons=[remove], own=True))
    for number, each in enumerate(character.state.get(migration.SET_ASIDE, ())):
        remove = Button(_("Remove"), "discard", {"what": str(number)})
        rows.append(Row(each["field"], "", note=migration.in_words(each["json"]), buttons=[remove], own=True))
    note = _("This edition of the game has no place for these.")
    return [Section("set-aside", _("Set aside"), rows, note=note)] if rows else []
