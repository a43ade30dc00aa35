"""Forecasts, and the line-ups that they start from."""

import json
from collections import Counter
from fractions import Fraction
from math import comb

import pytest

from dicewright import GameData, InputError, LimitError, SeededSource
from dicewright.combat.fight import OUTCOMES
from dicewright.forecast import Forecast
from dicewright.games import fight_class
from dicewright.lineup import line_up, party
from dicewright.probability.estimate import Estimate
from tests.dicewright.games.force9.table import edited
from tests.support import BUNDLED_GAMES, ROOT

CASES = json.loads((ROOT / "tests/cases/force9-odds.json").read_text())["cases"]
DUELS = [case for case in CASES if case["kind"] == "duel"]
DUEL_OUTCOMES = {"won": "marine_wins", "draw": "both_die", "lost": "bug_wins"}


@pytest.fixture(scope="module")
def force9(plain_games):
    return GameData(plain_games["force9"])


def duel(game, params):
    """Capone has Body 9, AR 8 and a Balance of 3 dice."""
    weapon = "vx-80" if params["ignores_armor"] else "m250"
    skills = {game.entry(weapon)["skill"]: params["pool_dice"] - 3}
    marine = fight_class(game).CHARACTER.from_entry(game, game.entry("capone"))
    marine.state |= {"skills": skills, "weapons": [weapon]}
    return line_up(game, [marine], ["warrior"], {"grabs": params["grab"], "ammunition": False})


@pytest.mark.parametrize("case", DUELS, ids=lambda case: case["question"][:20])
def test_a_duel_is_exact_and_its_simulation_agrees_within_the_margin(force9, case):
    fight = duel(force9, case["params"])
    # A limit on rounds rules out the exact odds, and no duel comes near this one.
    exact, simulated = Forecast(fight), Forecast(fight, rounds=199).run(2500)
    for outcome, name in DUEL_OUTCOMES.items():
        truth, estimate = Fraction(case["exact"][name]), simulated.chance(outcome)
        assert (exact.chance(outcome).chance, exact.chance(outcome).margin) == (truth, 0)
        assert abs(estimate.chance - truth) <= Fraction(estimate.margin, 1000) <= Fraction(2, 100)


def test_a_duel_knows_exactly_who_falls_and_simulates_only_its_length(force9):
    forecast = Forecast(line_up(force9, ["capone"], ["warrior"])).run(50)
    truth = {name: Fraction(chance) for name, chance in DUELS[0]["exact"].items()}
    assert forecast.expected_losses(0) == forecast.falls(0)[0][1].chance == 1 - truth["marine_wins"]
    assert [each.chance for each in forecast.losses(1)] == [truth["bug_wins"], 1 - truth["bug_wins"]]
    assert (forecast.plain()["method"], forecast.length().total) == ("exact", 50)


@pytest.mark.parametrize(("name", "foes"), [("force9", ("warrior", 4)), ("orangeview", ("mercenary", 4))])
def test_the_tallies_are_those_of_the_same_fights_played_one_by_one(plain_games, name, foes):
    game, source = GameData(plain_games[name]), SeededSource(5)
    played = [line_up(game, party(game), [foes]) for _ in range(40)]
    outcomes = Counter(fight.play(source) for fight in played)
    fallen = Counter(each.name for fight in played for each in fight.combatants if each.down)
    losses = Counter(sum(each.down for each in fight.side(0)) for fight in played)

    forecast = Forecast(line_up(game, party(game), [foes]), seed=5).run(1).run(26)
    forecast.sample()
    forecast.run(13)
    assert {each: 40 * forecast.chance(each).chance for each in OUTCOMES} == {each: outcomes[each] for each in OUTCOMES}
    assert Counter({who: 40 * each.chance for side in (0, 1) for who, each in forecast.falls(side)}) == fallen
    assert Counter({count: 40 * each.chance for count, each in enumerate(forecast.losses(0))}) == losses
    assert forecast.expected_losses(0) == Fraction(sum(losses.elements()), 40)
    assert forecast.length().weights == Counter(fight.round - 1 for fight in played)


@pytest.mark.parametrize("name", BUNDLED_GAMES)
def test_a_copy_of_a_fighter_has_all_of_it(plain_games, name):
    game = GameData(plain_games[name])
    fight = line_up(game, party(game), encounter=game.of_kind("encounter")[-1]["id"])
    fight.step(SeededSource(1))
    assert [vars(each.copy()) for each in fight.combatants] == [vars(each) for each in fight.combatants]


@pytest.mark.parametrize("name", BUNDLED_GAMES)
def test_a_fight_names_just_the_options_that_change_it(plain_games, name):
    def tallies(game):
        fights = [line_up(game, party(game), encounter=each["id"]) for each in game.of_kind("encounter")]
        return [Forecast(fight).run(15).length().weights for fight in fights]

    game = GameData(plain_games[name])
    usual = tallies(game)
    others = [(option["id"], choice["id"]) for option in game.plain["options"] for choice in option["choices"][1:]]
    changing = {option for option, choice in others if tallies(game.with_options({option: choice})) != usual}
    assert changing == set(fight_class(game).OPTIONS)


@pytest.mark.parametrize("chance", [0.02, 0.2, 0.5])
def test_the_margin_holds_nineteen_times_in_twenty(chance):
    holds = [hits for hits in range(201) if abs(hits / 200 - chance) <= Estimate.sampled(hits, 200).margin / 1000]
    assert 0.945 <= sum(comb(200, hits) * chance**hits * (1 - chance) ** (200 - hits) for hits in holds) <= 0.999


def test_an_estimate_never_claims_certainty():
    shown = [repr(Estimate.sampled(hits, 2400)) for hits in (0, 1200, 2400)]
    assert shown == ["<1% (±0.2)", "50% (±2.0)", ">99% (±0.2)"]
    assert repr(Estimate(Fraction(1))) == "100% (exact)"


def test_a_fight_that_neither_side_can_win_is_a_stalemate(force9):
    game = edited(edited(force9, "spinner", ar=90), "composite", ar=90)
    plain = Forecast(line_up(game, ["capone", "mbeki"], [("spinner", 2)])).run(3).plain()
    assert plain["outcomes"]["stalemate"]["exact"] == "1/1"
    assert plain["basis"] == "Neither side can hurt the other, so this is a stalemate."
    assert [each["chance"] for each in plain["sides"][0]["losses"]] == [1, 0, 0]


def test_the_limit_on_rounds_counts_from_where_the_fight_stands(force9):
    fight = line_up(force9, ["capone", "mbeki"], [("warrior", 2)], {"distance": 2000})
    fight.round, fight.combatants[1].body = 8, 0
    forecast = Forecast(fight, rounds=2).run(5)
    assert (forecast.chance("stalemate").chance, forecast.length().weights) == (1, {2: 5})
    assert [name for name, _ in forecast.falls(0)] == ["Sgt. Capone"]
    assert (fight.round, fight.logging) == (8, True)


def test_a_sample_tells_each_round_and_how_it_ended(force9):
    forecast = Forecast(line_up(force9, ["capone"], [("warrior", 5)]))
    sample = forecast.sample()
    assert (sample["label"], sample["fallen"][0]) == ("Bugs win", ["Sgt. Capone"])
    assert "Sgt. Capone is dead" in sample["rounds"][-1]["lines"]
    assert forecast.sample() == sample != forecast.sample(2)


@pytest.mark.parametrize(
    ("ask", "kind", "message"),
    [
        (lambda game: line_up(game, ["capone"], [("warrior", 10**12)]), LimitError, "1 to 60"),
        (lambda game: line_up(game, [("capone", 40), ("reyes", 21)]), LimitError, "at most 60"),
        (lambda game: line_up(game, party(game, 31), encounter="dock-fight"), LimitError, "would make 62"),
        (lambda game: Forecast(line_up(game, ["capone"], ["warrior"]), rounds=201), LimitError, "1 to 200 rounds"),
        (lambda game: Forecast(line_up(game, ["capone"], ["warrior"])).run(10**6 + 1), LimitError, "1,000,000"),
        (lambda game: Forecast(line_up(game, ["capone"])), InputError, "each side"),
        (lambda game: line_up(game, ["m250"]), InputError, "no marine, bug or human"),
    ],
)
def test_refusals(force9, ask, kind, message):
    with pytest.raises(kind, match=message):
        ask(force9)


def test_a_large_party_repeats_the_ready_made_characters(plain_games):
    assert party(GameData(plain_games["orangeview"]), 4) == ["aster", "torano", "manuel", "aster"]
