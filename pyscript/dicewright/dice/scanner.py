"""Reads text a character at a time, as a phone's keyboard may have typed it."""

from __future__ import annotations

from dicewright.errors import LimitError, NotationError
from dicewright.language import _
from dicewright.limits import MAX_LENGTH, MAX_NESTING

DIGITS = "0123456789"
LETTERS = "abcdefghijklmnopqrstuvwxyz"
COMPARISONS = "<>=≥≤"
END = "\n"
_USUAL = DIGITS + LETTERS + "+-*/()<>=!% "
_LOOKALIKES = (
    ("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d", "-"),
    ("×", "*"),
    ("÷", "/"),
    ("\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "),
)


def tidy(text: str) -> str:
    """Without spaces at either end. A bare `strip` removes more kinds of space on CPython than on MicroPython."""
    return text.replace("\u00a0", " ").replace("\t", " ").replace("\n", " ").replace("\r", " ").strip(" ")


def normalized(text: str) -> str:
    """In lower case, with a plain sign for each lookalike. It is changed one character for one."""
    return "".join([_normal(character) for character in text])


def _normal(character: str) -> str:
    if character <= "~":
        return " " if character in "\t\r\n" else character.lower()
    for lookalikes, meant in _LOOKALIKES:
        if character in lookalikes:
            return meant
    return character


class Scanner:
    """`text` is `typed`, normalized one character for one so that positions hold, and ends with END."""

    def __init__(self, typed: str) -> None:
        if len(typed) > MAX_LENGTH:
            raise LimitError(
                _("Too long, at {length} characters: the limit is {limit} characters.").format(
                    length=f"{len(typed):,}", limit=MAX_LENGTH
                )
            )
        self.typed = typed
        is_plain = not typed.strip(_USUAL)
        self.text = (typed if is_plain else normalized(typed)) + END
        self.at = 0
        self.depth = 0

    def peek(self) -> str:
        """The next character after any spaces."""
        character = self.text[self.at]
        while character == " ":
            self.at += 1
            character = self.text[self.at]
        return character

    def run_end(self, characters: str, start: int) -> int:
        text = self.text
        while text[start] in characters:
            start += 1
        return start

    def number(self) -> int | None:
        """The digits that start right here."""
        text = self.text
        start = end = self.at
        while text[end] in DIGITS:
            end += 1
        self.at = end
        return int(text[start:end]) if end > start else None

    def take(self, word: str) -> bool:
        found = self.text[self.at : self.at + len(word)] == word
        if found:
            self.at += len(word)
        return found

    def open_bracket(self) -> int:
        """Step past an opening bracket, and return its place."""
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise LimitError(
                _("Brackets nest too deeply: the limit is {limit} levels of brackets.").format(limit=MAX_NESTING)
            )
        self.at += 1
        return self.at - 1

    def refusal(self, reason: str, start: int, end: int = 0, *replacements: str) -> NotationError:
        """An error at `start`, which offers each replacement for the text from there to `end`."""
        rewrites = [tidy(self.typed[:start] + each + self.typed[end:]) for each in replacements]
        return NotationError(reason, self.typed, start, rewrites)
