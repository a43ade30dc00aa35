"""The bookkeeping on a marine's sheet: rest, ammunition, Exp and clones."""

from __future__ import annotations

from dicewright.games.force9 import creation, rules, skills
from dicewright.games.force9.character.marine import MOST_EXP
from dicewright.games.force9.character.rolls import weapon_input
from dicewright.games.force9.entries import ADVANCES, CHARACTERISTICS, constants
from dicewright.games.force9.rolls.experience import KILLS, SHARED_BY
from dicewright.rules import Input, InputError, Result
from dicewright.rules.characters import action_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from dicewright.games.force9.actor import Actor
    from dicewright.games.force9.character.marine import Marine
    from dicewright.games.force9.entries import Rollable
    from dicewright.rules import Procedure, Source


def upkeep(marine: Marine, actor: Actor) -> list[Procedure]:
    gun = weapon_input([attack for attack in actor.profile.attacks if attack.capacity])
    killed = Input("bug", "Its Body", low=1, high=200, kinds=["bug"], field="body", start="spinner")
    exp = Input("exp", "Exp", low=-MOST_EXP, high=MOST_EXP, start=10)
    prices = [
        (each["id"], f"{skills.title(marine.game, each)} {rating + 1} ({cost} Exp)")
        for each, rating, cost in _open_advances(marine)
    ]
    actions = [
        action_on(marine, "treated", "Be treated", _treated, [_amount("successes", "The medic's successes")]),
        action_on(marine, "rest", "Rest", _rest, [_amount("days", "Days of rest")]),
        action_on(marine, "reload", "Reload", _reload, [gun]),
        action_on(marine, "kill", "Log a kill", _kill, [killed, KILLS, SHARED_BY]),
        action_on(marine, "award", "Adjust Exp", _award, [exp]),
        action_on(marine, "advance", "Buy an advance", _advance, [Input("raise", "Raise", "choice", choices=prices)]),
        action_on(marine, "new_scene", "New scene", _new_scene),
        action_on(marine, "next_clone", "Next clone", _next_clone, rolls=marine.game.option("shock") == "test"),
        action_on(marine, "roll_scores", "Roll Characteristics", _roll_scores, rolls=True),
    ]
    return [action for action in actions if all(each.choices for each in action.inputs if each.type == "choice")]


def _amount(name: str, label: str) -> Input:
    return Input(name, label, default=1, low=0, high=999)


def _treated(marine: Marine, values: Mapping[str, int], source: Source) -> Result:
    actor = marine.actor()
    actor.receive_treatment(values["successes"] * constants(marine.game)["healed_per_success"])
    marine.keep(actor)
    return Result(actor.health(), total=actor.body, options=["medic"])


def _rest(marine: Marine, values: Mapping[str, int], source: Source) -> Result:
    _new_scene(marine, values, source)
    actor = marine.actor()
    actor.heal(values["days"] * constants(marine.game)["healed_per_day"])
    marine.keep(actor)
    return Result(actor.health(), total=actor.body)


def _new_scene(marine: Marine, values: Mapping[str, object], source: Source) -> Result:
    marine.state["practiced"] = []
    marine.state["treated"] = False
    return Result("A new scene: skills earn Exp, and wounds can be treated, again")


def _reload(marine: Marine, values: Mapping[str, str], source: Source) -> Result:
    """Spend a round on a gun. That fills it or, if it is a laser, lets it recharge."""
    actor = marine.actor()
    gun = actor.profile.attack(values["weapon"])
    assert gun
    if not gun.recharge:
        actor.reload(gun)
    actor.recharge()
    marine.keep(actor)
    shots = actor.shots[gun.id]
    steps = ["One round without firing"] if gun.recharge else []
    return Result(f"{gun.name}: {shots} of {gun.capacity}", total=shots, steps=steps)


def _kill(marine: Marine, values: Mapping[str, int], source: Source) -> Result:
    return _award(marine, {"exp": values["kills"] * rules.kill_exp(values["bug"], values["shared_by"])}, source)


def _award(marine: Marine, values: Mapping[str, int], source: Source) -> Result:
    state = marine.state
    if state["exp"] + values["exp"] < 0:
        raise InputError(f"{marine.name} has only {state['exp']} Exp.")
    state["exp"] = min(MOST_EXP, state["exp"] + values["exp"])
    return Result(f"{values['exp']:+d} Exp, making {state['exp']}", total=values["exp"])


def _open_advances(marine: Marine) -> list[tuple[Rollable, int, int]]:
    """Everything that Exp can raise, with its present rating and the price of the next step."""
    game = marine.game
    training = marine.training()
    rated: list[tuple[Rollable, int, str]] = []
    for skill in skills.learnable(game):
        level = training.levels.get(skill["id"], 0)
        rated.append((skill, level, "improve-a-skill" if level else "learn-a-skill"))
    for characteristic in CHARACTERISTICS.all(game):
        rated.append((characteristic, training.scores[characteristic["id"]], "improve-a-characteristic"))
    priced = [(each, rating, ADVANCES.find(game, advance)) for each, rating, advance in rated]
    return [(each, rating, rules.advance_cost(advance, rating)) for each, rating, advance in priced if advance]


def _advance(marine: Marine, values: Mapping[str, str], source: Source) -> Result:
    entry, rating, cost = next(each for each in _open_advances(marine) if each[0]["id"] == values["raise"])
    name = skills.title(marine.game, entry)
    state = marine.state
    if cost > state["exp"]:
        raise InputError(f"{name} {rating + 1} costs {cost} Exp, and {marine.name} has {state['exp']}.")
    was_dead = not marine.body
    state["exp"] -= cost
    state["advances"][entry["id"]] = state["advances"].get(entry["id"], 0) + 1
    if was_dead:
        state["wounds"] += marine.body
    return Result(f"{name} is now {rating + 1}", total=cost, steps=[f"{cost} Exp spent, {state['exp']} left"])


def _next_clone(marine: Marine, values: Mapping[str, object], source: Source) -> Result:
    return marine.wake_next_clone(source)


def _roll_scores(marine: Marine, values: Mapping[str, object], source: Source) -> Result:
    return creation.roll_scores(marine.game, marine.state, source)
