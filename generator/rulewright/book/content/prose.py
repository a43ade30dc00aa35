"""Makes what was written for a screen read like the text of a book."""

import re

from lxml.html import HtmlElement

from dicewright.language import _
from rulewright.book.layout.markup import HEADINGS, element, parent_of, text_before, words_of

# A shorter word is more likely a unit, or "or", than what is counted.
AFTER_SMALL_NUMBER = re.compile(r" ([^\W\d]{4,})")
SENTENCE_END = tuple(".!?…")


def tidy(tree: HtmlElement) -> None:
    _replace_widgets(tree)
    _run_in_examples(tree)
    _spell_small_numbers(tree)


def _replace_widgets(tree: HtmlElement) -> None:
    """A widget prints nothing. Where that would leave a heading with no text, it prints what its rule says."""
    for box in tree.find_class("procedure"):
        beside = [block for block in (box.getprevious(), box.getnext()) if block is not None]
        if all(block.tag in HEADINGS for block in beside):
            for summary in box.xpath("./p[not(@class)]"):
                box.addprevious(summary)
        box.drop_tree()


def _run_in_examples(tree: HtmlElement) -> None:
    """The steps of a worked example, and its result, make one paragraph."""
    for worked in tree.find_class("worked"):
        lines = [*worked.find_class("worked-step"), *worked.find_class("worked-verdict")]
        if not lines:
            continue
        paragraph = element("p", "worked-text")
        lines[0].addprevious(paragraph)
        for line in lines:
            line.tail = " " if words_of(line).endswith(SENTENCE_END) else ". "
            line.tag = "span"
            paragraph.append(line)


def _spell_small_numbers(tree: HtmlElement) -> None:
    """A quoted number that counts something in a sentence becomes a word. Scores and measures stay figures."""
    words = [_("one"), _("two"), _("three"), _("four"), _("five"), _("six"), _("seven"), _("eight"), _("nine")]
    number_words = {str(number): word for number, word in enumerate(words, 1)}
    for number in tree.find_class("quoted-number"):
        word = number_words.get(number.text or "")
        if word and parent_of(number).tag in ("p", "li") and _counts_something(number):
            before = text_before(number).rstrip()
            starts_sentence = before.endswith(SENTENCE_END) or (not before and number.getprevious() is None)
            number.text = word.capitalize() if starts_sentence else word
        number.drop_tag()


def _counts_something(number: HtmlElement) -> bool:
    after = AFTER_SMALL_NUMBER.match(number.tail or "")
    if after is None or not after[1].islower():
        return False
    before = text_before(number)
    words = before.split()
    if not words:
        return number.getprevious() is None
    if not before[-1].isspace():
        return False
    # Not the end of a range or a choice, as in "2 or 3 dice".
    if any(letter.isdigit() for word in words[-2:] for letter in word):
        return False
    if len(words) == 1 and (previous := number.getprevious()) is not None and words_of(previous)[-1:].isdigit():
        return False
    # Not the value of a score, as in "DV 8 when", though a sentence may begin "Roll 3 dice".
    starts_sentence = (len(words) == 1 and number.getprevious() is None) or words[-2:][0].endswith(SENTENCE_END)
    last = words[-1].rstrip(",.:")
    return last.isalpha() and (last.islower() or (starts_sentence and last.istitle()))
