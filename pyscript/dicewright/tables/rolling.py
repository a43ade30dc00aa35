"""Rolls on a table, and on all the dice and tables that its text leads to."""

from __future__ import annotations

from collections import namedtuple

from dicewright.data.gamedata import covers
from dicewright.dice.bounds import bounds
from dicewright.dice.notation import parse
from dicewright.dice.results import Result
from dicewright.dice.rolling import Roll
from dicewright.dice.sources import SECURE
from dicewright.errors import DiceError, InputError, LimitError
from dicewright.language import _
from dicewright.limits import MAX_DICE, MAX_NESTING, MAX_TABLE_ROLLS, MAX_TABLE_TEXT, too_many_dice
from dicewright.tables import rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData, Row
    from dicewright.dice.results import Group
    from dicewright.dice.sources import Source
    from dicewright.dice.syntax import Expression

Line = namedtuple("Line", ("label", "text"))


class TableResult(Result):
    """What a table gave. `lines` has one for each of its columns, or of a generator's lines, and else none."""

    def __init__(self, table: Entry, rolling: _Rolling, total: int | None, lines: list[Line]) -> None:
        text = " · ".join([f"{line.label}: {line.text}" if line.label else line.text for line in lines])
        self.lines = lines if rows.line_labels(table) else []
        details: dict[str, object] = {"table": table["id"], "text": text}
        if self.lines:
            details["lines"] = [{"label": line.label, "text": line.text} for line in lines]
        Result.__init__(
            self, text, total=total, groups=rolling.groups, steps=rolling.steps, details=details, title=table["name"]
        )

    def __str__(self) -> str:
        if not self.lines:
            return Result.__str__(self)
        width = max([len(line.label) for line in self.lines])
        card = [(line.label + " " * (width + 2 - len(line.label)) + line.text).strip() for line in self.lines]
        return "\n".join([self.title] + [str(group) for group in self.groups] + self.steps + [""] + card)


def roll_table(
    game: GameData, name: str, source: Source | None = None, *, modifier: int = 0, line: str = ""
) -> TableResult:
    """Roll on a table, or on one `line` or column of it. The total is its own die's, if it rolls that once."""
    table = game.entry(name, "table")
    if modifier and table.get("lines"):
        raise InputError(f"{table['name']} has no die of its own to take a modifier.")
    rolling = _Rolling(game, source or SECURE)
    total, lines = rolling.table(_Visit(table, modifier, rows.line_place(table, line) if line else None))
    return TableResult(table, rolling, total, lines)


def roll_line_again(
    game: GameData, earlier: Result, place: int, source: Source | None = None, *, modifier: int = 0
) -> TableResult:
    """The earlier result of a whole table, with the line at `place` rolled afresh. Only its dice are shown."""
    table = game.entry(earlier.details["table"], "table")
    rolling = _Rolling(game, source or SECURE)
    fresh = rolling.table(_Visit(table, modifier, place))[1]
    lines = [Line(line["label"], line["text"]) for line in earlier.details["lines"]]
    return TableResult(table, rolling, None, lines[:place] + fresh + lines[place + 1 :])


def _step(name: str, rolled: int, modifier: int, nearest: Row | None) -> str:
    """The line that tells of one roll on a table. `nearest` is the row that was taken, if none covers the total."""
    total = rolled + modifier
    step = _("{table}: row {row}").format(table=name, row=total)
    if modifier:
        step = f"{name}: {rolled} {'+' if modifier > 0 else '-'} {abs(modifier)} = {total}"
    if nearest is None:
        return step
    edge = nearest["low"] if rows.span_of(nearest)[0] > total else nearest["high"]
    return _("{roll}, read as {row}").format(roll=step, row=edge)


class _Visit:
    """Rolls on one table, or on the one line at `place`, among which no result is repeated."""

    def __init__(self, table: Entry, modifier: int = 0, place: int | None = None) -> None:
        self.table = table
        self.modifier = modifier
        self.place = place
        self.seen: set[str] = set()
        self._columns: dict[int, _Visit] = {}

    def column(self, place: int) -> _Visit:
        """The rolls on one column alone."""
        if place == self.place:
            return self
        if place not in self._columns:
            self._columns[place] = _Visit(self.table, self.modifier, place)
        return self._columns[place]

    def has_unseen_rows(self) -> bool:
        low, high = bounds(rows.die_of(self.table).body, 0)
        first, last = rows.rows_for(self.table, [low + self.modifier, high + self.modifier], True)
        lowest = rows.span_of(first)[0]
        highest = rows.span_of(last)[0]
        reachable = [row for row in self.table["rows"] if lowest <= rows.span_of(row)[0] <= highest]
        return any(rows.text_of(row, self.place) not in self.seen for row in reachable)


class _Rolling:
    """One roll on a table and all that it leads to, within one budget."""

    def __init__(self, game: GameData, source: Source) -> None:
        self.game = game
        self.source = source
        self.groups: list[Group] = []
        self.steps: list[str] = []
        self.visits: list[_Visit] = []
        self.dice = 0
        self.rolls = 0
        self.length = 0

    def table(self, visit: _Visit) -> tuple[int | None, list[Line]]:
        if len(self.visits) >= MAX_NESTING:
            raise LimitError(f"Tables nest too deeply: the limit is {MAX_NESTING} levels of tables.")
        self.visits.append(visit)
        result = self._lines(visit)
        self.visits.pop()
        return result

    def _lines(self, visit: _Visit) -> tuple[int | None, list[Line]]:
        table = visit.table
        labels = rows.line_labels(table)
        places = range(len(labels)) if visit.place is None else [visit.place]
        if table.get("lines"):
            self._count_rolls(1)
            return None, [Line(labels[place], self._text(table["lines"][place]["text"])) for place in places]
        if table.get("apart") and visit.place is None:
            lines = []
            for place in places:
                column = visit.column(place)
                if column.seen and not column.has_unseen_rows():
                    column.seen.clear()
                lines += self.table(column)[1]
            return None, lines
        total, row = self._unseen_row(visit)
        if not labels:
            return total, [Line("", self._text(row["text"]))]
        return total, [Line(labels[place], self._text(row["cells"][place])) for place in places]

    def _unseen_row(self, visit: _Visit) -> tuple[int, Row]:
        table = visit.table
        # The dice of a helper with no name show as dice in the text do.
        name = "" if table.get("nameless") and len(self.visits) > 1 else table["name"]
        if visit.place is not None and table["columns"][visit.place]:
            name += ", " + table["columns"][visit.place]
        while True:
            rolled = self._roll(rows.die_of(table), name).totals[0]
            total = rolled + visit.modifier
            covering = [row for row in table["rows"] if covers(row, total)]
            row = (covering or rows.rows_for(table, [total], bool(visit.modifier)))[0]
            text = rows.text_of(row, visit.place)
            step = _step(name, rolled, visit.modifier, None if covering else row)
            if name:
                self.steps.append(_("{roll}, a repeat").format(roll=step) if text in visit.seen else step)
            if text not in visit.seen:
                visit.seen.add(text)
                return total, row

    def _text(self, text: str) -> str:
        self.length += len(text)
        if self.length > MAX_TABLE_TEXT:
            raise LimitError(f"The result is too long: the limit is {MAX_TABLE_TEXT:,} characters.")
        return rows.filled(text, self._fill)

    def _fill(self, inside: str) -> str:
        linked = rows.linked_table(self.game, inside)
        if linked is None:
            return ", ".join([str(total) for total in self._roll(parse(inside), "").totals])
        table, link = linked
        if not rows.can_roll(table):
            return str(table["name"])
        place = rows.line_place(table, link.label) if link.label else None
        current = self.visits[-1]
        if table is current.table and link.times and table.get("die"):
            visit = current if place is None else current.column(place)
        else:
            self._refuse_a_loop(table)
            visit = _Visit(table, 0, place)
        texts = []
        for _time in range(link.times or 1):
            if visit.seen and not visit.has_unseen_rows():
                break
            texts.append(", ".join([line.text for line in self.table(visit)[1]]))
        return "; ".join(texts) or _("nothing more")

    def _refuse_a_loop(self, table: Entry) -> None:
        path = [visit.table["id"] for visit in self.visits]
        if table["id"] in path:
            raise DiceError("These tables roll on each other in a loop: " + " → ".join(path + [table["id"]]) + ".")

    def _count_rolls(self, rolls: int) -> None:
        self.rolls += rolls
        if self.rolls > MAX_TABLE_ROLLS:
            raise LimitError(f"One table leads to too many rolls: the limit is {MAX_TABLE_ROLLS:,} rolls.")

    def _roll(self, expression: Expression, name: str) -> Roll:
        self._count_rolls(expression.repeats)
        roll = Roll(expression, self.source)
        for group in roll.groups:
            group.label = f"{name} ({group.label})" if name else group.label
            self.dice += len(group.faces)
        if self.dice > MAX_DICE:
            raise too_many_dice()
        self.groups += roll.groups
        return roll
