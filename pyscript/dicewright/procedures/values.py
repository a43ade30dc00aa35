"""Reads all of a rule's inputs together, into the values that the rule is handed."""

from __future__ import annotations

from dicewright.errors import InputError, either

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from dicewright.data.gamedata import GameData
    from dicewright.procedures.inputs import Input, Reading, Values


def read_inputs(inputs: Sequence[Input], game: GameData, typed: Mapping[str, object], owner: str = "") -> Values:
    """Every input's checked value.

    An int that takes names also gives NAME_entry, the entry named or None, and NAME_change, what was added to it.
    """
    names = [each.name for each in inputs]
    unknown = [name for name in typed if name not in names]
    if unknown:
        takes = either(names, "and") or "no inputs"
        raise InputError(f'{owner or "This"} has no input "{min(unknown)}". It takes {takes}.')
    values: Values = {}
    for each in inputs:
        put_reading(values, each, each.reading(game, typed.get(each.name)))
        if values[each.name] is None and each.required and not each.applies:
            raise each.missing(game)
    for each in inputs:
        if each.usual:
            put_usual(values, each, game)
    for each in inputs:
        if each.applies and values[each.name] is None and each.required and each.applies(game, values):
            raise each.missing(game)
    for each in inputs:
        if each.worth and put_worth(values, each, game):
            low, high = each.bounds()
            if not low <= values[each.name] <= high:
                raise each.refusal(game, values[each.name])
    return values


def put_reading(values: Values, each: Input, reading: Reading) -> None:
    values[each.name] = reading.value
    if each.kinds and each.type == "int":
        values[each.name + "_entry"] = reading.entry
        values[each.name + "_change"] = reading.change


def put_usual(values: Values, each: Input, game: GameData) -> None:
    """Fill a blank with what it stands for."""
    if each.usual and values[each.name] is None:
        put_reading(values, each, each.reading(game, each.usual(game, values)))


def put_worth(values: Values, each: Input, game: GameData) -> bool:
    """Give a named number its worth, and say whether it was named."""
    if not each.worth or not values[each.name + "_entry"]:
        return False
    values[each.name] = each.worth(game, values) + values[each.name + "_change"]
    return True
