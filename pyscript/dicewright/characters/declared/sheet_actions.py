"""The actions of a sheet alone: inventories, advances, conditions, starting dice, and removing leftovers."""

from __future__ import annotations

from dicewright.characters.conditions import condition_actions
from dicewright.characters.declared import creation, migration
from dicewright.characters.declared.advances import advancing
from dicewright.characters.declared.inventory import inventory_actions
from dicewright.characters.declared.play.actor import CONDITIONS
from dicewright.characters.declared.play.effects import choice_of
from dicewright.language import _
from dicewright.procedures.decorators import action
from dicewright.procedures.procedure import followed_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from dicewright.dice.results import Result
    from dicewright.procedures.procedure import Procedure
    from dicewright.procedures.rule_dice import RuleDice


def sheet_actions(character: Character) -> list[Procedure]:
    actions = inventory_actions(character) + advancing(character)
    if CONDITIONS in character.state:
        actor = character.declared_actor()
        conditions = condition_actions(actor)
        actions += [followed_by(each, lambda result: character.store(actor)) for each in conditions]
    by_chance = [field for field in character.layout.shown_fields() if creation.is_left_to_chance(character, field)]
    steps = [(step[0], step[1]) for step in [field.place(True) for field in by_chance] if step]
    if steps:
        section = choice_of("section", _("Step"), steps)
        actions.append(action(_("Leave it to chance"), rolls=True)(_roll_start).on(character, section))
    lost = [(item.id, item.key) for item in character.unknown_items()]
    lost += [(str(number), each["field"]) for number, each in enumerate(character.state.get(migration.SET_ASIDE, ()))]
    if lost:
        actions.append(action(_("Remove"))(_discard).on(character, choice_of("what", _("What"), lost)))
    return actions


def _roll_start(character: Character, dice: RuleDice, section: str) -> Result:
    fields = [field for field in character.layout.shown_fields() if section in field.place(True)[:1]]
    return creation.roll_fields(character, fields, dice.source)


def _discard(character: Character, what: str) -> str:
    state = character.state
    for item in character.unknown_items():
        if item.id == what:
            state[item.field.name] = item.field.without(state[item.field.name], item.key)
            return _('"{key}" is removed').format(key=item.key)
    removed = state[migration.SET_ASIDE].pop(int(what))
    return _('"{field}" is removed').format(field=removed["field"])
