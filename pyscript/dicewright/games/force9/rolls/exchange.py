"""The exchange, in which both sides roll at once, and a claw's chance to grab in one."""

from __future__ import annotations

from dicewright.dice.results import plural
from dicewright.errors import InputError
from dicewright.games.force9 import rules, skills
from dicewright.games.force9.attacks import FARTHEST, Attack, foe_attacks, weapon_attack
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
OUT_OF_REACH = Input("out_of_reach", "Out of reach", "bool", help="Claws and knives deal no damage")
LONG_RANGE = Input("long_range", "Beyond medium range", "bool", advanced=True)
GRABBED = Input("grabbed", "Already grabbed", "bool", advanced=True, help="Its hits rend")
FOES = ["bug", "human"]


def marine_input(name: str, label: str, **more: Any) -> Input:
    """A pool for which a ready-made marine's name stands for Gun Combat."""
    return pool_input(name, label, kinds=["marine"], field=_gun_pool, start=8, partial=True, **more)


def foe_input(name: str, label: str, kinds: list[str] = FOES) -> Input:
    return pool_input(name, label, kinds=kinds, field="cs", start="warrior")


def _gun_pool(marine: Entry) -> int:
    return int(marine["skills"].get("gun-combat", 0) + marine["balance_dice"])


def _weapon(game: GameData, values: Values) -> Entry | None:
    """The weapon named, or else the first that the marine, or any fresh clone, carries."""
    owner = values["attack_entry"] or game.find("standard-kit", "kit")
    carried = owner["weapons"] if owner else []
    return values["weapon"] or (game.find(carried[0], "weapon") if carried else None)


class _Sides:
    """What each side of one exchange attacks with, and how far apart they stand."""

    def __init__(self, game: GameData, values: Values) -> None:
        self.marine: Entry | None = values["attack_entry"]
        self.foe: Entry | None = values["defense_entry"]
        self.ours = _our_attack(game, values)
        self.theirs = _their_attack(game, values)
        # The form gives no meters, so this is the least distance that fits what it does say.
        self.gap = 1 if values["out_of_reach"] or values["long_range"] else 0
        if values["long_range"] and self.ours.medium < FARTHEST:
            self.gap = self.ours.medium + 1
        self.our_dice = self._dice(game, self.ours)
        self.their_dice = self._dice(game, self.theirs) * values["bugs"]

    def _dice(self, game: GameData, attack: Attack) -> int:
        return rules.at_long_range(game, attack.pool) if self.gap > attack.medium else attack.pool

    def verdict(self, ours: int, theirs: int) -> str:
        """Who is hit, given each side's successes. An attack that is out of reach hits nobody."""
        we_hit = rules.hits(ours, theirs) and self.gap <= self.ours.reach
        they_hit = rules.hits(theirs, ours) and self.gap <= self.theirs.reach
        return rules.verdict(int(we_hit), int(they_hit))


def _our_attack(game: GameData, values: Values) -> Attack:
    marine, weapon = values["attack_entry"], _weapon(game, values)
    if weapon is None:
        attack = Attack("", "", values["attack"], 0, FARTHEST)
        attack.medium = 1
        return attack
    if marine is None:
        return weapon_attack(game, weapon, values["attack"])
    return weapon_attack(game, weapon, skills.ready_made_pool(game, marine, game.entry(weapon["skill"], "skill")))


def _their_attack(game: GameData, values: Values) -> Attack:
    """The first attack that deals damage. A bare CS is taken for a Bug with claws."""
    foe = values["defense_entry"]
    for attack in foe_attacks(game, foe) if foe else []:
        if attack.damage:
            return attack
    return Attack("", "", values["defense"], 0, 0)


def _our_damage(sides: _Sides) -> Offer:
    weapon = sides.ours.weapon
    inputs = {"ar": sides.foe["id"]} if sides.foe else {}
    if weapon is None:
        return Offer("Roll your damage", "force9.damage", inputs)
    inputs["dice"] = weapon["id"]
    if sides.marine and weapon["melee"]:
        inputs["brawn"] = sides.marine["brawn_dice"]
    return Offer(f"Roll damage: {weapon['name']}", "force9.burn" if weapon["burns"] else "force9.damage", inputs)


def _their_damage(game: GameData, values: Values, sides: _Sides) -> list[Offer]:
    """One roll for each attacker, since armor comes off each."""
    wearer = sides.marine or game.find("standard-kit", "kit")
    named = values["armor_entry"]["id"] if values["armor_entry"] else values["armor"]
    ar = named if named is not None else wearer["armor"] if wearer else 0
    attack, count, offers = sides.theirs, values["bugs"], []
    for number in range(1, count + 1):
        label, inputs = "Roll their damage", {"ar": ar}
        if sides.foe and attack.damage:
            rends = values["grabbed"] and attack.sixes and number == 1
            name = attack.name if attack.weapon else attack.name.lower()
            label = f"Roll damage: {sides.foe['name']}'s {'rend' if rends else name}"
            inputs["dice"] = attack.rend if rends else attack.id if attack.weapon else sides.foe["id"]
        procedure = "force9.burn" if attack.burns else "force9.damage"
        offers.append(Offer(f"{label}, {number} of {count}" if count > 1 else label, procedure, inputs))
    return offers


def _sixes_to_grab(bug: Entry | None) -> int | None:
    attack = rules.main_attack(bug) if bug and bug["kind"] == "bug" else None
    return attack["sixes"] if attack else None


def _grab_need(game: GameData, bug: Entry | None) -> int | None:
    """With no Bug named, the sixes that the first Bug that grabs would need."""
    needs = [_sixes_to_grab(each) for each in ([bug] if bug else game.of_kind("bug"))]
    return ([need for need in needs if need] + [0])[0] or None


def _roll_exchange(game: GameData, values: Values, source: Source) -> Result:
    sides = _Sides(game, values)
    marine, foe = sides.marine, sides.foe
    ours, our_dice = roll_pool(game, marine["name"] if marine else "You", sides.our_dice, source)
    theirs, their_dice = roll_pool(game, foe["name"] if foe else "Opponents", sides.their_dice, source)
    outcome, sixes = sides.verdict(ours, theirs), their_dice.faces.count(rules.SIDES)
    we_hit, they_hit = outcome in (rules.WIN, rules.BOTH_HIT), outcome in (rules.LOSE, rules.BOTH_HIT)
    verdict = dict(EXCHANGE_OUTCOMES)[outcome]
    steps = []
    if values["bugs"] > 1:
        steps.append(f"{values['bugs']} × CS {sides.their_dice // values['bugs']} = {sides.their_dice} dice")
    if sides.gap > sides.ours.medium:
        steps.append(f"Long range: {game.rules['long_range_penalty']} fewer dice")
    steps.append(f"{successes_text(ours)} against {theirs}")
    if rules.hits(ours, theirs) and not we_hit:
        steps.append(f"{sides.ours.name} cannot reach that far")
        verdict = verdict if they_hit else "Out of reach: nobody is hit"
    if rules.hits(theirs, ours) and not they_hit:
        steps.append("They are out of reach, and deal no damage")
        verdict = verdict if rules.hits(ours, theirs) else "They have only dodged"
    needed = _grab_need(game, foe)
    grabbed = they_hit and not values["grabbed"] and rules.grab_verdict(theirs, sixes, ours, needed) == "grabbed"
    if grabbed:
        steps.append(f"{plural(sixes, 'six', 'sixes')}: " + ("you are grabbed" if foe else "enough for a claw to grab"))
    if values["grabbed"]:
        steps.append("You break the hold" if ours > theirs else "You are still held")
    webs = [attack for attack in (foe_attacks(game, foe) if foe else []) if attack.web and sides.gap <= attack.reach]
    if webs and rules.hits(theirs, ours):
        steps.append("If it threw a web, you are held and take no damage")
    offers = [_our_damage(sides)] if we_hit else []
    offers += _their_damage(game, values, sides) if they_hit else []
    details = {"attack": ours, "defense": theirs, "sixes": sixes, "grabbed": bool(grabbed and foe)}
    return Result(verdict, outcome=outcome, groups=[our_dice, their_dice], steps=steps, details=details, next=offers)


def _odds(game: GameData, values: Values) -> Distribution:
    sides = _Sides(game, values)
    return pool_odds(game, sides.our_dice).combine(pool_odds(game, sides.their_dice), sides.verdict)


def _work(game: GameData, values: Values) -> int:
    sides = _Sides(game, values)
    return exchange_work(sides.our_dice, sides.their_dice)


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
        foe_input("defense", "Their CS"),
        BUGS,
        Input("weapon", "Your weapon", "entry", kinds=["weapon"], optional=True),
        OUT_OF_REACH,
        pool_input("armor", "Your AR", kinds=["armor"], field="ar", optional=True, advanced=True),
        LONG_RANGE,
        GRABBED,
    ],
    roll=_roll_exchange,
    odds=_odds,
    outcomes=EXCHANGE_OUTCOMES,
    work=_work,
)
GRAB = Procedure(
    "force9.grab",
    "Claw and grab",
    "An exchange as a Warrior sees it: a hit with enough sixes also grabs.",
    [foe_input("cs", "Bug's CS", ["bug"]), marine_input("marine", "Marine's pool"), BUGS],
    roll=_roll_grab,
    odds=_grab_odds,
    outcomes=_GRAB_OUTCOMES,
    work=_grab_work,
)
PROCEDURES = [EXCHANGE, GRAB]
