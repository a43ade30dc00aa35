"""The results that a row covers, as authors write them: 7, 2-6, 4,5, 6-, 12+, <=3 or 96-00."""

import re
from itertools import pairwise

from dicewright.dice.bounds import bounds
from dicewright.dice.notation import parse
from dicewright.language import _
from rulewright.source.data.scalars import MINUS_SIGNS

Span = tuple[int | None, int | None]
"""The lowest and highest result. None is an open end."""

NUMBER = r"-?\d{1,9}"
ONE_RANGE = re.compile(
    rf"(?:<=(?P<to>{NUMBER})|>=(?P<from>{NUMBER})"
    rf"|(?P<low>{NUMBER})(?:(?:-|to)(?P<high>{NUMBER})|(?P<down>-|or(?:less|lower))|(?P<up>\+|or(?:more|higher)))?)"
)
MAY_BE_THOUSANDS = re.compile(r"(?<!\d)(\d{1,3}),(\d{3})(?!\d)")


def row_spans(key: str) -> list[Span]:
    """The spans that a row's key names. A ValueError says what is wrong with it."""
    for before, after in MAY_BE_THOUSANDS.findall(key):
        if int(after) != int(before) + 1:
            raise ValueError(f'"{key}" could be one number or two. Leave out the comma, or put a space after it.')
    text = "".join(key.translate(MINUS_SIGNS).replace("≤", "<=").replace("≥", ">=").lower().split())
    return [_span(part, key) for part in text.split(",")]


def _span(text: str, key: str) -> Span:
    match = ONE_RANGE.fullmatch(text)
    if not match:
        raise ValueError(f'"{key}" should be a result or a range: 7, 2-6, "4,5", 6- or 12+.')
    number = int(match["to"] or match["from"] or match["low"])
    if match["to"] or match["down"]:
        return None, number
    if match["from"] or match["up"]:
        return number, None
    high = int(match["high"] or number)
    if high < number:
        raise ValueError(f'"{key}" runs backward. Write {high}-{number}.')
    return number, high


def with_top_face(key: str, die: str | None) -> str:
    """The key with 100 for the 00 of a d100, and likewise 10 for the 0 of a d10."""
    low, high = bounds(parse(die).body, 0) if die else (0, 0)
    zeros = str(high)[1:]
    if low < 1 or not zeros or high != 10 ** len(zeros):
        return key
    return re.sub(rf"(?<!\d){zeros}\s*$", str(high), key) if key.strip()[:1] not in "<≤" else key


def range_text(key: str) -> str:
    """A row's key as it is printed."""
    return ", ".join(map(_span_text, row_spans(key)))


def _span_text(span: Span) -> str:
    low, high = span
    if low is None:
        text = _("{number} or less").format(number=high)
    elif high is None:
        text = _("{number} or more").format(number=low)
    elif low == high:
        text = str(low)
    else:
        text = _("{low} to {high}").format(low=low, high=high) if low < 0 else f"{low}–{high}"
    return text.replace("-", "−")


def runs_of(numbers: list[int]) -> list[tuple[int, int]]:
    """Sorted numbers, with neighbors joined into spans."""
    breaks = [(before, after) for before, after in pairwise(numbers) if after != before + 1]
    starts = numbers[:1] + [after for _before, after in breaks]
    ends = [before for before, _after in breaks] + numbers[-1:]
    return list(zip(starts, ends, strict=True))
