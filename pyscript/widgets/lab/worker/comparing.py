"""Works out the odds of several rolls, and lays them side by side."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING

import dicewright
from dicewright import games as rules
from dicewright.data.gamedata import GameData
from dicewright.dice.words import outcome_label
from dicewright.errors import DiceError, InputError
from dicewright.language import _
from dicewright.limits import LAB_WORK_LIMIT
from dicewright.probability.distribution import Distribution
from dicewright.probability.fraction import decimal, percent
from dicewright.probability.histogram import Ranges, span_name, usual_span
from dicewright.tables import table_odds

if TYPE_CHECKING:
    from widgets.lab.answers import Column, ComparisonAnswer

MOST_ROWS = 100
RULE = re.compile(r"([A-Za-z][\w-]*)\.([A-Za-z][\w-]*)(.*)")
INPUT = re.compile(r"\s+(?=\w+=)")


class Series:
    """One question's odds. Running sums answer any range of totals at once.

    Exploding dice leave some rolls uncounted. `has_floor` and `has_ceiling` say that none of those lies below the
    lowest counted total, or above the highest.
    """

    def __init__(self, odds: Distribution, label: Callable[..., str], unit: str = "") -> None:
        self.odds = odds
        self.label = label
        self.unit = unit
        self.has_floor = True
        self.has_ceiling = not odds.beyond
        self.totals: list[int] = sorted(odds.weights) if odds.numeric else []
        self._sums = [0, *accumulate(odds.weights[total] for total in self.totals)]

    def cells(self, low: int, high: int) -> list[tuple[float, str]]:
        """The chance to be within a range, to reach it, and not to pass it."""
        under = self._sums[bisect_left(self.totals, low)]
        through = self._sums[bisect_right(self.totals, high)]
        at_least = self._sums[-1] - under
        at_most = through
        uncounted = self.odds.total - self._sums[-1]
        if self.has_floor and (at_least or not self.has_ceiling):
            at_least += uncounted
        if self.has_ceiling and (at_most or not self.has_floor):
            at_most += uncounted
        return [_cell(Fraction(weight, self.odds.total)) for weight in (through - under, at_least, at_most)]

    def span(self) -> str:
        """The possible totals, in words."""
        if self.has_floor and self.has_ceiling:
            return _("from {low} to {high}").format(low=self.totals[0], high=self.totals[-1])
        if self.has_floor:
            return _("{total} or more").format(total=self.totals[0])
        if self.has_ceiling:
            return _("{total} or less").format(total=self.totals[-1])
        return _("with no limit either way")


_known: dict[object, Series] = {}


def compare(questions: Sequence[str], games: Mapping[str, GameData], total: int | None) -> ComparisonAnswer:
    """A column for each question, with its refusal if it has one. `total` is a number to look up in them all."""
    settings = tuple((name, len(game.plain["entries"]), *sorted(game.options.items())) for name, game in games.items())
    found: dict[object, Series] = {}
    refusals = {}
    for text in filter(str.strip, questions):
        try:
            found[text, settings] = _known.get((text, settings)) or _series(text.strip(), games)
        except DiceError as refusal:
            refusals[text] = refusal.message
    _known.clear()
    _known.update(found)
    numeric = [each for each in found.values() if each.totals]
    rows = _rows(numeric) if numeric else []
    if total is None and numeric:
        total = round(numeric[0].odds.mean())
    columns: list[Column] = [
        _column(found[text, settings], rows, total or 0)
        if (text, settings) in found
        else {"refusal": refusals.get(text)}
        for text in questions
    ]
    labels = [span_name(low, high) for low, high in rows]
    starts = [str(low) for low, __ in rows]
    step = str(rows[0][1] - rows[0][0] + 1 if rows else 1)
    return {"rows": labels, "starts": starts, "step": step, "columns": columns, "total": str(total)}


def _series(text: str, games: Mapping[str, GameData]) -> Series:
    named = RULE.fullmatch(text)
    if named is None:
        return _dice_series(text)
    prefix = named[1].lower()
    name = named[2].lower()
    game = games.get(prefix) or next((game for game in games.values() if game.plain["rules"] == prefix), None)
    if game is None:
        raise InputError(_('There is no game called "{prefix}".').format(prefix=prefix))
    if "rolls" not in game.plain["offers"] or game.find(name, "table"):
        return Series(table_odds(game, name, LAB_WORK_LIMIT), str)
    procedure = rules.procedure(f"{prefix}.{name}", game)
    return Series(procedure.odds(game, _values(named[3]), LAB_WORK_LIMIT), procedure.label, procedure.unit)


def _dice_series(text: str) -> Series:
    odds = dicewright.odds(text, work_limit=LAB_WORK_LIMIT)
    series = Series(odds, outcome_label)
    if odds.beyond and series.totals and odds.depth != 1:
        # An end that further explosions do not move is a true limit.
        shallow = dicewright.odds(text, work_limit=LAB_WORK_LIMIT, depth=1)
        series.has_floor = shallow.min() == odds.min()
        series.has_ceiling = shallow.max() == odds.max()
    return series


def _values(text: str) -> dict[str, str]:
    """Inputs as on the command line, but a value with spaces needs no quotes."""
    values: dict[str, str] = {}
    for pair in filter(None, INPUT.split(text)):
        name, equals, value = pair.strip().partition("=")
        if not equals or name in values:
            raise InputError(
                _('Write each input once, as name=value. "{text}" does not fit.').format(text=pair.strip()[:40])
            )
        values[name] = value.strip("\"'")
    return values


def _rows(series: list[Series]) -> list[tuple[int, int]]:
    """Each total, or equal ranges of them if they are too many."""
    low = min(each.totals[0] for each in series)
    high = max(each.totals[-1] for each in series)
    if high - low >= MOST_ROWS // 2:
        usual = [usual_span(each.odds) for each in series]
        low = min(span[0] for span in usual)
        high = max(span[1] for span in usual)
    ranges = Ranges(low, high, MOST_ROWS)
    return [(start, start + ranges.step - 1) for start in ranges.starts]


def _column(series: Series, rows: list[tuple[int, int]], total: int) -> Column:
    odds = series.odds
    note = ""
    if odds.depth is not None and odds.beyond:
        note = _("Exact to {depth} explosions of each die.").format(depth=odds.depth)
    if not series.totals:
        outcomes = [(series.label(outcome), *_cell(chance)) for outcome, chance in odds.items()[:MOST_ROWS]]
        return {"outcomes": outcomes, "note": note}
    average = _("Average {number} {unit}").format(number=decimal(odds.mean()), unit=series.unit).strip()
    return {
        "cells": [series.cells(low, high) for low, high in rows],
        "looked_up": [text for __, text in series.cells(total, total)],
        "summary": f"{average}, {series.span()}.",
        "note": note,
    }


def _cell(chance: Fraction) -> tuple[float, str]:
    return round(float(chance), 6), percent(chance)
