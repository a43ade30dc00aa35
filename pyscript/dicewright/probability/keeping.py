"""The odds of keeping or dropping dice, which may also reroll and explode.

A roll is a polynomial in x, whose exponent is the score, packed into one integer. To keep the best K dice, go
through the faces from best to worst and mark each in turn. A face is the K-th best die's exactly when fewer than K
dice were marked before it, and no longer after it. So only rolls with under K marked dice need counting, and the
places left among the K all hold that face. Dropping the worst D is the mirror image, and it also works when
explosions leave the number of kept dice open.

A *series* is a list of packed polynomials: one for no marked dice, one for a single marked die, and so on.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.syntax import Dice

    Series = list[int]


class MarkedDie:
    """One first die and its explosions, as faces are marked. Marked dice score if `keeping`, and the others if not.

    `first` and `later` have the weight of each face: on the first die, and on those that explosions add.
    """

    def __init__(
        self,
        dice: Dice,
        first: list[int],
        later: list[int],
        scores: list[int],
        floor: int,
        depth: int,
        bits: int,
        keeping: bool,
    ) -> None:
        self.dice = dice
        self.first = first
        self.later = later
        self.depth = depth
        self.keeping = keeping
        self.shifts = [score * bits for score in scores]
        # A die that no explosion called for still has its sides, and scores zero, which lies above a negative floor.
        self.unrolled = dice.sides << (0 if keeping or not depth else -floor * bits)
        low, high = dice.explodes or (1, 0)
        self.exploding_faces = range(low - dice.low, high - dice.low + 1)
        # Each is a series, for the faces that stop or that explode, on a first die or a later one.
        self.first_stopping = [0, 0]
        self.first_exploding = [0, 0]
        self.later_stopping = [0, 0]
        self.later_exploding = [0, 0]
        self.faces = [face for face in range(len(first)) if first[face] or (depth and later[face])]
        for face in self.faces:
            self._add(face, 1 if keeping else 1 << self.shifts[face], 0)

    def mark(self, face: int) -> None:
        scoring = 1 << self.shifts[face]
        if self.keeping:
            self._add(face, -1, scoring)
        else:
            self._add(face, -scoring, 1)

    def _add(self, face: int, unmarked: int, marked: int) -> None:
        explodes = face in self.exploding_faces
        first = self.first_exploding if explodes else self.first_stopping
        first[0] += unmarked * self.first[face]
        first[1] += marked * self.first[face]
        if self.depth:
            later = self.later_exploding if explodes else self.later_stopping
            later[0] += unmarked * self.later[face]
            later[1] += marked * self.later[face]

    def series(self, length: int) -> Series:
        if not self.dice.explodes:
            return self.first_stopping
        rest = [0]
        unrolled = 1
        for _ in range(self.depth):
            rest = _stopping_or_exploding(self.later_stopping, unrolled, _product(self.later_exploding, rest, length))
            unrolled *= self.unrolled
        return _stopping_or_exploding(self.first_stopping, unrolled, _product(self.first_exploding, rest, length))


def selected(die: MarkedDie, number: int) -> int:
    """The packed odds of the kept dice, when `number` dice are kept or else dropped."""
    dice = die.dice
    keeping = die.keeping
    faces = list(die.faces)
    if (dice.keeps in ("kh", "dl")) == keeping:
        faces.reverse()
    # Dropped dice are taken off the score, so start that far up to keep exponents from going negative.
    lift = 0 if keeping else number * max(die.shifts)
    packed = 0
    before = _series_power(die.series(number), dice.count, number)
    for face in faces:
        die.mark(face)
        after = _series_power(die.series(number), dice.count, number)
        step = die.shifts[face] if keeping else -die.shifts[face]
        for marked in range(number):
            packed += (before[marked] - after[marked]) << (lift + (number - marked) * step)
        before = after
    return packed >> lift


def _stopping_or_exploding(stopping: Series, unrolled: int, exploding: Series) -> Series:
    joined = exploding + [0] * (2 - len(exploding))
    joined[0] += stopping[0] * unrolled
    joined[1] += stopping[1] * unrolled
    return joined


def _product(first: Series, second: Series, length: int) -> Series:
    product = [0] * min(length, len(first) + len(second) - 1)
    for shift, factor in enumerate(first[:length]):
        if factor:
            for place, part in enumerate(second[: length - shift], shift):
                product[place] += factor * part
    return product


def _series_power(series: Series, count: int, length: int) -> Series:
    """The first `length` terms of a power, where `length` is at most `count`."""
    if len(series) == 2:
        return _binomial_series(series[0], series[1], count, length)
    result = [1]
    while True:
        if count & 1:
            result = _product(result, series, length)
        count >>= 1
        if not count:
            return result + [0] * (length - len(result))
        series = _product(series, series, length)


def _binomial_series(unmarked: int, marked: int, count: int, length: int) -> Series:
    terms = [1]
    for taken in range(1, length):
        terms.append(terms[-1] * (count - taken + 1) // taken * marked)
    rest = unmarked ** (count - length)
    for taken in range(length - 1, -1, -1):
        rest *= unmarked
        terms[taken] *= rest
    return terms
