"""Questions drawn by chance on every run, so that the engine cannot have been tuned to them."""

import operator
from collections import namedtuple

import dyce
from dyce import H, P
from icepool import d

from tests.benchmarks.dice_questions import ask

Term = namedtuple("Term", "text by_icepool by_dyce")
SIDES = (4, 6, 6, 6, 8, 10, 12, 20)
DEPTH = 4


def plain(count, sides, _):
    return Term(f"{count}d{sides}", lambda: count @ d(sides), lambda: count @ H(sides))


def kept(count, sides, chance):
    number = chance.randint(1, min(count, 8))
    if chance.random() < 0.5:
        text, best = f"{count + 1}d{sides}kl{number}", slice(number)
        return Term(text, lambda: d(sides).lowest(count + 1, number), lambda: ((count + 1) @ P(sides)).at(best))
    text, best = f"{count + 1}d{sides}kh{number}", slice(-number, None)
    return Term(text, lambda: d(sides).highest(count + 1, number), lambda: ((count + 1) @ P(sides)).at(best))


def counted(count, sides, chance):
    face = chance.randint(2, sides)
    return Term(
        f"({count}d{sides}>={face})",
        lambda: count @ (d(sides) >= face),
        lambda: count @ H(sides).ge(face),
    )


def rerolled(count, sides, chance):
    face = chance.randint(1, sides // 2)
    return Term(
        f"{count}d{sides}ro<={face}",
        lambda: count @ d(sides).reroll(range(1, face + 1), depth=1),
        lambda: count @ dyce.expand(lambda roll: roll.h if roll.outcome <= face else roll.outcome, H(sides)),
    )


def exploding(count, sides, _):
    return Term(
        f"{count}d{sides}!",
        lambda: count @ d(sides).explode(depth=DEPTH),
        lambda: count @ dyce.explode_n(H(sides), n=DEPTH),
    )


def joined(sign, left, right):
    join = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}[sign]
    return Term(
        f"({left.text}){sign}{right.text}" if sign in "*/" else f"{left.text}{sign}{right.text}",
        lambda: join(left.by_icepool(), right.by_icepool()),
        lambda: join(left.by_dyce(), right.by_dyce()),
    )


def expression(chance, scale):
    """One or two terms of 1 to 8 dice, times `scale`, and maybe a number to add, multiply or divide by."""

    def term():
        shape = chance.choice([plain, plain, kept, counted, rerolled, exploding])
        return shape(chance.randint(1, 8) * scale, chance.choice(SIDES), chance)

    whole = term()
    if chance.random() < 0.5:
        whole = joined(chance.choice("++-"), whole, term())
    if chance.random() < 0.6:
        number = chance.randint(2, 9)
        whole = joined(chance.choice("+++-*/"), whole, Term(str(number), lambda: number, lambda: number))
    return whole


def draw(chance, scale):
    whole = expression(chance, scale)
    return ask(*whole, depth=DEPTH if "!" in whole.text else None)
