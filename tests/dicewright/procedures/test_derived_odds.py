import random
from fractions import Fraction

import pytest

from dicewright import DiceError, FacesSource, GameData, LimitError
from dicewright.procedures.derived.dice import odds_of
from dicewright.rules import Input, Procedure, Result, RuleDice
from tests.dicewright.dice_cases import plain_game
from tests.dicewright.procedures.brute_force import brute_force, chances

GAME = GameData(plain_game())


def draw_question(chance, sides):
    low, high, number = chance.randint(0, sides + 1), chance.randint(1, sides + 1), chance.randint(0, 4)
    points = [chance.randint(-1, 2) for _ in range(sides)]
    return chance.choice(
        [
            lambda pool: pool.count(low),
            lambda pool: pool.count(low, high),
            lambda pool: pool.has(number, low),
            lambda pool: pool.has(number, low, high),
            lambda pool: pool.highest(number),
            lambda pool: pool.lowest(number),
            lambda pool: pool.alike(),
            lambda pool: pool.total(),
            lambda pool: pool.at_least(low + number),
            lambda pool: pool.score(points),
            lambda pool: tuple(sorted(pool.faces())),
        ]
    )


@pytest.mark.parametrize("seed", range(20))
def test_any_questions_about_a_pool_have_the_odds_of_brute_force(seed):
    chance = random.Random(seed)
    for _ in range(15):
        count, sides = chance.randint(0, 4), chance.randint(1, 4)
        questions = [draw_question(chance, sides) for _ in range(6)]
        asked = chance.randint(1, 3)

        def rule(dice, count=count, sides=sides, questions=questions, asked=asked):
            pool = dice.pool("Pool", count, sides)
            answers = [questions[0](pool)]
            following = questions[1:] if answers[0] else questions[3:]
            return (*answers, *[question(pool) for question in following[: asked - 1]])

        assert chances(odds_of(rule)) == brute_force(lambda source: rule(RuleDice(source)))


def with_critical(dice, sides):
    natural = dice.pool("Roll", 2, sides).total()
    return natural + (dice.roll("Critical", "1d2").total() if natural == 2 * sides else 0)


def test_parts_and_totals_have_the_odds_of_brute_force():
    def rule(dice):
        ours = dice.part(with_critical, 3) + dice.once(max, 0, 1)
        theirs = dice.part_total(with_critical, 2 if ours > 4 else 3)
        extra = dice.roll("Extra", "2d2kh1+1")
        return theirs.at_least(ours), theirs.at_least(5), extra.at_least(3) and theirs.total()

    assert chances(odds_of(rule)) == brute_force(lambda source: rule(RuleDice(source)))


def test_once_is_not_called_again_for_each_branch():
    calls = []
    odds_of(lambda dice: (dice.once(calls.append, 1), dice.roll("", "3d6").total()))
    assert calls == [1]


def test_reaching_a_number_on_exploding_dice_is_exact():
    odds = odds_of(lambda dice: dice.roll("", "1d6!+1").at_least(9))
    assert chances(odds) == {True: Fraction(5, 36), False: Fraction(31, 36)}
    assert odds.depth is None


def test_the_total_of_exploding_dice_tells_what_it_leaves_out():
    odds = odds_of(lambda dice: dice.roll("", "1d6!").total())
    assert odds.beyond == Fraction(1, 6 ** (odds.depth + 1))


def test_hopeless_work_is_refused_long_before_the_limit():
    runs = []

    def rule(dice):
        runs.append(1)
        return sum([dice.roll("", "1d100").total() for _ in range(5)])

    with pytest.raises(LimitError, match="Too large for exact odds"):
        odds_of(rule, 100_000)
    assert len(runs) < 1000


def test_a_part_cannot_ask_about_dice_from_outside():
    with pytest.raises(DiceError, match="rolls itself"):
        odds_of(lambda dice: dice.part(lambda _, pool: pool.count(4), dice.pool("Pool", 2)))


def shoot(game, values, dice):
    hits = dice.pool("Shot", values["dice"]).count(5)
    if not hits:
        return "miss"
    return Result("", outcome="hit", steps=[f"{hits} hits"])


SHOT = Procedure(
    "demo.shot", "Shot", "", [Input("dice", "Dice")], rule=shoot, outcomes=[("hit", "Hit"), ("miss", "Miss")]
)


def test_one_function_gives_the_roll_and_the_odds():
    assert str(SHOT.roll(GAME, {"dice": 2}, FacesSource([5, 1]))) == "Shot\nShot: 5* 1\n1 hits\nHit"
    assert SHOT.roll(GAME, {"dice": 2}, FacesSource([4, 1])).verdict == "Miss"
    assert SHOT.odds(GAME, {"dice": 2}).items() == [("hit", Fraction(5, 9)), ("miss", Fraction(4, 9))]


def test_an_outcome_that_was_not_declared_is_named():
    typo = Procedure("demo.typo", "Typo", "", [], rule=lambda *_: "hti", outcomes=[("hit", "Hit")])
    for ask in (typo.roll, typo.odds):
        with pytest.raises(DiceError, match="gave 'hti'"):
            ask(GAME, {})


def draw_sum_rule(chance):
    """Dice and numbers are added and subtracted, and any of them, or of their sums, may be asked about at any time."""
    steps = [(chance.randrange(9), chance.randrange(99), chance.randrange(99), chance.randint(-2, 6)) for _ in range(5)]

    def rule(dice):
        pool = dice.pool("Pool", 2, 3)
        terms = [pool, dice.roll("", "1d3"), dice.part_total(lambda dice: 4 - dice.pool("Part", 1, 2))]
        answers = []
        for step, first, second, number in steps:
            left, right = terms[first % len(terms)], terms[second % len(terms)]
            if step < 5:
                terms.append([lambda: left + right, lambda: left - right, lambda: number - left][step % 3]())  # noqa: B023
            elif step < 7:
                answers.append(left.at_least(number))
            else:
                answers.append(left.equals(number) if step == 7 else pool.count(2))
        return (*answers, terms[-1].total()) if steps[0][1] % 2 else terms[steps[0][2] % len(terms)] + sum(answers)

    return rule


@pytest.mark.parametrize("seed", range(10))
def test_sums_of_dice_have_the_odds_of_brute_force(seed):
    chance = random.Random(seed)
    for _ in range(30):
        rule = draw_sum_rule(chance)

        def rolled(source, rule=rule):
            answer = rule(RuleDice(source))
            return answer if isinstance(answer, tuple) else answer.total()

        assert chances(odds_of(rule)) == brute_force(rolled)


def test_comparing_a_difference_takes_two_runs():
    runs = []
    odds_of(lambda dice: (runs.append(1), (dice.pool("Ours", 9) - dice.roll("Theirs", "8d6")).at_least(1)))
    assert len(runs) == 2


def test_a_sum_of_exploding_dice_still_tells_what_it_leaves_out():
    odds = odds_of(lambda dice: dice.roll("", "1d6!") + 1)
    assert (odds.chance(8), odds.beyond) == (Fraction(1, 36), Fraction(1, 6 ** (odds.depth + 1)))


def test_a_part_cannot_end_in_dice_from_outside():
    with pytest.raises(DiceError, match="rolls itself"):
        odds_of(lambda dice: dice.part_total(lambda _, pool: pool + 1, dice.pool("Pool", 2)))


def test_what_follows_a_conclusion_happens_only_in_a_real_roll():
    happened = []

    def is_high(dice):
        high = dice.conclude(dice.pool("Part", 1).at_least(5))
        happened.append("part")
        return high

    def rule(dice):
        total = dice.pool("Die", 1, 2).total() + dice.part(is_high)
        try:
            dice.conclude(total)
        except Exception:
            return 0
        happened.append("rule")
        return total

    assert odds_of(rule).items() == [(1, Fraction(1, 3)), (2, Fraction(1, 2)), (3, Fraction(1, 6))]
    assert happened == []
    assert rule(RuleDice(FacesSource([2, 6]))) == 3
    assert happened == ["part", "rule"]
