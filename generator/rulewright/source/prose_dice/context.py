"""Judges from the words and signs around an expression whether a reader would take it for a whole one."""

from dicewright.dice.scanner import DIGITS, LETTERS
from rulewright.source.prose_dice.sentence import (
    COMPARISONS,
    DASHES,
    EDGE,
    MINUS,
    MOST_BEFORE_DICE,
    OPERATORS,
    OTHER_NUMERALS,
    SCALING,
    SPACES,
    Sentence,
    is_in_word,
    is_letter,
)

_LONG_DASHES = "\u2014\u2015"
_OTHER_ARITHMETIC = "±^·∙⋅∗✕✖⨯⨉＋－﹣➕➖➗⁄∕"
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


def _names_a_value(word: str) -> bool:
    return word.lower() in _VALUE_WORDS or (len(word) > 1 and word == word.upper())


def _is_lone_term(written: str) -> bool:
    count, _letter, sides = written.partition("d")
    return (count.isdigit() or not count) and sides.isdigit()


def _largest(term: str) -> int:
    count, _letter, sides = term.partition("d")
    return int(count or 1) * int(sides)


class Context(Sentence):
    """A sentence, which can also say what stands before and after an expression."""

    def stands_alone(self, start: int, end: int) -> bool:
        """Whether a reader would take the text from `start` to `end` for a whole expression."""
        if self.continues_before(start) or self.ends_arithmetic(start):
            return False
        return not (self.continues_after(start, end) or self.is_doubtful(start, end) or self.is_an_argument(start))

    def is_an_argument(self, start: int) -> bool:
        """Whether the dice stand inside a max or min that cannot be rolled, as in "min(STR, 1d6)"."""
        before = self.text[max(start - MOST_BEFORE_DICE, 0) : start].lower()
        return max(before.rfind("max("), before.rfind("min(")) > before.rfind(")")

    def ends_arithmetic(self, start: int) -> bool:
        """Whether a sign joins the dice to a clause that has arithmetic already, as in "3 + your level -1d4"."""
        text = self.text
        sign = start if text[start] in OPERATORS else self.skip(SPACES + "(", start - 1, -1)
        if text[sign] not in OPERATORS + "xX":
            return False
        for at in range(sign - 1, max(sign - MOST_BEFORE_DICE, 0), -1):
            if text[at] in ",.;:" and text[at + 1] in SPACES:
                break
            if text[at] in OPERATORS + "xX" and text[self.skip(SPACES + ")!", at - 1, -1)] in DIGITS:
                return True
        return False

    def continues_before(self, start: int) -> bool:
        text = self.text
        at = self.skip(SPACES, start - 1, -1)
        mark = text[at]
        touches = at == start - 1
        beyond = self.skip(SPACES, at - 1, -1)
        if mark == "(" and text[at - 1] in DIGITS:
            return True
        if mark in "([":
            return self.continues_before_bracket(self.skip(SPACES + "([", at, -1))
        if touches and mark in ")]?" and text[start] in "dD":
            return True
        if touches and (is_in_word(mark) or mark in "#$@\\{" or (mark in ".," and text[at - 1] in DIGITS)):
            return mark != "," or not self.follows_dice(at)
        if mark == "/":
            return not self.follows_dice(beyond + 1)
        if mark in _OTHER_ARITHMETIC + SCALING:
            return mark != "*" or text[beyond] != EDGE
        if mark in "+" + MINUS:
            is_a_bonus = touches and text[at - 1] in SPACES and not self.is_a_value(beyond)
            return (is_in_word(text[beyond]) or text[beyond] in ")]") and not is_a_bonus
        if mark in DASHES:
            return self.is_a_value(beyond) or (touches and (is_in_word(text[at - 1]) or text[at - 1] == ")"))
        if mark in _LONG_DASHES:
            return text[beyond] in DIGITS and touches
        word = self.word(at, -1).lower()
        if text[start] in "dD" and (word in _COUNT_WORDS or (mark in DIGITS and not self.follows_dice(at + 1))):
            return True
        if text[start] in DASHES + MINUS:
            return self.is_a_value(at)
        return self.ends_with_arithmetic_word(at)

    def continues_before_bracket(self, last: int) -> bool:
        """Whether what ends at `last` does arithmetic on the brackets after it."""
        text = self.text
        if text[last] in DASHES + "/":
            return self.is_a_value(self.skip(SPACES, last - 1, -1))
        if text[last] in "+" + MINUS + SCALING + _OTHER_ARITHMETIC:
            return True
        return self.word(last, -1).lower() in ("max", "min") or self.ends_with_arithmetic_word(last)

    def ends_with_arithmetic_word(self, last: int) -> bool:
        word = self.word(last, -1).lower()
        earlier = self.before_word(last)
        if word == "of":
            return self.word(earlier, -1).lower() == "half"
        return word in _FACTORS_BEFORE or (word in _ARITHMETIC_WORDS and self.is_a_value(earlier))

    def before_word(self, at: int) -> int:
        return self.skip(SPACES, at - len(self.word(at, -1)), -1)

    def is_a_value(self, last: int) -> bool:
        """Whether what ends at `last` is a number, or a name such as STR."""
        return self.text[last] in DIGITS + OTHER_NUMERALS or _names_a_value(self.word(last, -1))

    def is_an_aside(self, start: int) -> bool:
        """Whether the dice at `start` open a bracket after a word, and have no arithmetic of their own."""
        is_bare = self.text[self.term_end(start)] == ")"
        return is_bare and is_letter(self.text[self.skip(SPACES + "(", start - 1, -1)])

    def follows_dice(self, at: int) -> bool:
        return self.is_die(self.skip(DIGITS, at - 1, -1))

    def continues_after(self, start: int, end: int) -> bool:
        text = self.text
        at = self.skip(SPACES, end)
        mark = text[at]
        touches = at == end
        beyond = self.skip(SPACES, at + 1)
        if text[end - 1] == "!":
            # It may only end the sentence.
            goes_on = mark in ",.;" or (not touches and mark in LETTERS)
            if not goes_on:
                return True
        if mark in ")]":
            if text[beyond] in DASHES:
                # In "an axe (d8) - 10 coins", it is punctuation.
                is_set_off = beyond > at + 1 and text[beyond + 1] in SPACES
                return not (is_set_off and self.is_an_aside(start))
            if text[beyond] in DIGITS and beyond > at + 1:
                return False
            return text[at + 1] == "(" or self.continues_after(start, at + 1)
        if touches and (is_in_word(mark) or mark in "{}"):
            return True
        if touches and mark == ".":
            return is_in_word(text[at + 1])
        if touches and mark in ",'’" and text[at + 1] in DIGITS:
            return not self.starts_dice(at + 1)
        if mark == "/":
            return _names_a_value(self.word(beyond)) or (text[beyond] in DIGITS + "(" and not self.starts_dice(beyond))
        if mark == "(" and (self.scales(beyond) or (touches and text[beyond] in OPERATORS)):
            return True
        if mark == "*" and touches:
            return is_in_word(text[at + 1]) or text[at + 1] in "(*"
        if mark in OPERATORS + COMPARISONS + _OTHER_ARITHMETIC:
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
        after = self.skip(SPACES, at + len(word))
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
        before = self.skip(SPACES + ",", start - 1, -1)
        if self.word(before, -1).lower() in _PLACE_WORDS:
            return True
        after = self.skip(SPACES + ",", end)
        if self.word(before, -1) in ("and", "or", "to"):
            before = self.skip(SPACES + ",", self.before_word(before), -1)
        if self.word(after) in ("and", "or", "to"):
            after = self.skip(SPACES, after + len(self.word(after)))
        letters = (self.skip(DIGITS, before, -1), after)
        return any(self.word(at, -1) in _OTHER_CAPITALS and text[at + 1] in DIGITS for at in letters)

    def is_doubtful(self, start: int, end: int) -> bool:
        """Whether text that the parser can read often means something else in a sentence."""
        written = "".join([" " if each in SPACES else each for each in self.text[start:end].lower()])
        for dash in DASHES:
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
        if dash and ("d" not in before or "-" in after or self.text[self.skip(SPACES, end)] in ":="):
            return True
        # "2 x 1d6" and "10x1d6" may be several rolls, or one that is multiplied.
        count, times, rest = written.partition("x")
        return bool(times) and count.strip().isdigit() and not (count.isdigit() and rest[:1] == " ")
