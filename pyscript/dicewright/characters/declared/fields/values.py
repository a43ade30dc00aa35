"""Fields that hold one value: numbers, tracks, choices and text."""

from __future__ import annotations

from dicewright.characters.declared.fields.base import Field
from dicewright.characters.sheet import Track
from dicewright.formulas.evaluation import compile_formula

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.characters.declared.play.actor import DeclaredActor


class Number(Field):
    """A whole number. A `counter`, such as gold, changes in play."""

    counter = False

    def converted(self, value: Any) -> Any:
        return value.get("max") if type(value) is dict else value

    def read(self, actor: DeclaredActor, part: str) -> Any:
        return actor.state[self.name] + actor.bonus(self.name)


class Derived(Field):
    formula: Any = None

    def __init__(self, compiled: Mapping[str, Any]) -> None:
        super().__init__(compiled)
        self._compute = compile_formula(self.formula)

    def read(self, actor: DeclaredActor, part: str) -> Any:
        value = self._compute(actor)
        return value if type(value) is str else value + actor.bonus(self.name)


class TrackField(Field):
    """It is stored as its own "max", and as how much of it is "used", so that a new maximum keeps the wounds.

    With a `formula`, that gives the maximum. It can fall as far as `floor`.
    """

    formula: Any = None
    style = "bar"
    fills = False
    floor = 0
    takes_damage = False

    def __init__(self, compiled: Mapping[str, Any]) -> None:
        super().__init__(compiled)
        self._compute = None if self.formula is None else compile_formula(self.formula)
        self.max_name = self.name + ".max"
        self.lost_name = "lost." + self.name

    def converted(self, value: Any) -> Any:
        return {"max": value, "used": 0} if type(value) is int else value

    def read(self, actor: DeclaredActor, part: str) -> Any:
        if part:
            own = self._compute(actor) if self._compute else actor.state[self.name]["max"]
            return max(0, int(own + actor.bonus(self.name)))
        actor.live_reads += self.takes_damage
        used = actor.used[self.name]
        most = actor[self.max_name]
        if self.fills:
            return min(used, most)
        return most - used if most - used > self.floor else self.floor

    def track(self, actor: DeclaredActor) -> Track:
        return Track(self.label, actor[self.name], actor[self.max_name], style=self.style, fills=self.fills)


class Flag(Field):
    def read(self, actor: DeclaredActor, part: str) -> Any:
        return int(actor.state[self.name])


class Choice(Field):
    choices: Sequence[Sequence[str]] = ()

    def in_words(self, number: Any) -> str:
        return "".join([label for choice, label in self.choices if choice == number])


class Text(Field):
    """One line, dice, or with the type "prose" several lines."""

    longest = 0

    def converted(self, value: Any) -> Any:
        return str(value) if type(value) is int else value

    def from_entry(self, game: Any, entry: Any) -> Any:
        return str(super().from_entry(game, entry))[: self.longest]
