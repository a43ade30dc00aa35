"""The stated limits."""

from __future__ import annotations

from dicewright.errors import LimitError
from dicewright.language import _

MAX_DICE = 10_000
MAX_SIDES = 1_000_000
MAX_LISTED_FACES = 1000
MAX_LENGTH = 500
MAX_NESTING = 20
MAX_TERMS = 20_000
MAX_TABLE_ROLLS = 1000
MAX_TABLE_TEXT = 100_000
USUAL_FIGHTS = 10_000
MOST_FIGHTS = 1_000_000

# A unit of work is about a microsecond of CPython. MicroPython on a slow phone needs some fifty times as long.
WORK_LIMIT = 1_000_000
PHONE_WORK_LIMIT = 20_000
# The lab can afford to wait, since its work is off the page and can be stopped.
LAB_WORK_LIMIT = 30_000_000


def too_many_dice() -> LimitError:
    message = _("Too many dice, counting all repeats, rerolls and explosions: the limit is {limit} dice a roll.")
    return LimitError(message.format(limit=f"{MAX_DICE:,}"))


class TooMuchWorkError(LimitError):
    """Odds that would take too long to work out."""


def too_much_work(work: int, limit: int) -> LimitError:
    amount = _("about {number}").format(number=f"{work:,}") if work < 10**12 else _("over a trillion")
    message = _("Too large for exact odds: {amount} units of work, and the limit is {limit}. Try fewer dice or sides.")
    return TooMuchWorkError(message.format(amount=amount, limit=f"{limit:,}"))


def check_work(work: int, limit: int) -> None:
    if work > limit:
        raise too_much_work(work, limit)
