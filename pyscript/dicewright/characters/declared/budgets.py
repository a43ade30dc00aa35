"""Points to spend on several values, or an array of values to assign to them."""

from __future__ import annotations

from dicewright.characters.declared.play.steps import Play
from dicewright.characters.declared.starts import budgets_in_force, set_starting_value, starts_of
from dicewright.characters.picking import pick
from dicewright.errors import InputError
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.characters.declared.fields.base import Field
    from dicewright.characters.declared.plain import PlainBudget
    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.characters.declared.starts import Start
    from dicewright.dice.sources import Source

ATTEMPTS = 20


class Budget:
    """It covers the `starts` of its `fields`. `left` are the points still to spend."""

    def __init__(self, actor: DeclaredActor, compiled: PlainBudget) -> None:
        layout = actor.layout
        self.label = compiled["label"]
        self.unit = compiled["unit"] or _("points")
        self.array = compiled["array"]
        self.fields = [layout.by_name[name] for name in compiled["fields"]]
        self.starts = [start for field in self.fields for start in starts_of(actor, field)]
        self._cost = layout.formula(compiled["cost"])
        self._play = Play(actor)
        self.points = int(layout.formula(compiled["points"])(actor))
        self._lost = 0 if self.array else sum([self._spent_on_lost_entries(actor, field) for field in self.fields])
        spent = 0 if self.array else sum([self.cost(start, start.value) for start in self.starts])
        self.left = self.points - self._lost - spent

    def _spent_on_lost_entries(self, actor: DeclaredActor, field: Field) -> int:
        """Levels in what the game no longer has stay paid for, until the player removes them."""
        lost = [item for item in actor.items(field) if item.values is None]
        return sum([int(self._cost(self._play.at(item, actor.state[field.name][item.key]))) for item in lost])

    def cost(self, start: Start, value: int) -> int:
        """A value that a table of prices lacks costs what the nearest one in range does."""
        try:
            return int(self._cost(self._play.at(start.item, value)))
        except InputError:
            return int(self._cost(self._play.at(start.item, max(start.low, min(start.high, value)))))

    def unassigned(self) -> list[int]:
        """The values of the array that are in no place yet."""
        left = list(self.array)
        for start in self.starts if left else ():
            if start.value in left:
                left.remove(start.value)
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
        words = _("{points} of {total} {unit} left.") if self.left >= 0 else _("{points} over the {total} {unit}.")
        return words.format(points=abs(self.left), total=self.points, unit=self.unit)

    def range_note(self) -> str:
        """The range that all its values share, if the points could take one past it."""
        highs = {start.high for start in self.starts}
        if self.array or len(highs) != 1:
            return ""
        first = self.starts[0]
        if first.high == first.field.high or self.cost(first, first.high) >= self.points:
            return ""
        if first.low and all(start.low == first.low for start in self.starts):
            return _("Each is from {low} to {high}.").format(low=first.low, high=first.high)
        return _("None starts above {high}.").format(high=first.high)

    def is_met(self) -> bool:
        return not (self.left or self.unassigned())

    def spend_by_chance(self, state: dict[str, Any], source: Source) -> list[tuple[Start, int]]:
        """Set every value, and give those that were assigned or raised."""
        values = list(zip(self.starts, self._shuffled(source) if self.array else self._bought(source)))
        for start, value in values:
            set_starting_value(state, start.field, start.key, value)
        return [(start, value) for start, value in values if self.array or value > start.low]

    def _shuffled(self, source: Source) -> list[int]:
        values = self.array + [0] * (len(self.starts) - len(self.array))
        return [values.pop(pick(source, range(len(values)))) for __ in self.starts]

    def _bought(self, source: Source) -> list[int]:
        """Raise values at random. Uneven prices can strand a point, and then it starts again."""
        values: list[int] = []
        for __ in range(ATTEMPTS):
            values = [start.low for start in self.starts]
            left = self.points - self._lost - sum([self.cost(start, start.low) for start in self.starts])
            open_places = list(range(len(values)))
            while open_places and left > 0:
                place = pick(source, open_places)
                start = self.starts[place]
                value = values[place]
                price = self.cost(start, value + 1) - self.cost(start, value) if value < start.high else left + 1
                if 0 < price <= left or (price == 0 and value - start.low < self.points):
                    values[place] += 1
                    left -= price
                else:
                    open_places.remove(place)
            if not left:
                break
        return values


def budgets_of(actor: DeclaredActor) -> list[Budget]:
    return [Budget(actor, each) for each in budgets_in_force(actor)]
