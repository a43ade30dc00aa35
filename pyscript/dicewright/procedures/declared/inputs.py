"""Declared inputs: the Inputs that ask for them, and the names that they give to formulas."""

from __future__ import annotations

from dicewright.formulas.evaluation import compile_formula
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from dicewright.data.gamedata import Entry, GameData
    from dicewright.formulas.evaluation import Tree
    from dicewright.procedures.declared.plain import PlainInput
    from dicewright.procedures.inputs import Values


class _InputScope:
    def __init__(self, game: GameData, numbers: dict[str, int | str]) -> None:
        self.game = game
        self._numbers = numbers

    def __getitem__(self, name: str) -> int | str:
        return self._numbers[name]


def make_inputs(declared: Sequence[PlainInput]) -> list[Input]:
    return [
        Input(
            each["name"],
            each["label"],
            each["type"],
            default=each["default"] if each["type"] != "bool" else each["default"] == "true",
            optional=each["optional"],
            low=each["min"],
            high=each["max"],
            choices=[(choice["id"], choice["label"]) for choice in each["choices"]],
            kinds=each["kinds"],
            field=_has_all(each["dice_fields"]) if each["dice_fields"] else _whole_field(each["field"]),
            advanced=each["advanced"],
            help=each["help"],
            start=each["start"],
            applies=None if each["when"] is None else _condition(each["when"], declared),
        )
        for each in declared
    ]


def input_numbers(declared: Sequence[PlainInput], values: Values) -> dict[str, int | str]:
    """What each name in a formula stands for. Whatever was left out counts as 0, and a fraction is rounded down."""
    numbers: dict[str, int | str] = {}
    for each in declared:
        name = each["name"]
        value = values[name]
        if each["type"] == "entry":
            numbers[name] = int(value is not None)
            for field in each["fields"]:
                numbers[name + "." + field] = whole((value or {}).get(field))
        elif each["type"] == "choice":
            numbers[name] = numbers[name + ".id"] = value or 0
            for choice in each["choices"]:
                if choice["id"] == value and choice["value"] is not None:
                    numbers[name] = choice["value"]
        else:
            numbers[name] = whole(value)
    return numbers


def whole(value: float | str | None) -> int | str:
    return value if isinstance(value, str) else int((value or 0) // 1)


def _whole_field(field: str | None) -> Callable[[Entry], object] | None:
    if field is None:
        return None
    return lambda entry: None if entry.get(field) is None else whole(entry[field])


def _has_all(fields: list[str]) -> Callable[[Entry], object]:
    """An entry that lacks dice which the roll would need cannot be picked."""
    return lambda entry: all(entry.get(field) for field in fields) or None


def _condition(tree: Tree, declared: Sequence[PlainInput]) -> Callable[[GameData, Values], object]:
    test = compile_formula(tree)
    return lambda game, values: test(_InputScope(game, input_numbers(declared, values)))
