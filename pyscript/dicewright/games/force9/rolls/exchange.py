"""The exchange, in which both sides roll at once, and a claw's chance to grab in one."""

from __future__ import annotations

from dicewright.games.force9 import rules, skills
from dicewright.games.force9.attacks import FARTHEST, Attack, foe_attacks, main_attack, weapon_attack
from dicewright.games.force9.entries import BUGS, KITS, SKILLS, constants
from dicewright.games.force9.rolls.pools import FOES, opposed, pool_input, score_line, successes
from dicewright.rules import Input, InputError, Offer, Result, asks, plural, procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict, Unpack

    from dicewright.games.force9.entries import Armor, Bug, Foe, Kit, ReadyMade, Weapon
    from dicewright.rules import GameData, NamedNumber, Pool, RuleDice, Values

    class ExchangeValues(TypedDict):
        attack: NamedNumber[ReadyMade]
        defense: NamedNumber[Foe]
        bugs: int
        weapon: Weapon | None
        armor: NamedNumber[Armor] | None
        out_of_reach: bool
        long_range: bool
        grabbed: bool


OUTCOMES = [
    (rules.WIN, "You hit"),
    (rules.BOTH_HIT, "Both sides hit"),
    (rules.NOBODY_HIT, "Nobody is hit"),
    (rules.LOSE, "You are hit"),
]
THEIR_CS = pool_input("defense", "Their CS", kinds=FOES, field="cs", named=True, start="warrior")
BUGS_POOLING = Input("bugs", "Bugs pooling", default=1, low=1, high=30, help="Bugs on one target add their dice")
OUT_OF_REACH = Input("out_of_reach", "Out of reach", "bool", help="Claws and knives deal no damage")
_ARMOR = pool_input("armor", "Your AR", kinds=["armor"], field="ar", named=True, advanced=True)
LONG_RANGE = Input("long_range", "Beyond medium range", "bool", advanced=True)
GRABBED = Input("grabbed", "Already grabbed", "bool", advanced=True, help="Its hits rend")


def marine_input(name: str, label: str, weapon_input: str = "", **more: Any) -> Input:
    """A pool for which a ready-made marine's name stands for their skill with a weapon, or else for Gun Combat."""

    def worth(game: GameData, values: Values) -> int:
        weapon: Weapon | None = values.get(weapon_input)
        skill = SKILLS.find(game, weapon["skill"] if weapon else "gun-combat")
        training = skills.training_of(game, values[name + "_entry"])
        return training.pool(skill) if skill else training.dice("balance")

    return pool_input(name, label, kinds=["marine"], field="balance_dice", worth=worth, **more)


def _kit(game: GameData, values: Values) -> Kit | None:
    """What the named marine carries, or else what any fresh clone does."""
    return values["attack_entry"] or KITS.find(game, "standard-kit")


def _usual_weapon(game: GameData, values: Values) -> str | None:
    kit = _kit(game, values)
    return kit["weapons"][0] if kit and kit["weapons"] else None


def _usual_armor(game: GameData, values: Values) -> str | None:
    kit = _kit(game, values)
    return kit["armor"] if kit else None


def _sixes_to_grab(game: GameData, foe: Foe | None) -> int:
    """With no foe named, the sixes that the first Bug that grabs would need."""
    needs = [main_attack(each).sixes_to_grab for each in ([foe] if foe else BUGS.all(game)) if each["kind"] == "bug"]
    return ([need for need in needs if need] + [0])[0]


class _Sides:
    """What each side of one exchange attacks with, and how far apart they stand."""

    def __init__(self, game: GameData, values: ExchangeValues) -> None:
        foe = values["defense"].entry
        if values["weapon"]:
            self.ours = weapon_attack(game, values["weapon"], values["attack"].value)
        else:
            self.ours = Attack("", "", values["attack"].value, 0, FARTHEST)
            self.ours.medium_range = 1
        attacks = foe_attacks(game, foe) if foe else []
        # A bare CS is taken for a Bug with claws.
        self.theirs = ([each for each in attacks if each.damage] + [Attack("", "", 0, 0, 0)])[0]
        self.theirs.pool = values["defense"].value
        # The form gives no meters, so this is the least distance that fits what it does say.
        self.distance = 1 if values["out_of_reach"] or values["long_range"] else 0
        if values["long_range"] and self.ours.medium_range < FARTHEST:
            self.distance = self.ours.medium_range + 1
        self.our_dice = self.ours.dice(game, self.distance)
        self.their_dice = self.theirs.dice(game, self.distance) * values["bugs"]
        self.can_be_webbed = any(each.web_strength and self.distance <= each.reach for each in attacks)

    def who_is_hit(self, rolled: str) -> str:
        """The verdict of the dice, less any hit from out of reach."""
        if not self.distance:
            return rolled
        we_hit = rolled in rules.WE_HIT and self.distance <= self.ours.reach
        they_hit = rolled in rules.THEY_HIT and self.distance <= self.theirs.reach
        return rules.verdict(int(we_hit), int(they_hit))


@procedure(
    "Exchange", "Both sides roll. More successes hits, a tie hurts both, and no successes hurts nobody.", OUTCOMES
)
@asks(marine_input("attack", "Your pool", "weapon", named=True, start=8), THEIR_CS, BUGS_POOLING)
@asks(Input("weapon", "Your weapon", "entry", kinds=["weapon"], usual=_usual_weapon, follows=["attack"]), OUT_OF_REACH)
@asks(_ARMOR.but(usual=_usual_armor, follows=["attack"]), LONG_RANGE, GRABBED)
def exchange(game: GameData, roller: RuleDice, **values: Unpack[ExchangeValues]) -> Result | str:
    sides = roller.once(_Sides, game, values)
    marine = values["attack"].entry
    foe = values["defense"].entry
    ours = roller.pool(marine["name"] if marine else "You", sides.our_dice)
    theirs = roller.pool(foe["name"] if foe else "Opponents", sides.their_dice)
    rolled = opposed(game, ours, theirs)
    outcome = sides.who_is_hit(rolled)
    if roller.for_odds:
        return outcome
    result = Result("", outcome=outcome)
    if values["bugs"] > 1:
        result.steps.append(f"{values['bugs']} × CS {theirs.size // values['bugs']} = {theirs.size} dice")
    if sides.distance > sides.ours.medium_range:
        result.steps.append(f"Long range: {constants(game)['long_range_penalty']} fewer dice")
    result.steps.append(score_line(game, ours, theirs))
    result.details = {"attack": successes(game, ours), "defense": successes(game, theirs)}
    _tell_of_reach(result, sides, rolled)
    _tell_of_holds(game, result, values, theirs, rolled)
    if sides.can_be_webbed and rolled in rules.THEY_HIT:
        result.steps.append("If it threw a web, you are held and take no damage")
    if outcome in rules.WE_HIT:
        result.next.append(_our_damage(game, values["weapon"], marine, foe))
    if outcome in rules.THEY_HIT:
        result.next += _their_damage(values, sides.theirs)
    return result


def _tell_of_reach(result: Result, sides: _Sides, rolled: str) -> None:
    nobody_is_hit = result.outcome == rules.NOBODY_HIT
    if rolled in rules.THEY_HIT and result.outcome not in rules.THEY_HIT:
        result.steps.append("They are out of reach, and deal no damage")
        result.verdict = "They have only dodged" if nobody_is_hit else ""
    if rolled in rules.WE_HIT and result.outcome not in rules.WE_HIT:
        result.steps.append(f"{sides.ours.name} cannot reach that far")
        result.verdict = "Out of reach: nobody is hit" if nobody_is_hit else ""


def _tell_of_holds(game: GameData, result: Result, values: ExchangeValues, theirs: Pool, rolled: str) -> None:
    foe = values["defense"].entry
    sixes = theirs.count(rules.SIDES)
    result.details.update({"sixes": sixes, "grabbed": False})
    if values["grabbed"]:
        result.steps.append("You break the hold" if rolled == rules.WIN else "You are still held")
    elif result.outcome in rules.THEY_HIT and 0 < _sixes_to_grab(game, foe) <= sixes:
        meaning = "you are grabbed" if foe else "enough for a claw to grab"
        result.steps.append(f"{plural(sixes, 'six', 'sixes')}: {meaning}")
        result.details["grabbed"] = bool(foe)


def _our_damage(game: GameData, weapon: Weapon | None, marine: ReadyMade | None, foe: Foe | None) -> Offer:
    inputs: dict[str, str | int] = {"ar": foe["id"]} if foe else {}
    if weapon is None:
        return Offer("Roll your damage", "force9.damage", inputs)
    inputs["dice"] = weapon["id"]
    if marine and weapon["melee"]:
        inputs["brawn"] = skills.training_of(game, marine).dice("brawn")
    return Offer(f"Roll damage: {weapon['name']}", "force9.burn" if weapon["burns"] else "force9.damage", inputs)


def _their_damage(values: ExchangeValues, attack: Attack) -> list[Offer]:
    """One roll for each attacker, since armor comes off each."""
    foe = values["defense"].entry
    armor = values["armor"]
    ar: str | int = armor.value if armor else 0
    if armor and armor.entry and not armor.change:
        ar = armor.entry["id"]
    offers = []
    for number in range(1, values["bugs"] + 1):
        label = "Roll their damage"
        inputs = {"ar": ar}
        if foe and attack.sixes_to_grab and values["grabbed"] and number == 1:
            label = f"Roll damage: {foe['name']}'s rend"
            inputs["dice"] = attack.rend
        elif foe and attack.damage:
            label = f"Roll damage: {foe['name']}'s {attack.name if attack.weapon else attack.name.lower()}"
            inputs["dice"] = attack.id if attack.weapon else foe["id"]
        if values["bugs"] > 1:
            label += f", {number} of {values['bugs']}"
        offers.append(Offer(label, "force9.burn" if attack.burns else "force9.damage", inputs))
    return offers


@procedure(
    "Claw and grab",
    "An exchange as a Warrior sees it: a hit with enough sixes also grabs.",
    [("grabbed", "Hit and grabbed"), ("hit", "Hit, but not grabbed"), ("miss", "The claws miss")],
)
@asks(pool_input("cs", "Bug's CS", kinds=["bug"], field="cs", named=True, start="warrior"))
@asks(marine_input("marine", "Marine's pool", start=8), BUGS_POOLING)
def grab(game: GameData, roller: RuleDice, cs: NamedNumber[Bug], marine: int, bugs: int) -> Result | str:
    bug = cs.entry
    needed = roller.once(_sixes_to_grab, game, bug)
    if not needed:
        raise InputError(f"{bug['name'] if bug else 'No Bug here'} has no grab.")
    claws = roller.pool("Claws", cs.value * bugs)
    dodge = roller.pool("Marine", marine)
    outcome = "miss"
    if opposed(game, claws, dodge) in rules.WE_HIT:
        outcome = "grabbed" if claws.has(needed, rules.SIDES) else "hit"
    if roller.for_odds:
        return outcome
    sixes = plural(claws.count(rules.SIDES), "six", "sixes")
    result = Result("", outcome=outcome, steps=[score_line(game, claws, dodge), f"{sixes}, and a grab needs {needed}"])
    if bug and outcome != "miss":
        result.next.append(Offer("Roll claw damage", "force9.damage", {"dice": bug["id"], "ar": "composite"}))
    return result
