"""A package's extension of a declared fight. It is the manual's own example."""

import json

import pytest

from dicewright import FacesSource, games
from dicewright.characters.saves import SaveError
from dicewright.forecast import Forecast
from dicewright.lineup import line_up
from rulewright.source.lookup import game_data
from tests.manual_pages import files_on
from tests.scratch import Scratch

FIGHT_FILE = "data/pearl/rules/fight.py"


@pytest.fixture
def pearl(tmp_path):
    project = Scratch(tmp_path)
    for name, text in files_on("packages.md").items():
        project.write(name, text)
    return project


def duel(project, **switches):
    return line_up(game_data(project.root, (), "pearl"), ["mina"], ["mina"], switches)


def test_its_action_changes_its_own_state_which_is_copied_saved_and_played_by(pearl):
    fight = duel(pearl)
    before = fight.copy()
    assert fight.act("surface", who=1).verdict == "Mina kicks upward"
    again = games.fight_class(fight.game).load(fight.game, json.dumps(fight.save()))
    assert [each.combatant(1).all_conditions() for each in (before, fight.copy(), again)] == [
        [],
        ["Surfacing"],
        ["Surfacing"],
    ]
    again.act("play", source=FacesSource([3]))
    assert [each["breath"] for each in again.combatants] == [9, 12]


def test_its_state_is_checked_in_a_save(pearl):
    fight = duel(pearl)
    saved = fight.save()
    saved["fight"]["combatants"][0]["state"]["surfacing"] = 3
    with pytest.raises(SaveError, match="surfacing should be true or false"):
        type(fight).load(fight.game, saved)


def test_its_switches_and_tactics_join_the_declared_ones_in_a_forecast(pearl):
    short = Forecast(duel(pearl)).run(50).plain()
    long = Forecast(duel(pearl, dive=20, players_focus=True)).run(50)
    assert (short["length"]["mean"], long.chance("stalemate").chance) == (2, 0)
    assert long.assumptions() == ["The players finish off one opponent at a time: yes", "Rounds under water: 20"]
    assert (len(short["tactics"]), short["tactics"][-1]) == (5, "Nobody surfaces before the dive ends.")


def test_it_can_play_the_turns_of_a_fight_that_declares_no_attack(pearl):
    pearl.replace("data/pearl/rules/rules.yaml", "  attack: {roll: $knife, damage: total}\n", "")
    pearl.replace(FIGHT_FILE, "super().take_turn(diver, source)", "self.nearest_foe(diver).drain(7)")
    pearl.replace(FIGHT_FILE, "if not diver.surfacing:", "if self.nearest_foe(diver):")
    assert Forecast(duel(pearl)).run(5).chance("won").chance == 1


def test_check_names_the_line_of_an_exception_in_its_turns(pearl):
    pearl.replace(FIGHT_FILE, "if not diver.surfacing:", "if not diver.sinking:")
    line = (pearl.root / FIGHT_FILE).read_text().splitlines().index("        if not diver.sinking:") + 1
    (problem,) = pearl.problems()
    assert problem.startswith(f"{FIGHT_FILE}:{line}: ")
    assert "sinking" in problem


def test_check_refuses_to_extend_a_fight_that_is_not_declared(pearl):
    rules = pearl.root / "data/pearl/rules/rules.yaml"
    rules.write_text(rules.read_text().partition("fight:")[0])
    assert pearl.problems() == [f'{FIGHT_FILE}:1: This extends a declared fight, and the game declares no "fight".']
