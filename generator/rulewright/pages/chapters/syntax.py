"""The pieces of a chapter's lines that have to be known before it is converted."""

import re
from collections.abc import Iterator

from markdown_it.common.html_re import open_tag

from rulewright.pages.markdown.attributes import ATTRIBUTES
from rulewright.source.reading.yamlfile import UNPRINTABLE
from rulewright.source.text.comments import INLINE_CODE
from rulewright.source.text.references import REFERENCE

# An address may have spaces and pairs of brackets, and a title in quotes may follow it.
ADDRESS = r"""<[^<>\n]++>|(?:[^()\s]|\([^()\n]*+\)|[ ]++(?![\s"')]|\Z))++"""
_DEFINITION = r"^[ ]*+\[(?!\^)[^\[\]\n]+\]:[ \t]+(?P<defined><[^<>\n]++>|\S++)(?=[ \t]*+(?:[\"'(]|$))"
LINK = rf"(?<!\\)\]\([ ]*+(?P<target>{ADDRESS})|{_DEFINITION}"
TAG = rf"(?P<tag>{open_tag})"
CALL = r"\{\{(?P<call>(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+)\}\}"
STRAY = r"(?P<stray>\{\{|\{%|\[\[)"
MISPLACED = r"(?P<misplaced>\[\[\s*(?i:gm)\s*\]\]|\{\{ *\w+\()"
FOOTNOTE = r"\[\^(?P<note>[^\]\s]+)\]"

_CODE = rf"(?P<code>{INLINE_CODE})"
_WIKI_LINK = rf"(?P<embed>!)?{REFERENCE.pattern}"
_COMMON = rf"{LINK}|(?P<attributes>{ATTRIBUTES.pattern})|{TAG}"
# Looking at the first character before all else makes the search several times quicker.
_START = r"(?=[`!\[\]{<]|^ )"
PLAIN_PIECE = re.compile(rf"{_START}(?:{_CODE}|{MISPLACED}|{_WIKI_LINK}|{_COMMON})", re.MULTILINE)
# A game's chapters also have references and calls.
GAME_PIECE = re.compile(rf"{_START}(?:{_CODE}|{_WIKI_LINK}|{CALL}|{STRAY}|{_COMMON})", re.MULTILINE)

ATTRIBUTE_IN_TAG = re.compile(r"""\s([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+)))?""")
ADDRESS_IN_TAG = re.compile(r"""(\s(?:src|href|poster|srcset)=["']|url\(["']?)((?:[^"'()]|\([^()]*\))+)""")
CONTAINER_MARKS = re.compile(r"(?:[ \t]*+(?:>|(?:[-*+:]|\d{1,9}[.)])(?=[ \t])))*+[ \t]*+")


def with_plain_spaces(text: str) -> str:
    """Text that was copied from elsewhere may have control characters, or a no-break space after a heading's marks."""
    text = UNPRINTABLE.sub(" ", text)
    return re.sub(r"(?m)^(#{1,6})\xa0", r"\1 ", text) if "#\xa0" in text else text


def is_picture(text: str, closing: int) -> bool:
    """Whether the `](` at this offset leads to a picture."""
    opening = text.rfind("[", 0, closing)
    return text[opening - 1 : opening] == "!" and "]" not in text[opening:closing]


def tag_attributes(tag: str) -> dict[str, str]:
    return {name.lower(): "".join(value) for name, *value in ATTRIBUTE_IN_TAG.findall(tag)}


def addresses_in(text: str) -> Iterator[str]:
    for match in PLAIN_PIECE.finditer(text):
        yield from filter(None, (match["target"], match["defined"]))
        yield from (address for _, address in ADDRESS_IN_TAG.findall(match["tag"] or ""))


def line_before(text: str, offset: int) -> str:
    return text[text.rfind("\n", 0, offset) + 1 : offset]


def continuation(line: str) -> str:
    """What the next line starts with, to stay within the quotes, list items and boxes that this line is in."""
    marks = CONTAINER_MARKS.match(line)
    return re.sub(r"[^>\t]", " ", marks[0]) if marks else ""


def break_before(line: str, prefix: str) -> str:
    """What must follow the start of a line, so that a block can start after `prefix`."""
    if not line:
        return prefix
    return "" if CONTAINER_MARKS.fullmatch(line) and continuation(line) == prefix else f"\n{prefix}"


def break_after(text: str, offset: int, prefix: str) -> str:
    """What must follow a block, so that the text from this offset on starts a line of its own."""
    if text[offset - 1 : offset] == "\n":
        return "\n"
    return "" if text[offset : offset + 1] == "\n" else f"\n{prefix}"
