"""Makes dice tappable, and lets abbreviations explain themselves."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markupsafe import Markup

from rulewright.cache import REMEMBERED_TEXTS
from rulewright.pages.model import RenderOptions
from rulewright.pages.templating import macros
from rulewright.source.prose_dice.finding import find_dice

# Where a text starts and ends, and its HTML.
Marked = tuple[int, int, Markup]

# A button cannot stand inside another control, and the rest are marked already or are no prose.
STAYS_PLAIN = re.compile(r'<(a|abbr|button|code|kbd|summary|label|option|svg|h[1-6])\b|<(span) class="(?:roll|mark)\b')
PLAIN_ELEMENTS = ("summary", "h1", "h2", "h3", "h4", "h5", "h6")


def words_plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.push("words", _mark_all)


@lru_cache(maxsize=REMEMBERED_TEXTS)
def marked_words(text: str, options: RenderOptions) -> Markup:
    """Plain text as HTML."""
    return _with_marks(text, 0, _marks(text, options))


def _marks(text: str, options: RenderOptions) -> list[Marked]:
    html = macros("inline")
    marks = []
    for dice in find_dice(text):
        spec = json.dumps({"dice": dice.expression}, ensure_ascii=False)
        button = html.roll(options.game, spec, text[dice.start : dice.end], options.paper, False)
        marks.append((dice.start, dice.end, button))
    if options.abbreviations:
        meanings, pattern = _abbreviations(options.abbreviations)
        marks += [(*word.span(), html.abbreviation(word[0], meanings[word[0]])) for word in pattern.finditer(text)]
    return sorted(marks)


@lru_cache(maxsize=32)
def _abbreviations(pairs: tuple[tuple[str, str], ...]) -> tuple[dict[str, str], re.Pattern[str]]:
    return dict(pairs), re.compile(rf"\b(?:{'|'.join(re.escape(word) for word, _ in pairs)})\b")


def _with_marks(text: str, offset: int, marks: Sequence[Marked]) -> Markup:
    """`text` starts at `offset` in the text that was searched. A mark that reaches out of it is left off."""
    pieces: list[str] = []
    done = 0
    for start, end, html in marks:
        if start - offset >= done and end - offset <= len(text):
            pieces += [text[done : start - offset], html]
            done = end - offset
    return Markup().join([*pieces, text[done:]])


def _mark_all(state: StateCore) -> None:
    options: RenderOptions = state.env["options"]
    if options.game is None:
        return
    for index, token in enumerate(state.tokens):
        if token.children and not (index and _holds_plain_text(state.tokens[index - 1])):
            _mark_inline(token.children, options)


def _holds_plain_text(parent: Token) -> bool:
    return parent.meta.get("element", parent.tag) in PLAIN_ELEMENTS or parent.attrGet("class") == "tab-title"


def _mark_inline(children: list[Token], options: RenderOptions) -> None:
    """Dice are judged by all the words around them, so that `**2d6** + 3` gets no button for a part of it."""
    texts = [_as_read(child) for child in children]
    marks = _marks("".join(texts), options)
    if not marks:
        return
    offset = 0
    for child, text, is_plain in zip(children, texts, _stays_plain(children), strict=True):
        if child.type == "text" and not is_plain:
            child.type = "html_inline"
            child.content = str(_with_marks(text, offset, marks))
        offset += len(text)


def _as_read(token: Token) -> str:
    if token.type in ("softbreak", "hardbreak", "image"):
        return "\n"
    if token.type == "html_inline":
        is_break = token.content.startswith(("<br", "<t", "</t", "<li", "<sup class"))
        return "\n\n" if is_break else str(token.meta.get("text", ""))
    return token.content


def _stays_plain(children: Sequence[Token]) -> Iterator[bool]:
    closers: list[str] = []
    for child in children:
        html = f"<{'/' if child.nesting < 0 else ''}a>" if child.tag == "a" else ""
        if child.type == "html_inline" and child.content.count("<") == 1:
            html = child.content
        if opened := STAYS_PLAIN.match(html):
            closers.append(f"</{opened[1] or opened[2]}>")
        elif closers and html == closers[-1]:
            closers.pop()
        yield bool(closers)
