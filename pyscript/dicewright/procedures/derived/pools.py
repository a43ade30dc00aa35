"""A pool of dice, known only as finely as the rule has asked.

It starts as one run of faces that holds every die. "How many show 5 or more" cuts the run in two, by a binomial draw.
A question about the whole pool, such as its total, is drawn at once as a summary. A cut cannot follow a summary,
so the walk then starts again, and makes that cut first.
"""

from __future__ import annotations

import dicewright
from dicewright.limits import MAX_SIDES
from dicewright.probability.distribution import Distribution
from dicewright.probability.polynomials import binomial_row, power, uniform_power
from dicewright.procedures.derived.numbers import Chances, OpenNumber
from dicewright.procedures.derived.walk import Restart
from dicewright.procedures.rule_dice import Pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.procedures.derived.walk import Budget, Walk

    Run = tuple[int, int, int]
    """The lowest face, the face after the highest, and how many dice lie between."""
    Points = tuple[int, ...] | None
    """What each face scores, or None if it scores its own number."""


class OpenPool(Pool):
    """`above[face]` is how many dice show that face or more. `early_cuts` are the faces to cut at before a summary."""

    # The latest cut stays open while the rule only compares its count with numbers.
    _open_face = 0
    _open_base = 0
    _open: OpenNumber | None = None
    _summary_key: object = None
    _summary: OpenNumber | None = None
    _first = True

    def __init__(self, walk: Walk, count: int, sides: int, early_cuts: list[int]) -> None:
        self.walk = walk
        self.size = count
        self.sides = sides
        self.early_cuts = early_cuts
        self.above = {1: count, sides + 1: 0}

    def mark(self, low: int, high: int = MAX_SIDES) -> None:
        pass

    def unmark(self) -> None:
        pass

    def count(self, low: int, high: int = MAX_SIDES) -> int:
        if low > high:
            return 0
        return self._above(low) - self._above(high + 1)

    def has(self, needed: int, low: int, high: int = MAX_SIDES) -> bool:
        if needed <= 0 or needed > self.size or low > high:
            return needed <= 0
        if low <= 1:
            return not self._above_reaches(high + 1, self.size - needed + 1)
        return self._above_reaches(low, needed + self._above(high + 1))

    def faces(self) -> list[int]:
        return self._best(self.size, True)

    def total(self) -> int:
        return self._score(None)

    def at_least(self, number: int) -> bool:
        summary = self._sum(None)
        return summary.at_least(number) if summary else sum(self.faces()) >= number

    def score(self, points: Sequence[int]) -> int:
        return self._score(tuple(points))

    def _score(self, points: Points) -> int:
        summary = self._sum(points)
        if summary:
            return summary.total()
        return sum([points[face - 1] if points else face for face in self.faces()])

    def highest(self, keep: int = 1) -> int:
        return self._kept(keep, "kh")

    def lowest(self, keep: int = 1) -> int:
        return self._kept(keep, "kl")

    def alike(self) -> int:
        if self._can_summarize("alike"):
            return self._summarize("alike").total()
        largest = 0
        left = self.size
        face = self.sides
        while left > largest:
            count = self.count(face, face)
            largest = max(largest, count)
            left -= count
            face -= 1
        return largest

    def _kept(self, keep: int, which: str) -> int:
        if keep <= 0:
            return 0
        if keep >= self.size:
            return self.total()
        if _is_plain_die(self.sides) and self._can_summarize(which + str(keep)):
            return self._summarize(which + str(keep)).total()
        return sum(self._best(keep, which == "kh"))

    def _best(self, keep: int, highest: bool) -> list[int]:
        """The highest or lowest faces, found one face at a time."""
        faces: list[int] = []
        face = self.sides if highest else 1
        while len(faces) < keep:
            low, high = (face, self.sides) if highest else (1, face)
            found = keep if self.has(keep, low, high) else self.count(low, high)
            faces += [face] * (found - len(faces))
            face += -1 if highest else 1
        return faces

    def _above(self, face: int) -> int:
        if face <= 1 or face > self.sides:
            return self.size if face <= 1 else 0
        if face not in self.above:
            self._cut(face)
            self._close_cut()
        return self.above[face]

    def _above_reaches(self, face: int, number: int) -> bool:
        if 1 < face <= self.sides and face not in self.above:
            self._cut(face)
            if self._open:
                return self._open.at_least(number - self._open_base)
        return self._above(face) >= number

    def _cut(self, face: int) -> None:
        if face == self._open_face:
            return
        if self._open:
            self._close_cut()
        above = self.above
        low = 1
        high = self.sides + 1
        for known in above:
            if low < known < face:
                low = known
            elif face < known < high:
                high = known
        count = above[low] - above[high]
        if not count:
            above[face] = above[high]
            return
        if self._summary:
            self.early_cuts.append(face)
            raise Restart
        budget = self.walk.budget
        key = (count, high - face, face - low)
        chances = budget.tables.get(key)
        if chances is None:
            budget.spend(count + count * count // 200)
            row = binomial_row(count, high - face, face - low)
            chances = budget.tables[key] = Chances(range(count + 1), row, (high - low) ** count)
        self._open = OpenNumber(self.walk, chances, self._first)
        self._open_face = face
        self._open_base = above[high]

    def _close_cut(self) -> None:
        if self._open:
            self.above[self._open_face] = self._open_base + self._open.total()
            self._open = None
            self._open_face = 0
            self._first = False

    def _can_summarize(self, key: str) -> bool:
        if self._summary:
            return key == self._summary_key
        return self.size > 0 and len(self.above) == 2 and not (self._open or self.early_cuts)

    def _summarize(self, key: str) -> OpenNumber:
        """The largest set, or the dice kept by "kh2" or the like, of a pool that has not been cut."""
        if self._summary is None:
            budget = self.walk.budget
            whole_key = (key, self.size, self.sides)
            if whole_key not in budget.tables:
                if key == "alike":
                    odds = _largest_set_odds(budget, self.size, self.sides)
                else:
                    odds = _kept_odds(budget, self.size, self.sides, key)
                budget.tables[whole_key] = Chances.of(odds)
            self._summary = OpenNumber(self.walk, budget.tables[whole_key])
            self._summary_key = key
        return self._summary

    def _sum(self, points: Points) -> OpenNumber | None:
        """The sum of the dice or of their points, unless another summary has been drawn."""
        if self._summary:
            return self._summary if self._summary_key == points else None
        for face in self.early_cuts:
            self._above(face)
        self._close_cut()
        above = self.above
        faces = sorted(above)
        runs = tuple([(low, high, above[low] - above[high]) for low, high in zip(faces, faces[1:])])
        budget = self.walk.budget
        if (runs, points) not in budget.tables:
            budget.tables[runs, points] = Chances.of(_sum_odds(budget, runs, points))
        self._summary = OpenNumber(self.walk, budget.tables[runs, points], self._first)
        self._summary_key = points
        return self._summary


def _sum_odds(budget: Budget, runs: Sequence[Run], points: Points) -> Distribution:
    odds = None
    for low, high, count in runs:
        scores = points[low - 1 : high - 1] if points else (low, high - 1)
        least = min(scores)
        span = max(scores) - least + 1
        budget.spend(10 + count * span * (1 + count * (span if points else 1) // 300))
        if points:
            row = power([scores.count(least + step) for step in range(span)], count)
        else:
            row = uniform_power(count, span)
        run_odds = Distribution.of_row(count * least, row, (high - low) ** count)
        odds = run_odds if odds is None else odds + run_odds
    assert odds is not None
    return odds


def _is_plain_die(sides: int) -> bool:
    """Whether the notation takes this size for one die. It reads d66 and its like as digits."""
    return sides < 11 or len(set(str(sides))) > 1


def _kept_odds(budget: Budget, count: int, sides: int, keeping: str) -> Distribution:
    odds = dicewright.odds(f"{count}d{sides}{keeping}", work_limit=budget.limit)
    budget.spend(20 + len(odds.weights))
    return odds


def _largest_set_odds(budget: Budget, count: int, sides: int) -> Distribution:
    """Counts the rolls in which no face shows more than `most` times, for each `most`."""
    budget.spend(20 + count**3 // 8 + count**4 // 4000)
    choose = [binomial_row(dice, 1, 1) for dice in range(count)]
    weights = {}
    so_far = 0
    for most in range(1, count + 1):
        # J. C. P. Miller's recurrence for the power of a series, here of 1 + x + ... + x^most / most!
        ways = [1]
        for dice in range(1, count + 1):
            row = choose[dice - 1]
            added = sides * ways[dice - 1]
            for size in range(2, min(most, dice) + 1):
                added += sides * row[size - 1] * ways[dice - size]
            for size in range(1, min(most, dice - 1) + 1):
                added -= row[size] * ways[dice - size]
            ways.append(added)
        weights[most] = ways[count] - so_far
        so_far = ways[count]
    return Distribution(weights, sides**count)
