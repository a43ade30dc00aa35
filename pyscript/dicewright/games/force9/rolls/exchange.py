"""The exchange, in which both sides roll at once: who hits, whether a claw grabs, and what a laser spends."""

from __future__ import annotations

from dicewright.games.force9 import rules, skills
from dicewright.games.force9.attacks import FARTHEST, Attack, foe_attacks, main_attack, weapon_attack
from dicewright.games.force9.creation import standard_kit
from dicewright.games.force9.rolls.inputs import FOES, WIDTH, marine_input, pool_input
from dicewright.games.force9.rules import opposed, score_line, successes
from dicewright.rules import Input, InputError, Offer, Result, asks, calculator, plural, procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict, Unpack

    from dicewright.games.force9.attacks import Foe
    from dicewright.games.force9.game_types import Armor, Bug, Game, Marine, Weapon
    from dicewright.rules import NamedNumber, RuleDice, Values

    class Opposition(TypedDict):
        defense: NamedNumber[Foe]
        bugs: int
        out_of_reach: bool
        long_range: bool
        grabbed: bool


OUTCOMES = rules.verdict_labels("You hit", "Both sides hit", "You are hit")
THEIR_CS = pool_input("defense", "Their CS", kinds=FOES, field="cs", named=True, start="warrior")
BUGS_POOLING = Input("bugs", "Bugs pooling", default=1, low=1, high=30, help="Bugs on one target add their dice")
OUT_OF_REACH = Input("out_of_reach", "Out of reach", "bool", help="Claws and knives deal no damage")
_ARMOR = pool_input("armor", "Your AR", kinds=["armor"], field="ar", named=True, advanced=True)
LONG_RANGE = Input("long_range", "Beyond medium range", "bool", advanced=True)
GRABBED = Input("grabbed", "Already grabbed", "bool", advanced=True, help="Its hits rend")


def _kit(game: Game, values: Values) -> Any:
    """What the named marine carries, or else what any fresh clone does."""
    return values["attack_entry"] or standard_kit(game)


def _usual_weapon(game: Game, values: Values) -> str | None:
    weapons = _kit(game, values)["weapons"]
    return weapons[0] if weapons else None


def _sixes_to_grab(game: Game, foe: Foe | None) -> int:
    """With no foe named, the sixes that the first Bug that grabs would need."""
    needs = [
        main_attack(each).sixes_to_grab for each in ([foe] if foe else game.of_kind("bug")) if each["kind"] == "bug"
    ]
    return ([need for need in needs if need] + [0])[0]


class Sides:
    """What each side of one exchange attacks with, and how far apart they stand."""

    def __init__(self, game: Game, ours: Attack, against: Opposition, extra_dice: int = 0) -> None:
        self.game = game
        self.ours = ours
        self.against = against
        self.foe = against["defense"].entry
        self.their_attacks = foe_attacks(game, self.foe) if self.foe else []
        # A bare CS is taken for a Bug with claws.
        self.theirs = ([each for each in self.their_attacks if each.damage] + [Attack("", "", 0, 0, 0)])[0]
        self.theirs.pool = against["defense"].value
        # The form gives no meters, so this is the least distance that fits what it does say.
        self.distance = 1 if against["out_of_reach"] or against["long_range"] else 0
        if against["long_range"] and ours.medium_range < FARTHEST:
            self.distance = ours.medium_range + 1
        self.our_dice = ours.dice(game, self.distance, extra_dice)
        self.their_dice = self.theirs.dice(game, self.distance) * against["bugs"]

    def roll(self, roller: RuleDice, name: str = "You") -> Result:
        game = self.game
        ours = roller.pool(name, self.our_dice)
        theirs = roller.pool(self.foe["name"] if self.foe else "Opponents", self.their_dice)
        rolled = opposed(game, ours, theirs)
        we_hit = rolled in rules.WE_HIT and self.distance <= self.ours.reach
        they_hit = rolled in rules.THEY_HIT and self.distance <= self.theirs.reach
        result = Result("", outcome=roller.conclude(rules.verdict(we_hit, they_hit)))
        bugs = self.against["bugs"]
        if bugs > 1:
            result.steps.append(f"{bugs} × CS {theirs.size // bugs} = {theirs.size} dice")
        if self.distance > self.ours.medium_range:
            result.steps.append(f"Long range: {game.rules['long_range_penalty']} fewer dice")
        result.steps.append(score_line(game, ours, theirs))
        result.details = {"attack": successes(game, ours), "defense": successes(game, theirs)}
        if rolled in rules.THEY_HIT and not they_hit:
            result.steps.append("They are out of reach, and deal no damage")
            result.verdict = "" if we_hit else "They have only dodged"
        if rolled in rules.WE_HIT and not we_hit:
            result.steps.append(f"{self.ours.name} cannot reach that far")
            result.verdict = "" if they_hit else "Out of reach: nobody is hit"
        self._tell_of_holds(result, rolled, theirs.count(rules.SIDES))
        return result

    def _tell_of_holds(self, result: Result, rolled: str, sixes: int) -> None:
        result.details.update({"sixes": sixes, "grabbed": False})
        if self.against["grabbed"]:
            result.steps.append("You break the hold" if rolled == rules.WIN else "You are still held")
        elif result.outcome in rules.THEY_HIT and 0 < _sixes_to_grab(self.game, self.foe) <= sixes:
            meaning = "you are grabbed" if self.foe else "enough for a claw to grab"
            result.steps.append(f"{plural(sixes, 'six', 'sixes')}: {meaning}")
            result.details["grabbed"] = bool(self.foe)
        webs = [each for each in self.their_attacks if each.web_strength and self.distance <= each.reach]
        if webs and rolled in rules.THEY_HIT:
            result.steps.append("If it threw a web, you are held and take no damage")

    def offer_their_damage(self, result: Result, plain: str, burning: str, **given: str | int) -> None:
        """Offer one of these two rolls for each attacker that hit, since armor comes off each."""
        foe = self.foe
        attack = self.theirs
        bugs = self.against["bugs"]
        for number in range(1, bugs + 1) if result.outcome in rules.THEY_HIT else ():
            offer = Offer("Roll their damage", burning if attack.burns else plain, dict(given))
            if foe and attack.sixes_to_grab and self.against["grabbed"] and number == 1:
                offer.label = f"Roll damage: {foe['name']}'s rend"
                offer.inputs["dice"] = attack.rend
            elif foe and attack.damage:
                offer.label = f"Roll damage: {foe['name']}'s {attack.name if attack.weapon else attack.name.lower()}"
                offer.inputs["dice"] = attack.id if attack.weapon else foe["id"]
            if bugs > 1:
                offer.label += f", {number} of {bugs}"
            result.next.append(offer)


def our_attack(game: Game, pool: int, weapon: Weapon | None = None) -> Attack:
    """With no weapon named, any range may be long."""
    if weapon:
        return weapon_attack(game, weapon, pool)
    attack = Attack("", "", pool, 0, FARTHEST)
    attack.medium_range = 1
    return attack


@procedure(
    "Exchange", "Both sides roll. More successes hits, a tie hurts both, and no successes hurts nobody.", OUTCOMES
)
@asks(marine_input("attack", "Your pool", "weapon", named=True, start=8), THEIR_CS, BUGS_POOLING)
@asks(Input("weapon", "Your weapon", "entry", kinds=["weapon"], usual=_usual_weapon, follows=["attack"]), OUT_OF_REACH)
@asks(_ARMOR.but(usual=lambda game, values: _kit(game, values)["armor"], follows=["attack"]), LONG_RANGE, GRABBED)
def exchange(
    game: Game,
    roller: RuleDice,
    attack: NamedNumber[Marine],
    weapon: Weapon | None,
    armor: NamedNumber[Armor] | None,
    **against: Unpack[Opposition],
) -> Result:
    sides = roller.once(lambda: Sides(game, our_attack(game, attack.value, weapon), against))
    result = sides.roll(roller, attack.entry["name"] if attack.entry else "You")
    if result.outcome in rules.WE_HIT:
        result.next.append(_our_damage(game, weapon, attack.entry, sides.foe))
    ar: str | int = armor.value if armor else 0
    if armor and armor.entry and not armor.change:
        ar = armor.entry["id"]
    sides.offer_their_damage(result, "force9.damage", "force9.burn", ar=ar)
    return result


def _our_damage(game: Game, weapon: Weapon | None, marine: Marine | None, foe: Foe | None) -> Offer:
    inputs: dict[str, str | int] = {"ar": foe["id"]} if foe else {}
    if weapon is None:
        return Offer("Roll your damage", "force9.damage", inputs)
    inputs["dice"] = weapon["id"]
    if marine and weapon["melee"]:
        inputs["brawn"] = skills.training_of(game, marine).dice("brawn")
    return Offer(f"Roll damage: {weapon['name']}", "force9.burn" if weapon["burns"] else "force9.damage", inputs)


@procedure(
    "Claw and grab",
    "An exchange as a Warrior sees it: a hit with enough sixes also grabs.",
    [("grabbed", "Hit and grabbed"), ("hit", "Hit, but not grabbed"), ("miss", "The claws miss")],
)
@asks(pool_input("cs", "Bug's CS", kinds=["bug"], field="cs", named=True, start="warrior"))
@asks(marine_input("marine", "Marine's pool", start=8), BUGS_POOLING)
def grab(game: Game, roller: RuleDice, cs: NamedNumber[Bug], marine: int, bugs: int) -> Result:
    bug = cs.entry
    needed = roller.once(_sixes_to_grab, game, bug)
    if not needed:
        raise InputError(f"{bug['name'] if bug else 'No Bug here'} has no grab.")
    claws = roller.pool("Claws", cs.value * bugs)
    dodge = roller.pool("Marine", marine)
    outcome = "miss"
    if opposed(game, claws, dodge) in rules.WE_HIT:
        outcome = "grabbed" if claws.has(needed, rules.SIDES) else "hit"
    roller.conclude(outcome)
    sixes = plural(claws.count(rules.SIDES), "six", "sixes")
    result = Result("", outcome=outcome, steps=[score_line(game, claws, dodge), f"{sixes}, and a grab needs {needed}"])
    if bug and outcome != "miss":
        result.next.append(Offer("Roll claw damage", "force9.damage", {"dice": bug["id"], "ar": "composite"}))
    return result


@calculator(
    "Laser charges", "What a beam of some width costs, and how long the cell takes to regain it.", unit="charges"
)
@asks(WIDTH, Input("weapon", "Weapon", "entry", kinds=["weapon"], field="recharge", default="vx-80", advanced=True))
def laser(game: Game, width: int, weapon: Weapon) -> Result:
    beam = weapon_attack(game, weapon)
    charges = beam.cost(game, width=width)
    wait = (charges + beam.recharge - 1) // beam.recharge
    shape = f"A cone {width} m wide costs {charges - 1} more than a tight beam" if width else "A tight beam"
    steps = [shape, f"The cell regains that in {plural(wait, 'idle round')}"]
    return Result(plural(charges, "charge"), total=charges, steps=steps)
