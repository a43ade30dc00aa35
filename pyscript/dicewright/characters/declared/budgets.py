"""Points to spend on several values, or an array of values to assign to them."""

from __future__ import annotations

from dicewright.characters.declared.fields.holdings import Levels
from dicewright.characters.declared.fields.values import TrackField
from dicewright.characters.declared.play.steps import Play
from dicewright.characters.picking import pick
from dicewright.dice.sources import SECURE
from dicewright.formulas.evaluation import compile_formula
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from dicewright.characters.declared.fields.base import Field
    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.dice.sources import Source

ATTEMPTS = 20


def starting_value(state: Mapping[str, Any], field: Field, key: str = "") -> int:
    """A number, a track's maximum or one level, as the character was made."""
    if isinstance(field, Levels):
        return field.own_level(state, key)
    return int(state[field.name]["max"] if isinstance(field, TrackField) else state[field.name])


def set_starting_value(state: dict[str, Any], field: Field, key: str, value: int) -> None:
    if isinstance(field, Levels):
        levels = field.without(state[field.name], key)
        if value or field.usual:
            levels[key] = value
        state[field.name] = levels
    elif isinstance(field, TrackField):
        state[field.name] = {"max": value, "used": state[field.name]["used"]}
    else:
        state[field.name] = value


class Budget:
    """It covers `places`, each a field and, in a map, a key. Each may start from `low` to `high`."""

    def __init__(self, actor: DeclaredActor, compiled: Mapping[str, Any]) -> None:
        self.actor = actor
        self.label: str = compiled["label"]
        self.array: list[int] = compiled["array"]
        self.fields = [actor.layout.by_name[name] for name in compiled["fields"]]
        self.places: list[tuple[Field, str]] = []
        for field in self.fields:
            keys = [entry[field.keys] for entry in field.entries(actor.game)] if isinstance(field, Levels) else [""]
            self.places += [(field, key) for key in keys]
        self.points = 0 if self.array else int(compile_formula(compiled["points"])(actor))
        self.low: int | None = compiled["min"]
        self.high: int | None = compiled["max"]
        self._cost = compile_formula(compiled["cost"])

    def range(self, field: Field) -> tuple[int, int]:
        """A map whose levels start at 0 stores none below its least."""
        low = min(0, field.low) if isinstance(field, Levels) and not field.usual else field.low
        if self.low is not None:
            low = self.low
        return low, field.high if self.high is None else self.high

    def cost(self, value: int) -> int:
        play = Play(self.actor, SECURE)
        play.values["value"] = value
        return int(self._cost(play))

    def values(self) -> list[int]:
        return [starting_value(self.actor.state, field, key) for field, key in self.places]

    def outside(self) -> list[tuple[Field, str, int]]:
        """The places whose value a new character cannot have."""
        found = []
        for (field, key), value in zip(self.places, self.values()):
            low, high = self.range(field)
            if not low <= value <= high:
                found.append((field, key, value))
        return found

    def left(self) -> int:
        """The points still to spend. A value out of range costs what the nearest one in range does."""
        spent = 0
        for (field, __), value in zip(self.places, self.values()):
            low, high = self.range(field)
            spent += self.cost(max(low, min(high, value)))
        return self.points - spent

    def unassigned(self) -> list[int]:
        """The values of the array that are in no place yet."""
        left = list(self.array)
        for value in self.values():
            if value in left:
                left.remove(value)
        return left

    def note(self) -> str:
        if self.array:
            listed = ", ".join([str(value) for value in self.array])
            left = ", ".join([str(value) for value in self.unassigned()])
            return (
                _("Assign {values}. Still to place: {left}.").format(values=listed, left=left)
                if left
                else _("Assign {values}.").format(values=listed)
            )
        points = self.left()
        return (
            _("{points} of {total} points left.").format(points=points, total=self.points)
            if points >= 0
            else _("{points} over the {total} points.").format(points=-points, total=self.points)
        )

    def is_met(self) -> bool:
        return not (self.unassigned() if self.array else self.left())

    def spend_by_chance(self, state: dict[str, Any], source: Source) -> None:
        for (field, key), value in zip(self.places, self._shuffled(source) if self.array else self._bought(source)):
            set_starting_value(state, field, key, value)

    def _shuffled(self, source: Source) -> list[int]:
        values = self.array + [0] * (len(self.places) - len(self.array))
        return [values.pop(pick(source, range(len(values)))) for __ in self.places]

    def _bought(self, source: Source) -> list[int]:
        """Raise values at random. Uneven prices can strand a point, and then it starts again."""
        ranges = [self.range(field) for field, __ in self.places]
        values: list[int] = []
        for __ in range(ATTEMPTS):
            values = [low for low, __ in ranges]
            left = self.points - sum([self.cost(value) for value in values])
            open_places = list(range(len(values)))
            while open_places and left > 0:
                place = pick(source, open_places)
                value = values[place]
                price = self.cost(value + 1) - self.cost(value) if value < ranges[place][1] else left + 1
                if 0 < price <= left or (price == 0 and value - ranges[place][0] < self.points):
                    values[place] += 1
                    left -= price
                else:
                    open_places.remove(place)
            if not left:
                break
        return values


def budgets_of(actor: DeclaredActor) -> list[Budget]:
    return [Budget(actor, each) for each in actor.layout.compiled["budgets"]]
