"""Lines of the combat, damage and vehicles chapters, held against the roller, the sheet, the tracker and forecasts."""

import pytest

from dicewright.dice.sources import FacesSource
from dicewright.errors import InputError
from dicewright.games.orangeview.character import Character
from dicewright.lineup import line_up
from tests.dicewright.games.orangeview.dice import HIT, LOW, MISS, TEN, TIE, act, odds, roll

MANUEL, FOE = 1, 2


@pytest.fixture
def manuel(game):
    return Character.from_entry(game, game.entry("manuel"))


def against(game, foe, meters):
    return line_up(game, ["manuel"], [foe], {"distance": meters})


def played_turn(fight, who, faces):
    """What the tactics do with this fighter's turn."""
    for each in fight.combatants:
        act(fight, each.id, "initiative", total=30 if each.id == who else 10)
    return act(fight, None, "turn", faces)


@pytest.mark.parametrize(
    "attack",
    [
        {"weapon": "knife", "range": "long-range"},
        {"weapon": "kick", "range": "short-range"},
        {"weapon": "rifle", "action": "grab", "range": "short-range"},
        {"weapon": "rifle", "action": "entangle", "range": "long-range"},
        {"weapon": "knife", "action": "throw", "range": "long-range"},
    ],
)
def test_no_attack_carries_past_its_reach(game, manuel, attack):
    with pytest.raises(InputError, match="out of reach"):
        odds(game, "attack", attack=10, defense=8, **attack)
    with pytest.raises(InputError, match="out of reach"):
        manuel.act("fire", attack)
    tracked = {name: value for name, value in attack.items() if name != "range"}
    with pytest.raises(InputError, match="100 m away, is out of reach"):
        act(against(game, "thug", 100), MANUEL, "attack", HIT, **tracked)


def test_a_haymaker_is_close_even_if_no_weapon_is_named(game):
    with pytest.raises(InputError, match="the Haymaker reaches 2 m"):
        odds(game, "attack", attack=10, defense=8, action="haymaker", range="short-range")


def test_a_close_attack_uses_the_free_move_and_no_more(game):
    fight = against(game, "thug", 6)
    spent = fight.copy()
    assert act(fight, MANUEL, "attack", MISS, weapon="punch").steps[-1].endswith("moves 4 m to get within reach.")
    assert fight.combatant(MANUEL).place == 4
    act(spent, MANUEL, "free-move", meters=-1)
    with pytest.raises(InputError, match="out of reach"):
        act(spent, MANUEL, "attack", MISS, weapon="punch")


def test_a_charge_covers_a_run_and_no_more(game):
    fight = against(game, "thug", 10)
    assert len(act(fight, MANUEL, "attack", HIT + [1] * 6, action="move-through").groups[2].faces) == 5 + 1
    with pytest.raises(InputError, match="can charge at most 8 m"):
        roll(game, "attack", attack="manuel", defense=8, action="move-through", ran=9)


def test_the_roller_tells_a_charger_of_the_recoil(game):
    result = roll(game, "attack", HIT, attack="manuel", defense=8, action="move-through")
    assert "takes the damage rolled ÷ 2 as STUN" in result.steps[-1]


def test_a_run_includes_the_free_move_and_whoever_has_moved_cannot_aim(game):
    fight = against(game, "thug", 50)
    act(fight, MANUEL, "free-move")
    assert "aim" not in [action.id for action in fight.actions(MANUEL)]
    act(fight, MANUEL, "run")
    assert fight.combatant(MANUEL).place == 8


@pytest.mark.parametrize(("weapon", "bonus"), [("stun-gun", 13), ("rifle", 13 - 2), ("knife", 11 - 3), ("kick", 12)])
def test_changing_weapons_in_one_action_takes_its_penalty(game, weapon, bonus):
    fight = against(game, "thug", 2)
    act(fight, MANUEL, "attack", MISS, weapon="stun-gun")
    assert act(fight, MANUEL, "attack", MISS, weapon=weapon).total == 4 + bonus


def test_a_weapon_drawn_with_an_action_takes_no_penalty(game):
    fight = against(game, "thug", 2)
    act(fight, MANUEL, "attack", MISS, weapon="stun-gun")
    act(fight, MANUEL, "draw-weapon", weapon="rifle")
    assert act(fight, MANUEL, "attack", MISS, weapon="rifle").total == 4 + 13


def test_the_tactics_pay_for_changing_from_an_empty_gun(game):
    fight = against(game, "guard", 8)
    for _ in range(game.entry("rifle")["shots"]):
        act(fight, MANUEL, "attack", MISS, weapon="rifle")
    act(fight, None, "phase")
    shot = played_turn(fight, MANUEL, MISS)
    assert shot.steps[0] == "Sanchez Manuel: dice 4 + REF 8 + Handguns 5 − Short range 2 − Firing from the hip 2 = 13"


def test_only_a_gun_is_fired_from_the_hip_or_braced(game):
    values = {"weapon": "knife", "action": "draw-and-attack", "situation": "hip-fire, braced"}
    assert roll(game, "attack", TIE, attack=0, defense=0, **values).total == 10 - 3


def test_disarming_takes_the_weapon_in_hand_and_a_thrown_knife_is_gone(game):
    fight = against(game, "pirate", 2)
    act(fight, FOE, "attack", MISS, weapon="knife")
    assert act(fight, MANUEL, "attack", HIT + HIT, action="disarm").verdict.endswith("drops the Knife")
    act(fight, MANUEL, "attack", MISS, weapon="knife", action="throw")
    with pytest.raises(InputError, match="weapon cannot be"):
        act(fight, MANUEL, "attack", MISS, weapon="knife")


@pytest.mark.parametrize(("meters", "faces", "deed"), [(4, MISS, "Stun Gun at"), (30, [], "Stands up")])
def test_the_prone_fight_from_the_floor_if_they_can(game, meters, faces, deed):
    fight = against(game, "guard", meters)
    act(fight, FOE, "conditions", prone=True)
    played_turn(fight, FOE, faces)
    assert deed in fight.log[-1][1]


def test_the_unconscious_do_not_dodge(game):
    fight = against(game, "thug", 2)
    act(fight, FOE, "dodge")
    act(fight, FOE, "damage", points=40, type="stun")
    assert act(fight, MANUEL, "attack", TEN + [1] * 5, weapon="punch").verdict.startswith("Hit: 23 against DV 10")


def test_an_abort_may_be_a_run(game):
    fight = against(game, "thug", 2)
    act(fight, MANUEL, "abort-run")
    assert (fight.combatant(MANUEL).place, fight.combatant(MANUEL).conditions()) == (-8, ["Busy (1 turn)"])


@pytest.mark.parametrize(
    ("damage", "state"), [({"points": 40, "type": "stun"}, "unconscious"), ({"points": 60}, "dead")]
)
def test_an_agent_who_is_down_makes_no_rolls(manuel, damage, state):
    manuel.act("damage", damage)
    for action, values in (("roll", {"skill": "stealth"}), ("initiative", {}), ("fire", {})):
        with pytest.raises(InputError, match=f"is {state}"):
            manuel.act(action, values)
    offered = {button.action for section in manuel.sheet() for row in section.rows for button in row.buttons}
    assert not offered & {"roll", "check", "fire", "attack"}


def test_a_fall_takes_its_dice_from_its_height_alone(game):
    assert odds(game, "hazard", hazard="falling", meters=6, dc=10).max() == 6


def test_first_aid_without_a_kit_takes_the_penalty_once(game):
    totals = [
        roll(game, "first_aid", TEN, bonus=8, hits=-3, no_kit=True, task=task).total for task in ("", "wrong-tools")
    ]
    assert totals == [16, 16]


def test_any_failure_to_regain_control_is_a_new_spin(game):
    assert roll(game, "maneuver", [*TEN, 2], bonus=11, dv="regain-control").outcome == "lost_control"
    assert odds(game, "maneuver", bonus=11, dv="regain-control").chance("mistake") == 0


def test_a_ground_vehicle_is_handled_with_driving(changed):
    game = changed(pirate_raider={"skill": "driving"})
    assert "Driving (untrained) 0" in roll(game, "dogfight", TIE, pilot="pirate", rival=8, mv="raider").steps[0]
    assert "Driving 5" in roll(game, "maneuver", TEN, bonus="torano", dv="swerve", driving=True).steps[1]


def test_a_gun_without_a_turret_fires_at_a_penalty(changed):
    game = changed(training_shuttle={"turrets": 0})
    fight = line_up(game, ["manuel", "training-shuttle"], ["pirate", "pirate-raider"])
    act(fight, None, "position", HIT)
    assert fight.act("fire", {"system": "hull"}, FacesSource(LOW + TEN)).total == 4 + 13 - 4
    assert roll(game, "ship_attack", TIE, gunner=13, rival=10, fixed=True).total == 10 + 13 - 4
