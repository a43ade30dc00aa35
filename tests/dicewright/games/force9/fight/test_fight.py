"""A fight as a GM runs it, with scripted dice. Fighters are numbered from 1, in the order added."""

import pytest

from dicewright import FacesError, GameData, InputError, LimitError
from dicewright.games.force9.character import Character
from dicewright.games.force9.fight import Fight
from rulewright.source import load
from rulewright.source.plain import plain_game
from tests.dicewright.games.force9.table import damage, dice, odds, pool
from tests.support import ROOT


def fight_of(game, *names, switches=None, **options):
    fight = Fight(game.with_options(options), switches)
    for name in names:
        fight.add(name)
    return fight


def aim(fight, who, *targets, **values):
    return fight.act("attack", {"targets": list(targets)} | values, who=who)


def finish(fight, *groups):
    return fight.act("finish", source=dice(*groups))


def bodies(fight):
    return [each.body for each in fight.combatants]


def can(fight, who):
    return [action.id for action in fight.actions(who)]


def test_eight_spinners_in_one_go_and_one_more(game):
    fight = Fight(game)
    fight.add("Spinner", 8)
    fight.add("spinner")
    assert [each.name for each in fight.side(1)] == [f"Spinner {number}" for number in range(1, 10)]
    with pytest.raises(LimitError, match="at most 60"):
        fight.add("spinner", 52)


def test_a_fight_works_on_its_own_copy_of_a_wounded_character(game):
    capone = Character.from_entry(game, game.entry("capone"))
    capone.act("wound", {"damage": 10})
    fight = Fight(game)
    fight.add_character(capone)
    fight.act("damage", {"damage": 11}, who=1)
    assert (bodies(fight), capone.body) == ([4], 7)


def test_shooting_a_bug_that_attacks_a_friend_makes_one_exchange(game):
    fight = fight_of(game, "okafor", "tanaka", "capone", "warrior", "spinner", "spinner")
    for who, targets in ((1, [4]), (4, [2]), (3, [5]), (5, [3]), (6, [3])):
        aim(fight, who, *targets)
    assert fight.status() == [
        "Lt. Adaeze Okafor and Cpl. Jun Tanaka (defending), 9 dice, against Warrior Drone, 6 dice",
        "Sgt. Capone, 8 dice, against Spinner and Spinner 2, 6 dice",
        "Still to declare: Cpl. Jun Tanaka",
    ]
    assert fight.action("exchange").odds(game, {}).items() == odds(game, "exchange", attack=9, defense=6).items()
    result = fight.act("exchange", source=dice(pool(9, 2), pool(6, 2), damage(6, 14), damage(8, 13)))
    assert (result.outcome, bodies(fight), len(fight.exchanges())) == ("both_hit", [9, 3, 9, 9, 6, 6], 1)


def test_a_burst_joins_the_exchanges_of_its_targets(game):
    fight = fight_of(game, "okafor", "tanaka", "capone", "spinner", "spinner")
    for who, targets in ((1, [4]), (2, [5]), (3, [4, 5])):
        aim(fight, who, *targets)
    assert [exchange.pools(game) for exchange in fight.exchanges()] == [[7 + 6 + 8, 6]]


def test_on_a_tie_both_can_die(game):
    fight = fight_of(game, "capone", "warrior")
    fight.act("damage", {"damage": 10, "ignores_armor": True}, who=2)
    aim(fight, 1, 2), aim(fight, 2, 1)
    finish(fight, pool(8, 1), pool(6, 1), damage(6, 13), damage(8, 17))
    assert (bodies(fight), fight.outcome()) == ([0, 0], "draw")


@pytest.mark.parametrize(("burst", "left"), [("each", [0, 0, 6]), ("shared", [1, 2, 6])])
def test_a_burst_hits_one_target_a_success_and_spends_three_shots_on_each_named(game, burst, left):
    fight = fight_of(game, "capone", "spinner", "spinner", "spinner", burst=burst)
    aim(fight, 1, 2, 3, 4)
    result = finish(fight, pool(8, 2), pool(9, 1), damage(6, 13))
    assert (bodies(fight)[1:], fight.combatant(1).shots["m250"], result.options) == (left, 21, ["burst"])


def test_each_of_a_pool_rolls_damage_against_armor_and_killers_share_the_exp(game):
    fight = fight_of(game, "capone", "okafor", "warrior")
    aim(fight, 1, 3), aim(fight, 2, 3)
    finish(fight, pool(15, 1), pool(6, 0), damage(6, 16), damage(6, 15))
    assert [(each.body, each.exp) for each in fight.combatants] == [(9, 10 + 8), (9, 8 + 8), (0, 0)]


@pytest.mark.parametrize(("practice", "exp"), [("every", 20), ("once", 10)])
def test_hits_earn_exp_as_the_table_chooses(game, practice, exp):
    fight = fight_of(game, "capone", "warrior", practice=practice)
    for _ in range(2):
        aim(fight, 1, 2)
        finish(fight, pool(8, 1), pool(6, 0), damage(6, 6))
    assert fight.remark(fight.combatant(1)).endswith(f"{exp} Exp earned")
    assert fight.combatant(1).as_character().state["exp"] == exp


def test_a_blast_catches_friends_each_behind_their_own_armor(game):
    fight = fight_of(game, "capone", "tanaka", "warrior", "spinner")
    aim(fight, 1, 3, attack="m250-g", caught=[2, 4])
    finish(fight, pool(6, 1), pool(6, 0), damage(9, 12))
    assert (bodies(fight), fight.combatant(1).shots["m250-g"]) == ([9, 4, 11, 0], 11)


def caught(fight, who):
    return fight.combatant(who).order["caught"]


@pytest.mark.parametrize(
    ("targets", "values", "inside"),
    [
        ([2], {"attack": "m250-g"}, [3]),
        ([2], {"width": 7}, [3, 4]),
        ([2], {"width": 1}, []),
        ([2, 5], {"width": 7}, [5]),
        ([2], {"width": 7, "caught": "Nobody"}, []),
    ],
)
def test_an_area_holds_a_bug_for_every_two_meters_unless_the_gm_says(game, targets, values, inside):
    fight = fight_of(game, "lindqvist", *["spinner"] * 4, switches={"distance": 6})
    aim(fight, 1, *targets, **values)
    assert (caught(fight, 1), fight.exchanges()[0].pools(game)) == (inside, [7, 3])


def test_a_blast_in_a_melee_catches_whoever_fires_and_the_targets_victim_and_says_so(game):
    fight = fight_of(game, "capone", "okafor", "tanaka", "warrior")
    aim(fight, 4, 3)
    assert aim(fight, 1, 4, attack="m250-g").steps == ["Friendly fire: Sgt. Capone and Cpl. Jun Tanaka"]
    aim(fight, 2, 4, attack="m250-s")
    assert (caught(fight, 1), caught(fight, 2)) == ([1, 3], [])


def test_extra_dice_join_the_pool_and_a_save_without_them_opens(game):
    fight = fight_of(game, "capone", "warrior")
    aim(fight, 1, 2, modifier=1)
    saved = fight.save()
    assert Fight.load(game, saved).exchanges()[0].pools(game) == [9, 6]
    del saved["fight"]["combatants"][0]["state"]["order"]["extra"]
    assert Fight.load(game, saved).exchanges()[0].pools(game) == [8, 6]


@pytest.mark.parametrize(("successes", "outcome", "exp"), [(1, "success", 10), (0, "failure", 0)])
def test_using_a_skill_takes_the_round_and_earns_exp(game, successes, outcome, exp):
    fight = fight_of(game, "capone", "spinner")
    result = fight.act("test", {"skill": "gun-combat", "need": "easy"}, dice(pool(8, successes)), who=1)
    assert (result.outcome, fight.combatant(1).exp, "attack" in can(fight, 1)) == (outcome, exp, False)


def test_a_marine_who_is_sprayed_free_acts_again_only_next_round(game):
    fight = fight_of(game, "capone", "okafor", "spinner")
    fight.act("adjust", {"webbed": True}, who=1)
    fight.act("spray", who=2)
    assert "attack" not in can(fight, 1)
    finish(fight)
    assert "attack" in can(fight, 1)


@pytest.mark.parametrize(
    ("action", "values", "place"), [("surprise", {"side": "Bugs"}, 30), ("distance", {"meters": 50}, 50)]
)
def test_surprise_or_a_new_distance_takes_back_a_declared_move(game, action, values, place):
    fight = fight_of(game, "capone", "warrior", switches={"distance": 30})
    fight.act("bugs")
    fight.act(action, values)
    finish(fight)
    assert fight.combatant(2).place == place


def test_a_declared_move_can_be_changed_for_an_attack(game):
    fight = fight_of(game, "capone", "spinner", switches={"distance": 6})
    fight.act("move", who=2)
    aim(fight, 2, 1)
    assert fight.remark(fight.combatant(2)) == "At 6 m · Thrown web → Sgt. Capone"
    finish(fight, pool(3, 1), pool(3, 0))
    assert fight.combatant(2).place == 6


def test_the_choice_offered_first_is_one_that_can_work(game):
    fight = fight_of(game, "reyes", "spinner", "warrior", switches={"distance": 20, "aboard_ship": True})
    assert [aim(fight, 1, 2).verdict, aim(fight, 2, 1).verdict, fight.act(can(fight, 3)[0], who=3).verdict] == [
        "Cpl. Inés Reyes aims P110 Marine Sidearm at Spinner",
        "Spinner aims Thrown web at Cpl. Inés Reyes",
        "Warrior Drone will be at 8 m when the round ends",
    ]


def test_a_marines_targets_start_with_its_attackers_and_name_the_wounded(game):
    fight = fight_of(game, "capone", "spinner", "winged")
    fight.act("damage", {"damage": 4}, who=2)
    aim(fight, 3, 1)
    targets = next(each for each in fight.action("attack", 1).inputs if each.name == "targets")
    assert [name for _, name in targets.choices] == ["Winged Drone", "Spinner"]
    assert targets.help == "Attacked by Winged Drone. Wounded: Spinner (Body 4)."


def test_fire_burns_from_the_next_round_and_a_new_hit_restarts_it(game):
    fight = fight_of(game, "lindqvist", "warrior")
    hit = pool(7, 1) + pool(6, 0) + damage(5, 9)
    aim(fight, 1, 2)
    finish(fight, hit, [6])
    assert (bodies(fight)[1], fight.combatant(2).conditions()) == (14, ["Burning: 5 more rounds"])
    finish(fight, damage(5, 11))
    aim(fight, 1, 2)
    finish(fight, hit, [2])
    finish(fight, damage(5, 15))
    finish(fight)
    assert (bodies(fight)[1], fight.combatant(2).conditions()) == (3, [])


def test_the_laser_ignores_armor_and_cover_and_recharges_only_when_idle(game):
    fight = fight_of(game, "reyes", "warrior", switches={"distance": 5})
    fight.act("adjust", {"cover": True}, who=2)
    aim(fight, 1, 2, width=3)
    finish(fight, pool(8, 1), pool(6, 0), damage(7, 9))
    assert (bodies(fight)[1], fight.combatant(1).shots["vx-80"]) == (6, 1)
    with pytest.raises(InputError, match="has 1 left, and this attack takes 2"):
        aim(fight, 1, 2, width=1)
    finish(fight)
    assert (fight.combatant(1).shots["vx-80"], "reload" in can(fight, 1)) == (2, False)


def test_reloading_takes_the_round(game):
    fight = fight_of(game, "capone", "warrior")
    fight.combatant(1).shots["m250"] = 0
    fight.act("reload", who=1)
    assert (fight.combatant(1).shots["m250"], "attack" in can(fight, 1)) == (30, False)


def test_a_grab_rends_until_the_victim_wins_outright(game):
    fight = fight_of(game, "lindqvist", "warrior", "warrior")
    aim(fight, 2, 1), aim(fight, 3, 1)
    finish(fight, pool(2, 0), pool(12, 4, sixes=4), damage(8, 9), damage(8, 9))
    assert (fight.combatant(1).conditions(), "move" in can(fight, 1)) == (["Grabbed"], False)
    aim(fight, 2, 1), aim(fight, 3, 1)
    finish(fight, pool(2, 1), pool(12, 1), damage(12, 12), damage(8, 8))
    aim(fight, 3, 1)
    finish(fight, pool(2, 1), pool(6, 0))
    assert (bodies(fight)[0], fight.combatant(1).held_by) == (6, 2)
    aim(fight, 2, 1)
    finish(fight, pool(2, 1), pool(6, 0))
    assert fight.combatant(1).conditions() == []


def test_a_hold_ends_with_the_holder(game):
    fight = fight_of(game, "capone", "warrior")
    fight.act("adjust", {"held_by": 2}, who=1)
    fight.act("damage", {"damage": 99}, who=2)
    assert fight.combatant(1).conditions() == []


def test_the_tail_fights_its_own_exchange_at_full_cs(game):
    fight = fight_of(game, "capone", "okafor", "warrior")
    aim(fight, 1, 3), aim(fight, 2, 3), aim(fight, 3, 1, tail=2)
    assert fight.status()[0] == "Lt. Adaeze Okafor, 7 dice, against Warrior Drone's tail, 6 dice"
    fight.act("exchange", source=dice(pool(7, 0), pool(6, 6, sixes=6), damage(6, 12)))
    assert (bodies(fight), fight.combatant(2).held_by) == ([9, 5, 15], 0)
    assert fight.status() == ["Sgt. Capone, 8 dice, against Warrior Drone, 6 dice"]


def test_webs_hold_until_broken_or_sprayed_and_a_spinner_has_two(game):
    fight = fight_of(game, "capone", "okafor", "spinner")
    aim(fight, 3, 1, attack="thrown-web")
    finish(fight, pool(3, 0), pool(3, 1))
    assert (bodies(fight)[0], can(fight, 1)[:2]) == (9, ["break_free", "defend"])
    assert fight.act("break_free", source=dice(pool(3, 1), pool(4, 1)), who=1).outcome == "held"
    fight.act("spray", who=2)
    assert (fight.combatant(1).conditions(), fight.remark(fight.combatant(1))) == ([], "Has acted")
    aim(fight, 3, 2, attack="thrown-web")
    finish(fight, pool(3, 1), pool(3, 0))
    with pytest.raises(InputError, match="has 0 left"):
        aim(fight, 3, 2, attack="thrown-web")


def test_a_distant_bug_wins_the_exchange_and_deals_nothing(game):
    fight = fight_of(game, "capone", "warrior", switches={"distance": 600})
    aim(fight, 1, 2), aim(fight, 2, 1)
    result = finish(fight, pool(8 - 2, 0), pool(6, 6, sixes=6))
    assert (result.steps[-1], bodies(fight), fight.combatant(1).held_by) == (
        "Warrior Drone is out of reach",
        [9, 15],
        0,
    )


def test_cover_counts_from_the_round_after_the_move(game):
    fight = fight_of(game, "capone", "winged")
    fight.act("move", {"cover": True}, who=2)
    for left in (5, 3):
        aim(fight, 1, 2)
        finish(fight, pool(8, 1), pool(3, 0), damage(6, 6))
        assert bodies(fight)[1] == left


@pytest.mark.parametrize(("medic", "again"), [("retry", True), ("once", False)])
def test_treating_a_squadmate(game, medic, again):
    fight = fight_of(game, "mbeki", "capone", "spinner", medic=medic)
    fight.act("damage", {"damage": 13}, who=2)
    fight.act("treat", source=dice(pool(8, 2)), who=1)
    finish(fight)
    assert (bodies(fight)[1], "treat" in can(fight, 1)) == (6, again)


def test_the_surprised_only_defend_for_one_round(game):
    fight = fight_of(game, "capone", "spinner")
    fight.act("surprise", {"side": "Marines"})
    assert "attack" not in can(fight, 1)
    finish(fight)
    assert "attack" in can(fight, 1)


@pytest.mark.parametrize(
    "leave", [lambda fight: fight.remove(2), lambda fight: fight.act("damage", {"damage": 99}, who=2)]
)
def test_an_attack_on_someone_who_is_gone_can_be_declared_afresh(game, leave):
    fight = fight_of(game, "capone", "spinner", "winged")
    aim(fight, 1, 2), aim(fight, 2, 1)
    leave(fight)
    assert fight.status() == ["Still to declare: Sgt. Capone and Winged Drone"]


@pytest.mark.parametrize(
    ("who", "targets", "values", "message"),
    [
        (1, [3, 4], {"attack": "p110"}, "takes one target"),
        (1, [3], {"caught": [4]}, "has no area"),
        (1, [2], {}, "targets"),
        (3, [1, 2], {}, "takes one target"),
        (3, [1], {"tail": 1}, "different target"),
    ],
)
def test_illegal_attacks_are_refused(game, who, targets, values, message):
    with pytest.raises(InputError, match=message):
        aim(fight_of(game, "capone", "okafor", "warrior", "spinner"), who, *targets, **values)


def test_too_few_real_dice_leave_the_fight_as_it_was(game):
    fight = fight_of(game, "capone", "warrior")
    aim(fight, 1, 2)
    before = fight.save()
    with pytest.raises(FacesError):
        finish(fight, pool(8, 1), pool(6, 0))
    assert fight.save() == before


@pytest.mark.parametrize(("marines", "counts"), [(6, [12, 1]), (4, [8, 1]), (1, [2, 1])])
def test_an_encounter_scales_to_the_squad(game, marines, counts):
    encounter = {"opponents": {"warrior": 1, "spinner": 12}, "squad": 6, "distance": 24.0, "aboard_ship": True}
    squad = [Character.from_entry(game, entry) for entry in Character.ready_made(game)[:marines]]
    fight = Fight.from_encounter(game, encounter | {"surprised": "bugs", "countdown": 2}, squad)
    assert [sum(each.entry["id"] == id for each in fight.side(1)) for id in ("spinner", "warrior")] == counts
    assert (fight.side(1)[0].conditions(), fight.remark(fight.side(1)[0])) == (["Surprised"], "At 24 m")
    finish(fight)
    assert (fight.round, fight.countdown) == (2, 1)


def test_a_gun_with_nothing_but_a_name_and_damage_works_everywhere(tmp_path):
    pack = tmp_path / "gun.yaml"
    pack.write_text("game: force9\nweapon:\n  nailer:\n    name: Nail Gun\n    damage: 3\n")
    game = GameData(plain_game(load(ROOT, [pack]).games["force9"]))
    capone = Character.from_entry(game, game.entry("capone"))
    capone.edit("weapons", "Nail Gun")
    weapons = next(section for section in capone.sheet() if section.id == "weapons")
    assert (weapons.rows[0].cells, capone.problems()) == (["8", "3", "Any", "–"], [])
    fight = Fight(game, {"distance": 900})
    fight.add_character(capone), fight.add("spinner")
    aim(fight, 1, 2)
    finish(fight, pool(8, 1), pool(3, 0), damage(3, 7))
    assert bodies(fight) == [9, 1]


def test_a_shotgun_catches_a_second_bug_that_claws_at_the_same_marine(game):
    fight = fight_of(game, "okafor", "capone", "winged", "winged", "winged")
    aim(fight, 3, 2), aim(fight, 4, 1), aim(fight, 5, 2)
    aim(fight, 1, 3, attack="m250-s")
    assert caught(fight, 1) == [5]


def test_a_blast_catches_a_friend_who_is_knifing_its_target(game):
    fight = fight_of(game, "capone", "okafor", "warrior", switches={"distance": 9})
    fight.act("adjust", {"place": 9}, who=2)
    aim(fight, 2, 3, attack="knife")
    aim(fight, 1, 3, attack="m250-g")
    assert caught(fight, 1) == [2]


def test_a_friend_who_beats_the_holder_breaks_the_hold(game):
    fight = fight_of(game, "capone", "okafor", "warrior")
    fight.act("adjust", {"held_by": 3}, who=1)
    aim(fight, 2, 3)
    finish(fight, pool(7, 1), pool(6, 0), damage(6, 6))
    assert fight.combatant(1).conditions() == []


def test_a_warrior_that_walks_off_lets_go(game):
    fight = fight_of(game, "capone", "warrior")
    fight.act("adjust", {"held_by": 2}, who=1)
    fight.act("move", {"place": 12}, who=2)
    finish(fight)
    assert fight.combatant(1).conditions() == []


def test_a_move_is_a_walk_and_a_sprint_goes_as_far_as_its_dice(game):
    fight = fight_of(game, "capone", "spinner", switches={"distance": 100})
    with pytest.raises(InputError, match="0 to 3"):
        fight.act("move", {"place": 100}, who=1)
    fight.act("sprint", {"place": 100, "cover": True}, dice(pool(3, 2)), who=1)
    finish(fight)
    assert (fight.combatant(1).place, fight.combatant(1).cover) == (6, False)


def test_a_medic_treats_only_someone_within_reach(game):
    fight = fight_of(game, "mbeki", "capone", "spinner")
    fight.act("damage", {"damage": 13}, who=2)
    fight.act("adjust", {"place": 6}, who=2)
    assert "treat" not in can(fight, 1)


def test_between_fights_nobody_waits_for_a_round_and_the_dead_come_back(game):
    capone = Character.from_entry(game, game.entry("capone"))
    capone.act("award", {"amount": 40})
    fight = fight_of(game, "mbeki", "spinner")
    fight.add_character(capone)
    fight.act("damage", {"damage": 13}, who=1)
    aim(fight, 1, 2), aim(fight, 3, 2)
    fight.act("exchange", source=dice(pool(14, 1), pool(3, 0), damage(6, 12), damage(6, 12)))
    fight.act("reload", who=1)
    for _ in range(2):
        fight.act("treat", source=dice(pool(8, 2)), who=1)
    assert (fight.combatant(1).body, fight.combatant(1).shots["m250"]) == (9, 30)
    fight.act("damage", {"damage": 99}, who=3)
    fight.act("next_clone", who=3)
    clone = Fight.load(game, fight.save()).combatant(3)
    assert (clone.body, fight.remark(clone)) == (9, "13 Exp earned, making 53")
    assert [clone.as_character().state[name] for name in ("deaths", "exp", "weapons")] == [
        1,
        53,
        ["m250", "p110", "knife"],
    ]


def test_a_sheet_gets_back_its_wounds_shots_exp_and_new_clone(game):
    sheet = Character.from_entry(game, game.entry("capone"))
    fight = Fight(game)
    fight.add_character(sheet), fight.add("spinner", 2)
    aim(fight, 1, 2)
    finish(fight, pool(8, 1), pool(3, 0), damage(6, 12))
    fight.act("damage", {"damage": 12}, who=1)
    sheet.apply_changes(fight.combatant(1).changes())
    fight.combatant(1).mark_handed_back()
    assert (sheet.body, sheet.state["fired"], sheet.state["exp"]) == (5, {"m250": 1}, 16)

    fight.act("damage", {"damage": 99}, who=1)
    fight.act("next_clone", who=1)
    aim(fight, 1, 3, attack="p110")
    finish(fight, pool(8, 1), pool(3, 0), damage(4, 8))
    sheet.apply_changes(Fight.load(game, fight.save()).combatant(1).changes())
    assert (sheet.body, sheet.state["fired"], sheet.state["exp"], sheet.state["deaths"]) == (9, {"p110": 1}, 32, 1)
    assert sheet.state["weapons"] == ["m250", "p110", "knife"]


def test_a_foe_typed_in_on_the_spot_fights_and_is_saved(game):
    fight = fight_of(game, "capone", switches={"distance": 20})
    fight.add_typed({"name": "Sentry gun", "cs": 5, "body": 12, "ar": 4, "damage": 6, "range": 50})
    fight = Fight.load(game, fight.save())
    aim(fight, 1, 2), aim(fight, 2, 1)
    finish(fight, pool(8, 1), pool(5, 1), damage(6, 12), damage(6, 12))
    assert bodies(fight) == [5, 4]


def test_a_stat_block_lists_each_attack_and_its_buttons_declare_it(game):
    fight = fight_of(game, "capone", "spinner")
    rows = fight.combatant(2).stat_block()[1].rows
    assert [(row.label, row.cells) for row in rows] == [
        ("Bite", ["3", "4", "Reach"]),
        ("Thrown web", ["3", "–", "30 m"]),
    ]
    (button,) = rows[1].buttons
    assert fight.act(button.action, button.values, who=2).verdict == "Spinner aims Thrown web at Sgt. Capone"


def test_veterans_add_dice_to_their_attacks_alone(game):
    fight = fight_of(game, "capone", "okafor", "warrior", switches={"veteran": 3})
    aim(fight, 1, 3), aim(fight, 3, 2)
    assert fight.exchanges()[0].pools(game) == [8 + 3 + 3, 6]
