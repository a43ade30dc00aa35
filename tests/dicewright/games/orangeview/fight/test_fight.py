import json
import random
import re

import pytest

from dicewright.characters.saves import SaveError
from dicewright.dice.sources import FacesSource, SeededSource
from dicewright.errors import DiceError, InputError, LimitError
from dicewright.forecast import Forecast
from dicewright.games.orangeview.character import Character
from dicewright.games.orangeview.fight import Fight
from dicewright.games.orangeview.fight.on_foot.tactics import play_phases
from dicewright.lineup import line_up
from dicewright.rules import RuleDice
from tests.dicewright.games.orangeview.dice import HIGH, HIT, LOW, MISS, TEN, TIE, act

TEAM = ["aster", "torano", "manuel"]
MOB = ["pirate", "pirate", "thug", "mercenary", "mercenary", "guard"]
ENCOUNTER = dict.fromkeys(("per_player", "distance", "surprised", "countdown", "on_agents", "on_opponents"))
ENCOUNTER |= dict.fromkeys(("ship", "enemy_ship", "capture", "fleeing"))


def staged(game, ours, theirs, **switches):
    fight = Fight(game, switches)
    for side, names in enumerate((ours, theirs)):
        for name in names:
            fight.add(name, 1, side)
    return fight


@pytest.fixture
def duel(game):
    """Manuel (1) acts before a thug (2), and they stand within reach."""
    fight = staged(game, ["manuel"], ["thug"], distance=2)
    act(fight, None, "initiative", TIE)
    return fight


@pytest.fixture
def chase(changed):
    """Aster, Torano, Manuel and their shuttle are 1 to 4; Ashbury and his are 5 and 6."""
    game = changed(courier_shuttle={"mv": 0})
    return staged(game, [*TEAM, "training-shuttle"], ["ashbury", "courier-shuttle"], fleeing=True)


def test_initiative_is_rolled_once_and_a_die_breaks_ties(game):
    fight = staged(game, ["aster"], ["guard", "thug"])
    result = act(fight, None, "initiative", [*TEN, *TEN, *HIGH, 3, 3, 2, 5])
    assert result.verdict == "Dock Thug (21), Security Guard (15), John Aster (15)"
    assert [group.label for group in result.groups[-2:]] == ["John Aster, for the tie", "Security Guard, for the tie"]
    for _ in range(3):
        act(fight, None, "next")
    assert (fight.round, fight.current().name) == (2, "Dock Thug")
    fight.add("pirate")
    act(fight, None, "initiative", TEN)
    assert fight.order == [3, 4, 2, 1]


def test_the_acting_order_follows_initiative(game):
    fight = staged(game, ["manuel"], ["thug", "guard"])
    for who, total in ((1, 15), (2, 9), (3, 20)):
        act(fight, who, "initiative", total=total)
    assert [each.id for each in fight.acting_order()] == [3, 1, 2]


def test_a_critical_changes_initiative(game):
    fight = staged(game, ["manuel"], ["thug"])
    result = act(fight, None, "initiative", [1, 1, 1, 6, 6, 6, 6, 6, 2, 3])
    assert result.verdict == f"Dock Thug ({4 + 18 + 5}), Sanchez Manuel ({8 + 3 - 12})"
    assert Fight.load(game, fight.save()).order == [2, 1]


def test_a_hit_that_the_defenses_stop_says_so(duel):
    assert act(duel, 1, "attack", TIE + [1] * 6).verdict.startswith("Hit: 23 against 16. No damage. HITS 25/25")


def test_an_attack_goes_through_defenses_and_ends_the_turn(duel):
    result = act(duel, 1, "attack", TIE + [4] * 6)
    assert (
        result.verdict == "Hit: 23 against 16, for 14 STUN. HITS 25/25, STUN 11/25. Stunned (until the next turn ends)"
    )
    assert duel.combatant(1).spent == {"stun-gun": 1}
    assert act(duel, 2, "attack", TIE, weapon="punch").verdict == "Miss: 14 against 20"
    assert (duel.round, duel.combatant(2).conditions()) == (2, [])


def test_a_fight_works_on_its_own_copy_of_a_wounded_character(game):
    agent = Character.from_entry(game, game.entry("aster"))
    agent.act("damage", {"points": 15})
    fight = Fight(game)
    fight.add_character(agent)
    act(fight, 1, "damage", points=14)
    assert (fight.combatant(1).hits, agent.actor().hits) == (20, 22)


@pytest.mark.parametrize(
    ("action", "values", "totals"),
    [
        ("dodge", {}, (20, 16)),
        ("recover", {}, (23, 11)),
        ("block", {}, (23, 18)),
        ("sprint", {"meters": 0}, (23, 14)),
    ],
)
def test_a_stance_lasts_until_the_next_turn(duel, action, values, totals):
    act(duel, 2, action, **values)
    result = act(duel, 1, "attack", TIE + [1] * 5, weapon="punch")
    assert (result.total, result.details["against"]) == totals
    act(duel, 2, "aim")
    assert duel.combatant(2).conditions() == ["Aiming (1 phase)"]


def test_range_movement_aim_and_cover_are_counted_for_the_gm(duel):
    act(duel, 1, "aim")
    act(duel, 2, "dive-for-cover", TEN, meters=3, cover="head-showing")
    assert "− Only the head showing 2 + Aiming 1" in act(duel, 1, "attack", MISS, weapon="rifle").steps[0]
    act(duel, 2, "aim")
    act(duel, 2, "sprint", meters=-12)
    with pytest.raises(InputError, match="14 m away, is out of reach: the Stun Gun reaches 10 m"):
        act(duel, 1, "attack", MISS, weapon="stun-gun")
    assert act(duel, 1, "attack", MISS, weapon="rifle").total == 4 + 13 - 4 - 1


def test_grab_choke_and_escape(duel):
    act(duel, 1, "attack", TIE, action="grab")
    assert [each.defense(False)[-1] for each in duel.combatants] == [("Grab", -3)] * 2
    assert act(duel, 2, "escape", LOW + TEN).outcome == "failure"
    assert act(duel, 1, "choke-hold", [3, 4]).verdict == "7 HITS. HITS 18/25, STUN 18/25"
    assert act(duel, 2, "escape", TIE).verdict == "Success: 20 against 19. Free"
    assert [each.conditions() for each in duel.combatants] == [[], []]


def test_a_trip_changes_one_attack_by_each(duel):
    act(duel, 1, "attack", TIE, action="trip")
    assert duel.combatant(2).conditions() == ["Prone", "−2 on the next attack"]
    assert act(duel, 2, "attack", MISS, weapon="knife").total == 4 + 7 - 2
    assert [act(duel, 1, "attack", MISS, weapon="punch").total for _ in range(2)] == [4 + 13 + 2, 4 + 13]


def test_a_disarmed_fighter_must_pick_the_weapon_up(duel):
    assert act(duel, 1, "attack", TIE + HIT, action="disarm").verdict.endswith("Dock Thug drops the Knife")
    with pytest.raises(InputError, match="weapon cannot be"):
        act(duel, 2, "attack", MISS, weapon="knife")
    act(duel, 2, "draw-weapon")
    assert act(duel, 2, "attack", MISS, weapon="knife").title == "Knife at Sanchez Manuel"


def test_a_charge_hurts_the_attacker_too(duel):
    act(duel, 2, "attack", HIT + [4] * 7, action="move-through", ran=5)
    assert [each.stun for each in duel.combatants] == [25 - (28 - 12), 25 - (14 - 10)]
    assert duel.combatant(2).hits == 25


def test_a_move_by_halves_the_total_and_then_adds_dice_for_speed(changed):
    duel = staged(changed(thug={"RUN": 30}), ["manuel"], ["thug"], distance=2)
    act(duel, 2, "attack", HIT + [6] * 5 + [5] + [6] * 3, action="move-by", weapon="punch", ran=30)
    dealt = 35 // 2 + 18
    assert [each.stun for each in duel.combatants] == [25 - (dealt - 12), 25 - (dealt // 3 - 10)]


@pytest.mark.parametrize("wounded_in", [1, 2, 4, 7])
def test_the_dying_lose_hits_as_each_round_of_the_fight_ends(game, wounded_in):
    fight = staged(game, ["manuel"], ["thug", "guard"])
    losses = []
    for phase in range(1, 13):
        if phase == wounded_in:
            act(fight, 2, "damage", points=26)
        before = fight.combatant(2).hits
        act(fight, None, "phase")
        losses += [phase] * (before - fight.combatant(2).hits)
    assert losses == [phase for phase in (4, 8, 12) if phase >= wounded_in]


def test_a_situation_can_bear_on_one_side_only(duel):
    act(duel, None, "situation", situation="obscured")
    act(duel, None, "situation", situation="silhouetted", against="agents")
    again = Fight.load(duel.game, duel.save())
    assert again.status()[-2:] == [
        "Attacks on the agents: Target silhouetted +2.",
        "Attacks on the opponents: Target obscured −4.",
    ]
    assert [act(again, who, "attack", MISS, weapon="punch").total for who in (1, 2)] == [4 + 13 - 4, 4 + 8 + 2]


def test_waiting_goes_last_and_aborting_costs_a_turn(duel):
    act(duel, 1, "wait")
    assert duel.current().id == 2
    act(duel, 1, "abort", TEN)
    act(duel, 2, "dodge")
    assert duel.status()[0] == "Sanchez Manuel is busy, and loses this turn."
    assert (duel.up_next(), duel.actions()[0].id) == (None, "next")
    act(duel, None, "next")
    assert duel.status()[0] == "Sanchez Manuel acts, 2 m from the nearest enemy."


def test_timers_run_on_after_the_fight_and_first_aid_stops_the_dying(duel):
    duel.set_countdown(8)
    act(duel, 2, "damage", points=31)
    assert duel.outcome() == "won"
    act(duel, None, "phase", phases=8)
    assert (duel.combatant(2).hits, duel.countdown, duel.status()[-1]) == (-8, 0, "Time is up.")
    assert act(duel, 1, "first-aid", HIGH).verdict == "Success: 19 against DV 16. Dock Thug is stable"
    act(duel, None, "phase", phases=20)
    assert duel.combatant(2).conditions() == ["Stable", "Prone"]


def test_a_deciding_blow_ends_the_fight_before_its_victim_can_wake(game):
    fight = staged(game, ["aster"], ["thug"], distance=2)
    act(fight, None, "initiative", MISS)
    act(fight, 2, "damage", points=24, type="stun", direct=True)
    act(fight, 2, "dodge")
    played = fight.copy()
    act(fight, 1, "attack", HIT + [2] * 5 + [1])
    act(played, None, "turn", HIT + [2] * 5 + [1])
    assert [(each.combatant(2).stun, each.outcome()) for each in (fight, played)] == [(0, "won")] * 2


def test_an_npcs_attack_starts_on_what_the_tactics_would_choose(game):
    fight = staged(game, ["aster", "torano"], ["ashbury"], distance=1)
    assert act(fight, 3, "attack", MISS).title == "Kick at Jan Torano"


def test_first_aid_without_a_medical_kit_takes_the_penalty_for_wrong_tools(game):
    fight = staged(game, ["aster", "manuel"], ["thug", "guard"])
    act(fight, 3, "damage", points=34)
    sums = [act(fight, who, "first-aid", LOW).steps[1] for who in (1, 2)]
    assert sums == [
        "First Aid: dice 4 + INT 7 + First Aid 4 = 15",
        "First Aid: dice 4 + INT 4 + First Aid (untrained) 0 − Wrong tools 2 = 6",
    ]


def test_a_grab_does_not_free_someone_from_a_net(duel):
    act(duel, 2, "conditions", entangled=True)
    act(duel, 1, "attack", HIT, action="grab")
    assert duel.combatant(2).conditions() == ["Entangled"]


def test_a_minute_of_rest_gives_back_stun_alone_and_only_to_the_waking(duel):
    act(duel, 2, "damage", points=9)
    assert act(duel, 2, "rest", days=0).verdict == "After a minute: HITS 16/25, STUN 25/25"
    act(duel, 2, "damage", points=40, type="stun")
    with pytest.raises(InputError, match="awake"):
        act(duel, 2, "rest", days=0)


def test_fighters_of_one_stat_block_share_their_plans_but_roll_under_their_own_names(game):
    fight = staged(game, ["manuel"], ["thug", "thug"], distance=1)
    act(fight, None, "initiative", LOW + HIGH + TEN)
    assert fight.combatant(2).known_plans is fight.combatant(3).known_plans
    rollers = [act(fight, None, "turn", MISS).groups[0].label for _ in range(2)]
    assert rollers == ["Dock Thug", "Dock Thug 2"]


def test_a_copy_of_a_fighter_has_all_that_it_has(duel):
    assert vars(duel.combatant(1).copy()) == vars(duel.combatant(1))


def test_a_grenade_tells_the_gm_what_its_blast_does(changed):
    fight = staged(changed(guard={"weapons": ["grenade"]}), ["aster"], ["guard"])
    told = act(fight, 2, "attack", HIT + [1] * 36).steps[-1]
    assert told == "Anyone else within 3 m who does not abort and dive clear takes 36 too, less armor."


def test_an_encounter_scales_and_sets_the_scene(game):
    team = [Character.from_entry(game, game.entry(name)) for name in [*TEAM, "aster"]]
    encounter = ENCOUNTER | {"opponents": {"pirate": 2, "thug": 1}, "per_player": {"pirate": 2}, "distance": 8.0}
    encounter |= {"surprised": "opponents", "on_opponents": ["obscured"], "countdown": 80}
    fights = [Fight.from_encounter(game, encounter, team[:size]) for size in (2, 3, 4)]
    assert [len(fight.side(1)) for fight in fights] == [1, 3, 5]
    assert act(fights[0], 1, "attack", MISS).total == 4 + 9 - 2 + 5 - 4
    act(fights[0], None, "phase")
    assert (act(fights[0], 1, "attack", MISS).total, fights[0].countdown) == (4 + 9 - 2 - 4, 79)


@pytest.mark.parametrize(("capture", "weapon"), [(False, "Rifle"), (True, "Stun Gun")])
def test_tactics_pick_the_best_weapon_allowed(game, capture, weapon):
    fight = staged(game, ["manuel"], ["thug"], capture=capture)
    fight.step(FacesSource(TIE + MISS + MISS))
    assert [line.split(".")[0] for _, line in fight.log[1:]] == [
        f"Sanchez Manuel: {weapon} at Dock Thug",
        "Dock Thug: Kick at Sanchez Manuel",
    ]


def test_tactics_close_the_distance_and_reload(game):
    fight = staged(game, ["aster"], ["thug"], distance=40)
    fight.combatant(1).spent["stun-gun"] = 6
    for faces in (TIE, [], MISS):
        fight.step(FacesSource(faces + MISS))
    lines = [line.split(".")[0] for _, line in fight.log[1:]]
    assert lines[:2] == ["John Aster: Runs 8 m toward Dock Thug", "Dock Thug: Runs 8 m toward John Aster"]
    assert lines[4] == "John Aster: Reloads the Stun Gun"


def test_sides_that_cannot_hurt_each_other_are_a_stalemate_at_once(changed):
    fight = staged(changed(armored_jacket={"kd": 99}), ["guard"], ["guard"])
    assert (fight.play(FacesSource([])), fight.round) == ("stalemate", 1)


@pytest.mark.parametrize("options", [{}, {"ties": "meet", "location": "before"}])
def test_the_fast_path_plays_the_same_fight_as_the_told_one(game, options):
    start = staged(game.with_options(options), TEAM, MOB, distance=15)
    endings = set()
    for seed in range(40):
        told = staged(start.game, TEAM, MOB, distance=15)
        quiet = start.copy()
        quiet.logging = False
        endings.add(told.play(SeededSource(seed)))
        quiet.play(SeededSource(seed))
        told.log = []
        assert quiet.save() == told.save()
    assert endings == {"won", "lost"}


def test_each_of_three_crew_has_a_job_in_a_dogfight(chase):
    assert chase.status()[1:] == [
        "Training Shuttle: Jan Torano (helm), Sanchez Manuel (guns), John Aster (engineering)",
        "Courier Shuttle: Private Ashbury (helm and guns)",
    ]
    assert act(chase, 1, "duty", TEN, duty="boost-drive").outcome == "success"
    assert act(chase, None, "position", TIE).verdict == "Tailing: Training Shuttle wins by 4"
    assert act(chase, None, "fire", TIE, system="turret").verdict.endswith("Hull 5/5, Engine 3/3, Turrets 1/2")
    assert act(chase, None, "position", TIE).verdict == "Side on: Training Shuttle wins by 2"
    assert act(chase, None, "fire", TIE, system="engine").total == 10 + 13 - 2 + 2
    act(chase, None, "position", TIE)
    assert act(chase, None, "fire", HIT, system="engine").total == 17 + 13 - 2
    assert (chase.outcome(), chase.round, chase.combatant(6).conditions()) == ("won", 4, ["Drifting"])


def test_a_second_engineer_starts_on_a_duty_that_is_still_open(chase):
    chase.add("aster")
    assert [act(chase, who, "duty", TEN).title for who in (1, 7)] == ["Boost the drive", "Lock the target"]


def test_the_gm_can_give_a_ship_a_head_start(chase):
    assert act(chase, 6, "adjust", lead=2).verdict.endswith("Fleeing (2 of 3)")


def test_shields_soak_a_kill_for_one_phase(chase):
    act(chase, 1, "duty", TEN, duty="shields")
    for _ in range(2):
        act(chase, None, "position", MISS)
        act(chase, None, "fire", HIT)
    assert chase.combatant(4).sdp == 5 - 1 - 2


def test_a_ship_that_flees_three_times_is_gone(chase):
    for _ in range(3):
        assert chase.outcome() is None
        chase.step(FacesSource(LOW + MISS))
    assert (chase.outcome(), chase.log[-1]) == ("lost", (3, "Courier Shuttle: Flee. Gets away."))


def test_a_ship_that_is_running_for_it_flees_even_from_the_tail(chase):
    act(chase, None, "position", MISS)
    act(chase, None, "fire", MISS)
    chase.step(FacesSource(LOW + MISS))
    assert chase.log[-1] == (2, "Courier Shuttle: Flee. Pulls ahead, 1 of 3.")


def test_crew_can_change_posts_and_a_side_has_one_ship(chase):
    assert "John Aster (helm), Sanchez Manuel (guns), Jan Torano (eng" in act(chase, 1, "post", post="pilot").verdict
    with pytest.raises(LimitError, match="one ship"):
        chase.add("pirate-raider")


def test_a_saved_fight_plays_on_as_it_would_have(game, chase):
    for fight in (chase, staged(game, TEAM, ["pirate"] * 5, distance=12)):
        fight.step(SeededSource(1))
        again = Fight.load(fight.game, json.dumps(fight.save()))
        assert again.play(SeededSource(2)) == fight.play(SeededSource(2))
        assert again.save() == fight.save()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda save: save.update(version=9), "version 9"),
        (lambda save: save["fight"]["combatants"][1]["state"].update(stance="flying"), "stance should be"),
        (lambda save: save["fight"]["combatants"][1].update(entry="rifle"), "cannot be opened"),
        (lambda save: save["fight"]["switches"].update(distance=-1), "cannot be opened"),
    ],
)
def test_a_bad_save_is_refused(game, duel, spoil, words):
    save = duel.save()
    spoil(save)
    with pytest.raises(SaveError, match=words):
        Fight.load(game, save)


def test_a_save_that_points_at_nobody_is_mended(game, duel):
    save = duel.save()
    save["fight"].update(order=[2, 2, 77], advantage=1, situation={"agents": ["rifle"], "opponents": []})
    save["fight"]["combatants"][1]["state"].update(held_by=77, holding=2, dropped=["punch", "kick", "knife"])
    fight = Fight.load(game, save)
    assert (fight.order, fight.advantage, fight.combatant(2).conditions()) == ([2], None, ["Disarmed"])
    assert fight.situation == {"agents": [], "opponents": []}
    assert fight.play(SeededSource(1)) == "won"


def _any_value(game, field, chance):
    if field.choices:
        return chance.choice(field.choices)[0]
    if field.type == "text":
        return "Any words"
    if field.type == "entry":
        return chance.choice(field.entries(game))["id"]
    return chance.random() < 0.3 if field.type == "bool" else chance.randint(max(field.low, -9), min(field.high, 30))


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_actions_leaves_a_fight_that_saves_and_reopens(game, chase, seed):
    chance, source = random.Random(seed), SeededSource(seed)
    encounters = [line_up(game, TEAM, encounter=name) for name in ("the-chase", "the-boarding")]
    fight = [chase, *encounters][seed] if seed < 3 else staged(game, TEAM, ["pirate", "thug", "guard"])
    for _ in range(80):
        who = chance.choice([None] + [each.id for each in fight.combatants])
        offered, before = fight.actions(who), fight.save()
        if not offered or chance.random() < 0.04:
            fight.step(source)
            continue
        action = offered[0] if chance.random() < 0.5 else chance.choice(offered)
        asked = [field for field in action.inputs if field.required or chance.random() < 0.4]
        try:
            fight.act(action.id, {field.name: _any_value(game, field, chance) for field in asked}, source, who)
        except DiceError:
            assert fight.save() == before
        again = Fight.load(fight.game, fight.save())
        assert (again.save(), again.status()) == (fight.save(), fight.status())
        assert [each.conditions() for each in again.combatants] == [each.conditions() for each in fight.combatants]


def test_the_hand_back_gives_wounds_ammunition_and_xp(game):
    manuel = Character.from_entry(game, game.entry("manuel"))
    fight = line_up(game, [manuel], ["thug"])
    act(fight, 1, "damage", points=17)
    act(fight, 1, "attack", HIT + [6] * 6, weapon="rifle")
    act(fight, None, "award", xp=3, reason="The docks")
    changes = Fight.load(game, json.dumps(fight.save())).combatant(1).changes()
    lines = manuel.apply_changes(changes)
    assert {"HITS: 25 → 20", "STUN: 25 → 20", "Rifle: 10 → 9", "XP to spend: 0 → 3"} <= set(lines)
    assert manuel.state["xp_log"] == [{"text": "The docks", "xp": 3}]


def test_an_npc_typed_in_on_the_spot_fights_and_is_saved(game):
    fight = staged(game, ["manuel"], [])
    fight.add_typed({"name": "Porter", "REF": 6, "BODY": 3, "weapon": "handgun", "armor": "vest"})
    porter = Fight.load(game, json.dumps(fight.save())).combatant(2)
    assert (porter.hits, porter.summary()) == (15, "Handgun +9, 4d6 HITS. Defense +7, KD 8, SD 8")


def test_a_stat_block_rolls_in_the_tracker(duel):
    rows = {row.label: row for section in duel.combatant(2).stat_block() for row in section.rows}
    button = rows["Perception"].buttons[0]
    assert act(duel, 2, button.action, TEN, **button.values).total == 10 + 2 + 2
    assert "Rifles" not in rows


def test_a_forecast_does_not_count_ships_as_people(chase):
    assert [name for name, _ in Forecast(chase).run(1).falls(0)] == ["John Aster", "Jan Torano", "Sanchez Manuel"]


def test_a_crowds_phase_is_told_in_brief_and_goes_as_it_would_in_full(game):
    crowd = staged(game, TEAM, ["thug"] * 20, distance=2)
    assert crowd.act("initiative", source=SeededSource(1)).verdict.endswith(" and 12 more")
    in_full = crowd.copy()
    steps = crowd.act("play", source=SeededSource(2)).steps
    play_phases(in_full, RuleDice(SeededSource(2)), 1)
    assert [each.save() for each in crowd.combatants] == [each.save() for each in in_full.combatants]
    for brief, (_, full) in zip(steps, in_full.log[1:], strict=True):
        attack, outcome = full.partition(". ")[0], full.partition(". ")[2].partition(":")[0]
        assert brief.startswith(f"{attack}. {outcome}")
        assert re.findall(r"for ([1-9]\d* \w+)", brief) == re.findall(r"for (\d+ \w+)", full)
