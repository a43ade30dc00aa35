import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dicewright
from dicewright import DiceError, LimitError, NotationError, odds, roll
from tests.dicewright.dice_cases import REFUSALS, near_notation


@pytest.mark.parametrize("case", REFUSALS, ids=lambda case: case["why"])
@pytest.mark.parametrize("ask", [roll, odds])
def test_refusals(case, ask):
    with pytest.raises(DiceError):
        ask(case["expression"])


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("3D6+2", "3d6+2"),
        ("D6", "1d6"),
        ("3d6–2", "3d6-2"),
        ("3d6 − 2", "3d6-2"),
        ("2d6×3", "2d6*3"),
        ("2d6÷3", "2d6/3"),
        ("3d6\u00a0+\u00a02", "3d6+2"),
        ("8d6 ≥ 5", "8d6>=5"),
        ("8d6≤2", "8d6cs<=2"),
        (" 4D6 KH3 ", "4d6kh3"),
        ("4d6k3", "4d6kh3"),
        ("2d20khvs10", "2d20kh1 vs 10"),
        ("3d6E6", "3d6!"),
        ("6 X 3d6", "6x 3d6"),
    ],
)
def test_a_phones_spelling_is_the_same_as_the_clean_form(typed, clean):
    ours, theirs = roll(typed, seed=4), roll(clean, seed=4)
    assert (ours.title, ours.verdict) == (theirs.title, theirs.verdict)


@pytest.mark.parametrize(
    ("text", "position", "rewrites"),
    [
        ("6d6>4", 3, ["6d6>=4", "6d6>=5"]),
        ("6d6>6", 3, ["6d6>=6"]),
        ("2d6ro<2", 5, ["2d6ro<=2", "2d6ro<=1"]),
        ("3d6r1", 3, ["3d6ro1", "3d6rr1"]),
        ("3d6r", 3, ["3d6ro1", "3d6rr1"]),
        ("3d6x5", 3, ["3d6*5", "3d6e>=5"]),
        ("3d6x10", 3, ["3d6*10"]),
        ("6d6!>=5", 3, ["6d6>=5!", "6d6e>=5"]),
        ("6d6e5", 3, ["6d6e=5", "6d6e>=5"]),
        ("3d6!p", 3, []),
        ("3d6//2", 3, ["3d6/2", "3d6#2"]),
        ("4d6d1", 3, ["4d6dl1", "4d6dh1"]),
        ("3d+1", 2, ["3d6+1"]),
        ("6d6>=5+1", 6, ["(6d6>=5)+1"]),
        ("6d6>4+1", 3, ["(6d6>=4)+1", "(6d6>=5)+1"]),
        ("3d6>=14", 3, ["3d6 vs 14"]),
        ("1d20+5 >= 15", 7, ["1d20+5 vs 15"]),
        ("2d20kh3", 4, []),
        ("3d6 dodge", 4, ["3d6 # dodge"]),
        ("3d6 kick", 4, ["3d6 # kick"]),
        ("2d6 1d4", 3, ["2d6+1d4"]),
        ("1 0d6", 1, ["10d6", "1+0d6"]),
        ("2x3", 1, ["2*3"]),
        ("(1d6+2", 0, []),
        ("1d6 [fire", 4, []),
        ("1d6rr<=3rr>=4", 8, []),
        ("1d6e>=1", 3, []),
        ("4d6kh3dl1", 6, []),
        ("1d20/(1d3-2)", 5, []),
        ("1d20/(1d6!-200)", 5, []),
        ("1d20/(4d6>=5)", 5, []),
        ("1d6+1.5", 5, []),
        ("1d6²", 3, []),
    ],
)
def test_a_refusal_gives_the_position_and_the_rewrites(text, position, rewrites):
    with pytest.raises(NotationError) as refusal:
        roll(text)
    assert (refusal.value.position, refusal.value.rewrites) == (position, rewrites)
    assert str(refusal.value).startswith(f"At character {position + 1}: ")
    assert all(f'"{rewrite}"' in str(refusal.value) for rewrite in rewrites)


@pytest.mark.parametrize(
    ("text", "rewrites"),
    [
        ("4d6 drop lowest", []),
        ("1d20+5 with advantage", []),
        ("1d20 dc 15", []),
        ("2d6 plus one", []),
        ("4d6sd", []),
        ("6d10min3", []),
        ("6d10>=6cf1", []),
        ("2d6 fire + 1d4", ["2d6 [fire] + 1d4"]),
        ("5d10dl20", []),
        ("6d6=5", []),
        ("6d6=6", ["6d6>=6"]),
        ("6d6=>5", ["6d6>=5"]),
        ("3d6=14", []),
        ("3d6cs>=14", []),
        ("3d6!=5", ["3d6e=5"]),
        ("2d10!<>8", []),
        ("6d6!>5", ["6d6>=5!", "6d6>=6!", "6d6e>=5", "6d6e>=6"]),
        ("6d6!!>=5", ["6d6>=5!!"]),
        ("6d10>=6f2", ["6d10>=6f=2", "6d10>=6f<=2"]),
        ("8d6>=2d6", ["8d6 vs 2d6"]),
        ("1d20+5>1d20", ["1d20+5 vs 1d20"]),
        ("2d(4+2)", []),
        ("3d6x2d4", ["3d6*2d4"]),
        ("7 (2d6)", []),
        ("2(1d6)", ["2*(1d6)"]),
        ("(4+2) d10", ["(4+2)d10"]),
        ("3 d6", ["3d6"]),
        ("4d6kh 3", ["4d6kh3"]),
        ("2d6+3)*2", []),
    ],
)
def test_a_rewrite_is_offered_only_if_it_can_mean_the_same(text, rewrites):
    with pytest.raises(NotationError) as refusal:
        roll(text)
    assert refusal.value.rewrites == rewrites


def test_a_divisor_that_steps_over_zero_is_allowed():
    assert roll("6/(2*1d2-3)", faces=[1]).total == -6


@pytest.mark.parametrize(
    ("allowed", "refused", "named"),
    [
        ("10000d6", "5000d6+5001d6", "10,000 dice"),
        ("1000x 10d6", "1001x 10d6", "10,000 dice"),
        ("10000x 0d6", "10001x 0d6", "10,000 dice"),
        ("1d6", "5000000d6", "10,000 dice"),
        ("1d1000000", "1d" + "9" * 40, "1,000,000 sides"),
        ("1d6" + " " * 497, "1d6" + " " * 498, "500 characters"),
        ("(" * 20 + "1" + ")" * 20, "(" * 21 + "1" + ")" * 21, "20 levels"),
        ("10000x d6+1", "10000x d6+1+1", "20,000 terms"),
    ],
    ids=lambda text: text[:16],
)
def test_limits_are_refused_by_name(allowed, refused, named):
    assert roll(allowed, seed=1).totals
    for ask in (roll, odds):
        with pytest.raises(LimitError, match=named):
            ask(refused)


@pytest.mark.parametrize("text", ["9999d6!", "1d1000000rr<=999999", "9000d6ro<=5"])
def test_rerolls_and_explosions_share_the_limit_and_are_never_cut_short(text):
    with pytest.raises(LimitError, match="10,000 dice"):
        roll(text, seed=1)


@settings(max_examples=1200)
@given(st.one_of(near_notation, near_notation.map("2d6{}".format), st.text(max_size=12)))
def test_any_text_gives_a_result_or_a_dice_error(text):
    try:
        result = roll(text, seed=0)
        assert str(result).endswith(result.verdict)
        assert odds(text, work_limit=3000).total > 0
    except NotationError as refusal:
        assert 0 <= refusal.position <= len(text)
        assert all(dicewright.parse(rewrite) for rewrite in refusal.rewrites)
    except LimitError as refusal:
        assert "limit" in str(refusal)
