"""The rolls on a marine's sheet. Each is the game's own procedure, with the marine's numbers and its costs and Exp."""

from __future__ import annotations

from dicewright.dice.results import Offer, plural
from dicewright.errors import InputError
from dicewright.games.force9 import rules, skills
from dicewright.games.force9.rolls import checks, damage, hazards
from dicewright.games.force9.rolls import exchange as combat
from dicewright.games.force9.rolls.pools import EXTRA_DICE
from dicewright.limits import WORK_LIMIT
from dicewright.procedures.procedure import Input, Procedure, read_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.games.force9.character import Character
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.procedure import Values

    Fill = Callable[[Character, Values], Values]
    After = Callable[[Character, Values, Result], None]

_DEFENSE = combat.foe_input("defense", "Their CS")
# All of a round's damage lands together, so these can be rolled after the blow that kills the marine.
_DAMAGE_ROLLS = ("damage", "burst", "burn", "hit", "scorched")
_WHOLE_ROUNDS = ("test", "treat", "sprint", "break_free")


def require_telepath(marine: Character) -> None:
    if marine.burned_out:
        raise InputError(f"{marine.name} has died of Telepathic Shock.")


def require_alive(marine: Character) -> None:
    require_telepath(marine)
    if not marine.body:
        raise InputError(f"{marine.name} is dead. Bring in the next clone.")


def weapon_input(weapons: list[Entry]) -> Input:
    choices = [(weapon["id"], weapon["name"]) for weapon in weapons]
    return Input("weapon", "Weapon", "choice", choices=choices, default=choices[0][0] if choices else None)


class _SheetRoll(Procedure):
    """An action that fills in a rule's inputs from the sheet, and afterwards writes down what came of it."""

    def __init__(
        self,
        marine: Character,
        id: str,
        rule: Procedure,
        inputs: Sequence[Input],
        fill: Fill,
        after: After | None = None,
    ) -> None:
        title = id[0].upper() + id[1:].replace("_", " ")
        super().__init__(id, title, rule.summary, inputs, roll=self._run, outcomes=rule.outcomes, unit=rule.unit)
        self.has_odds = True
        self._marine, self._rule, self._fill, self._after = marine, rule, fill, after

    def odds(self, game: GameData, values: Mapping[str, Any], work_limit: int = WORK_LIMIT) -> Distribution:
        filled = self._fill(self._marine, read_inputs(self.inputs, game, values, self.id))
        return self._rule.odds(game, filled, work_limit)

    def _run(self, game: GameData, values: Values, source: Source) -> Result:
        if self.id not in _DAMAGE_ROLLS:
            require_alive(self._marine)
        result = self._rule.roll(game, self._fill(self._marine, values), source)
        result.title = f"{self._marine.name}: {self.title}"
        if self._after:
            self._after(self._marine, values, result)
        if self.id in _WHOLE_ROUNDS:
            self._marine.recharge()
        return result


def _named(values: Values, name: str) -> Any:
    """An input as it was given, so that a Bug is still known by name."""
    entry = values[name + "_entry"]
    return entry["id"] if entry else values[name]


def _practice(marine: Character, skill: Entry, result: Result) -> None:
    """Earn the Exp for a successful use of a skill."""
    exp, practiced = rules.skill_exp(marine.game, marine.level(skill)), marine.state["practiced"]
    if not exp:
        return
    result.options.append("practice")
    if marine.game.option("practice") == "once":
        if skill["id"] in practiced:
            result.steps.append(f"No Exp: {skill['name']} has already earned in this scene")
            return
        practiced.append(skill["id"])
    marine.earn(exp)
    result.details["exp"] = exp
    result.steps.append(f"+{exp} Exp, making {marine.state['exp']}")


def _fill_test(marine: Character, values: Values) -> Values:
    return {"dice": max(0, marine.pool(values["skill"]) + values["modifier"]), "need": values["need"]}


def _after_test(marine: Character, values: Values, result: Result) -> None:
    result.groups[0].label = skills.title(marine.game, values["skill"])
    result.title = f"{marine.name}: {result.groups[0].label}"
    if result.outcome == "success":
        _practice(marine, values["skill"], result)


def _fill_defense(marine: Character, values: Values) -> Values:
    armor = marine.armor["id"] if marine.armor else 0
    return {
        "attack": marine.dice("balance"),
        "defense": _named(values, "defense"),
        "bugs": values["bugs"],
        "armor": armor,
        "grabbed": values["grabbed"],
    }


def _after_defense(marine: Character, values: Values, result: Result) -> None:
    if result.outcome in (rules.WIN, rules.BOTH_HIT):
        del result.next[0]
    result.verdict = dict(_DEFENDED)[result.outcome or ""]
    _offer_the_wound(result)


def _offer_the_wound(result: Result) -> None:
    """The Bugs' damage is rolled on the sheet, so that it comes off the marine's Body."""
    for offer in result.next:
        if "weapon" not in offer.inputs:
            offer.procedure = "scorched" if offer.procedure == "force9.burn" else "hit"
            del offer.inputs["ar"]


def _fill_hit(marine: Character, values: Values) -> Values:
    return {"dice": _named(values, "dice"), "ar": marine.ar, "cover": values["cover"]}


def _after_hit(marine: Character, values: Values, result: Result) -> None:
    marine.set_body(marine.body - (result.total or 0))
    result.verdict += ". " + body_now(marine)
    result.next += after_a_wound(marine)


def after_a_wound(marine: Character) -> list[Offer]:
    return [] if marine.body else [Offer("Wake the next clone", "next_clone", {})]


def body_now(marine: Character) -> str:
    return f"Body is now {marine.body} of {marine.scores()['body']}" if marine.body else "This clone is dead"


def _cost(marine: Character, values: Values) -> tuple[Entry, int]:
    weapon = marine.game.entry(values["weapon"], "weapon")
    cost, shots = rules.shots_needed(marine.game, weapon, values["targets"], values["width"]), marine.shots(weapon)
    if shots is not None and shots < cost:
        raise InputError(f"{weapon['name']} has {shots} left, and this attack takes {cost}.")
    return weapon, cost


def _is_burst(weapon: Entry, values: Values) -> bool:
    return values["targets"] > 1 and not (weapon["area"] or values["width"])


def _fill_attack(marine: Character, values: Values) -> Values:
    weapon, _ = _cost(marine, values)
    filled = _fill_defense(marine, values)
    filled["attack"] = max(0, marine.attack_pool(weapon) + values["modifier"])
    filled.update({"weapon": weapon["id"], "long_range": values["long_range"], "out_of_reach": values["out_of_reach"]})
    # Every target of a burst joins the exchange. A CS typed as a number may be the whole pack's already.
    if _is_burst(weapon, values) and values["defense_entry"]:
        filled["bugs"] = max(values["bugs"], values["targets"])
    return filled


def _after_attack(marine: Character, values: Values, result: Result) -> None:
    weapon, cost = _cost(marine, values)
    result.title = f"{marine.name}: {weapon['name']}"
    if weapon["capacity"]:
        marine.set_shots(weapon, (marine.shots(weapon) or 0) - cost)
    marine.recharge(but=weapon)
    if weapon["capacity"]:
        result.steps.append(
            f"{plural(cost, 'charge' if weapon['recharge'] else 'shot')} spent, {marine.shots(weapon)} left"
        )
    we_hit = result.outcome in (rules.WIN, rules.BOTH_HIT)
    if we_hit:
        offer = result.next[0]
        offer.procedure = "burn" if weapon["burns"] else "damage"
        offer.inputs = (
            {"weapon": weapon["id"], "ar": offer.inputs["ar"]} if "ar" in offer.inputs else {"weapon": weapon["id"]}
        )
    _offer_the_wound(result)
    if not we_hit:
        return
    if _is_burst(weapon, values):
        hit = rules.targets_hit(result.details["attack"], result.details["defense"], values["targets"])
        result.steps.append(f"The burst hits {hit} of {values['targets']}")
        if hit > 1 and values["defense_entry"] and not weapon["burns"]:
            offer.procedure, offer.inputs["targets"] = "burst", hit
        elif hit > 1 and marine.game.option("burst") == "shared":
            result.steps.append("They share one damage roll, and each takes its own AR off its share")
    _practice(marine, marine.game.entry(weapon["skill"], "skill"), result)


def _fill_damage(marine: Character, values: Values) -> Values:
    melee = marine.game.entry(values["weapon"], "weapon")["melee"]
    brawn = marine.dice("brawn") if melee else None
    return {"dice": values["weapon"], "ar": _named(values, "ar"), "cover": values["cover"], "brawn": brawn}


def _after_damage(marine: Character, values: Values, result: Result) -> None:
    burns = marine.game.entry(values["weapon"], "weapon")["burns"]
    if burns:
        result.steps.append(f"The target burns for {burns} rounds, counting this one")
    _offer_the_kill(marine, values, result)


def _fill_burn(marine: Character, values: Values) -> Values:
    return {"dice": values["weapon"], "ar": _named(values, "ar"), "cover": values["cover"]}


def _offer_the_kill(marine: Character, values: Values, result: Result) -> None:
    if result.total and values["ar_entry"] and values["ar_entry"]["kind"] == "bug":
        result.next.append(Offer("Log the kill, if it died", "kill", {"bug": values["ar_entry"]["id"]}))


def _fill_burst(marine: Character, values: Values) -> Values:
    return {"dice": values["weapon"], "ar": values["ar"]["id"], "targets": values["targets"], "cover": values["cover"]}


def _after_burst(marine: Character, values: Values, result: Result) -> None:
    if result.total and values["ar"]["kind"] == "bug":
        kills = {"bug": values["ar"]["id"], "kills": result.total}
        result.next.append(Offer(f"Log {plural(result.total, 'kill')}", "kill", kills))


def _fill_treatment(marine: Character, values: Values) -> Values:
    return {"dice": marine.pool(marine.game.entry("medical", "skill"))}


def receive_treatment(marine: Character, body: int) -> str:
    """Restore Body from a Medical roll, if the table allows this patient another."""
    if marine.game.option("medic") == "once":
        if marine.state["treated"]:
            raise InputError(f"{marine.name} has had the one treatment that this table allows. Start a new scene.")
        marine.state["treated"] = True
    marine.set_body(marine.body + body)
    return body_now(marine)


def _after_treatment(marine: Character, values: Values, result: Result) -> None:
    if values["self"]:
        result.steps.append(receive_treatment(marine, result.total or 0))
    if result.total:
        _practice(marine, marine.game.entry("medical", "skill"), result)


def _fill_sprint(marine: Character, values: Values) -> Values:
    return {"dice": marine.dice("brawn")}


def _fill_escape(marine: Character, values: Values) -> Values:
    return {"dice": marine.dice("brawn"), "strength": values["strength"]}


_DEFENDED = [
    (rules.WIN, "You fend them off"),
    (rules.BOTH_HIT, "A tie: you are hit"),
    (rules.NOBODY_HIT, "Nobody is hit"),
    (rules.LOSE, "You are hit"),
]


def rolls(marine: Character) -> list[Procedure]:
    weapon = weapon_input(marine.weapons())
    targets = Input("targets", "Targets", default=1, low=1, high=30, help="Several need a burst or an area")
    width = Input("width", "Width in meters", default=0, low=0, high=100, advanced=True)
    aimed = [weapon, _DEFENSE, combat.BUGS, targets, combat.OUT_OF_REACH, width]
    aimed += [combat.LONG_RANGE, combat.GRABBED, EXTRA_DICE]
    struck = [weapon, damage.ar_input(), damage.COVER]
    swept = [weapon, Input("ar", "Foes", "entry", kinds=combat.FOES), targets, damage.COVER]
    patient = [Input("self", "On yourself", "bool")]
    defend = _SheetRoll(
        marine, "defend", combat.EXCHANGE, [_DEFENSE, combat.BUGS, combat.GRABBED], _fill_defense, _after_defense
    )
    defend.outcomes, defend.summary = _DEFENDED, "Roll your Balance dice in the exchange, and deal no damage."
    incinerators = [each for each in marine.weapons() if each["burns"]]
    burned = [weapon_input(incinerators), damage.ar_input(), damage.COVER]
    burn: list[Procedure] = (
        [_SheetRoll(marine, "burn", damage.BURN, burned, _fill_burn, _offer_the_kill)] if incinerators else []
    )
    return burn + [
        _SheetRoll(marine, "scorched", damage.BURN, [damage.BURN.inputs[0], damage.COVER], _fill_hit, _after_hit),
        _SheetRoll(marine, "test", checks.TEST, checks.SKILL_INPUTS, _fill_test, _after_test),
        _SheetRoll(marine, "attack", combat.EXCHANGE, aimed, _fill_attack, _after_attack),
        _SheetRoll(marine, "damage", damage.DAMAGE, struck, _fill_damage, _after_damage),
        _SheetRoll(marine, "burst", damage.BURST, swept, _fill_burst, _after_burst),
        _SheetRoll(marine, "hit", damage.DAMAGE, [damage.damage_input(), damage.COVER], _fill_hit, _after_hit),
        defend,
        _SheetRoll(marine, "treat", checks.HEAL, patient, _fill_treatment, _after_treatment),
        _SheetRoll(marine, "sprint", checks.SPRINT, [], _fill_sprint),
        _SheetRoll(marine, "break_free", hazards.ESCAPE, [hazards.WEB_STRENGTH], _fill_escape),
    ]
