"""Writes a forecast as text."""

import textwrap
from collections.abc import Iterator
from itertools import accumulate

from dicewright.combat.fight import LOST, OUTCOMES, WON
from dicewright.dice.results import plural
from dicewright.forecast import Forecast
from dicewright.probability.estimate import Estimate
from dicewright.probability.fraction import decimal
from rulewright.cli.dice_chart import bar

WIDTH = 100


def report(forecast: Forecast) -> Iterator[str]:
    fight = forecast.start
    yield f"{fight.game.title}: {' against '.join(f'{fight.SIDES[n]} ({len(forecast.falls(n))})' for n in (0, 1))}"
    yield from forecast.assumptions()
    yield ""
    chances = {outcome: forecast.chance(outcome) for outcome in OUTCOMES}
    yield from _rows(
        [(forecast.label(key), each) for key, each in chances.items() if each.chance or key in (WON, LOST)]
    )
    yield forecast.basis()
    if forecast.stuck:
        return
    for side in (0, 1):
        falls = forecast.falls(side)
        yield f"\n{fight.SIDES[side]} lose {decimal(forecast.expected_losses(side), 1)} of {len(falls)} on average."
        if side == 0 or len(falls) > 1:
            widest = max((estimate for _, estimate in falls), key=lambda estimate: estimate.margin)
            yield f"Chance to fall ({widest.margin_text()}):"
            yield from _rows(falls)
    yield f"\n{_length(forecast)}\n\nTactics:"
    yield from (textwrap.fill(line, WIDTH, initial_indent="- ", subsequent_indent="  ") for line in fight.TACTICS)


def story(forecast: Forecast) -> Iterator[str]:
    sample = forecast.sample()
    yield "\nA sample fight"
    for each in sample["rounds"]:
        yield f"{forecast.start.ROUND} {each['round']}"
        yield from (f"  {line}" for line in each["lines"])
    yield f"{sample['label']}."


def _rows(rows: list[tuple[str, Estimate]]) -> Iterator[str]:
    width = max(len(name) for name, _ in rows)
    for name, each in rows:
        yield f"  {name:<{width}}  {each.text():>6}  {bar(each.chance.numerator, each.chance.denominator)}".rstrip()


def _length(forecast: Forecast) -> str:
    length = forecast.length()
    unit = forecast.start.ROUND.lower()
    so_far = zip(length.outcomes(), accumulate(chance for _, chance in length.items()), strict=True)
    most = next(rounds for rounds, chance in so_far if 10 * chance >= 9)
    return f"It lasts {decimal(length.mean(), 1)} {unit}s on average. 9 fights in 10 end within {plural(most, unit)}."
