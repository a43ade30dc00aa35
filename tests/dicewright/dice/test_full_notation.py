"""The rarer forms: their rolls, their words, and their odds against the roller on every way that the dice can fall."""

from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from dicewright import FacesError, LimitError, NotationError, Source, odds, parse, roll
from dicewright.limits import PHONE_WORK_LIMIT


@pytest.mark.parametrize(
    ("text", "faces", "lines"),
    [
        (
            "max(1d8!, 1d6!)+1",
            [5, 6, 2],
            [
                "(the higher of (1 eight-sided die, exploding on 8) and (1 six-sided die, exploding on 6)), plus 1",
                "1d8!: (5)",
                "1d6!: 6! 2",
                "the higher of (5, 8) + 1 = 9",
                "Total 9",
            ],
        ),
        (
            "3d12!!kh1",
            [11, 12, 4, 3],
            [
                "3 twelve-sided dice, exploding on 12 and adding to the same die, keeping the highest 1",
                "3d12!!kh1: (11) 12! 3 (4)",
                "Total 15",
            ],
        ),
        (
            "4d10>=6f1",
            [1, 6, 10, 5],
            [
                "4 ten-sided dice, counting each 6 or more, minus one for each 1",
                "4d10>=6f1: 1f 6* 10* 5",
                "1 success (6 or more, minus one for each 1)",
            ],
        ),
        (
            "(1d4)d6+1",
            [2, 6, 3],
            [
                "(1 six-sided die for each point of 1 four-sided die), plus 1",
                "1d4: 2",
                "2d6: 6 3",
                "9 + 1 = 10",
                "Total 10",
            ],
        ),
        ("d66", [3, 5], ["2 six-sided dice read as digits (tens and ones)", "d66: 35", "Total 35"]),
        ("2d{1,1,2,2,3,3}", [3, 1], ["2 dice marked 1 1 2 2 3 3", "2d{1,1,2,2,3,3}: 3 1", "Total 4"]),
        (
            "1d20+5 adv",
            [4, 17],
            ["2 twenty-sided dice, keeping the highest 1, plus 5", "2d20kh1: (4) 17", "17 + 5 = 22", "Total 22"],
        ),
    ],
)
def test_a_roll_shows_how_it_was_read(text, faces, lines):
    assert str(roll(text, faces=faces)).splitlines() == lines


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("6#4d6kh3", "6x 4d6kh3"),
        ("6 # 4d6kh3 # scores", "6x 4d6kh3 # scores"),
        ("2#1+d6", "2x 1+d6"),
        ("{1d8!,1d6!}kh", "max(1d8!, 1d6!)"),
        ("{d8, d6, d4}dh2", "MIN (d8, d6, d4)"),
        ("(4+2)d10kh2", "6d10kh2"),
        ("d20 dis", "2d20kl1"),
        ("d20adv - 7/2", "2d20kh1-7/2"),
        ("3+d20ro1+d4 advantage vs 15", "3+2d20ro1kh1+d4 vs 15"),
        ("d20[hit]+5 vs 15 dis", "2d20kl1[hit]+5 vs 15"),
        ("3d6>=8!!", "3d6!!cs>=8"),
        ("d{0..2, 5}", "d{0,1,2,5}"),
    ],
)
def test_two_spellings_roll_the_same(text, same):
    ours, theirs = roll(text, seed=3), roll(same, seed=3)
    assert (ours.title, ours.steps, ours.verdict) == (theirs.title, theirs.steps, theirs.verdict)


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("d666", [1, 2, 3], 123),
        ("2d44kh1", [1, 4, 3, 2], 32),
        ("d88", [8, 7], 87),
        ("d77", [70], 70),
        ("d{1..66}", [7], 7),
        ("2d6>=8!!", [6, 6, 1, 6, 5], 1),
        ("2d10>=6f<=2", [1, 2], -2),
        ("2d{-1,0,10}!", [10, -1, 0], 9),
        ("{d4, d6, d8}kh2", [4, 1, 3], 7),
        ("(1d2-1)d6", [1], 0),
    ],
)
def test_real_dice_give_the_total(text, faces, total):
    assert roll(text, faces=faces).total == total


def test_real_dice_must_fit_a_die_with_its_own_faces():
    with pytest.raises(FacesError, match="no such face"):
        roll("d{1,3}", faces=[2])
    with pytest.raises(FacesError, match="needs 3, not 1"):
        roll("2d{10,20}+d6", faces=[20])


def test_a_number_with_a_label_is_still_a_number():
    assert roll("3 # dodge").label == "dodge"
    assert roll("1d20 # 2d6 on a hit", faces=[7]).total == 7


@pytest.mark.parametrize(
    "text",
    [
        *("1d4#2d6", "2+4 # 4d6", "[2d6]+3", "0#d6", "max(3d6)", "{4d6}kh3", "{d6, d8}", "{d6, d8}kh3"),
        *("max(d6, 1,000)", "3d6f1", "3d6>=2f<=2", "(d4-2)d6", "(5-d4!)d6", "(d4)d6kh2", "2d6 adv", "d20+d20 adv"),
        *("5-d20 adv", "d20*2 adv", "d20 vs d20 adv", "d20 adv dis", "d{}", "d{1-6}", "d{6..1}", "d{a,b}", "d{2,2}!"),
        *("d{1,3}rr1rr3", "d66ro17", "6/d{0,1}", "6/max(0, d2-1)", "6/(2d6>=5f1)", "3d6!!!"),
    ],
)
def test_doubtful_and_impossible_forms_are_refused(text):
    with pytest.raises(NotationError):
        parse(text)


@pytest.mark.parametrize("text", ["(1d20000)d6", "5001d66", "d{1..1001}", "d{1,2000000}", "10001#d6"])
def test_the_limits_hold(text):
    with pytest.raises(LimitError):
        parse(text)


class Unscripted(Exception):
    pass


class Script(Source):
    """Rolls the given sides in turn, and then says how many the next die has."""

    def __init__(self, sides):
        self.left = list(sides)

    def roll(self, count, sides):
        if count > len(self.left):
            raise Unscripted(sides)
        return [self.left.pop(0) for _ in range(count)]


def by_brute_force(text, most_dice=99):
    """The chance of each total, among the rolls that take at most so many dice."""
    chances = Counter()
    unfinished = [([], Fraction(1))]
    while unfinished:
        script, chance = unfinished.pop()
        try:
            chances[roll(text, source=Script(script)).total] += chance
        except Unscripted as short:
            (sides,) = short.args
            if len(script) < most_dice:
                unfinished += [([*script, side], chance / sides) for side in range(1, sides + 1)]
    return dict(chances)


@pytest.mark.parametrize(
    "text",
    [
        *("max(2d3, d6, 4)", "min(d4*2, d6-d3)", "{d3, d4, 2d2, 3}kl2", "{d3, d4}kh0", "-max(d3, min(d4, d5))"),
        *("(1d3)d3", "(1d3+1)d3kh2", "(1d3-1)d4>=3f1", "((1d2)d2)d2ro1", "(d2)d{0,5}", "(d2)dF", "(d2)d44"),
        *("d66", "d666", "2d44kl1", "d88/10", "2d44>=33", "d44ro<=22", "3d{1,1,2,5}", "0d{1,2}", "d20-2 dis"),
    ],
)
def test_odds_match_brute_force(text):
    assert dict(odds(text).items()) == by_brute_force(text)


@st.composite
def unusual_terms(draw):
    faces = draw(st.lists(st.integers(-3, 5), min_size=2, max_size=4) | st.just([1, 2, 3]))
    count = draw(st.integers(1, 3))
    face = st.sampled_from(faces)
    modifiers = [
        st.just("") | face.map("ro={}".format) | face.map("rr={}".format),
        st.sampled_from(["", "!", "!!"]) | face.map("e={}".format),
        st.just("") | st.builds("{}{}".format, st.sampled_from(["kh", "kl", "dh", "dl"]), st.integers(1, count)),
        st.just("") | st.builds("cs>={}".format, st.integers(-2, 7)) | st.builds("cs>={}f<={}".format, face, face),
    ]
    die = "3" if faces == [1, 2, 3] else "{" + ",".join(map(str, faces)) + "}"
    return f"{count}d{die}" + "".join(map(draw, modifiers))


def every_run(dice, depth):
    """Each way that one die and its explosions can fall, with its chance."""
    faces = dice.faces or range(dice.low, dice.high + 1)
    if dice.reroll_once:
        first = [second if dice.is_rerolled(face) else face for face in faces for second in faces]
    else:
        first = [face for face in faces if not dice.is_rerolled(face)]
    runs = Counter()
    growing = [((face,), Fraction(ways, len(first))) for face, ways in Counter(first).items()]
    while growing:
        run, chance = growing.pop()
        if not dice.explodes or not dice.explodes[0] <= run[-1] <= dice.explodes[1]:
            runs[(sum(run),) if dice.compounds else run] += chance
        elif len(run) <= depth:
            growing += [((*run, face), chance / len(faces)) for face in faces]
    return runs


@settings(max_examples=500)
@given(unusual_terms(), st.integers(1, 2), st.integers(0, 9))
def test_every_mix_of_faces_and_modifiers_matches_brute_force(text, depth, seed):
    try:
        dice = parse(text).body
    except NotationError:
        assume(False)
    hands = {(): Fraction(1)}
    for _ in range(dice.count):
        grown = Counter()
        for run, also in every_run(dice, depth).items():
            for hand, chance in hands.items():
                grown[tuple(sorted(hand + run))] += chance * also
        hands = grown
    chances = Counter()
    for hand, chance in hands.items():
        some, rest = dice.keep_count, len(hand) - dice.keep_count
        kept = {None: hand, "kl": hand[:some], "kh": hand[rest:], "dl": hand[some:], "dh": hand[:rest]}[dice.keeps]
        hits, botches = (
            sum(span[0] <= face <= span[1] for face in kept) if span else 0 for span in (dice.counts, dice.fails)
        )
        chances[hits - botches if dice.counts else sum(kept)] += chance
    assert dict(odds(text, depth=depth).items()) == dict(chances)
    rolled = roll(text, seed=seed)
    if sum("exploded" in state for state in rolled.groups[0].states) <= depth:
        assert rolled.total in chances


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("max(1d8!, 1d6!)", lambda: icepool.highest(icepool.d8.explode(depth=4), icepool.d6.explode(depth=4))),
        ("3d12!!kh1", lambda: icepool.d12.explode(depth=4).highest(3, 1)),
        ("5d10!!kh3", lambda: icepool.d10.explode(depth=4).highest(5, 3)),
        ("(1d4!)d6", lambda: icepool.d4.explode(depth=4) @ icepool.d6),
    ],
)
def test_icepool_agrees_on_the_totals_that_the_depth_settles(text, oracle):
    ours, theirs = odds(text, depth=4), oracle()
    assert [ours.chance(total) for total in range(17)] == [theirs.probability(total) for total in range(17)]
    assert 0 < ours.beyond < Fraction(1, 1000)


@pytest.mark.parametrize(
    "text",
    ["max(1d8!, 1d6!)", "3d12!!kh1", "6d10>=6f1", "(4+2)d10kh2", "(1d4)d6", "d666", "2d{1,1,2,2,3,3}", "5d10!!kh3"],
)
def test_a_phone_can_work_out_the_usual_ones(text):
    assert odds(text, work_limit=PHONE_WORK_LIMIT).beyond < Fraction(1, 1000)
