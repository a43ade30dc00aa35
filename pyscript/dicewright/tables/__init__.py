"""Roll tables, and generators, which are tables with labeled lines in place of rows."""

from dicewright.tables.odds import table_odds
from dicewright.tables.rolling import TableResult, roll_line_again, roll_table
from dicewright.tables.rows import can_roll, line_labels

__all__ = ["TableResult", "can_roll", "line_labels", "roll_line_again", "roll_table", "table_odds"]
