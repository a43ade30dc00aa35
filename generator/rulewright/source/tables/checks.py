"""The checks on a game's tables that need their finished text."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from dicewright.tables.rows import TableLink, table_link
from rulewright.problems import Place, Problem
from rulewright.source.library import Entry, Game
from rulewright.source.loops import find_loop
from rulewright.source.plain import plain_entry
from rulewright.source.tables.coverage import row_problems
from rulewright.source.tables.links import is_helper

PlainTable = Mapping[str, Any]


def table_problems(game: Game) -> Iterator[Problem]:
    entries = {entry.id: entry for entry in game.of_kind("table") if not entry.broken}
    tables = {name: plain_entry(entry, game) for name, entry in entries.items()}
    rolls_on = {}
    for name, table in tables.items():
        links = [link for link in _links(table) if link.name in tables]
        rolls_on[name] = [link.name for link in links if not (link.name == name and link.times and table["die"])]
        place = _place(entries[name])
        for message in row_problems(table["die"], table["rows"], modified=bool(table["modifier"])):
            yield Problem(place, f"{name}.rows: {message}")
        for link in links:
            if _asks_for_too_many(link, tables[link.name], name):
                message = f"{tables[link.name]['name']} has too few rows to give {link.times} different results."
                yield Problem(place, f"{name}: {message}", warning=True)
    yield from _unmarked_helpers(entries, rolls_on)
    if loop := find_loop(rolls_on):
        advice = f" For one more roll on the same table, write [[1x {loop[0]}]]." if len(loop) == 2 else ""
        message = f"These tables roll on each other in a loop: {' → '.join(loop)}."
        yield Problem(_place(entries[loop[0]]), message + (advice if tables[loop[0]]["die"] else ""))


def _unmarked_helpers(tables: Mapping[str, Entry], rolls_on: Mapping[str, list[str]]) -> Iterator[Problem]:
    """A helper is printed nowhere, so its author would not notice that players' data holds its rows."""
    unmarked = {name for name, table in tables.items() if is_helper(table) and ("gm",) not in table.places}
    for_gm = [name for name, table in tables.items() if table.gm]
    for_players = [name for name, table in tables.items() if not table.gm and name not in unmarked]
    for name in _reached(for_gm, rolls_on) - _reached(for_players, rolls_on):
        if name in unmarked:
            cause = "Only the GM's tables roll on this helper, but the player edition would hold its rows."
            yield Problem(tables[name].place(), f'{name}: {cause} Add "gm: true", or "gm: false" if that is right.')


def _reached(starts: list[str], rolls_on: Mapping[str, list[str]]) -> set[str]:
    reached = set(starts)
    waiting = list(starts)
    while waiting:
        further = set(rolls_on[waiting.pop()]) - reached
        reached |= further
        waiting += further
    return reached


def _place(table: Entry) -> Place:
    return table.place(next((field for field in ("lines", "cells") if table.fields[field]), "rows"))


def _links(table: PlainTable) -> list[TableLink]:
    texts = [each["text"] for each in table["rows"] + table["lines"]]
    return list(dict.fromkeys(table_link(inside) for text in texts for inside in re.findall(r"\[\[(.*?)\]\]", text)))


def _asks_for_too_many(link: TableLink, table: PlainTable, asking: str) -> bool:
    others = len({row["text"] for row in table["rows"]}) - (link.name == asking)
    return bool(table["die"]) and link.times > others
