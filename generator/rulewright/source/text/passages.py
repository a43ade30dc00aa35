"""Splits text at `[[if option=choice]]`, `[[else]]`, `[[gm]]` and `[[end]]`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rulewright.problems import suggestion
from rulewright.source.kinds.declarations import Option
from rulewright.source.library import Game
from rulewright.source.text.comments import without_comments
from rulewright.source.text.errors import TextError

_MARKER = r"\[\[\s*(if\s[^\[\]]*|else|end|gm)\s*\]\]"
# A marker alone on its line takes the line with it, so that lists and tables around it stay whole.
MARKER = re.compile(rf"^[ \t]*{_MARKER}[ \t]*(?:\n|\Z)|{_MARKER}", re.MULTILINE)
# Most texts have none of these, and looking for them is many times quicker than splitting.
MAY_HAVE_PARTS = re.compile(f"{_MARKER}|<!--|%%")


@dataclass(frozen=True)
class Condition:
    """That an option has one of these choices. `[[if]]` and `[[else]]` both come to this, so a page needs no logic."""

    option: str
    choices: tuple[str, ...]

    def holds(self, chosen: Mapping[str, str]) -> bool:
        return chosen[self.option] in self.choices

    def opposite(self, game: Game) -> "Condition":
        others = (choice for choice in game.options[self.option].choices if choice not in self.choices)
        return Condition(self.option, tuple(others))

    def __str__(self) -> str:
        return f"{self.option}={','.join(self.choices)}"


@dataclass(frozen=True)
class Passage:
    """A part of a text. It is `chosen` unless it is the variant for a choice that this table did not make."""

    text: str
    offset: int
    chosen: bool
    gm: bool
    conditions: tuple[Condition, ...] = ()

    def applies(self, chosen: Mapping[str, str]) -> bool:
        return all(condition.holds(chosen) for condition in self.conditions)


@dataclass
class _Open:
    word: str
    offset: int
    condition: Condition | None = None


def passages(text: str, game: Game) -> list[Passage]:
    """The passages of an entry's prose, without its comments. An error's offset is one in `text`."""
    if not MAY_HAVE_PARTS.search(text):
        return [Passage(text, 0, True, False)] if text else []
    shortened = without_comments(text)
    try:
        return split_at_markers(shortened.text, game)
    except TextError as error:
        raise TextError(str(error), shortened.original_offset(error.offset)) from None


def split_at_markers(text: str, game: Game) -> list[Passage]:
    found = []
    start = 0
    stack: list[_Open] = []
    for marker in MARKER.finditer(text):
        conditions = tuple(opened.condition for opened in stack if opened.condition)
        chosen = all(each.holds(game.chosen) for each in conditions)
        gm = len(conditions) < len(stack)
        found.append(Passage(text[start : marker.start()], start, chosen, gm, conditions))
        start = marker.end()
        _apply((marker[1] or marker[2]).strip(), marker.start(), stack, game)
    if stack:
        raise TextError("This has no [[end]].", stack[-1].offset)
    return [passage for passage in (*found, Passage(text[start:], start, True, False)) if passage.text]


def _apply(marker: str, offset: int, stack: list[_Open], game: Game) -> None:
    if marker == "end":
        if not stack:
            raise TextError("This [[end]] closes no [[if]] or [[gm]].", offset)
        stack.pop()
    elif marker == "else":
        if not stack or stack[-1].word != "if" or not stack[-1].condition:
            raise TextError("This [[else]] follows no [[if]].", offset)
        stack[-1] = _Open("else", stack[-1].offset, stack[-1].condition.opposite(game))
    elif marker == "gm":
        stack.append(_Open("gm", offset))
    else:
        stack.append(_Open("if", offset, _condition(marker[2:], offset, game)))


def _condition(condition: str, offset: int, game: Game) -> Condition:
    option, _, choice = (part.strip() for part in condition.partition("="))
    if error := option_mistake(game.options, option, choice):
        raise TextError(error, offset)
    return Condition(option, (choice,))


def option_mistake(options: Mapping[str, Option], option: str, choice: str) -> str | None:
    if option not in options:
        known = suggestion(option, options) or f" The options are: {', '.join(options) or 'none'}."
        return f'There is no table option called "{option}".{known}'
    if choice not in options[option].choices:
        return f'"{choice}" is not a choice for {option}. The choices are: {", ".join(options[option].choices)}.'
    return None
