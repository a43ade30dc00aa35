"""The bookkeeping on a marine's sheet: wounds, ammunition, Exp and clones."""

from __future__ import annotations

from dicewright.characters.character import action_on
from dicewright.errors import InputError
from dicewright.games.force9 import creation, rules, skills
from dicewright.games.force9.character import MOST_EXP
from dicewright.games.force9.character.rolls import (
    after_a_wound,
    body_now,
    receive_treatment,
    require_alive,
    require_telepath,
    weapon_input,
)
from dicewright.games.force9.rolls import damage, experience
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry
    from dicewright.dice.sources import Source
    from dicewright.games.force9.character import Character
    from dicewright.procedures.procedure import Values


def _wound(marine: Character, values: Values, source: Source) -> Result:
    require_alive(marine)
    ar = rules.protection(marine.game, marine.ar, values["cover"], values["ignores_armor"])
    lost = rules.body_lost(values["damage"], ar)
    marine.set_body(marine.body - lost)
    step = f"{values['damage']} less AR {ar}: {lost} Body lost" if ar else f"{lost} Body lost"
    return Result(body_now(marine), total=lost, steps=[step], next=after_a_wound(marine))


def _heal(marine: Character, values: Values, source: Source) -> Result:
    require_alive(marine)
    marine.set_body(marine.body + values["body"])
    return Result(body_now(marine), total=marine.body)


def _treated(marine: Character, values: Values, source: Source) -> Result:
    require_alive(marine)
    verdict = receive_treatment(marine, values["successes"] * marine.game.rules["healed_per_success"])
    return Result(verdict, total=marine.body, options=["medic"])


def _rest(marine: Character, values: Values, source: Source) -> Result:
    _new_scene(marine, values, source)
    return _heal(marine, {"body": values["days"] * marine.game.rules["healed_per_day"]}, source)


def _new_scene(marine: Character, values: Values, source: Source) -> Result:
    marine.state.update({"practiced": [], "treated": False})
    return Result("A new scene: skills earn Exp, and wounds can be treated, again")


def _reload(marine: Character, values: Values, source: Source) -> Result:
    weapon = marine.game.entry(values["weapon"], "weapon")
    if not weapon["recharge"]:
        marine.set_shots(weapon, weapon["capacity"])
    marine.recharge()
    shots = marine.shots(weapon)
    steps = ["One round without firing"] if weapon["recharge"] else []
    return Result(f"{weapon['name']}: {shots} of {weapon['capacity']}", total=shots, steps=steps)


def _kill(marine: Character, values: Values, source: Source) -> Result:
    exp = values["kills"] * rules.kill_exp(values["bug"], values["shared_by"])
    return _award(marine, {"exp": exp}, source)


def _award(marine: Character, values: Values, source: Source) -> Result:
    if marine.state["exp"] + values["exp"] < 0:
        raise InputError(f"{marine.name} has only {marine.state['exp']} Exp.")
    marine.earn(values["exp"])
    return Result(f"{values['exp']:+d} Exp, making {marine.state['exp']}", total=values["exp"])


def _offers(marine: Character) -> list[tuple[Entry, int, int]]:
    """Everything that Exp can raise, with its present rating and the price of the next step."""
    game, scores, levels = marine.game, marine.scores(), marine.levels()
    rated = [(each, scores[each["id"]]) for each in game.of_kind("characteristic")]
    rated = [(each, levels.get(each["id"], 0)) for each in skills.learnable(game)] + rated
    offers = []
    for each, rating in rated:
        bought = "improve-a-" + ("characteristic" if each["kind"] == "characteristic" else "skill")
        advance = game.find(bought if rating else "learn-a-skill", "advance")
        if advance:
            offers.append((each, rating, rules.advance_cost(advance, rating)))
    return offers


def _advance(marine: Character, values: Values, source: Source) -> Result:
    require_telepath(marine)
    entry, rating, cost = next(offer for offer in _offers(marine) if offer[0]["id"] == values["raise"])
    name, state, dead = skills.title(marine.game, entry), marine.state, not marine.body
    if cost > state["exp"]:
        raise InputError(f"{name} {rating + 1} costs {cost} Exp, and {marine.name} has {state['exp']}.")
    state["exp"] -= cost
    state["advances"][entry["id"]] = state["advances"].get(entry["id"], 0) + 1
    if dead:
        marine.set_body(0)
    return Result(f"{name} is now {rating + 1}", total=cost, steps=[f"{cost} Exp spent, {state['exp']} left"])


def _next_clone(marine: Character, values: Values, source: Source) -> Result:
    require_telepath(marine)
    return marine.wake_next_clone(source)


def _drop(marine: Character, values: Values, source: Source) -> Result:
    item, state = values["item"], marine.state
    for field in ("weapons", "gear"):
        state[field] = [id for id in state[field] if id != item]
    for field in ("skills", "advances", "fired"):
        state[field].pop(item, None)
    for field in ("armor", "rank"):
        state[field] = None if state[field] == item else state[field]
    return Result(f'"{item}" is removed')


def _roll_scores(marine: Character, values: Values, source: Source) -> Result:
    return creation.roll_scores(marine.game, marine.state, source)


def _amount(name: str, label: str) -> Input:
    return Input(name, label, default=1, low=0, high=999)


def upkeep(marine: Character) -> list[Procedure]:
    loaded = [weapon_input([weapon for weapon in marine.weapons() if weapon["capacity"]])]
    killed = [
        Input("bug", "Its Body", low=1, high=200, kinds=["bug"], field="body", start="spinner"),
        experience.KILLS,
        experience.SHARED_BY,
    ]
    prices = [
        (each["id"], f"{skills.title(marine.game, each)} {rating + 1} ({cost} Exp)")
        for each, rating, cost in _offers(marine)
    ]
    unknown = [Input("item", "Item", "choice", choices=[(id, id) for id in marine.unknown()])]
    shock = marine.game.option("shock") == "test"
    actions = [
        action_on(marine, "wound", "Take damage", _wound, damage.WOUND_INPUTS),
        action_on(marine, "heal", "Restore Body", _heal, [_amount("body", "Body restored")]),
        action_on(marine, "treated", "Be treated", _treated, [_amount("successes", "The medic's successes")]),
        action_on(marine, "rest", "Rest", _rest, [_amount("days", "Days of rest")]),
        action_on(marine, "reload", "Reload", _reload, loaded),
        action_on(marine, "kill", "Log a kill", _kill, killed),
        action_on(marine, "award", "Adjust Exp", _award, [Input("exp", "Exp", low=-MOST_EXP, high=MOST_EXP, start=10)]),
        action_on(marine, "advance", "Buy an advance", _advance, [Input("raise", "Raise", "choice", choices=prices)]),
        action_on(marine, "new_scene", "New scene", _new_scene),
        action_on(marine, "next_clone", "Next clone", _next_clone, rolls=shock),
        action_on(marine, "roll_scores", "Roll Characteristics", _roll_scores, rolls=True),
        action_on(marine, "drop", "Remove an unknown item", _drop, unknown),
    ]
    return [action for action in actions if all(each.choices for each in action.inputs if each.type == "choice")]
