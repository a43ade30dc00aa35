"""A pool of dice, known only as finely as the rule has asked.

It starts as one run of faces that holds every die. "How many show 5 or more" cuts the run in two, by a binomial draw.
A question about the whole pool, such as its total, is drawn at once as a summary. A cut cannot follow a summary,
so the walk then starts again, and asks first whatever needed that cut.
"""

from __future__ import annotations

from dicewright.limits import MAX_SIDES
from dicewright.procedures.derived import chances
from dicewright.procedures.derived.numbers import OpenNumber, Restart
from dicewright.procedures.rule_dice import Pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Hashable, Sequence
    from typing import Any

    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.derived.chances import Points
    from dicewright.procedures.derived.numbers import Chances
    from dicewright.procedures.derived.walk import Walk
    from dicewright.procedures.rule_dice import Rolled

    Question = Callable[["OpenPool"], object]
    Cut = tuple[int, OpenNumber | None]
    """How many dice show a face or more: those above its run, and those of its run, if it held any."""


class OpenPool(Pool):
    """`cuts` and `summaries` are what this branch has learned. `ask_first` is for before a summary."""

    def __init__(self, walk: Walk, count: int, sides: int, ask_first: list[Question]) -> None:
        self.walk = walk
        self.size = count
        self.sides = sides
        self.ask_first = ask_first
        self.cuts: dict[int, Cut] = {}
        self.summaries: dict[Hashable, OpenNumber] = {}

    def mark(self, low: int, high: int = MAX_SIDES) -> None:
        pass

    def unmark(self) -> None:
        pass

    def count(self, low: int, high: int = MAX_SIDES) -> int:
        if high >= self.sides:
            return self._above(low)
        return self._above(low) - self._above(high + 1) if low <= high else 0

    def has(self, needed: int, low: int, high: int = MAX_SIDES) -> bool:
        if needed <= 0:
            return True
        if needed > self.size or low > high or low > self.sides:
            return False
        if high < self.sides:
            if low <= 1:
                return not self.has(self.size - needed + 1, high + 1)
            needed += self._above(high + 1)
        elif low <= 1:
            return True
        base, number = self.cuts.get(low) or self._cut(low)
        return number.at_least(needed - base) if number else base >= needed

    def faces(self) -> list[int]:
        return self._best(self.size, True)

    def open_number(self) -> OpenNumber | None:
        return self._sum(None)

    def joined(self, sign: int, other: Rolled | int, other_sign: int) -> Rolled:
        summary = self._sum(None)
        return summary.joined(sign, other, other_sign) if summary else super().joined(sign, other, other_sign)

    def spread(self, walk: Walk) -> Distribution | int:
        summary = self._sum(None)
        return summary.spread(walk) if summary else self.total()

    def total(self) -> int:
        summary = self.summaries.get(None) or self._sum(None)
        return summary.total() if summary else sum(self.faces())

    def at_least(self, number: int) -> bool:
        summary = self._sum(None)
        return summary.at_least(number) if summary else sum(self.faces()) >= number

    def score(self, points: Sequence[int]) -> int:
        key = tuple(points)
        summary = self.summaries.get(key) or self._sum(key)
        return summary.total() if summary else sum([points[face - 1] for face in self.faces()])

    def highest(self, keep: int = 1) -> int:
        return self._kept(keep, "kh")

    def lowest(self, keep: int = 1) -> int:
        return self._kept(keep, "kl")

    def alike(self) -> int:
        if "alike" not in self.summaries and self._is_untouched():
            self._summarize("alike", chances.of_largest_set, self.size, self.sides)
        if "alike" in self.summaries:
            return int(self.summaries["alike"].total())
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
        key = which + str(keep)
        if key not in self.summaries and self._is_untouched():
            self._summarize(key, chances.of_kept, self.size, self.sides, key)
        if key in self.summaries:
            return int(self.summaries[key].total())
        return sum(self._best(keep, which == "kh"))

    def _best(self, keep: int, highest: bool) -> list[int]:
        """The highest or lowest faces, found one face at a time."""
        faces: list[int] = []
        face = self.sides if highest else 1
        while len(faces) < keep:
            low, high = (face, self.sides) if highest else (1, face)
            try:
                found = keep if self.has(keep, low, high) else self.count(low, high)
            except Restart:
                self.ask_first[-1] = lambda pool: pool._best(keep, highest)
                raise
            faces += [face] * (found - len(faces))
            face += -1 if highest else 1
            self.walk.budget.spent += 1
        return faces

    def _above(self, face: int) -> int:
        """How many dice show this face or more."""
        if face <= 1:
            return self.size
        if face > self.sides:
            return 0
        base, number = self.cuts.get(face) or self._cut(face)
        return int(base + number.total()) if number else base

    def _cut(self, face: int) -> Cut:
        low = 1
        high = self.sides + 1
        count = self.size
        base = 0
        if self.cuts:
            for known in self.cuts:
                if low < known < face:
                    low = known
                elif face < known < high:
                    high = known
            base = self._above(high)
            count = self._above(low) - base
        number = None
        if count and self.summaries:
            self.ask_first.append(lambda pool: pool.count(face))
            raise Restart
        if count:
            number = OpenNumber(self.walk, self._table(chances.of_count, count, high - face, face - low), not self.cuts)
        self.walk.learn(self.cuts, face, (base, number))
        return base, number

    def _is_untouched(self) -> bool:
        return self.size > 0 and not (self.cuts or self.summaries or self.ask_first)

    def _sum(self, points: Points) -> OpenNumber | None:
        """The sum of the dice or of their points, unless another summary has been drawn."""
        if not (self.summaries or self.cuts or self.ask_first or points):
            self._summarize(None, chances.of_plain_sum, self.size, self.sides)
        elif not self.summaries:
            for question in self.ask_first:
                question(self)
            faces = [1] + sorted(self.cuts) + [self.sides + 1]
            runs = [(low, high, self._above(low) - self._above(high)) for low, high in zip(faces, faces[1:])]
            runs = [run for run in runs if run[2]]
            self._summarize(points, chances.of_runs, tuple(runs), points)
        return self.summaries.get(points)

    def _summarize(self, key: Hashable, work_out: Callable[..., Chances], *arguments: Any) -> None:
        self.walk.learn(self.summaries, key, OpenNumber(self.walk, self._table(work_out, *arguments), not self.cuts))

    def _table(self, work_out: Callable[..., Chances], *arguments: Any) -> Chances:
        budget = self.walk.budget
        key = (work_out, arguments)
        table: Chances | None = budget.tables.get(key)
        if table is None:
            table = budget.tables[key] = work_out(budget, *arguments)
        return table
