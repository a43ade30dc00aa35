"""A declared fight, as a GM runs it."""

import json
import random

import pytest

from dicewright import DiceError, SeededSource, games
from dicewright.combat.players_view import players_view
from dicewright.forecast import Forecast
from dicewright.lineup import line_up
from tests.declared_actors import GAME_FILE, barrow, barrow_project, faces, game_of, ready_made, rows_of

ROLLED = "  initiative: 1d6+$wits\n"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return barrow(tmp_path_factory.mktemp("barrow"))


@pytest.fixture
def fight(game):
    """Tam goes first, then the Wight, then Odo."""
    made = line_up(game, ["odo", "tam"], ["wight"])
    made.act("begin", {}, faces(1, 6, 4))
    return made


def reopened(fight):
    return type(fight).load(fight.game, json.dumps(fight.save()))


def test_turns_follow_initiative_and_the_round_ends_by_itself(fight):
    turns = []
    for _ in range(4):
        turns.append((fight.round, fight.up_next().name))
        fight.act("end_turn")
    assert turns == [(1, "Tam"), (1, "Wight"), (1, "Odo"), (2, "Tam")]


def test_a_latecomer_rolls_in_and_initiative_can_be_typed(fight):
    fight.add("rat")
    fight.act("begin", {}, faces(5))
    fight.act("initiative", {"initiative": 20}, who=1)
    assert [each.name for each in reopened(fight).acting_order()] == ["Odo", "Tam", "Grave Rat", "Wight"]


def test_one_tap_attacks_spends_a_use_hurts_and_ends_the_turn(fight):
    assert fight.action("attack", 2).odds(fight.game, {}).chance("success") == pytest.approx(0.7)
    result = fight.act("attack", {}, faces(7, 9, 1), who=2)
    assert result.verdict.endswith("Wight: Grit 5 → 0, Flesh 8 → 5")
    assert [(each.label, each.current) for each in fight.combatant(2).tracks()][-1] == ("Sling", 1)
    assert fight.up_next().name == "Wight"


def test_the_same_damage_does_the_same_on_a_sheet_and_in_the_tracker(game, fight):
    sheet = ready_made(game)
    told = [sheet.act("damage", {"amount": 8}, faces(12)), fight.act("damage", {"amount": 8}, faces(12), who=1)]
    assert told[0].verdict == told[1].verdict == "Grit 4 → 0, Flesh 9 → 6. Broken"
    assert fight.combatant(1).as_character().state == sheet.state
    assert fight.combatant(1).down


def test_a_stunned_fighter_loses_that_many_turns(fight):
    fight.act("gain_condition", {"condition": "stunned", "rounds": 2}, who=3)
    turns = []
    for _ in range(6):
        turns.append(fight.up_next().name)
        fight.act("end_turn")
    assert turns == ["Tam", "Odo", "Tam", "Odo", "Tam", "Wight"]


def test_wounds_uses_and_conditions_go_back_to_the_sheet_but_no_secret(game, fight):
    fight.act("attack", {}, faces(1), who=2)
    fight.act("damage", {"amount": 2}, who=2)
    fight.act("gain_condition", {"condition": "shaken"}, who=2)
    fight.act("gain_condition", {"name": "Cursed", "secret": True}, who=2)
    link = json.dumps(reopened(fight).combatant(2).changes())
    assert "Cursed" not in link
    lines = ready_made(game, "tam").apply_changes(json.loads(link))
    assert {"Grit: 3 → 1", "Sling: 2 → 1", "New: Shaken"} <= set(lines)


def test_a_creature_can_be_typed_in_and_is_saved(fight):
    fight.add_typed({"name": "Ghoul", "grit": "2", "flesh": "5", "might": "4", "attack_damage": "2d4"}, 2)
    fight = reopened(fight)
    assert [each.name for each in fight.side(1)] == ["Wight", "Ghoul 1", "Ghoul 2"]
    assert fight.act("attack", {"target": "2"}, faces(6, 1, 1), who=4).verdict.endswith("Tam: Grit 3 → 1")
    with pytest.raises(DiceError, match="flesh"):
        fight.add_typed({"name": "Mist", "grit": "2"})


def test_a_stat_block_offers_its_rolls(fight):
    rows = rows_of(fight.combatant(3).stat_block())
    rolled = [
        fight.act(button.action, button.values, faces(5), 3).total
        for name in ("Might", "Sword")
        for button in rows[name].buttons
    ]
    assert rolled == [8, 5]


def test_an_encounter_brings_its_opponents(game):
    assert [each.name for each in line_up(game, ["odo"], encounter="nest").side(1)][-1] == "Grave Rat 3"


def test_the_players_see_the_order_and_no_name_of_the_gms(fight):
    assert [row["name"] for row in players_view(fight)["rows"]] == ["Tam", "Unknown 1", "Odo"]


def test_by_sides_the_players_go_first_after_what_the_fight_starts_with(tmp_path):
    start = "  start: {when: player, roll: 1d6 vs 4, outcomes: {failure: {gain: {stunned: 1}}}}\n"
    fight = line_up(barrow(tmp_path, (ROLLED, start)), ["odo", "tam"], ["rat"])
    fight.act("begin", {}, faces(1, 6))
    turns = []
    for _ in range(3):
        turns.append(fight.up_next().name)
        fight.act("end_turn")
    assert turns == ["Tam", "Grave Rat", "Odo"]


def test_two_lines_give_a_game_without_characters_a_tracker(tmp_path):
    project = barrow_project(tmp_path)
    text = (tmp_path / GAME_FILE).read_text()
    project.write(GAME_FILE, text[: text.index("character:")] + "fight: {kinds: [beast], drains: [flesh], order: none}")
    project.write("data/barrow/entries.yaml", "beast: {rat: {name: Rat, grit: 1, flesh: 2, attacks: []}}")
    game = game_of(project)
    fight = games.fight_class(game)(game)
    fight.add_typed({"name": "Ida", "flesh": 6}, side=0)
    fight.add("rat")
    fight.act("gain_condition", {"name": "Wet", "rounds": 1}, who=1)
    fight.act("next_round")
    assert (fight.up_next(), fight.combatant(1).all_conditions()) == (None, [])
    with pytest.raises(DiceError, match="declares no attack"):
        Forecast(fight)
    fight.act("damage", {"amount": 2}, who=2)
    assert reopened(fight).outcome() == "won"


@pytest.mark.parametrize("seed", range(6))
def test_any_taps_leave_a_fight_that_saves_and_opens_the_same(game, seed):
    chance = random.Random(seed)
    fight = line_up(game, ["odo", "tam"], ["wight", ("rat", 2)])
    done = 0
    for turn in range(60):
        who = chance.choice([None, *(each.id for each in fight.combatants)])
        action = chance.choice(fight.all_actions(who))
        values = {
            each.name: chance.choice([choice for choice, _ in each.choices] or [1, 3])
            for each in action.inputs
            if each.choices or each.required
        }
        try:
            fight.act(action.id, values, SeededSource(turn), who)
            done += 1
        except DiceError as error:
            assert "used up" in str(error)
        again = reopened(fight)
        assert again.save() == fight.save()
        assert players_view(again) == players_view(fight)
    assert done > 50


def test_an_attack_can_mark_its_target_and_earn_experience_for_the_sheet(tmp_path):
    more = "damage: total, gain: target.stunned, then: {when: target.flesh <= 0, add: {xp: 3}}}"
    game = barrow(tmp_path, ("damage: total}", more))
    fight = line_up(game, ["odo"], [("rat", 2)])
    assert fight.act("attack", {}, faces(20, 8), who=1).verdict.endswith("Stunned. Odo: XP 0 → 3")
    assert fight.combatant(2).all_conditions() == ["Stunned"]
    assert ready_made(game).apply_changes(fight.combatant(1).changes()) == ["XP: 0 → 3"]


def test_an_attack_reopens_on_its_last_weapon_and_target(game):
    fight = line_up(game, ["tam"], [("rat", 2)])
    fight.act("attack", {"weapon": "unarmed:", "target": "3"}, faces(1), who=1)
    assert [each.default for each in reopened(fight).action("attack", 1).inputs] == ["unarmed:", "3"]


def test_an_attack_that_chooses_among_rolls_shows_the_odds_of_the_one_that_applies(tmp_path):
    project = barrow_project(tmp_path)
    text = (tmp_path / GAME_FILE).read_text()
    choosing = """
    inputs: {cramped: {type: bool}}
    then: [{when: cramped, roll: 1d3, damage: total}, {when: not cramped, roll: $weapon.damage, damage: total}]
"""
    project.write(GAME_FILE, text[: text.index("    roll: 1d20+$might")] + choosing)
    fight = line_up(game_of(project), ["odo"], ["rat"])
    assert [fight.action("attack", 1).odds(fight.game, {"cramped": each}).max() for each in ("yes", "no")] == [3, 8]


def test_a_fight_under_way_follows_a_renamed_track(tmp_path, fight):
    fight.act("damage", {"amount": 3}, who=3)
    fight.act("damage", {"amount": 3}, who=1)
    project = barrow_project(tmp_path)
    for name in (GAME_FILE, "data/barrow/entries.yaml"):
        project.replace(name, "grit", "pluck")
    project.replace(GAME_FILE, "pluck: {type: track,", "pluck: {type: track, was: grit,")
    game = game_of(project)
    later = games.fight_class(game).load(game, fight.save())
    assert [each["pluck"] for each in later.combatants] == [2, 3, 3]


def test_a_typed_creature_that_lacks_a_new_field_can_be_left_out(tmp_path, fight):
    fight.add_typed({"name": "Ghoul", "grit": 2, "flesh": 5})
    game = barrow(
        tmp_path,
        ("armor: {type: int, default: 0}\n      attacks", "armor: {type: int}\n      attacks"),
        ("flesh: 2,", "flesh: 2, armor: 0,"),
    )
    rest, names = games.fight_class(game).load_without_missing(game, fight.save())
    assert ([each.name for each in rest.side(1)], names) == (["Wight"], "Ghoul")


def test_a_fight_with_an_absurd_initiative_still_opens(tmp_path):
    game = barrow(tmp_path, (ROLLED, "  initiative: 1000000000000+$wits\n"))
    fight = line_up(game, ["odo"], ["rat"])
    fight.act("begin", {}, faces())
    assert [each.initiative for each in reopened(fight).combatants] == [1_000_000_000] * 2


def test_an_encounter_sets_switches_and_gives_the_gm_its_cues(tmp_path):
    kinds = """kinds:
  encounter:
    fields:
      opponents: {type: map, to: beast, of: {type: int}}
      opponents_focus: {type: bool, default: true}
  cue:
    hidden: true
    fields:
      encounter: {type: ref, to: encounter}
      when: {type: choice, choices: [start, won, lost]}
"""
    project = barrow_project(tmp_path, ("kinds:\n  item", kinds + "  item"))
    cues = [
        f"  {when}: {{name: {when}, summary: At {when}., encounter: nest, when: {when}}}" for when in ("start", "won")
    ]
    project.write("data/barrow/cues.yaml", "\n".join(["cue:", *cues]))
    fight = reopened(line_up(game_of(project), ["odo"], encounter="nest"))
    told = [fight.status()]
    fight.act("next_round")
    told.append(fight.status())
    for rat in fight.side(1):
        fight.act("damage", {"amount": 99}, who=rat.id)
    assert ([*told, fight.status()], fight.switches["opponents_focus"]) == ([["At start."], [], ["At won."]], True)
    assert line_up(fight.game, ["odo"], ["rat"]).status() == []


def test_a_crowd_shows_no_initiative_but_the_characters_and_is_told_in_brief(game):
    fight = line_up(game, ["odo"], [("rat", 20)])
    fight.act("begin", {}, faces(*[3] * 21))
    assert [fight.remark(each) for each in fight.combatants[:2]] == ["Initiative 4", ""]
    assert (
        fight.copy()
        .act("play", source=faces(1, 20, 3, *[1] * 19))
        .steps[0]
        .endswith("Success. Grave Rat 1: Grit 1 → 0, Flesh 2 → 0. Out of the fight.")
    )
    fight.remove(21)
    assert fight.remark(fight.combatant(2)) == "Initiative 3"


@pytest.mark.parametrize(("rounds", "held"), [("wits - 5", []), ("2000", [999])])
def test_a_timer_that_a_formula_puts_out_of_range_leaves_a_fight_that_opens(tmp_path, rounds, held):
    start = f"  start: {{when: player, gain: {{shaken: {rounds}}}}}\n"
    fight = line_up(barrow(tmp_path, (ROLLED, ROLLED + start)), ["odo"], ["wight"])
    fight.act("begin", {}, faces(6, 1))
    assert [timer["rounds"] for timer in reopened(fight).combatant(1).timers] == held


def test_a_condition_may_be_called_weapons(tmp_path):
    game = barrow(tmp_path, ("stunned: {skips: true}", "weapons: {skips: true}"))
    fight = line_up(game, ["odo"], ["wight"])
    assert [weapon.name for weapon in fight.combatant(1).weapons()]
    assert fight.combatant(1)["weapons"] == 0
