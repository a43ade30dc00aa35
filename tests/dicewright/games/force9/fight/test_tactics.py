"""Fights that play themselves."""

from collections import Counter

import pytest

from dicewright import LimitError, SeededSource
from dicewright.games.force9.character import Character
from dicewright.games.force9.fight import Fight
from tests.dicewright.games.force9.table import damage, dice, edited, odds, pool

SQUAD = ("okafor", "capone", "reyes", "lindqvist", "tanaka", "mbeki")


def fight_of(game, marines, bugs, **switches):
    fight = Fight(game, switches)
    for name in marines:
        fight.add(name, side=0)
    for name, count in bugs.items():
        fight.add(name, count, side=1)
    return fight


def declared(fight):
    fight.act("suggest", source=SeededSource(1))
    return {blow.fighter.id: (blow.attack.id, [target.id for target in blow.targets]) for blow in fight.declared()}


def tally(fight, count):
    source, fight.logging = SeededSource(count), False
    return Counter(fight.copy().play(source) for _ in range(count))


def within_margin(hits, count, chance):
    return abs(hits / count - chance) <= 3 * (chance * (1 - chance) / count) ** 0.5


def test_capone_against_a_warrior_is_the_standard_duel(game):
    exact = fight_of(game, ["capone"], {"warrior": 1}, ammunition=False).exact()
    assert [chance for _, chance in exact.items()] == [
        odds(game, "duel", attack=8, body=9).chance(outcome)
        for outcome in ("marine_wins", "bug_wins", "both_die", "stalemate")
    ]


@pytest.mark.parametrize(
    ("first", "second", "sixes"),
    [("capone", "warrior", 4), ("reyes", "warrior", 4), ("lindqvist", "warrior", 1), ("warrior", "lindqvist", 1)],
)
def test_simulated_duels_agree_with_the_exact_ones(game, first, second, sixes):
    claw, *others = game.entry("warrior")["attacks"]
    # With a feeble claw that grabs easily, the duel turns on holds and rends.
    claw = claw if sixes == claw["sixes"] else claw | {"sixes": sixes, "damage": 3}
    fight = fight_of(
        edited(edited(game, "warrior", attacks=[claw, *others]), "mkii", damage=1),
        [first],
        {second: 1},
        ammunition=False,
    )
    played = tally(fight, 3000)
    assert all(within_margin(played[outcome], 3000, float(chance)) for outcome, chance in fight.exact().items())


@pytest.mark.parametrize(
    ("bugs", "switches"),
    [
        ({"warrior": 2}, {"ammunition": False}),
        ({"warrior": 1}, {"ammunition": False, "distance": 12}),
        ({"spinner": 1}, {"ammunition": False}),
    ],
)
def test_only_a_plain_duel_has_exact_odds(game, bugs, switches):
    assert fight_of(game, ["capone"], bugs, **switches).exact() is None


def test_counted_ammunition_bars_exact_odds_only_if_the_duel_could_outlast_it(game):
    fight = fight_of(game, ["capone"], {"warrior": 1})
    assert fight.exact().items() == fight_of(game, ["capone"], {"warrior": 1}, ammunition=False).exact().items()
    fight.combatants[0].shots["m250"] = 10
    assert fight.exact() is None


@pytest.mark.parametrize(("warriors", "low", "high"), [(3, 0.97, 1), (4, 0.70, 0.86), (6, 0, 0.04)])
def test_rolled_riflemen_do_about_as_well_as_a_separate_simulation_found(game, warriors, low, high):
    """It had them beat three Warriors almost always, four 78% of the time, and six 1%."""
    source, wins = SeededSource(warriors), 0
    for _ in range(200):
        fight = fight_of(game, [], {"warrior": warriors}, grabs=False)
        for _ in range(6):
            marine = Character.blank(game)
            marine.state["scores"] = {id: sum(source.roll(2, 6)) + 2 for id in marine.state["scores"]}
            marine.state |= {"skills": {"gun-combat": 5}, "weapons": ["m250"]}
            fight.add_character(marine)
        wins += fight.play(source) == "won"
    assert low <= wins / 200 <= high


@pytest.mark.parametrize("seed", range(8))
def test_the_log_and_the_trackers_steps_change_nothing(game, seed):
    quiet = fight_of(game, SQUAD, {"warrior": 3, "spinner": 6, "winged": 3}, distance=6 * seed, tails=seed % 2)
    told, stepped, source = quiet.copy(), quiet.copy(), SeededSource(seed)
    quiet.logging = False
    assert quiet.play(SeededSource(seed)) == told.play(SeededSource(seed))
    while stepped.outcome() is None:
        stepped.act("suggest", source=source) if stepped.undeclared() else None
        stepped = Fight.load(game, stepped.save())
        stepped.act("finish", source=source)
    states = [[each.save() for each in fight.combatants] for fight in (quiet, told, stepped)]
    assert states[0] == states[1] == states[2]
    assert (quiet.log, told.log[0][0], told.log[-1][0]) == ([], 1, told.round - 1)


def test_a_copy_has_every_attribute_and_shares_no_state(game):
    fight = fight_of(game, SQUAD, {"warrior": 4})
    declared(fight)
    before, twin = fight.save(), fight.copy()
    assert [vars(each) for each in twin.combatants] == [vars(each) for each in fight.combatants]
    twin.play(SeededSource(1))
    assert fight.save() == before


def test_sides_spread_evenly(game):
    blows = declared(fight_of(game, SQUAD[:2], {"spinner": 4}, webs=False))
    assert blows == {1: ("m250", [3, 5]), 2: ("m250", [4, 6])} | {bug: ("bite", [2 - bug % 2]) for bug in (3, 4, 5, 6)}


def test_nobody_fires_a_burst_whose_roll_would_be_shared(game):
    assert declared(fight_of(game.with_options({"burst": "shared"}), ["capone"], {"spinner": 2}))[1] == ("m250", [2])


@pytest.mark.parametrize(("swarms", "victims"), [(True, 2), (False, 6)])
def test_a_swarm_goes_three_to_one(game, swarms, victims):
    blows = declared(fight_of(game, SQUAD, {"winged": 6}, swarms=swarms))
    assert len({targets[0] for attack, targets in blows.values() if attack == "claw"}) == victims


@pytest.mark.parametrize(
    ("marine", "switches", "weapon"),
    [
        ("capone", {}, "m250"),
        ("capone", {"distance": 20}, "m250-g"),
        ("reyes", {}, "vx-80"),
        ("reyes", {"aboard_ship": True}, "p110"),
    ],
)
def test_a_marine_picks_the_best_safe_weapon(game, marine, switches, weapon):
    assert declared(fight_of(game, [marine], {"warrior": 1}, **switches))[1][0] == weapon


def test_an_empty_rifle_is_reloaded_when_the_pistol_would_not_do(game):
    for bug, weapon in (("warrior", None), ("spinner", "p110")):
        fight = fight_of(game, ["capone"], {bug: 1})
        fight.combatant(1).shots["m250"] = 0
        assert declared(fight).get(1, [None])[0] == weapon
        assert fight.combatant(1).shots["m250"] == (0 if weapon else 30)


def test_one_spinner_webs_while_the_next_bites(game):
    blows = declared(fight_of(game, ["capone"], {"spinner": 2}))
    assert [blows[2][0], blows[3][0]] == ["thrown-web", "bite"]


def test_two_who_charge_each_other_meet(game):
    fight = fight_of(game, ["warrior"], {"warrior": 1}, distance=15)
    fight.step(SeededSource(1))
    assert [each.place for each in fight.combatants] == [3, 3]


def test_a_fight_that_nobody_can_win_is_a_stalemate_at_once(game):
    walls = edited(edited(game, "composite", ar=99), "warrior", ar=99)
    hopeless = fight_of(walls, ["capone"], {"warrior": 1})
    assert (hopeless.play(SeededSource(1)), hopeless.round) == ("stalemate", 1)
    assert fight_of(walls, ["reyes"], {"warrior": 1}).play(SeededSource(1)) == "won"


def test_rounds_are_limited(game):
    fight = fight_of(game, ["capone"], {"spinner": 1}, distance=2000)
    assert (fight.play(SeededSource(1), rounds=5), fight.round) == ("stalemate", 6)
    with pytest.raises(LimitError, match="1 to 200 rounds"):
        fight.play(SeededSource(1), rounds=201)


@pytest.mark.parametrize(("in_the_rules", "switches", "caught"), [(2, {}, 1), (1, {}, 4), (1, {"spacing": 5}, 0)])
def test_a_blast_catches_bugs_by_the_rules_spacing_unless_the_fight_has_its_own(game, in_the_rules, switches, caught):
    spaced = edited(game, "rules", spacing=in_the_rules)
    fight = fight_of(spaced, ["capone"] * 6, {"warrior": 6}, distance=12, **switches)
    assert declared(fight)[1] == ("m250-g", [7])
    assert len(fight.declared()[0].caught) == caught


def test_an_armed_colonist_shoots_back_from_afar_and_is_worth_no_exp(game):
    fight = fight_of(game, ["okafor"], {"armed-colonist": 1}, distance=150)
    okafor, colonist = fight.combatants
    fight.step(dice(pool(7, 1), pool(3, 1), damage(6, 7), damage(4, 11)))
    assert (okafor.body, colonist.body, colonist.shots) == (6, 0, {"p110": 19})
    assert okafor.exp == 8


def test_spinners_declare_before_they_see_who_tears_free(game):
    fight = fight_of(game, ["capone"], {"spinner": 1})
    fight.act("adjust", {"webbed": True}, who=1)
    fight.act("suggest", source=dice(pool(3, 1), pool(4, 0)))
    assert (fight.combatant(1).web, [blow.attack.id for blow in fight.declared()]) == (0, ["bite"])


def test_capone_against_three_spinners_does_as_a_separate_simulation_found(game):
    assert within_margin(tally(fight_of(game, ["capone"], {"spinner": 3}), 3000)["won"], 3000, 0.684)


def test_nobody_fires_a_blast_at_a_bug_that_has_reached_a_friend(game):
    fight = fight_of(game, ["capone", "okafor"], {"warrior": 1}, distance=20)
    fight.act("adjust", {"place": 20}, who=2)
    assert declared(fight)[1][0] == "m250"
