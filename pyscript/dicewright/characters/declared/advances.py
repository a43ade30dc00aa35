"""What experience can buy."""

from __future__ import annotations

from dicewright.characters.declared.fields.holdings import Picks
from dicewright.characters.declared.fields.levels import Levels
from dicewright.characters.declared.fields.values import TrackField
from dicewright.characters.declared.play.steps import Play
from dicewright.dice.results import Result
from dicewright.errors import InputError
from dicewright.language import _
from dicewright.procedures.decorators import action
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from dicewright.characters.character import Character
    from dicewright.characters.declared.fields.base import Field, Item
    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.procedures.procedure import Procedure


class Advance:
    """One step up for a number, a track or the level of an `item`, or one more item for a list.

    `value` is what that comes to.
    """

    def __init__(self, field: Field, item: Item | None, value: int) -> None:
        self.field = field
        self.item = item
        self.id = f"{field.name}.{item.key}" if item else field.name
        self.value = value

    @property
    def label(self) -> str:
        name = self.item.name if self.item else self.field.label
        return name if isinstance(self.field, Picks) else f"{name} {self.field.in_words(self.value)}"


def open_advances(character: Character) -> Iterator[tuple[Advance, int]]:
    """Each with its cost."""
    actor = character.current()
    for field in actor.layout.fields if actor.layout.compiled["experience"] else ():
        if field.advance:
            most = None if field.advance["max"] is None else actor.layout.formula(field.advance["max"])(actor)
            for each in _next_steps(actor, field):
                cost = character.advance_cost(each) if most is None or each.value <= most else None
                if cost is not None:
                    yield each, cost


def can_advance(character: Character) -> bool:
    return any(True for __ in open_advances(character))


def _next_steps(actor: DeclaredActor, field: Field) -> Iterator[Advance]:
    """They build on the character's own values, without what gear and conditions add for now."""
    if isinstance(field, Picks):
        held = actor.state[field.name]
        for entry in field.open_entries(actor):
            if entry["id"] not in held:
                yield Advance(field, field.item(actor.game, entry["id"]), len(held) + 1)
    elif isinstance(field, Levels):
        levels = field.trained(actor)
        for item in actor.known_items(field):
            yield Advance(field, item, levels[item.key] + 1)
    else:
        value = actor[field.max_name if isinstance(field, TrackField) else field.name]
        yield Advance(field, None, value - actor.bonus(field.name) + actor.raised(field.name) + 1)


def declared_cost(actor: DeclaredActor, advance: Advance) -> int:
    assert advance.field.advance
    return int(actor.layout.formula(advance.field.advance["cost"])(Play(actor).at(advance.item, advance.value)))


class _PriceList(Input):
    """Every tap on a sheet lists its actions, so the prices are worked out only if this one is opened."""

    _choices: Sequence[tuple[str, str]]

    def __init__(self, character: Character) -> None:
        super().__init__("raise", _("Buy"), "choice")
        self.character = character

    @property
    def choices(self) -> Sequence[tuple[str, str]]:
        if not self._choices:
            unit = _experience(self.character).label
            self._choices = [(each.id, f"{each.label} ({cost} {unit})") for each, cost in open_advances(self.character)]
        return self._choices

    @choices.setter
    def choices(self, choices: Sequence[tuple[str, str]]) -> None:
        self._choices = choices


def _experience(character: Character) -> Field:
    return character.layout.by_name[character.layout.compiled["experience"] or ""]


def advancing(character: Character) -> list[Procedure]:
    return (
        [action(_("Buy an advance"))(_advance).on(character, _PriceList(character))] if can_advance(character) else []
    )


def _advance(character: Character, **chosen: str) -> Result:
    return character.buy(*next(each for each in open_advances(character) if each[0].id == chosen["raise"]))


def pay_and_raise(character: Character, advance: Advance, cost: int) -> Result:
    actor = character.declared_actor()
    experience = _experience(character)
    earned = actor[experience.name]
    if cost > earned:
        raise InputError(
            _("{label} costs {cost} {unit}, and {name} has {earned}.").format(
                label=advance.label, cost=cost, unit=experience.label, name=character.name, earned=earned
            )
        )
    actor.set(experience.name, earned - cost)
    if isinstance(advance.field, Picks) and advance.item:
        actor.store(advance.field.name, actor.state[advance.field.name] + [advance.item.key])
        actor.advance(advance.field.name, 1)
    else:
        actor.advance(advance.id, 1)
    character.store(actor)
    return Result(advance.label, total=cost, steps=[f"{experience.label} {earned} → {earned - cost}"])
