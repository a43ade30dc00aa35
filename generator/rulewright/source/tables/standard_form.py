"""Brings the several ways of writing a table to one, which the kind `table` declares.

Rows become a map from ranges to text. With `columns`, they move to `cells`, a map from ranges to lists of text.
A generator's `lines` become a map from labels to text.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from dicewright.dice.notation import parse
from dicewright.dice.parser import DIGIT_DICE
from dicewright.errors import DiceError
from dicewright.spelling import fold
from rulewright.problems import Place, Problem
from rulewright.source.data.drafts import Draft
from rulewright.source.kinds.declarations import label_for
from rulewright.source.reading.yamlfile import Block, Items, Node
from rulewright.source.tables.coverage import die_results
from rulewright.source.tables.ranges import row_spans, with_top_face

EMPTY_CELL = "–"
ONLY_WITH_ROWS = ("rows", "die", "heading", "columns", "apart", "modifier")


def in_standard_form(drafts: Mapping[str, Draft], problems: list[Problem]) -> tuple[dict[str, Draft], set[str]]:
    """The drafts with their tables rewritten, and the ids of the tables that have mistakes."""
    rewritten = dict(drafts)
    miswritten = set()
    for name, draft in drafts.items():
        if draft.kind == "table":
            table = _Table(draft, drafts)
            table.rewrite()
            rewritten[name] = replace(draft, block=table.block)
            problems += table.problems
            if table.problems:
                miswritten.add(name)
    return rewritten, miswritten


class _Table:
    def __init__(self, draft: Draft, drafts: Mapping[str, Draft]) -> None:
        self.draft = draft
        self.drafts = drafts
        self.block = draft.block.copy()
        self.problems: list[Problem] = []

    def refuse(self, field: str, message: str, place: Place | None = None) -> None:
        place = place or self.block.places.get(field, self.draft.place)
        self.problems.append(Problem(place, f"{self.draft.id}.{field}: {message}"))

    def rewrite(self) -> None:
        block = self.block
        if block.get("helper") and not block.get("name"):
            block.put("name", label_for(self.draft.id), self.draft.place)
            block.put("nameless", "true", self.draft.place)
            if block.get("columns") or block.get("lines"):
                self.refuse("name", "A helper with columns or lines needs a name, for readers to see.")
        if "cells" in block:
            self.refuse("cells", "There is no such field. Give each row its cells, as a list.")
        elif block.get("lines"):
            self.rewrite_lines()
        elif not block.get("rows"):
            self.refuse("rows", "This field is required, and missing. A generator has lines in its place.")
        else:
            self.rewrite_rows()

    def rewrite_lines(self) -> None:
        for field in filter(self.block.get, ONLY_WITH_ROWS):
            self.refuse(field, "A generator has lines, which roll on other tables. It has no rows or die of its own.")
        written = self.block["lines"]
        lines = Block()
        if isinstance(written, Block):
            for label, text in written.items():
                self.add_line(lines, label, text, written.places[label])
        elif isinstance(written, Items):
            for name, place in written.placed():
                table = self.table_called(name)
                if table and not table.block.get("name"):
                    self.refuse("lines", f'{name} has no name to label its line. Write "Label: {name}".', place)
                elif table:
                    self.add_line(lines, _name_of(table), name, place)
                else:
                    self.refuse("lines", 'List the ids of tables, or write each line as "Label: text".', place)
        else:
            return
        self.block["lines"] = lines

    def table_called(self, name: Node) -> Draft | None:
        draft = self.drafts.get(name) if isinstance(name, str) else None
        return draft if draft and draft.kind == "table" else None

    def add_line(self, lines: Block, label: str, text: Node, place: Place) -> None:
        if text is None:
            self.refuse("lines", f'"{label}" has nothing to roll.', place)
        elif any(fold(label) == fold(other) for other in lines):
            self.refuse("lines", f'Two lines are labeled "{label}".', place)
        if table := self.table_called(text):
            text = f"[[{table.id}|{re.sub(r'[][]', '', _name_of(table))}]]"
        lines.put(label, text, place)

    def rewrite_rows(self) -> None:
        block = self.block
        rows = block["rows"]
        die = block.get("die")
        if die is not None and not _is_dice(die):
            return
        if isinstance(rows, Items):
            block["rows"] = rows = self.numbered(rows)
        elif isinstance(rows, Block):
            block["rows"] = rows = self.with_plain_ranges(rows)
        else:
            return
        if block.get("modifier") and not block.get("die"):
            self.refuse("modifier", "A modifier is added to a roll, so the table needs a die.")
        if block.get("columns"):
            if isinstance(heading := block.get("heading"), Items) and len(heading) > 1:
                self.refuse("heading", "The columns have their names. Give one heading, for the numbers before them.")
            self.move_to_cells(rows)
            return
        if block.get("apart"):
            self.refuse("apart", "Only columns are rolled apart, and this table has none.")
        for key, text in rows.items():
            if isinstance(text, Items):
                advice = "Name the table's columns or, if this is text that starts with a bracket, put it in quotes."
                self.refuse("rows", f"Row {key} is a list. {advice}", rows.places[key])
                return

    def numbered(self, listed: Items) -> Block:
        """A plain list takes the results of its die in order. Without a die, it gets one of as many sides."""
        if self.block.get("die") is None:
            self.block.put("die", die_with_sides(len(listed)), self.block.places["rows"])
        die = str(self.block["die"])
        rows = Block()
        try:
            results = die_results(die)
        except DiceError as error:
            self.refuse("die", str(error))
            return rows
        if len(results) != len(listed):
            self.refuse("rows", f"There are {len(listed)} rows, but {die} has {len(results)} results.")
        for result, (text, place) in zip(results, listed.placed(), strict=False):
            if text is None:
                self.refuse("rows", f"Row {result} has no text.", place)
            rows.put(str(result), text, place)
        return rows

    def with_plain_ranges(self, written: Block) -> Block:
        die = self.block.get("die")
        rows = Block()
        for key, text in written.items():
            place = written.places[key]
            # With a modifier, a d10 really can come to 0.
            is_zero = key == "0" and self.block.get("modifier")
            plain = key if is_zero else with_top_face(key, str(die) if die else None)
            try:
                row_spans(plain)
            except ValueError as error:
                self.refuse("rows", str(error), place)
            if plain in rows:
                self.refuse("rows", f"More than one row covers {plain}.", place)
            rows.put(plain, text, place)
        return rows

    def move_to_cells(self, rows: Block) -> None:
        columns = self.block["columns"]
        if (
            not isinstance(columns, Items)
            or len(columns) < 2
            or len({fold(str(name)) for name in columns}) < len(columns)
        ):
            self.refuse("columns", "List two or more columns, each with a name of its own, as [Name, Job].")
            return
        cells = Block()
        for key, row in rows.items():
            place = rows.places[key]
            if (
                isinstance(row, Items)
                and len(row) == len(columns)
                and not any(isinstance(c, Items | Block) for c in row)
            ):
                filled = Items.of([cell or EMPTY_CELL for cell in row], place)
                filled.places.update(row.places)
                cells.put(key, filled, place)
            else:
                advice = "Put quotes around a cell that has a comma, a colon or brackets."
                self.refuse("rows", f"Row {key} should be a list of {len(columns)} cells. {advice}", place)
        self.block.put("cells", cells, self.block.places.pop("rows"))
        del self.block["rows"]


def _name_of(table: Draft) -> str:
    return str(table.block.get("name") or label_for(table.id))


def die_with_sides(sides: int) -> str:
    """1d66 would be read as digits."""
    return f"1d{{1..{sides}}}" if sides in DIGIT_DICE else f"1d{sides}"


def _is_dice(die: Node) -> bool:
    try:
        return isinstance(die, str) and bool(parse(die))
    except DiceError:
        return False
