"""The twelve mechanics of tests/cases/rolls.yaml in icepool.

Each die is reduced to what matters before dice are added, pools of two questions are sums of vectors, and explosions
stop at the depth that the answer needs, which is how icepool does these fastest.
"""

import icepool
from icepool import Die, Vector, d


def move(stat):
    return (2 @ d(6)).map(lambda total: "strong" if total + stat >= 10 else "weak" if total + stat >= 7 else "miss")


def save(score):
    return d(20).map(lambda die: "saved" if die == 1 or (die < 20 and die <= score) else "failed")


def action(rating):
    def graded(best):
        return "success" if best == 6 else "partial" if best >= 4 else "failure"

    if rating < 2:
        return (d(6) if rating else d(6).lowest(2)).map(graded)
    # A 7 stands for a 6, so that only two of them reach 14.
    die = Die({0: 3, 2: 2, 7: 1})
    by_total = {14: "critical", 9: "success", 7: "success", 4: "partial", 2: "partial", 0: "failure"}
    return die.highest(rating, 2).map(by_total)


def challenge(stat, adds=0):
    beaten = d(6).map(lambda action: 2 @ (d(10) < min(action + stat + adds, 10)))
    return beaten.map(lambda count: ("miss", "weak", "strong")[count])


def trait(sides, modifier=0):
    def exploding(sides):
        return d(sides).explode(depth=max(0, (7 - modifier) // sides))

    def graded(best):
        if best == 1:
            return "fumble"
        return "raise" if best + modifier >= 8 else "success" if best + modifier >= 4 else "failure"

    return icepool.highest(exploding(sides), exploding(6)).map(graded)


def hits(size, need):
    def graded(counts):
        scored, ones = counts
        glitch = ones * 2 > size
        if scored >= need:
            return "costly" if glitch else "success"
        return "disaster" if glitch and not scored else "failure"

    # A hit is worth more than any number of ones, so that one sum of plain numbers holds both counts.
    return (size @ Die({0: 3, 1: 1, size + 1: 2})).map(lambda total: graded(divmod(total, size + 1)))


def push(size):
    # Each die is followed through its own reroll, and the best thing that happens to any die decides.
    again = Die({2: 1, 1: 1, 0: 4})
    die = Die([3, 1, again], times=[1, 1, 4])
    return die.highest(size).map(lambda best: ("failure", "hurt", "pushed", "success")[best])


def percentile(skill, bonus=0):
    def graded(result):
        if result <= skill // 5:
            return "extreme"
        return "hard" if result <= skill // 2 else "regular" if result <= skill else "failure"

    tens = d(10).lowest(bonus + 1) if bonus else d(10)
    return (tens * 10 + d(10)).map(lambda result: graded(result - 10))


def strike(bonus, armor, advantage=False):
    die = d(20).highest(2) if advantage else d(20)
    wound = 2 @ d(6) + 3
    hit = die.map(lambda face: 2 if face == 20 else int(face > 1 and face + bonus >= armor))
    return hit.map({2: wound + 2 @ d(6), 1: wound})


def hunger(calm, hungry, need):
    def graded(black, red):
        pairs = (black[1] + red[1]) // 2
        if black[0] + red[0] + pairs * 2 < need:
            return "bestial" if red[2] else "failure"
        return "success" if not pairs else "messy" if red[1] else "critical"

    black = Die({Vector((0, 0)): 5, Vector((1, 0)): 4, Vector((1, 1)): 1})
    red = Die({Vector((0, 0, 1)): 1, Vector((0, 0, 0)): 4, Vector((1, 0, 0)): 4, Vector((1, 1, 0)): 1})
    reds = (hungry @ red).map(lambda counts: (counts[0], counts[1], counts[2] > 0), star=False)
    return icepool.map(graded, calm @ black, reds, star=False)


def ladder(skill, against):
    def graded(total):
        shifts = total + skill - against
        return "style" if shifts >= 3 else "success" if shifts > 0 else "tie" if shifts == 0 else "failure"

    return (4 @ Die([-1, 0, 1])).map(graded)


def blow(armor):
    return icepool.highest(d(8), d(6)).map(lambda best: max(0, best - armor))
