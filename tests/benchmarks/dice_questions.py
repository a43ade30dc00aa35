"""Each question as we ask it, as icepool does, and as dyce does."""

import gc
import operator
import warnings
from collections import Counter
from functools import cache
from itertools import product

import dyce
import icepool
from dyce import H, P
from dyce.h import aggregate_weighted
from icepool import d
from icepool.evaluator.multiset_evaluator_base import MultisetEvaluatorBase

import dicewright
from dicewright import GameData, games
from dicewright.dice.notation import clear_cache
from dicewright.limits import LAB_WORK_LIMIT
from dicewright.probability.exact import affordable_depth
from rulewright.source import load
from rulewright.source.plain import plain_game
from tests.support import ROOT

warnings.filterwarnings("ignore", module="dyce|tests.benchmarks")

_EVALUATORS = [each for each in gc.get_objects() if MultisetEvaluatorBase in type(each).__mro__]
_FUNCTIONS = [
    each
    for each in gc.get_objects()
    if type(each).__name__ == "_lru_cache_wrapper" and str(each.__module__).startswith(("icepool", "dyce"))
]


def empty_caches():
    clear_cache()
    icepool.math.comb_row_cache.clear()
    for function in _FUNCTIONS:
        function.cache_clear()
    for evaluator in _EVALUATORS:
        vars(evaluator).pop("_cache", None)


def ask(text, by_icepool, by_dyce, depth=None):
    """The peers have no limit on work, so ours is raised to the lab's."""
    name = text if depth is None else f"{text} to depth {depth}"
    return name, lambda: dicewright.odds(text, depth=depth, work_limit=LAB_WORK_LIMIT), by_icepool, by_dyce


def total(count, sides):
    return ask(f"{count}d{sides}", lambda: count @ d(sides), lambda: count @ H(sides))


def highest(count, sides, kept):
    return ask(
        f"{count}d{sides}kh{kept}",
        lambda: d(sides).highest(count, kept),
        lambda: (count @ P(sides)).at(slice(-kept, None)),
    )


def counted(count, sides, face):
    return ask(f"{count}d{sides}>={face}", lambda: count @ (d(sides) >= face), lambda: count @ H(sides).ge(face))


def exploding(count, sides, depth):
    return ask(
        f"{count}d{sides}!",
        lambda: count @ d(sides).explode(depth=depth),
        lambda: count @ dyce.explode_n(H(sides), n=depth),
        depth,
    )


def opposed_with_criticals(game):
    def by_icepool():
        extra = 2 @ d(6)
        one = (3 @ d(6)).map({3: 3 - extra, 18: 18 + extra})
        return (one + 10 > one + 8).map({True: "hit", False: "miss"})

    def by_dyce():
        extra = 2 @ H(6)
        criticals = {3: 3 - extra, 18: 18 + extra}
        one = aggregate_weighted((criticals.get(total, total), ways) for total, ways in (3 @ H(6)).items())
        return (one + 10).gt(one + 8).apply(lambda hit: "hit" if hit else "miss")

    attack, values = games.procedure("orangeview.attack"), {"attack": "10", "defense": "8"}
    return "opposed 3d6 with criticals", lambda: attack.odds(game, values), by_icepool, by_dyce


def duel(game):
    """Without grabs, so that the peers can drop rounds without damage and need not solve equations."""
    warrior = game.entry("warrior")

    def to_the_death(die, mix):
        hit, wound = die([0, 0, 1]), die([1, 2, 3])
        shot = mix((max(0, damage - warrior["ar"]), ways) for damage, ways in (6 @ wound).items())
        claw = mix((max(0, damage - 8), ways) for damage, ways in (warrior["attacks"][0]["damage"] @ wound).items())
        verdicts, rounds = Counter(), Counter()
        for (ours, ways), (theirs, more) in product((8 @ hit).items(), (warrior["cs"] @ hit).items()):
            verdicts[0 < ours >= theirs, 0 < theirs >= ours] += ways * more
        for ((shoots, claws), ways), (dealt, a), (taken, b) in product(verdicts.items(), shot.items(), claw.items()):
            rounds[dealt * shoots, taken * claws] += ways * a * b
        del rounds[0, 0]

        @cache
        def ending(body, bug):
            if not (body and bug):
                return "marine_wins" if body else "bug_wins" if bug else "both_die"
            onward = Counter()
            for (dealt, taken), ways in rounds.items():
                onward[max(0, body - taken), max(0, bug - dealt)] += ways
            return mix((ending(*state), ways) for state, ways in onward.items())

        return ending(9, warrior["body"])

    def icepool_mix(pairs):
        outcomes, ways = zip(*pairs, strict=True)
        return icepool.Die(outcomes, times=ways)

    procedure = games.procedure("force9.duel")
    values = {"attack": "8", "body": "9", "armor": "8", "weapon": "6", "bug": "warrior", "grab": "no"}
    return (
        "a marine against a Warrior, to the death",
        lambda: procedure.odds(game, values),
        lambda: to_the_death(icepool.Die, icepool_mix),
        lambda: to_the_death(H, aggregate_weighted),
    )


def main():
    library = load(ROOT)
    return [
        total(3, 6),
        total(36, 6),
        total(500, 6),
        highest(4, 6, 3),
        highest(50, 10, 5),
        counted(30, 6, 5),
        ask(
            "(19d6>=5)-(12d6>=5)",
            lambda: 19 @ (d(6) >= 5) - 12 @ (d(6) >= 5),
            lambda: 19 @ H(6).ge(5) - 12 @ H(6).ge(5),
        ),
        exploding(5, 6, 9),
        opposed_with_criticals(GameData(plain_game(library.games["orangeview"]))),
        duel(GameData(plain_game(library.games["force9"]))),
    ]


def others():
    return [
        ask("d6", lambda: d(6), lambda: H(6)),
        ask("d20", lambda: d(20), lambda: H(20)),
        ask("d6+d8", lambda: d(6) + d(8), lambda: H(6) + H(8)),
        total(2, 6),
        counted(2, 6, 5),
        total(8, 12),
        total(20, 100),
        highest(2, 20, 1),
        highest(12, 8, 7),
        counted(100, 10, 8),
        exploding(1, 8, 9),
        exploding(12, 10, 6),
        ask("1d20+5", lambda: d(20) + 5, lambda: H(20) + 5),
        ask("1d8+2d6+4", lambda: d(8) + 2 @ d(6) + 4, lambda: H(8) + 2 @ H(6) + 4),
        ask("10d10-6d8", lambda: 10 @ d(10) - 6 @ d(8), lambda: 10 @ H(10) - 6 @ H(8)),
        ask("3d6*2d10", lambda: (3 @ d(6)) * (2 @ d(10)), lambda: (3 @ H(6)) * (2 @ H(10))),
        ask("8d6/2", lambda: (8 @ d(6)) // 2, lambda: (8 @ H(6)).apply(operator.floordiv, 2)),
        ask("20d6dl1", lambda: d(6).highest(20, 19), lambda: (20 @ P(6)).at(slice(1, None))),
        ask(
            "max(1d8!, 1d6!)",
            lambda: icepool.highest(d(8).explode(depth=9), d(6).explode(depth=9)),
            lambda: P(dyce.explode_n(H(8), n=9), dyce.explode_n(H(6), n=9)).at(-1),
            9,
        ),
        ask(
            "3d12!!kh1",
            lambda: d(12).explode(depth=6).highest(3, 1),
            lambda: (3 @ P(dyce.explode_n(H(12), n=6))).at(-1),
            6,
        ),
        ask("6d10>=6f1", lambda: 6 @ icepool.Die({-1: 1, 0: 4, 1: 5}), lambda: 6 @ H({-1: 1, 0: 4, 1: 5})),
        ask(
            "(2d4)d6",
            lambda: (2 @ d(4)) @ d(6),
            lambda: aggregate_weighted((n @ H(6), ways) for n, ways in (2 @ H(4)).items()),
        ),
        ask("8d{1,1,2,3,5}", lambda: 8 @ icepool.Die([1, 1, 2, 3, 5]), lambda: 8 @ H((1, 1, 2, 3, 5))),
        ask("9dF", lambda: 9 @ icepool.Die([-1, 0, 1]), lambda: 9 @ H((-1, 0, 1))),
        ask(
            "10d6ro<=2",
            lambda: 10 @ d(6).reroll([1, 2], depth=1),
            lambda: 10 @ dyce.expand(lambda roll: roll.h if roll.outcome <= 2 else roll.outcome, H(6)),
        ),
    ]


def largest_allowed(shape):
    """The expression with the largest number in its gaps whose odds are not refused."""

    def allowed(number):
        try:
            affordable_depth(dicewright.parse(shape.format(number)))
        except dicewright.LimitError:
            return False
        except dicewright.NotationError:
            return number < 100
        return True

    low, high = 1, 1_000_001
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if allowed(middle) else (low, middle)
    return shape.format(low)
