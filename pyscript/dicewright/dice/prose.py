"""Finds the dice in a sentence.

An expression is found whole or not at all. `2d6 + 3` is one expression, and `2d6 + your level` is none, since a button
for its first part would give a wrong total. This module only finds where an expression starts and ends. The parser
decides whether it can be rolled.
"""

from __future__ import annotations

from collections import namedtuple

from dicewright.dice.notation import parse
from dicewright.dice.scanner import DIGITS, LETTERS
from dicewright.errors import DiceError
from dicewright.limits import MAX_LENGTH

DiceSpan = namedtuple("DiceSpan", ("start", "end", "expression"))

_EDGE = "\0"
_UNSEEN = "\u00ad\u200b\u2060\ufeff"
_SPACES = " \t\r\n\u00a0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000" + _UNSEEN
_DASHES = "-\u2010\u2011\u2012\u2013"
_MINUS = "\u2212"
_LONG_DASHES = "\u2014\u2015"
_SCALING = "*×÷"
_OPERATORS = "+" + _MINUS + _DASHES + _SCALING
_OTHER_NUMERALS = "¼½¾⅓⅔⅛０１２３４５６７８９"
_COMPARISONS = "<>≥≤"
_OTHER_ARITHMETIC = "±^·∙⋅∗✕✖⨯⨉＋－﹣➕➖➗⁄∕"
_IN_A_TERM = DIGITS + LETTERS + LETTERS.upper() + _COMPARISONS + "!%="
_BEFORE_DICE = DIGITS + _SPACES + _OPERATORS + "({,#maxinMAXIN)"
_MOST_BEFORE_DICE = 40
_MOST_BRACKETS = 4
# Without a count, "D7" is more likely to be a room or a chord.
_USUAL_SIDES = ("2", "3", "4", "6", "8", "10", "12", "20", "30", "44", "66", "88", "100", "666", "1000")
_COUNT_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ARITHMETIC_WORDS = ("plus", "minus", "multiplied", "divided")
_FACTORS_BEFORE = ("x", "times", "half", "twice", "double")
_FACTORS_AFTER = ("x", "dozen", "hundred", "thousand")
_MODIFIER_WORDS = ("keep", "drop", "kh", "kl", "dh", "dl", "reroll", "rerolling", "advantage", "disadvantage")
_PICKING_WORDS = ("keep", "keeping", "drop", "dropping", "take", "taking", "discard", "discarding")
_PICKED_WORDS = ("highest", "lowest", "higher", "lower", "best", "worst")
_VALUE_WORDS = ("level", "modifier", "score", "rank")
_POSSESSIVES = ("your", "its", "their", "his", "her", "the")
_PLACE_WORDS = ("room", "rooms", "area", "areas", "hex", "square", "deck", "level", "map", "table", "appendix")
_OTHER_CAPITALS = list(LETTERS.upper().replace("D", ""))


def find_dice(text: str) -> list[DiceSpan]:
    """Each whole dice expression in plain text: where it starts and ends, and its notation, which can be rolled."""
    spans = []
    sentence = _Sentence(text)
    letters = text.replace("D", "d")
    done = 0
    at = letters.find("d")
    while at >= 0:
        if sentence.is_die(at):
            start, end = sentence.expression_around(at, done)
            expression = _notation(text[start:end]) if sentence.stands_alone(start, end) else None
            if expression:
                spans.append(DiceSpan(start, end, expression))
            done = end
        at = letters.find("d", max(at + 1, done))
    return spans


def _is_letter(character: str) -> bool:
    """MicroPython's `isalpha` knows only ASCII, so the alphabets that put spaces between words are named by range."""
    return character.lower() in LETTERS or ("\u00c0" <= character < "\u0530" and character not in "×÷")


def _is_in_word(character: str) -> bool:
    return character in DIGITS + _OTHER_NUMERALS or character == "_" or _is_letter(character)


def _names_a_value(word: str) -> bool:
    return word.lower() in _VALUE_WORDS or (len(word) > 1 and word == word.upper())


def _is_lone_term(written: str) -> bool:
    count, _letter, sides = written.partition("d")
    return (count.isdigit() or not count) and sides.isdigit()


def _largest(term: str) -> int:
    count, _letter, sides = term.partition("d")
    return int(count or 1) * int(sides)


class _Sentence:
    """Text with an _EDGE after it, which an index of -1 finds too. A method named `..._end` gives 0 for no match."""

    def __init__(self, text: str) -> None:
        self.text = text + _EDGE * 4

    def skip(self, characters: str, at: int, step: int = 1) -> int:
        while self.text[at] in characters:
            at += step
        return at

    def word(self, at: int, step: int = 1) -> str:
        """The letters from `at`, forward or backward."""
        end = at
        while _is_letter(self.text[end]):
            end += step
        return self.text[at:end] if step > 0 else self.text[end + 1 : at + 1]

    def words(self, at: int, count: int) -> list[str]:
        """The next words of the sentence, in lower case. Those that it lacks are empty."""
        found = []
        for _ in range(count):
            at = self.skip(_SPACES + ",(", at)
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
        if _is_letter(text[at - 1]) and text[at - 1] not in "xX":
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
        while first > max(earliest, own_start - _MOST_BEFORE_DICE) and text[first - 1] in _BEFORE_DICE:
            first -= 1
        for start in range(first, own_start):
            if not _is_in_word(text[start - 1]):
                end = self.line_end(start)
                if end > die:
                    return start, end
        return own_start, max(self.line_end(own_start), die + 1)

    def line_end(self, start: int) -> int:
        text = self.text
        at = self.skip(DIGITS, start)
        if at > start and text[at] in "xX#":
            at = self.skip(_SPACES, at + 1)
        elif at == start and text[at] in _DASHES + _MINUS and text[at - 1] in _SPACES + _EDGE + "(":
            at += 1
        else:
            at = start
        if text[at] == "(":
            # The brackets of "12 (2d8 + 3)" belong to the sentence, and those of "(2d6 + 3) × 10" to the expression.
            closed = self.operand_end(at, 0)
            if text[closed - 1] == ")" and not self.scales(self.skip(_SPACES, closed)):
                return 0
        end = self.sum_end(at, 0)
        after = self.skip(_SPACES, end)
        if end and self.word(after).lower() in ("adv", "dis") and text[after + 3] not in _DASHES:
            return after + 3
        return end

    def scales(self, at: int) -> bool:
        """Whether a sign to multiply or divide stands here."""
        text = self.text
        return text[at] in _SCALING or (text[at] in "xX" and (text[at + 1] not in LETTERS or self.is_die(at + 1)))

    def sum_end(self, at: int, depth: int) -> int:
        end = self.operand_end(at, depth)
        while end and end - at <= MAX_LENGTH:
            sign = self.skip(_SPACES, end)
            if self.text[sign] not in _OPERATORS + "xX":
                break
            further = self.operand_end(self.skip(_SPACES, sign + 1), depth)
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
            end = self.sum_end(self.skip(_SPACES, at + 1), depth + 1)
            if not end:
                return 0
            at = self.skip(_SPACES, end)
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

    def stands_alone(self, start: int, end: int) -> bool:
        """Whether a reader would take the text from `start` to `end` for a whole expression."""
        if self.continues_before(start) or self.ends_arithmetic(start):
            return False
        return not (self.continues_after(start, end) or self.is_doubtful(start, end) or self.is_an_argument(start))

    def is_an_argument(self, start: int) -> bool:
        """Whether the dice stand inside a max or min that cannot be rolled, as in "min(STR, 1d6)"."""
        before = self.text[max(start - _MOST_BEFORE_DICE, 0) : start].lower()
        return max(before.rfind("max("), before.rfind("min(")) > before.rfind(")")

    def ends_arithmetic(self, start: int) -> bool:
        """Whether a sign joins the dice to a clause that has arithmetic already, as in "3 + your level -1d4"."""
        text = self.text
        sign = start if text[start] in _OPERATORS else self.skip(_SPACES + "(", start - 1, -1)
        if text[sign] not in _OPERATORS + "xX":
            return False
        for at in range(sign - 1, max(sign - _MOST_BEFORE_DICE, 0), -1):
            if text[at] in ",.;:" and text[at + 1] in _SPACES:
                break
            if text[at] in _OPERATORS + "xX" and text[self.skip(_SPACES + ")!", at - 1, -1)] in DIGITS:
                return True
        return False

    def continues_before(self, start: int) -> bool:
        text = self.text
        at = self.skip(_SPACES, start - 1, -1)
        mark = text[at]
        touches = at == start - 1
        beyond = self.skip(_SPACES, at - 1, -1)
        if mark == "(" and text[at - 1] in DIGITS:
            return True
        if mark in "([":
            return self.continues_before_bracket(self.skip(_SPACES + "([", at, -1))
        if touches and mark in ")]?" and text[start] in "dD":
            return True
        if touches and (_is_in_word(mark) or mark in "#$@\\{" or (mark in ".," and text[at - 1] in DIGITS)):
            return mark != "," or not self.follows_dice(at)
        if mark == "/":
            return not self.follows_dice(beyond + 1)
        if mark in _OTHER_ARITHMETIC + _SCALING:
            return mark != "*" or text[beyond] != _EDGE
        if mark in "+" + _MINUS:
            is_a_bonus = touches and text[at - 1] in _SPACES and not self.is_a_value(beyond)
            return (_is_in_word(text[beyond]) or text[beyond] in ")]") and not is_a_bonus
        if mark in _DASHES:
            return self.is_a_value(beyond) or (touches and (_is_in_word(text[at - 1]) or text[at - 1] == ")"))
        if mark in _LONG_DASHES:
            return text[beyond] in DIGITS and touches
        word = self.word(at, -1).lower()
        if text[start] in "dD" and (word in _COUNT_WORDS or (mark in DIGITS and not self.follows_dice(at + 1))):
            return True
        if text[start] in _DASHES + _MINUS:
            return self.is_a_value(at)
        return self.ends_with_arithmetic_word(at)

    def continues_before_bracket(self, last: int) -> bool:
        """Whether what ends at `last` does arithmetic on the brackets after it."""
        text = self.text
        if text[last] in _DASHES + "/":
            return self.is_a_value(self.skip(_SPACES, last - 1, -1))
        if text[last] in "+" + _MINUS + _SCALING + _OTHER_ARITHMETIC:
            return True
        return self.word(last, -1).lower() in ("max", "min") or self.ends_with_arithmetic_word(last)

    def ends_with_arithmetic_word(self, last: int) -> bool:
        word = self.word(last, -1).lower()
        earlier = self.before_word(last)
        if word == "of":
            return self.word(earlier, -1).lower() == "half"
        return word in _FACTORS_BEFORE or (word in _ARITHMETIC_WORDS and self.is_a_value(earlier))

    def before_word(self, at: int) -> int:
        return self.skip(_SPACES, at - len(self.word(at, -1)), -1)

    def is_a_value(self, last: int) -> bool:
        """Whether what ends at `last` is a number, or a name such as STR."""
        return self.text[last] in DIGITS + _OTHER_NUMERALS or _names_a_value(self.word(last, -1))

    def is_an_aside(self, start: int) -> bool:
        """Whether the dice at `start` open a bracket after a word, and have no arithmetic of their own."""
        is_bare = self.text[self.term_end(start)] == ")"
        return is_bare and _is_letter(self.text[self.skip(_SPACES + "(", start - 1, -1)])

    def follows_dice(self, at: int) -> bool:
        return self.is_die(self.skip(DIGITS, at - 1, -1))

    def continues_after(self, start: int, end: int) -> bool:
        text = self.text
        at = self.skip(_SPACES, end)
        mark = text[at]
        touches = at == end
        beyond = self.skip(_SPACES, at + 1)
        if text[end - 1] == "!":
            # It may only end the sentence.
            goes_on = mark in ",.;" or (not touches and mark in LETTERS)
            if not goes_on:
                return True
        if mark in ")]":
            if text[beyond] in _DASHES:
                # In "an axe (d8) - 10 coins", it is punctuation.
                is_set_off = beyond > at + 1 and text[beyond + 1] in _SPACES
                return not (is_set_off and self.is_an_aside(start))
            if text[beyond] in DIGITS and beyond > at + 1:
                return False
            return text[at + 1] == "(" or self.continues_after(start, at + 1)
        if touches and (_is_in_word(mark) or mark in "{}"):
            return True
        if touches and mark == ".":
            return _is_in_word(text[at + 1])
        if touches and mark in ",'’" and text[at + 1] in DIGITS:
            return not self.starts_dice(at + 1)
        if mark == "/":
            return _names_a_value(self.word(beyond)) or (text[beyond] in DIGITS + "(" and not self.starts_dice(beyond))
        if mark == "(" and (self.scales(beyond) or (touches and text[beyond] in _OPERATORS)):
            return True
        if mark == "*" and touches:
            return _is_in_word(text[at + 1]) or text[at + 1] in "(*"
        if mark in _OPERATORS + _COMPARISONS + _OTHER_ARITHMETIC:
            return True
        if mark in _LONG_DASHES:
            return text[beyond] in DIGITS
        if mark in DIGITS:
            # Thousands, or a fraction, may be set off by a space.
            number_end = self.skip(DIGITS, at)
            return (number_end == at + 3 or text[number_end] == "/") and not self.follows_dice(end)
        return self.continues_in_words(end, at) or self.changes_the_roll(at)

    def continues_in_words(self, end: int, at: int) -> bool:
        """Whether the word at `at` does arithmetic on the expression that stops at `end`."""
        written = self.word(at)
        word = written.lower()
        after = self.skip(_SPACES, at + len(word))
        following = self.word(after)
        if word in ("times", "less"):
            return self.text[after] in DIGITS or following in _POSSESSIVES or _names_a_value(following)
        if word == "per":
            # In "1d6 + 1 per level", it may be only the 1 that is multiplied.
            return _names_a_value(following) and self.text[end - 1] in DIGITS and not self.follows_dice(end)
        is_joined_factor = written[:1] == "x" and _names_a_value(written[1:])
        return is_joined_factor or word in _FACTORS_AFTER + _ARITHMETIC_WORDS + _MODIFIER_WORDS

    def changes_the_roll(self, at: int) -> bool:
        """Whether such words follow as ", drop the lowest", "and take the two best" or "with advantage"."""
        words = self.words(at, 5)
        if words[0] == "with":
            return words[1] in _MODIFIER_WORDS
        verb = 1 if words[0] in ("and", "then") else 0
        return words[verb] in _PICKING_WORDS and any(word in _PICKED_WORDS for word in words)

    def is_a_label(self, start: int, end: int) -> bool:
        """Whether a capital D and a number name a place, as in "room D4" and "B1, D2, A3"."""
        text = self.text
        if text[start] != "D" or text[start + 1 : end].strip(DIGITS):
            return False
        before = self.skip(_SPACES + ",", start - 1, -1)
        if self.word(before, -1).lower() in _PLACE_WORDS:
            return True
        after = self.skip(_SPACES + ",", end)
        if self.word(before, -1) in ("and", "or", "to"):
            before = self.skip(_SPACES + ",", self.before_word(before), -1)
        if self.word(after) in ("and", "or", "to"):
            after = self.skip(_SPACES, after + len(self.word(after)))
        letters = (self.skip(DIGITS, before, -1), after)
        return any(self.word(at, -1) in _OTHER_CAPITALS and text[at + 1] in DIGITS for at in letters)

    def is_doubtful(self, start: int, end: int) -> bool:
        """Whether text that the parser can read often means something else in a sentence."""
        written = "".join([" " if each in _SPACES else each for each in self.text[start:end].lower()])
        for dash in _DASHES:
            written = written.replace(dash, "-")
        if self.is_a_label(start, end):
            return True
        # Some games write two attacks as "d6+d6", of which only the higher counts. A sum would be written "2d6".
        terms = written.replace(" ", "").split("+")
        if any(term[:1] == "d" and terms.count(term) > 1 for term in terms):
            return True
        # "1d4-1d6 goblins" may be a range, from the smaller dice to the larger.
        low, dash, high = written.partition("-")
        if dash and _is_lone_term(low) and _is_lone_term(high) and _largest(low) < _largest(high):
            return True
        # A dash between spaces may set off a numbered result, as in "3 - 2d6 wolves" and "1d6 - 1-2: rain".
        before, dash, after = written.partition(" - ")
        if dash and ("d" not in before or "-" in after or self.text[self.skip(_SPACES, end)] in ":="):
            return True
        # "2 x 1d6" and "10x1d6" may be several rolls, or one that is multiplied.
        count, times, rest = written.partition("x")
        return bool(times) and count.strip().isdigit() and not (count.isdigit() and rest[:1] == " ")


def _notation(written: str) -> str | None:
    """The expression as the parser reads it, or None if it cannot be rolled."""
    expression = " ".join([word for word in written.replace("\n", " ").split(" ") if word])
    if "{" not in expression and "m" not in expression.lower():
        expression = expression.replace(",", "")
    try:
        return parse(_with_times_signs(expression)).text
    except DiceError:
        return None


def _with_times_signs(expression: str) -> str:
    """In a sentence, the x of "3d6 x 10" and "3d6x10" multiplies. That of "3d6x5" may explode the dice, so it stays."""
    pieces = expression.replace("X", "x").split("x")
    text = pieces[0]
    for piece in pieces[1:]:
        sides = text[len(text.rstrip(DIGITS)) :]
        factor = piece[: len(piece) - len(piece.lstrip(DIGITS))]
        follows_dice = text[: len(text) - len(sides)][-1:] in ("d", "D")
        may_explode = follows_dice and sides and factor and int(factor) <= int(sides)
        is_in_a_word = text[-1:].lower() in LETTERS and text[-2:].lower() != "df"
        text += ("x" if may_explode or is_in_a_word or text.isdigit() else "*") + piece
    return text
