"""Finds where the arithmetic around some dice starts and ends."""

from dicewright.dice.scanner import DIGITS, LETTERS
from dicewright.limits import MAX_LENGTH

EDGE = "\0"
_UNSEEN = "\u00ad\u200b\u2060\ufeff"
SPACES = " \t\r\n\u00a0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000" + _UNSEEN
DASHES = "-\u2010\u2011\u2012\u2013"
MINUS = "\u2212"
SCALING = "*×÷"
OPERATORS = "+" + MINUS + DASHES + SCALING
OTHER_NUMERALS = "¼½¾⅓⅔⅛０１２３４５６７８９"
COMPARISONS = "<>≥≤"
_IN_A_TERM = DIGITS + LETTERS + LETTERS.upper() + COMPARISONS + "!%="
_BEFORE_DICE = DIGITS + SPACES + OPERATORS + "({,#maxinMAXIN)"
MOST_BEFORE_DICE = 40
_MOST_BRACKETS = 4
# Without a count, "D7" is more likely to be a room or a chord.
_USUAL_SIDES = ("2", "3", "4", "6", "8", "10", "12", "20", "30", "44", "66", "88", "100", "666", "1000")


def is_letter(character: str) -> bool:
    """Whether it is of an alphabet that puts spaces between words. In other scripts, dice may touch the text."""
    return character.lower() in LETTERS or ("\u00c0" <= character < "\u0530" and character not in "×÷")


def is_in_word(character: str) -> bool:
    return character in DIGITS + OTHER_NUMERALS or character == "_" or is_letter(character)


class Sentence:
    """Text with an EDGE after it, which an index of -1 finds too. A method named `..._end` gives 0 for no match."""

    def __init__(self, text: str) -> None:
        self.text = text + EDGE * 4

    def skip(self, characters: str, at: int, step: int = 1) -> int:
        while self.text[at] in characters:
            at += step
        return at

    def word(self, at: int, step: int = 1) -> str:
        """The letters from `at`, forward or backward."""
        end = at
        while is_letter(self.text[end]):
            end += step
        return self.text[at:end] if step > 0 else self.text[end + 1 : at + 1]

    def words(self, at: int, count: int) -> list[str]:
        """The next words of the sentence, in lower case. Those that it lacks are empty."""
        found = []
        for _ in range(count):
            at = self.skip(SPACES + ",(", at)
            found.append(self.word(at).lower())
            at += len(found[-1])
        return found

    def is_die(self, at: int) -> bool:
        """Whether the letter at `at` is the d of some dice."""
        text = self.text
        if text[at] not in "dD" or text[at + 1] not in DIGITS + "%Ff{":
            return False
        if text[at - 1] in DIGITS + ")":
            return True
        if is_letter(text[at - 1]) and text[at - 1] not in "xX":
            return False
        if text[at + 1] in DIGITS:
            return text[at + 1 : self.skip(DIGITS, at + 1)] in _USUAL_SIDES
        return text[at + 1] in "%{" or text[at : at + 2] == "dF"

    def starts_dice(self, at: int) -> bool:
        return self.is_die(self.skip(DIGITS, at))

    def expression_around(self, die: int, earliest: int) -> tuple[int, int]:
        """The longest run of arithmetic that holds the die, and starts at `earliest` or later."""
        text = self.text
        own_start = max(self.skip(DIGITS, die - 1, -1) + 1, earliest)
        first = own_start
        while first > max(earliest, own_start - MOST_BEFORE_DICE) and text[first - 1] in _BEFORE_DICE:
            first -= 1
        for start in range(first, own_start):
            if not is_in_word(text[start - 1]):
                end = self.line_end(start)
                if end > die:
                    return start, end
        return own_start, max(self.line_end(own_start), die + 1)

    def line_end(self, start: int) -> int:
        text = self.text
        at = self.skip(DIGITS, start)
        if at > start and text[at] in "xX#":
            at = self.skip(SPACES, at + 1)
        elif at == start and text[at] in DASHES + MINUS and text[at - 1] in SPACES + EDGE + "(":
            at += 1
        else:
            at = start
        if text[at] == "(":
            # The brackets of "12 (2d8 + 3)" belong to the sentence, and those of "(2d6 + 3) × 10" to the expression.
            closed = self.operand_end(at, 0)
            if text[closed - 1] == ")" and not self.scales(self.skip(SPACES, closed)):
                return 0
        end = self.sum_end(at, 0)
        after = self.skip(SPACES, end)
        if end and self.word(after).lower() in ("adv", "dis") and text[after + 3] not in DASHES:
            return after + 3
        return end

    def scales(self, at: int) -> bool:
        """Whether a sign to multiply or divide stands here."""
        text = self.text
        return text[at] in SCALING or (text[at] in "xX" and (text[at + 1] not in LETTERS or self.is_die(at + 1)))

    def sum_end(self, at: int, depth: int) -> int:
        end = self.operand_end(at, depth)
        while end and end - at <= MAX_LENGTH:
            sign = self.skip(SPACES, end)
            if self.text[sign] not in OPERATORS + "xX":
                break
            further = self.operand_end(self.skip(SPACES, sign + 1), depth)
            if not further:
                break
            end = further
        return end

    def operand_end(self, at: int, depth: int) -> int:
        text = self.text
        if text[at : at + 4].lower() in ("max(", "min("):
            return self.list_end(at + 3, ")", depth)
        if text[at] == "{":
            end = self.list_end(at, "}", depth)
            return end and self.term_end(end)
        if text[at] == "(":
            end = self.list_end(at, ")", depth)
        else:
            end = self.skip(DIGITS, at)
            while at < end and text[end] == "," and self.skip(DIGITS, end + 1) == end + 4 and not self.is_die(end + 4):
                end += 4
        if end and self.is_die(end):
            return self.term_end(end)
        if end == at and self.is_die(at):
            return self.term_end(at)
        return end if end > at else 0

    def list_end(self, opening: int, closing: str, depth: int) -> int:
        at = opening
        while depth < _MOST_BRACKETS and (at == opening or self.text[at] == ","):
            end = self.sum_end(self.skip(SPACES, at + 1), depth + 1)
            if not end:
                return 0
            at = self.skip(SPACES, end)
        return at + 1 if self.text[at] == closing else 0

    def term_end(self, at: int) -> int:
        """The end of all that is written onto some dice: sides, modifiers and a label."""
        text = self.text
        while True:
            if text[at] in "{[":
                closing = text.find("}" if text[at] == "{" else "]", at, at + MAX_LENGTH)
                if closing < 0:
                    return at
                at = closing + 1
            elif text[at] in _IN_A_TERM and text[at] not in "xX":
                at += 1
            else:
                return at
