"""The chance of each row of a table."""

from __future__ import annotations

from collections import OrderedDict

from dicewright.errors import InputError, either
from dicewright.limits import WORK_LIMIT
from dicewright.tables import rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from dicewright.probability.distribution import Distribution


def table_odds(
    game: GameData, name: str, work_limit: int = WORK_LIMIT, *, modifier: int = 0, line: str = ""
) -> Distribution:
    """The chance of each row, by its text or by that of the column `line`, in the table's order."""
    from dicewright.probability.exact import expression_odds

    table = game.entry(name, "table")
    if table.get("lines"):
        raise InputError(f"{table['name']} joins several rolls. Ask for the odds of each of its tables.")
    if table.get("apart") and not line:
        columns = either([f'"line={label}"' for label in rows.line_labels(table)])
        raise InputError(f"The columns of {table['name']} are rolled apart. Choose one: {columns}.")
    column = rows.line_place(table, line) if line else None
    die_odds = expression_odds(rows.die_of(table), work_limit)
    totals = die_odds.outcomes()
    found = rows.rows_for(table, [total + modifier for total in totals], bool(modifier))
    shown: dict[str, str] = {}
    order = []
    for row in table["rows"]:
        text = rows.text_of(row, column)
        if text not in shown:
            shown[text] = rows.filled(text, lambda inside: _unrolled(game, inside))
            order.append(shown[text])
    outcomes = {total: shown[rows.text_of(row, column)] for total, row in zip(totals, found)}
    odds = die_odds.map(lambda total: outcomes[total])
    odds.order = list(OrderedDict([(text, None) for text in order]))
    odds.depth = die_odds.depth
    return odds


def _unrolled(game: GameData, inside: str) -> str:
    linked = rows.linked_table(game, inside)
    if linked is None:
        return inside
    table, link = linked
    return "…" if table.get("nameless") else rows.link_text(table["name"], link)
