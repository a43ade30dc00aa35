"""What keeps a tap quick when it plays for a whole crowd."""

from __future__ import annotations

import gc

from dicewright.dice.sources import SECURE, Source
from dicewright.language import _

FEW_ROLLS = 8
READ_AHEAD = 100
MOST_STEPS = 20
SAMPLE_STEPS = 8
# In bytes allocated. One tap in the largest fight takes about a megabyte.
COLLECT_WHEN_IDLE = 4 << 20
COLLECT_AT_ONCE = 8 << 20


class ManyDice(Source):
    """Secure dice for one tap. Each request for them crosses to JavaScript, so after the first few it asks ahead."""

    def __init__(self) -> None:
        self._rolls = 0
        self._ready: dict[int, list[int]] = {}

    def roll(self, count: int, sides: int) -> list[int]:
        self._rolls += 1
        if self._rolls <= FEW_ROLLS:
            return SECURE.roll(count, sides)
        ready = self._ready.setdefault(sides, [])
        if len(ready) < count:
            ready += SECURE.roll(count + READ_AHEAD, sides)
        return [ready.pop() for __ in range(count)]


def first_steps(steps: list[str]) -> list[str]:
    """As many as a result shows. They are lines of the log, which has the rest."""
    if len(steps) <= MOST_STEPS:
        return steps
    rest = _("and {count} more, under What has happened").format(count=len(steps) - SAMPLE_STEPS)
    return steps[:SAMPLE_STEPS] + [rest]


def collect_garbage_if_due() -> None:
    """Call this between taps, so that no tap has to. MicroPython checks its threshold when it next allocates."""
    gc.threshold(COLLECT_WHEN_IDLE)  # type: ignore[attr-defined]
    bytearray(1)
    gc.threshold(COLLECT_AT_ONCE)  # type: ignore[attr-defined]
