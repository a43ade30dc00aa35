"""What a hit does: damage less armor, to one target, to several, or round after round."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.attacks import FARTHEST, Attack, main_attack, weapon_attack
from dicewright.games.force9.rolls.inputs import FOES, body_input, marine_input, pool_input
from dicewright.games.force9.rules import damage_odds, opposed, score_line, successes
from dicewright.rules import MAX_DICE, Input, InputError, Result, asks, either, odds, plural, procedure, too_many_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.attacks import Foe
    from dicewright.games.force9.game_types import Armor, Bug, Game, Weapon
    from dicewright.rules import Distribution, NamedNumber, RuleDice

    Dice = NamedNumber[Weapon | Bug]
    Target = NamedNumber[Foe | Armor]


def _damage_dice(entry: Weapon | Bug) -> int | None:
    return entry["damage"] if entry["kind"] == "weapon" else main_attack(entry).damage or None


def _adds_brawn(entry: Weapon | Bug | None) -> bool:
    return entry is None or (entry["kind"] == "weapon" and bool(entry["melee"]))


def _body_of(target: Foe | Armor | None) -> int | None:
    return target["body"] if target and target["kind"] != "armor" else None


COVER = Input("cover", "Behind cover", "bool", help="Counts against ranged attacks")
IGNORES_ARMOR = Input("ignores_armor", "Ignores armor", "bool", advanced=True)
DAMAGE_DICE = pool_input("dice", "Damage dice", kinds=["weapon", "bug"], field=_damage_dice, named=True, start="m250")
FIRE_DICE = DAMAGE_DICE.but(kinds=["weapon"], field=lambda each: each["burns"] and each["damage"], start="mkii")
TARGET_AR = pool_input("ar", "Target's AR", kinds=FOES + ("armor",), field="ar", named=True, default=0)
_BRAWN = pool_input("brawn", "Brawn dice", optional=True, help="Added to a hand weapon")
_BODY = body_input("body", "Each target's Body", kinds=FOES, field="body", follows=["ar"])


def named_attack(game: Game, dice: Dice, brawn: int | None = None) -> Attack:
    """The attack behind some damage dice. Of a bare number, only the player knows whether cover counts."""
    entry = dice.entry
    attack = Attack("", "Damage", 0, 0, FARTHEST)
    if entry:
        if brawn is not None and not _adds_brawn(entry):
            raise InputError(f"{entry['name']} adds no Brawn dice. Only hand weapons do.")
        attack = weapon_attack(game, entry) if entry["kind"] == "weapon" else main_attack(entry)
        attack.name = entry["name"]
        attack.lacks_brawn = brawn is None and _adds_brawn(entry)
    attack.damage = dice.value + (brawn or 0)
    return attack


def _armor_line(attack: Attack, damage: int, own_ar: int, ar: int) -> str:
    if attack.ignores_armor:
        return "Armor and cover are ignored"
    cover = f" ({own_ar} + {ar - own_ar} for cover)" if ar > own_ar else ""
    left = f"= {damage - ar}" if damage >= ar else "leaves nothing"
    return f"{damage} − AR {ar}{cover} {left}"


def roll_damage(game: Game, roller: RuleDice, label: str, count: int) -> int:
    return roller.pool(label, count).score(roller.once(rules.damage_points, game))


def _sum_line(game: Game, roller: RuleDice) -> str:
    """The damage dice that were rolled last, added up."""
    table = rules.damage_points(game)
    points = [table[face - 1] for face in roller.groups[-1].faces]
    working = " + ".join([str(each) for each in points]) + " = " if len(points) > 1 else ""
    return f"{working}{sum(points)} damage"


def _lost(total: int) -> str:
    return f"{total} Body lost" if total else "No Body lost"


def roll_hit(game: Game, roller: RuleDice, attack: Attack, target: Target, cover: bool) -> Result:
    ar = attack.ar_faced(game, target.value, cover)
    rolled = roll_damage(game, roller, attack.name, attack.damage)
    lost = roller.conclude(rules.body_lost(rolled, ar))
    result = Result(_lost(lost), total=lost, steps=[_sum_line(game, roller)], details={"damage": rolled, "ar": ar})
    if ar or target.value:
        result.steps.append(_armor_line(attack, rolled, target.value, ar))
    if attack.lacks_brawn:
        result.steps.append("No Brawn dice were given to add")
    if 0 < (_body_of(target.entry) or 0) <= lost:
        result.verdict += ": enough to kill outright"
    return result


@procedure("Damage", "Read each die on the damage table, add them up, and take off the target's AR.", unit="Body lost")
@asks(DAMAGE_DICE, TARGET_AR, COVER, _BRAWN.but(applies=lambda game, values: _adds_brawn(values["dice_entry"])))
@asks(IGNORES_ARMOR.but(follows=["dice"]))
def damage(
    game: Game, roller: RuleDice, dice: Dice, ar: Target, cover: bool, brawn: int | None, ignores_armor: bool
) -> Result:
    attack = roller.once(named_attack, game, dice, brawn)
    attack.ignores_armor = attack.ignores_armor or ignores_armor
    return roll_hit(game, roller, attack, ar, cover)


def _targets_hit(roller: RuleDice, game: Game, attack: int, defense: int, targets: int) -> tuple[int, str]:
    """How many targets a burst's exchange hits and, unless it is for the odds, a line that says so."""
    ours = roller.pool("You", attack)
    theirs = roller.pool("Opponents", defense)
    hit = min(successes(game, ours), targets) if opposed(game, ours, theirs) in rules.WE_HIT else 0
    return hit, "" if roller.for_odds else f"{score_line(game, ours, theirs)}: {plural(hit, 'target')} hit"


@procedure(
    "Burst", "One damage roll against several targets. Give both pools to roll the exchange first.", unit="killed"
)
@asks(DAMAGE_DICE, TARGET_AR.but(default="spinner"), _BODY.but(usual=lambda game, values: _body_of(values["ar_entry"])))
@asks(Input("targets", "Targets", default=2, low=1, high=30))
@asks(marine_input("attack", "Your pool", optional=True, advanced=True))
@asks(pool_input("defense", "Their pooled CS", optional=True, advanced=True), COVER)
def burst(
    game: Game,
    roller: RuleDice,
    dice: Dice,
    ar: Target,
    body: int | None,
    targets: int,
    attack: int | None,
    defense: int | None,
    cover: bool,
) -> Result:
    gun = roller.once(named_attack, game, dice)
    if body is None:
        raise InputError("Give each target's Body, or name a Bug as the target.")
    check_burst(gun, targets)
    if (attack is None) != (defense is None):
        raise InputError("Give both pools to roll the exchange too, or neither to start from a hit.")
    struck, line = (targets, "") if attack is None else roller.part(_targets_hit, game, attack, defense or 0, targets)
    result = roll_burst(game, roller, gun.damage, gun.ar_faced(game, ar.value, cover), body, struck, targets)
    if line:
        result.steps.insert(0, line)
    return result


def check_burst(gun: Attack, targets: int) -> None:
    if gun.weapon and not gun.automatic and targets > 1:
        raise InputError(f"{gun.name} has no automatic fire. Everyone in an area takes one whole damage roll.")


def roll_burst(game: Game, roller: RuleDice, dice: int, ar: int, body: int, struck: int, of: int) -> Result:
    shared = game.option("burst") == "shared"
    shares = rules.burst_shares(roll_damage(game, roller, "Damage", dice), struck, shared) if struck else []
    wounds = [rules.body_lost(share, ar) for share in shares]
    kills = roller.conclude(len([lost for lost in wounds if lost >= body]))
    steps = [_sum_line(game, roller), _burst_line(wounds, ar, body, shared)] if struck else []
    return Result(f"{kills} of {of} killed", total=kills, steps=steps, details={"wounds": wounds}, options=["burst"])


def _burst_line(wounds: list[int], ar: int, body: int, shared: bool) -> str:
    if not shared:
        return f"Each target takes it all, and after AR {ar} loses {wounds[0]} Body, with {body} to lose"
    losses = either([str(lost) for lost in wounds], "and")
    return f"The targets share it, and after AR {ar} lose {losses} Body, with {body} each to lose"


@procedure(
    "Burning",
    "An incinerator's hit, and a fresh damage roll less AR for each round that it burns on.",
    unit="Body lost",
)
@asks(FIRE_DICE, TARGET_AR, COVER)
def burn(game: Game, roller: RuleDice, dice: Dice, ar: Target, cover: bool) -> Result:
    return roll_burn(game, roller, named_attack(game, dice), ar.value, cover)


def roll_burn(game: Game, roller: RuleDice, fire: Attack, own_ar: int, cover: bool) -> Result:
    """Cover stops only the hit itself."""
    first_ar = fire.ar_faced(game, own_ar, cover)
    later_ar = fire.ar_faced(game, own_ar, False)
    duration = (fire.weapon or game.entry("mkii", "weapon"))["burns"] or "1"
    if roller.for_odds:
        roller.conclude(_burn_odds(game, roller, duration, fire.damage, first_ar, later_ar))
    rounds = max(1, roller.roll("", duration).total())
    if rounds * max(1, fire.damage) > MAX_DICE:
        raise too_many_dice()
    lost = 0
    steps = [f"It burns for {plural(rounds, 'round')}, counting the hit"]
    for number in range(1, rounds + 1):
        ar = first_ar if number == 1 else later_ar
        rolled = roll_damage(game, roller, f"Round {number}", fire.damage)
        lost += rules.body_lost(rolled, ar)
        steps.append(f"Round {number}: {_armor_line(fire, rolled, own_ar, ar)}")
    return Result(_lost(lost) + " in all", total=lost, steps=steps, details={"rounds": rounds})


def _burn_odds(game: Game, roller: RuleDice, duration: str, dice: int, first_ar: int, ar: int) -> Distribution:
    """By hand, since the rule has a branch for every run of six damage rolls."""
    rounds = odds(duration).map(lambda count: max(1, count))
    size = rounds.max() * (dice + 1)
    roller.spend(12 * size + size**2 // 3 + size**3 // 4000)
    totals = [damage_odds(game, dice, first_ar)]
    later = damage_odds(game, dice, ar)
    while len(totals) < rounds.max():
        totals.append(totals[-1] + later)
    return rounds.then(lambda count: totals[count - 1])
