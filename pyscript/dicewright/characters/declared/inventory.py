"""The actions by which a player adds things to a sheet's inventories, stows them and drops them."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.characters.actions import action_on
from dicewright.characters.declared.fields.holdings import MOST_OF_AN_ITEM, Inventory
from dicewright.characters.declared.play.effects import choice_of
from dicewright.dice.results import Result
from dicewright.errors import InputError
from dicewright.language import _
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.characters.declared.character import Character
    from dicewright.characters.declared.fields.base import Item
    from dicewright.data.gamedata import GameData
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure, Values

    Place = tuple[Character, Inventory]

_OWN = "own_"


def inventory_actions(character: Character) -> list[Procedure]:
    actor = character.current()
    actions = []
    for field in actor.layout.fields:
        if not isinstance(field, Inventory):
            continue
        place = (character, field)
        actions.append(action_on(place, "add." + field.name, _("Add"), _add, _asked(field)))
        choices = [(item.key, item.name) for item in actor.items(field)]
        if choices:
            which = choice_of("item", field.label, choices)
            count = Input("count", _("How many"), default=1, low=1, high=MOST_OF_AN_ITEM)
            actions.append(action_on(place, "more." + field.name, _("Add more"), _more, [which, count]))
            actions.append(action_on(place, "drop." + field.name, _("Drop"), _drop, [which, count]))
            actions.append(action_on(place, "stow." + field.name, _("Equip or stow"), _stow, [which]))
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


def _add(place: Place, values: Values, source: Source) -> Result:
    character, field = place
    entry = values.get("entry")
    name = " ".join((values["name"] or "").split())
    if entry:
        return _change_count(place, entry["id"], values["count"])
    if not name:
        raise InputError(_("Pick something, or write its name."))
    if len(name) > saves.LONGEST_NAME:
        raise InputError(_("A name has at most {most} characters.").format(most=saves.LONGEST_NAME))
    own = typed_values(field.asks, values, _OWN)
    held = character.state[field.name].get(name)
    if held and held["own"] != own:
        raise InputError(_('There is already another "{name}". Give this one a name of its own.').format(name=name))
    return _change_count(place, name, values["count"], own)


def _more(place: Place, values: Values, source: Source) -> Result:
    return _change_count(place, values["item"], values["count"])


def _drop(place: Place, values: Values, source: Source) -> Result:
    return _change_count(place, values["item"], -values["count"])


def _held(place: Place, key: str) -> Item | None:
    character, field = place
    items = [item for item in character.declared_actor().items(field) if item.key == key]
    return items[0] if items else None


def _change_count(place: Place, key: str, count: int, own: dict[str, Any] | None = None) -> Result:
    """What is dropped is the most used."""
    character, field = place
    before = _held(place, key)
    value = field.with_more(character.state[field.name], key, count, own)
    if count < 0 and key in value and before and before.uses:
        used = max(0, value[key]["used"] + count * before.get(field.uses))
        value = field.with_changed(value, key, value[key], "used", used)
    character.state[field.name] = value
    after = _held(place, key)
    item = after or before
    assert item
    counts = [each.count if each else 0 for each in (before, after)]
    return Result(f"{item.name} {counts[0]} → {counts[1]}")


def _stow(place: Place, values: Values, source: Source) -> Result:
    character, field = place
    item = _held(place, values["item"])
    assert item
    value = character.state[field.name]
    character.state[field.name] = field.with_changed(value, item.key, value[item.key], "stowed", not item.stowed)
    return Result(
        _("{name} is equipped").format(name=item.name) if item.stowed else _("{name} is stowed").format(name=item.name)
    )
