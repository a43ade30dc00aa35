"""The values that a character was made with, and the ranges in which a new character's may lie."""

from __future__ import annotations

import dicewright
from dicewright.characters.declared.fields.levels import Levels
from dicewright.characters.declared.fields.values import Number, TrackField
from dicewright.characters.declared.play.steps import Play
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.characters.declared.fields.base import Field, Item
    from dicewright.characters.declared.plain import PlainBudget
    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.data.gamedata import GameData
    from dicewright.probability.distribution import Distribution


class Start:
    """A number, a track's maximum or the level of one `item`, as the character was made."""

    def __init__(self, field: Field, item: Item | None, value: int, low: int, high: int) -> None:
        self.field = field
        self.item = item
        self.key = item.key if item else ""
        self.value = value
        self.low = low
        self.high = high

    @property
    def label(self) -> str:
        return self.item.name if self.item else self.field.label

    def problem(self) -> str:
        if self.low <= self.value <= self.high:
            return ""
        return _("{label} starts at {value}, and a new character's is from {low} to {high}.").format(
            label=self.label, value=self.value, low=self.low, high=self.high
        )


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


def starting_dice(game: GameData, field: Field) -> str:
    """The dice that it is rolled with, if it is."""
    start = field.start or {}
    return str(game.entry(start["entry"])[start["field"]]) if "entry" in start else start.get("dice", "")


def lowest_stored(field: Field) -> int:
    """A map whose levels start at 0 stores none below its least."""
    return min(0, field.low) if isinstance(field, Levels) and not field.usual else field.low


def usual_total(odds: Distribution) -> int:
    """The mean, rounded down to a total that the dice can give."""
    mean = odds.mean()
    totals: list[Any] = odds.outcomes()
    return int(max([total for total in totals if total * mean.denominator <= mean.numerator]))


def rolled_range(game: GameData, field: Field) -> tuple[int, int, int]:
    """The least, the usual and the most that its dice give. A phone finds the odds only of dice in an entry."""
    if field.rolled is None:
        odds = dicewright.odds(starting_dice(game, field))
        field.rolled = (odds.min(), usual_total(odds), field.high if odds.depth else odds.max())
    low, usual, high = [max(field.low, min(field.high, each)) for each in field.rolled]
    return low, usual, high


def budgets_in_force(actor: DeclaredActor) -> list[PlainBudget]:
    return [each for each in actor.layout.compiled["budgets"] if actor.layout.formula(each["when"])(actor)]


def starts_of(actor: DeclaredActor, field: Field) -> list[Start]:
    if (field, Start) not in actor.known:
        actor.known[field, Start] = _starts(actor, field)
    starts: list[Start] = actor.known[field, Start]
    return starts


def _starts(actor: DeclaredActor, field: Field) -> list[Start]:
    low = lowest_stored(field)
    high = field.high
    if starting_dice(actor.game, field) and not (isinstance(field, Number) and field.counter):
        low, __, high = rolled_range(actor.game, field)
    stored: Any = actor.state.get(field.name)
    starts = []
    if isinstance(field, Levels):
        starts = [Start(field, item, stored.get(item.key, field.usual), low, high) for item in actor.known_items(field)]
    elif isinstance(field, Number):
        starts = [Start(field, None, stored, low, high)]
    elif isinstance(field, TrackField) and field.formula is None:
        starts = [Start(field, None, stored["max"], low, high)]
    for budget in budgets_in_force(actor) if starts else ():
        if field.name in budget["fields"] and not budget["array"]:
            _bound(actor, starts, budget)
    return starts


def _bound(actor: DeclaredActor, starts: list[Start], budget: PlainBudget) -> None:
    least = None if budget["min"] is None else actor.layout.formula(budget["min"])
    most = None if budget["max"] is None else actor.layout.formula(budget["max"])
    play = Play(actor)
    for start in starts:
        play.item = start.item
        if least:
            start.low = int(least(play))
        if most:
            start.high = int(most(play))
