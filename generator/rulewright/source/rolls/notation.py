"""The text of a roll's dice, in which each `$name` is a slot for a value."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import dicewright
from dicewright.errors import DiceError, NotationError

if TYPE_CHECKING:
    from dicewright.formulas.evaluation import Tree
    from dicewright.procedures.declared.plain import Template

SLOT = re.compile(r"\$(?:\{\s*([A-Za-z][\w.]*)\s*\}|([A-Za-z]\w*(?:\.[A-Za-z]\w*)?))")
_SIZE = r"\d+|\$\{[\w.]+\}|\$[\w.]+"
PLAIN_DICE = re.compile(rf"({_SIZE})?[dD]({_SIZE}|%)")


def plain_dice(text: str) -> list[Tree] | None:
    """The count and the sides, if these are plain dice. The notation reads a size such as d66 as digits."""
    plain = PLAIN_DICE.fullmatch(text.strip())
    if plain is None or re.fullmatch(r"([1-9])\1+", plain[2]):
        return None
    sizes = (plain[1] or "1", plain[2].replace("%", "100"))
    if sizes[0].startswith("$") and not sizes[0].endswith("}"):
        return None
    return [int(size) if size.isdigit() else ["name", size.strip("${}")] for size in sizes]


def notation_mistakes(notation: Template) -> Iterator[str]:
    """Notation that no number in its slots could mend. What depends on the numbers is found by trying the roll."""
    texts = [
        "".join(part if isinstance(part, str) else "(1d6)" if part["holds"] == "dice" else sample for part in notation)
        for sample in ("2", "6", "1", "10", "100")
    ]
    errors = []
    for text in texts:
        try:
            expression = dicewright.parse(text)
        except DiceError as error:
            errors.append(error)
            continue
        if expression.target is not None or expression.repeats > 1:
            yield 'Dice here come to one number. Compare it in an outcome\'s "when", and give each roll its own name.'
        return
    first = errors[0]
    if len(set(texts)) == 1 or not isinstance(first, NotationError):
        yield str(first)
    elif len({error.reason for error in errors if isinstance(error, NotationError)}) == 1:
        yield f"With numbers filled in, this is {texts[0]}. {first}"
