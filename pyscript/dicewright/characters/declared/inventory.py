"""The actions by which a player adds things to a sheet's inventories, stows them and drops them."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.characters.declared.fields.holdings import MOST_OF_AN_ITEM, Inventory
from dicewright.characters.declared.play.effects import choice_of
from dicewright.errors import InputError
from dicewright.language import _
from dicewright.procedures.decorators import action
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.characters.character import Character
    from dicewright.characters.declared.fields.base import Item
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.procedures.procedure import Procedure

    Place = tuple[Character, Inventory]

_OWN = "own_"


def inventory_actions(character: Character) -> list[Procedure]:
    actor = character.current()
    actions = []
    for field in actor.layout.fields:
        if not isinstance(field, Inventory):
            continue
        place = (character, field)
        actions.append(action(_("Add"), id="add." + field.name)(_add).on(place, *_asked(field)))
        choices = [(item.key, item.name) for item in actor.items(field)]
        if choices:
            which = choice_of("item", field.label, choices)
            count = Input("count", _("How many"), default=1, low=1, high=MOST_OF_AN_ITEM)
            actions.append(action(_("Add more"), id="more." + field.name)(_change_count).on(place, which, count))
            actions.append(action(_("Drop"), id="drop." + field.name)(_drop).on(place, which, count))
            actions.append(action(_("Equip or stow"), id="stow." + field.name)(_stow).on(place, which))
    return actions


def _is_typed(game: GameData, values: Mapping[str, Any]) -> bool:
    return not values.get("entry")


def typed_inputs(asks: Sequence[Mapping[str, Any]], prefix: str = "", applies: Any = None) -> list[Input]:
    """An input for each number or dice that the declaration reads from an entry."""
    inputs = []
    for each in asks:
        required = each.get("required", False)
        inputs.append(
            Input(
                prefix + each["name"],
                each["label"],
                each["type"],
                default=each["default"],
                optional=not required,
                low=each["low"],
                high=each["high"],
                applies=applies,
            )
        )
    return inputs


def typed_values(asks: Sequence[Mapping[str, Any]], values: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    typed = {}
    for each in asks:
        value = values[prefix + each["name"]]
        if value not in (None, ""):
            typed[each["name"]] = value
    return typed


def _asked(field: Inventory) -> list[Input]:
    inputs = [Input("entry", _("From the book"), "entry", kinds=field.kinds, optional=True)] if field.kinds else []
    inputs.append(
        Input("name", _("Or write it in") if field.kinds else _("Name"), "text", optional=True, applies=_is_typed)
    )
    inputs += typed_inputs(field.asks, _OWN, _is_typed)
    return inputs + [Input("count", _("How many"), default=1, low=1, high=MOST_OF_AN_ITEM)]


def _add(place: Place, name: str | None, count: int, entry: Entry | None = None, **typed: object) -> str:
    character, field = place
    if entry:
        return _change_count(place, entry["id"], count)
    name = " ".join((name or "").split())
    if not name:
        raise InputError(_("Pick something, or write its name."))
    if len(name) > saves.LONGEST_NAME:
        raise InputError(_("A name has at most {most} characters.").format(most=saves.LONGEST_NAME))
    own = typed_values(field.asks, typed, _OWN)
    held = character.state[field.name].get(name)
    if held and held["own"] != own:
        raise InputError(_('There is already another "{name}". Give this one a name of its own.').format(name=name))
    return _change_count(place, name, count, own)


def _drop(place: Place, item: str, count: int) -> str:
    return _change_count(place, item, -count)


def _held(place: Place, key: str) -> Item | None:
    character, field = place
    items = [item for item in character.declared_actor().items(field) if item.key == key]
    return items[0] if items else None


def _change_count(place: Place, item: str, count: int, own: dict[str, Any] | None = None) -> str:
    """What is dropped is the most used."""
    character, field = place
    before = _held(place, item)
    value = field.with_more(character.state[field.name], item, count, own)
    if count < 0 and item in value and before and before.uses:
        used = max(0, value[item]["used"] + count * before.get(field.uses))
        value = field.with_changed(value, item, value[item], "used", used)
    character.state[field.name] = value
    after = _held(place, item)
    named = after or before
    assert named
    return f"{named.name} {before.count if before else 0} → {after.count if after else 0}"


def _stow(place: Place, item: str) -> str:
    character, field = place
    held = _held(place, item)
    assert held
    value = character.state[field.name]
    character.state[field.name] = field.with_changed(value, item, value[item], "stowed", not held.stowed)
    return (_("{name} is equipped") if held.stowed else _("{name} is stowed")).format(name=held.name)
