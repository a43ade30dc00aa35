"""The exchange, in which both sides roll at once, and a claw's chance to grab in one."""

from __future__ import annotations

from dicewright.dice.results import plural
from dicewright.errors import InputError
from dicewright.games.force9 import rules, skills
from dicewright.games.force9.rolls.pools import pool_and_sixes_odds, pool_input, pool_odds, roll_pool, successes_text
from dicewright.procedures.procedure import Input, Offer, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.procedure import Values

EXCHANGE_OUTCOMES = [
    (rules.WIN, "You hit"),
    (rules.BOTH_HIT, "Both sides hit"),
    (rules.NOBODY_HIT, "Nobody is hit"),
    (rules.LOSE, "You are hit"),
]
_GRAB_OUTCOMES = [("grabbed", "Hit and grabbed"), ("hit", "Hit, but not grabbed"), ("miss", "The claws miss")]

BUGS = Input("bugs", "Bugs pooling", default=1, low=1, high=30, help="Bugs on one target add their dice")
LONG_RANGE = Input("long_range", "Beyond medium range", "bool", advanced=True)


def marine_input(name: str, label: str, **more: Any) -> Input:
    """A pool for which a ready-made marine's name stands for Gun Combat."""
    return pool_input(name, label, kinds=["marine"], field=_gun_pool, start=8, **more)


def bug_input(name: str, label: str, **more: Any) -> Input:
    return pool_input(name, label, kinds=["bug"], field="cs", start="warrior", **more)


def _gun_pool(marine: Entry) -> int:
    return int(marine["skills"].get("gun-combat", 0) + marine["balance_dice"])


def _weapon(game: GameData, values: Values) -> Entry | None:
    """The weapon named, or else the first that the marine, or any fresh clone, carries."""
    owner = values["attack_entry"] or game.find("standard-kit", "kit")
    carried = owner["weapons"] if owner else []
    return values["weapon"] or (game.find(carried[0], "weapon") if carried else None)


def _pools(game: GameData, values: Values) -> tuple[int, int]:
    attack, marine, weapon = values["attack"], values["attack_entry"], _weapon(game, values)
    if marine and weapon:
        attack = skills.ready_made_pool(game, marine, game.entry(weapon["skill"], "skill"))
    if values["long_range"]:
        attack = rules.at_long_range(game, attack)
    return attack, values["defense"] * values["bugs"]


def _our_damage(game: GameData, values: Values) -> Offer:
    weapon, marine, bug = _weapon(game, values), values["attack_entry"], values["defense_entry"]
    inputs = {"ar": bug["id"]} if bug else {}
    if weapon is None:
        return Offer("Roll your damage", "force9.damage", inputs)
    inputs["dice"] = weapon["id"]
    if marine and weapon["melee"]:
        inputs["brawn"] = marine["brawn_dice"]
    return Offer(f"Roll damage: {weapon['name']}", "force9.burn" if weapon["burns"] else "force9.damage", inputs)


def _their_damage(game: GameData, values: Values) -> Offer:
    wearer, bug = values["attack_entry"] or game.find("standard-kit", "kit"), values["defense_entry"]
    named = values["armor_entry"]["id"] if values["armor_entry"] else values["armor"]
    inputs = {"ar": named if named is not None else wearer["armor"] if wearer else 0}
    attack = rules.main_attack(bug) if bug else None
    if attack is None:
        return Offer("Roll their damage", "force9.damage", inputs)
    inputs["dice"] = attack["damage"]
    each = f", once for each of {values['bugs']}" if values["bugs"] > 1 else ""
    return Offer(f"Roll damage: {bug['name']}'s {attack['name'].lower()}{each}", "force9.damage", inputs)


def _sixes_to_grab(bug: Entry | None) -> int | None:
    attack = rules.main_attack(bug) if bug else None
    return attack["sixes"] if attack else None


def _grab_need(game: GameData, bug: Entry | None) -> int | None:
    """With no Bug named, the sixes that the first Bug that grabs would need."""
    needs = [_sixes_to_grab(each) for each in ([bug] if bug else game.of_kind("bug"))]
    return ([need for need in needs if need] + [0])[0] or None


def _roll_exchange(game: GameData, values: Values, source: Source) -> Result:
    attack, defense = _pools(game, values)
    marine, bug = values["attack_entry"], values["defense_entry"]
    ours, our_dice = roll_pool(game, marine["name"] if marine else "You", attack, source)
    theirs, their_dice = roll_pool(game, bug["name"] if bug else "Opponents", defense, source)
    outcome, sixes = rules.verdict(ours, theirs), their_dice.faces.count(rules.SIDES)
    steps = [f"{values['bugs']} × CS {values['defense']} = {defense} dice"] if values["bugs"] > 1 else []
    if values["long_range"]:
        steps.append(f"Long range: {game.rules['long_range_penalty']} fewer dice")
    steps.append(f"{successes_text(ours)} against {theirs}")
    grabbed = rules.grab_verdict(theirs, sixes, ours, _grab_need(game, bug)) == "grabbed"
    if grabbed:
        steps.append(f"{plural(sixes, 'six', 'sixes')}: " + ("you are grabbed" if bug else "enough for a claw to grab"))
    if bug and rules.hits(theirs, ours) and any(each["strength"] for each in bug["attacks"]):
        steps.append("If it threw a web, you are held and take no damage")
    offers = [_our_damage(game, values)] if rules.hits(ours, theirs) else []
    offers += [_their_damage(game, values)] if rules.hits(theirs, ours) else []
    details = {"attack": ours, "defense": theirs, "sixes": sixes, "grabbed": bool(grabbed and bug)}
    verdict = dict(EXCHANGE_OUTCOMES)[outcome]
    return Result(verdict, outcome=outcome, groups=[our_dice, their_dice], steps=steps, details=details, next=offers)


def exchange_odds(game: GameData, attack: int, defense: int) -> Distribution:
    return pool_odds(game, attack).combine(pool_odds(game, defense), rules.verdict)


def exchange_work(attack: int, defense: int) -> int:
    return (attack + 1) * (defense + 1) * (1 + (attack + defense) // 500) // 2


def _needed(game: GameData, values: Values) -> int:
    needed = _grab_need(game, values["cs_entry"])
    if needed is None:
        raise InputError(f"{values['cs_entry']['name'] if values['cs_entry'] else 'No Bug here'} has no grab.")
    return needed


def _roll_grab(game: GameData, values: Values, source: Source) -> Result:
    needed = _needed(game, values)
    successes, claws = roll_pool(game, "Claws", values["cs"] * values["bugs"], source)
    theirs, marine = roll_pool(game, "Marine", values["marine"], source)
    sixes = claws.faces.count(rules.SIDES)
    outcome = rules.grab_verdict(successes, sixes, theirs, needed)
    steps = [
        f"{successes_text(successes)} against {theirs}",
        f"{plural(sixes, 'six', 'sixes')}, and a grab needs {needed}",
    ]
    bug = values["cs_entry"]
    offers = [Offer("Roll claw damage", "force9.damage", {"dice": bug["id"], "ar": "composite"})] if bug else []
    verdict = dict(_GRAB_OUTCOMES)[outcome]
    return Result(
        verdict, outcome=outcome, groups=[claws, marine], steps=steps, next=offers if outcome != "miss" else []
    )


def claw_odds(game: GameData, dice: int, needed: int | None) -> Distribution:
    """The odds of each pair of successes, and of `needed` sixes or none: all that a grab depends on."""
    if not needed or needed > dice:
        return pool_odds(game, dice).map(lambda successes: (successes, 0))
    return pool_and_sixes_odds(game, dice, needed)


def _grab_odds(game: GameData, values: Values) -> Distribution:
    needed = _needed(game, values)
    claws = claw_odds(game, values["cs"] * values["bugs"], needed)
    marine = pool_odds(game, values["marine"])
    return claws.combine(marine, lambda roll, theirs: rules.grab_verdict(roll[0], roll[1], theirs, needed))


def _grab_work(game: GameData, values: Values) -> int:
    dice: int = values["cs"] * values["bugs"]
    return 2 * exchange_work(dice, dice) + 4 * exchange_work(dice, values["marine"])


EXCHANGE = Procedure(
    "force9.exchange",
    "Exchange",
    "Both sides roll. More successes hits, a tie hurts both, and no successes hurts nobody.",
    [
        marine_input("attack", "Your pool"),
        bug_input("defense", "Their CS"),
        BUGS,
        Input("weapon", "Your weapon", "entry", kinds=["weapon"], optional=True, advanced=True),
        pool_input("armor", "Your AR", kinds=["armor"], field="ar", optional=True, advanced=True),
        LONG_RANGE,
    ],
    roll=_roll_exchange,
    odds=lambda game, values: exchange_odds(game, *_pools(game, values)),
    outcomes=EXCHANGE_OUTCOMES,
    work=lambda game, values: exchange_work(*_pools(game, values)),
)
GRAB = Procedure(
    "force9.grab",
    "Claw and grab",
    "An exchange as a Warrior sees it: a hit with enough sixes also grabs.",
    [bug_input("cs", "Bug's CS"), marine_input("marine", "Marine's pool"), BUGS],
    roll=_roll_grab,
    odds=_grab_odds,
    outcomes=_GRAB_OUTCOMES,
    work=_grab_work,
)
PROCEDURES = [EXCHANGE, GRAB]
