import operator
from collections import Counter
from fractions import Fraction
from functools import reduce
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicewright import DiceError, Distribution, FacesError, FacesSource, LimitError, odds, parse, roll
from dicewright.limits import PHONE_WORK_LIMIT
from dicewright.probability import exact, polynomials
from dicewright.probability.pools import successes
from tests.dicewright.dice_cases import ODDS, expressions, terms


@pytest.mark.parametrize("case", ODDS, ids=lambda case: case["expression"])
def test_known_answers(case):
    plain = odds(case["expression"]).plain()
    assert plain["outcomes"][str(case["probe"]["value"])] == case["probe"]["p"]
    assert all(plain[key] == case[key] for key in ("min", "max", "mean") if key in case)
    assert sum(map(Fraction, plain["outcomes"].values())) + Fraction(plain.get("beyond", 0)) == 1


def every_chain(dice, depth):
    """Each way that one die and its explosions can fall, with its chance."""
    faces = range(dice.low, dice.high + 1)
    stay = [face for face in faces if not dice.is_rerolled(face)]
    if dice.reroll_once:
        first = Counter(second if dice.is_rerolled(face) else face for face in faces for second in faces)
    else:
        first = Counter(stay)
    growing = [((face,), Fraction(weight, first.total())) for face, weight in first.items()]
    while growing:
        chain, chance = growing.pop()
        if not dice.explodes or not dice.explodes[0] <= chain[-1] <= dice.explodes[1]:
            yield chain, chance
        elif len(chain) <= depth:
            growing += [((*chain, face), chance / dice.sides) for face in faces]


def brute_force(dice, depth):
    hands = {(): Fraction(1)}
    for _ in range(dice.count):
        grown = Counter()
        for (hand, chance), (chain, also) in product(hands.items(), list(every_chain(dice, depth))):
            grown[tuple(sorted(hand + chain))] += chance * also
        hands = grown
    chances = Counter()
    for hand, chance in hands.items():
        some, rest = dice.keep_count, len(hand) - dice.keep_count
        kept = {None: hand, "kl": hand[:some], "kh": hand[rest:], "dl": hand[some:], "dh": hand[:rest]}[dice.keeps]
        chances[sum(dice.counts[0] <= face <= dice.counts[1] for face in kept) if dice.counts else sum(kept)] += chance
    return dict(chances)


@settings(max_examples=400)
@given(terms(most_dice=3, most_sides=4), st.integers(1, 2))
def test_every_mix_of_modifiers_matches_brute_force(text, depth):
    assert dict(odds(text, depth=depth).items()) == brute_force(parse(text).body, depth)


@pytest.mark.parametrize(
    "text", ["11d3dl1", "20d2kl18", "10dFdh1", "12d3ro1kh11>=2", "5d3!kh4", "4dF!dl2", "3d4kh0", "3d4!dl0"]
)
def test_larger_pools_match_brute_force(text):
    assert dict(odds(text, depth=2).items()) == brute_force(parse(text).body, 2)


@pytest.mark.parametrize(
    "text", ["2d3ro1kh1*1d2", "(3d3kl2<=1)-1d4/2", "2dF+1d3ro>=2", "1d2-2d3+4-0d6-1d4kh1", "-2d4dh1/(2*1d2-3)"]
)
def test_odds_match_the_roller_on_every_way_the_dice_can_fall(text):
    chances, unfinished = Counter(), [([], Fraction(1))]
    while unfinished:
        faces, chance = unfinished.pop()
        try:
            chances[roll(text, source=FacesSource(faces)).total] += chance
        except FacesError as short:
            low = -1 if "F" in text and len(faces) < 2 else 1
            unfinished += [([*faces, low + face], chance / short.sides) for face in range(short.sides)]
    assert dict(odds(text).items()) == chances


@settings(max_examples=100)
@given(expressions(terms(most_dice=3).filter(lambda term: "e" not in term)), st.integers(0, 99))
def test_a_roll_lies_within_its_odds(text, seed):
    assert odds(text).chance(roll(text, seed=seed).total) > 0


@pytest.mark.parametrize("text", ["3d6!", "4d6!kh3", "5d10e>=9>=8", "3d4ro1!dl1"])
def test_an_exploding_roll_lies_within_its_odds(text):
    assert {roll(text, seed=seed).total for seed in range(200)} <= set(odds(text).outcomes())


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("36d6", lambda: 36 @ icepool.d6),
        ("7d30-4d12", lambda: 7 @ icepool.d(30) - 4 @ icepool.d12),
        ("50d10kh5", lambda: icepool.d10.highest(50, 5)),
        ("14d8kl9", lambda: icepool.d8.lowest(14, 9)),
        ("25d6dl2", lambda: icepool.d6.highest(25, 23)),
        ("30d6ro<=2", lambda: 30 @ icepool.d6.reroll([1, 2], depth=1)),
        ("3d40ro1", lambda: 3 @ icepool.d(40).reroll([1], depth=1)),
        ("40d10rr5", lambda: 40 @ icepool.d10.reroll([5], depth="inf")),
        ("3d6*2d10/1d4", lambda: (3 @ icepool.d6) * (2 @ icepool.d10) // icepool.d4),
    ],
)
def test_icepool_agrees(text, oracle):
    die = oracle()
    assert dict(odds(text).items()) == {outcome: Fraction(weight, die.denominator()) for outcome, weight in die.items()}


def test_icepool_agrees_on_explosions_within_the_depth():
    ours, theirs = odds("4d6!", depth=5), 4 @ icepool.d6.explode(depth=5)
    assert [ours.chance(total) for total in range(39)] == [theirs.probability(total) for total in range(39)]
    assert ours.beyond == 1 - (1 - Fraction(1, 6**6)) ** 4


def long_product(first, second):
    weights = [0] * (len(first) + len(second) - 1)
    for (place, ours), (shift, theirs) in product(enumerate(first), enumerate(second)):
        weights[place + shift] += ours * theirs
    return weights


rows = st.lists(st.integers(0, 3) | st.integers(0, 2**40), max_size=12).map(lambda row: [*row, 255])


@given(rows, rows, st.integers(1, 12))
def test_fast_products_match_long_multiplication(first, second, count):
    assert polynomials.multiply(first, second) == long_product(first, second)
    assert polynomials.add_fair_die(first, count) == long_product(first, [1] * count)
    assert polynomials.power(first, count) == reduce(long_product, [first] * count)


@pytest.mark.parametrize("sides", [1, 2, 3, 6, 11])
def test_the_recurrences_match_long_multiplication(sides):
    for count in range(12):
        assert polynomials.uniform_power(count, sides) == reduce(long_product, [[1] * sides] * count, [1])
        for miss in (0, 4):
            assert polynomials.binomial_row(count, sides, miss) == reduce(long_product, [[miss, sides]] * count, [1])


def test_explosions_are_followed_until_the_rest_is_negligible():
    result = odds("1d6!")
    assert (result.depth, result.beyond) == (12, Fraction(1, 6**13))
    assert odds("3d6").beyond == 0


def test_what_every_roll_does_is_certain_however_far_it_explodes():
    assert odds("1d6!").at_least(1) == odds("3d6!kh1").at_most(6) == odds("1d6!+1 vs 2").chance("success") == 1
    assert odds("1d6!").at_most(1000) < 1
    assert odds("9-1d6!").at_least(-1000) < 1


def test_explosions_are_followed_less_far_when_work_is_short():
    full, short = odds("10d6!"), odds("10d6!", work_limit=10_000)
    assert short.depth < full.depth
    assert full.beyond < Fraction(1, 10**9) < short.beyond < Fraction(1, 1000)


def test_a_target_gives_success_and_failure():
    result = odds("3d6+7 vs 19")
    assert result.items() == [("success", Fraction(3, 8)), ("failure", Fraction(5, 8))]
    assert result.totals.mean() == Fraction(35, 2)
    assert odds("d6 vs d6").chance("success") == Fraction(7, 12)
    assert odds("d6 vs 7").plain() == {"outcomes": {"success": "0/1", "failure": "1/1"}}
    with pytest.raises(DiceError, match="not numbers"):
        result.mean()


def test_a_distribution_answers_questions():
    two = odds("2d6")
    assert (two.at_least(10), two.at_most(3), two.chance(2, 12, 13)) == tuple(Fraction(n, 36) for n in (6, 3, 2))
    assert two.combine(two, operator.sub).items() == (two - two).items()
    assert odds("1d2").then(lambda count: successes(count, 2)).items() == [
        (0, Fraction(5, 9)),
        (1, Fraction(7, 18)),
        (2, Fraction(1, 18)),
    ]
    assert Distribution({"hit": 1, "miss": 0}).outcomes() == ["hit"]


@pytest.mark.parametrize("text", ["10000d6", "1d1000000", "1000d1000kh500", "1d1000*1d1000*1d1000", "1d1000e>=2"])
def test_too_much_work_is_refused_before_any_is_done(text, monkeypatch):
    monkeypatch.delattr(exact, "node_odds")
    with pytest.raises(LimitError, match="Too large for exact odds"):
        odds(text)


def test_a_phone_has_a_lower_limit():
    for text in ("3d6+7 vs 14", "4d6kh3", "30d6>=5", "36d6", "8d6>=5!", "4d6!kh3", "d%"):
        assert odds(text, work_limit=PHONE_WORK_LIMIT).total > 1
    assert odds("500d6").mean() == 1750
    with pytest.raises(LimitError, match="20,000"):
        odds("500d6", work_limit=PHONE_WORK_LIMIT)


def test_fractions_too_long_for_pythons_own_printing_are_printed():
    numerator, denominator = odds("9000d10kh1").plain()["outcomes"]["1"].split("/")
    assert (numerator, denominator) == ("1", "1" + "0" * 9000)
