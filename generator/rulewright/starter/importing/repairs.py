"""Makes a chapter safe to build. What was meant to be hidden stays hidden, and other mistakes print as typed."""

import re

from rulewright.pages.chapters.front_matter import FRONT_MATTER
from rulewright.pages.chapters.syntax import CONTAINER_MARKS
from rulewright.pages.chapters.text_blocks import TextBlocks
from rulewright.source.text.comments import COMMENT
from rulewright.source.text.secrets import SECRET_NAME, SECRET_TITLE


def with_comments_closed(text: str) -> str:
    """A comment without an end hides the rest of its page."""
    opener = next((match["unclosed"] for match in COMMENT.finditer(text) if match["unclosed"]), None)
    return f"{text}\n{'%%' if opener == '%%' else '-->'}\n" if opener else text


def with_secret_boxes_marked(text: str) -> str:
    """Puts each outermost box such as `> [!secret]` between `[[gm]]` and `[[end]]`."""
    blocks = TextBlocks(text)
    spans = []
    for token in blocks.tokens:
        box = token.meta.get("box")
        if box and token.level == 0 and (SECRET_NAME.fullmatch(box.type) or SECRET_TITLE.fullmatch(box.title)):
            spans.append(blocks.span(token))
    for span in _outermost(spans)[::-1]:
        text = f"{text[: span.start]}[[gm]]\n{text[span.start : span.stop]}\n[[end]]{text[span.stop :]}"
    return text


def _outermost(spans: list[range]) -> list[range]:
    return [span for span in spans if not any(other is not span and span.start in other for other in spans)]


def with_headings_lowered(text: str) -> str:
    """The same page as a section of a chapter."""
    for heading in reversed(TextBlocks(text).headings):
        start = text.rfind("\n", 0, heading.words.start) + 1
        end = heading.words.stop
        marks = text[start : heading.words.start]
        if "#" in marks:
            lowered = re.sub("#+", "#" * min(heading.level + 1, 6), marks)
            text = text[:start] + lowered + text[heading.words.start :]
        else:
            rest = re.sub(r"\A[^\n]*\n[^\n]*", "", text[end:])
            words = " ".join(text[heading.words.start : end].split())
            text = f"{text[:start]}{marks}{'#' * (heading.level + 1)} {words}{rest}"
    return text


def with_line_as_text(text: str, number: int) -> str:
    """A line of front matter becomes a comment, with those indented below it. Any other becomes plain text."""
    lines = text.split("\n")
    front = FRONT_MATTER.match(text)
    if front and number <= text.count("\n", 0, front.end()):
        last = text.count("\n", 0, front.end()) - 1
        end = next((at for at in range(number, last) if not lines[at].startswith((" ", "\t", "-"))), last)
        lines[number - 1 : end] = [f"# {line}" for line in lines[number - 1 : end]]
    else:
        line = lines[number - 1]
        marks = CONTAINER_MARKS.match(line)
        start = marks.end() if marks else 0
        lines[number - 1] = line[:start] + re.sub(r"[\[{<%]|^/", lambda mark: f"&#{ord(mark[0])};", line[start:])
    return "\n".join(lines)
