"""Roll tables. A row's text may hold [[DICE]] to roll and [[TABLE-ID]] to roll on."""

from __future__ import annotations

from dicewright.data.gamedata import find_row
from dicewright.dice.notation import parse
from dicewright.dice.results import Group, Result
from dicewright.dice.rolling import Roll
from dicewright.dice.sources import SECURE
from dicewright.errors import DiceError, InputError, LimitError, either
from dicewright.limits import MAX_DICE, MAX_NESTING, MAX_TABLE_ROLLS, MAX_TABLE_TEXT, WORK_LIMIT, too_many_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence
    from typing import Any

    from dicewright.data.gamedata import Entry, GameData, Row
    from dicewright.dice.sources import Source
    from dicewright.dice.syntax import Expression
    from dicewright.probability.distribution import Distribution


def roll_table(game: GameData, name: str, source: Source | None = None) -> Result:
    """Roll on a table. The total is its own die's, and the verdict is the finished text."""
    table = game.entry(name, "table")
    rolling = _Rolling(game, source or SECURE)
    total, text = rolling.table(table, [])
    details = {"table": table["id"], "text": text}
    return Result(text, total=total, groups=rolling.groups, steps=rolling.steps, details=details, title=table["name"])


class _Rolling:
    """One roll on a table and all that it leads to, within one budget."""

    def __init__(self, game: GameData, source: Source) -> None:
        self.game = game
        self.source = source
        self.groups: list[Group] = []
        self.steps: list[str] = []
        self.dice = 0
        self.rolls = 0

    def table(self, table: Entry, path: list[str]) -> tuple[int, str]:
        path = path + [table["id"]]
        if table["id"] in path[:-1]:
            raise DiceError("These tables roll on each other in a loop: " + " → ".join(path) + ".")
        if len(path) > MAX_NESTING:
            raise LimitError(f"Tables nest too deeply: the limit is {MAX_NESTING} levels of tables.")
        total = self.roll(_die(table), table["name"]).totals[0]
        self.steps.append(f"{table['name']}: row {total}")
        try:
            row = find_row(table["rows"], total)
        except InputError:
            raise InputError(f"The table {table['name']} has no row for {total}.") from None
        pieces = row["text"].split("[[")
        text = pieces[0]
        for piece in pieces[1:]:
            inside, closed, after = piece.partition("]]")
            text += self.fill(inside, path) + after if closed else "[[" + piece
            if len(text) > MAX_TABLE_TEXT:
                raise LimitError(f"The result is too long: the limit is {MAX_TABLE_TEXT:,} characters.")
        return total, text

    def fill(self, inside: str, path: list[str]) -> str:
        table = self.game.find(inside, "table")
        if table:
            return self.table(table, path)[1] if table.get("die") else table["name"]
        return ", ".join([str(total) for total in self.roll(parse(inside), "").totals])

    def roll(self, expression: Expression, name: str) -> Roll:
        self.rolls += expression.repeats
        if self.rolls > MAX_TABLE_ROLLS:
            raise LimitError(f"One table leads to too many rolls: the limit is {MAX_TABLE_ROLLS:,} rolls.")
        roll = Roll(expression, self.source)
        for group in roll.groups:
            group.label = f"{name} ({group.label})" if name else group.label
            self.dice += len(group.faces)
        if self.dice > MAX_DICE:
            raise too_many_dice(" across the tables")
        self.groups += roll.groups
        return roll


def _die(table: Entry) -> Expression:
    if not table.get("die"):
        raise InputError(f"{table['name']} is a table to look things up in. It has no die to roll.")
    return parse(table["die"])


def table_odds(game: GameData, name: str, work_limit: int = WORK_LIMIT) -> Distribution:
    """The chance of each row, by its text, in the table's order."""
    from dicewright.probability.exact import expression_odds

    def shown(row: Row) -> str:
        first, *pieces = row["text"].split("[[")
        for piece in pieces:
            inside, _, after = piece.partition("]]")
            inner = game.find(inside, "table")
            first += (inner["name"] if inner else inside) + after
        return str(first)

    table = game.entry(name, "table")
    totals = expression_odds(_die(table), work_limit)
    texts = [shown(row) for row in table["rows"]]
    spans = sorted([_span(row) + (text,) for row, text in zip(table["rows"], texts)])
    covering = _covering(totals.outcomes(), spans)
    if None in covering.values():
        missing = min([total for total, span in covering.items() if span is None])
        raise InputError(f"The table {table['name']} has no row for {missing}.")
    odds = totals.map(lambda total: covering[total][2])
    first_places = {text: place for place, text in reversed(list(enumerate(texts)))}
    odds.order = [texts[place] for place in sorted(first_places.values())]
    odds.depth = totals.depth
    return odds


_FAR = 10**120


def row_problems(die: str | None, rows: Sequence[Row]) -> list[str]:
    """Overlaps, gaps, and rows that the die cannot reach. Without a die, only gaps between rows count."""
    spans = sorted([_span(row) for row in rows])
    problems = [f"The row {low}-{high} runs backward." for low, high in spans if low > high]
    reached = None
    for low, high in spans:
        if reached is not None and low <= reached:
            problems.append(f"More than one row covers {_span_text(low, min(high, reached))}.")
        elif reached is not None and low > reached + 1 and not die:
            problems.append(f"No row covers {_span_text(reached + 1, low - 1)}.")
        reached = high if reached is None else max(reached, high)
    return problems + (_die_problems(die, spans) if die else [])


def _span(row: Row) -> tuple[int, int]:
    return -_FAR if row["low"] is None else row["low"], _FAR if row["high"] is None else row["high"]


def _covering(totals: list[int], spans: Sequence[tuple[Any, ...]]) -> dict[int, Any]:
    """For each total, the span that holds it, or None. Both come sorted, so one pass serves a table of any length."""
    covering = {}
    place = 0
    for total in totals:
        while place < len(spans) and spans[place][1] < total:
            place += 1
        covering[total] = spans[place] if place < len(spans) and spans[place][0] <= total else None
    return covering


def _span_text(low: int, high: int) -> str:
    if low == -_FAR or high == _FAR:
        return f"{high} or less" if low == -_FAR else f"{low} or more"
    return str(low) if low == high else f"{low} to {high}"


def _die_problems(die: str, spans: list[tuple[int, int]]) -> list[str]:
    from dicewright.probability.exact import expression_odds

    try:
        expression = parse(die)
        if expression.repeats > 1 or expression.target is not None:
            return [f"A table's die must give one total, which {die} does not."]
        odds = expression_odds(expression)
    except DiceError as error:
        return [str(error)]
    covering = _covering(odds.outcomes(), spans)
    used = set(covering.values())
    gaps: list[list[int]] = []
    for total in sorted([total for total, span in covering.items() if span is None]):
        if gaps and gaps[-1][1] == total - 1:
            gaps[-1][1] = total
        else:
            gaps.append([total, total])
    missing = either([_span_text(low, high) for low, high in gaps[:10]])
    problems = [f"No row covers {missing}, which {die} can roll."] if gaps else []
    for low, high in spans:
        if low <= high and (low, high) not in used and not any(low <= total <= high for total in odds.weights):
            problems.append(f"The row for {_span_text(low, high)} can never be rolled on {die}.")
    return problems


def find_loop(links: Mapping[str, Iterable[str]]) -> list[str] | None:
    """A path by which a table comes to roll on itself, given the tables that each one rolls on."""
    finished: set[str] = set()
    for start in sorted(links):
        path, ahead = [start], [iter(links[start])]
        while path:
            for table in ahead[-1]:
                if table in path:
                    return path[path.index(table) :] + [table]
                if table not in finished:
                    path.append(table)
                    ahead.append(iter(links.get(table, ())))
                    break
            else:
                finished.add(path.pop())
                ahead.pop()
    return None
