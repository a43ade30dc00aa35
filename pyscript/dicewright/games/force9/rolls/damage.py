"""What a hit does: damage less armor, to one target, to several, or round after round."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.attacks import main_attack, weapon_attack
from dicewright.games.force9.entries import WEAPONS
from dicewright.games.force9.rolls.exchange import marine_input
from dicewright.games.force9.rolls.hand_odds import damage_odds
from dicewright.games.force9.rolls.pools import FOES, opposed, pool_input, score_line, successes
from dicewright.rules import MAX_DICE, Input, InputError, Procedure, Result, either, odds, plural, too_many_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NotRequired, TypedDict

    from dicewright.games.force9.entries import Armor, Bug, Foe, Weapon
    from dicewright.rules import Distribution, GameData, RuleDice

    class HitValues(TypedDict):
        dice: int
        dice_entry: Weapon | Bug | None
        ar: int
        ar_entry: Foe | Armor | None
        cover: bool
        ignores_armor: NotRequired[bool]

    class DamageValues(HitValues):
        brawn: int | None

    class BurstValues(HitValues):
        body: int | None
        targets: int
        attack: int | None
        defense: int | None

    class LaserValues(TypedDict):
        width: int
        weapon: Weapon


def _damage_dice(entry: Weapon | Bug) -> int | None:
    return entry["damage"] if entry["kind"] == "weapon" else main_attack(entry).damage or None


def _weapon(values: HitValues) -> Weapon | None:
    entry = values["dice_entry"]
    return entry if entry and entry["kind"] == "weapon" else None


def _ignores_armor(values: HitValues) -> bool:
    weapon = _weapon(values)
    return bool(values.get("ignores_armor") or (weapon and weapon["ignores_armor"]))


def _is_ranged(values: HitValues) -> bool:
    """Whether cover can count. Of a bare number of dice, only the player knows."""
    entry = values["dice_entry"]
    if entry is None:
        return True
    return not entry["melee"] if entry["kind"] == "weapon" else main_attack(entry).reach > 0


def _ar(game: GameData, values: HitValues) -> int:
    return rules.protection(game, values["ar"], values["cover"] and _is_ranged(values), _ignores_armor(values))


def _target_body(game: GameData, values: HitValues) -> int | None:
    target = values["ar_entry"]
    return target["body"] if target and target["kind"] != "armor" else None


def roll_damage(game: GameData, dice: RuleDice, label: str, count: int) -> int:
    return dice.pool(label, count).score(dice.once(rules.damage_points, game))


def _sum_line(game: GameData, dice: RuleDice) -> str:
    """The damage dice that were rolled last, added up."""
    table = rules.damage_points(game)
    points = [table[face - 1] for face in dice.groups[-1].faces]
    working = " + ".join([str(each) for each in points]) + " = " if len(points) > 1 else ""
    return f"{working}{sum(points)} damage"


def _armor_line(damage: int, ar: int, values: HitValues) -> str:
    if _ignores_armor(values):
        return "Armor and cover are ignored"
    cover = f" ({values['ar']} + {ar - values['ar']} for cover)" if ar > values["ar"] else ""
    left = f"= {damage - ar}" if damage >= ar else "leaves nothing"
    return f"{damage} − AR {ar}{cover} {left}"


def _lost(total: int) -> str:
    return f"{total} Body lost" if total else "No Body lost"


def _adds_brawn(game: GameData, values: HitValues) -> bool:
    weapon = _weapon(values)
    return values["dice_entry"] is None or bool(weapon and weapon["melee"])


def _damage(game: GameData, values: DamageValues, dice: RuleDice) -> Result | int:
    entry = values["dice_entry"]
    if entry and values["brawn"] is not None and not _adds_brawn(game, values):
        raise InputError(f"{entry['name']} adds no Brawn dice. Only hand weapons do.")
    ar = dice.once(_ar, game, values)
    damage = roll_damage(game, dice, entry["name"] if entry else "Damage", values["dice"] + (values["brawn"] or 0))
    lost = rules.body_lost(damage, ar)
    if dice.for_odds:
        return lost
    result = Result(_lost(lost), total=lost, steps=[_sum_line(game, dice)], details={"damage": damage, "ar": ar})
    if ar or values["ar"]:
        result.steps.append(_armor_line(damage, ar, values))
    if entry and values["brawn"] is None and _adds_brawn(game, values):
        result.steps.append("No Brawn dice were given to add")
    if 0 < (_target_body(game, values) or 0) <= lost:
        result.verdict += ": enough to kill outright"
    return result


def _targets_hit(dice: RuleDice, game: GameData, values: BurstValues) -> tuple[int, str]:
    """How many targets a burst's exchange hits and, unless it is for the odds, a line that says so."""
    ours = dice.pool("You", values["attack"] or 0)
    theirs = dice.pool("Opponents", values["defense"] or 0)
    hit = min(successes(game, ours), values["targets"]) if opposed(game, ours, theirs) in rules.WE_HIT else 0
    return hit, "" if dice.for_odds else f"{score_line(game, ours, theirs)}: {plural(hit, 'target')} hit"


def _burst(game: GameData, values: BurstValues, dice: RuleDice) -> Result | int:
    weapon = _weapon(values)
    body = values["body"]
    if body is None:
        raise InputError("Give each target's Body, or name a Bug as the target.")
    if weapon and not weapon["automatic"] and values["targets"] > 1:
        raise InputError(f"{weapon['name']} has no automatic fire. Everyone in an area takes one whole damage roll.")
    if (values["attack"] is None) != (values["defense"] is None):
        raise InputError("Give both pools to roll the exchange too, or neither to start from a hit.")
    hit, line = (values["targets"], "") if values["attack"] is None else dice.part(_targets_hit, game, values)
    ar = dice.once(_ar, game, values)
    shared = game.option("burst") == "shared"
    shares = rules.burst_shares(roll_damage(game, dice, "Damage", values["dice"]), hit, shared) if hit else []
    wounds = [rules.body_lost(share, ar) for share in shares]
    kills = len([lost for lost in wounds if lost >= body])
    if dice.for_odds:
        return kills
    steps = [line] if line else []
    if hit:
        steps += [_sum_line(game, dice), _burst_line(wounds, ar, body, shared)]
    verdict = f"{kills} of {values['targets']} killed"
    return Result(verdict, total=kills, steps=steps, details={"wounds": wounds}, options=["burst"])


def _burst_line(wounds: list[int], ar: int, body: int, shared: bool) -> str:
    if not shared:
        return f"Each target takes it all, and after AR {ar} loses {wounds[0]} Body, with {body} to lose"
    losses = either([str(lost) for lost in wounds], "and")
    return f"The targets share it, and after AR {ar} lose {losses} Body, with {body} each to lose"


def _duration(game: GameData, values: HitValues) -> str:
    return (_weapon(values) or WEAPONS.entry(game, "mkii"))["burns"] or "1"


def _ar_against_fire(game: GameData, values: HitValues) -> int:
    """Cover stops only the hit itself."""
    return rules.protection(game, values["ar"], ignored=_ignores_armor(values))


def _burn(game: GameData, values: HitValues, dice: RuleDice) -> Result:
    rounds = max(1, dice.roll("", _duration(game, values)).total())
    if rounds * max(1, values["dice"]) > MAX_DICE:
        raise too_many_dice()
    lost = 0
    steps = [f"It burns for {plural(rounds, 'round')}, counting the hit"]
    for number in range(1, rounds + 1):
        damage = roll_damage(game, dice, f"Round {number}", values["dice"])
        ar = _ar(game, values) if number == 1 else _ar_against_fire(game, values)
        lost += rules.body_lost(damage, ar)
        steps.append(f"Round {number}: {_armor_line(damage, ar, values)}")
    return Result(_lost(lost) + " in all", total=lost, steps=steps, details={"rounds": rounds})


def _burn_odds(game: GameData, values: Any) -> Distribution:
    """By hand, since the rule has a branch for every run of six damage rolls."""
    rounds = odds(_duration(game, values)).map(lambda count: max(1, count))
    totals = [damage_odds(game, values["dice"], _ar(game, values))]
    later = damage_odds(game, values["dice"], _ar_against_fire(game, values))
    while len(totals) < rounds.max():
        totals.append(totals[-1] + later)
    return rounds.then(lambda count: totals[count - 1])


def _burn_work(game: GameData, values: Any) -> int:
    size: int = odds(_duration(game, values)).max() * (values["dice"] + 1)
    return 12 * size + size**2 // 3 + size**3 // 4000


def _laser(game: GameData, values: LaserValues, dice: RuleDice) -> Result:
    laser = weapon_attack(game, values["weapon"])
    charges = laser.cost(game, width=values["width"])
    wait = (charges + laser.recharge - 1) // laser.recharge
    beam = (
        f"A cone {values['width']} m wide costs {charges - 1} more than a tight beam"
        if values["width"]
        else "A tight beam"
    )
    steps = [beam, f"The cell regains that in {plural(wait, 'idle round')}"]
    return Result(plural(charges, "charge"), total=charges, steps=steps)


COVER = Input("cover", "Behind cover", "bool", help="Counts against ranged attacks")
IGNORES_ARMOR = Input("ignores_armor", "Ignores armor", "bool", advanced=True)
DAMAGE_DICE = pool_input("dice", "Damage dice", kinds=["weapon", "bug"], field=_damage_dice, start="m250")
FIRE_DICE = pool_input(
    "dice", "Damage dice", kinds=["weapon"], field=lambda each: each["burns"] and each["damage"], start="mkii"
)
TARGET_AR = pool_input("ar", "Target's AR", kinds=FOES + ("armor",), field="ar", default=0)

DAMAGE = Procedure(
    "force9.damage",
    "Damage",
    "Read each die on the damage table, add them up, and take off the target's AR.",
    [
        DAMAGE_DICE,
        TARGET_AR,
        COVER,
        pool_input("brawn", "Brawn dice", optional=True, help="Added to a hand weapon", applies=_adds_brawn),
        Input("ignores_armor", "Ignores armor", "bool", advanced=True, follows=["dice"]),
    ],
    rule=_damage,
    unit="Body lost",
)
BURST = Procedure(
    "force9.burst",
    "Burst",
    "One damage roll against several targets. Give both pools to roll the exchange first.",
    [
        DAMAGE_DICE,
        pool_input("ar", "Target's AR", kinds=FOES + ("armor",), field="ar", default="spinner"),
        Input(
            "body", "Each target's Body", low=1, high=200, kinds=FOES, field="body", usual=_target_body, follows=["ar"]
        ),
        Input("targets", "Targets", default=2, low=1, high=30),
        marine_input("attack", "Your pool", optional=True, advanced=True),
        pool_input("defense", "Their pooled CS", optional=True, advanced=True),
        COVER,
    ],
    rule=_burst,
    unit="killed",
)
BURN = Procedure(
    "force9.burn",
    "Burning",
    "An incinerator's hit, and a fresh damage roll less AR for each round that it burns on.",
    [FIRE_DICE, TARGET_AR, COVER],
    rule=_burn,
    odds=_burn_odds,
    work=_burn_work,
    unit="Body lost",
)
LASER = Procedure(
    "force9.laser",
    "Laser charges",
    "What a beam of some width costs, and how long the cell takes to regain it.",
    [
        Input("width", "Width in meters", default=0, low=0, high=100),
        Input("weapon", "Weapon", "entry", kinds=["weapon"], field="recharge", default="vx-80", advanced=True),
    ],
    rule=_laser,
    unit="charges",
    calculates=True,
)
PROCEDURES = [DAMAGE, BURST, BURN, LASER]
