"""Draws odds as text."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import accumulate, groupby

from dicewright.probability.distribution import Distribution
from dicewright.probability.fraction import decimal, fraction_text, percent
from dicewright.probability.histogram import Ranges, span_name, usual_span

BAR_WIDTH = 36
MOST_ROWS = 50


def chart(odds: Distribution, label: Callable[[object], str] = str, unit: str = "") -> Iterator[str]:
    yield from _numbers(odds, unit[:1].upper() + unit[1:] or "Total") if odds.numeric else _named(odds, label)
    if odds.depth is not None and odds.beyond:
        one_in = odds.beyond.denominator // odds.beyond.numerator
        rarity = f"about 1 roll in {one_in:,}" if one_in > 1 else f"{percent(odds.beyond)} of rolls"
        yield f"Exact to {odds.depth} explosions of each die. Left out, for exploding further: {rarity}."


def bar(weight: int, heaviest: int) -> str:
    full, eighths = divmod(weight * BAR_WIDTH * 8 // heaviest, 8)
    return "█" * full + " ▏▎▍▌▋▊▉"[eighths]


def _short(value: Fraction) -> str:
    return fraction_text(value) if 1 < value.denominator < 10**9 and abs(value.numerator) < 10**12 else ""


def _named(odds: Distribution, label: Callable[[object], str]) -> Iterator[str]:
    rows = [(label(outcome), chance, odds.weights.get(outcome, 0)) for outcome, chance in odds.items()]
    rows = [(name if len(name) <= 48 else name[:47] + "…", chance, weight) for name, chance, weight in rows]
    width = max(len(name) for name, _, _ in rows)
    exact_width = max(len(_short(chance)) for _, chance, _ in rows)
    for name, chance, weight in rows:
        exact = _short(chance).rjust(exact_width)
        yield f"{name:<{width}}  {percent(chance, 2):>7}  {exact}  {bar(weight, odds.total)}".rstrip()


def _numbers(odds: Distribution, unit: str) -> Iterator[str]:
    rows = _rows(odds)
    names = [span_name(row[0], row[-1]) for row in rows]
    weights = [sum(odds.weights[outcome] for outcome in row) for row in rows]
    width = max(map(len, [unit, *names]))
    heaviest = max(weights)
    whole = sum(weights)
    yield f"{unit:>{width}}   Chance  At least  At most"
    for row, name, weight, up_to in zip(rows, names, weights, accumulate(weights), strict=True):
        reached = odds.at_least(row[0]) if row is rows[0] else Fraction(whole - up_to + weight, odds.total)
        not_passed = odds.at_most(row[-1]) if row is rows[-1] else Fraction(up_to, odds.total)
        chance, least, most = (percent(part, 2) for part in (Fraction(weight, odds.total), reached, not_passed))
        yield f"{name:>{width}}  {chance:>7}   {least:>7}  {most:>7}  {bar(weight, heaviest)}".rstrip()
    mean = odds.mean()
    exact = f" ({_short(mean)})" if _short(mean) and odds.depth is None else ""
    yield f"Mean {decimal(mean)}{exact}, from {odds.min()} to {odds.max()}"


def _rows(odds: Distribution) -> list[list[int]]:
    """The outcomes of each row: one each if they are few, or else the two tails and equal ranges between them."""
    outcomes = odds.outcomes()
    if len(outcomes) <= MOST_ROWS:
        return [[outcome] for outcome in outcomes]
    low, high = usual_span(odds)
    middle = [outcome for outcome in outcomes if low <= outcome <= high]
    if len(middle) <= MOST_ROWS:
        rows = [[outcome] for outcome in middle]
    else:
        rows = [list(row) for _, row in groupby(middle, Ranges(low, high, MOST_ROWS).place)]
    below = [outcome for outcome in outcomes if outcome < low]
    above = [outcome for outcome in outcomes if outcome > high]
    return [row for row in (below, *rows, above) if row]
