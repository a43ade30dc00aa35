"""Checks that a table's rows cover each result of its die once."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

import dicewright
from dicewright.data.gamedata import Row
from dicewright.errors import DiceError, either
from dicewright.tables.rows import OPEN_END, span_of
from rulewright.source.tables.ranges import runs_of

MOST_GAPS_NAMED = 10


def die_results(die: str) -> list[int]:
    """Every total that a table's die can give, in order."""
    expression = dicewright.parse(die)
    if expression.repeats > 1 or expression.target is not None:
        raise DiceError(f"A table's die must give one total, which {die} does not.")
    return dicewright.odds(die).outcomes()


def row_problems(die: str | None, rows: Sequence[Row], *, modified: bool = False) -> list[str]:
    """Overlaps, gaps and, unless the roll is `modified`, rows that the die cannot reach.

    Without a die, only gaps between rows count.
    """
    spans = sorted(map(span_of, rows))
    problems = [f"The row {low}-{high} runs backward." for low, high in spans if low > high]
    reached = None
    for low, high in spans:
        if reached is not None and low <= reached:
            problems.append(f"More than one row covers {_span_text(low, min(high, reached))}.")
        elif reached is not None and low > reached + 1 and not die:
            problems.append(f"No row covers {_span_text(reached + 1, low - 1)}.")
        reached = high if reached is None else max(reached, high)
    return problems + (_die_problems(die, spans, modified) if die else [])


def _die_problems(die: str, spans: list[tuple[int, int]], modified: bool) -> list[str]:
    try:
        results = die_results(die)
    except DiceError as error:
        return [str(error)]
    uncovered = set(results)
    problems = []
    for low, high in spans:
        covered = results[bisect_left(results, low) : bisect_right(results, high)]
        uncovered.difference_update(covered)
        if low <= high and not covered and not modified:
            problems.append(f"The row for {_span_text(low, high)} can never be rolled on {die}.")
    if uncovered:
        gaps = [_span_text(low, high) for low, high in runs_of(sorted(uncovered))[:MOST_GAPS_NAMED]]
        problems.insert(0, f"No row covers {either(gaps)}, which {die} can roll.")
    return problems


def _span_text(low: int, high: int) -> str:
    if low == -OPEN_END:
        return f"{high} or less"
    if high == OPEN_END:
        return f"{low} or more"
    return str(low) if low == high else f"{low} to {high}"
