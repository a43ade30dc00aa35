"""Finds what looks like markup and would print as typed, be lost, or fail to hide a secret."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it.common.utils import normalizeReference
from markdown_it.token import Token

from rulewright.pages.chapters.syntax import FOOTNOTE
from rulewright.pages.chapters.text_blocks import TextBlocks
from rulewright.pages.markdown.attributes import ATTRIBUTES
from rulewright.pages.markdown.boxes import BOXES, LOOKS, Box
from rulewright.pages.markdown.parser import inline_parser
from rulewright.source.text.secrets import (
    NOT_UNDERSTOOD,
    SECRET_HEADING,
    SECRET_NAME,
    SECRET_TITLE,
    WRONG_MARK,
    WRONG_MARK_AS_LINK,
)

BOX_ADVICE = 'A box opens with "/// note | Title" and closes with "///".'
# What prints as typed, by the advice for it.
AS_TYPED = {
    BOX_ADVICE: r"^(?::::|///|!!! ?\w+\b(?![^\n]*!)|\?\?\?\+? ?\w+\b(?![^\n]*\?)|\[!\w+\])",
    'A tab opens with === "Title", and its text is indented by four spaces.': r"^===[!+]* +\S",
    'A heading needs a space after its "#".': r"^#{1,6}+[^\W\d]",
    "A table's second line needs a cell of dashes for each column.": r"^\|.*\|[ \t]*\n\|.*\||^[-: ]*-[-: ]*\|[-:| ]+$",
    "A list that does not start at 1 needs a blank line above it.": r"^\d{1,3}[.)] .*\n\d{1,3}[.)] ",
    "There is no highlighting. Use **bold** or *italics*.": r"(?<![=\w])==[^=\s][^=\n]*(?<!\s)==|\^\^\S[^^\n]*\^\^",
    "There are no superscripts or subscripts. A chapter may use <sup> and <sub>.": r"\^\w{1,9}\^|(?<=\w)~\w{1,9}~(?!~)",
    "There are no keys or tracked changes.": r"(?<![\w+])\+\+\w[\w+-]*\+\+|\{(?:\+\+|--|~~|>>)",
    "There is no math.": r"\$\$|(?<![\w$])\$[^$\n]*\\[a-z]+[^$\n]*\$|\\begin\{",
    "Icons and emoji have no codes. Type the character itself.": r"(?<![\w:/]):[a-z][a-z0-9_-]+:(?![\w:])",
    "One file cannot include another.": r"-+8<-+",
    "The site and the book make their own tables of contents.": r"^\[TOC\]$|\{: ?toc ?\}",
    "To explain an abbreviation, add a term to the game's data.": r"^\*\[[^\]\n]+\]:",
    "A link can lead to a heading, but not to a block.": r"(?:^| )\^[A-Za-z0-9-]{4,}$",
    "The breaks are \\page and \\column, each on a line of its own.": r"\\(?:page|column|newpage)(?:break)?\b",
    "A term to define needs a blank line above it.": r"(?<=\n): +\S",
    "For a gap, leave a blank line.": r"^:{1,2}$",
}
AS_TYPED_PATTERN = re.compile("|".join(f"({pattern})" for pattern in AS_TYPED.values()), re.MULTILINE)
ADVICE = list(AS_TYPED)
# Without one of these, no paragraph can match the pattern, which is slow.
HINT = re.compile(r"[:/!?=#|^~+{$\\<\[]|\n\d")
DRAWN_LANGUAGES = ("mermaid", "math", "dataview", "dataviewjs", "query", "statblock", "leaflet", "plantuml")
BARE_TAG = re.compile(r"(?<!\\)<([A-Za-z][\w -]*)>")
ANY_TAG = re.compile(r"(?<!\\)</?([A-Za-z]\w*)(?:\s[^<>]*)?/?>")
LABELED_LINK = re.compile(r"(?<![\\\w\]])\[(?!\^)[^\[\]\n]+\]\[([^\[\]\n^]+)\]")
ODD_BOLD = re.compile(r"\*\*(?:(?<=\w\*\*)[^\w\s*]\w|(?<=[^\w\s*]\*\*)\w|(?<=\s\*\*)\s)")


@dataclass(frozen=True)
class Lookalike:
    """One that `leaks` is an error in the players' text, and nothing in the GM's."""

    offset: int
    message: str
    warning: bool = True
    leaks: bool = False


def lookalikes(blocks: TextBlocks, *, trusted: bool = True) -> Iterator[Lookalike]:
    """`trusted` text is a chapter's, which may have HTML and attributes."""
    yield from _wrong_marks(blocks)
    yield from _secret_headings(blocks)
    yield from _lost_cells(blocks)
    yield from _footnote_mistakes(blocks)
    for index, token in enumerate(blocks.tokens):
        if "box" in token.meta:
            yield from _box_mistakes(token.meta["box"], blocks.span(token).start, _is_empty(blocks.tokens, index))
        elif token.type == "fence" and (language := token.info.strip().lower()) in DRAWN_LANGUAGES:
            yield Lookalike(blocks.span(token).start, f"This prints as code. There is no {language}.")
        elif token.type == "inline" and token.map:
            is_cell = blocks.tokens[index - 1].type in ("td_open", "th_open")
            for start, message in _in_words(token.content, blocks, trusted=trusted, is_cell=is_cell):
                yield Lookalike(blocks.line_offset(token.map[0] + token.content.count("\n", 0, start)), message)


def _wrong_marks(blocks: TextBlocks) -> Iterator[Lookalike]:
    offsets = [blocks.offset(match.start()) for match in WRONG_MARK.finditer(blocks.masked)]
    offsets += [match.start() for match in WRONG_MARK_AS_LINK.finditer(blocks.text)]
    for offset in offsets:
        if not any(offset in code[1:] for code in blocks.code):
            yield Lookalike(offset, NOT_UNDERSTOOD, warning=False, leaks=True)


def _secret_headings(blocks: TextBlocks) -> Iterator[Lookalike]:
    of_columns = [cell for table in blocks.tables for cell in table.rows[0]]
    for words in (*(heading.words for heading in blocks.headings), *of_columns):
        if SECRET_HEADING.search(blocks.text[words.start : words.stop]):
            yield Lookalike(words.start, NOT_UNDERSTOOD, warning=False, leaks=True)


def _lost_cells(blocks: TextBlocks) -> Iterator[Lookalike]:
    for table in blocks.tables:
        columns = len(table.rows[0])
        for row in table.rows:
            if any(blocks.text[cell.start : cell.stop].strip() for cell in row[columns:]):
                advice = 'Add a column, or write "\\|" for a bar within a cell.'
                message = f"This row has {len(row)} cells and its table {columns}, so its end is not shown. {advice}"
                yield Lookalike(row[0].start, message)


def _footnote_mistakes(blocks: TextBlocks) -> Iterator[Lookalike]:
    found = [(match, blocks.offset(match.start())) for match in re.finditer(rf"(?<!\\){FOOTNOTE}", blocks.masked)]
    marks = [(match["note"], offset) for match, offset in found if not any(offset in code for code in blocks.code)]
    notes = [token for token in blocks.tokens if token.type == "footnote_reference_open"]
    defined = Counter(token.meta["label"] for token in notes)
    named = Counter(label for label, _ in marks)
    for label, offset in marks:
        if label not in defined:
            yield Lookalike(offset, f'This prints as typed. No line starts with "[^{label}]:" to give the note.')
    for token in notes:
        label = token.meta["label"]
        if defined[label] > 1:
            yield Lookalike(blocks.span(token).start, f'Two notes are called "[^{label}]", and only the last is shown.')
        elif named[label] == 1:
            yield Lookalike(blocks.span(token).start, f'This note is not shown, since no text cites "[^{label}]".')


def _is_empty(tokens: list[Token], index: int) -> bool:
    after_title = index + (4 if tokens[index + 1].type == "title_open" else 1)
    return tokens[after_title].nesting == -1


def _box_mistakes(box: Box, offset: int, is_empty: bool) -> Iterator[Lookalike]:
    known = f"The boxes are: {', '.join(BOXES)}."
    if SECRET_NAME.fullmatch(box.type) or SECRET_TITLE.fullmatch(box.title):
        yield Lookalike(offset, NOT_UNDERSTOOD, warning=False, leaks=True)
    elif box.type not in LOOKS and box.fenced:
        yield Lookalike(offset, f'There is no box called "{box.type}". {known}', warning=False)
    elif box.type not in LOOKS and box.type != "tab":
        yield Lookalike(offset, f'There is no box called "{box.type}", so this is shown as a note. {known}')
    elif not box.closed:
        yield Lookalike(offset, 'This box has no closing "///", so it takes in all that follows.')
    elif is_empty and box.indented:
        yield Lookalike(offset, "This is empty. Indent its text by four spaces.")


def _in_words(text: str, blocks: TextBlocks, *, trusted: bool, is_cell: bool) -> Iterator[tuple[int, str]]:
    """The offset in a paragraph, heading or cell of each thing that will not work, and a message for it."""
    if "**" in text and (text.count("**") % 2 or ODD_BOLD.search(text)) and _keeps_stars(text):
        yield text.index("**"), 'These "**" print as typed. Keep spaces and closing punctuation outside them.'
    if not HINT.search(text):
        return
    # What opens a block is only text in a cell.
    for match in AS_TYPED_PATTERN.finditer(f"x{text}" if is_cell else text):
        yield match.start(), f"This prints as typed. {ADVICE[(match.lastindex or 1) - 1]}"
    for link in LABELED_LINK.finditer(text):
        if normalizeReference(link[1]) not in blocks.link_labels:
            yield link.start(), f'This prints as typed. No line starts with "[{link[1]}]:" to give the address.'
    if "<" in text:
        yield from _tag_mistakes(text, blocks, trusted=trusted)
    if not trusted and (braces := ATTRIBUTES.search(text)):
        yield braces.start(), "This prints as typed. An entry has no attributes."


def _keeps_stars(text: str) -> bool:
    words = inline_parser().parseInline(text)[0].children or ()
    return any(word.type == "text" and re.search(r"\*\*\S|\S\*\*", word.content) for word in words)


def _tag_mistakes(text: str, blocks: TextBlocks, *, trusted: bool) -> Iterator[tuple[int, str]]:
    # Imported late, since most games have no HTML and `check` should not wait for it.
    from lxml.html.defs import tags

    if not trusted:
        known = (tag for tag in ANY_TAG.finditer(text) if tag[1].lower() in tags)
        yield from ((tag.start(), "This prints as typed. An entry has no HTML.") for tag in known)
        return
    for tag in BARE_TAG.finditer(text):
        name = tag[1].split()[0]
        if name.lower() not in tags and f"</{name}>" not in blocks.masked and not SECRET_NAME.fullmatch(name):
            yield tag.start(), f'"{tag[0]}" is taken for HTML, and is not shown. Write "\\{tag[0]}".'
