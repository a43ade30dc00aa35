import json

import pytest

from dicewright import FacesError, InputError, SeededSource
from dicewright.games import procedure
from dicewright.games.force9.character import Character
from tests.dicewright.games.force9.table import damage, dice, edited, odds, pool, without


def marine(game, name="capone", **options):
    return Character.from_entry(game.with_options(options), game.entry(name))


def rows(sections, id):
    return {row.label: row for section in sections if section.id == id for row in section.rows}


def test_the_six_ready_made_marines_are_legal_even_under_the_cap(game):
    squad = [marine(game, entry["id"], cap="capped") for entry in Character.ready_made(game)]
    assert [each.problems() for each in squad] == [[]] * 6


@pytest.mark.parametrize("cap", ["none", "capped"])
def test_every_generated_marine_is_legal(game, cap):
    table, source = game.with_options({"cap": cap}), SeededSource(cap)
    squad = [Character.generate(table, source) for _ in range(60)]
    assert [problem for each in squad for problem in each.problems()] == []
    assert {sum(each.training().levels.values()) for each in squad} == {13}


def test_the_procedure_and_the_builder_roll_the_same_marine(game):
    told = procedure("force9.marine").roll(game, {}, SeededSource(7)).details
    state = Character.generate(game, SeededSource(7)).state
    assert told == {name: state[name] for name in told}


def test_scores_are_rolled_in_order(game):
    recruit = Character.blank(game)
    recruit.act("roll_start", {"section": "characteristics"}, dice([1, 1, 3, 4, 5, 5, 6, 6]))
    assert [row.cells for row in rows(recruit.sheet(), "characteristics").values()] == [
        ["4", "1"], ["9", "2"], ["12", "4"], ["14", "5"],
    ]  # fmt: skip


def test_building_a_marine_step_by_step(game):
    recruit = Character.blank(game)
    third = "Take at least 1 skill besides Hand-to-hand Combat and Gun Combat."
    assert recruit.problems() == ["Skills: 11 of 13 levels left.", third]
    recruit.edit("skills.gun-combat", "12")
    assert recruit.problems() == [third]
    recruit.edit("skills.xenobiology", 1)
    assert recruit.problems() == ["Skills: 1 over the 13 levels."]
    recruit.edit("skills.gun-combat", 11)
    assert recruit.problems() == []
    capped = Character.load(game.with_options({"cap": "capped"}), recruit.save())
    assert capped.problems() == ["Gun Combat starts at 11, and a new character's is from 1 to 5."]


def test_one_mod_to_a_rifle(game):
    capone = marine(game)
    capone.edit("weapons", "m250,shotgun,grenade")
    assert capone.problems() == [
        "M250 Assault Rifle takes one MOD weapon, not M250-S Shotgun and M250-G Grenade Launcher."
    ]
    capone.edit("weapons", "shotgun")
    assert capone.problems() == ["M250-S Shotgun mounts on the M250 Assault Rifle, which is not carried."]


@pytest.mark.parametrize(
    ("field", "value"),
    [("scores.body", 15), ("skills.gun-combat", 0), ("name", "x" * 81), ("name", "a\0b"), ("exp", 5)],
)
def test_a_refused_edit_changes_nothing(game, field, value):
    capone = marine(game)
    with pytest.raises(InputError):
        capone.edit(field, value)
    assert capone.save() == marine(game).save()


def test_every_field_can_be_filled_cleared_and_saved(game):
    capone = marine(game)
    typed = {"name": "<b>Åsa</b>", "role": "", "notes": "one\ntwo", "rank": "Captain", "armor": "", "gear": []}
    for field, value in typed.items():
        capone.edit(field, value)
    again = Character.load(game, json.dumps(capone.save()))
    assert {field: again.state[field] for field in typed} == typed | {"rank": "captain", "armor": None}
    assert again.actor().profile.ar == 0


@pytest.mark.parametrize(("practice", "exp"), [("every", [4, 8, 8, 12]), ("once", [4, 4, 4, 8])])
def test_a_successful_test_earns_twice_the_level(game, practice, exp):
    capone, seen = marine(game, practice=practice), []
    for successes in (2, 2, 1, 2):
        if len(seen) == 3:
            capone.act("new_scene")
        capone.act("test", {"skill": "survival"}, dice(pool(4, successes)))
        seen.append(capone.state["exp"])
    assert seen == exp


def test_a_burst_spends_three_shots_a_target_and_offers_damage_for_those_hit(game):
    capone = marine(game)
    attack = {"weapon": "m250", "defense": "spinner", "bugs": 3, "targets": 3}
    assert capone.odds("attack", attack).items() == odds(game, "exchange", attack=8, defense=9).items()
    result = capone.act("attack", attack, dice(pool(8, 2), pool(9, 1)))
    assert (result.next[0].procedure, result.next[0].inputs) == (
        "burst",
        {"weapon": "m250", "foes": "spinner", "targets": 2},
    )
    (log,) = capone.act("burst", result.next[0].inputs, dice([6] * 6)).next
    assert (log.procedure, log.inputs) == ("kill", {"bug": "spinner", "kills": 2})
    assert (rows(capone.sheet(), "weapons")["M250 Assault Rifle"].cells[-1], capone.state["exp"]) == ("21 of 30", 10)
    assert capone.act("reload", {"weapon": "m250"}).total == 30


@pytest.mark.parametrize(("action", "target"), [("damage", "ar"), ("burst", "foes")])
def test_every_damage_roll_of_a_knife_adds_the_brawn_dice(game, action, target):
    capone = marine(game)
    capone.state["weapons"] = ["knife"]
    (rolled,) = capone.act(action, {"weapon": "knife", target: "spinner"}, SeededSource(1)).groups
    assert len(rolled.faces) == game.entry("knife")["damage"] + capone.training().dice("brawn")


@pytest.mark.parametrize(
    ("attack", "their_dice"),
    [
        ({"weapon": "m250", "defense": "spinner", "targets": 2}, 6),
        ({"weapon": "m250", "defense": "spinner", "targets": 2, "bugs": 3}, 9),
        ({"weapon": "m250", "defense": 6, "targets": 2}, 6),
        ({"weapon": "m250-g", "defense": "spinner", "targets": 2}, 3),
    ],
)
def test_every_target_of_a_burst_rolls_against_it_but_only_one_target_of_a_blast(game, attack, their_dice):
    assert len(marine(game).act("attack", attack, SeededSource(1)).groups[1].faces) == their_dice


def test_a_wide_beam_drains_the_laser_which_recharges_while_idle(game):
    reyes, miss = marine(game, "reyes"), pool(8, 0) + pool(3, 0)
    reyes.act("attack", {"weapon": "vx-80", "defense": 3, "width": 4}, dice(miss))
    with pytest.raises(InputError, match="has 0 left, and this attack takes 1"):
        reyes.act("attack", {"weapon": "vx-80", "defense": 3}, dice(miss))
    reyes.act("attack", {"weapon": "p110", "defense": 3}, dice(miss))
    assert reyes.act("reload", {"weapon": "vx-80"}).total == 2


@pytest.mark.parametrize("count", [10, 12])
def test_the_wrong_number_of_real_dice_spends_nothing(game, count):
    capone = marine(game)
    with pytest.raises(FacesError):
        capone.act("attack", {"defense": 3}, dice([6] * count))
    assert capone.save() == marine(game).save()


def test_defending_deals_no_damage(game):
    result = marine(game).act("defend", {"defense": "warrior"}, dice(pool(3, 1), pool(6, 1)))
    assert [(offer.procedure, offer.inputs) for offer in result.next] == [("hit", {"dice": "warrior"})]


def test_a_bugs_damage_rolled_on_the_sheet_comes_off_body_after_armor(game):
    capone = marine(game)
    assert capone.act("hit", {"dice": "warrior"}, dice(damage(8, 12))).verdict == "4 Body lost. Body is now 5 of 9"
    assert capone.body == 5


def test_a_knife_adds_brawn_dice(game):
    assert marine(game).act("damage", {"weapon": "knife", "ar": "spinner"}, dice(damage(5, 9))).total == 7


def test_wounds_go_through_armor_and_never_cost_dice(game):
    capone = marine(game)
    capone.act("wound", {"damage": 16, "cover": True})
    assert (capone.body, capone.training().dice("body")) == (3, 2)
    assert [capone.act("rest", {"days": days}).total for days in (2, 30)] == [5, 9]


def test_a_patient_can_be_treated_again_unless_the_table_says_once(game):
    for medic in ("retry", "once"):
        mbeki = marine(game, "mbeki", medic=medic)
        mbeki.act("wound", {"damage": 7, "ignores_armor": True})
        mbeki.act("treat", {"self": True}, dice(pool(8, 3)))
        assert (mbeki.body, mbeki.state["exp"]) == (6, 8)
        if medic == "once":
            with pytest.raises(InputError, match="one treatment"):
                mbeki.act("treated", {"successes": 2})
            mbeki.act("new_scene")
        assert mbeki.act("treated", {"successes": 2}).total == 8


def test_advances_cost_exp_and_leave_the_marine_legal(game):
    capone = marine(game)
    capone.act("kill", {"bug": "warrior", "kills": 50})
    bought = ("skills.gun-combat", "skills.medical", "skills.medical", "scores.balance")
    costs = [capone.act("advance", {"raise": id}).total for id in bought]
    assert (costs, capone.state["exp"], capone.problems()) == ([50, 100, 10, 550], 40, [])
    assert capone.training().pool(game.entry("gun-combat")) == 6 + 4
    with pytest.raises(InputError, match=r"Gun Combat 7 costs 60 Exp, and Sgt\. Capone has 40"):
        capone.act("advance", {"raise": "skills.gun-combat"})


def test_the_next_clone_keeps_the_training_and_loses_the_kit(game):
    mbeki = marine(game, "mbeki")
    mbeki.act("award", {"amount": 30})
    mbeki.act("wound", {"damage": 99})
    for action in ("sprint", "heal", "rest"):
        with pytest.raises(InputError, match="is dead"):
            mbeki.act(action)
    mbeki.act("next_clone", source=dice())
    assert (mbeki.body, mbeki.state["deaths"], mbeki.state["exp"]) == (10, 1, 30)
    assert (mbeki.state["gear"], mbeki.training().pool(game.entry("medical"))) == (["comlink", "web-disintegrator"], 7)


def test_telepathic_shock_wears_brains_down_to_death(game):
    capone = marine(game, shock="test")
    capone.act("next_clone", source=dice([5, 1]))
    assert capone.training().scores["brains"] == 7
    for brains_dice in (2, 1, 1, 1, 1, 1, 1):
        result = capone.act("next_clone", source=dice([1] * brains_dice))
    assert (result.verdict, capone.body) == ("Brains has fallen to 0, and the telepath is dead", 0)
    with pytest.raises(InputError, match="Telepathic Shock"):
        capone.act("next_clone")


def test_what_the_game_no_longer_has_is_kept_and_flagged(game):
    poorer = without(game, "m250-g", "survival", "composite")
    capone = Character.load(poorer, marine(game).save())
    assert sorted(rows(capone.sheet(), "set-aside")) == ["composite", "m250-g", "survival"]
    capone.edit("weapons", "m250")
    assert Character.load(game, capone.save()).state["weapons"] == ["m250", "m250-g"]
    (remove,) = rows(capone.sheet(), "set-aside")["m250-g"].buttons
    capone.act(remove.action, remove.values)
    assert sorted(rows(capone.sheet(), "set-aside")) == ["composite", "survival"]


def test_a_smaller_magazine_in_a_new_edition_never_goes_negative(game):
    capone = marine(game)
    capone.act("attack", {"defense": 0, "targets": 5}, dice(pool(8, 0)))
    assert Character.load(edited(game, "m250", capacity=10), capone.save()).actor().shots["m250"] == 0


@pytest.mark.parametrize("name", ["capone", "reyes", "okafor", "mbeki"])
def test_every_button_on_the_sheet_works(game, name):
    hurt = marine(game, name, practice="once")
    hurt.act("award", {"amount": 999})
    hurt.act("attack", {"defense": 0}, SeededSource(1))
    sections = hurt.sheet() + hurt.builder()
    buttons = [button for section in sections for part in [section, *section.rows] for button in part.buttons]
    assert len(buttons) > 35
    for button in buttons:
        inputs = [each for each in hurt.action(button.action).inputs if each.name not in button.values]
        asked = {each.name: each.start or each.choices[0][0] for each in inputs if each.required and button.asks}
        assert hurt.copy().act(button.action, asked | button.values, SeededSource(1)).verdict


def test_a_blank_paper_sheet_is_the_same_whoever_prints_it(game):
    def printed(character):
        return [[(row.label, row.cells, row.note) for row in section.rows] for section in character.paper(blank=True)]

    assert printed(marine(game, "mbeki")) == printed(Character.blank(game))
    assert rows(marine(game).paper(blank=True), "skills")["Gun Combat"].cells == ["", ""]
    assert rows(marine(game).paper(), "skills")["Gun Combat"].cells == ["5", "8"]


def test_a_marine_killed_in_a_tie_still_strikes_and_logs_the_kill(game):
    capone = marine(game)
    own, first, second = capone.act("attack", {"defense": "warrior", "bugs": 2}, dice(pool(8, 2), pool(12, 2))).next
    for claw in (first, second):
        capone.act(claw.procedure, claw.inputs, dice(damage(8, 24)))
    (log,) = capone.act(own.procedure, own.inputs, dice(damage(6, 18))).next
    capone.act(log.procedure, log.inputs)
    assert (capone.body, capone.state["exp"]) == (0, 10 + 15)


def test_cover_is_no_help_against_the_claw_that_an_exchange_offers(game):
    capone = marine(game)
    (claw,) = capone.act("defend", {"defense": "warrior"}, dice(pool(3, 0), pool(6, 1))).next
    assert capone.act(claw.procedure, claw.inputs | {"cover": True}, dice(damage(8, 12))).total == 4


def test_a_knife_that_cannot_reach_deals_and_earns_nothing(game):
    capone = marine(game)
    result = capone.act("attack", {"weapon": "knife", "defense": 6, "long_range": True}, dice(pool(5, 3), pool(6, 0)))
    assert (result.verdict, result.next, capone.state["exp"]) == ("Out of reach: nobody is hit", [], 0)


def test_an_incinerators_damage_offers_to_log_the_kill(game):
    lindqvist = marine(game, "lindqvist")
    (burn,) = lindqvist.act("attack", {"weapon": "mkii", "defense": "spinner"}, dice(pool(7, 1), pool(3, 0))).next
    (log,) = lindqvist.act(burn.procedure, burn.inputs, dice([1], damage(5, 12))).next
    assert (log.procedure, log.inputs) == ("kill", {"bug": "spinner"})


@pytest.mark.parametrize(
    ("action", "values"), [("sprint", {}), ("reload", {"weapon": "p110"}), ("test", {"skill": "stealth"})]
)
def test_the_laser_recharges_in_any_round_spent_on_something_else(game, action, values):
    reyes = marine(game, "reyes")
    reyes.act("attack", {"weapon": "vx-80", "defense": 0, "width": 4}, SeededSource(1))
    reyes.act(action, values, SeededSource(1))
    assert reyes.actor().shots["vx-80"] == 1


def test_a_marine_with_no_kit_is_not_ready(game):
    capone = marine(game)
    capone.edit("weapons", "")
    capone.edit("armor", "")
    assert capone.problems() == ["No weapon is carried. Draw your kit.", "No armor is worn. Draw your kit."]


def test_the_builder_says_when_it_shows_a_starting_value(game):
    capone = marine(game)
    capone.act("award", {"amount": 600})
    for id in ("skills.gun-combat", "scores.balance"):
        capone.act("advance", {"raise": id})
    notes = {row.label: row.note for section in capone.builder() for row in section.rows if row.note}
    assert notes == {"Balance": "Starting value; now 12", "Gun Combat": "Starting value; now 6"}
