"""Lays out a timeline down the page: dates to the left of a rail, events to its right."""

import re
from dataclasses import dataclass
from itertools import groupby
from math import ceil, inf

from rulewright.pages.diagrams.lettering import LABEL, WIDTH, Line, caption
from rulewright.pages.diagrams.refusal import refusal
from rulewright.problems import suggestion
from rulewright.source.library import Entry, Game

DATE_ROOM = 92
RAIL_GAP = 13
GAP = 11
TALLEST_ON_PAPER = 1.7 * WIDTH
PART_HEIGHT = 0.75 * WIDTH
YEAR = re.compile(r"(?<!\w)-?\d+(?:,\d{3})*")


@dataclass(frozen=True)
class Moment:
    when: str
    label: str
    note: str | None
    strong: bool


@dataclass(frozen=True)
class Stop:
    y: float
    strong: bool
    date: list[Line]
    lines: list[Line]


@dataclass(frozen=True)
class Timeline:
    """`legend` names what the solid and the open dots stand for, if they stand for kinds of entry."""

    moments: list[Moment]
    keys: list[Moment]
    rail: float
    stops: list[Stop]
    legend: list[Stop]
    height: float

    @property
    def description(self) -> str:
        told = (": ".join(filter(None, (moment.when, moment.label, moment.note))) for moment in self.moments)
        return " ".join(f"{sentence.rstrip('.')}." for sentence in told)


def lay_out(entry: Entry, game: Game) -> Timeline:
    moments = _moments(entry, game)
    rail = max(caption(moment.when, None, DATE_ROOM).width for moment in moments) + RAIL_GAP + 2
    kinds = [game.kinds[kind].plural for kind in entry.fields.get("gather") or []]
    keys = [Moment("", "", kinds[0], True), Moment("", "", ", ".join(kinds[1:]), False)] if len(kinds) > 1 else []
    return _timeline(moments, keys, rail)


def in_parts(whole: Timeline) -> list[Timeline]:
    """Paper would shrink a tall picture to fit its column. Short ones run on from one column to the next."""
    if whole.height <= TALLEST_ON_PAPER:
        return [whole]
    height = whole.height / ceil(whole.height / PART_HEIGHT)
    pairs = zip(whole.moments, whole.stops, strict=True)
    runs = [[moment for moment, _ in run] for _, run in groupby(pairs, key=lambda pair: pair[1].y // height)]
    return [_timeline(run, whole.keys if run is runs[-1] else [], whole.rail) for run in runs]


def _timeline(moments: list[Moment], keys: list[Moment], rail: float) -> Timeline:
    stops, bottom = _stack(moments, rail, 3, GAP)
    legend, bottom = _stack(keys, rail, bottom + GAP, 2) if keys else ([], bottom)
    return Timeline(moments, keys, rail, stops, legend, bottom)


def _stack(moments: list[Moment], rail: float, top: float, gap: float) -> tuple[list[Stop], float]:
    stops = []
    for moment in moments:
        date = caption(moment.when, None, DATE_ROOM)
        text = caption(moment.label, moment.note, WIDTH - rail - RAIL_GAP - 2)
        dot = top + LABEL * 0.58
        stops.append(
            Stop(dot, moment.strong, date.at(rail - RAIL_GAP, top, "end"), text.at(rail + RAIL_GAP, top, "start"))
        )
        top += max(date.height, text.height) + gap
    return stops, top


def _moments(entry: Entry, game: Game) -> list[Moment]:
    kinds = entry.fields.get("gather") or []
    moments = []
    for index, kind in enumerate(kinds):
        if kind not in game.kinds:
            raise refusal(entry, f'there is no kind "{kind}".{suggestion(kind, game.kinds)}', "gather", index)
        dated = [other for other in game.of_kind(kind) if other.fields.get("year") and (entry.gm or not other.gm)]
        moments += [Moment(str(other.fields["year"]), other.name, None, index == 0) for other in dated]
    for moment in entry.fields.get("moments") or []:
        moments.append(Moment(moment["when"], moment["label"], moment.get("note"), moment["strong"]))
    if not moments:
        raise refusal(entry, "a timeline needs moments, or a kind to gather whose entries have a year.")
    return sorted(moments, key=_year) if kinds else moments


def _year(moment: Moment) -> float:
    found = YEAR.search(moment.when)
    return int(found[0].replace(",", "")) if found else inf
