"""The fields, conditions and actions of one kind of actor: a game's character, or one kind of creature."""

from __future__ import annotations

from dicewright.characters.declared.fields.base import Field
from dicewright.characters.declared.fields.holdings import Inventory, Picks, Records, Reference
from dicewright.characters.declared.fields.levels import Levels
from dicewright.characters.declared.fields.values import Choice, Derived, Flag, Number, Text, TrackField
from dicewright.characters.declared.play.steps import Step
from dicewright.data.gamedata import STARTING_VALUES
from dicewright.errors import InputError
from dicewright.formulas.evaluation import compile_formula
from dicewright.language import _
from dicewright.procedures.declared.inputs import make_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from dicewright.characters.declared.plain import PlainAction, PlainCondition, PlainLayout
    from dicewright.characters.saves import Shape
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.formulas.evaluation import Tree
    from dicewright.procedures.inputs import Input

    Compute = Callable[[Any], Any]

_TYPES: dict[str, type[Field]] = {
    "int": Number,
    "formula": Derived,
    "track": TrackField,
    "bool": Flag,
    "choice": Choice,
    "text": Text,
    "prose": Text,
    "dice": Text,
    "ref": Reference,
    "picks": Picks,
    "records": Records,
    "levels": Levels,
    "inventory": Inventory,
}


class Condition:
    """One that is `out` ends its bearer's fight, and one that `skips` their turns. With `when`, it comes by itself."""

    def __init__(self, compiled: PlainCondition) -> None:
        self.id = compiled["id"]
        self.name = compiled["name"]
        self.label = compiled["label"]
        self.summary = compiled["summary"]
        self.out = compiled["out"]
        self.skips = compiled["skips"]
        self.when = None if compiled["when"] is None else compile_formula(compiled["when"])


class Layout:
    """`drains` are the tracks that damage comes off, in order. `compiled` holds the rest of the declaration."""

    def __init__(self, game: GameData, compiled: PlainLayout) -> None:
        self.game = game
        self.compiled = compiled
        self.kind = compiled["kind"]
        self.fields = [_TYPES.get(each["type"], Field)(each) for each in compiled["fields"]]
        self.by_name = {field.name: field for field in self.fields}
        self.tracks = [field for field in self.fields if isinstance(field, TrackField)]
        self.drains = [track for name in compiled["drains"] for track in self.tracks if track.name == name]
        for track in self.drains:
            track.takes_damage = True
        self.conditions = [Condition(each) for each in compiled["conditions"]]
        self.conditions_by_name = {each.name: each for each in self.conditions}
        self.ending_conditions = [each.name for each in self.conditions if each.out]
        self.skipping_conditions = [each.name for each in self.conditions if each.skips]
        self.out = None if compiled["out"] is None else compile_formula(compiled["out"])
        self.armor = None if compiled["armor"] is None else compile_formula(compiled["armor"])
        self.after_damage = Step(game, compiled["after_damage"]) if compiled["after_damage"] else None
        self.granters: dict[str, list[tuple[Field, str]]] = {}
        """For each field, those that hold entries which add to it, and the field of the entry that says how much."""
        for field in self.fields:
            for target, source in field.grants:
                self.granters.setdefault(target, []).append((field, source))
        self.modifiers: dict[str, list[tuple[str, Compute]]] = {}
        """For each value, the conditions that change it, and by how much."""
        for condition in compiled["conditions"]:
            for target, amount in condition["modifies"]:
                self.modifiers.setdefault(target, []).append((condition["name"], compile_formula(amount)))
        self._shape: dict[str, Shape] = {}
        self._inputs: dict[str, list[Input]] = {}
        self._steps: dict[str, Step] = {}
        self._formulas: dict[int, Compute] = {}

    def field(self, name: str) -> Field:
        if name not in self.by_name:
            raise InputError(_('There is no field "{name}".').format(name=name))
        return self.by_name[name]

    def shown_fields(self) -> list[Field]:
        return [field for field in self.fields if not field.internal]

    def shape(self) -> dict[str, Shape]:
        if not self._shape:
            self._shape = {field.name: field.shape() for field in self.fields if field.stored}
        return self._shape

    def state_of(self, entry: Entry) -> dict[str, Any]:
        """Every stored value, from an entry or else as on a blank sheet."""
        typed = dict(entry)
        typed.update(entry.get(STARTING_VALUES, {}))
        return {field.name: field.from_entry(self.game, typed) for field in self.fields if field.stored}

    def formula(self, tree: Tree) -> Compute:
        """One of the declaration's formulas, made ready to run when it is first needed."""
        if id(tree) not in self._formulas:
            self._formulas[id(tree)] = compile_formula(tree)
        return self._formulas[id(tree)]

    def inputs(self, action: PlainAction) -> list[Input]:
        if action["id"] not in self._inputs:
            self._inputs[action["id"]] = make_inputs(action["inputs"])
        return self._inputs[action["id"]]

    def step(self, key: str, compiled: Mapping[str, Any]) -> Step:
        """A part of the declaration, made ready to run when it is first needed."""
        if key not in self._steps:
            self._steps[key] = Step(self.game, compiled)
        return self._steps[key]


def layout_of(game: GameData, kind: str = "") -> Layout:
    """That of the game's character, or of a kind of creature."""
    key = "layout " + kind
    if key not in game.prepared:
        game.prepared[key] = Layout(game, game.plain["fight"]["layouts"][kind] if kind else game.plain["character"])
    layout: Layout = game.prepared[key]
    return layout
