"""Terms that hold whole expressions: the highest of several, and dice whose number is rolled."""

from __future__ import annotations

from dicewright.dice.modified_dice import kept_and_dropped
from dicewright.dice.syntax import Nested
from dicewright.errors import either
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicewright.dice.modified_dice import ModifiedDice
    from dicewright.dice.sources import Source
    from dicewright.dice.syntax import Node, Rolling


class BestOf(Nested):
    """The sum of the `kept` highest, or lowest, of some expressions: max(1d8, 1d6) or {1d8, 1d6, 1d4}kh2."""

    def __init__(self, members: list[Node], highest: bool, kept: int) -> None:
        self.members = members
        self.highest = highest
        self.kept = kept

    def roll(self, rolling: Rolling, source: Source) -> int:
        totals = []
        groups = []
        for member in self.members:
            first = len(rolling.groups)
            totals.append(rolling.value_of(member, source))
            groups.append(rolling.groups[first:])
        kept, dropped = kept_and_dropped(totals, list(range(len(totals))), "kh" if self.highest else "kl", self.kept)
        for place in dropped:
            for group in groups[place]:
                group.states = [_as_dropped(state) for state in group.states]
        return sum([totals[place] for place in kept])

    def spoken(self, say: Callable[[Node], str]) -> str:
        return self._best_of(either([_bracketed(say(member)) for member in self.members], _("and")))

    def written(self, write: Callable[[Node], str]) -> str:
        return self._best_of("(" + ", ".join([write(member) for member in self.members]) + ")")

    def _best_of(self, rolls: str) -> str:
        if self.kept != 1:
            words = _("the highest {count} of {rolls}") if self.highest else _("the lowest {count} of {rolls}")
        elif len(self.members) == 2:
            words = _("the higher of {rolls}") if self.highest else _("the lower of {rolls}")
        else:
            words = _("the highest of {rolls}") if self.highest else _("the lowest of {rolls}")
        return words.format(count=self.kept, rolls=rolls)


class RolledCount(Nested):
    """As many dice as another roll gives: (1d4)d6. `dice` has the most that it gives without exploding."""

    def __init__(self, count: Node, dice: ModifiedDice, after_count: str) -> None:
        self.count = count
        self.dice = dice
        self.after_count = after_count

    def roll(self, rolling: Rolling, source: Source) -> int:
        count = rolling.value_of(self.count, source)
        rolling.count_extra_dice(max(count - self.dice.count, 0) * (self.dice.digits or 1))
        dice = self.dice.with_count(count)
        dice.text = f"{count}{self.after_count}"
        dice.label = self.label
        return dice.roll(rolling, source)

    def what_counts(self) -> str:
        return self.dice.what_counts()

    def spoken(self, say: Callable[[Node], str]) -> str:
        words = _("{die} for each point of {roll}").format(die=self.dice.words(1), roll=_bracketed(say(self.count)))
        return ", ".join([words] + self.dice.modifier_readings())

    def written(self, write: Callable[[Node], str]) -> str:
        # The count's dice come first in the roll, and must be passed over.
        write(self.count)
        return write(self.dice)


def _bracketed(words: str) -> str:
    return f"({words})" if "," in words or " " + _("and") + " " in words else words


def _as_dropped(state: str) -> str:
    if state == "rerolled":
        return state
    return "dropped exploded" if "exploded" in state else "dropped"
