"""The dice that a rule asks for. These classes roll them. Those in `derived` try every way they can fall."""

# MicroPython cannot read a star in an annotation.
# ruff: noqa: UP044
from __future__ import annotations

import dicewright
from dicewright.dice.results import Group
from dicewright.errors import InputError
from dicewright.limits import MAX_DICE, MAX_SIDES, too_many_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar, TypeVarTuple, Unpack

    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.derived.numbers import OpenNumber
    from dicewright.procedures.derived.walk import Walk

    T = TypeVar("T")
    Arguments = TypeVarTuple("Arguments")


class Rolled:
    """Dice that came to a number. They can be added to, or taken from, a number or other dice."""

    def __init__(self, total: int) -> None:
        self._total = total

    def total(self) -> int:
        return self._total

    def at_least(self, number: int) -> bool:
        """Whether the total reaches a number. For the odds this is two branches, where `total` is one for each sum."""
        return self.total() >= number

    def equals(self, number: int) -> bool:
        """Whether the total is this number. For the odds this is at most three branches."""
        return self.at_least(number) and not self.at_least(number + 1)

    def __add__(self, other: Rolled | int) -> Rolled:
        return self.joined(1, other, 1)

    __radd__ = __add__

    def __sub__(self, other: Rolled | int) -> Rolled:
        return self.joined(1, other, -1)

    def __rsub__(self, other: int) -> Rolled:
        return self.joined(-1, other, 1)

    def joined(self, sign: int, other: Rolled | int, other_sign: int) -> Rolled:
        """The sum of these dice and the other term, each times its sign."""
        return Rolled(sign * self.total() + other_sign * (other if isinstance(other, int) else other.total()))

    def open_number(self) -> OpenNumber | None:
        """While odds are derived, their total as a number that is not yet decided."""
        return None

    def spread(self, walk: Walk) -> Distribution | int:
        """For the dice that a run of this walk ends in, the odds of their total, which saves a run for each number."""
        return self.total()


class Pool(Rolled):
    """Dice of one size. The first question asked of them decides which ones a result shows as counted or kept."""

    def __init__(self, group: Group) -> None:
        self._group = group
        self._marked = False
        self.size = len(group.faces)
        self.sides = group.sides

    def faces(self) -> list[int]:
        """Each die, as it fell. For the odds they come highest first, and are the slowest thing to ask for."""
        return self._group.faces

    def total(self) -> int:
        return sum(self._group.faces)

    def count(self, low: int, high: int = MAX_SIDES) -> int:
        """How many dice show `low` or more, and at most `high`."""
        if not self._marked:
            self.mark(low, high)
        return len([face for face in self._group.faces if low <= face <= high])

    def has(self, needed: int, low: int, high: int = MAX_SIDES) -> bool:
        """Whether `count(low, high)` reaches `needed`. For the odds this is the quicker way to ask."""
        return self.count(low, high) >= needed

    def highest(self, keep: int = 1) -> int:
        """The sum of the highest `keep` dice."""
        return self._keep(keep, -1)

    def lowest(self, keep: int = 1) -> int:
        """The sum of the lowest `keep` dice."""
        return self._keep(keep, 1)

    def alike(self) -> int:
        """The size of the largest set of dice that show the same face."""
        faces = self._group.faces
        if not faces:
            return 0
        size, face = max([(faces.count(face), face) for face in set(faces)])
        if size > 1 and not self._marked:
            self.mark(face, face)
        return size

    def score(self, points: Sequence[int]) -> int:
        """The sum of each die's points, where `points[0]` is for a 1."""
        return sum([points[face - 1] for face in self._group.faces])

    def mark(self, low: int, high: int = MAX_SIDES) -> None:
        """Show these faces as counted in the result, and the others as missed."""
        self._marked = True
        self._group.states = ["counted" if low <= face <= high else "missed" for face in self._group.faces]

    def unmark(self) -> None:
        """Leave it to the next question to mark the dice."""
        self._marked = False
        self._group.states = ["kept"] * self.size

    def _keep(self, keep: int, direction: int) -> int:
        faces = self._group.faces
        ranked = sorted([(direction * face, place) for place, face in enumerate(faces)])
        keep = max(keep, 0)
        if not self._marked:
            self._marked = True
            for _, place in ranked[keep:]:
                self._group.states[place] = "dropped"
        return sum([faces[place] for _, place in ranked[:keep]])


class RuleDice:
    """What a rule rolls with. Dice are rolled in the order asked for, and `groups` collects them for the result."""

    for_odds = False
    """Whether only the answer is wanted, and no words."""
    shown = True
    """Whether anyone will see the dice and the steps. If not, as in a crowd's round, a rule may spare itself both."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.groups: list[Group] = []

    def pool(self, label: str, count: int, sides: int = 6) -> Pool:
        """Roll `count` dice, to be counted or picked from."""
        check_pool(label, count, sides)
        group = Group(label, self.source.roll(count, sides), sides)
        self.groups.append(group)
        return Pool(group)

    def roll(self, label: str, notation: str) -> Rolled:
        """Roll an expression such as `2d6+1`. With an empty label, its dice show under their notation."""
        rolled = dicewright.roll(notation, source=self.source)
        if rolled.total is None or rolled.outcome is not None:
            raise not_a_total(notation)
        if label:
            for group in rolled.groups:
                group.label = label if len(rolled.groups) == 1 else f"{label} ({group.label})"
        self.groups += rolled.groups
        return Rolled(rolled.total)

    def part(self, function: Callable[[RuleDice, *Arguments], T], *arguments: Unpack[Arguments]) -> T:
        """Call `function(dice, *arguments)`, which rolls dice of its own and returns a number, a word or a tuple.

        For the odds it is worked out once, and the rest of the rule runs once for each thing that it can return.
        """
        return function(self, *arguments)

    def part_total(
        self, function: Callable[[RuleDice, *Arguments], Rolled | int], *arguments: Unpack[Arguments]
    ) -> Rolled:
        """Like `part`, for a number or dice that the rule may only need to add or compare."""
        answer = function(self, *arguments)
        return answer if isinstance(answer, Rolled) else Rolled(answer)

    def conclude(self, answer: T) -> T:
        """Give the rule's answer as soon as it is known. A run for the odds ends here.

        So what follows happens only in a real roll, and may word the result and change things.
        """
        return answer

    def spend(self, work: int) -> None:
        """Before a rule works out odds by hand, say about how many microseconds that takes. Too many are refused."""

    def once(self, function: Callable[[*Arguments], T], *arguments: Unpack[Arguments]) -> T:
        """Call a function that rolls nothing, such as a slow look-up. For the odds, later runs reuse its answer."""
        return function(*arguments)


def check_pool(label: str, count: int, sides: int) -> None:
    if count > MAX_DICE:
        raise too_many_dice()
    if count < 0 or not 1 <= sides <= MAX_SIDES:
        raise InputError(f"{label or 'This'} would be {count} dice with {sides} sides, which cannot be rolled.")


def not_a_total(notation: str) -> InputError:
    return InputError(f'A rule needs dice that come to one number, and "{notation}" does not.')
