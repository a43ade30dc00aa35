"""What a spreadsheet or a JSON file of entries is read into: records that remember where each value stands."""

from dataclasses import dataclass

from rulewright.problems import Place
from rulewright.source.reading.yamlfile import Block

SHEET_SUFFIXES = (".csv", ".tsv")
RECORD_SUFFIXES = (*SHEET_SUFFIXES, ".json")


@dataclass(frozen=True)
class Records:
    """Each record is by heading, as typed. Cells are plain text if `is_sheet`, and otherwise trees.

    `unread` are the rows above the headings that look more like entries than like a title.
    """

    headings: dict[str, Place]
    rows: list[tuple[Block, Place]]
    is_sheet: bool
    decimal_comma: bool = False
    unread: tuple[Place, ...] = ()
