"""Forecasts of a declared fight, against the same rules worked out separately."""

from collections import Counter
from functools import cache

import pytest

from dicewright import SeededSource
from dicewright.forecast import Forecast
from dicewright.lineup import line_up
from tests.declared_actors import barrow, barrow_project


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return barrow(tmp_path_factory.mktemp("barrow"))


def blow(hit, die, armor, grit, flesh):
    """The chance of each (grit, flesh) after one attack, where None is out of the fight."""
    after = Counter({(grit, flesh): 1 - hit})
    for damage in (max(0, face - armor) for face in range(1, die + 1)):
        left = flesh - max(0, damage - grit)
        stands = 1 if left == flesh else max(0, left - 1) / 12
        after[max(0, grit - damage), left] += hit / die * stands
        after[None] += hit / die * (1 - stands)
    return {state: chance for state, chance in after.items() if chance}


@cache
def odo_wins(odo, wight):
    """On his turn, and on its turn. A miss changes nothing, so the two are solved together."""
    his = blow(15 / 20, 8, 1, *wight)
    its = blow(15 / 20, 8, 1, *odo)
    after_his = sum(
        chance * (odo_wins(odo, state)[1] if state else 1) for state, chance in his.items() if state != wight
    )
    after_its = sum(chance * odo_wins(state, wight)[0] for state, chance in its.items() if state and state != odo)
    first = (after_his + his[wight] * after_its) / (1 - his[wight] * its[odo])
    return first, after_its + its[odo] * first


def exact_chance():
    goes_first = sum(his + 1 >= its for his in range(1, 7) for its in range(1, 7)) / 36
    first, second = odo_wins((4, 9), (5, 8))
    return goes_first * first + (1 - goes_first) * second


def test_a_duel_matches_a_separate_calculation(game):
    forecast = Forecast(line_up(game, ["odo"], ["wight"])).run(12_000)
    assert float(forecast.chance().chance) == pytest.approx(exact_chance(), abs=0.012)


def test_fights_that_are_told_go_as_those_that_are_only_counted(game):
    start = line_up(game, ["odo"], ["wight"])
    source = SeededSource(1)
    won = sum(start.copy().play(source) == "won" for _ in range(1500))
    assert won / 1500 == pytest.approx(exact_chance(), abs=0.035)


def test_the_best_weapon_is_used_until_it_is_spent(game):
    fight = line_up(game, ["tam"], ["wight"])
    fight.combatant(2).gain_condition("stunned")
    fight.combatant(2).set("grit.max", 100)
    for _ in range(3):
        fight.step(SeededSource(1))
    attacks = [line.split(". ")[0] for _, line in fight.log if "attacks" in line]
    assert attacks == ["Tam attacks Wight: Sling"] * 2 + ["Tam attacks Wight: Fists"]


def test_the_assumptions_are_listed_and_one_can_be_switched(game):
    forecasts = [
        Forecast(line_up(game, ["odo"] * 4, [("wight", 4)], {"players_focus": each})).run(600) for each in (False, True)
    ]
    assert forecasts[1].chance().chance > forecasts[0].chance().chance + 0.05
    assert forecasts[1].plain()["assumptions"] == ["The players finish off one opponent at a time: yes"]
    assert any("at random" in line for line in forecasts[0].plain()["tactics"])


def test_a_fight_in_which_nobody_can_be_hurt_is_a_stalemate_at_once(tmp_path):
    game = barrow(tmp_path, ("  armor: armor", "  armor: armor + 20"))
    assert Forecast(line_up(game, ["odo"], ["wight"])).stuck


def test_a_chapter_prints_an_encounters_odds(tmp_path):
    project = barrow_project(tmp_path)
    project.write("docs/barrow/odds.md", '# Odds\n\n{{ encounter_odds("nest") }}\n\n{{ encounter_guide() }}\n')
    head, row = list(project.html("barrow/odds.md").iter("tr"))[:2]
    assert [cell.text_content() for cell in head][:3] == ["Diggers", "Beasts", "Chance to win"]
    assert [cell.text_content() for cell in row][:2] == ["2", "3"]


def test_what_a_forecast_remembers_of_a_roll_follows_conditions_and_wounds(tmp_path):
    """Nothing hits a guard of 100, which everyone has until they are shaken or hurt."""
    guard = "{formula: 'if(shaken or grit < grit.max, 0, 100)'}"
    game = barrow(tmp_path, ("{formula: 8 + wits}", guard), ("  initiative: 1d6+$wits\n", ""))
    fight = line_up(game, ["odo"], ["wight"])
    fight.logging = False
    changes = (lambda each: None, lambda each: each.gain_condition("shaken"), lambda each: each.set("grit", 4))
    won = []
    for change in changes * 2:
        played = fight.copy()
        change(played.combatant(2))
        won.append(played.play_out(SeededSource(1), 50))
    assert won == ["stalemate", "won", "won"] * 2
