"""What a hit does: damage less armor, to one target, to several, or round after round."""

from __future__ import annotations

import dicewright
from dicewright.dice.results import plural
from dicewright.errors import InputError
from dicewright.games.force9 import rules
from dicewright.games.force9.rolls.exchange import FOES, exchange_work, marine_input
from dicewright.games.force9.rolls.pools import (
    damage_odds,
    pool_input,
    pool_odds,
    roll_damage,
    roll_pool,
    successes_text,
)
from dicewright.limits import MAX_DICE, too_many_dice
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.results import Group
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.procedure import Values

COVER = Input("cover", "Behind cover", "bool", help="Counts against ranged attacks")
IGNORES_ARMOR = Input("ignores_armor", "Ignores armor", "bool", advanced=True)
WOUND_INPUTS = [
    Input("damage", "Damage rolled", low=0, high=999, start=12),
    COVER,
    Input("ignores_armor", "Ignores armor", "bool"),
]


def _dice_of(entry: Entry) -> int | None:
    attack = rules.main_attack(entry) if entry["kind"] == "bug" else entry
    return attack["damage"] if attack else None


def damage_input() -> Input:
    return pool_input("dice", "Damage dice", kinds=["weapon", "bug"], field=_dice_of, start="m250")


def ar_input(default: int | str = 0) -> Input:
    return pool_input("ar", "Target's AR", kinds=["bug", "human", "armor"], field="ar", default=default)


def _ignored(values: Values) -> bool:
    return bool(values.get("ignores_armor") or (values["dice_entry"] or {}).get("ignores_armor"))


def _ar(game: GameData, values: Values) -> int:
    weapon = values["dice_entry"]
    close = weapon and (
        weapon["melee"] if weapon["kind"] == "weapon" else not (rules.main_attack(weapon) or {})["range"]
    )
    return rules.protection(game, values["ar"], bool(values.get("cover") and not close), _ignored(values))


def _armor_step(damage: int, ar: int, values: Values) -> str:
    if _ignored(values):
        return "Armor and cover are ignored"
    cover = f" ({values['ar']} + {ar - values['ar']} for cover)" if ar > values["ar"] else ""
    return f"{damage} − AR {ar}{cover} " + (f"= {damage - ar}" if damage >= ar else "leaves nothing")


def _lost(total: int) -> str:
    return f"{total} Body lost" if total else "No Body lost"


def _count(values: Values) -> int:
    weapon = values["dice_entry"]
    if values["brawn"] is None:
        return int(values["dice"])
    if weapon and not weapon.get("melee"):
        raise InputError(f"{weapon['name']} adds no Brawn dice. Only hand weapons do.")
    return int(values["dice"] + values["brawn"])


def _roll_hit(game: GameData, values: Values, source: Source) -> Result:
    weapon, ar = values["dice_entry"], _ar(game, values)
    damage, group, working = roll_damage(game, weapon["name"] if weapon else "Damage", _count(values), source)
    total = rules.body_lost(damage, ar)
    steps = [working] + ([_armor_step(damage, ar, values)] if ar or values["ar"] else [])
    if weapon and weapon.get("melee") and values["brawn"] is None:
        steps.append("No Brawn dice were given to add")
    body = (values["ar_entry"] or {}).get("body")
    kills = ": enough to kill outright" if body and total >= body else ""
    return Result(_lost(total) + kills, total=total, groups=[group], steps=steps, details={"damage": damage, "ar": ar})


def _body(values: Values) -> int:
    body = values["body"] or (values["ar_entry"] or {}).get("body")
    if not body:
        raise InputError("Give each target's Body, or name a Bug as the target.")
    return int(body)


def _opposed(game: GameData, values: Values) -> bool:
    """Whether the burst starts with its exchange, and not with every target hit."""
    weapon = values["dice_entry"]
    if weapon and weapon["kind"] == "weapon" and not weapon["automatic"] and values["targets"] > 1:
        raise InputError(f"{weapon['name']} has no automatic fire. Everyone in an area takes one whole damage roll.")
    if (values["attack"] is None) != (values["defense"] is None):
        raise InputError("Give both pools to roll the exchange too, or neither to start from a hit.")
    return values["attack"] is not None


def _wounds(game: GameData, values: Values, damage: int, hit: int) -> list[int]:
    ar = _ar(game, values)
    return [rules.body_lost(share, ar) for share in rules.burst_shares(damage, hit, game.option("burst") == "shared")]


def _kills(game: GameData, values: Values, damage: int, hit: int) -> int:
    body = _body(values)
    return len([lost for lost in _wounds(game, values, damage, hit) if lost >= body])


def _roll_burst(game: GameData, values: Values, source: Source) -> Result:
    hit, body = values["targets"], _body(values)
    groups: list[Group] = []
    steps, wounds, kills = [], [], 0
    if _opposed(game, values):
        ours, our_dice = roll_pool(game, "You", values["attack"], source)
        theirs, their_dice = roll_pool(game, "Opponents", values["defense"], source)
        hit, groups = rules.targets_hit(ours, theirs, hit), [our_dice, their_dice]
        steps.append(f"{successes_text(ours)} against {theirs}: {plural(hit, 'target')} hit")
    if hit:
        damage, group, working = roll_damage(game, "Damage", values["dice"], source)
        wounds, kills = _wounds(game, values, damage, hit), _kills(game, values, damage, hit)
        how = "The targets share it" if game.option("burst") == "shared" else "Each target takes it all"
        losses = ", ".join([str(lost) for lost in wounds])
        groups.append(group)
        steps += [working, f"{how}, less AR {_ar(game, values)}: they lose {losses} of {body} Body"]
    verdict = f"{kills} of {values['targets']} killed"
    return Result(verdict, total=kills, groups=groups, steps=steps, details={"wounds": wounds}, options=["burst"])


def _burst_odds(game: GameData, values: Values) -> Distribution:
    from dicewright.probability.distribution import Distribution

    targets = values["targets"]
    hit = Distribution.certain(targets)
    if _opposed(game, values):
        ours, theirs = pool_odds(game, values["attack"]), pool_odds(game, values["defense"])
        hit = ours.combine(theirs, lambda first, second: rules.targets_hit(first, second, targets))
    return damage_odds(game, values["dice"]).combine(hit, lambda damage, count: _kills(game, values, damage, count))


def _burst_work(game: GameData, values: Values) -> int:
    cases = (2 * values["dice"] + 1) * (1 if values["attack"] is None else values["targets"] + 1)
    return int(cases * (2 + values["targets"] // 4) + 2 * exchange_work(values["attack"] or 0, values["defense"] or 0))


def _duration(game: GameData, values: Values) -> str:
    weapon = values["dice_entry"] or game.entry("mkii", "weapon")
    return str(weapon["burns"])


def _ar_against_fire(game: GameData, values: Values) -> int:
    """Cover stops only the hit itself."""
    return rules.protection(game, values["ar"], ignored=_ignored(values))


def _roll_burn(game: GameData, values: Values, source: Source) -> Result:
    duration = dicewright.roll(_duration(game, values), source=source)
    rounds, total = max(1, duration.total or 0), 0
    if rounds * max(1, values["dice"]) > MAX_DICE:
        raise too_many_dice()
    groups, steps = list(duration.groups), [f"It burns for {plural(rounds, 'round')}, counting the hit"]
    for number in range(1, rounds + 1):
        damage, group, _ = roll_damage(game, f"Round {number}", values["dice"], source)
        ar = _ar(game, values) if number == 1 else _ar_against_fire(game, values)
        total += rules.body_lost(damage, ar)
        groups.append(group)
        steps.append(f"Round {number}: {_armor_step(damage, ar, values)}")
    return Result(_lost(total) + " in all", total=total, groups=groups, steps=steps, details={"rounds": rounds})


def _burn_odds(game: GameData, values: Values) -> Distribution:
    rounds = dicewright.odds(_duration(game, values)).map(lambda count: max(1, count))
    totals = [damage_odds(game, values["dice"], _ar(game, values))]
    later = damage_odds(game, values["dice"], _ar_against_fire(game, values))
    while len(totals) < rounds.max():
        totals.append(totals[-1] + later)
    return rounds.then(lambda count: totals[count - 1])


def _burn_work(game: GameData, values: Values) -> int:
    size: int = dicewright.odds(_duration(game, values)).max() * (values["dice"] + 1)
    return 12 * size + size**2 // 3 + size**3 // 4000


def _charges(game: GameData, values: Values, source: Source) -> Result:
    weapon, width = values["weapon"], values["width"]
    charges = rules.shots_needed(game, weapon, width=width)
    wait = (charges + weapon["recharge"] - 1) // weapon["recharge"]
    beam = f"1 + {charges - 1} for a cone {width} m wide" if width else "A tight beam"
    return Result(plural(charges, "charge"), total=charges, steps=[beam, f"Regained in {plural(wait, 'idle round')}"])


DAMAGE = Procedure(
    "force9.damage",
    "Damage",
    "Read each die on the damage table, add them up, and take off the target's AR.",
    [
        damage_input(),
        ar_input(),
        COVER,
        pool_input("brawn", "Brawn dice", optional=True, advanced=True, help="Added to a hand weapon"),
        IGNORES_ARMOR,
    ],
    roll=_roll_hit,
    odds=lambda game, values: damage_odds(game, _count(values), _ar(game, values)),
    unit="Body lost",
    work=lambda game, values: 6 * _count(values),
)
BURST = Procedure(
    "force9.burst",
    "Burst",
    "One damage roll against several targets. Give both pools to roll the exchange first.",
    [
        damage_input(),
        ar_input(default="spinner"),
        Input("body", "Each target's Body", optional=True, low=1, high=200, kinds=FOES, field="body", advanced=True),
        Input("targets", "Targets", default=2, low=1, high=30),
        marine_input("attack", "Your pool", optional=True, advanced=True),
        pool_input("defense", "Their pooled CS", optional=True, advanced=True),
        COVER,
    ],
    roll=_roll_burst,
    odds=_burst_odds,
    unit="killed",
    work=_burst_work,
)
BURN = Procedure(
    "force9.burn",
    "Burning",
    "An incinerator's hit, and a fresh damage roll less AR for each round that it burns on.",
    [
        pool_input(
            "dice", "Damage dice", kinds=["weapon"], field=lambda each: each["burns"] and each["damage"], start="mkii"
        ),
        ar_input(),
        COVER,
    ],
    roll=_roll_burn,
    odds=_burn_odds,
    unit="Body lost",
    work=_burn_work,
)
LASER = Procedure(
    "force9.laser",
    "Laser charges",
    "What a beam of some width costs, and how long the cell takes to regain it.",
    [
        Input("width", "Width in meters", default=0, low=0, high=100),
        Input("weapon", "Weapon", "entry", kinds=["weapon"], field="recharge", default="vx-80", advanced=True),
    ],
    roll=_charges,
    unit="charges",
    calculates=True,
)
PROCEDURES = [DAMAGE, BURST, BURN, LASER]
