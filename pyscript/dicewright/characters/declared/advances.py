"""What experience can buy."""

from __future__ import annotations

from dicewright.characters.actions import action_on
from dicewright.characters.declared.fields.holdings import Levels, Picks
from dicewright.characters.declared.fields.values import TrackField
from dicewright.characters.declared.play.steps import Play
from dicewright.dice.results import Result
from dicewright.dice.sources import SECURE
from dicewright.errors import InputError
from dicewright.formulas.evaluation import compile_formula
from dicewright.language import _
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.declared.character import Character
    from dicewright.characters.declared.fields.base import Field
    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure, Values


class Advance:
    """One step up for a number, a track or a level, or one more entry for a list. `value` is what that comes to."""

    def __init__(self, field: Field, key: str, label: str, value: int) -> None:
        self.field = field
        self.key = key
        self.id = f"{field.name}.{key}" if key else field.name
        self.label = label
        self.value = value


def open_advances(actor: DeclaredActor) -> list[Advance]:
    advances = []
    for field in actor.layout.fields:
        if field.advance:
            most = field.advance["max"]
            advances += [each for each in _next_steps(actor, field) if most is None or each.value <= most]
    return advances


def _next_steps(actor: DeclaredActor, field: Field) -> list[Advance]:
    """They build on the character's own values, without what gear and conditions add for now."""
    state = actor.state
    if isinstance(field, Picks):
        held = state[field.name]
        entries = [entry for entry in field.open_entries(actor) if entry["id"] not in held]
        return [Advance(field, entry["id"], entry["name"], len(held) + 1) for entry in entries]
    if isinstance(field, Levels):
        steps = []
        for entry in field.entries(actor.game):
            key = entry[field.keys]
            level = field.own_level(state, key) + actor.raised(f"{field.name}.{key}") + 1
            steps.append(Advance(field, key, f"{entry['name']} {level}", level))
        return steps
    if isinstance(field, TrackField):
        value = actor[field.max_name] - actor.bonus(field.name)
    else:
        value = actor[field.name] - actor.bonus(field.name)
    value += actor.raised(field.name) + 1
    return [Advance(field, "", f"{field.label} {field.in_words(value)}", value)]


def declared_cost(actor: DeclaredActor, advance: Advance) -> int:
    assert advance.field.advance
    play = Play(actor, SECURE)
    play.values["value"] = advance.value
    return int(compile_formula(advance.field.advance["cost"])(play))


def advancing(character: Character) -> list[Procedure]:
    actor = character.declared_actor()
    experience = actor.layout.compiled["experience"]
    advances = open_advances(actor) if experience else []
    if not advances:
        return []
    unit = actor.layout.by_name[experience].label
    choices = [(each.id, f"{each.label} ({declared_cost(actor, each)} {unit})") for each in advances]
    return [
        action_on(
            character, "advance", _("Buy an advance"), _buy, [Input("raise", _("Buy"), "choice", choices=choices)]
        )
    ]


def _buy(character: Character, values: Values, source: Source) -> Result:
    actor = character.declared_actor()
    advance = next(each for each in open_advances(actor) if each.id == values["raise"])
    experience = actor.layout.by_name[actor.layout.compiled["experience"]]
    cost = declared_cost(actor, advance)
    earned = actor[experience.name]
    if cost > earned:
        raise InputError(
            _("{label} costs {cost} {unit}, and {name} has {earned}.").format(
                label=advance.label, cost=cost, unit=experience.label, name=character.name, earned=earned
            )
        )
    actor.set(experience.name, earned - cost)
    if isinstance(advance.field, Picks):
        actor.store(advance.field.name, actor.state[advance.field.name] + [advance.key])
        actor.advance(advance.field.name, 1)
    else:
        actor.advance(advance.id, 1)
    character.store(actor)
    return Result(advance.label, total=cost, steps=[f"{experience.label} {earned} → {earned - cost}"])
