import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicewright import parse
from rulewright.source.prose_dice.finding import find_dice
from tests.dicewright.dice_cases import near_notation, terms

WHOLE = [
    ("Hit: 12 (2d8 + 3) damage.", ["2d8 + 3"]),
    ("3 (1d8 − 1) damage", ["1d8 − 1"]),
    ("It has 2d6 × 10 coins, or 2d6*10.", ["2d6 × 10", "2d6*10"]),
    ("Roll 2D6, d%, 4dF+2 or 4d6kh3.", ["2D6", "d%", "4dF+2", "4d6kh3"]),
    ("Wait 10 + 1d6 days, or 20-1d6.", ["10 + 1d6", "20-1d6"]),
    ("It is worth (2d6 + 3) × 10, or 2 × (1d6+1).", ["(2d6 + 3) × 10", "2 × (1d6+1)"]),
    ("Take 2d6\n+ 1d4 + 2 damage", ["2d6\n+ 1d4 + 2"]),
    ("A club (d6), an axe (d8) - 10 coins", ["d6", "d8"]),
    ("A spear does 1d6/1d8, and burns for 1d4/round.", ["1d6", "1d8", "1d4"]),
    ("Roll 1d4,1d6 or 1d8.", ["1d4", "1d6", "1d8"]),
    ("Gain +1d6, or take -1d4.", ["1d6", "-1d4"]),
    ("Sword - 1d8", ["1d8"]),
    ("Roll 1d6—the higher the better.", ["1d6"]),
    ("Roll 8d6>=5 and 2d6[fire]+1d4[cold].", ["8d6>=5", "2d6[fire]+1d4[cold]"]),
    ("Roll 1d6! for damage, or 1d8!+2.", ["1d6!", "1d8!+2"]),
    ("Do it 1d4 times a day.", ["1d4"]),
    ("Roll a D6, D8 or D66.", ["D6", "D8", "D66"]),
    ("Roll max(1d8!, 1d6!) or {d8,d6}kh, then (1d4)d6.", ["max(1d8!, 1d6!)", "{d8,d6}kh", "(1d4)d6"]),
    ("Try 6#4d6kh3, 2d{1,1,2} or 1d20+5 adv.", ["6#4d6kh3", "2d{1,1,2}", "1d20+5 adv"]),
    ("Roll 6x 4d6kh3.", ["6x 4d6kh3"]),
    ("Roll 3d6 vs 12.", ["3d6"]),
    ("7 (2d6) cold plus 3 (1d6) acid, plus 1d4 more", ["2d6", "1d6", "1d4"]),
    ("Lancez 2d6 dés. 掷2d6骰", ["2d6", "2d6"]),
    ("1d6* (see the note)", ["1d6"]),
    ("Roll 1d6\u3000+2.", ["1d6\u3000+2"]),
    ("A sword (d8) 100 gp, a club [1d4], 1d6 (+1 if wet)", ["d8", "1d4", "1d6"]),
    ("Cast it (1d4 + 1) times a day, for 1d6 per level.", ["1d4 + 1", "1d6"]),
    ("Roll 2d6 and take the damage, or 1d4 with a friend.", ["2d6", "1d4"]),
    ("Hit: 5 (1d6 + 2), or 6 (1d8 + 2).", ["1d6 + 2", "1d8 + 2"]),
]

PARTIAL = [
    "1d8 + your level",
    "1d6+STR",
    "STR + 1d6",
    "STR +1d6",
    "STR - 1d6",
    "STR -1d6",
    "level+1d6",
    "1d6 - armor",
    "1d6 × level",
    "(1d6+1) × level",
    "level × (1d6+1)",
    "1d6 x level",
    "2d6 plus 3",
    "3 plus 2d6",
    "1d4 times 10",
    "1d6 + 2.5",
    "1d6 + ½",
    "1d6+1/2 level",
    "1d4 × 1 000",
    "1d6/10 feet",
    "0/1d6",
    "2d6 +",
    "2d6 >= 5",
    "4d6 drop the lowest",
    "4d6 kh3",
    "5 d6",
    "two d6",
    "2 x 1d6",
    "10x1d6",
    "(1d6 + 1) + d8",
    "1d8 + your level -1d4",
    "½ + 1d6",
    "3d6x5",
    "3 - 2d6 wolves",
    "Roll 1d6 - 1-2: rain",
    "Roll 1d6 - 1: rain",
    "claws (d6+d6)",
    "Take 1d6!",
    "Take 1d6! Then run.",
    "(1d6 + 1)xyour level",
    "2(1d6+1)",
    "1d6 less 1",
    "1d4-1d6 goblins",
    "1d6 xSTR",
    "(1d6 + 1) times your level",
    "1d6 times STR",
    "(1d6+1) plus STR",
    "(1d6+1) divided by 2",
    "(1d6+1)/2",
    "((1d6+1)) / 2",
    "[1d6+1] × 10",
    "10 × [1d6+1]",
    "3 plus (1d6)",
    "3 times (1d6+1)",
    "level/(1d6)",
    "(1d6+1)(level)",
    "1d6 + 1 per level",
    "1d6+1/level",
    "1d6 + 2 1/2",
    "1d6 + 1'000",
    "1d6 ➕ 2",
    "1d6 (×10)",
    "1d6(+STR)",
    "2d6 (drop the lowest)",
    "4d6, dropping the lowest",
    "4d6 and take the three best",
    "4d6 reroll 1s",
    "1d20+5 with advantage",
    "half of 1d6",
    "twice 2d6",
    "(level)d6",
    "[level]d6",
    "your level minus 1d6",
    "your level - 1d6",
    "1d6\u200b+2",
    "２d6",
    "1d4 thousand gold",
    "min(STR, 1d6)",
]

NOT_DICE = [
    "add 3D models",
    "two d20s",
    "see D7",
    "room D4",
    "B1, D2, A3",
    "D4 and E2",
    "a3d6",
    "#3d6",
    "map-2d6.png",
    "v1.2d6",
    "/img/2d6",
    "df",
    "1d0",
    "é2d6",
]


@pytest.mark.parametrize(("text", "expected"), WHOLE)
def test_an_expression_is_found_whole(text, expected):
    assert [text[start:end] for start, end, _ in find_dice(text)] == expected


@pytest.mark.parametrize("text", PARTIAL + NOT_DICE)
def test_nothing_is_found_where_a_button_could_mislead(text):
    assert find_dice(text) == []


@pytest.mark.parametrize(
    ("text", "expression"),
    [("1d4+1,000 coins", "1d4+1000"), ("3d6 x 10 coins", "3d6 * 10"), ("3d6x10", "3d6*10"), ("2d6\n + 1", "2d6 + 1")],
)
def test_the_habits_of_prose_become_notation(text, expression):
    assert [span.expression for span in find_dice(text)] == [expression]


@given(st.lists(near_notation | st.text(max_size=4), max_size=4).map(" ".join))
def test_any_text_gives_spans_in_order_that_can_be_rolled(text):
    done = 0
    for start, end, expression in find_dice(text):
        assert done <= start < end <= len(text)
        assert parse(expression).text == expression
        done = end


signs = st.sampled_from(["+", " + ", "-", " - ", " − ", " – ", "*", " × ", " x ", " ÷ ", " +", "+ "])
operands = st.sampled_from(["3", "10", "1,000", "1d4", "(1d6 + 1)", "STR", "½", "your level"]) | terms()


@given(st.lists(st.tuples(signs, operands), max_size=3), st.sampled_from(["Take {} damage.", "7 ({}) cold", "{}"]))
def test_arithmetic_is_found_whole_or_not_at_all(rest, sentence):
    written = "2d6" + "".join(sign + operand for sign, operand in rest)
    text = sentence.format(written)
    assert [text[start:end] for start, end, _ in find_dice(text)] in ([], [written])
