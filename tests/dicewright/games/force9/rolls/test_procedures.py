import pytest

from dicewright import InputError, LimitError, SeededSource
from dicewright.games import procedure
from dicewright.games.force9 import PROCEDURES
from dicewright.procedures.form_state import FormState
from tests.dicewright.games.force9.table import damage, edited, odds, pool, roll


def offers(result):
    return [(offer.procedure, offer.inputs) for offer in result.next]


def test_a_test_counts_fives_and_sixes_against_a_named_difficulty(game):
    result = roll(game, "test", [5, 4, 6, 1], dice=4, need="Moderate")
    assert (result.outcome, result.steps) == ("success", ["2 successes on 4 dice, and Moderate needs 2"])
    assert result.groups[0].states == ["counted", "missed", "counted", "missed"]
    assert roll(game, "test", [5, 4, 6, 1], dice=4, need="hard").outcome == "failure"


@pytest.mark.parametrize(
    ("marine", "skill", "dice"),
    [
        ("capone", "gun combat", 8),
        ("capone", "technical", 2),
        ("capone", "brawn", 3),
        ("mbeki", "medical", 8),
        ("okafor", "space craft", 6),
        ("okafor", "ground vehicles", 4),
        ("capone", "ground vehicles", 3),
        ("okafor", "astrophysics", 3),
    ],
)
def test_a_pool_is_level_plus_die_rating_plus_tools_less_unfamiliarity(game, marine, skill, dice):
    assert roll(game, "skill", pool(dice, 2), marine=marine, skill=skill).outcome == "success"
    assert roll(game, "pool", [], marine=marine, skill=skill).total == dice
    assert procedure("force9.pool").odds(game, {"marine": marine, "skill": skill}).outcomes() == [dice]


@pytest.mark.parametrize(
    ("ours", "theirs", "outcome", "offered"),
    [
        (3, 2, "win", ["m250"]),
        (2, 2, "both_hit", ["m250", "warrior"]),
        (0, 0, "nobody_hit", []),
        (0, 1, "lose", ["warrior"]),
    ],
)
def test_whoever_hits_in_an_exchange_is_offered_damage(game, ours, theirs, outcome, offered):
    result = roll(game, "exchange", pool(8, ours) + pool(6, theirs), attack=8, defense="Warrior")
    assert result.outcome == outcome
    against = {"m250": "warrior", "warrior": "composite"}
    assert offers(result) == [("force9.damage", {"dice": dice, "ar": against[dice]}) for dice in offered]


@pytest.mark.parametrize(("bug", "theirs", "told"), [("spinner", 1, True), ("spinner", 0, False), ("winged", 1, False)])
def test_a_hit_by_a_bug_that_throws_webs_says_what_a_web_does(game, bug, theirs, told):
    result = roll(game, "exchange", pool(8, 1) + pool(3, theirs), attack=8, defense=bug)
    assert ("If it threw a web, you are held and take no damage" in result.steps) == told


def test_capones_original_dice_kill_both_spinners_unless_they_share_the_roll(game):
    faces = [4, 5, 6, 3, 2, 2, 5, 3, 1, 2, 5, 3, 6, 2, 4, 2, 5, 3, 6, 1]
    burst = {"attack": "capone", "defense": 6, "dice": "M250", "ar": "spinner"}
    each, shared = roll(game, "burst", faces, **burst), roll(game, "burst", faces, **burst, burst="shared")
    assert (each.total, each.details["wounds"], each.options) == (2, [10, 10], ["burst"])
    assert (shared.total, shared.details["wounds"]) == (0, [4, 4])


def test_a_burst_hits_one_target_for_each_success(game):
    faces = pool(8, 2) + pool(12, 1) + damage(6, 12)
    assert roll(game, "burst", faces, attack=8, defense=12, dice=6, targets=4).total == 2


def test_a_named_marine_rolls_the_skill_of_the_weapon_and_adds_brawn_to_a_knife(game):
    result = roll(game, "exchange", pool(5, 1) + pool(3, 0), attack="capone", weapon="knife", defense="spinner")
    assert offers(result) == [("force9.damage", {"dice": "knife", "ar": "spinner", "brawn": 3})]


def test_pooled_warriors_count_their_sixes_together(game):
    faces = pool(8, 4) + pool(12, 4, sixes=4)
    assert roll(game, "exchange", faces, attack=8, defense="warrior", bugs=2).details["grabbed"]
    assert not roll(game, "exchange", faces, attack=8, defense="winged", bugs=4).details["grabbed"]
    assert roll(game, "grab", pool(6, 4, sixes=4) + pool(8, 5), cs="warrior", marine=8).outcome == "miss"


@pytest.mark.parametrize(
    ("values", "count", "lost"),
    [
        ({"dice": "M250", "ar": "warrior"}, 6, 4),
        ({"dice": "M250", "ar": "warrior", "cover": True}, 6, 2),
        ({"dice": "laser", "ar": "warrior", "cover": True}, 7, 12),
        ({"dice": 7, "ar": 8, "ignores_armor": True}, 7, 12),
        ({"dice": "warrior", "ar": "non-composite", "cover": True}, 8, 7),
        ({"dice": "knife", "brawn": 3, "ar": "spinner", "cover": True}, 5, 10),
        ({"dice": 6, "ar": 20}, 6, 0),
    ],
)
def test_twelve_damage_less_what_protects(game, values, count, lost):
    assert roll(game, "damage", damage(count, 12), **values).total == lost


def test_damage_shows_its_arithmetic(game):
    result = roll(game, "damage", [4, 2, 5, 3, 6, 1], dice="m250", ar="spinner", cover=True)
    assert result.steps == ["2 + 1 + 3 + 2 + 3 + 1 = 12 damage", "12 − AR 4 (2 + 2 for cover) = 8"]


def test_numbers_come_from_the_data(game):
    assert roll(edited(game, "m250", damage=2), "damage", [6, 6], dice="m250").total == 6
    assert roll(edited(game, "rules", success_face=4), "test", [4], dice=1, need=1).outcome == "success"


def test_armor_counts_against_each_round_of_fire(game):
    faces = [3, *damage(5, 11), *damage(5, 7), *damage(5, 15)]
    assert roll(game, "burn", faces, dice="mkii", ar="warrior").total == 3 + 0 + 7


def test_monofilament_spares_the_careful(game):
    assert roll(game, "strands", [5, 5, 6], dice=2).total == 0
    assert roll(game, "strands", [5, 5, 1], dice=2).total == 4
    assert roll(game, "strands", [5], careful=False).total == 20


def test_a_web_holds_on_a_tie(game):
    assert roll(game, "escape", pool(3, 2) + pool(4, 2), dice=3).outcome == "held"
    assert roll(game, "escape", pool(3, 2) + pool(4, 1), dice=3).outcome == "free"


def test_a_sprint_is_told_in_both_units(game):
    assert roll(game, "sprint", pool(5, 5), dice=5).verdict == "Sprints 10.5 m (35 feet)"


def test_each_complication_makes_a_scan_harder(game):
    assert [roll(game, "scan", pool(4, 2), dice=4, complications=count).outcome for count in (1, 2)] == [
        "success",
        "failure",
    ]


def test_an_ambush_can_go_either_way(game):
    found = [roll(game, "ambush", pool(5, 1) + pool(2, seen), stealth="spinner", watch=2).outcome for seen in range(3)]
    assert found == ["hidden", "even", "spotted"]


@pytest.mark.parametrize(
    ("name", "values", "total"),
    [
        ("laser", {}, 1),
        ("laser", {"width": 4}, 5),
        ("exp", {"bug": "warrior", "kills": 2}, 30),
        ("exp", {"bug": "warrior", "shared_by": 2, "level": 3}, 14),
        ("advance", {"buy": "new skill"}, 100),
        ("advance", {"rating": 3}, 30),
        ("advance", {"buy": "improve a characteristic", "rating": 9}, 450),
    ],
)
def test_prices(game, name, values, total):
    assert roll(game, name, **values).total == total


def test_a_duel_rends_after_a_grab_until_the_marine_wins_an_exchange(game):
    grabbed = pool(8, 0) + pool(6, 4, sixes=4) + damage(8, 9)
    rent = pool(8, 1) + pool(6, 1) + damage(6, 13) + damage(12, 12)
    freed = pool(8, 1) + pool(6, 0) + damage(6, 6)
    both_fall = pool(8, 1) + pool(6, 1) + damage(6, 18) + damage(8, 12)
    result = roll(game, "duel", grabbed + rent + freed + both_fall, attack=8)
    assert (result.outcome, result.details) == ("both_die", {"rounds": 4})


def test_an_endless_duel_is_cut_short(game):
    with pytest.raises(LimitError, match="200 rounds"):
        procedure("force9.duel").roll(game, {"attack": 1, "weapon": 3, "armor": 99}, SeededSource(1))


@pytest.mark.parametrize(
    ("name", "values", "message"),
    [
        ("test", {"dice": -1, "need": 1}, "0 to 200"),
        ("test", {"dice": 3}, "need is missing"),
        ("exchange", {"attack": 3, "defence": 3}, "no input"),
        ("damage", {"dice": "m250", "brawn": 2}, "adds no Brawn"),
        ("burst", {"dice": "p110"}, "no automatic fire"),
        ("burst", {"dice": 6, "ar": 2}, "each target's Body"),
        ("burst", {"dice": 6, "attack": 8}, "both pools"),
        ("burn", {"dice": "m250"}, "MKII"),
        ("grab", {"cs": "spinner", "marine": 3}, "Spinner has no grab"),
        ("laser", {"width": 5}, "4 m at most"),
        ("exp", {}, "Body of an enemy"),
        ("advance", {}, "rating is missing"),
        ("duel", {"attack": 0}, "at least 1 die"),
    ],
)
def test_a_refusal_says_what_is_allowed(game, name, values, message):
    with pytest.raises(InputError, match=message):
        roll(game, name, **values)


@pytest.mark.parametrize("rule", [rule for rule in PROCEDURES if rule.has_odds], ids=lambda rule: rule.id)
def test_a_form_opens_on_values_whose_rolls_lie_within_their_odds(game, rule):
    required = [each for each in rule.inputs if each.required]
    values = {each.name: each.start or each.entries(game)[0]["id"] for each in required}
    odds, source = rule.odds(game, values), SeededSource(rule.id)
    results = [rule.roll(game, values, source) for _ in range(40)]
    assert all(odds.chance(result.outcome or result.total) for result in results)
    assert all(procedure(offer.procedure).odds(game, offer.inputs).numeric for each in results for offer in each.next)


@pytest.mark.parametrize("distance", ["long_range", "out_of_reach"])
@pytest.mark.parametrize("defense", ["warrior", 6])
def test_a_distant_bug_that_wins_the_exchange_has_only_dodged(game, distance, defense):
    values = {"attack": 8, "defense": defense, distance: True}
    dice = 6 if distance == "long_range" else 8
    lost = roll(game, "exchange", pool(dice, 0) + pool(6, 4, sixes=4), **values)
    assert (lost.verdict, lost.next, lost.details["grabbed"]) == ("They have only dodged", [], False)
    tied = roll(game, "exchange", pool(dice, 4) + pool(6, 4, sixes=4), **values)
    assert (tied.outcome, [inputs["dice"] for _, inputs in offers(tied)]) == ("win", ["m250"])
    near, far = odds(game, "exchange", attack=dice, defense=6), odds(game, "exchange", **values)
    assert far.chance("win") == near.chance("win") + near.chance("both_hit") == 1 - far.chance("nobody_hit")


@pytest.mark.parametrize(
    ("weapon", "distance", "reaches"),
    [
        ("knife", "long_range", False),
        ("unarmed", "out_of_reach", False),
        ("mkii", "long_range", False),
        ("mkii", "out_of_reach", True),
        ("p110", "long_range", True),
    ],
)
def test_a_weapon_hits_only_as_far_as_it_carries(game, weapon, distance, reaches):
    values = {"attack": 8, "defense": "warrior", "weapon": weapon, distance: True}
    assert (odds(game, "exchange", **values).chance("win") > 0) == reaches


def test_a_web_reaches_beyond_arms_length_but_not_to_long_range(game):
    web = "If it threw a web, you are held and take no damage"
    assert web in roll(game, "exchange", pool(8, 0) + pool(3, 1), attack=8, defense="spinner", out_of_reach=True).steps
    assert (
        web not in roll(game, "exchange", pool(6, 0) + pool(3, 1), attack=8, defense="spinner", long_range=True).steps
    )


def test_an_armed_colonist_shoots_back_as_far_as_a_pistol_carries(game):
    values = {"attack": 8, "defense": "Armed Colonist"}
    shot = roll(game, "exchange", pool(8, 0) + pool(3, 1), **values, out_of_reach=True)
    assert offers(shot) == [("force9.damage", {"dice": "p110", "ar": "composite"})]
    assert roll(game, "exchange", pool(6, 0) + pool(1, 1), **values, weapon="p110", long_range=True).outcome == "lose"
    assert odds(game, "exchange", **values, weapon="m250", long_range=True).chance("lose") == 0


def test_each_pooled_bug_rolls_its_own_damage_and_only_the_holder_rends(game):
    result = roll(game, "exchange", pool(8, 0) + pool(12, 1), attack=8, defense="warrior", bugs=2, grabbed=True)
    assert [(offer.label, offer.inputs["dice"]) for offer in result.next] == [
        ("Roll damage: Warrior Drone's rend, 1 of 2", 12),
        ("Roll damage: Warrior Drone's claw, 2 of 2", "warrior"),
    ]


def test_cover_counts_against_an_incinerators_hit_and_not_against_the_fire(game):
    faces = [2, *damage(5, 12), *damage(5, 12)]
    assert roll(game, "burn", faces, dice="mkii", ar="warrior", cover=True).total == 2 + 4


def test_the_form_shows_the_pool_of_the_weapon_that_is_picked(game):
    inputs = {each.name: each for each in procedure("force9.exchange").inputs}
    form = FormState(list(inputs.values()), game, {"attack": "capone"})
    assert (form.meant(inputs["attack"]).value, form.meant(inputs["weapon"]).value["id"]) == (8, "m250")
    form.edit(inputs["weapon"], "m250-g")
    assert form.meant(inputs["attack"]).value == 6
    assert inputs["weapon"] in form.shown()


def test_an_extra_die_leaves_a_laser_a_laser(game):
    assert roll(game, "damage", damage(8, 12), dice="vx-80+1", ar="warrior").total == 12
